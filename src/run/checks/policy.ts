import fs from 'node:fs'
import { getExecOutput } from '@actions/exec'
import { messageOf } from '../../model/failure.ts'
import { indented } from '../../model/text.ts'
import { interrupted } from '../../terraform/errors.ts'
import type { Run } from '../run.ts'
import { definedIn } from '../subject.ts'
import type { Candidate, Finding } from './check.ts'

/** The user's program accepts the preview, and each plan that is applied. */
export async function checkPolicy(
  { settings, host, recorder }: Pick<Run, 'settings' | 'host' | 'recorder'>,
  { role, plan }: Candidate,
): Promise<Finding[]> {
  const [program, ...words] = settings.policyCommand ?? []
  const isSkipped = role === 'blocked' || (settings.command === 'plan' && (role === 'phase' || role === 'part'))
  if (!program || isSkipped) return []
  const partial = {
    message: 'The policy has seen only a part of the plan. An apply gives it each later plan, before that is applied.',
  }
  if (plan.errors.length > 0 && !fs.existsSync(plan.file)) return [partial]

  // What the program prints may quote the plan, whose secrets are masked once it has been read.
  const [file] = await Promise.all([plan.jsonFile(), plan.values()])
  const options = {
    cwd: settings.startDirectory,
    env: definedIn(host.env),
    silent: true,
    ignoreReturnCode: true,
    input: Buffer.alloc(0),
  }
  // The library splits its first argument, by rules of its own.
  const { exitCode, stdout, stderr } = await getExecOutput(
    `"${program.replaceAll('"', '\\"')}"`,
    [...words, file],
    options,
  ).catch((error: unknown) => ({ exitCode: undefined, stdout: '', stderr: messageOf(error) }))
  if (host.signal.aborted) throw interrupted()
  // The report holds no values, so the program's words go to the log alone.
  const output = `${stdout}\n${stderr}`.trim()
  const subject = role === 'preview' ? 'the preview' : 'the plan'
  if (exitCode === undefined)
    return [{ reason: 'policy-denied', message: `policy-command: ${program} could not be run: ${stderr}` }]
  recorder.note(`Policy: ${subject} is ${exitCode === 0 ? 'allowed' : 'denied'}${output && `\n${indented([output])}`}`)
  if (exitCode === 0) return plan.errors.length > 0 ? [partial] : []
  return [
    {
      reason: 'policy-denied',
      message: `The policy denies ${subject}: ${program} exited with ${exitCode}. Its reasons are in the log.`,
    },
  ]
}
