import type { Node } from 'web-tree-sitter'
import { quoteHcl } from '../model/address.ts'
import type { Expression, Reference, Span } from './syntax.ts'

type Edit = Span & { text: string }

export const childrenOf = (node: Node | undefined, type: string): Node[] =>
  node?.namedChildren.filter((child) => child.type === type) ?? []

/** The node that an expression consists of, under the grammar's wrappers. */
function core(node: Node): Node {
  const inner = node.namedChildren.filter(({ type }) => type !== 'comment')
  const wraps = ['expression', 'literal_value', 'collection_value'].includes(node.type)
  return wraps && inner.length === 1 && inner[0] ? core(inner[0]) : node
}

function stringValue(text: string): string | undefined {
  try {
    return String(JSON.parse(text)).replace(/([$%])\1\{/g, '$1{')
  } catch {
    return undefined
  }
}

function constantOf(expression: Expression, node: Node): unknown {
  if (node.type === 'string_lit') return stringValue(node.text)
  if (node.type === 'bool_lit') return node.text === 'true'
  if (node.type === 'numeric_lit') return Number(node.text)
  if (node.type === 'null_lit') return null
  const items = expression.items()?.map((item) => item.constant())
  if (items) return items.includes(undefined) ? undefined : items
  const fields = expression.fields()
  if (!fields) return undefined
  const entries = [...fields].map(([key, value]) => [key, /^\(|\$\{/.test(key) ? undefined : value.constant()])
  return entries.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(entries)
}

function referenceAt(variable: Node, origin: number): Reference {
  const reference = { names: [variable.text], ends: [variable.endIndex - origin], start: variable.startIndex - origin }
  for (let next = followerOf(variable); next?.type === 'get_attr'; next = followerOf(next)) {
    reference.names.push(next.text.slice(1).trim())
    reference.ends.push(next.endIndex - origin)
  }
  return reference
}

/** The grammar hangs the `.b` of `!a.b` on the operation, not beside `a`. */
function followerOf(node: Node): Node | null {
  return node.nextNamedSibling ?? (node.parent?.type.endsWith('operation') ? followerOf(node.parent) : null)
}

/** The console reads one line, so comments go, line ends between attributes become commas, and heredocs are quoted. */
function flattening(node: Node, origin: number): Edit[] {
  const span = ({ startIndex, endIndex }: Node): Span => ({ start: startIndex - origin, end: endIndex - origin })
  const comments = node.descendantsOfType('comment').map((comment) => ({ ...span(comment), text: ' ' }))
  const commas = node
    .descendantsOfType('object_elem')
    .filter((element) => followingToken(element)?.type === 'object_elem')
    .map((element) => ({ start: span(element).end, end: span(element).end, text: ',' }))
  const heredocs = node.descendantsOfType('heredoc_template').flatMap((heredoc) => heredocEdits(heredoc, origin))
  return [...comments, ...commas, ...heredocs]
}

function followingToken(node: Node): Node | null {
  return node.nextSibling?.type === 'comment' ? followingToken(node.nextSibling) : node.nextSibling
}

function heredocEdits(heredoc: Node, origin: number): Edit[] {
  const { text, startIndex } = heredoc
  const [first, last] = [text.indexOf('\n') + 1, text.lastIndexOf('\n') + 1]
  const margins = [...text.slice(first, last).matchAll(/^[ \t]*(?=\S)/gm)].map(([margin]) => margin.length)
  const margin = new RegExp(
    `\n[ \t]{0,${text.startsWith('<<-') && margins.length > 0 ? Math.min(...margins) : 0}}`,
    'g',
  )
  const holes = heredoc.namedChildren.filter(({ type }) => /^template_(interpolation|directive)$/.test(type))
  const bounds = [
    0,
    ...holes.flatMap((hole) => [hole.startIndex - startIndex, hole.endIndex - startIndex]),
    text.length,
  ]
  return Array.from({ length: holes.length + 1 }, (_, index): Edit => {
    const [start = 0, end = 0] = bounds.slice(index * 2)
    const raw = text.slice(Math.max(start, first - 1), Math.min(end, last)).replace(margin, '\n')
    const literal = quoteHcl(raw.slice(index === 0 ? 1 : 0).replace(/([$%])\1\{/g, '$1{'))
    const quoted = literal.slice(index === 0 ? 0 : 1, index === holes.length ? undefined : -1)
    return { start: startIndex - origin + start, end: startIndex - origin + end, text: quoted }
  })
}

function edited(text: string, edits: readonly Edit[]): string {
  let result = ''
  let position = 0
  for (const edit of [...edits].sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < position) continue
    result += text.slice(position, edit.start) + edit.text
    position = edit.end
  }
  return result + text.slice(position)
}

/** Wraps a node of the syntax tree. Nothing below it is visited until it is asked for. */
export function expressionOf(node: Node): Expression {
  const origin = node.startIndex
  const expression: Expression = {
    get text() {
      return node.text
    },
    constant: () => constantOf(expression, core(node)),
    items: () => (core(node).type === 'tuple' ? childrenOf(core(node), 'expression').map(expressionOf) : undefined),
    fields() {
      if (core(node).type !== 'object') return undefined
      const pairs = childrenOf(core(node), 'object_elem').map((element) => childrenOf(element, 'expression'))
      return new Map(
        pairs.flatMap(([key, value]) =>
          key && value ? [[stringValue(key.text) ?? key.text, expressionOf(value)]] : [],
        ),
      )
    },
    references: () => node.descendantsOfType('variable_expr').map((variable) => referenceAt(variable, origin)),
    calls: () =>
      node.descendantsOfType('function_call').map((call) => ({
        name: call.firstNamedChild?.text ?? '',
        arguments: childrenOf(childrenOf(call, 'function_arguments')[0], 'expression').map(expressionOf),
        line: call.startPosition.row + 1,
      })),
    strings: () =>
      node
        .descendantsOfType(['string_lit', 'quoted_template', 'heredoc_template'])
        .map(({ startIndex, endIndex }) => ({ start: startIndex - origin, end: endIndex - origin })),
    oneLine: (replacements) => edited(node.text, [...replacements, ...flattening(node, origin)]).replace(/\r?\n/g, ' '),
  }
  return expression
}
