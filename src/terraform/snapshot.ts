import fs from 'node:fs'
import { inOrder } from '../model/address.ts'
import { lazy } from '../model/collections.ts'
import type { Arguments } from './arguments.ts'
import type { PlanRequest, PlanSnapshot } from './engine.ts'
import { OutdatedState, showDecodable } from './outdated-state.ts'
import { refreshesState } from './plan-file.ts'
import { NO_VALUES, type PlanValues, readPlanJson } from './plan-json.ts'
import type { Place, Runner, RunOptions } from './runner.ts'
import { readStateJson } from './state-json.ts'
import type { Transcript } from './stream.ts'

/** What goes before every diff. For a blocked plan it ends in "encountered a problem", which here is none. */
const LEGEND = /^\w+ used the selected providers[\s\S]{0,1000}?^\w+ (will perform|planned) the following actions.*\n+/m

/** What follows a diff of outputs alone. */
const INVITATION = /\n+You can apply this plan to save these new output values[^.]*\.\s*$/

interface SavedPlan {
  request: PlanRequest
  file: string
  transcript: Transcript
  place: Place
  /** Where the commands that read it run. */
  reading: RunOptions
  root: string
  engine: string
  args: Arguments
  runner: Runner
  onSecrets: (values: readonly string[]) => void
}

/** A plan that the engine has made, with the commands that read more of it. */
export function snapshotOf({
  request,
  file,
  transcript,
  place,
  reading,
  root,
  engine,
  args,
  runner,
  onSecrets,
}: SavedPlan): PlanSnapshot {
  const { diagnostics, errors, outputsChange, messages } = transcript
  const directory = place.directory ?? root
  // An error before the engine starts to plan leaves no file, and no changes either.
  const isSaved = errors.length === 0 || fs.existsSync(file)
  /** `abspath()` gives the shadow folder, where the real plan will have the root module. */
  const unshadowed = (text: string): string => (place.directory ? text.replaceAll(place.directory, () => root) : text)

  const showJson = <T>(show: (words: string[]) => Promise<T>): Promise<{ shown: T; lacksStored: boolean }> =>
    showDecodable(file, engine, (each) => show(args.show('-json', each)))

  const values = lazy(async (): Promise<PlanValues> => {
    if (!isSaved) return NO_VALUES
    const { shown, lacksStored } = await showJson((words) => runner.json(words, readPlanJson, reading)).catch(
      (error) => {
        // A failed plan is never applied, so state alone will do.
        if (error instanceof OutdatedState && errors.length > 0) return { shown: NO_VALUES, lacksStored: true }
        throw error
      },
    )
    onSecrets(shown.secrets)
    if (!lacksStored) return shown
    const { instances, secrets } = await runner.json(args.statePull(), readStateJson)
    onSecrets(secrets)
    const pulled = instances.map((instance) => [instance.address, instance] as const)
    return { ...shown, stored: new Map([...pulled, ...shown.stored]) }
  })

  return {
    request,
    file,
    directory,
    changes: inOrder(transcript.changes),
    drift: inOrder(transcript.drift),
    diagnostics,
    errors,
    outputsChange,
    messages,
    values,
    jsonFile: lazy(async () => {
      const { shown: text } = await showJson((words) => runner.text(words, 'plan-failed', reading))
      fs.writeFileSync(`${file}.json`, unshadowed(text), { mode: 0o600 })
      return `${file}.json`
    }),
    diff: lazy(async () => {
      const text = isSaved ? await runner.text(args.show('-no-color', file), 'plan-failed', reading) : ''
      return unshadowed(text.replace(LEGEND, '').replace(INVITATION, ''))
    }),
    refreshesState: () => refreshesState(file),
  }
}

/** For the words of a failure, which a second failure to read its plan must not replace. */
export const readableValues = (plan: PlanSnapshot): Promise<PlanValues> => plan.values().catch(() => NO_VALUES)
