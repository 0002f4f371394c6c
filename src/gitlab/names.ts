// The names that the component's YAML and the program must agree on.

/** Where a job's files go, relative to the checkout, without their endings. */
export const artifactBase = (name: string, command: string): string => `.tf-crd-apply/${name}/${command}`
