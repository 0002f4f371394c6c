// Values as Kubernetes reads them: YAML 1.1, with only the types that JSON has.
import { FAILSAFE_SCHEMA, Type } from 'js-yaml'

const NULL = /^(~|null|Null|NULL)$/
const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/
const NUMBER = /^[-+]?(0b[01_]+|0o[0-7_]+|0x[\da-fA-F_]+|(\d[\d_]*(\.[\d_]*)?|\.\d[\d_]*)([eE][-+]?\d+)?)$/
const TYPED = new RegExp([NULL, TRUE, FALSE, NUMBER].map(({ source }) => source).join('|'))

/** A null, a boolean or a number, as it was written. As a key it stays text. */
export class Literal {
  readonly #source: string

  constructor(source: string) {
    this.#source = source
  }

  /** The parser asks an object for its text only if it is of a class of its own. */
  get [Symbol.toStringTag](): string {
    return 'Literal'
  }

  toString(): string {
    return this.#source
  }

  get text(): string | null {
    return NULL.test(this.#source) ? null : this.#source
  }

  get value(): unknown {
    const source = this.#source
    if (!NUMBER.test(source)) return NULL.test(source) ? null : TRUE.test(source)
    const size = Number(source.replace(/^[-+]|_/g, '').replace(/^0(?=[0-7]+$)/, '0o'))
    return Number.isFinite(size) ? (source.startsWith('-') ? -size : size) : source
  }
}

const tagged = (text: string | null, tag = ''): unknown =>
  /:(null|bool|int|float)$/.test(tag) && TYPED.test(text ?? '') ? new Literal(text ?? '') : text

export const SCHEMA = FAILSAFE_SCHEMA.extend({
  implicit: [
    new Type('literal', {
      kind: 'scalar',
      resolve: (text) => TYPED.test(text),
      construct: (text) => new Literal(text),
    }),
    new Type('tag:yaml.org,2002:merge', { kind: 'scalar', resolve: (text) => text === '<<' }),
  ],
  // Any tag is accepted, as the provider accepts it.
  explicit: [
    new Type('', { kind: 'scalar', multi: true, construct: tagged }),
    new Type('', { kind: 'sequence', multi: true }),
    new Type('', { kind: 'mapping', multi: true }),
  ],
})
