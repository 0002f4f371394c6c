import { RunError } from '../model/failure.ts'
import { interrupted } from '../terraform/errors.ts'
import type { Run } from './run.ts'

export async function confirm({ host }: Run, question: string): Promise<void> {
  if (!host.confirm || (await host.confirm(question))) return
  throw host.signal.aborted
    ? interrupted()
    : new RunError({ reason: 'interrupted', message: 'The answer was not "yes", so the run ends here.' })
}
