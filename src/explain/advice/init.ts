import { describeObject, type ObjectRef } from '../../model/object.ts'
import { kubectlName } from '../loss.ts'

const BACKEND_CHANGED = `The backend's configuration is not the one that this folder's .terraform was set up for.
If the folder is cached, or shared between environments, set the reconfigure option. It uses the backend as it is configured now, and moves no state.
Only if the state itself is to move to this backend: run init -migrate-state once, by hand. That can overwrite the state which is there.`

const LOCK_FILE: readonly [RegExp, string][] = [
  [
    /lock file is read-only|conflicts with -lockfile=readonly/,
    'The lock file must change, and the lockfile option forbids that. Run init by hand and commit .terraform.lock.hcl, or leave the lockfile option out.',
  ],
  [
    /locked provider .* does not match configured version constraint/,
    'The lock file pins a version that the configuration does not allow. Run init -upgrade by hand and commit .terraform.lock.hcl. Or set the upgrade option, which takes the newest versions that are allowed.',
  ],
  [
    /match any of the checksums/,
    'The lock file may have been made on another platform. If so, add this one with providers lock -platform=OS_ARCH, and commit .terraform.lock.hcl. If not, do not trust the package.',
  ],
]

/** The whole message for an `init` that failed with `text`, where there is advice for it. */
export function adviceForInit(text: string): string | undefined {
  // The engine wraps its lines, inside a frame when it uses colour.
  const words = text.replace(/[\s│]+/g, ' ')
  // The engine's own text leads with -migrate-state, which would copy one environment's state over another's.
  if (/Backend configuration changed|Backend initialization required/.test(words)) return BACKEND_CHANGED
  const advice = LOCK_FILE.find(([pattern]) => pattern.test(words))?.[1]
  return advice && `${text.trim()}\n${advice}`
}

/** Without the state's Secret, every command takes the lock to make an empty state, and so does force-unlock. */
export const adviceForLease = (lease: ObjectRef): string =>
  `The lock is the ${describeObject(lease)}. Where the state's Secret is gone, force-unlock fails on that lock too. Then delete it:\n  kubectl delete ${kubectlName(lease)}`
