import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  endGroup,
  error,
  info,
  setSecret,
  startGroup,
  warning
} from "./chunk-FEKEQP6E.js";
import {
  closestOption,
  unknownOption
} from "./chunk-Y4CC7HCT.js";
import {
  readInputs
} from "./chunk-KQPL6J2G.js";
import {
  folderCache,
  interruptSignal
} from "./chunk-V43FMQFG.js";
import {
  OptionValues,
  optionsOf
} from "./chunk-NII64M3T.js";
import {
  invalidInput
} from "./chunk-UZA53TXC.js";

// src/github/tool-cache.ts
import path from "node:path";
var runnerCache = {
  find: async (tool, version) => (await import("./tool-cache-FSSZ6FHU.js")).find(tool, version) || void 0,
  store: async (tool, version, file) => (await import("./tool-cache-FSSZ6FHU.js")).cacheFile(file, path.basename(file), tool, version)
};

// src/github/host.ts
var actionHost = (env) => ({
  // The engine, its providers and their scripts have no use for the comment token.
  env: Object.fromEntries(Object.entries(env).filter(([name]) => name !== "INPUT_GITHUB-TOKEN")),
  signal: interruptSignal(),
  toolCache: env.RUNNER_TOOL_CACHE ? runnerCache : folderCache(env),
  installsEngine: true,
  wantsOutputs: true
});

// src/github/inputs.ts
var actionInputs = (env) => readInputs("github", (name) => env[`INPUT_${name.toUpperCase()}`]);
function mistypedInput(env) {
  const known = optionsOf("github").map(({ name }) => name);
  return Object.keys(env).filter((variable) => variable.startsWith("INPUT_") && env[variable]).map((variable) => variable.slice("INPUT_".length).toLowerCase()).find((name) => !known.includes(name) && (name.includes("-") || closestOption(name, "github")));
}
function checkInputs(inputs, env) {
  const mistyped = mistypedInput(env);
  if (mistyped) throw invalidInput(unknownOption(mistyped, "github"));
  new OptionValues(inputs).text("command");
}

// src/github/log.ts
import { randomUUID } from "node:crypto";
import path2 from "node:path";
var MOST_ANNOTATIONS = 10;
var LONGEST_ANNOTATION = 4e3;
var COMMAND = /^\s*::|##\[/m;
function inert(text) {
  const token = COMMAND.test(text) && randomUUID();
  info(token ? `::stop-commands::${token}
${text}
::${token}::` : text);
}
function githubLog(directory, colour) {
  const annotator = (label, annotate) => {
    let count = 0;
    return ({ message, location }) => {
      const shown = ++count <= MOST_ANNOTATIONS;
      const text = message.replaceAll("##[", "## [").slice(0, LONGEST_ANNOTATION);
      if (!shown || message.length > LONGEST_ANNOTATION) inert(`${label}: ${message}`);
      const place = location && { file: path2.posix.join(directory, location.file), startLine: location.line };
      if (shown) annotate(text, { title: "tf-crd-apply", ...place });
    };
  };
  return {
    colour,
    line: inert,
    section(title, body) {
      startGroup(title);
      inert(body);
      endGroup();
    },
    warning: annotator("Warning", warning),
    error: annotator("Error", error),
    mask: setSecret
  };
}

export {
  actionHost,
  actionInputs,
  checkInputs,
  githubLog
};
