import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  closestOption
} from "./chunk-I6GSHILX.js";
import {
  readInputs
} from "./chunk-GZVVBNVC.js";
import {
  flagsOf,
  isOn,
  valuesOf
} from "./chunk-UKSIJKPM.js";
import {
  REFUSED_OPTIONS,
  variableName
} from "./chunk-OUBOPRRD.js";
import {
  optionsOf
} from "./chunk-3UGGTWU6.js";
import {
  invalidInput
} from "./chunk-UZA53TXC.js";

// src/drop-in/own-options.ts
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

// src/drop-in/request.ts
var SWITCHES = ["refresh", "lock"];
var VALUES = ["target", "replace", "parallelism", "lock-timeout"];
var PASSED = ["var-file", "var", "backup"];
var PASSED_SWITCH = "suppress-forget-errors";
var TERSE = ["compact-warnings", "concise", "consolidate-warnings", "consolidate-errors"];
var COMMON = [...SWITCHES, ...VALUES, ...TERSE, "var", "var-file", "input", "no-color", "json", "refresh-only"];
var HONOURED = {
  plan: [...COMMON, "destroy", "out", "detailed-exitcode"],
  apply: [...COMMON, "destroy", "auto-approve", "backup", PASSED_SWITCH],
  destroy: [...COMMON, "auto-approve", "backup", PASSED_SWITCH],
  // Variables are for the engine to load modules and keys, and this program's own file needs neither.
  show: ["json", "no-color", "plan", "var", "var-file"]
};
var NO_EXCLUSIONS = "Use -target: exclusions cannot be mixed with the targets of a phase.";
var LOCAL_BACKEND = "Set the path in a local backend block.";
var ADVICE = {
  exclude: NO_EXCLUSIONS,
  "exclude-file": NO_EXCLUSIONS,
  "target-file": "Use -target.",
  state: LOCAL_BACKEND,
  "state-out": LOCAL_BACKEND,
  "json-into": "Use -json.",
  "show-sensitive": "Secrets are never printed."
};
function checkCommandLine({ command, flags, operands }) {
  for (const { name, value } of flags) {
    if (!HONOURED[command].includes(name)) {
      const advice = Object.hasOwn(ADVICE, name) ? ADVICE[name] : "Leave it out, or run the engine itself.";
      throw invalidInput(`tf-crd-apply-engine cannot honour -${name} in ${command}. ${advice}`);
    }
    if (!value && [...VALUES, ...PASSED, "out"].includes(name)) throw invalidInput(`-${name} needs a value.`);
  }
  if (command === "destroy" && operands.length === 1)
    throw invalidInput('destroy takes no saved plan. Give the file of "plan -destroy" to apply.');
  if (operands.length > (command === "apply" || command === "show" ? 1 : 0))
    throw invalidInput(`Too many arguments for ${command}. Quote a value that has spaces in it.`);
}
function approvalOf(line, env) {
  if (line.command === "plan" || line.operands.length > 0 || isOn(line, "auto-approve")) return "given";
  if (isOn(line, "json")) throw invalidInput("-json cannot ask for approval. Add -auto-approve, or give a saved plan.");
  return isOn(line, "input") === false || /^(0|f|false)$/i.test(env.TF_INPUT ?? "") ? "impossible" : "ask";
}
function readRequest(line, env) {
  checkCommandLine(line);
  const options = new Map(optionsIn(env));
  const variables = PASSED.flatMap((name) => flagsOf(name, options.get(name) ?? []));
  const others = line.command === "plan" ? ["reviewed"] : ["plan-json"];
  for (const name of [...PASSED, ...others]) options.delete(name);
  for (const name of VALUES) options.set(name, [...options.get(name) ?? [], ...valuesOf(line, name)]);
  for (const name of SWITCHES) if (isOn(line, name) !== void 0) options.set(name, [String(isOn(line, name))]);
  const destroy = line.command === "destroy" || isOn(line, "destroy") === true;
  options.set("command", [line.command === "plan" ? "plan" : destroy ? "destroy" : "apply"]);
  options.set("destroy", [String(destroy)]);
  return {
    options,
    passed: [...variables, ...line.flags.filter(({ name }) => PASSED.includes(name) || name === PASSED_SWITCH)],
    out: valuesOf(line, "out").at(-1),
    detailedExitCode: isOn(line, "detailed-exitcode") === true,
    approval: approvalOf(line, env)
  };
}

export {
  checkCommandLine,
  readRequest
};
