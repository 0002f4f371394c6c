// The cluster that Helm meets in a rehearsal. It forwards reads, and answers writes from memory.
import * as v from 'valibot'
import type { ApiClient } from '../../kubernetes/client.ts'
import {
  type ReleaseName,
  type ReleaseRecord,
  type Storage,
  sentRecord,
  storesRecord,
} from '../../kubernetes/releases.ts'
import { memoize } from '../../model/collections.ts'
import { listAt, textAt, type Values, valueAt } from '../../model/instance.ts'
import {
  type ApiResource,
  apiVersionOf,
  isCrd,
  type ObjectRef,
  parseGvk,
  refOfManifest,
  sameKind,
} from '../../model/object.ts'
import { crdFrom, resourcesOf } from '../crd.ts'
import { JSON_TYPE, NOT_FOUND, type OverlayRequest, ok, type Reply, refusal } from '../overlay.ts'
import { groupList, resourceList } from '../overlay-api.ts'
import { ASSUMED_VERSION, BUILT_IN } from './no-cluster.ts'
import { asStored, merged, ownedBy } from './objects.ts'

/** What the plan does to an object before a release's turn. One that it deletes has no body. */
export interface Earlier {
  ref: ObjectRef
  body?: () => unknown
}

/** How the cluster is shown to one release. */
export interface Scene extends ReleaseName {
  /** Asked for at the release's turn, when those before it have been rehearsed. */
  earlier(): readonly Earlier[]
  /** For an install, a read that is forbidden finds nothing. */
  installs: boolean
  hidesHistory?: boolean
  /** Every object has this release as its owner. */
  adopts?: boolean
  /** The install is ended once it has sent its crds/ folders. */
  onlyCrds?: boolean
}

export interface Exchange {
  method: string
  ref: ObjectRef
  contentType?: string
  sent?: string
  /** The object as it was before. */
  live?: Values
  /** It came before Helm stored the revision, as do `lookup`, crds/ and the namespace. */
  early: boolean
}

/** What Helm asked and wrote for one release. */
export interface Recording {
  exchanges: Exchange[]
  record?: ReleaseRecord
  /** With `upgrade_install`, a new resource may. */
  upgrades?: boolean
  /** The kinds that it was shown. */
  served: Map<string, ApiResource>
  /** It could not be shown all of the real cluster. */
  blind?: boolean
}

export const newRecording = (): Recording => ({ exchanges: [], served: new Map() })

interface Turn {
  scene: Scene
  recording: Recording
  held: Earlier[]
  /** The kinds of the CRDs among `held`. */
  added: ApiResource[]
}

const Resources = v.array(v.object({ name: v.string(), kind: v.string(), namespaced: v.boolean() }))
const API_PATH = /^(\/api\/v1|\/apis\/[^/]+\/[^/]+)(?:\/namespaces\/([^/]+)(?=\/))?(?:\/([^/]+)(?:\/([^/]+))?)?$/
const ESTABLISHED = { conditions: ['NamesAccepted', 'Established'].map((type) => ({ type, status: 'True' })) }

export const kindKey = ({ group, kind }: Pick<ObjectRef, 'group' | 'kind'>): string => `${group}/${kind}`

const jsonOf = ({ status, body }: Reply): Values | undefined =>
  status === 200 ? JSON.parse(body.toString()) : undefined

function kindsOf({ ref, body }: Earlier): ApiResource[] {
  const crd = isCrd(ref) ? crdFrom(body?.()) : undefined
  return crd ? resourcesOf(crd) : []
}

/** With no name, `wanted` stands for all the objects of its kind and namespace. */
const isAmong = (ref: ObjectRef, wanted: ObjectRef): boolean =>
  sameKind(ref, wanted) &&
  (!wanted.name || ref.name === wanted.name) &&
  (!wanted.namespace || (ref.namespace ?? 'default') === wanted.namespace)

/** The engine applies one release at a time, and Helm begins each by asking for its history. */
export class MemoryCluster {
  readonly #client: ApiClient | undefined
  readonly #storage: Storage
  readonly #onSecret: (secret: unknown) => void
  readonly #parts: readonly Pick<Turn, 'scene' | 'recording'>[]
  /** Helm reads discovery again and again. */
  readonly #discovery = memoize((path: string) => this.#forward(path))
  #turn?: Turn

