import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  actionHost,
  checkInputs,
  githubLog
} from "./chunk-O6LOXS47.js";
import {
  addPath,
  exportVariable,
  setOutput,
  setSecret
} from "./chunk-FEKEQP6E.js";
import "./chunk-Y4CC7HCT.js";
import "./chunk-KQPL6J2G.js";
import {
  chooseEngine,
  existingDirectory,
  readSettings
} from "./chunk-V43FMQFG.js";
import "./chunk-GYX6VZYT.js";
import {
  TITLES
} from "./chunk-AKD7DX2Z.js";
import {
  BINARY,
  REFUSED_OPTIONS,
  variableName
} from "./chunk-OUBOPRRD.js";
import {
  optionsOf,
  secretsOfPairs,
  soundsSecret
} from "./chunk-NII64M3T.js";
import "./chunk-RTC6SSLU.js";
import {
  quote
} from "./chunk-I52XCPIN.js";
import "./chunk-D52ZFIPU.js";
import "./chunk-LL5KJZ7T.js";
import {
  failureOf,
  invalidInput
} from "./chunk-UZA53TXC.js";
import "./chunk-WLFCEGGU.js";

// src/github/setup.ts
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
var OWN = [
  "command",
  "working-directory",
  "binary",
  "engine-version",
  "engine-mirror",
  "engine-mirror-key",
  "github-token"
];
var PER_ROOT = ["var-file", "reviewed", "plan-json"];
function handedOn(inputs) {
  const given = optionsOf("github").flatMap(({ name, default: fallback = "" }) => {
    const value = inputs.get(name)?.join("\n") ?? fallback;
    return OWN.includes(name) || value === fallback ? [] : [[name, value]];
  });
  const [refused] = given.find(([name]) => Object.hasOwn(REFUSED_OPTIONS, name)) ?? [];
  if (refused) throw invalidInput(`${refused}: this option is not for setup. ${REFUSED_OPTIONS[refused]}`);
  return given;
}
function writeLauncher(folder, token) {
  const entry = path.join(path.dirname(fs.realpathSync(process.argv[1] ?? "")), "engine.js");
  const file = path.join(folder, "tf-crd-apply-engine");
  const variable = variableName("input", "github-token");
  fs.writeFileSync(
    file,
    `#!/bin/sh
${variable}=${quote(token)} exec ${quote(process.execPath)} ${quote(entry)} "$@"
`,
    { mode: 448 }
  );
  if (process.platform !== "win32") return file;
  const words = [process.execPath, entry].map((word) => `"${word.replaceAll("%", "%%")}"`);
  fs.writeFileSync(`${file}.cmd`, `@setlocal\r
@set "${variable}=${token}"\r
@${words.join(" ")} %*\r
`);
  return `${file}.cmd`;
}
async function setUp(inputs, env) {
  checkInputs(inputs, env);
  const options = handedOn(inputs);
  const checkable = new Map([...inputs].filter(([name]) => name !== "command" && !PER_ROOT.includes(name)));
  const settings = readSettings(checkable, process.cwd(), env, existingDirectory);
  for (const secret of secretsOfPairs(settings.vars, soundsSecret)) if (secret) setSecret(secret);
  const folder = fs.mkdtempSync(path.join(env.RUNNER_TEMP || os.tmpdir(), "tf-crd-apply-"));
  const scratch = fs.mkdtempSync(path.join(folder, "download-"));
  const { program, identity, reason } = await chooseEngine(
    settings,
    { ...actionHost(env), emit() {
    } },
    scratch
  ).finally(() => fs.rmSync(scratch, { recursive: true, force: true }));
  addPath(folder);
  exportVariable("TG_TF_PATH", writeLauncher(folder, inputs.get("github-token")?.at(-1) ?? ""));
  exportVariable(BINARY, program);
  for (const [name, value] of options)
    exportVariable(variableName("input", name), name === "kubeconfig" ? settings.kubeconfig : value);
  return `tf-crd-apply-engine is on PATH and in TG_TF_PATH. It runs ${TITLES[identity.name]} ${identity.version} (${reason}).`;
}
async function runSetup(inputs, env) {
  const log = githubLog(".", false);
  try {
    log.line(await setUp(inputs, env));
    return 0;
  } catch (error) {
    const failure = failureOf(error);
    log.error(failure);
    setOutput("status", "failed");
    setOutput("failure-reason", failure.reason);
    return 1;
  }
}
export {
  runSetup
};
