#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  chdirOf,
  readCommandLine
} from "./lib/chunk-G4ELT5B4.js";
import {
  PROBE,
  findRealEngine
} from "./lib/chunk-BHZ4U62U.js";
import {
  withinAddressSpace
} from "./lib/chunk-ZLZFPPXX.js";
import {
  replaceProcess,
  runAsChild
} from "./lib/chunk-QXVZV22J.js";
import {
  NESTED
} from "./lib/chunk-MJEUVF5R.js";
import {
  isOwnPlan
} from "./lib/chunk-TNEV6PVE.js";
import {
  isOn,
  valuesOf
} from "./lib/chunk-UKSIJKPM.js";
import {
  variableName
} from "./lib/chunk-U2RAA56G.js";
import "./lib/chunk-I52XCPIN.js";
import {
  failureOf,
  invalidInput
} from "./lib/chunk-UZA53TXC.js";
import "./lib/chunk-WLFCEGGU.js";

// src/drop-in/main.ts
import fs from "node:fs";
import path from "node:path";

// src/drop-in/hand-on.ts
var handOn = (program, args, env) => replaceProcess(program, args, { ...env, [NESTED]: "1" });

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
  const asUnit = async () => new (await import("./lib/unit-6T2UJCNG.js")).UnitRun(directory, env);
  switch (routeOf(line, isOwnPlan(file), env)) {
    case "hand-on": {
      const unit = line.command === "apply" && planFileOf(line) && !env[NESTED] ? await asUnit() : void 0;
      return unit?.isShown ? unit.around(() => runAsChild(engine(false), argv, { ...env, [NESTED]: "1" })) : pass();
    }
    case "show":
      return (await import("./lib/show-PERNN32Q.js")).showSavedPlan(line, file);
    case "guard":
      return (await asUnit()).around(
        async () => (await import("./lib/guard-X4LKMGAN.js")).applyEnginePlan({ line, directory, env, program: engine(true) }, file)
      );
    case "phases":
      return (await import("./lib/phases-OEKQ6MQM.js")).runInPhases({ line, directory, env, program: engine(true) });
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
process.exitCode = await withinAddressSpace(() => runEngine(process.argv.slice(2), process.env));
