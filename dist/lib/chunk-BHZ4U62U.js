import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  locate,
  prefersTofu
} from "./chunk-MJEUVF5R.js";
import {
  variableName
} from "./chunk-U2RAA56G.js";
import {
  invalidInput
} from "./chunk-UZA53TXC.js";

// src/drop-in/real-engine.ts
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
var BINARY = variableName("binary");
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

export {
  BINARY,
  PROBE,
  findRealEngine
};
