import fs from 'node:fs'
import path from 'node:path'

export const LOCK_FILE = '.terraform.lock.hcl'

export interface LockedProvider {
  /** `registry.terraform.io/hashicorp/helm`. */
  source: string
  /** The last part of the source. */
  type: string
  version: string
}

/** The providers that `init` chose. */
export function lockedProviders(root: string): LockedProvider[] {
  const file = path.join(root, LOCK_FILE)
  const text = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : ''
  return [...text.matchAll(/^provider "([^"]*\/([^"/]+))" \{\s*version\s*= "([^"]+)"/gm)].map(
    ([, source = '', type = '', version = '']) => ({ source, type, version }),
  )
}

export function lockedMajorVersion(providers: readonly LockedProvider[], type: string): number | undefined {
  const version = providers.find((provider) => provider.type === type)?.version
  return version === undefined ? undefined : Number.parseInt(version, 10)
}

/** The engine hashes every locked provider at each start. A command that only reads can go by the plan that has just done that. */
export const withoutChecksums = (providers: readonly LockedProvider[]): string =>
  providers.map(({ source, version }) => `provider "${source}" {\n  version = "${version}"\n}\n`).join('')
