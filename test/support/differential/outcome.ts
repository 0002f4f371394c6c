// What a run leaves behind, in a form that two runs can be compared by.
import { type KubeObject, nameOf } from './objects.ts'

export interface Instance {
  address: string
  type: string
  id?: string
  output?: unknown
  /** `tainted`, if it is. */
  status?: string
}

export interface Observation {
  instances: Instance[]
  objects: KubeObject[]
  /** The runs of each node's provisioners, in order. */
  provisioners: Record<string, string>
}

const OUTSIDE = ['terraform_data', 'random_id']

/** From what tells a thing from its replacement, to its name. */
export const identities = ({ instances, objects }: Observation): Map<string | undefined, string> =>
  new Map([
    ...instances.filter(({ type }) => OUTSIDE.includes(type)).map(({ id, address }) => [id, address] as const),
    ...objects.map((object) => [object.metadata.uid, nameOf(object)] as const),
  ])

const sorted = <T>(entries: [string, T][]): Record<string, T> =>
  Object.fromEntries(entries.toSorted(([one], [other]) => one.localeCompare(other)))

function dataOf({ kind, data }: KubeObject): unknown {
  if (kind !== 'Secret') return data
  return Object.values(data ?? {}).map((value) => Buffer.from(value, 'base64').toString())
}

/** Numbers generated values as they first appear, so that what counts is which places hold the same one. */
function withNumberedValues(outcome: object): object {
  const seen: string[] = []
  const number = (value: string): string =>
    `generated-${seen.includes(value) ? seen.indexOf(value) + 1 : seen.push(value)}`
  return JSON.parse(JSON.stringify(outcome).replace(/generated-[\w-]+/g, number))
}

/** `was` gives the name that a thing had at the start, and is absent if its UID or id is new. */
export function outcomeOf(now: Observation, start: Observation): object {
  const original = identities(start)
  return withNumberedValues({
    state: sorted(
      now.instances.map(({ address, type, id, output, status }) => [
        address,
        { output, status, was: OUTSIDE.includes(type) ? original.get(id) : undefined },
      ]),
    ),
    objects: sorted(
      now.objects.map((object) => [
        nameOf(object),
        { data: dataOf(object), spec: object.spec, was: original.get(object.metadata.uid) },
      ]),
    ),
    provisioners: sorted(Object.entries(now.provisioners)),
  })
}
