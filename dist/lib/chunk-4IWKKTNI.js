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
var hasUnknown = (marks) => marks === true || typeof marks === "object" && Object.values(marks ?? {}).some(hasUnknown);

export {
  valueAt,
  textAt,
  hasUnknown
};
