// What killed jobs and removed operators leave behind in a cluster.
import { gunzipSync, gzipSync } from 'node:zlib'

/** Adds the revision that a job leaves when it is killed in the first upgrade of a release. */
export async function leavePending(cluster, name) {
  const revision = (number) => ({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: `sh.helm.release.v1.${name}.v${number}`, namespace: 'default' },
  })
  const { data, type, metadata } = await cluster.get(revision(1))
  const first = JSON.parse(gunzipSync(Buffer.from(atob(data.release), 'base64')).toString())
  const pending = { ...first, version: 2, info: { ...first.info, status: 'pending-upgrade' } }
  await cluster.create({
    ...revision(2),
    type,
    metadata: { ...revision(2).metadata, labels: { ...metadata.labels, status: 'pending-upgrade', version: '2' } },
    stringData: { release: gzipSync(JSON.stringify(pending)).toString('base64') },
  })
}

/** An admission webhook for one kind of shop.test, whose Service does not exist. */
export const absentWebhook = (plural) => ({
  apiVersion: 'admissionregistration.k8s.io/v1',
  kind: 'ValidatingWebhookConfiguration',
  metadata: { name: 'left-behind' },
  webhooks: [
    {
      name: 'check.shop.test',
      clientConfig: { service: { namespace: 'default', name: 'checker' } },
      rules: [{ operations: ['CREATE'], apiGroups: ['shop.test'], apiVersions: ['*'], resources: [plural] }],
      admissionReviewVersions: ['v1'],
      sideEffects: 'None',
    },
  ],
})
