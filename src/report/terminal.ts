import type { Environment } from '../model/settings.ts'
import { paint } from './console.ts'
import type { Log } from './log.ts'

export function wantsColour(env: Environment, capable: boolean): boolean {
  if (env.NO_COLOR) return false
  return env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : capable && env.TERM !== 'dumb'
}

/** A log of plain lines. Warnings and errors go to `complain`. */
export const plainLog = (colour: boolean, write: (text: string) => void, complain = write): Log => ({
  colour,
  line: (text) => write(`${text}\n`),
  section: (_title, body) => write(`\n${body}\n\n`),
  warning: ({ message }) => complain(`${paint(colour, 'yellow', 'Warning:')} ${message}\n`),
  error: ({ message }) => complain(`${paint(colour, 'red', 'Error:')} ${message}\n`),
  mask: () => {},
})
