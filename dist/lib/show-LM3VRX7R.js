import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  parseSavedPlan
} from "./chunk-PY2XNPFB.js";
import {
  checkCommandLine
} from "./chunk-CGJ26P22.js";
import "./chunk-TNEV6PVE.js";
import "./chunk-I6GSHILX.js";
import "./chunk-GZVVBNVC.js";
import {
  isOn
} from "./chunk-UKSIJKPM.js";
import "./chunk-OUBOPRRD.js";
import "./chunk-3UGGTWU6.js";
import "./chunk-I52XCPIN.js";
import "./chunk-LL5KJZ7T.js";
import "./chunk-UZA53TXC.js";
import "./chunk-WLFCEGGU.js";

// src/drop-in/show.ts
import fs from "node:fs";
function showSavedPlan(line, file) {
  checkCommandLine(line);
  const { report, text, json } = parseSavedPlan(fs.readFileSync(file, "utf8"), file);
  const asJson = isOn(line, "json");
  if (asJson && report.preview?.complete === false)
    process.stderr.write(
      "Warning: This plan is not complete: it lacks the resources that cannot be seen until a phase is applied. Without -json, show lists them.\n"
    );
  process.stdout.on("error", () => {
  }).write(asJson ? json : text);
  return 0;
}
export {
  showSavedPlan
};
