import fs from 'node:fs'

export const FORMAT = 'tf-crd-apply-plan'

/** What this program adds to a plan of the engine's: the last entry of its zip or, encrypted, the last key of its JSON. */
export const ANNEX = 'tf-crd-apply.json'

/** Of every version of this program's saved plan. */
const START = new RegExp(`^\\s*\\{\\s*"format":\\s*"${FORMAT}"`)

/** `annexed` is the engine's own plan, as this program saved it. */
export type PlanKind = 'phased' | 'annexed' | undefined

/** Tells a file by its first and last bytes. One that cannot be read is left to the engine, which says why. */
export function kindOfPlan(file: string): PlanKind {
  try {
    const stat = fs.statSync(file)
    // Reading a pipe would take its bytes from the engine.
    if (!stat.isFile()) return undefined
    const [descriptor, start, end] = [fs.openSync(file, 'r'), Buffer.alloc(64), Buffer.alloc(64)]
    fs.readSync(descriptor, start)
    fs.readSync(descriptor, end, { position: Math.max(0, stat.size - end.length) })
    fs.closeSync(descriptor)
    return START.test(start.toString()) ? 'phased' : end.includes(ANNEX) ? 'annexed' : undefined
  } catch {
    return undefined
  }
}
