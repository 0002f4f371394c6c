// Looks up what the errors of a plan or an apply speak of: a webhook, a release, a provider's block, state.
import { accessSources, type ProviderAccess } from '../configuration/access.ts'
import { talksToCluster } from '../configuration/providers.ts'
import { UNREADABLE_IDENTITY } from '../explain/advice/kubernetes.ts'
import { webhookIn } from '../explain/advice/webhook.ts'
import type { ErrorContext } from '../explain/context.ts'
import { explainErrors } from '../explain/errors.ts'
import type { WebhookEvidence } from '../explain/evidence/evidence.ts'
import { findWebhook } from '../kubernetes/surroundings.ts'
import type { Address } from '../model/address.ts'
import { unique, uniqueBy } from '../model/collections.ts'
import { type Diagnostic, subjectOf } from '../model/diagnostic.ts'
import { RunError } from '../model/failure.ts'
import type { StoredInstance } from '../model/instance.ts'
import { completed } from '../model/report.ts'
import { askCluster, providerFor } from '../setup/clusters.ts'
import type { Run } from '../setup/run.ts'
import type { PlanSnapshot } from '../terraform/engine.ts'
import { diagnosticText } from '../terraform/errors.ts'
import { NO_VALUES } from '../terraform/plan-json.ts'
import { readableValues } from '../terraform/snapshot.ts'
import { MOST_ASKED, NO_SURROUNDINGS, recordOf, surroundingsIn } from './evidence.ts'
import { liveObjects } from './live-objects.ts'

async function webhookEvidence(run: Run, address: Address, name: string): Promise<WebhookEvidence | undefined> {
  const webhook = await askCluster(run, address, undefined, (client) => findWebhook(client, name))
  if (!webhook?.service) return webhook && { ...webhook, surroundings: NO_SURROUNDINGS }
  const sought = { address, ref: webhook.service }
  const [live, surroundings] = await Promise.all([
    liveObjects(run, [sought], { whole: () => true }),
    surroundingsIn(run, address, webhook.service.namespace ?? 'default'),
  ])
  return { ...webhook, live: live.get(sought), surroundings }
}

async function providerEvidence(run: Run, address: Address): Promise<ProviderAccess | undefined> {
  const provider = await providerFor(run, address)
  return talksToCluster(provider) ? accessSources(await run.root.configuration(), provider) : undefined
}

async function mapOf<K, V>(keys: readonly K[], look: (key: K) => Promise<V | undefined>): Promise<Map<K, V>> {
  const found = await Promise.all(keys.slice(0, MOST_ASKED).map(async (key) => [key, await look(key)] as const))
  return new Map(found.flatMap(([key, value]) => (value === undefined ? [] : [[key, value]])))
}

/** A plan that fails on reading an instance does not show it. */
async function stateFor({ engine }: Run, errors: readonly Diagnostic[]): Promise<Map<Address, StoredInstance>> {
  const isNeeded = errors.some((error) => UNREADABLE_IDENTITY.test(diagnosticText(error)))
  return new Map((isNeeded ? await engine.state() : []).map((instance) => [instance.address, instance]))
}

/** All that explains these errors. `plan` is the one that failed, or whose apply failed. */
export async function errorContext(
  run: Run,
  plan: PlanSnapshot | undefined,
  errors: readonly Diagnostic[],
): Promise<ErrorContext> {
  const addresses = unique(errors.flatMap((error) => subjectOf(error) ?? []))
  const [shown, state, evidence = new Map()] = await Promise.all([
    plan ? readableValues(plan) : NO_VALUES,
    stateFor(run, errors),
    run.failedApply?.evidence(),
  ])
  const values = { ...shown, stored: new Map([...shown.stored, ...state]) }
  const calls = uniqueBy(
    errors.map((error) => ({ address: subjectOf(error), name: webhookIn(diagnosticText(error)) })),
    ({ name }) => name,
  )
  const callers = new Map(calls.flatMap(({ address, name }) => (address && name ? [[name, address]] : [])))
  const [webhooks, providers, revisions] = await Promise.all([
    mapOf([...callers.keys()], (name) => webhookEvidence(run, callers.get(name) ?? '', name)),
    mapOf(addresses, (address) => providerEvidence(run, address)),
    mapOf(addresses, async (address) =>
      evidence.has(address)
        ? evidence.get(address)?.revision
        : (await recordOf(run, address, values.planned.get(address)?.after, Date.now())).revision,
    ),
  ])
  const applied = run.recorder.phases.flatMap(completed)
  return { binary: run.engine.identity.name, values, applied, evidence, webhooks, providers, revisions }
}

/** The failure for errors of a plan that nothing cures. */
export const planFailure = async (run: Run, plan: PlanSnapshot, errors: readonly Diagnostic[]): Promise<RunError> =>
  new RunError(explainErrors('plan-failed', errors, await errorContext(run, plan, errors)))
