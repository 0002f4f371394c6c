import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UnitRun,
  forUnit
} from "./chunk-P2ZULGX2.js";
import "./chunk-WL24I2HL.js";
import "./chunk-NM3EJU7Y.js";
import "./chunk-OUBOPRRD.js";
import "./chunk-4B5KQX2T.js";
import "./chunk-WKKLJCNK.js";
import "./chunk-RGH346MK.js";
import "./chunk-GMRI3B7M.js";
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
