import { stripVTControlCharacters } from 'node:util'
import type { Diagnostic } from '../model/diagnostic.ts'
import { type FailureReason, RunError } from '../model/failure.ts'
import { indented } from '../model/text.ts'
import { OUTPUT_LIMIT_MB } from './process.ts'

const LOCKED = /Error acquiring the state lock|Error locking state/
const CRASH = /^(Stack trace from|panic:|fatal error:|goroutine \d+|!+ \w+ CRASH)/m

export const pluginCrashed = (stderr: string): boolean => /^Stack trace from/m.test(stderr)

/** The engine's plain error text, up to any crash log: those hold values. */
export function errorText(stderr: string): string {
  const plain = stripVTControlCharacters(stderr).replace(/^[╷│╵] ?/gm, '')
  const crash = plain.search(CRASH)
  const text = crash < 0 ? plain : `${plain.slice(0, crash)}\nA crash log is left out, as it may hold secrets.`
  return text.trim() || 'It gave no reason.'
}

/** The failure for a held lock, if that is what `text` reports. */
export function lockError(text: string, binary: string): RunError | undefined {
  if (!LOCKED.test(text)) return undefined
  const facts = [...text.matchAll(/^\s*(ID|Who|Operation|Created): +(\S.*)$/gm)].map(
    ([, name, value]) => `${name}: ${value}`,
  )
  const id = /^\s*ID: +([\w.:/-]+)$/m.exec(text)?.[1]
  return new RunError({
    reason: 'state-locked',
    message: [
      facts.length > 0 ? 'Another run holds the state lock:' : 'The state could not be locked:',
      indented(facts.length > 0 ? facts : [text.trim()]),
      'Wait for that run to end, or set lock-timeout to wait here.',
      ...(id ? [`Only if you are sure that it is dead: ${binary} force-unlock ${id}`] : []),
    ].join('\n'),
  })
}

export const diagnosticText = ({ summary, detail }: Diagnostic): string => `${summary}\n${detail}`

export const commandError = (reason: FailureReason, command: string, stderr: string): RunError =>
  new RunError({ reason, message: `${command} failed:\n${indented([errorText(stderr)])}` })

export const remoteExecution = (): RunError =>
  new RunError({
    reason: 'remote-execution',
    message:
      'This workspace runs its plans remotely, in HCP Terraform or Terraform Enterprise. Remote runs give no JSON diagnostics, so phases cannot be worked out.\n' +
      "In the workspace's settings, set Execution Mode to Local. Its state stays there.",
  })

export const interrupted = (): RunError =>
  new RunError({ reason: 'interrupted', message: 'The run was interrupted. Run it again to go on from here.' })

export const tooLarge = (command: string): RunError =>
  new RunError({
    reason: 'plan-failed',
    message:
      `The output of ${command} is over ${OUTPUT_LIMIT_MB} MB, the most that can be checked.\n` +
      'Apply the configuration in parts with the target option, or split its state.',
  })
