import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  markerFor,
  upsertComment
} from "./chunk-IYTWJTX7.js";

// src/report/comments/gitlab.ts
var NOTE_LIMIT = 1e6;
async function noteOnMergeRequest(env, name, render) {
  const { CI_API_V4_URL: api, CI_MERGE_REQUEST_IID: request, GITLAB_TOKEN: token } = env;
  if (!api || !request) return;
  if (!token)
    throw new Error(
      "GITLAB_TOKEN is not set. A protected variable is absent from most merge request pipelines. To do without the note, set comment to false."
    );
  const url = `${api}/projects/${env.CI_MERGE_REQUEST_PROJECT_ID ?? env.CI_PROJECT_ID}/merge_requests/${request}/notes`;
  const update = { method: "PUT", url: (id) => `${url}/${id}` };
  await upsertComment(
    { url, userUrl: `${api}/user`, update, headers: { "private-token": token }, limitBytes: NOTE_LIMIT },
    markerFor([name]),
    render
  );
}

export {
  NOTE_LIMIT,
  noteOnMergeRequest
};
