import fs from 'node:fs'

export const FORMAT = 'tf-crd-apply-plan'

/** Of every version of this program's saved plan. */
const START = new RegExp(`^\\s*\\{\\s*"format":\\s*"${FORMAT}"`)

/** Tells a file by its first bytes. One that cannot be read is left to the engine, which says why. */
export function isOwnPlan(file: string): boolean {
  try {
    // Reading a pipe would take its bytes from the engine.
    if (!fs.statSync(file).isFile()) return false
    const [descriptor, start] = [fs.openSync(file, 'r'), Buffer.alloc(64)]
    fs.readSync(descriptor, start)
    fs.closeSync(descriptor)
    return START.test(start.toString())
  } catch {
    return false
  }
}
