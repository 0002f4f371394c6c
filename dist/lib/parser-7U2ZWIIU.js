import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  loadParser
} from "./chunk-EA5Q44WN.js";
import "./chunk-67HZMWNX.js";
import "./chunk-WLFCEGGU.js";
export {
  loadParser
};
