import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);

// src/hcl/expressions.ts
var indexes = (steps) => steps.flatMap((step) => step.kind === "index" ? [step.index] : []);
function children(expression) {
  switch (expression.kind) {
    case "literal":
      return [];
    case "template":
      return expression.parts.filter((part) => typeof part !== "string");
    case "reference":
      return indexes(expression.steps);
    case "access":
      return [expression.target, ...indexes(expression.steps)];
    case "call":
      return expression.args;
    case "tuple":
      return expression.items;
    case "object":
      return expression.entries.flatMap(({ name, key, value }) => name === void 0 ? [key, value] : [value]);
    case "for":
      return [expression.collection, expression.key, expression.value, expression.condition].filter((part) => !!part);
    case "conditional":
      return [expression.condition, expression.whenTrue, expression.whenFalse].filter((part) => !!part);
    case "operation":
      return expression.operands;
  }
}
var descendants = (expression) => [
  expression,
  ...children(expression).flatMap(descendants)
];
function references(expression) {
  if (expression.kind !== "for") {
    const inner = children(expression).flatMap(references);
    return expression.kind === "reference" ? [expression, ...inner] : inner;
  }
  const inBody = children(expression).slice(1).flatMap(references);
  return [...references(expression.collection), ...inBody.filter(({ root }) => !expression.variables.includes(root))];
}
var namesOf = ({ root, steps }) => [
  root,
  ...steps.flatMap((step) => step.kind === "attribute" ? [step.name] : [])
];
var expressionsIn = (body) => [
  ...[...body.attributes.values()].map(({ value }) => value),
  ...body.blocks.flatMap(expressionsIn)
];
function constant(expression) {
  if (expression?.kind === "literal") return expression.value;
  if (expression?.kind === "tuple") {
    const items = expression.items.map(constant);
    return items.includes(void 0) ? void 0 : items;
  }
  if (expression?.kind !== "object") return void 0;
  const entries = expression.entries.map(({ name, value }) => [name, constant(value)]);
  return entries.some((entry) => entry.includes(void 0)) ? void 0 : Object.fromEntries(entries);
}
var constantOf = (body, name) => constant(body.attributes.get(name)?.value);
function stringOf(body, name) {
  const value = constantOf(body, name);
  return typeof value === "string" ? value : void 0;
}

// src/model/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
var unique = (items) => [...new Set(items)];
function cached(cache, key, make) {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key);
}
var isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

