// Has one API server judge the objects that a plan writes there.
import { isDeepStrictEqual } from 'node:util'
import pLimit from 'p-limit'
import { type ApiClient, isApiError, TransientApiError } from '../../kubernetes/client.ts'
import { CRDS, discover } from '../../kubernetes/discovery.ts'
import { groupBy, memoize } from '../../model/collections.ts'
import { listAt, textAt, type Values, valueAt } from '../../model/instance.ts'
import { type ApiResource, gvkKey, isBuiltIn, sameKind } from '../../model/object.ts'
import type { ObjectChange } from '../../model/object-change.ts'
import { isJudged, type Judgement, type Unjudged } from '../../model/verdict.ts'
import { hasStatusSubresource, schemaOf, valueOfField } from '../../objects/schema.ts'
import { NO_PERMISSION, WEBHOOK_DOWN } from './answer.ts'
import { type Target, type Tried, tryAsNew, tryWrite } from './dry-run.ts'
import { formOf } from './form.ts'
import { judgeBySchema } from './nested.ts'

const AT_ONCE = 8
const POLICIES = '/apis/admissionregistration.k8s.io/v1/validatingadmissionpolicies'
/** The field managers of the tools that a plan drives, and of the server itself. */
const KNOWN_MANAGERS = /terraform|tofu|hashicorp|helm|kubectl|kube-apiserver|before-first-apply/i

export interface Subject {
  change: ObjectChange
  /** Those that the plan gives its resource. */
  attributes: Values
  /** The plan deletes the object first. */
  afresh: boolean
  /** The plan's create or update of the CRD of its kind. */
  crd?: ObjectChange
}

export type Found = Judgement | Unjudged

type FoundToday = Unjudged | (Judgement & { stored?: () => unknown })

function unjudgedBy(error: unknown): Unjudged {
  if (!isApiError(error)) throw error
  return { because: `the cluster could not be asked: ${error.message}` }
}

const isManaged = (crd: unknown): boolean =>
  listAt(crd, 'metadata', 'managedFields').some(
    (entry) => valueAt(entry, 'fieldsV1', 'f:spec') && !KNOWN_MANAGERS.test(textAt(entry, 'manager') ?? ''),
  )

class Judge {
  readonly #client: ApiClient
  readonly #limit = pLimit(AT_ONCE)
  /** What would only be said again: a denial fills the audit log, and a webhook that is down takes long to time out. */
  readonly #unable = new Map<string, Unjudged>()
  readonly #missingNamespaces = new Map<string | undefined, Tried>()

  constructor(client: ApiClient) {
    this.#client = client
  }

