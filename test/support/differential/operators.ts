// Plays the controllers that a scenario's releases would run.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Node, Scenario } from './model.ts'
import { crdsOf, nameOf, objectOf, operatorOf } from './objects.ts'
import type { Cluster } from './tenant.ts'

/** How long an operator takes over anything: enough for a run that does not wait to get ahead of it. */
const REACTION_MS = 400

async function makeCrds(cluster: Cluster, node: Node, scenario: string): Promise<void> {
  if (!(await cluster.get(operatorOf(node.id, scenario)))) return
  await sleep(REACTION_MS)
  for (const crd of crdsOf(node, scenario)) if (!(await cluster.get(crd))) await cluster.create(crd)
}

/** Clears the finalizer even with no operator, so that no run hangs, and returns the object if it was left so. */
async function finalize(cluster: Cluster, node: Node, scenario: string): Promise<string[]> {
  const object = objectOf(node, scenario, { value: '' })
  if (!(await cluster.get(object))?.metadata.deletionTimestamp) return []
  await sleep(REACTION_MS)
  const operator = await cluster.get(operatorOf(node.of?.installer ?? '', scenario))
  await cluster.patch(object, { metadata: { finalizers: null } })
  return operator ? [] : [nameOf(object)]
}

/** Runs `work` beside the operators. `abandoned` are the objects whose operator went before it could finalize them. */
export async function withOperators<T>(
  cluster: Cluster | undefined,
  { name, before, after }: Scenario,
  work: Promise<T>,
): Promise<{ result: T; abandoned: string[] }> {
  const makers = after.filter(({ delivery }) => delivery === 'operator')
  const finalized = before.filter(({ finalizer }) => finalizer)
  const abandoned: string[] = []
  let working = true
  const play = async (): Promise<void> => {
    for (; cluster && working && makers.length + finalized.length > 0; await sleep(REACTION_MS / 2)) {
      for (const node of makers) await makeCrds(cluster, node, name)
      for (const node of finalized) abandoned.push(...(await finalize(cluster, node, name)))
    }
  }
  const done = work.finally(() => {
    working = false
  })
  const [result] = await Promise.all([done, play()])
  return { result, abandoned }
}
