import { addressesOf } from '../model/address.ts'
import { isRelease } from '../model/object.ts'
import { blindUpgrades, hasUnknownValues, sourcesOfValues } from '../phases/safety/blind-upgrades.ts'
import { PhaseConstraints } from '../phases/safety/constraints.ts'
import type { Proposal } from '../phases/select/propose.ts'
import { targetsFor } from '../phases/select/targets.ts'
import type { RunState } from '../phases/state.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { analysisWith } from './analyze.ts'
import type { Blocked } from './plan-phase.ts'

/** The phase that a clean plan needs, if it upgrades a release that holds CRDs with values that are still unknown. */
export async function valuesFirst(
  run: Run,
  plan: PlanSnapshot,
  state: RunState,
): Promise<(Blocked & { proposal: Proposal }) | undefined> {
  const upgrades = plan.changes.filter(({ address, action }) => action === 'update' && isRelease(address))
  if (upgrades.length === 0) return undefined
  const planValues = await plan.values()
  const open = upgrades.filter((change) => hasUnknownValues({ planValues }, change))
  const charts = { planned: new Map(), installed: await run.charts.installed(planValues, addressesOf(open)) }
  if (blindUpgrades({ planValues, charts }, open).length === 0) return undefined

  const known = { planValues, charts, resources: await run.root.resources(), servers: new Map() }
  const analysis = analysisWith(run, plan, state, known, [])
  const changes = sourcesOfValues(analysis, new PhaseConstraints(analysis), open)
  return changes.length > 0
    ? { plan, analysis, proposal: { changes, targets: targetsFor(analysis, changes) } }
    : undefined
}
