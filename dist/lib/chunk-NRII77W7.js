import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  soundsSecret
} from "./chunk-NII64M3T.js";
import {
  HttpClient
} from "./chunk-D52ZFIPU.js";
import {
  VERSION
} from "./chunk-WEVVF6OZ.js";
import {
  array,
  nullish,
  number,
  object,
  optional,
  parse,
  string
} from "./chunk-LL5KJZ7T.js";

// src/report/comments/thread.ts
import { createHash } from "node:crypto";
var ApiError = class extends Error {
  status;
  constructor(status) {
    super(`the API answered ${status}`);
    this.status = status;
  }
};
var PAGE_SIZE = 100;
var MOST_PAGES = 50;
var Author = nullish(object({ id: optional(number()), type: optional(string()) }));
var Comments = array(object({ id: number(), body: nullish(string(), ""), user: Author, author: Author }));
function markerFor(parts) {
  const lasting = parts.filter((part) => !soundsSecret(/^(\w+)=/.exec(part)?.[1] ?? ""));
  return `<!-- tf-crd-apply ${createHash("sha256").update(JSON.stringify(lasting)).digest("hex").slice(0, 16)} -->`;
}
function caller(client, { headers }) {
  return async (method, url, body) => {
    const response = await client.request(method, url, body ? JSON.stringify(body) : null, {
      ...headers,
      "content-type": "application/json"
    });
    const [text, status = 0] = [await response.readBody(), response.message.statusCode];
    if (status >= 300) throw new ApiError(status);
    return { json: text ? JSON.parse(text) : void 0, link: String(response.message.headers.link ?? "") };
  };
}
async function findOwn(call, thread, marker) {
  for (let page = 1; page <= MOST_PAGES; page++) {
    const { json, link } = await call("GET", `${thread.url}?per_page=${PAGE_SIZE}&page=${page}`);
    const comments = parse(Comments, json);
    for (const { id, body, user, author = user } of comments) {
      if (!body.startsWith(marker)) continue;
      if (!author || author.type === "Bot") return id;
      const self = await call("GET", thread.userUrl).then(
        (answer) => parse(Author, answer.json),
        () => void 0
      );
      if (self && self.id === author.id) return id;
    }
    if (comments.length < PAGE_SIZE && !link.includes('rel="next"')) break;
  }
  return void 0;
}
async function upsertComment(thread, marker, render) {
  const client = new HttpClient(`tf-crd-apply/${VERSION}`, [], { socketTimeout: 15e3, allowRedirects: false });
  const call = caller(client, thread);
  try {
    const body = `${marker}
${render(thread.limitBytes - marker.length - 1)}`;
    const id = await findOwn(call, thread, marker);
    await (id === void 0 ? call("POST", thread.url, { body }) : call(thread.update.method, thread.update.url(id), { body }));
  } finally {
    client.dispose();
  }
}

export {
  ApiError,
  markerFor,
  upsertComment
};
