import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  closestOption
} from "./chunk-6DFNRH7W.js";
import {
  readInputs
} from "./chunk-OP4MPCTO.js";
import {
  variableName
} from "./chunk-U2RAA56G.js";
import {
  optionsOf
} from "./chunk-TZ723B7E.js";
import {
  invalidInput
} from "./chunk-UZA53TXC.js";

// src/drop-in/own-options.ts
var ON_INIT = "Give it to init, which is run as it is.";
var NO_DOWNLOAD = "Nothing is downloaded: install the engine, as the action's setup command does.";
var REFUSED_OPTIONS = {
  "working-directory": "Use -chdir.",
  workspace: 'Use "workspace select", or TF_WORKSPACE.',
  "backend-config": ON_INIT,
  upgrade: ON_INIT,
  reconfigure: ON_INIT,
  lockfile: ON_INIT,
  "engine-version": NO_DOWNLOAD,
  "engine-mirror": NO_DOWNLOAD,
  "engine-mirror-key": NO_DOWNLOAD,
  destroy: "Use -destroy.",
  "auto-approve": "Use -auto-approve.",
  "detailed-exitcode": "Use -detailed-exitcode."
};
var PREFIX = `${variableName("input")}_`;
function optionsIn(env) {
  const known = [...optionsOf("cli").map(({ name }) => name), "comment", "comment-key", "github-token"];
  for (const variable of Object.keys(env).filter((each) => each.startsWith(PREFIX) && env[each]?.trim())) {
    const name = variable.slice(PREFIX.length).toLowerCase().replaceAll("_", "-");
    if (Object.hasOwn(REFUSED_OPTIONS, name))
      throw invalidInput(`${variable} is not for tf-crd-apply-engine. ${REFUSED_OPTIONS[name]}`);
    if (known.includes(name)) continue;
    const closest = closestOption(name, "cli");
    throw invalidInput(`${variable} is no option.${closest ? ` Did you mean ${variableName("input", closest)}?` : ""}`);
  }
  return readInputs("cli", (name) => env[variableName("input", name)]);
}

export {
  REFUSED_OPTIONS,
  optionsIn
};
