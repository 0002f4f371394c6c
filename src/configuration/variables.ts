import fs from 'node:fs'
import path from 'node:path'
import { secretsOfPairs } from '../model/secrets.ts'
import type { Environment } from '../model/settings.ts'
import { leavesOf } from '../terraform/marks.ts'
import type { Parse } from './parser.ts'
import { loadParser } from './parser.ts'
import type { SourceFile } from './sources.ts'

const MARKED = /(sensitive|ephemeral)"?\s*[=:]\s*true/

/** Where the root module's variables get their values. */
export interface VariableSources {
  directory: string
  /** `name=value`. */
  pairs: readonly string[]
  files: readonly string[]
  env: Environment
}

function valuesIn(parse: Parse, name: string, text: string): Map<string, unknown> {
  const json = name.endsWith('.json')
  const [block] = parse({ name, text: json ? `{"locals": ${text}}` : `locals {\n${text}\n}\n` })
  const heredoc = (raw: string): string => raw.replace(/^<<.*\r?\n|\r?\n.*$/g, '')
  return new Map([...(block?.attributes ?? [])].map(([key, value]) => [key, value.constant() ?? heredoc(value.text)]))
}

/**
 * The values of the root module's sensitive and ephemeral variables. No plan holds an ephemeral one, and an early error
 * leaves no plan to read the others from.
 */
export async function secretVariables(
  rootFiles: readonly SourceFile[],
  { directory, pairs, files, env }: VariableSources,
): Promise<string[]> {
  const declaring = rootFiles.filter(({ text }) => MARKED.test(text))
  if (declaring.length === 0) return []
  const parse = await loadParser()
  const blocks = declaring.flatMap(parse).filter(({ type, text }) => type === 'variable' && MARKED.test(text))
  const names = blocks.map(({ labels }) => labels[0] ?? '')
  const automatic = fs.readdirSync(directory).filter((name) => /(^terraform|\.auto)\.tfvars(\.json)?$/.test(name))
  const assigned = [...automatic, ...files]
    .map((name) => path.resolve(directory, name))
    .filter((file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    .map((file) => valuesIn(parse, file, new TextDecoder().decode(fs.readFileSync(file))))
  const written = [
    ...secretsOfPairs(pairs, (name) => names.includes(name)),
    ...names.flatMap((name) => env[`TF_VAR_${name}`] ?? []),
  ]
  const values = [
    ...blocks.map(({ attributes }) => attributes.get('default')?.constant()),
    ...assigned.flatMap((file) => names.map((name) => file.get(name))),
    // On a command line, a list or a map is written in HCL.
    ...written.flatMap((text) => [text, /^\s*[[{]/.test(text) && valuesIn(parse, 'value', `x = ${text}`).get('x')]),
  ]
  return leavesOf(values).map(({ text }) => text)
}
