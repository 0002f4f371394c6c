import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UnitRun,
  forUnit
} from "./chunk-FMPTLZMP.js";
import "./chunk-CUW7PNVS.js";
import "./chunk-QKQBMZY6.js";
import "./chunk-U2RAA56G.js";
import "./chunk-IYTWJTX7.js";
import "./chunk-EOMK3VT7.js";
import "./chunk-E7E5WLPS.js";
import "./chunk-XE4GUMGB.js";
import "./chunk-XU75JHGA.js";
import "./chunk-RTC6SSLU.js";
import "./chunk-I52XCPIN.js";
import "./chunk-D52ZFIPU.js";
import "./chunk-WEVVF6OZ.js";
import "./chunk-JOQHHJ6L.js";
import "./chunk-E22M7LDD.js";
import "./chunk-67HZMWNX.js";
import "./chunk-UHHACBXE.js";
import "./chunk-UZA53TXC.js";
import "./chunk-WLFCEGGU.js";
export {
  UnitRun,
  forUnit
};
