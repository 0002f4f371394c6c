#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  isOwnPlan
} from "./lib/chunk-TNEV6PVE.js";
import {
  chdirOf,
  isOn,
  readCommandLine,
  valuesOf
} from "./lib/chunk-6UGEACNQ.js";
import {
  PROBE,
  findRealEngine
} from "./lib/chunk-QF4ARBEB.js";
import {
  variableName
} from "./lib/chunk-U2RAA56G.js";
import {
  NESTED
} from "./lib/chunk-K2QPQQSV.js";
import "./lib/chunk-I52XCPIN.js";
import {
  failureOf,
  invalidInput,
  messageOf
} from "./lib/chunk-UZA53TXC.js";
import "./lib/chunk-WLFCEGGU.js";

// src/drop-in/main.ts
import fs from "node:fs";
import path from "node:path";

// src/drop-in/hand-on.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import os from "node:os";
import { isatty } from "node:tty";
var SIGNALS = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP", "SIGBREAK"];
var WINDOWS = process.platform === "win32";
var { execve } = process;
async function runAsChild(program, args, env) {
  const sharesSignals = WINDOWS || isatty(0);
  const child = spawn(program, args, { env, stdio: "inherit", detached: !sharesSignals });
  const pass = (signal2) => {
    if (!sharesSignals || !WINDOWS && signal2 === "SIGTERM") child.kill(signal2);
  };
  for (const signal2 of SIGNALS) process.on(signal2, pass);
  const [code, signal] = await once(child, "exit").catch((error) => {
    throw invalidInput(`${program} could not be started: ${messageOf(error)}`);
  });
  if (!signal) return code;
  process.removeAllListeners(signal).kill(process.pid, signal);
  return 128 + os.constants.signals[signal];
}
function handOn(program, args, env) {
  const marked = { ...env, [NESTED]: "1" };
  if (execve && !WINDOWS) execve(program, [program, ...args], marked);
  return runAsChild(program, args, marked);
}

// src/drop-in/route.ts
var planFileOf = (line) => line.command === "plan" ? void 0 : valuesOf(line, "plan").at(-1) ?? line.operands[0];
function routeOf(line, isOwnFile, env) {
  if (line.command === "show") return isOwnFile ? "show" : "hand-on";
  if (isOwnFile) return "phases";
  if (env[NESTED] || isOn(line, "refresh-only")) return "hand-on";
  if (planFileOf(line) === void 0) return "phases";
  const isGuarded = ["policy-command", "reviewed"].some((name) => env[variableName("input", name)]?.trim());
  return isGuarded ? "guard" : "hand-on";
}

// src/drop-in/main.ts
async function dispatch(argv, env) {
  const line = readCommandLine(argv, env);
  const directory = path.resolve(chdirOf(argv) ?? ".");
  if (!fs.statSync(directory, { throwIfNoEntry: false })?.isDirectory())
    throw invalidInput(`-chdir: there is no directory ${directory}.`);
  const engine = (probes) => findRealEngine({ directory, self: process.argv[1] ?? "", probes }, env);
  const pass = () => handOn(engine(Boolean(env[NESTED])), argv, env);
  if (!line) return pass();
  const file = path.resolve(directory, planFileOf(line) ?? "");
  switch (routeOf(line, isOwnPlan(file), env)) {
    case "hand-on":
      return pass();
    case "show":
      return (await import("./lib/show-TPU6ZA45.js")).showSavedPlan(line, file);
    case "guard":
      await (await import("./lib/guard-7S2DBZU6.js")).checkEnginePlan({ line, directory, env, program: engine(true) }, file);
      return pass();
    case "phases":
      return (await import("./lib/phases-VQC6KWLF.js")).runInPhases({ line, directory, env, program: engine(true) });
  }
}
async function runEngine(argv, env) {
  if (env[PROBE]) {
    process.stdout.write(`${PROBE}
`);
    return 0;
  }
  return dispatch(argv, env).catch((error) => {
    process.stderr.write(`Error: ${failureOf(error).message}
`);
    return 1;
  });
}

// src/engine.ts
process.exitCode = await runEngine(process.argv.slice(2), process.env);
