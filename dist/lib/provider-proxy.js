// src/terraform/pool/proxy.ts
import { once as once2 } from "node:events";
import fs3 from "node:fs";
import http22 from "node:http2";
import path2 from "node:path";
import { createInterface as createInterface2 } from "node:readline";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

// src/model/failure.ts
var messageOf = (error) => error instanceof Error ? error.message : String(error);

// src/terraform/pool/growth.ts
var BURST = 10;
var TURN_MS = 200;
var PROCESS_BYTES = 12e7;
function shouldGrow({ processes, starting, requests, waitsMs }, room) {
  const all = processes + starting;
  const queues = requests > BURST && waitsMs.length > all && waitsMs.some((wait) => wait >= TURN_MS);
  const fits = all < room.mostProcesses && starting < room.cores && room.spareBytes >= (starting + 1) * PROCESS_BYTES;
  return queues && fits;
}

// src/terraform/pool/grpc.ts
import { addAbortListener } from "node:events";
var EMPTY_MESSAGE = Buffer.alloc(5);
var CONTENT_TYPE = { "content-type": "application/grpc" };
var WINDOW_BYTES = 64 * 1024 * 1024;
var SESSION_OPTIONS = { maxSessionMemory: 4096, settings: { initialWindowSize: WINDOW_BYTES } };
function widenWindow(session) {
  if (!session.destroyed) session.setLocalWindowSize(WINDOW_BYTES);
}
var refusal = (code, message) => ({
  body: Buffer.alloc(0),
  trailers: { "grpc-status": String(code), "grpc-message": message }
});
var UNIMPLEMENTED = refusal(12, "not a call of the provider protocol");
var UNAVAILABLE = refusal(14, "the provider process has ended");
var methodOf = ({ path: path3 }) => path3.slice(path3.lastIndexOf("/") + 1);
var isAbout = ({ body }, type) => body.toString("latin1", 5, 7 + type.length) === `
${String.fromCharCode(type.length)}${type}`;
function send(session, { path: path3, body, cancelled }) {
  if (session.closed || session.destroyed) return Promise.resolve(UNAVAILABLE);
  return new Promise((resolve) => {
    const stream = session.request({ ":method": "POST", ":path": path3, te: "trailers", ...CONTENT_TYPE });
    const chunks = [];
    const trailers = {};
    const keepStatus = (headers) => {
      for (const [name, value] of Object.entries(headers)) if (name.startsWith("grpc-")) trailers[name] = value;
    };
    const end = () => resolve("grpc-status" in trailers ? { body: Buffer.concat(chunks), trailers } : UNAVAILABLE);
    if (cancelled) addAbortListener(cancelled, () => stream.destroy());
    stream.on("response", keepStatus).on("trailers", keepStatus).on("error", end).on("close", end);
    stream.on("data", (chunk) => chunks.push(chunk)).end(body);
  });
}
function reply(stream, { body, trailers }) {
  if (stream.destroyed || stream.closed) return;
  stream.respond({ ":status": 200, ...CONTENT_TYPE }, { waitForTrailers: true });
  stream.on("wantTrailers", () => stream.sendTrailers(trailers)).end(body);
}

