import { forcesReplacement, type Line, valueIn } from './lines.ts'

/** An attribute, an element or a block. A heredoc is one value, so its lines are in `tail`. */
export interface Node {
  head: Line
  children: Node[]
  tail: Line[]
}

/** A changed value, and the names that lead to it. The engine prints no indexes, so a list's elements share a path. */
export interface Leaf {
  node: Node
  path: string
  /** The same for the same change, wherever it is printed and however it is aligned or quoted. */
  key: string
}

const opens = (line: Line): boolean => /[{[(]$/.test(valueIn(line))

/** Never loses a line: `linesOf` gives back whatever this is given. */
export function treeOf(lines: readonly Line[]): Node[] {
  const roots: Node[] = []
  const open: Node[] = []
  let heredoc: Node | undefined
  for (const line of lines) {
    if (heredoc) {
      heredoc.tail.push(line)
      if (!line.inHeredoc) heredoc = undefined
      continue
    }
    let closed: Node | undefined
    while (line.content && line.column <= (open.at(-1)?.head.column ?? -1)) closed = open.pop()
    if (closed && /^[}\])]/.test(line.content) && !opens(line)) {
      closed.tail.push(line)
      continue
    }
    const node: Node = { head: line, children: [], tail: [] }
    const siblings = open.at(-1)?.children ?? roots
    siblings.push(node)
    if (valueIn(line).endsWith('<<-EOT')) heredoc = node
    else if (opens(line)) open.push(node)
  }
  return roots
}

export const linesOf = ({ head, children, tail }: Node): Line[] => [head, ...children.flatMap(linesOf), ...tail]

const NAME = /^(?:"([^"]*)"|([^\s"]+)) +(?:= |(?=\{))/

export function nameOf({ head }: Node): string {
  const [, quoted, bare] = NAME.exec(head.content) ?? []
  return quoted ?? bare ?? ''
}

const UNKNOWN = /\(known after apply\),?$/

export const becomesUnknown = ({ head, tail }: Node): boolean => UNKNOWN.test(valueIn(tail.at(-1) ?? head))

export function leavesOf(nodes: readonly Node[], parent = ''): Leaf[] {
  return nodes.flatMap((node) => {
    const path = `${parent}/${nameOf(node)}`
    const lines = [node.head, ...node.tail]
    if (node.children.length > 0 && !becomesUnknown(node)) {
      // The remark may stand on a whole object, and is news by itself.
      const own = lines.some(forcesReplacement) ? [{ node, path, key: `${path} replaces` }] : []
      return [...own, ...leavesOf(node.children, path)]
    }
    if (!node.head.mark) return []
    // A field that a CRD has only now gained is printed as a change from null.
    const value = lines.map(({ mark, content, inHeredoc }) =>
      inHeredoc
        ? mark + content
        : (mark + content.replace(NAME, '')).replace(/^~null -> /, '+').replace(/(?<!\\)"|( -> null)?,?$/g, ''),
    )
    return [{ node, path, key: `${path} ${value.join('\n')}` }]
  })
}

/** The leaves that `others` do not have. Each of those answers for one leaf only. */
export function missingFrom(leaves: readonly Leaf[], others: readonly Leaf[]): Leaf[] {
  const counts = new Map<string, number>()
  for (const { key } of others) counts.set(key, (counts.get(key) ?? 0) + 1)
  return leaves.filter(({ key }) => {
    const count = counts.get(key) ?? 0
    counts.set(key, count - 1)
    return count <= 0
  })
}

/** Only these leaves, what encloses them, and the unchanged names that tell one element of a list from another. */
export function prunedTo(nodes: readonly Node[], leaves: readonly Leaf[]): Node[] {
  const wanted = new Set(leaves.map(({ node }) => node))
  const prune = (siblings: readonly Node[]): Node[] => {
    const kept = siblings.map((node) => {
      if (wanted.has(node)) return node
      const children = prune(node.children)
      return children.length > 0 ? { ...node, children } : undefined
    })
    if (!kept.some(Boolean)) return []
    return siblings.flatMap((node, index) => kept[index] ?? (!node.head.mark && nameOf(node) === 'name' ? node : []))
  }
  return prune(nodes)
}
