import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  runAsChild
} from "./chunk-QHVZFFWF.js";
import {
  NESTED
} from "./chunk-AKD7DX2Z.js";
import "./chunk-UZA53TXC.js";
import "./chunk-WLFCEGGU.js";

// src/drop-in/test-command.ts
var LACKS_KIND = /API did not recognize GroupVersionKind|Failed to determine GroupVersionResource|no matches for kind \\?"/;
var ADVICE = `
The test failed on a kind that the cluster does not serve yet. The engine plans and applies each run block by itself, so
tf-crd-apply-engine cannot apply it in phases. If the module installs that CRD, begin the test file with a run that
applies only the release or the manifest that holds it. The later runs share its state:

  run "crds" {
    plan_options {
      target = [helm_release.operator]
    }
  }
`;
async function runTest(program, argv, env) {
  let lacksKind = false;
  const hear = (line) => {
    lacksKind ||= LACKS_KIND.test(line);
  };
  const code = await runAsChild(program, argv, { ...env, [NESTED]: "1" }, { stdout: hear, stderr: hear });
  if (code !== 0 && lacksKind) process.stderr.write(ADVICE);
  return code;
}
export {
  runTest
};
