import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/drop-in/signature.ts
import fs from "node:fs";
var FORMAT = "tf-crd-apply-plan";
var START = new RegExp(`^\\s*\\{\\s*"format":\\s*"${FORMAT}"`);
function isOwnPlan(file) {
  try {
    if (!fs.statSync(file).isFile()) return false;
    const [descriptor, start] = [fs.openSync(file, "r"), Buffer.alloc(64)];
    fs.readSync(descriptor, start);
    fs.closeSync(descriptor);
    return START.test(start.toString());
  } catch {
    return false;
  }
}

export {
  FORMAT,
  isOwnPlan
};
