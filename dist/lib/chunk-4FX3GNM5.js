import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  textAt
} from "./chunk-4IWKKTNI.js";
import {
  isData,
  typeOf
} from "./chunk-EBESAQBA.js";

// src/model/object.ts
function parseGvk(apiVersion, kind) {
  const slash = apiVersion.lastIndexOf("/");
  return { group: apiVersion.slice(0, Math.max(slash, 0)), kind, version: apiVersion.slice(slash + 1) || void 0 };
}
var apiVersionOf = ({ group, version }) => [group, version].filter(Boolean).join("/");
var gvkKey = ({ group, version, kind }) => JSON.stringify([group, version, kind]);
var describeType = (type) => `${type.kind} (${apiVersionOf(type) || "core"})`;
var describeObject = ({ kind, namespace, name }) => `${kind || "(no kind)"} ${namespace ? `${namespace}/` : ""}${name || "(no name)"}`;
function refOfManifest(manifest) {
  return {
    ...parseGvk(textAt(manifest, "apiVersion") ?? "", textAt(manifest, "kind") ?? ""),
    namespace: textAt(manifest, "metadata", "namespace"),
    name: textAt(manifest, "metadata", "name") ?? ""
  };
}
var isManifest = (address) => /^(kubernetes|kubectl)_manifest$/.test(typeOf(address));
var isRelease = (address) => typeOf(address) === "helm_release";
var hasBody = (address) => typeOf(address) === "kubectl_manifest" && !isData(address);
function managedObject(address, values) {
  const type = typeOf(address);
  if (type === "kubernetes_manifest" && textAt(values, "manifest", "kind")) return refOfManifest(values?.manifest);
  const kind = textAt(values, "kind");
  if (type !== "kubectl_manifest" || !kind) return void 0;
  return {
    ...parseGvk(textAt(values, "api_version") ?? "", kind),
    namespace: textAt(values, "override_namespace") ?? textAt(values, "namespace"),
    name: textAt(values, "name") ?? ""
  };
}
function clusterObject(address, values) {
  if (isManifest(address)) return managedObject(address, values);
  const kind = /^kubernetes_(.+?)(_v\d\w*)?$/.exec(typeOf(address))?.[1]?.replaceAll("_", "");
  const name = textAt(values, "metadata", 0, "name");
  return kind && name ? { group: "", kind, namespace: textAt(values, "metadata", 0, "namespace"), name } : void 0;
}
var BUILT_IN_GROUPS = new Set(
  [
    "admissionregistration",
    "apiextensions",
    "apiregistration",
    "authentication",
    "authorization",
    "certificates",
    "coordination",
    "discovery",
    "events",
    "flowcontrol.apiserver",
    "internal.apiserver",
    "networking",
    "node",
    "rbac.authorization",
    "resource",
    "scheduling",
    "storage"
  ].map((name) => `${name}.k8s.io`)
);
var isBuiltIn = ({ group }) => !group.includes(".") || BUILT_IN_GROUPS.has(group);
var WORKLOAD_KINDS = ["deployment", "statefulset", "daemonset", "job", "cronjob", "pod", "replicaset"];
var isWorkload = (type) => isBuiltIn(type) && WORKLOAD_KINDS.includes(type.kind.toLowerCase());
var CLUSTER_SCOPED = /^(cluster.*|namespace|customresourcedefinition|persistentvolume|apiservice|csidriver|.*class|.*webhookconfiguration)$/;
function objectKey(object, defaultNamespace = "default") {
  const kind = object.kind.toLowerCase();
  const namespace = CLUSTER_SCOPED.test(kind) ? "" : object.namespace ?? defaultNamespace;
  return JSON.stringify([isBuiltIn(object) ? "" : object.group, kind, namespace, object.name]);
}
var sameKind = (a, b) => a.group === b.group && a.kind === b.kind;
var isCrd = (type) => type?.kind === "CustomResourceDefinition";
var serves = (served, { group, kind, version }) => served.some((other) => other.group === group && other.kind === kind && (!version || other.version === version));

export {
  parseGvk,
  apiVersionOf,
  gvkKey,
  describeType,
  describeObject,
  refOfManifest,
  isManifest,
  isRelease,
  hasBody,
  managedObject,
  clusterObject,
  isBuiltIn,
  isWorkload,
  objectKey,
  sameKind,
  isCrd,
  serves
};
