import { typeOf } from '../model/address.ts'
import type { Plan } from '../terraform/engine.ts'
import type { Run } from './run.ts'

/** These resources copy sensitive inputs into attributes that the engine does not mask. */
const LEAKY = ['kubernetes_manifest', 'kubectl_manifest', 'helm_release']

export async function diffOf({ project }: Run, plan: Plan): Promise<string> {
  const leaky = plan.transcript.changes.some(({ address }) => LEAKY.includes(typeOf(address)))
  const [diff] = await Promise.all([
    plan.diff().catch(() => 'The engine could not show this diff.'),
    leaky && project.learnSecrets(),
  ])
  return diff
}
