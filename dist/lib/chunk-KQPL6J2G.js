import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  optionsOf
} from "./chunk-NII64M3T.js";

// src/options/inputs.ts
function readInputs(surface, read) {
  const entries = optionsOf(surface).map(({ name, type }) => {
    const text = read(name) ?? "";
    const values = type === "list" ? text.split(/\r?\n/) : [text];
    return [name, values.map((value) => value.trim()).filter(Boolean)];
  });
  return new Map(entries.filter(([, values]) => values.length > 0));
}

export {
  readInputs
};
