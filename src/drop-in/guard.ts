import fs from 'node:fs'
import path from 'node:path'
import { invalidInput, RunError } from '../model/failure.ts'
import { secretsOfEnvironment } from '../model/secrets.ts'
import { RunRecorder } from '../report/recorder.ts'
import { isFailure } from '../run/checks/check.ts'
import { checkPolicy } from '../run/checks/policy.ts'
import { snapshotOf } from '../terraform/snapshot.ts'
import { Transcript } from '../terraform/stream.ts'
import { type Call, readRequest } from './request.ts'
import { REVIEWED_TWICE } from './resume.ts'
import { openSession, presenterFor, privateFolder } from './session.ts'

/** Throws unless the policy allows a saved plan of the engine's own, which the engine then applies by itself. */
export async function checkEnginePlan(call: Call, file: string): Promise<void> {
  // The other flags go to the engine as they are.
  const flags = call.line.flags.filter(({ name }) => name === 'var' || name === 'var-file')
  const request = readRequest({ ...call.line, flags }, call.env)
  if (request.options.has('reviewed')) throw invalidInput(REVIEWED_TWICE)

  if (!fs.existsSync(file)) throw invalidInput(`There is no saved plan ${file}.`)
  const { settings, host, scratch, reader } = openSession(call, request, privateFolder())
  const { args, runner } = await reader()
  const recorder = new RunRecorder(presenterFor(call, request).hear)
  recorder.hide(secretsOfEnvironment(call.env))
  // The plan's JSON is written beside it.
  const copy = path.join(scratch, 'saved.tfplan')
  fs.copyFileSync(file, copy)
  const plan = snapshotOf({
    request: { mode: 'normal', targets: [] },
    file: copy,
    transcript: new Transcript({}),
    place: {},
    readingPlace: () => ({}),
    root: call.directory,
    args,
    runner,
    onSecrets: (values) => recorder.hide(values),
  })
  const denial = (await checkPolicy({ settings, host, recorder }, { role: 'whole', plan, changes: [] })).find(isFailure)
  // The engine may take this process's place, and nothing would then be left to remove the folder.
  fs.rmSync(scratch, { recursive: true })
  if (denial) throw new RunError(denial)
}
