import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  REVIEWED_TWICE,
  checkFiles,
  ephemeralVariables,
  variablesFile,
  variablesIn
} from "./chunk-4YRN5F2A.js";
import {
  decrypt,
  openSession,
  parseAnnex,
  presenterFor,
  privateFolder,
  readRequest
} from "./chunk-FR3MFGNF.js";
import {
  kindOfPlan,
  withoutArguments
} from "./chunk-V7S73ZD2.js";
import "./chunk-Y4CC7HCT.js";
import "./chunk-KQPL6J2G.js";
import {
  PrivateFiles,
  REFUSED_LOGIN,
  Transcript,
  adviceForSavedToken,
  appendObjectChanges,
  checkPolicy,
  checkSavedReleases,
  enforce,
  everyAccess,
  execute,
  snapshotOf
} from "./chunk-2LBYS4IK.js";
import {
  errorText,
  parseConfiguration,
  readSources
} from "./chunk-V43FMQFG.js";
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
} from "./chunk-VPR6OQMT.js";
import "./chunk-NII64M3T.js";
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
async function opened(file, { settings, scratch, reader }) {
  const { args, runner, identity } = await reader();
  const copy = path.join(scratch, "saved.tfplan");
  fs.copyFileSync(file, copy);
  return snapshotOf({
    request: { mode: "normal", targets: [] },
    file: copy,
    transcript: new Transcript(),
    place: {},
    reading: {},
    engine: identity.name,
    root: settings.workingDirectory,
    args,
    runner,
    onSecrets() {
    }
  });
}
async function check(call, request, session, plan, annex) {
  const jsonFile = await plan.jsonFile();
  const engineJson = fs.readFileSync(jsonFile, "utf8");
  const json = annex ? appendObjectChanges(engineJson, annex.objects) : engineJson;
  fs.writeFileSync(jsonFile, json);
  const ephemeral = await ephemeralVariables(call.directory, (await session.reader()).identity.name);
  const variables = { name: "var-file", value: variablesFile(variablesIn(json, ephemeral), session.scratch) };
  const { settings, host } = openSession(call, { ...request, passed: [...request.passed, variables] }, session.scratch);
  const { hear } = presenterFor(call, request);
  let isChecking = false;
  const { report } = await execute(
    () => settings,
    // The engine says for itself which it is.
    { ...host, emit: (event) => isChecking && event.type !== "finished" ? hear(event) : void 0 },
    async (run) => {
      isChecking = true;
      run.root.latest = plan;
      run.recorder.hide((await plan.values()).secrets);
      run.recorder.hideSecretsIn(JSON.parse(json));
      if (annex?.seals) enforce(run.recorder, await checkSavedReleases(run, annex.seals, plan));
      enforce(run.recorder, await checkPolicy(run, { role: "whole", plan, changes: [] }));
    }
  );
  if (report.failure) throw new RunError(report.failure);
}
async function applyEnginePlan(call, file) {
  const flags = call.line.flags.filter(({ name: name2 }) => name2 === "var" || name2 === "var-file");
  const request = readRequest({ ...call.line, flags }, call.env);
  if (request.options.has("reviewed")) throw invalidInput(REVIEWED_TWICE);
  if (!fs.existsSync(file)) throw invalidInput(`There is no saved plan ${file}.`);
  const session = openSession(call, request, privateFolder());
  const annex = kindOfPlan(file) && await parseAnnex(fs.readFileSync(file), file, (each) => decrypt(each, session));
  if (annex) checkFiles(call.directory, annex);
  if (annex?.seals || session.settings.policyCommand)
    await check(call, request, session, await opened(file, session), annex);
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
