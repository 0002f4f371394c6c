import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  REVIEWED_TWICE,
  checkFiles
} from "./chunk-QC3FLQKT.js";
import {
  decrypt,
  openSession,
  parseAnnex,
  presenterFor,
  privateFolder,
  readRequest
} from "./chunk-3JFAWDL5.js";
import {
  kindOfPlan,
  withoutArguments
} from "./chunk-V7S73ZD2.js";
import "./chunk-4U7I7FUW.js";
import "./chunk-JWKUQYC4.js";
import {
  PrivateFiles,
  REFUSED_LOGIN,
  RunRecorder,
  Transcript,
  adviceForSavedToken,
  appendObjectChanges,
  checkPolicy,
  everyAccess,
  isFailure,
  snapshotOf
} from "./chunk-NV2YEZTQ.js";
import {
  errorText,
  parseConfiguration,
  readSources
} from "./chunk-TL4XFZX4.js";
import "./chunk-GYX6VZYT.js";
import "./chunk-KJ6U6B7V.js";
import "./chunk-VKVY3OBL.js";
import "./chunk-JZCYRBHY.js";
import {
  runAsChild
} from "./chunk-QHVZFFWF.js";
import {
  NESTED
} from "./chunk-AKD7DX2Z.js";
import "./chunk-OUBOPRRD.js";
import {
  dataDirectory
} from "./chunk-6UCV7FH5.js";
import {
  secretsOfEnvironment
} from "./chunk-WYAVBFM2.js";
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
async function enforcePolicy(call, request, session, file, annex) {
  const { settings, host, scratch, reader } = session;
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
  const json = await plan.jsonFile();
  if (annex) fs.writeFileSync(json, appendObjectChanges(fs.readFileSync(json, "utf8"), annex.objects));
  recorder.hideSecretsIn(JSON.parse(fs.readFileSync(json, "utf8")));
  const denial = (await checkPolicy({ settings, host, recorder }, { role: "whole", plan, changes: [] })).find(isFailure);
  if (denial) throw new RunError(denial);
}
async function applyEnginePlan(call, file) {
  const flags = call.line.flags.filter(({ name: name2 }) => name2 === "var" || name2 === "var-file");
  const request = readRequest({ ...call.line, flags }, call.env);
  if (request.options.has("reviewed")) throw invalidInput(REVIEWED_TWICE);
  if (!fs.existsSync(file)) throw invalidInput(`There is no saved plan ${file}.`);
  const session = openSession(call, request, privateFolder());
  const annex = kindOfPlan(file) && await parseAnnex(fs.readFileSync(file), file, (each) => decrypt(each, session));
  if (annex) checkFiles(call.directory, annex);
  if (session.settings.policyCommand) await enforcePolicy(call, request, session, file, annex);
  const { name } = (await session.reader()).identity;
  const words = await new PrivateFiles(call.directory, name, session.scratch).words(call.line.flags);
  const line = [`-chdir=${call.directory}`, call.line.command, ...words, ...call.line.operands];
  const errors = [];
  const env = { ...withoutArguments(call.env), [NESTED]: "1" };
  const code = await runAsChild(call.program, line, env, { stderr: (text) => errors.push(text) });
  if (code !== 0 && REFUSED_LOGIN.test(errorText(errors.join("\n")).replace(/\s+/g, " "))) {
    const sources = readSources(call.directory, dataDirectory(call.directory, env), name);
    for (const advice of adviceForSavedToken(everyAccess(await parseConfiguration(sources))))
      process.stderr.write(`${advice}
`);
  }
  return code;
}
export {
  applyEnginePlan
};