  /** With no client, it is a cluster that has nothing yet. Each recording fills up as its release is applied. */
  constructor(
    client: ApiClient | undefined,
    storage: Storage,
    parts: readonly Pick<Turn, 'scene' | 'recording'>[],
    onSecret: (secret: unknown) => void,
  ) {
    this.#client = client
    this.#storage = storage
    this.#parts = parts
    this.#onSecret = onSecret
  }

  async answer(request: OverlayRequest): Promise<Reply> {
    const { method, path, query } = request
    const [, root, namespace, plural, name] = API_PATH.exec(path) ?? []
    if (!root || !plural) return method === 'GET' ? this.#describe(path, root) : NOT_FOUND
    const release = /(?:^|,)name=([^,]+)/.exec(new URLSearchParams(query).get('labelSelector') ?? '')?.[1]
    const part = this.#parts.find(({ scene }) => scene.name === release && scene.namespace === namespace)
    if (part && plural === this.#storage) return this.#history(this.#begin(part), path + query)
    const turn = this.#turn
    if (!turn) return NOT_FOUND
    const resource = (await this.#resources(root)).find((each) => each.plural === plural)
    if (!resource) return NOT_FOUND
    const { group, version, kind } = resource
    const ref = { group, version, kind, namespace, name: decodeURIComponent(name ?? '') }
    if (method === 'GET') return this.#read(turn, ref, path + query)
    const isRecord = root === '/api/v1' && plural === this.#storage && storesRecord(request.body)
    return isRecord ? this.#store(turn, request) : this.#write(turn, ref, request)
  }

  async #forward(path: string): Promise<Reply> {
    return this.#client ? this.#client.fetch(path, JSON_TYPE) : NOT_FOUND
  }

  /** The version and discovery. */
  async #describe(path: string, root: string | undefined): Promise<Reply> {
    const added = [...(this.#client ? [] : BUILT_IN), ...(this.#turn?.added ?? [])]
    if (path === '/version' && !this.#client) return ok(ASSUMED_VERSION)
    if (path === '/api') return ok({ kind: 'APIVersions', versions: ['v1'] })
    const live = await this.#discovery(path)
    if (path === '/apis') return ok(groupList(jsonOf(live), added))
    const apiVersion = root?.replace(/^\/apis?\//, '') ?? ''
    const own = added.filter((each) => apiVersionOf(each) === apiVersion)
    const reply = own.length > 0 ? ok(resourceList(jsonOf(live), apiVersion, own)) : live
    if (root) for (const each of resourcesIn(reply, apiVersion)) this.#turn?.recording.served.set(kindKey(each), each)
    return reply
  }

  async #resources(root: string): Promise<ApiResource[]> {
    return resourcesIn(await this.#describe(root, root), root.replace(/^\/apis?\//, ''))
  }

  #begin({ scene, recording }: Pick<Turn, 'scene' | 'recording'>): Turn {
    if (this.#turn?.scene === scene) return this.#turn
    const held = [...scene.earlier()]
    recording.blind = !this.#client
    this.#turn = { scene, recording, held, added: held.flatMap(kindsOf) }
    return this.#turn
  }

  async #history(turn: Turn, url: string): Promise<Reply> {
    const reply = turn.scene.hidesHistory ? NOT_FOUND : await this.#readLive(turn, url)
    const kind = this.#storage === 'secrets' ? 'SecretList' : 'ConfigMapList'
    return reply.status === 404 ? ok({ apiVersion: 'v1', kind, items: [] }) : reply
  }

  async #readLive({ scene, recording }: Turn, url: string): Promise<Reply> {
    const reply = await this.#forward(url)
    if (reply.status !== 403 || !scene.installs) return reply
    recording.blind = true
    return NOT_FOUND
  }

  /** One object as the release finds it, or the server's complaint. */
  async #find(turn: Turn, ref: ObjectRef, url: string): Promise<{ object?: Values; reply: Reply }> {
    const reply = await this.#readLive(turn, url)
    const held = turn.held.filter((each) => isAmong(each.ref, ref))
    return { object: laidOver(jsonOf(reply), held), reply: reply.status === 200 ? NOT_FOUND : reply }
  }

  async #read(turn: Turn, ref: ObjectRef, url: string): Promise<Reply> {
    const { scene, recording } = turn
    if (scene.onlyCrds) return refusal(403, 'Forbidden', 'only the crds/ folders are wanted')
    const early = !recording.record
    if (!ref.name) {
      recording.exchanges.push({ method: 'GET', ref, early })
      return this.#list(turn, ref, url)
    }
    const { object, reply } = await this.#find(turn, ref, url)
    recording.exchanges.push({ method: 'GET', ref, early, live: object })
    if (!object) return reply
    if (ref.kind === 'Secret') this.#onSecret(object)
    return ok(scene.adopts && early ? ownedBy(object, scene) : object)
  }

