import type { Log } from '../report/log.ts'
import { plainLog } from '../report/terminal.ts'

/** A job log, with collapsed sections. Their markers need control characters, which no text of a run can hold. */
export function gitlabLog(colour: boolean, write: (text: string) => void): Log {
  let sections = 0
  const marker = (edge: string, suffix: string): string =>
    `\x1b[0Ksection_${edge}:${Math.floor(Date.now() / 1000)}:tf_crd_apply_${sections}${suffix}\r\x1b[0K`
  return {
    ...plainLog(colour, write),
    section(title, body) {
      sections++
      write(`${marker('start', '[collapsed=true]')}${title}\n${body}\n${marker('end', '')}\n`)
    },
  }
}
