// The apply of a saved plan that is the engine's own. The engine applies it, once it has passed what can have changed
// since it was saved: the charts, which a provider reads only at the apply, and the policy.
import fs from 'node:fs'
import path from 'node:path'
import { everyAccess } from '../configuration/access.ts'
import { parseConfiguration } from '../configuration/configuration.ts'
import { readSources } from '../configuration/sources.ts'
import { adviceForSavedToken, REFUSED_LOGIN } from '../explain/advice/access.ts'
import { invalidInput, RunError } from '../model/failure.ts'
import { appendObjectChanges } from '../report/objects.ts'
import { enforce } from '../run/checks/index.ts'
import { checkPolicy } from '../run/checks/policy.ts'
import { checkSavedReleases } from '../run/checks/review.ts'
import { execute } from '../run/execute.ts'
import { PrivateFiles } from '../setup/inputs.ts'
import { runAsChild } from '../setup/replace-process.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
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
import { ephemeralVariables, variablesFile, variablesIn } from './variables.ts'

async function opened(file: string, { settings, scratch, reader }: Session): Promise<PlanSnapshot> {
  const { args, runner, identity } = await reader()
  // The plan's JSON is written beside it.
  const copy = path.join(scratch, 'saved.tfplan')
  fs.copyFileSync(file, copy)
  return snapshotOf({
    request: { mode: 'normal', targets: [] },
    file: copy,
    transcript: new Transcript(),
    place: {},
    reading: {},
    engine: identity.name,
    root: settings.workingDirectory,
    args,
    runner,
    onSecrets() {},
  })
}

async function check(call: Call, request: Request, session: Session, plan: PlanSnapshot, annex?: Annex): Promise<void> {
  const jsonFile = await plan.jsonFile()
  const engineJson = fs.readFileSync(jsonFile, 'utf8')
  const json = annex ? appendObjectChanges(engineJson, annex.objects) : engineJson
  fs.writeFileSync(jsonFile, json)
  // A provider's block may read them.
  const ephemeral = await ephemeralVariables(call.directory, (await session.reader()).identity.name)
  const variables = { name: 'var-file', value: variablesFile(variablesIn(json, ephemeral), session.scratch) }
  const { settings, host } = openSession(call, { ...request, passed: [...request.passed, variables] }, session.scratch)

  const { hear } = presenterFor(call, request)
  let isChecking = false
  const { report } = await execute(
    () => settings,
    // The engine says for itself which it is.
    { ...host, emit: (event) => (isChecking && event.type !== 'finished' ? hear(event) : undefined) },
    async (run) => {
      isChecking = true
      run.root.latest = plan
      run.recorder.hide((await plan.values()).secrets)
      run.recorder.hideSecretsIn(JSON.parse(json))
      if (annex?.seals) enforce(run.recorder, await checkSavedReleases(run, annex.seals, plan))
      enforce(run.recorder, await checkPolicy(run, { role: 'whole', plan, changes: [] }))
    },
  )
  if (report.failure) throw new RunError(report.failure)
}

/** Returns the engine's exit code. */
export async function applyEnginePlan(call: Call, file: string): Promise<number> {
  // The other flags go to the engine as they are.
  const flags = call.line.flags.filter(({ name }) => name === 'var' || name === 'var-file')
  const request = readRequest({ ...call.line, flags }, call.env)
  if (request.options.has('reviewed')) throw invalidInput(REVIEWED_TWICE)
  if (!fs.existsSync(file)) throw invalidInput(`There is no saved plan ${file}.`)

  const session = openSession(call, request, privateFolder())
  const annex = kindOfPlan(file) && (await parseAnnex(fs.readFileSync(file), file, (each) => decrypt(each, session)))
  if (annex) checkFiles(call.directory, annex)
  if (annex?.seals || session.settings.policyCommand)
    await check(call, request, session, await opened(file, session), annex)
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
