import type { Environment } from '../model/settings.ts'
import { readInputs } from '../options/inputs.ts'
import { optionsOf, type RawOptions } from '../options/table.ts'
import { closestOption } from '../options/unknown.ts'

export const actionInputs = (env: Environment): RawOptions =>
  readInputs('github', (name) => env[`INPUT_${name.toUpperCase()}`])

/**
 * The runner only warns of an input that action.yml lacks, and a mistyped `reviewed` would then apply unreviewed. A
 * workflow may also set INPUT_ variables for its own ends, so a name counts only if it has a dash or looks like an
 * option.
 */
export function mistypedInput(env: Environment): string | undefined {
  const known = optionsOf('github').map(({ name }) => name)
  return Object.keys(env)
    .filter((variable) => variable.startsWith('INPUT_') && env[variable])
    .map((variable) => variable.slice('INPUT_'.length).toLowerCase())
    .find((name) => !known.includes(name) && (name.includes('-') || closestOption(name, 'github')))
}
