import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/instance.ts
function valueAt(value, ...path) {
  let current = value;
  for (const step of path) {
    if (typeof current !== "object" || current === null) return void 0;
    current = current[step];
  }
  return current;
}
function textAt(value, ...path) {
  const found = valueAt(value, ...path);
  return typeof found === "string" && found !== "" ? found : void 0;
}
function listAt(value, ...path) {
  const found = valueAt(value, ...path);
  return Array.isArray(found) ? found : [];
}
var isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
var hasUnknown = (marks) => marks === true || typeof marks === "object" && Object.values(marks ?? {}).some(hasUnknown);

export {
  valueAt,
  textAt,
  listAt,
  isMap,
  hasUnknown
};
