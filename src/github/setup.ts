import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import * as core from '@actions/core'
import { quote } from 'shlex'
import { failureOf, invalidInput } from '../model/failure.ts'
import { secretsOfPairs, soundsSecret } from '../model/secrets.ts'
import type { Environment } from '../model/settings.ts'
import { existingDirectory, readSettings } from '../options/settings.ts'
import { optionsOf, type RawOptions } from '../options/table.ts'
import { BINARY, REFUSED_OPTIONS, variableName } from '../options/variables.ts'
import { chooseEngine } from '../setup/choose-engine.ts'
import { TITLES } from '../terraform/identity.ts'
import { actionHost } from './host.ts'
import { checkInputs } from './inputs.ts'
import { githubLog } from './log.ts'

/** These are for this step alone. */
const OWN = [
  'command',
  'working-directory',
  'binary',
  'engine-version',
  'engine-mirror',
  'engine-mirror-key',
  'github-token',
]

/** These name files that are looked for in each root module, once it is run. */
const PER_ROOT = ['var-file', 'reviewed', 'plan-json']

/** The inputs that later steps are to get. The runner fills in defaults, and those must not hide the job's own variables. */
function handedOn(inputs: RawOptions): [string, string][] {
  const given = optionsOf('github').flatMap(({ name, default: fallback = '' }): [string, string][] => {
    const value = inputs.get(name)?.join('\n') ?? fallback
    return OWN.includes(name) || value === fallback ? [] : [[name, value]]
  })
  const [refused] = given.find(([name]) => Object.hasOwn(REFUSED_OPTIONS, name)) ?? []
  if (refused) throw invalidInput(`${refused}: this option is not for setup. ${REFUSED_OPTIONS[refused]}`)
  return given
}

/**
 * The job may have no Node on PATH, so the launcher names the one that runs this action. It also holds the
 * token for the comment, which the job's other commands are not to inherit.
 */
function writeLauncher(folder: string, token: string): string {
  const entry = path.join(path.dirname(fs.realpathSync(process.argv[1] ?? '')), 'engine.js')
  const file = path.join(folder, 'tf-crd-apply-engine')
  const variable = variableName('input', 'github-token')
  fs.writeFileSync(
    file,
    `#!/bin/sh\n${variable}=${quote(token)} exec ${quote(process.execPath)} ${quote(entry)} "$@"\n`,
    { mode: 0o700 },
  )
  if (process.platform !== 'win32') return file
  const words = [process.execPath, entry].map((word) => `"${word.replaceAll('%', '%%')}"`)
  fs.writeFileSync(`${file}.cmd`, `@setlocal\r\n@set "${variable}=${token}"\r\n@${words.join(' ')} %*\r\n`)
  return `${file}.cmd`
}

async function setUp(inputs: RawOptions, env: Environment): Promise<string> {
  checkInputs(inputs, env)
  const options = handedOn(inputs)
  const checkable = new Map([...inputs].filter(([name]) => name !== 'command' && !PER_ROOT.includes(name)))
  const settings = readSettings(checkable, process.cwd(), env, existingDirectory)
  for (const secret of secretsOfPairs(settings.vars, soundsSecret)) if (secret) core.setSecret(secret)

  const folder = fs.mkdtempSync(path.join(env.RUNNER_TEMP || os.tmpdir(), 'tf-crd-apply-'))
  const scratch = fs.mkdtempSync(path.join(folder, 'download-'))
  const { program, identity, reason } = await chooseEngine(
    settings,
    { ...actionHost(env), emit() {} },
    scratch,
  ).finally(() => fs.rmSync(scratch, { recursive: true, force: true }))
  core.addPath(folder)
  core.exportVariable('TG_TF_PATH', writeLauncher(folder, inputs.get('github-token')?.at(-1) ?? ''))
  core.exportVariable(BINARY, program)
  for (const [name, value] of options)
    core.exportVariable(variableName('input', name), name === 'kubeconfig' ? settings.kubeconfig : value)
  return `tf-crd-apply-engine is on PATH and in TG_TF_PATH. It runs ${TITLES[identity.name]} ${identity.version} (${reason}).`
}

/** `command: setup`. Returns the action's exit code. */
export async function runSetup(inputs: RawOptions, env: Environment): Promise<number> {
  const log = githubLog('.', false)
  try {
    log.line(await setUp(inputs, env))
    return 0
  } catch (error) {
    const failure = failureOf(error)
    log.error(failure)
    core.setOutput('status', 'failed')
    core.setOutput('failure-reason', failure.reason)
    return 1
  }
}
