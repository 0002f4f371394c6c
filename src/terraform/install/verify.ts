import { createHash } from 'node:crypto'
import { messageOf } from '../../model/failure.ts'

export class RevokedKey extends Error {}

const KEY_BLOCK = /-----BEGIN PGP PUBLIC KEY BLOCK-----[\s\S]*?-----END PGP PUBLIC KEY BLOCK-----/g

/** Throws unless `signature` is of `data`, by a key in `armored` that has this fingerprint. */
export async function verifySignature(
  data: Uint8Array,
  signature: Uint8Array,
  armored: string,
  fingerprint: string,
): Promise<void> {
  const openpgp = await import('openpgp')
  // The library reads only the first block, and a publisher may serve the expired copy before the renewed one.
  const blocks = (armored.match(KEY_BLOCK) ?? []).map((armoredKeys) =>
    openpgp.readKeys({ armoredKeys }).catch(() => []),
  )
  const keys = (await Promise.all(blocks)).flat()
  if (keys.length === 0) throw new Error('the file holds no public key')
  const copies = keys.filter((key) => key.getFingerprint().toUpperCase() === fingerprint.toUpperCase())
  if (copies.length === 0) throw new Error(`the signing key does not have the fingerprint ${fingerprint}`)

  const text = Buffer.from(signature).toString()
  const results = await Promise.allSettled(
    copies.map(async (key) =>
      openpgp.verify({
        message: await openpgp.createMessage({ binary: data }),
        signature: await (text.startsWith('-----BEGIN')
          ? openpgp.readSignature({ armoredSignature: text })
          : openpgp.readSignature({ binarySignature: signature })),
        verificationKeys: key,
        expectSigned: true,
        // A renewed key has only a self-signature that is newer than the releases it signed before.
        config: { allowInsecureVerificationWithReformattedKeys: true },
      }),
    ),
  )
  const causes = results.flatMap((result) => (result.status === 'rejected' ? [messageOf(result.reason)] : []))
  const message = `the checksums are not signed by the key ${fingerprint} (${[...new Set(causes)].join('; ')})`
  if (causes.some((cause) => /revoked/i.test(cause))) throw new RevokedKey(message)
  if (causes.length === copies.length) throw new Error(message)
}

/** File names to their SHA-256, from a SHA256SUMS file. */
export const parseChecksums = (text: string): Map<string, string> =>
  new Map([...text.matchAll(/^([0-9a-f]{64}) [ *](\S+)\r?$/gm)].map(([, sum = '', name = '']) => [name, sum]))

export const sha256 = (data: Uint8Array): string => createHash('sha256').update(data).digest('hex')
