import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  changesOf,
  tally
} from "./chunk-VPR6OQMT.js";

// src/report/outputs.ts
var figuresOf = (report) => ({
  status: report.status,
  phases: report.phases.length,
  ...tally(changesOf(report)),
  complete: !report.failure && (report.preview?.complete ?? true),
  drift: report.drift.length,
  "failure-reason": report.failure?.reason ?? ""
});

export {
  figuresOf
};
