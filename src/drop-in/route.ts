import type { Environment } from '../model/settings.ts'
import { variableName } from '../options/variables.ts'
import { isOn, valuesOf } from '../terraform/flags.ts'
import { NESTED } from '../terraform/locate.ts'
import type { CommandLine } from './command-line.ts'
import type { PlanKind } from './signature.ts'

/** `guard` is `hand-on`, once a plan of the engine's own has passed its checks. `show-objects` adds to its JSON. */
export type Route = 'hand-on' | 'guard' | 'show' | 'show-objects' | 'phases'

/** The saved plan that a command line names. OpenTofu's `show` also takes it as a flag. */
export const planFileOf = (line: CommandLine): string | undefined =>
  line.command === 'plan' ? undefined : (valuesOf(line, 'plan').at(-1) ?? line.operands[0])

/** Who carries a command out. `kind` is of the saved plan that it names. */
export function routeOf(line: CommandLine, kind: PlanKind, env: Environment): Route {
  if (kind === 'phased') return line.command === 'show' ? 'show' : 'phases'
  if (env[NESTED]) return 'hand-on'
  if (line.command === 'show') return kind && isOn(line, 'json') ? 'show-objects' : 'hand-on'
  if (planFileOf(line) === undefined) return isOn(line, 'refresh-only') ? 'hand-on' : 'phases'
  const isGuarded = ['policy-command', 'reviewed'].some((name) => env[variableName('input', name)]?.trim())
  return kind || isGuarded ? 'guard' : 'hand-on'
}
