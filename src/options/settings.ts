import fs from 'node:fs'
import path from 'node:path'
import { parseAddress } from '../model/address.ts'
import { invalidInput } from '../model/failure.ts'
import type { Command, Environment, Settings } from '../model/settings.ts'
import type { RawOptions } from './table.ts'
import { OptionValues } from './values.ts'

const COMMANDS: readonly Command[] = ['apply', 'plan', 'destroy']

function existingFile(name: string, file: string, base: string): string {
  const resolved = path.resolve(base, file)
  const stats = fs.statSync(resolved, { throwIfNoEntry: false })
  if (!stats || stats.isDirectory()) throw invalidInput(`${name}: there is no file ${file} (looked for ${resolved}).`)
  return resolved
}

export function existingDirectory(directory: string, cwd: string): string {
  const resolved = path.resolve(cwd, directory)
  if (!fs.statSync(resolved, { throwIfNoEntry: false })?.isDirectory())
    throw invalidInput(`working-directory: there is no directory ${directory} (looked for ${resolved}).`)
  return resolved
}

function rootModule(directory: string, cwd: string): string {
  const resolved = existingDirectory(directory, cwd)
  // With no configuration, a plan deletes everything in state.
  if (!fs.readdirSync(resolved).some((name) => /\.(tf|tofu)(\.json)?$/.test(name)))
    throw invalidInput(`working-directory: ${resolved} holds no .tf files.`)
  return resolved
}

/** Refuses options that are each well formed, and make no sense together. */
function checkCombination(settings: Settings, env: Environment): void {
  const { command, destroy, replace, reviewed, workspace, engineMirror, engineMirrorKey } = settings
  const rules: [unknown, string][] = [
    [command === 'apply' && destroy, 'destroy: this option is for plan. To destroy, use the destroy command.'],
    [destroy && replace.length > 0, 'replace: a destroy replaces nothing.'],
    [
      replace.some((address) => parseAddress(address).resource?.mode !== 'managed'),
      'replace: only a resource instance can be replaced.',
    ],
    [
      command === 'plan' && reviewed,
      'reviewed: this option is for apply and destroy. To keep the report of a plan, use report.',
    ],
    [
      command !== 'plan' && settings.planJson,
      'plan-json: this option is for plan. To judge an apply, use policy-command.',
    ],
    [settings.upgrade && settings.lockfile, 'upgrade: a lock file that is readonly cannot take newer providers.'],
    [engineMirrorKey && !engineMirror, 'engine-mirror-key: this option needs engine-mirror.'],
    [
      workspace && env.TF_WORKSPACE && env.TF_WORKSPACE !== workspace,
      `workspace: "${workspace}" differs from TF_WORKSPACE, which the engine would use instead.`,
    ],
  ]
  const broken = rules.find(([condition]) => condition)
  if (broken) throw invalidInput(broken[1])
}

function commandIn(raw: RawOptions): Command {
  const word = raw.get('command')?.at(-1) ?? 'apply'
  const command = COMMANDS.find((name) => name === word)
  if (!command) throw invalidInput(`command: "${word}" is not one of ${COMMANDS.join(', ')}.`)
  return command
}

/** Checks raw options, before anything runs. Relative paths start at `cwd`. */
export function readSettings(raw: RawOptions, cwd: string, env: Environment, directoryAt = rootModule): Settings {
  const values = new OptionValues(raw)
  const command = commandIn(raw)
  const workingDirectory = directoryAt(values.text('working-directory') ?? '.', cwd)
  const optionalFile = (name: string): string | undefined => {
    const file = values.text(name)
    return file && existingFile(name, file, cwd)
  }
  const [vars, varFiles, backendConfig] = [values.list('var'), values.list('var-file'), values.list('backend-config')]
  const nameless = vars.findIndex((pair) => !/^[^=\s]+=/.test(pair))
  if (nameless >= 0)
    throw invalidInput(`var: item ${nameless + 1} is not NAME=VALUE. A value of several lines belongs in a var-file.`)
  for (const file of varFiles) existingFile('var-file', file, workingDirectory)
  for (const file of backendConfig.filter((item) => !item.includes('=')))
    existingFile('backend-config', file, workingDirectory)
  const planJson = values.text('plan-json')
  const binary = values.text('binary')
  const parallelism = values.matching('parallelism', /^[1-9]\d*$/, 'a whole number above 0')

  const settings: Settings = {
    command,
    destroy: values.flag('destroy') || command === 'destroy',
    workingDirectory,
    binary: binary && /[\\/]/.test(binary) ? path.resolve(cwd, binary) : binary,
    engineVersion: values.matching(
      'engine-version',
      /^(latest|[\s=!<>~^v]*\d[\w\s.,=!<>~*-]*)$/,
      'a version, a constraint or "latest"',
    ),
    engineMirror: values.matching('engine-mirror', /^https?:\/\/\S+$/, 'an http or https URL'),
    engineMirrorKey: values.matching(
      'engine-mirror-key',
      /^([0-9a-f]{40}|[0-9a-f]{64})$/i,
      'a whole fingerprint, with no spaces',
    ),
    vars,
    varFiles,
    backendConfig,
    replace: values.addresses('replace'),
    targets: values.addresses('target'),
    parallelism: parallelism ? Number(parallelism) : undefined,
    providerProcesses: Number(values.matching('provider-processes', /^[1-9]\d*$/, 'a whole number above 0')),
    lock: values.flag('lock'),
    lockTimeoutMs: values.durationMs('lock-timeout'),
    workspace: values.matching('workspace', /^[^-\s/\\][^\s/\\]*$/, 'the name of a workspace'),
    waitTimeoutMs: values.durationMs('wait-timeout') ?? 0,
    documents: values.text('documents') as Settings['documents'],
    allowDroppedDocuments: values.addresses('allow-dropped-documents'),
    allowEarlyDestroy: values.addresses('allow-early-destroy'),
    kubeconfig: optionalFile('kubeconfig'),
    reviewed: optionalFile('reviewed'),
    reviewBinds: values.text('review-binds') as Settings['reviewBinds'],
    allowObjectLoss: values.addresses('allow-object-loss'),
    allowRejected: values.addresses('allow-rejected'),
    upgradeCrds: values.addresses('upgrade-crds'),
    preview: values.flag('preview'),
    planJson: planJson && path.resolve(cwd, planJson),
    policyCommand: values.words('policy-command'),
    startDirectory: cwd,
    diff: values.text('diff') as Settings['diff'],
    refresh: values.flag('refresh'),
    upgrade: values.flag('upgrade'),
    reconfigure: values.flag('reconfigure'),
    lockfile: values.text('lockfile'),
    debug: values.flag('debug') || env.RUNNER_DEBUG === '1' || env.CI_DEBUG_TRACE === 'true',
  }
  checkCombination(settings, env)
  return settings
}
