// The parts that need the YAML parser, so that they can be loaded together and only when used.
export { findingsOf, hasFindings } from './findings.ts'
export { countsOf, takeInventory, totalsOf } from './inventory.ts'
export { type DeclaredObject, objectsIn } from './objects.ts'
export { readPathFiles } from './path-files.ts'
