import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UnitRun,
  forUnit
} from "./chunk-K5G46MSF.js";
import "./chunk-6YRQDFSG.js";
import "./chunk-BS2UJMYV.js";
import "./chunk-UGHPZCNU.js";
import "./chunk-JOGC7XEE.js";
import "./chunk-6TJNI7IW.js";
import "./chunk-PHAIZ7KB.js";
import "./chunk-RTC6SSLU.js";
import "./chunk-D52ZFIPU.js";
import "./chunk-WEVVF6OZ.js";
import "./chunk-U2RAA56G.js";
import "./chunk-TZ723B7E.js";
import "./chunk-I52XCPIN.js";
import "./chunk-JOQHHJ6L.js";
import "./chunk-UZA53TXC.js";
import "./chunk-WLFCEGGU.js";
export {
  UnitRun,
  forUnit
};
