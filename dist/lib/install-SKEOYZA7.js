import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  unzipSync
} from "./chunk-KJ6U6B7V.js";
import {
  chooseRelease,
  exactVersion
} from "./chunk-VKVY3OBL.js";
import "./chunk-JZCYRBHY.js";
import {
  HttpClient
} from "./chunk-D52ZFIPU.js";
import {
  VERSION
} from "./chunk-WEVVF6OZ.js";
import {
  array,
  object,
  parse,
  record,
  string,
  unknown
} from "./chunk-LL5KJZ7T.js";
import {
  messageOf
} from "./chunk-UZA53TXC.js";
import "./chunk-WLFCEGGU.js";

// src/terraform/install/install.ts
import fs2 from "node:fs/promises";
import path2 from "node:path";

// src/terraform/install/download.ts
import { addAbortSignal } from "node:stream";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
var PAUSES_MS = [250, 1e3, 3e3];
var Refused = class extends Error {
};
async function get(url, signal) {
  const client = new HttpClient(`tf-crd-apply/${VERSION}`, [], { socketTimeout: 3e4 });
  try {
    const { message } = await client.get(url);
    const body = await buffer(addAbortSignal(signal, message));
    const status = message.statusCode ?? 0;
    if (status === 200) return body;
    throw new (status === 408 || status === 429 || status >= 500 ? Error : Refused)(`HTTP ${status}`);
  } finally {
    client.dispose();
  }
}
async function download(url, signal, pausesMs = PAUSES_MS) {
  signal.throwIfAborted();
  try {
    return await get(url, signal);
  } catch (error) {
    const [pause, ...later] = pausesMs;
    if (error instanceof Refused || pause === void 0)
      throw new Error(`${url} could not be fetched (${messageOf(error)})`);
    await sleep(pause, void 0, { signal });
    return download(url, signal, later);
  }
}

// src/terraform/install/publishers.ts
var TerraformIndex = object({ versions: record(string(), unknown()) });
var TofuIndex = object({ versions: array(object({ id: string() })) });
var FINGERPRINTS = {
  terraform: "C874011F0AB405110D02105534365D9472D7468F",
  tofu: "E3E6E43D84CB852EADB0051D0C0AF313E5FD9F80"
};
var onKeyServers = (fingerprint) => [
  `https://keyserver.ubuntu.com/pks/lookup?op=get&options=mr&search=0x${fingerprint}`,
  `https://keys.openpgp.org/vks/v1/by-fingerprint/${fingerprint}`
];
function publisherOf(name, mirror) {
  const base = mirror?.url.replace(/\/+$/, "");
  const mirroredKey = base && `${base}/signing-key.asc`;
  const fingerprint = mirror?.fingerprint ?? FINGERPRINTS[name];
  const keyServerUrls = mirror ? [] : onKeyServers(fingerprint);
  if (name === "terraform") {
    const root = base ?? "https://releases.hashicorp.com/terraform";
    return {
      indexUrl: `${root}/index.json`,
      versions: (index) => Object.keys(parse(TerraformIndex, index).versions),
      folderUrl: (version) => `${root}/${version}`,
      signatureSuffix: ".72D7468F.sig",
      keyUrl: mirroredKey ?? "https://www.hashicorp.com/.well-known/pgp-key.txt",
      keyServerUrls,
      fingerprint
    };
  }
  return {
    indexUrl: `${base ?? "https://get.opentofu.org/tofu"}/api.json`,
    versions: (index) => parse(TofuIndex, index).versions.map(({ id }) => id),
    folderUrl: (version) => `${base ?? "https://github.com/opentofu/opentofu/releases/download"}/v${version}`,
    signatureSuffix: ".gpgsig",
    keyUrl: mirroredKey ?? "https://get.opentofu.org/opentofu.asc",
    keyServerUrls,
    fingerprint
  };
}
var SYSTEMS = { linux: "linux", darwin: "darwin", win32: "windows" };
var PROCESSORS = { x64: "amd64", arm64: "arm64" };
function archiveNames(name, version, platform, arch) {
  const [system, processor] = [SYSTEMS[platform], PROCESSORS[arch]];
  if (!system || !processor) return [];
  const processors = system === "windows" && processor === "arm64" ? [processor, "amd64"] : [processor];
  return processors.map((each) => `${name}_${version}_${system}_${each}.zip`);
}

// src/terraform/install/signing-key.ts
import fs from "node:fs/promises";
import path from "node:path";

