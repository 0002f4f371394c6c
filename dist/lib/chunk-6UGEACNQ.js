import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  split
} from "./chunk-I52XCPIN.js";
import {
  invalidInput
} from "./chunk-UZA53TXC.js";

// src/drop-in/command-line.ts
var COMMANDS = ["plan", "apply", "destroy", "show"];
var TAKE_A_VALUE = [
  "backup",
  "deprecation",
  "exclude",
  "exclude-file",
  "generate-config-out",
  "invoke",
  "json-into",
  "lock-timeout",
  "out",
  "parallelism",
  "plan",
  "replace",
  "state",
  "state-out",
  "target",
  "target-file",
  "var",
  "var-file"
];
function wordsIn(variable, env) {
  try {
    return split(env[variable] ?? "");
  } catch {
    throw invalidInput(`${variable} has a quote that is never closed.`);
  }
}
function readWords(words) {
  const [flags, operands, rest] = [[], [], [...words]];
  for (let word = rest.shift(); word !== void 0; word = rest.shift()) {
    const [, name, inline] = /^--?([^-=][^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    if (name) flags.push({ name, value: inline ?? (TAKE_A_VALUE.includes(name) ? rest.shift() : void 0) });
    else operands.push(...word === "--" ? rest.splice(0) : [word]);
  }
  return { flags, operands };
}
var chdirOf = ([first = ""]) => /^-chdir=(.+)$/s.exec(first)?.[1];
function readCommandLine(argv, env) {
  const [first, ...words] = argv.slice(chdirOf(argv) ? 1 : 0);
  const command = COMMANDS.find((name) => name === first);
  if (!command) return void 0;
  const read = readWords([...wordsIn(`TF_CLI_ARGS_${command}`, env), ...wordsIn("TF_CLI_ARGS", env), ...words]);
  if (read.flags.some(({ name }) => ["h", "help", "v", "version"].includes(name))) return void 0;
  return { command, ...read };
}
var valuesOf = ({ flags }, name) => flags.flatMap((flag) => flag.name === name ? flag.value ?? [] : []);
function isOn({ flags }, name) {
  const flag = flags.findLast((each) => each.name === name);
  if (!flag) return void 0;
  const { value = "true" } = flag;
  if (!/^([01tf]|true|false)$/i.test(value)) throw invalidInput(`-${name}: "${value}" is not true or false.`);
  return /^[1t]/i.test(value);
}
var wordOf = ({ name, value }) => value === void 0 ? `-${name}` : `-${name}=${value}`;

export {
  chdirOf,
  readCommandLine,
  valuesOf,
  isOn,
  wordOf
};
