// The lines of the engine's log that other tools look for, word for word.
import { type Change, tally } from '../model/change.ts'

const importsIn = (changes: readonly Change[]): number => changes.filter(({ action }) => action === 'import').length

export const countsOf = (changes: readonly Change[]): Record<'add' | 'change' | 'import' | 'remove', number> => {
  const { add, change, destroy } = tally(changes)
  return { add, change, import: importsIn(changes), remove: destroy }
}

export function planLine(changes: readonly Change[]): string {
  const { add, change, remove, import: imports } = countsOf(changes)
  return `Plan: ${imports > 0 ? `${imports} to import, ` : ''}${add} to add, ${change} to change, ${remove} to destroy.`
}

export const noChangesLine = (destroy: boolean): string =>
  `No changes. ${destroy ? 'No objects need to be destroyed.' : 'Your infrastructure matches the configuration.'}`

/** The engine's `apply -destroy` ends as any apply does. */
export function completeLine(command: string, changes: readonly Change[]): string {
  const { add, change, remove, import: imports } = countsOf(changes)
  if (command === 'destroy') return `Destroy complete! Resources: ${remove} destroyed.`
  const imported = imports > 0 ? `${imports} imported, ` : ''
  return `Apply complete! Resources: ${imported}${add} added, ${change} changed, ${remove} destroyed.`
}
