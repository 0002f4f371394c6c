import { invalidInput } from '../model/failure.ts'
import type { Environment } from '../model/settings.ts'
import { readInputs } from '../options/inputs.ts'
import { optionsOf, type RawOptions } from '../options/table.ts'
import { closestOption, unknownOption } from '../options/unknown.ts'
import { OptionValues } from '../options/values.ts'

export const actionInputs = (env: Environment): RawOptions =>
  readInputs('github', (name) => env[`INPUT_${name.toUpperCase()}`])

/**
 * The runner only warns of an input that action.yml lacks, and a mistyped `reviewed` would then apply unreviewed. A
 * workflow may also set INPUT_ variables for its own ends, so a name counts only if it has a dash or looks like an
 * option.
 */
function mistypedInput(env: Environment): string | undefined {
  const known = optionsOf('github').map(({ name }) => name)
  return Object.keys(env)
    .filter((variable) => variable.startsWith('INPUT_') && env[variable])
    .map((variable) => variable.slice('INPUT_'.length).toLowerCase())
    .find((name) => !known.includes(name) && (name.includes('-') || closestOption(name, 'github')))
}

/** Refuses what only the action can get wrong: the name of an input, or its command. */
export function checkInputs(inputs: RawOptions, env: Environment): void {
  const mistyped = mistypedInput(env)
  if (mistyped) throw invalidInput(unknownOption(mistyped, 'github'))
  new OptionValues(inputs).text('command')
}
