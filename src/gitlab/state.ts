import { parseConfiguration } from '../configuration/configuration.ts'
import { readModuleFiles } from '../configuration/sources.ts'
import { blocksOf } from '../configuration/syntax.ts'
import type { Environment } from '../model/settings.ts'
import { readOnce } from '../options/read-once.ts'

export interface HttpBackend {
  /** Absent when the configuration leaves it to the environment. */
  address?: string
}

/** The root module's `http` backend, if that is what it has. */
export async function httpBackend(
  directory: string,
  backendConfig: readonly string[],
): Promise<HttpBackend | undefined> {
  const files = readModuleFiles(directory, '.', 'tofu').filter(({ text }) => text.includes('backend'))
  if (files.length === 0) return undefined
  const { modules } = await parseConfiguration([{ prefix: '', directory: '.', files }])
  const backend = modules
    .get('')
    ?.allBlocks.filter(({ type }) => type === 'terraform')
    .flatMap((block) => blocksOf(block, 'backend'))
    .at(-1)
  if (backend?.labels[0] !== 'http') return undefined
  const given = await Promise.all(
    backendConfig.map(async (item) =>
      item.includes('=') ? item : String(await readOnce('backend-config', item, directory)),
    ),
  )
  const override = given.map((text) => /^\s*address\s*=\s*"?([^"\s]+)/m.exec(text)?.[1]).findLast(Boolean)
  const written = backend.attributes.get('address')
  return { address: override ?? (written && String(written.constant() ?? written.text)) }
}

/** The variables for GitLab-managed state that are still unset. The job's token is never sent to another server. */
export function managedState(backend: HttpBackend, name: string, env: Environment): Environment {
  const { CI_API_V4_URL: api, CI_PROJECT_ID: project, CI_JOB_TOKEN: token } = env
  const address =
    backend.address || env.TF_HTTP_ADDRESS || `${api}/projects/${project}/terraform/state/${encodeURIComponent(name)}`
  if (!api || !address.startsWith(`${api}/`)) return {}
  const wanted = {
    TF_HTTP_ADDRESS: address,
    TF_HTTP_LOCK_ADDRESS: `${address}/lock`,
    TF_HTTP_LOCK_METHOD: 'POST',
    TF_HTTP_UNLOCK_ADDRESS: `${address}/lock`,
    TF_HTTP_UNLOCK_METHOD: 'DELETE',
    TF_HTTP_USERNAME: 'gitlab-ci-token',
    TF_HTTP_PASSWORD: token,
  }
  return Object.fromEntries(Object.entries(wanted).filter(([variable]) => !env[variable]))
}
