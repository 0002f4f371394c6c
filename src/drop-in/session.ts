import fs from 'node:fs'
import { join } from 'shlex'
import { lazy } from '../model/collections.ts'
import type { Settings } from '../model/settings.ts'
import { readSettings } from '../options/settings.ts'
import { plainLog, wantsColour } from '../report/terminal.ts'
import { makeScratch } from '../run/execute.ts'
import { type Host, interruptSignal } from '../setup/host.ts'
import { isOn, wordOf } from '../terraform/flags.ts'
import { folderCache } from '../terraform/install/cache.ts'
import { withoutArguments } from './command-line.ts'
import { decrypt } from './encryption.ts'
import { jsonPresenter } from './json-presenter.ts'
import type { Presenter } from './presenter.ts'
import { Reader } from './reader.ts'
import { type Call, type Request, readRequest } from './request.ts'
import type { Decrypt } from './saved-plan.ts'
import { textPresenter } from './text-presenter.ts'

/** What a command needs around its run. */
export interface Session {
  settings: Settings
  host: Host
  /** A private folder, which is gone when the process ends. */
  scratch: string
  reader: () => Promise<Reader>
}

export function presenterFor({ line, env }: Call, { options }: Request): Presenter {
  const { stdout, stderr } = process
  const told = { command: line.command, isSaved: line.operands.length > 0 }
  if (isOn(line, 'json')) return jsonPresenter(told, (text) => stdout.write(text))
  const colour = !isOn(line, 'no-color') && wantsColour(env, stdout.isTTY)
  const log = plainLog(
    colour,
    (text) => stdout.write(text),
    (text) => stderr.write(text),
  )
  return textPresenter(told, options, log)
}

export function privateFolder(): string {
  const folder = makeScratch()
  process.once('exit', () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }))
  return folder
}

export function openSession({ line, directory, env, program }: Call, request: Request, scratch: string): Session {
  // The request already holds what TF_CLI_ARGS said. A run hands the flags there on in their order.
  const host: Host = {
    env: { ...withoutArguments(env), TF_CLI_ARGS: join(request.passed.map(wordOf)) },
    signal: interruptSignal(),
    emit() {},
    toolCache: folderCache(env),
    installsEngine: false,
    wantsOutputs: false,
    initialised: true,
    relaysStream: isOn(line, 'json'),
  }
  const settings = readSettings(new Map([...request.options, ['binary', [program]]]), directory, env)
  return { settings, host, scratch, reader: lazy(() => Reader.open(settings, host, scratch)) }
}

/** For reading a saved plan, which takes only variables: they may name modules, or be the passphrase. */
export function readingSession(call: Call): Session {
  const flags = call.line.flags.filter(({ name }) => name === 'var' || name === 'var-file')
  return openSession(call, readRequest({ command: 'plan', flags, operands: [] }, call.env), privateFolder())
}

export const decrypterFor =
  (call: () => Call): Decrypt =>
  (encrypted) =>
    decrypt(encrypted, readingSession(call()))
