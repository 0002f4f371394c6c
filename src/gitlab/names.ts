// The names that the component's YAML and the program must agree on.

/** `TF_CRD_APPLY_` and the words, as the name of a CI/CD variable. */
export const variableName = (...words: string[]): string =>
  ['TF_CRD_APPLY', ...words].join('_').toUpperCase().replace(/\W/g, '_')

/** Where a job's files go, relative to the checkout, without their endings. */
export const artifactBase = (name: string, command: string): string => `.tf-crd-apply/${name}/${command}`
