import type { Address } from '../model/address.ts'
import { describeObject, type ObjectRef } from '../model/object.ts'
import { capped, indented, inline } from '../model/text.ts'
import { kubectlName } from './loss.ts'

/** An object that is being deleted, and is held back. */
export interface Stuck {
  address: Address
  object: ObjectRef
  finalizers: readonly string[]
  /** For a namespace: what its conditions say is still inside it. */
  holds: readonly string[]
}

export const describeStuck = ({ address, object, finalizers, holds }: Stuck): string =>
  `${address}: ${describeObject(object)} ${[...(finalizers.length > 0 ? [`has the finalizers ${finalizers.join(', ')}`] : []), ...(holds.length > 0 ? [`is not empty: ${holds.join('; ')}`] : [])].join(', and ')}`

const patch = (name: string): string => `kubectl patch ${name} --type=merge -p '{"metadata":{"finalizers":null}}'`

/** `removed` are the possible operators that this run has deleted. */
export function explainStuck(stuck: readonly Stuck[], removed: readonly Address[]): string {
  const patches = stuck.map(({ object, finalizers }) =>
    patch(finalizers.length > 0 ? kubectlName(object) : `KIND NAME -n ${object.name}`),
  )
  return [
    'These are waiting for a controller to clear their finalizers:',
    indented(stuck.map(describeStuck), 10),
    removed.length > 0
      ? `This run removed ${inline(removed)}. If that was their controller, nothing will clear them now: install it again, and remove the objects first.`
      : 'Check that the controller runs, and read its log.',
    'To skip its clean-up, at the risk of leaving things behind:',
    indented(capped(patches, 10)),
  ].join('\n')
}
