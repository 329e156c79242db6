import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);
import {
  code
} from "./chunk-L7YJ45WV.js";
import {
  LineCounter,
  isAlias,
  isMap,
  isScalar,
  parseDocument
} from "./chunk-QKA6T4UP.js";
import "./chunk-2SM2WTH6.js";

// src/config/yaml.ts
var MOST_VALUES = 1e6;
var MOST_MIB = 4;
var sizeOf = (nodes) => nodes.reduce((sum, { size }) => sum + size, 1);
var needsQuotes = (sign) => `A value that starts with ${code(sign)} needs quotes, as in ${code(sign === "*" ? "'*.tags'" : "'!envs/old'")}.`;
function explainMistake(error, line) {
  if (/^ *\t/.test(line)) return "This line is indented with a tab. YAML needs spaces.";
  if (/^([<=>])\1{6}/.test(line)) return "This line is left from a merge conflict. Resolve it.";
  if (line.startsWith("```")) return "This line is the fence of a Markdown code block. Remove it.";
  if (line.includes("\xA0")) return "This line has a no-break space. YAML needs plain spaces.";
  if (error.code === "MULTIPLE_DOCS") return `The file must be one YAML document. Remove this ${code("---")}.`;
  const [, sign] = /(?:[-:]\s|[[,])\s*([*!])/.exec(line) ?? [];
  if (sign) return needsQuotes(sign);
  if (/:\s+[>|][=\s]*\d/.test(line)) return `A constraint needs quotes, as in ${code("'>= 1.9'")}.`;
  return `This is not valid YAML: ${error.message.replace(/(?<=\w): .*/s, "")}.`;
}
var Converter = class {
  constructor(lines) {
    this.lines = lines;
  }
  lines;
  mistakes = [];
  #anchors = /* @__PURE__ */ new Map();
  node(parsed, keyLine) {
    const line = parsed ? this.lines.linePos(parsed.range[0]).line : keyLine;
    const empty = { kind: "scalar", line, size: 1, text: "", value: null };
    if (!parsed) return empty;
    if (isAlias(parsed)) {
      const anchored = this.#anchors.get(parsed.source);
      if (!anchored) this.mistakes.push({ line, message: `${needsQuotes("*")} No anchor above has this name.` });
      return anchored ?? empty;
    }
    if (parsed.tag?.startsWith("!")) this.mistakes.push({ line, message: needsQuotes("!") });
    let node;
    if (isScalar(parsed)) node = { ...empty, text: parsed.source, value: parsed.value };
    else if (isMap(parsed)) node = this.#map(parsed.items, line);
    else {
      const items = parsed.items.map((item) => this.node(item, line));
      node = { kind: "list", line, size: sizeOf(items), items };
    }
    if (parsed.anchor) this.#anchors.set(parsed.anchor, node);
    return node;
  }
  #map(pairs, line) {
    const own = /* @__PURE__ */ new Map();
    const merged = [];
    for (const pair of pairs) {
      const key = this.node(pair.key, line);
      const value = this.node(pair.value, key.line);
      if (key.kind !== "scalar") this.mistakes.push({ line: key.line, message: "A key must be plain text." });
      else if (key.text === "<<") merged.push(...value.kind === "list" ? value.items : [value]);
      else {
        const first = own.get(key.text);
        const message = `The key ${code(key.text)} is already on line ${first?.line ?? 0}. Keep one of them.`;
        if (first) this.mistakes.push({ line: key.line, message });
        own.set(key.text, { line: key.line, value });
      }
    }
    for (const source of merged) {
      if (source.kind !== "map") this.mistakes.push({ line, message: `${code("<<")} can only merge a map.` });
      else for (const [name, entry] of source.entries) if (!own.has(name)) own.set(name, entry);
    }
    return { kind: "map", line, size: sizeOf([...own.values()].map(({ value }) => value)), entries: own };
  }
};
function readYaml(source) {
  if (source.length > MOST_MIB * 2 ** 20) {
    return {
      mistakes: [{ line: 1, message: `It is over the limit of ${MOST_MIB} MiB. Check that it is the right file.` }]
    };
  }
  const text = source.replace(/\r\n?/g, "\n").replace(/\n---\s*$/, "\n");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, uniqueKeys: false, schema: "core" });
  const [error] = document.errors;
  if (error) {
    const { line } = lineCounter.linePos(error.pos[0]);
    return { mistakes: [{ line, message: explainMistake(error, text.split("\n")[line - 1] ?? "") }] };
  }
  const converter = new Converter(lineCounter);
  const root = converter.node(document.contents, 1);
  const { mistakes } = converter;
  if (root.size > MOST_VALUES) mistakes.push({ line: 1, message: "Its aliases expand to too many values." });
  return mistakes.length > 0 ? { mistakes } : { root };
}
export {
  explainMistake,
  readYaml
};
