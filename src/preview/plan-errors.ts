import type { Diagnostic } from '../model/diagnostic.ts'
import { needsSchema } from '../model/resource-types.ts'
import { attribute } from '../phases/blockers/attribution.ts'
import { type Blocker, gvkOf, hasCause } from '../phases/blockers/blocker.ts'
import { isSchemaError, triage } from '../phases/blockers/triage.ts'
import { manifestTypes } from '../setup/evaluate.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'

const MOST_EVALUATED = 50

/** Finds the kind where an error names only the resource, and the resource where it names only the kind. */
async function withKinds(run: Run, blockers: readonly Blocker[]): Promise<Blocker[]> {
  const isVague = (blocker: Blocker): boolean =>
    hasCause('kind', 'field')(blocker) && !(blocker.type && blocker.diagnostic.address)
  const addresses = blockers
    .filter(isVague)
    .flatMap((blocker) => blocker.addresses)
    .filter((address) => needsSchema(address))
    .slice(0, MOST_EVALUATED)
  if (addresses.length === 0) return [...blockers]
  const found = await manifestTypes(run, addresses)
  const types = new Map(addresses.map((address, index) => [address, found[index]]))
  return blockers.map((blocker) => {
    const type = gvkOf(blocker)
    if (!isVague(blocker)) return blocker
    if (!type) return { ...blocker, type: types.get(blocker.addresses[0] ?? '') }
    return {
      ...blocker,
      addresses: blocker.addresses.filter((address) => (types.get(address)?.kind ?? type.kind) === type.kind),
    }
  })
}

export interface PlanErrors {
  blockers: Blocker[]
  /** Values of the wrong type, which only a CRD that gives the field a new type cures. */
  mistyped: Blocker[]
  incurable: Diagnostic[]
}

export const isMistyped = (error: Diagnostic): boolean => error.address !== undefined && isSchemaError(error)

/** Sorts a failed plan's errors, and works out which resources and kinds each is about. */
export async function errorsOf(run: Run, plan: PlanSnapshot): Promise<PlanErrors> {
  const { root, engine } = run
  const { blockers: reported, incurable } = triage(plan.diagnostics, 'plan')
  const [resources, planValues, state, configuration] = await Promise.all([
    root.resources(),
    plan.values(),
    reported.some(hasCause('stale')) ? engine.state() : [],
    root.configuration(),
  ])
  const mistyped = incurable
    .filter(isMistyped)
    .map((diagnostic): Blocker => ({ cause: 'field', fields: [], addresses: [diagnostic.address ?? ''], diagnostic }))
  return {
    blockers: await withKinds(run, attribute(reported, { resources, planValues, state, configuration })),
    mistyped: await withKinds(run, mistyped),
    incurable: incurable.filter((error) => !isMistyped(error)),
  }
}
