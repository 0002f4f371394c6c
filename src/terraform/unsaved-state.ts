import fs from 'node:fs'
import path from 'node:path'
import type { Diagnostic } from '../model/diagnostic.ts'
import type { Failure } from '../model/failure.ts'
import { indented, shellWord } from '../model/text.ts'

const NOT_SAVED =
  /^(Failed to (save|persist|write|serialize) state|Failed to create local state file|Error saving state)/

export const isSaveError = ({ summary, address }: Diagnostic): boolean => !address && NOT_SAVED.test(summary)

/** Writes the engine's last copy of the state to the first of these folders that takes it. */
export function keepState(state: unknown, folders: readonly string[]): string | undefined {
  return folders
    .map((folder) => path.join(folder, `terraform.tfstate.unsaved-${Date.now()}`))
    .find((file) => {
      try {
        fs.writeFileSync(file, JSON.stringify(state, null, 2), { mode: 0o600, flag: 'wx' })
        return true
      } catch {
        return false
      }
    })
}

/** `file` holds the state that the backend lacks. With none, `state` itself goes into the message, to be masked. */
export function unsavedState(errors: readonly Diagnostic[], binary: string, file?: string, state?: unknown): Failure {
  const cause = errors.map(({ summary, detail }) => `${summary}: ${detail.split('\n')[0]}`)
  const lines = file
    ? [
        `The only copy of the new state is ${file}. It holds secrets. On a CI runner, keep it before the job ends.`,
        'Do not apply again first: that would fork the state. Once the backend takes writes, run in the root module:',
        `  ${binary} state push ${shellWord(file)}`,
      ]
    : [
        'No folder could take a copy of the new state. Do not apply again first: that would fork the state.',
        state
          ? `Save this as a file, put back what is masked, and give it to ${binary} state push:\n${JSON.stringify(state)}`
          : 'Import what is listed below as applied.',
      ]
  return { reason: 'apply-failed', message: ['The state could not be saved:', indented(cause), ...lines].join('\n') }
}
