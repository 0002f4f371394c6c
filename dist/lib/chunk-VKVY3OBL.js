import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  require_semver
} from "./chunk-JZCYRBHY.js";
import {
  __toESM
} from "./chunk-WLFCEGGU.js";

// src/terraform/install/constraints.ts
var import_semver = __toESM(require_semver(), 1);
var TERM = /^(=|!=|>=|<=|>|<|~>)?\s*v?(\d+(?:\.\d+){0,2})(-[\w.-]+)?$/;
function rangeOf(term) {
  if (term === "latest" || term === "latest-stable") return "*";
  const [, operator, numbers, prerelease = ""] = TERM.exec(term) ?? [];
  if (!numbers) return term === "" ? void 0 : import_semver.default.validRange(term) ?? void 0;
  const [major = 0, minor, patch] = numbers.split(".").map(Number);
  const full = `${major}.${minor ?? 0}.${patch ?? 0}${prerelease}`;
  if (!operator) return numbers + prerelease;
  if (operator === "!=") return `<${full} || >${full}`;
  if (operator !== "~>") return operator + full;
  if (minor === void 0) return `>=${full}`;
  return `>=${full} <${patch === void 0 ? `${major + 1}.0` : `${major}.${minor + 1}`}.0`;
}
var rangesOf = (constraint) => constraint.split(",").map((term) => rangeOf(term.trim()));
function exactVersion(constraint) {
  const parsed = import_semver.default.parse(constraint.replace(/^=\s*/, ""));
  return parsed ? [parsed.version, parsed.build.join(".")].filter(Boolean).join("+") : void 0;
}
function predicateOf(constraint) {
  if (constraint === "latest-pre") return () => true;
  const pattern = /^(?:latest|min):(.*)/.exec(constraint)?.[1];
  if (pattern !== void 0) {
    try {
      const expression = new RegExp(pattern);
      return (version) => expression.test(version);
    } catch {
      return void 0;
    }
  }
  const exact = exactVersion(constraint);
  if (exact?.includes("+")) return (version) => version === exact;
  const ranges = rangesOf(constraint);
  if (!ranges.every((range) => range !== void 0)) return void 0;
  return (version) => ranges.every((range) => import_semver.default.satisfies(version, range));
}
var isConstraint = (text) => predicateOf(text) !== void 0;
var satisfies = (version, constraint) => predicateOf(constraint)?.(version) ?? false;
var needsIndex = (constraint) => /^(latest|min:)/.test(constraint);
function chooseRelease(versions, choice) {
  const { constraint, oldest = constraint.startsWith("min:"), otherwise } = choice;
  const fitting = versions.filter((each) => import_semver.default.valid(each) && !each.includes("+") && satisfies(each, constraint));
  if (fitting.length === 0 && otherwise) return chooseRelease(versions, { constraint: otherwise, oldest });
  return import_semver.default.sort(fitting).at(oldest ? 0 : -1);
}

export {
  exactVersion,
  isConstraint,
  satisfies,
  needsIndex,
  chooseRelease
};
