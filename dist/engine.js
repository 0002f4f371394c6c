#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  chdirOf,
  kindOfPlan,
  readCommandLine
} from "./lib/chunk-V7S73ZD2.js";
import {
  withinAddressSpace
} from "./lib/chunk-R2WA5UHS.js";
import {
  isOn,
  prefersTofu,
  valuesOf
} from "./lib/chunk-GYX6VZYT.js";
import {
  replaceProcess,
  runAsChild
} from "./lib/chunk-QHVZFFWF.js";
import {
  NESTED,
  locate
} from "./lib/chunk-AKD7DX2Z.js";
import {
  BINARY,
  variableName
} from "./lib/chunk-OUBOPRRD.js";
import "./lib/chunk-I52XCPIN.js";
import {
  failureOf,
  invalidInput
} from "./lib/chunk-UZA53TXC.js";
import "./lib/chunk-WLFCEGGU.js";

// src/drop-in/main.ts
import fs2 from "node:fs";
import path2 from "node:path";

// src/drop-in/hand-on.ts
var handOn = (program, args, env) => replaceProcess(program, args, { ...env, [NESTED]: "1" });

// src/drop-in/real-engine.ts
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
var PROBE = variableName("probe");
function* candidates(binary, env) {
  if (/[\\/]/.test(binary)) return yield locate(path.resolve(binary), env);
  const folders = (env.PATH ?? env.Path ?? "").split(path.delimiter);
  for (const index of folders.keys()) yield locate(binary, { ...env, PATH: folders.slice(index).join(path.delimiter) });
}
function isSelf(program, { directory, self, probes }, env) {
  if (fs.realpathSync(program) === fs.realpathSync(self)) return true;
  if (!probes) return false;
  const probing = { ...env, [PROBE]: "1", CHECKPOINT_DISABLE: "1" };
  return spawnSync(program, ["version"], { cwd: directory, env: probing }).stdout?.includes(PROBE) === true;
}
function findRealEngine(search, env) {
  const named = env[BINARY]?.trim() || env[variableName("input", "binary")]?.trim();
  const names = named ? [named] : prefersTofu(search.directory) ? ["tofu", "terraform"] : ["terraform", "tofu"];
  const own = /* @__PURE__ */ new Set();
  for (const name of names)
    for (const program of candidates(name, env)) {
      if (!program || own.has(program)) continue;
      if (!isSelf(program, search, env)) return program;
      own.add(program);
    }
  const found = own.size > 0 ? `${[...own][0]} is tf-crd-apply-engine itself` : `there is no ${names.join(" or ")}`;
  throw invalidInput(`No engine was found: ${found}. Put Terraform or OpenTofu on PATH, or set ${BINARY} to its path.`);
}

// src/drop-in/route.ts
var planFileOf = (line) => line.command === "plan" ? void 0 : valuesOf(line, "plan").at(-1) ?? line.operands[0];
function routeOf(line, kind, env) {
  if (kind === "phased") return line.command === "show" ? "show" : "phases";
  if (env[NESTED]) return "hand-on";
  if (line.command === "show") return kind && isOn(line, "json") ? "show-objects" : "hand-on";
  if (planFileOf(line) === void 0) return isOn(line, "refresh-only") ? "hand-on" : "phases";
  const isGuarded = ["policy-command", "reviewed"].some((name) => env[variableName("input", name)]?.trim());
  return kind || isGuarded ? "guard" : "hand-on";
}

// src/drop-in/main.ts
async function dispatch(argv, env) {
  const line = readCommandLine(argv, env);
  const directory = path2.resolve(chdirOf(argv) ?? ".");
  if (!fs2.statSync(directory, { throwIfNoEntry: false })?.isDirectory())
    throw invalidInput(`-chdir: there is no directory ${directory}.`);
  const engine = (probes) => findRealEngine({ directory, self: process.argv[1] ?? "", probes }, env);
  const pass = () => handOn(engine(Boolean(env[NESTED])), argv, env);
  if (argv[chdirOf(argv) ? 1 : 0] === "test" && !env[NESTED])
    return (await import("./lib/test-command-BUOJX2QZ.js")).runTest(engine(true), argv, env);
  if (!line) return pass();
  const file = path2.resolve(directory, planFileOf(line) ?? "");
  const asUnit = async () => new (await import("./lib/unit-KDJZ3YIO.js")).UnitRun(directory, env);
  const call = () => ({ line, directory, env, program: engine(true) });
  switch (routeOf(line, kindOfPlan(file), env)) {
    case "hand-on": {
      const unit = line.command === "apply" && planFileOf(line) && !env[NESTED] ? await asUnit() : void 0;
      return unit?.isShown ? unit.around(() => runAsChild(engine(false), argv, { ...env, [NESTED]: "1" })) : pass();
    }
    case "show":
      return (await import("./lib/show-HRU4MQUQ.js")).showSavedPlan(call, line, file);
    case "show-objects":
      return (await import("./lib/show-HRU4MQUQ.js")).showWithObjects(call(), file);
    case "guard":
      return (await asUnit()).around(async () => (await import("./lib/guard-L4P4PTT3.js")).applyEnginePlan(call(), file));
    case "phases":
      return (await import("./lib/phases-DENCIC3D.js")).runInPhases(call());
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
