// A provider that cannot reach its cluster, or log in to it.
import type { ProviderAccess } from '../../configuration/access.ts'
import { at } from '../../model/failure.ts'
import { isRelease } from '../../model/resource-types.ts'
import { inline } from '../../model/text.ts'
import type { Cure } from './subject.ts'

export const REFUSED_LOGIN = /(?<!401 )Unauthorized\b|asked for the client to provide credentials/

const USE_EXEC = 'give the provider an exec block in place of token, and it logs in anew whenever it must'

/** For the apply of a saved plan at which a cluster refused a login. */
export const adviceForSavedToken = (providers: readonly ProviderAccess[]): string[] =>
  providers
    .filter(({ token }) => token.length > 0)
    .map(
      ({ id, location, token }) =>
        `${at(location)}The saved plan holds the token that ${id} had from ${inline(token)} when it was made, and that may have expired since. Run plan again, and apply it sooner. Or ${USE_EXEC}.`,
    )

export const credentials: Cure = ({ address, text, providers }) => {
  const provider = providers?.get(address)
  if (!provider?.token.length || !REFUSED_LOGIN.test(text))
    return [
      "The provider's credentials were refused or could not be had. Log in before this step, and check the provider block or KUBE_CONFIG_PATH.",
    ]
  return [
    `${at(provider.location)}The cluster refused the token of ${provider.id}, which comes from ${inline(provider.token)}. A plan keeps the token that it was made with. If that expires too soon, ${USE_EXEC}.`,
  ]
}

export const UNREACHABLE =
  /dial tcp|no such host|unable to load root certificates|not a valid PEM|host must be a URL|Invalid attribute in provider configuration/

export const unreachable: Cure = ({ address, providers }) => {
  const provider = providers?.get(address)
  if (!provider?.inputs.length) return []
  return [
    `${at(provider.location)}No cluster can be reached with the address and the certificate of ${provider.id}, which come from ${inline(provider.inputs)}. Check those values. If they are mock outputs, which stand for a cluster that is not made yet, apply the root module that makes it first: a plan of this one needs the real cluster.`,
  ]
}

/** kubernetes_manifest says the same of a block whose certificate it cannot read. */
export const noCluster: Cure = (subject) =>
  subject.providers?.get(subject.address)?.inputs.length
    ? unreachable(subject)
    : [
        'The provider has no cluster to talk to. Set KUBE_CONFIG_PATH to a kubeconfig, or fill in the provider block. The kubernetes and helm providers read neither KUBECONFIG nor ~/.kube/config.',
      ]

export const FORBIDDEN =
  /User \\?"(?!system:anonymous)([^"\\]+)\\?" cannot (\w+) resource \\?"([^"\\]+)\\?" in API group \\?"([^"\\]*)\\?"(?: in the namespace \\?"([^"\\]+))?/

export const forbidden: Cure = ({ address, text }) => {
  const [, user, verb, resource, group, namespace] = FORBIDDEN.exec(text) ?? []
  const role = namespace ? `a Role in ${namespace}` : 'a ClusterRole'
  const records =
    isRelease(address) && resource === 'secrets' ? " Helm keeps its records there, in the release's namespace." : ''
  return [
    `The provider is logged in as ${user}. If that is as meant, bind it to ${role} that may ${verb} ${group ? `${resource}.${group}` : resource}.${records}`,
  ]
}
