import fs from 'node:fs'
import { invalidInput, RunError } from '../model/failure.ts'
import type { Settings } from '../model/settings.ts'
import { duration } from '../model/text.ts'
import { mismatch, parseReview } from '../phases/review.ts'
import { Arguments } from '../terraform/arguments.ts'
import { Engine } from '../terraform/engine.ts'
import { TITLES } from '../terraform/identity.ts'
import { engineEnvironment, inheritedFlags } from '../terraform/inherited.ts'
import { currentWorkspace } from '../terraform/workspace.ts'
import { chooseEngine } from './choose-engine.ts'
import { Clusters } from './clusters.ts'
import type { Host } from './host.ts'
import { Progress } from './progress.ts'
import type { RunRecorder } from './recorder.ts'
import { RootModule } from './root-module.ts'
import type { Run } from './run.ts'
import { placeOf } from './subject.ts'

async function selectWorkspace(engine: Engine, name: string, { command }: Settings): Promise<void> {
  try {
    await engine.selectWorkspace(name, command === 'apply')
  } catch (error) {
    if (!(error instanceof RunError && /doesn't exist/.test(error.message))) throw error
    throw invalidInput(
      `workspace: "${name}" does not exist, and only apply creates one.\nTo plan in it first: ${engine.identity.name} workspace new ${name}`,
    )
  }
}

/** Finds the engine, runs `init`, checks the review and selects the workspace. */
export async function prepare(settings: Settings, host: Host, recorder: RunRecorder, scratch: string): Promise<Run> {
  const { workingDirectory: cwd, reviewed, destroy } = settings
  const inherited = inheritedFlags(host.env, destroy)
  const review = reviewed ? parseReview(fs.readFileSync(reviewed, 'utf8'), reviewed) : undefined
  const [{ program, identity, reason }, place] = await Promise.all([
    chooseEngine(settings, host, scratch),
    placeOf(cwd, host),
  ])

  recorder.engine = identity
  recorder.note(`${TITLES[identity.name]} ${identity.version} (${reason})`)

  const env = engineEnvironment(host.env)
  const engine = new Engine({
    program,
    identity,
    args: new Arguments(settings, inherited, identity),
    cwd,
    env,
    scratch,
    signal: host.signal,
    onSecret: (value) => recorder.hide(value),
    onSlow: (command, seconds) => recorder.note(`Still running ${identity.name} ${command} after ${duration(seconds)}`),
  })
  await engine.init()

  // Some backends select a workspace of their own at init.
  const selected = currentWorkspace(cwd, env)
  const workspace = settings.workspace ?? selected
  recorder.subject = { ...place, workspace }
  const refusal = review && mismatch(review, recorder.subject, destroy)
  if (refusal) throw new RunError(refusal)
  if (workspace !== selected) await selectWorkspace(engine, workspace, settings)
  if (workspace !== 'default') recorder.note(`Workspace: ${workspace}`)

  const root = new RootModule(engine, cwd, env)
  const clusters = new Clusters({ settings, host, recorder, engine, root })
  return { settings, host, recorder, engine, root, clusters, progress: new Progress(settings.replace), review }
}
