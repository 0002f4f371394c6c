import fs from 'node:fs'
import { messageOf } from '../../model/failure.ts'
import { indented } from '../../model/text.ts'
import { withObjectChanges } from '../../report/objects.ts'
import type { Run } from '../../setup/run.ts'
import { interrupted } from '../../terraform/errors.ts'
import { runProcess } from '../../terraform/process.ts'
import type { Candidate, Finding, Inspected } from './check.ts'

/** The user's program accepts the preview, and each plan that is applied. */
export async function checkPolicy(
  { settings, host, recorder }: Pick<Run, 'settings' | 'host' | 'recorder'>,
  { role, plan, objects }: Candidate & Partial<Pick<Inspected, 'objects'>>,
): Promise<Finding[]> {
  const [program, ...words] = settings.policyCommand ?? []
  const isSkipped = role === 'blocked' || (settings.command === 'plan' && (role === 'phase' || role === 'part'))
  if (!program || isSkipped) return []
  const partial = {
    message: 'The policy has seen only a part of the plan. An apply gives it each later plan, before that is applied.',
  }
  if (plan.errors.length > 0 && !fs.existsSync(plan.file)) return [partial]

  // What the program prints may quote the plan, whose secrets are masked once it has been read.
  const [engineFile] = await Promise.all([plan.jsonFile(), plan.values()])
  const file = objects ? engineFile.replace(/\.json$/, '.objects.json') : engineFile
  if (objects) fs.writeFileSync(file, withObjectChanges(fs.readFileSync(engineFile, 'utf8'), objects), { mode: 0o600 })
  const options = { cwd: settings.startDirectory, env: host.env, signal: host.signal }
  const result = await runProcess(program, [...words, file], options).catch(messageOf)
  if (host.signal.aborted) throw interrupted()
  if (typeof result === 'string')
    return [{ reason: 'policy-denied', message: `policy-command: ${program} could not be run: ${result}` }]
  const { ok, ending, stdout, stderr } = result
  // The report holds no values, so the program's words go to the log alone.
  const output = `${stdout}\n${stderr}`.trim()
  const subject = role === 'preview' ? 'the preview' : 'the plan'
  recorder.note(`Policy: ${subject} is ${ok ? 'allowed' : 'denied'}${output && `\n${indented([output])}`}`)
  if (ok) return plan.errors.length > 0 ? [partial] : []
  return [
    {
      reason: 'policy-denied',
      message: `The policy denies ${subject}: ${program} ${ending}. Its reasons are in the log.`,
    },
  ]
}
