// Notes each start of the engine. Both sides start it through the same script.
import fs from 'node:fs'

// The `date` of macOS has no fractions, and leaves an N, which parseFloat stops at.
export const recorder = (engine, file) => `#!/bin/sh\necho "$(date +%s.%N) $*" >> '${file}'\nexec '${engine}' "$@"\n`

export function readCalls(file, since) {
  const lines = fs.readFileSync(file, 'utf8').split('\n').slice(0, -1)
  return lines
    .map((line) => line.split(' '))
    .map(([time, ...args]) => ({ seconds: Number.parseFloat(time) - since / 1000, args }))
}

export const describeCall = ({ seconds, args }) =>
  `${seconds.toFixed(1).padStart(7)} s  ${args
    .join(' ')
    .replace(/\/\S*\//g, '')
    .slice(0, 110)}`
