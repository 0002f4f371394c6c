import path from 'node:path'
import { parseConfiguration } from '../configuration/configuration.ts'
import { readModuleFiles } from '../configuration/sources.ts'
import { invalidInput, messageOf, RunError } from '../model/failure.ts'
import type { Settings } from '../model/settings.ts'
import { interrupted } from '../terraform/errors.ts'
import { type EngineIdentity, type EngineName, since, TITLES } from '../terraform/identity.ts'
import { engineEnvironment } from '../terraform/inherited.ts'
import { pinnedVersion, prefersTofu, type VersionWish } from '../terraform/install/version-files.ts'
import { identify, locate } from '../terraform/locate.ts'
import type { Host } from './host.ts'

export interface ChosenEngine {
  program: string
  identity: EngineIdentity
  /** Why this one, for the log. */
  reason: string
}

const isEngineName = (name: string | undefined): name is EngineName => name === 'terraform' || name === 'tofu'

async function requiredVersion(name: EngineName, directory: string): Promise<VersionWish> {
  const { modules } = await parseConfiguration([
    { prefix: '', directory: '.', files: readModuleFiles(directory, '.', name) },
  ])
  const constraints = (modules.get('')?.allBlocks ?? []).flatMap(({ type, attributes }) => {
    const constraint = type === 'terraform' ? attributes.get('required_version')?.constant() : undefined
    return typeof constraint === 'string' ? [constraint] : []
  })
  return constraints.length > 0
    ? { constraint: constraints.join(', '), source: 'required_version' }
    : { constraint: 'latest', source: 'the default' }
}

async function examined(
  program: string,
  reason: string,
  { workingDirectory }: Settings,
  { env, signal }: Host,
): Promise<ChosenEngine> {
  const identity = await identify(program, { cwd: workingDirectory, env: engineEnvironment(env), signal })
  if (signal.aborted) throw interrupted()
  if (!identity) throw invalidInput(`binary: ${program} did not answer "version" as Terraform or OpenTofu does.`)
  return { program, identity, reason }
}

async function installed(name: EngineName, settings: Settings, host: Host, scratch: string): Promise<ChosenEngine> {
  const { engineVersion, engineMirror, engineMirrorKey, workingDirectory } = settings
  const { constraint, source } = engineVersion
    ? { constraint: engineVersion, source: 'engine-version' }
    : (pinnedVersion(name, workingDirectory) ?? (await requiredVersion(name, workingDirectory)))
  const { installEngine } = await import('../terraform/install/install.ts')
  const mirror = engineMirror ? { url: engineMirror, fingerprint: engineMirrorKey } : undefined
  const machine = { platform: process.platform, arch: process.arch }
  const { program, cached } = await installEngine({
    name,
    constraint,
    mirror,
    cache: host.toolCache,
    scratch,
    signal: host.signal,
    ...machine,
  }).catch((error: unknown) => {
    const message = `${TITLES[name]} "${constraint}" (from ${source}) could not be installed: ${messageOf(error)}.\nPut the engine on PATH, or check engine-version and engine-mirror.`
    throw host.signal.aborted ? interrupted() : new RunError({ reason: 'init-failed', message })
  })
  return examined(
    program,
    `${cached ? 'from the cache' : 'downloaded and verified'}, for "${constraint}" from ${source}`,
    settings,
    host,
  )
}

async function fits({ version }: EngineIdentity, constraint: string | undefined): Promise<boolean> {
  if (constraint === undefined) return true
  const { isConstraint, satisfies } = await import('../terraform/install/constraints.ts')
  if (!isConstraint(constraint))
    throw invalidInput(`engine-version: "${constraint}" is not a version, a constraint or "latest".`)
  return constraint !== 'latest' && satisfies(version, constraint)
}

async function findOrInstall(settings: Settings, host: Host, scratch: string): Promise<ChosenEngine> {
  const { binary, engineVersion, workingDirectory } = settings
  const order = prefersTofu(workingDirectory) ? ['tofu', 'terraform'] : ['terraform', 'tofu']
  const names = binary ? [binary] : order
  const name = names.find((each) => locate(each, host.env)) ?? names[0] ?? ''
  const program = locate(name, host.env)
  const found =
    program && (await examined(program, path.isAbsolute(name) ? 'from binary' : 'from PATH', settings, host))
  if (found && (await fits(found.identity, engineVersion))) return found
  if (isEngineName(name) && (engineVersion || host.installsEngine)) return installed(name, settings, host, scratch)
  if (found)
    throw invalidInput(
      `binary: ${name} is version ${found.identity.version}, and engine-version asks for "${engineVersion}".`,
    )
  if (path.isAbsolute(name)) throw invalidInput(`binary: ${name} is not a program.`)
  throw invalidInput(
    `No engine was found: ${names.join(' or ')} must be on PATH. Install it, give its path as binary, or set engine-version to have it downloaded.`,
  )
}

/** The engine on PATH, unless a version is asked for that it does not have. */
export async function chooseEngine(settings: Settings, host: Host, scratch: string): Promise<ChosenEngine> {
  const chosen = await findOrInstall(settings, host, scratch)
  const { name, version } = chosen.identity
  if (!since(chosen.identity, { terraform: 5, tofu: 6 }))
    throw invalidInput(`${TITLES[name]} ${version} is too old: phases need 1.5 or later.`)
  return chosen
}
