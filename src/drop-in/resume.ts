// How the apply of a saved plan follows from that plan.
import { isDeepStrictEqual } from 'node:util'
import { addressesOf, blockOf, isData } from '../model/address.ts'
import { invalidInput, RunError } from '../model/failure.ts'
import type { Review } from '../phases/review/stored.ts'
import type { SavedReads } from '../setup/host.ts'
import { isOn, valuesOf } from '../terraform/flags.ts'
import { readPlanJson } from '../terraform/plan-json.ts'
import type { CommandLine } from './command-line.ts'
import type { Request } from './request.ts'
import type { SavedPlan } from './saved-plan.ts'

export const REVIEWED_TWICE = 'reviewed: a saved plan is its own review. Give one or the other.'

const sameItems = (given: readonly string[], saved: readonly string[]): boolean =>
  given.length === 0 || isDeepStrictEqual(new Set(given), new Set(saved))

/** A list or a map is written in HCL, so it is known to be the same only when it is also JSON. */
function isSameValue(text: string, value: unknown): boolean {
  try {
    return text === value || isDeepStrictEqual(JSON.parse(text), value)
  } catch {
    return false
  }
}

/** The first flag that asks for another plan than the saved one. */
function contradiction(line: CommandLine, saved: SavedPlan): string | undefined {
  const differs = (name: string, value: boolean): boolean => (isOn(line, name) ?? value) !== value
  const variables = valuesOf(line, 'var').map((pair) => /^([^=]*)=?(.*)$/s.exec(pair) ?? [])
  const given = new Map(variables.map(([, name = '', text = '']) => [name, text]))
  const [changed] =
    [...given].find(
      ([name, text]) => Object.hasOwn(saved.variables, name) && !isSameValue(text, saved.variables[name]),
    ) ?? []
  const rules: [string, boolean][] = [
    ['-destroy', differs('destroy', saved.report.destroy)],
    ['-refresh', differs('refresh', saved.refresh)],
    ['-refresh-only', differs('refresh-only', false)],
    ['-target', !sameItems(valuesOf(line, 'target'), saved.targets)],
    ['-replace', !sameItems(valuesOf(line, 'replace'), saved.replace)],
    [`-var ${changed}`, changed !== undefined],
  ]
  return rules.find(([, broken]) => broken)?.[0]
}

/** The request for `apply FILE`. `variablesFile` holds the saved variables, and comes last to beat every other source. */
export function resumed(line: CommandLine, request: Request, saved: SavedPlan, variablesFile: string): Request {
  if (request.options.has('reviewed')) throw invalidInput(REVIEWED_TWICE)
  const flag = contradiction(line, saved)
  if (flag) throw invalidInput(`${flag} is not as it was when the plan was saved. Leave it out, or run plan again.`)
  const { destroy } = saved.report
  const fixed = {
    command: [destroy ? 'destroy' : 'apply'],
    destroy: [String(destroy)],
    target: saved.targets,
    replace: saved.replace,
    refresh: [String(saved.refresh)],
    'review-binds': ['values'],
    ...(saved.upgradeCrds && { 'upgrade-crds': saved.upgradeCrds }),
  }
  return {
    ...request,
    options: new Map([...request.options, ...Object.entries(fixed)]),
    passed: [...request.passed, { name: 'var-file', value: variablesFile }],
  }
}

export function checkFresh(saved: SavedPlan['state'], current: SavedPlan['state']): void {
  if (isDeepStrictEqual(saved, current)) return
  const message =
    saved && saved.lineage !== current?.lineage
      ? 'Saved plan does not match the given state: it was made for another one.'
      : 'Saved plan is stale: the state was changed after it was made.'
  throw new RunError({ reason: 'not-reviewed', message: `${message}\nRun plan again.` })
}

/** What the plan's data sources read, but for those that its overlay answered. Version 1 does not say which these are. */
export function savedReads({ json }: SavedPlan, { seals, preview }: Review): SavedReads | undefined {
  const values = seals?.version && readPlanJson(JSON.parse(json))
  if (!values) return undefined
  const read = [...values.stored.values()].filter(
    ({ address }) => isData(address) && !values.planned.has(address) && !seals.altered.includes(blockOf(address)),
  )
  const entries = read.map(({ address, values }) => [address, values] as const)
  return read.length > 0 ? { values: new Map(entries), unseen: addressesOf(preview?.unseen ?? []) } : undefined
}
