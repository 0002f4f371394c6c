// Compares the crds/ folders of a chart with the cluster. Helm installs them once, and never upgrades them.
import { isDeepStrictEqual } from 'node:util'
import semver from 'semver'
import { CRDS } from '../kubernetes/discovery.ts'
import { type Address, addressesOf, covers } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import type { ChartChange, StreamObject } from '../model/chart.ts'
import { invalidInput } from '../model/failure.ts'
import { isMap, listAt, valueAt } from '../model/instance.ts'
import { isCrd } from '../model/object.ts'
import { isRelease, objectOf } from '../model/resource-types.ts'
import type { Settings } from '../model/settings.ts'
import { askCluster } from '../setup/clusters.ts'
import type { Run } from '../setup/run.ts'
import type { PlanRequest, PlanSnapshot } from '../terraform/engine.ts'
import type { LockedProvider } from '../terraform/lock-file.ts'
import type { PlanValues } from '../terraform/plan-json.ts'
import { beforeUpdate, merged, ownerOf } from './rehearsal/objects.ts'
import type { Subject } from './rehearsal/rehearsal.ts'

/** The keywords that the server keeps. It drops any other, so they would differ for ever. */
const KEYWORD =
  /^(type|format|title|description|default|example|enum|pattern|required|nullable|uniqueItems|multipleOf|externalDocs|(exclusiveM|m)(in|ax)imum|(min|max)(Length|Items|Properties)|properties|additionalProperties|items|(all|any|one)Of|not|x-kubernetes-(preserve-unknown-fields|embedded-resource|int-or-string|list-map-keys|list-type|map-type|validations))$/
/** Here `false` and the empty text are values. */
const LITERAL = /^(default|example|enum)$/

const isLeftOut = (key: string, value: unknown): boolean =>
  value === null ||
  (!LITERAL.test(key) && key !== 'additionalProperties' && [false, ''].includes(value as string)) ||
  (key === 'priority' && value === 0) ||
  (Array.isArray(value) && value.length === 0 && key !== 'default')

/** Without the fields that the server leaves out. `level` tells the keywords of a schema from the names of its properties. */
function kept(value: unknown, level?: 'keywords' | 'names'): unknown {
  if (Array.isArray(value)) return value.map((item) => kept(item, level))
  if (!isMap(value)) return value
  const entries = Object.entries(value).flatMap(([key, each]): [string, unknown][] => {
    if (level === 'names') return [[key, kept(each ?? {}, 'keywords')]]
    if (isLeftOut(key, each) || (level === 'keywords' && !KEYWORD.test(key))) return []
    if (level && key === 'properties') return Object.keys(each ?? {}).length > 0 ? [[key, kept(each, 'names')]] : []
    if (level && LITERAL.test(key)) return [[key, each]]
    const isSchema = /^(openAPIV3Schema|additionalProperties|items|(all|any|one)Of|not)$/.test(key)
    return [[key, kept(each, isSchema ? 'keywords' : undefined)]]
  })
  return Object.fromEntries(entries)
}

/** What a CRD makes the server serve. Its metadata, and the CA that an operator writes into it, do not count. */
const essenceOf = (crd: unknown): unknown =>
  kept([
    valueAt(crd, 'spec', 'versions'),
    ...['shortNames', 'categories'].map((name) => listAt(crd, 'spec', 'names', name)),
  ])

export const isUpToDate = (live: unknown, declared: unknown): boolean =>
  live !== undefined && isDeepStrictEqual(essenceOf(live), essenceOf(declared))

/** The change that brings a CRD up to date. `live` is undefined for one that is missing. */
function crdChange({ group, version, kind, name, source, body }: StreamObject, live: unknown): ChartChange {
  const after = merged(body(), { metadata: { creationTimestamp: null, namespace: null }, status: null })
  const change = { ref: { group, version, kind, name }, writer: 'server-side', exact: true, source, after } as const
  if (!live) return { ...change, action: 'create' }
  // The versions are one list, which is replaced whole.
  const versions = valueAt(live, 'spec', 'versions')
  const before = merged(beforeUpdate(live, after, after, undefined), { spec: { versions } })
  return { ...change, action: 'update', before }
}

