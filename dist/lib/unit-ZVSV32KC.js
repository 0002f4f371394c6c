import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UnitRun,
  forUnit
} from "./chunk-ATQPLLFV.js";
import "./chunk-WNO6RYVI.js";
import "./chunk-JXZUEEBH.js";
import "./chunk-OUBOPRRD.js";
import "./chunk-7XQIIMKA.js";
import "./chunk-4XISCILK.js";
import "./chunk-7ZN5NB4V.js";
import "./chunk-QW63ELUK.js";
import "./chunk-3UGGTWU6.js";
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
