import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  split
} from "./chunk-I52XCPIN.js";
import {
  invalidInput
} from "./chunk-UZA53TXC.js";

// src/terraform/flags.ts
var TAKE_A_VALUE = [
  "backend-config",
  "backup",
  "deprecation",
  "exclude",
  "exclude-file",
  "from-module",
  "generate-config-out",
  "invoke",
  "json-into",
  "lock-timeout",
  "lockfile",
  "out",
  "parallelism",
  "plan",
  "plugin-dir",
  "replace",
  "state",
  "state-out",
  "target",
  "target-file",
  "test-directory",
  "var",
  "var-file"
];
function readWords(words) {
  const [flags, operands, rest] = [[], [], [...words]];
  for (let word = rest.shift(); word !== void 0; word = rest.shift()) {
    const [, name, inline] = /^--?([^-=][^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    if (name) flags.push({ name, value: inline ?? (TAKE_A_VALUE.includes(name) ? rest.shift() : void 0) });
    else operands.push(...word === "--" ? rest.splice(0) : [word]);
  }
  return { flags, operands };
}
var argumentVariables = (...commands) => [
  ...commands.map((command) => `TF_CLI_ARGS_${command}`),
  "TF_CLI_ARGS"
];
function wordsIn(variable, env) {
  try {
    return split(env[variable] ?? "");
  } catch {
    throw invalidInput(`${variable} has a quote that is never closed.`);
  }
}
var valuesOf = ({ flags }, name) => flags.flatMap((flag) => flag.name === name ? flag.value ?? [] : []);
function isOn({ flags }, name) {
  const flag = flags.findLast((each) => each.name === name);
  if (!flag) return void 0;
  const { value = "true" } = flag;
  if (!/^([01tf]|true|false)$/i.test(value)) throw invalidInput(`-${name}: "${value}" is not true or false.`);
  return /^[1t]/i.test(value);
}
var flagsOf = (name, values) => values.map((value) => ({ name, value }));
var wordOf = ({ name, value }) => value === void 0 ? `-${name}` : `-${name}=${value}`;

// src/terraform/install/version-files.ts
import fs from "node:fs";
import path from "node:path";
var FILES = {
  terraform: { own: ".terraform-version", tool: "terraform" },
  tofu: { own: ".opentofu-version", tool: "opentofu" }
};
function linesOf(file) {
  if (!fs.existsSync(file)) return [];
  const lines = fs.readFileSync(file, "utf8").split("\n");
  return lines.map((line) => line.replace(/#.*/s, "").trim()).filter(Boolean);
}
function pinnedVersion(name, directory) {
  const { own, tool } = FILES[name];
  const [pinned] = linesOf(path.join(directory, own));
  if (pinned) return { constraint: pinned, source: own };
  const listed = linesOf(path.join(directory, ".tool-versions")).map((line) => line.split(/\s+/)).find(([first]) => first === tool)?.[1];
  if (listed) return { constraint: listed, source: ".tool-versions" };
  const parent = path.dirname(directory);
  return parent === directory || fs.existsSync(path.join(directory, ".git")) ? void 0 : pinnedVersion(name, parent);
}
function prefersTofu(directory) {
  if (fs.readdirSync(directory).some((name) => /\.tofu(\.json)?$/.test(name))) return true;
  if (linesOf(path.join(directory, ".terraform.lock.hcl")).some((line) => line.includes('"registry.opentofu.org/')))
    return true;
  return Boolean(pinnedVersion("tofu", directory)) && !pinnedVersion("terraform", directory);
}

export {
  readWords,
  argumentVariables,
  wordsIn,
  valuesOf,
  isOn,
  flagsOf,
  wordOf,
  pinnedVersion,
  prefersTofu
};
