import fs from 'node:fs'
import path from 'node:path'

export const LOCK_FILE = '.terraform.lock.hcl'

export interface LockedProvider {
  /** `registry.terraform.io/hashicorp/helm`. */
  source: string
  /** The last part of the source. */
  type: string
  version: string
  /** Its block, checksums included. A scratch root that needs only this provider takes it as its lock file. */
  block: string
}

const BLOCK = /^provider "([^"]*\/([^"/]+))" \{\s*version\s*= "([^"]+)"[^}]*\}\s*/gm
const COMMENT = /\/\*[\s\S]*?\*\/|(?<=^|\s)(?:#|\/\/).*/g

/** The providers that `init` chose. */
export function lockedProviders(root: string): LockedProvider[] {
  const file = path.join(root, LOCK_FILE)
  const text = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').replace(/^\uFEFF/, '') : ''
  return [...text.replace(COMMENT, '').matchAll(BLOCK)].map(([block, source = '', type = '', version = '']) => ({
    source,
    type,
    version,
    block,
  }))
}

export function lockedMajorVersion(providers: readonly LockedProvider[], type: string): number | undefined {
  const version = providers.find((provider) => provider.type === type)?.version
  return version === undefined ? undefined : Number.parseInt(version, 10)
}

/** As for the engine, a block that lists no checksums allows any package. */
export const allowsAnyPackage = ({ block }: LockedProvider): boolean => !/\bhashes\b/.test(block)

export const listsChecksum = ({ block }: LockedProvider, checksum: string): boolean => block.includes(`"${checksum}"`)
