// The engine neither finds nor verifies a provider that it does not start, so the pool does both as the engine would.
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { memoize } from '../../model/collections.ts'
import { allowsAnyPackage, type LockedProvider, listsChecksum } from '../lock-file.ts'

const ARCHITECTURES: Readonly<Record<string, string>> = { x64: 'amd64', ia32: '386' }
const PLATFORM = `${process.platform}_${ARCHITECTURES[process.arch] ?? process.arch}`
const READ_BYTES = 1024 * 1024

async function digestOf(file: string): Promise<string> {
  const hash = createHash('sha256')
  for await (const chunk of fs.createReadStream(file, { highWaterMark: READ_BYTES })) hash.update(chunk)
  return hash.digest('hex')
}

/** A file is read once a run, unless it changes. No program can set a file's `ctime` back. */
const digestOfVersion = memoize((version: string) => digestOf(JSON.parse(version).file))

/** The `h1:` checksum of Go's dirhash: a digest of the list of the files' digests. */
async function checksumOf(folder: string): Promise<string> {
  const list = createHash('sha256')
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
    const file = path.join(folder, name)
    const stats = fs.statSync(file)
    if (stats.isDirectory()) continue
    const { ino, size, ctimeMs } = stats
    list.update(`${await digestOfVersion(JSON.stringify({ file, ino, size, ctimeMs }))}  ${name}\n`)
  }
  return `h1:${list.digest('base64')}`
}

/** The program of a provider that `init` installed under `dataDirectory`. It throws unless the lock file allows it. */
export async function verifiedProgram(provider: LockedProvider, dataDirectory: string): Promise<string> {
  const { source, version, type } = provider
  const folder = fs.realpathSync(path.join(dataDirectory, 'providers', source, version, PLATFORM))
  if (!allowsAnyPackage(provider) && !listsChecksum(provider, await checksumOf(folder)))
    throw new Error(`${source} does not match the lock file`)
  const program = fs
    .readdirSync(folder)
    .sort()
    .find((name) => /^terraform-provider-([^_.]+)/.exec(name)?.[1] === type)
  if (!program) throw new Error(`the package of ${source} holds no program`)
  return path.join(folder, program)
}