// src/terraform/pool/dispatcher.ts
var WRITE = "ApplyResourceChange";
var REQUESTS = ["ReadResource", "ReadDataSource", "ImportResourceState", WRITE];
var SPREAD = [...REQUESTS, "UpgradeResourceState", "PlanResourceChange"];
var REPEATABLE = /^(Get|Validate|Upgrade|Read|Plan|Import|Move|CallFunction)/;
var IDLE_MS = 1e4;
var asksForSchemas = (call) => /Schemas?$/.test(methodOf(call));
var answerOf = (process2, call) => asksForSchemas(call) ? process2.schema(call) : process2.call(call);
var processDied = (call, answer) => answer === UNAVAILABLE && !call.cancelled?.aborted;
var Dispatcher = class {
  #supply;
  #schemaCalls = [];
  /** The configuration, then the latest call of each kind. */
  #samples = /* @__PURE__ */ new Map();
  #requests = /* @__PURE__ */ new Set();
  #members = [];
  #leadsElsewhere;
  #firstAnswerAt;
  #starting = 0;
  #made = 0;
  #mayGrow = true;
  constructor(supply) {
    this.#supply = supply;
  }
  async answer(call) {
    const method = methodOf(call);
    if (asksForSchemas(call)) this.#schemaCalls.push(call);
    const isConfigured = this.#samples.size > 0;
    if (!isConfigured)
      return /^Configure(Provider)?$/.test(method) ? this.#configure(call) : answerOf(await this.#supply.spare(), call);
    if (method.startsWith("Stop")) return this.#stop(call);
    const answer = await this.#route(call);
    return processDied(call, answer) && REPEATABLE.test(method) ? this.#route(call) : answer;
  }
  close() {
    this.#mayGrow = false;
    for (const { process: process2 } of this.#members) process2.stop();
  }
  #living() {
    this.#members = this.#members.filter(({ process: process2 }) => process2.isAlive);
    return this.#members;
  }
  #keep({ path: path3, body }, answer) {
    this.#samples.set(path3, { call: { path: path3, body }, size: answer.body.length });
  }
  async #prepared(starting) {
    const process2 = await starting;
    for (const call of this.#schemaCalls) await process2.schema(call);
    return process2;
  }
  async #configure(call) {
    const stamp = this.#supply.stamp(call);
    this.#leadsElsewhere = () => this.#supply.stamp(call) !== stamp;
    const process2 = await this.#prepared(this.#supply.take());
    this.#members.push({ process: process2, calls: 0, usedAt: 0 });
    const answer = await process2.call(call);
    this.#keep(call, answer);
    return answer;
  }
  async #stop(call) {
    this.#mayGrow = false;
    const [first = UNAVAILABLE] = await Promise.all(this.#living().map(({ process: process2 }) => process2.call(call)));
    return first;
  }
  async #route(call) {
    const isSpread = SPREAD.includes(methodOf(call)) && this.#supply.limitedTypes.some((type) => isAbout(call, type));
    const [member] = isSpread ? this.#living().toSorted((a, b) => a.calls - b.calls || a.usedAt - b.usedAt) : this.#living();
    if (!member) return UNAVAILABLE;
    const answer = await (isSpread ? this.#askAndGrow(member, call) : answerOf(member.process, call));
    if (processDied(call, answer)) {
      this.#mayGrow = false;
      member.process.stop();
      this.#supply.debug(`a process died in ${methodOf(call)}`);
    }
    return answer;
  }
  async #askAndGrow(member, call) {
    const request = { sentAt: performance.now() };
    if (REQUESTS.includes(methodOf(call))) {
      this.#requests.add(request);
      this.#made++;
    }
    const answer = await this.#ask(member, call);
    if (this.#requests.delete(request)) this.#firstAnswerAt ??= performance.now();
    if (call.cancelled?.aborted || answer === UNAVAILABLE) return answer;
    if (methodOf(call) !== WRITE) this.#keep(call, answer);
    while (this.#wantsMore()) void this.#grow();
    return answer;
  }
  async #ask(member, call) {
    clearTimeout(member.retirement);
    member.calls++;
    member.usedAt = performance.now();
    const answer = await member.process.call(call);
    const retire = () => void (member === this.#living()[0] || member.process.stop());
    if (--member.calls === 0) member.retirement = setTimeout(retire, IDLE_MS);
    return answer;
  }
  #wantsMore() {
    const [now, since] = [performance.now(), this.#firstAnswerAt];
    if (!this.#mayGrow || since === void 0) return false;
    const waitsMs = [...this.#requests].map(({ sentAt }) => now - Math.max(sentAt, since));
    const load = { processes: this.#living().length, starting: this.#starting, requests: this.#made, waitsMs };
    return shouldGrow(load, this.#supply.room());
  }
  /**
   * A new process joins once it has answered the samples as the others did. So no call of the engine waits while it
   * reads the cluster's schemas, or fails because its login did.
   */
  async #grow() {
    this.#starting++;
    let process2;
    try {
      process2 = await this.#prepared(this.#supply.add());
      for (const { call, size } of [...this.#samples.values()]) {
        if (this.#leadsElsewhere?.()) throw new Error("a kubeconfig has changed");
        if ((await process2.call(call)).body.length !== size)
          throw new Error(`a new process differs in ${methodOf(call)}`);
      }
      if (this.#mayGrow) this.#supply.debug(`${this.#members.push({ process: process2, calls: 0, usedAt: 0 })} processes`);
      else process2.stop();
    } catch (error) {
      process2?.stop();
      if (this.#mayGrow) this.#supply.debug(`it grows no further, as ${messageOf(error)}`);
      this.#mayGrow = false;
    } finally {
      this.#starting--;
    }
  }
};

// src/terraform/pool/provider-process.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http2 from "node:http2";
import net from "node:net";
import { createInterface } from "node:readline";
var HANDSHAKE = {
  TF_PLUGIN_MAGIC_COOKIE: "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
  PLUGIN_PROTOCOL_VERSIONS: "6,5",
  PLUGIN_CLIENT_CERT: void 0
};
var START_MS = 6e4;
var children = /* @__PURE__ */ new Set();
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
});
var ProviderProcess = class _ProviderProcess {
  protocol;
  #child;
  #session;
  #schemas = /* @__PURE__ */ new Map();
  constructor(child, protocol, socket) {
    this.protocol = protocol;
    this.#child = child;
    this.#session = http2.connect("http://provider", { ...SESSION_OPTIONS, createConnection: () => socket });
    this.#session.on("connect", widenWindow).on("error", () => this.stop());
    const path3 = "/plugin.GRPCStdio/StreamStdio";
    const output = this.#session.request({ ":method": "POST", ":path": path3, "content-type": "application/grpc" });
    output.on("error", () => output.destroy()).resume();
    output.end(EMPTY_MESSAGE);
  }
  static async start({ file, cwd, env }) {
    const child = spawn(file, [], { cwd, env: { ...env, ...HANDSHAKE }, stdio: ["ignore", "pipe", "ignore"] });
    await once(child, "spawn");
    children.add(child);
    child.on("exit", () => children.delete(child));
    try {
      const lines2 = createInterface({ input: child.stdout });
      const signal = AbortSignal.timeout(START_MS);
      const [line] = await Promise.race([once(lines2, "line", { signal }), once(lines2, "close")]);
      const [, protocol, address] = /^1\|(\d+)\|unix\|(.+)\|grpc\|/.exec(line ?? "") ?? [];
      if (!address) throw new Error("the provider offered no socket");
      const socket = net.connect(address);
      await once(socket, "connect").finally(() => fs.rmSync(address, { force: true }));
      return new _ProviderProcess(child, Number(protocol), socket);
    } catch (error) {
      child.kill("SIGKILL");
      throw error;
    }
  }
  /** A child that nobody waits for stays a zombie. */
  static async stopAll() {
    await Promise.all([...children].filter((child) => child.kill("SIGKILL")).map((child) => once(child, "exit")));
  }
  get isAlive() {
    return !this.#session.closed && !this.#session.destroyed;
  }
  call(call) {
    return send(this.#session, call);
  }
  /** A provider's schemas never change, so each is asked for once. */
  schema({ path: path3, body }) {
    const answer = this.#schemas.get(path3) ?? this.call({ path: path3, body });
    this.#schemas.set(path3, answer);
    return answer;
  }
  /** A provider keeps nothing that it would have to save. */
  stop() {
    this.#session.destroy();
    this.#child.kill("SIGKILL");
  }
};

// src/terraform/pool/supply.ts
import os from "node:os";

// src/terraform/pool/kubeconfigs.ts
import fs2 from "node:fs";
import path from "node:path";
function stringsAt(bytes, at) {
  const tag = bytes[at] ?? 0;
  const sized = (width, mask) => [
    width ? bytes.readUIntBE(at + 1, width) : tag & mask,
    at + 1 + width
  ];
  if (tag >> 5 === 5 || tag === 217 || tag === 218) {
    const [length, start2] = sized(Math.max(tag - 216, 0), 31);
    return { strings: [bytes.toString("utf8", start2, start2 + length)], end: start2 + length };
  }
  if (tag >> 4 !== 9 && tag !== 220) return { strings: [], end: at + 1 };
  const [count, start] = sized(tag === 220 ? 2 : 0, 15);
  const list = { strings: [], end: start };
  for (let index = 0; index < count; index++) {
    const { strings, end } = stringsAt(bytes, list.end);
    list.strings.push(...strings);
    list.end = end;
  }
  return list;
}
function argument(configuration, name) {
  const key = Buffer.from([160 + name.length, ...Buffer.from(name)]);
  const at = configuration.indexOf(key);
  return at < 0 ? [] : stringsAt(configuration, at + key.length).strings;
}
function stampOfKubeconfigs(configuration, { cwd, env }) {
  const names = [
    ...argument(configuration, "config_path"),
    ...argument(configuration, "config_paths"),
    env.KUBE_CONFIG_PATH ?? "",
    ...(env.KUBE_CONFIG_PATHS ?? "").split(path.delimiter)
  ];
  return names.filter(Boolean).map(
    (name) => path.resolve(
      cwd,
      name.replace(/^~/, () => env.HOME ?? "~")
    )
  ).map((file) => fs2.existsSync(file) ? fs2.statSync(file) : void 0).map((stats) => `${stats?.ino} ${stats?.ctimeMs}`).join();
}

// src/terraform/pool/supply.ts
function supplyOf(first, program, limits, debug2) {
  const { limitedTypes, mostProcesses, keptBytes } = limits;
  const cores = os.availableParallelism();
  let spare = Promise.resolve(first);
  return {
    spare: () => spare ??= ProviderProcess.start(program),
    take() {
      const taken = spare ?? ProviderProcess.start(program);
      spare = void 0;
      return taken;
    },
    // Whatever room the engine has for garbage, a further copy stays small.
    add: () => ProviderProcess.start({ ...program, env: { ...program.env, GOGC: void 0 } }),
    room: () => ({ mostProcesses, cores, spareBytes: process.availableMemory() - keptBytes }),
    stamp: ({ body }) => stampOfKubeconfigs(body, program),
    limitedTypes,
    debug: debug2
  };
}

// src/terraform/pool/proxy.ts
var POLL_MS = 200;
var say = (message) => void process.stdout.write(`${JSON.stringify(message)}
`);
var debug = (text) => say({ debug: text });
function serve(session, answerer) {
  widenWindow(session);
  session.on("close", () => answerer.close());
  session.on("stream", async (stream, { ":path": path3 = "" }) => {
    const cancel = new AbortController();
    stream.on("error", () => cancel.abort()).on("close", () => cancel.abort());
    if (!path3.startsWith("/tfplugin")) return reply(stream.resume(), UNIMPLEMENTED);
    try {
      const body = await buffer(stream.iterator({ destroyOnReturn: false }));
      reply(stream, await answerer.answer({ path: path3, body, cancelled: cancel.signal }));
    } catch (error) {
      debug(messageOf(error));
      reply(stream, UNAVAILABLE);
    }
  });
}
async function schemasOf(provider) {
  const answers = /* @__PURE__ */ new Map();
  for (const method of [provider.protocol === 5 ? "GetSchema" : "GetProviderSchema", "GetResourceIdentitySchemas"]) {
    const path3 = `/tfplugin${provider.protocol}.Provider/${method}`;
    answers.set(path3, await provider.call({ path: path3, body: EMPTY_MESSAGE }));
  }
  provider.stop();
  if ([...answers.values()].includes(UNAVAILABLE)) throw new Error("a provider ended before it gave its schemas");
  return { answer: async ({ path: path3 }) => answers.get(path3) ?? UNIMPLEMENTED, close() {
  } };
}
async function listen({ programs, cwd, env, folder, pool }) {
  process.on("exit", () => fs3.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  const ready = [];
  for (const { source, file } of programs) {
    const program = { file, cwd, env: { ...env, PLUGIN_UNIX_SOCKET_DIR: folder } };
    const first = await ProviderProcess.start(program);
    const shared = pool ? { supply: supplyOf(first, program, pool, debug) } : { schemas: await schemasOf(first) };
    const server = http22.createServer(SESSION_OPTIONS);
    server.on("session", (session) => serve(session, shared.schemas ?? new Dispatcher(shared.supply)));
    const socket = path2.join(folder, String(ready.length));
    await once2(server.listen(socket), "listening");
    ready.push({ source, protocol: first.protocol, socket });
  }
  say({ ready });
}
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== "linux" || !/\) Z /.test(fs3.readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => {
});
process.stdout.on("error", () => {
});
var lines = createInterface2({ input: process.stdin });
var engine;
for await (const line of lines) {
  const input = JSON.parse(line);
  if (typeof input === "number") engine = input;
  else
    listen(input).catch((error) => {
      debug(messageOf(error));
      lines.close();
    });
}
while (engine !== void 0 && isRunning(engine)) await sleep(POLL_MS);
await ProviderProcess.stopAll();
process.exit();
