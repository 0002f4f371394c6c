import { createHash } from 'node:crypto'

/** Throws unless `signature` is of `data`, by the key in `armoredKeys` that has this fingerprint. */
export async function verifySignature(
  data: Uint8Array,
  signature: Uint8Array,
  armoredKeys: string,
  fingerprint: string,
): Promise<void> {
  const openpgp = await import('openpgp')
  const keys = await openpgp.readKeys({ armoredKeys })
  const key = keys.find((each) => each.getFingerprint().toUpperCase() === fingerprint.toUpperCase())
  if (!key) throw new Error(`the signing key does not have the fingerprint ${fingerprint}`)
  const text = Buffer.from(signature).toString()
  try {
    await openpgp.verify({
      message: await openpgp.createMessage({ binary: data }),
      signature: await (text.startsWith('-----BEGIN')
        ? openpgp.readSignature({ armoredSignature: text })
        : openpgp.readSignature({ binarySignature: signature })),
      verificationKeys: key,
      expectSigned: true,
      // A renewed key has only a self-signature that is newer than the releases it signed before.
      config: { allowInsecureVerificationWithReformattedKeys: true },
    })
  } catch (cause) {
    throw new Error(`the checksums are not signed by the key ${fingerprint}`, { cause })
  }
}

/** File names to their SHA-256, from a SHA256SUMS file. */
export const parseChecksums = (text: string): Map<string, string> =>
  new Map([...text.matchAll(/^([0-9a-f]{64}) [ *](\S+)\r?$/gm)].map(([, sum = '', name = '']) => [name, sum]))

export const sha256 = (data: Uint8Array): string => createHash('sha256').update(data).digest('hex')
