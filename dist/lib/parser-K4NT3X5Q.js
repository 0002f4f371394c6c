import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  loadParser
} from "./chunk-THTGRD76.js";
import "./chunk-EBESAQBA.js";
import "./chunk-WLFCEGGU.js";
export {
  loadParser
};