// src/terraform/install/verify.ts
import { createHash } from "node:crypto";
var RevokedKey = class extends Error {
};
var KEY_BLOCK = /-----BEGIN PGP PUBLIC KEY BLOCK-----[\s\S]*?-----END PGP PUBLIC KEY BLOCK-----/g;
async function verifySignature(data, signature, armored, fingerprint) {
  const openpgp = await import("./openpgp.mjs");
  const blocks = (armored.match(KEY_BLOCK) ?? []).map(
    (armoredKeys) => openpgp.readKeys({ armoredKeys }).catch(() => [])
  );
  const keys = (await Promise.all(blocks)).flat();
  if (keys.length === 0) throw new Error("the file holds no public key");
  const copies = keys.filter((key) => key.getFingerprint().toUpperCase() === fingerprint.toUpperCase());
  if (copies.length === 0) throw new Error(`the signing key does not have the fingerprint ${fingerprint}`);
  const text = Buffer.from(signature).toString();
  const results = await Promise.allSettled(
    copies.map(
      async (key) => openpgp.verify({
        message: await openpgp.createMessage({ binary: data }),
        signature: await (text.startsWith("-----BEGIN") ? openpgp.readSignature({ armoredSignature: text }) : openpgp.readSignature({ binarySignature: signature })),
        verificationKeys: key,
        expectSigned: true,
        // A renewed key has only a self-signature that is newer than the releases it signed before.
        config: { allowInsecureVerificationWithReformattedKeys: true }
      })
    )
  );
  const causes = results.flatMap((result) => result.status === "rejected" ? [messageOf(result.reason)] : []);
  const message = `the checksums are not signed by the key ${fingerprint} (${[...new Set(causes)].join("; ")})`;
  if (causes.some((cause) => /revoked/i.test(cause))) throw new RevokedKey(message);
  if (causes.length === copies.length) throw new Error(message);
}
var parseChecksums = (text) => new Map([...text.matchAll(/^([0-9a-f]{64}) [ *](\S+)\r?$/gm)].map(([, sum = "", name = ""]) => [name, sum]));
var sha256 = (data) => createHash("sha256").update(data).digest("hex");

// src/terraform/install/signing-key.ts
var FILE = "signing-key.asc";
var VERSION2 = "1.0.0";
async function verifyPublished(data, signature, { keyUrl, keyServerUrls, fingerprint }, { cache, scratch, signal }) {
  const tool = `signing-key-${fingerprint.toLowerCase()}`;
  const folder = await cache.find(tool, VERSION2);
  const remote = (url) => ({ name: url, read: async () => String(await download(url, signal)) });
  const cached = folder ? [{ name: "the cache", read: () => fs.readFile(path.join(folder, FILE), "utf8") }] : [];
  const keep = async (armored) => {
    await fs.writeFile(path.join(scratch, FILE), armored);
    await cache.store(tool, VERSION2, path.join(scratch, FILE));
  };
  const problems = [];
  for (const { name, read } of [remote(keyUrl), ...cached, ...keyServerUrls.map(remote)]) {
    let armored;
    try {
      armored = await read();
      await verifySignature(data, signature, armored, fingerprint);
    } catch (error) {
      problems.push(armored === void 0 ? messageOf(error) : `with the key from ${name}, ${messageOf(error)}`);
      if (!(error instanceof RevokedKey)) continue;
      await keep(armored ?? "");
      break;
    }
    return keep(armored);
  }
  throw new Error(problems.join("; "));
}

// src/terraform/install/install.ts
async function chooseVersion(publisher, request) {
  const { constraint, signal } = request;
  const index = await download(publisher.indexUrl, signal);
  let versions;
  try {
    versions = publisher.versions(JSON.parse(index.toString()));
  } catch {
    throw new Error(`${publisher.indexUrl} is not a list of releases`);
  }
  const version = chooseRelease(versions, request);
  if (!version) throw new Error(`no release fits "${constraint}"`);
  return version;
}
async function verifiedArchive(publisher, version, request) {
  const { name, signal, platform, arch } = request;
  const sumsUrl = `${publisher.folderUrl(version)}/${name}_${version}_SHA256SUMS`;
  const sums = await download(sumsUrl, signal);
  await verifyPublished(sums, await download(sumsUrl + publisher.signatureSuffix, signal), publisher, request);
  const checksums = parseChecksums(sums.toString());
  const archiveName = archiveNames(name, version, platform, arch).find((each) => checksums.has(each));
  if (!archiveName) throw new Error(`${version} has no build for ${platform} on ${arch}`);
  const archive = await download(`${publisher.folderUrl(version)}/${archiveName}`, signal);
  if (sha256(archive) !== checksums.get(archiveName))
    throw new Error(`${archiveName} does not match its signed checksum`);
  return archive;
}
async function installEngine(request) {
  const { name, mirror, cache, scratch, platform, constraint } = request;
  const publisher = publisherOf(name, mirror);
  const version = exactVersion(constraint) ?? await chooseVersion(publisher, request);
  const fileName = platform === "win32" ? `${name}.exe` : name;
  const tool = [name, publisher.fingerprint.slice(-16).toLowerCase(), ...version.split("+").slice(1)].join("-");
  const found = await cache.find(tool, version);
  if (found) return { program: path2.join(found, fileName), cached: true };
  const archive = await verifiedArchive(publisher, version, request);
  const content = unzipSync(archive, { filter: (entry) => entry.name === fileName })[fileName];
  if (!content) throw new Error(`the archive holds no ${fileName}`);
  const file = path2.join(scratch, fileName);
  await fs2.writeFile(file, content, { mode: 493 });
  return { program: path2.join(await cache.store(tool, version, file), fileName), cached: false };
}
export {
  installEngine
};
