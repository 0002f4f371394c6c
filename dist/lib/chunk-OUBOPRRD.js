import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/options/variables.ts
var variableName = (...words) => ["TF_CRD_APPLY", ...words].join("_").toUpperCase().replace(/\W/g, "_");
var BINARY = variableName("binary");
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

export {
  variableName,
  BINARY,
  REFUSED_OPTIONS
};
