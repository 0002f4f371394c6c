import type { Block, Expression } from '../configuration/syntax.ts'
import { modulePrefix, parseAddress, quoteHcl } from '../model/address.ts'
import { groupBy, unique } from '../model/collections.ts'
import { apiVersionOf, type ObjectRef } from '../model/object.ts'
import type { Body } from './inventory.ts'

/** The key that `kubectl_file_documents` gives an object in `manifests`. */
export function manifestKey(object: ObjectRef): string {
  const kind = object.kind.toLowerCase()
  const root = `/${object.group ? 'apis' : 'api'}/${apiVersionOf(object)}`
  const namespace = object.namespace ? `/namespaces/${object.namespace}` : ''
  return `${root}${namespace}/${kind}${kind.endsWith('s') ? 'es' : 's'}${object.name ? `/${object.name}` : ''}`
}

const PATH_ARGUMENTS: Readonly<Record<string, number>> = { file: 1, templatefile: 1, fileset: 2 }

/**
 * Whether an expression can be shown: its only strings are file paths, keys and separators, never a body or a value.
 */
function isShowable(expression: Expression): boolean {
  const paths = expression
    .calls()
    .flatMap(({ name, arguments: given }) => given.slice(0, PATH_ARGUMENTS[name] ?? 0).map(({ text }) => text))
  return expression.strings().every(({ start, end }) => {
    const text = expression.text.slice(start, end)
    const isKey = /[\w\]]\[$/.test(expression.text.slice(0, start))
    return isKey || paths.some((path) => path.includes(text)) || /^"(-|\\[rn])*"$/.test(text)
  })
}

/** The arguments and blocks of the resource that the fix leaves as they are. */
const keptLines = ({ attributes, blocks }: Block): string[] => [
  ...[...attributes]
    .filter(([name]) => !['yaml_body', 'for_each', 'count'].includes(name))
    .map(([name, { text }]) => `${name} = ${text}`),
  ...blocks.map(({ text }) => text),
]

const hclBlock = (head: string, lines: readonly string[]): string =>
  `${head} {\n${lines.map((line) => `  ${line}\n`).join('')}}`

/** The `moved` blocks that keep what exists. They can stand in the module only if all its instances move alike. */
function moves(name: string, bodies: readonly Body[]): string[] {
  const all = bodies.flatMap(({ address, applied }) => {
    const { modules, resource } = parseAddress(address)
    const key = resource?.key ?? ''
    if (!applied) return []
    const own = key.startsWith('["') ? key.slice(2, -2) : key.slice(1, -1)
    const to = `kubectl_manifest.${name}["${own}${quoteHcl(manifestKey(applied)).slice(1)}]`
    return [{ prefix: modulePrefix(modules), from: `kubectl_manifest.${name}${key}`, to }]
  })
  const alike = [...groupBy(all, ({ from }) => from).values()].every((group) =>
    group.every(({ to }) => to === group[0]?.to),
  )
  const blocks = all.map(({ prefix, from, to }) =>
    hclBlock('moved', [`from = ${alike ? '' : prefix}${from}`, `to   = ${alike ? '' : prefix}${to}`]),
  )
  return alike ? unique(blocks) : ['# These moved blocks go in the root module.', ...blocks]
}

/**
 * HCL to paste over a `kubectl_manifest` block, so that each object gets an instance. `bodies` are all its instances.
 */
export function suggestFix(name: string, block: Block | undefined, bodies: readonly Body[]): string {
  const [body, repeat] = [
    block?.attributes.get('yaml_body'),
    ['for_each', 'count'].find((key) => block?.attributes.has(key)),
  ]
  const show = (expression: Expression | undefined, attribute: string): string =>
    expression && isShowable(expression) ? expression.text : `<what ${attribute} is set to now>`
  const content = show(body, 'yaml_body')
  const kept = block ? keptLines(block) : []
  const resource = (forEach: string, value: string): string =>
    hclBlock(`resource "kubectl_manifest" "${name}"`, [`for_each  = ${forEach}`, `yaml_body = ${value}`, ...kept])

  if (!repeat && bodies.every(({ lists, applied }) => lists.length === 1 && !applied)) {
    const key = '"${item.kind}/${try(item.metadata.namespace, "")}/${item.metadata.name}"'
    return resource(`{ for item in yamldecode(${content}).items : ${key} => item }`, 'yamlencode(each.value)')
  }
  const source = `data.kubectl_file_documents.${name}`
  const repetition = repeat ? [`${repeat} = ${show(block?.attributes.get(repeat), repeat)}`] : []
  const forEach = repeat
    ? `merge([for key, file in ${source} : { for id, body in file.manifests : "\${key}\${id}" => body }]...)`
    : `${source}.manifests`
  const provider = kept.filter((line) => line.startsWith('provider = '))
  return [
    hclBlock(`data "kubectl_file_documents" "${name}"`, [...provider, ...repetition, `content = ${content}`]),
    resource(forEach, 'each.value'),
    ...moves(name, bodies),
  ].join('\n\n')
}

/** What would keep the suggested splitter from doing its job. */
export function caveats(block: Block | undefined, bodies: readonly Body[]): string[] {
  const repeated = bodies.flatMap(({ objects }) =>
    [...groupBy(objects, manifestKey)].filter(([, same]) => same.length > 1).map(([key]) => key),
  )
  const usesKey = block && keptLines(block).some((line) => /\b(each|count)\./.test(line))
  return [
    repeated.length > 0 &&
      `First remove the duplicates, or kubectl_file_documents refuses the text: ${unique(repeated).join(', ')}.`,
    bodies.some(({ unsplittable }) => unsplittable) &&
      'First put a line that holds only --- between the objects, and remove any % directive: kubectl_file_documents splits nowhere else.',
    bodies.some(({ lists, applied }) => lists.length > (applied ? 0 : 1)) &&
      "First write each list's items as documents of their own: kubectl_file_documents does not unwrap a list.",
    usesKey && 'The other arguments use each or count, which now stand for one document: adapt them.',
  ].filter((line) => typeof line === 'string')
}
