import { EMPTY_FIRST_DOCUMENT, EMPTY_MANIFEST, EMPTY_PIECE, SEVERAL_DOCUMENTS } from '../../documents/diagnostics.ts'
import { isData } from '../../model/address.ts'
import { groupBy, unique } from '../../model/collections.ts'
import { type Diagnostic, subjectOf } from '../../model/diagnostic.ts'
import { hasBody, isOfClusterProvider, isOfKubernetesProvider, isRelease } from '../../model/resource-types.ts'
import { STORED_RELEASE, WRONG_TYPE } from '../../phases/blockers/triage.ts'
import { ABSENT_OBJECT } from '../../phases/retry.ts'
import { diagnosticText } from '../../terraform/errors.ts'
import type { ErrorContext } from '../context.ts'
import * as access from './access.ts'
import * as chart from './chart.ts'
import * as helm from './helm.ts'
import * as kubernetes from './kubernetes.ts'
import { leftovers } from './leftovers.ts'
import type { Cure, Subject } from './subject.ts'
import { silentWebhook } from './webhook.ts'

interface Advice {
  pattern: RegExp
  /** The resources that it is for. Other providers use the same words for other things. */
  isFor?: (address: string) => boolean
  cure: Cure | string
}

/** Advice by the kind of error. The first match wins, so errors that may quote any text come first. */
const ADVICE: Readonly<Record<string, Advice>> = {
  ownCheck: {
    pattern:
      /^\S+ provisioner error|^(Resource|Module output value) p(re|ost)condition failed|^Invalid value for variable/m,
    cure: () => [],
  },
  crash: {
    pattern: /Plugin did not respond|plugin crashed|GRPCProvider\)\.\w+ request was cancelled/,
    cure: 'A provider crashed, so nothing is retried. Its crash log is left out, as it may hold secrets: run the engine by hand to see it. Try a newer provider version, or kubectl_manifest for a very large object.',
  },
  denied: {
    pattern: /denied (the )?request/,
    cure: 'An admission policy refused the object, so nothing is retried. Change the object or the policy.',
  },
  chartRefuses: { pattern: /execution error at \(/, isFor: isRelease, cure: () => [] },
  inconsistentResult: { pattern: /^Provider produced inconsistent result/m, cure: kubernetes.inconsistentResult },

  nameInUse: { pattern: /cannot re-?use a name/, isFor: isRelease, cure: helm.nameInUse },
  leftPending: { pattern: /another operation \(.*\) is in progress/, isFor: isRelease, cure: helm.leftPending },
  notDeployed: { pattern: /has no deployed releases/, isFor: isRelease, cure: helm.notDeployed },
  notOwned: { pattern: helm.NOT_OWNED, isFor: isRelease, cure: helm.notOwned },
  retiredInRelease: { pattern: STORED_RELEASE, isFor: isRelease, cure: helm.retiredInRelease },
  retiredInChart: { pattern: /no matches for kind/, isFor: isRelease, cure: helm.retiredInChart },
  assumedVersion: {
    pattern: /requires kubeVersion: .* incompatible with Kubernetes v1\.20\.0$/m,
    isFor: isData,
    cure: "helm_template does not ask the cluster for its version, and assumes v1.20.0. Set kube_version on it to the cluster's version.",
  },
  decimalInSet: { pattern: chart.TEXT_FOR_NUMBER, isFor: isOfClusterProvider, cure: chart.decimalInSet },
  unreadableValues: { pattern: /---> error/, isFor: isRelease, cure: chart.unreadableValues },
  unreadableSet: { pattern: /failed parsing key/i, isFor: isRelease, cure: chart.unreadableSet },
  notText: {
    pattern: /cannot unmarshal (bool|number) into Go struct field .* of type string/,
    isFor: isRelease,
    cure: 'The chart renders a boolean or a number where Kubernetes wants text. Make that value text: with type = "string" in set, or in quotes in values. If the template does not quote it, use quote there.',
  },
  recordTooLarge: {
    pattern: /Secret "sh\.helm\.release\S+ is invalid: data: Too long|failed to create: Request entity too large/,
    isFor: isRelease,
    cure: "Helm stores a release in one Secret of at most 1 MiB, with every file in the chart's folder. List the files that the chart does not need in .helmignore, or split the chart.",
  },
  notAChart: {
    pattern: /Chart\.yaml file is missing/,
    isFor: isRelease,
    cure: "Helm takes a folder with the chart's name for the chart, even when repository is set. If the root module has such a folder, rename it.",
  },
  staleRepositories: {
    pattern: /no cached repo found/,
    isFor: isRelease,
    cure: 'Helm reads the index of every repository that this machine has added, and one is not cached. Run helm repo update first, or set HELM_REPOSITORY_CONFIG to a file that does not exist.',
  },

  conversionWebhook: {
    pattern: /conversion webhook for .* failed/,
    cure: "The CRD's conversion webhook is broken, so the API server cannot read objects of this kind. Bring the operator that serves it back up, or mend spec.conversion in the CRD.",
  },
  admissionWebhook: { pattern: /failed calling webhook/, cure: silentWebhook },
  aggregatedApi: { pattern: kubernetes.UNAVAILABLE_API, cure: kubernetes.discoveryFailed },
  emptyIdentity: { pattern: kubernetes.UNREADABLE_IDENTITY, cure: kubernetes.adoptAgain },
  immutableField: { pattern: kubernetes.IMMUTABLE, isFor: isOfClusterProvider, cure: kubernetes.immutableField },
  retiredType: {
    pattern: /could not find the requested resource/,
    isFor: isOfKubernetesProvider,
    cure: kubernetes.retiredType,
  },
  absentObject: { pattern: ABSENT_OBJECT, isFor: isOfKubernetesProvider, cure: kubernetes.absentObject },
  alreadyExists: { pattern: /" already exists/, isFor: isOfKubernetesProvider, cure: kubernetes.alreadyExists },
  tooLarge: {
    pattern: /metadata\.annotations: Too long/,
    isFor: hasBody,
    cure: 'Client-side apply keeps a copy of the object in an annotation, and this one is too large for that. Set server_side_apply = true on it.',
  },
  wrongType: {
    pattern: new RegExp(`${WRONG_TYPE}|in body must be of type|typed patch object.*: expected |into Go struct field`),
    isFor: isOfClusterProvider,
    cure: 'Give the field that is named above a value of the type that its schema has. If this change also gives the field a new type, apply the CRD first, with the target option.',
  },
  undeclaredField: {
    pattern: /field not declared in schema/,
    isFor: isOfClusterProvider,
    cure: "The kind's schema does not have that field. Check its spelling. If it is new, upgrade the CRD: Helm never upgrades a chart's crds/ folder, but upgrade-crds does.",
  },

  severalDocuments: { pattern: /yamldecode.*unexpected extra content after value/, cure: SEVERAL_DOCUMENTS },
  emptyPiece: { pattern: /yamldecode.*missing start of document/, cure: EMPTY_PIECE },
  emptyManifest: { pattern: /(?:attribute key is missing from manifest[\s\S]*?){3}/, cure: EMPTY_MANIFEST },
  emptyFirstDocument: {
    pattern: /Object 'Kind' is missing in '(null|\{\})'/,
    isFor: hasBody,
    cure: EMPTY_FIRST_DOCUMENT,
  },

  crdsForbidden: {
    pattern: /customresourcedefinitions\S* is forbidden.*cannot (list|get)|failed to look up GVK[\s\S]*forbidden/,
    cure: 'kubernetes_manifest must list CustomResourceDefinitions, even for built-in kinds. Give this identity "get" and "list" on customresourcedefinitions.apiextensions.k8s.io, through a ClusterRole.',
  },
  forbidden: { pattern: access.FORBIDDEN, isFor: isOfClusterProvider, cure: access.forbidden },
  execVersion: {
    pattern: /client\.authentication\.k8s\.io\/v1alpha1/,
    cure: 'The providers no longer take v1alpha1 from a login program. Set api_version = "client.authentication.k8s.io/v1beta1" in exec, or in the kubeconfig, and upgrade the program if it is old.',
  },
  execMissing: {
    pattern: /exec: executable \S+ not found/,
    cure: "The provider's login program is not on this job's PATH. Install it before this step, or give its full path as command.",
  },
  unknownAuthority: {
    pattern: /(cluster unreachable: .*|\/apis?\b.*)x509: certificate signed by unknown authority/,
    isFor: isOfClusterProvider,
    cure: "The provider does not trust the API server's certificate. Give it that cluster's CA as cluster_ca_certificate, in PEM. A cloud's output may need base64decode().",
  },
  noKubeconfig: {
    pattern: /provider kustomization: kubeconfig_/,
    cure: 'The kustomization provider cannot read its kubeconfig. Check kubeconfig_path or kubeconfig_raw in its block, or KUBECONFIG_PATH.',
  },
  noCluster: {
    pattern: /no client config|no configuration has been provided|(localhost|127\.0\.0\.1|\[::1\]):80(80)?\b.*refused/,
    cure: access.noCluster,
  },
  credentials: {
    pattern: /(?<!401 )Unauthorized\b|asked for the client to provide credentials|system:anonymous|getting credentials/,
    // A provider's own errors have no address.
    isFor: (address) => address === '' || isOfClusterProvider(address),
    cure: access.credentials,
  },
  unreachable: { pattern: access.UNREACHABLE, isFor: isOfClusterProvider, cure: access.unreachable },
  kubectlUnsure: {
    pattern: /isn't valid for cluster/,
    cure: "kubectl_manifest says this of any kind when it cannot reach the cluster or log in. Check the kubectl provider's credentials first.",
  },
  stalePlan: {
    pattern: /Saved plan is stale/,
    cure: 'Another run changed the state between this plan and its apply. Run again.',
  },
}

function adviceOn(subject: Subject): string[] {
  const { address, text } = subject
  const { cure } =
    Object.values(ADVICE).find(({ pattern, isFor }) => isFor?.(address) !== false && pattern.test(text)) ?? {}
  return [typeof cure === 'function' ? cure(subject).join('\n') : (cure ?? ''), leftovers(subject).join('\n')].filter(
    Boolean,
  )
}

/** Paragraphs of advice, each given once. One failure often comes as several errors of one address. */
export function adviceFor(errors: readonly Diagnostic[], context: Partial<ErrorContext>): string[] {
  return unique(
    [...groupBy(errors, (error) => subjectOf(error) ?? error)].flatMap(([key, group]) =>
      adviceOn({ ...context, address: typeof key === 'string' ? key : '', text: group.map(diagnosticText).join('\n') }),
    ),
  )
}
