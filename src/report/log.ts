import { messageOf, type Notice } from '../model/failure.ts'

/**
 * Where the lines of a run go. Text comes from users and providers, so each platform keeps it from acting as a command.
 */
export interface Log {
  /** Whether the reader's screen shows ANSI colours. */
  colour: boolean
  line(text: string): void
  /** Long text, folded away where the platform can. */
  section(title: string, body: string): void
  warning(notice: Notice): void
  error(notice: Notice): void
  /** Has the platform hide a value from here on. */
  mask(secret: string): void
}

/** Reporting never fails a run: whatever goes wrong in `step` is a warning. */
export async function reporting(log: Log, what: string, step: () => unknown): Promise<void> {
  try {
    await step()
  } catch (error) {
    log.warning({ message: `${what} could not be written: ${messageOf(error)}` })
  }
}
