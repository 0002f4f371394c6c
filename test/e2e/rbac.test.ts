import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { parseAllDocuments } from 'yaml'
import { kubeconfigFor } from '../../scripts/stack/cluster.mjs'
import { until } from '../support/cluster.ts'
import { configMap, crd, deployment, KUBECTL, kubectl, manifest, release } from '../support/hcl.ts'
import { newProject, ROOT } from '../support/project.ts'

test('the roles of examples/rbac plan an upgrade, judge it, and cannot write', async () => {
  const project = await newProject()
  const { cluster } = project
  const grant = async (name) => {
    for (const document of parseAllDocuments(fs.readFileSync(path.join(ROOT, 'examples/rbac', name), 'utf8')))
      await cluster.create(document.toJS())
  }
  const group = 'cert-manager.io'
  const issuer = (kind) => ({ apiVersion: `${group}/v1`, kind, metadata: { name: 'one' }, spec: { size: 1 } })
  const operator = (fields, ...more) => release('operator', [crd('Issuer', { group, fields }), ...more], 'wait = false')
  project.configure(
    KUBECTL,
    operator({ size: 'integer' }, configMap('old')),
    kubectl('settings', configMap('settings')),
  )
  await project.plainApply()
  await grant('plan.yaml')
  const { body } = await cluster.request('POST', '/api/v1/namespaces/default/serviceaccounts/terraform-plan/token', {})
  const { token } = body.status
  fs.writeFileSync(project.path('reader'), kubeconfigFor({ ...cluster, token }))
  const plan = async () => {
    const { report, output } = await project.succeeds('plan', [], { env: { KUBE_CONFIG_PATH: project.path('reader') } })
    expect(report.warnings, output).toEqual([])
    expect(report.preview.complete).toBe(true)
    return {
      output,
      objects: report.objects.map(({ action, kind, validated }) => `${action} ${kind} ${validated}`).sort(),
    }
  }

  project.configure(
    KUBECTL,
    operator({ size: 'integer', colour: 'string' }, deployment('web'), crd('Order', { group })),
    release(
      'later',
      [{ ...configMap('inside'), metadata: { name: 'inside' } }],
      'namespace = "later"',
      'create_namespace = true',
    ),
    kubectl('settings', configMap('settings', { a: 'b' })),
    manifest('issuer', issuer('Issuer')),
    manifest('order', issuer('Order')),
  )
  const reading = await plan()
  expect(reading.output).toMatch(
    /Dry run: (\d+) of \1 objects could not be validated\. .*these credentials may not write\n/,
  )

  await grant('dry-run.yaml')
  const write = () => cluster.as(token)('POST', '/api/v1/namespaces/default/configmaps', configMap(`c${Date.now()}`))
  await until(async () => (await write()).body.message?.includes('may only make dry runs'))
  const judging = await plan()
  // No Role lets it look for Helm's records in a namespace that is still to come, so that release is not known exactly.
  const later = ['create ConfigMap false', 'create Namespace false']
  expect(judging.objects.filter((line) => !line.endsWith('true'))).toEqual([...later, 'delete ConfigMap false'])
  expect(judging.objects.map((line) => line.replace(/true$/, 'false'))).toEqual(reading.objects)
})
