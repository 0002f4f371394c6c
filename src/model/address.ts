import { memoize } from './collections.ts'

/** A module, resource or instance address, spelled as the engine prints it. */
export type Address = string

export interface Step {
  name: string
  /** The instance key with its brackets, as in `["eu"]` or `[0]`; empty when there is none. */
  key: string
}

export interface ParsedAddress {
  modules: Step[]
  /** Absent in the address of a module. */
  resource?: Step & { mode: 'managed' | 'data' | 'ephemeral'; type: string }
}

const KEY = String.raw`\[(?:\d+|"(?:[^"\\]|\\.)*")\]`
const NAME = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_-]*`
const KEYS = new RegExp(KEY, 'gsu')
const STEPS = new RegExp(`(${NAME})(${KEY})?`, 'gsu')
const WHOLE = new RegExp(`^${NAME}(?:${KEY})?(?:\\.${NAME}(?:${KEY})?)+$`, 'su')
const LAST_KEY = new RegExp(`^((?:${NAME}(?:${KEY})?\\.)*${NAME})${KEY}$`, 'su')

export function parseAddress(address: Address): ParsedAddress {
  const steps: Step[] = [...address.matchAll(STEPS)].map(([, name = '', key = '']) => ({ name, key }))
  const modules: Step[] = []
  while (steps[0]?.name === 'module' && steps[1]) modules.push(...steps.splice(0, 2).slice(1))
  const prefix = steps.length === 3 ? steps.shift()?.name : undefined
  const [type, last] = steps
  if (!type || !last) return { modules }
  const mode = prefix === 'data' || prefix === 'ephemeral' ? prefix : 'managed'
  return { modules, resource: { ...last, mode, type: type.name } }
}

export function isAddress(text: string): boolean {
  if (!WHOLE.test(text)) return false
  return /^(module\.[^.]+(\.|$))*((data\.)?(?!module\.|data\.)[^.]+\.[^.]+)?$/.test(blockOf(text))
}

/** The block that declares an instance: `module.a["x"].t.n[0]` gives `module.a.t.n`. */
export const blockOf = memoize((address: Address): Address => address.replace(KEYS, ''))

/** Drops only the last key: `module.a["x"].t.n[0]` gives `module.a["x"].t.n`. */
export const resourceOf = (address: Address): Address => LAST_KEY.exec(address)?.[1] ?? address

export const typeOf = memoize((address: Address): string => blockOf(address).split('.').at(-2) ?? '')

export const isData = memoize((address: Address): boolean => parseAddress(address).resource?.mode === 'data')

/** What goes before a resource's own address in these modules: `module.a["x"].`, or nothing in the root. */
export const modulePrefix = (modules: readonly Step[]): string =>
  modules.map(({ name, key }) => `module.${name}${key}.`).join('')

/** Whether `scope` is `address` or holds it. A step with no key stands for all its instances. */
export function covers(scope: Address, address: Address): boolean {
  if (scope === address) return true
  const inner = [...address.matchAll(STEPS)]
  return [...scope.matchAll(STEPS)].every(
    ([, name, key], index) => inner[index]?.[1] === name && (key === undefined || inner[index]?.[2] === key),
  )
}

const ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t', '"': '\\"', '\\': '\\\\' }

function escapeCharacter(character: string): string {
  const code = character.codePointAt(0) ?? 0
  const hex = code.toString(16)
  return ESCAPES[character] ?? (code > 0xffff ? `\\U${hex.padStart(8, '0')}` : `\\u${hex.padStart(4, '0')}`)
}

/** Any text as an HCL string literal, escaped as the engine escapes an instance key. */
export const quoteHcl = (text: string): string =>
  `"${text.replace(/["\\]|(?! )[\p{C}\p{Z}]/gu, escapeCharacter).replace(/([$%])\{/g, '$1$1{')}"`

export function formatKey(key: string | number | null | undefined): string {
  if (key === null || key === undefined) return ''
  return `[${typeof key === 'number' ? key : quoteHcl(key)}]`
}

export const addressesOf = (items: readonly { address: Address }[]): Address[] => items.map(({ address }) => address)

export const { compare } = new Intl.Collator('en', { numeric: true })

/** The engine tells of changes as its walk reaches them, which differs from run to run. */
export const inOrder = <T extends { address: string }>(items: readonly T[]): T[] =>
  items.toSorted((a, b) => compare(a.address, b.address))
