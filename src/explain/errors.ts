import { adviceForDecode, withoutBodies } from '../documents/diagnostics.ts'
import { addressesOf, typeOf } from '../model/address.ts'
import type { Change } from '../model/change.ts'
import { unique } from '../model/collections.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import { at, type Failure, type FailureReason } from '../model/failure.ts'
import { capped, indented, inline } from '../model/text.ts'
import { diagnosticText } from '../terraform/errors.ts'
import type { ErrorContext } from './context.ts'

export type { ErrorContext }

const LONGEST_DETAIL = 4000

/** Advice for errors whose own text does not say what to do. The first match wins. */
const ADVICE: readonly [RegExp, string][] = [
  [
    /Plugin did not respond|plugin crashed|GRPCProvider\)\.\w+ request was cancelled/,
    'A provider crashed, so nothing is retried. Its crash log is left out, as it may hold secrets: run the engine by hand to see it. Try a newer provider version, or kubectl_manifest for a very large object.',
  ],
  [
    /denied (the )?request/,
    'An admission policy refused the object, so nothing is retried. Change the object or the policy.',
  ],
  [
    /customresourcedefinitions\S* is forbidden|failed to look up GVK[\s\S]*forbidden/,
    'kubernetes_manifest must list CustomResourceDefinitions, even for built-in kinds. Give this identity "get" and "list" on customresourcedefinitions.apiextensions.k8s.io, through a ClusterRole.',
  ],
  [
    /no client config|no configuration has been provided|(localhost|127\.0\.0\.1|\[::1\]):80(80)?\b.*refused/,
    'The provider has no cluster to talk to. Set KUBE_CONFIG_PATH to a kubeconfig, or fill in the provider block. The kubernetes and helm providers read neither KUBECONFIG nor ~/.kube/config.',
  ],
  [
    /(?<!401 )Unauthorized|asked for the client to provide credentials|system:anonymous|getting credentials/,
    "The provider's credentials were refused or could not be had. Log in before this step, and check the provider block or KUBE_CONFIG_PATH.",
  ],
  [
    /isn't valid for cluster/,
    "kubectl_manifest says this of any kind when it cannot reach the cluster or log in. Check the kubectl provider's credentials first.",
  ],
  [/Saved plan is stale/, 'Another run changed the state between this plan and its apply. Run again.'],
]

/** An error as `main.tf:3 helm_release.a: summary`, and its detail below. */
export function describeDiagnostic(diagnostic: Diagnostic): string {
  const { summary, detail, address, location } = withoutBodies(diagnostic)
  const head = `${at(location)}${address ? `${address}: ` : ''}${summary}`
  const body =
    detail.length > LONGEST_DETAIL
      ? `${detail.slice(0, LONGEST_DETAIL / 2)}\n...\n${detail.slice(-LONGEST_DETAIL / 2)}`
      : detail
  return body.trim() ? `${head}\n${indented([body.trim()])}` : head
}

function adviceFor(diagnostic: Diagnostic, held: readonly Pick<Change, 'address'>[]): string | undefined {
  const text = diagnosticText(diagnostic)
  const timedOut =
    typeOf(diagnostic.address ?? '') === 'helm_release' && /deadline exceeded|timed out waiting/.test(text)
  if (timedOut && held.length > 0)
    return (
      `The release timed out in an early phase, while these were held back: ${inline(addressesOf(held), 10)}.\n` +
      'If it needs one of them to become ready, add that to its depends_on. If it needs one that in turn needs its CRDs, set wait = false.'
    )
  return adviceForDecode(diagnostic) ?? ADVICE.find(([pattern]) => pattern.test(text))?.[1]
}

export function explainErrors(
  reason: FailureReason,
  errors: readonly Diagnostic[],
  { held = [] }: Partial<ErrorContext> = {},
): Failure {
  const advice = unique(errors.flatMap((error) => adviceFor(error, held) ?? []))
  return {
    reason,
    message: [
      ...capped(unique(errors.map(describeDiagnostic)), 20),
      ...(advice.length > 0 ? advice : ['Mend the cause, and run again.']),
    ].join('\n'),
    location: errors.find(({ location }) => location)?.location,
  }
}
