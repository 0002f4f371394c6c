import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UnitRun,
  forUnit
} from "./chunk-ZLUEVWHR.js";
import "./chunk-IBOUDYVJ.js";
import "./chunk-XGERFCKV.js";
import "./chunk-OUBOPRRD.js";
import "./chunk-ADGPBW7U.js";
import "./chunk-FRBS6GFW.js";
import "./chunk-6UCV7FH5.js";
import "./chunk-WYAVBFM2.js";
import "./chunk-RTC6SSLU.js";
import "./chunk-I52XCPIN.js";
import "./chunk-D52ZFIPU.js";
import "./chunk-WEVVF6OZ.js";
import "./chunk-LL5KJZ7T.js";
import "./chunk-UZA53TXC.js";
import "./chunk-WLFCEGGU.js";
export {
  UnitRun,
  forUnit
};
