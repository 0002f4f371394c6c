import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  mostAlike,
  optionsOf
} from "./chunk-NII64M3T.js";

// src/options/unknown.ts
var closestOption = (name, surface) => mostAlike(
  name.replaceAll("_", "-"),
  optionsOf(surface).map((option) => option.name),
  0.6
);
function unknownOption(name, surface) {
  const dashes = surface === "cli" ? "--" : "";
  const closest = closestOption(name, surface);
  return `There is no option ${dashes}${name}.${closest ? ` Did you mean ${dashes}${closest}?` : ""}`;
}

export {
  closestOption,
  unknownOption
};
