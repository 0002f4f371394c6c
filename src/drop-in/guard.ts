import fs from 'node:fs'
import path from 'node:path'
import { everyAccess } from '../configuration/access.ts'
import { parseConfiguration } from '../configuration/configuration.ts'
import { readSources } from '../configuration/sources.ts'
import { adviceForSavedToken, REFUSED_LOGIN } from '../explain/advice/access.ts'
import { invalidInput, RunError } from '../model/failure.ts'
import { secretsOfEnvironment } from '../model/secrets.ts'
import { appendObjectChanges } from '../report/objects.ts'
import { RunRecorder } from '../report/recorder.ts'
import { isFailure } from '../run/checks/check.ts'
import { checkPolicy } from '../run/checks/policy.ts'
import { PrivateFiles } from '../setup/inputs.ts'
import { runAsChild } from '../setup/replace-process.ts'
import { errorText } from '../terraform/errors.ts'
import { NESTED } from '../terraform/locate.ts'
import { snapshotOf } from '../terraform/snapshot.ts'
import { Transcript } from '../terraform/stream.ts'
import { dataDirectory } from '../terraform/workspace.ts'
import { checkFiles } from './bound-files.ts'
import { withoutArguments } from './command-line.ts'
import { decrypt } from './encryption.ts'
import { type Call, type Request, readRequest } from './request.ts'
import { REVIEWED_TWICE } from './resume.ts'
import { type Annex, parseAnnex } from './saved-plan.ts'
import { openSession, presenterFor, privateFolder, type Session } from './session.ts'
import { kindOfPlan } from './signature.ts'

async function enforcePolicy(
  call: Call,
  request: Request,
  session: Session,
  file: string,
  annex?: Annex,
): Promise<void> {
  const { settings, host, scratch, reader } = session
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
  const json = await plan.jsonFile()
  if (annex) fs.writeFileSync(json, appendObjectChanges(fs.readFileSync(json, 'utf8'), annex.objects))
  recorder.hideSecretsIn(JSON.parse(fs.readFileSync(json, 'utf8')))
  const denial = (await checkPolicy({ settings, host, recorder }, { role: 'whole', plan, changes: [] })).find(isFailure)
  if (denial) throw new RunError(denial)
}

/** Has the engine apply a saved plan of its own, if its charts are as they were and the policy allows it. */
export async function applyEnginePlan(call: Call, file: string): Promise<number> {
  // The other flags go to the engine as they are.
  const flags = call.line.flags.filter(({ name }) => name === 'var' || name === 'var-file')
  const request = readRequest({ ...call.line, flags }, call.env)
  if (request.options.has('reviewed')) throw invalidInput(REVIEWED_TWICE)
  if (!fs.existsSync(file)) throw invalidInput(`There is no saved plan ${file}.`)

  const session = openSession(call, request, privateFolder())
  const annex = kindOfPlan(file) && (await parseAnnex(fs.readFileSync(file), file, (each) => decrypt(each, session)))
  if (annex) checkFiles(call.directory, annex)
  if (session.settings.policyCommand) await enforcePolicy(call, request, session, file, annex)
  // A variable file has been read by now, and may have been a pipe.
  const { name } = (await session.reader()).identity
  const words = await new PrivateFiles(call.directory, name, session.scratch).words(call.line.flags)
  const line = [`-chdir=${call.directory}`, call.line.command, ...words, ...call.line.operands]
  // Only its errors are listened to. They come once state is saved, so a pipe that breaks loses nothing.
  const errors: string[] = []
  const env = { ...withoutArguments(call.env), [NESTED]: '1' }
  const code = await runAsChild(call.program, line, env, { stderr: (text) => errors.push(text) })
  // The engine wraps its lines, inside a frame.
  if (code !== 0 && REFUSED_LOGIN.test(errorText(errors.join('\n')).replace(/\s+/g, ' '))) {
    const sources = readSources(call.directory, dataDirectory(call.directory, env), name)
    for (const advice of adviceForSavedToken(everyAccess(await parseConfiguration(sources))))
      process.stderr.write(`${advice}\n`)
  }
  return code
}
