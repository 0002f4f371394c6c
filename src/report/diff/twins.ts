// Folds the attributes in which a provider repeats a manifest, as the server has it or will have it.
import { hasBody, isRelease, needsSchema } from '../../model/resource-types.ts'
import { forcesReplacement, remark } from './lines.ts'
import { becomesUnknown, type Leaf, leavesOf, linesOf, missingFrom, type Node, nameOf, prunedTo } from './tree.ts'

const KUBECTL_TWINS = ['live_manifest_incluster', 'yaml_incluster']

const note = (column: number, words: string): Node => ({ head: remark(column, words), children: [], tail: [] })

/** The provider lists every field of the schema, as unknown or as null. */
const isFiller = ({ node }: Leaf): boolean =>
  (becomesUnknown(node) || /^\S+ += null$/.test(node.head.content)) && !linesOf(node).some(forcesReplacement)

/** What `object` says and `manifest` does not: as a rule, drift that is being reverted. */
function news(object: Node, manifest: Node | undefined): Leaf[] {
  const declared = leavesOf(manifest?.children ?? [])
  // The twin of a sensitive value is not marked as one.
  const hidden = declared.filter(({ node }) => /\(sensitive( value)?\)( -> null)?,?$/.test(node.head.content))
  return missingFrom(leavesOf(object.children), declared).filter(
    (leaf) => !isFiller(leaf) && !hidden.some(({ path }) => `${leaf.path}/`.startsWith(`${path}/`)),
  )
}

function foldObject(resource: Node): Node[] {
  const manifest = resource.children.find((node) => nameOf(node) === 'manifest')
  return resource.children.flatMap((node) => {
    const { head, children } = node
    if (nameOf(node) !== 'object' || children.length === 0 || forcesReplacement(head)) return node
    // Here the twin is all that explains the update.
    if (resource.head.mark === '~' && !manifest?.head.mark) return node
    const kept = ['+', '-'].includes(resource.head.mark) ? [] : prunedTo(children, news(node, manifest))
    if (kept.length === 0) return note(head.column, 'object folded: the computed twin of manifest')
    return { ...node, children: [...kept, note(head.column + 4, 'the rest is folded: it follows manifest')] }
  })
}

/** In an update these attributes are the only sign of drift, so they stay. */
function foldInCluster({ head, children }: Node): Node[] {
  const kept = children.filter((node) => !KUBECTL_TWINS.includes(nameOf(node)))
  if (!['+', '-'].includes(head.mark) || kept.length === children.length) return children
  return [...kept, note(head.column + 4, `${KUBECTL_TWINS.join(' and ')} folded`)]
}

/** `metadata` repeats the release's old values, and says of all else that it is known after apply. */
const foldMetadata = ({ children }: Node): Node[] =>
  children.map((node) =>
    nameOf(node) === 'metadata' && node.head.mark ? note(node.head.column, 'metadata folded: Helm computes it') : node,
  )

export function foldTwins(node: Node): Node {
  const address = `${/^resource "([^"]+)" /.exec(node.head.content)?.[1]}.any`
  if (isRelease(address)) return { ...node, children: foldMetadata(node) }
  if (needsSchema(address)) return { ...node, children: foldObject(node) }
  if (hasBody(address)) return { ...node, children: foldInCluster(node) }
  return node
}
