import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  REVIEWED_TWICE,
  openSession,
  presenterFor,
  privateFolder
} from "./chunk-IPTPTK2N.js";
import {
  readRequest
} from "./chunk-CGJ26P22.js";
import {
  withoutArguments
} from "./chunk-G4ELT5B4.js";
import "./chunk-I6GSHILX.js";
import "./chunk-GZVVBNVC.js";
import {
  PrivateFiles,
  RunRecorder,
  Transcript,
  checkPolicy,
  isFailure,
  snapshotOf
} from "./chunk-7ZJEMT7J.js";
import "./chunk-CA7QZ53Q.js";
import "./chunk-XUOIN76W.js";
import "./chunk-UKSIJKPM.js";
import "./chunk-K6B5XLGZ.js";
import "./chunk-VKVY3OBL.js";
import "./chunk-JZCYRBHY.js";
import {
  runAsChild
} from "./chunk-FOKNMYGB.js";
import {
  NESTED
} from "./chunk-AKD7DX2Z.js";
import "./chunk-OUBOPRRD.js";
import "./chunk-7ZN5NB4V.js";
import {
  secretsOfEnvironment
} from "./chunk-QW63ELUK.js";
import "./chunk-3UGGTWU6.js";
import "./chunk-RTC6SSLU.js";
import "./chunk-I52XCPIN.js";
import "./chunk-WEVVF6OZ.js";
import "./chunk-LL5KJZ7T.js";
import {
  RunError,
  invalidInput
} from "./chunk-UZA53TXC.js";
import "./chunk-WLFCEGGU.js";

// src/drop-in/guard.ts
import fs from "node:fs";
import path from "node:path";
async function applyEnginePlan(call, file) {
  const flags = call.line.flags.filter(({ name }) => name === "var" || name === "var-file");
  const request = readRequest({ ...call.line, flags }, call.env);
  if (request.options.has("reviewed")) throw invalidInput(REVIEWED_TWICE);
  if (!fs.existsSync(file)) throw invalidInput(`There is no saved plan ${file}.`);
  const { settings, host, scratch, reader } = openSession(call, request, privateFolder());
  const { args, runner, identity } = await reader();
  const recorder = new RunRecorder(presenterFor(call, request).hear);
  recorder.hide(secretsOfEnvironment(call.env));
  const copy = path.join(scratch, "saved.tfplan");
  fs.copyFileSync(file, copy);
  const plan = snapshotOf({
    request: { mode: "normal", targets: [] },
    file: copy,
    transcript: new Transcript({}),
    place: {},
    reading: {},
    engine: identity.name,
    root: call.directory,
    args,
    runner,
    onSecrets: (values) => recorder.hide(values)
  });
  const denial = (await checkPolicy({ settings, host, recorder }, { role: "whole", plan, changes: [] })).find(isFailure);
  if (denial) throw new RunError(denial);
  const words = await new PrivateFiles(call.directory, identity.name, scratch).words(call.line.flags);
  const line = [`-chdir=${call.directory}`, call.line.command, ...words, ...call.line.operands];
  return runAsChild(call.program, line, { ...withoutArguments(call.env), [NESTED]: "1" });
}
export {
  applyEnginePlan
};
