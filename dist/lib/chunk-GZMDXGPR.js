import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  object,
  optional,
  parse,
  string
} from "./chunk-QY23OED6.js";

// src/kubernetes/login.ts
import { execFile } from "node:child_process";
var TIMEOUT_MS = 3e4;
var Credential = object({
  status: object({
    token: optional(string()),
    clientCertificateData: optional(string()),
    clientKeyData: optional(string())
  })
});
var NoAccess = class extends Error {
};
function logIn({ apiVersion, command, args, env: extra }, { cwd, env, signal }) {
  const info = JSON.stringify({ apiVersion, kind: "ExecCredential", spec: { interactive: false } });
  const options = { cwd, env: { ...env, ...extra, KUBERNETES_EXEC_INFO: info }, signal, timeout: TIMEOUT_MS };
  return new Promise((resolve, reject) => {
    const child = execFile(command, args, { ...options, killSignal: "SIGKILL" }, (error, stdout) => {
      if (error)
        return reject(
          new NoAccess(`the login program ${command} ${error.killed ? "took too long" : `failed (${error.code})`}`)
        );
      try {
        resolve(parse(Credential, JSON.parse(stdout)).status);
      } catch {
        reject(new NoAccess(`the login program ${command} gave no credential`));
      }
    });
    child.stdin?.end();
  });
}

export {
  NoAccess,
  logIn
};
