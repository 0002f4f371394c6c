// Sends one object to the API server as its provider will, as a dry run.
import type { Answer, ApiClient, Write } from '../../kubernetes/client.ts'
import { pathOf } from '../../kubernetes/objects.ts'
import { textAt } from '../../model/instance.ts'
import { type ApiResource, describeObject, isBuiltIn } from '../../model/object.ts'
import type { ObjectChange } from '../../model/object-change.ts'
import { isJudged, type Ruling, type Unjudged } from '../../model/verdict.ts'
import { rulingOf, statusOf } from './answer.ts'
import { type Form, LAST_APPLIED, withMetadata } from './form.ts'
import { patchBetween } from './patch.ts'

export interface Target {
  client: ApiClient
  resource: ApiResource
  change: ObjectChange
  form: Form
}

/** `stored` is the object as the server would have stored it. */
export type Tried = (Ruling & { stored?: () => unknown }) | Unjudged

const DELETING: Unjudged = { because: 'a delete is still under way' }

const jsonOf = (text: string | undefined): unknown => {
  try {
    return JSON.parse(text ?? 'null')
  } catch {
    return undefined // Anyone may have written an annotation.
  }
}

function tried(answer: Answer): Tried {
  const ruling = rulingOf(answer)
  return isJudged(ruling) && !ruling.refusal ? { ...ruling, stored: () => jsonOf(answer.body.toString()) } : ruling
}

const existed = (found: Tried): found is Ruling => isJudged(found) && found.refusal?.ground === 'exists'

const objectPath = ({ resource, change: { ref } }: Target): string =>
  `${pathOf(resource, ref.namespace ?? 'default')}/${encodeURIComponent(ref.name)}`

async function create({ client, resource, change, form }: Target, namespace = change.ref.namespace): Promise<Tried> {
  const body = withMetadata(form.body, { namespace, resourceVersion: undefined })
  return tried(await client.dryRun({ method: 'POST', path: pathOf(resource, namespace ?? 'default'), body }))
}

/** As a new object, whatever holds its name now. The server finds a name taken only after all its other checks. */
export async function tryAsNew(target: Target, namespace?: string): Promise<Tried> {
  const found = await create(target, namespace)
  return existed(found) ? { pruned: found.pruned } : found
}

async function apply(target: Target, query: Write['query']): Promise<Tried> {
  const { client, change, form } = target
  const path = objectPath(target)
  const write = { method: 'PATCH', path, query, contentType: 'application/apply-patch+yaml', body: form.body } as const
  const answer = await client.dryRun(write)
  const isTaken = form.mustBeNew && change.action === 'create' && [200, 409].includes(answer.status)
  if (!isTaken) return tried(answer)
  if (textAt(await client.get(path), 'metadata', 'deletionTimestamp')) return DELETING
  const message = `${describeObject(change.ref).replace(/ (.*)/s, ' "$1"')} already exists`
  return { pruned: [], refusal: { ground: 'exists', faults: [{ message }] } }
}

/** Undefined if there is no such object. */
async function update(target: Target): Promise<Tried | undefined> {
  const { client, resource, change, form } = target
  const path = objectPath(target)
  const live = form.replaces || change.action === 'create' ? await client.get(path) : undefined
  const write = (): Write => {
    const resourceVersion = textAt(live, 'metadata', 'resourceVersion')
    if (form.replaces) return { method: 'PUT', path, body: withMetadata(form.body, { resourceVersion }) }
    if (change.patch) return { method: 'PATCH', path, ...change.patch, body: jsonOf(change.patch.body) }
    const before = change.before ?? jsonOf(textAt(live, 'metadata', 'annotations', LAST_APPLIED))
    return { method: 'PATCH', path, ...patchBetween(before, form.body, isBuiltIn(resource)) }
  }
  const answer = await client.dryRun(write())
  return answer.status === 404 && statusOf(answer)?.reason === 'NotFound' ? undefined : tried(answer)
}

/** kubectl and Helm create an object that is missing, and update one that is there, whatever the plan says. */
export async function tryWrite(target: Target): Promise<Tried> {
  if (target.form.apply) return apply(target, target.form.apply)
  if (target.change.action === 'update') return (await update(target)) ?? create(target)
  const found = await create(target)
  // Some of the checks of a create fail on what the object that is there holds itself, such as its port or its quota.
  const mayExist = isJudged(found) && found.refusal !== undefined && found.refusal.ground !== 'missing'
  return mayExist && (await target.client.get(objectPath(target))) ? ((await update(target)) ?? found) : found
}
