import fs from 'node:fs'
import path from 'node:path'
import { loadParser } from '../configuration/parser.ts'
import { readModuleFiles } from '../configuration/sources.ts'
import { valueAt } from '../model/instance.ts'
import type { EngineName } from '../terraform/identity.ts'

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g

/** The engine's numbers are exact at any length. One that JavaScript would round goes back as text, which converts. */
const keepingDigits = (json: string): string =>
  json.replace(STRING_OR_NUMBER, (token) =>
    token.startsWith('"') || token.length < 16 || String(Number(token)) === token ? token : `"${token}"`,
  )

/** The values of the root module's variables, from what `show -json` gives. */
export function variablesIn(planJson: string, leftOut: readonly string[]): Record<string, unknown> {
  const all = Object.entries(valueAt(JSON.parse(keepingDigits(planJson)), 'variables') ?? {})
  return Object.fromEntries(
    all.filter(([name]) => !leftOut.includes(name)).map(([name, entry]) => [name, valueAt(entry, 'value') ?? null]),
  )
}

/** Writes saved variables where the engine can be given them, and returns the path. */
export function variablesFile(variables: Record<string, unknown>, scratch: string): string {
  const file = path.join(scratch, 'saved.tfvars.json')
  fs.writeFileSync(file, JSON.stringify(variables), { mode: 0o600 })
  return file
}

/** These must be given again at apply. A plan's JSON lists their defaults as if they were their values. */
export async function ephemeralVariables(directory: string, engine: EngineName): Promise<string[]> {
  const files = readModuleFiles(directory, '.', engine).filter(({ text }) => text.includes('ephemeral'))
  if (files.length === 0) return []
  return files
    .flatMap(await loadParser())
    .filter(({ type, attributes }) => type === 'variable' && String(attributes.get('ephemeral')?.constant()) === 'true')
    .map(({ labels: [name = ''] }) => name)
}
