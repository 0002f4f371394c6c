// What an upgrade takes out of a release shows only in its rendered chart, and that needs every value.
import { blockOf } from '../../model/address.ts'
import type { Change } from '../../model/change.ts'
import { isKept } from '../../model/chart.ts'
import { hasUnknown, valueAt } from '../../model/instance.ts'
import { isCrd } from '../../model/object.ts'
import type { Contents } from '../../objects/owned.ts'
import { metaOf, type PlanAnalysis } from '../analysis.ts'
import { changedAncestors } from '../select/cures.ts'
import type { PhaseConstraints } from './constraints.ts'

const VALUES = ['values', 'set', 'set_list', 'set_sensitive']

export const hasUnknownValues = ({ planValues }: Pick<Contents, 'planValues'>, { address }: Change): boolean =>
  VALUES.some((name) => hasUnknown(valueAt(planValues.planned.get(address)?.unknown, name)))

/** The upgrades that could delete a CRD unnoticed. */
export const blindUpgrades = (contents: Contents, changes: readonly Change[]): Change[] =>
  changes.filter(
    (change) =>
      change.action === 'update' &&
      hasUnknownValues(contents, change) &&
      contents.charts.installed.get(change.address)?.objects.some((object) => isCrd(object) && !isKept(object)),
  )

/** A phase that makes the values of the blind upgrades among `changes` known, where one can go early at no cost. */
export function sourcesOfValues(
  analysis: PlanAnalysis,
  constraints: PhaseConstraints,
  changes: readonly Change[],
): Change[] {
  const sources = blindUpgrades(analysis, changes).flatMap((upgrade) => {
    const phase = constraints.closure(changedAncestors(analysis, [blockOf(upgrade.address)]))
    const isFree = (change: Change): boolean =>
      constraints.allows(change) &&
      !metaOf(analysis.resources, change.address).volatile &&
      blindUpgrades(analysis, [change]).length === 0
    return phase.every(isFree) ? phase : []
  })
  return constraints.closure(sources)
}
