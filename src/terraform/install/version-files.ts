import fs from 'node:fs'
import path from 'node:path'
import type { EngineName } from '../identity.ts'
import type { ReleaseChoice } from './constraints.ts'

export interface VersionWish extends ReleaseChoice {
  /** Where it is written, for the log. */
  source: string
}

const FILES: Readonly<Record<EngineName, { own: string; tool: string }>> = {
  terraform: { own: '.terraform-version', tool: 'terraform' },
  tofu: { own: '.opentofu-version', tool: 'opentofu' },
}

function linesOf(file: string): string[] {
  if (!fs.existsSync(file)) return []
  const lines = fs.readFileSync(file, 'utf8').split('\n')
  return lines.map((line) => line.replace(/#.*/s, '').trim()).filter(Boolean)
}

/** The version that the nearest version manager's file asks for, from `directory` up to the top of its checkout. */
export function pinnedVersion(name: EngineName, directory: string): VersionWish | undefined {
  const { own, tool } = FILES[name]
  const [pinned] = linesOf(path.join(directory, own))
  if (pinned) return { constraint: pinned, source: own }
  const listed = linesOf(path.join(directory, '.tool-versions'))
    .map((line) => line.split(/\s+/))
    .find(([first]) => first === tool)?.[1]
  if (listed) return { constraint: listed, source: '.tool-versions' }
  const parent = path.dirname(directory)
  return parent === directory || fs.existsSync(path.join(directory, '.git')) ? undefined : pinnedVersion(name, parent)
}

/** Whether the root module shows signs of being run with OpenTofu. */
export function prefersTofu(directory: string): boolean {
  if (fs.readdirSync(directory).some((name) => /\.tofu(\.json)?$/.test(name))) return true
  if (linesOf(path.join(directory, '.terraform.lock.hcl')).some((line) => line.includes('"registry.opentofu.org/')))
    return true
  return Boolean(pinnedVersion('tofu', directory)) && !pinnedVersion('terraform', directory)
}
