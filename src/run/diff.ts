import type { Plan } from '../terraform/engine.ts'
import type { Run } from './run.ts'

/** Providers copy sensitive inputs into attributes that the engine does not mask, so those are learnt alongside. */
export async function diffOf({ root }: Run, plan: Plan): Promise<string> {
  const [diff] = await Promise.all([
    plan.diff().catch(() => 'The engine could not show this diff.'),
    root.learnSecrets(),
  ])
  return diff
}
