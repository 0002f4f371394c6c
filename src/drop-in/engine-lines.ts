// The lines of the engine's log that other tools look for, word for word.
import { type Change, tally } from '../model/change.ts'
import { type EngineIdentity, since } from '../terraform/identity.ts'

/** As in `change_summary`. An engine that does not count a thing has no field for it. */
export interface Counts {
  add: number
  change: number
  import: number
  remove: number
  forget?: number
  action_invocation?: number
}

export function countsOf(changes: readonly Change[], engine: EngineIdentity | undefined): Counts {
  const { add, change, destroy } = tally(changes)
  const count = (isOne: (change: Change) => unknown): number => changes.filter(isOne).length
  const forget = count(({ action, forgets }) => action === 'remove' || action === 'forget' || forgets)
  const has = (minors: Parameters<typeof since>[1]): boolean => engine !== undefined && since(engine, minors)
  return {
    add,
    change,
    import: count(({ action, imports }) => action === 'import' || imports),
    remove: destroy - count(({ forgets }) => forgets),
    ...(has({ tofu: 10 }) && { forget }),
    ...(has({ terraform: 14 }) && { action_invocation: changes.flatMap(({ invokes = [] }) => invokes).length }),
  }
}

const unlessZero = (count: number | undefined, text: string): string => (count ? text : '')

export function planLine({ add, change, remove, forget, import: imports, action_invocation: actions }: Counts): string {
  const counts = `${add} to add, ${change} to change, ${remove} to destroy${unlessZero(forget, `, ${forget} to forget`)}`
  return `Plan: ${unlessZero(imports, `${imports} to import, `)}${counts}.${unlessZero(actions, ` Actions: ${actions} to invoke.`)}`
}

export const noChangesLine = (destroy: boolean): string =>
  `No changes. ${destroy ? 'No objects need to be destroyed.' : 'Your infrastructure matches the configuration.'}`

/** The engine's `apply -destroy` ends as any apply does. */
export function completeLine(command: string, counts: Counts): string {
  const { add, change, remove, forget, import: imports, action_invocation: actions } = counts
  const invoked = unlessZero(actions, ` Actions: ${actions} invoked.`)
  if (command === 'destroy') return `Destroy complete! Resources: ${remove} destroyed.${invoked}`
  const done = `${add} added, ${change} changed, ${remove} destroyed${unlessZero(forget, `, ${forget} forgotten`)}`
  return `Apply complete! Resources: ${unlessZero(imports, `${imports} imported, `)}${done}.${invoked}`
}