  async #list(turn: Turn, ref: ObjectRef, url: string): Promise<Reply> {
    const reply = await this.#readLive(turn, url)
    if (reply.status !== 200 && reply.status !== 404) return reply
    const type = { apiVersion: apiVersionOf(ref), kind: ref.kind }
    const live = listAt(jsonOf(reply), 'items').map((item): Values => ({ ...type, ...(item as Values) }))
    const keyOf = ({ namespace, name }: ObjectRef): string => `${namespace}/${name}`
    const items = new Map<string, Values | undefined>(live.map((item) => [keyOf(refOfManifest(item)), item]))
    for (const each of turn.held.filter((held) => isAmong(held.ref, ref)))
      items.set(keyOf(each.ref), laidOver(items.get(keyOf(each.ref)), [each]))
    const found = [...items.values()].filter((item) => item !== undefined)
    if (ref.kind === 'Secret') found.forEach(this.#onSecret)
    return ok({ ...type, kind: `${ref.kind}List`, metadata: {}, items: found })
  }

  #store({ scene, recording }: Turn, { method, body, contentType }: OverlayRequest): Reply {
    if (scene.onlyCrds) return refusal(403, 'Forbidden', 'only the crds/ folders are wanted')
    const record = sentRecord(body, this.#storage)
    recording.upgrades ||= record?.info.status === 'pending-upgrade'
    if (record && record.version >= (recording.record?.version ?? 0)) recording.record = record
    return { status: method === 'POST' ? 201 : 200, contentType, body }
  }

  async #write(turn: Turn, target: ObjectRef, { method, path, contentType, body }: OverlayRequest): Promise<Reply> {
    const { recording, scene } = turn
    const sent = body.toString()
    const posted: Values | undefined = method === 'POST' ? JSON.parse(sent) : undefined
    const ref = { ...target, name: target.name || (textAt(posted, 'metadata', 'name') ?? '') }
    const url = posted ? `${path}/${encodeURIComponent(ref.name)}` : path
    // Helm has just read all but what it sends early.
    const known = recording.exchanges.findLast((each) => each.ref.name === ref.name && isAmong(each.ref, ref))
    const live = known || !ref.name ? known?.live : (await this.#find(turn, ref, url)).object
    recording.exchanges.push({ method, ref, contentType, sent, live, early: !recording.record })
    if (!posted) return live ? ok(live) : NOT_FOUND
    if (live || scene.onlyCrds) return refusal(409, 'AlreadyExists', `${ref.kind} "${ref.name}" already exists`)
    const made = { ref, body: () => posted }
    turn.held.push(made)
    turn.added.push(...kindsOf(made))
    return { status: 201, contentType: JSON_TYPE, body }
  }
}

function resourcesIn(reply: Reply, apiVersion: string): ApiResource[] {
  const { group, version = '' } = parseGvk(apiVersion, '')
  return v
    .parse(v.fallback(Resources, []), valueAt(jsonOf(reply), 'resources'))
    .filter(({ name }) => !name.includes('/'))
    .map(({ name, kind, namespaced }) => ({ group, version, kind, plural: name, namespaced }))
}

/** Helm waits for the CRDs of crds/ to be established, whatever `wait` says. */
const laidOver = (live: Values | undefined, earlier: readonly Earlier[]): Values | undefined =>
  earlier.reduce<Values | undefined>(
    (object, { ref, body }) =>
      body && { ...merged(object, asStored(body())), ...(isCrd(ref) ? { status: ESTABLISHED } : {}) },
    live,
  )
