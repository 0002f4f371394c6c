import path from 'node:path'
import { parseConfiguration } from '../configuration/configuration.ts'
import { readModuleFiles } from '../configuration/sources.ts'
import { type Block, blocksOf } from '../configuration/syntax.ts'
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

/** The first releases that phases work with. */
const OLDEST = { terraform: 5, tofu: 6 } as const

const constraintsIn = (blocks: readonly Block[], attribute: string): string[] =>
  blocks.map(({ attributes }) => attributes.get(attribute)?.constant()).filter((value) => typeof value === 'string')

/** What the root module itself asks for. */
async function requiredVersion(name: EngineName, directory: string): Promise<VersionWish | undefined> {
  const { modules } = await parseConfiguration([
    { prefix: '', directory: '.', files: readModuleFiles(directory, '.', name) },
  ])
  const blocks = modules.get('')?.allBlocks ?? []
  const settings = blocks.filter(({ type }) => type === 'terraform')
  const all = constraintsIn(settings, 'required_version')
  const required = all.length > 0 ? { constraint: all.join(', '), source: 'required_version' } : undefined
  if (name === 'terraform') return required

  // From 1.12, OpenTofu takes a required_version in a .tf file to be about Terraform, and has a block of its own.
  const tofuOnly = settings.filter(({ location }) => /\.tofu(\.json)?$/.test(location.file))
  const languages = blocks
    .filter(({ type }) => type === 'language')
    .flatMap((each) => blocksOf(each, 'compatible_with'))
  const compatible = constraintsIn(languages, 'opentofu')
  const modern = [...compatible, ...constraintsIn(tofuOnly, 'required_version'), '>= 1.12'].join(', ')
  if (compatible.length > 0) return { constraint: modern, source: 'compatible_with' }
  return required && { ...required, otherwise: modern }
}

/** The version to install when `engine-version` names none. */
export async function wantedVersion(name: EngineName, directory: string): Promise<VersionWish> {
  const pinned = pinnedVersion(name, directory)
  // These two words of tfenv and tenv defer to the configuration.
  if (pinned && !/^(latest-allowed|min-required)$/.test(pinned.constraint)) return pinned
  const required = await requiredVersion(name, directory)
  if (!required) return { constraint: 'latest', source: 'the default' }
  if (pinned?.constraint !== 'min-required') return required
  const constraint = `${required.constraint}, >= 1.${OLDEST[name]}`
  return { ...required, constraint, oldest: true, source: `${required.source} and min-required` }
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
  const wish = engineVersion
    ? { constraint: engineVersion, source: 'engine-version' }
    : await wantedVersion(name, workingDirectory)
  const { constraint, source } = wish
  const { installEngine } = await import('../terraform/install/install.ts')
  const mirror = engineMirror ? { url: engineMirror, fingerprint: engineMirrorKey } : undefined
  const machine = { platform: process.platform, arch: process.arch }
  const { program, cached } = await installEngine({
    name,
    ...wish,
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
  const { isConstraint, needsIndex, satisfies } = await import('../terraform/install/constraints.ts')
  if (!isConstraint(constraint))
    throw invalidInput(`engine-version: "${constraint}" is not a version, a constraint or "latest".`)
  return !needsIndex(constraint) && satisfies(version, constraint)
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
  if (!since(chosen.identity, OLDEST))
    throw invalidInput(`${TITLES[name]} ${version} is too old: phases need 1.5 or later.`)
  return chosen
}
