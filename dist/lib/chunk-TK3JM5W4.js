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
  if (term === "latest") return "*";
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
var isConstraint = (text) => rangesOf(text).every(Boolean);
var satisfies = (version, constraint) => rangesOf(constraint).every((range) => range !== void 0 && import_semver.default.satisfies(version, range));
var exactVersion = (constraint) => import_semver.default.valid(constraint.replace(/^=\s*/, "")) ?? void 0;
var newest = (versions, constraint) => import_semver.default.rsort(versions.filter((version) => !version.includes("+") && satisfies(version, constraint)))[0];

export {
  isConstraint,
  satisfies,
  exactVersion,
  newest
};
