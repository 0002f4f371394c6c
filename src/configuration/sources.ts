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