const crdsOfManifests = ({ planned, stored }: PlanValues): string[] =>
  [...new Set([...planned.keys(), ...stored.keys()])].flatMap((address) => {
    const object = objectOf(address, planned.has(address) ? planned.get(address)?.after : stored.get(address)?.values)
    return object && isCrd(object) ? [object.name] : []
  })

/** What would bring the CRDs of a release's crds/ folders up to date. One that a manifest or a template declares is left to it. */
export async function outdatedCrds(
  run: Pick<Run, 'clusters' | 'recorder' | 'host'>,
  values: PlanValues,
  release: Subject,
  crds: readonly StreamObject[],
): Promise<ChartChange[]> {
  const { address, name, namespace, stored, held, site } = release
  const declared = new Set([...crdsOfManifests(values), ...held.filter(isCrd).map((crd) => crd.name)])
  const own = crds.filter((crd) => isCrd(crd) && !declared.has(crd.name))
  if (own.length === 0 || !site.client) return []
  const live = await askCluster(run, address, 'whether the CRDs of a chart are up to date', (client) =>
    Promise.all(own.map((crd) => client.get(`${CRDS}/${encodeURIComponent(crd.name)}`))),
  )
  const isUpgrade = stored !== undefined || (Boolean(release.body.upgrade_install) && held.length > 0)
  return (live ?? []).flatMap((found, index) => {
    const [crd, owner = { name, namespace }] = [own[index], ownerOf(found)]
    const isOthers = owner.name !== name || owner.namespace !== namespace
    // An install makes those that are missing.
    return !crd || isOthers || isUpToDate(found, crd.body()) || !(found || isUpgrade) ? [] : [crdChange(crd, found)]
  })
}

export const describeStaleCrds = (address: Address, names: readonly string[]): string =>
  `Helm never upgrades a chart's crds/ folder, so ${address} runs against CRDs that differ from its chart's, or are missing: ${names.join(', ')}. To bring them up to date, add ${address} to upgrade-crds.`

export const upgradesCrds = ({ upgradeCrds }: Settings, address: Address): boolean =>
  isRelease(address) && upgradeCrds.some((scope) => covers(scope, address))

/** The provider that applies the CRDs of `upgrade-crds`. Helm can take over an object that exists from provider 3.1 on. */
export function crdWriter(providers: readonly LockedProvider[]): LockedProvider {
  const writer =
    providers.find(({ type }) => type === 'kubernetes') ??
    providers.find(({ type, version }) => type === 'helm' && semver.gte(version, '3.1.0'))
  if (writer) return writer
  throw invalidInput(
    'upgrade-crds needs the kubernetes provider, or version 3.1 or later of the helm provider. Add this to required_providers: kubernetes = { source = "hashicorp/kubernetes" }',
  )
}

/** Plans. A release of `upgrade-crds` that the engine leaves alone counts as updated while a CRD of its chart is outdated. */
export async function planWithCrds(run: Run, request: PlanRequest): Promise<PlanSnapshot> {
  const { engine, settings, charts } = run
  const plan = await engine.plan(request)
  if (settings.upgradeCrds.length === 0 || request.mode !== 'normal') return plan
  const values = await plan.values()
  const changing = addressesOf(plan.changes)
  const unchanged = [...values.planned.keys()].filter(
    (each) => upgradesCrds(settings, each) && !changing.includes(each),
  )
  const outdated = [...(await charts.planned(values, unchanged))].filter(([, { changes }]) => changes.length > 0)
  const added = outdated.map(([address]): Change => ({ address, action: 'update', reason: 'upgrade_crds' }))
  return { ...plan, changes: [...plan.changes, ...added] }
}
