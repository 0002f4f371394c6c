import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { invalidInput } from '../model/failure.ts'
import type { Environment } from '../model/settings.ts'
import { BINARY, variableName } from '../options/variables.ts'
import { prefersTofu } from '../terraform/install/version-files.ts'
import { locate } from '../terraform/locate.ts'

/** Asks a program whether it is this one. If it is, it prints this name and does nothing else. */
export const PROBE = variableName('probe')

export interface Search {
  /** The root module, whose files may call for OpenTofu. */
  directory: string
  /** This program's own file. */
  self: string
  /** Also asks each candidate, which finds this program behind a wrapper and costs a start of the engine. */
  probes: boolean
}

/** Each program of this name, in the order of PATH. */
function* candidates(binary: string, env: Environment): Generator<string | undefined> {
  if (/[\\/]/.test(binary)) return yield locate(path.resolve(binary), env)
  const folders = (env.PATH ?? env.Path ?? '').split(path.delimiter)
  for (const index of folders.keys()) yield locate(binary, { ...env, PATH: folders.slice(index).join(path.delimiter) })
}

function isSelf(program: string, { directory, self, probes }: Search, env: Environment): boolean {
  if (fs.realpathSync(program) === fs.realpathSync(self)) return true
  if (!probes) return false
  const probing = { ...env, [PROBE]: '1', CHECKPOINT_DISABLE: '1' }
  return spawnSync(program, ['version'], { cwd: directory, env: probing }).stdout?.includes(PROBE) === true
}

/** The engine that this program stands in for. */
export function findRealEngine(search: Search, env: Environment): string {
  const named = env[BINARY]?.trim() || env[variableName('input', 'binary')]?.trim()
  const names = named ? [named] : prefersTofu(search.directory) ? ['tofu', 'terraform'] : ['terraform', 'tofu']
  const own = new Set<string>()
  for (const name of names)
    for (const program of candidates(name, env)) {
      if (!program || own.has(program)) continue
      if (!isSelf(program, search, env)) return program
      own.add(program)
    }
  const found = own.size > 0 ? `${[...own][0]} is tf-crd-apply-engine itself` : `there is no ${names.join(' or ')}`
  throw invalidInput(`No engine was found: ${found}. Put Terraform or OpenTofu on PATH, or set ${BINARY} to its path.`)
}
