import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);
import {
  asWritten
} from "./chunk-6WLWT2YL.js";
import {
  isScalar,
  parseAllDocuments,
  visit
} from "./chunk-QKA6T4UP.js";
import "./chunk-2SM2WTH6.js";

// src/plan/diff/yaml.ts
function keepsMeaning(document) {
  let isPlain = document.errors.length + document.warnings.length === 0;
  visit(document, {
    Alias: () => void (isPlain = false),
    Pair: (_, { key }) => void (isPlain &&= isScalar(key)),
    Value(key, node) {
      isPlain &&= node.tag === void 0;
      if (isScalar(node) && typeof node.value === "number" && node.source !== String(node.value))
        node.value = key === "key" ? node.source : asWritten(node.source ?? "");
    }
  });
  return isPlain;
}
function readDocuments(text) {
  const documents = [...parseAllDocuments(text, { logLevel: "silent", schema: "core" })];
  if (!documents.every(keepsMeaning)) return void 0;
  const values = documents.map((document) => document.toJS()).filter((value) => value !== null);
  return values.length > 0 && values.every((value) => typeof value === "object") ? values : void 0;
}
export {
  readDocuments
};
