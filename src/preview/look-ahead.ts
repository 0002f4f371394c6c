import { describeDiagnostic, explainErrors } from '../explain/errors.ts'
import { messageOf, RunError } from '../model/failure.ts'
import { kindOfCrd } from '../model/kinds.ts'
import { describeType, sameKind, serves } from '../model/object.ts'
import { manifestObject, needsSchema } from '../model/resource-types.ts'
import { inline } from '../model/text.ts'
import { type Blocker, gvkOf, hasCause } from '../phases/blockers/blocker.ts'
import type { KnownKind } from '../phases/blockers/spelling.ts'
import type { Run } from '../setup/run.ts'
import { interrupted } from '../terraform/errors.ts'
import { certainErrors } from './certain-errors.ts'
import { previewPlanOf } from './conclude.ts'
import { resourcesOf } from './crd.ts'
import { describeStaleCrds } from './crds-folder.ts'
import { errorContext } from './error-context.ts'
import { Overlay } from './overlay.ts'
import { type PreviewPlan, withoutOverlay } from './preview-plan.ts'
import { planInRounds, type Round, type Start } from './rounds.ts'
import { type Seen, schemaOf } from './seen.ts'

/** An upgrade may take away the version that state holds, and only that upgrade opens the way to the repair. */
function warnOfRetired({ recorder }: Run, seen: Seen): void {
  for (const { address, values } of seen.analysis.planValues.stored.values()) {
    const object = needsSchema(address) ? manifestObject(address, values) : undefined
    const schema = schemaOf(seen, address, object)
    if (!object || !schema?.exact || serves(resourcesOf(schema.crd), object)) continue
    const message = `${schema.from} stops serving ${describeType(object)}, which state holds for ${address}. Once that is applied, the provider cannot read the object, and the run stops with the steps to repair state. To avoid that, move to a version that both CRDs serve first.`
    recorder.warn({ message })
  }
}

/** Where a manifest does not fit a CRD that a chart has moved on from. */
function staleCrdAdvice({ charts, errors }: Seen): string[] {
  const misfits = [...errors.blockers.filter(hasCause('field')), ...errors.mistyped].flatMap(
    (each) => gvkOf(each) ?? [],
  )
  return [...charts.planned].flatMap(([address, { crds, staleCrds }]) => {
    const names = crds
      .filter((crd) => staleCrds.includes(crd.name))
      .filter((crd) => misfits.some((type) => sameKind(type, kindOfCrd(crd) ?? crd)))
      .map(({ name }) => name)
    return names.length > 0 ? [describeStaleCrds(address, names)] : []
  })
}

async function lastRound(run: Run, start: Start): Promise<Round | undefined> {
  let overlay: Overlay | undefined
  try {
    overlay = await Overlay.start()
    run.recorder.hide([overlay.secret])
    return await planInRounds(run, overlay, start)
  } catch (error) {
    if (run.host.signal.aborted) throw interrupted()
    run.recorder.warn({
      message: `The preview failed, so the deferred resources are planned later: ${messageOf(error)}`,
    })
    return undefined
  } finally {
    overlay?.close()
  }
}

/** Throws if one of these kinds can never exist. */
export type KindCheck = (missing: readonly Blocker[], declared: readonly KnownKind[]) => Promise<void>

/** Shows all that it can. It throws only on a mistake that would stop the run anyway, after some phase. */
export async function lookAhead(run: Run, start: Start, checkKinds: KindCheck): Promise<PreviewPlan> {
  const { settings, root, recorder } = run
  const { analysis } = start
  const round = settings.preview ? await lastRound(run, start) : undefined
  if (!round) return withoutOverlay(start.plan, analysis)
  const seen = { ...round, analysis, values: await round.plan.values(), configuration: await root.configuration() }

  if (round.plan !== start.plan) await checkKinds(round.errors.blockers.filter(hasCause('kind')), round.comingCrds)
  const certain = certainErrors(seen)
  if (certain.length > 0) {
    const failure = explainErrors('plan-failed', certain, await errorContext(run, round.plan, certain))
    throw new RunError({ ...failure, message: [failure.message, ...staleCrdAdvice(seen)].join('\n') })
  }
  const uncertain = round.errors.incurable
  for (const error of uncertain.slice(0, 3))
    recorder.warn({
      message: `The preview met an error that the real plan may not:\n${describeDiagnostic(error)}`,
      location: error.location,
    })
  if (uncertain.length > 3)
    recorder.debug(`More errors of the preview: ${inline(uncertain.slice(3).map(describeDiagnostic))}`)
  warnOfRetired(run, seen)
  const preview = previewPlanOf(seen)
  return round.plan.errors.length > 0 && preview.unseen.length === 0 ? withoutOverlay(start.plan, analysis) : preview
}
