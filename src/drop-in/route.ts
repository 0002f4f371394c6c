import type { Environment } from '../model/settings.ts'
import { variableName } from '../options/variables.ts'
import { isOn, valuesOf } from '../terraform/flags.ts'
import { NESTED } from '../terraform/locate.ts'
import type { CommandLine } from './command-line.ts'

/** `guard` is `hand-on`, once the policy has allowed a plan of the engine's own. */
export type Route = 'hand-on' | 'guard' | 'show' | 'phases'

/** The saved plan that a command line names. OpenTofu's `show` also takes it as a flag. */
export const planFileOf = (line: CommandLine): string | undefined =>
  line.command === 'plan' ? undefined : (valuesOf(line, 'plan').at(-1) ?? line.operands[0])

/** Who carries a command out. `isOwnFile` is of the saved plan that it names. */
export function routeOf(line: CommandLine, isOwnFile: boolean, env: Environment): Route {
  if (line.command === 'show') return isOwnFile ? 'show' : 'hand-on'
  if (isOwnFile) return 'phases'
  if (env[NESTED] || isOn(line, 'refresh-only')) return 'hand-on'
  if (planFileOf(line) === undefined) return 'phases'
  const isGuarded = ['policy-command', 'reviewed'].some((name) => env[variableName('input', name)]?.trim())
  return isGuarded ? 'guard' : 'hand-on'
}
