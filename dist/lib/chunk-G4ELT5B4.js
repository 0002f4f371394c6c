import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  argumentVariables,
  readWords,
  wordsIn
} from "./chunk-UKSIJKPM.js";

// src/drop-in/command-line.ts
var COMMANDS = ["plan", "apply", "destroy", "show"];
var chdirOf = ([first = ""]) => /^-chdir=(.+)$/s.exec(first)?.[1];
function readCommandLine(argv, env) {
  const [first, ...words] = argv.slice(chdirOf(argv) ? 1 : 0);
  const command = COMMANDS.find((name) => name === first);
  if (!command) return void 0;
  const read = readWords([...argumentVariables(command).flatMap((variable) => wordsIn(variable, env)), ...words]);
  if (read.flags.some(({ name }) => ["h", "help", "v", "version"].includes(name))) return void 0;
  return { command, ...read };
}
function withoutArguments(env) {
  const read = argumentVariables(...COMMANDS);
  return Object.fromEntries(Object.entries(env).filter(([name]) => !read.includes(name)));
}

export {
  chdirOf,
  readCommandLine,
  withoutArguments
};
