// Under OpenTofu's plan encryption, nothing that this program saves is in clear. Only the engine knows the user's keys,
// so the text is encrypted with a random key, and that key is kept in a plan which the engine encrypts.
import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import * as v from 'valibot'
import { invalidInput } from '../model/failure.ts'
import { textAt } from '../model/instance.ts'
import { buildShadow, shadowEnvironment } from '../terraform/shadow.ts'
import { Transcript } from '../terraform/stream.ts'
import type { Session } from './session.ts'

const NAME = 'tf_crd_apply_key'
const CIPHER = 'aes-256-gcm'

/** Each field is in base64. `key` is the engine's plan that holds the key. */
export const Encrypted = v.object({ key: v.string(), nonce: v.string(), tag: v.string(), data: v.string() })

export type Encrypted = v.InferOutput<typeof Encrypted>

/** A plan in clear is a zip. */
export const isEncrypted = (plan: Buffer): boolean => plan.toString('latin1', 0, 2) !== 'PK'

async function keyIn(plan: Buffer, { reader, scratch }: Session): Promise<Buffer> {
  const { runner, args } = await reader()
  const file = path.join(scratch, 'key.tfplan')
  fs.writeFileSync(file, plan, { mode: 0o600 })
  const key = await runner.json(args.show('-json', file), (json) => textAt(json, 'variables', NAME, 'value'))
  return Buffer.from(key, 'hex')
}

/** A plan of nothing, in a shadow of the root module that has one more variable. */
async function planHolding(key: Buffer, { reader, scratch, settings, host }: Session): Promise<Buffer> {
  const { runner, args } = await reader()
  const [top, file] = [path.join(scratch, 'key'), path.join(scratch, 'new-key.tfplan')]
  const variable = `variable "${NAME}" {\n  default = "${key.toString('hex')}"\n}\n`
  const directory = buildShadow(top, fs.realpathSync(settings.workingDirectory), new Map([[`${NAME}.tf`, variable]]))
  const words = args.plan(
    { mode: 'normal', targets: [`terraform_data.${NAME}`], refresh: false, lookahead: true },
    file,
  )
  const transcript = new Transcript()
  await runner.stream(words, transcript, { directory, env: shadowEnvironment(top, host.env) })
  // A plan that fails, as on a pending move, is saved all the same.
  const plan = fs.existsSync(file) ? fs.readFileSync(file) : undefined
  if (plan && isEncrypted(plan)) return plan
  const reason = transcript.errors[0]?.summary ?? 'the engine did not encrypt its key'
  throw invalidInput(`-out: the plan cannot be encrypted (${reason}). Run apply with no saved plan.`)
}

export async function encrypter(session: Session): Promise<(text: string) => Encrypted> {
  const plan = await planHolding(randomBytes(32), session)
  // Reading it back shows now, and not at the apply, that the file can be opened.
  const key = await keyIn(plan, session)
  return (text) => {
    const nonce = randomBytes(12)
    const cipher = createCipheriv(CIPHER, key, nonce)
    const data = Buffer.concat([cipher.update(text), cipher.final()])
    const base64 = (bytes: Buffer): string => bytes.toString('base64')
    return { key: base64(plan), nonce: base64(nonce), tag: base64(cipher.getAuthTag()), data: base64(data) }
  }
}

/** Undefined if it was tampered with. Without the user's keys, the engine's own error is thrown. */
export async function decrypt({ key, nonce, tag, data }: Encrypted, session: Session): Promise<string | undefined> {
  const bytes = (text: string): Buffer => Buffer.from(text, 'base64')
  const secret = await keyIn(bytes(key), session)
  try {
    const decipher = createDecipheriv(CIPHER, secret, bytes(nonce), { authTagLength: 16 }).setAuthTag(bytes(tag))
    return Buffer.concat([decipher.update(bytes(data)), decipher.final()]).toString()
  } catch {
    return undefined
  }
}
