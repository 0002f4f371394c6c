import { type Address, isData } from '../model/address.ts'
import { type Instance, textAt } from '../model/instance.ts'
import type { ObjectRef } from '../model/object.ts'
import type { DocumentCount } from '../model/report.ts'
import { hasBody, isSplitter, manifestObject } from '../model/resource-types.ts'
import { type Contents, countBody } from './count.ts'
import { type Applied, identityOf, type Reconciled, reconcile, type Source } from './reconcile.ts'

export interface Body extends Contents {
  address: Address
}

export interface Inventory {
  bodies: Body[]
  sources: Reconciled[]
}

/** The text of the files that each `kubectl_path_documents` reads, where it is no template. */
export type SourceTexts = ReadonlyMap<Address, readonly string[]>

const fullIdentity = (object: ObjectRef): string => identityOf(object) + (object.namespace ?? '')

function sourceOf({ address, values }: Instance, texts: SourceTexts): Source[] {
  if (!Array.isArray(values.documents)) return []
  const pieces = values.documents.map((piece) => countBody(String(piece)))
  const originals = [textAt(values, 'content') ?? [], texts.get(address) ?? []].flat().map((text) => countBody(text))
  const split = pieces.flatMap(({ objects }) => objects)
  const known = new Set(split.map(fullIdentity))
  const declared = [
    ...split,
    ...originals.flatMap(({ objects }) => objects).filter((object) => !known.has(fullIdentity(object))),
  ]
  const passedOn = new Set(pieces.map(({ applied }) => applied))
  const swallowed = new Set(declared.filter((object) => !passedOn.has(object)))
  return [{ address, declared, swallowed, problem: pieces.find(({ problem }) => problem)?.problem }]
}

/** Counts what these instances declare and apply. One whose body is not known yet is left out. */
export function takeInventory(instances: readonly Instance[], texts: SourceTexts): Inventory {
  const bodies: Body[] = []
  const applied: Applied[] = []
  for (const { address, values } of instances.filter((instance) => !isData(instance.address))) {
    const text = hasBody(address) ? textAt(values, 'yaml_body') : undefined
    const body = text === undefined ? undefined : { address, ...countBody(text, manifestObject(address, values)) }
    if (body) bodies.push(body)
    const written = body ? body.applied : manifestObject(address, values)
    if (written) applied.push({ written, namespace: textAt(values, 'override_namespace') ?? written.namespace })
  }
  const sources = instances
    .filter(({ address }) => isSplitter(address))
    .flatMap((instance) => sourceOf(instance, texts))
  return { bodies, sources: reconcile(sources, applied) }
}

/** The objects of the bodies at `absent`, which the cluster does not have whole. */
const lackingOf = (bodies: readonly Body[], absent: ReadonlySet<Address>): Set<string> =>
  new Set(bodies.flatMap(({ address, applied }) => (applied && absent.has(address) ? [fullIdentity(applied)] : [])))

export function countsOf({ bodies, sources }: Inventory, absent: ReadonlySet<Address> = new Set()): DocumentCount[] {
  const lacking = lackingOf(bodies, absent)
  return [
    ...bodies.map(({ address, objects, applied }) => ({
      address,
      declared: objects.length,
      applied: applied && !absent.has(address) ? 1 : 0,
    })),
    ...sources.map(({ address, declared, leftOut }) => ({
      address,
      declared: declared.length,
      applied:
        declared.length - new Set([...leftOut, ...declared.filter((object) => lacking.has(fullIdentity(object)))]).size,
    })),
  ]
}

/** The totals over all objects. One that goes from a splitter to a resource counts once. */
export function totalsOf(
  { bodies, sources }: Inventory,
  absent: ReadonlySet<Address> = new Set(),
): Omit<DocumentCount, 'address'> {
  const inBodies = bodies.flatMap(({ objects }) => objects)
  const counted = new Set(inBodies.map(fullIdentity))
  const leftOut = new Set(sources.flatMap((source) => source.leftOut))
  const elsewhere = sources.flatMap(({ declared }) => declared).filter((object) => !counted.has(fullIdentity(object)))
  return {
    declared: inBodies.length + elsewhere.length,
    applied:
      bodies.filter(({ address, applied }) => applied && !absent.has(address)).length +
      elsewhere.filter((object) => !leftOut.has(object)).length,
  }
}
