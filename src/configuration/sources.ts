import fs from 'node:fs'
import path from 'node:path'
import * as v from 'valibot'
import type { EngineName } from '../terraform/identity.ts'

export interface SourceFile {
  /** Relative to the root module, with forward slashes, as diagnostics name it. */
  name: string
  text: string
}

export interface ModuleSource {
  /** What goes before the addresses of its blocks: `module.a.module.b.`, or nothing for the root. */
  prefix: string
  directory: string
  files: SourceFile[]
}

const Manifest = v.object({ Modules: v.array(v.object({ Key: v.string(), Dir: v.string() })) })

/** The files that the engine reads in a module's folder. For OpenTofu, `a.tofu` hides `a.tf`. */
export function readModuleFiles(root: string, directory: string, engine: EngineName): SourceFile[] {
  const folder = path.resolve(root, directory)
  const names = fs.existsSync(folder)
    ? fs
        .readdirSync(folder)
        .filter((name) => !/^[.#]/.test(name))
        .sort()
    : []
  const isRead = (name: string): boolean => {
    if (/\.tofu(\.json)?$/.test(name)) return engine === 'tofu'
    return (
      /\.tf(\.json)?$/.test(name) && !(engine === 'tofu' && names.includes(name.replace(/\.tf(\.json)?$/, '.tofu$1')))
    )
  }
  return names
    .filter((name) => isRead(name) && fs.statSync(path.join(folder, name), { throwIfNoEntry: false })?.isFile())
    .map((name) => ({
      name: path.posix.join(directory.replaceAll('\\', '/'), name),
      text: fs.readFileSync(path.join(folder, name), 'utf8'),
    }))
}

/** The text of the root module and of every module that `init` installed. */
export function readSources(root: string, dataDirectory: string, engine: EngineName): ModuleSource[] {
  const manifest = path.join(dataDirectory, 'modules', 'modules.json')
  const installed = fs.existsSync(manifest)
    ? v.parse(Manifest, JSON.parse(fs.readFileSync(manifest, 'utf8'))).Modules
    : []
  return [{ Key: '', Dir: '.' }, ...installed.filter(({ Key }) => Key !== '')].map(({ Key, Dir }) => ({
    prefix: Key.split('.')
      .filter(Boolean)
      .map((name) => `module.${name}.`)
      .join(''),
    directory: Dir,
    files: readModuleFiles(root, Dir, engine),
  }))
}

/** The major version of a provider that the lock file selects. */
export function lockedMajorVersion(root: string, providerType: string): number | undefined {
  const file = path.join(root, '.terraform.lock.hcl')
  const text = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : ''
  const entries = [...text.matchAll(/^provider "[^"]*\/([^"/]+)" \{\s*version\s*= "(\d+)/gm)]
  const major = entries.find(([, type]) => type === providerType)?.[2]
  return major === undefined ? undefined : Number(major)
}
