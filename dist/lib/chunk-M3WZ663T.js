import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  object,
  optional,
  parse,
  string
} from "./chunk-7VYR5AMC.js";

// src/kubernetes/client.ts
import { setTimeout as sleep } from "node:timers/promises";

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run = async (function_, resolve, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run.bind(void 0, function_, resolve, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
    enqueue(function_, resolve, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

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

// src/kubernetes/client.ts
var AT_ONCE = 8;
var PAUSES_MS = [100, 200, 400, 800];
var LONGEST_PAUSE_MS = 2e3;
var REFUSALS = { 401: "Unauthorized", 403: "Forbidden" };
var TransientApiError = class extends Error {
  status;
  constructor(message, status) {
    super(message);
    this.status = status;
  }
};
var ApiTimeout = class extends TransientApiError {
};
function parseBody(body) {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new TransientApiError("its answer was not that of an API server");
  }
}
var isApiError = (error) => error instanceof TransientApiError || error instanceof NoAccess;
var Client = class {
  #connect;
  #signal;
  #limit = pLimit(AT_ONCE);
  #connection;
  #notBefore = 0;
  constructor(connect, signal) {
    this.#connect = connect;
    this.#signal = signal;
  }
  get(path, accept = "application/json") {
    return this.#limit(async () => {
      if (Date.now() < this.#notBefore) throw new TransientApiError("it asked for a pause");
      const { status, body, retryAfterMs } = await this.#ask(path, accept);
      if (status === 404) return void 0;
      if (status === 200) return parseBody(body);
      if (REFUSALS[status]) throw new NoAccess(`it answered ${status} ${REFUSALS[status]}`);
      this.#notBefore = Date.now() + retryAfterMs;
      throw new TransientApiError(`it answered ${status}`, status);
    });
  }
  fetch(path, accept) {
    return this.#limit(() => this.#ask(path, accept));
  }
  async server() {
    return (await this.#connected()).server;
  }
  async #ask(path, accept) {
    for (const pauseMs of PAUSES_MS) {
      const answer = await this.#askOnce(path, accept).catch((error) => {
        if (!(error instanceof TransientApiError) || error instanceof ApiTimeout || this.#signal?.aborted) throw error;
      });
      const isBusy = answer && (answer.status === 429 || answer.status >= 500);
      if (answer && (!isBusy || answer.retryAfterMs > LONGEST_PAUSE_MS)) return answer;
      await sleep(Math.max(pauseMs, answer?.retryAfterMs ?? 0));
    }
    return this.#askOnce(path, accept);
  }
  /** A 401 gets one new login, which all the requests that met it share. */
  async #askOnce(path, accept) {
    const first = this.#connected();
    const answer = await (await first).get(path, accept);
    if (answer.status !== 401) return answer;
    if (this.#connection === first) this.#connection = void 0;
    return (await this.#connected()).get(path, accept);
  }
  /** A failed login is not kept: a later plan may bring what it lacked. */
  #connected() {
    this.#connection ??= this.#connect().catch((error) => {
      this.#connection = void 0;
      throw error instanceof NoAccess ? error : new NoAccess("its credentials or certificates cannot be read");
    });
    return this.#connection;
  }
};

export {
  NoAccess,
  logIn,
  TransientApiError,
  ApiTimeout,
  isApiError,
  Client
};
