import fs from 'node:fs/promises'
import path from 'node:path'
import { messageOf } from '../../model/failure.ts'
import type { ToolCache } from './cache.ts'
import { download } from './download.ts'
import type { Publisher } from './publishers.ts'
import { RevokedKey, verifySignature } from './verify.ts'

const FILE = 'signing-key.asc'
/** A tool cache wants a version, and a key has none. */
const VERSION = '1.0.0'

interface KeySource {
  name: string
  read(): Promise<string>
}

/**
 * Throws unless the publisher signed `data`. The key comes from the first source whose copy verifies it: the publisher,
 * whose copy is the most current, then the cache, then the key servers. The fingerprint is the only trust in any.
 */
export async function verifyPublished(
  data: Uint8Array,
  signature: Uint8Array,
  { keyUrl, keyServerUrls, fingerprint }: Pick<Publisher, 'keyUrl' | 'keyServerUrls' | 'fingerprint'>,
  { cache, scratch, signal }: { cache: ToolCache; scratch: string; signal: AbortSignal },
): Promise<void> {
  const tool = `signing-key-${fingerprint.toLowerCase()}`
  const folder = await cache.find(tool, VERSION)
  const remote = (url: string): KeySource => ({ name: url, read: async () => String(await download(url, signal)) })
  const cached = folder ? [{ name: 'the cache', read: () => fs.readFile(path.join(folder, FILE), 'utf8') }] : []
  const keep = async (armored: string): Promise<void> => {
    await fs.writeFile(path.join(scratch, FILE), armored)
    await cache.store(tool, VERSION, path.join(scratch, FILE))
  }

  const problems: string[] = []
  for (const { name, read } of [remote(keyUrl), ...cached, ...keyServerUrls.map(remote)]) {
    let armored: string | undefined
    try {
      armored = await read()
      await verifySignature(data, signature, armored, fingerprint)
    } catch (error) {
      problems.push(armored === undefined ? messageOf(error) : `with the key from ${name}, ${messageOf(error)}`)
      if (!(error instanceof RevokedKey)) continue
      // An older copy must not undo a revocation, now or in a later outage.
      await keep(armored ?? '')
      break
    }
    return keep(armored)
  }
  throw new Error(problems.join('; '))
}
