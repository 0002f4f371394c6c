import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/model/failure.ts
var RunError = class extends Error {
  failure;
  constructor(failure) {
    super(failure.message);
    this.failure = failure;
  }
};
var invalidInput = (message) => new RunError({ reason: "invalid-input", message });
var messageOf = (error) => error instanceof Error ? error.message : String(error);
function failureOf(error) {
  if (error instanceof RunError) return error.failure;
  return {
    reason: "internal-error",
    message: `tf-crd-apply met a fault of its own: ${messageOf(error)}
Please report it, with this log.`
  };
}
var at = (location) => location ? `${location.file}:${location.line} ` : "";

export {
  RunError,
  invalidInput,
  messageOf,
  failureOf,
  at
};