// src/hcl/json.ts
var BLOCKS = new Map(
  Object.entries({
    "": {
      resource: 2,
      data: 2,
      ephemeral: 2,
      module: 1,
      variable: 1,
      output: 1,
      provider: 1,
      check: 1,
      locals: 0,
      terraform: 0,
      moved: 0,
      removed: 0,
      import: 0
    },
    terraform: { backend: 1, cloud: 0, required_providers: 0, encryption: 0 },
    cloud: { workspaces: 0 },
    backend: { workspaces: 0 },
    variable: { validation: 0 },
    resource: { lifecycle: 0, dynamic: 1, provisioner: 1 },
    data: { lifecycle: 0, dynamic: 1 },
    removed: { lifecycle: 0 },
    dynamic: { content: 0 },
    content: { dynamic: 1 }
  })
);
var BARE = /^(variable\.type|(moved|removed|import)\.(from|to)|\w+\.depends_on|lifecycle\.(replace_triggered_by|ignore_changes)|(resource|data)\.provider|dynamic\.iterator)$/;
var VERBATIM = /^(variable\.(default|description)|tfvars\..*)$/;
function parseJson(readExpression, source) {
  const file = source.path;
  function expression(value, context) {
    const at = (shape) => ({ ...shape, text: JSON.stringify(value), line: 1, endLine: 1 });
    if (Array.isArray(value)) return at({ kind: "tuple", items: value.map((item) => expression(item, context)) });
    if (isObject(value)) {
      const entry = ([name, item]) => ({
        name,
        key: expression(name, "tfvars."),
        value: expression(item, context),
        line: 1
      });
      return at({ kind: "object", entries: Object.entries(value).map(entry) });
    }
    if (typeof value !== "string" || VERBATIM.test(context) || !(BARE.test(context) || /[$%]\{/.test(value))) {
      return at({ kind: "literal", value });
    }
    const parsed = readExpression(BARE.test(context) ? value : `<<JSON_STRING
${value}
JSON_STRING`);
    if (!parsed) throw new SyntaxError();
    if (parsed.kind === "literal" && !BARE.test(context))
      return at({ kind: "literal", value: String(parsed.value).slice(0, -1) });
    if (parsed.kind !== "template") return parsed;
    const parts = parsed.parts.map((part, i, { length }) => i === length - 1 && typeof part === "string" ? part.slice(0, -1) : part).filter(Boolean);
    return parts.length === 1 && typeof parts[0] === "object" ? parts[0] : at({ kind: "template", parts });
  }
  function blocks(type, labels, missing, value) {
    if (Array.isArray(value)) return value.flatMap((item) => blocks(type, labels, missing, item));
    if (!isObject(value)) return [];
    if (missing === 0) return [{ type, labels, file, line: 1, endLine: 1, ...body(type, value) }];
    return Object.entries(value).flatMap(([label, inner]) => blocks(type, [...labels, label], missing - 1, inner));
  }
  function body(type, value) {
    const attributes = /* @__PURE__ */ new Map();
    const nested = [];
    for (const [name, item] of Object.entries(value)) {
      const labels = BLOCKS.get(type)?.[name];
      if (typeof labels === "number") nested.push(...blocks(name, [], labels, item));
      else if (name !== "//") attributes.set(name, { name, value: expression(item, `${type}.${name}`), file, line: 1 });
    }
    return { attributes, blocks: nested };
  }
  try {
    const value = JSON.parse(source.text);
    if (isObject(value))
      return {
        ...source,
        ...body(/\.(tf|tofu)\.json$/.test(file) ? "" : file.endsWith(".hcl.json") ? "hcl" : "tfvars", value)
      };
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
  }
  return { ...source, attributes: /* @__PURE__ */ new Map(), blocks: [], errorLine: 1 };
}

// src/hcl/native.ts
var ESCAPES = { n: "\n", r: "\r", t: "	" };
var STEPS = /* @__PURE__ */ new Set(["get_attr", "index", "splat"]);
var OPERATOR = /^[-+*/%<>=!&|]+$/;
var unescapeMarkers = (text) => text.replace(/([$%])\1\{/g, "$1{");
function unescape(text) {
  return unescapeMarkers(text).replace(
    /\\(?:u([\da-f]{4})|U(00(?:0[\da-f]|10)[\da-f]{4})|(.))/gi,
    (...match) => {
      const [, short, long, char = ""] = match;
      const hex = short ?? long;
      return hex ? String.fromCodePoint(parseInt(hex, 16)) : ESCAPES[char] ?? char;
    }
  );
}
var all = (node, type) => node?.children.filter((child) => child.type === type) ?? [];
var first = (node, type) => node?.children.find((child) => child.type === type);
var Reader = class {
  constructor(source) {
    this.source = source;
    for (let at = 0; at = source.text.indexOf("\n", at) + 1; ) this.#lineStarts.push(at);
  }
  source;
  #lineStarts = [0];
  lineAt(offset) {
    let [low, high] = [0, this.#lineStarts.length];
    while (high - low > 1) {
      const middle = low + high >> 1;
      if ((this.#lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }
  body(node) {
    const attributes = /* @__PURE__ */ new Map();
    for (const attribute of all(node, "attribute")) {
      const name = this.#text(attribute.children[0]);
      const value = this.#expression(first(attribute, "expression"));
      attributes.set(name, { name, value, file: this.source.path, line: this.lineAt(attribute.start) });
    }
    return { attributes, blocks: all(node, "block").map((block) => this.#block(block)) };
  }
  #block(node) {
    const [type = "", ...labels] = node.children.filter((child) => child.type !== "body").map((child) => child.type === "string_lit" ? unescape(this.#text(child).slice(1, -1)) : this.#text(child));
    const lines = { line: this.lineAt(node.start), endLine: this.lineAt(node.end) };
    return { type, labels, file: this.source.path, ...lines, ...this.body(first(node, "body")) };
  }
  #text = (node) => node ? this.source.text.slice(node.start, node.end) : "";
  #at(span, shape) {
    return Object.assign(shape, {
      text: this.#text(span),
      line: this.lineAt(span.start),
      endLine: this.lineAt(span.end)
    });
  }
  #expression = (node) => this.#term(node?.children ?? []);
  /** The grammar has no node for a term: it is a value, then its steps as siblings. */
  #term(nodes) {
    const [head = { type: "literal_value", start: 0, end: 0, children: [] }] = nodes.filter(({ type }) => type !== "(");
    const stepNodes = nodes.filter(({ type }) => STEPS.has(type));
    const span = { start: nodes[0]?.start ?? 0, end: nodes.at(-1)?.end ?? 0 };
    if (head.type === "operation") return this.#operation(span, [...head.children[0]?.children ?? [], ...stepNodes]);
    const steps = stepNodes.flatMap(this.#steps);
    if (head.type === "variable_expr") return this.#at(span, { kind: "reference", root: this.#text(head), steps });
    const target = head.type === "expression" ? this.#expression(head) : this.#at(head, this.#shape(head));
    if (steps.length === 0) return target;
    if (target.kind !== "reference") return this.#at(span, { kind: "access", target, steps });
    return this.#at(span, { kind: "reference", root: target.root, steps: [...target.steps, ...steps] });
  }
  /** The grammar hangs the steps of the last operand on the whole operation, so they arrive at the end of `nodes`. */
  #operation(span, nodes) {
    const at = nodes.findIndex(({ type }) => OPERATOR.test(type));
    const operator = nodes[at]?.type ?? "";
    const operands = [nodes.slice(0, at), nodes.slice(at + 1)].filter((side) => side.length).map((side) => this.#term(side));
    const [only] = operands;
    if (operator === "-" && operands.length === 1 && only?.kind === "literal" && typeof only.value === "number") {
      return this.#at(span, { kind: "literal", value: -only.value });
    }
    return this.#at(span, { kind: "operation", operator, operands });
  }
  #steps = (node) => {
    const [inner = node] = node.children;
    if (node.type === "get_attr") return [{ kind: "attribute", name: this.#text(node).slice(1).trim() }];
    if (node.type === "splat")
      return [{ kind: "splat" }, ...inner.children.filter(({ type }) => STEPS.has(type)).flatMap(this.#steps)];
    if (inner.type === "new_index") return [{ kind: "index", index: this.#expression(first(inner, "expression")) }];
    return [{ kind: "index", index: this.#at(node, { kind: "literal", value: Number(this.#text(node).slice(1)) }) }];
  };
  #shape(node) {
    const [inner = node] = node.children;
    const expressions = (parent) => all(parent, "expression").map(this.#expression);
    switch (node.type) {
      case "function_call":
        return { kind: "call", name: this.#text(inner), args: expressions(first(node, "function_arguments")) };
      case "collection_value":
        if (inner.type === "tuple") return { kind: "tuple", items: expressions(inner) };
        return { kind: "object", entries: all(inner, "object_elem").map((element) => this.#entry(element)) };
      case "conditional": {
        const [condition, whenTrue, whenFalse] = all(node, "expression");
        const branches = { whenTrue: this.#expression(whenTrue), whenFalse: this.#expression(whenFalse) };
        return { kind: "conditional", condition: this.#expression(condition), ...branches };
      }
      case "for_expr": {
        const [value, key] = all(inner, "expression").reverse();
        const [condition] = expressions(first(inner, "for_cond"));
        const intro = this.#loop(first(inner, "for_intro"));
        return { kind: "for", ...intro, key: key && this.#expression(key), value: this.#expression(value), condition };
      }
      case "template_expr":
        return inner.type === "heredoc_template" ? this.#heredoc(inner) : this.#template(inner.children, inner.start + 1, inner.end - 1, unescape);
      default:
        return { kind: "literal", value: literal(this.#text(node)) };
    }
  }
  #loop(intro) {
    return {
      variables: all(intro, "identifier").map(this.#text),
      collection: this.#expression(first(intro, "expression"))
    };
  }
  #entry(node) {
    const [keyNode, valueNode] = all(node, "expression");
    const key = this.#expression(keyNode);
    const bare = key.kind === "reference" && this.#text(keyNode) === key.root;
    const name = bare ? key.root : key.kind === "literal" ? String(key.value) : void 0;
    return { name, key, value: this.#expression(valueNode), line: this.lineAt(node.start) };
  }
  #heredoc(node) {
    const { text } = this.source;
    const start = text.indexOf("\n", node.start) + 1;
    const end = Math.max(start, text.lastIndexOf("\n", node.end - 1) + 1);
    const indents = text.startsWith("<<-", node.start) ? text.slice(start, end).match(/^[ \t]*(?=\S)/gm) ?? [] : [];
    const indent = indents.reduce((least, { length }) => Math.min(least, length), indents.at(0)?.length ?? 0);
    const margin = `[ \\t]{0,${indent}}`;
    const clean = (part, from) => unescapeMarkers(part).replace(new RegExp(from === start ? `(^|\\n)${margin}` : `(\\n)${margin}`, "g"), "$1");
    return this.#template(node.children, start, end, clean);
  }
  /** Literal text is taken from between the interpolations, since the grammar drops white space around it. */
  #template(nodes, start, end, clean) {
    const parts = [];
    let from = start;
    const literalUpTo = (to) => to > from && parts.push(clean(this.source.text.slice(from, to), from));
    for (const node of nodes) {
      if (node.type !== "template_interpolation" && node.type !== "template_directive") continue;
      literalUpTo(node.start);
      parts.push(
        node.type === "template_directive" ? this.#directive(node.children[0] ?? node) : this.#expression(first(node, "expression"))
      );
      from = node.end;
    }
    literalUpTo(end);
    return parts.every((part) => typeof part === "string") ? { kind: "literal", value: parts.join("") } : { kind: "template", parts };
  }
  #directive(node) {
    const [opening = node] = node.children;
    const body = this.#at(node, this.#template(node.children, opening.end, node.children.at(-1)?.start ?? 0, String));
    if (node.type === "template_for") return this.#at(node, { kind: "for", ...this.#loop(opening), value: body });
    return this.#at(node, {
      kind: "conditional",
      condition: this.#expression(first(opening, "expression")),
      whenTrue: body
    });
  }
};
function literal(text) {
  if (text.startsWith('"')) return unescape(text.slice(1, -1));
  if (text === "true" || text === "false") return text === "true";
  return /^\d/.test(text) ? Number(text) : null;
}
function parseNative(read, source) {
  const reader = new Reader(source);
  const tree = read(source.text);
  if ("errorAt" in tree) return { ...source, ...reader.body(void 0), errorLine: reader.lineAt(tree.errorAt) };
  return { ...source, ...reader.body(first(tree, "body")), errorLine: first(tree, "object") && 1 };
}

// src/hcl/parser.ts
var loading;
async function load() {
  const read = await (await import("./grammar-BTGZ2OS7.js")).loadGrammar();
  const readExpression = (text) => parseNative(read, { path: "", text: `x = ${text}
` }).attributes.get("x")?.value;
  const files = /* @__PURE__ */ new Map();
  return ({ path, text }) => cached(
    cached(files, path, () => /* @__PURE__ */ new Map()),
    text,
    () => {
      const source = { path, text: text.replaceAll("\r\n", "\n") };
      return path.endsWith(".json") ? parseJson(readExpression, source) : parseNative(read, source);
    }
  );
}
var loadParser = () => loading ??= load();

// src/hcl/syntax.ts
var blocksOf = (body, type) => body.blocks.filter((block) => block.type === type);

// src/hcl/module.ts
var isOverride = ({ path }) => /(^|[/_])override\.(tf|tofu)(\.json)?$/.test(path);
function readBy(engine, sources) {
  if (engine === "terraform") return sources.filter(({ path }) => !/\.tofu(\.json)?$/.test(path));
  const paths = new Set(sources.map(({ path }) => path));
  return sources.filter(
    ({ path }) => !/\.tf(\.json)?$/.test(path) || !paths.has(path.replace(/\.tf(\.json)?$/, ".tofu$1"))
  );
}
function overridden(block, by) {
  const kept = block.blocks.filter(({ type }) => blocksOf(by, type).length === 0);
  return { ...block, attributes: new Map([...block.attributes, ...by.attributes]), blocks: [...kept, ...by.blocks] };
}
function requiredProvider({ name, value, file, line }) {
  const text = (expression) => {
    const found = constant(expression);
    return typeof found === "string" ? found : void 0;
  };
  if (value.kind !== "object") return [name, { version: text(value), file, line }];
  const [source, version] = ["source", "version"].map((key) => value.entries.find((entry) => entry.name === key));
  return [name, { source: text(source?.value), version: text(version?.value), file, line: version?.line ?? line }];
}
function merge(files) {
  const plain = files.filter((file) => !isOverride(file)).flatMap(({ blocks: blocks2 }) => blocks2);
  const overrides = files.filter(isOverride).flatMap(({ blocks: blocks2 }) => blocks2);
  const sameName = (a, b) => a.labels.length > 0 && a.type === b.type && a.labels.join() === b.labels.join();
  const blocks = [
    ...plain.map((block) => overrides.filter((by) => sameName(block, by)).reduce(overridden, block)),
    ...overrides.filter(({ labels }) => labels.length === 0)
  ];
  const ofType = (type) => blocks.filter((block) => block.type === type);
  const named = (type, prefix = "") => ofType(type).map((block) => [prefix + block.labels.join("."), block]);
  const settings = ofType("terraform");
  const inSettings = settings.flatMap((block) => block.blocks);
  const versions = (from) => from.flatMap((block) => block.type === "terraform" && block.attributes.get("required_version") || []);
  return {
    files,
    unreadable: files.flatMap(({ path, errorLine }) => errorLine ? [{ file: path, line: errorLine }] : []),
    blocks,
    resources: new Map([...named("resource"), ...named("data", "data."), ...named("ephemeral", "ephemeral.")]),
    calls: new Map(named("module")),
    variables: new Map(named("variable")),
    outputs: new Map(named("output")),
    locals: new Map(ofType("locals").flatMap(({ attributes }) => [...attributes])),
    backend: inSettings.findLast(({ type }) => type === "backend" || type === "cloud"),
    requiredVersions: versions(overrides).length ? versions(overrides).slice(-1) : versions(plain),
    requiredProviders: new Map(
      inSettings.filter(({ type }) => type === "required_providers").flatMap(({ attributes }) => [...attributes.values()].map(requiredProvider))
    )
  };
}
async function parseModule(sources, engine = "tofu") {
  return merge(readBy(engine, sources).map(await loadParser()));
}
function localSource(call) {
  const source = stringOf(call, "source")?.replaceAll("\\", "/");
  return source !== void 0 && /^\.\.?(\/|$)/.test(source) ? source : void 0;
}

export {
  groupBy,
  unique,
  cached,
  isObject,
  children,
  descendants,
  references,
  namesOf,
  expressionsIn,
  constant,
  constantOf,
  stringOf,
  blocksOf,
  loadParser,
  parseModule,
  localSource
};