  readonly #paramKind = memoize(async (policy: string): Promise<string | null | undefined> => {
    const found = await this.#client.get(`${POLICIES}/${encodeURIComponent(policy)}`).catch(unjudgedBy)
    return valueAt(found, 'spec') ? (textAt(found, 'spec', 'paramKind', 'kind') ?? null) : undefined
  })

  async #try(target: Target, afresh: boolean): Promise<FoundToday> {
    const { namespace } = target.change.ref
    const found = this.#missingNamespaces.get(namespace) ?? (await (afresh ? tryAsNew(target) : tryWrite(target)))
    if (!isJudged(found)) return found
    const message = found.refusal?.faults[0]?.message ?? ''
    if (found.refusal?.ground === 'policy')
      return { ...found, by: 'cluster', paramKind: await this.#paramKind(/Policy '([^']*)'/.exec(message)?.[1] ?? '') }
    if (message !== `namespaces "${namespace}" not found`) return { ...found, by: 'cluster' }
    this.#missingNamespaces.set(namespace, { ...found, pruned: [] })
    // Only the schema is the same in every namespace.
    const elsewhere = await tryAsNew(target, 'default')
    if (!isJudged(elsewhere)) return { ...found, by: 'cluster' }
    const { refusal, pruned } = elsewhere
    if (refusal?.ground === 'schema') return { refusal, pruned, by: 'other-namespace' }
    return { ...found, pruned, by: refusal ? 'cluster' : 'other-namespace' }
  }

  #today(resource: ApiResource, crd: unknown, subject: Subject): Promise<FoundToday> {
    const { change, attributes, afresh } = subject
    const key = JSON.stringify([gvkKey(resource), change.ref.namespace, change.action, change.writer])
    return this.#limit(async () => {
      const known = this.#unable.get('all') ?? this.#unable.get(key)
      if (known) return known
      const form = formOf(change, attributes, schemaOf(crd, resource.version))
      const found = await this.#try({ client: this.#client, resource, change, form }, afresh).catch(
        (error: unknown) => {
          const unjudged = unjudgedBy(error)
          this.#unable.set(error instanceof TransientApiError ? 'all' : key, unjudged)
          return unjudged
        },
      )
      // A null says that a field is not set.
      const hasValue = (field: string): boolean => valueOfField(form.body, field) !== null
      if (isJudged(found)) return { ...found, pruned: found.pruned.filter(hasValue), crdIsManaged: isManaged(crd) }
      if ([NO_PERMISSION, WEBHOOK_DOWN].includes(found.because)) this.#unable.set(key, found)
      return found
    })
  }

  /** `subjects` are all of one kind and version. */
  async ofKind(subjects: readonly [Subject, ...Subject[]], served: readonly ApiResource[]): Promise<Found[]> {
    const [{ change, crd: planned }] = subjects
    const { version } = change.ref
    const all = (because: string): Found[] => subjects.map(() => ({ because }))
    const resource = served.find((each) => sameKind(each, change.ref) && each.version === version)
    const isCustom = !isBuiltIn(change.ref)
    const live =
      resource && isCustom ? await this.#client.get(`${CRDS}/${resource.plural}.${resource.group}`) : undefined
    // Such a server may store what it is sent, dry run or not.
    if (resource && isCustom && !live) return all('its kind is of an aggregated API')
    const today = (): Promise<FoundToday[]> =>
      resource
        ? Promise.all(subjects.map((subject) => this.#today(resource, live, subject)))
        : Promise.resolve(all('its kind is not served yet'))

    const schema = schemaOf(planned?.after, version)
    const isSame = resource && [live, planned?.before].some((old) => isDeepStrictEqual(schemaOf(old, version), schema))
    if (!schema || isSame) return today()
    if (!planned?.exact) return all('its CRD is not known exactly')
    const bodies = subjects.map(({ change, attributes }) => formOf(change, attributes, schema).body)
    const ownsStatus = hasStatusSubresource(planned.after, version)
    const [foreseen, present] = await Promise.all([
      judgeBySchema(this.#client, { schema, ownsStatus }, bodies),
      today(),
    ])
    return foreseen.map((found, index) => {
      const now = present[index]
      if (!isJudged(found)) return found
      if (!now || !isJudged(now)) return { ...found, by: 'planned-crd' }
      // No CRD lifts these.
      const stands = !found.refusal && ['exists', 'policy', 'quota'].includes(now.refusal?.ground ?? '')
      if (stands) return { ...now, pruned: found.pruned }
      return { ...found, by: 'planned-crd', storedToday: found.refusal && now.stored?.() }
    })
  }
}

/** It throws no error of the cluster's: what cannot be asked is unjudged. */
export async function judgeAll(client: ApiClient, subjects: readonly Subject[]): Promise<Map<ObjectChange, Found>> {
  const judge = new Judge(client)
  const served = discover(
    client,
    subjects.map(({ change }) => change.ref),
  )
  const byKind = [...groupBy(subjects, ({ change }) => gvkKey(change.ref)).values()] as [Subject, ...Subject[]][]
  const entries = await Promise.all(
    byKind.map(async (own) => {
      const found = await served.then((resources) => judge.ofKind(own, resources)).catch(unjudgedBy)
      return own.map(({ change }, index) => [change, Array.isArray(found) ? (found[index] as Found) : found] as const)
    }),
  )
  return new Map(entries.flat())
}
