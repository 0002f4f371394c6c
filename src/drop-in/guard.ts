import fs from 'node:fs'
import path from 'node:path'
import { invalidInput, RunError } from '../model/failure.ts'
import { secretsOfEnvironment } from '../model/secrets.ts'
import { RunRecorder } from '../report/recorder.ts'
import { isFailure } from '../run/checks/check.ts'
import { checkPolicy } from '../run/checks/policy.ts'
import { PrivateFiles } from '../setup/inputs.ts'
import { runAsChild } from '../setup/replace-process.ts'
import { NESTED } from '../terraform/locate.ts'
import { snapshotOf } from '../terraform/snapshot.ts'
import { Transcript } from '../terraform/stream.ts'
import { withoutArguments } from './command-line.ts'
import { type Call, readRequest } from './request.ts'
import { REVIEWED_TWICE } from './resume.ts'
import { openSession, presenterFor, privateFolder } from './session.ts'

/** Has the engine apply a saved plan of its own, if the policy allows it. Returns the exit code. */
export async function applyEnginePlan(call: Call, file: string): Promise<number> {
  // The other flags go to the engine as they are.
  const flags = call.line.flags.filter(({ name }) => name === 'var' || name === 'var-file')
  const request = readRequest({ ...call.line, flags }, call.env)
  if (request.options.has('reviewed')) throw invalidInput(REVIEWED_TWICE)

  if (!fs.existsSync(file)) throw invalidInput(`There is no saved plan ${file}.`)
  const { settings, host, scratch, reader } = openSession(call, request, privateFolder())
  const { args, runner, identity } = await reader()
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
    reading: {},
    engine: identity.name,
    root: call.directory,
    args,
    runner,
    onSecrets: (values) => recorder.hide(values),
  })
  const denial = (await checkPolicy({ settings, host, recorder }, { role: 'whole', plan, changes: [] })).find(isFailure)
  if (denial) throw new RunError(denial)
  // A variable file has been read by now, and may have been a pipe.
  const words = await new PrivateFiles(call.directory, identity.name, scratch).words(call.line.flags)
  const line = [`-chdir=${call.directory}`, call.line.command, ...words, ...call.line.operands]
  return runAsChild(call.program, line, { ...withoutArguments(call.env), [NESTED]: '1' })
}
