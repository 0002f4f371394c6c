import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { describeApplied } from '../explain/applied.ts'
import { failureOf, messageOf } from '../model/failure.ts'
import type { Outcome } from '../model/report.ts'
import { secretsOfEnvironment, secretsOfPairs, soundsSecret } from '../model/secrets.ts'
import type { Settings } from '../model/settings.ts'
import { apply } from './apply.ts'
import { destroy, planDestroy } from './destroy.ts'
import type { Host } from './host.ts'
import { plan } from './plan.ts'
import { prepare } from './prepare.ts'
import { RunRecorder } from './recorder.ts'
import type { Run } from './run.ts'

function commandOf({ command, destroy: destroys }: Settings): (run: Run) => Promise<void> {
  if (command === 'plan') return destroys ? planDestroy : plan
  return destroys ? destroy : apply
}

/** The apply has succeeded by now, so a failure to read the outputs only warns. */
async function outputsOf({ host, settings, engine, recorder }: Run): Promise<Outcome['outputs']> {
  if (!host.wantsOutputs || settings.command !== 'apply') return {}
  return engine.outputs().catch((error: unknown) => {
    recorder.warn({ message: `The root module's outputs could not be read: ${messageOf(error)}` })
    return {}
  })
}

/** Runs one command to its end. It never throws: a failure, of the options too, is in the report. */
export async function execute(readSettings: () => Settings | Promise<Settings>, host: Host): Promise<Outcome> {
  const recorder = new RunRecorder(host.emit)
  const interruptNote = (): void => recorder.note('Interrupted. The engine is stopping, and saves its state first.')
  host.signal.addEventListener('abort', interruptNote, { once: true })
  let scratch: string | undefined
  let run: Run | undefined
  const removeScratch = (): void =>
    void (scratch && fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }))
  process.once('exit', removeScratch)
  try {
    const settings = await readSettings()
    recorder.settings = settings
    const given = secretsOfPairs([...settings.vars, ...settings.backendConfig], soundsSecret)
    for (const secret of [...given, ...secretsOfEnvironment(host.env)]) recorder.hide(secret)
    // Only its owner can read this folder. Plan files hold secrets in clear.
    scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'tf-crd-apply-'))
    run = await prepare(settings, host, recorder, scratch)
    await commandOf(settings)(run)
    return recorder.close(undefined, await outputsOf(run))
  } catch (error) {
    const failure = failureOf(error)
    // A provider's error may quote a sensitive variable.
    await run?.root.learnSecrets()
    const applied = recorder.settings?.command === 'plan' ? [] : recorder.phases
    const state = describeApplied(applied, recorder.movedState, [...(run?.progress.owed ?? [])])
    return recorder.close({ ...failure, message: `${failure.message}\n${state}` }, {})
  } finally {
    await run?.engine.settle()
    host.signal.removeEventListener('abort', interruptNote)
    process.off('exit', removeScratch)
    removeScratch()
  }
}
