import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  FORMAT
} from "./chunk-TNEV6PVE.js";
import {
  array,
  boolean,
  getDotPath,
  gtValue,
  is,
  literal,
  looseObject,
  nullable,
  number,
  object,
  optional,
  pipe,
  record,
  safeParse,
  string,
  unknown
} from "./chunk-LL5KJZ7T.js";
import {
  invalidInput
} from "./chunk-UZA53TXC.js";

// src/drop-in/saved-plan.ts
var VERSION = 1;
var Stored = object({
  version: literal(VERSION),
  /** The report of the plan, which is the review of its apply. */
  report: looseObject({ destroy: boolean(), preview: optional(looseObject({ complete: boolean() })) }),
  /** Which snapshot of the state was planned against; null when there was none. */
  state: nullable(object({ lineage: string(), serial: number() })),
  targets: array(string()),
  replace: array(string()),
  refresh: boolean(),
  /** Every root variable but the ephemeral ones, secrets included. */
  variables: record(string(), unknown()),
  /** What `show` prints. */
  text: string(),
  /** What `show -json` prints. It stays text, as parsing would round long numbers. */
  json: string()
});
var formatSavedPlan = (plan) => `${JSON.stringify({ format: FORMAT, version: VERSION, ...plan })}
`;
function parseSavedPlan(text, file) {
  let json;
  try {
    json = JSON.parse(text);
  } catch {
    throw invalidInput(`The saved plan ${file} is cut short or damaged. Run plan again.`);
  }
  if (is(object({ version: pipe(number(), gtValue(VERSION)) }), json))
    throw invalidInput(
      `The saved plan ${file} has version ${json.version}, from a newer tf-crd-apply. Plan and apply with the same release.`
    );
  const parsed = safeParse(Stored, json);
  if (parsed.success) return parsed.output;
  const part = getDotPath(parsed.issues[0]) ?? "its content";
  throw invalidInput(`The saved plan ${file} is damaged: ${part} is missing or wrong. Run plan again.`);
}

export {
  formatSavedPlan,
  parseSavedPlan
};
