import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/gitlab/names.ts
var variableName = (...words) => ["TF_CRD_APPLY", ...words].join("_").toUpperCase().replace(/\W/g, "_");
var artifactBase = (name, command) => `.tf-crd-apply/${name}/${command}`;

export {
  variableName,
  artifactBase
};
