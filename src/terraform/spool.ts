import fs from 'node:fs'
import { StringDecoder } from 'node:string_decoder'

/** Often enough to look live. Waking for each line, as a pipe has it, costs more than all else that a run does. */
const READ_EVERY_MS = 200

export interface Spool {
  /** For the program to write to. */
  descriptor: number
  /** Passes on the rest, once the program has ended. */
  close(): void
}

/** A new file, whose lines are passed on as they are written. */
export function openSpool(file: string, onLine: (line: string) => void): Spool {
  const descriptor = fs.openSync(file, 'wx', 0o600)
  const reader = fs.openSync(file, 'r')
  const buffer = Buffer.alloc(64 * 1024)
  const decoder = new StringDecoder()
  let partial = ''
  const drain = (): void => {
    for (let size = fs.readSync(reader, buffer); size > 0; size = fs.readSync(reader, buffer)) {
      const [first, ...others] = decoder.write(buffer.subarray(0, size)).split('\n')
      partial += first
      for (const next of others) {
        onLine(partial)
        partial = next
      }
    }
  }
  const timer = setInterval(drain, READ_EVERY_MS)
  return {
    descriptor,
    close() {
      clearInterval(timer)
      drain()
      if (partial) onLine(partial)
      fs.closeSync(descriptor)
      fs.closeSync(reader)
    },
  }
}
