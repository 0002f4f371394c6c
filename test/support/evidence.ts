// What a failure leaves to be seen, built by hand.
import { refOfManifest } from '../../src/model/object.ts'

export const SINCE = Date.parse('2026-01-01T12:00:00.500Z')
export const [BEFORE, DURING] = ['2026-01-01T11:59:59Z', '2026-01-01T12:00:00Z']

export function live(body) {
  const { annotations = {}, finalizers = [], deletionTimestamp } = body.metadata
  const metadata = { uid: `${body.kind}/${body.metadata.name}`, creationTimestamp: BEFORE, ...body.metadata }
  const deleting = Boolean(deletionTimestamp)
  return { ...refOfManifest(body), annotations, finalizers, deleting, body: { ...body, metadata } }
}

export const evidence = (address, more) => ({
  change: { address, action: 'create' },
  since: SINCE,
  wasThere: false,
  objects: [],
  surroundings: { objects: [], events: [] },
  pending: [],
  ...more,
})

export const withEvidence = (...all) => ({ evidence: new Map(all.map((each) => [each.change.address, each])) })
