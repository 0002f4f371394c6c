import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  markerFor,
  upsertComment
} from "./chunk-NRII77W7.js";

// src/report/comments/gitlab.ts
var NOTE_LIMIT = 1e6;
function requestsOf(env) {
  const { CI_MERGE_REQUEST_IID: request, CI_OPEN_MERGE_REQUESTS: open = "" } = env;
  if (request) return [`projects/${env.CI_MERGE_REQUEST_PROJECT_ID ?? env.CI_PROJECT_ID}/merge_requests/${request}`];
  return [...open.matchAll(/([^,!\s]+)!(\d+)/g)].map(
    ([, project = "", number]) => `projects/${encodeURIComponent(project)}/merge_requests/${number}`
  );
}
async function noteOnMergeRequest(env, name, render) {
  const { CI_API_V4_URL: api, GITLAB_TOKEN: token } = env;
  const requests = requestsOf(env);
  if (!api || requests.length === 0) return;
  if (!token)
    throw new Error(
      "GITLAB_TOKEN is not set. A protected variable is absent from the pipelines of most merge requests. To do without the note, set comment to false."
    );
  for (const request of requests) {
    const url = `${api}/${request}/notes`;
    const update = { method: "PUT", url: (id) => `${url}/${id}` };
    await upsertComment(
      { url, userUrl: `${api}/user`, update, headers: { "private-token": token }, limitBytes: NOTE_LIMIT },
      markerFor([name]),
      render
    );
  }
}

export {
  NOTE_LIMIT,
  noteOnMergeRequest
};
