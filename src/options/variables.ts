/** `TF_CRD_APPLY_` and the words, as the name of an environment variable. */
export const variableName = (...words: string[]): string =>
  ['TF_CRD_APPLY', ...words].join('_').toUpperCase().replace(/\W/g, '_')

/** Names the real engine for tf-crd-apply-engine. */
export const BINARY = variableName('binary')

const ON_INIT = 'Give it to init, which is run as it is.'
const NO_DOWNLOAD = "Nothing is downloaded: install the engine, as the action's setup command does."

/**
 * The options that tf-crd-apply-engine takes from no variable, as they would not reach the commands that it hands on.
 * Each comes with what to do instead.
 */
export const REFUSED_OPTIONS: Readonly<Record<string, string>> = {
  'working-directory': 'Use -chdir.',
  workspace: 'Use "workspace select", or TF_WORKSPACE.',
  'backend-config': ON_INIT,
  upgrade: ON_INIT,
  reconfigure: ON_INIT,
  lockfile: ON_INIT,
  'engine-version': NO_DOWNLOAD,
  'engine-mirror': NO_DOWNLOAD,
  'engine-mirror-key': NO_DOWNLOAD,
  destroy: 'Use -destroy.',
  'auto-approve': 'Use -auto-approve.',
  'detailed-exitcode': 'Use -detailed-exitcode.',
}
