// Reads what the API server says to a dry run.
import * as v from 'valibot'
import type { Answer } from '../../kubernetes/client.ts'
import { unique, uniqueBy } from '../../model/collections.ts'
import type { Fault, Ground, Ruling, Unjudged } from '../../model/verdict.ts'

const Cause = v.object({ field: v.optional(v.string()), message: v.optional(v.string(), '') })
const Status = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    kind: v.literal('Status'),
    message: v.optional(v.string(), ''),
    reason: v.optional(v.string()),
    details: v.nullish(v.object({ causes: v.nullish(v.array(Cause), []) }), {}),
  }),
)

export function statusOf({ body }: Answer): v.InferOutput<typeof Status> | undefined {
  const parsed = v.safeParse(Status, body.toString())
  return parsed.success ? parsed.output : undefined
}

export const NO_PERMISSION = 'these credentials may not write'
export const WEBHOOK_DOWN = 'a webhook does not answer'

/** The first match counts. A policy or a webhook may say anything, with any status. */
const ANSWERS: readonly [RegExp, Ground | Unjudged][] = [
  [/^\d+ admission webhook "[^"]*" denied the request/, 'webhook'],
  [/^\d+ \S+ (".*?" )?is forbidden: ValidatingAdmissionPolicy '/, 'policy'],
  [/^401|^403 .*(User ".*" cannot |attempting to grant RBAC permissions)/s, { because: NO_PERMISSION }],
  [/^5.*(failed calling webhook|conversion webhook for)/s, { because: WEBHOOK_DOWN }],
  [/^400 admission webhook .* does not support dry run/, { because: 'a webhook takes no dry runs' }],
  [
    /^403 .*(status unknown for quota|not yet ready to handle request|serviceaccount "default" not found)/s,
    { because: 'the cluster is not ready for it' },
  ],
  [
    /^40[35] .*(is being terminated|definition is terminating)|^409 object is being deleted/s,
    { because: 'a delete is still under way' },
  ],
  [/^404 namespaces ".*" not found|^403 .*(" not found|no PriorityClass with name)/s, 'missing'],
  [/^403 .*(exceeded|failed|insufficient) quota/s, 'quota'],
  [
    /^403 \S+ (".*?" )?is forbidden: (violates PodSecurity|\[?(m(in|ax)imum \S+ usage|\S+ max limit to request)|only dynamically)/,
    'admission',
  ],
  [/^409 .* already exists$/s, 'exists'],
  [/^409 Apply failed with \d+ conflict/, 'update'],
  [/^422 .*already allocated/s, 'allocated'],
  [
    /^422 .*(immutable|status\.storedVersions|updates (to|may)|(cannot|may not|can not) (be )?(change|update|less than))/s,
    'update',
  ],
  [
    /^422 |^400 .*cannot be handled as|^500 .*(create typed patch object|cannot unmarshal|quantities must match)/s,
    'schema',
  ],
]

/** The server says this beside other faults, and it names none. */
const isAside = ({ message }: Fault): boolean => message.includes('some validation rules were not checked')

export const faultsAmong = (causes: readonly Fault[]): Fault[] =>
  uniqueBy(causes, ({ field, message }) => `${field}: ${message}`)
    .filter((fault) => causes.length === 1 || !isAside(fault))
    .map(({ field, message }) => ({ field: field === '<nil>' ? undefined : field?.replace(/^\./, ''), message }))

export function rulingOf(answer: Answer): Ruling | Unjudged {
  const pruned = unique((answer.warnings ?? []).flatMap((text) => /^unknown field "(.*)"$/s.exec(text)?.[1] ?? []))
  if (answer.status < 300) return { pruned }
  const { message = '', details } = statusOf(answer) ?? {}
  const ground = ANSWERS.find(([pattern]) => pattern.test(`${answer.status} ${message}`))?.[1]
  // A proxy that denies a request has words of its own.
  const isDenied = answer.status === 403 && !message.includes(' is forbidden: ')
  if (!ground) return { because: isDenied ? NO_PERMISSION : `the server answered ${answer.status}` }
  if (typeof ground !== 'string') return ground
  const causes = ['schema', 'update', 'allocated'].includes(ground) ? (details?.causes ?? []) : []
  return { pruned, refusal: { ground, faults: causes.length > 0 ? faultsAmong(causes) : [{ message }] } }
}
