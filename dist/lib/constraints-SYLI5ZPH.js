import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  chooseRelease,
  exactVersion,
  isConstraint,
  needsIndex,
  satisfies
} from "./chunk-VKVY3OBL.js";
import "./chunk-JZCYRBHY.js";
import "./chunk-WLFCEGGU.js";
export {
  chooseRelease,
  exactVersion,
  isConstraint,
  needsIndex,
  satisfies
};
