import fs from 'node:fs'
import path from 'node:path'
import { readModuleFiles, readSources } from '../configuration/sources.ts'
import { secretVariables } from '../configuration/variables.ts'
import { adviceForInit } from '../explain/errors.ts'
import { RunError } from '../model/failure.ts'
import { secretsOfPairs, soundsSecret } from '../model/secrets.ts'
import type { Settings } from '../model/settings.ts'
import { duration } from '../model/text.ts'
import { readOnce } from '../options/read-once.ts'
import { mismatch } from '../phases/review/cover.ts'
import { parseReview } from '../phases/review/stored.ts'
import type { RunRecorder } from '../report/recorder.ts'
import { Arguments, type Inputs } from '../terraform/arguments.ts'
import { initialisedBackend, localStateFile, reserveLocalState, stateIdentity } from '../terraform/backend.ts'
import { CliEngine, type EngineSetup } from '../terraform/cli-engine.ts'
import { readWords, valuesOf } from '../terraform/flags.ts'
import { TITLES } from '../terraform/identity.ts'
import { engineEnvironment, inheritedFlags } from '../terraform/inherited.ts'
import { lockedProviders } from '../terraform/lock-file.ts'
import { buildShadow, overrideFile, shadowEnvironment } from '../terraform/shadow.ts'
import { currentWorkspace, dataDirectory, stateBindings } from '../terraform/workspace.ts'
import { chooseEngine } from './choose-engine.ts'
import { systemClock } from './clock.ts'
import { clustersOf, stateCluster } from './clusters.ts'
import type { Host } from './host.ts'
import { readInputs } from './inputs.ts'
import { poolSize } from './pooling.ts'
import { ResumedEngine } from './resumed-engine.ts'
import { RootModule } from './root-module.ts'
import type { Run } from './run.ts'
import { placeOf } from './subject.ts'

async function hideVariables(
  { cwd, env, identity }: EngineSetup,
  { variables, pairs }: Inputs,
  recorder: RunRecorder,
): Promise<void> {
  const sources = { directory: cwd, env, pairs, files: valuesOf(readWords(variables), 'var-file') }
  recorder.hide(secretsOfPairs(pairs, soundsSecret))
  recorder.hide(await secretVariables(readModuleFiles(cwd, '.', identity.name), sources))
}

async function initialise(setup: EngineSetup): Promise<void> {
  await new CliEngine(setup).init().catch((error: unknown) => {
    const message = error instanceof RunError && error.failure.reason === 'init-failed' && adviceForInit(error.message)
    throw message ? new RunError({ reason: 'init-failed', message }) : error
  })
}

/** A workspace that does not exist has no state, so a shadow of the root module with an empty local one plans alike. */
async function standInWorkspace(setup: EngineSetup, name: string): Promise<EngineSetup> {
  const [top, root] = [path.join(setup.scratch, 'workspace'), fs.realpathSync(setup.cwd)]
  const files = new Map<string, string | null>(stateBindings(root, setup.env).map((file) => [file, null]))
  files.set(overrideFile('.', 'backend'), 'terraform {\n  backend "local" {}\n}\n')
  const env = { ...setup.env, ...shadowEnvironment(top, setup.env), TF_WORKSPACE: name }
  const standIn = { ...setup, cwd: buildShadow(top, root, files), env, args: setup.args.detached() }
  fs.mkdirSync(path.join(standIn.cwd, 'terraform.tfstate.d', name), { recursive: true })
  await initialise(standIn)
  return standIn
}

