import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UnitRun,
  forUnit
} from "./chunk-2E2EE3BJ.js";
import "./chunk-TNU6JKSD.js";
import "./chunk-MCMHFF7G.js";
import "./chunk-U2RAA56G.js";
import "./chunk-M7SGFFQT.js";
import "./chunk-WFWD3MSC.js";
import "./chunk-E7E5WLPS.js";
import "./chunk-XE4GUMGB.js";
import "./chunk-XU75JHGA.js";
import "./chunk-RTC6SSLU.js";
import "./chunk-I52XCPIN.js";
import "./chunk-4IWKKTNI.js";
import "./chunk-67HZMWNX.js";
import "./chunk-UHHACBXE.js";
import "./chunk-D52ZFIPU.js";
import "./chunk-WEVVF6OZ.js";
import "./chunk-7VYR5AMC.js";
import "./chunk-UZA53TXC.js";
import "./chunk-WLFCEGGU.js";
export {
  UnitRun,
  forUnit
};
