// The engine's `test` plans and applies inside its own process, where no phase can be put in between.
import type { Environment } from '../model/settings.ts'
import { runAsChild } from '../setup/replace-process.ts'
import { NESTED } from '../terraform/locate.ts'

/** Only summaries, which the engine never wraps. */
const LACKS_KIND =
  /API did not recognize GroupVersionKind|Failed to determine GroupVersionResource|no matches for kind \\?"/

const ADVICE = `
The test failed on a kind that the cluster does not serve yet. The engine plans and applies each run block by itself, so
tf-crd-apply-engine cannot apply it in phases. If the module installs that CRD, begin the test file with a run that
applies only the release or the manifest that holds it. The later runs share its state:

  run "crds" {
    plan_options {
      target = [helm_release.operator]
    }
  }
`

/** Runs `test` as it is, and says what to do if it fails for want of a CRD. Returns the exit code. */
export async function runTest(program: string, argv: readonly string[], env: Environment): Promise<number> {
  let lacksKind = false
  const hear = (line: string): void => {
    lacksKind ||= LACKS_KIND.test(line)
  }
  const code = await runAsChild(program, argv, { ...env, [NESTED]: '1' }, { stdout: hear, stderr: hear })
  if (code !== 0 && lacksKind) process.stderr.write(ADVICE)
  return code
}
