// What is wrong with a run, if anything, short of a comparison with a plain apply.
import { covers } from '../../../src/model/address.ts'
import type { Change } from '../../../src/model/change.ts'
import type { Failure } from '../../../src/model/failure.ts'
import { changesOf, type PreviewedChange, type Report } from '../../../src/model/report.ts'
import { addressOf } from './files.ts'
import type { Node, Scenario } from './model.ts'
import { declaredBy, nameOf } from './objects.ts'
import { identities, type Observation } from './outcome.ts'

/** The objects that the edited configuration declares, and the cluster lacks. */
export function missingObjects({ onCluster, after, name }: Scenario, { objects }: Observation): string[] {
  const present = new Set(objects.map(nameOf))
  const declared = onCluster ? after.flatMap((node) => declaredBy(node, name)) : []
  return declared.map(nameOf).filter((object) => !present.has(object))
}

/**
 * What a run that stopped has destroyed. With early destroys allowed, that is only what stays declared. A
 * `terraform_data` is nothing but state, unless its destroy provisioner ran.
 */
export function harmDone(scenario: Scenario, start: Observation, now: Observation, allowed: boolean): string[] {
  const missingBefore = missingObjects(scenario, start)
  if (allowed) return missingObjects(scenario, now).filter((name) => !missingBefore.includes(name))
  const left = identities(now)
  const gone = [...identities(start)].filter(([identity]) => !left.has(identity)).map(([, name]) => name)
  const destroyed = Object.keys(now.provisioners).filter((id) => now.provisioners[id]?.includes('destroy'))
  return [...gone.filter((name) => !name.includes('terraform_data.')), ...destroyed]
}

/** No option allows a replacement in the wrong order, and no plan can record a move that sits behind unknown keys. */
export const isDeadEnd = ({ message }: Failure): boolean =>
  /inherits create_before_destroy|removes its CRD|^Pending moves.*\n.*Invalid for_each/.test(message) &&
  message.endsWith('Nothing was changed.')

/** The engine plans an update for a value that is unknown, which may prove unchanged, or may differ once more. */
const readsUnknowns = (node: Node): boolean =>
  node.shares === 'renewed' || node.links.some(({ how }) => how === 'value')

const describe = ({ action, address }: Change): string => `${action} ${address}`

/**
 * The differences between the changes of a preview and those that were then applied. A move may be recorded outside any
 * phase, so it is looked for in state.
 */
export function previewErrors(
  scenario: Scenario,
  previewed: readonly PreviewedChange[],
  report: Report,
  { instances }: Observation,
): string[] {
  const [{ phases }, applied] = [report, changesOf(report)]
  const unsettled = scenario.after.filter(readsUnknowns).map((node) => addressOf(scenario, node))
  const isLoose = ({ action, address }: Change): boolean =>
    action === 'update' &&
    unsettled.some((scope) => covers(scope, address)) &&
    previewed.some((change) => change.address === address)
  const isMoved = ({ action, address }: Change): boolean =>
    action === 'move' &&
    instances.some((instance) => instance.address === address) &&
    previewed.some((change) => change.address === address)
  const firm = (changes: readonly Change[]): string[] =>
    changes.filter((change) => !isLoose(change) && !isMoved(change)).map(describe)
  const isMistimed = (change: PreviewedChange): boolean =>
    change.phase !== undefined &&
    firm([change]).length > 0 &&
    !phases[change.phase - 1]?.changes.some(({ address }) => address === change.address)
  const [shown, made] = [firm(previewed), firm(applied)]
  return [
    ...shown.filter((change) => !made.includes(change)).map((change) => `not applied: ${change}`),
    ...made.filter((change) => !shown.includes(change)).map((change) => `not previewed: ${change}`),
    ...made.filter((change, index) => made.indexOf(change) < index).map((change) => `applied twice: ${change}`),
    ...previewed.filter(isMistimed).map((change) => `not in phase ${change.phase}: ${describe(change)}`),
  ]
}

/** A review covers all of its own apply, but for what is destroyed among the resources that it named as unseen. */
export function falselyRefused({ preview }: Report, { message }: Failure): string[] {
  const refused = /^These changes were not in the reviewed plan:\n((?: {2}.*\n)+)/.exec(message)?.[1]
  return (refused?.trim().split(/\n +/) ?? [message]).filter((line) => {
    const [, address = ''] = /^(?:delete|replace) (.*)/.exec(line) ?? []
    return !preview?.unseen.some((block) => address && covers(block.address, address))
  })
}
