import fs from 'node:fs/promises'
import path from 'node:path'
import { unzipSync } from 'fflate'
import type { EngineName } from '../identity.ts'
import type { ToolCache } from './cache.ts'
import { chooseRelease, exactVersion, type ReleaseChoice } from './constraints.ts'
import { download } from './download.ts'
import { archiveNames, type Mirror, type Publisher, publisherOf } from './publishers.ts'
import { verifyPublished } from './signing-key.ts'
import { parseChecksums, sha256 } from './verify.ts'

export interface InstallRequest extends ReleaseChoice {
  name: EngineName
  mirror?: Mirror
  cache: ToolCache
  scratch: string
  signal: AbortSignal
  platform: string
  arch: string
}

async function chooseVersion(publisher: Publisher, request: InstallRequest): Promise<string> {
  const { constraint, signal } = request
  const index = await download(publisher.indexUrl, signal)
  let versions: string[]
  try {
    versions = publisher.versions(JSON.parse(index.toString()))
  } catch {
    throw new Error(`${publisher.indexUrl} is not a list of releases`)
  }
  const version = chooseRelease(versions, request)
  if (!version) throw new Error(`no release fits "${constraint}"`)
  return version
}

/** Nothing is unpacked until the signature vouches for the checksums, and they for the archive. */
async function verifiedArchive(publisher: Publisher, version: string, request: InstallRequest): Promise<Buffer> {
  const { name, signal, platform, arch } = request
  const sumsUrl = `${publisher.folderUrl(version)}/${name}_${version}_SHA256SUMS`
  const sums = await download(sumsUrl, signal)
  await verifyPublished(sums, await download(sumsUrl + publisher.signatureSuffix, signal), publisher, request)

  const checksums = parseChecksums(sums.toString())
  const archiveName = archiveNames(name, version, platform, arch).find((each) => checksums.has(each))
  if (!archiveName) throw new Error(`${version} has no build for ${platform} on ${arch}`)
  const archive = await download(`${publisher.folderUrl(version)}/${archiveName}`, signal)
  if (sha256(archive) !== checksums.get(archiveName))
    throw new Error(`${archiveName} does not match its signed checksum`)
  return archive
}

/** Returns the path of the release that is asked for, from the cache or else downloaded and verified. */
export async function installEngine(request: InstallRequest): Promise<{ program: string; cached: boolean }> {
  const { name, mirror, cache, scratch, platform, constraint } = request
  const publisher = publisherOf(name, mirror)
  const version = exactVersion(constraint) ?? (await chooseVersion(publisher, request))
  const fileName = platform === 'win32' ? `${name}.exe` : name
  // With its signer in its name, a mirror's own build never stands in for the publisher's.
  // The runner's cache drops the `+ent` of a version, so that goes in the name too.
  const tool = [name, publisher.fingerprint.slice(-16).toLowerCase(), ...version.split('+').slice(1)].join('-')
  const found = await cache.find(tool, version)
  if (found) return { program: path.join(found, fileName), cached: true }

  const archive = await verifiedArchive(publisher, version, request)
  const content = unzipSync(archive, { filter: (entry) => entry.name === fileName })[fileName]
  if (!content) throw new Error(`the archive holds no ${fileName}`)
  const file = path.join(scratch, fileName)
  await fs.writeFile(file, content, { mode: 0o755 })
  return { program: path.join(await cache.store(tool, version, file), fileName), cached: false }
}
