export type EngineName = 'terraform' | 'tofu'

export interface EngineIdentity {
  name: EngineName
  version: string
}

export const TITLES: Readonly<Record<EngineName, string>> = { terraform: 'Terraform', tofu: 'OpenTofu' }

/** Reads the first line of `version`. Its JSON form does not say which engine speaks. */
export function parseIdentity(output: string): EngineIdentity | undefined {
  const [, title, version] = /^(Terraform|OpenTofu) v(\d+\.\d+\.\S+)/m.exec(output) ?? []
  return version ? { name: title === 'OpenTofu' ? 'tofu' : 'terraform', version } : undefined
}

/** Whether the engine is at least 1.`minor`, for the minor version given under its name. */
export function since({ name, version }: EngineIdentity, minors: Partial<Record<EngineName, number>>): boolean {
  const [major = 0, minor = 0] = version.split('.').map(Number)
  const needed = minors[name]
  return needed !== undefined && (major > 1 || (major === 1 && minor >= needed))
}
