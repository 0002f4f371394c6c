import fs from 'node:fs'
import path from 'node:path'
import { type Address, parseAddress } from '../model/address.ts'
import { groupBy, uniqueBy } from '../model/collections.ts'
import type { Location } from '../model/failure.ts'
import type { Environment } from '../model/settings.ts'

/** Paths relative to the root module, each with its text in the shadow folder, or null to leave it out. */
export type ShadowFiles = ReadonlyMap<string, string | null>

/** The name of a file of ours among a module's. It sorts after the user's own override files, and so beats them. */
export const overrideFile = (directory: string, purpose: string): string =>
  path.join(directory, `zzzz_tf_crd_apply_${purpose}_override.tf`)

interface Override {
  address: Address
  location: Location
  body: string
}

/** The files that lay each `body` over its resource's block. */
export function overriding(purpose: string, overrides: readonly Override[]): ShadowFiles {
  const headOf = ({ address }: Override): string => {
    const { type, name } = parseAddress(address).resource ?? {}
    return `resource "${type}" "${name}"`
  }
  return new Map(
    [...groupBy(overrides, ({ location }) => path.dirname(location.file))].map(([folder, own]) => [
      overrideFile(folder, purpose),
      uniqueBy(own, headOf)
        .map((each) => `${headOf(each)} {\n  ${each.body}\n}\n`)
        .join('\n'),
    ]),
  )
}

/** Where an absolute path is, inside the shadow at `top`. */
const shadowPath = (top: string, file: string): string => path.join(top, file.slice(path.parse(file).root.length))

function entriesOf(folder: string): string[] {
  try {
    return fs.readdirSync(folder)
  } catch {
    // An ancestor that may be entered and not listed, or a folder that exists only in the shadow.
    return []
  }
}

/**
 * Mirrors the file system below `top`, and returns the root module's place in it. Only the folders on the way to the
 * root module and to `files` are real. Every other entry is a link, so `../` leads where it does for the user.
 */
export function buildShadow(top: string, root: string, files: ShadowFiles): string {
  const own = new Map([...files].map(([name, text]) => [path.resolve(root, name), text]))
  const folders = new Set([root, ...[...own.keys()].map((file) => path.dirname(file))])
  for (const folder of folders) folders.add(path.dirname(folder))
  for (const folder of folders) fs.mkdirSync(shadowPath(top, folder), { recursive: true, mode: 0o700 })
  for (const folder of folders)
    for (const entry of entriesOf(folder).map((name) => path.join(folder, name)))
      if (!folders.has(entry) && !own.has(entry)) fs.symlinkSync(entry, shadowPath(top, entry))
  for (const [file, text] of own) if (text !== null) fs.writeFileSync(shadowPath(top, file), text, { mode: 0o600 })
  return shadowPath(top, root)
}

/** A data folder with an absolute path is reached through the shadow too. */
export const shadowEnvironment = (top: string, { TF_DATA_DIR: data }: Environment): Environment =>
  data && path.isAbsolute(data) ? { TF_DATA_DIR: shadowPath(top, data) } : {}
