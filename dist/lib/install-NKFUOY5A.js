import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  HttpClient
} from "./chunk-D52ZFIPU.js";
import {
  unzipSync
} from "./chunk-227M4VSX.js";
import {
  VERSION,
  array,
  object,
  parse,
  record,
  string,
  unknown
} from "./chunk-MFHDE6ZY.js";
import {
  messageOf
} from "./chunk-UZA53TXC.js";
import {
  exactVersion,
  newest
} from "./chunk-TK3JM5W4.js";
import "./chunk-JZCYRBHY.js";
import "./chunk-WLFCEGGU.js";

// src/terraform/install/install.ts
import fs from "node:fs/promises";
import path from "node:path";

// src/terraform/install/download.ts
import { addAbortSignal } from "node:stream";
import { buffer } from "node:stream/consumers";
async function download(url, signal) {
  const client = new HttpClient(`tf-crd-apply/${VERSION}`, [], {
    allowRetries: true,
    maxRetries: 3,
    socketTimeout: 3e4
  });
  try {
    const { message } = await client.get(url);
    const body = await buffer(addAbortSignal(signal, message));
    if (message.statusCode !== 200) throw new Error(`HTTP ${message.statusCode}`);
    return body;
  } catch (error) {
    throw new Error(`${url} could not be fetched (${messageOf(error)})`);
  } finally {
    client.dispose();
  }
}

// src/terraform/install/publishers.ts
var TerraformIndex = object({ versions: record(string(), unknown()) });
var TofuIndex = object({ versions: array(object({ id: string() })) });
function publisherOf(name, mirror) {
  const base = mirror?.url.replace(/\/+$/, "");
  const mirroredKey = base && `${base}/signing-key.asc`;
  if (name === "terraform") {
    const root = base ?? "https://releases.hashicorp.com/terraform";
    return {
      indexUrl: `${root}/index.json`,
      versions: (index) => Object.keys(parse(TerraformIndex, index).versions),
      folderUrl: (version) => `${root}/${version}`,
      signatureSuffix: ".72D7468F.sig",
      keyUrl: mirroredKey ?? "https://www.hashicorp.com/.well-known/pgp-key.txt",
      fingerprint: mirror?.fingerprint ?? "C874011F0AB405110D02105534365D9472D7468F"
    };
  }
  return {
    indexUrl: `${base ?? "https://get.opentofu.org/tofu"}/api.json`,
    versions: (index) => parse(TofuIndex, index).versions.map(({ id }) => id),
    folderUrl: (version) => `${base ?? "https://github.com/opentofu/opentofu/releases/download"}/v${version}`,
    signatureSuffix: ".gpgsig",
    keyUrl: mirroredKey ?? "https://get.opentofu.org/opentofu.asc",
    fingerprint: mirror?.fingerprint ?? "E3E6E43D84CB852EADB0051D0C0AF313E5FD9F80"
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

// src/terraform/install/verify.ts
import { createHash } from "node:crypto";
async function verifySignature(data, signature, armoredKeys, fingerprint) {
  const openpgp = await import("./openpgp.mjs");
  const keys = await openpgp.readKeys({ armoredKeys });
  const key = keys.find((each) => each.getFingerprint().toUpperCase() === fingerprint.toUpperCase());
  if (!key) throw new Error(`the signing key does not have the fingerprint ${fingerprint}`);
  const text = Buffer.from(signature).toString();
  try {
    await openpgp.verify({
      message: await openpgp.createMessage({ binary: data }),
      signature: await (text.startsWith("-----BEGIN") ? openpgp.readSignature({ armoredSignature: text }) : openpgp.readSignature({ binarySignature: signature })),
      verificationKeys: key,
      expectSigned: true,
      // A renewed key has only a self-signature that is newer than the releases it signed before.
      config: { allowInsecureVerificationWithReformattedKeys: true }
    });
  } catch (cause) {
    throw new Error(`the checksums are not signed by the key ${fingerprint}`, { cause });
  }
}
var parseChecksums = (text) => new Map([...text.matchAll(/^([0-9a-f]{64}) [ *](\S+)\r?$/gm)].map(([, sum = "", name = ""]) => [name, sum]));
var sha256 = (data) => createHash("sha256").update(data).digest("hex");

// src/terraform/install/install.ts
async function chooseVersion(publisher, { constraint, signal }) {
  const index = await download(publisher.indexUrl, signal);
  let versions;
  try {
    versions = publisher.versions(JSON.parse(index.toString()));
  } catch {
    throw new Error(`${publisher.indexUrl} is not a list of releases`);
  }
  const version = newest(versions, constraint);
  if (!version) throw new Error(`no release fits "${constraint}"`);
  return version;
}
async function verifiedArchive(publisher, version, request) {
  const { name, signal, platform, arch } = request;
  const sumsUrl = `${publisher.folderUrl(version)}/${name}_${version}_SHA256SUMS`;
  const sums = await download(sumsUrl, signal);
  const [signature, key] = await Promise.all([
    download(sumsUrl + publisher.signatureSuffix, signal),
    download(publisher.keyUrl, signal)
  ]);
  await verifySignature(sums, signature, key.toString(), publisher.fingerprint);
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
  const tool = `${name}-${publisher.fingerprint.slice(-16).toLowerCase()}`;
  const found = await cache.find(tool, version);
  if (found) return { program: path.join(found, fileName), cached: true };
  const archive = await verifiedArchive(publisher, version, request);
  const content = unzipSync(archive, { filter: (entry) => entry.name === fileName })[fileName];
  if (!content) throw new Error(`the archive holds no ${fileName}`);
  const file = path.join(scratch, fileName);
  await fs.writeFile(file, content, { mode: 493 });
  return { program: path.join(await cache.store(tool, version, file), fileName), cached: false };
}
export {
  installEngine
};
