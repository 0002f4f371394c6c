import type { Environment } from '../model/settings.ts'

/**
 * The variables for GitLab-managed state that are still unset. `declared` is the address that the `http` backend has, if
 * any. The job's token is never sent to another server.
 */
export function managedState(declared: string | undefined, name: string, env: Environment): Environment {
  const { CI_API_V4_URL: api, CI_PROJECT_ID: project, CI_JOB_TOKEN: token } = env
  const address =
    declared || env.TF_HTTP_ADDRESS || `${api}/projects/${project}/terraform/state/${encodeURIComponent(name)}`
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
