import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ApiError,
  upsertComment
} from "./chunk-NRII77W7.js";
import {
  valueAt
} from "./chunk-VPR6OQMT.js";

// src/report/comments/github.ts
import fs from "node:fs";
var COMMENT_LIMIT = 65536;
function pullRequestNumber({ GITHUB_EVENT_PATH: file }) {
  const event = file && fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, "utf8")) : void 0;
  const number = valueAt(event, "pull_request", "number") ?? (valueAt(event, "issue", "pull_request") && valueAt(event, "issue", "number"));
  return typeof number === "number" ? number : void 0;
}
async function commentOnPullRequest(env, token, marker, render, log) {
  const number = pullRequestNumber(env);
  if (number === void 0) return;
  const api = env.GITHUB_API_URL || "https://api.github.com";
  const issues = `${api}/repos/${env.GITHUB_REPOSITORY}/issues`;
  const thread = {
    url: `${issues}/${number}/comments`,
    userUrl: `${api}/user`,
    update: { method: "PATCH", url: (id) => `${issues}/comments/${id}` },
    headers: { authorization: `Bearer ${token}`, accept: "application/vnd.github+json" },
    limitBytes: COMMENT_LIMIT
  };
  try {
    await upsertComment(thread, marker, render);
  } catch (error) {
    if (!(error instanceof ApiError && [403, 404].includes(error.status))) throw error;
    log.line(
      "No comment was posted: the token lacks pull-requests: write, as it always does on a pull request from a fork. The job summary has the same text."
    );
  }
}

export {
  commentOnPullRequest
};
