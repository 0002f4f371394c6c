import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  exactVersion,
  isConstraint,
  newest,
  satisfies
} from "./chunk-TK3JM5W4.js";
import "./chunk-JZCYRBHY.js";
import "./chunk-WLFCEGGU.js";
export {
  exactVersion,
  isConstraint,
  newest,
  satisfies
};