/** Returns whether the workspace exists. Only `apply` creates one. */
async function selectWorkspace(setup: EngineSetup, name: string, { command }: Settings): Promise<boolean> {
  try {
    await new CliEngine(setup).selectWorkspace(name, command === 'apply')
    return true
  } catch (error) {
    if (!(error instanceof RunError && /doesn't exist/.test(error.message))) throw error
    if (command === 'plan') return false
    throw new RunError({
      reason: 'invalid-input',
      message: `workspace: "${name}" does not exist, so there is nothing to destroy.`,
    })
  }
}

/** Finds the engine, runs `init`, checks the review and selects the workspace. */
export async function prepare(
  settings: Settings,
  host: Host,
  recorder: RunRecorder,
  scratch: string,
): Promise<Omit<Run, 'charts'>> {
  const { workingDirectory: cwd, reviewed, destroy } = settings
  const inherited = inheritedFlags(host.env, destroy)
  for (const message of inherited.warnings) recorder.warn({ message })
  const review = reviewed ? parseReview(String(await readOnce('reviewed', reviewed, cwd)), reviewed) : host.review
  const [{ program, identity, reason }, place] = await Promise.all([
    chooseEngine(settings, host, scratch),
    placeOf(cwd, host.env),
  ])
  recorder.engine = identity
  recorder.note(`${TITLES[identity.name]} ${identity.version} (${reason})`)

  const env = engineEnvironment(host.env)
  const inputs = await readInputs(settings, inherited, identity.name, scratch)
  let setup: EngineSetup = {
    program,
    identity,
    args: new Arguments(settings, inputs, identity),
    fileNames: inputs.fileNames,
    cwd,
    env,
    scratch,
    signal: host.signal,
    onSecrets: (values) => recorder.hide(values),
    onJson: (json) => recorder.hideSecretsIn(json),
    onSlow: (command, seconds) => recorder.note(`Still running ${identity.name} ${command} after ${duration(seconds)}`),
    onDebug: (text) => recorder.debug(text),
  }
  const hidden = hideVariables(setup, inputs, recorder)
  await Promise.all([hidden, host.initialised ?? initialise(setup).finally(() => hidden)])
  const providers = lockedProviders(cwd)
  if (providers.length > 0)
    recorder.note(
      `Providers: ${providers.map(({ source, version }) => `${source.split('/').slice(-2).join('/')} ${version}`).join(', ')}`,
    )

  // Some backends select a workspace of their own at init.
  const selected = currentWorkspace(cwd, env)
  const workspace = settings.workspace ?? selected
  const backend = initialisedBackend(cwd, env)
  const isReviewed = review !== undefined || settings.command === 'plan'
  recorder.subject = {
    ...place,
    workspace,
    state: stateIdentity(backend, env),
    stateCluster: isReviewed ? await stateCluster(backend, { cwd, env, signal: host.signal }) : undefined,
  }
  const refusal = review && mismatch(review, recorder.subject, destroy, settings.reviewBinds === 'values')
  if (refusal) throw new RunError(refusal)
  const exists = workspace === selected || (await selectWorkspace(setup, workspace, settings))
  if (workspace !== 'default') recorder.note(`Workspace: ${workspace}${exists ? '' : ', which does not exist yet'}`)

  const localState = backend.type === 'local' ? localStateFile(backend, cwd, workspace) : undefined
  if (!exists) setup = await standInWorkspace(setup, workspace)
  else if (localState && settings.command !== 'plan') reserveLocalState(localState)
  // There is nothing to lock, and a plan that tried would remove the file from under a first apply.
  else if (localState && !fs.existsSync(localState))
    setup = { ...setup, args: new Arguments({ ...settings, lock: false }, inputs, identity) }

  const pooled: EngineSetup = {
    ...setup,
    poolSize: () => poolSize(settings, host, root),
    // An alias may stand for any number of processes.
    planProcesses: () => (root.mentions(/\balias"?\s*[=:]/) ? undefined : providers.length + 1),
  }
  const engine: CliEngine = host.savedReads
    ? new ResumedEngine(pooled, host.savedReads, () => root)
    : new CliEngine(pooled)
  const sources = (): ReturnType<typeof readSources> => readSources(cwd, dataDirectory(cwd, env), identity.name)
  const root = new RootModule(engine, { directory: setup.cwd, env: setup.env, providers, sources })
  const parts = { settings, host, recorder, engine, root }
  const clusters = clustersOf(parts)
  return {
    ...parts,
    clusters,
    clock: systemClock(host.signal),
    review,
  }
}
