import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  checkCommandLine,
  decrypterFor,
  parseAnnex,
  parseSavedPlan,
  readingSession
} from "./chunk-FR3MFGNF.js";
import "./chunk-V7S73ZD2.js";
import "./chunk-Y4CC7HCT.js";
import "./chunk-KQPL6J2G.js";
import {
  appendObjectChanges
} from "./chunk-2LBYS4IK.js";
import "./chunk-V43FMQFG.js";
import {
  isOn
} from "./chunk-GYX6VZYT.js";
import "./chunk-KJ6U6B7V.js";
import "./chunk-VKVY3OBL.js";
import "./chunk-JZCYRBHY.js";
import "./chunk-AKD7DX2Z.js";
import "./chunk-OUBOPRRD.js";
import "./chunk-VPR6OQMT.js";
import "./chunk-NII64M3T.js";
import "./chunk-RTC6SSLU.js";
import "./chunk-I52XCPIN.js";
import "./chunk-WEVVF6OZ.js";
import "./chunk-LL5KJZ7T.js";
import "./chunk-UZA53TXC.js";
import "./chunk-WLFCEGGU.js";

// src/drop-in/show.ts
import fs from "node:fs";
function print(text) {
  process.stdout.on("error", () => {
  }).write(text);
  return 0;
}
async function showSavedPlan(call, line, file) {
  checkCommandLine(line);
  const { report, text, json } = await parseSavedPlan(fs.readFileSync(file, "utf8"), file, decrypterFor(call));
  const asJson = isOn(line, "json");
  if (asJson && report.preview?.complete === false)
    process.stderr.write(
      "Warning: This plan is not complete: it lacks the resources that cannot be seen until a phase is applied. Without -json, show lists them.\n"
    );
  return print(asJson ? json : text);
}
async function showWithObjects(call, file) {
  const { runner, args } = await readingSession(call).reader();
  const json = await runner.text(args.show("-json", file), "plan-failed");
  const { objects } = await parseAnnex(
    fs.readFileSync(file),
    file,
    decrypterFor(() => call)
  );
  return print(appendObjectChanges(json, objects));
}
export {
  showSavedPlan,
  showWithObjects
};
