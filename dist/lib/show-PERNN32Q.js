import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  parseSavedPlan
} from "./chunk-R5OKPGTM.js";
import {
  checkCommandLine
} from "./chunk-ECFICWXU.js";
import "./chunk-WOTDYGO5.js";
import "./chunk-TNEV6PVE.js";
import "./chunk-6DFNRH7W.js";
import "./chunk-OP4MPCTO.js";
import {
  isOn
} from "./chunk-UKSIJKPM.js";
import "./chunk-U2RAA56G.js";
import "./chunk-TZ723B7E.js";
import "./chunk-I52XCPIN.js";
import "./chunk-JOQHHJ6L.js";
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
