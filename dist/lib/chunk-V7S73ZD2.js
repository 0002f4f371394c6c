import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  argumentVariables,
  readWords,
  wordsIn
} from "./chunk-GYX6VZYT.js";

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

// src/drop-in/signature.ts
import fs from "node:fs";
var FORMAT = "tf-crd-apply-plan";
var ANNEX = "tf-crd-apply.json";
var START = new RegExp(`^\\s*\\{\\s*"format":\\s*"${FORMAT}"`);
function kindOfPlan(file) {
  try {
    const stat = fs.statSync(file);
    if (!stat.isFile()) return void 0;
    const [descriptor, start, end] = [fs.openSync(file, "r"), Buffer.alloc(64), Buffer.alloc(64)];
    fs.readSync(descriptor, start);
    fs.readSync(descriptor, end, { position: Math.max(0, stat.size - end.length) });
    fs.closeSync(descriptor);
    return START.test(start.toString()) ? "phased" : end.includes(ANNEX) ? "annexed" : void 0;
  } catch {
    return void 0;
  }
}

export {
  chdirOf,
  readCommandLine,
  withoutArguments,
  FORMAT,
  ANNEX,
  kindOfPlan
};
