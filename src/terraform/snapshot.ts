import fs from 'node:fs'
import { isData } from '../model/address.ts'
import { lazy } from '../model/collections.ts'
import { RunError } from '../model/failure.ts'
import type { Arguments } from './arguments.ts'
import type { PlanRequest, PlanSnapshot } from './engine.ts'
import { MemberDropper } from './json-filter.ts'
import { refreshedInstances, refreshesState } from './plan-file.ts'
import { NO_VALUES, type PlanValues, readPlanJson } from './plan-json.ts'
import type { Place, Runner } from './runner.ts'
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
  readingPlace: () => Place
  root: string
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
  readingPlace,
  root,
  args,
  runner,
  onSecrets,
}: SavedPlan): PlanSnapshot {
  const { changes, drift, diagnostics, errors, outputsChange } = transcript
  const directory = place.directory ?? root
  // An error before the engine starts to plan leaves no file, and no changes either.
  const isSaved = errors.length === 0 || fs.existsSync(file)
  /** `abspath()` gives the shadow folder, where the real plan will have the root module. */
  const unshadowed = (text: string): string => (place.directory ? text.replaceAll(place.directory, () => root) : text)

  /** After a provider upgrade, `show` cannot decode the instances that a failed plan never reached. */
  const fromState = async (error: unknown): Promise<PlanValues> => {
    const undecodable = error instanceof RunError && /schema version|unsupported attribute/i.test(error.message)
    if (!undecodable || errors.length === 0) throw error
    const { instances, secrets } = await runner.json(args.statePull(), readStateJson)
    return { ...NO_VALUES, secrets, stored: new Map(instances.map((instance) => [instance.address, instance])) }
  }
  const values = lazy(async () => {
    if (!isSaved) return NO_VALUES
    // planned_values repeats resource_changes, and is up to half of the text.
    const dropper = new MemberDropper('planned_values')
    const options = { ...readingPlace(), filter: (text: string) => dropper.keep(text) }
    const read = await runner.json(args.show('-json', file), readPlanJson, options).catch(fromState)
    onSecrets(read.secrets)
    return read
  })

  return {
    request,
    file,
    directory,
    changes,
    drift,
    diagnostics,
    errors,
    outputsChange,
    values,
    jsonFile: lazy(async () => {
      const text = await runner.text(args.show('-json', file), 'plan-failed', readingPlace())
      fs.writeFileSync(`${file}.json`, unshadowed(text), { mode: 0o600 })
      return `${file}.json`
    }),
    diff: lazy(async () => {
      const text = isSaved ? await runner.text(args.show('-no-color', file), 'plan-failed', readingPlace()) : ''
      return unshadowed(text.replace(LEGEND, '').replace(INVITATION, ''))
    }),
    async dataSources() {
      const instances = (await refreshedInstances(file)) ?? [...(await values()).stored.values()]
      return instances.filter(({ address }) => isData(address))
    },
    refreshesState: () => refreshesState(file),
  }
}

/** For the words of a failure, which a second failure to read its plan must not replace. */
export const readableValues = (plan: PlanSnapshot): Promise<PlanValues> => plan.values().catch(() => NO_VALUES)
