import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);

// src/terraform/install/version-files.ts
import fs from "node:fs";
import path from "node:path";
var FILES = {
  terraform: { own: ".terraform-version", tool: "terraform" },
  tofu: { own: ".opentofu-version", tool: "opentofu" }
};
function linesOf(file) {
  if (!fs.existsSync(file)) return [];
  const lines = fs.readFileSync(file, "utf8").split("\n");
  return lines.map((line) => line.replace(/#.*/s, "").trim()).filter(Boolean);
}
function pinnedVersion(name, directory) {
  const { own, tool } = FILES[name];
  const [pinned] = linesOf(path.join(directory, own));
  if (pinned) return { constraint: pinned, source: own };
  const listed = linesOf(path.join(directory, ".tool-versions")).map((line) => line.split(/\s+/)).find(([first]) => first === tool)?.[1];
  if (listed) return { constraint: listed, source: ".tool-versions" };
  const parent = path.dirname(directory);
  return parent === directory || fs.existsSync(path.join(directory, ".git")) ? void 0 : pinnedVersion(name, parent);
}
function prefersTofu(directory) {
  if (fs.readdirSync(directory).some((name) => /\.tofu(\.json)?$/.test(name))) return true;
  if (linesOf(path.join(directory, ".terraform.lock.hcl")).some((line) => line.includes('"registry.opentofu.org/')))
    return true;
  return Boolean(pinnedVersion("tofu", directory)) && !pinnedVersion("terraform", directory);
}

export {
  pinnedVersion,
  prefersTofu
};
