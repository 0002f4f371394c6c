import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  chartDigest,
  isRelease,
  lockedProviders,
  readPlanJson
} from "./chunk-2LBYS4IK.js";
import {
  loadParser,
  readModuleFiles,
  readSources
} from "./chunk-V43FMQFG.js";
import {
  isOn,
  valuesOf
} from "./chunk-GYX6VZYT.js";
import {
  dataDirectory,
  valueAt
} from "./chunk-VPR6OQMT.js";
import {
  addressesOf,
  blockOf,
  indented,
  isData,
  unique
} from "./chunk-NII64M3T.js";
import {
  RunError,
  invalidInput
} from "./chunk-UZA53TXC.js";

// src/drop-in/bound-files.ts
import { createHash } from "node:crypto";
import path from "node:path";
function sourcesIn(directory, env, engine) {
  const files = readSources(directory, dataDirectory(directory, env), engine).flatMap(
    ({ prefix, files: files2 }) => files2.map(({ name, text }) => [
      `${path.posix.basename(name)}${prefix && ` of ${prefix.slice(0, -1)}`}`,
      createHash("sha256").update(text.replace(/^\uFEFF|\r(?=\n)/g, "")).digest("hex")
    ])
  );
  const providers = lockedProviders(directory).map(({ source, version }) => [`the version of ${source}`, version]);
  return Object.fromEntries([...files, ...providers]);
}
var chartsIn = (directory, { planned }) => [...planned.values()].flatMap(({ address, actions, after }) => {
  const release = { chart: after?.chart, repository: after?.repository, dependency_update: after?.dependency_update };
  const digest = isRelease(address) && !actions.includes("no-op") && chartDigest(directory, release);
  return digest ? [{ address, release, digest }] : [];
});
function sealsBeyondFiles(seals, { planned }) {
  const releases = Object.entries(seals?.releases ?? {}).filter(([address, { files, objects }]) => {
    const postrender = [planned.get(address)?.after?.postrender ?? []].flat();
    return objects && (files === void 0 || postrender.length > 0);
  });
  const others = { values: {}, blocks: {}, clusters: {} };
  return seals && releases.length > 0 ? { ...seals, ...others, releases: Object.fromEntries(releases) } : void 0;
}
function checkFiles(directory, { sources, charts }, current = {}) {
  const names = sources ? unique([...Object.keys(sources), ...Object.keys(current)]) : [];
  const edited = [
    ...names.filter((name) => sources?.[name] !== current[name]),
    ...charts.filter(({ release, digest }) => chartDigest(directory, release) !== digest).map(({ address }) => `the chart of ${address}`)
  ];
  if (edited.length > 0)
    throw new RunError({
      reason: "not-reviewed",
      message: `These have changed since the plan was saved:
${indented(edited)}
Run plan again.`
    });
}

// src/drop-in/resume.ts
import { isDeepStrictEqual } from "node:util";
var REVIEWED_TWICE = "reviewed: a saved plan is its own review. Give one or the other.";
var sameItems = (given, saved) => given.length === 0 || isDeepStrictEqual(new Set(given), new Set(saved));
function isSameValue(text, value) {
  try {
    return text === value || isDeepStrictEqual(JSON.parse(text), value);
  } catch {
    return false;
  }
}
function contradiction(line, saved) {
  const differs = (name, value) => (isOn(line, name) ?? value) !== value;
  const variables = valuesOf(line, "var").map((pair) => /^([^=]*)=?(.*)$/s.exec(pair) ?? []);
  const given = new Map(variables.map(([, name = "", text = ""]) => [name, text]));
  const [changed] = [...given].find(
    ([name, text]) => Object.hasOwn(saved.variables, name) && !isSameValue(text, saved.variables[name])
  ) ?? [];
  const rules = [
    ["-destroy", differs("destroy", saved.report.destroy)],
    ["-refresh", differs("refresh", saved.refresh)],
    ["-refresh-only", differs("refresh-only", false)],
    ["-target", !sameItems(valuesOf(line, "target"), saved.targets)],
    ["-replace", !sameItems(valuesOf(line, "replace"), saved.replace)],
    [`-var ${changed}`, changed !== void 0]
  ];
  return rules.find(([, broken]) => broken)?.[0];
}
function resumed(line, request, saved, variablesFile2) {
  if (request.options.has("reviewed")) throw invalidInput(REVIEWED_TWICE);
  const flag = contradiction(line, saved);
  if (flag) throw invalidInput(`${flag} is not as it was when the plan was saved. Leave it out, or run plan again.`);
  const { destroy } = saved.report;
  const fixed = {
    command: [destroy ? "destroy" : "apply"],
    destroy: [String(destroy)],
    target: saved.targets,
    replace: saved.replace,
    refresh: [String(saved.refresh)],
    "review-binds": ["values"],
    ...saved.upgradeCrds && { "upgrade-crds": saved.upgradeCrds }
  };
  return {
    ...request,
    options: new Map([...request.options, ...Object.entries(fixed)]),
    passed: [...request.passed, { name: "var-file", value: variablesFile2 }]
  };
}
function checkFresh(saved, current) {
  if (isDeepStrictEqual(saved, current)) return;
  const message = saved && saved.lineage !== current?.lineage ? "Saved plan does not match the given state: it was made for another one." : "Saved plan is stale: the state was changed after it was made.";
  throw new RunError({ reason: "not-reviewed", message: `${message}
Run plan again.` });
}
function savedReads({ json }, { seals, preview }) {
  const values = seals?.version && readPlanJson(JSON.parse(json));
  if (!values) return void 0;
  const read = [...values.stored.values()].filter(
    ({ address }) => isData(address) && !values.planned.has(address) && !seals.altered.includes(blockOf(address))
  );
  const entries = read.map(({ address, values: values2 }) => [address, values2]);
  return read.length > 0 ? { values: new Map(entries), unseen: addressesOf(preview?.unseen ?? []) } : void 0;
}

// src/drop-in/variables.ts
import fs from "node:fs";
import path2 from "node:path";
var STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
var keepingDigits = (json) => json.replace(
  STRING_OR_NUMBER,
  (token) => token.startsWith('"') || token.length < 16 || String(Number(token)) === token ? token : `"${token}"`
);
function variablesIn(planJson, leftOut) {
  const all = Object.entries(valueAt(JSON.parse(keepingDigits(planJson)), "variables") ?? {});
  return Object.fromEntries(
    all.filter(([name]) => !leftOut.includes(name)).map(([name, entry]) => [name, valueAt(entry, "value") ?? null])
  );
}
function variablesFile(variables, scratch) {
  const file = path2.join(scratch, "saved.tfvars.json");
  fs.writeFileSync(file, JSON.stringify(variables), { mode: 384 });
  return file;
}
async function ephemeralVariables(directory, engine) {
  const files = readModuleFiles(directory, ".", engine).filter(({ text }) => text.includes("ephemeral"));
  if (files.length === 0) return [];
  return files.flatMap(await loadParser()).filter(({ type, attributes }) => type === "variable" && String(attributes.get("ephemeral")?.constant()) === "true").map(({ labels: [name = ""] }) => name);
}

export {
  sourcesIn,
  chartsIn,
  sealsBeyondFiles,
  checkFiles,
  REVIEWED_TWICE,
  resumed,
  checkFresh,
  savedReads,
  variablesIn,
  variablesFile,
  ephemeralVariables
};
