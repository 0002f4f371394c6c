// Applies the CRDs of `upgrade-crds`: through the user's own provider, in a scratch root whose state is thrown away.

import { describeDiagnostic } from '../explain/errors.ts'
import { type Access, accessOf } from '../kubernetes/access.ts'
import { CRDS } from '../kubernetes/discovery.ts'
import type { Address } from '../model/address.ts'
import { groupBy } from '../model/collections.ts'
import type { Diagnostic } from '../model/diagnostic.ts'
import { textAt, type Values } from '../model/instance.ts'
import { apiVersionOf } from '../model/object.ts'
import { isCrdUpgrade, type ObjectChange } from '../model/object-change.ts'
import { MANIFEST_TYPE, RELEASE_TYPE } from '../model/resource-types.ts'
import { indented, inline } from '../model/text.ts'
import { isUpToDate } from '../objects/same-crd.ts'
import { crdWriter } from '../preview/crds-folder.ts'
import { scratchFiles, withoutClusterAccess } from '../preview/scratch-root.ts'
import { askCluster, providerFor } from '../setup/clusters.ts'
import { providerValues } from '../setup/evaluate.ts'
import type { Run } from '../setup/run.ts'
import type { ApplyResult, PlanSnapshot } from '../terraform/engine.ts'
import { type LockedProvider, lockedMajorVersion } from '../terraform/lock-file.ts'
import type { ShadowFiles } from '../terraform/shadow.ts'

const CHART = 'tf-crd-apply-crds'
/** A description in a CRD may look like a template, so the CRDs are plain files. */
const TEMPLATE = '{{ range $_, $crd := .Files.Glob "definitions/*" }}\n---\n{{ toString $crd }}\n{{ end }}\n'
const ESTABLISHED = { condition: { type: 'Established', status: 'True' } }

/** How the release's own provider reaches its cluster, in the arguments that both providers share. */
async function connectionOf(run: Run, address: Address): Promise<Values | undefined> {
  const { root, host, settings } = run
  const values = await providerValues(run, await providerFor(run, address), ['kubernetes'])
  const majorVersion = lockedMajorVersion(root.providers, 'helm')
  const access: Access | undefined = values
    ? accessOf({ type: 'helm', majorVersion, values }, host.env)
    : settings.kubeconfig
      ? { files: [settings.kubeconfig] }
      : undefined
  if (!access) return undefined
  const { files, exec, config_path: _, load_config_file: __, ...rest } = access
  return {
    ...rest,
    config_paths: files.length > 0 ? files : undefined,
    exec: exec && { api_version: exec.apiVersion, command: exec.command, args: exec.args, env: exec.env },
  }
}

function asManifests(
  { root }: Run,
  writer: LockedProvider,
  provider: Values,
  crds: readonly ObjectChange[],
): ShadowFiles {
  const resources = crds.map(({ ref, action, after }, index) => ({
    name: `crd${index}`,
    provider,
    body: {
      manifest: after,
      field_manager: { name: 'tf-crd-apply', force_conflicts: true },
      wait: action === 'create' ? ESTABLISHED : undefined,
      // A CRD that is replaced takes its objects along.
      lifecycle: { prevent_destroy: true },
    },
    importId: action === 'update' ? `apiVersion=${apiVersionOf(ref)},kind=${ref.kind},name=${ref.name}` : undefined,
  }))
  return scratchFiles(root, writer, MANIFEST_TYPE, resources)
}

/** With its records in memory, Helm leaves no release behind that could ever be uninstalled. */
function asRelease(
  { root }: Run,
  writer: LockedProvider,
  kubernetes: Values,
  crds: readonly ObjectChange[],
  release: Values | undefined,
): ShadowFiles {
  const [name, namespace] = [textAt(release, 'name'), textAt(release, 'namespace')]
  const body = { name, namespace, chart: `./${CHART}`, take_ownership: true, disable_openapi_validation: true }
  return new Map([
    ...scratchFiles(root, writer, RELEASE_TYPE, [
      { name: 'crds', provider: { helm_driver: 'memory', kubernetes }, body },
    ]),
    [`${CHART}/Chart.yaml`, 'apiVersion: v2\nname: crds\nversion: 1.0.0\n'],
    [`${CHART}/templates/crds.yaml`, TEMPLATE],
    ...crds.map(({ after }, index) => [`${CHART}/definitions/${index}.json`, JSON.stringify(after)] as const),
  ])
}

async function write(
  run: Run,
  plan: PlanSnapshot,
  address: Address,
  crds: readonly ObjectChange[],
): Promise<Diagnostic[]> {
  const { root, engine } = run
  const [writer, connection] = [crdWriter(root.providers), await connectionOf(run, address)]
  if (!connection) {
    const detail = 'Give the run a kubeconfig for that cluster.'
    return [{ severity: 'error', summary: 'Its provider block cannot be evaluated outside a plan', detail }]
  }
  const files =
    writer.type === 'helm'
      ? asRelease(run, writer, connection, crds, (await plan.values()).planned.get(address)?.after)
      : asManifests(run, writer, connection, crds)
  return engine.applyScratch(files, withoutClusterAccess(root.env))
}

/** Brings the CRDs of a plan's releases up to date. It has a result only if that failed, and the plan is then not applied. */
export async function upgradeCrds(
  run: Run,
  plan: PlanSnapshot,
  objects: readonly ObjectChange[],
): Promise<ApplyResult | undefined> {
  for (const [address, crds] of groupBy(objects.filter(isCrdUpgrade), (each) => each.address)) {
    const errors = await write(run, plan, address, crds)
    // The provider calls its result inconsistent wherever the server leaves a field out, so the cluster has the last word.
    const live =
      errors.length > 0
        ? await askCluster(run, address, undefined, (client) =>
            Promise.all(crds.map(({ ref }) => client.get(`${CRDS}/${encodeURIComponent(ref.name)}`))),
          )
        : crds.map(({ after }) => after)
    const done = crds.filter(({ after }, index) => isUpToDate(live?.[index], after))
    const names = (list: readonly ObjectChange[]): string[] => list.map(({ ref }) => ref.name)
    if (done.length > 0) run.recorder.note(`CRDs of ${address} brought up to date: ${inline(names(done))}`)
    if (done.length === crds.length) continue
    const message = [
      `These CRDs of ${address} could not be brought up to date, so the release was left as it is: ${names(crds.filter((crd) => !done.includes(crd))).join(', ')}`,
      indented(
        errors.map(({ severity, summary, detail }) => describeDiagnostic({ severity, summary, detail })),
        5,
      ),
      ...(done.length > 0 ? [`These were: ${names(done).join(', ')}`] : []),
    ].join('\n')
    return { completed: [], failed: [address], diagnostics: errors, failure: { reason: 'apply-failed', message } }
  }
  return undefined
}
