import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  UnitRun,
  forUnit
} from "./chunk-57ZCAIHL.js";
import "./chunk-VOJ2GVJI.js";
import "./chunk-63WRT2F6.js";
import "./chunk-OUBOPRRD.js";
import "./chunk-NRII77W7.js";
import "./chunk-JPWQG3NL.js";
import "./chunk-VPR6OQMT.js";
import "./chunk-NII64M3T.js";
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
