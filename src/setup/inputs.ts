// Variables and backend settings reach the engine in private files. A run starts the engine many times, and a file may
// be a pipe, or change between two phases. And every user of a machine can read a command line.
import fs from 'node:fs'
import path from 'node:path'
import { backendFile, variableFile } from '../configuration/assignments.ts'
import { readModuleFiles, type SourceFile } from '../configuration/sources.ts'
import { lazy } from '../model/collections.ts'
import { invalidInput } from '../model/failure.ts'
import type { Settings } from '../model/settings.ts'
import { readOnce } from '../options/read-once.ts'
import type { Inputs } from '../terraform/arguments.ts'
import { type Flag, flagsOf, valuesOf, wordOf } from '../terraform/flags.ts'
import type { EngineName } from '../terraform/identity.ts'
import type { Inherited } from '../terraform/inherited.ts'

/** Turns the flags that hold a value, or name a file of values, into flags that name a private file. */
export class PrivateFiles {
  /** What the user calls each file. */
  readonly names = new Map<string, string>()
  readonly #directory: string
  readonly #scratch: string
  readonly #rootFiles: () => SourceFile[]

  constructor(directory: string, engine: EngineName, scratch: string) {
    this.#directory = directory
    this.#scratch = scratch
    this.#rootFiles = lazy(() => readModuleFiles(directory, '.', engine))
  }

  /** One flag for each, so that the later of two values still wins. */
  async words(flags: readonly Flag[]): Promise<string[]> {
    const words: string[] = []
    for (const flag of flags) words.push(wordOf(await this.#replace(flag)))
    return words
  }

  async #replace(flag: Flag): Promise<Flag> {
    const { name, value } = flag
    if (!value || !['var', 'var-file', 'backend-config'].includes(name)) return flag
    const [, key, text = ''] = /^([^=]*)=(.*)$/s.exec(value) ?? []
    if (name === 'var-file' || (name === 'backend-config' && key === undefined))
      return { name, value: this.#write(path.basename(value), await readOnce(name, value, this.#directory), value) }
    if (!key || !/^[\p{L}_][\p{L}\p{M}\p{N}_-]*$/u.test(key))
      throw invalidInput(`${name}: an item is not NAME=VALUE, with no space before the equals sign.`)
    const file = name === 'var' ? await variableFile(key, text, this.#rootFiles()) : backendFile(key, text)
    // In a file, a variable that is not declared would only be warned of. This way the engine refuses it.
    if (!file) return { name, value: `${key}=` }
    const copy = this.#write(file.name, file.text, `<value for ${name === 'var' ? 'var' : 'backend'}.${key}>`)
    return { name: name === 'var' ? 'var-file' : name, value: copy }
  }

  /** The engine tells JSON from HCL by the file's name. */
  #write(name: string, content: string | Buffer, known: string): string {
    const file = path.join(fs.mkdtempSync(path.join(this.#scratch, 'input-')), name)
    fs.writeFileSync(file, content, { mode: 0o600 })
    this.names.set(file, known)
    return file
  }
}

/** The options come after TF_CLI_ARGS, and so beat it. */
export async function readInputs(
  settings: Settings,
  inherited: Inherited,
  engine: EngineName,
  scratch: string,
): Promise<Inputs> {
  const files = new PrivateFiles(settings.workingDirectory, engine, scratch)
  const flags = [...inherited.variables, ...flagsOf('var-file', settings.varFiles), ...flagsOf('var', settings.vars)]
  return {
    variables: await files.words(flags),
    pairs: valuesOf({ flags }, 'var'),
    init: await files.words([...inherited.init, ...flagsOf('backend-config', settings.backendConfig)]),
    plan: inherited.plan.map(wordOf),
    apply: inherited.apply.map(wordOf),
    fileNames: files.names,
  }
}
