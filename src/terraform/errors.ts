import { stripVTControlCharacters } from 'node:util'
import type { Diagnostic } from '../model/diagnostic.ts'
import { type Failure, type FailureReason, RunError } from '../model/failure.ts'
import { indented } from '../model/text.ts'
import { OUTPUT_LIMIT_MB } from './process.ts'

const LOCKED =
  /^(Error: )?(Error acquiring the state lock|Error locking state|Error loading state:(?=[\s\S]*Lock Info:))/m
const CRASH = /^(Stack trace from|panic:|fatal error:|goroutine \d+|!+ \w+ CRASH)/m

export const pluginCrashed = (stderr: string): boolean => /^Stack trace from/m.test(stderr)

/** The engine's plain error text, up to any crash log: those hold values. */
export function errorText(stderr: string): string {
  const plain = stripVTControlCharacters(stderr).replace(/^[╷│╵] ?/gm, '')
  const crash = plain.search(CRASH)
  const text = crash < 0 ? plain : `${plain.slice(0, crash)}\nA crash log is left out, as it may hold secrets.`
  return text.trim() || 'It gave no reason.'
}

const REFUSED = /invalid auth|requires auth|\b40[13]\b|AccessDenied|permission denied/i

const listedId = (text: string): string | undefined => /^\s*ID: +([\w.:/-]+)$/m.exec(text)?.[1]

/** The failure for a lock that cannot be had, if that is what the engine's own error `text` reports. */
export function lockFailure(text: string, binary: string): Failure | undefined {
  if (!LOCKED.test(text)) return undefined
  const failure = (...lines: string[]): Failure => ({ reason: 'state-locked', message: lines.join('\n') })
  const cause = indented([text.replace(/\n\s*Lock Info:[\s\S]*|\n+\w+ acquires a state lock[\s\S]*/, '').trim()])
  const listed = listedId(text)
  const id = /already locked:\s+ID=([\w.:/-]+)/.exec(text)?.[1] ?? listed
  if (!id && REFUSED.test(text))
    return failure(
      'This identity may not lock the state:',
      cause,
      'A plan needs no lock: set the lock option to false. An apply needs credentials that can write the state.',
    )
  // Up to Terraform 1.14 the http backend lists the caller's own lock, and only its message has the holder's id.
  const facts = id === listed ? [...text.matchAll(/^\s*((?:ID|Who|Operation|Created):) +(\S.*)$/gm)] : []
  const holder = facts.length > 0 ? facts.map(([, name, value]) => `${name} ${value}`) : [`ID: ${id}`]
  return failure(
    id ? `Another run holds the state lock:\n${indented(holder)}` : `The state could not be locked:\n${cause}`,
    'Wait for that run to end, or set lock-timeout to wait here.',
    ...(id ? [`Only if you are sure that it is dead: ${binary} force-unlock ${id}`] : []),
  )
}

/** A script or a provider may print the same words, and then the diagnostic is of a resource. */
const lockErrorsIn = (errors: readonly Diagnostic[]): string[] =>
  errors.filter(({ summary, address, location }) => !address && !location && LOCKED.test(summary)).map(diagnosticText)

export const lockFailureIn = (errors: readonly Diagnostic[], binary: string): Failure | undefined =>
  lockErrorsIn(errors).map((text) => lockFailure(text, binary))[0]

/**
 * The engine waits for a lock only if it can read who holds it. It cannot at the moment when another run takes the lock
 * or frees it, and then fails at once, whatever its -lock-timeout.
 */
export const metNamelessLock = (errors: readonly Diagnostic[]): boolean =>
  lockErrorsIn(errors).some((text) => !listedId(text) && !REFUSED.test(text))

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
