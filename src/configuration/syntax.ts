import type { Location } from '../model/failure.ts'

/** A stretch of an expression's text, by offsets into it. */
export interface Span {
  start: number
  end: number
}

/** A variable and the attribute names that follow it: `data.http.app.body` up to any index. */
export interface Reference {
  names: string[]
  /** Where each name ends in the expression's text. */
  ends: number[]
  start: number
}

export interface Call {
  name: string
  arguments: Expression[]
  line: number
}

export interface Expression {
  text: string
  /** Its value, when it is written out with nothing to evaluate. */
  constant(): unknown
  /** The elements of a `[...]`. */
  items(): Expression[] | undefined
  /** The attributes of a `{...}`, by their keys as written. */
  fields(): ReadonlyMap<string, Expression> | undefined
  references(): Reference[]
  calls(): Call[]
  /** The quoted strings and heredocs inside it. */
  strings(): Span[]
  /** The same expression on one line, with the given stretches replaced. */
  oneLine(replacements: readonly (Span & { text: string })[]): string
}

export interface Block {
  type: string
  labels: string[]
  location: Location
  endLine: number
  text: string
  attributes: ReadonlyMap<string, Expression>
  blocks: Block[]
}

export const blocksOf = (block: Block | undefined, type: string): Block[] =>
  block?.blocks.filter((each) => each.type === type) ?? []

/** The expressions of a block and of the blocks inside it. */
export const expressionsIn = (block: Block): Expression[] => [
  ...block.attributes.values(),
  ...block.blocks.flatMap(expressionsIn),
]

/** An attribute that holds a bare name, such as `kubernetes.eu`. Old configurations quote it. */
export const bareText = (expression: Expression | undefined): string | undefined =>
  expression?.text.replace(/^"|"$/g, '')
