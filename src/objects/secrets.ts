// A Secret is secret by its kind, whether or not anything marks it as sensitive.

import { documentsIn, parseWhole } from '../documents/yaml.ts'
import type { Address } from '../model/address.ts'
import { textAt, type Values, valueAt } from '../model/instance.ts'
import { isSecretType } from '../model/resource-types.ts'
import { soundsSecret } from '../model/secrets.ts'
import { membersOf } from '../terraform/marks.ts'

/** One key of a Secret. `text` is absent where the bytes are not text. */
export interface SecretEntry {
  key: string
  encoded: string
  text?: string
}

const DECLARES_SECRET = /\bkind["']?\s*:\s*["']?Secret\b/
const HELM_RECORD = 'helm.sh/release.v1'

/** Masking `username: postgres` would blank that word all over the log. The Secret's own diff never shows it. */
const PLAIN_KEY = /(user|name|type|host|database|db|region|project|mode|scheme)$/i
const PLAIN_WORD = /^[a-z][a-z._-]{0,15}$/
/** A member of a configuration file that is no word, number or duration. */
const TOKEN_LIKE = /^(?=.*\d)(?=.*[a-z])\S{10,}$/i

export const isSecret = (object: unknown): boolean => valueAt(object, 'kind') === 'Secret'

const scalarsOf = (map: unknown): [string, string][] =>
  Object.entries(typeof map === 'object' ? (map ?? {}) : {}).flatMap(([key, value]) =>
    typeof value === 'string' || typeof value === 'number' ? [[key, String(value)]] : [],
  )

/** The keys of `data`, then those of `stringData`, which the API server lets win. */
export const entriesOf = (secret: unknown): SecretEntry[] => [
  ...scalarsOf(valueAt(secret, 'data')).map(([key, encoded]) => {
    const text = Buffer.from(encoded, 'base64').toString()
    return { key, encoded, text: text.includes('\uFFFD') ? undefined : text }
  }),
  ...scalarsOf(valueAt(secret, 'stringData')).map(([key, text]) => ({
    key,
    encoded: Buffer.from(text).toString('base64'),
    text,
  })),
]

/** A typed resource as a plan, its prior state or a state file has it. */
function typedSecrets(resource: Values): Values[] {
  const { values, change, instances } = resource
  const stored = Array.isArray(instances) ? instances.map((instance) => valueAt(instance, 'attributes')) : []
  return [values, valueAt(change, 'before'), valueAt(change, 'after'), ...stored].map((attributes) => ({
    type: valueAt(attributes, 'type'),
    stringData: valueAt(attributes, 'data'),
    data: valueAt(attributes, 'binary_data'),
  }))
}

function documentsOf(text: string): unknown[] {
  return [...documentsIn(text)]
    .filter((document) => DECLARES_SECRET.test(document.text))
    .flatMap((document) => {
      try {
        return [parseWhole(document)].filter((value) => typeof value === 'object')
      } catch {
        // A template, or prose. Its diff is still masked by the kind that it shows.
        return []
      }
    })
}

/** The passwords inside a value that is itself a file, such as `.dockerconfigjson` or `.env`. */
const secretsInside = (file: string): string[] =>
  membersOf(file.replace(/^([ \t]*(?:export )?[\w.-]+) ?= ?/gm, '$1: '))
    .filter(({ key, text }) => soundsSecret(key) || TOKEN_LIKE.test(text))
    .map(({ text }) => text)

/** What a run has learnt of the Secrets in its plans, its state and its releases. */
export class KnownSecrets {
  /** Of resources and objects. They are printed as such, so a Secret that repeats one does not hide it. */
  readonly #names = new Set<string>()
  readonly #texts = new Set<string>()
  readonly #keys = new Set<string>()
  readonly #holders = new Set<Address>()

  /** Finds the Secrets at any depth of a value, and in its YAML or JSON text. Returns the values to mask. */
  read(value: unknown, owner?: Address): string[] {
    const entries: SecretEntry[] = []
    const take = (secret: unknown, address: Address | undefined): void => {
      if (valueAt(secret, 'type') === HELM_RECORD) return
      if (address) this.#holders.add(address)
      for (const entry of entriesOf(secret)) entries.push(entry)
    }
    const visit = (node: unknown, outer: Address | undefined): void => {
      if (typeof node === 'string') {
        if (!DECLARES_SECRET.test(node)) return
        if (outer) this.#holders.add(outer)
        // A plan repeats each text in its state, its configuration and its changes.
        if (!this.#texts.has(node)) visit(documentsOf(node), outer)
        this.#texts.add(node)
      } else if (typeof node === 'object' && node !== null) {
        const address = outer ?? textAt(node, 'address')
        if (address !== outer) for (const name of address?.split(/[.["\]]+/) ?? []) this.#names.add(name)
        for (const field of ['name', 'namespace']) this.#names.add(textAt(node, 'metadata', field) ?? '')
        if (isSecret(node)) take(node, address)
        else if (isSecretType(textAt(node, 'type') ?? ''))
          for (const secret of typedSecrets(node as Values)) take(secret, undefined)
        // The address of a module is not that of the resources in it.
        const inner = 'resources' in node || 'child_modules' in node ? outer : address
        for (const child of Object.values(node)) visit(child, inner)
      }
    }
    visit(value, owner)
    for (const { key } of entries) this.#keys.add(key)
    return entries.flatMap(({ key, encoded, text = '' }) => {
      const isPlain = this.#names.has(text) || (PLAIN_KEY.test(key) && PLAIN_WORD.test(text))
      return isPlain && !soundsSecret(key) ? [encoded] : [encoded, text, ...secretsInside(text)]
    })
  }

  /** Whether `data` with this key may be a Secret's, in a diff that does not show the kind. */
  mayHold(address: Address | undefined, key: string): boolean {
    return this.#keys.has(key) && (address === undefined || this.#holders.has(address))
  }
}
