import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UnitRun,
  forUnit
} from "./chunk-SGOBZLAL.js";
import "./chunk-MTYZE2KP.js";
import "./chunk-U5L52CO5.js";
import "./chunk-OUBOPRRD.js";
import "./chunk-XOXRATYM.js";
import "./chunk-O46Y45BN.js";
import "./chunk-ZHOWCAQT.js";
import "./chunk-R4MFQUUN.js";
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
