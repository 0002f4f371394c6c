import { metaOf } from '../../configuration/resources.ts'
import { withoutValues } from '../../explain/redact.ts'
import {
  describeRejection,
  describeUnjudged,
  errorsIn,
  explainRejections,
  type Rejection,
} from '../../explain/rejected.ts'
import { covers } from '../../model/address.ts'
import { memoize } from '../../model/collections.ts'
import { kindOfCrd } from '../../model/kinds.ts'
import { describeObject } from '../../model/object.ts'
import type { ObjectChange } from '../../model/object-change.ts'
import { isJudged, type Judgement, type Unjudged } from '../../model/verdict.ts'
import { lookUpIn } from '../../objects/owned.ts'
import { type Circumstances, helmLiftedBy, keptBy, liftedBy } from '../../phases/safety/certainty.ts'
import { errorContext } from '../../preview/error-context.ts'
import { circumstancesOf, type Entry, type Outstanding, outstandingAt } from '../../preview/verdict/outstanding.ts'
import { judgeObjects, type Verdicts } from '../../preview/verdict/verdict.ts'
import type { Run } from '../../setup/run.ts'
import type { Finding, PlanCheck } from './check.ts'

/** The release whose chart has a newer CRD for an object than the cluster has, or gets. */
const staleIn = ({ ref }: ObjectChange, { pending, done }: Outstanding): Entry | undefined =>
  [...pending, ...done].find(({ chart }) =>
    chart?.crds.some(
      (crd) =>
        chart.staleCrds.includes(crd.name) && crd.name.endsWith(`.${ref.group}`) && kindOfCrd(crd)?.kind === ref.kind,
    ),
  )

const isClean = ({ refusal, pruned }: Judgement): boolean => !refusal && pruned.length === 0

/** What stands of the server's word on an object, once the rest of the run is taken into account. */
function weigh(change: ObjectChange, judgement: Judgement, rest: Circumstances): Judgement | Unjudged {
  const [lifter, keeper] = [
    liftedBy(change, judgement, rest),
    judgement.pruned.length > 0 && keptBy(change, judgement, rest),
  ]
  const left = { ...judgement, refusal: lifter ? undefined : judgement.refusal, pruned: keeper ? [] : judgement.pruned }
  // The server took it in another namespace, and its own is still to come.
  const wasTaken = judgement.by === 'other-namespace' && judgement.refusal?.ground === 'missing' && !keeper
  if (wasTaken || left.refusal || (left.pruned.length > 0 && change.writer !== 'helm')) return left
  return lifter || keeper
    ? { because: `the server refuses it as things are, which ${lifter || keeper} may change` }
    : left
}

async function weighAll(
  run: Run,
  { found, shareCluster }: Verdicts,
  outstanding: Outstanding,
): Promise<Map<ObjectChange, Judgement | Unjudged>> {
  if ([...found.values()].every((each) => !isJudged(each) || isClean(each))) return new Map(found)
  const all = circumstancesOf(outstanding, await run.root.resources())
  const groundOf: Circumstances['groundOf'] = (change) => {
    const own = found.get(change)
    return own && isJudged(own) ? own.refusal?.ground : undefined
  }
  return new Map(
    [...found].map(([change, judgement]) => {
      if (!isJudged(judgement) || isClean(judgement)) return [change, judgement]
      const words = judgement.refusal?.faults.map(({ field = '', message }) => withoutValues(`${field} ${message}`))
      run.recorder.debug(
        `Dry run of ${describeObject(change.ref)}: ${[...(words ?? []), ...judgement.pruned].join('; ')}`,
      )
      const pending = all.pending.filter((other) => shareCluster(change, other))
      return [change, weigh(change, judgement, { ...all, pending, groundOf })]
    }),
  )
}

async function helmRejections(run: Run, own: readonly Entry[], outstanding: Outstanding): Promise<Rejection[]> {
  if (!own.some(({ chart }) => chart?.refusal)) return []
  const rest = { ...circumstancesOf(outstanding, await run.root.resources()), groundOf: () => undefined }
  return own.flatMap(({ change: { address }, chart, objects }): Rejection[] => {
    const { refusal } = chart ?? {}
    // What a stand-in rendered may not be what Helm meets.
    if (!refusal || (refusal.cause === 'owner' && !chart?.exact) || helmLiftedBy(address, refusal, rest)) return []
    const isOwned = lookUpIn(refusal.objects.map((ref) => ({ ref })))
    for (const change of objects) if (isOwned(change).length > 0) change.verdict = 'rejected'
    return [{ address, pruned: [], refusal: { ground: 'exists', faults: [{ message: refusal.message }] } }]
  })
}

const hasTold = memoize((_: Run['recorder']) => ({ ofUnjudged: false }))

/** The API server takes every object as it is declared. */
export const checkVerdict: PlanCheck = async (run, candidate, state) => {
  const { settings, recorder } = run
  if (!settings.preview || settings.destroy || candidate.role === 'part' || candidate.changes.length === 0) return []
  const outstanding = await outstandingAt(run, candidate, state)
  const written = candidate.objects.filter(({ action, writer }) => action !== 'delete' && writer !== 'typed')
  const weighed =
    written.length === 0
      ? []
      : await weighAll(run, await judgeObjects(run, written, outstanding, state.applied.size), outstanding)

  const rejections: Rejection[] = []
  const unjudged: (Unjudged & { change: ObjectChange })[] = []
  for (const [change, found] of weighed) {
    if (!isJudged(found)) {
      unjudged.push({ change, ...found })
      continue
    }
    const isRejected = found.refusal !== undefined || (found.pruned.length > 0 && change.writer !== 'helm')
    change.verdict = isRejected ? 'rejected' : 'accepted'
    if (isClean(found)) continue
    const { address } = change
    rejections.push({ ...found, address, change, staleIn: staleIn(change, outstanding)?.change.address })
  }
  const shown = new Set(candidate.changes)
  const own = outstanding.pending.filter(({ change }) => shown.has(change))
  rejections.push(...(await helmRejections(run, own, outstanding)))
  const told = hasTold(recorder)
  if (unjudged.length > 0 && !told.ofUnjudged) recorder.note(describeUnjudged(unjudged, written.length))
  told.ofUnjudged ||= unjudged.length > 0
  if (rejections.length === 0) return []

  const resources = await run.root.resources()
  const nameOf = ({ address, change }: Rejection): string => `${address} ${change ? describeObject(change.ref) : ''}`
  const placed = rejections
    .map((each) => ({ ...each, location: metaOf(resources, each.address).location }))
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b), 'en', { numeric: true }))
  // With the kubeconfig option, it may be another cluster that was asked. The user may not own a chart's template.
  const stops = ({ address, change }: Rejection): boolean =>
    (!change || (change.verdict === 'rejected' && !settings.kubeconfig)) &&
    !settings.allowRejected.some((scope) => covers(scope, address))
  const warnings = placed
    .filter((each) => !stops(each))
    .map(
      (each): Finding => ({
        message: `In a dry run, ${describeRejection({ ...each, location: undefined })}`,
        location: each.location,
      }),
    )
  const fatal = placed.filter(stops)
  if (fatal.length === 0) return warnings
  const message = explainRejections(fatal, await errorContext(run, candidate.plan, errorsIn(fatal)))
  return [...warnings, { reason: 'rejected', message, location: fatal[0]?.location }]
}
