import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { adviceForLease } from '../explain/advice/init.ts'
import { describeApplied } from '../explain/applied.ts'
import { type Failure, failureOf, invalidInput, messageOf, RunError } from '../model/failure.ts'
import { textAt } from '../model/instance.ts'
import type { Outcome } from '../model/report.ts'
import { secretsOfEnvironment, secretsOfPairs, soundsSecret } from '../model/secrets.ts'
import type { Settings } from '../model/settings.ts'
import { VERSION } from '../model/version.ts'
import { ChartReader } from '../preview/charts.ts'
import { RunRecorder } from '../report/recorder.ts'
import { stateLease } from '../setup/backend-settings.ts'
import type { Host } from '../setup/host.ts'
import { prepare } from '../setup/prepare.ts'
import type { Run } from '../setup/run.ts'
import { readableValues } from '../terraform/snapshot.ts'
import { runLoop } from './loop.ts'

/** The apply has succeeded by now, so a failure to read the outputs only warns. */
async function outputsOf({ host, settings, engine, recorder }: Run): Promise<Outcome['outputs']> {
  if (!host.wantsOutputs || settings.command !== 'apply') return {}
  return engine.outputs().catch((error: unknown) => {
    recorder.warn({ message: `The root module's outputs could not be read: ${messageOf(error)}` })
    return {}
  })
}

const FULL_DISK = ['ENOSPC', 'EDQUOT']
const MAKE_ROOM = 'Free some space, or set TMPDIR to a folder that has room for plan files.'
const LEAST_FREE_BYTES = 64 * 1024

/** The engine writes a plan to a full disk without complaint, and later calls the file damaged. */
function withFullDisk(failure: Failure): Failure {
  try {
    const { blocks, bavail, bsize } = fs.statfsSync(os.tmpdir())
    if (blocks === 0 || bavail * bsize >= LEAST_FREE_BYTES) return failure
  } catch {
    return failure
  }
  return { ...failure, message: `${failure.message}\nThe temporary folder ${os.tmpdir()} is full. ${MAKE_ROOM}` }
}

function failureFor(error: unknown, recorder: RunRecorder): Failure {
  if (error instanceof RunError) return withFullDisk(error.failure)
  recorder.debug(error instanceof Error ? (error.stack ?? error.message) : String(error))
  const { settings, engine, phases } = recorder
  if (FULL_DISK.includes(textAt(error, 'code') ?? '')) {
    const message = `The disk is full: ${messageOf(error)}\n${MAKE_ROOM}`
    return { reason: phases.length > 0 && settings?.command !== 'plan' ? 'apply-failed' : 'plan-failed', message }
  }
  const facts = [
    `tf-crd-apply ${VERSION} ${settings?.command ?? ''}`.trim(),
    engine ? `${engine.name} ${engine.version}` : 'no engine yet',
    `Node ${process.version} on ${process.platform} ${process.arch}`,
    // Only the names of the functions: the stack trace itself is for debug.
    `in ${(textAt(error, 'stack')?.match(/(?<=^\s+at (?:async )?)[\w.#]+(?= \()/gm) ?? ['an unknown place']).slice(0, 4).join(' < ')}`,
  ]
  const failure = failureOf(error)
  return { ...failure, message: `${failure.message} The debug option adds the stack trace.\n${facts.join('; ')}` }
}

async function withLease(failure: Failure, { settings, subject }: RunRecorder, { env }: Host): Promise<Failure> {
  const isHeld = settings && failure.reason === 'state-locked' && failure.message.includes('force-unlock')
  const lease = isHeld ? await stateLease(settings, env, subject?.workspace) : undefined
  return lease ? { ...failure, message: `${failure.message}\n${adviceForLease(lease)}` } : failure
}

async function closeFailed(
  { recorder, host, failedApply }: Pick<Run, 'recorder' | 'host' | 'failedApply'>,
  error: unknown,
): Promise<Outcome> {
  const failure = await withLease(failureFor(error, recorder), recorder, host)
  const applied = recorder.settings?.command === 'plan' ? [] : recorder.phases
  const state = describeApplied(applied, recorder, (await failedApply?.evidence())?.values())
  return recorder.close({ ...failure, message: `${failure.message}\n${state}` }, {})
}

/** Runs the command of a prepared run. It never throws. */
export async function perform(run: Run, work = runLoop): Promise<Outcome> {
  const { recorder, root, engine } = run
  try {
    await work(run)
    return recorder.close(undefined, await outputsOf(run))
  } catch (error) {
    // An error may quote a sensitive value, which is masked once its plan has been read.
    if (root.latest) await readableValues(root.latest)
    return await closeFailed(run, error)
  } finally {
    await engine.close()
  }
}

/** Only its owner can read this folder. Plan files hold secrets in clear. */
export function makeScratch(): string {
  try {
    return fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'tf-crd-apply-')))
  } catch (error) {
    throw invalidInput(
      `The temporary folder ${os.tmpdir()} cannot be written (${textAt(error, 'code')}). Set TMPDIR to one that can.`,
    )
  }
}

/** Runs one command to its end. It never throws: a failure, of the options too, is in the report. */
export async function execute(
  readSettings: () => Settings | Promise<Settings>,
  host: Host,
  work = runLoop,
): Promise<Outcome> {
  const recorder = new RunRecorder(host.emit)
  const interruptNote = (): void => recorder.note('Interrupted. The engine is stopping, and saves its state first.')
  host.signal.addEventListener('abort', interruptNote, { once: true })
  let scratch: string | undefined
  const removeScratch = (): void =>
    void (scratch && fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }))
  process.once('exit', removeScratch)
  try {
    const settings = await readSettings()
    recorder.settings = settings
    recorder.hide([
      ...secretsOfPairs([...settings.vars, ...settings.backendConfig], soundsSecret),
      ...secretsOfEnvironment(host.env),
    ])
    scratch = makeScratch()
    const parts = await prepare(settings, host, recorder, scratch)
    return await perform({ ...parts, charts: new ChartReader(parts) }, work)
  } catch (error) {
    return await closeFailed({ recorder, host }, error)
  } finally {
    host.signal.removeEventListener('abort', interruptNote)
    process.off('exit', removeScratch)
    removeScratch()
  }
}
