import fs from 'node:fs'

export const FORMAT = 'tf-crd-apply-plan'

const STARTS = {
  /** Of every version of this program's saved plan. */
  own: new RegExp(`^\\s*\\{\\s*"format":\\s*"${FORMAT}"`),
  /** The engine's plan is a zip, unless OpenTofu has encrypted it. */
  zip: /^PK/,
} as const

/** Tells a file by its first bytes. One that cannot be read is of no kind, and the engine says why. */
export function isPlanFile(kind: keyof typeof STARTS, file: string): boolean {
  try {
    // Reading a pipe would take its bytes from the engine.
    if (!fs.statSync(file).isFile()) return false
    const [descriptor, start] = [fs.openSync(file, 'r'), Buffer.alloc(64)]
    fs.readSync(descriptor, start)
    fs.closeSync(descriptor)
    return STARTS[kind].test(start.toString())
  } catch {
    return false
  }
}
