import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import v8 from 'node:v8'
import { Language, type Node, Parser } from 'web-tree-sitter'
import { lazy } from '../model/collections.ts'
import { childrenOf, expressionOf } from './expression.ts'
import { jsonToHcl } from './json-syntax.ts'
import type { SourceFile } from './sources.ts'
import type { Block, Expression } from './syntax.ts'

/** The build copies each WebAssembly file beside this code; run from source, it is in its package. */
function wasm(specifier: string): Buffer {
  const copy = fileURLToPath(new URL(path.basename(specifier), import.meta.url))
  return fs.readFileSync(fs.existsSync(copy) ? copy : createRequire(import.meta.url).resolve(specifier))
}

function blockOf(node: Node, file: string): Block {
  const [type = '', ...labels] = node.namedChildren
    .filter((child) => child.type === 'identifier' || child.type === 'string_lit')
    .map(({ text }) => text.replace(/^"|"$/g, ''))
  const body = childrenOf(node, 'body')[0]
  const attributes = childrenOf(body, 'attribute').flatMap((attribute): [string, Expression][] => {
    const [value] = childrenOf(attribute, 'expression')
    return value ? [[attribute.firstNamedChild?.text ?? '', expressionOf(value)]] : []
  })
  return {
    type,
    labels,
    // A JSON file is parsed in translation, where its lines are lost.
    location: { file, line: file.endsWith('.json') ? 1 : node.startPosition.row + 1 },
    endLine: node.endPosition.row + 1,
    text: node.text,
    attributes: new Map(attributes),
    blocks: childrenOf(body, 'block').map((inner) => blockOf(inner, file)),
  }
}

export type Parse = (file: SourceFile) => Block[]

const hclParser: () => Promise<Parser> = lazy(async () => {
  // Optimising the grammar takes V8 longer than any parse, on a core that the engine needs.
  v8.setFlagsFromString('--liftoff-only')
  await Parser.init({ wasmBinary: wasm('web-tree-sitter/web-tree-sitter.wasm') })
  return new Parser().setLanguage(
    await Language.load(wasm('@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm')),
  )
})

/** The parser recovers from syntax that it does not know, so one odd expression hides nothing else in its file. */
export async function loadParser(): Promise<Parse> {
  const parser = await hclParser()
  const blocksIn = (node: Node): Node[] => (node.type === 'block' ? [node] : node.namedChildren.flatMap(blocksIn))
  return ({ name, text }: SourceFile) => {
    const tree = parser.parse(name.endsWith('.json') ? jsonToHcl(text) : text)
    return tree ? blocksIn(tree.rootNode).map((node) => blockOf(node, name)) : []
  }
}

/** Where a call starts, where its arguments start, and where it ends. */
export interface Call {
  start: number
  open: number
  end: number
}

export async function loadCallFinder(): Promise<(hcl: string, name: string) => Call[]> {
  const parser = await hclParser()
  return (hcl, name) =>
    (parser.parse(hcl)?.rootNode.descendantsOfType('function_call') ?? [])
      .filter((call) => call.firstNamedChild?.text === name)
      .map(({ startIndex: start, endIndex: end }) => ({ start, open: hcl.indexOf('(', start) + 1, end }))
}
