import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);
import {
  ANY_ENGINE,
  EMPTY_STATE,
  ENGINES,
  EngineFailure,
  FAILURE_REASONS,
  FILE_HEADERS_ONLY,
  FILLED_SECRET,
  FIREWALLS,
  Failure,
  FileTree,
  GitFailure,
  LOCK_FILE,
  MAKE_A_PLAN,
  MAX_PLAN_BYTES,
  POLICY_BLOCKS,
  ParsedTree,
  PathProbe,
  QUOTED,
  REGISTRIES,
  RISK_KINDS,
  SECRET_VALUE,
  SELECTED_WORKSPACE,
  SecretHashes,
  Session,
  Sessions,
  UNIT_FILES,
  UNKNOWN,
  UNKNOWN_VALUE,
  VARIABLE_FLAGS,
  _enum,
  activeText,
  addPorts,
  alignedLeaves,
  approvalSchema,
  array,
  assemble,
  assigned,
  atLeast,
  attributeOf,
  automaticFiles,
  backendRecord,
  backendSecrets,
  badInput,
  block,
  blocksAt,
  blocksOf,
  boolean,
  brushFor,
  callOf,
  cancelSignal,
  changedLeaves,
  changedPaths,
  checkSize,
  child,
  childAt,
  childKey,
  children,
  chooseEngine,
  companionOf,
  compareVersions,
  configPath,
  configuredBackend,
  connectionProblem,
  constant,
  constantKeys,
  constantOf,
  contentsIn,
  countsSchema,
  coverageFor,
  coveringPath,
  credentialsIn,
  dataSourcesIn,
  decodeJson,
  decodeText,
  deferred,
  dependencyOrder,
  descendants,
  describe,
  describeEntry,
  describeLinks,
  describeRest,
  destroys,
  destroysObject,
  detailsOf,
  differenceSchema,
  eachMarked,
  eachUnmarked,
  editedLeaves,
  editedLines,
  emptyFile,
  emptyReport,
  enclosing,
  engineSchema,
  entriesOf,
  entriesOf2,
  exec,
  executable,
  expandVariables,
  expressionsIn,
  extend,
  failed,
  failedPlan,
  failureOf,
  fetchCommit,
  filesMatching,
  filesOfUnit,
  fillUnknown,
  findMovedConfig,
  findOnPath,
  findScope,
  findSecrets,
  forcingPaths,
  forgetInputs,
  formatPatch,
  fullAddress,
  generate,
  hasExpression,
  hasHost,
  hasKey,
  hasMark,
  hasPorts,
  holdsSecret,
  identity,
  inCopy,
  inRepository,
  invalidJson,
  isBlank,
  isCancelled,
  isChange,
  isCommon,
  isContainer,
  isEmptyState,
  isEncryptedState,
  isEnvironment,
  isFile,
  isFilled,
  isFilled2,
  isFolder,
  isGenerated,
  isGenerator,
  isIdentifier,
  isInCopy,
  isInside,
  isOutput,
  isOwn,
  isPipe,
  isPlain,
  isPrerelease,
  isReference,
  isRisk,
  isSame,
  isSameKind,
  isSecretName,
  isSensitive,
  isSetting,
  isVolatile,
  isZero,
  itemsOf,
  lastingFolder,
  leavesRepository,
  liesOutside,
  linkEnvironments,
  loadBase,
  loadDecoders,
  loadParser,
  localSource,
  localsOf,
  lockedVersions,
  looksGenerated,
  losesObject,
  lowerBound,
  mapKeys,
  markUnmarked,
  maskCredentials,
  matchesAddress,
  matchesAttribute,
  mayHaveFailed,
  mayMatchAddress,
  mergeMarks,
  mergePorts,
  mergeSettings,
  messageOf,
  moduleAddress,
  named,
  namesOf,
  notAPlan,
  notChecked,
  nullable,
  nullish,
  number as number2,
  object,
  objectionSchema,
  objectsHash,
  objectsIn,
  oldValues,
  oneLine,
  oneOrMany,
  only,
  onlyFlags,
  onlyVersion,
  openBase,
  optional,
  orBadConfig,
  otherOldValues,
  outputsIn,
  pLimit,
  parentsOf,
  parseAddress,
  parseModule,
  parsePin,
  parseSteps,
  pinsVersions,
  pipe,
  placeText,
  plain,
  planError,
  planHash,
  planOf,
  planOfSection,
  planWarning,
  policyScope,
  possibleHashes,
  print,
  printAddress,
  printModules,
  printPath,
  printPin,
  printPorts,
  printTraffic,
  printed,
  providerSource,
  quote,
  quoted,
  readBytes,
  readConfig,
  readConfiguration,
  readDiagnostics,
  readDocument,
  readDocument2,
  readLines,
  readPlanText,
  readPolicy,
  readPorts,
  readRecipes,
  readRules,
  readSections,
  readSources,
  readText,
  readTextIfAny,
  readUnitModule,
  readsVariablesEarly,
  record,
  recurs,
  redactFindings,
  references,
  refuse,
  refuseMocks,
  relativeTo,
  remove,
  removeSandbox,
  renderEnvironmentList,
  reportSchema,
  requestedEngine,
  requestedTools,
  requestedVersion,
  resolveCommit,
  resourcesInState,
  reviewSchema,
  riskCountSchema,
  run,
  runnableOn,
  runningWorkflow,
  sandbox,
  satisfies,
  scanJson,
  scratchFolder,
  secretsIn,
  shareHistory,
  shellLine,
  shellWords,
  skippedAfter,
  spansOf,
  stageSchema,
  startFolder,
  stateOf,
  statusSchema,
  stopped,
  string,
  stringOf,
  strongHash,
  structuredPatch,
  subtractPorts,
  subtractRules,
  subtractStatements,
  sumCounts,
  takeInventory,
  textAt,
  textOf,
  textsAt,
  thisPlatform,
  tidyPath,
  topFolder,
  transform,
  tuple,
  union,
  unknown,
  unknown2,
  unlistedSpec,
  unquote,
  usesPlangate,
  valueHash,
  valuesOf,
  valuesOfFlag,
  variableFiles,
  variableSources,
  variableValue,
  verdictOf,
  versionFolders,
  visible,
  visibleLines,
  warningsIn,
  withError,
  withInventory,
  withSandbox,
  withUnknowns,
  withoutCredentials,
  withoutFlags,
  withoutKeys,
  withoutPlan,
  withoutType,
  withoutVariables,
  workflowSteps,
  writeInCopy,
  writeOverride
} from "./chunk-SVXJZ44Y.js";
import {
  digitsOf,
  printJson
} from "./chunk-6WLWT2YL.js";
import {
  HIDDEN,
  bothEnds,
  byText,
  clip,
  code,
  list,
  number,
  plural,
  shortSha,
  shorten
} from "./chunk-L7YJ45WV.js";
import {
  cached,
  groupBy,
  isObject,
  unique
} from "./chunk-PROEATKG.js";
import {
  require_semver
} from "./chunk-SVQW7HED.js";
import {
  __toESM
} from "./chunk-2SM2WTH6.js";

// src/system/git-trust.ts
import { statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
function globalConfigs({ GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME, HOME }) {
  if (GIT_CONFIG_GLOBAL !== void 0) return GIT_CONFIG_GLOBAL ? [resolve(GIT_CONFIG_GLOBAL)] : [];
  const home = HOME ? ["~/.config/git/config", "~/.gitconfig"] : [];
  return XDG_CONFIG_HOME ? [resolve(XDG_CONFIG_HOME, "git/config"), ...home.slice(1)] : home;
}
function belongsToAnother(path) {
  const [owner, user2] = [statSync(path, { throwIfNoEntry: false })?.uid, process.geteuid?.()];
  return owner !== void 0 && user2 !== void 0 && owner !== user2;
}
function trustCheckout(folder) {
  if (![folder, join(folder, ".git")].some(belongsToAnother)) return;
  const includes = globalConfigs(process.env).map((path) => `[include]
path = ${JSON.stringify(path)}
`);
  const file = join(scratchFolder("git"), "config");
  writeFileSync(file, `${includes.join("")}[safe]
directory = *
`);
  process.env.GIT_CONFIG_GLOBAL = file;
}

// src/github/event.ts
import { readFileSync } from "node:fs";

// src/github/payloads.ts
var reader = (schema, read2) => pipe(schema, transform(read2));
var text = nullish(string());
var user = nullish(object({ login: string(), id: optional(number2()), type: text }));
var side = object({ sha: string(), ref: string(), repo: nullish(object({ full_name: text })) });
var pullReader = reader(
  object({
    number: number2(),
    user,
    state: text,
    merged: nullish(boolean()),
    merged_at: text,
    merge_commit_sha: text,
    head: side,
    base: side
  }),
  (pull3) => {
    const merged = pull3.merged ?? Boolean(pull3.merged_at);
    return {
      number: pull3.number,
      author: pull3.user?.login ?? "ghost",
      open: pull3.state !== "closed",
      merged,
      mergeCommit: merged && pull3.merge_commit_sha || void 0,
      head: pull3.head.sha,
      base: pull3.base.sha,
      baseBranch: pull3.base.ref,
      fork: pull3.head.repo === null || pull3.head.repo?.full_name !== pull3.base.repo?.full_name
    };
  }
);
var isBot = (account) => account?.type === "Bot" || (account?.id ?? 0) < 0;
var commentReader = reader(
  object({ id: number2(), body: text, user, created_at: text, updated_at: text, html_url: text }),
  (comment) => ({
    id: comment.id,
    body: comment.body ?? "",
    author: comment.user?.login ?? null,
    bot: isBot(comment.user),
    edited: comment.updated_at !== comment.created_at,
    updatedAt: Date.parse(comment.updated_at ?? "") || void 0,
    url: comment.html_url ?? ""
  })
);
var REVIEW_STATES = {
  APPROVED: "approved",
  CHANGES_REQUESTED: "changes-requested",
  REQUEST_CHANGES: "changes-requested",
  DISMISSED: "dismissed"
};
var reviewReader = reader(
  object({
    id: number2(),
    user,
    state: string(),
    dismissed: nullish(boolean()),
    commit_id: text,
    submitted_at: text
  }),
  (review2) => ({
    id: review2.id,
    author: review2.user?.login ?? null,
    bot: isBot(review2.user),
    state: review2.dismissed ? "dismissed" : REVIEW_STATES[review2.state] ?? "commented",
    commit: review2.commit_id ?? void 0,
    submittedAt: Date.parse(review2.submitted_at ?? "") || 0
  })
);
var STATES = ["pending", "success", "failure"];
var statusReader = reader(
  object({ id: number2(), context: string(), state: text, status: text, description: text, target_url: text }),
  (status) => ({
    id: status.id,
    status: {
      context: status.context,
      // Gitea calls it `status`, and has further states, none of which is a success.
      state: STATES.find((state) => state === (status.state ?? status.status)) ?? "error",
      description: status.description ?? "",
      url: status.target_url || void 0
    }
  })
);
var branchReader = reader(
  object({ ref: string(), object: object({ sha: string() }) }),
  ({ ref, object: object2 }) => ({ name: ref.replace(/^refs\/heads\//, ""), sha: object2.sha })
);
var commitReader = reader(
  object({
    sha: string(),
    parents: nullable(array(object({ sha: string() }))),
    commit: object({ message: string() })
  }),
  ({ sha, parents, commit }) => ({
    sha,
    parents: (parents ?? []).map((parent) => parent.sha),
    message: commit.message
  })
);
var permissionReader = reader(object({ permission: string() }), ({ permission }) => {
  if (permission === "owner" || permission === "admin") return "admin";
  return permission === "write" || permission === "read" ? permission : "none";
});
var issueReader = reader(
  object({ number: number2(), user, body: text, html_url: text, pull_request: optional(unknown()) }),
  (issue) => ({
    number: issue.number,
    author: issue.user?.login ?? null,
    body: issue.body ?? "",
    url: issue.html_url ?? "",
    pull: Boolean(issue.pull_request)
  })
);
var labelsReader = array(object({ name: string(), id: optional(number2()) }));
var fileReader = reader(
  union([object({ encoding: text, content: text }), array(unknown())]),
  (file) => !Array.isArray(file) && file.encoding === "base64" ? Buffer.from(file.content ?? "", "base64") : void 0
);
var loginReader = reader(object({ login: string() }), ({ login }) => login);
var viewerReader = reader(
  object({ data: nullish(object({ viewer: nullish(loginReader) })) }),
  ({ data }) => data?.viewer ?? void 0
);
var misfit = (error) => error.issues[0]?.path.join(".") || "its top level";

// src/github/event.ts
var text2 = nullish(string());
var identified = nullish(object({ id: optional(number2()) }));
var anyPayload = object({ action: text2, pull_request: nullish(pullReader) });
var pushPayload = object({ before: text2 });
var commentPayload = object({
  action: text2,
  issue: object({ number: number2(), pull_request: optional(unknown()) }),
  comment: commentReader
});
var reviewPayload = object({ review: optional(object({ id: number2() })) });
var queuePayload = object({
  merge_group: object({ base_sha: string(), head_sha: string(), base_ref: string(), head_ref: string() })
});
var runPayload = object({
  repository: identified,
  workflow_run: object({
    head_sha: string(),
    head_branch: text2,
    head_repository: nullish(object({ owner: nullish(object({ login: text2 })) })),
    pull_requests: nullish(
      array(object({ number: number2(), base: nullish(object({ repo: identified })) }))
    )
  })
});
function readEvent(env) {
  const name = required(env, "GITHUB_EVENT_NAME");
  const repository = required(env, "GITHUB_REPOSITORY");
  const urls = readUrls(env);
  const id = Number(env.GITHUB_RUN_ID) || 0;
  const attempt2 = Number(env.GITHUB_RUN_ATTEMPT) || 1;
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const { action, pull_request: pull3 } = fit(anyPayload, payload);
  return {
    name,
    action: action ?? void 0,
    repository,
    sha: required(env, "GITHUB_SHA"),
    branch: branchOf(env.GITHUB_REF ?? ""),
    ...urls,
    run: { id, attempt: attempt2, url: `${urls.serverUrl}/${repository}/actions/runs/${id}` },
    job: { workflow: env.GITHUB_WORKFLOW ?? "", name: env.GITHUB_JOB ?? "", step: env.GITHUB_ACTION ?? "" },
    ...pull3 && { pull: pull3, pullNumber: pull3.number, branch: pull3.baseBranch },
    ...particulars(name, payload)
  };
}
function particulars(name, payload) {
  switch (name) {
    case "push":
      return ofPush(fit(pushPayload, payload));
    case "issue_comment":
      return ofComment(fit(commentPayload, payload));
    case "pull_request_review":
      return fit(reviewPayload, payload);
    case "merge_group":
      return ofQueue(fit(queuePayload, payload));
    case "workflow_run":
      return ofRun(fit(runPayload, payload));
    default:
      return {};
  }
}
var ofPush = ({ before }) => before && /[^0]/.test(before) ? { before } : {};
function ofComment({ action, issue, comment }) {
  return {
    // The timestamps miss an edit in the second in which the comment was made.
    comment: { ...comment, edited: comment.edited || action === "edited" },
    pullNumber: issue.pull_request ? issue.number : void 0
  };
}
var queuedPullIn = (branch = "") => Number(/\/pr-(\d+)-\w+$/.exec(branch)?.[1]) || void 0;
function ofQueue({ merge_group: group }) {
  return {
    mergeGroup: { base: group.base_sha, head: group.head_sha },
    branch: branchOf(group.base_ref) ?? group.base_ref,
    pullNumber: queuedPullIn(group.head_ref)
  };
}
function ofRun({ repository, workflow_run: run2 }) {
  const pulls2 = (run2.pull_requests ?? []).filter(({ base }) => (base?.repo?.id ?? repository?.id) === repository?.id);
  return {
    workflowRun: {
      headSha: run2.head_sha,
      headBranch: run2.head_branch ?? "",
      headOwner: run2.head_repository?.owner?.login ?? void 0
    },
    pullNumber: pulls2.length === 1 ? pulls2[0]?.number : void 0
  };
}
var branchOf = (ref) => /^refs\/heads\/(.+)$/.exec(ref)?.[1];
function required(env, name) {
  const value = env[name];
  if (!value) throw badInput(`${code(name)} is not set. Outside a workflow, use the ${code("plangate")} command.`);
  return value;
}
function readUrls(env) {
  const read2 = (name, fallback) => {
    const url = env[name] || fallback;
    if (!/^https?:/.test(url) || !URL.canParse(url)) throw badInput(`${code(name)} is not an http or https URL.`);
    return url.replace(/\/+$/, "");
  };
  const apiUrl = read2("GITHUB_API_URL", "https://api.github.com");
  const beside = `${apiUrl.replace(/\/v3$/, "")}/graphql`;
  const named5 = read2("GITHUB_GRAPHQL_URL", beside);
  return {
    serverUrl: read2("GITHUB_SERVER_URL", "https://github.com"),
    apiUrl,
    // act names github.com's endpoint whatever the API is, and the token must not go there.
    graphqlUrl: new URL(named5).origin === new URL(apiUrl).origin ? named5 : beside
  };
}
function readPayload(file) {
  try {
    return file ? JSON.parse(readFileSync(file, "utf8")) : {};
  } catch (error) {
    throw badInput(`The event in ${code("GITHUB_EVENT_PATH")} cannot be read: ${messageOf(error)}`);
  }
}
function fit(schema, payload) {
  const result = schema.safeParse(payload);
  if (result.success) return result.data;
  throw badInput(`The event in ${code("GITHUB_EVENT_PATH")} is not as GitHub sends it, at ${misfit(result.error)}.`);
}

// src/plan/secrets/finder.ts
var SHORTEST = 4;
var PIECE = 64;
var FILTER_SIZE = 1 << 16;
var roll = (hash, unit) => (hash & 2097151) << 7 | unit & 127;
var slot = (hash) => (hash ^ hash >> 13) & FILTER_SIZE - 1;
var Finder = class {
  #strings = /* @__PURE__ */ new Set();
  /** The lengths of the strings are kept by the hash of their start, so that only those are tried. */
  #lengths = /* @__PURE__ */ new Map();
  #filter = new Uint8Array(FILTER_SIZE);
  get isEmpty() {
    return this.#strings.size === 0;
  }
  add(text5) {
    for (let at3 = 0; at3 + PIECE < text5.length; at3 += PIECE) this.#addPiece(text5.slice(at3, at3 + PIECE));
    this.#addPiece(text5.slice(-PIECE));
  }
  #addPiece(piece) {
    let hash = 0;
    for (let at3 = 0; at3 < SHORTEST; at3++) hash = roll(hash, piece.charCodeAt(at3));
    this.#strings.add(piece);
    this.#filter[slot(hash)] = 1;
    const lengths = this.#lengths.get(hash) ?? [];
    if (lengths.includes(piece.length)) return;
    this.#lengths.set(
      hash,
      [...lengths, piece.length].sort((a, b) => b - a)
    );
  }
  find(text5) {
    const spans = [];
    if (this.isEmpty) return spans;
    for (let at3 = 0, hash = 0; at3 < text5.length; at3++) {
      hash = roll(hash, text5.charCodeAt(at3));
      const start = at3 + 1 - SHORTEST;
      if (start < 0 || !this.#filter[slot(hash)]) continue;
      for (const length of this.#lengths.get(hash) ?? []) {
        const end = start + length;
        if (end <= text5.length && this.#strings.has(text5.slice(start, end))) spans.push([start, end]);
      }
    }
    return spans;
  }
};

// src/plan/secrets/forms.ts
import { Buffer as Buffer2 } from "node:buffer";
var GO_ESCAPES = { "\x07": "a", "\b": "b", "\f": "f", "\v": "v" };
var hex = (char, width) => (char.codePointAt(0) ?? 0).toString(16).padStart(width, "0");
var unicodeEscape = (char) => char.length > 1 ? `\\U${hex(char, 8)}` : `\\u${hex(char, 4)}`;
var json = (text5) => JSON.stringify(text5).slice(1, -1);
var goJson = (text5) => json(text5).replace(/[<>&\u2028\u2029]/g, unicodeEscape);
function quoted2(text5, escape2) {
  return text5.replace(
    /["\\\n\r\t]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu,
    (char) => /["\\\n\r\t]/.test(char) ? json(char) : escape2(char)
  );
}
var goQuoted = (text5) => quoted2(text5, (char) => char < "\x80" ? `\\${GO_ESCAPES[char] ?? `x${hex(char, 2)}`}` : unicodeEscape(char));
var template = (text5) => text5.replace(/([$%])\{/g, "$1$1{");
var percent = (text5) => text5.replace(/[^\w.~-]+/g, (run2) => Buffer2.from(run2).toString("hex").toUpperCase().replace(/../g, "%$&"));
function escapedForms(text5) {
  if (/^[\w.~-]*$/.test(text5)) return [text5];
  const once = [json(text5), goJson(text5)];
  const source = [template(text5), template(quoted2(text5, unicodeEscape))];
  const url = [percent(text5), percent(text5).replaceAll("%20", "+")];
  return unique([text5, ...once, ...once.map(json), goQuoted(text5), ...source, ...url]);
}
function base64Forms(text5) {
  const bytes2 = Buffer2.from(`\0\0${text5}`);
  const forms = [bytes2.toString("base64", 2)];
  for (let offset = 0; offset < 3; offset++) {
    const end = Math.floor((bytes2.length - 2 + offset) * 4 / 3);
    forms.push(bytes2.toString("base64", 2 - offset).slice(Math.ceil(offset * 4 / 3), end));
  }
  const urlSafe = forms.filter((form) => /[+/]/.test(form));
  return [...forms, ...urlSafe.map((form) => form.replaceAll("+", "-").replaceAll("/", "_"))];
}

// src/plan/secrets/secret-set.ts
var DISTINCT = 8;
var DISTINCT_IF_MIXED = 6;
var LARGE = 16 * 1024;
var START = 42;
var NEEDS_ESCAPES = /[^\w+/=\n.~-]/;
var PLAIN = /^(?:[A-Z]?[a-z]+|[\d.]+)$/;
var KEYWORDS = /* @__PURE__ */ new Set(["true", "false", "null"]);
var GAPS = /[\s│]+/g;
var WORD_BEFORE = /(?<!\\|%[\dA-F]|\\u[\da-f]{3})[\p{L}\p{N}_]$/u;
var WORD_AFTER = /^[\p{L}\p{N}_]/u;
var isDistinct = (text5) => text5.length >= DISTINCT || text5.length >= DISTINCT_IF_MIXED && !PLAIN.test(text5);
var linesOf = (text5) => text5.split(/[\r\n]+/).flatMap((line2) => /[\p{L}\p{N}]/u.test(line2) ? line2.trim() : []);
function isFrame(line2) {
  const [, name, value = ""] = /^(?:- )?"?([\w.-]{1,64})"?(?::$|(?::| =) "?(.{1,64}?)"?,?$)/.exec(line2) ?? [];
  return name === void 0 ? isCommon(line2) : value === "" || isCommon(value) || isSetting(name, value);
}
var standsAlone = (text5, [start, end]) => !WORD_BEFORE.test(text5.slice(Math.max(0, start - 6), start)) && !WORD_AFTER.test(text5.slice(end, end + 2));
var SecretSet = class {
  #anywhere = new Finder();
  /** A secret of several words is kept without its gaps, since an engine changes them. */
  #phrases = new Finder();
  #words = new Finder();
  /** These secrets are too short to look for, except as a whole value. */
  #tiny = /* @__PURE__ */ new Set();
  /** The escaped and encoded forms of large secrets are made only once the start of one is seen. */
  #starts = new Finder();
  #large = [];
  /** A `certain` secret is one that the user named, so it is never taken for a common word. */
  add(secret, certain = false) {
    if (secret.length > LARGE) this.#addLarge(secret);
    else this.#addForms(secret, certain);
  }
  /** Only the base64 of this secret is looked for, since its parts are added one by one. */
  addEncoded(secret) {
    if (secret.length > LARGE) this.#defer(secret, base64Forms(secret.slice(0, START)));
    else this.#addBase64(secret);
  }
  #addForms(secret, certain) {
    const lines = linesOf(secret);
    if (lines.length > 1) {
      for (const line2 of lines) if (certain || !isFrame(line2)) this.#addText(line2, certain);
    }
    if (this.#addText(secret.trim(), certain)) this.#addBase64(secret);
  }
  #addBase64(secret) {
    const encoded = unique([secret.trim(), secret]).flatMap(base64Forms);
    for (const form of encoded) if (form.length >= DISTINCT) this.#anywhere.add(form);
  }
  #addLarge(secret) {
    for (const line2 of linesOf(secret)) {
      if (line2.length >= SHORTEST && !isFrame(line2)) (isDistinct(line2) ? this.#anywhere : this.#words).add(line2);
    }
    const start = secret.trimStart().slice(0, START);
    const escaped3 = escapedForms(start).filter((form) => form !== start || NEEDS_ESCAPES.test(secret));
    this.#defer(secret, [...escaped3, ...base64Forms(start)]);
  }
  #defer(secret, starts) {
    for (const start of starts) this.#starts.add(start);
    this.#large.push(secret);
  }
  /** The result tells whether the text is long enough to look for. */
  #addText(text5, certain) {
    if (KEYWORDS.has(text5) && !certain) return false;
    if (text5.length < SHORTEST) {
      if (text5.length < SHORTEST - 1) return false;
      this.#tiny.add(text5);
      this.#anywhere.add(JSON.stringify(text5));
      return false;
    }
    const finder = certain || isDistinct(text5) ? this.#anywhere : this.#words;
    for (const form of escapedForms(text5)) {
      const joined = form.replace(GAPS, "");
      if (joined !== form && joined.length >= DISTINCT_IF_MIXED) this.#phrases.add(joined);
      else finder.add(form);
    }
    return true;
  }
  findDistinct(text5) {
    if (this.#starts.find(text5).length > 0) {
      this.#starts = new Finder();
      for (const secret of this.#large.splice(0)) this.#addForms(secret, false);
    }
    const spans = this.#anywhere.find(text5);
    return this.#phrases.isEmpty ? spans : spans.concat(this.#findPhrases(text5));
  }
  /** A short secret counts only where it is not part of a longer word. */
  findShort(text5) {
    if (this.#tiny.has(text5)) return [[0, text5.length]];
    return this.#words.find(text5).filter((span2) => standsAlone(text5, span2));
  }
  #findPhrases(text5) {
    const spans = this.#phrases.find(text5.replace(GAPS, ""));
    if (spans.length === 0) return spans;
    const offsets = new Uint32Array(text5.length);
    let kept = 0;
    for (const { 0: word, index } of text5.matchAll(/[^\s│]+/g)) {
      for (let at3 = 0; at3 < word.length; at3++) offsets[kept++] = index + at3;
    }
    return spans.map(([start, end]) => [offsets[start] ?? 0, (offsets[end - 1] ?? 0) + 1]);
  }
};

// src/plan/secrets/known.ts
var FIELD_NAME = /^(?:.{0,7}|(?:[a-z\d]+:)?[A-Za-z]+\d{0,3}|[a-z./-]+\d{0,3}|[a-z][a-z\d]*(?:_[a-z\d]+)+|[A-Z][A-Z\d]*(?:_[A-Z\d]+)+)$/;
var KnownSecrets = class {
  #set = new SecretSet();
  #hashes = new SecretHashes();
  #seen = /* @__PURE__ */ new Set();
  /** `name` is the key that the value has inside a marked one. */
  add(value, name = "") {
    const text5 = digitsOf(value) ?? value;
    if (typeof text5 === "string") {
      if (!isCommon(text5.trim()) && !isSetting(name, text5)) this.addText(text5);
    } else if (Array.isArray(value)) for (const item2 of value) this.add(item2, name);
    else {
      for (const [key, item2] of entriesOf(value)) {
        if (!FIELD_NAME.test(key)) this.add(key);
        this.add(item2, key);
      }
    }
  }
  /** The text is a secret however common it is, as what a mask matches must be. */
  addText(text5) {
    if (this.#seen.has(text5)) return;
    this.#seen.add(text5);
    this.#hashes.add(text5);
    const document = decodeJson(text5);
    if (document === void 0) this.#set.add(text5);
    else {
      this.#set.addEncoded(text5);
      this.add(document);
    }
  }
  /** Short secrets are left out where a match can only be chance. */
  find(text5, withShort) {
    if (this.#seen.size === 0) return [];
    return this.#set.findDistinct(text5).concat(this.#hashes.find(text5), withShort ? this.#set.findShort(text5) : []);
  }
};

// src/plan/secrets/sensitive.ts
var isSensitive2 = (declaration) => child(declaration, "sensitive") === true;
function inChange({ before, after, beforeSensitive, afterSensitive }, visit) {
  eachMarked(before, beforeSensitive, visit);
  eachMarked(after, afterSensitive, visit);
  eachMarked(before, afterSensitive, visit);
  eachMarked(after, beforeSensitive, visit);
}
function inConfiguration(module, given, visit) {
  const variables = child(module, "variables");
  const valuesOf2 = (name) => [...given(name), childAt(variables, name, "default")];
  for (const [name, variable] of entriesOf(variables)) if (isSensitive2(variable)) visit(valuesOf2(name));
  for (const [, output] of entriesOf(child(module, "outputs"))) {
    if (isSensitive2(output)) visit(childAt(output, "expression", "constant_value"));
  }
  for (const [, call2] of entriesOf(child(module, "module_calls"))) {
    const passed = (name) => {
      const expression2 = childAt(call2, "expressions", name);
      const references2 = itemsOf(child(expression2, "references"));
      const variable = references2.length === 1 ? /^var\.([\w-]+)$/.exec(String(references2[0]))?.[1] : void 0;
      return variable ? valuesOf2(variable) : [child(expression2, "constant_value")];
    };
    inConfiguration(child(call2, "module"), passed, visit);
  }
}
function follow(value, step2) {
  const named5 = child(step2, "value");
  const key = child(named5, "value") ?? named5;
  if (typeof key !== "string" && typeof key !== "number") return value;
  return child(withoutType(value), key) ?? child(value, key);
}
function inObject({ values, instance: instance2 }, visit) {
  eachMarked(values, child(instance2, "sensitive_values"), visit);
  for (const path of itemsOf(child(instance2, "sensitive_attributes"))) {
    if (itemsOf(path).length > 0) visit(withoutType(itemsOf(path).reduce(follow, values)));
  }
}
function openValueOf(type, values) {
  if (type !== "aws_ssm_parameter" || !["String", "StringList"].includes(String(child(values, "type"))))
    return void 0;
  const value = child(values, "value");
  const isOpen = typeof value === "string" && (isPlain(value) || isReference(value));
  return isOpen && !isSecretName(String(child(values, "name"))) ? value : void 0;
}
function withoutOpenValues(objects2, visit) {
  const open = new Set(objects2.map(({ type, values }) => openValueOf(type, values)));
  return (value) => {
    if (!open.has(value)) visit(value);
  };
}
function isWholeResource({ name, after }, { configuration, resources }) {
  if (!isObject(after)) return false;
  const expression2 = childAt(configuration, "root_module", "outputs", name, "expression");
  const [address] = itemsOf(child(expression2, "references"));
  return resources.some((resource) => resource.address === address && isSame(resource.after, after));
}
function eachSensitiveInPlan(plan2, visit) {
  const states = [plan2.priorState, { values: plan2.plannedValues }];
  const objects2 = states.flatMap(objectsIn);
  const planned = plan2.resources.map(({ type, after }) => ({ type, values: after }));
  const visitSecret = withoutOpenValues([...objects2, ...planned], visit);
  const wholes = new Set(plan2.outputs.filter((output) => isWholeResource(output, plan2)).map(({ name }) => name));
  const outputs = plan2.outputs.filter(({ name }) => !wholes.has(name));
  for (const changes2 of [plan2.resources, plan2.drift, outputs]) for (const each of changes2) inChange(each, visitSecret);
  for (const object2 of objects2) inObject(object2, visitSecret);
  for (const { name, value, sensitive } of states.flatMap(outputsIn)) {
    if (sensitive && !wholes.has(name)) visitSecret(value);
  }
  const given = (name) => [childAt(plan2.variables, name, "value")];
  inConfiguration(child(plan2.configuration, "root_module"), given, visit);
}
function addComingMarks({ resources }, coming) {
  for (const { address, afterSensitive, afterUnknown } of resources) {
    const marks = entriesOf(afterSensitive).filter(([key2, mark]) => hasMark(mark) && hasMark(child(afterUnknown, key2)));
    const parsed = marks.length > 0 ? parseAddress(address) : void 0;
    if (!parsed) continue;
    const key = `${parsed.type}.${parsed.name}`;
    coming.set(key, mergeMarks(coming.get(key), Object.fromEntries(marks)));
  }
}
function eachSensitiveInState(state, coming, visit) {
  const objects2 = objectsIn(state);
  const visitSecret = withoutOpenValues(objects2, visit);
  for (const object2 of objects2) {
    inObject(object2, visitSecret);
    eachMarked(object2.values, coming.get(`${String(object2.type)}.${String(object2.name)}`), visitSecret);
  }
  for (const { value, sensitive } of outputsIn(state)) if (sensitive) visitSecret(value);
}

// src/plan/secrets/upstream.ts
function remoteStatesIn(state) {
  return dataSourcesIn(state).filter(({ type }) => type === "terraform_remote_state").map(({ values }) => {
    const [workspace, defaults] = [child(values, "workspace"), child(values, "defaults")];
    const outputs = entriesOf(child(values, "outputs")).filter(
      ([name, value]) => !isSame(child(defaults, name), value)
    );
    return {
      backend: String(child(values, "backend")),
      config: child(values, "config"),
      workspace: typeof workspace === "string" ? workspace : "default",
      outputs: outputs.map(([, value]) => value)
    };
  });
}
function textsIn(value) {
  if (isContainer(value)) return Object.values(value).flatMap(textsIn);
  return typeof value === "string" && digitsOf(value) === void 0 ? [value] : [];
}
var outputsReadIn = (state) => remoteStatesIn(state).flatMap(({ outputs }) => outputs);
var DoubtedOutputs = class {
  #doubted = /* @__PURE__ */ new Set();
  #open = /* @__PURE__ */ new Set();
  /** The set is built again after each change, since a secret cannot be taken out of it. */
  #secrets;
  /** An id or an address is not doubted, or a report without the owner's plan would show next to nothing. */
  doubt(value) {
    for (const text5 of textsIn(value)) if (!isIdentifier(text5)) this.#doubted.add(text5);
    this.#secrets = void 0;
  }
  /** `outputs` are those that a root does not call sensitive. What it has `read` from others is not its own to vouch for. */
  clear(outputs, read2) {
    const borrowed = new Set(textsIn(read2));
    for (const text5 of textsIn(outputs)) if (!borrowed.has(text5)) this.#open.add(text5);
    this.#secrets = void 0;
  }
  find(text5, withShort) {
    if (!this.#secrets) {
      this.#secrets = new KnownSecrets();
      this.#secrets.add([...this.#doubted].filter((doubted) => !this.#open.has(doubted)));
    }
    return this.#secrets.find(text5, withShort);
  }
};

// src/plan/secrets/redactor.ts
var NAME_REACH = 160;
var MOST_REMEMBERED = 2e3;
function hide(text5, spans) {
  if (spans.length === 0) return text5;
  let result = "";
  let hiddenTo = -1;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start > hiddenTo) result += text5.slice(Math.max(hiddenTo, 0), start) + HIDDEN;
    hiddenTo = Math.max(hiddenTo, end);
  }
  return result + text5.slice(hiddenTo);
}
function isInPlaceholder(text5, [start, end]) {
  return [HIDDEN, "(sensitive value)"].some(
    (word) => end - start <= word.length && text5.slice(Math.max(0, end - word.length), start + word.length).includes(word)
  );
}
var instanceKeys = (address) => parseSteps(address)?.flatMap(({ key }) => key.startsWith('["') ? unquote(key.slice(1, -1)) : []);
var Redactor = class {
  #secrets = new KnownSecrets();
  #suspects = new KnownSecrets();
  #doubted = new DoubtedOutputs();
  #coming = /* @__PURE__ */ new Map();
  #masked = new SecretSet();
  #shortMasked = [];
  #patterns;
  /** The addresses of each plan are parsed into `#names` only when a match needs them, since that is slow. */
  #addresses = [];
  #names = /* @__PURE__ */ new Set();
  #remembered;
  constructor({ patterns = [], values = [] } = {}) {
    this.#patterns = patterns.map(({ source, flags }) => new RegExp(source, `${flags.replace(/[gy]/g, "")}g`));
    for (const value of values) {
      const { length } = value.trim();
      if (length >= SHORTEST) this.#masked.add(value, true);
      else if (length > 0) this.#shortMasked.push(value.trim());
      this.add(decodeJson(value));
    }
  }
  /** The parts of a secret are secrets too, but for those that plainly are none. */
  add = (value) => this.#secrets.add(value);
  /** A suspect is a value that only its name, its shape or its origin gives away. */
  suspect = (value) => this.#suspects.add(value);
  /** A value from another root is hidden until that root's plan or state says that it is not sensitive. */
  doubt = (value) => this.#doubted.doubt(value);
  /** The plan itself gains marks for what its names give away. */
  learnPlan(plan2) {
    eachSensitiveInPlan(plan2, this.add);
    markUnmarked(plan2, this.suspect);
    addComingMarks(plan2, this.#coming);
    const read2 = outputsReadIn(plan2.priorState);
    this.doubt(read2);
    const open = plan2.outputs.filter(
      ({ beforeSensitive, afterSensitive }) => !hasMark([beforeSensitive, afterSensitive])
    );
    this.#doubted.clear(
      open.map(({ before, after }) => [before, after]),
      [read2, plan2.variables]
    );
    this.#addresses.push(plan2.resources.map(({ address }) => address));
    if (this.#patterns.length === 0) return;
    const resources = [...plan2.resources, ...plan2.drift];
    for (const { before, after } of [...resources, ...plan2.outputs]) this.#addMatches([before, after]);
    this.#addMatches([plan2.variables, resources.map(({ address }) => instanceKeys(address))]);
  }
  /** The text is that of `state pull` or of `show -json`. Any other teaches nothing. */
  learnState(stateJson) {
    const state = decodeJson(stateJson);
    eachSensitiveInState(state, this.#coming, this.add);
    for (const { values } of objectsIn(state)) eachUnmarked(values, this.suspect);
    this.#learnOutputs(state);
    if (this.#patterns.length > 0) this.#addMatches(state);
  }
  /** Only the outputs of another root's state are learned, since nothing else of it can reach this run. */
  learnUpstream(state) {
    for (const { value, sensitive } of outputsIn(state)) if (sensitive) this.add(value);
    this.#learnOutputs(state);
  }
  #learnOutputs(state) {
    const read2 = outputsReadIn(state);
    this.doubt(read2);
    const open = outputsIn(state).filter(({ sensitive }) => !sensitive);
    for (const { name, value } of open) eachUnmarked(value, this.suspect, name);
    this.#doubted.clear(
      open.map(({ value }) => value),
      read2
    );
  }
  /** What a mask matches in one spelling of a value, bare or as the engine's `name = "value"`, is hidden in all. */
  #addMatches(value, name = "") {
    const text5 = digitsOf(value) ?? value;
    if (typeof text5 !== "string") {
      for (const item2 of itemsOf(value)) this.#addMatches(item2);
      for (const [key, item2] of entriesOf(value)) this.#addMatches(item2, key);
      return;
    }
    const prefix = `${name} = `;
    const reachesValue = (match) => match.index + match[0].length > prefix.length;
    for (const pattern of this.#patterns) {
      const matches3 = text5.match(pattern);
      if (matches3) for (const match of matches3) this.#secrets.addText(match);
      else if ([...(prefix + JSON.stringify(value)).matchAll(pattern)].some(reachesValue)) this.#secrets.addText(text5);
    }
  }
  text(text5) {
    const known2 = this.#remembered?.get(text5);
    if (known2 !== void 0) return known2;
    const redacted = this.#hide(text5, this.#secrets.find(text5, true).concat(this.#findGuessed(text5, true)));
    if (this.#remembered && this.#remembered.size < MOST_REMEMBERED) this.#remembered.set(text5, redacted);
    return redacted;
  }
  /** A large plan repeats its names and values, so each is redacted once during `work`, which must teach nothing. */
  remembering(work) {
    this.#remembered = /* @__PURE__ */ new Map();
    try {
      return work();
    } finally {
      this.#remembered = void 0;
    }
  }
  #findGuessed = (text5, withShort) => findSecrets(text5).concat(this.#suspects.find(text5, withShort), this.#doubted.find(text5, withShort));
  address(address) {
    if (!address.includes('["')) return address;
    return mapKeys(address, (key) => key.startsWith('["') ? `["${this.#key(key.slice(2, -2))}"]` : key);
  }
  /**
   * Engines refuse a sensitive instance key, so one that equals a short secret does so by chance. A policy names
   * instances by their keys, so no guess hides a plain one.
   */
  #key(key) {
    return this.#hide(key, this.#secrets.find(key, false).concat(isPlain(key) ? [] : this.#findGuessed(key, false)));
  }
  finding(finding2) {
    const redacted = { ...finding2, subject: this.text(finding2.subject), message: this.text(finding2.message) };
    if (finding2.to !== void 0) redacted.to = this.text(finding2.to);
    for (const field of ["detail", "advice"]) {
      const text5 = finding2.internal?.[field];
      if (text5 !== void 0) redacted.internal = { ...redacted.internal, [field]: this.text(text5) };
    }
    return redacted;
  }
  #hide(text5, secrets) {
    const spans = secrets.filter((span2) => !this.#isInName(text5, span2)).concat(this.#findMasked(text5));
    return hide(
      text5,
      spans.filter((span2) => !isInPlaceholder(text5, span2))
    );
  }
  #findMasked(text5) {
    const spans = this.#masked.findDistinct(text5);
    for (const pattern of this.#patterns) {
      for (const { 0: match, index } of text5.matchAll(pattern)) if (match) spans.push([index, index + match.length]);
    }
    for (const value of this.#shortMasked) {
      for (let at3 = text5.indexOf(value); at3 >= 0; at3 = text5.indexOf(value, at3 + 1)) {
        if (standsAlone(text5, [at3, at3 + value.length])) spans.push([at3, at3 + value.length]);
      }
    }
    return spans;
  }
  /** The type and name of a planned resource are source code and shown in any case, so a match there stays. */
  #isInName(text5, [start, end]) {
    const match = text5.slice(start, end);
    if (match.length === text5.length || !/^[\w-]+$/.test(match)) return false;
    const before = text5.slice(Math.max(0, start - NAME_REACH), start);
    const [, previous, head = ""] = /(?<![\w-])(?:([\w-]+)(?:\.|" "))?([\w-]*)$/.exec(before) ?? [];
    const [, tail = "", next] = /^([\w-]*)(?:(?:\.|" ")([\w-]+))?/.exec(text5.slice(end, end + NAME_REACH)) ?? [];
    const word = head + match + tail;
    return !!previous && this.#isName(`${previous}.${word}`) || !!next && this.#isName(`${word}.${next}`);
  }
  #isName(name) {
    for (const text5 of this.#addresses.splice(0).flat()) {
      const address = parseAddress(text5);
      if (!address) continue;
      this.#names.add(`${address.type}.${address.name}`);
      for (const module of address.modules) this.#names.add(`module.${module.name}`);
    }
    return this.#names.has(name);
  }
};

// src/system/progress.ts
var EVERY_MS = 15e3;
var Progress = class {
  constructor(log) {
    this.log = log;
    setInterval(() => this.#tell(), EVERY_MS).unref();
  }
  log;
  #running = /* @__PURE__ */ new Map();
  async of(task, work) {
    this.log.info(`${task} \u2026`);
    this.#running.set(task, performance.now());
    try {
      return await work();
    } finally {
      this.#running.delete(task);
    }
  }
  #tell() {
    const tasks = [...this.#running].map(
      ([task, since2]) => `${task} (${Math.round((performance.now() - since2) / 1e3)} s)`
    );
    if (tasks.length) this.log.info(`Still running: ${list(tasks, 8)}`);
  }
};

// src/tools/toolbox.ts
import { join as join3 } from "node:path";

// src/tools/glibc.ts
var lacksGlibc = (path) => exec(path, ["--version"]).then(
  ({ stderr }) => /Error relocating|Error loading shared library/.test(stderr),
  (error) => /\bENOENT\b/.test(messageOf(error))
);
async function refuseWithoutGlibc({ version, path }) {
  if (!await lacksGlibc(path)) return;
  throw new Failure(
    "install-failed",
    `tfengine ${version} is installed but cannot start. Releases before 0.7.0 are linked dynamically and need glibc, which Alpine and other musl systems lack; a shell reports that as "not found". Set ${code("tfengine-version")} to 0.7.0 or later, or run on a glibc image such as Debian or Ubuntu.`
  );
}

// src/tools/installer.ts
import { createHash } from "node:crypto";
import { readFileSync as readFileSync3 } from "node:fs";

// src/system/download.ts
import { setTimeout as sleep } from "node:timers/promises";
import { urlToHttpOptions } from "node:url";
var LIMITS = {
  /** Each further attempt comes after one of these pauses, in milliseconds. */
  pauses: [250, 1e3, 3e3],
  /** An attempt is given up after this many milliseconds without a byte. */
  stall: 2e4,
  bytes: 2 ** 29
};
var MOST_REDIRECTS = 10;
var LONGEST_PAUSE = 3e4;
var GITHUB_API = "https://api.github.com";
var DownloadFailure = class extends Failure {
  constructor(message, status) {
    super("install-failed", message);
    this.status = status;
  }
  status;
};
var answered = (status, error) => error instanceof DownloadFailure && error.status === status;
var Fault = class extends Error {
  constructor(message, details = {}) {
    super(message);
    this.details = details;
  }
  details;
};
function mirrorOf(url, { mirrors }) {
  if (!mirrors[url.origin]) return void 0;
  const mirror = new URL(mirrors[url.origin] ?? "");
  mirror.pathname = mirror.pathname.replace(/\/$/, "") + url.pathname;
  mirror.search = [mirror.search, url.search.slice(1)].filter(Boolean).join("&");
  return mirror;
}
function tokenFor(url, network) {
  const direct = url.origin === GITHUB_API && !mirrorOf(url, network);
  return direct && process.env.GITHUB_SERVER_URL === "https://github.com" ? network.token : void 0;
}
async function request(url, token, signal) {
  const { HttpClient } = await import("./lib-RXJBXMY3.js");
  const { auth, hostname } = urlToHttpOptions(url);
  const handler = {
    prepareRequest(options) {
      Object.assign(options, { auth, hostname, signal });
      if (isObject(options.agent)) Object.assign(options.agent.proxyOptions ?? {}, { signal });
    },
    canHandleAuthentication: () => false,
    handleAuthentication: () => Promise.reject(new Error("No challenge is answered."))
  };
  const client = new HttpClient("plangate", [handler], { allowRedirects: false });
  return (await client.get(url.href, token ? { authorization: `Bearer ${token}` } : {})).message;
}
function redirectTarget(from, location, network) {
  if (!URL.canParse(location, from.href)) throw new Fault("it redirects to something that is no URL");
  const target = new URL(location, from);
  const mirror = mirrorOf(target, network);
  if (mirror) return mirror;
  if (target.protocol !== "https:" && target.protocol !== from.protocol) throw new Fault("it redirects away from HTTPS");
  if (target.origin === from.origin) Object.assign(target, { username: from.username, password: from.password });
  return target;
}
function statusFault({ statusCode: status = 0, headers }) {
  if (headers["x-ratelimit-remaining"] === "0" && (status === 403 || status === 429)) {
    return new Fault(`the rate limit is used up (HTTP ${status})`, { status });
  }
  const pause = Number(headers["retry-after"]) * 1e3 || 0;
  const passing2 = (status >= 500 || status === 408 || status === 429 || pause > 0) && pause <= LONGEST_PAUSE;
  return new Fault(`HTTP ${status}`, { passing: passing2, status, pause });
}
async function follow2(url, network, signal) {
  let target = mirrorOf(url, network) ?? url;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await request(target, redirects === 0 ? tokenFor(url, network) : void 0, signal);
    const { statusCode = 0, headers } = response;
    if (statusCode === 200) return response;
    response.destroy();
    if (![301, 302, 303, 307, 308].includes(statusCode) || !headers.location) throw statusFault(response);
    target = redirectTarget(target, headers.location, network);
  }
  throw new Fault("it redirects in a loop");
}
async function readBody(response, most, onProgress) {
  const chunks = [];
  let size = 0;
  try {
    for await (const chunk of response) {
      onProgress();
      chunks.push(chunk);
      size += chunk.length;
      if (size > most) break;
    }
  } catch {
    throw new Fault(`the connection closed after ${number(size)} bytes`, { passing: true });
  }
  if (size > most) throw new Fault(`it is larger than ${number(most)} bytes`);
  return Buffer.concat(chunks);
}
async function attempt(url, network, limits) {
  const stalled = new AbortController();
  const signal = AbortSignal.any([cancelSignal, stalled.signal]);
  const watch2 = setTimeout(() => stalled.abort(), limits.stall);
  try {
    const response = await follow2(url, network, signal);
    const body = await readBody(response, limits.bytes, () => watch2.refresh());
    signal.throwIfAborted();
    return { body, headers: response.headers };
  } catch (error) {
    cancelSignal.throwIfAborted();
    if (stalled.signal.aborted) return new Fault(`it stalled for ${limits.stall / 1e3} seconds`, { passing: true });
    if (error instanceof Fault) return error;
    return new Fault(connectionProblem(error), { passing: true });
  } finally {
    clearTimeout(watch2);
  }
}
function failureOf2(url, network, { message, details }, attempts) {
  const mirror = mirrorOf(url, network);
  const through = mirror ? ` from the mirror at ${code(mirror.host)}` : "";
  const tries = attempts > 1 ? ` in ${attempts} attempts` : "";
  const sentence3 = `${code(url.href)} could not be downloaded${through}${tries}: ${message}.`;
  if (details.status === 404) return new DownloadFailure(sentence3, 404);
  const advice = mirror ? `Check the mirror and ${code("mirrors")}.` : `Run the job again, or set ${code("mirrors")}.`;
  return new DownloadFailure(`${sentence3} ${advice}`, details.status);
}
async function download(address, network, overrides) {
  const [url, limits] = [new URL(address), { ...LIMITS, ...overrides }];
  for (let attempts = 1; ; attempts++) {
    cancelSignal.throwIfAborted();
    const result = await attempt(url, network, limits);
    if (!(result instanceof Fault)) return result;
    const pause = limits.pauses[attempts - 1];
    if (!result.details.passing || pause === void 0) throw failureOf2(url, network, result, attempts);
    const wait = Math.max(pause, result.details.pause ?? 0);
    await sleep(wait, void 0, { signal: cancelSignal }).catch(() => void 0);
  }
}

// src/tools/signature.ts
var library = () => import("./openpgp-NWIAXSLL.js");
var BLOCK = /-----BEGIN PGP PUBLIC KEY BLOCK-----[^]*?-----END PGP PUBLIC KEY BLOCK-----/g;
async function merge(first, second) {
  const merged = await first.update(second);
  const copies = [...first.subkeys, ...second.subkeys];
  for (const subkey of merged.subkeys) {
    const same2 = copies.filter((copy) => copy.getFingerprint() === subkey.getFingerprint());
    subkey.bindingSignatures = same2.flatMap((copy) => copy.bindingSignatures);
  }
  return merged;
}
async function readKeys(text5) {
  const openpgp = await library();
  const blocks = (text5.match(BLOCK) ?? []).map((block3) => block3.replace(/^[ \t]+/gm, ""));
  const read2 = await Promise.allSettled(blocks.map((armoredKeys) => openpgp.readKeys({ armoredKeys })));
  const copies = read2.flatMap((result) => result.status === "fulfilled" ? result.value : []).map((key) => key.toPublic());
  const keys = /* @__PURE__ */ new Map();
  for (const [fingerprint2, [first, ...others]] of groupBy(copies, (key) => key.getFingerprint().toUpperCase())) {
    let key = first;
    for (const other of others) key = await merge(key, other);
    keys.set(fingerprint2, key);
  }
  return keys;
}
async function faultOf(data, detached, keys) {
  const openpgp = await library();
  try {
    const signature = await openpgp.readSignature({ binarySignature: detached });
    const signedAt = signature.packets.map(({ created }) => created?.getTime() ?? 0);
    await openpgp.verify({
      message: await openpgp.createMessage({ binary: data }),
      signature,
      verificationKeys: keys,
      expectSigned: true,
      format: "binary",
      // A runner's clock may be behind the signer's.
      date: new Date(Math.max(Date.now(), ...signedAt)),
      // As in gpg, a key that was certified anew after signing, and is valid today, still vouches for that signature.
      config: { allowInsecureVerificationWithReformattedKeys: true }
    });
    return void 0;
  } catch (error) {
    return messageOf(error).replace("Error verifying signed message: ", "");
  }
}

// src/tools/signers.ts
var SUPPLY_KEY = `To trust another key, give it as ${code("signing-key")}.`;
async function fetchKey({ urls, fingerprint: fingerprint2 }, network) {
  const problems = [];
  for (const url of urls) {
    try {
      const key = (await readKeys((await download(url, network)).body.toString())).get(fingerprint2);
      if (key) return key;
      problems.push(`${code(url)} holds no key with the vendor's fingerprint ${code(fingerprint2)}.`);
    } catch (error) {
      if (!(error instanceof DownloadFailure)) throw error;
      problems.push(error.message);
    }
  }
  throw new Failure("install-failed", problems.join(" "));
}
var Signers = class {
  constructor(network, signingKey) {
    this.network = network;
    this.signingKey = signingKey;
  }
  network;
  signingKey;
  #vendorKeys = /* @__PURE__ */ new Map();
  /** This throws unless a trusted key signed `data`. The vendor's key is fetched only if the user's did not. */
  async verify(file, data, signature, vendor) {
    const own2 = await this.#ownKeys();
    const ownFault = own2 && await faultOf(data, signature, own2);
    if (own2 && !ownFault) return;
    const vendorFault = await this.#vendorFault(data, signature, vendor);
    if (!vendorFault) return;
    const advice = ownFault ? `With ${code("signing-key")}: ${ownFault}.` : SUPPLY_KEY;
    throw new Failure(
      "install-failed",
      `The signature of ${code(file)} could not be verified, so nothing was installed. ${vendorFault} ${advice}`
    );
  }
  async #ownKeys() {
    if (!this.signingKey) return void 0;
    const keys = [...(await readKeys(this.signingKey)).values()];
    if (keys.length > 0) return keys;
    throw badInput(
      `${code("signing-key")} holds no public key. Give the whole output of ${code("gpg --armor --export")}.`
    );
  }
  async #vendorFault(data, signature, vendor) {
    try {
      const key = await cached(this.#vendorKeys, vendor.fingerprint, () => fetchKey(vendor, this.network));
      const fault = await faultOf(data, signature, [key]);
      return fault && `With the vendor's key: ${fault}.`;
    } catch (error) {
      if (error instanceof Failure && error.reason !== "cancelled") return error.message;
      throw error;
    }
  }
};

// src/tools/tool-cache.ts
import { chmodSync, mkdirSync, readFileSync as readFileSync2, writeFileSync as writeFileSync2 } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join as join2, resolve as resolve2 } from "node:path";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/tools/vendors.ts
var REPOSITORIES = {
  tofu: "opentofu/opentofu",
  terragrunt: "gruntwork-io/terragrunt",
  tfengine: "GoogleCloudPlatform/healthcare-data-protection-suite"
};
var OPENTOFU_KEY = "E3E6E43D84CB852EADB0051D0C0AF313E5FD9F80";
var KEYS = {
  opentofu: {
    urls: ["https://get.opentofu.org/opentofu.asc", `https://keys.openpgp.org/vks/v1/by-fingerprint/${OPENTOFU_KEY}`],
    fingerprint: OPENTOFU_KEY
  },
  hashicorp: {
    urls: ["https://www.hashicorp.com/.well-known/pgp-key.txt", "https://keybase.io/hashicorp/pgp_keys.asc"],
    fingerprint: "C874011F0AB405110D02105534365D9472D7468F"
  },
  gruntwork: {
    urls: [
      "https://gruntwork.io/.well-known/pgp-key.txt",
      `https://raw.githubusercontent.com/${REPOSITORIES.terragrunt}/main/KEYS`
    ],
    fingerprint: "68C80F86DF98E710C0F22E2E577774ACA847CC49"
  }
};
var onGitHub = (repository, version) => `https://github.com/${repository}/releases/download/v${version}`;
var since = (first, version) => compareVersions(version, first) >= 0;
var LAYOUTS = {
  tofu: (version) => ({
    folder: onGitHub(REPOSITORIES.tofu, version),
    file: ({ os, arch }) => `tofu_${version}_${os}_${arch}.zip`,
    checksums: `tofu_${version}_SHA256SUMS`,
    // Only the prereleases of 1.6.0 are unsigned.
    signed: version.startsWith("1.6.0-") ? void 0 : { files: [`tofu_${version}_SHA256SUMS.gpgsig`], key: KEYS.opentofu }
  }),
  terraform: (version) => ({
    folder: `https://releases.hashicorp.com/terraform/${version}`,
    file: ({ os, arch }) => `terraform_${version}_${os}_${arch}.zip`,
    checksums: `terraform_${version}_SHA256SUMS`,
    signed: {
      files: ["72D7468F.sig", "sig"].map((end) => `terraform_${version}_SHA256SUMS.${end}`),
      key: KEYS.hashicorp
    }
  }),
  terragrunt: (version) => ({
    folder: onGitHub(REPOSITORIES.terragrunt, version),
    file: ({ os, arch }) => arch === "arm64" && !since("0.28.12", version) ? void 0 : `terragrunt_${os}_${arch}${os === "windows" ? ".exe" : ""}`,
    checksums: since("0.18.1", version) ? "SHA256SUMS" : void 0,
    signed: since("0.98.0", version) ? { files: ["SHA256SUMS.gpgsig"], key: KEYS.gruntwork } : void 0
  }),
  tfengine: (version) => ({
    folder: onGitHub(REPOSITORIES.tfengine, version),
    file: ({ os, arch }) => arch === "amd64" ? `tfengine_v${version}_${os}-amd64` : void 0
  })
};
var isZip = (file) => file.endsWith(".zip");
var releaseOf = (name, version) => ({ name, version, ...LAYOUTS[name](version) });

// src/tools/tool-cache.ts
function userCache() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME) return XDG_CACHE_HOME;
  if (process.platform === "win32" && LOCALAPPDATA) return LOCALAPPDATA;
  return join2(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache");
}
var cacheRoot = () => resolve2(process.env.RUNNER_TOOL_CACHE || join2(userCache(), "plangate", "tools"));
function toolkit() {
  process.env.RUNNER_TOOL_CACHE = cacheRoot();
  return import("./tool-cache-NX5V6SPX.js");
}
async function findCached(name, version) {
  const folder = (await toolkit()).find(name, version, process.arch);
  const path = join2(folder, executable(name));
  return folder && isFile(path) ? path : void 0;
}
var cachedVersions = async (name) => (await toolkit()).findAllVersions(name, process.arch);
async function unpack(archive, program) {
  const folder = join2(dirname(archive), "unpacked");
  const failure4 = (why) => new Failure("install-failed", `${code(program)} could not be unpacked from ${code(basename(archive))}: ${why}`);
  forgetInputs();
  try {
    await (await toolkit()).extractZip(archive, folder);
  } catch (error) {
    cancelSignal.throwIfAborted();
    const advice = process.platform === "win32" ? "" : ` ${code("unzip")} is needed, and free disk space.`;
    throw failure4(`${messageOf(error).split(". ")[0] ?? ""}.${advice}`);
  }
  if (!isFile(join2(folder, program))) throw failure4("the archive holds no such file.");
  return join2(folder, program);
}
var LONGEST_TURN = 3e4;
async function inTurn(lock, work) {
  mkdirSync(dirname(lock), { recursive: true });
  for (let waited = 0; !mkdirSync(lock, { recursive: true }) && waited < LONGEST_TURN; waited += 100) {
    await sleep2(100);
    cancelSignal.throwIfAborted();
  }
  return work().finally(() => remove(lock));
}
async function store(name, version, program) {
  const cached2 = await findCached(name, version);
  if (cached2 && readFileSync2(cached2).equals(readFileSync2(program))) return cached2;
  const folder = await (await toolkit()).cacheFile(program, executable(name), name, version, process.arch);
  return join2(folder, executable(name));
}
async function addToCache(name, version, file, content) {
  const scratch = scratchFolder("download");
  try {
    const saved = join2(scratch, file);
    writeFileSync2(saved, content);
    const program = isZip(file) ? await unpack(saved, executable(name)) : saved;
    chmodSync(program, 493);
    return await inTurn(join2(cacheRoot(), name, version, `${process.arch}.lock`), () => store(name, version, program));
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(
      "install-failed",
      `${name} ${version} could not be written to the tool cache ${code(cacheRoot())}: ${messageOf(error)}. Set ${code("RUNNER_TOOL_CACHE")} to a writable folder with free space.`
    );
  } finally {
    remove(scratch);
  }
}

// src/tools/installer.ts
var failure = (message) => new Failure("install-failed", message);
var sha256 = (data) => createHash("sha256").update(data).digest("hex");
function readChecksums(text5) {
  const lines = [...text5.matchAll(/^([\da-f]{64}) [ *](\S+)/gim)];
  return new Map(lines.map(([, digest2 = "", file = ""]) => [file, digest2]));
}
function checkDigest(file, actual, expected, source) {
  if (expected === void 0 || expected.toLowerCase() === actual) return;
  throw failure(
    `The SHA-256 checksum of ${code(file)} is ${code(actual)}, but ${code(source)} says ${code(expected)}. Nothing was installed. Check the mirror or proxy that served it, and any pin.`
  );
}
function chooseBuild(release2, checksums) {
  return runnableOn(thisPlatform()).flatMap((platform) => {
    const file = release2.file(platform);
    return file && (!checksums || checksums.has(file)) ? [{ file, arch: platform.arch }] : [];
  }).at(0);
}
var Installer = class {
  constructor(options, log) {
    this.options = options;
    this.log = log;
    this.#signers = new Signers(options, options.signingKey);
  }
  options;
  log;
  #signers;
  /** A bare program may have been cached before it was pinned, so it is compared with its pin each time. */
  async fromCache(release2) {
    const [path, file] = [await findCached(release2.name, release2.version), chooseBuild(release2)?.file];
    if (!path || !file || isZip(file)) return path;
    const pin = this.options.checksums[file];
    if (release2.signed && !pin) return path;
    const digest2 = sha256(readFileSync3(path));
    if (!pin) this.#warnUnsigned(release2, file, digest2);
    return !pin || pin.toLowerCase() === digest2 ? path : void 0;
  }
  async fromVendor(release2) {
    const { name, version } = release2;
    this.log.info(`Downloading ${name} ${version}.`);
    const checksums = await this.#checksums(release2);
    const file = this.#build(release2, checksums);
    const body = await this.#get(release2, file);
    const digest2 = sha256(body);
    if (release2.checksums) checkDigest(file, digest2, checksums?.get(file), release2.checksums);
    if (!release2.signed && !this.options.checksums[file]) this.#warnUnsigned(release2, file, digest2);
    return addToCache(name, version, file, body);
  }
  #build(release2, checksums) {
    const [{ os, arch }, build] = [thisPlatform(), chooseBuild(release2, checksums)];
    const missing3 = `${release2.name} ${release2.version} has no build for ${code(`${os}_${arch}`)}`;
    if (!build) {
      const where = release2.checksums ? ` in ${code(release2.checksums)}` : "";
      throw failure(`${missing3}${where}. Use another version, or a runner of another platform.`);
    }
    if (build.arch !== arch) this.log.annotate("notice", `${missing3}, so the ${build.arch} build runs emulated.`);
    return build.file;
  }
  async #get({ name, version, folder }, file) {
    const { body } = await download(`${folder}/${file}`, this.options).catch((error) => {
      if (!answered(404, error)) throw error;
      throw failure(`${name} ${version} was not found. ${error.message} Check that this release of ${name} exists.`);
    });
    const pin = this.options.checksums[file];
    if (pin) checkDigest(file, sha256(body), pin, "checksums");
    return body;
  }
  async #checksums(release2) {
    const { checksums, signed } = release2;
    if (!checksums) return void 0;
    const body = await this.#get(release2, checksums);
    if (signed) await this.#signers.verify(checksums, body, await this.#signature(release2, signed.files), signed.key);
    return readChecksums(body.toString());
  }
  async #signature({ name, version, folder }, files) {
    for (const file of files) {
      try {
        return (await download(`${folder}/${file}`, this.options)).body;
      } catch (error) {
        if (!answered(404, error)) throw error;
      }
    }
    throw failure(
      `The signature ${files.map(code).join(" or ")} is missing, although the vendor signs ${name} ${version}. Nothing was installed. A mirror has to serve that file too.`
    );
  }
  #warnUnsigned({ name, version, checksums }, file, digest2) {
    const lacking3 = checksums ? "no signature" : "no published checksum or signature";
    this.log.annotate(
      "warning",
      `${name} ${version} has ${lacking3}, so its origin is not verified. To pin this file, add ${code(`${digest2}  ${file}`)} to ${code("checksums")}.`
    );
  }
};

// src/tools/listing.ts
var tofuIndex = object({ versions: array(object({ id: string() })) });
var terraformIndex = object({ versions: record(string(), unknown()) });
var githubPage = array(
  object({ tag_name: string(), draft: optional(boolean()), prerelease: optional(boolean()) })
);
var MOST_PAGES = 100;
async function getJson(url, schema, network) {
  const { body, headers } = await download(url, network);
  try {
    return { value: schema.parse(JSON.parse(body.toString())), headers };
  } catch {
    throw new Failure("install-failed", `The answer to ${code(url)} is not a list of releases.`);
  }
}
async function githubVersions(repository, network) {
  const tags = [];
  for (let page = 1; page <= MOST_PAGES; page++) {
    const url = `https://api.github.com/repos/${repository}/releases?per_page=100&page=${page}`;
    const answer = await getJson(url, githubPage, network).catch((error) => {
      if (page > 1 && answered(422, error)) return void 0;
      throw error;
    });
    if (!answer) break;
    const { value, headers } = answer;
    tags.push(...value.filter(({ draft, prerelease }) => !draft && !prerelease).map(({ tag_name }) => tag_name));
    if (!String(headers.link).includes('rel="next"')) break;
  }
  return tags.filter((tag) => /^v\d+\.\d+\.\d+$/.test(tag)).map((tag) => tag.slice(1));
}
async function listed(name, network) {
  if (name === "tofu") {
    const { value } = await getJson("https://get.opentofu.org/tofu/api.json", tofuIndex, network);
    return value.versions.map(({ id }) => id);
  }
  if (name === "terraform") {
    const { value } = await getJson("https://releases.hashicorp.com/terraform/index.json", terraformIndex, network);
    return Object.keys(value.versions);
  }
  return githubVersions(REPOSITORIES[name], network);
}
var newestFirst = (versions) => versions.filter((version) => onlyVersion(version) === version).sort((a, b) => compareVersions(b, a));
async function listReleases(name, network) {
  try {
    return newestFirst(await listed(name, network));
  } catch (error) {
    if (!(error instanceof Failure) || error.reason === "cancelled") throw error;
    const message = `The releases of ${name} could not be listed. ${error.message} An exact version needs no list.`;
    throw new Failure("install-failed", message);
  }
}

// src/tools/toolbox.ts
function shimFolder(spec) {
  const { root, dir, path } = spec;
  return isGenerated(spec) ? path : join3(root, versionFolders(root, dir)[0] ?? ".");
}
function reason({ wanted, origin }, how) {
  if (!how) return `from ${origin}`;
  return wanted === void 0 ? `${how}, since no version is named` : `${how} for ${code(wanted)} from ${origin}`;
}
function noRelease(name, { wanted, origin, file, line: line2 }, releases2) {
  const latest = releases2.find((version) => !isPrerelease(version));
  if (wanted === void 0 || !latest) return new Failure("install-failed", `The list of ${name} releases is empty.`);
  const engine = name === "tofu" ? `, or set ${code("engine")} to ${code("terraform")} if that is meant` : "";
  const message = `No release of ${name} fits ${code(wanted)} from ${origin}. The newest is ${latest}.`;
  return new Failure("install-failed", `${message} Change the version${engine}.`, { file, line: line2 });
}
var Toolbox = class {
  constructor(options, log) {
    this.options = options;
    this.log = log;
    this.#installer = new Installer(options, log);
  }
  options;
  log;
  #installer;
  #path = new PathProbe();
  #inCache = /* @__PURE__ */ new Map();
  #downloads = /* @__PURE__ */ new Map();
  #listings = /* @__PURE__ */ new Map();
  #said = /* @__PURE__ */ new Set();
  /** The tool must run as this version in any folder, so no shim serves. */
  async install(name, version) {
    const exact = onlyVersion(version);
    if (!exact) throw badInput(`${code(version)} is not an exact version of ${name}, such as ${code("1.9.1")}.`);
    return this.#obtain(name, exact);
  }
  async tool(name, spec) {
    const tool = await this.#provide(name, spec, await requestedVersion(name, spec));
    if (name === "tfengine") await refuseWithoutGlibc(tool);
    return tool;
  }
  /** `reviewed` wins where the engine's version floats and still allows it. */
  async toolchain(spec, reviewed) {
    const { name, guessed } = await chooseEngine(spec);
    const request4 = await requestedVersion(name, spec);
    const companion = companionOf(spec);
    if (companion) await requestedVersion(companion, spec);
    const [engine, terragrunt] = await Promise.all([
      this.#provide(name, spec, request4, reviewed?.name === name ? onlyVersion(reviewed.version) : void 0),
      companion === "terragrunt" ? this.tool("terragrunt", spec) : void 0
    ]);
    return { engine, terragrunt, guessed };
  }
  async #provide(name, spec, request4, reviewed) {
    const [{ selector }, folder] = [request4, shimFolder(spec)];
    const choice = "exact" in selector ? { tool: await this.#obtain(name, selector.exact, folder) } : await this.#resolve(name, selector, folder, reviewed);
    if (!choice) throw noRelease(name, request4, await this.#releases(name));
    const message = `${spec.name}: ${name} ${choice.tool.version}, ${reason(request4, choice.how)}.`;
    if (this.#isNews(message)) this.log.info(message);
    return choice.tool;
  }
  async #resolve(name, selector, folder, reviewed) {
    if (reviewed && selector.allows(reviewed)) {
      return { tool: await this.#obtain(name, reviewed, folder), how: "the reviewed version" };
    }
    const onPath = selector.prefersPath ? await this.#path.find(name, folder) : void 0;
    if (onPath && selector.allows(onPath.version)) return { tool: onPath, how: "found on PATH" };
    let releases2;
    try {
      releases2 = await this.#releases(name);
    } catch (error) {
      return this.#withoutList(name, selector, folder, error);
    }
    const version = selector.pick(releases2);
    if (version) return { tool: await this.#obtain(name, version, folder), how: "from the vendor's releases" };
    return selector.otherwise && this.#resolve(name, selector.otherwise, folder, reviewed);
  }
  /** A vendor's outage need not stop a run whose cache has a release that fits. */
  async #withoutList(name, selector, folder, error) {
    if (!(error instanceof Failure) || error.reason !== "install-failed") throw error;
    const version = selector.pick(newestFirst(await cachedVersions(name)));
    if (!version) throw error;
    const warning = `${name} ${version} from the tool cache is used, though a newer one may fit. ${error.message}`;
    if (this.#isNews(warning)) this.log.annotate("warning", warning);
    return { tool: await this.#obtain(name, version, folder), how: "from the tool cache" };
  }
  #isNews(message) {
    const isNew = !this.#said.has(message);
    this.#said.add(message);
    return isNew;
  }
  async #obtain(name, version, folder) {
    const [key, release2] = [`${name}@${version}`, releaseOf(name, version)];
    const path = await cached(this.#inCache, key, () => this.#installer.fromCache(release2));
    if (path) return { name, version, path };
    const onPath = await this.#path.find(name, folder);
    if (onPath?.version === version) return onPath;
    return { name, version, path: await cached(this.#downloads, key, () => this.#installer.fromVendor(release2)) };
  }
  #releases(name) {
    return cached(this.#listings, name, () => listReleases(name, this.options));
  }
};

// src/pipeline/secrets.ts
import { readdirSync as readdirSync2 } from "node:fs";
import { join as join4 } from "node:path";

// src/engine/secrets/source.ts
import { readdirSync } from "node:fs";
import { resolve as resolve4 } from "node:path";

// src/plan/secrets/loose-source.ts
var ASSIGNMENT = /^(\s*)"?([\w-]+)"?(?:\s*[=:]\s*|\s+(?="))/;
var BLOCK_HEAD = /^\s*[\w-]+(?:\s+"[^"]*")*\s*\{/;
var SYNTAX = /^(?:\W*|<<-?\w+|string|number|bool|(?:var|local|module|data|each|count)\.[\w.-]*|[\w-]+\([^"]*)$/;
var STRINGS = /"([^"\\]*(?:\\.[^"\\]*)*)(?:"(\s*[=:])?|$)/g;
var WRAPPED = new RegExp(String.raw`\bsensitive\(\s*(${QUOTED}|".*)`, "g");
function valuesOnLine(line2) {
  const head = BLOCK_HEAD.exec(line2) ?? ASSIGNMENT.exec(line2);
  const rest = line2.slice(head?.[0].length).trim();
  if (SYNTAX.test(rest)) return [];
  const strings = [...rest.matchAll(STRINGS)].flatMap(([, text5 = "", key]) => key ? [] : [text5, unquote(`"${text5}"`)]);
  return /^"[^"]*"?,?$/.test(rest) ? strings : [rest, ...strings];
}
function valuesAssignedTo(names2, text5) {
  let indent;
  return text5.split(/\r?\n/).flatMap((line2) => {
    const [, margin, name = ""] = ASSIGNMENT.exec(line2) ?? /^(\s*)[}\]]/.exec(line2) ?? [];
    if (margin !== void 0 && margin.length <= (indent ?? Infinity))
      indent = names2.has(name) ? margin.length : void 0;
    return indent === void 0 || /^\s*(#|\/\/)/.test(line2) ? [] : valuesOnLine(line2);
  });
}
function declaredSecrets(text5) {
  const blocks = text5.split(/^[ \t]*(?=(?:variable|resource|data|module|output|provider)\s+"|locals\s*\{)/m);
  const variables = blocks.filter(
    (block3) => block3.startsWith("variable") && /\b(sensitive|ephemeral)\s*=\s*true/.test(block3)
  );
  const defaults = variables.flatMap((block3) => valuesAssignedTo(/* @__PURE__ */ new Set(["default"]), block3.replace("{", "{\n")));
  const wrapped = [...text5.matchAll(WRAPPED)].flatMap(([, quoted5 = ""]) => valuesOnLine(quoted5));
  return { names: variables.map((block3) => block3.split('"')[1] ?? ""), values: [...defaults, ...wrapped] };
}

// src/engine/secrets/trace.ts
import { resolve as resolve3 } from "node:path";
var MOST_KEYS = 6;
var ANY_KEY = "*";
var KEEP_KEYS = ["merge", "try", "coalesce", "tomap", "jsondecode", "yamldecode"];
var isSecret = (block3) => ["sensitive", "ephemeral"].some((flag2) => String(constantOf(block3, flag2)) === "true");
function literalsOf(expression2) {
  if (expression2.kind === "template") return expression2.parts.filter((part2) => typeof part2 === "string");
  if (expression2.kind !== "literal") return [];
  const { value, text: text5 } = expression2;
  return /^"[^]*\\|^\d{16}/.test(text5) ? [value, text5.replace(/^"|"$/g, "")] : [value];
}
function ingredients(expression2, keys) {
  const each = (parts, inner = []) => parts.map((part2) => [part2, inner]);
  const [key, ...rest] = keys;
  if (expression2.kind === "object" && key !== void 0) {
    const entries = expression2.entries.filter(({ name: name2 }) => key === ANY_KEY || name2 === void 0 || name2 === key);
    return entries.map(({ value }) => [value, rest]);
  }
  if (expression2.kind === "conditional") return each(children(expression2).slice(1), keys);
  if (expression2.kind === "access") return each([expression2.target], [ANY_KEY]);
  if (expression2.kind !== "call") return each(children(expression2));
  const { name, args } = expression2;
  if (/^(file|templatefile)/.test(name)) return each(args.slice(1));
  if (name !== "lookup") return each(args, KEEP_KEYS.includes(name) ? keys : []);
  const looked = constant(args[1]);
  return [...each(args.slice(0, 1), [typeof looked === "string" ? looked : ANY_KEY]), ...each(args.slice(2))];
}
var Trace = class {
  constructor(configuration) {
    this.configuration = configuration;
    for (const [module, { variables, outputs, blocks }] of configuration) {
      for (const [name, block3] of variables) if (isSecret(block3)) this.#variable(module, name, []);
      for (const block3 of outputs.values()) {
        const value = constantOf(block3, "value");
        if (isSecret(block3) && value !== void 0) this.literals.push(value);
      }
      for (const call2 of blocks.flatMap(expressionsIn).flatMap(descendants)) {
        if (call2.kind === "call" && call2.name === "sensitive") this.follow(module, call2, []);
      }
    }
  }
  configuration;
  literals = [];
  /** The root module's variables get their values from outside, so their secret parts are noted for later. */
  inputs = /* @__PURE__ */ new Map();
  #seen = /* @__PURE__ */ new Set();
  wholeInputs() {
    return new Set(
      [...this.inputs].filter(([, parts]) => parts.some((keys) => keys.length === 0)).map(([name]) => name)
    );
  }
  follow(module, expression2, keys) {
    if (!expression2) return;
    if (expression2.kind === "reference") this.#reference(module, expression2, keys);
    else {
      this.literals.push(...literalsOf(expression2));
      if (expression2.kind === "call" && expression2.name === "file" && keys.length === 0) {
        this.#file(module, expression2.args[0]);
      }
      for (const [part2, inner] of ingredients(expression2, keys)) this.follow(module, part2, inner);
    }
  }
  /** The file is a secret as a whole. Its name may hold `path.module` or `path.root`. */
  #file(module, name) {
    const [root = "", own2 = ""] = ["", module].map((key) => this.configuration.get(key)?.path);
    const textOf6 = (part2) => {
      if (typeof part2 === "string") return part2;
      if (part2?.kind === "reference" && part2.root === "path") return constantKeys(part2)[0] === "module" ? own2 : root;
      return constant(part2);
    };
    const parts = (name?.kind === "template" ? name.parts : [name]).map(textOf6);
    if (!parts.every((part2) => typeof part2 === "string")) return;
    const path = resolve3(root, parts.join(""));
    if (isFile(path)) this.literals.push(readBytes(path).toString());
  }
  #reference(module, reference2, more) {
    const own2 = constantKeys(reference2);
    const [name = "", ...keys] = (own2.length === reference2.steps.length ? [...own2, ...more] : own2).slice(0, MOST_KEYS);
    const id = JSON.stringify([module, reference2.root, name, keys]);
    if (this.#seen.has(id)) return;
    this.#seen.add(id);
    if (reference2.root === "var") this.#variable(module, name, keys);
    if (reference2.root === "local") this.follow(module, this.configuration.get(module)?.locals.get(name)?.value, keys);
    if (reference2.root === "module") {
      const called = childKey(module, name);
      const output = this.configuration.get(called)?.outputs.get(keys[0] ?? "");
      this.follow(called, output?.attributes.get("value")?.value, keys.slice(1));
    }
  }
  #variable(module, name, keys) {
    this.follow(module, this.configuration.get(module)?.variables.get(name)?.attributes.get("default")?.value, keys);
    if (module === "") {
      this.inputs.set(name, [...this.inputs.get(name) ?? [], keys]);
      return;
    }
    const { caller, name: label } = callOf(module);
    const call2 = this.configuration.get(caller)?.calls.get(label);
    const argument = call2?.attributes.get(name)?.value;
    this.follow(caller, argument, keys);
    for (const reference2 of argument ? references(argument) : []) {
      const [part2, ...inner] = constantKeys(reference2);
      if (reference2.root !== "each" || part2 !== "value") continue;
      this.follow(caller, call2?.attributes.get("for_each")?.value, [ANY_KEY, ...inner]);
    }
  }
};
var sourceSecrets = (configuration) => new Trace(configuration).literals;

// src/engine/secrets/source.ts
function givenTo({ spec, folder }) {
  const sources2 = variableSources(spec.settings, isFolder(folder) ? readdirSync(folder) : []);
  const starts = [folder, spec.path, resolve4(spec.root, spec.dir)];
  const paths = unique(starts.flatMap((start) => variableFiles(sources2).map((name) => resolve4(start, name))));
  return {
    files: [
      ...paths.map((path) => ({ path, text: readTextIfAny(path) ?? "" })).filter(({ text: text5 }) => text5),
      ...sources2.flatMap((given) => given.kind === "text" ? given.source : [])
    ],
    pairs: sources2.filter((given) => given.kind === "value")
  };
}
async function unitFiles({ root, path, runner }) {
  if (runner !== "terragrunt") return [];
  const { merged, others } = filesOfUnit(await ParsedTree.open(root), relativeTo(root, path));
  return [...merged, ...others];
}
async function traceInputs(trace, place) {
  const parse2 = await loadParser();
  const { files, pairs } = givenTo(place);
  const wholes = trace.wholeInputs();
  const structured = pairs.filter(({ value }) => /^\s*[[{]/.test(value)).map(({ name, value }) => ({ path: "", text: `${name}=${value}
` }));
  const parsed = [...files, ...structured].map(parse2);
  for (const [name, { value }] of parsed.flatMap(({ attributes }) => [...attributes])) {
    for (const keys of trace.inputs.get(name) ?? []) trace.follow("", value, keys);
  }
  for (const { name, value } of pairs) if (wholes.has(name)) trace.literals.push(value);
  const all2 = [...parsed, ...await unitFiles(place.spec)];
  for (const { text: text5 } of all2) trace.literals.push(valuesAssignedTo(wholes, text5));
  return all2;
}
async function codeFolder({ spec, folder }) {
  if (spec.runner !== "terragrunt" || folder !== spec.path) return folder;
  return (await readUnitModule(spec)).folder ?? folder;
}
async function learnFromSource(place, redactor, more) {
  const configuration = await readConfiguration(await codeFolder(place), place.spec.root, place.engine);
  const trace = new Trace(configuration);
  const code2 = unique([...configuration.values()].flatMap((module) => module.files));
  for (const { text: text5 } of code2.filter(({ errorLine }) => errorLine)) {
    const { names: names2, values } = declaredSecrets(text5);
    trace.literals.push(values);
    for (const name of names2) trace.inputs.set(name, [[]]);
  }
  more?.(trace);
  redactor.add(trace.literals);
  const files = [...code2, ...await traceInputs(trace, place)];
  redactor.add(trace.literals);
  redactor.suspect(files.map(({ text: text5 }) => secretsIn(text5)));
  return { trace, files };
}

// src/pipeline/secrets.ts
var FROM_SECRETS = /([\w-]+)["']?[ \t]*[:=][ \t]*["']?\$\{\{\s*secrets[.[]/g;
function namesGivenSecrets(root) {
  const folder = join4(root, ".github/workflows");
  const files = (isFolder(folder) ? readdirSync2(folder) : []).map((name) => join4(folder, name)).filter(isFile);
  const matches3 = files.flatMap((file) => [...readBytes(file).toString().matchAll(FROM_SECRETS)]);
  return new Set(matches3.map(([, name = ""]) => name));
}
function learnFromJob({ settings: settings4 }, root, redactor) {
  const names2 = namesGivenSecrets(root);
  const given = [
    ...settings4.variables.flatMap((level2) => "text" in level2 ? level2.text : []),
    ...settings4.backendConfig
  ];
  const args = settings4.planArgs.map((arg) => arg.replace(/^--?var[= ]/, ""));
  redactor.add(backendSecrets(settings4.backendConfig));
  redactor.suspect([...names2].map((name) => process.env[name]));
  redactor.suspect([...given, ...args].map((text5) => valuesAssignedTo(names2, text5)));
  eachUnmarked({ ...process.env, PWD: void 0 }, redactor.suspect);
}
async function learnFromAll(specs, redactor) {
  const learn = specs.filter(isEnvironment).map((spec) => learnFromSource({ spec, folder: spec.path, engine: "tofu" }, redactor));
  await Promise.allSettled(learn);
}
async function doubtInputs({ variables, configuration }, spec, redactor) {
  const { inputs } = await readUnitModule(spec);
  const declared = child(child(configuration, "root_module"), "variables");
  for (const [name, variable] of entriesOf(variables)) {
    const value = child(variable, "value");
    const isDefault = isSame(value, child(child(declared, name), "default"));
    if (!isDefault && (inputs.get(name)?.value.text.includes("dependency") ?? true)) redactor.doubt(value);
  }
}
async function learnAround(plan2, spec, all2, redactor) {
  const upstream = new Set(spec.links.map((link2) => link2.upstream));
  await learnFromAll([spec, ...all2.filter(({ name }) => upstream.has(name))], redactor);
  if (spec.links.some(({ kind }) => kind === "dependency")) await doubtInputs(plan2, spec, redactor);
}
function redactedAgain(environment, redactor) {
  return { ...environment, findings: environment.findings.map((finding2) => redactor.finding(finding2)) };
}

// src/pipeline/run.ts
function startRun(options, root, plain3) {
  const { token, mask, maskEnv } = options;
  const values = [token, ...maskEnv.map((name) => process.env[name])];
  const redactor = new Redactor({ patterns: mask, values: values.filter((value) => !!value) });
  learnFromJob(options, root, redactor);
  const log = {
    info: (message) => plain3.info(redactor.text(message)),
    annotate: (level2, message, place) => plain3.annotate(level2, redactor.text(message), place),
    block: (title, text5) => plain3.block(redactor.text(title), redactor.text(text5))
  };
  for (const name of maskEnv.filter((name2) => !process.env[name2])) {
    log.info(`${code("mask-env")} names ${code(name)}, which is not set for this step.`);
  }
  return { options, root, log, redactor, toolbox: new Toolbox(options, log), progress: new Progress(log) };
}

// src/render/markdown/syntax.ts
var LONGEST_NAME = 400;
var LONGEST_MESSAGE = 2e3;
var SEAM = "<!-- -->";
var SIMPLE = /^[\w.[\]"*:/@-]+$/;
function span(text5) {
  const short2 = shorten(text5, LONGEST_NAME);
  return SIMPLE.test(short2) ? `\`${short2}\`` : code(visible(short2));
}
function cellSpan(text5) {
  if (!text5.includes("|")) return span(text5);
  const pieces = visible(shorten(text5, LONGEST_NAME)).split(/(?<=\\)(?=\|)/);
  return pieces.map((piece) => code(piece).replaceAll("|", "\\|")).join(SEAM);
}
var ACTIVE = /@.|#\d|\bgh-\d|:\/\/|www\.|\$|:[\w+-]+:|\b[\da-f]{7,40}\b/i;
function defuse(text5) {
  if (!ACTIVE.test(text5)) return [{ text: text5, isCode: false }];
  return text5.split(/( )/).flatMap((word) => {
    if (!ACTIVE.test(word)) return { text: word, isCode: false };
    const [, before = "", core2 = "", after = ""] = /^(\(?)(.*?)(\)?[.,;]?)$/.exec(word) ?? [];
    return [before, core2, after].map((piece, index) => ({ text: piece, isCode: index === 1 }));
  });
}
var entity = (char) => `&#${char.charCodeAt(0)};`;
var escape = (text5) => text5.replace(/[\\`|<>&*~[\]@]|(?<![a-z\d])_|_(?![a-z\d])/gi, entity);
function inline(message, asCode2) {
  const spans = spansOf(shorten(message, LONGEST_MESSAGE).trim()).flatMap((piece) => piece.isCode ? piece : defuse(oneLine(piece.text))).filter(({ text: text5 }) => text5 !== "");
  return spans.map(({ text: text5, isCode }, index) => isCode ? (spans[index - 1]?.isCode ? SEAM : "") + asCode2(text5) : escape(text5)).join("").trim().replace(/^[-+=#:]|(?<=^\d+)[.)]/, entity);
}
var prose = (message) => inline(message, span);
var cell = (message) => inline(message, cellSpan);
var html = (message) => inline(message, (text5) => `<code>${visible(shorten(text5, LONGEST_NAME)).replace(/[<>&]/g, entity)}</code>`);
var fenced = (text5) => visibleLines(text5).replace(/^<!-- \/?plangate/gm, " $&");
var fenceLength = (body) => (body.match(/`{3,}/g) ?? []).reduce((most, run2) => Math.max(most, run2.length + 1), 3);
function fence(language, text5) {
  const body = fenced(text5);
  const ticks = "`".repeat(fenceLength(body));
  return `${ticks}${language}
${body}
${ticks}`;
}
function diffFence(diff) {
  const body = diff.split("\r\n").map(fenced).join("\r\n");
  const ticks = "`".repeat(fenceLength(body));
  return `${ticks}diff
${body}${body.endsWith("\n") ? "" : "\n"}${ticks}`;
}
var paragraphs = (...blocks) => blocks.filter(Boolean).join("\n\n");
var fold = (summary, body) => `<details><summary>${summary}</summary>

${body}

</details>`;
var tableRow = (cells) => `| ${cells.join(" | ")} |`;
function table(headings, rows, numeric = []) {
  const rule = `|${headings.map((heading) => numeric.includes(heading) ? "--:" : "---").join("|")}|`;
  return [tableRow(headings), rule, ...rows].join("\n");
}

// src/render/markdown/layout.ts
var RANKS = [
  "first",
  "essential",
  "chains",
  "quiet-findings",
  "lists",
  "access",
  "destructive-diffs",
  "diffs"
];
var bytes = (text5) => Buffer.byteLength(text5);
function lazily(items, make) {
  return {
    *[Symbol.iterator]() {
      for (const item2 of items) yield make(item2);
    }
  };
}
function inTurn2(...lists) {
  return {
    *[Symbol.iterator]() {
      for (const items of lists) yield* items;
    }
  };
}
var single = (text5) => ({ text: text5, count: 1 });
var GAP = "\n\n".length;
var costOf = (text5) => bytes(text5) + (text5.includes("```") ? 2 * fenceLength(text5) : 0) + GAP;
function take(rows, room) {
  const texts = [];
  let count = 0;
  for (const row of rows) {
    room -= costOf(row.text);
    if (room < 0) return { texts, count, isWhole: false };
    texts.push(row.text);
    count += row.count;
  }
  return { texts, count, isWhole: true };
}
function omission({ total, noun: [one, many = `${one}s`] }, shown3, elsewhere) {
  const left = total - shown3;
  const what = shown3 ? `${number(left)} more ${left === 1 ? one : many}` : plural(left, one, many);
  return `_Left out for size: ${what}. See ${elsewhere}._`;
}
var leastOf = (section, elsewhere) => bytes(omission(section, 0, elsewhere)) + " more s".length + 2 * GAP;
var ABRIDGED = " (abridged)";
function draw(section, room, elsewhere) {
  const wrap = (body, suffix = "") => section.summary ? fold(section.summary + suffix, body) : body;
  const blocks = [];
  let left = room - bytes(wrap("", ABRIDGED));
  let shown3 = 0;
  for (const { rows, frame } of left > 0 ? section.parts : []) {
    const { texts, count, isWhole: isWhole2 } = take(rows, left - bytes(frame([])) - GAP);
    if (texts.length > 0) {
      const block3 = frame(texts);
      blocks.push(block3);
      left -= bytes(block3) + GAP;
      shown3 += count;
    }
    if (!isWhole2) break;
  }
  const isWhole = shown3 >= section.total;
  const note = isWhole ? "" : omission(section, shown3, elsewhere);
  if (blocks.length === 0) return { text: note, size: 0, isWhole };
  return { text: wrap(paragraphs(blocks.join("\n\n"), note), isWhole ? "" : ABRIDGED), size: room - left, isWhole };
}
var CRUMBS = 1e3;
function share(peers, room, elsewhere, drawn) {
  const queue = peers.toSorted((a, b) => a.total - b.total);
  for (const [index, section] of queue.entries()) {
    const result = draw(section, Math.floor(room / (queue.length - index)), elsewhere);
    drawn.set(section, result);
    room -= result.size;
  }
  for (const section of queue.slice(0, -1)) {
    const first = drawn.get(section);
    if (!first || first.isWhole || room < CRUMBS) continue;
    const result = draw(section, room + first.size, elsewhere);
    drawn.set(section, result);
    room += first.size - result.size;
  }
  return room;
}
function layOut(sections, room, elsewhere) {
  const present = sections.filter(({ total }) => total > 0);
  const ranks = groupBy(present, ({ rank }) => rank);
  const drawn = /* @__PURE__ */ new Map();
  let left = present.reduce((rest, section) => rest - leastOf(section, elsewhere), room);
  for (const rank of RANKS) {
    const peers = ranks.get(rank) ?? [];
    left = share(peers, left, elsewhere, drawn);
    if (peers.some((section) => !drawn.get(section)?.isWhole)) left = 0;
  }
  return paragraphs(...present.map((section) => drawn.get(section)?.text));
}

// src/render/view/words.ts
var sum = (items, countOf4) => items.reduce((total, item2) => total + countOf4(item2), 0);
var capital = (text5) => text5.charAt(0).toUpperCase() + text5.slice(1);
var sentence = (text5) => /[.!?…]$/.test(text5.trimEnd()) ? text5.trimEnd() : `${text5.trimEnd()}.`;
function nameList(names2, most = 3) {
  if (names2.length <= most) return list(names2.map((name) => named(name)));
  return list([...names2.slice(0, most - 1).map((name) => named(name)), `${number(names2.length - most + 1)} more`]);
}
var places = (names2) => names2.length > 2 ? plural(names2.length, "environment") : nameList(names2);
var eachOf = (names2) => names2.length > 1 ? `each of ${nameList(names2)}` : nameList(names2);
function otherCounts(counts, outputs) {
  return [
    counts.import > 0 && `${number(counts.import)} to import`,
    counts.move > 0 && `${number(counts.move)} to move`,
    counts.forget > 0 && `${number(counts.forget)} to remove from state`,
    outputs > 0 && plural(outputs, "output change")
  ].filter((phrase) => phrase !== false);
}
function countsText(counts, outputs) {
  const replaced = counts.replace > 0 ? ` (${plural(counts.replace, "replacement")})` : "";
  return [
    counts.add > 0 && `${number(counts.add)} to add`,
    counts.change > 0 && `${number(counts.change)} to change`,
    ...otherCounts(counts, outputs),
    counts.destroy > 0 ? `${number(counts.destroy)} to destroy${replaced}` : "nothing destroyed"
  ].filter(Boolean).join(", ");
}
function appliedText(counts, outputs) {
  const { add, change, destroy } = counts;
  const touched = `${number(add)} added, ${number(change)} changed, ${number(destroy)} destroyed`;
  const others = [
    counts.import > 0 && `${number(counts.import)} imported`,
    counts.move > 0 && `${number(counts.move)} moved`,
    counts.forget > 0 && `${number(counts.forget)} removed from state`
  ].filter(Boolean);
  if (add + change + destroy > 0) return [touched, ...others].join(", ");
  return others.join(", ") || (outputs > 0 ? `${plural(outputs, "output")} changed` : touched);
}
var FATES = {
  create: "created",
  update: "updated in place",
  replace: "replaced",
  delete: "destroyed",
  forget: "removed from state, not destroyed",
  read: "read during apply",
  import: "imported",
  move: "moved",
  unrecognised: "possibly destroyed"
};
var ORDERS = {
  "destroy-first": "destroyed, then recreated",
  "create-first": "recreated, then the old one destroyed",
  "forget-old": "created anew, and the old one removed from state"
};
var fateOf = ({ action, internal: { order } }) => action === "replace" && order ? ORDERS[order] : FATES[action];
var REASONS = /* @__PURE__ */ new Map([
  ["replace_because_tainted", "it is tainted"],
  ["replace_by_request", "its replacement was requested with `-replace`"],
  ["replace_by_triggers", "something in its `replace_triggered_by` changes"],
  ["replace_because_cannot_update", ""],
  ["delete_because_no_resource_config", "its block is gone"],
  ["delete_because_no_module", "its module is gone"],
  ["delete_because_wrong_repetition", "its block gained or lost `count` or `for_each`"],
  ["delete_because_count_index", "`count` no longer reaches its index"],
  ["delete_because_each_key", "its key left `for_each`"],
  ["delete_because_no_move_target", "it was moved to an address that has no block"],
  ["delete_because_enabled_false", "its `enabled` is false"]
]);
function forcingText({ forcedBy = [], internal: { values = [] } }) {
  const unknowns = new Set(values.filter(({ unknown: unknown4 }) => unknown4).map(({ path }) => path));
  const known2 = forcedBy.filter((path) => !unknowns.has(path));
  const unknown3 = forcedBy.filter((path) => unknowns.has(path));
  return [
    known2.length > 0 && `${nameList(known2, 4)} ${known2.length > 1 ? "change" : "changes"}`,
    unknown3.length > 0 && `${nameList(unknown3, 4)} ${unknown3.length > 1 ? "are" : "is"} unknown`
  ].filter(Boolean).join(" and ");
}
function reasonOf(change) {
  const { reason: reason2, verbs = [], deposed } = change.internal;
  if (change.action === "unrecognised") return `plangate does not know the action ${named(verbs.join(", ") || "?")}`;
  if (deposed) return `it is the deposed object ${named(deposed)} of an earlier replacement`;
  const stated2 = reason2 ? REASONS.get(reason2) ?? `the engine says ${named(reason2)}` : "";
  return [stated2, forcingText(change)].filter(Boolean).join(" and ");
}
var ORIGINS = {
  pending: "already pending",
  upgrade: "from the upgrade",
  edit: "from the edit",
  "upgrade-and-edit": "upgrade and edit, not separable"
};
function asides({ action, previousAddress, origin, internal }) {
  return [
    previousAddress !== void 0 && `${action === "move" ? "from" : "moved from"} ${named(previousAddress, 400)}`,
    internal.importing === true && action !== "import" && "imported first",
    origin !== void 0 && ORIGINS[origin]
  ].filter((phrase) => phrase !== false);
}
function bumpName({ kind, subject }) {
  if (kind === "engine") return "Engine";
  return kind === "tfengine" ? `Generator ${named(subject)}` : `${capital(kind)} ${named(subject)}`;
}

// src/render/view/summaries.ts
var RESULT_KINDS = [
  "failed",
  "blocked",
  "unapplied",
  "orphaned",
  "risky",
  "destructive",
  "changed",
  "applied",
  "waiting",
  "unchanged"
];
function resultKindOf({ status, approval: approval2, counts, failure: failure4, tornDown, risks }, stage) {
  if (status === "error") return "failed";
  if (approval2?.approvedBy === null) return "blocked";
  if (status === "applied") return "applied";
  if (status === "skipped" || status === "waiting") return "waiting";
  if (stage === "apply" && (failure4 || status === "changes")) return "unapplied";
  if (status === "removed") return tornDown ? "unchanged" : "orphaned";
  if (status === "no-changes") return "unchanged";
  if (risks) return "risky";
  return counts?.destroy ? "destructive" : "changed";
}
function byResultKind({ environments, stage }) {
  const groups = groupBy(environments, (summary) => resultKindOf(summary, stage));
  const entries = RESULT_KINDS.map((outcome) => [
    outcome,
    groups.get(outcome) ?? []
  ]);
  return Object.fromEntries(entries);
}
var wasTried = ({ failure: failure4 }) => failure4 !== void 0;
var namesOf2 = (environments) => environments.map(({ name }) => name);
var placesOf = (summaries) => places(namesOf2(summaries));
var totalOf = (summaries) => sumCounts(summaries.map(({ status, counts }) => status === "error" ? null : counts));
var outputsOf = (summaries) => sum(summaries, ({ outputs = 0 }) => outputs);
var objects = ({ objections = [] }, rule) => objections.some((objection2) => objection2.rule === rule);
var isOrphaned = (summary) => summary.status === "removed" && !summary.tornDown || objects(summary, "orphan");
var approversOf = (summaries) => [
  ...new Set(
    summaries.flatMap(({ approval: approval2, deployApproval }) => (approval2 ?? deployApproval)?.approvedBy?.split(", ") ?? [])
  )
];

// src/render/view/objections.ts
function objectionsOf(blocked) {
  const all2 = blocked.flatMap(({ name, objections = [] }) => {
    const messages = objections.length > 0 ? objections.map(({ message }) => message) : ["needs an approval"];
    return messages.map((message) => ({ name, message }));
  });
  return [...groupBy(all2, ({ message }) => message)].map(
    ([message, group]) => sentence(`${capital(eachOf(namesOf2(group)))} ${message}`)
  );
}
function differenceText({ address, action, attributes }) {
  const what = attributes.length > 0 ? `differs in ${nameList(attributes, 6)}` : "was not in the review";
  return `${named(address, 200)} (${shorten(action, 40)}) ${what}`;
}

// src/render/markdown/alert.ts
var MOST_LINES = 5;
var MOST_DIFFERENCES = 10;
var LIST_ROOM = 2e3;
function listed2(messages, most, more, total = messages.length) {
  const { texts } = take(
    lazily(messages.slice(0, most), (message) => single(prose(message))),
    LIST_ROOM
  );
  return total > texts.length ? [...texts, more(total - texts.length)] : texts;
}
var bullets = (lines) => lines.map((line2) => `- ${line2}`).join("\n");
var passage = (lines) => lines.length > 1 ? bullets(lines) : lines.join("");
function differences(refused2) {
  const isAlone = refused2.length === 1;
  const all2 = refused2.flatMap(
    ({ name, differences: differences2 = [] }) => differences2.map((difference4) => `${isAlone ? "" : `In ${named(name)}, `}${differenceText(difference4)}`)
  );
  const total = all2.length + sum(refused2, ({ moreDifferences = 0 }) => moreDifferences);
  return bullets(
    listed2(
      all2,
      MOST_DIFFERENCES,
      (count) => `and ${plural(count, "more resource")}; the job summary lists them`,
      total
    )
  );
}
function errors({ error }, failed2) {
  const told4 = failed2.flatMap(({ name, error: error2 }) => error2 === void 0 ? [] : [{ name, error: error2 }]);
  const messages = [...groupBy(told4, ({ error: error2 }) => error2)].map(
    ([error2, group]) => `${nameList(namesOf2(group))}: ${error2}`
  );
  if (error !== void 0) messages.unshift(error);
  const total = messages.length + failed2.length - told4.length;
  return passage(listed2(messages, MOST_LINES, (count) => `${plural(count, "more error")}: see the job summary.`, total));
}
function avoidable(blocked) {
  const count = sum(blocked, ({ avoidable: avoidable2 }) => avoidable2?.count ?? 0);
  if (count === 0) return "";
  const { destroy } = totalOf(blocked);
  const causes = unique(blocked.flatMap(({ avoidable: avoidable2 }) => avoidable2?.causes ?? [])).sort((a, b) => a - b);
  const all2 = count === 1 ? "The destroy" : `All ${number(count)}`;
  const which = count < destroy ? `${number(count)} of the ${number(destroy)}` : all2;
  return `**${which} may be avoidable** (${causes.length > 1 ? "causes" : "cause"} ${list(causes.map(String), 4)}).`;
}
var onlyDestroys = (summaries) => summaries.every(
  (summary) => objects(summary, "max-destroy") && summary.objections?.every(({ rule }) => rule === "max-destroy" || rule === "protect")
);
var digestOf = ({ approval: approval2, deployApproval }) => visible(shorten((approval2 ?? deployApproval)?.digest ?? "", 64));
function command(blocked, room) {
  const { texts } = take(
    lazily(blocked, (summary) => single(digestOf(summary))),
    room
  );
  const left = blocked.length - texts.length;
  const rest = left > 0 && `The job summary has the digests of ${plural(left, "more environment")}.`;
  return paragraphs(fence("", `/plangate approve ${texts.join(" ")}`), rest);
}
var howToApprove = (summaries) => summaries.every(({ byReview }) => byReview) ? "**approves this pull request in a review**, or comments:" : "comments:";
function beforeDeploy({ environments, stage }, room) {
  const waiting = environments.filter(({ deployApproval }) => deployApproval?.approvedBy === null);
  if (waiting.length === 0) return "";
  const stops = `**The deploy will stop before it loses data in ${prose(nameList(namesOf2(waiting)))}.**`;
  const how = stage === "plan" ? howToApprove(waiting) : "comments:";
  return `${stops} To let it go on, someone with write permission ${how}
${command(waiting, room)}`;
}
function request2({ stage }, blocked) {
  if (stage === "apply") {
    const then = blocked.some(wasTried) ? ", then **re-run the deploy**" : "";
    return `To go on, have an approver post this comment${then}:`;
  }
  const { destroy } = totalOf(blocked);
  const what = onlyDestroys(blocked) && destroy > 1 ? destroy === 2 ? "both" : `all ${number(destroy)}` : "this";
  return `${avoidable(blocked)} To accept ${what}, an approver ${howToApprove(blocked)}`.trim();
}
function approval(overview, blocked, room) {
  const rules = listed2(
    objectionsOf(blocked),
    MOST_LINES,
    (count) => `${plural(count, "more rule")}: see the job summary.`
  );
  const differing = differences(blocked);
  const ask = `${request2(overview, blocked)}
${command(blocked, room)}`;
  if (rules.length === 1 && !differing) return `${passage(rules)} ${ask}`;
  return paragraphs(passage(rules), differing && rules.length > 1 && "What differs:", differing, ask);
}
var quoted3 = (kind, body) => `[!${kind}]
${body}`.replace(/^/gm, "> ").replace(/^> $/gm, ">");
function alertOf(overview, digestRoom, withErrors) {
  const { failed: failed2, blocked, unapplied } = byResultKind(overview);
  const hasFailed = failed2.length > 0 || overview.error !== void 0;
  const body = paragraphs(
    withErrors && errors(overview, failed2),
    blocked.length > 0 && approval(overview, blocked, digestRoom),
    blocked.length > 0 && hasFailed && "No approval clears a failure: that must be fixed too."
  );
  const later = beforeDeploy(overview, digestRoom - bytes(body));
  if (body) return quoted3("CAUTION", paragraphs(body, later));
  const refused2 = unapplied.filter(wasTried);
  const step2 = refused2.length > 0 && `Nothing is written to ${prose(nameList(namesOf2(refused2)))} until you **re-run the deploy**.`;
  const steps = paragraphs(step2, differences(refused2), later);
  return steps && quoted3("IMPORTANT", steps);
}

// src/render/view/risks.ts
var RISK_LABELS = {
  "data-loss": "Data loss",
  exposure: "Exposure",
  "access-widened": "Wider access",
  "protection-removed": "Protection removed"
};
var FEW = 20;
var FEW_INSTANCES = 3;
var worstFirst = (a, b) => RISK_KINDS.indexOf(a.kind) - RISK_KINDS.indexOf(b.kind);
function subjectsOf(addresses) {
  const blocks = groupBy(addresses, (address) => address.includes("[") ? mapKeys(address, () => "[*]") : address);
  return [...blocks].flatMap(
    ([block3, instances]) => instances.length > FEW_INSTANCES ? { address: block3, count: instances.length } : instances.map((address) => ({ address, count: 1 }))
  );
}
function sharedRisks(environments) {
  const byMessage = /* @__PURE__ */ new Map();
  for (const { name, findings } of environments) {
    for (const risk of findings.filter(isRisk)) {
      const same2 = cached(byMessage, risk.message, () => /* @__PURE__ */ new Map());
      const shared = cached(same2, risk.subject, () => ({ risk, where: placeText(risk), environments: [] }));
      if (shared.environments.at(-1) !== name) shared.environments.push(name);
    }
  }
  return [...byMessage.values()].flatMap((same2) => [...same2.values()]);
}
function groupRisks(environments) {
  const all2 = sharedRisks(environments);
  const isFew = new Set(all2.map(({ where }) => where)).size <= FEW;
  const groups = [...groupBy(all2, ({ risk }) => risk.message).values()].flatMap((same2) => [
    ...groupBy(same2, ({ where, environments: environments2 }) => `${isFew ? where : ""}
${environments2.join("\n")}`).values()
  ]);
  return groups.map((group) => {
    const [{ risk, where, environments: environments2 }] = group;
    const { kind, message, file, line: line2 } = risk;
    const place = group.every((each) => each.where === where) ? { file, line: line2 } : {};
    return { kind, message, ...place, environments: environments2, subjects: subjectsOf(group.map((each) => each.risk.subject)) };
  }).sort(worstFirst);
}
var grouped = /* @__PURE__ */ new WeakMap();
function risksOf(environments) {
  const groups = grouped.get(environments) ?? groupRisks(environments);
  grouped.set(environments, groups);
  return groups;
}
var sizeOf = ({ subjects: subjects2 }) => sum(subjects2, ({ count }) => count);
function added(totals) {
  const alike = [...groupBy(totals, ({ noun }) => noun).values()].flatMap((same2) => [
    ...groupBy(same2, ({ event }) => event).values()
  ]);
  return alike.map((same2) => ({ ...same2[0], count: sum(same2, ({ count }) => count) })).sort(worstFirst);
}
function riskTotals(findings) {
  return added(
    findings.filter(isRisk).map(({ kind, internal }) => {
      const { count = 1, noun = "resource", event = "put at risk" } = internal?.risk ?? {};
      return { kind, count, noun, event };
    })
  );
}
var risksIn = (summaries) => added(summaries.flatMap(({ risks = [] }) => risks));
var manyOf = (noun) => noun.endsWith("x") ? `${noun}es` : noun.replace(/(?<=[^aeiou])y$/, "ie") + "s";
function risksText(totals, most, verb = "") {
  const clauses2 = totals.slice(0, most).map(
    ({ count, noun, event }, at3) => [plural(count, noun, manyOf(noun)), at3 === 0 && verb, event].filter(Boolean).join(" ")
  );
  const more = sum(totals.slice(most), ({ count }) => count);
  return clauses2.join(", ") + (more > 0 ? ` and ${number(more)} more ${more === 1 ? "risk" : "risks"}` : "");
}

// src/render/view/stakes.ts
var MOST_RISKS = 3;
function dangers(summaries) {
  const risks = risksIn(summaries);
  if (risks.length === 0) return "";
  const losses = sum(risks, ({ kind, count }) => kind === "data-loss" ? count : 0);
  const others = totalOf(summaries).destroy - losses;
  const noun = losses > 0 ? "other resource" : "resource";
  const destroyed2 = others > 0 ? `${risks.length > MOST_RISKS ? ";" : ","} ${plural(others, noun)} destroyed` : "";
  const where = summaries.filter(({ risks: risks2, counts }) => risks2 ?? counts?.destroy);
  return `${risksText(risks, MOST_RISKS)}${destroyed2} in ${placesOf(where)}`;
}
function dangersAtStake(summaries, verb) {
  const isLoss2 = ({ kind }) => kind === "data-loss";
  const [losses, others] = [risksIn(summaries).filter(isLoss2), risksIn(summaries).filter((risk) => !isLoss2(risk))];
  const destructive = summaries.filter(({ counts }) => counts?.destroy);
  const { destroy, replace } = totalOf(destructive);
  const fate = replace === destroy ? "destroyed and recreated" : "destroyed";
  const among = losses.length > 0 ? `, among them ${risksText(
    losses.map((loss) => ({ ...loss, event: "" })),
    MOST_RISKS
  )}` : "";
  const destroyed2 = sum(losses, ({ count }) => count) === destroy ? `${risksText(losses, MOST_RISKS, verb)} in ${placesOf(destructive)}` : `${plural(destroy, "resource")} ${verb} ${fate} in ${placesOf(destructive)}${among}`;
  const risky = summaries.filter(({ risks }) => risks?.some((risk) => !isLoss2(risk)));
  return [destroy > 0 && destroyed2, risky.length > 0 && `${risksText(others, MOST_RISKS, verb)} in ${placesOf(risky)}`];
}
function stakes(summaries, will) {
  const orphaned = summaries.filter(isOrphaned);
  const loosened = summaries.filter((summary) => objects(summary, "policy"));
  const moved = summaries.filter((summary) => objects(summary, "protect") && !summary.counts?.destroy);
  const upgraded = summaries.filter((summary) => objects(summary, "upgrade"));
  const doubted = summaries.filter((summary) => objects(summary, "state"));
  const phrases = [
    doubted.length > 0 && `a state of ${placesOf(doubted)} may be lost`,
    ...dangersAtStake(summaries, `${will} be`),
    orphaned.length > 0 && `the resources of ${placesOf(orphaned)} ${will} be orphaned`,
    moved.length > 0 && `protected resources ${will} be moved or forgotten in ${placesOf(moved)}`,
    loosened.length > 0 && `the policy of ${placesOf(loosened)} ${will} be loosened`,
    upgraded.length > 0 && `an upgrade ${will} affect ${placesOf(upgraded)}`,
    summaries.some((summary) => objects(summary, "base-config")) && "the policy of the base commit cannot be read"
  ].filter((phrase) => phrase !== false);
  return phrases.slice(0, summaries.some(({ risks }) => risks) ? 3 : 2).join("; ") || `the plan of ${placesOf(summaries)}${will === "would" ? " needs an approval" : ""}`;
}

// src/render/view/headline.ts
var FAILED = { plan: "Plan failed", apply: "Apply failed", upgrade: "Upgrade failed" };
var REFUSALS = {
  blocked: ["needs an approval", "need an approval"],
  "plan-changed": ["differs from the reviewed plan", "differ from the reviewed plan"],
  "not-reviewed": ["has no reviewed plan", "have no reviewed plan"],
  "upgrade-pending": ["awaits an engine upgrade", "await an engine upgrade"],
  "state-locked": ["has its state locked", "have their state locked"],
  superseded: ["has a newer deploy", "have a newer deploy"],
  "plan-failed": ["could not be planned", "could not be planned"],
  "install-failed": ["lacks a tool that could not be installed", "lack a tool that could not be installed"],
  "bad-input": ["has a wrong setting", "have a wrong setting"]
};
var wasRefused = (failure4) => failure4 !== void 0 && failure4 in REFUSALS;
function notApplied(summaries) {
  const reasons = new Set(summaries.map(({ failure: failure4 = "blocked" }) => REFUSALS[failure4]));
  const [reason2] = reasons;
  if (!reason2 || reasons.size > 1) return `Not applied to ${placesOf(summaries)}`;
  return `Not applied: ${placesOf(summaries)} ${reason2[summaries.length > 1 ? 1 : 0]}`;
}
function stoppedEarly({ stage, failure: failure4 }) {
  if (failure4 === "superseded") return "Not applied: a newer commit has its own deploy";
  const verdict2 = stage === "apply" && wasRefused(failure4) ? "Not applied" : FAILED[stage];
  return `${verdict2}: the run ${failure4 === "cancelled" ? "was cancelled" : "stopped early"}`;
}
function failure2(failed2, { stage, environments }) {
  const broken = stage === "apply" ? failed2.filter(({ failure: failure4 }) => !wasRefused(failure4)) : failed2;
  if (broken.length === 0) return notApplied(failed2);
  const isPart = broken.length > 2 && broken.length < environments.length;
  const where = isPart ? `${number(broken.length)} of ${plural(environments.length, "environment")}` : placesOf(broken);
  return `${FAILED[stage]} in ${where}`;
}
function waitingText(waiting) {
  const own2 = new Set(namesOf2(waiting));
  const upstreams = unique(waiting.flatMap(({ waitingOn = [] }) => waitingOn)).filter((name) => !own2.has(name));
  if (upstreams.length === 0) return `${placesOf(waiting)} not planned yet`;
  return `${placesOf(waiting)} can be planned only after ${places(upstreams)} ${upstreams.length > 1 ? "are" : "is"} applied`;
}
function unchangedText({ stage, untouched }, unchanged) {
  if (unchanged.length === 0) {
    return `Nothing needed planning${untouched > 0 ? `: ${plural(untouched, "environment")} untouched` : ""}`;
  }
  const opening2 = { plan: "No changes", apply: "Nothing to be applied: no changes", upgrade: "Nothing to upgrade" }[stage];
  return `${opening2} in ${placesOf(unchanged)}${untouched > 0 ? `; ${number(untouched)} untouched` : ""}`;
}
function passing(overview) {
  const { stage, environments, drift } = overview;
  const approved = stage === "plan" ? environments.filter((summary) => approversOf([summary]).length > 0) : [];
  const rest = approved.length > 0 ? environments.filter((summary) => !approved.includes(summary)) : environments;
  const { orphaned, risky, destructive, changed: changed2, waiting, unchanged } = byResultKind({
    ...overview,
    environments: rest
  });
  const dangerous = [...risky, ...destructive];
  const changing2 = [...dangerous, ...changed2];
  const tone = dangerous.length + orphaned.length + waiting.length > 0 ? "warning" : "passed";
  const countsIn = (summaries) => summaries.length > 0 && `${countsText(totalOf(summaries), outputsOf(summaries))} ${summaries.length > 2 ? "across" : "in"} ${placesOf(summaries)}`;
  const told4 = (...phrases) => capital(
    [
      ...phrases,
      orphaned.length > 0 && `the resources of ${placesOf(orphaned)} will be orphaned`,
      waiting.length > 0 && waitingText(waiting)
    ].filter(Boolean).join("; ")
  );
  if (approved.length > 0) {
    const approval2 = `Approved by ${nameList(approversOf(approved))}: ${stakes(approved, "will")}`;
    return { tone, text: told4(approval2, dangers(dangerous) || countsIn(dangerous)) };
  }
  if (drift && changing2.length > 0) {
    const differs = changing2.length > 1 ? "differ from their code" : "differs from its code";
    const counts = countsText(totalOf(changing2), outputsOf(changing2));
    return { tone: "warning", text: told4(`${placesOf(changing2)} ${differs}: ${counts}`), hasCounts: true };
  }
  if (risky.length > 0) return { tone, text: told4(dangers(dangerous)) };
  const retired = unchanged.filter(({ tornDown }) => tornDown);
  const removal = retired.length > 0 && `removed after a teardown: ${placesOf(retired)}`;
  return { tone, text: told4(countsIn(changing2), removal) || unchangedText(overview, unchanged), hasCounts: true };
}
function withCautions(headline, { environments, breaking, unchecked: unchecked2 }) {
  const partial = environments.filter((summary) => summary.partial);
  const which = partial.length < environments.length ? ` of ${placesOf(partial)}` : "";
  const emptied = environments.filter((summary) => summary.emptyState && !summary.approval);
  const cautions = [
    emptied.length > 0 && `the state of ${placesOf(emptied)} may be lost`,
    partial.length > 0 && (partial.length > 1 ? `the plans${which} are partial` : `the plan${which} is partial`),
    breaking && plural(breaking, "breaking finding"),
    unchecked2 && `${plural(unchecked2, "check")} could not run`
  ];
  const tone = partial.length + emptied.length > 0 || breaking || unchecked2 ? "warning" : headline.tone;
  return { ...headline, tone, text: [headline.text, ...cautions].filter(Boolean).join("; ") };
}
function headlineOf(overview) {
  const { stage, error } = overview;
  const { failed: failed2, blocked, unapplied, applied } = byResultKind(overview);
  const done = applied.length > 0 ? `; ${stage === "upgrade" ? "upgraded" : "applied to"} ${placesOf(applied)}` : "";
  if (error !== void 0) return { tone: "failed", text: stoppedEarly(overview) + done };
  if (failed2.length > 0) return { tone: "failed", text: failure2(failed2, overview) + done };
  if (blocked.length > 0) {
    return {
      tone: "blocked",
      text: stage === "apply" ? notApplied(blocked) + done : `Blocked: ${stakes(blocked, "would")}`
    };
  }
  const refused2 = unapplied.filter(wasTried);
  if (refused2.length > 0) {
    const approvers2 = approversOf(refused2);
    const opening2 = approvers2.length > 0 ? `Approved by ${nameList(approvers2)}, not applied yet` : "Not applied yet";
    return { tone: "waiting", text: `${opening2}: re-run the deploy of ${placesOf(refused2)}` };
  }
  if (unapplied.length > 0) {
    const first = applied.length > 0 ? `Applied to ${placesOf(applied)}; not` : "Not";
    return { tone: "waiting", text: `${first} applied to ${placesOf(unapplied)} yet` };
  }
  if (applied.length === 0) return withCautions(passing(overview), overview);
  const text5 = stage === "upgrade" ? `Upgraded the state of ${placesOf(applied)}; no infrastructure changed` : `Applied to ${placesOf(applied)}: ${appliedText(totalOf(applied), outputsOf(applied))}`;
  return { tone: "passed", text: text5, hasCounts: true };
}

// src/render/markdown/links.ts
var LONGEST_RUN_URL = 200;
var LONGEST_SOURCE_URL = 600;
var percent2 = (char) => Buffer.from(char).toString("hex").toUpperCase().replace(/../g, "%$&");
function link(label, url, longest) {
  const target = url?.replace(/[^\w.:/?=%#~-]/gu, percent2);
  return target && target.length <= longest && /^https?:\/\//.test(target) ? `[${label}](${target})` : label;
}
var runLink = (label, url) => link(label, url, LONGEST_RUN_URL);
var jobSummary = (url) => `the ${runLink("job summary", url)}`;
var withSource = (text5, place, links) => place.file ? `${text5} (${sourceLink(place, links)})` : text5;
function sourceLink({ file, line: line2 }, { blob }) {
  if (!file) return "";
  const label = placeText({ file, line: line2 });
  const isInside2 = file.length < LONGEST_SOURCE_URL && !/^\/|(^|\/)\.\.(\/|$)/.test(file);
  if (!blob || !isInside2) return span(label);
  const url = `${blob}/${file.replace(/[^\w./-]/gu, percent2)}${line2 ? `#L${line2}` : ""}`;
  return link(span(label), url, LONGEST_SOURCE_URL);
}

// src/render/view/kinds.ts
function sortChanges(changes2) {
  const kinds = {
    destroys: [],
    valued: [],
    unknown: [],
    reads: [],
    creates: [],
    imports: [],
    moves: [],
    forgets: [],
    others: []
  };
  const replaced = [];
  for (const change of changes2) {
    const { action, internal } = change;
    if (destroys(change)) (action === "replace" ? replaced : kinds.destroys).push(change);
    else if (action === "create" || action === "update" || action === "replace") kinds.others.push(change);
    if (action === "update") kinds[internal.onlyUnknown ? "unknown" : "valued"].push(change);
    if (action === "create") kinds.creates.push(change);
    if (action === "read") kinds.reads.push(change);
    if (action === "import" || internal.importing) kinds.imports.push(change);
    if (action === "move" || change.previousAddress !== void 0) kinds.moves.push(change);
    if (action === "forget" || internal.order === "forget-old") kinds.forgets.push(change);
  }
  return { ...kinds, destroys: kinds.destroys.concat(replaced) };
}
function perList(make) {
  const results = /* @__PURE__ */ new WeakMap();
  return (changes2) => {
    const result = results.get(changes2) ?? make(changes2);
    results.set(changes2, result);
    return result;
  };
}
var kindsOf = perList(sortChanges);

// src/render/markdown/instances.ts
var NONE = [];
function isSameList(a = NONE, b = NONE) {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return a.length === b.length;
}
function isSameUpdate({ internal: { values: a } }, { internal: { values: b } }) {
  return !a || !b || a.length === b.length && a.every(({ path }, index) => path === b[index]?.path);
}
function isSameStory(a, b) {
  const { internal: own2 } = a;
  const { internal: other } = b;
  return a.action === b.action && a.origin === b.origin && a.previousAddress === b.previousAddress && own2.order === other.order && own2.reason === other.reason && own2.deposed === other.deposed && own2.cause === other.cause && own2.importing === other.importing && isSameList(a.forcedBy, b.forcedBy) && isSameList(own2.follows, other.follows) && (a.action !== "update" || isSameUpdate(a, b));
}
function blockFinder() {
  let block3 = "";
  let stem2;
  return (address) => {
    if (stem2 !== void 0 && address.startsWith(stem2)) return block3;
    if (!address.includes("[")) return void 0;
    block3 = mapKeys(address, () => "[*]");
    stem2 = address.endsWith("]") ? block3.slice(0, -"*]".length) : void 0;
    return block3;
  };
}
var MOST_STORIES = 8;
var byBlock = perList((changes2) => {
  const entries = [];
  const blocks = /* @__PURE__ */ new Map();
  const blockOf2 = blockFinder();
  for (const change of changes2) {
    const { address } = change;
    const block3 = blockOf2(address);
    const last = entries.at(-1);
    if (last && last.address === block3 && isSameStory(last.change, change)) {
      last.count++;
      continue;
    }
    const stories = block3 === void 0 ? void 0 : cached(blocks, block3, () => []);
    const first = stories?.find((entry) => isSameStory(entry.change, change));
    if (first && block3) {
      first.address = block3;
      first.count++;
    } else {
      const entry = { address, change, count: 1 };
      entries.push(entry);
      if (stories && stories.length < MOST_STORIES) stories.push(entry);
    }
  }
  return entries;
});
var collapse = (changes2, few) => changes2.length > few ? byBlock(changes2) : changes2.map((change) => ({ address: change.address, change, count: 1 }));
var LONGEST_PARSED = 2e3;
function commonModule(entries) {
  const [first, second] = entries;
  if (!first || !second || first.address.length > LONGEST_PARSED) return "";
  const modules2 = [...parseAddress(first.address)?.modules ?? []];
  let prefix = printModules(modules2);
  for (const { address } of entries) {
    while (prefix && !address.startsWith(`${prefix}.`)) {
      modules2.pop();
      prefix = printModules(modules2);
    }
  }
  return prefix;
}
var headingIn = (heading, module) => module ? `${heading} (in ${cellSpan(module)})` : heading;
var times = (count) => count > 1 ? ` \xD7${number(count)}` : "";
var entryCell = ({ address, count }, module) => cellSpan(module ? address.slice(module.length + 1) : address) + times(count);
var LONGEST_LIST = 1500;
function someAddresses(changes2, mark) {
  const texts = [];
  let [room, left] = [LONGEST_LIST, changes2.length];
  for (const { address, count } of collapse(changes2, 25)) {
    if (room < 0) break;
    texts.push(mark(address) + times(count));
    room -= address.length;
    left -= count;
  }
  return list(left > 0 ? [...texts, `${number(left)} more`] : texts);
}

// src/render/markdown/sections/risks.ts
var SUBJECTS_A_ROW = 40;
var MOST_LINKED = 40;
function riskItem(kind, subjects2, message, where, source = "") {
  const names2 = subjects2.map(({ address, count }) => span(address) + times(count)).join(", ");
  const each = sizeOf({ subjects: subjects2 }) > 1 ? "For each: " : "";
  return `- **${RISK_LABELS[kind]}** \xB7 ${names2}${where}${source && ` \xB7 ${source}`}<br>${each}${prose(message)}`;
}
function inRows(group) {
  return Array.from({ length: Math.ceil(group.subjects.length / SUBJECTS_A_ROW) }, (_, at3) => ({
    ...group,
    subjects: group.subjects.slice(at3 * SUBJECTS_A_ROW, (at3 + 1) * SUBJECTS_A_ROW)
  }));
}
var inEnvironments = (names2) => ` in ${prose(nameList(names2))}`;
function riskSection({
  environments,
  isMany,
  links
}) {
  const groups = risksOf(environments).flatMap(inRows);
  const used = groups.length > MOST_LINKED ? {} : links;
  const rows = lazily(groups, (group) => {
    const where = isMany ? inEnvironments(group.environments) : "";
    return {
      text: riskItem(group.kind, group.subjects, group.message, where, sourceLink(group, used)),
      count: sizeOf(group)
    };
  });
  const total = sum(groups, sizeOf);
  const frame = (texts) => paragraphs("**Risks**", texts.join("\n"));
  return { rank: "first", total, noun: ["risk"], parts: [{ rows, frame }] };
}
function partialSection({ notices: { partial }, isMany }) {
  const rows = lazily(
    partial,
    ({ item: item2, environments }) => single(`\u26A0\uFE0F **Partial plan${isMany ? inEnvironments(environments) : ""}:** ${prose(item2.message)}`)
  );
  return {
    rank: "first",
    total: partial.length,
    noun: ["partial plan"],
    parts: [{ rows, frame: (texts) => texts.join("\n\n") }]
  };
}
function recordedRisks({ environments, stage }) {
  const open = environments.filter(({ status, failure: failure4 }) => status === "changes" && (stage === "plan" || failure4));
  const kept = open.flatMap(({ name, worstRisks = [] }) => worstRisks.map((risk) => ({ name, ...risk })));
  const rows = lazily(
    kept,
    ({ name, kind, subject, message }) => single(
      riskItem(kind, [{ address: subject, count: 1 }], message, environments.length > 1 ? inEnvironments([name]) : "")
    )
  );
  const total = sum(open, ({ worstRisks = [], moreRisks = 0 }) => worstRisks.length + moreRisks);
  return { rank: "first", total, noun: ["risk"], parts: [{ rows, frame: (texts) => texts.join("\n") }] };
}

// src/render/view/result.ts
function resultOf(summary, stage) {
  const approvers2 = approversOf([summary]);
  const approved = approvers2.length > 0 && `Approved by ${nameList(approvers2)}`;
  const tick = summary.partial || summary.emptyState || summary.unchecked ? "\u26A0\uFE0F" : "\u2705";
  const results = {
    failed: ["\u274C", stage === "apply" && wasRefused(summary.failure) ? "Not applied" : "Failed"],
    blocked: ["\u26D4", stage === "apply" ? "Not applied, needs approval" : "Needs approval"],
    unapplied: ["\u23F3", approved ? `${approved}, not applied yet` : "Not applied yet"],
    orphaned: approved ? ["\u2705", approved] : ["\u26A0\uFE0F", "Orphaned"],
    risky: approved ? ["\u2705", approved] : ["\u26A0\uFE0F", "Risks to look at"],
    destructive: approved ? ["\u2705", approved] : ["\u26A0\uFE0F", "Destroys, allowed"],
    changed: [tick, approved || "Changes"],
    applied: ["\u2705", stage === "upgrade" ? "State upgraded" : "Applied"],
    waiting: ["\u23F3", `Waiting on ${nameList(summary.waitingOn ?? []) || "another"}`],
    unchanged: [
      tick,
      summary.tornDown ? "Removed after its teardown" : approved ? `${approved}, no changes` : "No changes"
    ]
  };
  return results[resultKindOf(summary, stage)];
}

// src/render/markdown/table.ts
var OPEN_ROWS = 10;
var OPEN_NAMES = 3;
var NUMERIC = ["Add", "Change", "Destroy", "Of which replaced"];
function countsOf({ status, counts }, stage) {
  return (status === "changes" || status === "applied" && stage !== "upgrade") && counts ? counts : void 0;
}
var cautionsOf = ({ risks = [], partial, emptyState, unchecked: unchecked2 }) => [
  risksText(risks, 2),
  partial && "partial plan",
  emptyState && "its state is empty",
  unchecked2 && "a check could not run"
].filter(Boolean).join("; ");
function lineOf(group, stage) {
  const [first] = group;
  const names2 = namesOf2(group);
  const counts = countsOf(first, stage);
  const notes2 = [
    isOrphaned(first) && "its resources are orphaned, not destroyed",
    cautionsOf(first),
    counts && otherCounts(counts, first.outputs ?? 0).join(", "),
    counts && (group.length > 1 ? "same resources and attributes" : first.departure)
  ];
  const isCounted = first.status === "no-changes" && group.length > OPEN_NAMES;
  const label = isCounted ? `${number(group.length)} unchanged` : nameList(names2, OPEN_NAMES);
  return {
    names: names2,
    label,
    result: resultOf(first, stage).join(" "),
    size: group.length,
    counts,
    note: notes2.filter(Boolean).join("; ")
  };
}
function linesOf2({ environments, stage }) {
  const ranked = environments.map((summary) => ({ summary, rank: RESULT_KINDS.indexOf(resultKindOf(summary, stage)) })).sort((a, b) => a.rank - b.rank || byText(a.summary.name, b.summary.name)).map(({ summary }) => summary);
  const similarity2 = (summary) => {
    const isShared2 = ["no-changes", "skipped", "waiting"].includes(summary.status);
    const shape = isShared2 ? summary.status : summary.status !== "error" && summary.shape;
    return shape ? `${shape} ${String(isOrphaned(summary))} ${resultOf(summary, stage)[1]} ${cautionsOf(summary)}` : summary;
  };
  const groups = [...groupBy(ranked, similarity2).values()];
  const isQuiet = ([first]) => first?.status === "no-changes" && !first.approval;
  return {
    changed: groups.filter((group) => !isQuiet(group)).map((group) => lineOf(group, stage)),
    unchanged: groups.filter(isQuiet).map((group) => lineOf(group, stage))
  };
}
function countCells({ counts, size }) {
  if (!counts) return NUMERIC.map(() => "");
  const shown3 = (count, mark = "") => count === 0 ? "0" : `${mark}${number(count)}${mark}${size > 1 ? "&nbsp;each" : ""}`;
  return [shown3(counts.add), shown3(counts.change), shown3(counts.destroy, "**"), shown3(counts.replace, "**")];
}
function tableOf(lines) {
  const columns = lines.some(({ counts }) => counts?.destroy) ? 4 : lines.some(({ counts }) => counts) ? 3 : 0;
  const headings = ["Environment", "Result", ...NUMERIC.slice(0, columns)];
  const resultCell = ({ result, note }) => cell(result) + (note && `<br>${cell(note)}`);
  const rows = lazily(lines, (line2) => ({
    text: tableRow([cell(line2.label), resultCell(line2), ...countCells(line2).slice(0, columns)]),
    count: 1
  }));
  return { rows, frame: (texts) => table(headings, texts, NUMERIC) };
}
function namesFold(lines) {
  const crowded = lines.filter(({ size, names: names2 }) => size > OPEN_NAMES && names2.length > 0);
  const parts = crowded.map(({ names: names2, label }) => ({
    rows: lazily(names2, (name) => ({ text: span(name), count: 1 })),
    frame: (texts) => `**${cell(label)}:** ${texts.join(", ")}`
  }));
  const total = sum(crowded, ({ size }) => size);
  return {
    rank: "lists",
    total,
    noun: ["name"],
    summary: `The names of ${plural(total, "environment")} that share a row`,
    parts
  };
}
function tableSections(overview) {
  const { environments, untouched, stage } = overview;
  const { changed: changed2, unchanged } = linesOf2(overview);
  const extra = (label, result, counts) => ({
    names: [],
    label,
    result,
    size: 1,
    counts,
    note: ""
  });
  const counted = environments.filter((summary2) => countsOf(summary2, stage));
  const closing = [
    ...unchanged,
    ...untouched > 0 ? [extra(`${number(untouched)} untouched`, "\u2796 Not planned")] : [],
    ...counted.length > 2 ? [extra("Total", "", totalOf(counted))] : []
  ];
  const open = [...changed2.slice(0, OPEN_ROWS - closing.length), ...closing];
  const folded = changed2.slice(OPEN_ROWS - closing.length);
  const summary = html(
    plural(
      sum(folded, ({ size }) => size),
      "more environment"
    )
  );
  return [
    { rank: "essential", total: open.length, noun: ["row"], parts: [tableOf(open)] },
    {
      rank: "lists",
      total: folded.length,
      noun: ["row of environments", "rows of environments"],
      summary,
      parts: [tableOf(folded)]
    },
    namesFold([...changed2, ...unchanged])
  ];
}

// src/render/markdown/block.ts
var ICONS = {
  failed: "\u274C",
  blocked: "\u26D4",
  waiting: "\u23F3",
  warning: "\u26A0\uFE0F",
  passed: "\u2705"
};
var BESIDE_DIGESTS = 8e3;
var OPEN_TABLE = 4e3;
function countsLine({ environments, untouched, stage }, { hasCounts }) {
  const changing2 = environments.filter(({ status }) => status === "changes");
  const counts = countsText(totalOf(changing2), outputsOf(changing2));
  const isIdle = environments.every(({ status, approval: approval2 }) => status === "no-changes" && !approval2);
  return [
    changing2.length > 0 && !hasCounts && `**${stage === "plan" ? "Plan" : "New plan"}:** ${counts}.`,
    untouched > 0 && !isIdle && `Not planned: ${plural(untouched, "untouched environment")}.`
  ].filter(Boolean).join(" ");
}
var sinceLines = ({ since: since2 = [] }) => since2.map(({ commit, message }, index) => {
  const opening2 = index === 0 ? "**Since the last plan**" : "Since the plan before";
  return `${opening2} ${prose(`(${code(commit.slice(0, 7))}), ${message}`)}`;
});
function exactOnlyNote({ environments }) {
  const names2 = namesOf2(environments.filter(({ exactOnly, status }) => exactOnly && status !== "applied"));
  if (names2.length === 0) return "";
  const who = names2.length > 3 ? `each of ${places(names2)}` : eachOf(names2);
  return prose(
    `${capital(who)} has a plan too large to record resource by resource, so only an identical plan is applied after the merge.`
  );
}
function digestsFold(blocked) {
  const rows = lazily(
    blocked,
    (summary) => single(tableRow([cellSpan(summary.name), cellSpan(`/plangate approve ${digestOf(summary)}`)]))
  );
  return {
    rank: "lists",
    total: blocked.length > 1 ? blocked.length : 0,
    noun: ["command for one environment", "commands for one environment each"],
    summary: "Approve one environment at a time",
    parts: [{ rows, frame: (texts) => table(["Environment", "Comment"], texts) }]
  };
}
function renderBlock(overview, options) {
  const { room, standsAlone: standsAlone2, elsewhere, below, isCrowded } = options;
  const { environments, stage, runUrl } = overview;
  const headline = headlineOf(overview);
  const { blocked, unchanged } = byResultKind(overview);
  const hasTable = environments.length > 1 && (unchanged.length < environments.length || unchanged.some(({ approval: approval2 }) => approval2));
  const top2 = paragraphs(
    `### ${ICONS[headline.tone]} ${prose(headline.text)}`,
    alertOf(overview, room - BESIDE_DIGESTS, standsAlone2),
    !hasTable && countsLine(overview, headline),
    ...sinceLines(overview)
  );
  const hasLink = runUrl !== void 0 && (standsAlone2 || stage !== "plan");
  const run2 = { plan: "the plan run", apply: "the deploy run", upgrade: "the upgrade run" }[stage];
  const bottom = paragraphs(
    exactOnlyNote(overview),
    [hasLink && `See ${runLink(run2, runUrl)}.`, below].filter(Boolean).join(" ")
  );
  const tableRoom = Math.min(room - bytes(top2 + bottom), isCrowded ? OPEN_TABLE : room / 3);
  const sections = [
    ...hasTable ? [...tableSections(overview), digestsFold(blocked)] : [],
    ...standsAlone2 ? [recordedRisks(overview)] : []
  ];
  return paragraphs(top2, layOut(sections, tableRoom, elsewhere ?? jobSummary(runUrl)), bottom);
}

// src/render/view/causes.ts
var countOf = (losses) => sum(losses, ({ changes: changes2 }) => changes2.length);
var byCause = perList((changes2) => groupBy(kindsOf(changes2).destroys, ({ internal }) => internal.cause));
function destroysOf(environments) {
  const traced = /* @__PURE__ */ new Map();
  const untraced = [];
  for (const { name, changes: all2, internal } of environments) {
    const causes = new Map(internal.causes?.map((cause) => [cause.id, cause]));
    for (const [id, changes2] of byCause(all2)) {
      const cause = id === void 0 ? void 0 : causes.get(id);
      const group = cause && cached(traced, cause.id, () => ({ number: 0, cause, losses: [], count: 0 }));
      const losses = group?.losses ?? untraced;
      losses.push({ environment: name, changes: changes2 });
      if (group) group.count += changes2.length;
    }
  }
  const groups = [...traced.values()].sort((a, b) => b.count - a.count);
  groups.forEach((group, index) => group.number = index + 1);
  return { groups, untraced };
}
function addsNothing([step2, next], cause) {
  if (!step2) return true;
  if (next || step2.internal?.stops) return false;
  return !step2.file || placeText(step2) === placeText(cause);
}
function chainOf(cause, changes2) {
  if (changes2.every(({ causes = [] }) => addsNothing(causes, cause))) return [];
  const steps = /* @__PURE__ */ new Map();
  for (const { causes = [] } of changes2) {
    for (const step2 of causes.toReversed())
      cached(steps, `${step2.file ?? ""}:${step2.line ?? ""}:${step2.message}`, () => step2);
  }
  return [...steps.values()];
}
function editedText({ edited: edited2 }) {
  if (edited2 === void 0) return "";
  return edited2 ? "changed in this pull request" : "not changed in this pull request";
}

// src/render/view/same-plans.ts
function signatureOf({ address, action, previousAddress, forcedBy, origin, internal }) {
  const { deposed, order, importing, onlyUnknown, values = [], moreValues } = internal;
  const paths = values.map(({ path }) => path);
  return JSON.stringify([
    address,
    action,
    previousAddress,
    forcedBy,
    origin,
    deposed,
    order,
    importing,
    onlyUnknown,
    paths,
    moreValues
  ]);
}
var outputsOf2 = ({ internal }) => JSON.stringify(internal.outputs?.map(({ name, action }) => [name, action]) ?? []);
var signaturesOf = perList((changes2) => changes2.map(signatureOf).sort().join());
var shapeOf = (environment) => outputsOf2(environment) + signaturesOf(environment.changes);
function groupSamePlans(environments) {
  const changing2 = environments.filter(({ changes: changes2, internal }) => changes2.length > 0 || internal.outputs?.length);
  const candidates2 = groupBy(changing2, ({ counts, changes: changes2 }) => JSON.stringify([counts, changes2.length]));
  return [...candidates2.values()].flatMap(
    (group) => group.length > 1 ? [...groupBy(group, shapeOf).values()] : [group]
  );
}
var VERBS = {
  create: "creates",
  update: "updates",
  replace: "replaces",
  delete: "destroys",
  forget: "forgets",
  read: "reads",
  import: "imports",
  move: "moves",
  unrecognised: "does something unknown to"
};
var MOST_DEPARTURES = 2;
function departureOf(environment, model) {
  const { changes: changes2 } = environment;
  if (Math.abs(changes2.length - model.signatures.size) > MOST_DEPARTURES) return void 0;
  const addresses = new Set(changes2.map(({ address }) => address));
  const extra = changes2.filter((change) => !model.signatures.has(signatureOf(change)));
  const missing3 = [...model.actions.keys()].filter((address) => !addresses.has(address));
  const count = extra.length + missing3.length;
  if (count === 0 || count > MOST_DEPARTURES || extra.length === changes2.length) return void 0;
  if (outputsOf2(environment) !== model.outputs) return void 0;
  const phrases = [
    ...extra.map(
      ({ action, address }) => `${VERBS[action]} ${named(address)}${model.actions.get(address) === action ? " differently" : ""}`
    ),
    ...missing3.map((address) => `leaves ${named(address)} alone`)
  ];
  const onlyAdds = missing3.length === 0 && extra.every(({ address }) => !model.actions.has(address));
  return `as ${named(model.environment.name)}, ${onlyAdds ? "and" : "but"} ${list(phrases)}`;
}
function departures(groups) {
  const [largest] = groups.toSorted((a, b) => b.length - a.length);
  const loners = groups.filter((group) => group.length === 1).flat();
  if (!largest || largest.length < 2 || loners.length === 0) return /* @__PURE__ */ new Map();
  const [environment] = largest;
  const model = {
    environment,
    outputs: outputsOf2(environment),
    signatures: new Set(environment.changes.map(signatureOf)),
    actions: new Map(environment.changes.map(({ address, action }) => [address, action]))
  };
  return new Map(loners.map((loner) => [loner, departureOf(loner, model)]));
}

// src/render/view/notices.ts
function merge2(all2, keyOf5) {
  return [...groupBy(all2, ({ item: item2 }) => keyOf5(item2)).values()].map((group) => ({
    item: group[0].item,
    environments: unique(group.flatMap(({ environments }) => environments))
  }));
}
var SEVERITIES = ["breaking", "warning", "info"];
var bySeverity = (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
var ALWAYS_OPEN = ["upgrade-mixed", "engine-downgrade", "upgrade-path-invalid", "unit-excluded"];
function shelfOf({ kind, severity, internal }) {
  if (internal?.counted || internal?.unused) return "unused";
  if (kind === "plan-error") return "errors";
  if (kind === "plan-warning") return "warnings";
  if (kind === "plan-partial") return "partial";
  if (kind === "moved-suggested") return "moved";
  if (kind === "fix-suggested") return "fixes";
  if (kind === "fix-trial" || kind === "fix-result") return "trials";
  if (kind === "waiting") return "waiting";
  if (kind === "engine-step") return "steps";
  if (kind === "not-checked") return "unchecked";
  return severity !== "info" || ALWAYS_OPEN.includes(kind) ? "loud" : "quiet";
}
var findingKey = ({ kind, severity, subject, message, file, line: line2, internal }) => JSON.stringify([kind, severity, subject, message, file, line2, internal?.bump, internal?.detail]);
function withoutRepeats(findings) {
  const moves = new Map(findings.flatMap(({ kind, subject, to }) => kind === "fix-trial" ? [[subject, to]] : []));
  return findings.filter(({ kind, subject, to }) => kind !== "moved-suggested" || !to || moves.get(subject) !== to);
}
function sortFindings({ environments, internal }) {
  const owners = [
    { findings: internal.findings, names: [] },
    ...environments.map(({ findings, name }) => ({
      findings: withoutRepeats(findings.filter((each) => !isRisk(each))),
      names: [name]
    }))
  ];
  const all2 = owners.flatMap(({ findings, names: names2 }) => {
    const first = findings.findIndex(({ kind }) => kind === "plan-error");
    return findings.map((item2, index) => ({
      item: item2,
      environments: names2,
      shelf: index === first ? "firstErrors" : shelfOf(item2)
    }));
  });
  const shelves = groupBy(all2, ({ shelf: shelf2 }) => shelf2);
  const shelf = (name) => merge2(shelves.get(name) ?? [], findingKey);
  const bumps = environments.flatMap(
    ({ name, internal: { bumps: bumps2 = [] } }) => bumps2.map((item2) => ({ item: item2, environments: [name] }))
  );
  return {
    firstErrors: shelf("firstErrors"),
    errors: shelf("errors"),
    warnings: shelf("warnings"),
    partial: shelf("partial"),
    moved: shelf("moved"),
    fixes: shelf("fixes"),
    trials: shelf("trials").sort((a, b) => Number(a.item.kind === "fix-result") - Number(b.item.kind === "fix-result")),
    waiting: shelf("waiting"),
    steps: shelf("steps"),
    unchecked: shelf("unchecked"),
    loud: shelf("loud").sort((a, b) => bySeverity(a.item, b.item)),
    quiet: shelf("quiet"),
    unused: shelf("unused"),
    bumps: merge2(bumps, ({ kind, subject, from, to }) => JSON.stringify([kind, subject, from, to]))
  };
}
function findingText({ kind, subject, to, message }) {
  const isAboutEnvironment = kind.startsWith("plan-") || kind === "upgrade-mixed";
  if (isAboutEnvironment || message.includes("`") || message.includes(subject)) return message;
  return `${named(subject)}${to === void 0 ? "" : ` \u2192 ${named(to)}`}: ${message}`;
}
function stepText({ severity, message, internal }) {
  if (severity !== "info") return message;
  return internal?.unchanged ? "Clean" : `Clean. ${message}`;
}
var KIND_WORDS = { "not-checked": "Not checked", waiting: "Waiting" };
var severityWord = ({ kind, severity }) => KIND_WORDS[kind] ?? { breaking: "Breaking", warning: "Warning", info: "Note" }[severity];
var blockOf = ({ internal }) => internal?.detail?.trim() ?? "";
function renamesOf(moved) {
  const each = moved.flatMap(({ item: item2, environments }) => environments.map((name) => ({ name, item: item2 })));
  const sets = [...groupBy(each, ({ name }) => name)].map(([name, own2]) => ({
    item: own2.map(({ item: item2 }) => item2),
    environments: [name]
  }));
  return merge2(sets, (findings) => findings.map(findingKey).join());
}

// src/render/view/access.ts
var CHANGES = { gained: "newly", lost: "no longer", kept: "still", planned: "will be" };
var accessChange = ({ change, effect }) => `${CHANGES[change]} ${effect === "allow" ? "allowed" : "denied"}`;
var widens = ({ change, effect }) => change === (effect === "allow" ? "gained" : "lost");
function clauseText({ word, names: names2, more }, asWords, asName) {
  const items = [...names2.map((name) => asName(name)), ...more ? [`${number(more)} more`] : []];
  return `${asWords(word)} ${list(items)}`.trim();
}

// src/render/markdown/sections/context.ts
var listRank = (total) => total <= 10 ? "essential" : "lists";
function summaryOf(title, names2, { isMany }, rest = "") {
  const where = isMany && names2.length > 0 ? ` in ${html(places(unique(names2)))}` : "";
  return `<b>${html(title)}</b>${where}${rest && `: ${html(rest)}`}`;
}
function captionOf(names2, parts) {
  return parts > 1 || names2.length > 1 ? `**In ${prose(eachOf(names2))}**` : "";
}
function setsOf({ groups }, itemsOf3, shown3) {
  return groups.flatMap((group) => {
    const each = group.map((environment) => ({ item: itemsOf3(environment), environments: [environment.name] }));
    return each.length > 1 ? merge2(each, (items) => JSON.stringify(items.map(shown3))) : each;
  }).filter(({ item: item2 }) => item2.length > 0);
}

// src/render/markdown/sections/access.ts
var withAccess = perList((changes2) => changes2.filter(({ internal }) => internal.access ?? internal.moreAccess));
var countOf2 = ({ internal: { access = [], moreAccess = 0 } }) => access.length + moreAccess;
function cellsOf(row) {
  const clause = (each) => clauseText(each, cell, cellSpan);
  const change = capital(accessChange(row));
  return [widens(row) ? `**${change}**` : change, clause(row.what), row.scope.map(clause).join("; ")];
}
function* rowsOf(changes2, module, environments) {
  for (const change of changes2) {
    const { access = [], moreAccess } = change.internal;
    const rows = access.map((row) => ({ cells: cellsOf(row), count: 1 }));
    if (moreAccess) rows.push({ cells: [`\u2026 ${plural(moreAccess, "more row")}`, "", ""], count: moreAccess });
    for (const [at3, { cells, count }] of rows.entries()) {
      const resource = at3 === 0 ? entryCell({ address: change.address, change, count: 1 }, module) : "";
      yield { text: tableRow([resource, ...cells]), count: count * environments };
    }
  }
}
function accessSection(context) {
  const sets = setsOf(
    context,
    ({ changes: changes2 }) => withAccess(changes2),
    ({ address, internal }) => [address, internal.access, internal.moreAccess]
  );
  const total = sum(sets, ({ item: item2, environments }) => sum(item2, countOf2) * environments.length);
  const resources = sum(sets, ({ item: item2, environments }) => item2.length * environments.length);
  const owners = sets.flatMap(({ environments }) => environments);
  const parts = lazily(sets, ({ item: changes2, environments }) => {
    const module = commonModule(collapse(changes2, Infinity));
    const headings = [headingIn("Resource", module), "Change", "What", "Scope"];
    return {
      rows: rowsOf(changes2, module, environments.length),
      frame: (texts) => paragraphs(captionOf(environments, sets.length), table(headings, texts))
    };
  });
  return {
    rank: "access",
    total,
    noun: ["row of rules and policies", "rows of rules and policies"],
    summary: summaryOf(`Rules and policies of ${plural(resources, "resource")}`, owners, context, "what is allowed"),
    parts
  };
}

// src/render/markdown/sections/losses.ts
var sizeOf2 = ({ count, environments }) => count * environments.length;
function firstLosses(losses, most) {
  const gone = [];
  const replaced = [];
  const byAddress = /* @__PURE__ */ new Map();
  for (const { environment, changes: changes2 } of losses) {
    for (const entry of collapse(changes2, most)) {
      const { address, change, count } = entry;
      const list3 = change.action === "replace" ? replaced : gone;
      if (losses.length === 1 && gone.length + replaced.length >= most) break;
      const same2 = byAddress.get(address)?.find((loss) => loss.count === count && isSameStory(loss.change, change));
      if (same2) same2.environments.push(environment);
      else if (list3.length < most) {
        const loss = { ...entry, environments: [environment] };
        list3.push(loss);
        cached(byAddress, address, () => []).push(loss);
      }
    }
  }
  return [...gone, ...replaced].slice(0, most);
}
var isSame2 = (texts) => texts.every((text5) => text5 === texts[0]);
function asSentence({ address, count, change, environments }, { isMany, causeOf: causeOf2 }) {
  const reason2 = reasonOf(change);
  const cause = causeOf2?.(change);
  const notes2 = [...asides(change), ...cause ? [`cause ${cause}`] : []];
  const where = isMany ? `In ${prose(eachOf(environments))}, ` : "";
  const rest = `${reason2 && `, because ${reason2}`}${notes2.length > 0 ? ` (${notes2.join("; ")})` : ""}`;
  return `${where}${span(address)}${times(count)} is **${fateOf(change)}**${rest.startsWith(" ") ? " " : ""}${prose(rest)}.`;
}
function lossPart(losses, telling) {
  const { before, after, total, isMany, causeOf: causeOf2 } = telling;
  const rest = total - sum(losses, sizeOf2);
  const more = rest > 0 && `\u2026and ${plural(rest, "more resource")}, listed below.`;
  const [first] = losses;
  if (first && losses.length === 1) {
    const rows = [{ text: asSentence(first, telling), count: sizeOf2(first) }];
    return { rows, frame: (texts) => paragraphs(before, texts.join(""), more, after) };
  }
  const module = commonModule(losses);
  const fates = losses.map(({ change }) => capital(fateOf(change)));
  const reasons = losses.map(({ change }) => [reasonOf(change), ...asides(change)].filter(Boolean).join("; "));
  const wheres = losses.map(({ environments }) => environments.join("\n"));
  const isForced = losses.every(({ change }) => change.forcedBy?.length);
  const columns = [
    {
      heading: headingIn(isSame2(fates) && fates[0] || "Resource", module),
      cells: losses.map((loss) => entryCell(loss, module))
    },
    {
      heading: "In",
      cells: isMany && !isSame2(wheres) ? losses.map(({ environments }) => cell(nameList(environments))) : []
    },
    { heading: "What happens", cells: isSame2(fates) ? [] : fates },
    { heading: isForced ? "Forced by" : "Why", cells: reasons.map(cell) },
    { heading: "Cause", cells: losses.map(({ change }) => String(causeOf2?.(change) ?? "")) }
  ].filter(({ cells }) => cells.some(Boolean));
  const where = isMany && first && isSame2(wheres) ? ` \xB7 in ${prose(eachOf(first.environments))}` : "";
  const headings = columns.map(({ heading }) => heading);
  return {
    rows: losses.map((loss, index) => ({
      text: tableRow(columns.map(({ cells }) => cells[index] ?? "")),
      count: sizeOf2(loss)
    })),
    frame: (texts) => paragraphs(before + where, table(headings, texts), more, after)
  };
}

// src/render/markdown/sections/destroys.ts
var OPEN_CAUSES = 3;
var ROWS_A_CAUSE = 10;
var OTHER_ROWS = 20;
var LONGEST_ADDRESS = 2e3;
var LINE_MARKUP = "-/+ \n\n".length;
function titleOf({ number: number3, cause }, { links }) {
  const place = cause.file && [sourceLink(cause, links), editedText(cause)].filter(Boolean).join(", ");
  return [`**${prose(`Cause ${number3}: ${cause.title}`)}**`, place].filter(Boolean).join(" \xB7 ");
}
function causePart(group, losses, context) {
  const { cause, count } = group;
  const after = cause.remedy && `**Fix:** ${prose(cause.remedy)}`;
  return lossPart(losses, { before: titleOf(group, context), after, total: count, isMany: context.isMany });
}
function chainPart({ cause }, losses, { links }) {
  const steps = chainOf(
    cause,
    losses.map(({ change }) => change)
  );
  const rows = lazily([...steps.entries()], ([index, step2]) => {
    return single(withSource(`${index + 1}. ${prose(step2.message)}`, step2, links));
  });
  const source = cause.source?.trim() ? fence("hcl", shorten(cause.source.trim(), 400)) : "";
  return { total: steps.length, rows, frame: (texts) => paragraphs(source, texts.join("\n")) };
}
function causeSections(group, losses, chainRank, context) {
  const chain = chainPart(group, losses, context);
  const effect = losses.every(({ change }) => change.action === "replace") ? "replacement" : "destroy";
  const summary = `How cause ${group.number} leads to ${plural(group.count, effect)}`;
  return [
    { rank: "essential", total: sum(losses, sizeOf2), noun: ["destroy"], parts: [causePart(group, losses, context)] },
    { rank: chainRank, total: chain.total, noun: ["step of a chain", "steps of a chain"], summary, parts: [chain] }
  ];
}
var whole = ({ rows, frame }) => frame([...rows].map(({ text: text5 }) => text5));
function moreCauses(groups, context) {
  const rows = lazily(groups, (group) => {
    const losses = firstLosses(group.losses, ROWS_A_CAUSE);
    const chain = chainPart(group, losses, context);
    return single(paragraphs(whole(causePart(group, losses, context)), chain.total > 0 && whole(chain)));
  });
  return {
    rank: "chains",
    total: groups.length,
    noun: ["cause"],
    summary: summaryOf(plural(groups.length, "more cause"), [], context),
    parts: [{ rows, frame: (texts) => texts.join("\n\n") }]
  };
}
function addressFold(total, context) {
  const lists = context.groups.map((group) => ({ names: namesOf2(group), changes: kindsOf(group[0].changes).destroys })).filter(({ changes: changes2 }) => changes2.length > 0);
  const lineOf3 = ({ action, address }) => `${action === "replace" ? "-/+" : "-  "} ${visible(shorten(address, LONGEST_ADDRESS))}`;
  const parts = lazily(lists, ({ names: names2, changes: changes2 }) => ({
    rows: lazily(changes2, (change) => ({ text: lineOf3(change), count: names2.length })),
    frame: (texts) => paragraphs(captionOf(names2, lists.length), fence("diff", texts.join("\n")))
  }));
  const summary = summaryOf(
    `All ${plural(total, "destroy")}`,
    lists.flatMap(({ names: names2 }) => names2),
    context,
    "the full addresses"
  );
  let room = context.room;
  const fits3 = lists.every(({ changes: changes2 }) => changes2.every(({ address }) => (room -= address.length + LINE_MARKUP) > 0));
  return { rank: "essential", total, noun: ["address", "addresses"], summary, parts, fits: fits3 };
}
function destroySections(given) {
  const context = { ...given, isMany: given.groups.flat().length > 1 };
  const { groups, untraced } = context.destroys;
  const open = groups.slice(0, OPEN_CAUSES).map((group) => ({ group, losses: firstLosses(group.losses, ROWS_A_CAUSE) }));
  const folded = groups.slice(OPEN_CAUSES);
  const rest = [...untraced, ...folded.flatMap(({ losses }) => losses)];
  const others = firstLosses(rest, OTHER_ROWS);
  const total = countOf(rest) + sum(open, ({ group }) => group.count);
  const shown3 = [...open.flatMap(({ losses }) => losses), ...others];
  const isAbridged = sum(shown3, ({ environments }) => environments.length) < total;
  const addresses = isAbridged ? [addressFold(total, context)] : [];
  const chainRank = addresses.every(({ fits: fits3 }) => fits3) ? "chains" : "essential";
  const telling = {
    before: `**${plural(countOf(rest), open.length > 0 ? "more destroy" : "destroy")}**`,
    total: countOf(rest),
    isMany: context.isMany,
    causeOf: ({ internal: { cause } }) => folded.find((group) => group.cause.id === cause)?.number
  };
  return [
    ...open.flatMap(({ group, losses }) => causeSections(group, losses, chainRank, context)),
    { rank: "essential", total: sum(others, sizeOf2), noun: ["destroy"], parts: [lossPart(others, telling)] },
    moreCauses(folded, context),
    ...addresses
  ];
}

// src/render/view/diff-lines.ts
var WIDEST_PATH = 40;
var LONGEST_TEXT = 2e3;
var NOTES = { reordered: "the items that stay are in a new order", reformatted: "only its formatting changes" };
var OMITTED = { "+": "more added", "-": "more removed", " ": "unchanged" };
var shown = (text5) => visible(clip(text5, LONGEST_TEXT));
function remarkOf({ item: item2, note, forces }) {
  const remarks = [
    item2 !== void 0 && `in ${JSON.stringify(item2)}`,
    note && NOTES[note],
    forces && "forces replacement"
  ];
  return remarks.some(Boolean) ? ` # ${shown(remarks.filter(Boolean).join("; "))}` : "";
}
function textLine({ mark, text: text5, omitted }, indent) {
  if (omitted === void 0) return { mark, text: (indent + shown(text5)).trimEnd() };
  return { mark: "#", text: `${indent}\u2026 ${plural(omitted, `${OMITTED[mark]} line`)}` };
}
function markOf({ before, after, unknown: unknown3, note, lines }) {
  if (note || lines?.some(({ mark }) => mark !== lines[0]?.mark)) return "!";
  if (lines) return lines[0]?.mark ?? "!";
  if (before === void 0) return "+";
  return after === void 0 && !unknown3 ? "-" : "!";
}
function linesOfValue(value, width) {
  const { path, before, after, unknown: unknown3, lines, whole: whole2 } = value;
  const [mark, remark] = [markOf(value), remarkOf(value)];
  const sides = [before, unknown3 ? "(known after apply)" : after].filter((side2) => side2 !== void 0);
  const name = path ? `${shown(path).padEnd(width)} = ` : "";
  const head = (text5) => ({ mark, text: `${text5 ? name + text5 : shown(path)}${remark}` });
  if (!lines) return [head(sides.map(shown).join(" -> "))];
  const [first, ...rest] = lines;
  if (whole2 && first && mark !== "!") return [head(shown(first.text)), ...rest.map((line2) => textLine(line2, ""))];
  return [{ mark: "!", text: `${shown(path)}:${remark}` }, ...lines.map((line2) => textLine(line2, "    "))];
}
function diffLines(values, more = 0, room = Infinity, aligns = true) {
  const paths = aligns ? values.filter(({ path, lines }) => !lines && path.length <= WIDEST_PATH) : [];
  const width = paths.reduce((most, { path }) => Math.max(most, path.length), 0);
  const result = [];
  let left = more + values.length;
  for (const value of values) {
    if (room < 0) break;
    left--;
    const lines = linesOfValue(value, value.lines ? 0 : width);
    for (const [at3, line2] of lines.entries()) {
      if (room < 0) {
        const count = (value.lines ?? []).slice(at3 - lines.length).reduce((sum2, { omitted = 1 }) => sum2 + omitted, 0);
        result.push({ mark: "#", text: `    \u2026 ${plural(count, "more line")}` });
        break;
      }
      result.push(line2);
      room -= line2.text.length;
    }
  }
  return left > 0 ? [...result, { mark: "#", text: `\u2026 and ${plural(left, "more value")}` }] : result;
}

// src/render/view/shared-edits.ts
var FEWEST_SHARING = 4;
function findSharedEdits(changes2) {
  const byValue = /* @__PURE__ */ new Map();
  changes2.forEach((change, id) => {
    for (const value of change.action === "update" ? change.internal.values ?? [] : []) {
      const sharing = cached(byValue, JSON.stringify(value), () => ({ value, changes: [], ids: [] }));
      if (sharing.ids.at(-1) === id) continue;
      sharing.changes.push(change);
      sharing.ids.push(id);
    }
  });
  const shared = new Map([...byValue].filter(([, { ids }]) => ids.length >= FEWEST_SHARING));
  const own2 = /* @__PURE__ */ new Map();
  const edits = [...groupBy(shared.values(), ({ ids }) => ids.join()).values()].map((same2) => {
    const [{ changes: all2 }] = same2;
    for (const change of all2)
      cached(own2, change, () => (change.internal.values ?? []).filter((value) => !shared.has(JSON.stringify(value))));
    const alone = all2.filter(({ internal }) => internal.values?.length === same2.length && !internal.moreValues);
    return { values: same2.map(({ value }) => value), changes: all2, alone };
  });
  return { edits: edits.sort((a, b) => b.changes.length - a.changes.length), own: own2 };
}
var sharedEditsOf = perList(findSharedEdits);

// src/render/markdown/sections/diffs.ts
var FEW_DESTROYS = 50;
var LONGEST_ADDRESS2 = 2e3;
var LARGEST_SHARE = 1 / 6;
function valueLines(values, more, { room }) {
  return diffLines(values, more, room * LARGEST_SHARE).map(({ mark, text: text5 }) => `${mark} ${text5}`.trimEnd());
}
var addressText = (address) => visible(shorten(address, LONGEST_ADDRESS2));
function changeDiff(change, context, own2) {
  const { values = [], moreValues, deposed } = change.internal;
  const notes2 = [
    ...deposed ? [`deposed object ${visible(shorten(deposed, 40))}`] : [],
    ...asides(change).map((aside) => plain(aside)),
    ...own2 ? [`it also has ${plural(values.length - own2.length, "shared edit")}`] : []
  ];
  const title = `# ${addressText(change.address)} is ${fateOf(change)}${notes2.length > 0 ? ` (${notes2.join("; ")})` : ""}`;
  return [title, ...valueLines(own2 ?? values, moreValues, context)].join("\n");
}
function sharedDiff({ values, changes: changes2 }, context) {
  const title = `# ${plural(changes2.length, "update")} share this: ${someAddresses(changes2, addressText)}`;
  return [title, ...valueLines(values, 0, context)].join("\n");
}
function* changeRows(changes2, context) {
  const { edits, own: own2 } = sharedEditsOf(changes2);
  const hasRow = (change) => own2.get(change)?.length !== 0 || change.internal.moreValues !== void 0;
  const lastEdit = new Map(edits.flatMap((edit) => edit.changes.map((change) => [change, edit])));
  for (const edit of edits) {
    const count = edit.changes.filter((change) => !hasRow(change) && lastEdit.get(change) === edit).length;
    yield { text: sharedDiff(edit, context), count };
  }
  for (const change of changes2)
    if (hasRow(change)) yield { text: changeDiff(change, context, own2.get(change)), count: 1 };
}
function outputRows(outputs, context) {
  return lazily(outputs, ({ name, action, values, moreValues }) => {
    const fate = { create: "is added", update: "changes", delete: "is removed" }[action];
    return {
      text: [`# output ${addressText(name)} ${fate}`, ...valueLines(values, moreValues, context)].join("\n"),
      count: 1
    };
  });
}
function diffFold(sets, rowsOf3, { rank, noun, title }, context) {
  const total = sum(sets, ({ item: item2, environments }) => item2.length * environments.length);
  const parts = lazily(sets, ({ item: items, environments }) => ({
    rows: lazily(rowsOf3(items, context), ({ text: text5, count }) => ({ text: text5, count: count * environments.length })),
    frame: (texts) => paragraphs(captionOf(environments, sets.length), fence("diff", texts.join("\n\n")))
  }));
  return {
    rank,
    total,
    noun,
    summary: summaryOf(
      title(total),
      sets.flatMap(({ environments }) => environments),
      context
    ),
    parts
  };
}
var withValues = perList((changes2) => changes2.filter(({ internal }) => internal.values?.length));
var withValuesOrModule = (changes2) => changes2.filter(({ address, internal }) => Boolean(internal.values?.length) || address.startsWith("module."));
function diffSections(context) {
  const changesOf = (kind, select2) => setsOf(
    context,
    ({ changes: changes2 }) => select2(kindsOf(changes2)[kind]),
    ({ address, internal }) => [address, internal.values, internal.moreValues]
  );
  const outputs = setsOf(
    context,
    ({ internal }) => internal.outputs ?? [],
    (output) => output
  );
  const countOf4 = (kind) => sum(context.environments, ({ changes: changes2 }) => kindsOf(changes2)[kind].length);
  const [lost, kept] = [countOf4("destroys"), countOf4("others")];
  const destructive = changesOf("destroys", lost > FEW_DESTROYS ? withValues : withValuesOrModule);
  const others = changesOf("others", withValues);
  const titleOf2 = (all2, noun) => (total) => `Diff of ${total < all2 ? `${number(total)} of the ` : ""}${plural(all2, noun)}`;
  return [
    diffFold(
      outputs,
      outputRows,
      {
        rank: listRank(sum(outputs, ({ item: item2 }) => item2.length)),
        noun: ["output change"],
        title: (total) => plural(total, "output change")
      },
      context
    ),
    diffFold(
      destructive,
      changeRows,
      {
        rank: "destructive-diffs",
        noun: ["diff of a destroy", "diffs of destroys"],
        title: titleOf2(lost, "destroy")
      },
      context
    ),
    diffFold(
      others,
      changeRows,
      { rank: "diffs", noun: ["diff"], title: titleOf2(kept, lost > 0 ? "other change" : "change") },
      context
    )
  ];
}

// src/render/view/fixes.ts
var textOf2 = ({ item: item2 }) => item2.internal?.detail ?? "";
function diffOf(notices, owners = []) {
  const text5 = unique(notices.map(textOf2)).join("");
  const flags = unique(notices.flatMap(({ item: item2 }) => item2.internal?.fix?.flags ?? []));
  const unproved2 = notices.filter(({ item: item2 }) => !item2.internal?.fix?.proved);
  const where = unproved2.length < notices.length ? ` in ${nameList(unique(unproved2.flatMap(({ environments }) => environments)))}` : "";
  const sentences = [
    owners.length > 0 && `This diff is for ${nameList(owners)}.`,
    unproved2.length > 0 && `These edits are unproved${where}, since the trial plan failed. Read them first.`,
    text5.includes(HIDDEN) ? "An edited line holds a secret, which is hidden here, so make the edits by hand." : `To make the edits, give this diff to ${code(["git apply", ...flags].join(" "))} at the top of the repository.`
  ];
  return { caption: sentences.filter(Boolean).join(" "), text: text5 };
}
function suggestedDiffs(notices) {
  const byFile = [...groupBy(notices, ({ item: item2 }) => item2.subject).values()];
  if (byFile.every((same2) => unique(same2.map(textOf2)).length === 1)) return notices.length > 0 ? [diffOf(notices)] : [];
  const names2 = unique(notices.flatMap(({ environments }) => environments));
  const each = names2.map((name) => ({
    item: notices.filter(({ environments }) => environments.includes(name)),
    environments: [name]
  }));
  const sets = merge2(each, (own2) => JSON.stringify(own2.map(({ item: item2 }) => item2)));
  return sets.map(({ item: item2, environments }) => diffOf(item2, environments));
}

// src/render/markdown/sections/fixes.ts
var TITLE = "**Suggested edits for the new module version**";
function fixSections({ notices: { trials, fixes }, isMany }) {
  const results = lazily(trials, ({ item: item2, environments }) => {
    const label = item2.severity === "info" ? "" : "\u26A0\uFE0F **Destroys:** ";
    return single(`- ${label}${isMany ? `In ${prose(nameList(environments))}: ` : ""}${prose(item2.message)}`);
  });
  const diffs = suggestedDiffs(fixes);
  const rows = lazily(diffs, ({ caption, text: text5 }) => single(paragraphs(prose(caption), diffFence(text5))));
  return [
    {
      rank: "essential",
      total: trials.length,
      noun: ["result of a trial plan", "results of trial plans"],
      parts: [{ rows: results, frame: (texts) => paragraphs(TITLE, texts.join("\n")) }]
    },
    {
      rank: "essential",
      total: diffs.length,
      noun: ["diff with suggested edits", "diffs with suggested edits"],
      parts: [{ rows, frame: (texts) => paragraphs(trials.length === 0 && TITLE, ...texts) }]
    }
  ];
}

// src/render/markdown/sections/lists.ts
var FEW2 = 25;
function batchesOf({ groups }, kind) {
  const batches = groups.map((group) => ({ names: namesOf2(group), changes: kindsOf(group[0].changes)[kind] }));
  return batches.filter(({ changes: changes2 }) => changes2.length > 0);
}
var sizeOf3 = (batches) => sum(batches, ({ names: names2, changes: changes2 }) => names2.length * changes2.length);
var ownersOf = (batches) => batches.flatMap(({ names: names2 }) => names2);
function sameEdits(changes2) {
  const groups = sharedEditsOf(changes2).edits.flatMap(({ alone }) => [
    ...groupBy(alone, (change) => asides(change).join()).values()
  ]);
  return groups.filter(({ length }) => length > 1);
}
function tables(batches, { heading, noteHeading, noteOf, joinsShared }, parts = batches.length) {
  return lazily(batches, ({ names: names2, changes: changes2 }) => {
    const groups = joinsShared ? sameEdits(changes2) : [];
    const joined = new Set(groups.flat());
    const entries = collapse(joined.size > 0 ? changes2.filter((change) => !joined.has(change)) : changes2, FEW2);
    const module = groups.length > 0 ? "" : commonModule(entries);
    const hasNotes = groups.length > 0 || entries.some(({ change }) => noteOf(change));
    const headings = [headingIn(heading, module), ...hasNotes ? [noteHeading] : []];
    const rows = lazily(entries, (entry) => ({
      text: tableRow([entryCell(entry, module), ...hasNotes ? [cell(noteOf(entry.change, module))] : []]),
      count: entry.count * names2.length
    }));
    const groupRows = lazily(groups, (group) => ({
      text: tableRow([
        someAddresses(group, cellSpan),
        cell(`${noteOf(group[0])}, the same edit in all ${number(group.length)}`)
      ]),
      count: group.length * names2.length
    }));
    const frame = (texts) => paragraphs(captionOf(names2, parts), table(headings, texts));
    return { rows: inTurn2(groupRows, rows), frame };
  });
}
var notes = (...phrases) => phrases.filter(Boolean).join("; ");
function attributesOf({ internal: { values = [], moreValues } }) {
  const known2 = values.filter(({ unknown: unknown3 }) => !unknown3);
  const nameOf3 = ({ path, item: item2 }) => path.replace(item2 === void 0 ? /(?<=.)\[\d+\]$/ : /(?<=.)\[\d+\].*/, "");
  const paths = unique((known2.length > 0 ? known2 : values).map(nameOf3));
  const names2 = paths.length > 4 || moreValues ? unique(paths.map((path) => /^[\w-]+/.exec(path)?.[0] ?? path)) : paths;
  return nameList(names2, 4);
}
function updateSection(context) {
  const numbers = /* @__PURE__ */ new Map();
  for (const { cause, number: number3 } of context.destroys.groups) numbers.set(cause.id, number3);
  const why = (change, module) => {
    const { follows: addresses = [], cause } = change.internal;
    const follows = addresses.map(
      (address) => module && address.startsWith(`${module}.`) ? address.slice(module.length + 1) : address
    );
    const number3 = cause === void 0 ? void 0 : numbers.get(cause);
    return notes(
      follows.length > 0 ? `follows ${nameList(follows)}` : "",
      number3 ? `cause ${number3}` : "",
      ...asides(change)
    );
  };
  const valued = batchesOf(context, "valued");
  const unknown3 = batchesOf(context, "unknown");
  const reads = batchesOf(context, "reads");
  const owners = ownersOf([...valued, ...unknown3, ...reads]);
  const parts = new Set([...valued, ...unknown3, ...reads].map(({ names: names2 }) => names2[0])).size;
  const kinds = [
    tables(
      valued,
      {
        heading: "Updated",
        noteHeading: "New values",
        joinsShared: true,
        noteOf: (change) => notes(attributesOf(change), ...asides(change))
      },
      parts
    ),
    tables(
      unknown3,
      {
        heading: "Only unknown until apply",
        noteHeading: "Why",
        noteOf: (change, module) => why(change, module) || (change.internal.values?.length ? `unknown: ${attributesOf(change)}` : "")
      },
      parts
    ),
    tables(reads, { heading: "Read during apply", noteHeading: "Why", noteOf: why }, parts)
  ];
  const [withValues2, onlyUnknown, lookups] = [sizeOf3(valued), sizeOf3(unknown3), sizeOf3(reads)];
  const updates = withValues2 + onlyUnknown;
  const read2 = `${plural(lookups, "data source")} read during apply`;
  const split2 = [
    withValues2 > 0 && onlyUnknown > 0 && `${number(withValues2)} with new values`,
    onlyUnknown > 0 && `${number(onlyUnknown)} that only ${onlyUnknown > 1 ? "become" : "becomes"} unknown until apply`
  ].filter(Boolean);
  return {
    rank: "lists",
    total: updates + lookups,
    noun: lookups > 0 ? ["update or read", "updates and reads"] : ["update"],
    summary: updates > 0 ? summaryOf(plural(updates, "update"), owners, context, split2.join(", ")) : summaryOf(read2, owners, context),
    parts: inTurn2(...kinds)
  };
}
function listOf(context, batches, noun, columns, rest = "") {
  const total = sizeOf3(batches);
  const defaults = { heading: "Resource", noteHeading: "Note", noteOf: (change) => notes(...asides(change)) };
  const summary = summaryOf(plural(total, ...noun), ownersOf(batches), context, rest);
  return { rank: listRank(total), total, noun, summary, parts: tables(batches, { ...defaults, ...columns }) };
}
var alsoOf = (change, own2) => change.action === own2 ? "" : `then ${fateOf(change)}`;
function listSections(context) {
  const creates2 = batchesOf(context, "creates");
  const imports = batchesOf(context, "imports");
  const moves = batchesOf(context, "moves");
  const forgets = batchesOf(context, "forgets");
  const drift = context.environments.flatMap(
    ({ name, internal }) => internal.drift?.length ? { names: [name], changes: internal.drift } : []
  );
  const withoutImport = (change) => asides({ ...change, action: "import" });
  return [
    updateSection(context),
    { ...listOf(context, creates2, ["new resource"], { heading: "Created" }), rank: "lists" },
    listOf(context, imports, ["import"], {
      heading: "Imported",
      noteOf: (change) => notes(alsoOf(change, "import"), ...withoutImport(change))
    }),
    listOf(context, moves, ["move"], {
      heading: "Moved",
      noteOf: (change) => notes(...asides({ ...change, action: "move" }), alsoOf(change, "move"))
    }),
    listOf(
      context,
      forgets,
      ["removal from state", "removals from state"],
      {
        heading: "Removed from state",
        noteOf: (change) => notes(change.action === "replace" ? "a new one is created" : "", ...asides(change))
      },
      "not destroyed, but no longer managed"
    ),
    listOf(
      context,
      drift,
      ["drifted resource"],
      {
        heading: "Drifted",
        noteHeading: "What differs",
        noteOf: (change) => change.action === "delete" ? "it no longer exists" : attributesOf(change)
      },
      "changed outside the engine, and not counted above"
    )
  ];
}

// src/render/findings.ts
var ICONS2 = { breaking: "\u274C", warning: "\u26A0\uFE0F" };
var STYLES = { breaking: "red", warning: "yellow", info: "dim" };
var isUnchecked = ({ kind }) => kind === "not-checked";
function findingLine(finding2, links, where = "") {
  const severity = isUnchecked(finding2) ? "warning" : finding2.severity;
  const label = severity === "info" ? "" : `${ICONS2[severity]} **${severityWord(finding2)}:** `;
  return withSource(`- ${label}${where}${prose(findingText(finding2))}`, finding2, links);
}
function findingPrint(finding2, { paint, say }, word = severityWord(finding2)) {
  const place = finding2.file ? ` ${paint("dim", `(${visible(placeText(finding2))})`)}` : "";
  return `${paint(STYLES[finding2.severity], `${word}:`)} ${say(findingText(finding2))}${place}`;
}
function tally(findings) {
  if (findings.length === 0) return "No findings";
  const groups = groupBy(findings, (finding2) => isUnchecked(finding2) ? "unchecked" : finding2.severity);
  const [breaking, warnings, unchecked2, notes2] = ["breaking", "warning", "unchecked", "info"].map(
    (key) => groups.get(key)?.length
  );
  return [
    breaking ? plural(breaking, "breaking finding") : !unchecked2 && "Nothing breaking",
    unchecked2 && `${number(unchecked2)} not checked`,
    warnings && plural(warnings, "warning"),
    notes2 && plural(notes2, "note")
  ].filter(Boolean).join(", ");
}
function renderFindings(findings, format, { colour }) {
  const sorted = findings.toSorted(bySeverity);
  if (format === "markdown") {
    return `${paragraphs(`### ${tally(findings)}`, sorted.map((finding2) => findingLine(finding2, {})).join("\n"))}
`;
  }
  const brush = brushFor(colour);
  const lines = sorted.flatMap((finding2) => [
    findingPrint(finding2, brush),
    ...brush.quote(finding2.internal?.detail ?? "", "  ")
  ]);
  return printed([...lines, ...lines.length > 0 ? [""] : [], brush.paint("bold", `${tally(findings)}.`)]);
}

// src/render/markdown/sections/problems.ts
var CHARACTERS_A_LINE = 100;
var TOLD_RENAMES = 5;
function detailOf({ internal }, { detailLines }) {
  const whole2 = internal?.detail?.trimEnd().replace(/^\n+/, "") ?? "";
  const shown3 = shorten(whole2, detailLines * CHARACTERS_A_LINE).split("\n", detailLines).join("\n");
  const rest = shown3 === whole2 ? "" : "\n\u2026 (cut for size; the log has all of it)";
  return whole2 && fence("text", shown3 + rest);
}
function diagnostics(notices, label, context) {
  const rows = lazily(notices, ({ item: item2, environments }) => {
    const where = context.isMany && environments.length > 0 ? ` in ${prose(nameList(environments))}` : "";
    const line2 = withSource(`**${label}${where}:** ${prose(item2.message)}`, item2, context.links);
    return single(paragraphs(line2, detailOf(item2, context)));
  });
  return { rows, frame: (texts) => texts.join("\n\n") };
}
var ownersOf2 = (notices) => notices.flatMap(({ environments }) => environments);
function differencesFold(context) {
  const all2 = context.environments.flatMap(
    ({ name, internal: { differences: differences2 = [] } }) => differences2.map((difference4) => ({ name, difference: difference4 }))
  );
  const rows = lazily(
    all2,
    ({ name, difference: difference4 }) => single(`- ${prose(`${context.isMany ? `In ${named(name)}, ` : ""}${differenceText(difference4)}`)}`)
  );
  return {
    rank: "essential",
    total: all2.length > MOST_DIFFERENCES ? all2.length : 0,
    noun: ["difference"],
    summary: summaryOf(
      `${plural(all2.length, "difference")} from the reviewed plan`,
      all2.map(({ name }) => name),
      context
    ),
    parts: [{ rows, frame: (texts) => texts.join("\n") }]
  };
}
function errorSections(context) {
  const { firstErrors, errors: errors2 } = context.notices;
  return [
    {
      rank: "first",
      total: firstErrors.length,
      noun: ["error"],
      parts: [diagnostics(firstErrors, "Error", context)]
    },
    {
      rank: listRank(errors2.length),
      total: errors2.length,
      noun: ["further error"],
      summary: summaryOf(plural(errors2.length, "more error"), ownersOf2(errors2), context),
      parts: [diagnostics(errors2, "Error", context)]
    },
    differencesFold(context)
  ];
}
function warningSection(context) {
  const { warnings } = context.notices;
  const first = warnings.length === 1 ? shorten(warnings[0]?.item.message ?? "", 100) : "";
  return {
    rank: listRank(warnings.length),
    total: warnings.length,
    noun: ["warning"],
    summary: summaryOf(plural(warnings.length, "warning"), ownersOf2(warnings), context, first),
    parts: [diagnostics(warnings, "Warning", context)]
  };
}
function findingList(notices, { isMany, links }, heading = "") {
  const rows = lazily(notices, ({ item: item2, environments }) => {
    const where = isMany && environments.length > 0 ? `In ${prose(nameList(environments))}: ` : "";
    return single(findingLine(item2, links, where));
  });
  return { rows, frame: (texts) => paragraphs(heading, texts.join("\n")) };
}
function engineOutputSection(context) {
  const { steps, unchecked: unchecked2 } = context.notices;
  const told4 = [...steps, ...unchecked2].filter(({ item: item2 }) => item2.internal?.detail);
  const titled = told4.map(({ item: item2, environments }) => ({
    item: { ...item2, message: named(item2.subject) },
    environments
  }));
  return {
    rank: listRank(told4.length),
    total: told4.length,
    noun: ["diagnostic"],
    summary: summaryOf(
      plural(told4.length, "diagnostic"),
      ownersOf2(told4),
      context,
      "what the engine said in these checks"
    ),
    parts: [diagnostics(titled, "Check", context)]
  };
}
function waitingSection(context) {
  const { waiting } = context.notices;
  const parts = [findingList(waiting, { ...context, isMany: false })];
  return { rank: "essential", total: waiting.length, noun: ["waiting environment"], parts };
}
function uncheckedSection(context) {
  const { unchecked: unchecked2 } = context.notices;
  const noun = ["check that could not run", "checks that could not run"];
  const heading = `**${plural(unchecked2.length, "check")} could not run**`;
  return { rank: "essential", total: unchecked2.length, noun, parts: [findingList(unchecked2, context, heading)] };
}
function movedSection({ notices, isMany }) {
  const sets = renamesOf(notices.moved);
  const parts = lazily(sets, ({ item: findings, environments }) => {
    const where = isMany ? ` \xB7 in ${prose(eachOf(environments))}` : "";
    const told4 = findings.slice(0, TOLD_RENAMES).map(({ message }) => `- ${prose(message)}`);
    if (findings.length > told4.length) told4.push(`- and ${number(findings.length - told4.length)} more`);
    const opening2 = paragraphs(`**${plural(findings.length, "likely rename")}**${where}`, told4.join("\n"));
    return {
      rows: lazily(findings, (finding2) => single(fenced(blockOf(finding2)))),
      frame: (texts) => paragraphs(opening2, fence("hcl", texts.join("\n\n")))
    };
  });
  return { rank: "essential", total: sum(sets, ({ item: item2 }) => item2.length), noun: ["suggested `moved` block"], parts };
}

// src/render/view/bumps.ts
function split({ message, internal }) {
  const advice = internal?.advice !== void 0 && message.endsWith(internal.advice) ? internal.advice : "";
  return { shared: message.slice(0, message.length - advice.length).trimEnd(), advice };
}
function toldOnce(notices) {
  const keyOf5 = ({ item: item2 }) => JSON.stringify([
    item2.kind,
    item2.severity,
    item2.subject,
    item2.internal?.bump,
    item2.internal?.detail,
    split(item2).shared
  ]);
  return [...groupBy(notices, keyOf5).values()].map((group) => {
    const [{ item: item2 }] = group;
    const advice = [...groupBy(group, (notice) => split(notice.item).advice)].map(([text5, same2]) => ({
      text: text5,
      places: same2.flatMap(({ item: { file, line: line2 } }) => file ? [{ file, line: line2 }] : [])
    }));
    return {
      item: { ...item2, message: split(item2).shared, file: void 0, line: void 0 },
      environments: unique(group.flatMap(({ environments }) => environments)),
      advice
    };
  });
}
var isOfBump = ({ item: item2, environments }, bump) => item2.internal?.bump === bump.item.subject && environments.some((name) => bump.environments.includes(name));
function unusedText(bump, unused) {
  const counts = unused.flatMap((notice) => isOfBump(notice, bump) && notice.item.internal?.unused?.count || []);
  if (counts.length === 0) return "";
  return `${unique([Math.min(...counts), Math.max(...counts)]).map(number).join(" to ")} with no effect here`;
}
function listingText(unused) {
  const commands = unique(unused.flatMap(({ item: item2 }) => item2.internal?.unused?.command ?? []));
  const spans = commands.map((command2) => code(`plangate ${command2}`));
  return spans.length > 0 ? `To list the changes with no effect here, run ${list(spans, 3)}.` : "";
}

// src/render/markdown/sections/upgrades.ts
var STEP_ICONS = { breaking: "\u274C", warning: "\u26A0\uFE0F", info: "\u2705" };
var MOST_PLACES = 10;
var bumpOf = ({ item: item2 }) => item2.internal?.bump;
function attribution({ environments }) {
  const origins = groupBy(
    environments.flatMap(({ changes: changes2 }) => changes2.filter(({ origin }) => origin)),
    ({ origin }) => origin
  );
  const phrases = ["upgrade", "edit", "upgrade-and-edit", "pending"].flatMap((origin) => {
    const count = origins.get(origin)?.length;
    return count ? `${number(count)} ${origin === "upgrade-and-edit" ? "from " : ""}${ORIGINS[origin]}` : [];
  });
  return phrases.length > 0 ? `Planned changes: ${phrases.join("; ")}.` : "";
}
function tally2(notices, unused) {
  const counts = groupBy(notices, ({ item: item2 }) => item2.kind === "not-checked" ? "unchecked" : item2.severity);
  const count = (key) => counts.get(key)?.length ?? 0;
  return list(
    [
      count("breaking") > 0 && `**${number(count("breaking"))} breaking**`,
      count("warning") > 0 && plural(count("warning"), "warning"),
      count("info") > 0 && plural(count("info"), "note"),
      count("unchecked") > 0 && `**${number(count("unchecked"))} not checked**`,
      unused !== "" && unused
    ].filter((phrase) => phrase !== false)
  );
}
function bumpSection(context) {
  const { bumps, loud, quiet, unchecked: unchecked2, unused } = context.notices;
  const told4 = toldOnce([...loud, ...quiet, ...unchecked2]);
  const found2 = new Set([...told4, ...unused].map(bumpOf));
  const hasFindings = bumps.some(({ item: item2 }) => found2.has(item2.subject));
  const headings = ["What", "From", "To", ...context.isMany ? ["In"] : [], ...hasFindings ? ["Findings"] : []];
  const rows = lazily(bumps, (bump) => {
    const { item: item2, environments } = bump;
    const own2 = told4.filter((notice) => isOfBump(notice, bump));
    const where = context.isMany ? [cell(nameList(environments))] : [];
    return single(
      tableRow([
        cell(bumpName(item2)),
        cellSpan(item2.from),
        cellSpan(item2.to),
        ...where,
        ...hasFindings ? [tally2(own2, unusedText(bump, unused))] : []
      ])
    );
  });
  const origins = bumps.length > 0 ? attribution(context) : "";
  const title = `**${plural(bumps.length, "version change")}**`;
  const frame = (texts) => paragraphs(title, table(headings, texts), origins, prose(listingText(unused)));
  return { rank: "essential", total: bumps.length, noun: ["version change"], parts: [{ rows, frame }] };
}
function stepSection({ notices: { steps }, isMany }) {
  const inOrder = [...groupBy(steps, ({ item: item2 }) => item2.subject).values()].flat();
  const rows = lazily(inOrder, ({ item: item2, environments }) => {
    const result = `${STEP_ICONS[item2.severity]} ${cell(stepText(item2))}`;
    return single(tableRow([cellSpan(item2.subject), result, ...isMany ? [cell(nameList(environments))] : []]));
  });
  const frame = (texts) => table(["Engine step", "Result", ...isMany ? ["In"] : []], texts);
  return { rank: "essential", total: steps.length, noun: ["engine step"], parts: [{ rows, frame }] };
}
function findingItem({ item: item2, environments, advice }, { isMany, links }) {
  const where = isMany && environments.length > 0 ? `In ${prose(nameList(environments))}: ` : "";
  const pieces = advice.map(({ text: text5, places: places2 }) => {
    const sources2 = list(unique(places2.map((place) => sourceLink(place, links))), MOST_PLACES);
    return [prose(text5), sources2 && `(${sources2})`].filter(Boolean).join(" ");
  });
  const line2 = findingLine(item2, links, where);
  if (pieces.length === 1) return `${line2} ${pieces.join("")}`.trimEnd();
  const more = pieces.length - MOST_PLACES;
  return [line2, ...pieces.slice(0, MOST_PLACES), ...more > 0 ? [`and ${number(more)} more`] : []].join("\n  - ");
}
function byBump(notices, context) {
  const names2 = new Map(context.notices.bumps.map(({ item: item2 }) => [item2.subject, bumpName(item2)]));
  const groups = groupBy(notices, bumpOf);
  return lazily(groups, ([bump, own2]) => {
    const name = bump ? names2.get(bump) ?? named(bump) : "Other findings";
    const isNamed = groups.size > 1 || bump !== void 0 && names2.size > 1;
    return {
      rows: lazily(own2, (notice) => single(findingItem(notice, context))),
      frame: (texts) => paragraphs(isNamed && `**${prose(name)}**`, texts.join("\n"))
    };
  });
}
function upgradeSections(context) {
  const [loud, quiet] = [toldOnce(context.notices.loud), toldOnce(context.notices.quiet)];
  const owners = unique(quiet.flatMap(({ environments }) => environments));
  const title = plural(quiet.length, loud.length > 0 ? "more upgrade finding" : "upgrade finding");
  return [
    bumpSection(context),
    stepSection(context),
    { rank: "essential", total: loud.length, noun: ["upgrade finding"], parts: byBump(loud, context) },
    uncheckedSection(context),
    engineOutputSection(context),
    {
      rank: "quiet-findings",
      total: quiet.length,
      noun: ["upgrade finding without impact", "upgrade findings without impact"],
      summary: summaryOf(title, owners, context, "for information only"),
      parts: byBump(quiet, context)
    }
  ];
}

// src/render/markdown/details.ts
function footer({ environments, internal: { commit, head = commit, stage } }, { run: run2 }) {
  const awaitsApproval = environments.some(({ approval: approval2, counts }) => approval2 && counts?.destroy);
  const pieces = [
    "plangate",
    head && `commit ${span(head.slice(0, 7))}`,
    run2 && runLink("full plans", run2),
    stage === "plan" && awaitsApproval && "an approval holds while these destroys stay the same"
  ];
  return `<sub>${pieces.filter(Boolean).join(" \xB7 ")}</sub>`;
}
var hasMany = ({ environments }) => environments.filter(({ status }) => status !== "skipped").length > 1;
var BESIDE_RISKS = 4e3;
function risksFit(report2, room, links) {
  const { parts } = riskSection({ environments: report2.environments, isMany: hasMany(report2), links });
  return [...parts].every(({ rows }) => take(rows, room - BESIDE_RISKS).isWhole);
}
function renderDetails(report2, { room, elsewhere, links, detailLines }) {
  const { environments } = report2;
  const context = {
    environments,
    groups: groupSamePlans(environments),
    destroys: destroysOf(environments),
    notices: sortFindings(report2),
    isMany: hasMany(report2),
    links,
    detailLines,
    room
  };
  const sections = [
    ...errorSections(context),
    partialSection(context),
    riskSection(context),
    ...destroySections(context),
    ...fixSections(context),
    movedSection(context),
    waitingSection(context),
    ...upgradeSections(context),
    ...listSections(context),
    warningSection(context),
    accessSection(context),
    ...diffSections(context)
  ];
  const end = footer(report2, links);
  return paragraphs(layOut(sections, room - bytes(end), elsewhere), end);
}

// src/render/markdown/comment.ts
var BUDGET = 6e4;
var LIMIT = 65536;
var LEAST_DETAILS = 1e4;
var START2 = "<!-- plangate-top -->";
var END = "<!-- /plangate-top -->";
function top(header, overview, options) {
  const block3 = renderBlock(overview, { ...options, room: BUDGET - LEAST_DETAILS - bytes(header) });
  return `${header}${header === "" || header.endsWith("\n") ? "" : "\n"}${START2}

${block3}

${END}`;
}
function renderComment(report2, parts) {
  const { header, overview, links } = parts;
  const whole2 = top(header, overview, { standsAlone: false });
  const isCrowded = !risksFit(report2, BUDGET - bytes(whole2), links);
  const start = isCrowded ? top(header, overview, { standsAlone: false, isCrowded }) : whole2;
  const details = renderDetails(report2, {
    room: BUDGET - bytes(start) - 3,
    links,
    elsewhere: jobSummary(links.run),
    detailLines: 30
  });
  return `${paragraphs(start, details)}
`;
}
function restOf(body) {
  const lines = body.split(/\r?\n/);
  const start = lines.indexOf(START2);
  const end = start < 0 ? -1 : lines.indexOf(END, start);
  return end < 0 ? void 0 : lines.slice(end + 1).join("\n").trim();
}
function redrawComment(body, parts) {
  const { header, overview } = parts;
  const rest = restOf(body ?? "");
  const isLater = overview.stage !== "plan";
  const below = rest && isLater ? "What follows is the plan as it was reviewed." : void 0;
  for (const isCrowded of [false, true]) {
    const redrawn = `${paragraphs(top(header, overview, { standsAlone: !rest || isLater, below, isCrowded }), rest)}
`;
    if (bytes(redrawn) < LIMIT) return redrawn;
  }
  const run2 = /\[full plans\]\((https?:[^\s()]+)\)[^\n]*<\/sub>$/.exec(rest?.slice(-1e3) ?? "")?.[1];
  return `${top(header, overview, { standsAlone: true })}

_Left out for size: the details of the plan. See ${jobSummary(run2 ?? overview.runUrl)}._
`;
}

// src/render/view/overview.ts
var MOST = { errors: 10, objections: 5, differences: 10, attributes: 5, waitingOn: 10, causes: 5, risks: 3, risky: 5 };
var LONGEST = { error: 600, objection: 400, name: 200, risk: 400 };
var short = (name) => shorten(name, LONGEST.name);
function firstError(findings) {
  const error = findings.find(({ kind }) => kind === "plan-error");
  if (!error) return void 0;
  return shorten(error.message, LONGEST.error) + (error.file ? ` (${named(placeText(error), LONGEST.name)})` : "");
}
function avoidables(environments) {
  const found2 = /* @__PURE__ */ new Map();
  if (!environments.some(({ internal }) => internal.causes?.some(({ avoidable: avoidable2 }) => avoidable2))) return found2;
  for (const { number: number3, cause, losses } of destroysOf(environments).groups) {
    for (const { environment, changes: changes2 } of cause.avoidable ? losses : []) {
      const avoidable2 = cached(found2, environment, () => ({ count: 0, causes: [] }));
      avoidable2.count += changes2.length;
      if (avoidable2.causes.length < MOST.causes) avoidable2.causes.push(number3);
    }
  }
  return found2;
}
function summariseRisks({ findings }, most) {
  const risks = findings.filter(isRisk);
  if (risks.length === 0) return {};
  const worstRisks = risks.slice(0, most).map(({ kind, subject, message }) => ({ kind, subject: short(subject), message: shorten(message, LONGEST.risk) }));
  return { risks: riskTotals(risks), worstRisks, moreRisks: risks.length - worstRisks.length || void 0 };
}
function summarise({ name, status, counts, approval: approval2, internal }) {
  const { objections, outputs = [], waitingOn, failure: failure4, differences: differences2, review: review2 } = internal;
  const moreDifferences = (differences2?.length ?? 0) - MOST.differences;
  return {
    name,
    status,
    counts,
    approval: approval2 && { ...approval2 },
    deployApproval: internal.deployApproval,
    byReview: internal.byReview,
    objections: objections?.slice(0, MOST.objections).map(({ rule, message }) => ({ rule, message: shorten(message, LONGEST.objection) })),
    outputs: outputs.length || void 0,
    tornDown: internal.tornDown,
    waitingOn: waitingOn?.slice(0, MOST.waitingOn).map(short),
    failure: failure4,
    differences: differences2?.slice(0, MOST.differences).map(({ address, action, attributes }) => ({
      address: short(address),
      action,
      attributes: [
        ...attributes.slice(0, MOST.attributes).map(short),
        ...attributes.length > MOST.attributes ? ["\u2026"] : []
      ]
    })),
    moreDifferences: moreDifferences > 0 ? moreDifferences : void 0,
    exactOnly: status === "changes" && review2 && !review2.changes || void 0
  };
}
var isUntouched = ({ status, approval: approval2, internal }) => status === "skipped" && !approval2 && !internal.waitingOn?.length;
function overviewOf(report2, runUrl) {
  const { environments, internal } = report2;
  const { loud, steps, unchecked: unchecked2 } = sortFindings(report2);
  const touched = environments.filter((environment) => !isUntouched(environment));
  const groups = groupSamePlans(touched);
  const shapes = new Map(
    groups.flatMap((group, index) => group.length > 1 ? group.map((member) => [member, String(index)]) : [])
  );
  const departed = departures(groups);
  const avoidable2 = avoidables(environments);
  const told4 = new Set(touched.filter(({ status }) => status === "error").slice(0, MOST.errors));
  const risky = new Set(touched.filter(({ findings }) => findings.some(isRisk)).slice(0, MOST.risky));
  return {
    stage: internal.stage,
    environments: touched.map((environment) => ({
      ...summarise(environment),
      ...summariseRisks(environment, risky.has(environment) ? MOST.risks : 0),
      emptyState: environment.findings.some(isEmptyState) || void 0,
      partial: environment.findings.some(({ kind }) => kind === "plan-partial") || void 0,
      unchecked: environment.findings.some(({ kind }) => kind === "not-checked") || void 0,
      avoidable: avoidable2.get(environment.name),
      shape: shapes.get(environment),
      departure: departed.get(environment),
      error: told4.has(environment) ? firstError(environment.findings) : void 0
    })),
    // An excluded unit has no row either, but the change does touch it, and its finding says so.
    untouched: environments.filter((one) => isUntouched(one) && !one.internal.excluded).length,
    breaking: [...toldOnce(loud), ...steps].filter(({ item: item2 }) => item2.severity === "breaking").length || void 0,
    unchecked: unchecked2.length || void 0,
    error: internal.failure && (firstError(internal.findings) ?? "The run stopped early."),
    failure: internal.failure,
    runUrl
  };
}

// src/publish/comment.ts
function linksFor({ run: run2, serverUrl, repository }, { internal: { commit } }) {
  return { run: run2.url, blob: commit && `${serverUrl}/${repository}/blob/${commit}` };
}
var plainComment = (report2, links) => renderComment(report2, { header: "", overview: overviewOf(report2, links.run), links }).trimStart();
var driftReport = (report2, links) => renderComment(report2, { header: "", overview: { ...overviewOf(report2, links.run), drift: true }, links }).trimStart();
var isNews = ({ status, approval: approval2, internal }) => status !== "no-changes" && status !== "skipped" || approval2 !== null || !!internal.bumps?.length;
var hasNews = ({ verdict: verdict2, environments }) => verdict2 !== "pass" || environments.some(isNews);
async function writeComment(forge, pull3, body, existing) {
  const updated = existing && await forge.updateComment(existing.comment.id, body);
  for (const { id } of existing?.twins ?? []) await forge.deleteComment(id);
  if (updated) return updated.url;
  const viewer = await forge.viewer();
  const headerOf = (text5) => text5.split(/\r?\n/, 2).join();
  const isIt = (comment) => comment.author === viewer && headerOf(comment.body) === headerOf(body);
  return (await forge.createComment(pull3, body, isIt)).url;
}

// src/ledger/guards.ts
function assertMayRunCode({ name, pull: pull3 }) {
  if (name === "issue_comment") {
    const fix = `Use ${code("command: gate")} for that event.`;
    throw badInput(`Nothing is planned on ${code(name)}, since anyone can comment. ${fix}`);
  }
  if (name === "pull_request_target" && pull3?.fork && !pull3.merged) {
    const fix = `Use ${code("pull_request")}.`;
    throw badInput(`A fork's code is never planned on ${code(name)}, where it could read your secrets. ${fix}`);
  }
}
async function mergedCommit(forge, root, { command: command2, prNumber }) {
  const { name, branch } = forge.event;
  const refuse2 = (why) => badInput(`${code(command2)} ${why}`);
  if (name === "issue_comment" || name === "merge_group")
    throw refuse2(`runs only on code that is merged. This event is ${code(name)}.`);
  const pull3 = forge.event.pull ?? (prNumber === void 0 ? void 0 : await forge.pull(prNumber));
  if (pull3 && !pull3.merged) throw refuse2(`runs only on code that is merged. Pull request ${pull3.number} is not merged.`);
  if (branch === void 0)
    throw refuse2("runs on a branch, whose commits record what was deployed. This run is on a tag.");
  const commit = await resolveCommit(root, "HEAD");
  const checkout = `Run ${code("actions/checkout")} first, with no ${code("path")} and no ${code("ref")}.`;
  if (!commit) throw refuse2(`needs the repository. ${checkout}`);
  if (commit === pull3?.head && commit !== pull3.mergeCommit)
    throw refuse2(`needs the merge, and the checkout is the pull request's head. ${checkout}`);
  return { branch, commit };
}

// src/commands/apply.ts
import { readdirSync as readdirSync5 } from "node:fs";

// src/gate/use.ts
function selectingInputs({ config, workingDirectory, environment, tfengineConfig, settings: settings4 }) {
  return {
    config: config ? [config] : [],
    "working-directory": workingDirectory,
    environment,
    "tfengine-config": tfengineConfig,
    workspace: settings4.workspace ? [settings4.workspace] : []
  };
}
function stateInputs({ settings: { backendConfig, initArgs, planArgs, varFiles, targets, destroy } }) {
  const backend = [...backendConfig, ...valuesOfFlag(initArgs, "backend-config")];
  const redactor = new Redactor({ values: backendSecrets(backend) });
  const flags = onlyFlags([...initArgs, ...planArgs], ["var-file", "target", "destroy"]);
  return [
    ...backend.map((text5) => redactor.text(text5)),
    ...varFiles,
    ...targets,
    ...flags,
    ...destroy ? ["destroy"] : []
  ];
}
var statesOf = (options) => valueHash(JSON.stringify([options.config, options.settings.workspace, stateInputs(options)]));
var selectionOf = (options) => valueHash(JSON.stringify([selectingInputs(options), stateInputs(options), options.planFiles.map(nameOfPlan)]));
var nameOfPlan = (item2) => item2.replace(/=.*/s, "");
var stepOf = ({ name, step: step2 }, { jobMatrix }) => valueHash(JSON.stringify([name, step2, jobMatrix]));

// src/github/refusal.ts
var MissingPermission = class extends Failure {
  constructor(permission, message) {
    super("github-failed", message);
    this.permission = permission;
  }
  permission;
};
var githubFailed = (to, why) => new Failure("github-failed", `Could not ${to}: ${why}`);
var ABOUT_PERMISSION = /not accessible by|permission|required scope|must have \w+ (access|rights)|^forbidden|^$/i;
function refusal({ to, needs }, status, said) {
  const answer = `GitHub answered ${status}${said && ` ${code(said)}`}.`;
  if (status === 403 && ABOUT_PERMISSION.test(said)) {
    const fix = `Grant it under ${code("permissions")} in the workflow. A run for a fork can only ever read.`;
    return new MissingPermission(needs, `Could not ${to}: the token lacks ${code(needs)}. ${fix} ${answer}`);
  }
  if (status === 401) return githubFailed(to, `${answer} The ${code("token")} input is empty, wrong or expired.`);
  if (status === 404) return githubFailed(to, `${answer} It does not exist, or the token lacks ${code(needs)}.`);
  return githubFailed(to, answer);
}
function wordsOf({ data: body }) {
  if (!isObject(body)) return "";
  const parts = [body.message, body.errors].flat().map((part2) => isObject(part2) ? part2.message : part2);
  return parts.filter((part2) => typeof part2 === "string" && part2).join(": ");
}
var SECONDARY_WAIT = 60;
function rateLimitWait(answer, tries) {
  const { status, headers } = answer;
  const spent = headers["x-ratelimit-remaining"] === "0";
  if (status !== 403 && status !== 429 && !(spent && /rate limit/i.test(wordsOf(answer)))) return void 0;
  const after = Number(headers["retry-after"]);
  if (after >= 0) return after;
  const untilReset = Number(headers["x-ratelimit-reset"]) - (Date.parse(headers.date ?? "") || Date.now()) / 1e3;
  if (spent && !Number.isNaN(untilReset)) return Math.max(1, Math.ceil(untilReset));
  return status === 429 || /rate limit|abuse/i.test(wordsOf(answer)) ? SECONDARY_WAIT * tries : void 0;
}
async function ifPermitted(log, request4) {
  try {
    return await request4();
  } catch (error) {
    if (!(error instanceof MissingPermission)) throw error;
    log.annotate("notice", error.message);
    return void 0;
  }
}

// src/ledger/pulls/merges.ts
var MOST_COMMITS = 250;
var FEW_COMMITS = 6;
var [OLDEST, NEWEST] = [10, 20];
async function namedIn(forge, { message }) {
  const [, merged, squashed] = /^Merge pull request #(\d+) |^.*\(#(\d+)\)(?:\n|$)/.exec(message) ?? [];
  const number3 = Number(merged ?? squashed);
  const pull3 = number3 ? await forge.pullIfAny(number3) : void 0;
  return pull3 ? [pull3] : [];
}
async function mergedAs(forge, commit, branch) {
  const listed4 = (await forge.pullsOf(commit.sha)).filter((pull3) => pull3.merged && pull3.baseBranch === branch);
  return listed4.length ? listed4 : (await namedIn(forge, commit)).filter((pull3) => pull3.mergeCommit === commit.sha);
}
var distinct = (pulls2) => [...new Map(pulls2.map((pull3) => [pull3.number, pull3])).values()];
async function mergedSince(history, start, commit, branch) {
  const { forge } = history;
  const { commits, complete } = await history.since(start, commit, start ? Infinity : 1);
  const merges = complete ? commits.reverse() : commits.slice(0, 1);
  const isLong = merges.length > FEW_COMMITS;
  const listed4 = isLong ? await forge.lastMerged(branch, merges.length) : [];
  const byCommit = new Map(listed4.map((pull3) => [pull3.mergeCommit, pull3]));
  const found2 = [];
  for (const merge4 of merges) {
    const pull3 = byCommit.get(merge4.sha);
    if (pull3) found2.push(pull3);
    else if (!isLong || merge4.sha === commit) found2.push(...await mergedAs(forge, merge4, branch));
  }
  const pulls2 = distinct(found2);
  return pulls2.length > OLDEST + NEWEST ? [...pulls2.slice(0, OLDEST), ...pulls2.slice(-NEWEST)] : pulls2;
}
async function beforeMerge(history, pull3, commit) {
  for await (const { sha } of history.firstParents(commit, MOST_COMMITS)) {
    if (sha !== commit && !(await history.forge.pullsOf(sha)).some(({ number: number3 }) => number3 === pull3.number)) return sha;
  }
  return void 0;
}

// src/gate/items.ts
import { createHash as createHash2 } from "node:crypto";
var item = (...fields2) => fields2.join("	");
var changeItem = ({ action, address, previousAddress = "", internal }) => item(internal.order === "forget-old" ? "forget-and-create" : action, address, previousAddress, internal.deposed ?? "");
function changeItems(changes2) {
  const alike = groupBy(changes2, changeItem);
  return [...alike].flatMap(([text5, group]) => group.map((_, index) => index ? item(text5, String(index + 1)) : text5));
}
var policyItem = (loosening) => item("policy", loosening);
var orphanItem = (from, to = "") => item("orphan", from, to);
var EMPTY_STATE_ITEM = item("orphan", "empty state", "");
var riskItem2 = (address, kind, detail) => item("risk", address, kind, JSON.stringify(detail));
var upgradeItem = (address, effect, versions) => item("upgrade", address, effect, JSON.stringify(versions));
var differenceItem = (identity2, hash) => item("differs", identity2, hash);
var bound = (text5, hash) => item(text5, `#${hash}`);
var unbound = (text5) => text5.replace(/\t#[\w-]+$/, "");
var addressIn = (text5) => text5.split("	")[1] ?? "";
var isLossItem = (text5) => /^(delete|replace|forget|forget-and-create|risk\t[^\t]*\tdata-loss)\t/.test(text5);
var isUpgradeItem = (text5) => text5.startsWith("upgrade	");
var isPolicyItem = (text5) => text5.startsWith("policy	");
var isDifferenceItem = (text5) => text5.startsWith("differs	");
function coveredBy(approved) {
  const exact = new Set(approved);
  const moved = /* @__PURE__ */ new Set();
  const replaced = /* @__PURE__ */ new Set();
  for (const text5 of approved) {
    const [action = "", address = "", , deposed = ""] = text5.split("	");
    if (text5 === unbound(text5)) moved.add(item(action, address, "", deposed));
    if (action === "replace") replaced.add(address);
  }
  return (text5) => {
    const [action = "", address = "", , deposed] = text5.split("	");
    const isChange2 = !["policy", "orphan", "differs", "risk", "upgrade"].includes(action);
    return exact.has(text5) || isChange2 && moved.has(text5) || action === "delete" && !!deposed && replaced.has(address);
  };
}
function digestOf2({ repository, pull: pull3 }, environment, items) {
  const content = JSON.stringify([repository.toLowerCase(), pull3, environment, items.toSorted(byText)]);
  return createHash2("sha256").update(content).digest("hex").slice(0, 32);
}

// src/gate/claims.ts
var keyOf = (environment, address) => JSON.stringify([environment, address]);
function objectsIn2({ internal }) {
  const changes2 = internal.review?.changes ?? [];
  return new Map(changes2.flatMap(({ address, deposed, object: object2 }) => object2 && !deposed ? [[address, object2]] : []));
}
var claimsOf = (oldestFirst) => new Map(oldestFirst.toReversed().map((claim) => [keyOf(claim[0], claim[1]), claim]));
var objectOf = (item2, objects2) => isLossItem(item2) ? objects2?.get(addressIn(item2)) : void 0;
function claimsFor(environment, items, objects2) {
  return items.flatMap((item2) => {
    const object2 = objectOf(item2, objects2);
    return object2 ? [[environment, addressIn(item2), object2]] : [];
  });
}
function withObject(item2, objects2) {
  const object2 = objectOf(item2, objects2);
  return object2 && bound(item2, object2);
}
function isClaimedByAnother(environment, item2, objects2, claims) {
  const [own2, claimed] = [objectOf(item2, objects2), claims?.get(keyOf(environment, addressIn(item2)))?.[2]];
  return own2 !== void 0 && claimed !== void 0 && own2 !== claimed;
}

// src/gate/approval.ts
var approvalBy = (login, permission, digests, isReview) => permission === "admin" || permission === "write" ? [{ login, admin: permission === "admin", digests, isReview }] : [];
function isAmong({ logins, self, byReview }, { login, isReview }, author) {
  if (isReview && !byReview) return false;
  return (self || login.toLowerCase() !== author.toLowerCase()) && (logins?.includes(login.toLowerCase()) ?? true);
}
function mayApprove(required2, item2, approval2, author) {
  const { approvers: approvers2, proposed } = required2;
  if (isAmong(approvers2, approval2, author)) return true;
  if (isPolicyItem(item2)) return approval2.admin && (!approval2.isReview || !!approvers2.byReview);
  return proposed !== void 0 && isAmong(proposed, approval2, author);
}
var isSound = (pullRef, { environment, digest: digest2, items }) => digestOf2(pullRef, environment, items) === digest2;
function coverageOf(approved, environment, pullApprovals, objects2) {
  const { hasLapsed, claims } = pullApprovals;
  const [exact, covers2] = [new Set(approved), coveredBy(approved)];
  return (item2) => {
    const plain3 = unbound(item2);
    const named5 = withObject(plain3, objects2);
    if (item2 !== plain3 && item2 !== named5 && (exact.has(item2) || !hasLapsed)) return exact.has(item2);
    if (hasLapsed?.(plain3, environment)) return false;
    if (named5 !== void 0 && exact.has(named5)) return true;
    return covers2(plain3) && !isClaimedByAnother(environment, plain3, objects2, claims);
  };
}
function coverage(required2, pullRef, pullApprovals, objects2) {
  const { environment, items } = required2;
  if (pullApprovals.approvals.length === 0) return [];
  const asReviewed = items.filter((item2) => !isDifferenceItem(item2)).map(unbound);
  const sets = [
    {
      items,
      digest: pullApprovals.pull === pullRef.pull ? required2.digest : digestOf2(pullApprovals, environment, items)
    },
    { items: asReviewed, digest: digestOf2(pullApprovals, environment, asReviewed) },
    ...pullApprovals.sets.filter((set) => set.environment === environment && isSound(pullApprovals, set))
  ];
  return pullApprovals.approvals.map((approval2) => {
    const tests = sets.filter(({ digest: digest2 }) => approval2.digests.includes(digest2)).map((set) => coverageOf(set.items, environment, pullApprovals, objects2));
    const covers2 = (item2) => tests.some((test2) => test2(item2)) && mayApprove(required2, item2, approval2, pullApprovals.author);
    return { login: approval2.login, covers: covers2 };
  });
}
function approvedBy(required2, pullRef, approvalsByPull, objects2) {
  const approvals = approvalsByPull.flatMap((pullApprovals) => coverage(required2, pullRef, pullApprovals, objects2));
  const logins = unique(required2.items.map((item2) => approvals.find(({ covers: covers2 }) => covers2(item2))?.login));
  return logins.length === 0 || logins.includes(void 0) ? null : logins.join(", ");
}
function approvedSets(pullApprovals) {
  const approving = new Set(pullApprovals.approvals.flatMap(({ digests }) => digests));
  const sets = /* @__PURE__ */ new Map();
  for (const { environment, digest: digest2, items, shown: shown3 } of pullApprovals.sets.filter((set) => isSound(pullApprovals, set)))
    if (approving.has(digest2)) sets.set(digest2, { environment, digest: digest2, items, shown: shown3 });
  return [...sets.values()];
}

// src/model/record.ts
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";

// src/model/overview.ts
var riskKindSchema = _enum(RISK_KINDS);
var riskTotalSchema = extend(riskCountSchema, { kind: riskKindSchema });
var environmentSummarySchema = object({
  name: string(),
  status: statusSchema,
  counts: nullable(countsSchema),
  approval: nullable(approvalSchema),
  /** This approval holds back the deploy, and not the merge. */
  deployApproval: optional(approvalSchema),
  /** An approving review can give the approval too. */
  byReview: optional(boolean()),
  objections: optional(array(objectionSchema)),
  emptyState: optional(boolean()),
  tornDown: optional(boolean()),
  /** The risks are counted as the heading tells them, worst first. */
  risks: optional(array(riskTotalSchema)),
  /** Only the first few risks of the first few environments are named, since the record has little room. */
  worstRisks: optional(array(object({ kind: riskKindSchema, subject: string(), message: string() }))),
  moreRisks: optional(number2()),
  /** Its plan leaves some of the configuration out. */
  partial: optional(boolean()),
  /** A check of its plan could not run. */
  unchecked: optional(boolean()),
  outputs: optional(number2()),
  /** `causes` are the numbers that the comment gives the causes, so that the table can point at them. */
  avoidable: optional(object({ count: number2(), causes: array(number2()) })),
  /** The shape is equal for environments with the same addresses, actions and attribute paths. */
  shape: optional(string()),
  /** A departure from a group reads "as `staging`, and replaces `aws_db_instance.main`". */
  departure: optional(string()),
  waitingOn: optional(array(string())),
  failure: optional(_enum(FAILURE_REASONS)),
  /** Only the first few failed environments keep their first error, since the record has little room. */
  error: optional(string()),
  /** Only the first few resources that go beyond the review are kept, for the same reason. */
  differences: optional(array(differenceSchema)),
  moreDifferences: optional(number2()),
  /** Its review was too large to keep per resource, so only an identical plan is applied. */
  exactOnly: optional(boolean())
});
var overviewSchema = object({
  stage: stageSchema,
  /** Untouched environments are only counted, since they get no row. */
  environments: array(environmentSummarySchema),
  untouched: number2(),
  /** `breaking` counts the distinct upgrade findings that break, and `unchecked` the checks that could not run. */
  breaking: optional(number2()),
  unchecked: optional(number2()),
  /** An error here means that the run stopped before it had a result for each environment. */
  error: optional(string()),
  failure: optional(_enum(FAILURE_REASONS)),
  /** No change is under review, so what the plans would do is drift. */
  drift: optional(boolean()),
  /** Each message completes "Since the last plan, …", and its commit is that plan's. */
  since: optional(array(object({ commit: string(), message: string() }))),
  runUrl: optional(string())
});
var verdictIn = ({ error, environments }) => error === void 0 ? verdictOf(environments) : "error";

// src/model/record.ts
var VERSION = 1;
var RECORD_BYTES = 2e4;
var MAX_UNPACKED = 32 * 2 ** 20;
var approvalSetSchema = object({
  environment: string(),
  digest: string(),
  items: array(string()),
  /**
   * An approving review of `head` approves this set if it came after `at`, when the comment first showed it. The writer
   * cannot know that time, so without it the comment's last edit counts.
   */
  shown: optional(object({ head: string(), at: optional(number2()) }))
});
var approversSchema = object({
  logins: optional(array(string())),
  self: boolean(),
  byReview: optional(boolean())
});
var requiredApprovalSchema = extend(approvalSetSchema, {
  approvers: approversSchema,
  proposed: optional(approversSchema),
  /** This approval holds back the deploy, and not the merge. */
  atDeploy: optional(boolean())
});
var reviewedSchema = object({
  environment: string(),
  engine: nullable(engineSchema),
  review: reviewSchema,
  /** The items of an upgrade are kept, since a deploy cannot work them out itself. */
  upgrade: optional(array(string())),
  /** Each risk is kept as a hash, so that the next plan can tell which are new. */
  risks: optional(array(string()))
});
var objectClaimSchema = tuple([string(), string(), string()]);
var useSchema = object({
  selection: string(),
  states: string(),
  workflow: string(),
  step: string(),
  attempt: number2(),
  plan: string()
});
var recordSchema = object({
  /** The reviewed commit and the last run are kept, so that an older run never overwrites a newer one. */
  head: string(),
  run: number2(),
  use: optional(useSchema),
  overview: overviewSchema,
  reviews: array(reviewedSchema),
  needs: array(requiredApprovalSchema),
  /** These sets were approved or offered earlier, and still cover what is left of them. */
  approved: array(approvalSetSchema),
  claims: optional(array(objectClaimSchema)),
  /** Each apply that has spent an approval is noted with its ledger's context, so that none is used twice. */
  applied: optional(array(object({ environment: string(), ledger: optional(string()) })))
});
var escaped = (key) => key.replace(/[%<>\r\n]|-(?=-)/g, (char) => `%${char.charCodeAt(0).toString(16).padStart(2, "0")}`);
var unescaped = (text5) => text5.replace(/%([0-9a-f]{2})/g, (_, hex2) => String.fromCharCode(parseInt(hex2, 16)));
var markerFor = (key) => key ? `<!-- plangate:${escaped(key)} -->` : "<!-- plangate -->";
function keyOf2(body) {
  const match = /^<!-- plangate(?::([^\r\n]+?))? -->/.exec(body);
  return match ? unescaped(match[1] ?? "") : void 0;
}
function printHeader(key, record2) {
  const packed2 = brotliCompressSync(JSON.stringify(record2), { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } });
  return `${markerFor(key)}
<!-- record ${VERSION} ${packed2.toString("base64")} -->`;
}
function readRecord(body) {
  const [, version, packed2 = ""] = /^[^\n]*\n<!-- record (\d+) (\S*) -->/.exec(body) ?? [];
  if (Number(version) > VERSION) return "newer";
  try {
    const json3 = brotliDecompressSync(Buffer.from(packed2, "base64"), { maxOutputLength: MAX_UNPACKED });
    return recordSchema.parse(JSON.parse(json3.toString()));
  } catch {
    return "damaged";
  }
}

// src/gate/record.ts
var sizeOf4 = ({ review: review2 }) => review2.changes?.reduce((sum2, { values }) => sum2 + 1 + (values?.length ?? 0), 0) ?? 0;
function largerHalf(items, size, small = 0) {
  const sized = items.filter((item2) => size(item2) > small).sort((a, b) => size(b) - size(a));
  return new Set(sized.slice(0, Math.ceil(sized.length / 2)));
}
var toHashes = (small) => (record2) => {
  const cut = largerHalf(record2.reviews, sizeOf4, small);
  const hashOnly = (entry) => ({
    ...entry,
    review: { ...entry.review, changes: void 0 },
    risks: void 0
  });
  return cut.size ? { ...record2, reviews: record2.reviews.map((entry) => cut.has(entry) ? hashOnly(entry) : entry) } : void 0;
};
var toDigests = (small) => (record2) => {
  const cut = largerHalf(record2.needs, ({ items }) => items.filter((item2) => !isPolicyItem(item2)).length, small);
  const digestOnly = (required2) => ({
    ...required2,
    items: [...required2.items.filter(isPolicyItem), "left out"]
  });
  return cut.size ? { ...record2, needs: record2.needs.map((required2) => cut.has(required2) ? digestOnly(required2) : required2) } : void 0;
};
var toMarks = (record2) => {
  const cut = largerHalf(record2.reviews, ({ upgrade: upgrade2 = [] }) => upgrade2.length, 1);
  const markOnly = (entry) => ({ ...entry, upgrade: [upgradeItem("", "left out", [entry.review.hash])] });
  return cut.size ? { ...record2, reviews: record2.reviews.map((entry) => cut.has(entry) ? markOnly(entry) : entry) } : void 0;
};
var noClaims = (record2) => record2.claims ? { ...record2, claims: void 0 } : void 0;
var fewerApproved = (record2) => {
  const cut = largerHalf(record2.approved, ({ items }) => items.length);
  return cut.size ? { ...record2, approved: record2.approved.filter((set) => !cut.has(set)) } : void 0;
};
var plainOverview = (record2) => {
  const environments = record2.overview.environments.map((summary) => {
    const { name, status, counts, approval: approval2, deployApproval, failure: failure4, exactOnly, risks, partial, unchecked: unchecked2 } = summary;
    return { name, status, counts, approval: approval2, deployApproval, failure: failure4, exactOnly, risks, partial, unchecked: unchecked2 };
  });
  const overview = { ...record2.overview, environments };
  return JSON.stringify(overview).length < JSON.stringify(record2.overview).length ? { ...record2, overview } : void 0;
};
var fewerReviews = (record2) => {
  const reviews = record2.reviews.slice(0, Math.floor(record2.reviews.length * 0.8));
  return record2.reviews.length ? { ...record2, reviews } : void 0;
};
var noEnvironments = (record2) => {
  const fix = "Split them over several `key`s; or approve the digests in the job summary, and re-run the plan.";
  const error = `There are too many environments for one comment. ${fix}`;
  return record2.overview.environments.length ? { ...record2, needs: [], overview: { ...record2.overview, environments: [], error } } : void 0;
};
function withLimits(overview, reviews) {
  const exact = new Set(reviews.filter(({ review: review2 }) => !review2.changes).map(({ environment }) => environment));
  const environments = overview.environments.map(
    (summary) => exact.has(summary.name) ? { ...summary, exactOnly: true } : summary
  );
  return { ...overview, environments };
}
var OF_DETAIL = [toHashes(500), toDigests(500), noClaims, toHashes(0), toDigests(1), fewerApproved, toMarks];
var OF_ENVIRONMENTS = [plainOverview, fewerReviews, noEnvironments];
var SHORTEST_HASH = 8;
function withDigests({ environments }, digestFor) {
  return environments.map((summary) => {
    const { name, approval: approval2, deployApproval } = summary;
    return {
      ...summary,
      approval: approval2 && { ...approval2, digest: digestFor(name, approval2.digest) },
      ...deployApproval && { deployApproval: { ...deployApproval, digest: digestFor(name, deployApproval.digest) } }
    };
  });
}
function packed(record2, pullRef) {
  const digests = new Map(record2.needs.map(({ environment, digest: digest2 }) => [environment, digest2]));
  const withoutDigest = (set) => digestOf2(pullRef, set.environment, set.items) === set.digest ? { ...set, digest: "" } : set;
  const environments = withDigests(record2.overview, (name, digest2) => digest2 === digests.get(name) ? "" : digest2);
  return {
    ...record2,
    overview: { ...record2.overview, environments },
    reviews: record2.reviews.map(({ review: review2, ...entry }) => ({
      ...entry,
      review: review2.changes ? {
        ...review2,
        hash: "",
        objects: void 0,
        changes: review2.changes.map((one) => ({ ...one, object: void 0 }))
      } : { ...review2, hash: review2.hash.slice(0, SHORTEST_HASH) }
    })),
    needs: record2.needs.map(withoutDigest),
    approved: record2.approved.map(withoutDigest)
  };
}
function unpacked(record2, pullRef) {
  const withDigest = (set) => set.digest ? set : { ...set, digest: digestOf2(pullRef, set.environment, set.items) };
  const needs = record2.needs.map(withDigest);
  const digests = new Map(needs.map(({ environment, digest: digest2 }) => [environment, digest2]));
  const environments = withDigests(record2.overview, (name, digest2) => digest2 || (digests.get(name) ?? ""));
  return { ...record2, overview: { ...record2.overview, environments }, needs, approved: record2.approved.map(withDigest) };
}
function fit2(whole2, cuts, headerOf) {
  const print4 = (fitted) => {
    const record2 = { ...fitted, overview: withLimits(fitted.overview, fitted.reviews) };
    return { record: record2, header: headerOf(record2) };
  };
  let result = print4(whole2);
  for (const cut of cuts) {
    for (let smaller; result.header.length > RECORD_BYTES && (smaller = cut(result.record)); ) result = print4(smaller);
  }
  return result;
}
function fitRecord(key, whole2, pullRef) {
  const plain3 = fit2(whole2, [], (record3) => printHeader(key, record3));
  if (plain3.header.length <= RECORD_BYTES) return { header: plain3.header, overview: plain3.record.overview };
  const headerOf = (record3) => printHeader(key, packed(record3, pullRef));
  const { record: record2, header } = fit2(whole2, OF_DETAIL, headerOf);
  if (header.length <= RECORD_BYTES) return { header, overview: record2.overview };
  const least = fit2(record2, OF_ENVIRONMENTS, headerOf);
  const isBlocked = record2.overview.environments.some(({ approval: approval2 }) => approval2?.approvedBy === null);
  const isLost = isBlocked && least.record.needs.length < record2.needs.length;
  return { header: least.header, overview: (isLost ? least.record : record2).overview };
}

// src/gate/since.ts
var MOST_NAMES = 3;
var LONGEST_NAME2 = 120;
var HEADS = {
  destroys: "now destroys",
  risks: "has a new risk in",
  changes: "has a new or different change to",
  spared: "no longer destroys",
  dropped: "no longer changes",
  unlisted: "has another plan for",
  unplanned: "now has a plan for"
};
var hashesOf = (risk) => detailsOf(risk).map((detail) => valueHash([risk.kind, risk.subject, detail].join()));
var riskHashes = ({ findings }) => findings.filter(isRisk).flatMap(hashesOf);
var isDestroy = (change) => change !== void 0 && destroysObject(change);
var contentOf = ({ action, previousAddress, importing, values = [] }) => JSON.stringify([
  action,
  previousAddress,
  importing,
  values.map(([path, hash]) => [path, hash === FILLED_SECRET ? SECRET_VALUE : hash])
]);
function changesSince(before, now) {
  const byIdentity = (changes2) => new Map(changes2.map((change) => [identity(change), change]));
  const [earlier, later] = [byIdentity(before), byIdentity(now)];
  return unique([...later.keys(), ...earlier.keys()]).flatMap((address) => {
    const [was, is] = [earlier.get(address), later.get(address)];
    if (isDestroy(is) && is?.action !== was?.action) return [{ kind: "destroys", address }];
    if (isDestroy(was) && !isDestroy(is)) return [{ kind: "spared", address }];
    if (!is) return [{ kind: "dropped", address }];
    return was && contentOf(was) === contentOf(is) ? [] : [{ kind: "changes", address }];
  });
}
var NO_PLAN = {
  risks: [],
  review: { hash: "", changes: [] }
};
function noveltiesIn(record2, name, planned) {
  const reviewed = record2.reviews.find(({ environment }) => environment === name);
  const hadNoPlan = !reviewed && record2.overview.environments.some((one) => one.name === name && one.status !== "removed");
  const review2 = planned?.internal.review;
  if (planned?.status === "error" || planned?.status === "waiting") return [];
  if (hadNoPlan) return review2 ? [{ kind: "unplanned", environment: name }] : [];
  const { review: before, risks } = reviewed ?? NO_PLAN;
  const { changes: changes2, hash } = review2 ?? NO_PLAN.review;
  const known2 = new Set(risks);
  const isNew = (finding2) => risks && isRisk(finding2) && hashesOf(finding2).some((one) => !known2.has(one));
  const newRisks = (planned?.findings ?? []).filter(isNew).map(({ subject }) => ({ kind: "risks", address: subject }));
  const isSame3 = before.hash !== "" && hash.startsWith(before.hash);
  const others = isSame3 ? [] : before.changes && changes2 ? changesSince(before.changes, changes2) : [{ kind: "unlisted" }];
  return [...newRisks, ...others].map((novelty) => ({ ...novelty, environment: name }));
}
function told(novelties, isAlone) {
  const named5 = (text5) => code(shorten(text5, LONGEST_NAME2));
  const mentioned = /* @__PURE__ */ new Set();
  const clauses2 = Object.entries(HEADS).flatMap(([kind, head]) => {
    const keyOf5 = ({ environment, address }) => JSON.stringify([environment, address]);
    const own2 = novelties.filter((novelty) => novelty.kind === kind && !mentioned.has(keyOf5(novelty)));
    for (const novelty of own2) mentioned.add(keyOf5(novelty));
    if (own2.length === 0) return [];
    const subjects2 = unique(own2.map(({ address, environment }) => address ?? environment));
    const [place, ...more] = unique(own2.map(({ environment }) => environment));
    const where = more.length > 0 ? plural(more.length + 1, "environment") : named5(place ?? "");
    return `${head} ${list(subjects2.map(named5), MOST_NAMES)}${isAlone || !own2[0]?.address ? "" : ` in ${where}`}`;
  });
  return clauses2.length > 0 ? `this ${clauses2.join("; it ")}.` : "the changes are the same.";
}
function sinceLastPlan(record2, head, environments) {
  if (record2?.overview.stage !== "plan" || record2.overview.error !== void 0) return void 0;
  if (environments.every(({ status }) => status !== "changes")) return void 0;
  const planned = new Map(environments.map((environment) => [environment.name, environment]));
  const names2 = unique([...planned.keys(), ...record2.reviews.map(({ environment }) => environment)]);
  const novelties = names2.flatMap((name) => noveltiesIn(record2, name, planned.get(name)));
  const news = { commit: record2.head, message: told(novelties, names2.length === 1) };
  const earlier = record2.head === head ? record2.overview.since : void 0;
  if (novelties.length > 0) return [news, ...(earlier ?? []).slice(-1)];
  const isComparable = environments.every(({ status }) => status !== "error") && record2.reviews.length > 0;
  return record2.head === head ? earlier : isComparable ? [news] : void 0;
}

// src/gate/judge.ts
var NO_OBJECTION = { approval: null, internal: {} };
function judge(environment, violations, pullRef, approvalsByPull) {
  const { objections, approvers: approvers2, proposed, atDeploy: atDeploy2, objects: objects2 } = violations;
  if (violations.items.length === 0 || atDeploy2 && !pullRef.pull) return NO_OBJECTION;
  const { claims } = approvalsByPull.find(({ pull: pull3 }) => pull3 === pullRef.pull) ?? {};
  const items = violations.items.map((item2) => {
    const isOther = item2 === unbound(item2) && isClaimedByAnother(environment, item2, objects2, claims);
    return isOther && withObject(item2, objects2) || item2;
  });
  const digest2 = digestOf2(pullRef, environment, items);
  const required2 = { environment, digest: digest2, items, approvers: approvers2, proposed, atDeploy: atDeploy2 };
  const approval2 = { digest: digest2, approvedBy: approvedBy(required2, pullRef, approvalsByPull, objects2) };
  const { byReview } = approvers2;
  if (atDeploy2) return { required: required2, approval: null, internal: { deployApproval: approval2, byReview } };
  return { required: required2, approval: approval2, internal: { objections, byReview } };
}
function withRuling(environment, { approval: approval2, internal } = NO_OBJECTION) {
  return { ...environment, approval: approval2, internal: { ...environment.internal, ...internal } };
}
var objectionsTo = (name, objections = []) => `${code(name)} ${objections.map(({ message }) => message).join("; it ")}.`;

// src/gate/summaries.ts
function recounted({ overview, needs }, pullApprovals) {
  const byName3 = new Map(needs.map((required2) => [required2.environment, required2]));
  const environments = overview.environments.map((summary) => {
    const required2 = byName3.get(summary.name);
    if (!required2) return summary;
    const approval2 = { digest: required2.digest, approvedBy: approvedBy(required2, pullApprovals, [pullApprovals]) };
    return required2.atDeploy ? { ...summary, deployApproval: approval2 } : { ...summary, approval: approval2 };
  });
  return { ...overview, environments };
}
function pointingAt(newest, overview) {
  const point = (summary) => {
    if (summary.approval?.approvedBy !== null) return summary;
    const where = `Approve it on pull request ${newest}, which was merged later.`;
    const error = `${objectionsTo(summary.name, summary.objections)} ${where}`;
    return { ...summary, status: "error", approval: null, error };
  };
  return { ...overview, environments: overview.environments.map(point) };
}
function laidOver(earlier, fresh) {
  const summaries = new Map(earlier?.environments.map((summary) => [summary.name, summary]));
  for (const summary of fresh.environments) {
    const isQuiet = summary.status === "no-changes" && summary.approval?.approvedBy !== null;
    if (!isQuiet || summaries.get(summary.name)?.status !== "applied") summaries.set(summary.name, summary);
  }
  const alone = { shape: void 0, departure: void 0, avoidable: void 0 };
  return {
    ...fresh,
    environments: [...summaries.values()].map((summary) => ({ ...summary, ...alone })),
    untouched: earlier?.untouched ?? fresh.untouched
  };
}

// src/gate/answer.ts
function notAmongApprovers({ login, author }, { environment, approvers: approvers2 }) {
  const who = approvers2.logins ? list(approvers2.logins.map(code), 10) : "someone else with write permission";
  if (login.toLowerCase() !== author.toLowerCase() || approvers2.self) {
    return `${code(login)} is not among the approvers of ${code(environment)}. Ask ${who}.`;
  }
  return `The author of a pull request cannot approve it, unless the policy has ${code("self-approval: true")}. Ask ${who}.`;
}
function refusalOf(attempt2) {
  const { login, permission, edited: edited2, digests, author, records } = attempt2;
  if (digests.length === 0) {
    return `The command is ${code("/plangate approve DIGEST")}, with nothing else on its line. Copy it from the plangate comment.`;
  }
  if (edited2)
    return "An edited comment is no approval, since anyone with write permission can edit one. Post a new comment.";
  const [approval2] = approvalBy(login, permission, [...digests]);
  if (!approval2) return `${code(login)} lacks write permission on this repository.`;
  if (records.length === 0)
    return "This pull request has no plangate comment that can be read. Run its plan workflow first.";
  const needs = records.flatMap((record2) => record2.needs.map((required2) => ({ ...required2, stale: record2.stale })));
  const sets = [...needs, ...records.flatMap(({ approved }) => approved)];
  const unknown3 = digests.filter((digest2) => !sets.some((set) => set.digest === digest2));
  const meant = sets.filter(({ digest: digest2 }) => digests.includes(digest2));
  const named5 = needs.filter(
    (required2) => meant.some(
      ({ environment, items }) => environment === required2.environment && required2.items.every(coveredBy(items))
    )
  );
  const barred = named5.find((required2) => !required2.items.every((item2) => mayApprove(required2, item2, approval2, author)));
  if (barred) return notAmongApprovers(attempt2, barred);
  if (unknown3.length > 0) {
    const now = needs.length ? "What needs approval may have changed: copy the command from the plangate comment." : "Nothing here needs approval now.";
    return `The last plan has no digest ${list(unknown3.map(code), 3)}. ${now}`;
  }
  if (named5.length === 0)
    return "That digest does not cover what needs approval now. Copy the command from the plangate comment.";
  if (!named5.some(({ stale }) => stale)) return void 0;
  return "The newest commit has not been planned yet. The approval will count if that plan needs no more than this digest covers.";
}

// src/gate/command.ts
var OPENING = /^\s*(`{3,}(?=[^`]*$)|~{3,}|<(?:pre|code|blockquote)\b)/i;
function closes(opening2, line2) {
  if (opening2.startsWith("<")) return line2.toLowerCase().includes(opening2.toLowerCase().replace("<", "</"));
  return /^(`+|~+)$/.test(line2.trim()) && line2.includes(opening2);
}
function ownLines(body) {
  const shown3 = body.replace(/<!--[^]*?(-->|$)/g, "").trim();
  const lines = [];
  let opening2;
  let quoted5 = false;
  for (const line2 of shown3.split(/\r\n|\r|\n/)) {
    if (opening2 !== void 0) {
      if (closes(opening2, line2)) opening2 = void 0;
      continue;
    }
    quoted5 = line2.trim() !== "" && (quoted5 || /^\s*>/.test(line2));
    opening2 = OPENING.exec(line2)?.[1];
    if (opening2?.startsWith("<") && closes(opening2, line2)) opening2 = void 0;
    if (!quoted5 && !/^( {4}|\t)/.test(line2)) lines.push(line2.trim());
  }
  return lines;
}
function readCommand(body) {
  if (body.startsWith("<!-- plangate")) return void 0;
  const line2 = ownLines(body).find((text5) => /^\/plangate(\s|$)/i.test(text5));
  if (line2 === void 0) return void 0;
  const [, verb, ...words2] = line2.toLowerCase().split(/\s+/);
  const wellFormed = verb === "approve" && words2.every((word) => /^[0-9a-f]{32}$/.test(word));
  return { digests: wellFormed ? words2 : [] };
}

// src/ledger/pulls/approving-reviews.ts
async function verdictsOn(forge, pull3) {
  const { review: review2, action } = forge.event;
  const verdicts = (await forge.reviews(pull3.number)).filter(({ state }) => state !== "commented").map((one) => one.id === review2?.id && action === "dismissed" ? { ...one, state: "dismissed" } : one).sort((a, b) => a.submittedAt - b.submittedAt);
  return [...new Map(verdicts.map((verdict2) => [verdict2.author, verdict2])).values()];
}
async function approvingReviews(forge, pull3, sets) {
  const shown3 = sets.filter((set) => set.shown?.head === pull3.head);
  const approvals = [];
  for (const { author, bot, state, commit, submittedAt } of shown3.length > 0 ? await verdictsOn(forge, pull3) : []) {
    const digests = shown3.filter((set) => submittedAt > (set.shown?.at ?? Infinity)).map(({ digest: digest2 }) => digest2);
    if (!author || bot || state !== "approved" || commit !== pull3.head || digests.length === 0) continue;
    approvals.push(...approvalBy(author, await forge.permission(author), digests, true));
  }
  return approvals;
}

// src/ledger/pulls/thread.ts
var pullRefOf = ({ event }, { number: number3 }) => ({
  repository: event.repository,
  pull: number3
});
function read(comment, pullRef) {
  const record2 = readRecord(comment.body);
  if (typeof record2 === "string") return { comment, problem: record2 };
  const whole2 = unpacked(record2, pullRef);
  const needs = whole2.needs.map(
    ({ shown: shown3, ...required2 }) => shown3 ? { ...required2, shown: { ...shown3, at: shown3.at ?? comment.updatedAt } } : required2
  );
  return { comment, record: { ...whole2, needs } };
}
async function readThread(forge, pull3) {
  const comments = await forge.comments(pull3.number);
  const marked = comments.filter(({ body }) => keyOf2(body) !== void 0);
  const viewer = marked.length ? await forge.viewer() : void 0;
  const ours = marked.filter(({ author }) => author === viewer).map((comment) => read(comment, pullRefOf(forge, pull3)));
  const newestFirst2 = ours.sort((a, b) => (b.record?.run ?? 0) - (a.record?.run ?? 0));
  return { pull: pull3, comments, own: groupBy(newestFirst2, ({ comment }) => keyOf2(comment.body) ?? "") };
}
var recordsIn = (comments = []) => comments.flatMap(({ record: record2 }) => record2 ?? []);
async function approvalOf(forge, { id, author, body, bot, edited: edited2 }) {
  const digests = readCommand(body)?.digests ?? [];
  const { comment, action } = forge.event;
  const isWithdrawn = edited2 || comment !== void 0 && comment.id === id && action !== "created";
  if (!author || bot || isWithdrawn || digests.length === 0) return [];
  return approvalBy(author, await forge.permission(author), digests);
}
async function approvalsOf(forge, { pull: pull3, comments, own: own2 }, key) {
  const sets = recordsIn(own2.get(key)).flatMap(({ approved, needs }) => [...approved, ...needs]);
  const commands = await Promise.all(comments.map((comment) => approvalOf(forge, comment)));
  const approvals = [...commands.flat(), ...await approvingReviews(forge, pull3, sets)];
  const oldestFirst = [...own2.values()].flat().sort((a, b) => a.comment.id - b.comment.id);
  const claims = claimsOf(recordsIn(oldestFirst).flatMap((record2) => record2.claims ?? []));
  return { ...pullRefOf(forge, pull3), author: pull3.author, approvals, sets, claims };
}
var isStale = ({ head, overview }, pull3) => overview.stage === "plan" && head !== pull3.head;
async function commandIn(forge, { pull: pull3, own: own2 }) {
  const { comment, action } = forge.event;
  const command2 = comment && !comment.bot && action !== "deleted" && readCommand(comment.body);
  if (!command2 || !comment.author) return void 0;
  const refusal2 = refusalOf({
    login: comment.author,
    permission: await forge.permission(comment.author),
    edited: comment.edited,
    digests: command2.digests,
    author: pull3.author,
    records: recordsIn([...own2.values()].flat()).map((record2) => ({ ...record2, stale: isStale(record2, pull3) }))
  });
  return { comment, refusal: refusal2 };
}

// src/ledger/pulls/uses.ts
function useOf({ job, run: run2 }, options, { environments }) {
  const plans = environments.map(({ name, status, approval: approval2, internal: { review: review2 } }) => [
    name,
    status,
    approval2?.digest,
    review2?.hash,
    review2?.objects
  ]);
  return {
    selection: selectionOf(options),
    states: statesOf(options),
    workflow: valueHash(job.workflow),
    step: stepOf(job, options),
    attempt: run2.attempt,
    plan: valueHash(JSON.stringify(plans))
  };
}
var hasSameInputs = (one, other) => !one || !other || one.selection === other.selection && one.workflow === other.workflow;
var isSameStep = (one, other) => !one || !other || hasSameInputs(one, other) && one.step === other.step;
function isBeside({ run: run2, head, use }, writer) {
  if (!use || run2 !== writer.run || head !== writer.head) return false;
  return use.step !== writer.use.step || use.attempt === writer.use.attempt && use.plan !== writer.use.plan;
}
function isWithin({ run: run2, use, overview }, writer) {
  const isSameStates = use?.workflow === writer.use.workflow && use.step === writer.use.step && use.states === writer.use.states;
  const names2 = overview.environments.map(({ name }) => name);
  return run2 !== writer.run && isSameStates && names2.length > 0 && names2.every((name) => writer.environments.has(name));
}
function commentOf(thread, key, writer) {
  const all2 = thread.own.get(key) ?? [];
  const alike = all2.filter(
    ({ record: record2 }) => !record2 || hasSameInputs(record2.use, writer.use) && !isBeside(record2, writer)
  );
  const ofStep = alike.filter(({ record: record2 }) => isSameStep(record2?.use, writer.use));
  const older = all2.filter(({ record: record2 }) => record2?.head !== writer.head);
  const found2 = ofStep.find(({ record: record2 }) => record2?.use?.plan === writer.use.plan && record2.run === ofStep[0]?.record?.run) ?? ofStep[0] ?? older.find(({ record: record2 }) => record2?.use?.step === writer.use.step) ?? alike[0] ?? all2.find(({ record: record2 }) => record2 && isWithin(record2, writer)) ?? older[0];
  if (!found2) return void 0;
  const isTwin = ({ record: record2 }) => !record2?.use || record2.run !== found2.record?.run || record2.use.plan === found2.record.use?.plan;
  const twins = ofStep.filter((own2) => own2 !== found2 && isTwin(own2));
  return { ...found2, twins: twins.map(({ comment }) => comment) };
}
function resultsFor(thread, key, head) {
  const all2 = (thread.own.get(key) ?? []).filter((own2) => own2.record?.head === head);
  return all2.filter(
    ({ record: record2 }) => !all2.some((other) => other.record.run > record2.run && isSameStep(other.record.use, record2.use))
  );
}
function reviewersOf(results, environment, selection) {
  const all2 = results.filter(({ record: record2 }) => record2.overview.environments.some(({ name }) => name === environment));
  const same2 = all2.filter(({ record: record2 }) => record2.use?.selection === selection);
  return same2.length > 0 ? same2 : all2;
}

// src/ledger/pulls/records.ts
async function isOutdated(forge, thread, record2, head, sparing) {
  const present = async () => (await forge.pull(thread.pull.number)).head;
  if (!record2) return sparing && await present() !== head;
  const isOlderRun = forge.event.run.id < record2.run;
  if (head === record2.head) return isOlderRun;
  const now = await present();
  return now !== head && (now === record2.head || isOlderRun);
}
function withShown(required2, head, earlier) {
  if (!required2.approvers.byReview && !required2.proposed?.byReview) return required2;
  const same2 = earlier.find(({ digest: digest2, shown: shown3 }) => digest2 === required2.digest && shown3?.head === head);
  return { ...required2, shown: same2?.shown ?? { head } };
}
async function reviewRecord(forge, thread, result, writer, last) {
  const { key, report: report2 } = result;
  const upgrades = new Map(result.needs.map(({ environment, items }) => [environment, items.filter(isUpgradeItem)]));
  const reviews = report2.environments.flatMap((planned) => {
    const { name: environment, engine, internal } = planned;
    const upgrade2 = upgrades.get(environment)?.length ? upgrades.get(environment) : void 0;
    return internal.review ? { environment, engine, review: internal.review, upgrade: upgrade2, risks: riskHashes(planned) } : [];
  });
  const pullApprovals = await approvalsOf(forge, thread, key);
  const needs = result.needs.map((required2) => withShown(required2, writer.head, pullApprovals.sets));
  const isOwn2 = last?.use === void 0 || last.use.selection === writer.use.selection;
  const since2 = isOwn2 && !report2.internal.failure ? sinceLastPlan(last, writer.head, report2.environments) : void 0;
  const overview = { ...result.overview, since: since2 };
  const objects2 = new Map(report2.environments.map((planned) => [planned.name, objectsIn2(planned)]));
  const claimed = needs.flatMap(({ environment, items }) => claimsFor(environment, items, objects2.get(environment)));
  const claims = [...claimsOf([...pullApprovals.claims?.values() ?? [], ...claimed]).values()];
  const approved = approvedSets(pullApprovals);
  const { head, run: run2, use } = writer;
  return fitRecord(key, { head, run: run2, use, overview, reviews, needs, approved, claims }, pullApprovals);
}
function spentIn({
  applied,
  overview
}) {
  const isSpent = ({ status, approval: approval2 }) => status === "applied" && approval2;
  return applied ?? overview.environments.filter(isSpent).map(({ name }) => ({ environment: name }));
}
function sharesOf(thread, { key, overview, selection }) {
  const results = resultsFor(thread, key, thread.pull.head);
  const first = results.find(({ record: record2 }) => record2.use?.selection === selection) ?? results[0] ?? thread.own.get(key)?.[0];
  const shares = new Map(overview.error ? [[first, []]] : []);
  for (const summary of overview.environments) {
    const [own2 = first] = reviewersOf(results, summary.name, selection);
    shares.set(own2, [...shares.get(own2) ?? [], summary]);
  }
  return [...shares].map(([own2, environments]) => ({ own: own2, overview: { ...overview, environments } }));
}
function deployRecord(forge, thread, record2, result) {
  const { key, overview, needs, ledger, newest } = result;
  const isNewest = thread.pull.number === newest;
  const deployed = new Set(overview.environments.map(({ name }) => name));
  const isDeployed = ({ environment }) => deployed.has(environment);
  const { needs: earlier = [], approved = [], reviews = [] } = record2 ?? {};
  const offered = earlier.filter(isDeployed).map(({ environment, digest: digest2, items, shown: shown3 }) => ({ environment, digest: digest2, items, shown: shown3 }));
  const spent = spentIn({ overview }).map((entry) => ({ ...entry, ledger }));
  const whole2 = {
    ...record2,
    head: record2?.head ?? thread.pull.head,
    run: Math.max(record2?.run ?? 0, forge.event.run.id),
    overview: laidOver(record2?.overview, isNewest ? overview : pointingAt(newest, overview)),
    reviews,
    needs: [...earlier.filter((required2) => !isDeployed(required2)), ...isNewest ? needs.filter(isDeployed) : []],
    approved: [
      ...new Map([...approved, ...offered].map((set) => [`${set.digest} ${set.shown?.head ?? ""}`, set])).values()
    ],
    applied: [...record2 ? spentIn(record2) : [], ...spent]
  };
  return fitRecord(key, whole2, pullRefOf(forge, thread.pull));
}

// src/ledger/deploys/evidence.ts
async function pullsSince({ history, commit }, start, branch) {
  const { pull: pull3 } = history.forge.event;
  const listed4 = await mergedSince(history, start, commit, branch);
  return pull3 && start !== commit ? distinct([...listed4, pull3]) : listed4;
}
function gapIn({ own: own2 }, key) {
  const { record: record2, problem } = own2.get(key)?.[0] ?? {};
  if (problem === "newer") return "its comment was written by a newer release of plangate";
  if (problem === "damaged") return "the record in its comment is damaged";
  return record2 ? "its last commit was not planned" : "it has no plangate comment with this `key`";
}
function reviewsIn(results, selection) {
  if (results.length === 1) return results.flatMap(({ record: record2 }) => record2.reviews);
  return results.flatMap(
    (result) => result.record.reviews.filter(({ environment }) => reviewersOf(results, environment, selection).includes(result))
  );
}
function appliedIn({ own: own2 }, key, context) {
  return recordsIn(own2.get(key)).flatMap(spentIn).filter(({ ledger }) => context === void 0 || ledger === void 0 || ledger === context).map(({ environment }) => environment);
}
async function evidenceIn(ledger, start, pulls2, options) {
  const { forge } = ledger.history;
  const { key } = options;
  const mayBeSpent = start.doubt !== void 0 || (await ledger.attemptsSince(start))?.length !== 0;
  const found2 = await Promise.all(
    pulls2.map(async (pull3) => {
      const thread = await readThread(forge, pull3);
      const results = resultsFor(thread, key, pull3.head);
      const reviews = reviewsIn(results, selectionOf(options));
      const tellsObjects = results.length > 0 && results.every(({ record: record2 }) => record2.use);
      const approvals = {
        ...await approvalsOf(forge, thread, key),
        reviews: tellsObjects ? reviews : void 0,
        applied: appliedIn(thread, key, ledger.context),
        mayBeSpent
      };
      const records = recordsIn(thread.own.get(key));
      const isConcerned = pull3 === pulls2.at(-1) || records.some(({ overview }) => overview.environments.length > 0 || overview.error);
      return {
        waiting: results.flatMap(
          ({ record: record2 }) => record2.overview.environments.filter(({ status }) => status === "waiting")
        ),
        concerned: isConcerned ? [pull3] : [],
        reviews,
        approvals,
        gap: results.length ? [] : [`in pull request ${pull3.number}, ${gapIn(thread, key)}`]
      };
    })
  );
  const otherwise = pulls2.length ? "no merged pull request has a plan of it" : "no pull request was merged since the last complete apply";
  return {
    concerned: found2.flatMap(({ concerned }) => concerned),
    pullRef: { repository: forge.event.repository, pull: pulls2.at(-1)?.number ?? 0 },
    approvalsByPull: found2.map(({ approvals }) => approvals),
    reviews: groupBy(
      found2.flatMap(({ reviews }) => reviews),
      ({ environment }) => environment
    ),
    missing(environment) {
      const { waitingOn } = found2.flatMap(({ waiting }) => waiting).findLast(({ name }) => name === environment) ?? {};
      if (waitingOn) return `it could be planned only after the deploy of ${list(waitingOn.map(code), 3)}`;
      return list(
        found2.flatMap(({ gap: gap2 }) => gap2),
        3
      ) || otherwise;
    }
  };
}

// src/github/contexts.ts
import { createHash as createHash3 } from "node:crypto";
var LONGEST2 = 200;
function fitContext(text5) {
  if (text5.length <= LONGEST2 && /^[ -~]*$/.test(text5)) return text5;
  const hash = createHash3("sha256").update(text5).digest("hex").slice(0, 12);
  return `${text5.replace(/[^ -~]/g, "?").slice(0, LONGEST2)} ${hash}`;
}
function gateContext(key) {
  if (!key) return "plangate";
  const context = /^(apply|upgrade)(\/|$)/i.test(key) ? `plangate/key=${key}` : `plangate/${key}`;
  return context.length <= LONGEST2 && /^[ -~\xa0-\ud7ff\ue000-\uffff]*$/.test(context) ? context : fitContext(context);
}
var isSameContext = (one, other) => one.toLowerCase() === other.toLowerCase();
var latestOfEach = (oldestFirst) => [
  ...new Map(oldestFirst.map((status) => [status.context.toLowerCase(), status])).values()
];
var statusNamed = (statuses, context) => statuses.find((status) => isSameContext(status.context, context));
var runOf = ({ url = "" }) => Number(/\/actions\/runs\/(\d+)/.exec(url)?.[1] ?? 0);

// src/ledger/deploys/bookmarks.ts
import { createHash as createHash4 } from "node:crypto";
var NEAR = 4;
var LOOK_BACK = 31;
var MOST_STATUSES = 1e3;
var PREFIX = "plangate-bookmark/";
var holdsBookmarks = ({ sha, parents }) => sha < "02" || parents.length === 0;
var contextFor = (ledger) => PREFIX + createHash4("sha256").update(ledger.toLowerCase()).digest("hex").slice(0, 12);
var commitIn = ({ description }) => /[0-9a-f]{40,64}$/.exec(description)?.[0] ?? "";
async function bookmark(history, ledger, commit) {
  const { forge } = history;
  const context = contextFor(ledger);
  for await (const holder2 of history.firstParents(commit)) {
    if (!holdsBookmarks(holder2) || holder2.sha === commit && holder2.parents.length > 0) continue;
    const description = `A later run has left its status on ${commit}`;
    try {
      await forge.setStatus(holder2.sha, { context, state: "success", description, url: forge.event.run.url });
      return;
    } catch (error) {
      const earlier = (await forge.statusHistory(holder2.sha)).filter((status) => status.context === context);
      if (earlier.length >= MOST_STATUSES) return;
      throw error;
    }
  }
}
async function* candidates(history, ledger, commit, most = Infinity) {
  const context = contextFor(ledger);
  const passed = [];
  let isBookmarked = false;
  for await (const next of history.firstParents(commit)) {
    if (passed.length < Math.min(NEAR, most)) yield next.sha;
    passed.push(next.sha);
    if (most <= NEAR && passed.length >= most) return;
    if (passed.length <= NEAR || !holdsBookmarks(next)) continue;
    const noted = new Set(
      (await history.statuses(next.sha)).filter((status) => status.context === context).map(commitIn)
    );
    isBookmarked ||= noted.size > 0;
    yield* passed.slice(NEAR, most).filter((sha) => noted.has(sha));
    if (passed.length >= most) break;
  }
  if (!isBookmarked) yield* passed.slice(NEAR, Math.min(LOOK_BACK, most));
}
async function recentEntries(history, commit) {
  const passed = [];
  const latest = /* @__PURE__ */ new Map();
  let holders = 0;
  for await (const next of history.firstParents(commit)) {
    passed.push(next.sha);
    if (!holdsBookmarks(next)) continue;
    for (const status of (await history.statuses(next.sha)).toReversed()) {
      const isNewest = status.context.startsWith(PREFIX) && !latest.has(status.context);
      if (isNewest && passed.includes(commitIn(status))) latest.set(status.context, commitIn(status));
    }
    if (latest.size > 0 && ++holders > 1 && passed.length >= LOOK_BACK) break;
  }
  return unique([...passed.slice(0, latest.size > 0 ? NEAR : LOOK_BACK), ...latest.values()]);
}

// src/ledger/deploys/ledger.ts
var LOOK_AHEAD = 100;
var MOST_ATTEMPTS = 8;
var APPLY = "plangate/apply";
function ledgerContext(options) {
  const named5 = { key: options.key ? [options.key] : [], ...selectingInputs(options) };
  const parts = Object.entries(named5).flatMap(
    ([name, values]) => values.length ? `${name}=${values.toSorted().join(",")}` : []
  );
  const selection = fitContext(parts.length ? `${APPLY}/${parts.join(" ")}` : APPLY);
  const others = [...stateInputs(options), options.jobMatrix ?? []].flat();
  return others.length ? `${selection} (${valueHash(JSON.stringify(others))})` : selection;
}
var selectionIn = (context) => context.replace(/ \([\w-]{6}\)$/, "");
var NO_START = "the beginning";
var DOUBTS = { new: "the ledger is new", "out of reach": "no earlier apply is in reach" };
function startNamed({ description }) {
  const [, commit] = new RegExp(`\\bfrom ([0-9a-f]{40,64}|${NO_START})$`).exec(description) ?? [];
  const doubt2 = ["new", "out of reach"].find((one) => description.includes(DOUBTS[one]));
  return commit === void 0 ? void 0 : { commit: commit === NO_START ? void 0 : commit, doubt: doubt2 };
}
var startAfter = ({ sha, status }) => status.state === "success" ? { commit: sha } : startNamed(status);
var Ledger = class {
  constructor(history, context, commit, step2 = "") {
    this.history = history;
    this.context = context;
    this.commit = commit;
    this.step = step2;
  }
  history;
  context;
  commit;
  step;
  isRelated({ context }) {
    return isSameContext(selectionIn(context), selectionIn(this.context));
  }
  async *entries(most) {
    for await (const sha of candidates(this.history, this.context, this.commit, most)) {
      const status = await this.history.status(sha, this.context);
      if (status) yield { sha, status };
    }
  }
  /** Only the last few entries are read, newest first, since each costs a request. */
  async entriesAfter({ commit }) {
    const { commits } = await this.history.since(commit, this.commit);
    const found2 = [];
    for await (const entry of this.entries(commits.length)) if (found2.push(entry) > MOST_ATTEMPTS) break;
    return found2;
  }
  /** A ledger with no entry within reach has no start. The entry of the commit `skipped` is passed over. */
  async start(skipped) {
    for await (const entry of this.entries()) {
      const start = entry.sha === skipped ? void 0 : startAfter(entry);
      if (!start) continue;
      if (entry.status.state === "success") return start;
      const later = await this.entriesAfter(start);
      const ended = later.find(({ sha, status }) => sha !== skipped && status.state === "success");
      return ended && !start.doubt ? { commit: ended.sha } : start;
    }
    return void 0;
  }
  /** The commit of the newest entry is given only if that apply is not complete. */
  async incompleteAttempt() {
    for await (const { sha, status } of this.entries()) return status.state === "success" ? void 0 : sha;
    return void 0;
  }
  /** A new ledger has nothing better to go by than where a related one stood before this commit. */
  async relatedStart() {
    for await (const sha of candidates(this.history, selectionIn(this.context), this.commit)) {
      const status = (await this.history.statuses(sha)).findLast((one) => this.isRelated(one));
      const start = status && !(sha === this.commit && status.state === "success") && startAfter({ sha, status });
      if (start) return { commit: start.commit, doubt: start.doubt ?? "new" };
    }
    return void 0;
  }
  async doubt() {
    const { commits } = await this.history.since(void 0, this.commit, LOOK_BACK);
    return commits.at(-1)?.parents.length ? "out of reach" : "new";
  }
  /** The link names the attempt and the step after a `#`, since GitHub ignores what follows that. */
  link() {
    const { url, attempt: attempt2 } = this.history.forge.event.run;
    return `${url}#${attempt2}.${this.step}`;
  }
  /**
   * Another step may have marked this commit as applied. The two can look alike in all that plangate sees, though their
   * credentials or variables lead to different states.
   */
  async isAppliedByAnother() {
    const { id, attempt: attempt2 } = this.history.forge.event.run;
    const status = await this.history.status(this.commit, this.context);
    if (status?.state !== "success") return false;
    const [, its = 1, step2 = this.step] = /#(\d+)\.([\w-]*)$/.exec(status.url ?? "") ?? [];
    return !(runOf(status) === id && Number(its) < attempt2 && step2 === this.step);
  }
  /** An earlier commit whose apply began may have written a part. Where there are many, they stay unknown. */
  async attemptsSince(start) {
    const entries = await this.entriesAfter(start);
    return entries.length > MOST_ATTEMPTS ? void 0 : entries.map(({ sha }) => sha).filter((sha) => sha !== this.commit);
  }
  /** A later commit can begin to deploy at any time, so its statuses are asked for anew on each call. */
  async assertNewest(branch) {
    const { commits, complete } = await this.history.since(this.commit, branch, LOOK_AHEAD);
    const superseded = (why) => new Failure(
      "superseded",
      `Commit ${code(shortSha(this.commit))} is not applied: ${why}. Run the deploy of the newest commit, which includes its changes.`
    );
    if (!complete) throw superseded(`it is not among the last ${LOOK_AHEAD} commits of ${code(branch)}`);
    for (const { sha } of commits) {
      if ((await this.history.forge.statuses(sha)).some((status) => this.isRelated(status))) {
        throw superseded(`the later commit ${code(shortSha(sha))} has begun to deploy, and this run would roll it back`);
      }
    }
  }
  /** Until an apply succeeds, its entry names its start, so that the next apply starts there too. */
  write(state, { commit, doubt: doubt2 }) {
    const parts = [
      state === "pending" ? "Applying" : "Not all applied",
      doubt2 && DOUBTS[doubt2],
      `started from ${commit ?? NO_START}`
    ];
    const description = state === "success" ? "All is applied" : parts.filter(Boolean).join("; ");
    return this.history.forge.setStatus(this.commit, { context: this.context, state, description, url: this.link() });
  }
  async begin(start) {
    const { history, context, commit } = this;
    if (!await history.status(commit, context))
      for (const ledger of unique([context, selectionIn(context)])) await bookmark(history, ledger, commit);
    await this.write("pending", start);
  }
  /** This tells whether all is applied. A success does not hide that another step of this attempt has failed here. */
  async end(start, isComplete) {
    const attempt2 = this.link().replace(/[\w-]*$/, "");
    const all2 = isComplete ? await this.history.forge.statusHistory(this.commit) : [];
    const failures = all2.filter(({ state, url }) => state === "failure" && url?.startsWith(attempt2));
    const failure4 = statusNamed(failures, this.context);
    const isApplied = isComplete && !failure4;
    await this.write(isApplied ? "success" : "failure", (failure4 && startNamed(failure4)) ?? start);
    return isApplied;
  }
};
async function lastApplies(history, commit) {
  const contexts = /* @__PURE__ */ new Set();
  for (const sha of await recentEntries(history, commit)) {
    for (const { context } of await history.statuses(sha))
      if (/^plangate\/apply($|[/ ])/.test(context)) contexts.add(context);
  }
  const found2 = [];
  for (const context of contexts) {
    const start = await new Ledger(history, context, commit).start();
    if (start) found2.push({ ...start, context });
  }
  return found2;
}

// src/ledger/deploys/refused-states.ts
var printEntry = ({ run: run2, serial }) => `The backend refused the state of run ${run2}, and kept serial ${serial}`;
function readEntry({ description }) {
  const [, run2, serial] = /\brun (\S+), and kept serial (-?\d+)$/.exec(description) ?? [];
  return run2 === void 0 ? void 0 : { run: run2, serial: Number(serial) };
}
var prefixOf = ({ context }) => `plangate-refused/${valueHash(context.toLowerCase())}/`;
var RefusedStateLedger = class _RefusedStateLedger {
  constructor(ledger, entries) {
    this.ledger = ledger;
    this.entries = entries;
  }
  ledger;
  entries;
  /**
   * Each deploy copies the refusals of the one before to its own commit, so that no search for them is needed. It must
   * do so before it begins, since the next deploy looks no further back.
   */
  static async carriedOver(ledger) {
    const { history, commit } = ledger;
    const attempt2 = await ledger.incompleteAttempt();
    const all2 = attempt2 === void 0 ? [] : await history.statuses(attempt2);
    const prefix = prefixOf(ledger);
    const entries = latestOfEach(all2).filter(({ context, state }) => context.startsWith(prefix) && state !== "success");
    for (const entry of attempt2 === commit ? [] : entries) await history.forge.setStatus(commit, entry);
    return new _RefusedStateLedger(ledger, entries);
  }
  /** GitHub ignores the case of a context, so a hash keeps `App` and `app` apart. */
  contextOf(environment) {
    return fitContext(`${prefixOf(this.ledger)}${environment} (${valueHash(environment)})`);
  }
  get hasAny() {
    return this.entries.length > 0;
  }
  of(environment) {
    const status = statusNamed(this.entries, this.contextOf(environment));
    return status && readEntry(status);
  }
  write(environment, serial) {
    const { history, commit } = this.ledger;
    const { id, attempt: attempt2, url } = history.forge.event.run;
    const description = printEntry({ run: `${id}.${attempt2}`, serial });
    return history.forge.setStatus(commit, { context: this.contextOf(environment), state: "failure", description, url });
  }
  /** After a complete deploy each refused state has been pushed or given up, so its commit must not stay red. */
  async close() {
    const { history, commit } = this.ledger;
    for (const entry of this.entries) {
      await history.forge.setStatus(commit, { ...entry, state: "success", description: "A later deploy is complete" });
    }
  }
};

// src/ledger/deploys/start.ts
async function commitBefore({ history, commit }) {
  const { name, before, pull: pull3 } = history.forge.event;
  if (name === "push") return before;
  const merged = pull3 ?? (await history.forge.pullsOf(commit)).find(({ mergeCommit }) => mergeCommit === commit);
  if (merged) return beforeMerge(history, merged, commit);
  return (await history.since(void 0, commit, 1)).commits[0]?.parents[0];
}
var isMerge = ({ name, pull: pull3 }) => name === "push" || pull3 !== void 0;
async function startOf(ledger) {
  const isShared2 = isMerge(ledger.history.forge.event) && await ledger.isAppliedByAnother();
  const start = await ledger.start(isShared2 ? ledger.commit : void 0) ?? await ledger.relatedStart();
  if (!start) return { commit: await commitBefore(ledger), doubt: isShared2 ? "new" : await ledger.doubt() };
  return isShared2 ? { ...start, doubt: start.doubt ?? "new" } : start;
}

// src/ledger/history.ts
var MOST_PAGES2 = 15;
var History = class {
  constructor(forge) {
    this.forge = forge;
  }
  forge;
  #commits = /* @__PURE__ */ new Map();
  #pages = /* @__PURE__ */ new Map();
  #statuses = /* @__PURE__ */ new Map();
  async #load(ref) {
    const commits = await this.forge.history(ref);
    for (const commit of commits) this.#commits.set(commit.sha, commit);
    return this.#commits.get(ref) ?? commits[0];
  }
  async #parent(sha) {
    const known2 = this.#commits.get(sha);
    if (known2 || this.#pages.size >= MOST_PAGES2 && !this.#pages.has(sha)) return known2;
    return cached(this.#pages, sha, () => this.#load(sha));
  }
  /** Only first parents are followed, since they are the commits that the branch has had at its tip. */
  async *firstParents(ref, most = Infinity) {
    let commit = this.#commits.get(ref) ?? await this.#load(ref);
    for (let count = 1; commit; count++) {
      yield commit;
      const [parent] = commit.parents;
      commit = parent === void 0 || count >= most ? void 0 : await this.#parent(parent);
    }
  }
  /** The newest commit comes first. `complete` is false if `start` is not within reach. */
  async since(start, ref, most) {
    const commits = [];
    for await (const commit of this.firstParents(ref, most)) {
      if (commit.sha === start) return { commits, complete: true };
      commits.push(commit);
    }
    return { commits, complete: false };
  }
  /** The statuses are those that a commit had when this run first asked, oldest first. */
  statuses(sha) {
    return cached(this.#statuses, sha, () => this.forge.statusHistory(sha));
  }
  async status(sha, context) {
    return (await this.statuses(sha)).findLast((status) => isSameContext(status.context, context));
  }
};

// src/ledger/deploys/upgrades.ts
var printEntry2 = ({ done, from, to, base }) => `${done ? "Upgraded" : "Waiting for upgrade"} ${printPin(from)} to ${printPin(to)}${base ? `; base ${base}` : ""}`;
function readEntry2(description, done) {
  const [, first = "", second = "", base] = /(\S+@\S+) to (\S+@[^\s;]+)(?:; base (\w+))?/.exec(description) ?? [];
  const [from, to] = [parsePin(first), parsePin(second)];
  return from && to && { done, from, to, base };
}
function upgradeLedger(history, key, commit, start = {}) {
  const contextOf = (environment) => fitContext(`plangate/upgrade/${environment}${key ? ` key=${key}` : ""}`);
  return {
    isOutOfReach: start.doubt === "out of reach",
    async latest(environment) {
      const context = contextOf(environment);
      const { commits } = await history.since(start.doubt ? void 0 : start.commit, commit);
      for await (const sha of candidates(history, context, commit, Math.max(commits.length, LOOK_BACK))) {
        const status = await history.status(sha, context);
        const entry = status && readEntry2(status.description, status.state === "success");
        if (entry) return entry.done && !commits.some((one) => one.sha === sha) ? void 0 : entry;
      }
      return void 0;
    },
    async write(environment, entry) {
      const context = contextOf(environment);
      await bookmark(history, context, commit);
      const state = entry.done ? "success" : "pending";
      await history.forge.setStatus(commit, {
        context,
        state,
        description: printEntry2(entry),
        url: history.forge.event.run.url
      });
    }
  };
}
async function startOfUpgrade(history, options, commit) {
  for (const environment of [options.environment, []]) {
    const ledger = new Ledger(history, ledgerContext({ ...options, environment }), commit);
    const start = await ledger.start() ?? await ledger.relatedStart();
    if (start?.commit) return start.doubt === "out of reach" ? void 0 : start.commit;
  }
  return void 0;
}

// src/gate/policy.ts
var isEmpty = (policy) => Object.values(policy).every(
  (value) => value === void 0 || Array.isArray(value) && value.length === 0
);
var hasRules = ({ maxDestroy, protect, approveRisks }) => maxDestroy !== void 0 || !!protect?.length || approveRisks !== void 0;
function tightened(policy, inputs) {
  const limits = [policy.maxDestroy, inputs.maxDestroy].filter((limit) => limit !== void 0);
  return {
    ...policy,
    maxDestroy: limits.length ? Math.min(...limits) : void 0,
    protect: [...policy.protect ?? [], ...inputs.protect ?? []]
  };
}
var lacking = (items = [], among = []) => items.filter((item2) => !among.includes(item2));
var approversOf2 = ({ approvers: approvers2 }) => approvers2?.length ? approvers2.map((login) => login.toLowerCase()) : void 0;
function loosenings(before, after) {
  const [approversBefore, approversAfter] = [approversOf2(before), approversOf2(after)];
  const found2 = [
    ...lacking(before.protect, after.protect).map((pattern) => `stops protecting ${code(pattern)}`),
    ...lacking(before.approveRisks, after.approveRisks).map((kind) => `drops ${code(kind)} from \`approve-risks\``),
    ...lacking(after.exempt, before.exempt).map((pattern) => `exempts ${code(pattern)}`),
    ...lacking(after.volatile, before.volatile).map((pattern) => `makes ${code(pattern)} volatile`)
  ];
  if ((after.maxDestroy ?? Infinity) > (before.maxDestroy ?? Infinity)) {
    found2.unshift(
      after.maxDestroy === void 0 ? "removes `max-destroy`" : `raises \`max-destroy\` to ${after.maxDestroy}`
    );
  }
  if (approversBefore && !approversAfter) found2.push("lets anyone with write permission approve");
  if (approversBefore)
    found2.push(...lacking(approversAfter, approversBefore).map((login) => `adds the approver ${code(login)}`));
  if (after.selfApproval && !before.selfApproval) found2.push("allows self-approval");
  if (after.approveByReview && !before.approveByReview) found2.push("lets a review approve");
  return found2;
}

// src/gate/risks.ts
var NOUNS = {
  "data-loss": "the loss of data in",
  exposure: "the exposure of",
  "access-widened": "wider access through",
  "protection-removed": "the removal of protection from"
};
var names = (subjects2) => list(unique(subjects2).map(code), 3);
function risksOfKind({ findings }, kind) {
  const risks = findings.filter((finding2) => isRisk(finding2) && finding2.kind === kind);
  if (risks.length === 0) return void 0;
  const items = risks.flatMap((risk) => detailsOf(risk).map((detail) => riskItem2(risk.subject, kind, detail)));
  const message = `needs approval for ${NOUNS[kind]} ${names(risks.map(({ subject }) => subject))}`;
  return { message, items: unique(items) };
}
function upgradeEffects({ changes: changes2, findings, internal }, isChecked) {
  const versions = (internal.bumps ?? []).map(({ subject, to }) => `${subject} ${to}`).sort();
  const isInDoubt = findings.some((finding2) => finding2.kind === "not-checked" && finding2.internal?.bump !== void 0);
  const mayBeUpgraded = versions.length > 0 || isInDoubt || !isChecked;
  const caused = changes2.filter(
    ({ action, origin }) => action !== "read" && (origin ? origin.startsWith("upgrade") : mayBeUpgraded)
  );
  const breaking = findings.filter(({ kind, severity }) => severity === "breaking" && kind !== "plan-error");
  const items = [
    ...caused.map(({ address, action }) => upgradeItem(address, action, versions)),
    ...breaking.map(({ kind, subject }) => upgradeItem("", `${kind} ${subject}`, versions))
  ];
  if (items.length === 0) return void 0;
  const verb = caused.every(({ origin }) => origin) ? "changes" : "may change";
  const effects = [
    caused.length > 0 && `${verb} ${names(caused.map(({ address }) => address))}`,
    breaking.length > 0 && `has ${plural(breaking.length, "breaking finding")}`
  ].filter((effect) => effect !== false);
  const why = isChecked ? "" : `, since ${code("upgrade-checks")} is off`;
  return { message: `needs approval for an upgrade that ${list(effects)}${why}`, items: unique(items) };
}

// src/gate/violations.ts
var approvers = (policy) => ({
  logins: approversOf2(policy),
  self: policy.selfApproval ?? false,
  byReview: policy.approveByReview ? true : void 0
});
function endangers(change) {
  return destroys(change) || change.action === "forget" || change.action === "replace" || change.previousAddress !== void 0;
}
function overLimit(changes2, { maxDestroy, exempt }) {
  if (maxDestroy === void 0) return [];
  const isExempt = ({ address, previousAddress }) => matchesAddress(exempt, address) && (previousAddress === void 0 || matchesAddress(exempt, previousAddress));
  const counted = changes2.filter((change) => destroys(change) && !isExempt(change));
  return counted.length > maxDestroy ? counted : [];
}
function protectedChanges(changes2, { protect }) {
  if (!protect?.length) return [];
  const isProtected = (address) => address !== void 0 && mayMatchAddress(protect, address);
  return changes2.filter(
    (change) => endangers(change) && (isProtected(change.address) || isProtected(change.previousAddress))
  );
}
function againstPolicy(environment, policies, inputs) {
  const { changes: changes2, status, findings, internal } = environment;
  const { before, after, orphan = internal.orphan, baseUnreadable } = policies;
  const violations = { items: [], objections: [], approvers: approvers(before) };
  const object2 = (rule, message, items = []) => {
    violations.objections.push({ rule, message });
    violations.items = violations.items.concat(items);
  };
  if (status === "error" || status === "skipped" && !internal.excluded) return violations;
  if (!baseUnreadable && isEmpty(tightened(before, inputs))) return violations;
  const loosened = baseUnreadable ? [] : loosenings(before, after);
  if (baseUnreadable) {
    const whole2 = JSON.stringify(Object.entries(after).sort());
    object2("base-config", "has no policy to go by, since the config on the base commit cannot be read", [
      policyItem(whole2)
    ]);
  }
  if (loosened.length) object2("policy", `gets a looser policy: it ${list(loosened, 5)}`, loosened.map(policyItem));
  const changesPolicy = baseUnreadable || loosened.length > 0;
  if (changesPolicy) violations.proposed = approvers(after);
  const policy = tightened(changesPolicy ? after : before, inputs);
  if (orphan?.unsure) {
    const message = "may leave a state behind, since its base commit could not be generated";
    object2("state", message, [orphanItem(orphan.from)]);
  } else if (orphan) {
    const what = orphan.to === void 0 ? "is removed" : "gets another backend or workspace";
    object2("orphan", `${what}, so the resources in its state are orphaned, not destroyed`, [
      orphanItem(orphan.from, orphan.to)
    ]);
  }
  if (findings.some(isEmptyState))
    object2("state", "has an empty state, so its deployed resources may be left with nothing managing them", [
      EMPTY_STATE_ITEM
    ]);
  const [counted, guarded] = [overLimit(changes2, policy), protectedChanges(changes2, policy)];
  if (counted.length) object2("max-destroy", `allows ${plural(policy.maxDestroy ?? 0, "destroy")} without approval`);
  const names2 = guarded.map((change) => code(change.previousAddress ?? change.address));
  if (guarded.length) object2("protect", `protects ${list(names2, 3)}`);
  violations.items = violations.items.concat(changeItems(unique([...counted, ...guarded])));
  for (const kind of RISK_KINDS.filter((one) => policy.approveRisks?.includes(one))) {
    const risks = risksOfKind(environment, kind);
    if (risks) object2("risk", risks.message, risks.items);
  }
  violations.gatesUpgrades = policy.approveRisks?.includes("upgrade");
  const isReview = violations.gatesUpgrades && inputs.command !== "apply";
  const upgrade2 = isReview ? upgradeEffects(environment, inputs.upgradeChecks ?? true) : void 0;
  if (upgrade2) object2("upgrade", upgrade2.message, upgrade2.items);
  return violations;
}
function violationsOf(environment, policies, inputs) {
  const objects2 = objectsIn2(environment);
  const found2 = { ...againstPolicy(environment, policies, inputs), objects: objects2 };
  const { before } = policies;
  const isGuarded = environment.status === "changes" && !inputs.autoApprove && !hasRules(tightened(before, inputs));
  const losses = isGuarded ? risksOfKind(environment, "data-loss") : void 0;
  if (!losses) return found2;
  const items = unique([...found2.items, ...losses.items]);
  const objections = [...found2.objections, { rule: "risk", message: losses.message }];
  if (found2.items.length > 0) return { ...found2, items, objections };
  return {
    items,
    objections,
    objects: objects2,
    approvers: { ...found2.approvers, self: before.selfApproval ?? true },
    atDeploy: true
  };
}

// src/gate/compare.ts
var makesObject = (action) => action === "create" || action === "replace" || action === "forget-and-create";
function coversAction(reviewed, fresh) {
  if (fresh.deposed !== void 0 && fresh.action === "delete" && reviewed.action === "replace") return true;
  const sameObject = reviewed.deposed === fresh.deposed || !reviewed.values && reviewed.deposed !== void 0 && fresh.deposed !== void 0;
  if (!sameObject) return false;
  if (fresh.action === "no-op" || fresh.action === reviewed.action) return true;
  if (fresh.action === "update") return reviewed.mayStay === true;
  return makesObject(reviewed.action) && (fresh.action === "create" || fresh.action === "replace" && fresh.tainted);
}
function coversMoveAndImport(reviewed, { previousAddress, importing }) {
  return (previousAddress === void 0 || reviewed.some((change) => change.previousAddress === previousAddress)) && (!importing || reviewed.some((change) => change.importing));
}
function otherValues(reviewed, fresh, { redactor, volatile: volatile2 }) {
  const print4 = (path) => redactor.text(printPath(path));
  const values = reviewed.flatMap((change) => change.values ?? []);
  const hashes = groupBy(values, ([path]) => path);
  const hashesAt = (path) => hashes.get(print4(path))?.map(([, hash]) => hash) ?? [];
  const isEmptied = ({ path, after }) => hashes.has(print4(path)) ? !isFilled2(after) : after === "";
  const isCovered = (leaf) => {
    const above = enclosing(leaf.path).flatMap(hashesAt);
    if (above.includes(UNKNOWN_VALUE)) return true;
    if (leaf.unknown) return false;
    if (leaf.after === void 0 && !hashes.has(print4(leaf.path)) && reviewed.some(({ mayStay }) => mayStay))
      return true;
    if (above.includes(SECRET_VALUE) || above.includes(FILLED_SECRET) && !isEmptied(leaf)) return true;
    const own2 = possibleHashes(leaf, redactor);
    return hashesAt(leaf.path).some((hash) => own2.includes(hash));
  };
  const leaves = fresh.leaves();
  const steady = leaves.filter((leaf) => !isVolatile(volatile2, fresh.address, leaf));
  const hasSideEffects = fresh.action === "update" && steady.length < leaves.length;
  const isSideEffect = ({ unknown: unknown3, path }) => hasSideEffects && unknown3 && !hashes.has(print4(path));
  return steady.filter((leaf) => !isCovered(leaf) && !isSideEffect(leaf)).map(({ path }) => print4(path));
}
function missingValues(reviewed, fresh, { redactor, volatile: volatile2 }) {
  if (!makesObject(fresh.action)) return [];
  const print4 = (path) => redactor.text(printPath(path));
  const leaves = fresh.leaves();
  const present = new Set(leaves.flatMap(({ path }) => enclosing(path).map(print4)));
  const opaque = leaves.filter(({ sensitive, unknown: unknown3 }) => sensitive || unknown3).map(({ path }) => print4(path));
  const isInOpaque = (path) => opaque.some((outer) => path.startsWith(`${outer}.`) || path.startsWith(`${outer}[`));
  const volatileOrInside = volatile2.flatMap((pattern) => [pattern, `${pattern}.*`, `${pattern}[*`]);
  const newest = reviewed.findLast(({ action }) => makesObject(action))?.values ?? [];
  return newest.filter(([path, hash]) => hash !== UNKNOWN_VALUE && !present.has(path) && !isInOpaque(path)).map(([path]) => path).filter((path) => !matchesAttribute(volatileOrInside, fresh.address, [path]));
}
function otherObject(covering, fresh, { redactor, volatile: volatile2 }) {
  const { resource } = fresh;
  if (!resource || !losesObject(fresh) || recurs(fresh, volatile2)) return [];
  const others = covering.map(({ old = [] }) => otherOldValues(old, resource));
  if (others.some((paths) => paths.length === 0)) return [];
  return others.flat().map((path) => `the old ${redactor.text(path)}`);
}
function otherImport(reviewed, { resource }, { redactor }) {
  if (resource?.importId === void 0) return [];
  const matching = [void 0, FILLED_SECRET, ...possibleHashes({ after: resource.importId }, redactor)];
  return reviewed.some(({ importing, importId }) => importing && matching.includes(importId)) ? [] : ["the imported id"];
}
function differenceOf(fresh, reviewed, anyReview, context) {
  if (!coversMoveAndImport(reviewed, fresh)) return [];
  const covering = reviewed.filter((change) => coversAction(change, fresh));
  if (covering.length === 0) {
    const isUpdate = anyReview && fresh.action === "update" && fresh.leaves().length > 0;
    return isUpdate && otherValues([], fresh, context).length === 0 ? void 0 : [];
  }
  if (covering.some(({ values }) => !values)) return void 0;
  const attributes = unique([
    ...otherObject(covering, fresh, context),
    ...otherImport(reviewed, fresh, context),
    ...otherValues(reviewed, fresh, context),
    ...missingValues(reviewed, fresh, context)
  ]);
  return attributes.length ? attributes : void 0;
}
function isIdentical(review2, entries, { redactor, volatile: volatile2 }) {
  const { hash, source, objects: objects2 } = review2;
  const hasSameObjects = objects2 === void 0 || objects2 === objectsHash(entries, redactor, volatile2);
  return hash !== "" && planHash(entries, source, redactor, volatile2).startsWith(hash) && hasSameObjects;
}
var emptiedVariables = (plan2, reviews) => reviews.at(-1)?.secrets?.filter((name) => variableValue(plan2, name) === "") ?? [];
function compare(plan2, reviews, context) {
  const { redactor, volatile: volatile2 } = context;
  const entries = entriesOf2(plan2, redactor);
  const found2 = { differences: [], items: [] };
  for (const name of emptiedVariables(plan2, reviews)) {
    found2.differences.push({ address: `var.${name}`, action: "now empty", attributes: ["value"] });
    found2.items.push(differenceItem(`var.${name}`, "empty"));
  }
  if (reviews.some((review2) => !review2.changes && isIdentical(review2, entries, context))) return found2;
  const reviewed = groupBy(
    reviews.flatMap(({ changes: changes2 }) => changes2 ?? []),
    ({ address }) => address
  );
  const hasText = reviews.some(({ source }) => source === "text");
  for (const entry of entries) {
    if (hasText && isOutput(entry)) continue;
    const attributes = differenceOf(entry, reviewed.get(entry.address) ?? [], reviews.length > 0, context);
    if (!attributes) continue;
    found2.differences.push({ address: entry.address, action: entry.action, attributes });
    const item2 = differenceItem(identity(entry), strongHash(describeEntry(entry, redactor, volatile2)));
    const rest = describeRest(entry, redactor, volatile2);
    found2.items.push(rest ? bound(item2, strongHash(rest)) : item2);
  }
  return found2;
}

// src/gate/lapse.ts
var unspent = (pull3) => ({
  ...pull3,
  hasLapsed: (item2, environment) => isLossItem(item2) && !!pull3.applied?.includes(environment)
});
function isSameObject({ old = [], action }, { resource, tainted }) {
  if (!resource || tainted && action === "replace") return true;
  return otherOldValues(old, resource).length === 0;
}
function reviewedLosses({ reviews = [] }, environment) {
  const own2 = reviews.filter((reviewed) => reviewed.environment === environment).map(({ review: review2 }) => review2);
  if (own2.some(({ changes: changes2 }) => !changes2)) return "unlisted";
  return groupBy(own2.flatMap(({ changes: changes2 = [] }) => changes2).filter(losesObject), ({ address }) => address);
}
function againstPlan(environment, items, pulls2, fresh) {
  if (!fresh || !items.some(isLossItem)) return { items: [...items], approvalsByPull: pulls2.map(unspent) };
  const { plan: plan2, redactor } = fresh;
  const planned = groupBy(entriesOf2(plan2, redactor).filter(losesObject), ({ address }) => address);
  const entriesFor = (item2) => planned.get(addressIn(item2)) ?? [];
  const reviewed = pulls2.map((pull3) => ({ pull: pull3, losses: reviewedLosses(pull3, environment) }));
  const approvalsByPull = reviewed.map(({ pull: pull3 }, position) => {
    const [upToIt, later] = [reviewed.slice(0, position + 1), reviewed.slice(position + 1)];
    const wasShown = (item2) => {
      const { losses } = upToIt.findLast((one) => one.losses === "unlisted" || one.losses.has(addressIn(item2))) ?? {};
      if (losses === "unlisted") return true;
      const shown3 = losses?.get(addressIn(item2)) ?? [];
      return entriesFor(item2).every((entry) => shown3.some((change) => isSameObject(change, entry)));
    };
    const isShownAgain = (item2) => later.some(({ losses }) => losses !== "unlisted" && losses.has(addressIn(item2)));
    const isSpent = (item2) => !!pull3.applied?.includes(environment) || !!pull3.mayBeSpent && isShownAgain(item2);
    const hasLapsed = (item2) => isLossItem(item2) && (isSpent(item2) || !!pull3.reviews && !wasShown(item2));
    return { ...pull3, hasLapsed };
  });
  const applies2 = pulls2.flatMap(({ applied = [] }) => applied).filter((name) => name === environment).length;
  const objectOf3 = (item2) => {
    const old = entriesFor(item2).map(({ resource }) => resource && oldValues(resource, redactor));
    return strongHash(JSON.stringify([applies2, old]));
  };
  const newest = approvalsByPull.at(-1);
  return { items: items.map((item2) => newest?.hasLapsed(item2) ? bound(item2, objectOf3(item2)) : item2), approvalsByPull };
}

// src/gate/deploy.ts
var named2 = ({ address, attributes }) => code(address) + (attributes.length ? ` (${list(attributes.map(code), 3)})` : "");
function excessOf({ name, internal }, fresh, evidence) {
  const reviews = evidence.reviews.get(name)?.map(({ review: review2 }) => review2) ?? [];
  const { items, differences: differences2 } = compare(fresh.plan, reviews, fresh);
  if (reviews.length === 0) {
    if (items.length === 0) items.push(differenceItem("", internal.review?.hash ?? ""));
    return {
      rule: "not-reviewed",
      message: `has changes that were not reviewed: ${evidence.missing(name)}`,
      items,
      differences: differences2
    };
  }
  if (items.length === 0) return void 0;
  const message = reviews.some(({ changes: changes2 }) => !changes2) ? "differs from the reviewed plan, which was too large to compare resource by resource" : "differs from the reviewed plan";
  return { rule: "plan-changed", message, items, differences: differences2 };
}
function withObjection(violations, { rule, message, items }) {
  if (items.length === 0) return violations;
  const objections = [...violations.objections, { rule, message }];
  return { ...violations, items: [...violations.items, ...items], objections };
}
function withUnpushed(violations, unpushed) {
  if (!unpushed) return violations;
  const { run: run2 } = unpushed;
  const message = `lacks the state that its backend refused in run ${run2}, so an apply would create things twice: push that state from the run's ${code("backup-path")} and re-run, or approve to give it up`;
  return withObjection(violations, { rule: "state", message, items: [differenceItem("refused state", run2)] });
}
function atDeploy({ name, changes: changes2 }, found2, { reviews }) {
  const changing2 = /* @__PURE__ */ new Set(["", ...changes2.map(({ address }) => address)]);
  const reviewed = found2.gatesUpgrades ? (reviews.get(name) ?? []).flatMap(({ upgrade: upgrade2 = [] }) => upgrade2) : [];
  const items = unique(reviewed).filter((item2) => changing2.has(addressIn(item2)));
  const message = "needs approval for what an upgrade does";
  return withObjection({ ...found2, atDeploy: void 0 }, { rule: "upgrade", message, items });
}
var LAPSED = {
  rule: "plan-changed",
  message: "needs a new approval, since the earlier one is used up, or was given for another object"
};
function wayOn(reason2, digest2, { pull: pull3 }) {
  const command2 = code(`/plangate approve ${digest2}`);
  if (pull3) return `To go on, an approver comments ${command2} on pull request ${pull3}; then re-run this job.`;
  if (reason2 === "blocked") return "Merge any pull request, and approve the digest that its deploy gives.";
  return `Make the change in a pull request, or set ${code("auto-approve")}.`;
}
function judgeDeploy(planned, asked, evidence, fresh) {
  const { name, status } = planned;
  const { pullRef } = evidence;
  const found2 = withUnpushed(atDeploy(planned, asked, evidence), fresh?.unpushed);
  const { items, approvalsByPull } = againstPlan(name, found2.items, evidence.approvalsByPull, fresh);
  const violations = { ...found2, items };
  const excess = fresh && !fresh.autoApprove && status === "changes" ? excessOf(planned, fresh, evidence) : void 0;
  const ruling = judge(name, excess ? withObjection(violations, excess) : violations, pullRef, approvalsByPull);
  const { required: required2, approval: approval2 } = ruling;
  if (!required2 || approval2?.approvedBy !== null) return { ...ruling, required: void 0 };
  const isApproved = (wanted, approvals) => judge(name, wanted, pullRef, approvals).approval?.approvedBy !== null;
  const hadApproval = isApproved({ ...found2, objects: void 0 }, evidence.approvalsByPull);
  const reason2 = excess && hadApproval ? excess.rule : "blocked";
  const hasLapsed = hadApproval && !isApproved(violations, approvalsByPull);
  const objections = [...ruling.internal.objections ?? [], ...hasLapsed ? [LAPSED] : []];
  const beyond = excess?.differences.length ? ` Not reviewed: ${list(excess.differences.map(named2), 10)}.` : "";
  const message = `${objectionsTo(name, objections)}${beyond} ${wayOn(asked.atDeploy && !pullRef.pull ? "not-reviewed" : reason2, required2.digest, pullRef)}`;
  const internal = { objections, failure: reason2, differences: excess?.differences };
  const refusal2 = { reason: reason2, message };
  return pullRef.pull ? { approval: approval2, required: required2, internal, refusal: refusal2 } : { approval: null, internal, refusal: refusal2 };
}

// src/engine/provider-schemas.ts
import { join as join5 } from "node:path";
var SCHEMA_COMMAND = ["providers", "schema", "-json"];
var MAX_SCHEMA_BYTES = 256 * 2 ** 20;
var DEBUG_LOG = { TF_LOG: "debug", TF_LOG_PATH: void 0, TF_LOG_CORE: void 0, TF_LOG_PROVIDER: void 0 };
var runs = /* @__PURE__ */ new WeakMap();
function releasesReadIn(run2) {
  const releases2 = runs.get(run2) ?? /* @__PURE__ */ new Map();
  runs.set(run2, releases2);
  return releases2;
}
var releaseKey = (source, version) => `${providerSource(source)} ${version}`;
function protocolIn(log) {
  const named5 = log.matchAll(/using plugin: version=(\d+)|Plugin[\s│]+version:[\s│]+(\d+)/g);
  const [only2, other] = unique([...named5].map(([, agreed, offered]) => Number(agreed ?? offered)));
  return other === void 0 ? only2 : void 0;
}
async function askForSchemas(session) {
  const { code: code2, stdout, stderr } = await session.run(SCHEMA_COMMAND, { env: DEBUG_LOG, limit: MAX_SCHEMA_BYTES });
  return { schemas: code2 === 0 ? schemasIn(stdout) : void 0, protocol: protocolIn(stderr) };
}
function schemasIn(json3) {
  const schemas = entriesOf(child(JSON.parse(json3), "provider_schemas"));
  return new Map(schemas.map(([address, schema]) => [providerSource(address), schema]));
}
async function installedSchemas(session) {
  const lockFile = (await loadParser())({ path: LOCK_FILE, text: readTextIfAny(join5(session.folder, LOCK_FILE)) ?? "" });
  const locked = [...lockedVersions(lockFile, session.tools.engine.name)];
  let asked;
  const ask = () => asked ??= askForSchemas(session);
  async function read2(source) {
    const { schemas, protocol } = await ask();
    return schemas?.has(source) ? { schema: schemas.get(source), protocol } : void 0;
  }
  const releases2 = releasesReadIn(session.redactor);
  const found2 = await Promise.all(
    locked.map(async ([source, { version }]) => {
      const release2 = await cached(releases2, releaseKey(source, version), () => read2(source).catch(() => void 0));
      return [source, release2?.schema];
    })
  );
  return found2.length > 0 && found2.every(([, schema]) => schema) ? new Map(found2) : (await ask()).schemas;
}

// src/engine/secrets/quoted.ts
import { basename as basename2 } from "node:path";
var PROVIDERS_BLOCKS = /* @__PURE__ */ new Set(["resource", "data", "ephemeral", "provider"]);
var isInProvidersBlock = ({ block: block3 }) => PROVIDERS_BLOCKS.has(block3);
var PLACE = /^\s*(?:source|version|path|config_path)\s*=/;
var assignsString = (line2) => /=\s*"/.test(line2) && !PLACE.test(line2);
function quotedLines(transcript) {
  return readDiagnostics(transcript.join("\n")).flatMap(({ file = "", detail }) => {
    const block3 = /^ +on .+ line \d+, in (\w+)/m.exec(detail)?.[1];
    return [...detail.matchAll(/^ *\d+: (.*)$/gm)].map(([, text5 = ""]) => ({ text: text5, file: basename2(file), block: block3 }));
  });
}
var literalParts = (value) => value.split(/\$\{[^}]*\}?/);
function secretsQuoted(lines, { trace, files }) {
  const hasSecrets = files.some(
    ({ text: text5, errorLine }) => /sensitive|ephemeral/.test(text5) || errorLine && /\bmodule\b/.test(text5)
  );
  const broken = new Set(files.filter(({ errorLine }) => errorLine && hasSecrets).map(({ path }) => basename2(path)));
  const wholes = trace.wholeInputs();
  const isUnread = trace.configuration.get("")?.files.length === 0;
  const isUnsure = ({ text: text5, file }) => broken.has(file) || isUnread && assignsString(text5);
  return lines.flatMap((line2) => isUnsure(line2) ? valuesOnLine(line2.text) : valuesAssignedTo(wholes, line2.text)).flatMap((value) => [value, ...literalParts(value)]);
}
function generatedLiterals(lines) {
  return lines.filter(({ text: text5 }) => !PLACE.test(text5)).flatMap(({ text: text5 }) => [...text5.matchAll(/"((?:[^"\\]|\\.)*)/g)]).flatMap(([, literal = ""]) => literalParts(literal)).flatMap((literal) => literal.split(/\s+/)).filter((word) => looksGenerated(word) && !isReference(word));
}

// src/engine/secrets/remote-states.ts
import { writeFileSync as writeFileSync3 } from "node:fs";
import { dirname as dirname2, join as join6, resolve as resolve5 } from "node:path";
var OWN_SETTINGS = ["TF_CLI_ARGS", "TF_CLI_ARGS_init", "TF_CLI_ARGS_state_pull", "TF_DATA_DIR"];
function localFile({ config, workspace }, folder) {
  const setting = (name) => [child(config, name)].find((value) => typeof value === "string");
  if (workspace === "default") return resolve5(folder, setting("path") ?? "terraform.tfstate");
  return resolve5(folder, setting("workspace_dir") ?? "terraform.tfstate.d", workspace, "terraform.tfstate");
}
async function pull({ backend, config, workspace }, { spec, tools }) {
  const cwd = scratchFolder("upstream");
  const env = {
    ...spec.settings.env,
    ...Object.fromEntries(OWN_SETTINGS.map((name) => [name, void 0])),
    CHECKPOINT_DISABLE: "1",
    TF_WORKSPACE: workspace === "default" ? void 0 : workspace
  };
  try {
    writeFileSync3(join6(cwd, "main.tf.json"), JSON.stringify({ terraform: { backend: { [backend]: config ?? {} } } }));
    await run(tools.engine.path, ["init", "-input=false", `-plugin-dir=${cwd}`], { cwd, env });
    return (await run(tools.engine.path, ["state", "pull"], { cwd, env, limit: MAX_PLAN_BYTES })).stdout;
  } finally {
    remove(cwd);
  }
}
var pulls = /* @__PURE__ */ new WeakMap();
async function learnRemoteStates(session, state, folder = session.folder, way = []) {
  const started = pulls.get(session.redactor) ?? /* @__PURE__ */ new Map();
  pulls.set(session.redactor, started);
  async function learn(read2) {
    const file = read2.backend === "local" ? localFile(read2, folder) : void 0;
    const key = JSON.stringify([file, read2]);
    if (way.includes(key)) return;
    const upstream = await cached(
      started,
      key,
      async () => decodeJson(file === void 0 ? await pull(read2, session) : readTextIfAny(file) ?? "")
    );
    session.redactor.learnUpstream(upstream);
    await learnRemoteStates(session, upstream, file === void 0 ? folder : dirname2(file), [...way, key]);
  }
  const reads = remoteStatesIn(state).filter(({ outputs }) => outputs.length > 0);
  await Promise.allSettled(reads.map(learn));
}

// src/engine/secrets/schemas.ts
var SCHEMAS_OF = {
  resource: "resource_schemas",
  data: "data_source_schemas",
  ephemeral: "ephemeral_resource_schemas"
};
function schemaOf(schemas, type, label = "") {
  const found2 = [...schemas].map(([source, provider]) => {
    if (type === "provider") return source.split("/").at(-1) === label ? child(provider, "provider") : void 0;
    return child(child(provider, SCHEMAS_OF[type] ?? ""), label);
  });
  return child(found2.find(Boolean), "block");
}
function followAttribute(schema, follow5, keys = []) {
  if (child(schema, "sensitive") === true || child(schema, "write_only") === true) follow5(keys);
  for (const [key, inner] of entriesOf(child(child(schema, "nested_type"), "attributes"))) {
    followAttribute(inner, follow5, [...keys, key]);
  }
}
function followBody(trace, module, { attributes, blocks }, schema) {
  for (const [name, { value }] of attributes) {
    followAttribute(child(child(schema, "attributes"), name), (keys) => trace.follow(module, value, keys));
  }
  for (const block3 of blocks) {
    const isDynamic = block3.type === "dynamic";
    const inner = child(child(child(schema, "block_types"), isDynamic ? block3.labels[0] ?? "" : block3.type), "block");
    for (const body of isDynamic ? block3.blocks : [block3]) followBody(trace, module, body, inner);
  }
}
function followSchemas(trace, schemas = /* @__PURE__ */ new Map()) {
  for (const [module, { blocks }] of trace.configuration) {
    for (const block3 of blocks) followBody(trace, module, block3, schemaOf(schemas, block3.type, block3.labels[0]));
  }
}

// src/engine/secrets/learn.ts
async function learnQuoted(session, lines, schemas) {
  const { spec, folder, tools, redactor } = session;
  const place = { spec, folder, engine: tools.engine.name };
  const source = await learnFromSource(place, redactor, (trace) => followSchemas(trace, schemas));
  redactor.add(secretsQuoted(lines, source));
  const inputs = await session.terragrunt?.inputs();
  eachUnmarked(inputs, redactor.suspect);
  for (const name of source.trace.wholeInputs()) redactor.add(child(inputs, name));
}
async function learnFromErrors(session) {
  const lines = quotedLines(session.transcript);
  session.redactor.suspect(generatedLiterals(lines));
  const ofProviders = lines.filter(isInProvidersBlock);
  const schemas = ofProviders.length > 0 ? await installedSchemas(session).catch(() => void 0) : void 0;
  if (!schemas)
    session.redactor.suspect(ofProviders.flatMap(({ text: text5 }) => assignsString(text5) ? valuesOnLine(text5) : []));
  await learnQuoted(session, lines, schemas);
}
async function learnFromState(session) {
  const state = await session.pullState();
  if (!state) return;
  await learnRemoteStates(session, decodeJson(state));
  const { stdout } = await session.run(["show", "-json"], { limit: MAX_PLAN_BYTES });
  session.redactor.learnState(stdout);
}
async function learnSecrets(session) {
  const read2 = learnRemoteStates(session, session.failedPlan?.priorState);
  await Promise.allSettled([learnFromErrors(session), learnFromState(session), read2]);
}
async function learnFromCode(session) {
  const { transcript, folder, redactor } = session;
  if (transcript.some((text5) => text5.includes("Warning: "))) await learnQuoted(session, quotedLines(transcript));
  else redactor.suspect(readSources(folder, folder).map(({ text: text5 }) => secretsIn(text5)));
}
async function learnUnmarkedSecrets(session, { plan: plan2, changed: changed2 }) {
  await Promise.allSettled([learnFromCode(session), changed2 && learnRemoteStates(session, plan2.priorState)]);
}

// src/pipeline/plan-folder.ts
import { mkdirSync as mkdirSync2, writeFileSync as writeFileSync4 } from "node:fs";
import { dirname as dirname3, join as join7, resolve as resolve6 } from "node:path";
var FILE = "plan.json";
var UNSAFE = process.platform === "win32" ? /[%\\:*?"<>|\p{Cc}]/gu : /[%\\\p{Cc}]/gu;
var escaped2 = (char) => `%${char.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
function asFolderName(part2) {
  if (part2 === "") return "%";
  return [".", "..", FILE].includes(part2) ? part2.replaceAll(".", escaped2) : part2.replace(UNSAFE, escaped2);
}
var planPath = (name) => join7(...name === "." ? [] : name.split("/").map(asFolderName), FILE);
function writing(folder, work) {
  try {
    work();
  } catch (error) {
    throw badInput(`${code("plan-folder")} is ${code(folder)}, where no plan can be written: ${messageOf(error)}.`);
  }
}
var fileIn = (folder, { root, options }, name) => resolve6(root, options.within ?? ".", folder, planPath(name));
function discardPlan(run2, name) {
  const { planFolder } = run2.options;
  if (planFolder !== void 0) writing(planFolder, () => remove(fileIn(planFolder, run2, name)));
}
function planKeeper(run2, name, asKept = (json3) => json3) {
  const { planFolder } = run2.options;
  if (planFolder === void 0) return void 0;
  discardPlan(run2, name);
  const file = fileIn(planFolder, run2, name);
  return (json3) => {
    const kept = asKept(json3);
    writing(planFolder, () => {
      mkdirSync2(dirname3(file), { recursive: true, mode: 448 });
      writeFileSync4(file, kept, { mode: 384, flag: "wx" });
    });
  };
}

// src/pipeline/outcome.ts
var NO_ANALYSIS = { findings: [], bumps: [], annotations: /* @__PURE__ */ new Map(), causes: [] };
async function planOutcome(run2, { name, policy }, { session, error, excludedBy }, lock = false, asKept) {
  const engine = session ? { name: session.tools.engine.name, version: session.tools.engine.version } : null;
  const known2 = { name, engine, session, analysis: NO_ANALYSIS, volatile: policy.volatile };
  async function failed2(cause) {
    if (session) await learnSecrets(session);
    return { ...known2, kind: "failed", error: cause };
  }
  try {
    const keep = planKeeper(run2, name, asKept);
    if (excludedBy !== void 0) return { ...known2, kind: "excluded", by: excludedBy };
    if (!session || error !== void 0) return await failed2(error);
    const planned = await run2.progress.of(`Planning ${name}`, () => session.plan({ lock, keep }));
    await learnUnmarkedSecrets(session, planned);
    return { ...known2, kind: "planned", planned };
  } catch (cause) {
    return failed2(cause);
  }
}
var MOST_LOGGED = 4 * 2 ** 20;
function logTranscript({ log }, { name, session }) {
  if (!session?.transcript.length || isCancelled()) return;
  log.block(`${name}: output of ${session.tools.engine.name}`, bothEnds(session.transcript.join("\n\n"), MOST_LOGGED));
}

// src/explain/causes.ts
import { createHash as createHash5 } from "node:crypto";

// src/explain/trace/roots.ts
import { posix } from "node:path";

// src/explain/instance-tree.ts
var ESCAPES = { n: "\n", r: "\r", t: "	" };
function unescape(match, digits, character) {
  if (digits) return String.fromCodePoint(Math.min(parseInt(digits.slice(1), 16), 1114111));
  return character === void 0 ? match.slice(1) : ESCAPES[character] ?? character;
}
function readKey(printed4) {
  if (!printed4) return void 0;
  if (printed4[1] !== '"') return Number(printed4.slice(1, -1));
  return printed4.slice(2, -2).replace(/\\(u[\da-fA-F]{4}|U[\da-fA-F]{8})|\\(.)|\$\$\{|%%\{/gs, unescape);
}
var blockName = ({ mode, type, name }) => `${mode === "managed" ? "" : `${mode}.`}${type}.${name}`;
var listAt = (value, key) => isObject(value) && Array.isArray(value[key]) ? value[key] : [];
var objectAt = (value, key) => isObject(value) && isObject(value[key]) ? value[key] : {};
function lookupsIn({ priorState }) {
  return resourcesInState(priorState).flatMap((entry) => {
    if (!isObject(entry) || entry.mode !== "data") return [];
    const marks = { afterUnknown: false, beforeSensitive: false, afterSensitive: entry.sensitive_values };
    const names2 = { address: String(entry.address), type: String(entry.type), mode: "data" };
    const values = { before: entry.values, after: entry.values, ...marks };
    return [{ ...names2, ...values, action: "no-op", verbs: [], importing: false, replacePaths: [] }];
  });
}
var InstanceTree = class {
  constructor(plan2, definitions) {
    this.definitions = definitions;
    this.root = this.#module({ address: "", path: "", name: "", key: void 0 });
    lookupsIn(plan2).forEach(this.#add);
    plan2.resources.forEach(this.#add);
  }
  definitions;
  root;
  #instances = /* @__PURE__ */ new Map();
  instance = (resource) => this.#instances.get(resource);
  child(parent, name, key, printed4) {
    const siblings = cached(parent.children, name, () => /* @__PURE__ */ new Map());
    return cached(siblings, key, () => {
      const step2 = printModules([{ name, key: printed4 ?? (key === void 0 ? "" : `[${JSON.stringify(key)}]`) }]);
      const [address, path] = parent.parent ? [`${parent.address}.${step2}`, `${parent.path}.${name}`] : [step2, name];
      return this.#module({ address, path, name, key, parent, call: parent.definition?.calls.get(name) });
    });
  }
  #module(place) {
    const definition2 = this.definitions.get(place.path);
    return { ...place, definition: definition2, children: /* @__PURE__ */ new Map(), resources: /* @__PURE__ */ new Map(), pending: [], remains: false };
  }
  #add = (resource) => {
    const address = parseAddress(resource.address);
    if (!address) return;
    const enter = (parent, { name: name2, key }) => this.child(parent, name2, readKey(key), key);
    const module = address.modules.reduce(enter, this.root);
    const name = blockName(address);
    const block3 = module.definition?.resources.get(name);
    const instance2 = { resource, module, name, key: readKey(address.key), printedKey: address.key, block: block3 };
    this.#instances.set(resource, instance2);
    const remains = resource.action !== "delete" && resource.action !== "forget";
    if (remains) cached(module.resources, name, () => /* @__PURE__ */ new Map()).set(instance2.key, instance2);
    for (const around of lineage(module)) {
      around.remains ||= remains;
      if (isPending(resource)) around.pending.push(instance2);
    }
  };
};
var isPending = ({ mode, action }) => mode === "managed" && action !== "no-op";
var lineage = (module) => [
  module,
  ...module.parent ? lineage(module.parent) : []
];
var shortName = ({ address }) => printModules((parseSteps(address) ?? []).slice(-1));
var addressIn2 = (module, name) => module.parent ? `${module.address}.${name}` : name;

// src/explain/source-range.ts
function rangeOf(module, node) {
  const { file = "", line: line2 = 0 } = node ?? {};
  return { module, file, line: line2, endLine: node && "value" in node ? node.value.endLine : line2 };
}
var firstLine = (range) => ({ ...range, endLine: range.line });
function placeOf({ module, file, line: line2 }) {
  if (!module.definition?.inRepository || !file) return {};
  return file.endsWith(".json") ? { file } : { file, line: line2 };
}
function nearestInRepository(range) {
  if (placeOf(range).file) return range;
  if (range.module.definition?.inRepository) return void 0;
  const module = lineage(range.module).find(({ parent }) => parent?.definition?.inRepository);
  return module?.parent && module.call && rangeOf(module.parent, module.call);
}
function editsAt(range, edits) {
  const { file, line: line2 } = placeOf(range);
  return file && line2 ? edits(file) : void 0;
}
function losesLines(range, edits) {
  const lines = editsAt(range, edits);
  for (let gap2 = range.line + 0.5; gap2 < range.endLine && lines?.size; gap2++) {
    if (lines.has(gap2) && !range.parts?.some(({ line: line2, endLine }) => line2 < gap2 && gap2 < endLine)) return true;
  }
  return false;
}
function editedLine(range, edits) {
  const lines = editsAt(range, edits);
  if (!lines) return void 0;
  for (let at3 = range.line; at3 <= range.endLine && lines.size; at3++) if (lines.has(at3)) return at3;
  return losesLines(range, edits) && range.line;
}
var within = (module, name) => module.parent ? `${code(name)} in ${code(shortName(module))}` : code(name);

// src/explain/trace/roots.ts
function keyAt(reason2, range, title) {
  const { file, line: line2 } = placeOf(range);
  if (file && line2) return `${reason2} ${file}:${line2}`;
  return `${reason2} ${file ?? `${range.module.path} ${posix.basename(range.file)}:${range.line}`} ${title}`;
}
var rootAt = (reason2, range, title, more = {}) => ({
  key: keyAt(reason2, range, title),
  title,
  range,
  ...more
});
var sharedRoot = (title, more = {}) => ({ key: title, title, ...more });
function forcedRoot(type, attribute4, unknown3) {
  if (attribute4 === void 0) return sharedRoot("the plan does not say what forces the replacement");
  return sharedRoot(`${code(attribute4)} of ${code(type)} ${unknown3 ? "is unknown until apply" : "has a new value"}`);
}
var volatileRoot = (name, range) => rootAt(name, range, `${code(name)} replaces a resource on every run`, {
  remedy: `If that is intended, list the resource under ${code("exempt")} in the policy. If not, use a value that changes only when it should, or add the attribute to ${code("ignore_changes")}.`
});
var orderingRoot = (ordering, range) => rootAt(
  "depends_on",
  range,
  ordering === "module" ? `a module-level ${code("depends_on")} delays lookups until apply` : `${code("depends_on")} delays a lookup until apply`,
  { ordering, avoidable: true }
);
function orderingRemedy({ ordering, range }, others) {
  if (!range || !placeOf(range).file) {
    const outside = range?.file ? `That ${code("depends_on")} is not in this repository's own code. ` : "";
    const first = `pply the change that it waits for first, with ${code("target")}`;
    return outside ? `${outside}A${first}.` : `Remove that ${code("depends_on")} if references already give the order, or a${first}.`;
  }
  const places2 = list(["there", ...others.map((place) => `at ${code(place)}`)], 6);
  const start = `Remove ${code("depends_on")} ${places2} if`;
  return ordering === "module" ? `${start} the module inputs already give the order, or do the lookups outside the module and pass the results in.` : `${start} the lookup does not need to wait, or use the resource's own attributes in place of the lookup.`;
}
var shiftRoot = (name, range) => rootAt("shift", range, `items move to another position in a list, and ${code("count")} goes by position`, {
  remedy: `Switch ${code(name)} to ${code("for_each")} in a change of its own, with ${code("moved")} blocks, so that each item keeps its resource.`,
  avoidable: true
});
var driftRoot = (title, range) => rootAt("drift", range, `${title} was changed outside this code`, {
  remedy: `To keep the outside change, write it into the code or add the attribute to ${code("ignore_changes")}.`
});
var STATED = /* @__PURE__ */ new Map([
  [
    "replace_because_tainted",
    {
      message: "is tainted: its creation failed part-way, or someone marked it.",
      root: sharedRoot("a tainted resource is always replaced", {
        remedy: `If the object is sound, run ${code("untaint")} on it and plan again.`
      })
    }
  ],
  [
    "replace_by_request",
    {
      message: `is replaced on request, by the ${code("replace")} option.`,
      root: sharedRoot("the replacement was requested", {
        remedy: `Take the address out of ${code("replace")} afterwards, or every apply replaces it again.`
      })
    }
  ]
]);
var TRIGGERED = sharedRoot(`${code("replace_triggered_by")} names something that changes`);
var TOO_DEEP = sharedRoot("the chain of causes is too long to follow");
var DEPOSED = sharedRoot("an earlier replacement left the old object behind");
var UNEXPLAINED_DELETE = sharedRoot("the plan does not say why it destroys these");
var KEEP = `If it was renamed, add a ${code("moved")} block. To keep the object and stop managing it, use a ${code("removed")} block with ${code("destroy = false")}.`;
var REMOVED_BLOCKS = sharedRoot("resources are no longer in the code", { remedy: KEEP });
var removedModuleRoot = (name) => sharedRoot(`${code(name)} is no longer in the code`, { remedy: KEEP });

// src/explain/trace/chain.ts
var PROVEN = 0;
var LIKELY = 1;
var POSSIBLE = 2;
var UNEDITED = 3;
var stepAt = (subject, message, range) => ({
  subject,
  message,
  ...range && placeOf(range)
});
var stopped2 = (step2) => ({ ...step2, internal: { stops: true } });
var lastLink = (step2, root, secret = false) => ({
  step: step2,
  root,
  length: 1,
  last: step2,
  secret
});
function linkTo(step2, next, secret = false) {
  return { step: step2, next, root: next.root, length: next.length + 1, last: next.last, secret: secret || next.secret };
}
var cutLink = (subject) => lastLink(stopped2(stepAt(subject, "The chain is too long to follow further, so the trace stops here.")), TOO_DEEP);
function follow3(writer, candidate2) {
  const range = candidate2.range ?? writer.range;
  const secret = writer.secret || candidate2.secret === true;
  const origin = { writer, candidate: candidate2 };
  if (candidate2.link) {
    return {
      ...linkTo(stepAt(writer.subject, writer.tell(candidate2.name, candidate2.link), range), candidate2.link, secret),
      origin
    };
  }
  const message = candidate2.note ? `${writer.tell()} ${candidate2.note}` : writer.tell();
  const root = { ...writer.end(range), byOmission: candidate2.unset === true || candidate2.note !== void 0 };
  const step2 = stepAt(writer.subject, message, range);
  return { ...lastLink(candidate2.stops ? stopped2(step2) : step2, root, secret), origin };
}
var MAX_CANDIDATES = 16;
var lineOf2 = ({ range }) => `${range?.file ?? ""}:${range?.line ?? 0}`;
var destination = (candidate2) => candidate2.resource ?? candidate2.link?.root.key ?? lineOf2(candidate2);
function surest(candidates2) {
  if (candidates2.length < 2) return [...candidates2];
  const best2 = candidates2.reduce((least, { rank }) => Math.min(least, rank), UNEDITED);
  const kept = candidates2.filter(({ rank }) => rank === best2 || best2 === POSSIBLE).sort((a, b) => a.rank - b.rank);
  const distinct2 = groupBy(kept, (candidate2) => `${destination(candidate2)} ${candidate2.text ?? ""}`);
  return [...distinct2.values()].slice(0, MAX_CANDIDATES).map(([first]) => first);
}
var textOf3 = (value) => typeof value === "string" || typeof value === "number" ? String(value) : void 0;
function changedParts(candidates2, sides) {
  const [before, after] = [textOf3(sides?.before), textOf3(sides?.after)];
  const isNew = ({ text: text5 }) => text5 !== void 0 && !!after?.includes(text5) && before?.includes(text5) === false;
  const proved = (candidate2) => candidate2.rank === LIKELY ? { ...candidate2, rank: PROVEN } : candidate2;
  const shown3 = candidates2.some(isNew) ? candidates2.filter(isNew).map(proved) : candidates2;
  const best2 = shown3.filter(({ rank }) => rank === shown3[0]?.rank);
  return [...groupBy(best2, destination).values()].map(([first]) => first);
}
var byWeight = (a, b) => Number(a.root.avoidable ?? false) - Number(b.root.avoidable ?? false) || a.length - b.length;
function conclude(writer, candidates2) {
  const [first, second] = candidates2;
  const nothing = writer.range.file ? "Nothing in the code tells why" : "The plan alone does not tell why";
  if (!first) return stop(writer, writer.range, `${nothing}, so the trace stops here.`, false);
  if (!second) return follow3(writer, first);
  const links = candidates2.map((candidate2) => follow3(writer, candidate2));
  const [firmest2, ...others] = links.toSorted(byWeight);
  if (firmest2 && first.rank === PROVEN) return { ...firmest2, others };
  const onward = candidates2.flatMap(({ link: link2 }) => link2?.origin ?? []);
  const shared = onward[0]?.writer;
  if (shared && onward.filter(({ writer: writer2 }) => writer2 === shared).length === candidates2.length) {
    const further = onward.map(({ candidate: candidate2 }) => candidate2);
    return follow3(writer, { ...first, link: conclude(shared, further) });
  }
  const range = candidates2.every((candidate2) => lineOf2(candidate2) === lineOf2(first)) && first.range || writer.range;
  const secret = links.some((link2) => link2.secret);
  const names2 = unique(candidates2.map(({ name }) => name ? code(name) : "what is written here"));
  const joint = commonLink(candidates2);
  if (joint) {
    const message = `${writer.tell()} It comes from one of ${list(names2, 4)}, which have the same cause.`;
    const step2 = stepAt(writer.subject, message, range);
    return {
      ...linkTo(step2, joint, secret),
      others: candidates2.flatMap(({ link: link2 }) => link2 ? linkTo(step2, link2) : [])
    };
  }
  const choices = names2.length > 1 ? `any of ${list(names2, 4)}` : `more than one part of ${list(names2)}`;
  return stop(writer, range, `The trace stops here: it may come from ${choices}.`, secret);
}
function stop(writer, range, why, secret) {
  const root = { ...writer.end(range), byOmission: true };
  return lastLink(stopped2(stepAt(writer.subject, `${writer.tell()} ${why}`, range)), root, secret || writer.secret);
}
function linksOf(link2, most) {
  const links = [];
  for (let at3 = link2; at3 && links.length < most; at3 = at3.next) links.push(at3);
  return links;
}
var MAX_STEPS = 60;
var MAX_OTHERS = 3;
var isCut = ({ length, root }) => length > MAX_STEPS || root.key === TOO_DEEP.key;
function ownSteps(link2) {
  if (link2.length <= MAX_STEPS) return linksOf(link2, MAX_STEPS).map(({ step: step2 }) => step2);
  const head = linksOf(link2, MAX_STEPS - 1).map(({ step: step2 }) => step2);
  const gap2 = stepAt("\u2026", `The chain is too long to show: ${plural(link2.length - MAX_STEPS, "step")} left out.`);
  return [...head, gap2, link2.last];
}
function stepsOf(link2) {
  if (!link2.others?.length) return ownSteps(link2);
  const chains = [link2, ...link2.others.slice(0, MAX_OTHERS)];
  const fromRoot = chains.flatMap((chain, i) => {
    const isToldLater = chains.slice(i + 1).some(({ step: step2 }) => step2 === chain.step);
    return ownSteps(chain).slice(isToldLater ? 1 : 0).reverse();
  });
  const distinct2 = groupBy(fromRoot, ({ subject, message, line: line2 }) => `${subject} ${message} ${line2 ?? 0}`);
  return [...distinct2.values()].map(([first]) => first).reverse();
}
function commonLink(candidates2) {
  const [first = [], ...others] = candidates2.map(({ link: link2 }) => linksOf(link2, MAX_CANDIDATES));
  return first.find((link2) => others.every((chain) => chain.includes(link2)));
}
var valueRoot = (title, unknown3, range) => rootAt(unknown3 ? "unknown" : "value", range, `${title} ${unknown3 ? "is unknown until apply" : "has a new value"}`);

// src/explain/values/value.ts
var fixed = (data) => ({ kind: "fixed", data });
var usedAt = (range, value, by = []) => ({
  kind: "choice",
  options: [value],
  by,
  range
});
function mapOf(range, entries, from = []) {
  const items = new Map(entries);
  return { kind: "collection", list: false, keys: [...items.keys()], item: (key) => items.get(key), from, range };
}
function listOf2(range, items, from = []) {
  const entries = items.map((item2, index) => [String(index), item2]);
  return { ...mapOf(range, entries, from), list: true };
}
var bagOf = (range, elements2, from) => ({
  kind: "derived",
  inputs: [...from.map(outline), ...elements2],
  elements: elements2,
  range
});
var at = (data, path) => path.reduce(child, data);
var marksAt = (marks, path) => path.reduce((mark, key) => mark === true || at(mark, [key]), marks);
var isMarked = (marks, path) => hasMark(marksAt(marks, path));
function core(value) {
  let found2 = value;
  for (; ; ) {
    if (found2.kind === "named") found2 = found2.inner;
    else if (found2.kind === "choice" && found2.options.length === 1 && found2.options[0]) found2 = found2.options[0];
    else return found2;
  }
}
function rawData(value) {
  if (value.kind === "attribute") return at(value.instance.resource.after, value.path);
  return "data" in value ? value.data : void 0;
}
function primitiveOf(value) {
  const found2 = value && core(value);
  if (!found2) return void 0;
  if (found2.kind === "attribute" && marksAt(found2.instance.resource.afterUnknown, found2.path) === true) return void 0;
  const data = rawData(found2);
  return typeof data === "object" && data !== null ? void 0 : data;
}
function isList(value) {
  const found2 = core(value);
  return found2.kind === "collection" ? found2.list : Array.isArray(rawData(found2));
}
function keysOf(value) {
  const found2 = core(value);
  if (found2.kind === "collection") return found2.keys;
  const data = rawData(found2);
  if (!isObject(data) && !Array.isArray(data)) return void 0;
  const marks = found2.kind === "attribute" && marksAt(found2.instance.resource.afterUnknown, found2.path);
  return Object.keys({ ...isObject(marks) && marks, ...data });
}
function has(value, key) {
  const found2 = core(value);
  if (found2.kind === "collection") return found2.item(key) !== void 0;
  return at(rawData(found2), [key]) !== void 0 || keysOf(found2)?.includes(key);
}
var entriesOf3 = (value) => keysOf(value)?.map((key) => [key, select(value, key)]);
var itemsOf2 = (value) => keysOf(value)?.map((key) => select(value, key));
var selections = /* @__PURE__ */ new WeakMap();
function select(value, key) {
  const parts = selections.get(value) ?? /* @__PURE__ */ new Map();
  selections.set(value, parts);
  return cached(parts, key, () => part(value, key));
}
function part(value, key) {
  switch (value.kind) {
    case "fixed":
    case "literal":
    case "variable":
      return { ...value, data: key === void 0 ? void 0 : at(value.data, [key]) };
    case "surroundings":
    case "volatile":
    case "gap":
      return value;
    case "attribute":
      if (key === void 0) return { kind: "derived", inputs: [value], loose: true };
      return { ...value, path: [...value.path, /^\d+$/.test(key) && !isObject(rawData(value)) ? Number(key) : key] };
    case "named":
      return { ...value, inner: select(value.inner, key) };
    case "collection":
      if (key !== void 0) return value.item(key) ?? absentFrom(value);
      return { kind: "choice", options: itemsOf2(value) ?? [], by: [], range: firstLine(value.range) };
    case "choice": {
      const options = value.merged && key !== void 0 ? providers(value.options, key) : value.options;
      return { ...value, options: options.map((option) => select(option, key)), merged: false };
    }
    case "derived":
      if (value.absent) return value;
      if (value.elements && value.range) return { kind: "choice", options: value.elements, by: [], range: value.range };
      return { kind: "derived", inputs: [value], loose: true };
  }
}
var absentFrom = (collection) => ({
  kind: "derived",
  inputs: [outline(collection)],
  absent: true,
  range: firstLine(collection.range)
});
function providers(maps, key) {
  const last = maps.findLastIndex((map) => has(map, key) === true);
  return maps.slice(Math.max(last, 0)).filter((map) => has(map, key) !== false);
}
var outlines = /* @__PURE__ */ new WeakMap();
function outline(value) {
  const found2 = outlines.get(value) ?? makeOutline(value);
  outlines.set(value, found2);
  return found2;
}
function makeOutline(value) {
  if (value.kind === "named") return { ...value, inner: outline(value.inner) };
  if (value.kind === "choice") return { ...value, options: value.options.map(outline) };
  if (value.kind !== "collection") return value;
  if (value.from.length) return { kind: "derived", inputs: value.from.map(outline), range: firstLine(value.range) };
  return { kind: "literal", data: void 0, shape: true, range: value.range };
}
function rangeOfValue(value) {
  if (value.kind === "named") return rangeOfValue(value.inner);
  return "range" in value ? value.range : void 0;
}

// src/explain/trace/wording.ts
var isRemoved = ({ after, unknown: unknown3 }) => after === void 0 && !unknown3;
var labelOf = ({ module, name, printedKey }) => within(module, name + printedKey);
var blockRange = ({ module, block: block3 }) => rangeOf(module, block3);
var ownStep = (instance2, predicate) => stepAt(instance2.resource.address, `${labelOf(instance2)} ${predicate}`, blockRange(instance2));
function sentence2(role2, label, leaf, source, next) {
  const { path, unknown: unknown3 } = leaf;
  const attribute4 = code(printPath(path));
  const known2 = isRemoved(leaf) && leaf.before !== void 0 ? `loses its ${attribute4}` : `has a new ${attribute4}`;
  const state = unknown3 ? `its ${attribute4} is unknown until apply` : `it ${known2}`;
  const takes = source && `takes its ${attribute4} from ${code(source)}`;
  const reason2 = takes ? `it ${takes}, which ${unknown3 ? "is unknown until apply" : "has a new value"}` : state;
  if (role2 === "read") return `${label} is not read until apply: ${takes ? `it ${takes}, which is unknown` : state}.`;
  if (role2 === "update") return `${label} is updated: ${reason2}.`;
  if (role2 === "pass") return `${label} ${takes ?? (unknown3 ? `has an unknown ${attribute4}` : known2)}.`;
  const anyway = unknown3 && next?.root.avoidable ? " An unknown value forces replacement even if it turns out the same." : "";
  return `${label} is replaced: ${reason2}.${anyway}`;
}
function attributeWriter(instance2, role2, leaf, range = blockRange(instance2)) {
  const { path, unknown: unknown3, sensitive } = leaf;
  const { resource, name } = instance2;
  const title = `${code(printPath(path))} of ${code(name)}`;
  return {
    // The keys of a map are data, which a subject does not hold.
    subject: `${resource.address}.${printPath(path.slice(0, 1))}`,
    range,
    secret: sensitive,
    tell: (source, next) => sentence2(role2, labelOf(instance2), leaf, source, next),
    end: (end) => end.file ? valueRoot(title, unknown3, end) : forcedRoot(resource.type, String(path[0]), unknown3)
  };
}

// src/explain/trace/deletes.ts
var [COUNT, FOR_EACH, MOVED] = [code("count"), code("for_each"), code("moved")];
var MOVE_KEYS = `If it only has a new key, add a ${MOVED} block from the old address to the new one.`;
var REASONS2 = new Map(
  Object.entries({
    no_resource_config: {
      why: "its block, or the module that held it, is no longer in the code",
      root: REMOVED_BLOCKS
    },
    no_module: {
      why: "the module instance that held it is gone",
      root: sharedRoot(`a module loses an instance of its ${COUNT} or ${FOR_EACH}`)
    },
    count_index: { why: `its index is now beyond ${COUNT}`, root: sharedRoot(`${COUNT} is lower`) },
    each_key: {
      why: `its key is no longer in ${FOR_EACH}`,
      root: sharedRoot(`keys leave ${FOR_EACH}`, { remedy: MOVE_KEYS })
    },
    wrong_repetition: {
      why: `its block gains or loses ${COUNT} or ${FOR_EACH}`,
      root: sharedRoot(`a block gains or loses ${COUNT} or ${FOR_EACH}`, { remedy: MOVE_KEYS })
    },
    no_move_target: {
      why: `a ${MOVED} block moves it to an address that has no block in the code`,
      root: sharedRoot(`a ${MOVED} block leads to an address that is not in the code`, {
        remedy: `Correct the ${code("to")} of that block.`
      })
    },
    enabled_false: {
      why: `its block sets ${code("enabled")} to false`,
      root: sharedRoot(`${code("enabled")} is false`)
    }
  }).map(([reason2, told4]) => [`delete_because_${reason2}`, told4])
);
function statedReason({ reason: reason2, deposed }) {
  if (deposed !== void 0)
    return { why: "it is the old object of an earlier replacement that did not finish", root: DEPOSED };
  return REASONS2.get(reason2) ?? { why: "the plan does not say why", root: UNEXPLAINED_DELETE };
}
function deleteLink(tracer, instance2) {
  const { resource } = instance2;
  const told4 = statedReason(resource);
  const isTold = resource.deposed !== void 0 || resource.reason === "delete_because_no_move_target";
  const link2 = (isTold ? void 0 : fromCode(tracer, instance2)) ?? destroyed(instance2, told4.why, told4.root);
  const rename = resource.deposed === void 0 ? tracer.renames.get(resource.address) : void 0;
  return rename ? renamed(tracer, link2, rename) : link2;
}
var destroyed = (instance2, why, root) => lastLink(stepAt(instance2.resource.address, `${labelOf(instance2)} is destroyed: ${why}.`, root.range), root);
function renamed(tracer, { step: step2, root: reason2 }, { from, to, block: block3, proved }) {
  const created = tracer.instanceAt(to);
  const [old, now] = [withoutKeys(block3.from), withoutKeys(block3.to)];
  const title = old === now ? `the instances of ${code(old)} look renamed` : `${code(old)} looks renamed to ${code(now)}`;
  const remedy = proved ? `Add the suggested ${MOVED} blocks. A trial plan with them keeps these objects.` : `If these are the same objects, add the suggested ${MOVED} blocks. No trial plan has proved them.`;
  const call2 = created && lineage(created.module).find(({ address }) => withoutKeys(address) === now);
  const range = reason2.range ?? (call2?.parent ? rangeOf(call2.parent, call2.call) : created && blockRange(created));
  const message = `${step2.message} ${code(to)} is created with the same values, so this looks like a rename.`;
  const traits = { remedy, avoidable: true, byOmission: true };
  const root = range?.file ? rootAt(title, range, title, traits) : sharedRoot(title, traits);
  return lastLink({ ...stepAt(from, message, range), ...step2, message }, root);
}
function fromCode(tracer, instance2) {
  for (const module2 of lineage(instance2.module).reverse()) {
    const { parent, call: call2, name: name2, key: key2 } = module2;
    if (!parent) continue;
    if (!parent.definition) return void 0;
    const whole2 = code(`module.${name2}`);
    if (!call2) {
      const root2 = removalIn(parent, `module.${name2}`) ?? removedModuleRoot(`module.${name2}`);
      return destroyed(instance2, `the ${code("module")} block of ${whole2} is no longer in the code`, root2);
    }
    const isLost = instance2.resource.reason === "delete_because_no_module" || !module2.remains && !!instance2.block;
    const lost = isLost && !module2.remains && isLast(module2, instance2);
    const link2 = lost ? repetition(tracer, instance2, { module: parent, block: call2, name: `module.${name2}`, key: key2 }) : void 0;
    if (link2) return link2;
  }
  const { module, block: block3, name, key } = instance2;
  if (block3) return repetition(tracer, instance2, { module, block: block3, name, key });
  if (!module.definition) return void 0;
  const root = removalIn(module, name) ?? removedFrom(module);
  return destroyed(instance2, `its ${code("resource")} block is no longer in the code`, root);
}
function isLast(module, { resource }) {
  if (resource.reason === "delete_because_no_module") return true;
  const siblings = module.parent?.children.get(module.name)?.values() ?? [];
  if (resource.reason === void 0) {
    for (const sibling of siblings) if (sibling.remains) return true;
  }
  return false;
}
function removedFrom(module) {
  if (module.definition?.inRepository || !module.definition?.files.length || !module.parent) return REMOVED_BLOCKS;
  const range = rangeOf(module, void 0);
  return rootAt("dropped", range, `${code(shortName(module))} no longer has some of its resources`, {
    byOmission: true
  });
}
function removalIn(module, name) {
  const names2 = (block4) => block4.type === "removed" && block4.attributes.get("from")?.value.text === name;
  const block3 = module.definition?.blocks.find(names2);
  const remedy = `To keep the object, add ${code("lifecycle { destroy = false }")} to that block.`;
  return block3 && rootAt("removed", rangeOf(module, block3), `a ${code("removed")} block destroys ${code(name)}`, { remedy });
}
function switchText(had, has2) {
  if (had && has2) return `switches from ${code(had)} to ${code(has2)}`;
  return has2 ? `gains ${code(has2)}` : `loses ${code(had ?? "")}`;
}
var FEWER = {
  count: (name, whose) => ({
    why: `${whose} index is now beyond the ${COUNT} of ${name}`,
    title: `the ${COUNT} of ${name} is lower`,
    effect: `lowers a ${COUNT}`
  }),
  for_each: (name, whose) => ({
    why: `${whose} key is no longer in the ${FOR_EACH} of ${name}`,
    title: `keys leave the ${FOR_EACH} of ${name}`,
    effect: `takes keys out of a ${FOR_EACH}`
  }),
  enabled: (name) => ({
    why: `${code("enabled")} of ${name} is false`,
    title: `${name} is no longer enabled`,
    effect: `turns ${code("enabled")} off`
  })
};
function repetition(tracer, instance2, repeated) {
  const { module, block: block3, name, key } = repeated;
  const setting = block3.attributes.get("for_each") ?? block3.attributes.get("count");
  if (!setting && !block3.file) return void 0;
  const had = key === void 0 ? void 0 : typeof key === "number" ? "count" : "for_each";
  if (setting?.name !== had) {
    const change = switchText(had, setting?.name);
    const range = rangeOf(module, setting ?? block3);
    const root = rootAt("repetition", range, `${code(name)} ${change}`, { remedy: MOVE_KEYS, byOmission: true });
    return destroyed(instance2, `${within(module, name)} ${change}, so its instances have other addresses`, root);
  }
  const mayBeAll = block3 === instance2.block && instance2.resource.reason === void 0 && !module.resources.has(name);
  if (setting && had) return mayBeAll ? void 0 : shrunk(tracer, instance2, repeated, setting, had);
  const enabled = blocksOf(block3, "lifecycle")[0]?.attributes.get("enabled");
  return enabled && shrunk(tracer, instance2, repeated, enabled, "enabled");
}
function shrunk(tracer, instance2, repeated, setting, kind) {
  const { module, block: block3, name } = repeated;
  const { why } = FEWER[kind](within(module, name), block3 === instance2.block ? "its" : "its module's");
  const { title, effect } = FEWER[kind](code(name), "");
  const remedy = kind === "for_each" ? MOVE_KEYS : void 0;
  const own2 = destroyed(instance2, why, rootAt("fewer", rangeOf(module, setting), title, { remedy, byOmission: true }));
  const [candidate2, other] = changedParts(tracer.candidates.of(outline(tracer.names.argument(module, setting)), "new"));
  const links = linksOf(candidate2?.link, Infinity);
  const origin = links.pop()?.origin;
  if (!candidate2 || other || !origin || origin.candidate.link || candidate2.rank > LIKELY && !origin.candidate.note)
    return own2;
  const { writer } = origin;
  const tell = () => `${writer.tell()} That ${effect}.`;
  const end = (range) => rootAt("fewer", range, `${writer.end(range).title}, which ${effect}`, { remedy });
  const last = follow3({ ...writer, tell, end }, origin.candidate);
  return [own2, ...links].reduceRight((next, { step: step2 }) => linkTo(step2, next, candidate2.link?.secret), last);
}

// src/explain/trace/plain.ts
function stated(resource, attribute4, unknown3) {
  const { action, reason: reason2, type } = resource;
  if (action === "delete") {
    const { why, root } = statedReason(resource);
    return lastLink(stepAt(type, `It is destroyed: ${why}.`), root);
  }
  const own2 = STATED.get(reason2);
  if (own2) return lastLink(stepAt(type, `It ${own2.message}`), own2.root);
  if (attribute4 !== void 0) {
    const message = `${unknown3 ? "An unknown" : "A new"} ${code(attribute4)} forces replacement.`;
    return lastLink(stepAt(attribute4, message), forcedRoot(type, attribute4, unknown3));
  }
  if (reason2 === "replace_by_triggers")
    return lastLink(stepAt(type, `Its ${code("replace_triggered_by")} applies.`), TRIGGERED);
  return lastLink(
    stepAt(type, "The plan does not say what forces the replacement."),
    forcedRoot(type, void 0, false)
  );
}
var isForcedByUnknown = ({ replacePaths, afterUnknown }) => replacePaths.some((path) => isMarked(afterUnknown, path));
var newTable = () => ({ parts: /* @__PURE__ */ new Map() });
function plainLinks() {
  const links = newTable();
  return (resource) => {
    const { action, reason: reason2, type, deposed, replacePaths } = resource;
    const attribute4 = replacePaths[0]?.[0]?.toString();
    const unknown3 = attribute4 !== void 0 && isMarked(resource.afterUnknown, replacePaths[0] ?? []);
    let table2 = links;
    for (const part2 of [action, reason2, type, attribute4, unknown3, deposed === void 0]) {
      table2 = table2.parts.get(part2) ?? cached(table2.parts, part2, newTable);
    }
    return table2.link ??= stated(resource, attribute4, unknown3);
  };
}

// src/explain/trace/leaves.ts
function leavesAt(values, path) {
  const leaves = changedLeaves({
    before: at(values.before, path),
    after: at(values.after, path),
    afterUnknown: marksAt(values.afterUnknown, path),
    beforeSensitive: marksAt(values.beforeSensitive, path),
    afterSensitive: marksAt(values.afterSensitive, path)
  });
  return leaves.map((leaf) => ({ ...leaf, path: [...path, ...leaf.path] }));
}

// src/explain/trace/upstream.ts
function outputCandidates({ name: environment, plan: plan2, tracer }, name, [wanted, ...path], question) {
  const { root } = tracer.tree;
  const unknown3 = question === "unknown";
  const read2 = plan2.outputs.filter((output) => wanted === void 0 || output.name === wanted);
  return read2.flatMap((output) => {
    const leaf = leavesAt(output, path).find((one) => one.unknown === unknown3);
    if (!leaf) return [];
    const block3 = root.definition?.outputs.get(output.name);
    const written = block3?.attributes.get("value");
    const value = written && leaf.path.map(String).reduce(select, tracer.names.argument(root, written));
    const title = `output ${code(output.name)} of ${code(environment)}`;
    const state = unknown3 ? "is unknown until apply" : "has a new value";
    const writer = {
      subject: `output.${output.name}`,
      range: (value && rangeOfValue(value)) ?? rangeOf(root, block3),
      secret: leaf.sensitive,
      tell: (source) => `The ${title} ${source ? `comes from ${code(source)}` : state}.`,
      end: (end) => valueRoot(`the ${title}`, unknown3, end)
    };
    const found2 = value ? changedParts(tracer.candidates.of(value, question), leaf) : [];
    return { rank: PROVEN, name, link: conclude(writer, found2) };
  });
}

// src/explain/trace/attributes.ts
var nameOf = ({ name, printedKey }, path = []) => path.length ? `${name}${printedKey}.${printPath(path)}` : name + printedKey;
function attributeCandidates(tracer, instance2, path, question) {
  const { resource } = instance2;
  const candidate2 = (link2, rank = PROVEN) => [
    { rank, link: link2, name: nameOf(instance2, path), resource: resource.address }
  ];
  if (question === "pending") {
    return isPending(resource) ? candidate2(tracer.why(instance2)) : tracer.candidates.of(tracer.names.body(instance2), question);
  }
  const upstream = tracer.upstreamAt(resource.address);
  if (upstream) return outputCandidates(upstream, nameOf(instance2, path), path.slice(1), question);
  const unknown3 = question === "unknown";
  if (unknown3 && !isMarked(resource.afterUnknown, path)) return [];
  if (resource.action === "read") return unknown3 ? candidate2(tracer.why(instance2)) : [];
  if (resource.mode === "data") return [lookupCandidate(tracer, instance2, path)];
  if (resource.action === "create" && !unknown3) return candidate2(tracer.why(instance2), POSSIBLE);
  const leaf = leavesAt(resource, path).find((leaf2) => leaf2.unknown === unknown3);
  if (!leaf) return hasDrifted(tracer, instance2, path) ? candidate2(outsideLink(instance2, path)) : [];
  const passed = path.length > 0 ? tracer.attempt(instance2, "pass", leaf) : void 0;
  const isSet = passed?.candidates.some(({ unset }) => !unset);
  if (!passed || !isSet) return candidate2(tracer.why(instance2));
  const role2 = resource.action === "update" ? "update" : "pass";
  return candidate2(tracer.attempt(instance2, role2, leaf).link);
}
function lookupCandidate(tracer, instance2, path) {
  const { resource, name } = instance2;
  const range = blockRange(instance2);
  const root = rootAt("lookup", range, `${code(name)} gives a new result`, { byOmission: true });
  const found2 = { name: nameOf(instance2, path) };
  const edited2 = changedParts(tracer.candidates.of(tracer.names.body(instance2), "new")).filter(
    ({ rank }) => rank <= LIKELY
  );
  if (edited2.length) {
    const tell = (source) => `${labelOf(instance2)} has a new argument${source ? `, from ${code(source)}` : ""}.`;
    const writer = {
      subject: resource.address,
      range,
      secret: false,
      tell,
      end: (end = range) => rootAt("value", end, root.title)
    };
    return { ...found2, rank: LIKELY, link: conclude(writer, edited2) };
  }
  const step2 = ownStep(
    instance2,
    "is read anew for each plan. The plan does not hold its earlier result, so the trace stops here."
  );
  const data = primitiveOf({ kind: "attribute", instance: instance2, path });
  return {
    ...found2,
    rank: POSSIBLE,
    link: lastLink(stopped2(step2), root),
    text: typeof data === "string" ? data : void 0
  };
}
function hasDrifted(tracer, { resource }, path) {
  const drift = tracer.drift.get(resource.address);
  if (drift?.action !== "update" || isSame(at(drift.before, path), at(resource.after, path))) return false;
  return path.length > 0 && leavesAt(drift, path).length > 0;
}
function outsideLink(instance2, path) {
  const root = driftRoot(`${code(printPath(path))} of ${code(instance2.name)}`, blockRange(instance2));
  return lastLink(ownStep(instance2, `has a ${code(printPath(path))} that was changed outside this code.`), {
    ...root,
    remedy: void 0
  });
}
function driftLink(tracer, instance2, path, writer) {
  const { resource, name } = instance2;
  const drift = tracer.drift.get(resource.address);
  if (drift?.action !== "update" || leavesAt(drift, path).length === 0) return void 0;
  if (!isSame(at(drift.before, path) ?? null, at(resource.after, path) ?? null)) return void 0;
  const message = `${writer.tell()} The code asks for the same as before: the real object was changed outside it.`;
  const root = driftRoot(`${code(printPath(path))} of ${code(name)}`, writer.range);
  return lastLink(stepAt(writer.subject, message, writer.range), root, writer.secret);
}

// src/explain/trace/deferred.ts
var DEPENDS_ON = "depends_on";
function firmest(items) {
  const present = items.filter((item2) => item2 !== void 0);
  return present.reduce(
    (best2, item2) => best2 && byWeight(best2.link, item2.link) <= 0 ? best2 : item2,
    void 0
  );
}
function entriesOf4(block3) {
  const value = block3?.attributes.get(DEPENDS_ON)?.value;
  return value?.kind === "tuple" ? value.items : [];
}
var targetOf = (entry) => entry.kind === "reference" ? namesOf(entry).slice(0, 2) : [];
var Deferrals = class {
  constructor(tracer) {
    this.tracer = tracer;
  }
  tracer;
  #targets = /* @__PURE__ */ new Map();
  #modules = /* @__PURE__ */ new Map();
  why(instance2) {
    const { reason: reason2 } = instance2.resource;
    if (reason2 === "read_because_check_nested")
      return this.#stop(instance2, `is in a ${code("check")} block, which is read during apply.`);
    const argument = reason2 === "read_because_dependency_pending" ? void 0 : this.#unknownArgument(instance2);
    if (argument) return argument;
    const next = this.#referenced(instance2) ?? this.#ordered(instance2) ?? this.#checked(instance2);
    return next ?? this.#stop(instance2, "is not read until apply. The trace stops here: nothing that it waits for was found.");
  }
  #stop(instance2, predicate) {
    const root = rootAt("read", blockRange(instance2), `${code(instance2.name)} is not read until apply`, {
      byOmission: true
    });
    return lastLink(stopped2(ownStep(instance2, predicate)), root);
  }
  #unknownArgument(instance2) {
    const attempts = this.tracer.attempts(instance2, "read");
    return firmest(attempts.filter(({ leaf, candidates: candidates2 }) => leaf.unknown && candidates2.length > 0))?.link;
  }
  /** A direct reference to a changing resource delays the read even when the value is known. */
  #referenced(instance2) {
    const { block: block3, module, resource } = instance2;
    if (!block3) return void 0;
    const ordering = block3.attributes.get(DEPENDS_ON)?.value;
    const used = expressionsIn(block3).flatMap((expression2) => expression2 === ordering ? [] : references(expression2));
    const found2 = firmest(
      used.map((reference2) => {
        const awaited = reference2.root === "module" ? void 0 : this.#target(module, targetOf(reference2));
        return awaited && { ...awaited, line: reference2.line };
      })
    );
    if (!found2) return void 0;
    const message = `${labelOf(instance2)} is not read until apply: it refers to ${found2.name}, which changes. A reference through a local would not delay it.`;
    return linkTo(stepAt(resource.address, message, { ...blockRange(instance2), line: found2.line }), found2.link);
  }
  #ordered(instance2) {
    const { block: block3, module, resource } = instance2;
    const own2 = this.#waiting(module, block3);
    if (own2) {
      const message = `${labelOf(instance2)} is not read until apply: it has a ${code(DEPENDS_ON)} on ${own2.target}, and waits for ${own2.change}.`;
      return orderingLink(stepAt(resource.address, message, own2.range), own2, "lookup");
    }
    const around = lineage(module).reduce(
      (found2, module2) => found2 ?? this.#module(module2),
      void 0
    );
    return around && linkTo(ownStep(instance2, "is not read until apply, since its module waits."), around);
  }
  /** With a condition of its own, a data source waits for all that it depends on, however indirectly. */
  #checked(instance2) {
    const hasConditions = instance2.block && blocksOf(instance2.block, "lifecycle").some(({ blocks }) => blocks.length > 0);
    const found2 = hasConditions ? this.#upstream(this.tracer.names.body(instance2)) : void 0;
    return found2 && linkTo(ownStep(instance2, `has a condition, so it is not read until ${found2.name} has changed.`), found2.link);
  }
  #module(module) {
    return cached(this.#modules, module, () => {
      const waiting = module.parent && this.#waiting(module.parent, module.call);
      if (!waiting) return void 0;
      const message = `${code(shortName(module))} has a ${code(DEPENDS_ON)} on ${waiting.target}, so every lookup in it waits for ${waiting.change}.`;
      return orderingLink(stepAt(`${module.address}.${DEPENDS_ON}`, message, waiting.range), waiting, "module");
    });
  }
  /** Only an entry of `depends_on` that has a change ahead of it delays anything. */
  #waiting(module, block3) {
    const found2 = firmest(
      entriesOf4(block3).map((entry) => {
        const target = targetOf(entry);
        const awaited = this.#target(module, target);
        return awaited && { ...awaited, target };
      })
    );
    if (!found2) return void 0;
    const isModule = found2.target[0] === "module";
    return {
      link: found2.link,
      target: `${isModule ? "the whole of " : ""}${code(found2.target.join("."))}`,
      change: isModule ? `the change to ${found2.name}` : "that resource's change",
      range: rangeOf(module, block3?.attributes.get(DEPENDS_ON))
    };
  }
  /** The engine waits for every instance of the block or the call, whichever one is named. */
  #target(module, [kind = "", name = ""]) {
    const targets = cached(this.#targets, module, () => /* @__PURE__ */ new Map());
    const key = `${kind}.${name}`;
    if (targets.has(key)) return targets.get(key);
    targets.set(key, void 0);
    const calls = kind === "module" ? this.#calls(module, name) : [];
    const instances = kind === "module" ? calls.flatMap(({ pending }) => pending) : [...module.resources.get(key)?.values() ?? []];
    const changes2 = instances.filter(({ resource }) => isPending(resource));
    const own2 = firmest(changes2.map((instance2) => ({ link: this.tracer.why(instance2), name: code(nameOf(instance2)) })));
    const awaited = own2 ?? firmest(calls.map((call2) => this.#before(call2)));
    targets.set(key, awaited);
    return awaited;
  }
  #calls(module, name) {
    const planned = [...module.children.get(name)?.values() ?? []];
    return planned.length ? planned : [this.tracer.tree.child(module, name, void 0)];
  }
  /** To depend on a module is to depend on all that it depends on. */
  #before(call2) {
    const ordered = this.#module(call2);
    if (ordered) return { link: ordered, name: "what that module itself depends on" };
    return this.#upstream(this.tracer.names.callArguments(call2));
  }
  #upstream(value) {
    const awaited = this.tracer.candidates.of(value, "pending").map(({ link: link2, resource }) => link2 && { link: link2, name: code(resource ?? "") });
    return firmest(awaited);
  }
};
function orderingLink(step2, { link: link2, range }, kind) {
  const root = link2.root.ordering ? link2.root : orderingRoot(kind, range);
  return { ...linkTo(step2, link2), root, ordering: range, secret: false };
}

// src/explain/trace/candidates.ts
var MAX_DEPTH = 400;
var FROM_OUTSIDE = "It is given from outside the code, so the trace stops here.";
var atMost = (rank) => (candidate2) => ({ ...candidate2, rank: Math.max(candidate2.rank, rank) });
var withoutText = (candidate2) => ({ ...candidate2, text: void 0 });
function textOf4(value) {
  const data = primitiveOf(value);
  return data === void 0 || data === null || data === "" ? void 0 : String(data);
}
var Candidates = class {
  constructor(edits, ofAttribute) {
    this.edits = edits;
    this.ofAttribute = ofAttribute;
  }
  edits;
  ofAttribute;
  #found = /* @__PURE__ */ new Map();
  #depth = 0;
  of(value, question) {
    const found2 = cached(this.#found, question, () => /* @__PURE__ */ new Map());
    return cached(found2, value, () => {
      if (this.#depth >= MAX_DEPTH) return [{ rank: LIKELY, link: cutLink("\u2026") }];
      if (question === "unknown" && primitiveOf(value) !== void 0) return [];
      this.#depth++;
      const candidates2 = this.#find(value, question);
      this.#depth--;
      return surest(candidates2);
    });
  }
  #all = (values, question) => values.flatMap((value) => this.of(value, question));
  #find(value, question) {
    switch (value.kind) {
      case "fixed":
        return [];
      case "literal":
        return question === "new" ? [value.shape ? this.#shape(value.range) : this.#literal(value)] : [];
      case "variable":
        return question === "new" ? [{ rank: POSSIBLE, range: value.range, note: FROM_OUTSIDE, stops: true, text: textOf4(value) }] : [];
      case "surroundings":
        return question === "new" ? [surroundings(value)] : [];
      case "volatile":
        return question === (value.unknown ? "unknown" : "new") ? [volatile(value)] : [];
      case "gap":
        return question === "pending" ? [] : [gap(value, question)];
      case "attribute":
        return this.ofAttribute(value, question);
      case "named":
        return this.#named(value, question);
      case "collection":
        return this.#all([...itemsOf2(value) ?? [], outline(value)], question);
      case "choice":
        return this.#choice(value, question);
      case "derived":
        return this.#derived(value, question);
    }
  }
  #literal(value) {
    const line2 = editedLine(value.range, this.edits);
    const text5 = textOf4(value);
    if (line2) return { text: text5, rank: LIKELY, range: { ...value.range, line: line2 } };
    const isUnchanged = line2 === false || this.#isPinned(value.range);
    return { text: text5, rank: isUnchanged ? UNEDITED : POSSIBLE, range: value.range };
  }
  /** The keys of a written collection or block change when a line is added or removed. */
  #shape(whole2) {
    if (losesLines(whole2, this.edits))
      return { unset: true, rank: LIKELY, range: whole2, note: "A line is removed here." };
    const range = firstLine(whole2);
    if (editedLine(range, this.edits)) return { unset: true, rank: LIKELY, range };
    const note = "The code here sets no value for that part, so a line may have been removed.";
    return { unset: true, rank: editedLine(whole2, this.edits) ? POSSIBLE : UNEDITED, range, note };
  }
  /** A fetched module is pinned if its call is known to name the same source and version as before. */
  #isPinned({ module }) {
    const { parent, call: call2, definition: definition2 } = module;
    if (!parent || !call2 || definition2?.inRepository) return false;
    if (!parent.definition?.inRepository) return this.#isPinned({ ...call2, module: parent });
    const pins2 = ["source", "version"].flatMap((name) => call2.attributes.get(name) ?? []);
    return pins2.every((pin) => editedLine(rangeOf(parent, pin), this.edits) === false);
  }
  #named({ holder: holder2, inner }, question) {
    const range = rangeOfValue(inner);
    const candidates2 = this.of(inner, question);
    if (!range || question === "pending") return [...candidates2];
    const { subject, name, label, title, secret } = holder2;
    const unknown3 = question === "unknown";
    const state = unknown3 ? "is unknown until apply" : "has a new value";
    const writer = {
      subject,
      range,
      secret,
      tell: (source) => `${label} ${source ? `comes from ${code(source)}` : state}.`,
      end: (end) => valueRoot(title, unknown3, end)
    };
    return candidates2.map((candidate2) => ({
      rank: candidate2.rank,
      text: candidate2.text,
      resource: candidate2.resource,
      name,
      link: follow3(writer, candidate2)
    }));
  }
  #choice({ options, by, range, reference: reference2 }, question) {
    const picking = this.#all(by, question).filter(({ unset, rank }) => !unset || rank < UNEDITED).map(atMost(question === "new" ? LIKELY : PROVEN));
    const picked2 = this.#all(options, question).map(atMost(options.length > 1 ? LIKELY : PROVEN));
    const candidates2 = picking.length ? [...picking, ...picked2].map(withoutText) : picked2;
    const placed = reference2 ? candidates2.map((candidate2) => candidate2.link ? { ...candidate2, range } : candidate2) : candidates2;
    return this.#at(range, placed, question);
  }
  #derived({ inputs, verbatim, loose, partial, secret, absent, range }, question) {
    let candidates2 = this.#all(inputs, question);
    if (absent && question === "unknown") return [];
    if (partial && question === "new") candidates2 = candidates2.filter(({ rank }) => rank <= LIKELY);
    if (loose) candidates2 = candidates2.map(atMost(LIKELY));
    if (!verbatim) candidates2 = candidates2.map(withoutText);
    const placed = range ? this.#at(range, candidates2, question) : candidates2;
    return secret ? placed.map((candidate2) => ({ ...candidate2, secret })) : placed;
  }
  /** An edited expression is itself the cause where nothing that goes into it is known to change. */
  #at(range, candidates2, question) {
    const line2 = question === "new" && candidates2.every(({ rank }) => rank > LIKELY) && editedLine(range, this.edits);
    if (line2)
      return [{ rank: LIKELY, range: { ...range, line: line2 }, secret: candidates2.some((candidate2) => candidate2.secret) }];
    return candidates2.map((candidate2) => candidate2.range ? candidate2 : { ...candidate2, range });
  }
};
function volatile({ name, range }) {
  const step2 = stepAt(name, `${code(name)} gives a new value on every run.`, range);
  return { rank: PROVEN, name, range, link: lastLink(step2, volatileRoot(name, range)) };
}
function surroundings({ name, range }) {
  const isPath = name.startsWith("path.");
  const reads = isPath ? "depends on where the plan is made" : "reads from outside the code";
  const step2 = stepAt(name, `${code(name)} ${reads}, so the trace stops here.`, range);
  const root = rootAt("surroundings", range, `${code(name)} gives a new result`, { byOmission: true });
  return { rank: isPath ? UNEDITED : POSSIBLE, name, range, link: lastLink(stopped2(step2), root) };
}
function gap({ name, deep, range }, question) {
  const subject = addressIn2(range.module, name);
  const unknown3 = question === "unknown";
  const candidate2 = { rank: unknown3 ? LIKELY : POSSIBLE, name };
  if (deep) return { ...candidate2, link: cutLink(subject) };
  const why = range.module.definition?.files.length ? "could not be read" : "is not in the plan file";
  const step2 = stepAt(subject, `The code of ${within(range.module, name)} ${why}, so the trace stops here.`);
  return { ...candidate2, link: lastLink(stopped2(step2), { ...valueRoot(code(name), unknown3, range), byOmission: true }) };
}

// src/explain/plan-definitions.ts
var SOME_EXPRESSION = "";
var NOWHERE = { file: "", line: 0, endLine: 0 };
var expressionOf = (shape) => ({ ...shape, text: "", line: 0, endLine: 0 });
var attribute = (name, value) => [name, { name, value, ...NOWHERE }];
function reference(text5) {
  const steps = (parseSteps(text5) ?? []).flatMap(({ name, key }) => {
    const value = readKey(key);
    const index = value === void 0 ? [] : [expressionOf({ kind: "literal", value })];
    return [{ kind: "attribute", name }, ...index.map((index2) => ({ kind: "index", index: index2 }))];
  });
  const [first, ...rest] = steps;
  return expressionOf({ kind: "reference", root: first?.kind === "attribute" ? first.name : "", steps: rest });
}
function expression(json3) {
  const texts = listAt(json3, "references").map(String);
  const isPrefix = (text5, of = "") => of.startsWith(`${text5}.`) || of.startsWith(`${text5}[`);
  const args = texts.filter((text5, i) => !isPrefix(text5, texts[i - 1])).map(reference);
  return expressionOf({ kind: "call", name: SOME_EXPRESSION, args });
}
var isExpression = (json3) => isObject(json3) && Object.keys(json3).every((key) => key === "references" || key === "constant_value");
function nested(type, json3) {
  const entries = Object.entries(isObject(json3) ? json3 : {});
  const attributes = entries.flatMap(([name, item2]) => isExpression(item2) ? [attribute(name, expression(item2))] : []);
  const blocks = entries.flatMap(
    ([name, item2]) => isExpression(item2) ? [] : [item2].flat().map((body) => nested(name, body))
  );
  return { type, labels: [], attributes: new Map(attributes), blocks, ...NOWHERE };
}
function block2(json3) {
  const body = nested("", objectAt(json3, "expressions"));
  const attributes = new Map(body.attributes);
  for (const name of ["count", "for_each"]) {
    const repetition3 = isObject(json3) && json3[`${name}_expression`];
    if (repetition3) attributes.set(...attribute(name, expression(repetition3)));
  }
  const items = listAt(json3, "depends_on").map(String).map(reference);
  if (items.length) attributes.set(...attribute("depends_on", expressionOf({ kind: "tuple", items })));
  return { ...body, attributes };
}
function definition(json3) {
  const blocks = (key, make) => new Map(Object.entries(objectAt(json3, key)).map(([name, item2]) => [name, make(item2)]));
  const resources = listAt(json3, "resources").filter(isObject);
  return {
    resources: new Map(resources.map((resource) => [String(resource.address), block2(resource)])),
    calls: blocks("module_calls", block2),
    variables: blocks("variables", () => nested("variable", {})),
    outputs: blocks("outputs", (output) => nested("output", { value: objectAt(output, "expression") })),
    locals: /* @__PURE__ */ new Map(),
    blocks: [],
    files: [],
    unreadable: [],
    inRepository: false
  };
}
function definitionsInPlan(configuration) {
  const definitions = /* @__PURE__ */ new Map();
  function add(key, json3) {
    if (!isObject(json3)) return;
    definitions.set(key, definition(json3));
    for (const [name, call2] of Object.entries(objectAt(json3, "module_calls"))) {
      add(childKey(key, name), isObject(call2) && call2.module);
    }
  }
  add("", isObject(configuration) && configuration.root_module);
  return definitions;
}
function completed(parsed, configuration) {
  const definitions = new Map(definitionsInPlan(configuration));
  for (const [key, own2] of parsed) {
    const told4 = definitions.get(key);
    const both = (kind) => [kind, new Map([...told4?.[kind] ?? [], ...own2[kind]])];
    const kinds = [both("resources"), both("calls"), both("variables"), both("outputs")];
    definitions.set(key, { ...own2, ...Object.fromEntries(kinds) });
  }
  return definitions;
}

// src/explain/values/functions.ts
var VOLATILE = new Map(Object.entries({ timestamp: true, uuid: true, bcrypt: true, plantimestamp: false }));
var READS_FILES = /^(file(?!exists)\w*|fileexists|templatefile|abspath|pathexpand)$/;
var VERBATIM = /* @__PURE__ */ new Set(["format", "join", "jsonencode", "yamlencode", "trimspace", "chomp"]);
var allOf = (items) => items?.includes(void 0) ? void 0 : items;
var oneOf = (range, options) => ({ kind: "choice", options, by: [], range });
function sortedEntries(value) {
  const entries = entriesOf3(value);
  return isList(value) ? entries : entries?.sort(([a], [b]) => byText(a, b));
}
var sortedItems = (value) => sortedEntries(value)?.map(([, item2]) => item2);
function toSet(range, list3) {
  const items = itemsOf2(list3);
  const keys = allOf(items?.map((item2) => primitiveOf(item2)));
  if (!items || !keys) return bagOf(range, items ?? [select(list3, void 0)], [list3]);
  const entries = items.map((item2, i) => [String(keys[i]), item2]);
  return mapOf(range, entries, [list3]);
}
var merge3 = (range, first, rest) => {
  const maps = [first, ...rest].filter((map) => primitiveOf(map) !== null);
  const entries = allOf(maps.map(entriesOf3));
  return entries ? mapOf(range, entries.flat(), maps) : { kind: "choice", options: maps, by: [], merged: true, range };
};
var concat = (range, first, rest) => {
  const lists = [first, ...rest];
  const items = allOf(lists.map(itemsOf2));
  if (items) return listOf2(range, items.flat(), lists);
  const elements2 = lists.map((list3) => select(list3, void 0));
  return bagOf(range, elements2, lists);
};
function flattened(value) {
  if (isList(value)) return allOf(itemsOf2(value)?.map(flattened))?.flat();
  const isKnown2 = primitiveOf(value) !== void 0 || keysOf(value) !== void 0 || core(value).kind === "attribute";
  return isKnown2 ? [value] : void 0;
}
function indexed(range, collection, key) {
  const data = primitiveOf(key);
  return usedAt(range, select(collection, data === void 0 ? void 0 : String(data)), [key]);
}
var lookup = (range, map, [key, fallback]) => {
  if (!key) return void 0;
  const data = primitiveOf(key);
  const present = data === void 0 ? void 0 : has(map, String(data));
  if (present || !fallback) return indexed(range, map, key);
  if (present === false) return usedAt(range, fallback, [key, outline(map)]);
  return oneOf(range, [indexed(range, map, key), fallback]);
};
var element = (range, list3, [index]) => {
  const [position, length] = [primitiveOf(index), keysOf(list3)?.length];
  const key = typeof position === "number" && length ? String(position % length) : void 0;
  return index && usedAt(range, select(list3, key), [index]);
};
var firstThat = (holds2) => (range, first, rest) => {
  const args = [first, ...rest];
  const end = args.findIndex((arg) => holds2(arg) === true);
  const tried = end < 0 ? args : args.slice(0, end + 1);
  const skipped = tried.filter((arg) => holds2(arg) === false);
  return { kind: "choice", options: tried.filter((arg) => holds2(arg) !== false), by: skipped, range };
};
function exists(value) {
  const found2 = core(value);
  if (found2.kind === "derived" && found2.absent) return false;
  return primitiveOf(value) !== void 0 || found2.kind === "collection" || found2.kind === "attribute" || void 0;
}
function isFilled3(value) {
  const [data, keys] = [primitiveOf(value), keysOf(value)];
  if (keys) return keys.length > 0 || !isList(value);
  return data === void 0 ? void 0 : data !== null && data !== "";
}
var same = (range, value) => usedAt(range, value);
var text3 = (change) => (range, value) => {
  const data = primitiveOf(value);
  return typeof data === "string" ? { kind: "derived", inputs: [value], data: change(data), range } : void 0;
};
var test = (holds2) => (range, value, rest) => {
  const [whole2, part2] = [primitiveOf(value), primitiveOf(rest[0])];
  if (typeof whole2 !== "string" || typeof part2 !== "string") return void 0;
  return { kind: "derived", inputs: [value, ...rest], data: holds2(whole2, part2), range };
};
var members = /* @__PURE__ */ new WeakMap();
var contains = (range, list3, rest) => {
  const collection = core(list3);
  const items = members.get(collection) ?? new Set(itemsOf2(collection)?.map(primitiveOf) ?? [void 0]);
  members.set(collection, items);
  const wanted = primitiveOf(rest[0]);
  if (typeof wanted !== "string" || items.has(void 0)) return void 0;
  return { kind: "derived", inputs: [list3, ...rest], data: items.has(wanted), range };
};
var RULES = new Map(
  Object.entries({
    merge: merge3,
    concat,
    lookup,
    element,
    contains,
    startswith: test((whole2, part2) => whole2.startsWith(part2)),
    endswith: test((whole2, part2) => whole2.endsWith(part2)),
    toset: toSet,
    tomap: same,
    tostring: same,
    tonumber: same,
    tobool: same,
    nonsensitive: same,
    try: firstThat(exists),
    coalesce: firstThat(isFilled3),
    coalescelist: firstThat(isFilled3),
    lower: text3((data) => data.toLowerCase()),
    upper: text3((data) => data.toUpperCase()),
    sensitive: (range, value) => ({ kind: "derived", inputs: [value], secret: true, range }),
    one: (range, list3) => usedAt(range, select(list3, void 0)),
    length: (range, value) => {
      const data = keysOf(value)?.length;
      return data === void 0 ? void 0 : { kind: "derived", inputs: [outline(value)], data, range };
    },
    flatten: (range, list3) => {
      const items = flattened(list3);
      return items && listOf2(range, items, [list3]);
    },
    tolist: (range, value) => {
      const items = sortedItems(value);
      return items && listOf2(range, items, [value]);
    },
    values: (range, map) => {
      const items = sortedItems(map);
      return items && listOf2(range, items, [map]);
    },
    keys: (range, map) => {
      const keys = sortedEntries(map)?.map(([key]) => usedAt(range, fixed(key), [outline(map)]));
      return keys && listOf2(range, keys, [map]);
    },
    zipmap: (range, keys, [values]) => {
      const names2 = allOf(itemsOf2(keys)?.map((key) => primitiveOf(key)));
      const entries = values && names2?.map((name, i) => [String(name), select(values, String(i))]);
      return entries && mapOf(range, entries, [keys]);
    }
  })
);
function call(name, given, expands, range) {
  const unknown3 = VOLATILE.get(name);
  if (unknown3 !== void 0) return { kind: "volatile", name: `${name}()`, unknown: unknown3, range };
  if (READS_FILES.test(name)) {
    return { kind: "derived", inputs: [{ kind: "surroundings", name: `${name}()`, range }, ...given], range };
  }
  const last = given.at(-1);
  const args = expands && last ? allOf([...given.slice(0, -1), ...itemsOf2(last) ?? [void 0]]) : given;
  const [first, ...rest] = args ?? [];
  const exact = first && RULES.get(name)?.(range, first, rest);
  if (exact) return exact.kind === "collection" ? usedAt(range, exact) : exact;
  const partial = name === SOME_EXPRESSION;
  return { kind: "derived", inputs: given, verbatim: VERBATIM.has(name), loose: partial, partial, range };
}
var LEVELS = [["||"], ["&&"], ["==", "!="], ["<", ">", "<=", ">="], ["+", "-"], ["*", "/", "%"], ["!"]];
var level = ({ operator }) => LEVELS.findIndex((operators) => operators.includes(operator));
function isOrdered(outer) {
  const isLogical = level(outer) < 2;
  const fits3 = (inner) => level(inner) > level(outer) || isLogical && inner.operator === outer.operator;
  return outer.operands.every((inner) => inner.kind !== "operation" || fits3(inner) && isOrdered(inner));
}
function compute(operator, [left, right]) {
  if (operator === "!") return typeof left === "boolean" ? !left : void 0;
  if (operator === "&&" || operator === "||") {
    const settles = operator === "||";
    if (left === settles || right === settles) return settles;
    return left === !settles && right === !settles ? !settles : void 0;
  }
  if (left === void 0 || right === void 0) return void 0;
  const comparable2 = typeof left === typeof right || left === null || right === null;
  if (operator === "==" || operator === "!=") return comparable2 ? left === right === (operator === "==") : void 0;
  if (typeof left !== "number" || typeof right !== "number") return void 0;
  const results = { "<": left < right, ">": left > right, "<=": left <= right, ">=": left >= right };
  const sums = { "+": left + right, "-": left - right, "*": left * right, "%": left % right };
  return new Map(Object.entries({ ...results, ...sums })).get(operator);
}
function operate(operation, inputs, range) {
  const operands = inputs.map((input) => primitiveOf(input));
  return {
    kind: "derived",
    inputs,
    data: isOrdered(operation) ? compute(operation.operator, operands) : void 0,
    range
  };
}

// src/explain/values/evaluate.ts
var META = /* @__PURE__ */ new Set(["count", "for_each", "depends_on", "provider", "lifecycle", "provisioner", "connection"]);
var LONGEST_TEXT2 = 4096;
var roots = /* @__PURE__ */ new WeakMap();
function isShared(expression2, { bound: bound2 }) {
  if (bound2.size === 0) return true;
  if (!roots.has(expression2)) roots.set(expression2, [...new Set(references(expression2).map(({ root }) => root))]);
  return !roots.get(expression2)?.some((root) => bound2.has(root));
}
var bind = (scope, names2) => ({
  ...scope,
  bound: new Map([...scope.bound, ...names2])
});
function evaluate(expression2, scope, file) {
  const make = () => compute2(expression2, scope, file);
  return isShared(expression2, scope) ? cached(scope.shared, expression2, make) : make();
}
function compute2(expression2, scope, file) {
  const whole2 = { module: scope.module, file, line: expression2.line, endLine: expression2.endLine };
  const range = firstLine(whole2);
  const inner = (part2) => evaluate(part2, scope, file);
  switch (expression2.kind) {
    case "literal":
      return { kind: "literal", data: expression2.value, range: whole2 };
    case "template": {
      const literal = (data2) => ({ kind: "literal", data: data2, range: whole2 });
      const inputs = expression2.parts.map((part2) => typeof part2 === "string" ? literal(part2) : inner(part2));
      if (inputs.length === 1 && inputs[0]) return inputs[0];
      const parts = inputs.map((input) => primitiveOf(input));
      const text5 = parts.includes(void 0) ? void 0 : parts.join("");
      const data = text5 !== void 0 && text5.length <= LONGEST_TEXT2 ? text5 : void 0;
      return { kind: "derived", inputs, data, verbatim: true, range: whole2 };
    }
    case "reference": {
      const bound2 = scope.bound.get(expression2.root);
      const [start, steps] = bound2 ? [bound2, expression2.steps] : scope.resolve(expression2, range);
      return { kind: "choice", options: [traverse(start, steps, inner, range)], by: [], reference: true, range: whole2 };
    }
    case "access":
      return usedAt(range, traverse(inner(expression2.target), expression2.steps, inner, range));
    case "call":
      return call(expression2.name, expression2.args.map(inner), /\.\.\.\s*\)$/.test(expression2.text), range);
    case "tuple":
      return listOf2({ ...whole2, parts: expression2.items }, expression2.items.map(inner));
    case "object": {
      const keys = expression2.entries.map(({ name, key }) => name === void 0 ? inner(key) : fixed(name));
      const parts = expression2.entries.map(({ value }) => value);
      return keyed({ ...whole2, parts }, keys, parts.map(inner), []);
    }
    case "for":
      return usedAt(range, repeat(expression2, scope, range));
    case "conditional": {
      const condition = inner(expression2.condition);
      const holds2 = primitiveOf(condition);
      const branches = [expression2.whenTrue, expression2.whenFalse];
      const possible = typeof holds2 === "boolean" ? [branches[holds2 ? 0 : 1]] : branches;
      const options = possible.map((branch) => branch ? inner(branch) : fixed(""));
      return { kind: "choice", options, by: [condition], range };
    }
    case "operation":
      return operate(expression2, expression2.operands.map(inner), range);
  }
}
function keyed(range, keys, values, from) {
  const names2 = keys.map((key) => primitiveOf(key));
  if (names2.includes(void 0)) return bagOf(range, values, [...from, ...keys]);
  const entries = values.map((value, i) => [String(names2[i]), value]);
  return mapOf(range, entries, from);
}
function traverse(start, steps, inner, range) {
  const [step2, ...rest] = steps;
  if (!step2) return start;
  const onward = (value) => traverse(value, rest, inner, range);
  if (step2.kind === "attribute") return onward(select(start, step2.name));
  if (step2.kind === "index") {
    const { index } = step2;
    return onward(index.kind === "literal" ? select(start, String(index.value)) : indexed(range, start, inner(index)));
  }
  if (isList(start)) return listOf2(range, itemsOf2(start)?.map(onward) ?? [], [start]);
  const found2 = core(start);
  const isOneResource = found2.kind === "attribute" && found2.path.length === 0;
  return isOneResource ? listOf2(range, [onward(start)]) : bagOf(range, [onward(select(start, void 0))], []);
}
function elementsOf(collection, range) {
  const entries = sortedEntries(collection);
  const keyOf5 = (data) => usedAt(range, fixed(data), [outline(collection)]);
  if (!entries) return { exact: false, pairs: [[keyOf5(), select(collection, void 0)]] };
  const list3 = isList(collection);
  return { exact: true, pairs: entries.map(([key, item2]) => [keyOf5(list3 ? Number(key) : key), item2]) };
}
function repeat({ variables, collection, key, value, condition, text: text5 }, scope, range) {
  const source = evaluate(collection, scope, range.file);
  const { exact, pairs } = elementsOf(source, range);
  const rounds = pairs.map((pair2) => {
    const given = pair2.slice(-variables.length);
    const names2 = variables.map((name, i) => [name, given[i] ?? fixed()]);
    const inside = bind(scope, names2);
    return { inside, test: condition ? evaluate(condition, inside, range.file) : fixed(true) };
  });
  const kept = rounds.filter(({ test: test2 }) => primitiveOf(test2) !== false);
  const values = kept.map(({ inside }) => evaluate(value, inside, range.file));
  const from = [source, ...condition ? rounds.map(({ test: test2 }) => test2) : []];
  const groups = /\.\.\.\s*(if\b|\}$)/.test(text5);
  if (!exact || groups) return bagOf(range, groups ? [bagOf(range, values, [])] : values, from);
  if (key) {
    const keys = kept.map(({ inside }) => evaluate(key, inside, range.file));
    return keyed(range, keys, values, [...from, ...keys]);
  }
  return kept.every(({ test: test2 }) => primitiveOf(test2) === true) ? listOf2(range, values, from) : bagOf(range, values, from);
}
function dynamic(block3, scope) {
  const range = rangeOf(scope.module, block3);
  const [each, iterator] = [block3.attributes.get("for_each"), block3.attributes.get("iterator")?.value];
  const content = block3.blocks.find(({ type }) => type === "content");
  if (!each || !content) return listOf2(range, []);
  const source = evaluate(each.value, scope, each.file);
  const name = iterator?.kind === "reference" ? iterator.root : block3.labels[0] ?? "";
  const { exact, pairs } = elementsOf(source, range);
  const made = pairs.map(
    ([key, value]) => evaluateBody(content, bind(scope, [[name, mapOf(range, Object.entries({ key, value }))]]))
  );
  return exact ? listOf2(range, made, [source]) : bagOf(range, made, [source]);
}
function evaluateBody(body, scope, isResource = false) {
  const parts = [...[...body.attributes.values()].map(({ value }) => value), ...body.blocks];
  const range = { ...rangeOf(scope.module, body), endLine: body.endLine, parts };
  const blocks = groupBy(body.blocks, ({ type, labels }) => type === "dynamic" ? labels[0] ?? "" : type);
  const keys = [...body.attributes.keys(), ...blocks.keys()].filter((key) => !isResource || !META.has(key));
  function item2(key) {
    const [attribute4, nested3] = [body.attributes.get(key), blocks.get(key)];
    if (attribute4) return evaluate(attribute4.value, scope, attribute4.file);
    if (!nested3) return void 0;
    const first = rangeOf(scope.module, nested3[0]);
    const listFor = (block3) => block3.type === "dynamic" ? dynamic(block3, scope) : listOf2(rangeOf(scope.module, block3), [evaluateBody(block3, scope)]);
    return call("concat", nested3.map(listFor), false, first);
  }
  const items = /* @__PURE__ */ new Map();
  return { kind: "collection", list: false, keys, item: (key) => cached(items, key, () => item2(key)), from: [], range };
}

// src/explain/values/upstream.ts
function asLookup(address, { outputs }) {
  const side2 = (key) => ({
    outputs: Object.fromEntries(outputs.map((output) => [output.name, output[key]]))
  });
  return {
    ...{ address, mode: "data", type: "", action: "no-op", verbs: [], importing: false, replacePaths: [] },
    before: side2("before"),
    after: side2("after"),
    afterUnknown: side2("afterUnknown"),
    beforeSensitive: side2("beforeSensitive"),
    afterSensitive: side2("afterSensitive")
  };
}

// src/explain/values/optional.ts
function attribute2(given, type, evaluate2) {
  if (type.kind !== "call" || type.name !== "optional") return withDefaults(given ?? fixed(), type, evaluate2);
  const [inner = type, fallback] = type.args;
  const isLeftOut = !given || primitiveOf(given) === null;
  return withDefaults(isLeftOut && fallback ? evaluate2(fallback) : given ?? fixed(null), inner, evaluate2);
}
function withDefaults(value, type, evaluate2) {
  if (type?.kind !== "call" || !type.text.includes("optional(")) return value;
  const [[inner], entries, range] = [type.args, entriesOf3(value), rangeOfValue(value)];
  if (!inner || !entries || !range) return value;
  const given = new Map(entries);
  const filled = inner.kind === "object" ? inner.entries.map(({ name = "", value: value2 }) => [name, attribute2(given.get(name), value2, evaluate2)]) : entries.map(([key, item2]) => [key, withDefaults(item2, inner, evaluate2)]);
  return { ...mapOf(range, filled, [value]), list: isList(value) };
}

// src/explain/values/names.ts
var MAX_DEPTH2 = 100;
var isSensitive3 = (block3) => block3?.attributes.has("sensitive") === true && constantOf(block3, "sensitive") !== false;
var nameOf2 = (step2) => step2?.kind === "attribute" ? step2.name : "";
function holder(module, name) {
  const label = within(module, name);
  return { subject: addressIn2(module, name), name, label, title: code(name), secret: false };
}
function port(module, kind, name) {
  const of = (call2) => `${kind} ${code(name)} of ${code(call2)}`;
  return { label: `The ${of(shortName(module))}`, title: `the ${of(`module.${module.name}`)}` };
}
var Names = class {
  constructor(plan2, tree, assignments, upstreams) {
    this.plan = plan2;
    this.tree = tree;
    this.assignments = assignments;
    this.upstreams = upstreams;
  }
  plan;
  tree;
  assignments;
  upstreams;
  #scopes = /* @__PURE__ */ new Map();
  #values = /* @__PURE__ */ new Map();
  #bodies = /* @__PURE__ */ new Map();
  #depth = 0;
  body(instance2) {
    return cached(this.#bodies, instance2, () => {
      const { module, block: block3, name } = instance2;
      return block3 ? evaluateBody(block3, this.inside(instance2), true) : { kind: "gap", name, range: rangeOf(module, block3) };
    });
  }
  inside = ({ module, block: block3, name, key }) => this.#repeated(module, block3, name, key);
  callArguments(module) {
    const { parent, call: call2, name, key } = module;
    if (!parent || !call2) return fixed();
    return evaluateBody(call2, this.#repeated(parent, call2, `module.${name}`, key));
  }
  argument = (module, { value, file }) => evaluate(value, this.#scope(module), file);
  #scope(module) {
    return cached(this.#scopes, module, () => ({
      module,
      bound: /* @__PURE__ */ new Map(),
      shared: /* @__PURE__ */ new Map(),
      resolve: (reference2, range) => this.#resolve(reference2, range)
    }));
  }
  #repeated(module, block3, name, key) {
    const scope = this.#scope(module);
    if (key === void 0) return scope;
    const range = rangeOf(module, block3);
    const each = block3?.attributes.get("for_each");
    if (!each) return bind(scope, [["count", mapOf(range, [["index", fixed(key)]])]]);
    const source = this.argument(module, each);
    const element3 = isList(source) ? fixed(key) : select(source, String(key));
    const label = `${code("each.value")} of ${within(module, name)}`;
    const title = `an entry in the ${code("for_each")} of ${code(name)}`;
    const named5 = { subject: "each.value", name: "each.value", label, title, secret: false };
    const value = primitiveOf(element3) === key ? fixed(key) : { kind: "named", holder: named5, inner: element3 };
    return bind(scope, [["each", mapOf(range, Object.entries({ key: fixed(key), value }))]]);
  }
  #resolve({ root, steps }, range) {
    const { module } = range;
    const [first, second] = [nameOf2(steps[0]), nameOf2(steps[1])];
    const once = (name2, used, make) => [
      this.#once(name2, range, make),
      steps.slice(used)
    ];
    const name = `${root}.${first}`;
    if (root === "local") return once(name, 1, () => this.#local(module, first));
    if (root === "var") return once(name, 1, () => this.#variable(module, first));
    if (root === "module") return once(name, 1, () => this.#call(module, first));
    if (root === "dependency") return once(name, 1, () => this.#dependency(name));
    if (root === "path") return [{ kind: "surroundings", name, range }, []];
    if (root === "data") return once(`${name}.${second}`, 2, () => this.#resource(module, `${name}.${second}`));
    if (["terraform", "tofu", "ephemeral", "self", "each", "count"].includes(root) || !first) return [fixed(), []];
    return once(name, 1, () => this.#resource(module, name));
  }
  #once(name, range, make) {
    const values = cached(this.#values, range.module, () => /* @__PURE__ */ new Map());
    const known2 = values.get(name);
    if (known2) return known2;
    const cut = { kind: "gap", name, deep: true, range };
    if (this.#depth >= MAX_DEPTH2) return cut;
    values.set(name, cut);
    this.#depth++;
    const value = make() ?? { kind: "gap", name, range };
    this.#depth--;
    values.set(name, value);
    return value;
  }
  #local(module, name) {
    const local = module.definition?.locals.get(name);
    return local && { kind: "named", holder: holder(module, `local.${name}`), inner: this.argument(module, local) };
  }
  #variable(module, name) {
    const block3 = module.definition?.variables.get(name);
    if (!block3) return void 0;
    const fallback = block3.attributes.get("default");
    const given = module.parent ? this.#passed(module, name, block3) : this.#given(name, block3);
    const value = given ?? (fallback && this.argument(module, fallback));
    if (!value) return fixed();
    const type = block3.attributes.get("type")?.value;
    const typed = withDefaults(value, type, (expression2) => evaluate(expression2, this.#scope(module), block3.file));
    const isSet = type?.kind === "call" && type.name === "set" && isList(typed);
    const plain3 = holder(module, `var.${name}`);
    const asDefault = { label: `The default of ${plain3.label}`, title: `the default of ${plain3.title}` };
    const asInput = module.parent && port(module, "input", name);
    const range = rangeOf(module, block3);
    const named5 = (inner, wording) => ({
      kind: "named",
      holder: { ...plain3, ...wording, secret: isSensitive3(block3) },
      inner
    });
    const found2 = named5(isSet ? toSet(range, typed) : typed, given ? asInput : asDefault);
    if (given || !module.parent) return found2;
    return usedAt(range, found2, [named5(outline(this.callArguments(module)), asInput)]);
  }
  #passed({ parent, call: call2, name: callName, key }, name, block3) {
    const input = call2?.attributes.get(name);
    if (!parent || !input) return void 0;
    const value = evaluate(input.value, this.#repeated(parent, call2, `module.${callName}`, key), input.file);
    return primitiveOf(value) === null && constantOf(block3, "nullable") === false ? void 0 : value;
  }
  /** A root variable counts as given only if its value is not its default. */
  #given(name, block3) {
    const data = at(this.plan.variables, [name, "value"]);
    const type = block3.attributes.get("type")?.value.text ?? "string";
    const isRaw = typeof data === "string" && type !== "string";
    const { root } = this.tree;
    const assigned2 = this.assignments?.get(name);
    const written = constant(assigned2?.value);
    const isAsWritten = written !== void 0 && isWritten(isRaw && decodeJson(data) || data, written);
    if (assigned2 && (isAsWritten || this.#readsUpstream(assigned2))) {
      const definition2 = root.definition && { ...root.definition, inRepository: true, locals: /* @__PURE__ */ new Map() };
      return this.argument({ ...root, definition: definition2 }, assigned2);
    }
    const fallback = constant(block3.attributes.get("default")?.value);
    if (fallback !== void 0 && (data === void 0 || isWritten(data, fallback))) return void 0;
    return { kind: "variable", data: isRaw ? void 0 : data, range: rangeOf(root, block3) };
  }
  /** A plan's JSON may leave out `count` or `for_each`, and then the instance's key shows which it is. */
  #repetition(module, block3, key) {
    const setting = block3?.attributes.get("for_each") ?? block3?.attributes.get("count");
    if (setting) return { list: setting.name === "count", source: this.argument(module, setting) };
    return key === void 0 ? void 0 : { list: typeof key === "number", source: fixed() };
  }
  #call(module, name) {
    const call2 = module.definition?.calls.get(name);
    if (!call2) return void 0;
    const planned = [...module.children.get(name)?.values() ?? []].filter(({ remains }) => remains);
    const repetition3 = this.#repetition(module, call2, planned[0]?.key);
    if (!repetition3) return this.#outputs(this.tree.child(module, name, void 0));
    const { list: list3, source } = repetition3;
    const keys = instanceKeys2(source, list3) ?? planned.map(({ key }) => String(key));
    const instance2 = (key) => this.#outputs(this.tree.child(module, name, list3 ? Number(key) : key));
    const entries = keys.map((key) => [key, instance2(key)]);
    return { ...mapOf(rangeOf(module, call2), entries, [source]), list: list3 };
  }
  #outputs(module) {
    const range = rangeOf(module.parent ?? module, module.call);
    const { definition: definition2 } = module;
    if (!definition2) return { kind: "gap", name: shortName(module), range };
    const item2 = (name) => this.#once(`output.${name}`, rangeOf(module, definition2.outputs.get(name)), () => this.#output(module, name));
    return { kind: "collection", list: false, keys: [...definition2.outputs.keys()], item: item2, from: [fixed()], range };
  }
  #output(module, name) {
    const block3 = module.definition?.outputs.get(name);
    const value = block3?.attributes.get("value");
    const names2 = { subject: `${module.address}.${name}`, name: `${shortName(module)}.${name}` };
    const named5 = { ...names2, ...port(module, "output", name), secret: isSensitive3(block3) };
    return value && { kind: "named", holder: named5, inner: this.argument(module, value) };
  }
  #lookupOfUpstream(address) {
    const upstream = this.upstreams?.get(address);
    return upstream && asLookup(address, upstream.plan);
  }
  #dependency(name) {
    const resource = this.#lookupOfUpstream(name);
    if (!resource) return fixed();
    const instance2 = { resource, module: this.tree.root, name, key: void 0, printedKey: "" };
    return { kind: "attribute", instance: instance2, path: [] };
  }
  #readsUpstream = ({ value }) => references(value).some((reference2) => this.upstreams?.has(namesOf(reference2).slice(0, 2).join(".")));
  #resource(module, name) {
    const block3 = module.definition?.resources.get(name);
    const instances = [...module.resources.get(name)?.values() ?? []];
    const whole2 = (instance2) => {
      const resource = this.#lookupOfUpstream(instance2.resource.address);
      return { kind: "attribute", instance: resource ? { ...instance2, resource } : instance2, path: [] };
    };
    const [first] = instances;
    if (first && first.key === void 0) return whole2(first);
    const repetition3 = this.#repetition(module, block3, first?.key);
    if (!repetition3) return block3 && fixed();
    const { list: list3, source } = repetition3;
    if (list3) instances.sort((a, b) => Number(a.key) - Number(b.key));
    const entries = instances.map((instance2) => [String(instance2.key), whole2(instance2)]);
    return { ...mapOf(rangeOf(module, block3), entries, [source]), list: list3 };
  }
};
function instanceKeys2(source, isCount) {
  if (!isCount) return isList(source) ? void 0 : keysOf(source);
  const count = primitiveOf(source);
  return typeof count === "number" ? Array.from({ length: count }, (_, i) => String(i)) : void 0;
}
function isWritten(data, written) {
  if (typeof data !== "object" || typeof written !== "object" || !data || !written) {
    return String(data) === String(written);
  }
  const extra = Object.entries(data).some(([key, item2]) => item2 !== null && at(written, [key]) === void 0);
  return !extra && Object.entries(written).every(([key, item2]) => isWritten(at(data, [key]), item2));
}

// src/explain/values/narrow.ts
function fits(value, planned, marks) {
  const data = primitiveOf(value);
  if (data === null) return true;
  if (data !== void 0) return marks !== true && (planned === void 0 || String(data) === printed2(planned));
  const found2 = core(value);
  if (found2.kind === "attribute")
    return marks === true || marksAt(found2.instance.resource.afterUnknown, found2.path) !== true;
  if (!isObject(planned) || isList(value)) return true;
  return (entriesOf3(value) ?? []).every(([key, item2]) => fits(item2, at(planned, [key]), marksAt(marks, [key])));
}
var printed2 = (planned) => typeof planned === "string" ? planned : JSON.stringify(planned);
function element2(list3, index, planned, marks) {
  const own2 = select(list3, String(index));
  const range = rangeOfValue(list3);
  if (!keysOf(list3) || !range) return own2;
  if (!isList(list3) && isObject(planned)) return list3;
  if (has(list3, String(index)) && fits(own2, planned, marks)) return own2;
  const options = (itemsOf2(list3) ?? []).filter((item2) => fits(item2, planned, marks));
  return options.length ? { kind: "choice", options, by: [], range } : select(list3, void 0);
}
function narrow(body, { after, afterUnknown }, path, removed2 = false) {
  let value = body;
  for (const [i, key] of path.entries()) {
    const way = path.slice(0, i + 1);
    if (typeof key === "string") value = select(isList(value) ? select(value, "0") : value, key);
    else if (removed2 && keysOf(value)?.length !== 1) return outline(value);
    else value = element2(value, key, at(after, way), marksAt(afterUnknown, way));
  }
  return value;
}

// src/explain/trace/triggers.ts
var SETTING = "replace_triggered_by";
function triggers(tracer, value) {
  const found2 = core(value);
  if (found2.kind === "collection") return (itemsOf2(found2) ?? []).flatMap((item2) => triggers(tracer, item2));
  if (found2.kind !== "attribute") return [];
  const { instance: instance2, path } = found2;
  const { action, address } = instance2.resource;
  if (action === "no-op") return [];
  if (path.length)
    return ["unknown", "new"].flatMap((question) => attributeCandidates(tracer, instance2, path, question));
  return action === "create" ? [] : [{ rank: PROVEN, name: nameOf(instance2), resource: address, link: tracer.why(instance2) }];
}
var found = /* @__PURE__ */ new WeakMap();
function sharedTriggers(tracer, entry) {
  const candidates2 = found.get(entry) ?? surest(triggers(tracer, entry).map((candidate2) => ({ ...candidate2, range: rangeOfValue(entry) })));
  found.set(entry, candidates2);
  return candidates2;
}
function triggerLink(tracer, instance2) {
  const { block: block3, module, resource } = instance2;
  const setting = block3 && blocksOf(block3, "lifecycle")[0]?.attributes.get(SETTING);
  if (!setting) {
    const step2 = ownStep(instance2, `is replaced by its ${code(SETTING)}. The plan does not say which entry changes.`);
    return lastLink(step2, TRIGGERED);
  }
  const entries = itemsOf2(evaluate(setting.value, tracer.names.inside(instance2), setting.file)) ?? [];
  const candidates2 = surest(entries.flatMap((entry) => sharedTriggers(tracer, entry)));
  const named5 = (source) => source ? `${code(source)}, which changes` : "something that changes";
  const writer = {
    subject: resource.address,
    range: rangeOf(module, setting),
    secret: false,
    tell: (source) => `${labelOf(instance2)} is replaced: its ${code(SETTING)} names ${named5(source)}.`,
    end: () => rootAt(SETTING, rangeOf(module, setting), TRIGGERED.title)
  };
  return conclude(writer, changedParts(candidates2));
}

// src/explain/trace/tracer.ts
var MAX_LEAVES = 64;
function doubt({ leaf, candidates: candidates2, link: link2 }, role2) {
  const [candidate2] = candidates2;
  if (leaf.unknown) return !candidate2 ? 5 : link2.root.avoidable ? 3 : 1;
  if (candidate2 && candidate2.rank <= LIKELY) return 0;
  return role2 === "update" && (!candidate2 || candidate2.unset) ? 4 : 2;
}
var PlanTracer = class _PlanTracer {
  /** `traced` is shared with the tracers of the upstreams, so that one which is read in two ways is traced once. */
  constructor(plan2, definitions, { edits, renames, assignments, upstreams }, traced = /* @__PURE__ */ new Map()) {
    this.traced = traced;
    const byAddress = (all2) => new Map(all2.filter(({ deposed }) => !deposed).map((resource) => [resource.address, resource]));
    this.tree = new InstanceTree(plan2, definitions);
    this.#edits = edits;
    this.#upstreams = upstreams;
    this.names = new Names(plan2, this.tree, assignments, upstreams);
    this.candidates = new Candidates(
      edits,
      ({ instance: instance2, path }, question) => attributeCandidates(this, instance2, path, question)
    );
    this.renames = new Map(renames.flatMap((rename) => [rename.from, rename.to].map((side2) => [side2, rename])));
    this.drift = byAddress(plan2.drift);
    this.#byAddress = byAddress(plan2.resources);
  }
  traced;
  tree;
  names;
  candidates;
  renames;
  drift;
  #edits;
  #deferrals = new Deferrals(this);
  #links = /* @__PURE__ */ new Map();
  #attempts = /* @__PURE__ */ new Map();
  #byAddress;
  #upstreams;
  instanceAt(address) {
    const resource = this.#byAddress.get(address);
    return resource && this.tree.instance(resource);
  }
  upstreamAt(address) {
    const upstream = this.#upstreams?.get(address);
    if (!upstream) return void 0;
    const { name, plan: plan2, definitions, ...input } = upstream;
    return cached(this.traced, upstream, () => {
      const tracer = new _PlanTracer(plan2, definitions, { ...input, edits: this.#edits, renames: [] }, this.traced);
      return { name, plan: plan2, tracer };
    });
  }
  why(instance2) {
    const known2 = this.#links.get(instance2);
    if (known2) return known2;
    this.#links.set(instance2, cutLink(instance2.resource.address));
    const link2 = this.#explain(instance2);
    this.#links.set(instance2, link2);
    return link2;
  }
  attempt(instance2, role2, leaf) {
    const attempts = cached(this.#attempts, instance2, () => /* @__PURE__ */ new Map());
    return cached(attempts, `${role2} ${String(leaf.unknown)} ${printPath(leaf.path)}`, () => {
      const value = narrow(this.names.body(instance2), instance2.resource, leaf.path, isRemoved(leaf));
      const writer = attributeWriter(instance2, role2, leaf, rangeOfValue(value));
      const found2 = instance2.block ? this.candidates.of(value, leaf.unknown ? "unknown" : "new") : [];
      const candidates2 = changedParts(found2, leaf);
      const drift = leaf.unknown ? void 0 : driftLink(this, instance2, leaf.path, writer);
      if (drift) return { leaf, candidates: [{ rank: LIKELY, link: drift }], link: drift };
      return { leaf, candidates: candidates2, link: conclude(writer, candidates2) };
    });
  }
  attempts = (instance2, role2, leaves = alignedLeaves(instance2.resource)) => leaves.slice(0, MAX_LEAVES).map((leaf) => this.attempt(instance2, role2, leaf));
  #firmestFirst(instance2, role2, leaves) {
    const order = (a, b) => doubt(a, role2) - doubt(b, role2) || byWeight(a.link, b.link);
    return this.attempts(instance2, role2, leaves).sort(order);
  }
  #explain(instance2) {
    const { action } = instance2.resource;
    if (action === "delete") return deleteLink(this, instance2);
    if (action === "read") return this.#deferrals.why(instance2);
    if (action === "replace") return this.#replacement(instance2);
    if (action === "create") return this.#creation(instance2);
    const update2 = action === "update" ? this.#firmestFirst(instance2, "update")[0] : void 0;
    const root = rootAt("change", blockRange(instance2), `${code(instance2.name)} changes`, { byOmission: true });
    return update2?.link ?? lastLink(stopped2(ownStep(instance2, "changes. The plan does not say why, so the trace stops here.")), root);
  }
  #creation(instance2) {
    const { address } = instance2.resource;
    const old = this.instanceAt(this.renames.get(address)?.from ?? "");
    if (old) {
      const step2 = ownStep(instance2, `is created, and looks like ${code(old.resource.address)} under a new address.`);
      return lastLink(step2, this.why(old).root);
    }
    if (this.drift.get(address)?.action !== "delete") {
      const root2 = rootAt("create", blockRange(instance2), `${code(instance2.name)} is new`, { byOmission: true });
      return lastLink(ownStep(instance2, "is new, so some of its attributes are unknown until apply."), root2);
    }
    const root = rootAt("vanished", blockRange(instance2), `${code(instance2.name)} was deleted outside this code`);
    return lastLink(ownStep(instance2, "was deleted outside this code, and is created again."), root);
  }
  #replacement(instance2) {
    const { resource } = instance2;
    const stated2 = STATED.get(resource.reason);
    if (stated2) {
      const range = blockRange(instance2);
      const root = range.file ? rootAt(stated2.root.key, range, stated2.root.title, { remedy: stated2.root.remedy }) : stated2.root;
      return lastLink(ownStep(instance2, stated2.message), root);
    }
    if (resource.reason === "replace_by_triggers" && resource.replacePaths.length === 0)
      return triggerLink(this, instance2);
    const [forcing, ...more] = this.#firmestFirst(instance2, "replace", forcingLeaves(resource));
    if (forcing) return this.#shifted(instance2, forcing) ?? withOthers(forcing.link, more);
    const step2 = ownStep(instance2, "is replaced. The plan does not say what forces that, so the trace stops here.");
    return lastLink(stopped2(step2), forcedRoot(resource.type, void 0, false));
  }
  /** When a list shifts, an instance of a `count` takes over the value that its neighbour gives up. */
  #shifted(instance2, { leaf, link: link2 }) {
    const { resource, key, printedKey, module, block: block3, name } = instance2;
    if (typeof key !== "number" || typeof leaf.after !== "string") return void 0;
    const gaveUp = (offset) => {
      const other = this.#byAddress.get(`${resource.address.slice(0, -printedKey.length)}[${key + offset}]`);
      return !!other && at(other.before, leaf.path) === leaf.after && at(other.after, leaf.path) !== leaf.after;
    };
    if (![-3, -2, -1, 1, 2, 3].some(gaveUp)) return void 0;
    const end = link2.root.range;
    if (end && editedLine(end, this.#edits)) return { ...link2, root: shiftRoot(name, end) };
    const range = rangeOf(module, block3?.attributes.get("count"));
    const message = `Another instance of ${code(name)} had that value: the items of a list have changed position.`;
    const root = { ...shiftRoot(name, range), byOmission: true };
    return linkTo(link2.step, lastLink(stepAt("count", message, range), root), link2.secret);
  }
};
function withOthers(link2, attempts) {
  const traced = attempts.filter(
    ({ candidates: [candidate2] }) => candidate2 && candidate2.rank <= LIKELY && !candidate2.unset
  );
  return { ...link2, others: [...link2.others ?? [], ...traced.map((attempt2) => attempt2.link)] };
}
function forcingLeaves(resource) {
  const leaves = alignedLeaves(resource);
  const paths = forcingPaths(resource, leaves);
  const covered = leaves.filter(({ path }) => coveringPath(paths, path));
  if (covered.length) return covered;
  const around = (path) => leaves.find((leaf) => leaf.path.every((key, i) => key === path[i]));
  return paths.map(
    (path) => around(path) ?? { path, before: void 0, after: void 0, unknown: false, sensitive: false }
  );
}

// src/explain/trace/updates.ts
function followed(candidates2) {
  const named5 = candidates2.flatMap(({ resource, rank }) => resource ? [{ resource, rank }] : []);
  return [...groupBy(named5, ({ resource }) => withoutKeys(resource))].flatMap(([block3, group]) => {
    const addresses = unique(group.map(({ resource }) => resource));
    return addresses.length > 1 && group.some(({ rank }) => rank !== PROVEN) ? [block3] : addresses;
  });
}
function update(tracer, instance2, withRoots) {
  const { resource } = instance2;
  const leaves = editedLeaves(resource);
  const isOnlyUnknown = leaves.every(({ unknown: unknown3 }) => unknown3);
  if (!isOnlyUnknown && !withRoots) return { resource };
  const attempts = tracer.attempts(instance2, "update", leaves).filter(({ candidates: candidates2 }) => candidates2.some(({ unset }) => !unset));
  const roots2 = groupBy(attempts, ({ link: link2 }) => link2.root.key);
  const unknowns = attempts.filter(({ leaf }) => leaf.unknown).flatMap(({ candidates: candidates2 }) => candidates2);
  const isMixed = unknowns.some(({ link: link2 }) => link2 && !roots2.has(link2.root.key));
  const follows = followed(unknowns);
  return {
    resource,
    root: roots2.size === 1 && !isMixed ? attempts[0]?.link.root : void 0,
    follows: follows.length ? follows : void 0
  };
}
function followers(plan2, tracer, withRoots) {
  return plan2.resources.flatMap((resource) => {
    const instance2 = tracer.tree.instance(resource);
    if (!instance2?.block) return [];
    if (resource.action === "update") return [update(tracer, instance2, withRoots)];
    return resource.action === "read" && withRoots ? [{ resource, root: tracer.why(instance2).root }] : [];
  });
}

// src/explain/causes.ts
var MAX_ORDERINGS = 60;
var MAX_SOURCE = 160;
var isDestroy2 = ({ action }) => action === "delete" || action === "replace";
function findCauses(plan2, grounds) {
  const { definitions } = grounds;
  const tracer = definitions && new PlanTracer(plan2, definitions, grounds);
  const secret = [...definitions?.values() ?? []].some(({ files, unreadable }) => !files.length || unreadable.length);
  const plain3 = plainLinks();
  const groups = /* @__PURE__ */ new Map();
  const shared = /* @__PURE__ */ new Map();
  const changes2 = /* @__PURE__ */ new Map();
  const cut = [];
  function tell(link2) {
    const { root } = link2;
    const group = cached(groups, root.key, () => ({
      id: idOf(root),
      root,
      size: 0,
      secret,
      orderings: /* @__PURE__ */ new Set()
    }));
    group.secret ||= link2.secret;
    for (const { ordering } of linksOf(link2, MAX_ORDERINGS))
      if (ordering) group.orderings.add(placeText(placeOf(ordering)));
    return { group, explained: { causes: stepsOf(link2), cause: group.id }, cut: isCut(link2) };
  }
  for (const resource of plan2.resources) {
    if (!isDestroy2(resource)) continue;
    const instance2 = tracer?.tree.instance(resource);
    const link2 = tracer && instance2 ? tracer.why(instance2) : plain3(resource);
    const told4 = shared.get(link2) ?? cached(shared, link2, () => tell(link2));
    told4.group.size++;
    if (told4.cut) cut.push(resource.address);
    changes2.set(identity(resource), told4.explained);
  }
  for (const { resource, root, follows } of tracer ? followers(plan2, tracer, groups.size > 0) : []) {
    const cause = root && groups.get(root.key)?.id;
    if (cause ?? follows) changes2.set(identity(resource), cause ? { cause } : { follows });
  }
  const causes = [...groups.values()].sort((a, b) => b.size - a.size).map((group) => rootCause(group, grounds));
  const message = `The chain of causes was too long, and was cut, for ${plural(cut.length, "resource")}.`;
  return { changes: changes2, causes, findings: cut[0] === void 0 ? [] : [notChecked(cut[0], message)] };
}
var idOf = ({ key }) => createHash5("sha256").update(key).digest("hex").slice(0, 12);
var fileLines = /* @__PURE__ */ new WeakMap();
function lineAt({ module, file, line: line2 }) {
  const parsed = module.definition?.files.find(({ path }) => path === file);
  if (!parsed) return void 0;
  if (!fileLines.has(parsed)) fileLines.set(parsed, parsed.text.split("\n"));
  return fileLines.get(parsed)?.[line2 - 1]?.trim();
}
function rootCause({ id, root, secret, orderings }, { edits, redact }) {
  const { title, avoidable: avoidable2 } = root;
  const range = root.range && nearestInRepository(root.range);
  const place = range ? placeOf(range) : {};
  const others = [...orderings].filter((other) => other && other !== placeText(place));
  const remedy = root.ordering ? orderingRemedy(root, others) : root.remedy;
  const text5 = range && place.line && !secret ? lineAt(range) : void 0;
  const source = text5 && shorten(redact(text5), MAX_SOURCE);
  const line2 = range && range === root.range ? editedLine(range, edits) : void 0;
  const edited2 = line2 === void 0 || !line2 && root.byOmission ? void 0 : line2 !== false;
  const fields2 = Object.entries({ remedy, ...place, source, edited: edited2, avoidable: avoidable2 });
  return { id, title, ...Object.fromEntries(fields2.filter(([, value]) => value !== void 0)) };
}

// src/explain/moved.ts
var asCode = (address) => mapKeys(address, (key) => key.replace(/(?<!\$)\$\{|(?<!%)%\{/g, (start) => start.charAt(0) + start));
var movedBlock = ({ from, to }) => `moved {
  from = ${asCode(from)}
  to   = ${asCode(to)}
}`;
function confirmed(renames, trial) {
  const outcomes = new Map(
    trial.resources.filter(({ deposed }) => !deposed).map((resource) => [resource.address, resource])
  );
  const isKept = ({ from, to, blind }) => {
    const outcome = outcomes.get(to);
    if (outcome?.previousAddress !== from) return false;
    if (outcome.action === "update")
      return !blind && changedLeaves(outcome).every((leaf) => leaf.unknown || isFilled(leaf));
    return outcome.action === "no-op";
  };
  return [...groupBy(renames, ({ block: block3 }) => block3).values()].flatMap((group) => {
    const kept = group.filter(isKept);
    return kept.map((rename) => {
      const { from, to, block: block3 } = rename;
      const updated = outcomes.get(to)?.action === "update";
      return { ...rename, block: kept.length === group.length ? block3 : { from, to }, proved: true, updated };
    });
  });
}
function verdict(group) {
  const what = group.length > 1 ? `its ${plural(group.length, "resource")}` : "it";
  const block3 = `this ${code("moved")} block in the root module`;
  if (!group[0].proved)
    return `If so, ${block3} keeps ${what}. The match is unique, but unproved: no trial plan was made.`;
  return `A trial plan with ${block3} keeps ${what}${group.some(({ updated }) => updated) ? ", with an update in place" : ""}.`;
}
var movedFindings = (renames) => [...groupBy(renames, ({ block: block3 }) => block3)].map(([block3, group]) => ({
  kind: "moved-suggested",
  severity: "warning",
  subject: block3.from,
  to: block3.to,
  message: `${code(block3.from)} looks renamed to ${code(block3.to)}. ${verdict(group)}`,
  internal: { detail: movedBlock(block3) }
}));

// src/explain/teardown.ts
var TEARDOWN = {
  id: "teardown",
  title: `the environment is torn down: ${code("destroy")} or ${code("-destroy")} is set`
};
function explainTeardown(plan2) {
  const deleted = plan2.resources.filter(({ action, mode }) => action === "delete" && mode === "managed");
  const annotations = deleted.map((resource) => {
    const message = `It is destroyed, since ${TEARDOWN.title}.`;
    return [identity(resource), { cause: TEARDOWN.id, causes: [{ subject: resource.address, message }] }];
  });
  return { annotations: new Map(annotations), causes: deleted.length > 0 ? [TEARDOWN] : [] };
}

// src/explain/renames.ts
var MAX_SHAPES = 32;
var MAX_COMPARISONS = 1e4;
function normal(value) {
  if (Array.isArray(value)) return value.length ? value.map(normal) : void 0;
  if (!isObject(value)) return value || void 0;
  const entries = Object.entries(value).map(([key, item2]) => [key, normal(item2)]);
  const set = entries.filter(([, item2]) => item2 !== void 0).sort(([a], [b]) => byText(a, b));
  return set.length ? Object.fromEntries(set) : void 0;
}
var print2 = (value) => JSON.stringify([normal(value)]);
var keysIn = (...values) => new Set(values.flatMap((value) => typeof value === "object" && value ? Object.keys(value) : []));
function matches(before, after, unknown3) {
  if (unknown3 === true) return true;
  if (!isMarked(unknown3, [])) return print2(before) === print2(after);
  return [...keysIn(before, after)].every(
    (key) => matches(at(before, [key]), at(after, [key]), marksAt(unknown3, [key]))
  );
}
function matchesWhereSet(before, after, unknown3) {
  if (matches(before, after, unknown3)) return true;
  if (after !== void 0 && isBlank(after)) return !isObject(before);
  if (!isSameKind(before, after)) return false;
  return [...keysIn(before, after)].every(
    (key) => matchesWhereSet(at(before, [key]), at(after, [key]), marksAt(unknown3, [key]))
  );
}
var knownKeys = ({ resource: { after, afterUnknown } }) => [...keysIn(after)].filter((key) => !isMarked(afterUnknown, [key])).sort();
function setKeys(create) {
  const values = knownKeys(create).map((key) => ({ key, value: normal(at(create.resource.after, [key])) }));
  const set = values.filter(({ value }) => value !== void 0);
  return set.length > 0 ? set.filter(({ value }) => !isContainer(value)).map(({ key }) => key) : void 0;
}
var MATCHERS = [
  { shapeOf: knownKeys, matches },
  { shapeOf: setKeys, matches: matchesWhereSet }
];
function uniquePairs(deletes, creates2, { shapeOf: shapeOf2, matches: matches3 }) {
  const isMatch = ({ resource: old }, { resource: now }) => matches3(old.before, now.after, now.afterUnknown);
  if (deletes.length === 0) return [];
  const shapes = groupBy(creates2, (create) => JSON.stringify(shapeOf2(create)));
  if (shapes.size > MAX_SHAPES) return [];
  const pairs = [];
  const crowded = /* @__PURE__ */ new Set();
  for (const group of shapes.values()) {
    const shape = shapeOf2(group[0]);
    if (!shape) continue;
    const hash = (values) => print2(shape.map((key) => at(values, [key])));
    const buckets = groupBy(deletes, ({ resource }) => hash(resource.before));
    for (const [key, alike] of groupBy(group, ({ resource }) => hash(resource.after))) {
      const olds = buckets.get(key) ?? [];
      if (olds.length * alike.length > MAX_COMPARISONS) olds.forEach((old) => crowded.add(old));
      else pairs.push(...alike.flatMap((now) => olds.filter((old) => isMatch(old, now)).map((old) => ({ old, now }))));
    }
  }
  const [byOld, byNew] = [groupBy(pairs, ({ old }) => old), groupBy(pairs, ({ now }) => now)];
  return pairs.filter(
    ({ old, now }) => !crowded.has(old) && byOld.get(old)?.length === 1 && byNew.get(now)?.length === 1
  );
}
var KINSHIPS = [
  () => "",
  ({ name, key, modules: modules2 }) => `${name}${key} ${modules2.map((step2) => step2.key).join("")}`,
  ({ key, modules: modules2 }) => key ? `${printModules(modules2)} ${key}` : void 0
];
function pairsIn(plan2) {
  const isFree = ({ action, mode, deposed, previousAddress, importing }) => (action === "delete" || action === "create") && mode === "managed" && !deposed && !previousAddress && !importing;
  const free = plan2.resources.filter(isFree);
  if (new Set(free.map(({ action }) => action)).size < 2) return [];
  let sides = free.flatMap((resource) => {
    const address = parseAddress(resource.address);
    return address ? [{ resource, address }] : [];
  });
  const rounds = MATCHERS.flatMap((matcher) => KINSHIPS.map((kinship) => ({ matcher, kinship })));
  return rounds.flatMap(({ matcher, kinship }) => {
    const related = sides.filter(({ address }) => kinship(address) !== void 0);
    const groups = groupBy(related, ({ address }) => `${address.type} ${kinship(address) ?? ""}`);
    const only2 = (group, action) => group.filter(({ resource }) => resource.action === action);
    const pairs = [...groups.values()].flatMap(
      (group) => uniquePairs(only2(group, "delete"), only2(group, "create"), matcher)
    );
    const paired = new Set(pairs.flatMap(({ old, now }) => [old, now]));
    sides = sides.filter((side2) => !paired.has(side2));
    return pairs;
  });
}
var withoutLastKey = (steps) => steps.map((step2, i) => i === steps.length - 1 ? { ...step2, key: "" } : step2);
function moduleMove({ old: { address: old }, now: { address: now } }) {
  if (blockName(old) !== blockName(now) || old.key !== now.key) return void 0;
  let [from, to] = [old.modules, now.modules];
  while (from.length && printModules(from.slice(-1)) === printModules(to.slice(-1)))
    [from, to] = [from.slice(0, -1), to.slice(0, -1)];
  if (!from.length || !to.length) return void 0;
  if (from.at(-1)?.key === to.at(-1)?.key) [from, to] = [withoutLastKey(from), withoutLastKey(to)];
  return { from: printModules(from), to: printModules(to) };
}
function objectsByModule(plan2) {
  const counts = /* @__PURE__ */ new Map();
  for (const { address, mode, action } of plan2.resources) {
    const modules2 = mode === "managed" && action !== "create" ? parseAddress(address)?.modules ?? [] : [];
    const prefixes = modules2.map((_, i) => modules2.slice(0, i + 1));
    const names2 = new Set(prefixes.flatMap((steps) => [printModules(steps), printModules(withoutLastKey(steps))]));
    for (const name of names2) counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return counts;
}
function isDeclared({ configuration }, module) {
  const names2 = (parseSteps(module) ?? []).filter((_, i) => i % 2 === 1);
  return at(configuration, ["root_module", ...names2.flatMap(({ name }) => ["module_calls", name, "module"])]) !== void 0;
}
function findRenames(plan2) {
  const pairs = plan2.source === "json" ? pairsIn(plan2) : [];
  const groups = groupBy(pairs, (pair2) => JSON.stringify(moduleMove(pair2) ?? null));
  const objects2 = pairs.length ? objectsByModule(plan2) : /* @__PURE__ */ new Map();
  return [...groups.values()].flatMap((group) => {
    const whole2 = moduleMove(group[0]);
    const coversAll = whole2 && objects2.get(whole2.from) === group.length && !objects2.has(whole2.to);
    const isOfCalls = whole2 && !whole2.from.endsWith("]") && !whole2.to.endsWith("]");
    const isNested = whole2 && (whole2.to.startsWith(`${whole2.from}.`) || whole2.from.startsWith(`${whole2.to}.`));
    const block3 = coversAll && !isNested && !(isOfCalls && isDeclared(plan2, whole2.from)) ? whole2 : void 0;
    return group.map(({ old, now }) => {
      const move = { from: old.resource.address, to: now.resource.address };
      return { ...move, block: block3 ?? move, blind: normal(now.resource.after) === void 0 };
    });
  });
}

// src/pipeline/plan/assignments.ts
import { readdirSync as readdirSync3 } from "node:fs";
import { join as join8, resolve as resolve7 } from "node:path";
function sourcesOf(folder, spec) {
  const folders = unique([folder, spec?.path ?? folder]).filter(isFolder);
  const beside = new Map(folders.flatMap((one) => readdirSync3(one).map((name) => [name, join8(one, name)])));
  const names2 = [...beside.keys()];
  const sources2 = spec ? variableSources(spec.settings, names2).filter(({ origin }) => origin !== "init") : automaticFiles(names2).map((path) => ({ origin: "automatic", kind: "file", path }));
  const start = spec ? resolve7(spec.root, spec.dir) : folder;
  return sources2.map((given) => {
    if (given.kind !== "file") return given;
    return { ...given, path: given.origin === "automatic" && beside.get(given.path) || resolve7(start, given.path) };
  });
}
async function readAssignments(root, folder, spec, editedLines2) {
  const parse2 = await loadParser();
  const assignments = /* @__PURE__ */ new Map();
  async function assign(assignment) {
    const readsDependency = references(assignment.value).some(({ root: name }) => name === "dependency");
    if (!readsDependency && (await editedLines2?.(assignment.file))?.size === 0) assignments.delete(assignment.name);
    else assignments.set(assignment.name, assignment);
  }
  if (spec?.runner === "terragrunt")
    for (const input of (await readUnitModule(spec)).inputs.values()) await assign(input);
  for (const given of sourcesOf(folder, spec)) {
    if (given.kind === "value") assignments.delete(given.name);
    else if (given.kind === "text") parse2(given.source).attributes.forEach(({ name }) => assignments.delete(name));
    else if (isFile(given.path)) {
      const { attributes } = parse2({ path: relativeTo(root, given.path), text: readText(given.path) });
      for (const assignment of attributes.values()) {
        if (isOwn(root, given.path)) await assign(assignment);
        else assignments.delete(assignment.name);
      }
    }
  }
  return assignments;
}

// src/pipeline/plan/moved-trial.ts
import { randomUUID } from "node:crypto";
import { writeFileSync as writeFileSync5 } from "node:fs";
import { join as join9 } from "node:path";
var LINES_PER_BLOCK = 4;
var MAX_PLANS = 3;
async function planWith(session, name, blocks) {
  const file = join9(session.folder, name);
  const cleanUp = () => remove(file);
  const logged = session.transcript.length;
  process.once("exit", cleanUp);
  try {
    writeFileSync5(file, blocks.map((block3) => `${movedBlock(block3)}
`).join(""));
    return (await session.plan()).plan;
  } finally {
    session.transcript.length = logged;
    cleanUp();
    process.off("exit", cleanUp);
  }
}
function refused(error, name, blocks) {
  const output = error instanceof EngineFailure ? error.output : "";
  const mentions = output.matchAll(new RegExp(`${name.replace(".", "\\.")}(?:\\s+line\\s+|:)(\\d+)`, "g"));
  return new Set([...mentions].map(([, line2]) => blocks[Math.floor((Number(line2) - 1) / LINES_PER_BLOCK)]));
}
function unproved(renames, why) {
  const pairs = unique(renames.map(({ block: block3 }) => `${code(block3.from)} to ${code(block3.to)}`));
  return notChecked(
    "moved",
    `The trial plan for what looks like a rename (${list(pairs, 3)}) could not be made: ${why}`
  );
}
async function proveRenames(candidates2, session) {
  const name = `plangate-moved-${randomUUID()}.tf`;
  const findings = [];
  let remaining = candidates2;
  for (let plans = 1; remaining.length > 0; plans++) {
    const blocks = unique(remaining.map(({ block: block3 }) => block3));
    try {
      return { renames: confirmed(remaining, await planWith(session, name, blocks)), findings };
    } catch (error) {
      const bad = refused(error, name, blocks);
      const isLost = ({ block: block3 }) => bad.size === 0 || plans === MAX_PLANS || bad.has(block3);
      const why = error instanceof EngineFailure ? error.message : messageOf(error);
      findings.push(unproved(remaining.filter(isLost), why));
      remaining = remaining.filter((rename) => !isLost(rename));
    }
  }
  return { renames: [], findings };
}

// src/pipeline/plan/explain.ts
var MAX_TRACED_WITHOUT_CODE = 2500;
var SUBJECT = "causes";
function unreadableFiles(configuration) {
  const findings = [...configuration].flatMap(
    ([key, { unreadable, inRepository: inRepository2 }]) => unreadable.map(({ file, line: line2 }) => {
      const name = inRepository2 ? code(file) : `A file of ${key ? `the module ${code(key)}` : "the root module"}`;
      const message = `${name} could not be parsed, so causes that lead through it are incomplete.`;
      return [
        file,
        notChecked(inRepository2 ? file : key || SUBJECT, message, inRepository2 ? { file, line: line2 } : {})
      ];
    })
  );
  return [...new Map(findings).values()];
}
async function readCode(plan2, context, findings = []) {
  const { source, redactor, session, spec = session?.spec, editedLines: editedLines2 } = context;
  if (!source) return void 0;
  const configuration = await readConfiguration(source.folder, source.root, source.engine, source.original);
  redactor.add(sourceSecrets(configuration));
  findings.push(...unreadableFiles(configuration));
  const assignments = await readAssignments(source.root, source.original ?? source.folder, spec, editedLines2);
  return { definitions: completed(configuration, plan2.configuration), assignments };
}
function withoutCode(plan2, findings) {
  const changes2 = plan2.resources.filter(({ action }) => action !== "no-op" && action !== "create");
  if (changes2.length <= MAX_TRACED_WITHOUT_CODE) return definitionsInPlan(plan2.configuration);
  if (plan2.configuration !== void 0 && changes2.some(isForcedByUnknown)) {
    const limit = number(MAX_TRACED_WITHOUT_CODE);
    findings.push(
      notChecked(SUBJECT, `Without its code, a plan of more than ${limit} changes is not traced to its causes.`)
    );
  }
  return void 0;
}
async function renamesIn(plan2, { session }, findings) {
  const version = session?.tools.engine.version ?? plan2.engine?.version;
  const hasMovedBlocks = version === void 0 || atLeast({ version }, "1.1.0");
  const candidates2 = hasMovedBlocks ? findRenames(plan2) : [];
  const { renames, findings: failures } = session ? await proveRenames(candidates2, session) : { renames: candidates2, findings: [] };
  findings.push(...movedFindings(renames), ...failures);
  return renames;
}
async function withEdits(plan2, grounds, { editedLines: editedLines2 }) {
  const known2 = /* @__PURE__ */ new Map();
  for (; ; ) {
    const missing3 = /* @__PURE__ */ new Set();
    const edits = (file) => {
      if (!known2.has(file)) missing3.add(file);
      return known2.get(file);
    };
    const explanation = findCauses(plan2, { ...grounds, edits });
    if (!editedLines2 || missing3.size === 0) return explanation;
    await pLimit(4).map(missing3, async (file) => known2.set(file, await editedLines2(file)));
  }
}
async function explain(plan2, context) {
  if (context.spec?.settings.destroy) return { ...NO_ANALYSIS, ...explainTeardown(plan2) };
  const findings = [];
  async function attempt2(what, step2) {
    try {
      return await step2();
    } catch (error) {
      findings.push(notChecked(SUBJECT, `${what}: ${messageOf(error)}`));
      return void 0;
    }
  }
  const destroys3 = plan2.resources.some(isDestroy2);
  if (!destroys3 && !plan2.resources.some(({ action, afterUnknown }) => action === "update" && hasMark(afterUnknown))) {
    return NO_ANALYSIS;
  }
  const renames = destroys3 && await attempt2("Renames could not be looked for", () => renamesIn(plan2, context, findings)) || [];
  const grounds = {
    renames,
    upstreams: context.upstreams,
    redact: (text5) => context.redactor.text(text5),
    edits: () => void 0
  };
  const fromCode2 = async () => {
    const read2 = destroys3 ? await readCode(plan2, context, findings) : void 0;
    return read2 && withEdits(plan2, { ...grounds, ...read2 }, context);
  };
  const fromPlan = () => findCauses(plan2, { ...grounds, definitions: withoutCode(plan2, findings) });
  const explanation = await attempt2("The causes could not be traced through the code", fromCode2) ?? await attempt2("The causes could not be traced through the plan", fromPlan) ?? findCauses(plan2, grounds);
  const { changes: annotations, causes } = explanation;
  return { findings: [...findings, ...explanation.findings], bumps: [], annotations, causes };
}

// src/pipeline/plan/partial.ts
var MOST_NAMED = 10;
var TARGETING = /Resource targeting is in effect/;
function reasonOf2({ planned: { plan: plan2, warnings = [] }, session }) {
  const { targets = [], planArgs = [] } = session?.spec.settings ?? {};
  const { deferred: deferred2 = [] } = plan2;
  const names2 = (addresses) => list(addresses.map(code), MOST_NAMED);
  if (deferred2.length > 0) return `The engine defers ${names2(deferred2)} to a later plan.`;
  if (targets.length > 0) return `It targets only ${names2(targets)}.`;
  const isTargeted = planArgs.some((word) => /^--?(target|exclude)/.test(word)) || warnings.some(({ message }) => TARGETING.test(message));
  if (isTargeted) return "It targets only some resources.";
  const onlyRefreshes = plan2.source === "json" && plan2.resources.length === 0 && plan2.drift.some(({ action }) => action === "update");
  if (onlyRefreshes || planArgs.some((word) => /^--?refresh-only(=true)?$/.test(word)))
    return "It only refreshes the state, and does not compare it with the code.";
  return plan2.incomplete ? "The engine marks it as not complete, as it does with targets." : void 0;
}
function partialFindings(outcome) {
  const reason2 = reasonOf2(outcome);
  if (reason2 === void 0) return [];
  const message = `${reason2} What it leaves out is neither counted nor checked, and may change in a later plan.`;
  return [{ kind: "plan-partial", severity: "warning", subject: "plan", message }];
}

// src/explain/origins.ts
var MOST_STEPS = 200;
var GAP2 = "\0";
var nestedBlocks = (block3, name) => block3.blocks.filter(({ type, labels }) => (type === "dynamic" ? labels[0] : type) === name);
function picked(instances, reference2, own2) {
  const index = reference2.steps.find((step2) => step2.kind === "index")?.index;
  const key = index?.kind === "literal" ? index.value : own2;
  const one = instances?.get(key);
  return one ? [one] : index?.kind === "literal" ? [] : [...instances?.values() ?? []];
}
function meaningOf(reference2, { module, block: block3, key }) {
  const [root, name = "", output = ""] = namesOf(reference2);
  const scoped = (expression2, rest) => expression2 ? [{ expression: expression2, ...rest }] : [];
  if (root === "local") return scoped(module.definition?.locals.get(name)?.value, { module, key });
  if (root === "each" && name === "value") return scoped(block3?.attributes.get("for_each")?.value, { module, key });
  if (root === "var" && module.parent) {
    return scoped(module.call?.attributes.get(name)?.value, {
      module: module.parent,
      block: module.call,
      key: module.key
    });
  }
  if (root !== "module") return [];
  return picked(module.children.get(name), reference2, key).flatMap(
    (child2) => scoped(child2.definition?.outputs.get(output)?.attributes.get("value")?.value, { module: child2 })
  );
}
function lookupsBehind(start) {
  const queue = [...start];
  const found2 = [];
  for (const scoped of queue) {
    for (const reference2 of references(scoped.expression)) {
      const name = namesOf(reference2).slice(0, 3).join(".");
      if (reference2.root === "data") found2.push(...picked(scoped.module.resources.get(name), reference2, scoped.key));
      else if (queue.length < MOST_STEPS) queue.push(...meaningOf(reference2, scoped));
    }
  }
  return unique(found2).map(({ resource }) => resource);
}
function asWritten(scoped, budget) {
  const { expression: expression2 } = scoped;
  const inner = (part2) => asWritten({ ...scoped, expression: part2 }, budget);
  switch (expression2.kind) {
    case "literal":
      return expression2.value;
    case "template": {
      const text5 = expression2.parts.map((part2) => typeof part2 === "string" ? part2 : GAP2).join("");
      const isDocument2 = text5.trimStart().startsWith("{");
      return isDocument2 ? text5.replace(/"(?:[^"\\]|\\.)*"/g, (quoted5) => quoted5.includes(GAP2) ? `"${UNKNOWN}"` : quoted5) : UNKNOWN;
    }
    case "tuple":
      return expression2.items.map(inner);
    case "object":
      return Object.fromEntries(expression2.entries.map(({ name, value }) => [name ?? UNKNOWN, inner(value)]));
    case "call":
      return expression2.name === "jsonencode" && expression2.args[0] ? inner(expression2.args[0]) : UNKNOWN;
    case "reference": {
      const isPlain2 = expression2.steps.length === 1 && expression2.root !== "each" && budget.names-- > 0;
      const [meaning] = isPlain2 ? meaningOf(expression2, scoped) : [];
      return meaning ? asWritten(meaning, budget) : UNKNOWN;
    }
    default:
      return UNKNOWN;
  }
}
function originOf({ block: block3, module, key }, name) {
  if (!block3) return void 0;
  const value = block3.attributes.get(name)?.value;
  const expressions = value ? [value] : nestedBlocks(block3, name).flatMap(expressionsIn);
  if (expressions.length === 0) return "unset";
  const scoped = expressions.map((expression2) => ({ expression: expression2, module, block: block3, key }));
  const written = scoped.map((each) => asWritten(each, { names: MOST_STEPS }));
  return { lookups: lookupsBehind(scoped), written };
}
function rangesAt(module, block3, [name = "", ...rest]) {
  const attribute4 = block3.attributes.get(name);
  if (attribute4) return [rangeOf(module, attribute4)];
  return nestedBlocks(block3, name).flatMap((nested3) => {
    const inner = rangesAt(module, nested3, rest);
    return inner.length > 0 ? inner : [{ ...rangeOf(module, nested3), endLine: nested3.endLine }];
  });
}
function placeIn({ block: block3, module }, path, edits) {
  if (!block3) return {};
  const ranges = rangesAt(module, block3, path?.split(".") ?? []);
  const edited2 = ranges.flatMap((range2) => {
    const line2 = editedLine(range2, edits);
    return line2 ? { ...range2, line: line2 } : [];
  });
  const [only2] = edited2.length > 0 ? edited2 : ranges;
  const range = only2 && (edited2.length === 1 || ranges.length === 1) ? only2 : rangeOf(module, block3);
  const nearest = nearestInRepository(range);
  return nearest ? placeOf(nearest) : {};
}

// src/risk/risks.ts
import { createHash as createHash6 } from "node:crypto";

// src/risk/tables.ts
var TRUE = /^true$/;
var FALSE = /^false$/;
var OFF = /^(false)?$/;
var ZERO = /^0$/;
var SET = /./;
var UNSET = /^$/;
var ANY_ADDRESS = /^(0\.0\.0\.0|::|::0)\/0$/;
var safeguard = (what, paths, more) => ({
  kind: "protection-removed",
  paths,
  from: TRUE,
  to: OFF,
  says: `turns off ${what}`,
  ...more
});
var opening = (says, paths, more) => ({
  kind: "exposure",
  paths,
  from: FALSE,
  to: TRUE,
  says,
  ...more
});
var at2 = (to) => ({ from: void 0, to });
var forcedDestroy = (paths, more) => ({
  kind: "protection-removed",
  paths,
  to: TRUE,
  says: "can now be destroyed while it holds data",
  ...more
});
var NEW = { from: void 0, onCreate: true };
var KEPT_FOR_DAYS = { from: /^[1-9]/, to: ZERO };
var WILL_FAIL = "Deletion protection is on, so the apply will fail here until an earlier apply turns it off.";
var FAILS_UNLESS_EMPTY = "The apply will fail here unless it is empty.";
var CONTENTS_GO = "All that it holds is deleted with it.";

// src/risk/clouds/aws.ts
var aws = (...names2) => names2.map((name) => `aws_${name}`);
var stores = [
  { noun: "database", types: aws("db_instance"), unless: [{ replicate_source_db: SET }] },
  { noun: "database", types: aws("rds_cluster", "neptune_cluster"), unless: [{ replication_source_identifier: SET }] },
  {
    noun: "database",
    types: aws(
      "docdb_cluster",
      "docdbelastic_cluster",
      "dsql_cluster",
      "neptunegraph_graph",
      "redshift_cluster",
      "redshiftserverless_namespace",
      "memorydb_cluster",
      "lightsail_database",
      "qldb_ledger",
      "keyspaces_keyspace",
      "timestreamwrite_database",
      "timestreaminfluxdb_db_instance",
      "timestreaminfluxdb_db_cluster",
      "simpledb_domain"
    )
  },
  { noun: "table", types: aws("dynamodb_table", "keyspaces_table", "timestreamwrite_table", "s3tables_table") },
  {
    noun: "bucket",
    types: aws(
      "s3_bucket",
      "s3_directory_bucket",
      "s3control_bucket",
      "s3tables_table_bucket",
      "s3vectors_vector_bucket",
      "lightsail_bucket"
    )
  },
  { noun: "volume", types: aws("ebs_volume", "lightsail_disk", "fsx_ontap_volume", "fsx_openzfs_volume") },
  {
    noun: "file system",
    types: aws(
      "efs_file_system",
      "fsx_lustre_file_system",
      "fsx_ontap_file_system",
      "fsx_openzfs_file_system",
      "fsx_windows_file_system"
    )
  },
  { noun: "cache", types: aws("elasticache_cluster"), unless: [{ replication_group_id: SET }] },
  { noun: "cache", types: aws("elasticache_replication_group", "elasticache_serverless_cache") },
  {
    noun: "search index",
    types: aws(
      "opensearch_domain",
      "elasticsearch_domain",
      "opensearchserverless_collection",
      "cloudsearch_domain",
      "kendra_index",
      "s3vectors_index"
    )
  },
  { noun: "cluster", types: aws("emr_cluster", "msk_cluster", "msk_serverless_cluster", "cloudhsm_v2_cluster") },
  { noun: "stream", types: aws("kinesis_stream", "kinesis_video_stream", "msk_topic") },
  { noun: "queue", types: aws("sqs_queue", "mq_broker") },
  { noun: "log group", types: aws("cloudwatch_log_group"), unless: [{ skip_destroy: TRUE }] },
  { noun: "archive", types: aws("cloudtrail_event_data_store", "cloudwatch_event_archive", "prometheus_workspace") },
  { noun: "vault", types: aws("backup_vault", "backup_logically_air_gapped_vault", "glacier_vault") },
  {
    noun: "backup",
    types: aws(
      "db_snapshot",
      "db_cluster_snapshot",
      "docdb_cluster_snapshot",
      "neptune_cluster_snapshot",
      "ebs_snapshot",
      "redshift_cluster_snapshot",
      "redshiftserverless_snapshot",
      "memorydb_snapshot",
      "fsx_backup"
    )
  },
  { noun: "encryption key", types: aws("kms_key", "kms_external_key", "paymentcryptography_key") },
  { noun: "secret", types: aws("secretsmanager_secret") },
  { noun: "user directory", types: aws("cognito_user_pool", "directory_service_directory") },
  {
    noun: "repository",
    types: aws("ecr_repository", "ecrpublic_repository", "codecommit_repository", "codeartifact_repository")
  },
  { noun: "account", types: aws("organizations_account"), when: { close_on_deletion: TRUE } }
];
var NO_SNAPSHOT = "No final snapshot is kept.";
var CACHES = aws("elasticache_cluster", "elasticache_replication_group");
var aftermaths = [
  { when: { skip_final_snapshot: TRUE }, says: NO_SNAPSHOT },
  {
    when: { skip_final_snapshot: FALSE, final_snapshot_identifier: SET },
    says: "A final snapshot is kept: {final_snapshot_identifier}."
  },
  {
    when: { skip_final_snapshot: FALSE, final_snapshot_name: SET },
    says: "A final snapshot is kept: {final_snapshot_name}."
  },
  {
    when: { skip_final_snapshot: FALSE, final_snapshot_identifier: UNSET, final_snapshot_name: UNSET },
    says: "A final snapshot is asked for but has no name in the state, so the apply will fail here."
  },
  {
    types: CACHES,
    when: { final_snapshot_identifier: SET },
    says: "A final snapshot is kept: {final_snapshot_identifier}."
  },
  { types: CACHES, when: { final_snapshot_identifier: UNSET }, says: NO_SNAPSHOT },
  { types: aws("memorydb_cluster"), when: { final_snapshot_name: UNSET }, says: NO_SNAPSHOT },
  {
    types: aws("memorydb_cluster"),
    when: { final_snapshot_name: SET },
    says: "A final snapshot is kept: {final_snapshot_name}."
  },
  { when: { final_snapshot: TRUE }, says: "A final snapshot is kept." },
  { when: { final_snapshot: FALSE }, says: NO_SNAPSHOT },
  { when: { skip_final_backup: FALSE }, says: "A final backup is kept." },
  { when: { skip_final_backup: TRUE }, says: "No final backup is kept." },
  { when: { delete_automated_backups: TRUE }, says: "Its automated backups are deleted too." },
  {
    when: { delete_automated_backups: FALSE, backup_retention_period: /^[1-9]/ },
    says: "Its automated backups stay until they expire."
  },
  {
    types: aws("dynamodb_table"),
    when: { "point_in_time_recovery.enabled": TRUE },
    says: "AWS keeps a backup of it for 35 days."
  },
  {
    types: aws("dynamodb_table"),
    when: { "point_in_time_recovery.enabled": FALSE },
    says: "It has no point-in-time recovery."
  },
  { when: { recovery_window_in_days: ZERO }, says: "It has no recovery window." },
  { when: { recovery_window_in_days: /^[1-9]/ }, says: "It can be recovered for {recovery_window_in_days} days." },
  { when: { deletion_window_in_days: SET }, says: "It can be recovered for {deletion_window_in_days} days." },
  {
    types: aws("kms_key", "kms_external_key"),
    when: {},
    says: "Once its waiting period ends, nothing that it encrypted can be read."
  },
  { when: { force_destroy: FALSE }, says: FAILS_UNLESS_EMPTY },
  { when: { force_delete: FALSE }, says: FAILS_UNLESS_EMPTY },
  { when: { force_destroy: TRUE }, says: CONTENTS_GO },
  { when: { force_delete: TRUE }, says: CONTENTS_GO }
];
var ENABLED = { from: /^enabled$/i, to: /^(disabled|suspended|)$/i };
var BLOCKS = ["block_public_acls", "block_public_policy", "ignore_public_acls", "restrict_public_buckets"];
var PUBLIC_ACCESS_BLOCKS = aws("s3_bucket_public_access_block", "s3_account_public_access_block");
var WITH_ACL = aws("s3_bucket", "s3_bucket_acl", "s3_object", "s3_bucket_object", "s3_object_copy");
var BY_ACL = "is opened to anyone by its ACL";
var ALL_USERS = /\/groups\/global\/(All|Authenticated)Users$/;
var settings = [
  safeguard("termination protection", ["disable_api_termination"]),
  safeguard("deletion protection", ["replica.deletion_protection_enabled"], { to: FALSE }),
  forcedDestroy(["force_destroy", "force_delete"], {
    types: [...stores.flatMap(({ types }) => types), ...aws("athena_database", "route53_zone", "rds_global_cluster")]
  }),
  safeguard("the last backup that a destroy takes", ["final_snapshot"]),
  safeguard("the recovery window", ["recovery_window_in_days"], {
    ...KEPT_FOR_DAYS,
    types: aws("secretsmanager_secret")
  }),
  safeguard(
    "automatic backups",
    ["snapshot_retention_limit", "automated_snapshot_retention_period", "automatic_backup_retention_days"],
    KEPT_FOR_DAYS
  ),
  safeguard("automatic backups", ["backup_retention_enabled"]),
  safeguard("the keeping of backups after a destroy", ["delete_automated_backups"], { from: FALSE, to: TRUE }),
  safeguard("automatic backups", ["backup_policy.status"], ENABLED),
  safeguard("point-in-time recovery", ["point_in_time_recovery.enabled", "point_in_time_recovery"]),
  safeguard("point-in-time recovery", ["point_in_time_recovery.status"], ENABLED),
  safeguard("versioning", ["versioning_configuration.status"], ENABLED),
  safeguard("MFA for deletes", ["versioning_configuration.mfa_delete"], { ...ENABLED, to: /^disabled$/i }),
  safeguard("the object lock", ["object_lock_enabled"], { to: FALSE }),
  safeguard("encryption at rest", ["sqs_managed_sse_enabled"], { unless: [{ kms_master_key_id: SET }] }),
  safeguard("encryption at rest", ["kms_master_key_id"], {
    types: aws("sqs_queue", "sns_topic"),
    from: SET,
    to: UNSET,
    unless: [{ sqs_managed_sse_enabled: TRUE }]
  }),
  safeguard("encryption at rest", ["encryption_type"], { types: aws("kinesis_stream"), from: /^KMS$/, to: /^NONE$/ }),
  safeguard("encryption at rest", [
    "encrypt_at_rest.enabled",
    "root_volume_encryption_enabled",
    "user_volume_encryption_enabled"
  ]),
  safeguard(
    "encryption at rest",
    ["root_block_device.encrypted", "ebs_block_device.encrypted", "block_device_mappings.ebs.encrypted"],
    { to: FALSE }
  ),
  safeguard(
    "encryption at rest",
    [
      "artifacts.encryption_disabled",
      "secondary_artifacts.encryption_disabled",
      "logs_config.s3_logs.encryption_disabled",
      "export_config.s3_destination.encryption_disabled"
    ],
    { from: FALSE, to: TRUE }
  ),
  safeguard("encryption with its KMS key", ["server_side_encryption.enabled"], {
    types: aws("dynamodb_table"),
    to: FALSE
  }),
  safeguard("encryption at rest", ["server_side_encryption.enabled"], { types: aws("dax_cluster") }),
  safeguard("encryption of new volumes", ["enabled"], { types: aws("ebs_encryption_by_default") }),
  safeguard("encryption in transit", [
    "node_to_node_encryption.enabled",
    "domain_endpoint_options.enforce_https",
    "tls_enabled"
  ]),
  safeguard("encryption in transit", ["encryption_info.encryption_in_transit.client_broker"], {
    from: /^TLS$/,
    to: /PLAINTEXT/
  }),
  safeguard("key rotation", ["enable_key_rotation"]),
  safeguard("the audit log", ["enable_logging"], { types: aws("cloudtrail") }),
  safeguard("validation of the audit log", ["enable_log_file_validation"]),
  safeguard("threat detection", ["enable"], { types: aws("guardduty_detector") }),
  safeguard("the need for IMDSv2 tokens", ["metadata_options.http_tokens"], { from: /^required$/, to: /^optional$/ }),
  safeguard("multi-factor sign-in", ["mfa_configuration"], { from: /^ON$/, to: /^(OFF|OPTIONAL)$/ }),
  opening("gets a public address", ["publicly_accessible"], NEW),
  opening("gets a public address", ["public_connectivity"], { ...NEW, types: aws("neptunegraph_graph") }),
  opening("gets a public address", ["broker_node_group_info.connectivity_info.public_access.type"], {
    ...NEW,
    to: /^SERVICE_PROVIDED_EIPS$/
  }),
  opening(BY_ACL, ["acl"], {
    ...NEW,
    types: WITH_ACL,
    to: /^(public-read|public-read-write|authenticated-read)$/
  }),
  opening("can be read without an AWS account", ["acl"], {
    types: WITH_ACL,
    from: /^authenticated-read$/,
    to: /^public-read$/
  }),
  opening("can be written to by anyone", ["acl"], {
    types: WITH_ACL,
    from: /^(public|authenticated)-read$/,
    to: /^public-read-write$/
  }),
  opening(BY_ACL, ["grant.uri", "access_control_policy.grant.grantee.uri"], {
    ...NEW,
    types: WITH_ACL,
    to: ALL_USERS
  }),
  opening("stops blocking public access", BLOCKS, { ...NEW, types: PUBLIC_ACCESS_BLOCKS, to: FALSE }),
  opening(
    "stops blocking public access",
    BLOCKS.map((name) => `public_access_block_configuration.${name}`),
    { from: TRUE, to: FALSE }
  ),
  opening("stops blocking public access", ["state"], {
    types: aws("ebs_snapshot_block_public_access", "ec2_image_block_public_access"),
    from: /^block-/,
    to: /^unblocked$/
  }),
  opening("opens its API to the internet", ["vpc_config.endpoint_public_access"], {
    when: { "vpc_config.public_access_cidrs": /\/0$|^$|^\(/ }
  }),
  opening("opens its API to the internet", ["vpc_config.public_access_cidrs"], {
    ...at2(ANY_ADDRESS),
    unless: [{ "vpc_config.endpoint_public_access": FALSE }]
  }),
  opening("lets in every address", ["ingress.cidr"], {
    ...NEW,
    types: aws("db_security_group", "redshift_security_group"),
    to: ANY_ADDRESS
  }),
  opening("faces the internet", ["internal"], { types: aws("lb", "alb", "elb"), from: TRUE, to: FALSE }),
  opening("can be called without signing in", ["authorization_type"], {
    ...NEW,
    types: aws("lambda_function_url"),
    to: /^NONE$/
  }),
  opening("can be called without signing in", ["authorization", "authorization_type"], {
    types: aws("api_gateway_method", "apigatewayv2_route"),
    from: /^(AWS_IAM|CUSTOM|COGNITO_USER_POOLS|JWT)$/,
    to: /^NONE$/,
    unless: [{ http_method: /^OPTIONS$/ }, { route_key: /^OPTIONS / }]
  }),
  opening("can be called without signing in", [
    "allow_unauthenticated_identities",
    "advanced_security_options.anonymous_auth_enabled"
  ]),
  opening("is opened to every AWS account", ["principal"], {
    ...NEW,
    types: aws("lambda_permission", "lambda_layer_version_permission", "cloudwatch_event_permission"),
    to: /^\*$/,
    unless: ["source_arn", "source_account", "principal_org_id", "organization_id", "condition.value"].map((path) => ({
      [path]: SET
    }))
  }),
  opening("is opened to every AWS account", ["shared_accounts"], { ...NEW, to: /^all$/ }),
  opening("is opened to every AWS account", ["group"], { ...NEW, types: aws("ami_launch_permission"), to: /^all$/ }),
  opening("is opened to every AWS account", ["permissions.account_ids"], {
    ...NEW,
    types: aws("ssm_document"),
    to: /^all$/i
  }),
  {
    kind: "access-widened",
    paths: ["permissions_boundary"],
    from: SET,
    to: UNSET,
    says: "loses its permissions boundary"
  }
];
var guards = [
  {
    types: aws("s3_bucket_versioning"),
    what: "a bucket's versioning",
    target: "bucket",
    when: { "versioning_configuration.status": /^(Enabled)?$/ }
  },
  { types: aws("s3_bucket_object_lock_configuration"), what: "a bucket's default object lock", target: "bucket" },
  { types: aws("s3_bucket_replication_configuration"), what: "a bucket's replication", target: "bucket" },
  {
    types: aws("s3_bucket_server_side_encryption_configuration"),
    what: "a bucket's encryption with a KMS key",
    target: "bucket",
    when: { "rule.apply_server_side_encryption_by_default.sse_algorithm": /^aws:kms/ }
  },
  {
    kind: "exposure",
    types: aws("s3_bucket_public_access_block"),
    what: "a bucket's block on public access",
    target: "bucket",
    when: { block_public_policy: /^(true)?$/, skip_destroy: OFF }
  },
  {
    kind: "exposure",
    types: aws("s3_account_public_access_block", "ebs_snapshot_block_public_access", "vpc_block_public_access_options"),
    what: "the account's block on public access"
  },
  { types: aws("ebs_encryption_by_default"), what: "the encryption of new volumes", when: { enabled: TRUE } },
  {
    types: aws("efs_backup_policy"),
    what: "a file system's backups",
    target: "file_system_id",
    when: { "backup_policy.status": /^ENABLED$/ }
  },
  { types: aws("backup_plan", "dlm_lifecycle_policy"), what: "a schedule of backups" },
  { types: aws("backup_selection"), what: "resources from a backup plan", target: "plan_id" },
  { types: aws("backup_vault_lock_configuration"), what: "a vault's lock", target: "backup_vault_name" },
  { types: aws("glacier_vault_lock"), what: "a vault's lock", target: "vault_name" },
  { types: aws("cloudtrail", "config_configuration_recorder"), what: "an audit log" },
  { types: aws("guardduty_detector", "securityhub_account"), what: "threat detection" },
  {
    types: aws("wafv2_web_acl_association", "wafregional_web_acl_association"),
    what: "a web application firewall",
    target: "resource_arn"
  },
  {
    types: aws("organizations_policy_attachment"),
    what: "an organisation's policy from its target",
    target: "target_id",
    when: { skip_destroy: OFF }
  },
  {
    types: aws("ssoadmin_permissions_boundary_attachment"),
    what: "a permissions boundary",
    target: "permission_set_arn"
  }
];
var managedPolicy = (name) => ({ match: new RegExp(`^arn:[\\w-]+:iam::aws:policy/${name}$`), name });
var AWS = {
  prefix: "aws_",
  stores,
  aftermaths,
  settings,
  guards,
  grants: [
    {
      types: aws(
        "iam_role_policy_attachment",
        "iam_user_policy_attachment",
        "iam_group_policy_attachment",
        "iam_policy_attachment"
      ),
      roles: ["policy_arn"],
      members: ["role", "user", "group", "roles", "users", "groups"]
    },
    {
      types: aws(
        "iam_role_policy_attachments_exclusive",
        "iam_user_policy_attachments_exclusive",
        "iam_group_policy_attachments_exclusive"
      ),
      roles: ["policy_arns"],
      members: ["role_name", "user_name", "group_name"]
    },
    { types: aws("iam_role"), roles: ["managed_policy_arns"], members: ["name"] },
    {
      types: aws("ssoadmin_managed_policy_attachment", "ssoadmin_managed_policy_attachments_exclusive"),
      roles: ["managed_policy_arn", "managed_policy_arns"],
      members: ["permission_set_arn"]
    },
    {
      types: aws("eks_access_policy_association"),
      roles: ["policy_arn"],
      members: ["principal_arn"],
      scopes: ["cluster_name"]
    }
  ],
  adminRoles: [
    { ...managedPolicy("AdministratorAccess"), includes: /(FullAccess|PowerUserAccess)$/ },
    ...["IAMFullAccess", "PowerUserAccess", "AWSOrganizationsFullAccess"].map(managedPolicy),
    { match: /:cluster-access-policy\/AmazonEKSClusterAdminPolicy$/, name: "AmazonEKSClusterAdminPolicy" }
  ],
  firewalls: [
    { types: aws("security_group", "default_security_group"), group: ["id"] },
    { types: aws("security_group_rule", "vpc_security_group_ingress_rule"), group: ["security_group_id"] },
    { types: aws("lightsail_instance_public_ports"), group: ["instance_name"] }
  ],
  policies: [
    ...["policy", "assume_role_policy", "inline_policy", "access_policies", "access_policy", "policy_document"],
    ...["resource_policy", "content"]
  ],
  policyHolders: [
    { aws_iam_role: "name", aws_iam_role_policy: "role" },
    { aws_iam_user_policy: "user" },
    { aws_iam_group_policy: "group" },
    { aws_s3_bucket: "bucket", aws_s3_bucket_policy: "bucket" },
    { aws_sqs_queue: "url", aws_sqs_queue_policy: "queue_url" },
    { aws_sns_topic: "arn", aws_sns_topic_policy: "arn" },
    { aws_kms_key: "key_id", aws_kms_key_policy: "key_id" },
    { aws_secretsmanager_secret: "arn", aws_secretsmanager_secret_policy: "secret_arn" },
    { aws_opensearch_domain: "domain_name", aws_opensearch_domain_policy: "domain_name" },
    { aws_elasticsearch_domain: "domain_name", aws_elasticsearch_domain_policy: "domain_name" },
    { aws_api_gateway_rest_api: "id", aws_api_gateway_rest_api_policy: "rest_api_id" }
  ]
};

// src/risk/clouds/azure.ts
var azure = (...names2) => names2.map((name) => `azurerm_${name}`);
var stores2 = [
  {
    noun: "database server",
    types: azure(
      "postgresql_flexible_server",
      "mysql_flexible_server",
      "postgresql_server",
      "mysql_server",
      "mariadb_server"
    ),
    unless: [{ create_mode: /^Replica$/, replication_role: UNSET }]
  },
  {
    noun: "database server",
    types: azure(
      "mssql_server",
      "mssql_managed_instance",
      "sql_server",
      "sql_managed_instance",
      "cosmosdb_account",
      "cosmosdb_postgresql_cluster",
      "cosmosdb_cassandra_cluster",
      "mongo_cluster",
      "kusto_cluster",
      "synapse_workspace"
    )
  },
  {
    noun: "database",
    types: azure(
      "mssql_database",
      "mssql_managed_database",
      "sql_database",
      "postgresql_flexible_server_database",
      "postgresql_database",
      "mysql_flexible_database",
      "mysql_database",
      "mariadb_database",
      "cosmosdb_sql_database",
      "cosmosdb_mongo_database",
      "cosmosdb_gremlin_database",
      "cosmosdb_cassandra_keyspace",
      "kusto_database",
      "synapse_sql_pool",
      "oracle_autonomous_database",
      "confidential_ledger",
      "healthcare_fhir_service",
      "healthcare_dicom_service"
    ),
    unless: [{ create_mode: /^(Online)?Secondary$/ }]
  },
  {
    noun: "table",
    types: azure(
      "cosmosdb_sql_container",
      "cosmosdb_mongo_collection",
      "cosmosdb_gremlin_graph",
      "cosmosdb_cassandra_table",
      "cosmosdb_table",
      "storage_table"
    )
  },
  { noun: "storage account", types: azure("storage_account") },
  { noun: "storage container", types: azure("storage_container", "storage_data_lake_gen2_filesystem") },
  { noun: "file system", types: azure("storage_share", "managed_lustre_file_system") },
  { noun: "volume", types: azure("managed_disk", "netapp_volume", "elastic_san_volume") },
  {
    noun: "cache",
    types: azure("redis_cache", "managed_redis", "redis_enterprise_cluster", "redis_enterprise_database")
  },
  { noun: "search index", types: azure("search_service") },
  {
    noun: "queue",
    types: azure("storage_queue", "servicebus_namespace", "servicebus_queue", "servicebus_subscription")
  },
  { noun: "stream", types: azure("eventhub", "eventhub_namespace") },
  { noun: "log workspace", types: azure("log_analytics_workspace", "monitor_workspace") },
  {
    noun: "vault",
    types: azure(
      "key_vault",
      "key_vault_managed_hardware_security_module",
      "recovery_services_vault",
      "data_protection_backup_vault",
      "netapp_backup_vault"
    )
  },
  { noun: "encryption key", types: azure("key_vault_key", "key_vault_managed_hardware_security_module_key") },
  { noun: "backup", types: azure("snapshot", "netapp_snapshot", "postgresql_flexible_server_backup") },
  { noun: "registry", types: azure("container_registry") },
  { noun: "user directory", types: azure("aadb2c_directory", "active_directory_domain_service") },
  { noun: "subscription", types: azure("subscription") }
];
var aftermaths2 = [
  {
    when: { soft_delete_retention_days: SET, purge_protection_enabled: TRUE },
    says: "It can be recovered for {soft_delete_retention_days} days."
  },
  {
    when: { soft_delete_retention_days: SET, purge_protection_enabled: /^(false)?$/ },
    says: "It can be recovered for {soft_delete_retention_days} days unless the provider purges it, which it does by default."
  },
  {
    types: azure("mssql_database"),
    when: { "short_term_retention_policy.retention_days": SET },
    says: "While its server exists, it can be restored for {short_term_retention_policy.retention_days} days."
  }
];
var ALL_NETWORKS = "accepts traffic from every network";
var vastRange = (start, end) => [
  opening("lets in much of the internet", [start], { ...NEW, to: /^0\./, when: { [end]: /^[1-9]/ } }),
  opening("lets in much of the internet", [end], { ...NEW, to: /^255\./, unless: [{ [start]: /^255\./ }] })
];
var settings2 = [
  safeguard("purge protection", ["purge_protection_enabled"]),
  safeguard("soft delete", ["soft_delete_enabled"]),
  safeguard("soft delete", ["soft_delete"], { from: /On$/, to: /^Off$/ }),
  safeguard(
    "soft delete",
    ["blob_properties.delete_retention_policy.days", "blob_properties.container_delete_retention_policy.days"],
    { from: /^[1-9]/, to: /^0?$/ }
  ),
  safeguard("versioning", ["blob_properties.versioning_enabled"]),
  safeguard("point-in-time recovery", ["blob_properties.restore_policy.days"], { from: SET, to: UNSET }),
  safeguard("automatic backups", [
    "backup.enabled",
    "redis_configuration.rdb_backup_enabled",
    "redis_configuration.aof_backup_enabled"
  ]),
  safeguard(
    "backups in a second region",
    ["geo_redundant_backup_enabled", "geo_backup_enabled", "geo_backup_policy_enabled"],
    { to: FALSE }
  ),
  safeguard("encryption at rest", [
    ...["transparent_data_encryption_enabled", "infrastructure_encryption_enabled", "disk_encryption_enabled"],
    ...["double_encryption_enabled", "encryption_at_host_enabled", "host_encryption_enabled", "data_encrypted"],
    "default_node_pool.host_encryption_enabled"
  ]),
  safeguard(
    "encryption in transit",
    [
      "https_only",
      "https_traffic_only_enabled",
      "enable_https_traffic_only",
      "ssl_enforcement_enabled",
      "smb3_protocol_encryption_enabled"
    ],
    { to: FALSE }
  ),
  safeguard("encryption in transit", ["non_ssl_port_enabled", "enable_non_ssl_port"], { from: FALSE, to: TRUE }),
  safeguard("role-based access control", ["role_based_access_control_enabled"], { to: FALSE }),
  opening("can be read by anyone", ["container_access_type"], { ...NEW, to: /^(blob|container)$/ }),
  opening("can be listed by anyone", ["container_access_type"], { from: /^blob$/, to: /^container$/ }),
  opening("can be read by anyone", ["anonymous_pull_enabled"], NEW),
  opening("stops blocking public access", ["allow_nested_items_to_be_public", "allow_blob_public_access"]),
  opening("is opened to public networks", ["public_network_access_enabled", "public_network_enabled"]),
  opening("is opened to public networks", ["public_network_access"], { from: /^Disabled$/, to: /^Enabled$/ }),
  opening("gets a public address", ["public_data_endpoint_enabled"], NEW),
  opening(
    ALL_NETWORKS,
    [
      ...["default_action", "network_rules.default_action", "network_acls.default_action"],
      ...[
        "network_rule_set.default_action",
        "network_rulesets.default_action",
        "site_config.ip_restriction_default_action"
      ]
    ],
    { from: /^Deny$/i, to: /^Allow$/i, unless: [{ public_network_access_enabled: FALSE }] }
  ),
  opening(ALL_NETWORKS, ["ip_rules", "network_rules.ip_rules", "network_acls.ip_rules", "ip_range_filter"], {
    ...NEW,
    to: ANY_ADDRESS
  }),
  ...vastRange("start_ip_address", "end_ip_address"),
  ...vastRange("start_ip", "end_ip"),
  opening("opens its API to the internet", ["private_cluster_enabled"], { from: TRUE, to: FALSE }),
  opening(
    "opens its API to the internet",
    ["api_server_access_profile.authorized_ip_ranges", "api_server_authorized_ip_ranges"],
    {
      ...at2(/^(0\.0\.0\.0\/0)?$/),
      unless: [{ private_cluster_enabled: TRUE }]
    }
  )
];
var guards2 = [
  { types: azure("management_lock"), what: "a lock against deletion", target: "scope" },
  {
    types: azure("storage_container_immutability_policy"),
    what: "a container's immutability",
    target: "storage_container_resource_manager_id"
  },
  { types: azure("backup_protected_vm"), what: "a machine's backups", target: "source_vm_id" },
  { types: azure("backup_protected_file_share"), what: "a file share's backups", target: "source_file_share_name" },
  { types: azure("data_protection_backup_instance_disk"), what: "a disk's backups", target: "disk_id" },
  {
    types: azure("data_protection_backup_instance_blob_storage"),
    what: "a storage account's backups",
    target: "storage_account_id"
  },
  {
    types: azure(
      "data_protection_backup_instance_postgresql_flexible_server",
      "data_protection_backup_instance_mysql_flexible_server"
    ),
    what: "a database server's backups",
    target: "server_id"
  },
  { types: azure("mssql_server_extended_auditing_policy"), what: "an audit log", target: "server_id" },
  {
    kind: "exposure",
    types: azure("storage_account_network_rules"),
    what: "a storage account's firewall",
    target: "storage_account_id",
    when: { default_action: /^Deny$/i }
  },
  { types: azure("subnet_network_security_group_association"), what: "a subnet's security group", target: "subnet_id" }
];
var role = (name, id) => ({ match: new RegExp(`^${name}$|(^|/)${id}$`, "i"), name });
var AZURE = {
  prefix: "azurerm_",
  stores: stores2,
  aftermaths: aftermaths2,
  settings: settings2,
  guards: guards2,
  grants: [
    {
      types: azure("role_assignment", "pim_active_role_assignment", "pim_eligible_role_assignment"),
      roles: ["role_definition_name", "role_definition_id"],
      members: ["principal_id"],
      scopes: ["scope"]
    }
  ],
  adminRoles: [
    { ...role("Owner", "8e3af657-a8ff-443c-a75c-2fe8c4bcb635"), includes: /^Contributor$|Administrator$/ },
    role("Contributor", "b24988ac-6180-42a0-ab88-20f7382dd24c"),
    role("User Access Administrator", "18d7d88d-d35e-4fb5-a5c3-7773c20a72d9"),
    role("Role Based Access Control Administrator", "f58310d9-a9f6-439a-9e8d-f62e7b41a168"),
    role("Azure Kubernetes Service RBAC Cluster Admin", "b1ff04bb-8a4e-4dc4-8eb5-8693973ce19b")
  ],
  firewalls: [
    { types: azure("network_security_group"), group: ["resource_group_name", "name"] },
    { types: azure("network_security_rule"), group: ["resource_group_name", "network_security_group_name"] }
  ],
  policies: ["permissions"]
};

// src/risk/clouds/cloud-foundry.ts
var CLOUD_FOUNDRY = {
  prefix: "cloudfoundry_",
  stores: [
    { noun: "service instance", types: ["cloudfoundry_service_instance"], unless: [{ type: /^user-provided$/ }] },
    { noun: "space", types: ["cloudfoundry_space"] },
    { noun: "organisation", types: ["cloudfoundry_org"] }
  ],
  aftermaths: [
    { types: ["cloudfoundry_service_instance"], when: {}, says: "Whether a backup survives is up to its broker." },
    { types: ["cloudfoundry_space", "cloudfoundry_org"], when: {}, says: CONTENTS_GO }
  ],
  settings: [
    opening("is offered to every organisation", ["type"], {
      types: ["cloudfoundry_service_plan_visibility"],
      from: /^(admin|organization|space)$/,
      to: /^public$/
    }),
    {
      kind: "access-widened",
      paths: ["allow_ssh", "enable_ssh"],
      from: /^false$/,
      to: /^true$/,
      says: "lets developers open a shell in its containers"
    }
  ],
  guards: [],
  grants: [
    { types: ["cloudfoundry_org_role"], roles: ["type"], members: ["username", "user"], scopes: ["org"] },
    {
      types: ["cloudfoundry_org_users"],
      roles: [],
      role: "organization_manager",
      members: ["managers"],
      scopes: ["org"]
    }
  ],
  adminRoles: [{ match: /^organization_manager$/ }],
  firewalls: [],
  policies: []
};

// src/risk/clouds/common.ts
var DELETION_PROTECTION = [
  ...["deletion_protection", "deletion_protection_enabled", "enable_deletion_protection", "delete_protection"],
  ...["termination_protection", "termination_protection_enabled"]
];
var PROTECTED = /^(true|ACTIVE|ENABLED|PROTECTED)$/;
var COMMON_AFTERMATHS = DELETION_PROTECTION.map((path) => ({
  when: { [path]: PROTECTED },
  says: WILL_FAIL
}));
var COMMON_SETTINGS = [
  safeguard("deletion protection", DELETION_PROTECTION, {
    from: PROTECTED,
    to: /^(false|INACTIVE|DISABLED|UNPROTECTED|)$/
  }),
  safeguard("encryption at rest", ["storage_encrypted", "encrypted", "at_rest_encryption_enabled"]),
  safeguard("encryption in transit", ["transit_encryption_enabled", "encryption_in_transit_enabled"]),
  safeguard("versioning", ["versioning.enabled"]),
  safeguard("automatic backups", ["backup_retention_period", "backup_retention_days"], KEPT_FOR_DAYS),
  safeguard("the last backup that a destroy takes", ["skip_final_snapshot", "skip_final_backup"], at2(TRUE))
];
var TURNED_OFF = { to: FALSE };
var TURNED_ON = { from: FALSE, to: TRUE };
var SWITCHES = [
  [/(^|_)deletion_protection(_enabled)?$/, safeguard("deletion protection", [], TURNED_OFF)],
  [/(^|_)(encryption_enabled|encrypted)$/, safeguard("encryption", [], TURNED_OFF)],
  [/(^|_)encryption_disabled$/, safeguard("encryption", [], TURNED_ON)],
  [/^versioning_enabled$/, safeguard("versioning", [], TURNED_OFF)],
  [/^point_in_time_recovery_enabled$/, safeguard("point-in-time recovery", [], TURNED_OFF)],
  [/^skip_final_/, safeguard("the last backup that a destroy takes", [], TURNED_ON)]
];

// src/risk/clouds/google.ts
var google = (...names2) => names2.map((name) => `google_${name}`);
var listed3 = [
  { noun: "database server", types: google("sql_database_instance"), unless: [{ master_instance_name: SET }] },
  {
    noun: "database server",
    types: google("spanner_instance", "bigtable_instance", "alloydb_cluster", "dataproc_metastore_service")
  },
  {
    noun: "database",
    types: google(
      "sql_database",
      "spanner_database",
      "firestore_database",
      "oracle_database_autonomous_database",
      "healthcare_fhir_store",
      "healthcare_dicom_store",
      "healthcare_hl7_v2_store",
      "vertex_ai_featurestore"
    )
  },
  { noun: "dataset", types: google("bigquery_dataset", "healthcare_dataset") },
  {
    noun: "table",
    types: google("bigquery_table"),
    unless: [
      { view: SET },
      { materialized_view: SET },
      { external_data_configuration: SET },
      { type: /VIEW$|^EXTERNAL$/ }
    ]
  },
  { noun: "table", types: google("bigtable_table") },
  { noun: "bucket", types: google("storage_bucket") },
  {
    noun: "log bucket",
    types: google("logging_project_bucket_config"),
    unless: [{ bucket_id: /^_(Default|Required)$/ }]
  },
  { noun: "volume", types: google("compute_disk", "compute_region_disk", "netapp_volume") },
  { noun: "file system", types: google("filestore_instance", "lustre_instance", "parallelstore_instance") },
  { noun: "cache", types: google("redis_instance", "redis_cluster", "memorystore_instance") },
  { noun: "queue", types: google("pubsub_subscription", "cloud_tasks_queue") },
  { noun: "stream", types: google("managed_kafka_cluster", "managed_kafka_topic", "pubsub_lite_topic") },
  { noun: "backup", types: google("compute_snapshot", "filestore_backup", "alloydb_backup", "netapp_backup") },
  { noun: "vault", types: google("backup_dr_backup_vault", "netapp_backup_vault") },
  {
    noun: "encryption key",
    types: google("kms_crypto_key", "kms_crypto_key_version", "privateca_certificate_authority")
  },
  { noun: "secret", types: google("secret_manager_secret", "secret_manager_regional_secret") },
  {
    noun: "repository",
    types: google("artifact_registry_repository", "sourcerepo_repository", "secure_source_manager_repository"),
    unless: [{ mode: /^(REMOTE|VIRTUAL)_REPOSITORY$/ }]
  },
  { noun: "user directory", types: google("active_directory_domain") },
  { noun: "project", types: google("project"), unless: [{ skip_delete: TRUE }] }
];
var stores3 = listed3.map((store2) => ({
  ...store2,
  unless: [...store2.unless ?? [], { deletion_policy: /^ABANDON$/ }]
}));
var aftermaths3 = [
  { when: { "settings.deletion_protection_enabled": TRUE }, says: WILL_FAIL },
  { when: { enable_drop_protection: TRUE }, says: WILL_FAIL },
  { when: { deletion_policy: /^PREVENT$/ }, says: WILL_FAIL },
  { when: { delete_protection_state: /_ENABLED$/ }, says: WILL_FAIL },
  { when: { "settings.final_backup_config.enabled": TRUE }, says: "A final backup is kept." },
  { when: { "settings.retain_backups_on_delete": TRUE }, says: "Its backups are kept." },
  { when: { "settings.retain_backups_on_delete": FALSE }, says: "Its backups are deleted too." },
  { when: { create_snapshot_before_destroy: TRUE }, says: "A final snapshot is kept." },
  { when: { create_snapshot_before_destroy: FALSE }, says: "No final snapshot is kept." },
  { types: google("storage_bucket"), when: { force_destroy: FALSE }, says: FAILS_UNLESS_EMPTY },
  { types: google("storage_bucket"), when: { force_destroy: TRUE }, says: CONTENTS_GO },
  { when: { delete_contents_on_destroy: FALSE }, says: FAILS_UNLESS_EMPTY },
  { when: { delete_contents_on_destroy: TRUE }, says: CONTENTS_GO },
  {
    when: { "soft_delete_policy.retention_duration_seconds": /^[1-9]/ },
    says: "It can be recovered for {soft_delete_policy.retention_duration_seconds} seconds."
  },
  { types: google("project"), when: {}, says: "It can be restored for 30 days, but some of its data goes sooner." },
  {
    types: google("kms_crypto_key"),
    when: {},
    says: "Once its waiting period ends, nothing that it encrypted can be read."
  }
];
var ANYONE = /^all(Authenticated)?Users$/;
var BY_ACL2 = "is opened to anyone by its ACL";
var settings3 = [
  safeguard("deletion protection", ["settings.deletion_protection_enabled", "enable_drop_protection"]),
  safeguard("deletion protection", ["deletion_policy"], { from: /^PREVENT$/, to: /^(DELETE)?$/ }),
  safeguard("deletion protection", ["delete_protection_state"], { from: /_ENABLED$/, to: /_DISABLED$/ }),
  forcedDestroy(["force_destroy", "force_delete", "delete_contents_on_destroy"], {
    types: [
      ...stores3.flatMap(({ types }) => types),
      ...google("dns_managed_zone", "storage_folder", "storage_managed_folder")
    ]
  }),
  safeguard("the last backup that a destroy takes", [
    "create_snapshot_before_destroy",
    "settings.final_backup_config.enabled"
  ]),
  safeguard("automatic backups", ["settings.backup_configuration.enabled"]),
  safeguard("automatic backups", ["automated_backup_policy.enabled", "backup_config.scheduled_backup_enabled"], {
    to: FALSE
  }),
  safeguard(
    "point-in-time recovery",
    [
      "settings.backup_configuration.point_in_time_recovery_enabled",
      "settings.backup_configuration.binary_log_enabled",
      "continuous_backup_config.enabled"
    ],
    { to: FALSE }
  ),
  safeguard("point-in-time recovery", ["point_in_time_recovery_enablement"], { from: /_ENABLED$/, to: /_DISABLED$/ }),
  safeguard("soft delete", ["soft_delete_policy.retention_duration_seconds"], { from: /^[1-9]/, to: /^0$/ }),
  safeguard("its retention policy", ["retention_policy.retention_period"], {
    types: google("storage_bucket"),
    from: SET,
    to: UNSET
  }),
  safeguard("encryption at rest", ["database_encryption.state"], { from: /^ENCRYPTED$/, to: /^DECRYPTED$/ }),
  safeguard("encryption in transit", ["settings.ip_configuration.require_ssl"], {
    unless: [{ "settings.ip_configuration.ssl_mode": /^(ENCRYPTED|TRUSTED|\()/ }]
  }),
  safeguard("encryption in transit", ["settings.ip_configuration.ssl_mode"], {
    from: /^(ENCRYPTED|TRUSTED)/,
    to: /^ALLOW_UNENCRYPTED/
  }),
  safeguard("encryption in transit", ["transit_encryption_mode"], { from: /SERVER_AUTHENTICATION$/, to: /DISABLED$/ }),
  safeguard("key rotation", ["rotation_period"], { types: google("kms_crypto_key"), from: SET, to: UNSET }),
  opening(
    "lets in every address",
    ["settings.ip_configuration.authorized_networks.value", "network_config.authorized_external_networks.cidr_range"],
    { ...NEW, to: ANY_ADDRESS }
  ),
  opening("gets a public address", ["settings.ip_configuration.ipv4_enabled", "network_config.enable_public_ip"]),
  opening("stops blocking public access", ["public_access_prevention"], { from: /^enforced$/, to: /^inherited$/ }),
  opening(BY_ACL2, ["entity"], { ...NEW, to: ANYONE }),
  opening(BY_ACL2, ["role_entity"], { ...NEW, to: /:all(Authenticated)?Users$/ }),
  opening(BY_ACL2, ["predefined_acl", "default_acl"], { ...NEW, to: /^(public-?read|authenticated-?read)/i }),
  opening(BY_ACL2, ["access.special_group", "access.iam_member", "special_group", "iam_member"], { ...NEW, to: ANYONE }),
  opening("can be called without signing in", ["invoker_iam_disabled"], { ...NEW, unless: [{ ingress: /INTERNAL/ }] }),
  opening("opens its API to the internet", ["private_cluster_config.enable_private_endpoint"], {
    from: TRUE,
    to: FALSE,
    unless: [{ master_authorized_networks_config: SET }]
  }),
  opening("opens its API to the internet", ["master_authorized_networks_config.cidr_blocks.cidr_block"], {
    ...NEW,
    to: ANY_ADDRESS
  }),
  opening("opens its API to the internet", ["master_authorized_networks_config"], {
    from: SET,
    to: UNSET,
    unless: [{ "private_cluster_config.enable_private_endpoint": TRUE }]
  }),
  {
    kind: "access-widened",
    paths: ["enable_legacy_abac"],
    to: TRUE,
    onCreate: true,
    says: "grants access that bypasses its roles"
  }
];
var guards3 = [
  { types: google("resource_manager_lien"), what: "a project's lien against deletion", target: "parent" },
  {
    types: google("iam_deny_policy", "org_policy_policy"),
    what: "a policy that limits what is allowed",
    target: "parent"
  },
  { types: google("project_organization_policy"), what: "a policy that limits what is allowed", target: "project" },
  {
    types: google("folder_organization_policy", "organization_policy"),
    what: "a policy that limits what is allowed",
    target: "constraint"
  },
  { types: google("access_context_manager_service_perimeter"), what: "a service perimeter" },
  {
    types: google("firestore_backup_schedule", "spanner_backup_schedule"),
    what: "a schedule of backups",
    target: "database"
  },
  { types: google("gke_backup_backup_plan"), what: "a schedule of backups", target: "cluster" },
  { types: google("backup_dr_backup_plan_association"), what: "a schedule of backups", target: "resource" },
  { types: google("project_iam_audit_config"), what: "an audit log", target: "project" },
  { types: google("organization_iam_audit_config"), what: "an audit log", target: "org_id" }
];
var SCOPES = [
  ...["table_id", "dataset_id", "bucket", "service_account_id", "secret_id", "crypto_key_id", "key_ring_id", "topic"],
  ...["subscription", "repository", "service", "cloud_function", "name", "database", "instance", "instance_name"],
  ...["subnetwork", "folder", "org_id", "billing_account_id", "project"]
];
var GOOGLE = {
  prefix: "google_",
  stores: stores3,
  aftermaths: aftermaths3,
  settings: settings3,
  guards: guards3,
  grants: [{ types: /_iam_(member|binding|policy)$/, roles: ["role"], members: ["member", "members"], scopes: SCOPES }],
  adminRoles: [
    { match: /^roles\/owner$/, name: "roles/owner", includes: /./ },
    { match: /^roles\/(editor|admin|[\w.]+\.admin)$/ },
    { match: /^roles\/iam\.(security|role|organizationRole|serviceAccount|serviceAccountKey)Admin$/ },
    { match: /^roles\/resourcemanager\.(organization|folder|folderIam|projectIam)Admin$/ }
  ],
  anyone: ANYONE,
  everyone: "allUsers",
  firewalls: [
    { types: google("compute_firewall"), group: ["network"] },
    {
      types: google(
        "compute_firewall_policy_rule",
        "compute_network_firewall_policy_rule",
        "compute_region_network_firewall_policy_rule"
      ),
      group: ["firewall_policy"]
    },
    {
      types: google("compute_network_firewall_policy_with_rules", "compute_region_network_firewall_policy_with_rules"),
      group: ["name"]
    },
    { types: google("compute_firewall_policy_with_rules"), group: ["short_name"] }
  ],
  policies: []
};

// src/risk/clouds/kubernetes.ts
var kubernetes = (...names2) => names2.flatMap((name) => [`kubernetes_${name}`, `kubernetes_${name}_v1`]);
function isInternal(service) {
  const annotations = blocksAt(service, "metadata").flatMap((metadata) => entriesOf(child(metadata, "annotations")));
  return annotations.some(
    ([key, value]) => /^internal$/i.test(String(value)) || /internal/.test(key) && value !== "false"
  );
}
function loadBalancerRules(service) {
  const [spec] = blocksAt(service, "spec");
  if (textAt(spec, "type") !== "LoadBalancer" || isInternal(service)) return [];
  const sources2 = textsAt(spec, "load_balancer_source_ranges");
  return blocksAt(spec, "port").map((port2) => {
    const range = readPorts(textAt(port2, "port"));
    const protocol = textAt(port2, "protocol");
    return {
      direction: "inbound",
      effect: "allow",
      protocol: protocol === "" || protocol === UNKNOWN ? "tcp" : protocol.toLowerCase(),
      ports: range ? [range] : "unknown",
      peers: sources2.length > 0 ? sources2 : ["0.0.0.0/0"],
      targets: []
    };
  });
}
function subjectsOf2(binding) {
  return blocksAt(binding, "subject").map((subject) => {
    const [name, namespace] = [textAt(subject, "name"), textAt(subject, "namespace")];
    if (textAt(subject, "kind") !== "ServiceAccount" || namespace === "") return name;
    return [name, namespace].includes(UNKNOWN) ? UNKNOWN : `${namespace}/${name}`;
  });
}
var manifest = (noun, kind) => ({
  noun,
  types: ["kubernetes_manifest"],
  when: { "manifest.kind": new RegExp(`^${kind}$`) }
});
var KUBERNETES = {
  prefix: "kubernetes_",
  stores: [
    {
      noun: "volume",
      types: kubernetes("persistent_volume"),
      unless: [{ "spec.persistent_volume_reclaim_policy": /^Retain$/ }]
    },
    { noun: "volume claim", types: kubernetes("persistent_volume_claim") },
    { noun: "namespace", types: kubernetes("namespace") },
    manifest("volume claim", "PersistentVolumeClaim"),
    manifest("namespace", "Namespace"),
    manifest("custom resource definition", "CustomResourceDefinition")
  ],
  aftermaths: [
    { types: kubernetes("namespace"), when: {}, says: CONTENTS_GO },
    {
      types: kubernetes("persistent_volume_claim"),
      when: {},
      says: "Its disk survives only if the reclaim policy of its volume is `Retain`."
    }
  ],
  settings: [
    safeguard("the keeping of released disks", ["spec.persistent_volume_reclaim_policy", "reclaim_policy"], {
      from: /^Retain$/,
      to: /^(Delete|Recycle)$/
    }),
    safeguard("the keeping of released disks", ["spec.persistent_volume_claim_retention_policy.when_deleted"], {
      from: /^Retain$/,
      to: /^Delete$/
    }),
    {
      kind: "access-widened",
      paths: ["spec", "spec.template.spec", "spec.job_template.spec.template.spec"].flatMap(
        (pod) => ["container", "init_container"].map((container) => `${pod}.${container}.security_context.privileged`)
      ),
      to: TRUE,
      says: "runs a container with full access to its node"
    }
  ],
  guards: [
    {
      types: kubernetes("network_policy"),
      what: "a policy that denies inbound traffic",
      target: "metadata.namespace",
      when: { "spec.policy_types": /^Ingress$/, "spec.ingress": UNSET }
    }
  ],
  grants: [
    {
      types: kubernetes("cluster_role_binding"),
      roles: ["role_ref.name"],
      members: ["subject.name"],
      readMembers: subjectsOf2
    },
    {
      types: kubernetes("role_binding"),
      roles: ["role_ref.name"],
      members: ["subject.name"],
      readMembers: subjectsOf2,
      scopes: ["metadata.namespace"]
    }
  ],
  adminRoles: [{ match: /^cluster-admin$/ }],
  anyone: /^system:(anonymous|unauthenticated)$/,
  firewalls: [
    { types: kubernetes("service"), group: ["metadata.namespace", "metadata.name"], rules: loadBalancerRules }
  ],
  policies: ["rule"]
};

// src/risk/clouds/index.ts
var CLOUDS = [AWS, AZURE, GOOGLE, KUBERNETES, CLOUD_FOUNDRY];
var attributeOf2 = (path) => path.replace(/\..*/, "");
var watch = (setting, path) => ({ setting, path, attribute: attributeOf2(path) });
function findRows(type) {
  const cloud = CLOUDS.find(({ prefix }) => type.startsWith(prefix));
  const fits3 = ({ types }) => types === void 0 || (types instanceof RegExp ? types.test(type) : types.includes(type));
  const settings4 = /* @__PURE__ */ new Map();
  for (const setting of [...COMMON_SETTINGS, ...cloud?.settings ?? []].filter(fits3)) {
    for (const path of setting.paths) {
      const watched = watch(setting, path);
      const limits = setting.onCreate ? [setting.when ?? {}, ...setting.unless ?? []].flatMap(Object.keys) : [];
      for (const attribute4 of unique([path, ...limits].map(attributeOf2))) {
        cached(settings4, attribute4, () => []).push(watched);
      }
    }
  }
  return {
    cloud,
    stores: cloud?.stores.filter(fits3) ?? [],
    aftermaths: [...COMMON_AFTERMATHS, ...cloud?.aftermaths ?? []].filter(fits3),
    settings: settings4,
    guard: cloud?.guards.find(fits3),
    grant: cloud?.grants.find(fits3),
    firewall: cloud?.firewalls.find(fits3)
  };
}
var known = /* @__PURE__ */ new Map();
var rowsOf2 = (type) => cached(known, type, () => findRows(type));

// src/risk/values.ts
var oldSide = ({ before }) => ({ values: before });
var newSide = ({ after, afterUnknown }) => ({ values: after, unknown: afterUnknown });
var BLOCK2 = "{}";
function collect(value, unknown3, steps, depth, found2) {
  const step2 = steps[depth];
  if (unknown3 === true) found2.push(UNKNOWN);
  else if (Array.isArray(value)) value.forEach((item2, at3) => collect(item2, child(unknown3, at3), steps, depth, found2));
  else if (step2 !== void 0) collect(child(value, step2), child(unknown3, step2), steps, depth + 1, found2);
  else found2.push(isContainer(value) ? BLOCK2 : textOf(value));
}
var stepsOf2 = /* @__PURE__ */ new Map();
function valuesAt({ values, unknown: unknown3 }, path) {
  const found2 = [];
  collect(
    values,
    unknown3,
    cached(stepsOf2, path, () => path.split(".")),
    0,
    found2
  );
  return found2.length > 0 ? found2 : [""];
}
var valueAt = (side2, path) => valuesAt(side2, path)[0] ?? "";
var isKnown = (value) => value !== "" && value !== UNKNOWN;
function holds(when, side2) {
  for (const path in when) if (!valuesAt(side2, path).some((value) => when[path]?.test(value))) return false;
  return true;
}
function applies({ when = {}, unless = [] }, side2) {
  return holds(when, side2) && !unless.some((exception) => holds(exception, side2));
}
var lastPart = (id) => id.slice(id.lastIndexOf("/") + 1).toLowerCase();

// src/risk/inspection.ts
var IDENTITY = [
  ...[
    "name",
    "name_prefix",
    "metadata.name",
    "metadata.namespace",
    "identifier",
    "cluster_identifier",
    "bucket",
    "key"
  ],
  ...["role", "user", "group", "function_name", "domain_name", "repository", "queue_url", "security_group_id"],
  ...["resource_group_name", "network_security_group_name", "storage_account_name", "storage_account_id", "server_id"],
  ...["scope", "principal_id", "project"]
];
var NAMES = [
  "id",
  "arn",
  "name",
  "bucket",
  "metadata.name",
  "project_id",
  "number",
  "self_link",
  "resource_manager_id"
];
var MOST_CANDIDATES = 20;
var isDestroyed = ({ action, order }) => action === "delete" || action === "replace" && order !== "forget-old";
var isWritten2 = ({ action }) => action === "create" || action === "update" || action === "replace";
var Inspection = class {
  constructor(plan2, { originOf: originOf3, redact }) {
    this.plan = plan2;
    this.originOf = originOf3;
    this.redact = redact;
    for (const resource of plan2.resources) {
      if (resource.mode === "managed") cached(this.#byType, resource.type, () => []).push(resource);
    }
  }
  plan;
  #byType = /* @__PURE__ */ new Map();
  #deleted = /* @__PURE__ */ new Map();
  #predecessors = /* @__PURE__ */ new Map();
  #taken = /* @__PURE__ */ new Set();
  #destroyedNames;
  originOf;
  redact;
  /** Unchanged resources are listed too, since they tell what is already allowed. */
  resources(hasRows) {
    return [...this.#byType].flatMap(([type, resources]) => hasRows(rowsOf2(type), type) ? resources : []);
  }
  /** Without a path, every value of the resource must be fit to quote. */
  mayQuote(resource, path) {
    return !this.plan.unmarked && !isSensitive(resource, path?.split(".")[0]);
  }
  /** A resource that this plan destroys under one address and creates under another still has a past. */
  before(resource) {
    if (resource.action !== "create") return oldSide(resource);
    const predecessor = cached(this.#predecessors, resource, () => this.#findPredecessor(resource));
    return predecessor && oldSide(predecessor);
  }
  destroyedAs(name) {
    if (!this.#destroyedNames) {
      const names2 = this.#destroyedNames = /* @__PURE__ */ new Map();
      for (const resource of this.plan.resources.filter(isDestroyed)) {
        const own2 = new Set(NAMES.map((path) => valueAt(oldSide(resource), path).toLowerCase()));
        for (const each of own2) if (each) cached(names2, each, () => []).push(resource);
      }
    }
    return this.#destroyedNames.get(name.toLowerCase()) ?? [];
  }
  /** A deleted resource is filed under each part of its identity, and under the empty key. */
  #deletedOf(type) {
    return cached(this.#deleted, type, () => {
      const index = /* @__PURE__ */ new Map();
      for (const old of this.#byType.get(type)?.filter(({ action }) => action === "delete") ?? []) {
        for (const key of ["", ...identityOf(oldSide(old))]) cached(index, key, () => []).push(old);
      }
      return index;
    });
  }
  #findPredecessor(created) {
    const deleted = this.#deletedOf(created.type);
    if (deleted.size === 0) return void 0;
    const identity2 = identityOf(newSide(created));
    const rarest = identity2.map((key) => deleted.get(key) ?? []).reduce((a, b) => b.length < a.length ? b : a, deleted.get("") ?? []);
    const isNamed = identity2.some(
      (key) => /^(name|metadata\.name|identifier|cluster_identifier|bucket|function_name)=/.test(key)
    );
    const found2 = rarest.slice(0, MOST_CANDIDATES).find(
      (old) => !this.#taken.has(old) && this.#isSameObject(old, created) && (isNamed || hasSameValues(old, created))
    );
    if (found2) this.#taken.add(found2);
    return found2;
  }
  /** An unknown id of a parent can stand for the old one only if that parent is made anew. */
  #isSameObject(old, created) {
    return IDENTITY.every((path) => {
      const [was, is] = [valueAt(oldSide(old), path), valueAt(newSide(created), path)];
      if (is !== UNKNOWN) return is === "" || is === was;
      return !path.endsWith("_id") || this.destroyedAs(was).length > 0;
    });
  }
};
function identityOf(side2) {
  return IDENTITY.flatMap((path) => {
    const value = valueAt(side2, path);
    return isKnown(value) ? `${path}=${value}` : [];
  });
}
function hasSameValues(old, { after, afterUnknown }) {
  return entriesOf(after).every(([key, value]) => {
    const was = child(old.before, key);
    return isZero(value) && isZero(was) || isSame(was, value, child(afterUnknown, key));
  });
}

// src/risk/rules/data-loss.ts
var DETAILS = ["destroyed"];
function aftermathOf(resource, inspection) {
  const before = oldSide(resource);
  const quote2 = (_, path) => {
    const value = inspection.mayQuote(resource, path) ? valueAt(before, path) : HIDDEN;
    return /^\d+$/.test(value) ? value : code(value);
  };
  const isShown = (path) => inspection.plan.source === "json" || resource.action === "delete" || valueAt(before, path) !== "";
  const told4 = rowsOf2(resource.type).aftermaths.filter(
    ({ when }) => holds(when, before) && Object.keys(when).every(isShown)
  );
  return unique(told4.map(({ says }) => says.replace(/\{([\w.]+)\}/g, quote2)));
}
function lossOf(resource, inspection) {
  const store2 = rowsOf2(resource.type).stores.find((row) => applies(row, oldSide(resource)));
  if (!store2) return [];
  const isReplaced = resource.action === "replace";
  const which = resource.deposed === void 0 ? `The ${store2.noun}` : `The old ${store2.noun} that an earlier replacement left`;
  const fate = isReplaced ? "is replaced, and its data does not carry over." : "is destroyed with its data.";
  const [forcing] = resource.replacePaths[0] ?? [];
  return {
    kind: "data-loss",
    resource,
    path: typeof forcing === "string" ? forcing : void 0,
    message: [which, fate, ...aftermathOf(resource, inspection)].join(" "),
    details: DETAILS,
    count: 1,
    noun: store2.noun,
    event: isReplaced ? "destroyed and recreated" : "destroyed"
  };
}
var dataLoss = (inspection) => inspection.resources(({ stores: stores4 }) => stores4.length > 0).filter(isDestroyed).flatMap((resource) => lossOf(resource, inspection));

// src/risk/policies/deferred.ts
var MERGED = ["source_policy_documents", "override_policy_documents", "source_json", "override_json"];
var UNREADABLE = { statements: [], documents: [], whole: false };
var isDocument = ({ mode, type }) => mode === "data" && POLICY_BLOCKS.has(type);
function together(parts) {
  return {
    statements: parts.flatMap(({ statements: statements3 }) => statements3),
    documents: parts.flatMap(({ documents }) => documents),
    whole: parts.every(({ whole: whole2 }) => whole2)
  };
}
function readingOf(statements3, written) {
  const canBeJudged = ({ effect, conditions }) => effect !== "unknown" && conditions.every(({ key }) => key !== UNKNOWN);
  const isLegible = (statement) => canBeJudged(statement) && !statement.actions.names.includes(UNKNOWN);
  return {
    statements: statements3.filter(canBeJudged),
    documents: [],
    whole: !oneOrMany(written).includes(UNKNOWN) && statements3.every(isLegible)
  };
}
function readLookup(document, inspection, seen = /* @__PURE__ */ new Set()) {
  if (seen.has(document)) return together([]);
  seen.add(document);
  const values = withUnknowns(document.after, document.afterUnknown);
  const block3 = POLICY_BLOCKS.get(document.type)?.block ?? "";
  const own2 = readingOf(readPolicy(document.type, values, block3) ?? [], child(values, block3));
  const merged = MERGED.flatMap((attribute4) => {
    const texts = oneOrMany(child(values, attribute4));
    const known2 = readingOf(
      texts.flatMap((text5) => readDocument(text5) ?? []),
      []
    );
    return texts.includes(UNKNOWN) ? [known2, statementsBehind(document, attribute4, inspection, seen)] : [known2];
  });
  return together([{ ...own2, documents: [document] }, ...merged]);
}
function namesakeKey(address) {
  const { modules: modules2 = [], name = address, key = "" } = parseAddress(address) ?? {};
  return `${printModules(modules2)} ${name}${key}`;
}
var namesakes = /* @__PURE__ */ new WeakMap();
function namesakeOf(resource, plan2) {
  if (!resource.type.endsWith("_policy") || resource.mode === "data") return void 0;
  const deferred2 = () => plan2.resources.filter((each) => isDocument(each) && each.action === "read");
  const byName3 = namesakes.get(plan2) ?? new Map(deferred2().map((each) => [namesakeKey(each.address), each]));
  namesakes.set(plan2, byName3);
  return byName3.get(namesakeKey(resource.address));
}
var isRequired = ({ type, mode, action }, attribute4) => mode === "data" || action === "update" || type.endsWith("_policy") || attribute4 === "assume_role_policy";
function statementsBehind(resource, attribute4, inspection, seen = /* @__PURE__ */ new Set()) {
  const origin = inspection.originOf(resource, attribute4);
  if (origin === "unset" || !origin && !isRequired(resource, attribute4)) return together([]);
  const literals = (origin?.written ?? []).flat().flatMap((written) => {
    const document = typeof written === "string" ? decodeJson(written) : written;
    const statements3 = readDocument(document);
    return statements3 ? readingOf(statements3, child(document, "Statement")) : [];
  });
  const lookups = origin?.lookups.filter(isDocument) ?? [namesakeOf(resource, inspection.plan) ?? []].flat();
  const readings = [...literals, ...lookups.map((document) => readLookup(document, inspection, seen))];
  return readings.length > 0 ? together(readings) : UNREADABLE;
}

// src/risk/rules/grants.ts
var POLICY = "policy_data";
var MOST_NAMED2 = 3;
function bindingsOf(resource, side2, inspection) {
  const { grant } = rowsOf2(resource.type);
  if (!grant) return [];
  const policy = withUnknowns(child(side2.values, POLICY), child(side2.unknown, POLICY));
  if (policy) {
    const deferred2 = policy === UNKNOWN ? statementsBehind(resource, POLICY, inspection) : void 0;
    if (deferred2?.whole === false) return void 0;
    return (deferred2?.statements ?? readDocument(policy) ?? []).map(({ actions, principals, conditions }) => ({
      roles: actions.names,
      members: principals.names,
      condition: conditions.flatMap(({ values }) => values).join()
    }));
  }
  const read2 = (paths) => paths.flatMap((path) => valuesAt(side2, path)).filter(Boolean);
  const members2 = grant.readMembers?.(withUnknowns(side2.values, side2.unknown)) ?? read2(grant.members);
  const named5 = grant.members.includes("username") && members2.some(isKnown) ? members2.filter(isKnown) : members2;
  const isListed = grant.role !== void 0 || child(side2.values, "members") !== void 0;
  const condition = valueAt(side2, "condition.expression") || textAt(side2.values, "condition");
  return [
    {
      roles: grant.role ? [grant.role] : read2(grant.roles),
      members: named5.length > 0 || isListed ? named5 : [""],
      condition
    }
  ];
}
function assignmentsIn(bindings, { type }) {
  const { adminRoles = [], anyone } = rowsOf2(type).cloud ?? {};
  return bindings.flatMap(({ roles, members: members2, condition }) => {
    const admins = unique(
      roles.flatMap((role2) => adminRoles.filter(({ match }) => match.test(role2)).map(({ name }) => name ?? role2))
    );
    const everyone = members2.filter((member) => anyone?.test(member));
    return [
      ...everyone.flatMap(
        (member) => (roles.length > 0 ? roles : [""]).map((role2) => ({ role: role2, member, condition, isPublic: true }))
      ),
      ...admins.flatMap(
        (role2) => members2.filter((member) => !anyone?.test(member)).map((member) => ({ role: role2, member, condition, isPublic: false }))
      )
    ];
  });
}
function scopeOf({ type }, side2) {
  const { cloud, grant } = rowsOf2(type);
  const scope = grant?.scopes?.map((path) => valueAt(side2, path)).find(Boolean) ?? "";
  if (scope === UNKNOWN) return UNKNOWN;
  const family = /^(.+)_iam_(?:member|binding|policy)$/.exec(type)?.[1];
  if (family) return `${family} ${lastPart(scope)}`;
  return `${cloud?.prefix ?? ""}${/_iam_(user|group)_/.exec(type)?.[1] ?? ""} ${scope.toLowerCase()}`;
}
var keyOf3 = (scope, { role: role2, member }, condition) => JSON.stringify([scope, role2, member.toLowerCase(), condition]);
function withOuterScopes(scope) {
  const steps = scope.split("/");
  return [scope, ...steps.slice(2).map((_, at3) => steps.slice(0, at3 + 2).join("/"))];
}
function keysCovering({ type }, scope, assignment) {
  const { adminRoles = [], everyone } = rowsOf2(type).cloud ?? {};
  const higher = assignment.isPublic ? [] : adminRoles.filter(({ includes }) => includes?.test(assignment.role));
  const roles = [assignment.role, ...higher.flatMap(({ name }) => name ?? [])];
  const members2 = [assignment.member, ...assignment.isPublic && everyone ? [everyone] : []];
  const wider = roles.flatMap((role2) => members2.map((member) => ({ ...assignment, role: role2, member })));
  return withOuterScopes(scope).flatMap(
    (outer) => wider.flatMap((each) => ["", each.condition].map((condition) => keyOf3(outer, each, condition)))
  );
}
function risksOf2(resource, added3, inspection) {
  const { grant } = rowsOf2(resource.type);
  const paths = [POLICY, ...grant?.roles ?? [], ...grant?.members ?? [], ...grant?.scopes ?? []];
  const mayQuote = paths.every((path2) => inspection.mayQuote(resource, path2));
  const path = paths.find((each) => valueAt(newSide(resource), each) !== "");
  const scope = grant?.scopes?.map((each) => valueAt(newSide(resource), each)).find(Boolean) ?? "";
  return [...groupBy(added3, ({ role: role2, isPublic }) => isPublic || !mayQuote ? isPublic : role2).values()].map((same2) => {
    const [{ isPublic }] = same2;
    const names2 = (values) => list(unique(values).filter(isKnown).map(code), MOST_NAMED2);
    const role2 = mayQuote && names2(same2.map((each) => each.role)) || (isPublic ? "a role" : "an admin role");
    const members2 = mayQuote ? names2(same2.map(({ member }) => member)) : "";
    const to = isPublic ? ` to anyone${members2 && ` (${members2})`}` : members2 && ` to ${members2}`;
    const on = mayQuote && isKnown(scope) ? ` on ${code(scope)}` : "";
    return {
      resource,
      path,
      message: `It grants ${role2}${to}${on}.`,
      details: mayQuote ? same2.map((each) => `${each.role} to ${each.member} on ${scope}`) : [`${same2.length} hidden`],
      count: 1,
      ...isPublic ? { kind: "exposure", noun: "resource", event: "made public" } : { kind: "access-widened", noun: "admin role", event: "granted" }
    };
  });
}
var newGrants = (inspection) => {
  const all2 = inspection.resources(({ grant }) => grant);
  const written = all2.filter(isWritten2);
  const read2 = (resource, side2) => assignmentsIn(bindingsOf(resource, side2, inspection) ?? [], resource);
  const existing = /* @__PURE__ */ new Set();
  for (const resource of written.length > 0 ? all2.filter(({ action }) => action !== "create") : []) {
    const scope = scopeOf(resource, oldSide(resource));
    for (const old of read2(resource, oldSide(resource))) if (old.member) existing.add(keyOf3(scope, old, old.condition));
  }
  return written.flatMap((resource) => {
    const bindings = bindingsOf(resource, newSide(resource), inspection);
    if (!bindings) return [{ resource, what: "the policy" }];
    const next = assignmentsIn(bindings, resource);
    if (next.length === 0) return [];
    const before = inspection.before(resource);
    const own2 = before ? read2(resource, before) : [];
    const scope = scopeOf(resource, newSide(resource));
    const keepsScope = before && (scope === UNKNOWN || scope === scopeOf(resource, before));
    const kept = new Set(keepsScope ? own2.map((old) => keyOf3(scope, old, old.condition)) : []);
    const isOld = (each) => keysCovering(resource, scope, each).some((key) => existing.has(key) || kept.has(key));
    const staying = new Set(next.map((each) => keyOf3("", each, "")));
    const vanished = groupBy(
      keepsScope ? own2.filter((old) => !staying.has(keyOf3("", old, ""))) : [],
      ({ role: role2 }) => role2
    );
    const added3 = next.filter((each) => !isOld(each) && !(each.member === UNKNOWN && vanished.get(each.role)?.pop()));
    return risksOf2(resource, added3, inspection);
  });
};

// src/risk/rules/guards.ts
function targetOf2({ type }, side2) {
  const target = rowsOf2(type).guard?.target;
  return target === void 0 ? "" : valueAt(side2, target);
}
function isTargetDestroyed(target, inspection) {
  const isTarget = ({ type }) => !rowsOf2(type).guard && !type.startsWith("aws_s3_bucket_");
  const names2 = target.startsWith("projects/") ? [target, lastPart(target)] : [target];
  return names2.some((name) => inspection.destroyedAs(name).some(isTarget));
}
var removedGuards = (inspection) => {
  const guards4 = inspection.resources(({ guard }) => guard);
  const keyOf5 = (resource, side2) => `${resource.type} ${targetOf2(resource, side2).toLowerCase()}`;
  const made = guards4.filter(({ action }) => action === "create" || action === "replace");
  const successors = new Set(
    made.filter((next) => applies(rowsOf2(next.type).guard ?? {}, newSide(next))).map((next) => keyOf5(next, newSide(next)))
  );
  return guards4.filter(isDestroyed).flatMap((resource) => {
    const { guard } = rowsOf2(resource.type);
    const before = oldSide(resource);
    if (!guard || resource.deposed !== void 0 || !applies(guard, before)) return [];
    const target = targetOf2(resource, before);
    const staysOnTarget = resource.action === "replace" && [target, UNKNOWN].includes(targetOf2(resource, newSide(resource)));
    if (staysOnTarget || successors.has(keyOf5(resource, before)) || isTargetDestroyed(target, inspection)) return [];
    const kind = guard.kind ?? "protection-removed";
    const message = `Destroying it removes ${guard.what}.`;
    return {
      kind,
      resource,
      path: guard.target,
      message,
      details: ["destroyed"],
      count: 1,
      noun: "safeguard",
      event: "removed"
    };
  });
};

// src/risk/policies/broad.ts
var WILDCARD = /^(\*|(\*|[\w-]+):\*|Microsoft\.\w+\/\*)$/i;
var PINNING = /^(aws:(source(account|owner|arn|org\w+|vpce?|ip)|vpcsourceip|principal(account|arn|org\w+|servicename)|userid)|kms:calleraccount|s3:dataaccesspoint\w+|elasticfilesystem:accessedviamounttarget)$/i;
var MATCHES_ALL = /^(\*|false|.*\/0|arn:(?![\w-]+:s3:::[^*])\D*\*)$/;
function pins({ test: test2, key, values }) {
  const mayBeAbsent = /Not|Null|IfExists|ForAllValues/i.test(test2);
  return !mayBeAbsent && PINNING.test(key) && !values.some((value) => MATCHES_ALL.test(value));
}
var trustsAllOfGitHub = ({ principals, conditions }) => principals.names.some((name) => name.endsWith("oidc-provider/token.actions.githubusercontent.com")) && conditions.every(({ key }) => key.endsWith(":aud"));
var namesAnyone = ({ principals }) => principals.except || principals.names.includes("*");
var isForAnyone = (statement) => namesAnyone(statement) && !statement.conditions.some(pins) || trustsAllOfGitHub(statement);
var accountOf = (principal) => /(?:^|:)(\d{12})(?::|$)/.exec(principal)?.[1] ?? principal;
function isKeyAdministration({ principals, actions }, account) {
  const isOwn2 = (name) => name === UNKNOWN || accountOf(name) === account;
  return principals.names.length > 0 && principals.names.every(isOwn2) && actions.names.every((name) => /^kms:/i.test(name));
}
function broadParts(statements3, resource, before = []) {
  const firstPrincipal = [...before, ...statements3].find(({ actions }) => actions.names.includes("kms:*"))?.principals.names[0];
  const owner = textAt(resource.before, "arn") || firstPrincipal;
  const account = owner && accountOf(owner);
  return statements3.flatMap((statement) => {
    if (statement.effect === "deny") return [];
    if (isForAnyone(statement)) return statement;
    if (namesAnyone(statement) || isKeyAdministration(statement, account)) return [];
    const wildcards = statement.actions.names.filter((name) => WILDCARD.test(name));
    if (statement.actions.except) return statement;
    return wildcards.length > 0 ? { ...statement, actions: only(wildcards) } : [];
  });
}

// src/risk/policies/holders.ts
var LIMITS2 = /^aws_(vpc_endpoint(_policy)?|organizations_policy)$/;
function attributesOf2(type) {
  const { policies = [] } = rowsOf2(type).cloud ?? {};
  const blocks = POLICY_BLOCKS.get(type)?.block;
  return policies.filter(
    (name) => type.startsWith("aws_") ? name !== "content" || LIMITS2.test(type) : name === blocks
  );
}
function holderOf({ type }, side2) {
  const holders = rowsOf2(type).cloud?.policyHolders ?? [];
  const at3 = holders.findIndex((holder2) => type in holder2);
  const name = at3 < 0 ? "" : valueAt(side2, holders[at3]?.[type] ?? "");
  return isKnown(name) ? `${at3} ${name}` : void 0;
}
var sideOfHolder = (attribute4) => attribute4 === "assume_role_policy" ? "trust" : "rights";
var ATTACHMENT = /^aws_iam_(role|user|group)_policy_attachment$/;
function takenOver(all2) {
  const inlineOf = (resource, side2) => {
    const kind = ATTACHMENT.exec(resource.type)?.[1] ?? /^aws_iam_(role|user|group)_policy$/.exec(resource.type)?.[1];
    return kind && `${kind} ${valueAt(side2, kind)}`;
  };
  const deleted = all2.filter(({ action, type }) => action === "delete" && type.endsWith("_policy"));
  const going = groupBy(deleted, (each) => inlineOf(each, oldSide(each)));
  const attached = all2.filter(
    (each) => each.action === "create" && ATTACHMENT.test(each.type) && valueAt(newSide(each), "policy_arn") === UNKNOWN
  );
  const holders = unique(attached.map((each) => inlineOf(each, newSide(each))));
  if (!holders.every((holder2) => going.has(holder2))) return [];
  return holders.flatMap((holder2) => going.get(holder2) ?? []).flatMap(({ type, before }) => readPolicy(type, before, "policy") ?? []);
}
function existingByHolder(all2) {
  let byHolder;
  const read2 = /* @__PURE__ */ new Map();
  return (resource, attribute4) => {
    if (resource.type === "aws_iam_policy" && resource.action === "create")
      return cached(read2, "", () => takenOver(all2));
    const holder2 = holderOf(resource, newSide(resource));
    if (holder2 === void 0) return [];
    const members2 = (byHolder ??= groupBy(all2, (each) => holderOf(each, oldSide(each)))).get(holder2) ?? [];
    return cached(
      read2,
      `${holder2} ${sideOfHolder(attribute4)}`,
      () => members2.flatMap(
        ({ type, before }) => attributesOf2(type).filter((name) => sideOfHolder(name) === sideOfHolder(attribute4)).flatMap((name) => readPolicy(type, before, name) ?? [])
      )
    );
  };
}

// src/risk/policies/wording.ts
var MOST_NAMED3 = 3;
var LONGEST_DETAILS = 1e4;
function quoted4(statement, quote2) {
  const part2 = ({ names: names2, except }) => ({ names: names2.map(quote2), except });
  return {
    effect: statement.effect,
    principals: part2(statement.principals),
    actions: part2(statement.actions),
    resources: part2(statement.resources),
    conditions: statement.conditions.map((condition) => ({ ...condition, values: condition.values.map(quote2) }))
  };
}
function nameList2({ names: names2, except }, everything) {
  const known2 = list(unique(names2).filter(isKnown).map(code), MOST_NAMED3);
  if (except) return `${everything} but ${known2 || "some"}`;
  return names2.includes("*") ? `${everything} (${code("*")})` : known2;
}
function clauseOf({ actions, resources, conditions }) {
  const on = nameList2(resources, "every resource");
  return `${nameList2(actions, "every action") || "some actions"}${on && ` on ${on}`}${conditions.length > 0 ? ", under a condition" : ""}`;
}
function detailsOf2({ effect, principals, actions, resources, conditions }) {
  const printed4 = ({ names: names2, except }) => `${except ? "not " : ""}${names2.toSorted().join()}`;
  const tests = conditions.map(({ test: test2, key, values }) => `${test2} ${key} ${values.toSorted().join()}`).sort();
  const rest = [
    resources.names.length > 0 && ` on ${printed4(resources)}`,
    principals.names.length > 0 && ` by ${printed4(principals)}`,
    tests.length > 0 && ` if ${tests.join(";")}`
  ].filter(Boolean).join("");
  const isSplit = !actions.except && actions.names.length > 0 && actions.names.length * rest.length < LONGEST_DETAILS;
  return (isSplit ? actions.names : [printed4(actions)]).map((action) => `${effect} ${action}${rest}`);
}
function told2(statements3, { resource, attribute: attribute4, quote: quote2 }, opening2, vague) {
  const where = { resource, path: attribute4, count: 1 };
  if (!quote2) {
    const message = `${opening2} ${vague}. Its values may be secret, so they are not shown.`;
    return { ...where, message, details: [`${statements3.length} hidden in ${attribute4}: ${vague}`] };
  }
  const shown3 = statements3.map((statement) => quoted4(statement, quote2));
  const clauses2 = unique(shown3.map(clauseOf));
  const more = clauses2.length > MOST_NAMED3 ? `; and ${number(clauses2.length - MOST_NAMED3)} more` : "";
  return {
    ...where,
    message: `${opening2} ${clauses2.slice(0, MOST_NAMED3).join("; ")}${more}.`,
    details: shown3.flatMap(detailsOf2)
  };
}
var WIDENED = { kind: "access-widened", noun: "policy", event: "widened" };
var ROLE_OPENED = { kind: "access-widened", noun: "role", event: "opened to anyone" };
var MADE_PUBLIC = { kind: "exposure", noun: "resource", event: "made public" };
function allowedRisks(added3, place) {
  const [open, wide] = [added3.filter(isForAnyone), added3.filter((statement) => !isForAnyone(statement))];
  const opening2 = added3.every(({ effect }) => effect === "allow") ? "It newly allows" : "Unless the statement is a denial, it newly allows";
  const isRole = open.some(({ actions }) => actions.names.some((name) => /^sts:/i.test(name)));
  return [
    ...open.length > 0 ? [{ ...isRole ? ROLE_OPENED : MADE_PUBLIC, ...told2(open, place, `${opening2} anyone to call`, "some actions") }] : [],
    ...wide.length > 0 ? [{ ...WIDENED, ...told2(wide, place, opening2, "a wildcard action") }] : []
  ];
}
function undeniedRisks(lifted, place) {
  return lifted.length > 0 ? [{ ...WIDENED, ...told2(lifted, place, "It no longer denies", "some actions") }] : [];
}

// src/risk/rules/policies.ts
var serviceOf = (action) => action.toLowerCase().split(":")[0] ?? "";
var denialsIn = (statements3) => statements3.filter(({ effect }) => effect === "deny");
function liftedDenials(before, after, resource) {
  if (denialsIn(before).length === 0) return [];
  const broad = broadParts(after, resource);
  const services = new Set(broad.flatMap(({ actions }) => actions.except ? "*" : actions.names.map(serviceOf)));
  const wasLimiting = (name) => services.has("*") || services.has(serviceOf(name)) || name === "*" && services.size > 0;
  return subtractStatements(denialsIn(before), denialsIn(after), coverageFor([])).filter(
    ({ actions }) => LIMITS2.test(resource.type) || actions.names.some(wasLimiting)
  );
}
function readNew(resource, attribute4, value, inspection) {
  const known2 = (statements3 = []) => ({ statements: statements3, documents: [], whole: true });
  if (value === UNKNOWN) return statementsBehind(resource, attribute4, inspection);
  if (typeof value === "boolean") return { ...known2(), whole: inspection.plan.source === "json" };
  if (attribute4 !== "inline_policy" || !Array.isArray(value)) {
    return known2(readPolicy(resource.type, { [attribute4]: value }, attribute4));
  }
  const read2 = ({ policy }) => policy === UNKNOWN ? statementsBehind(resource, attribute4, inspection) : known2(readDocument(policy));
  return together(blocksAt({ value }, "value").map(read2));
}
function quoteFrom(document, { redact }) {
  let shown3;
  return (name) => {
    if (typeof document !== "string") return name;
    shown3 ??= redact(document);
    return shown3 === document || !document.includes(name) || shown3.includes(name) ? name : HIDDEN;
  };
}
var widerPolicies = (inspection) => {
  const all2 = inspection.resources((_, type) => attributesOf2(type).length > 0);
  const existing = existingByHolder(all2);
  const linked = /* @__PURE__ */ new Set();
  const unread = [];
  function judge2(resource, attribute4) {
    const { type } = resource;
    const value = withUnknowns(child(resource.after, attribute4), child(resource.afterUnknown, attribute4));
    const old = child(inspection.before(resource)?.values, attribute4);
    if (value === void 0 || value === null || value === old) return [];
    const before = readPolicy(type, { [attribute4]: old }, attribute4) ?? [];
    const { statements: after, documents, whole: whole2 } = readNew(resource, attribute4, value, inspection);
    for (const document of documents) linked.add(document);
    if (!whole2) unread.push(before);
    const mayQuote = inspection.mayQuote(resource, attribute4) && documents.every((each) => inspection.mayQuote(each));
    const place = { resource, attribute: attribute4, quote: mayQuote ? quoteFrom(value, inspection) : void 0 };
    const coverage2 = coverageFor(after);
    const broad = LIMITS2.test(type) ? [] : subtractStatements(broadParts(after, resource, before), before, coverage2);
    const added3 = broad.length > 0 ? subtractStatements(broad, existing(resource, attribute4), coverage2) : [];
    const isPlain2 = whole2 && after.length > 0 && value !== UNKNOWN;
    const lifted = isPlain2 ? liftedDenials(before, after, resource) : [];
    const turned = added3.map((statement) => ({ ...statement, effect: "deny" }));
    return [
      ...allowedRisks(added3, place),
      ...undeniedRisks(subtractStatements(lifted, turned), place),
      ...whole2 || LIMITS2.test(type) ? [] : [{ resource, what: "the policy" }]
    ];
  }
  function judgeUnlinked(resource) {
    if (unread.length === 0 && inspection.originOf(resource, "statement") !== void 0) return [];
    const { statements: statements3 } = readLookup(resource, inspection);
    const broad = broadParts(statements3, resource);
    const added3 = broad.length > 0 ? subtractStatements(broad, unread.flat(), coverageFor(statements3)) : [];
    const quote2 = inspection.mayQuote(resource) ? (name) => name : void 0;
    return allowedRisks(added3, { resource, attribute: "statement", quote: quote2 });
  }
  const found2 = [...groupBy(all2.filter(isWritten2), ({ type }) => type)].flatMap(
    ([type, resources]) => attributesOf2(type).flatMap((attribute4) => resources.flatMap((resource) => judge2(resource, attribute4)))
  );
  const unlinked = inspection.plan.resources.filter(
    (each) => each.action === "read" && each.type === "aws_iam_policy_document" && !linked.has(each)
  );
  return [...found2, ...unlinked.flatMap(judgeUnlinked)];
};

// src/risk/rules/ports.ts
var WEB_PORTS = [
  [80, 80],
  [443, 443]
];
var EVERY_TARGET = "*";
var MOST_NAMED4 = 6;
var WHOLE_INTERNET = /^(\*|internet|any|\/0)$/i;
function versionsOf(peer) {
  if (WHOLE_INTERNET.test(peer)) return ["IPv4", "IPv6"];
  if (!/\/[01]$/.test(peer)) return [];
  return [peer.includes(":") ? "IPv6" : "IPv4"];
}
var isFromAnyone = ({ peers }) => peers.some((peer) => versionsOf(peer).length > 0);
function rulesOf(resource, { values, unknown: unknown3 }) {
  const filled = withUnknowns(values, unknown3);
  const own2 = rowsOf2(resource.type).firewall?.rules;
  if (own2) return own2(filled).map((rule) => ({ ...rule, resource, block: "spec" }));
  return (FIREWALLS.get(resource.type) ?? []).flatMap((source) => readRules(source, filled).map((rule) => ({ ...rule, resource, block: source.block }))).filter(({ direction }) => direction !== "outbound");
}
function openIn(rules) {
  const denied = /* @__PURE__ */ new Map();
  const inOrder = rules.filter((rule) => rule.direction === "inbound" && rule.protocol !== UNKNOWN && !rule.protocol.startsWith("icmp")).sort(
    (a, b) => (a.priority ?? 1e3) - (b.priority ?? 1e3) || Number(b.effect === "deny") - Number(a.effect === "deny")
  );
  return inOrder.flatMap((rule) => {
    const { effect, protocol, ports, targets } = rule;
    if (ports === "unknown" || effect === "unknown") return [];
    return unique(rule.peers.flatMap(versionsOf)).flatMap((version) => {
      const deniedFor = (name, target) => cached(denied, `${version} ${name} ${target}`, () => []);
      if (effect === "deny") {
        for (const range of ports) addPorts(deniedFor(protocol, targets.join()), range);
        return [];
      }
      const denials = [protocol, "all"].flatMap((name) => [deniedFor(name, ""), deniedFor(name, targets.join())]);
      const left = [...denials, hasPorts(protocol) ? WEB_PORTS : []].reduce(subtractPorts, mergePorts(ports));
      const peers = targets.length > 0 ? targets : [EVERY_TARGET];
      return left.length > 0 ? { ...rule, ports: left, version, peers, targets: [version], priority: void 0 } : [];
    });
  });
}
function newlyOpen(after, before) {
  if (after.length === 0) return [];
  const protocols = unique(after.map(({ protocol }) => protocol));
  const old = before.flatMap(
    (open) => open.protocol === "all" ? protocols.map((protocol) => ({ ...open, protocol })) : open
  );
  const left = subtractRules(after, old).map((open) => ({ ...open, peers: [EVERY_TARGET] }));
  return subtractRules(left, old);
}
function firewallOf(resource, side2) {
  const { cloud, firewall } = rowsOf2(resource.type);
  const names2 = firewall?.group.map((path) => valueAt(side2, path)) ?? [];
  if (names2.includes(UNKNOWN)) return UNKNOWN;
  return names2.some(Boolean) ? `${cloud?.prefix ?? ""}${names2.map(lastPart).join(" ")}` : resource.address;
}
function riskOf(resource, opened, inspection) {
  const [{ block: block3 }] = opened;
  const mayQuote = opened.every((open) => inspection.mayQuote(open.resource, open.block));
  const traffic = [...groupBy(opened, ({ protocol }) => protocol)].flatMap(([protocol, same2]) => {
    const ports = mergePorts(same2.flatMap((open) => open.ports));
    const whole2 = mergePorts([...ports, ...WEB_PORTS]);
    const shown3 = ports.length === 3 && whole2.length === 1 ? whole2 : ports;
    return shown3.map((range) => ({ protocol, range, text: printTraffic({ protocol, ports: [range] }) }));
  });
  const over = opened.every(({ version }) => version === "IPv6") ? " over IPv6" : "";
  const what = mayQuote ? list(
    traffic.map(({ text: text5 }) => code(text5)),
    MOST_NAMED4
  ) : "more than the web ports";
  const opening2 = opened.some((open) => open.resource === resource) ? "It opens" : "Without its denial, another rule opens";
  return {
    kind: "exposure",
    resource,
    path: block3 ?? ["cidr_blocks", "cidr_ipv4", "cidr_ipv6", "source_ranges", "source_address_prefix"].find(
      (name) => child(resource.after, name)
    ),
    message: `${opening2} ${what} to the internet${over}.`,
    details: mayQuote ? traffic.map(({ protocol, range }) => `${protocol} ${printPorts(range)}`) : [`${traffic.length} hidden`],
    count: traffic.length,
    noun: traffic.every(({ range: [from, to] }) => from === to) ? "port" : "port range",
    event: "opened to the internet"
  };
}
function isDoubtful(rule, isText) {
  if (rule.effect === "deny") return false;
  if (!isFromAnyone(rule)) return isText && rule.peers.length === 0 && rule.ports !== "unknown";
  return rule.direction === "unknown" || rule.effect === "unknown" || rule.protocol === UNKNOWN || rule.ports === "unknown";
}
function asWrittenForIpv4(rule) {
  if (rule.effect === "deny") return rule;
  return { ...rule, peers: rule.peers.map((peer) => WHOLE_INTERNET.test(peer) ? "0.0.0.0/0" : peer) };
}
function judgeFirewall({ before, after, changing: changing2 }, inherited, inspection) {
  const isDenial = ({ effect }) => effect === "deny";
  const isChanging = new Set(changing2);
  const [old, next] = [before.flat(), after.flat()];
  const going = old.filter((rule) => isDenial(rule) && isChanging.has(rule.resource));
  const isListed = (rule) => isDenial(rule) && !isChanging.has(rule.resource);
  const current = [...next.filter((rule) => !isListed(rule)), ...subtractRules(next.filter(isListed), going)];
  const opened = newlyOpen(openIn(current.map(asWrittenForIpv4)), [...openIn(old), ...inherited]);
  const blame = ({ resource }) => isChanging.has(resource) ? resource : going[0]?.resource ?? resource;
  return [...groupBy(opened, blame)].map(([resource, own2]) => riskOf(resource, own2, inspection));
}
var changes = (resource) => isWritten2(resource) || resource.action === "delete";
var isGroup = ({ type }) => FIREWALLS.get(type)?.some(({ block: block3 }) => block3) ?? true;
function laterFirewall(resource, earlier) {
  const named5 = firewallOf(resource, newSide(resource));
  const isNameless = named5 === UNKNOWN || named5 === resource.address;
  if (earlier !== void 0 && (isNameless || isGroup(resource))) return earlier;
  return named5 === UNKNOWN && isGroup(resource) ? resource.address : named5;
}
var openedPorts = (inspection) => {
  const all2 = inspection.resources(({ firewall }) => firewall);
  if (!all2.some(changes)) return [];
  const firewalls = /* @__PURE__ */ new Map();
  const sidesOf = (name) => cached(firewalls, name, () => ({ before: [], after: [], changing: [] }));
  const doubts = [];
  const remade = /* @__PURE__ */ new Set();
  for (const resource of all2) {
    const before = inspection.before(resource);
    const earlier = before && firewallOf(resource, before);
    const later = laterFirewall(resource, earlier);
    const old = before ? rulesOf(resource, before) : [];
    const next = isWritten2(resource) ? rulesOf(resource, newSide(resource)) : resource.action === "delete" ? [] : old;
    if (earlier !== void 0) sidesOf(earlier).before.push(old);
    sidesOf(later).after.push(later === UNKNOWN ? next.filter(({ effect }) => effect !== "deny") : next);
    if (!changes(resource)) continue;
    for (const name of unique([later, earlier ?? later])) sidesOf(name).changing.push(resource);
    if (before && isGroup(resource) && (resource.action === "create" || resource.action === "replace"))
      remade.add(later);
    const isEdited2 = () => !before || !isSame(before.values, resource.after, resource.afterUnknown);
    if (next.some((rule) => isDoubtful(rule, inspection.plan.source === "text")) && isEdited2()) {
      doubts.push({ resource, what: "the whole firewall rule" });
    }
  }
  const inherited = () => openIn([...remade].flatMap((name) => sidesOf(name).before.flat()));
  const risks = [...firewalls].filter(([, { changing: changing2 }]) => changing2.length > 0).flatMap(([name, sides]) => judgeFirewall(sides, name === UNKNOWN ? inherited() : [], inspection));
  return [...risks, ...doubts];
};

// src/risk/rules/settings.ts
var countOf3 = (values, pattern) => values.filter((value) => value !== UNKNOWN && pattern.test(value)).length;
function getsWorse({ setting, path }, before, after) {
  const { from, to, onCreate } = setting;
  const wasLimited = onCreate && !applies(setting, before);
  const [old, next] = [wasLimited ? [] : valuesAt(before, path), valuesAt(after, path)];
  return countOf3(next, to) > countOf3(old, to) && (!from || countOf3(next, from) < countOf3(old, from));
}
var switchesByName = /* @__PURE__ */ new Map();
var switchNamed = (name) => cached(switchesByName, name, () => SWITCHES.find(([of]) => of.test(name))?.[1]);
function findSwitches(block3, prefix, found2) {
  for (const key in isObject(block3) ? block3 : {}) {
    const value = child(block3, key);
    if (Array.isArray(value)) for (const item2 of value) findSwitches(item2, `${prefix}${key}.`, found2);
    const setting = (typeof value === "boolean" || value === "true" || value === "false") && switchNamed(key);
    if (setting) found2.set(prefix + key, setting);
  }
}
function unlistedSwitches({ type }, before) {
  const found2 = /* @__PURE__ */ new Map();
  findSwitches(before, "", found2);
  const { settings: settings4 } = rowsOf2(type);
  return [...found2].map(([path, setting]) => watch(setting, path)).filter(({ attribute: attribute4, path }) => !settings4.get(attribute4)?.some((listed4) => listed4.path === path));
}
function editedSettings({ type, after }, before) {
  const { settings: settings4 } = rowsOf2(type);
  const edited2 = [];
  for (const key in isContainer(after) ? after : {}) {
    const watched = settings4.get(key);
    if (watched && child(before, key) !== child(after, key)) edited2.push(...watched);
  }
  for (const key in isContainer(before) ? before : {}) {
    const watched = settings4.get(key);
    if (watched && child(after, key) === void 0) edited2.push(...watched);
  }
  return edited2;
}
function bucketsOf(inspection) {
  const existing = inspection.resources((_, type) => type === "aws_s3_bucket").filter(({ action }) => action !== "create");
  const byName3 = new Map(existing.map((bucket) => [valueAt(oldSide(bucket), "bucket"), bucket]));
  return (resource) => {
    const name = /^aws_s3_bucket_(acl|versioning)$/.test(resource.type) ? valueAt(newSide(resource), "bucket") : "";
    return isKnown(name) ? byName3.get(name) : void 0;
  };
}
function isWorseWhenNew({ setting, path }, after, bucket) {
  if (countOf3(valuesAt(after, path), setting.to) === 0) return false;
  if (!bucket) return setting.onCreate === true;
  const alike = [...rowsOf2(bucket.type).settings.values()].flat().filter((other) => other.setting.says === setting.says);
  const had = (pattern) => alike.some((other) => valuesAt(oldSide(bucket), other.path).some((value) => pattern(other.setting)?.test(value)));
  return setting.onCreate ? !had(({ to }) => to) : had(({ from }) => from);
}
function riskOf2(resource, worse, inspection) {
  const [{ setting, path }] = worse;
  const paths = unique(worse.map((each) => each.path));
  const detailOf2 = (each) => {
    const values = valuesAt(newSide(resource), each.path).filter((value) => value !== "" && each.setting.to.test(value));
    const isTold = setting.kind === "exposure" && inspection.mayQuote(resource, each.path);
    return isTold && values.length > 0 ? `${each.path} = ${unique(values).sort().join(", ")}` : each.path;
  };
  const [noun, event] = {
    "protection-removed": ["safeguard", "removed"],
    exposure: [rowsOf2(resource.type).stores[0]?.noun ?? "resource", "made public"],
    "access-widened": ["resource", "given more access"]
  }[setting.kind];
  const details = unique(worse.map(detailOf2));
  const named5 = details.length === 1 ? details : paths;
  const message = `It ${setting.says} (${list(named5.map(code))}).`;
  return { kind: setting.kind, resource, path, message, details, count: 1, noun, event };
}
var worseSettings = (inspection) => {
  const bucketOf = bucketsOf(inspection);
  return inspection.resources(() => true).filter(isWritten2).flatMap((resource) => {
    const before = inspection.before(resource);
    const edited2 = [...editedSettings(resource, before?.values), ...unlistedSwitches(resource, before?.values)];
    if (edited2.length === 0) return [];
    const after = newSide(resource);
    const worse = edited2.filter(
      ({ attribute: attribute4 }) => inspection.plan.source === "json" || child(resource.afterSensitive, attribute4) !== true
    ).filter(
      (watched) => before ? getsWorse(watched, before, after) : isWorseWhenNew(watched, after, bucketOf(resource))
    ).filter(({ setting }) => applies(setting, after));
    return [...groupBy(worse, ({ setting }) => setting.says).values()].map(
      (same2) => riskOf2(resource, same2, inspection)
    );
  });
};

// src/risk/risks.ts
var RULES2 = {
  "data loss": dataLoss,
  "open ports": openedPorts,
  "unsafe settings": worseSettings,
  "removed safeguards": removedGuards,
  "wider policies": widerPolicies,
  "admin roles": newGrants
};
var SUBJECT2 = "risks";
var MOST_DETAILS = 20;
var LONGEST_DETAIL = 200;
var MOST_DOUBTS = 3;
function unjudged(doubts) {
  return [...groupBy(doubts, ({ what }) => what)].map(([what, same2]) => {
    const names2 = list(unique(same2.map(({ resource }) => resource.address)).map(code), MOST_DOUBTS);
    return notChecked(SUBJECT2, `The plan does not show ${what} of ${names2}, so it was not checked for risks.`);
  });
}
function findRisks(plan2, surroundings2) {
  const inspection = new Inspection(plan2, surroundings2);
  const failures = [];
  const found2 = Object.entries(RULES2).flatMap(([name, rule]) => {
    try {
      return rule(inspection);
    } catch (error) {
      failures.push(notChecked(SUBJECT2, `The plan could not be checked for ${name}: ${messageOf(error)}`));
      return [];
    }
  });
  const risks = found2.filter((each) => "kind" in each);
  return {
    risks: RISK_KINDS.flatMap((kind) => risks.filter((risk) => risk.kind === kind)),
    unchecked: [...failures, ...unjudged(found2.filter((each) => "what" in each))]
  };
}
var digest = (texts) => createHash6("sha256").update(JSON.stringify(texts)).digest("hex").slice(0, 32);
function compact(details) {
  if (details.length > MOST_DETAILS) return [digest(details.toSorted())];
  return details.map((detail) => detail.length > LONGEST_DETAIL ? digest([detail]) : detail);
}
function riskFinding(risk, place, redact) {
  const { kind, resource, message, count, noun, event } = risk;
  const details = kind === "data-loss" ? [...risk.details] : compact(unique(risk.details.map(redact)));
  return {
    kind,
    severity: "warning",
    subject: resource.address,
    message,
    ...place,
    internal: { risk: { count, noun, event, details } }
  };
}

// src/pipeline/plan/risks.ts
async function readTree(plan2, context, findings) {
  try {
    const definitions = (await readCode(plan2, context))?.definitions ?? definitionsInPlan(plan2.configuration);
    return new InstanceTree(plan2, definitions);
  } catch (error) {
    findings.push(notChecked("risks", `The code could not be read, so risks lack their lines: ${messageOf(error)}`));
    return void 0;
  }
}
async function placer(risks, tree, { editedLines: editedLines2 }, analysis) {
  const files = unique(risks.flatMap(({ resource }) => tree?.instance(resource)?.block?.file || []));
  const edited2 = /* @__PURE__ */ new Map();
  for (const file of files) edited2.set(file, await editedLines2?.(file));
  const edits = (file) => edited2.get(file);
  const causes = new Map(analysis.causes.map((cause) => [cause.id, cause]));
  return ({ resource, path }) => {
    const { file, line: line2 } = causes.get(analysis.annotations.get(identity(resource))?.cause ?? "") ?? {};
    const ofCause = file === void 0 ? void 0 : { file, line: line2 };
    if (resource.action === "delete" && ofCause) return ofCause;
    const instance2 = tree?.instance(resource);
    return instance2 ? placeIn(instance2, path, edits) : {};
  };
}
async function assessRisks(plan2, context, analysis) {
  const failures = [];
  const redacted = /* @__PURE__ */ new Map();
  const redact = (text5) => cached(redacted, text5, () => context.redactor.text(text5));
  const asked = /* @__PURE__ */ new Set();
  const first = findRisks(plan2, { redact, originOf: (_, attribute4) => void asked.add(attribute4) });
  const needsCode = asked.size > 0 || first.risks.length > 0 && context.source !== void 0;
  const tree = needsCode ? await readTree(plan2, context, failures) : void 0;
  redacted.clear();
  const { risks, unchecked: unchecked2 } = tree && asked.size > 0 ? findRisks(plan2, {
    redact,
    originOf(resource, attribute4) {
      const instance2 = tree.instance(resource);
      return instance2 && originOf(instance2, attribute4);
    }
  }) : first;
  const placeOf2 = context.source ? await placer(risks, tree, context, analysis) : () => ({});
  return { findings: [...risks.map((risk) => riskFinding(risk, placeOf2(risk), redact)), ...unchecked2, ...failures] };
}

// src/pipeline/plan/analyses.ts
var ANALYSES = [
  (outcome, { upgrades }) => upgrades?.dependencies(outcome),
  (outcome, { upgrades }) => upgrades?.attribution(outcome),
  (outcome, context) => outcome.kind === "planned" ? explain(outcome.planned.plan, context) : void 0,
  (outcome, context) => outcome.kind === "planned" ? assessRisks(outcome.planned.plan, context, outcome.analysis) : void 0,
  (outcome) => outcome.kind === "planned" ? { findings: partialFindings(outcome) } : void 0
];
function mergeAnnotations(earlier, later) {
  if (earlier.size === 0) return later;
  const merged = new Map(earlier);
  for (const [identity2, annotation] of later) merged.set(identity2, { ...merged.get(identity2), ...annotation });
  return merged;
}
function withAnalysis(outcome, found2 = {}) {
  const [earlier, later] = [outcome.analysis, { ...NO_ANALYSIS, ...found2 }];
  const analysis = {
    findings: [...earlier.findings, ...later.findings],
    bumps: [...earlier.bumps, ...later.bumps],
    causes: [...earlier.causes, ...later.causes],
    annotations: mergeAnnotations(earlier.annotations, later.annotations)
  };
  return { ...outcome, analysis };
}
async function analyse(outcome, context) {
  if (outcome.kind === "planned") await loadDecoders(outcome.planned.plan);
  let analysed = outcome;
  for (const analyser of ANALYSES) analysed = withAnalysis(analysed, await analyser(analysed, context));
  return analysed;
}

// src/pipeline/schedule.ts
function dependenciesAmong(all2) {
  const named5 = groupBy(all2, ({ name }) => name);
  const generatedBy = groupBy(all2, (spec) => isGenerator(spec) ? void 0 : spec.generatedBy?.name);
  const found2 = /* @__PURE__ */ new Map();
  const of = (spec) => cached(found2, spec.name, () => {
    const direct = spec.dependsOn.flatMap((name) => named5.get(name) ?? generatedBy.get(name) ?? []);
    return unique(direct.flatMap((other) => [other.name, ...of(other)]));
  });
  return of;
}
function sideBySide(specs, { concurrency, after, work }) {
  const limit = pLimit(concurrency);
  const byName3 = /* @__PURE__ */ new Map();
  const byFolder = /* @__PURE__ */ new Map();
  const start = async (spec, turn) => {
    const earlier = Promise.all(after(spec).flatMap((name) => byName3.get(name) ?? []));
    await turn;
    return limit(work, spec, await earlier);
  };
  return Promise.all(
    specs.map((spec) => {
      const result = start(spec, byFolder.get(spec.path));
      byName3.set(spec.name, result);
      byFolder.set(spec.path, result);
      return result;
    })
  );
}

// src/upgrade/state.ts
var resourceSchema = object({
  module: optional(string()),
  mode: string(),
  type: string(),
  name: string(),
  provider: string(),
  instances: nullish(
    array(object({ index_key: optional(unknown()), schema_version: optional(number2()) }))
  )
});
var stateSchema = object({
  version: number2(),
  terraform_version: string(),
  serial: number2(),
  lineage: optional(string()),
  outputs: nullish(record(string(), unknown())),
  resources: nullish(array(resourceSchema))
});
var CannotCopy = class extends Failure {
  constructor(message) {
    super("bad-input", message);
  }
};
var NO_KEY = `The state is encrypted, and neither an ${code("encryption")} block nor ${code("TF_ENCRYPTION")} gives its key.`;
function providerOf(reference2) {
  const [, source, legacy = ""] = /provider(?:\["([^"]+)"\]|\.([\w-]+))(?:\.[\w-]+)?$/.exec(reference2) ?? [];
  return source?.replace(/^.*\/-\//, "-/") ?? `-/${legacy}`;
}
function instancesOf({ module, mode, type, name, provider, instances }) {
  const block3 = [module, mode === "data" && "data", type, name].filter(Boolean).join(".");
  return (instances ?? []).map(({ index_key: key, schema_version: schemaVersion }) => {
    const address = key === void 0 ? block3 : `${block3}[${JSON.stringify(key)}]`;
    return { address, provider: providerOf(provider), schemaVersion };
  });
}
var comparable = (addresses) => addresses.map(withoutKeys).sort(byText);
function parse(text5) {
  try {
    return stateSchema.parse(JSON.parse(text5));
  } catch {
    throw badInput(isEncryptedState(text5) ? NO_KEY : "The backend gave something that is not a state.");
  }
}
function readState(text5) {
  if (!text5.trim()) return void 0;
  const { version, terraform_version: stamp, serial, lineage: lineage2 = "", outputs, resources } = parse(text5);
  const state = { text: text5, revision: `${lineage2} ${serial}`, serial, stamp };
  if (version < 4) return { ...state, providers: [] };
  if (!resources?.length && Object.keys(outputs ?? {}).length === 0) return void 0;
  const providers2 = unique(resources?.map(({ provider }) => providerOf(provider)) ?? []).filter(
    (name) => name !== "-/terraform"
  );
  const instances = (resources ?? []).flatMap(instancesOf);
  return { ...state, providers: providers2, instances, addresses: comparable(unique(instances.map(({ address }) => address))) };
}
var listedAddresses = (output) => comparable(output.split(/\r?\n/).filter(Boolean));

// src/upgrade/deployed.ts
var resourcesSchema = array(
  object({ address: string(), provider_name: string(), schema_version: optional(number2()) })
);
function instance(text5, provider, schemaVersion = 0) {
  const address = parseAddress(text5);
  const source = provider.includes("/") && !/(^|\/)-\//.test(provider) ? providerSource(provider) : void 0;
  return address?.mode === "managed" ? [{ ...address, provider: source, schemaVersion }] : [];
}
var changedBy = ({ resources, outputs }) => [
  ...resources.filter(({ action }) => action !== "no-op" && action !== "read").map(({ address }) => address),
  ...outputs.filter(({ action }) => action !== "no-op").map(({ name }) => `output.${name}`)
];
function deployedInPlan(plan2) {
  const deleted = plan2.resources.filter(({ action }) => action === "delete").flatMap(({ address, previousAddress }) => [address, previousAddress ?? ""]).flatMap((address) => parseAddress(address) ?? []);
  const instances = resourcesSchema.parse(resourcesInState(plan2.priorState)).flatMap((each) => instance(each.address, each.provider_name, each.schema_version));
  return { instances, deleted, changed: changedBy(plan2) };
}
function deployedInState(text5) {
  const { instances } = readState(text5) ?? { instances: [] };
  if (!instances) throw badInput("It is in the format of Terraform 0.11.");
  return { instances: instances.flatMap((each) => instance(each.address, each.provider, each.schemaVersion)) };
}

// src/pipeline/states/lost.ts
var managed = (plan2) => plan2.resources.filter(({ mode }) => mode === "managed");
var creates = (plan2) => managed(plan2).some(({ action }) => action === "create");
var startsEmpty = (plan2) => plan2.drift.length === 0 && managed(plan2).every(({ action, importing }) => action === "create" || importing) && deployedInPlan(plan2).instances.length === 0;
var destroys2 = ({ review: review2 }) => review2.changes?.some(destroysObject);
async function lostState(scope, outcome, reviews = []) {
  const { name, session } = outcome;
  const earlier = scope.predecessors.get(name);
  if (outcome.kind !== "planned" || !earlier || scope.policiesOf(name).orphan) return [];
  const { plan: plan2 } = outcome.planned;
  const isTeardown = session?.spec.settings.destroy ?? false;
  if (!(isTeardown || creates(plan2)) || !startsEmpty(plan2)) return [];
  if (plan2.source !== "json" && (!session || !["missing", "emptied"].includes(await contentsIn(session)))) return [];
  const { past } = scope;
  const deployed = await past.deployed(earlier);
  if (deployed === "never" || deployed !== "unknown" && deployed.settings.destroy) return [];
  if (session && (isTeardown || reviews.some(destroys2)) && await contentsIn(session) === "emptied") return [];
  const then = deployed !== "unknown" && past.hasEngine ? await inCopy(past.run, deployed, async (old) => (await old.plan()).plan) : "unknown";
  if (then === "excluded" || then !== "unknown" && !(creates(then) && startsEmpty(then))) return [];
  const what = deployed === "unknown" ? "nothing tells whether it was deployed" : "it was deployed before";
  const message = `The state of ${code(name)} is empty, and ${what}. Its resources may still run, with nothing managing them. Check the backend, the workspace and the credentials, or restore the state.`;
  return [planWarning(EMPTY_STATE, message)];
}

// src/plan/upstream/outputs.ts
var isUnknownOutput = ({ afterUnknown }) => hasMark(afterUnknown);
var changedOutputs = (plan2) => plan2.outputs.filter(
  (output) => isUnknownOutput(output) || output.action !== "no-op" && !isSame(output.before, output.after)
);
var remainingOutputs = (plan2) => plan2.outputs.filter((output) => isUnknownOutput(output) || (output.after ?? null) !== null);
var priorType = (plan2, name) => childAt(plan2.priorState, "values", "outputs", name, "type");
function partsOf(value, unknown3) {
  const keys = Object.keys({ ...isContainer(value) && value, ...isContainer(unknown3) && unknown3 });
  return keys.map((key) => [key, child(value, key), child(unknown3, key)]);
}
function impliedType(value) {
  if (Array.isArray(value)) return ["tuple", value.map(impliedType)];
  if (isObject(value))
    return ["object", Object.fromEntries(Object.entries(value).map(([key, item2]) => [key, impliedType(item2)]))];
  if (digitsOf(value) !== void 0) return "number";
  if (typeof value === "boolean") return "bool";
  return typeof value === "string" ? "string" : "dynamic";
}
function storedOutputs(plan2, standIn, samples) {
  const planned = child(plan2.plannedValues, "outputs");
  const entries = remainingOutputs(plan2).map((output) => {
    const { name, before, after, afterUnknown, afterSensitive } = output;
    const value = fillUnknown(after, afterUnknown, standIn, before ?? child(samples, name));
    const stated2 = isUnknownOutput(output) ? void 0 : childAt(planned, name, "type");
    return [name, { value, type: stated2 ?? impliedType(value), sensitive: hasMark(afterSensitive) }];
  });
  return Object.fromEntries(entries);
}

// src/pipeline/through/reads.ts
var byName = (all2) => new Map(all2.map((done) => [done.spec.name, done]));
var readsOutputs = (link2) => link2.kind === "remote-state" || link2.kind === "dependency" && link2.outputs.length > 0;
var changedAmong = (plan2, outputs) => changedOutputs(plan2).filter(({ name }) => outputs === "all" || outputs.includes(name));
function plannedOutputsOf({ spec, outcome }) {
  if (spec.settings.destroy || outcome.kind !== "planned") return void 0;
  return outcome.planned.plan.source === "json" ? outcome.planned.plan : void 0;
}
var orderedLinks = ({ links, settings: settings4 }) => settings4.destroy ? [] : links.filter(readsOutputs).filter(({ cyclic }) => !cyclic);
function outputReads(reader2, done) {
  return orderedLinks(reader2).flatMap((link2) => {
    const upstream = done.get(link2.upstream);
    const plan2 = upstream && plannedOutputsOf(upstream);
    if (!plan2) return [];
    const changed2 = changedAmong(plan2, link2.outputs);
    return changed2.length > 0 || plan2.priorState === void 0 ? { link: link2, upstream, plan: plan2, changed: changed2 } : [];
  });
}
function unplannedUpstreams(reader2, done) {
  const upstreams = unique(orderedLinks(reader2).flatMap(({ upstream }) => done.get(upstream)?.outcome ?? []));
  return upstreams.filter(({ kind }) => kind === "failed" || kind === "waiting");
}
function isUnaffected(reader2, scope, done) {
  if (!scope.downstream.has(reader2.name)) return false;
  const mayChange2 = (name) => scope.changedElsewhere.has(name) || scope.specs.some((spec) => spec.name === name);
  function staysTheSame(link2) {
    const upstream = done.get(link2.upstream);
    if (!mayChange2(link2.upstream) || upstream?.outcome.kind === "unaffected") return true;
    const plan2 = upstream && plannedOutputsOf(upstream);
    return !!plan2 && readsOutputs(link2) && changedAmong(plan2, link2.outputs).length === 0;
  }
  return reader2.links.every(staysTheSame) && !reader2.linkDoubts.some(({ candidates: candidates2 }) => candidates2.some(mayChange2));
}

// src/pipeline/deploy/engine-backup.ts
import { resolve as resolve9 } from "node:path";

// src/engine/backups.ts
import { existsSync, mkdirSync as mkdirSync3, writeFileSync as writeFileSync6 } from "node:fs";
import { join as join10 } from "node:path";
var asFileName = (environment) => encodeURIComponent(environment).replace(/^\.|\*/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);
function backUp(folder, environment, { text: text5, serial }) {
  const stem2 = `${asFileName(environment)}.${serial === void 0 ? "errored" : `serial-${serial}`}`;
  mkdirSync3(folder, { recursive: true, mode: 448 });
  let name = `${stem2}.tfstate`;
  for (let count = 2; existsSync(join10(folder, name)); count++) name = `${stem2}.${count}.tfstate`;
  writeFileSync6(join10(folder, name), text5, { mode: 384, flag: "wx", flush: true });
  return name;
}

// src/upgrade/engine/backend.ts
var rootModule = (spec, engine) => parseModule(readSources(spec.path, spec.root), engine.name);
var hasSetting = ({ blocks }, type) => blocks.some((block3) => block3.type === "terraform" && (blocksOf(block3, type).length > 0 || block3.attributes.has(type)));
function print3({ type, labels, attributes, blocks }) {
  const heading = [type, ...labels.map((label) => JSON.stringify(label)), "{"].join(" ");
  const lines = [...attributes.values()].map(({ name, value }) => `${name} = ${value.text}`);
  return [heading, ...lines, ...blocks.map(print3), "}"].join("\n");
}
function backendAlone({ backend, unreadable }) {
  if (unreadable.length) return void 0;
  if (!backend) return "terraform {\n}\n";
  const standsAlone2 = !backend.file.endsWith(".json") && expressionsIn(backend).every((value) => constant(value) !== void 0);
  return standsAlone2 ? `terraform {
${print3(backend)}
}
` : void 0;
}

// src/upgrade/engine/copy.ts
import { join as join12 } from "node:path";

// src/engine/terragrunt/paused.ts
import { readdirSync as readdirSync4, writeFileSync as writeFileSync7 } from "node:fs";
import { join as join11 } from "node:path";
import { setTimeout as sleep3 } from "node:timers/promises";
var callSchema = object({ folder: string(), args: array(string()), env: record(string(), string()) });
var readCall = (file) => callSchema.parse(JSON.parse(readText(file)));
var standInScript = (engine, calls, planCall) => `#!${process.execPath}
const fs = require('node:fs')
const [engine, calls, planCall] = ${JSON.stringify([engine, calls, planCall])}
const args = process.argv.slice(2).filter((arg) => !/^--?(migrate-state|force-copy)/.test(arg))
function record(file) {
  fs.writeFileSync(file + '.part', JSON.stringify({ folder: process.cwd(), args: args.slice(1), env: process.env }))
  fs.renameSync(file + '.part', file)
}
if (args.includes('-out=' + planCall)) {
  record(planCall)
  setInterval(() => (fs.existsSync(planCall) ? process.kill(${process.pid}, 0) : process.exit(0)), 50)
} else {
  if (args[0] === 'init') record(calls + '/' + Date.now() + '.init')
  const { status } = require('node:child_process').spawnSync(engine, args, { stdio: 'inherit' })
  process.exitCode = args[0] === 'init' ? 0 : (status ?? 1)
}
`;
function privateEnv({ path }) {
  const cache = join11(path, ".terragrunt-cache", "private");
  return {
    TG_DOWNLOAD_DIR: cache,
    TERRAGRUNT_DOWNLOAD: cache,
    TG_PROVIDER_CACHE: "false",
    TERRAGRUNT_PROVIDER_CACHE: "false",
    TG_NO_AUTO_PROVIDER_CACHE_DIR: "true"
  };
}
var PausedUnit = class {
  /** This session runs Terragrunt, and can be asked about the unit before `pause`. */
  session;
  #calls = scratchFolder("calls");
  /** Terragrunt stays paused for as long as this file exists. */
  #planCall = join11(this.#calls, "plan");
  #running;
  /** `copy` must be a private copy of the unit. */
  constructor(copy, tools, redactor) {
    const engine = join11(this.#calls, `${tools.engine.name}.cjs`);
    writeFileSync7(engine, standInScript(tools.engine.path, this.#calls, this.#planCall), { mode: 493 });
    this.session = new Session(copy, tools, redactor, { engine, env: privateEnv(copy) });
  }
  async #untilPlan() {
    const ended = new AbortController();
    const waitForCall = async () => {
      while (!isFile(this.#planCall) && !ended.signal.aborted) await sleep3(25);
    };
    const idle = waitForCall();
    this.#running = this.session.must(["plan", "-lock=false", `-out=${this.#planCall}`], { idle }).finally(() => ended.abort());
    await Promise.race([this.#running, idle]);
    if (isFile(this.#planCall)) return readCall(this.#planCall);
    await this.#running;
    throw new Failure("plan-failed", "Terragrunt ended without starting the engine.");
  }
  /** The result is the plain root. Terragrunt has run the hooks of `init` and those before `plan`, and no others. */
  async pause() {
    const { spec, redactor, terragrunt } = this.session;
    eachUnmarked(await terragrunt?.inputs(), redactor.suspect);
    await this.session.init();
    const plan2 = await this.#untilPlan();
    const init = readdirSync4(this.#calls).filter((name) => name.endsWith(".init")).sort().map((name) => readCall(join11(this.#calls, name))).find(({ folder }) => folder === plan2.folder);
    if (!init) throw new Failure("plan-failed", "Terragrunt did not initialise the folder in which it plans.");
    redactor.add(backendSecrets(init.args.map((arg) => arg.replace(/^--?backend-config=/, ""))));
    const settings4 = {
      ...spec.settings,
      backendConfig: [],
      initArgs: init.args,
      planArgs: [...withoutFlags(plan2.args, ["out"]), ...spec.settings.planArgs],
      env: { ...init.env, ...plan2.env },
      workspace: void 0
    };
    return { ...spec, runner: "engine", path: plan2.folder, settings: settings4 };
  }
  /** Terragrunt goes on, so that a hook can undo what an earlier one set up. One that looks for the plan may fail. */
  async resume() {
    remove(this.#calls);
    await this.#running?.catch(() => void 0);
  }
};

// src/upgrade/engine/arguments.ts
function restricted(settings4, inherited, backend) {
  const given = { ...inherited, ...settings4.env };
  const forInit = ["plugin-dir", ...VARIABLE_FLAGS, ...backend === "real" ? ["backend-config"] : []];
  const emptied = Object.keys(given).filter(
    (name) => /^TF_(CLI_ARGS|DATA_DIR)/.test(name) && name !== "TF_CLI_ARGS_plan"
  );
  return {
    ...settings4,
    destroy: false,
    backendConfig: backend === "real" ? settings4.backendConfig : [],
    initArgs: onlyFlags(settings4.initArgs, forInit),
    env: {
      ...settings4.env,
      ...Object.fromEntries(emptied.map((name) => [name, ""])),
      TF_CLI_ARGS_init: shellLine(onlyFlags(shellWords(given.TF_CLI_ARGS_init), forInit)),
      TF_CLI_ARGS: shellLine(onlyFlags(shellWords(given.TF_CLI_ARGS), VARIABLE_FLAGS))
    }
  };
}

// src/upgrade/engine/copy.ts
var stateFile = (backend, workspace) => workspace === "default" ? backend.path : join12(backend.workspace_dir, workspace, "terraform.tfstate");
var localBackendIn = (folder) => ({
  path: join12(folder, "terraform.tfstate"),
  workspace_dir: join12(folder, "workspaces")
});
function selectedWorkspace({ settings: settings4, path }) {
  const selected = readTextIfAny(join12(path, SELECTED_WORKSPACE))?.trim();
  return [settings4.workspace, settings4.env.TF_WORKSPACE, process.env.TF_WORKSPACE, selected].find(Boolean);
}
var LOCAL_STATES = ["terraform.tfstate", "terraform.tfstate.d"];
function removeFrom({ path }, names2) {
  for (const name of names2) remove(join12(path, name));
}
async function withUnit(copy, { engine, head }, { toolbox, redactor }, work) {
  if (process.platform === "win32") throw new CannotCopy("A Terragrunt unit can be copied only on Linux and macOS.");
  const tools = {
    engine: await toolbox.install(engine.name, engine.version),
    terragrunt: await toolbox.tool("terragrunt", head)
  };
  const locked = readTextIfAny(join12(copy.path, LOCK_FILE));
  if (locked !== void 0) writeInCopy(copy.root, join12(copy.path, LOCK_FILE), locked);
  const settings4 = restricted(copy.settings, process.env, "real");
  const paused = new PausedUnit({ ...copy, settings: settings4 }, tools, redactor);
  try {
    if ((await paused.session.unit())?.excluded) throw new CannotCopy("The unit excludes itself from every run.");
    const mocked = await paused.session.terragrunt?.mocked() ?? [];
    const spec = await paused.pause();
    if (!isInCopy(copy.root, spec.path)) throw new CannotCopy("Terragrunt runs the engine outside the repository.");
    const [workspace, lock] = [selectedWorkspace(spec), readTextIfAny(join12(spec.path, LOCK_FILE))];
    const original = (await readUnitModule(copy)).folder;
    removeFrom(spec, [...LOCAL_STATES, LOCK_FILE, ".terraform"]);
    return await work({ spec, workspace, unit: { isCached: spec.path !== copy.path, original, lock, mocked } });
  } finally {
    await paused.resume();
  }
}
function withPrivateCopy(original, services, work) {
  const { spec, head } = original;
  return withSandbox(spec, head.root, (copy) => {
    if (!isInCopy(copy.root, copy.path)) {
      throw badInput(`${code(spec.dir)} is a link that leads out of the repository, so it cannot be copied.`);
    }
    removeFrom(copy, LOCAL_STATES);
    if (spec.runner === "terragrunt") return withUnit(copy, original, services, work);
    removeFrom(copy, [LOCK_FILE]);
    return work({ spec: copy, workspace: selectedWorkspace(head) });
  });
}

// src/upgrade/engine/encryption.ts
import { mkdirSync as mkdirSync4, writeFileSync as writeFileSync8 } from "node:fs";
import { dirname as dirname4 } from "node:path";

// src/upgrade/engine/init.ts
import { isDeepStrictEqual } from "node:util";
async function liftVersions({ spec, tools }, lifted) {
  const modules2 = (await readConfiguration(spec.path, spec.root, tools.engine.name)).values();
  for (const { path } of modules2) {
    if (isInCopy(spec.root, path)) lifted.add(writeOverride(spec.root, path, "version", block("terraform", ANY_ENGINE)));
  }
}
async function tryInit(session, args = []) {
  try {
    await session.init(args);
    return void 0;
  } catch (error) {
    if (error instanceof EngineFailure && error.reason !== "cancelled") return error;
    throw error;
  }
}
async function tryInitLifted(session, lifted, args = []) {
  await liftVersions(session, lifted);
  for (; ; ) {
    const [failure4, before] = [await tryInit(session, args), lifted.size];
    if (!failure4) return void 0;
    await liftVersions(session, lifted);
    if (lifted.size === before) return failure4;
  }
}
var initBackend = (session) => tryInitLifted(session, /* @__PURE__ */ new Set(), [`-plugin-dir=${scratchFolder("plugins")}`]);
function assertBackend(folder, expected, initFailure) {
  const found2 = configuredBackend(folder);
  if (!found2 && initFailure) throw initFailure;
  const isExpected = typeof expected === "string" ? found2?.type === expected : found2?.type === "local" && isDeepStrictEqual(found2.config, expected);
  if (!isExpected)
    throw badInput(`${code("init")} selected another backend than the one it was given, so nothing ran on it.`);
}

// src/upgrade/engine/encryption.ts
var usesEncryption = (root, engine, env) => engine.name === "tofu" && (hasSetting(root, "encryption") || !!{ ...process.env, ...env }.TF_ENCRYPTION);
async function onLocalBackend({ spec, tools, redactor }, workspace, work) {
  const folder = scratchFolder("state");
  try {
    const backend = localBackendIn(folder);
    const file = stateFile(backend, workspace);
    mkdirSync4(dirname4(file), { recursive: true });
    writeOverride(spec.root, spec.path, "backend", block("terraform", block('backend "local"', assigned(backend))));
    remove(backendRecord(spec.path));
    const settings4 = { ...restricted(spec.settings, process.env, "local"), workspace };
    const session = new Session({ ...spec, settings: settings4 }, tools, redactor);
    assertBackend(spec.path, backend, await initBackend(session));
    return await work(session, file);
  } finally {
    remove(folder);
  }
}
var encrypt = (real, workspace, clear) => onLocalBackend(real, workspace, async (session, file) => {
  await session.must(["state", "push", "-"], { input: clear });
  return readText(file);
});
var decrypt = (real, workspace, stored) => onLocalBackend(real, workspace, (session, file) => {
  writeFileSync8(file, stored, { mode: 384 });
  return session.pullState();
});

// src/upgrade/engine/pull.ts
import { writeFileSync as writeFileSync10 } from "node:fs";
import { isAbsolute, join as join14, resolve as resolve8 } from "node:path";

// src/upgrade/engine/path.ts
function comparePins(a, b) {
  if (a.name === b.name) return compareVersions(a.version, b.version);
  return a.name === "terraform" ? -1 : 1;
}
function stepsBetween(path, from, to) {
  const between = path.filter((pin) => comparePins(from, pin) < 0 && comparePins(pin, to) < 0);
  return [...new Map(between.map((pin) => [printPin(pin), pin])).values()].sort(comparePins).concat(to);
}
function firstReader(steps, version) {
  return steps.find((pin) => pin.version === version) ?? steps.find((pin) => compareVersions(pin.version, version) > 0);
}

// src/upgrade/engine/providers.ts
function addressOfName(name, configuration) {
  const sources2 = [...configuration.values()].map((module) => module.requiredProviders.get(name)?.source);
  return sources2.find(Boolean) ?? `hashicorp/${name}`;
}
function writtenByTofu(providers2, configuration) {
  const required2 = [...configuration.values()].flatMap((module) => [...module.requiredProviders.values()]);
  const spelled = new Set(required2.map(({ source }) => source?.toLowerCase()));
  return providers2.filter((address) => address.startsWith(`${REGISTRIES.tofu}/`) && !spelled.has(address));
}
function matches2(rule, address) {
  const anyRegistry = !hasHost(rule) || address.startsWith("-/");
  return anyRegistry ? providerSource(rule) === providerSource(address) : rule.toLowerCase() === address;
}
function replacementsFor(providers2, rules, configuration, engine) {
  const present = new Set(providers2);
  const replacements = [];
  function replace(addresses, target) {
    for (const from of addresses) {
      const to = fullAddress(target(from), engine);
      if (to === from) continue;
      replacements.push({ from, to });
      present.delete(from);
      present.add(to);
    }
  }
  const matching = (rule) => [...present].filter((address) => matches2(rule, address));
  if (engine === "terraform") replace(writtenByTofu(providers2, configuration), providerSource);
  for (const [rule, target] of Object.entries(rules)) replace(matching(rule), () => target);
  const legacy = [...present].filter((address) => address.startsWith("-/"));
  replace(legacy, (address) => addressOfName(address.slice(2), configuration));
  return replacements;
}

// src/upgrade/engine/unknown-settings.ts
import { writeFileSync as writeFileSync9 } from "node:fs";
import { join as join13 } from "node:path";
var NO_SETTING = "plangate_probe";
var REFUSED_NAME = /(?:An argument named|Blocks of type|backend configuration argument|no backend type named) "([^"]+)"/g;
var refusedNames = (output) => unique([...output.replace(/\s+/g, " ").matchAll(REFUSED_NAME)].map(([, name = ""]) => name));
function namesAlone({ type, labels, attributes, blocks }) {
  const settings4 = [...attributes.keys(), NO_SETTING].map((name) => `${name} = null`);
  const inner = blocks.map((each) => `${each.type} {}`);
  return `${block("terraform", block([type, ...labels.map(quoted)].join(" "), [...settings4, ...inner])).join("\n")}
`;
}
async function unknownTo(pin, backend, copy, services) {
  const path = scratchFolder("backend");
  writeFileSync9(join13(path, "backend.tf"), namesAlone(backend));
  const settings4 = restricted(withoutVariables(copy.settings), process.env, "real");
  const engine = await services.toolbox.install(pin.name, pin.version);
  const failure4 = await tryInit(new Session({ ...copy, path, settings: settings4 }, { engine }, services.redactor));
  remove(path);
  return refusedNames(failure4?.output ?? "").filter((name) => name !== NO_SETTING);
}
async function leftOutSteps(copy, steps, to, services) {
  const { backend } = await rootModule(copy, to);
  const leftOut = [];
  if (!backend) return leftOut;
  let unknownToLast;
  for (const pin of steps.slice(0, -1)) {
    const refused2 = await unknownTo(pin, backend, copy, services).catch(() => []);
    if (refused2.length > 0) unknownToLast ??= await unknownTo(to, backend, copy, services);
    const unknown3 = refused2.filter((name) => !unknownToLast?.includes(name));
    if (unknown3.length > 0) leftOut.push({ pin, unknown: unknown3 });
  }
  return leftOut;
}

// src/upgrade/engine/pull.ts
function localBackendOf({ spec, unit, workspace = "default" }, head) {
  const { path = "terraform.tfstate", workspace_dir = "terraform.tfstate.d" } = configuredBackend(spec.path)?.config ?? {};
  if (unit?.isCached && !isAbsolute(workspace === "default" ? path : workspace_dir)) {
    throw new CannotCopy(`The unit keeps its state in Terragrunt's cache, which does not last. Give it a backend.`);
  }
  const inCheckout = (place) => resolve8(
    head.path,
    place.replace(spec.root, () => head.root)
  );
  return { path: inCheckout(path), workspace_dir: inCheckout(workspace_dir) };
}
async function openBackend(copy, author, pin, services) {
  const { spec } = copy;
  const module = await rootModule(spec, author);
  if (hasSetting(module, "state_store")) {
    throw new CannotCopy(`A provider keeps this state (${code("state_store")}), and no override can replace that.`);
  }
  const encrypts2 = usesEncryption(module, pin, spec.settings.env);
  const alone = encrypts2 ? void 0 : backendAlone(module);
  if (alone !== void 0) {
    for (const { path } of readSources(spec.path, spec.path)) remove(join14(spec.path, path));
    writeFileSync10(join14(spec.path, "backend.tf"), alone);
  }
  const settings4 = {
    ...restricted(alone === void 0 ? spec.settings : withoutVariables(spec.settings), process.env, "real"),
    // The copy has none of a local backend's workspaces.
    workspace: module.backend?.labels[0] === "local" ? "default" : copy.workspace
  };
  const engine = await services.toolbox.install(pin.name, pin.version);
  const session = new Session({ ...spec, settings: settings4 }, { engine }, services.redactor);
  const failure4 = await initBackend(session);
  if (failure4 && alone === void 0) await learnSecrets(session);
  if (failure4 && module.backend && /selected workspace ".*" does not exist/.test(failure4.output)) return void 0;
  const type = configuredBackend(spec.path)?.type;
  if (!type && (module.backend || module.unreadable.length) && failure4) throw failure4;
  if (!type && module.backend) throw badInput(`${code("init")} did not configure the backend.`);
  return { session, type: type ?? "local", encrypts: encrypts2 };
}
async function pullIn(copy, author, head, pin, services) {
  const opened = await openBackend(copy, author, pin, services);
  if (!opened) return void 0;
  const { session, type, encrypts: encrypts2 } = opened;
  const shown3 = type === "cloud" ? (await session.must(["workspace", "show"])).stdout.trim() : void 0;
  const workspace = shown3 ?? copy.workspace ?? "default";
  if (type !== "local") {
    const text5 = await session.pullState();
    const stored2 = encrypts2 && readState(text5) ? await encrypt(session, workspace, text5) : text5;
    return { text: text5, stored: stored2, workspace, backend: type };
  }
  const backend = localBackendOf(copy, head);
  const stored = readTextIfAny(stateFile(backend, workspace)) ?? "";
  return {
    text: isEncryptedState(stored) ? await decrypt(session, workspace, stored) : stored,
    stored,
    workspace,
    backend
  };
}
async function pullWith(pin, { base, head, from, to }, services) {
  const pull3 = (spec) => {
    const engine = spec === head ? to : from;
    return withPrivateCopy({ spec, engine, head }, services, (copy) => pullIn(copy, engine, head, pin, services));
  };
  if (!base || (await stateOf(base)).key !== (await stateOf(head)).key) return pull3(head);
  return pull3(base).catch((error) => {
    if (error instanceof EngineFailure && error.reason !== "cancelled") return pull3(head);
    throw error;
  });
}
function laterReader(error, steps, tried) {
  if (!(error instanceof EngineFailure)) return void 0;
  const later = steps.filter((pin) => comparePins(pin, tried) > 0);
  const output = error.output.replace(/\s+/g, " ");
  const writer = /state snapshot was created by \w+ v([\d.]+\d)/.exec(output)?.[1];
  if (writer) return firstReader(later, writer);
  const isTooNew = /unsupported (checkable object|state file format)|future \w+ version/i.test(output);
  return isTooNew || refusedNames(output).length > 0 ? later[0] : void 0;
}
async function pullFrom(pin, upgrade2, steps, services) {
  try {
    const pulled = await pullWith(pin, upgrade2, services);
    const state = readState(pulled?.text ?? "");
    if (!pulled || !state) return void 0;
    services.redactor.learnState(state.text);
    return { state, stored: pulled.stored, workspace: pulled.workspace, backend: pulled.backend, steps };
  } catch (error) {
    if (error instanceof EngineFailure && /state file is encrypted/.test(error.output.replace(/\s+/g, " ")))
      throw badInput(NO_KEY);
    const reader2 = laterReader(error, steps, pin);
    if (!reader2) throw error;
    services.log.info(
      `${upgrade2.head.name}: ${printPin(pin)} is too old for the state, so ${printPin(reader2)} reads it.`
    );
    return pullFrom(reader2, upgrade2, steps.slice(steps.indexOf(reader2)), services);
  }
}
async function stepsLeft({ state, backend, steps }, { head, from, to }) {
  const configuration = await readConfiguration(head.path, head.root, to.name);
  const reachedTofu = to.name === "tofu" && writtenByTofu(state.providers, configuration).length > 0;
  const left = reachedTofu ? steps.filter(({ name }) => name === "tofu") : steps;
  const reached = typeof backend !== "string" && state.stamp !== from.version && left.find(({ version }) => version === state.stamp);
  return reached ? left.slice(left.indexOf(reached)) : left;
}
async function pullState(upgrade2, steps, services) {
  const pulled = await pullFrom(upgrade2.from, upgrade2, steps, services);
  return pulled && { ...pulled, steps: await stepsLeft(pulled, upgrade2) };
}

// src/pipeline/deploy/stored-state.ts
import { cpSync, writeFileSync as writeFileSync11 } from "node:fs";
import { join as join15 } from "node:path";
async function onBackendAlone({ spec, folder, tools, redactor }) {
  if (tools.terragrunt || !isFile(join15(folder, LOCK_FILE))) return void 0;
  const module = await rootModule(spec, tools.engine);
  const type = configuredBackend(folder)?.type ?? "local";
  const isRemote = type !== "local" && type === module.backend?.labels[0];
  const code2 = isRemote && !usesEncryption(module, tools.engine, spec.settings.env) && backendAlone(module);
  if (!code2) return void 0;
  const path = scratchFolder("backend");
  writeFileSync11(join15(path, "backend.tf"), code2);
  cpSync(backendRecord(folder), backendRecord(path));
  if (isFile(join15(folder, SELECTED_WORKSPACE))) cpSync(join15(folder, SELECTED_WORKSPACE), join15(path, SELECTED_WORKSPACE));
  return new Session({ ...spec, path, settings: withoutVariables(spec.settings) }, tools, redactor);
}
async function storedState(session) {
  const text5 = await onBackendAlone(session).then((alone) => alone?.pullState()).catch(() => "");
  if (text5) return text5;
  return session.pullState();
}

// src/pipeline/deploy/engine-backup.ts
async function pinOf(spec) {
  const engine = spec && await requestedEngine(spec).catch(() => void 0);
  return engine?.exact && !engine.guessed ? { name: engine.name, version: engine.exact } : void 0;
}
var envOf = async (session) => ({ ...session.spec.settings.env, ...(await session.unit())?.env });
async function encrypts(session) {
  const { spec, folder, tools } = session;
  const env = await envOf(session);
  return usesEncryption(await rootModule({ ...spec, path: folder }, tools.engine), tools.engine, env);
}
async function localFileOf(session, { revision: revision2 }) {
  const { spec, folder } = session;
  const { type = "local", config } = configuredBackend(folder) ?? {};
  if (type !== "local") return void 0;
  const env = await envOf(session);
  const workspace = selectedWorkspace({ ...spec, path: folder, settings: { ...spec.settings, env } }) ?? "default";
  const { path = "terraform.tfstate", workspace_dir = "terraform.tfstate.d" } = config ?? {};
  const text5 = readTextIfAny(resolve9(folder, stateFile({ path, workspace_dir }, workspace)));
  const stored = decodeJson(text5 ?? "");
  return ["lineage", "serial"].map((key) => child(stored, key)).join(" ") === revision2 ? text5 : void 0;
}
async function pull2(run2, session, base, from) {
  const { spec: head, tools } = session;
  const to = tools.engine;
  const state = readState(await storedState(session));
  if (!state) return void 0;
  const { serial } = state;
  const original = from && await pullState({ head, base, from, to }, [to], run2).catch(() => void 0);
  if (original?.state.revision === state.revision) return { text: original.stored, serial };
  if (!await encrypts(session)) return state;
  try {
    const encrypted = await pullState({ head, from: to, to }, [to], run2);
    if (encrypted?.state.revision === state.revision) return { text: encrypted.stored, serial };
    throw new Failure("apply-failed", "A second reading gave another state.");
  } catch (error) {
    if (!(error instanceof CannotCopy)) throw error;
    const text5 = await localFileOf(session, state);
    if (text5 !== void 0) return { text: text5, serial };
    if (run2.options.upgradeFrom && printPin(run2.options.upgradeFrom) === printPin(to)) return void 0;
    const fix = `Back it up yourself and pin the engine. Then set ${code(`upgrade-from: ${printPin(to)}`)} for this one deploy.`;
    throw new Failure("apply-failed", `It is encrypted, and a backup must be too. ${error.message} ${fix}`);
  }
}
async function backUpForEngine(run2, session, { base, isRecorded }, { folder, writes }) {
  const { spec, tools } = session;
  const earlier = await pinOf(base);
  const isSame3 = earlier !== void 0 && printPin(earlier) === printPin(tools.engine);
  if (isSame3 && isRecorded) return;
  if (!writes && !await pinOf(spec)) return;
  const state = await pull2(run2, session, base, isSame3 ? void 0 : earlier).catch((cause) => {
    if (!(cause instanceof Failure) || cause.reason === "cancelled") throw cause;
    const what = `The state could not be backed up before ${code(printPin(tools.engine))} writes it, so nothing was applied`;
    throw new Failure("apply-failed", `${what}: ${cause.message}`);
  });
  if (!state) return;
  const why = earlier && !isSame3 ? `${printPin(earlier)} wrote it` : "nothing tells which engine wrote it";
  run2.log.info(`${spec.name}: the state is backed up as ${backUp(folder, spec.name, state)}, since ${why}.`);
}

// src/upgrade/engine/change.ts
var FIRST_TOFU = "1.6.0";
var request3 = async (spec, name) => ({
  ...await requestedVersion(name, spec),
  spec,
  name
});
var exactOf = ({ selector }) => "exact" in selector ? selector.exact : void 0;
var allows = ({ selector }, version) => "exact" in selector ? selector.exact === version : selector.allows(version);
var isUnpinned = ({ selector }) => !("exact" in selector) && selector.prefersPath === true;
async function resolve10(wish, { toolbox }) {
  return { name: wish.name, version: exactOf(wish) ?? (await toolbox.tool(wish.name, wish.spec)).version };
}
async function baseRequest(base, headEngine) {
  const { name, guessed } = await chooseEngine(base);
  const found2 = await request3(base, guessed ? headEngine : name);
  if (!guessed || found2.wanted === void 0) return found2;
  const startsBefore = compareVersions(lowerBound(found2.wanted) ?? "0", FIRST_TOFU) < 0;
  return startsBefore && !satisfies(FIRST_TOFU, found2.wanted) ? request3(base, "terraform") : found2;
}
async function startingPin(before, after, to, services) {
  if (before.name !== after.name || !isUnpinned(before) || isUnpinned(after)) return resolve10(before, services);
  if (!findOnPath(before.name) && allows(before, to.version)) return to;
  const from = await resolve10(before, services);
  return allows(after, from.version) ? to : from;
}
async function engineChange(base, head, services, from) {
  const differing = (from2, to2) => comparePins(from2, to2) === 0 ? void 0 : { from: from2, to: to2 };
  const engine = await chooseEngine(head);
  const after = await request3(head, engine.name);
  if (from) return differing(from, await resolve10(after, services));
  if (!base) return void 0;
  const bothGuessed = engine.guessed && (await chooseEngine(base)).guessed;
  const before = bothGuessed ? await request3(base, engine.name) : await baseRequest(base, engine.name);
  if (before.name === after.name && before.wanted === after.wanted && exactOf(before) === exactOf(after))
    return void 0;
  const to = await resolve10(after, services);
  return differing(await startingPin(before, after, to, services), to);
}

// src/upgrade/engine/settings.ts
import { join as join16 } from "node:path";

// src/upgrade/brokerpak/read.ts
var mustBe = (path, shape) => ({
  path,
  message: `${path.length ? code(printPath(path)) : "The manifest"} must be ${shape}.`
});
var text4 = (value, path, problems) => {
  if (typeof value === "string") return value;
  if (value != null) problems.push(mustBe(path, "a single value"));
  return "";
};
var flag = (value, path, problems) => {
  const word = text4(value, path, problems);
  if (/^(true|y|yes|on)$/i.test(word)) return true;
  if (!/^(false|n|no|off|)$/i.test(word)) problems.push(mustBe(path, `${code("true")} or ${code("false")}`));
  return false;
};
function listOf3(item2) {
  return (value, path, problems) => {
    if (Array.isArray(value)) return value.map((each, index) => item2(each, [...path, index], problems));
    if (value != null) problems.push(mustBe(path, "a list"));
    return [];
  };
}
var textMap = (value, path, problems) => {
  if (value != null && !isObject(value)) problems.push(mustBe(path, "a map"));
  const entries = Object.entries(isObject(value) ? value : {});
  return Object.fromEntries(entries.map(([key, each]) => [key, text4(each, [...path, key], problems)]));
};
function fields(decoders) {
  const known2 = list(Object.keys(decoders).map(code));
  return (value, path, problems) => {
    if (value != null && !isObject(value)) problems.push(mustBe(path, `a map with ${known2}`));
    const given = isObject(value) ? value : {};
    for (const key of Object.keys(given).filter((key2) => !Object.hasOwn(decoders, key2))) {
      problems.push({ path: [...path, key], message: `The broker knows no key ${code(key)} here, only ${known2}.` });
    }
    const entries = Object.entries(decoders);
    return Object.fromEntries(
      entries.map(([key, decode]) => [key, decode(given[key], [...path, key], problems)])
    );
  };
}
var decodeManifest = fields({
  packversion: text4,
  name: text4,
  version: text4,
  metadata: textMap,
  platforms: listOf3(fields({ os: text4, arch: text4 })),
  terraform_binaries: listOf3(
    fields({ name: text4, version: text4, source: text4, provider: text4, url_template: text4, default: flag })
  ),
  terraform_upgrade_path: listOf3(fields({ version: text4 })),
  terraform_state_provider_replacements: textMap,
  service_definitions: listOf3(text4),
  parameters: listOf3(fields({ name: text4, description: text4 })),
  required_env_variables: listOf3(text4),
  env_config_mapping: textMap
});
async function readManifest(source) {
  const { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } = await import("./browser-PPJLBGXN.js");
  const { explainMistake } = await import("./yaml-QFCBGLMZ.js");
  const text5 = source.replace(/\r\n?/g, "\n");
  const lineCounter = new LineCounter();
  const options = { schema: "failsafe", customTags: ["null"], merge: true, prettyErrors: false, lineCounter };
  const document = parseDocument(text5, options);
  const lineAt2 = (offset) => lineCounter.linePos(offset).line || 1;
  function lineOf3(path) {
    let [node, offset] = [document.contents, document.contents?.range[0] ?? 0];
    for (const step2 of path) {
      const pair2 = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step2) : void 0;
      node = isSeq(node) ? node.items[Number(step2)] : pair2?.value;
      const start = pair2?.key ?? node;
      if (isNode(start)) offset = start.range?.[0] ?? offset;
    }
    return lineAt2(offset);
  }
  const mistake = document.errors.find((error) => error.code !== "MULTIPLE_DOCS");
  if (mistake) {
    const line2 = lineAt2(mistake.pos[0]);
    return {
      problems: [{ path: [], message: explainMistake(mistake, text5.split("\n")[line2 - 1] ?? ""), line: line2 }],
      lineOf: lineOf3
    };
  }
  const problems = [];
  try {
    return { manifest: decodeManifest(document.toJS(), [], problems), problems, lineOf: lineOf3 };
  } catch (error) {
    return { problems: [{ path: [], message: `This is not valid YAML: ${messageOf(error)}.`, line: 1 }], lineOf: lineOf3 };
  }
}

// src/upgrade/brokerpak/version.ts
var import_semver = __toESM(require_semver(), 1);
var WORDS = String.raw`[\dA-Za-z~-]+(?:\.[\dA-Za-z~-]+)*`;
var VERSION2 = new RegExp(String.raw`^v?(\d+(?:\.\d+)*)(?:(?:-|(?=[A-Za-z~]))(${WORDS}))?(?:\+${WORDS})?$`);
function parseVersion(text5) {
  const [, numbers, prerelease = ""] = VERSION2.exec(text5) ?? [];
  return numbers === void 0 ? void 0 : { parts: numbers.split(".").map(Number), prerelease };
}
function comparePrereleases(a, b) {
  if (!a || !b) return Number(!a) - Number(!b);
  const [left, right] = [a.split("."), b.split(".")];
  const orders = left.slice(0, right.length).map((word, index) => (0, import_semver.compareIdentifiers)(word, right[index] ?? ""));
  return orders.find(Boolean) ?? left.length - right.length;
}
function compare2(a, b) {
  for (let index = 0; index < Math.max(a.parts.length, b.parts.length); index++) {
    const difference4 = (a.parts[index] ?? 0) - (b.parts[index] ?? 0);
    if (difference4) return difference4;
  }
  return comparePrereleases(a.prerelease, b.prerelease);
}
function releaseName({ parts, prerelease }) {
  return [...parts, 0, 0].slice(0, Math.max(3, parts.length)).join(".") + (prerelease && `-${prerelease}`);
}

// src/upgrade/brokerpak/rules.ts
var BINARIES = "terraform_binaries";
var PATH = "terraform_upgrade_path";
var DEFAULT = code("default: true");
var PLATFORMS = Object.entries({
  darwin: ["amd64", "arm64"],
  freebsd: ["386", "amd64", "arm"],
  linux: ["386", "amd64", "arm", "arm64"],
  openbsd: ["386", "amd64"],
  solaris: ["amd64"],
  windows: ["386", "amd64"]
}).flatMap(([os, architectures]) => architectures.map((arch) => `${os}/${arch}`));
function missing(at3, values, keys) {
  return keys.filter((key) => values[key].length === 0).map((key) => ({ path: [...at3, key], message: `${code(printPath([...at3, key]))} is missing or empty.` }));
}
var notVersion = (text5) => `${code(text5)} is not a version, such as ${code("1.6.2")}.`;
function platformProblems(platform, index) {
  const path = ["platforms", index];
  const [blank, name] = [missing(path, platform, ["os", "arch"]), `${platform.os}/${platform.arch}`];
  if (blank.length || PLATFORMS.includes(name)) return blank;
  return [{ path, message: `The broker does not support ${code(name)}, only ${list(PLATFORMS.map(code))}.` }];
}
function headerProblems(manifest2) {
  const { packversion, platforms, parameters } = manifest2;
  const wrongFormat = packversion && Number(packversion) !== 1;
  return [
    ...missing([], manifest2, ["packversion", "name", "version", "platforms", "service_definitions"]),
    ...wrongFormat ? [{ path: ["packversion"], message: `${code("packversion")} must be 1.` }] : [],
    ...platforms.flatMap(platformProblems),
    ...parameters.flatMap((parameter, index) => missing(["parameters", index], parameter, ["name", "description"]))
  ];
}
function binaryProblems(manifest2) {
  const problems = missing([], manifest2, [BINARIES]);
  const seen = /* @__PURE__ */ new Set();
  for (const [index, binary] of manifest2[BINARIES].entries()) {
    const { name, version, provider } = binary;
    const [isEngine, isProvider] = [name === "tofu", name.startsWith("terraform-provider-")];
    const add = (key, message) => problems.push({ path: [BINARIES, index, key], message });
    problems.push(...missing([BINARIES, index], binary, ["name", "version"]));
    if (isProvider && provider.split("/").length > 3) {
      add("provider", `The provider ${code(provider)} has an invalid format. Write ${code("[HOST/]NAMESPACE/TYPE")}.`);
    }
    if (binary.default && !isEngine)
      add("default", `${DEFAULT} is only valid for ${code("tofu")}, not for ${code(name)}.`);
    if ((isEngine || isProvider) && version && !parseVersion(version)) add("version", notVersion(version));
    if (isEngine && seen.has(version))
      add("version", `${code(`tofu ${version}`)} is a duplicate. Each version must be unique.`);
    if (isEngine) seen.add(version);
  }
  return problems;
}
function defaultProblems(manifest2) {
  const engines = manifest2[BINARIES].flatMap((binary, index) => binary.name === "tofu" ? [{ ...binary, index }] : []);
  const [first, second] = engines.filter((engine) => engine.default);
  if (engines.length < 2) return [];
  if (!first) {
    const message2 = `There are multiple ${code("tofu")} versions, but none is marked as the default. Give the highest ${DEFAULT}.`;
    return [{ path: [BINARIES], message: message2 }];
  }
  if (second) {
    const message2 = `Multiple ${code("tofu")} versions are marked as the default. Keep ${DEFAULT} on the highest only.`;
    return [{ path: [BINARIES, second.index, "default"], message: message2 }];
  }
  const chosen = parseVersion(first.version);
  const higher = engines.find(({ version }) => {
    const other = parseVersion(version);
    return chosen && other && compare2(other, chosen) > 0;
  });
  if (!higher) return [];
  const message = `The default ${code("tofu")} must be the highest version, but ${code(higher.version)} is above ${code(first.version)}.`;
  return [{ path: [BINARIES, first.index, "default"], message }];
}
function pathProblems(manifest2, checkStep = () => void 0) {
  const steps = manifest2[PATH];
  let before = { text: "0.0.0", version: { parts: [0], prerelease: "" } };
  return steps.flatMap(({ version: text5 }, index) => {
    const [path, version, previous] = [[PATH, index, "version"], parseVersion(text5), before];
    if (!version) return [{ path, message: notVersion(text5) }];
    before = { text: text5, version };
    const message = compare2(version, previous.version) > 0 ? checkStep(text5, index === steps.length - 1) : `The upgrade path must be in ascending order, but ${code(text5)} is not above ${code(previous.text)}.`;
    return message ? [{ path, message }] : [];
  });
}
function brokenRules(manifest2) {
  const engines = new Map(manifest2[BINARIES].filter(({ name }) => name === "tofu").map((tofu) => [tofu.version, tofu]));
  function checkStep(text5, isLast2) {
    const engine = engines.get(text5);
    if (!engine) {
      return `The step ${code(text5)} has no corresponding ${code("tofu")} entry in ${code(BINARIES)}. Add one, with the version spelled the same.`;
    }
    if (!isLast2 || engine.default) return void 0;
    return `The upgrade path does not terminate at the default version: its last step, ${code(text5)}, lacks ${DEFAULT}.`;
  }
  return [
    ...headerProblems(manifest2),
    ...pathProblems(manifest2, checkStep),
    ...binaryProblems(manifest2),
    ...defaultProblems(manifest2)
  ];
}

// src/upgrade/brokerpak/manifest.ts
async function checkManifest(text5, file) {
  const { manifest: manifest2, problems, lineOf: lineOf3 } = await readManifest(text5);
  const misshapen = new Set(problems.map(({ path }) => printPath(path)));
  const isNew = ({ path }) => !["", ...path.map((_, at3) => printPath(path.slice(0, at3 + 1)))].some((way) => misshapen.has(way));
  return [...problems, ...manifest2 ? brokenRules(manifest2).filter(isNew) : []].map(({ path, message, line: line2 = lineOf3(path) }) => ({
    kind: "upgrade-path-invalid",
    severity: "breaking",
    subject: printPath(path) || file,
    message,
    file,
    line: line2
  })).sort((a, b) => a.line - b.line);
}
function stepsOf3(manifest2) {
  const engines = manifest2.terraform_binaries.filter(({ name }) => name === "tofu" || name === "terraform");
  const defaults = engines.filter((engine) => engine.default || engines.length === 1);
  const steps = manifest2.terraform_upgrade_path.length ? manifest2.terraform_upgrade_path : defaults;
  const named5 = (name) => new Set(engines.filter((engine) => engine.name === name).map(({ version }) => version));
  const [tofu, terraform] = [named5("tofu"), named5("terraform")];
  return steps.flatMap(({ version: text5 }) => {
    const version = parseVersion(text5);
    const name = terraform.has(text5) && !tofu.has(text5) ? "terraform" : "tofu";
    return version ? [{ name, version: releaseName(version) }] : [];
  });
}
async function manifestSettings(text5, file) {
  const { manifest: manifest2, problems, lineOf: lineOf3 } = await readManifest(text5);
  const isNeeded = ({ path: [key] }) => key === void 0 || /^terraform_(upgrade_path|state_provider_replacements)$/.test(String(key));
  const [problem] = [...problems.filter(isNeeded), ...manifest2 ? pathProblems(manifest2) : []];
  if (problem) throw badInput(problem.message, { file, line: problem.line ?? lineOf3(problem.path) });
  const path = manifest2 ? stepsOf3(manifest2) : [];
  if (!manifest2 || path.length === 0) {
    throw badInput(`The manifest gives no upgrade path. Add ${code("terraform_upgrade_path")}.`, { file, line: 1 });
  }
  return { path, replacements: manifest2.terraform_state_provider_replacements };
}

// src/upgrade/engine/settings.ts
var missing2 = (file) => `${code("upgrade.brokerpak")} names ${code(file)}, but the repository has no such file.`;
async function upgradeSettings(spec) {
  const { path, providerReplacements = {}, brokerpak } = spec.upgrade;
  if (brokerpak === void 0) return { path: path ?? [], replacements: providerReplacements };
  const text5 = readTextIfAny(join16(spec.root, brokerpak));
  if (text5 === void 0) throw badInput(missing2(brokerpak));
  const pak = await manifestSettings(text5, brokerpak);
  return { path: path ?? pak.path, replacements: { ...pak.replacements, ...providerReplacements } };
}
async function manifestFindings(head, base, changed2) {
  const file = head.upgrade.brokerpak;
  if (file === void 0 || !changed2.includes(file) && file === base?.upgrade.brokerpak) return [];
  const text5 = readTextIfAny(join16(head.root, file));
  return text5 === void 0 ? [notChecked(file, missing2(file))] : checkManifest(text5, file);
}

// src/pipeline/deploy/engine-checks.ts
async function assertEngineIsNamed(spec) {
  if (!(await requestedEngine(spec)).guessed) return;
  const fix = `Set ${code("engine")}, ${code("tofu-version")} or ${code("terraform-version")}, or commit a version file or lock file.`;
  throw badInput(`Nothing says which engine ${code(spec.name)} uses, and the wrong one would migrate its state. ${fix}`);
}
async function pendingMove(run2, head, base, entry) {
  if (entry && !entry.done) return engineChange(base, head, run2, entry.from);
  const move = await engineChange(base, head, run2);
  return move && entry ? engineChange(base, head, run2, entry.to) : move;
}
async function assertUpgraded(run2, spec, scope, ledger) {
  if ((await upgradeSettings(spec)).path.length === 0) return;
  const name = code(spec.name);
  const entry = await ledger.latest(spec.name);
  const base = scope.predecessors.get(spec.name);
  const isUnknown = ledger.isOutOfReach && !entry && base !== void 0;
  if (isUnknown && !run2.options.upgradeFrom) {
    const fix2 = `Name it in ${code("upgrade-from")} for this one deploy, as in ${code("terraform@1.5.7")}.`;
    const why = "No earlier deploy is within reach, so nothing tells which engine last wrote the state of";
    throw new Failure("upgrade-pending", `${why} ${name}. ${fix2}`);
  }
  const move = await (isUnknown ? engineChange(base, spec, run2, run2.options.upgradeFrom) : pendingMove(run2, spec, base, entry));
  if (!move) return;
  await ledger.write(spec.name, { ...move, done: false, base: entry && !entry.done ? entry.base : scope.base?.commit });
  const what = `${name} moves from ${code(printPin(move.from))} to ${code(printPin(move.to))}, and its state is not upgraded yet.`;
  const fix = `Run the workflow with ${code("command: upgrade")} on this branch, then run the deploy again.`;
  throw new Failure("upgrade-pending", `${what} ${fix}`);
}

// src/pipeline/deploy/local-state.ts
async function isLocal({ spec, folder }) {
  const resolved = configuredBackend(folder, spec.settings.env.TF_DATA_DIR)?.type;
  return ["local", "generated"].includes(resolved ?? (await stateOf(spec)).backend);
}
async function assertStateLasts(session) {
  const { name, discovered, generatedBy } = session.spec;
  if (!discovered || !await isLocal(session)) return;
  const otherwise = `, or name its folder in full in ${code("working-directory")} if you keep that state yourself`;
  const fix = `Give it a backend${generatedBy ? "" : otherwise}.`;
  throw badInput(`${code(name)} has a local state, which would be lost with the runner. ${fix}`);
}

// src/pipeline/deploy/order.ts
async function formerDependencies({ predecessors }) {
  const copies = new Map([...predecessors].map(([name, spec]) => [name, { ...spec }]));
  const [first] = copies.values();
  if (!first) return () => [];
  try {
    const dependencies = dependenciesAmong(await linkEnvironments([...copies.values()], new FileTree(first.root)));
    return ({ name }) => copies.has(name) ? dependencies(copies.get(name) ?? first) : [];
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return ({ settings: settings4 }) => settings4.destroy ? [] : [...copies.values()].map(({ name }) => name);
  }
}
async function deployOrder(scope) {
  const { specs, all: all2, predecessors } = scope;
  const dependencies = dependenciesAmong(all2);
  if (!specs.some(({ settings: settings4 }) => settings4.destroy)) return { specs, after: dependencies };
  const formerly = await formerDependencies(scope);
  const standsOn = (reader2, { name }) => dependencies(reader2).includes(name) || formerly(reader2).includes(predecessors.get(name)?.name ?? "");
  const readers = new Map(all2.map((spec) => [spec, all2.filter((other) => other !== spec && standsOn(other, spec))]));
  const readersOf = (spec) => readers.get(spec) ?? [];
  const goes = ({ settings: settings4 }) => settings4.destroy === true;
  const torn = new Set(all2.filter(goes).map(({ name }) => name));
  function after(spec) {
    if (goes(spec)) return readersOf(spec).map(({ name }) => name);
    const leaving = readersOf(spec).filter((reader2) => goes(reader2) && readersOf(reader2).every(goes));
    return [...dependencies(spec).filter((name) => !torn.has(name)), ...leaving.map(({ name }) => name)];
  }
  const byName3 = new Map(specs.map((spec) => [spec.name, spec]));
  const { order } = dependencyOrder(
    specs,
    (spec) => after(spec).flatMap((name) => byName3.get(name) ?? [])
  );
  return { specs: order, after };
}

// src/pipeline/deploy/outputs.ts
function revealsSecret(name, value, redactor) {
  const text5 = digitsOf(value) ?? value;
  if (typeof text5 === "string") return holdsSecret(name, value) || redactor.text(text5) !== text5;
  return itemsOf(value).some((item2) => revealsSecret(name, item2, redactor)) || entriesOf(value).some(([key, item2]) => redactor.text(key) !== key || revealsSecret(key, item2, redactor));
}
function printOutputs(all2, redactor, log) {
  const shown3 = all2.map(({ environment, stored }) => {
    const unmarked = entriesOf(stored).filter(([, output]) => child(output, "sensitive") !== true);
    const values = unmarked.map(([name, output]) => [name, child(output, "value") ?? null]);
    const hidden = new Set(values.filter(([name, value]) => revealsSecret(name, value, redactor)).map(([name]) => name));
    if (hidden.size > 0) {
      log.info(`${environment}: ${code("outputs")} leaves out what holds a secret: ${list([...hidden].map(code))}.`);
    }
    return [environment, Object.fromEntries(values.filter(([name]) => !hidden.has(name)))];
  });
  return printJson(Object.fromEntries(shown3));
}

// src/engine/refused-state.ts
import { statSync as statSync2 } from "node:fs";
import { basename as basename3, join as join17 } from "node:path";
import { setTimeout as sleep4 } from "node:timers/promises";
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
var ERRORED = "errored.tfstate";
var PAUSES_MS = [0, 1e3, 4e3];
var ABOUT_SAVING = /^Failed to (save|persist) state/;
var writtenAt = (file) => statSync2(file, { throwIfNoEntry: false })?.mtimeMs;
async function pushOnce(session, file) {
  if ((await session.run(["state", "push", "-lock-timeout=10s", file])).code !== 0) return false;
  const [stored, refused2] = [await session.pullState(), readText(file)].map(decodeJson);
  return ["resources", "outputs", "modules"].every(
    (part2) => isDeepStrictEqual2(child(stored, part2), child(refused2, part2))
  );
}
async function push(session, file) {
  for (const pause of PAUSES_MS) {
    const isStored = await sleep4(pause, void 0, { signal: cancelSignal }).then(() => pushOnce(session, file)).catch(() => false);
    if (isStored) return true;
  }
  return false;
}
var StateRefused = class extends EngineFailure {
  constructor(serial, ...failure4) {
    super(...failure4);
    this.serial = serial;
  }
  serial;
};
var serialOf = (state) => state ? Number(child(decodeJson(state), "serial") ?? 0) : -1;
function handedOver({ spec, tools }, file, isEncrypted2) {
  const command2 = code(`${tools.terragrunt ? "terragrunt" : tools.engine.name} state push PATH`);
  const step2 = isEncrypted2 ? `put it in the backend by hand, in place of the state of ${code(spec.name)}. It is encrypted, so ${command2} cannot read it` : `run ${command2} with it in ${code(spec.name)}, after ${code("init")}`;
  return planError(
    ERRORED,
    `The backend refused the new state, so it does not know what this apply did. Another apply would create things twice, so deploys stop here until it has that state. First fetch ${code(basename3(file))} from where the workflow keeps the ${code("backup-path")} output, and ${step2}.`
  );
}
async function applyKeepingState(session, planned, backupFolder) {
  const errored = join17(session.folder, ERRORED);
  const earlier = writtenAt(errored);
  try {
    await session.apply(planned);
    return [];
  } catch (failure4) {
    if (!(failure4 instanceof EngineFailure) || [void 0, earlier].includes(writtenAt(errored))) throw failure4;
    const text5 = readText(errored);
    const file = join17(backupFolder, backUp(backupFolder, session.spec.name, { text: text5 }));
    remove(errored);
    session.redactor.learnState(text5);
    const { reason: reason2, findings, output } = failure4;
    const isEncrypted2 = isEncryptedState(text5);
    if (isEncrypted2 || !await push(session, file)) {
      throw new StateRefused(serialOf(text5), reason2, [handedOver(session, file, isEncrypted2), ...findings], output);
    }
    remove(file);
    const stored = planWarning(ERRORED, "The backend refused the new state at first, and stored it on a later try.");
    const [first, ...rest] = findings.filter(({ subject }) => !ABOUT_SAVING.test(subject));
    if (first) throw new EngineFailure(reason2, [first, ...rest, stored], output);
    if (atLeast(session.tools.engine, "1.5.0")) return [stored];
    throw new EngineFailure(reason2, [planError(ERRORED, `${stored.message} Re-run the deploy to finish it.`)], output);
  }
}

// src/pipeline/deploy/refused-states.ts
async function noteIfRefused({ log }, session, ledger, error) {
  if (!(error instanceof StateRefused)) return;
  const { name } = session.spec;
  const serial = await session.pullState().then(serialOf).catch(() => error.serial);
  await ledger.write(name, serial).catch((cause) => {
    log.annotate(
      "error",
      `Nothing stops the next deploy of ${code(name)}, so push its state first. ${messageOf(cause)}`
    );
  });
}
async function unpushedState(session, ledger) {
  const refused2 = ledger.of(session.spec.name);
  return refused2 && serialOf(await session.pullState()) <= refused2.serial ? refused2 : void 0;
}

// src/pipeline/deploy/write.ts
var UNREAD = notChecked(
  "state",
  `The state could not be read back, so the log of the apply and the ${code("outputs")} of this environment are left out.`
);
async function storedOutputs2(session) {
  const state = decodeJson(await storedState(session));
  return child(state, "outputs") ?? child(itemsOf(child(state, "modules"))[0], "outputs") ?? {};
}
async function outputsBefore(session, { plan: plan2 }) {
  if (plan2.source === "text") return storedOutputs2(session);
  return child(child(plan2.priorState, "values"), "outputs") ?? {};
}
var makesNothingNew = ({ source, configuration, resources }) => source === "json" && child(child(configuration, "root_module"), "outputs") === void 0 && !resources.some(({ afterUnknown }) => hasMark(afterUnknown));
async function write({ progress }, session, planned, backups) {
  const printedBefore = session.transcript.length;
  const findings = await progress.of(`Applying ${session.spec.name}`, () => applyKeepingState(session, planned, backups)).catch(async (failure4) => {
    await learnSecrets(session);
    throw failure4;
  });
  if (makesNothingNew(planned.plan)) return { findings, outputs: {} };
  try {
    return { findings, outputs: await storedOutputs2(session) };
  } catch {
    session.transcript.splice(printedBefore);
    return { findings: [...findings, UNREAD] };
  }
}

// src/pipeline/deploy/applies.ts
async function toolsFor(run2, scope, { evidence, upgrades }, spec) {
  await assertEngineIsNamed(spec);
  await assertUpgraded(run2, spec, scope, upgrades);
  const reviewed = evidence.reviews.get(spec.name)?.at(-1)?.engine;
  return run2.toolbox.toolchain(spec, reviewed ? parsePin(`${reviewed.name}@${reviewed.version}`) : void 0);
}
function gated(run2, scope, evidence, planned, made) {
  const { options, redactor, log } = run2;
  const policies = scope.policiesOf(planned.name);
  const fresh = made && { ...made, redactor, volatile: policies.after.volatile ?? [], autoApprove: options.autoApprove };
  const { refusal: refusal2, ...ruling } = judgeDeploy(planned, violationsOf(planned, policies, options), evidence, fresh);
  if (refusal2 && !ruling.required) return { ruling, error: new Failure(refusal2.reason, refusal2.message) };
  if (refusal2) log.annotate("error", refusal2.message);
  return { ruling };
}
async function applyOne(run2, scope, deploy, spec, opened) {
  const { redactor } = run2;
  const { session } = opened;
  const made = await planOutcome(run2, spec, opened, true);
  const findings = await lostState(scope, made, deploy.evidence.reviews.get(spec.name));
  const outcome = await analyse(withAnalysis(made, { findings }), { redactor, spec, source: session?.source });
  let attempt2 = { subject: outcome };
  if (outcome.kind === "excluded")
    return { ...attempt2, ...gated(run2, scope, deploy.evidence, describe(outcome, redactor)) };
  if (!session || outcome.kind !== "planned") return attempt2;
  try {
    await assertStateLasts(session);
    const planned = describe(outcome, redactor);
    if (planned.status === "error") return attempt2;
    if (planned.status === "changes") refuseMocks(outcome.planned.mocked);
    const unpushed = await unpushedState(session, deploy.refusedStates);
    attempt2 = { ...attempt2, ...gated(run2, scope, deploy.evidence, planned, { plan: outcome.planned.plan, unpushed }) };
    if (attempt2.ruling?.internal.failure || attempt2.error !== void 0) return attempt2;
    const writes = planned.status === "changes";
    const history = { base: scope.predecessors.get(spec.name), isRecorded: deploy.isRecorded };
    await backUpForEngine(run2, session, history, { folder: deploy.backupFolder, writes });
    if (!writes) return { ...attempt2, outputs: await outputsBefore(session, outcome.planned) };
    await deploy.assertNewest();
    const { outputs, ...found2 } = await write(run2, session, outcome.planned, deploy.backupFolder);
    return { ...attempt2, subject: withAnalysis(outcome, found2), applied: true, outputs };
  } catch (error) {
    await noteIfRefused(run2, session, deploy.refusedStates, error);
    return { ...attempt2, error };
  }
}
function concluded({ redactor }, { subject, ruling, applied, error }) {
  const described2 = "kind" in subject ? describe(subject, redactor) : subject;
  const environment = withRuling({ ...described2, status: applied ? "applied" : described2.status }, ruling);
  return error === void 0 ? environment : withError(environment, error, redactor);
}
async function applyAll(run2, scope, deploy) {
  const { specs: ordered, after } = await deployOrder(scope);
  const sessions = new Sessions(run2, (spec) => toolsFor(run2, scope, deploy, spec));
  await sessions.openEarly(scope.specs, (spec) => spec.dependsOn.length === 0);
  const conclusions = /* @__PURE__ */ new Map();
  const conclusionOf = (attempt2) => cached(conclusions, attempt2, () => concluded(run2, attempt2));
  const specs = new Map(scope.specs.map((spec) => [spec.name, spec]));
  function isLeftAlone(reader2, earlier) {
    const done = earlier.flatMap(({ subject }) => {
      const spec = specs.get(subject.name);
      return spec && "kind" in subject ? { spec, outcome: subject } : [];
    });
    return !deploy.evidence.reviews.has(reader2.name) && isUnaffected(reader2, scope, byName(done));
  }
  async function work(spec, earlier) {
    const before = earlier.map(conclusionOf);
    const notGenerated = scope.unplanned.filter(({ name, status }) => status === "error" && after(spec).includes(name));
    const environment = skippedAfter(spec.name, [...before, ...notGenerated]);
    if (!environment && isLeftAlone(spec, earlier))
      return { subject: { name: spec.name, engine: null, analysis: NO_ANALYSIS, kind: "unaffected" } };
    if (!environment) return sessions.use(spec, (opened) => applyOne(run2, scope, deploy, spec, opened));
    await assertUpgraded(run2, spec, scope, deploy.upgrades).catch(() => void 0);
    return { subject: environment };
  }
  const attempts = await sideBySide(ordered, { concurrency: run2.options.concurrency, after, work });
  if ([...attempts.map(conclusionOf), ...scope.unplanned].some(({ status }) => status === "error")) {
    await learnFromAll(scope.all, run2.redactor);
  }
  for (const { subject } of attempts) if ("kind" in subject) logTranscript(run2, subject);
  for (const environment of scope.unplanned)
    attempts.push({
      subject: redactedAgain(environment, run2.redactor),
      ...environment.status === "removed" && gated(run2, scope, deploy.evidence, environment)
    });
  const stored = attempts.flatMap(
    ({ subject, outputs }) => outputs === void 0 ? [] : { environment: subject.name, stored: outputs }
  );
  return {
    outputs: printOutputs(stored, run2.redactor, run2.log),
    environments: attempts.map((attempt2) => concluded(run2, attempt2)),
    needs: attempts.flatMap(({ ruling }) => ruling?.required ?? [])
  };
}

// src/pipeline/scope/reverts.ts
async function undoesAnAttempt({ root, options, log }, base, attempts) {
  if (attempts.length === 0) return false;
  const changedSince = async (commit) => {
    try {
      await fetchCommit(root, commit, base.credentials);
      return await changedPaths(root, commit, base.head);
    } catch (error) {
      if (!(error instanceof GitFailure)) throw error;
      log.info(error.message);
      return void 0;
    }
  };
  const seen = new Set(await changedSince(base.commit));
  seen.delete(configPath(root, options));
  for (const commit of attempts) {
    if ((await changedSince(commit))?.every((path) => seen.has(path))) continue;
    log.info(`This may undo a part of the incomplete apply of ${shortSha(commit)}, so every environment is planned.`);
    return true;
  }
  return false;
}

// src/ledger/deploys/deployed.ts
function contextsFor(options, { name, dir, generatedBy }) {
  const selections3 = [
    {},
    { environment: [] },
    { environment: [], workingDirectory: [] },
    { environment: [name], workingDirectory: [] },
    { environment: [generatedBy?.name ?? name], workingDirectory: [] },
    { environment: [], workingDirectory: [dir] }
  ];
  return unique(selections3.map((selection) => selectionIn(ledgerContext({ ...options, ...selection }))));
}
async function lastCompleteApply(history, options, spec, commit) {
  const selections3 = contextsFor(options, spec);
  for (const { context, commit: start } of await lastApplies(history, commit)) {
    const isComplete = start !== void 0 && (await history.status(start, context))?.state === "success";
    if (isComplete && selections3.includes(selectionIn(context))) return start;
  }
  return void 0;
}

// src/commands/base.ts
function withAccess2(base, { options }, forge) {
  if (!forge) return base;
  const [{ token }, history] = [options, new History(forge)];
  const credentials = token ? { server: forge.event.serverUrl, token } : void 0;
  return {
    ...base,
    credentials,
    fileAt: (path, sha) => forge.fileAt(path, sha),
    lastApply: (spec, sha) => lastCompleteApply(history, options, spec, sha)
  };
}
var scopeAgainst = async (base, run2, forge) => findScope(run2, base && await loadBase(run2, withAccess2(base, run2, forge)));

// src/commands/publish-deploy.ts
async function publishDeploy(forge, pull3, result, isNews2) {
  if (result.overview.environments.length === 0 && result.overview.error === void 0) return void 0;
  const thread = await readThread(forge, pull3);
  let url;
  for (const { own: own2, overview } of sharesOf(thread, result)) {
    if (own2 ? own2.problem === "newer" : pull3.number !== result.newest || !isNews2) continue;
    const parts = deployRecord(forge, thread, own2?.record, { ...result, overview });
    url = await writeComment(forge, pull3.number, redrawComment(own2?.comment.body, parts), own2);
  }
  return url;
}

// src/commands/apply.ts
async function scopeSince(run2, forge, ledger, start, refused2) {
  if (start.commit === void 0) {
    run2.log.info("Nothing was applied before, so every environment is planned.");
    return scopeAgainst(void 0, run2);
  }
  run2.log.info(`Applying what was merged since ${shortSha(start.commit)}.`);
  if (start.doubt)
    run2.log.info("Nothing tells that this step has deployed that commit, so every environment is planned.");
  const base = withAccess2({ commit: start.commit, head: ledger.commit, narrows: true, gates: true }, run2, forge);
  const mayNarrow = isMerge(forge.event) && !start.doubt && !refused2.hasAny;
  const attempts = mayNarrow ? await ledger.attemptsSince(start) : void 0;
  const narrows = attempts !== void 0 && !await undoesAnAttempt(run2, base, attempts);
  const scope = await scopeAgainst({ ...base, narrows }, run2, forge);
  const isFirst = attempts?.length === 0 && !await ledger.history.status(ledger.commit, ledger.context);
  return isFirst ? scope : { ...scope, downstream: /* @__PURE__ */ new Set() };
}
async function apply(run2, forge) {
  const { root, options, redactor, log } = run2;
  const { branch, commit } = await mergedCommit(forge, root, options);
  const ledger = new Ledger(new History(forge), ledgerContext(options), commit, stepOf(forge.event.job, options));
  const assertNewest = () => ledger.assertNewest(branch);
  await assertNewest();
  const start = await startOf(ledger);
  const refusedStates = await RefusedStateLedger.carriedOver(ledger);
  await ledger.begin(start);
  let report2 = emptyReport("apply", commit);
  const stop2 = (error) => void (report2 = stopped(report2, error, redactor));
  let pulls2 = [];
  let needs = [];
  let scope;
  let outputs;
  const backupFolder = lastingFolder("backup");
  try {
    pulls2 = await pullsSince(ledger, start.commit, branch);
    const evidence = await evidenceIn(ledger, start, pulls2, options);
    pulls2 = evidence.concerned;
    scope = await scopeSince(run2, forge, ledger, start, refusedStates);
    const upgrades = upgradeLedger(ledger.history, options.key, commit, start);
    const isRecorded = start.commit !== void 0 && !start.doubt && (await ledger.attemptsSince(start))?.length === 0;
    const deploy = { evidence, upgrades, refusedStates, assertNewest, isRecorded, backupFolder };
    const applied = await applyAll(run2, scope, deploy);
    needs = applied.needs;
    outputs = applied.outputs;
    report2 = assemble(applied.environments, { ...report2.internal, findings: redactFindings(scope.findings, redactor) });
  } catch (error) {
    stop2(error);
  }
  const failure4 = failureOf(report2, "error");
  if (await ledger.end(start, !failure4).catch(stop2)) await refusedStates.close().catch(stop2);
  const result = {
    key: options.key,
    overview: overviewOf(report2, forge.event.run.url),
    needs,
    ledger: ledger.context,
    selection: selectionOf(options),
    newest: pulls2.at(-1)?.number ?? 0
  };
  const isNews2 = hasNews(report2);
  let commentUrl;
  for (const pull3 of options.comment === "never" || failure4 === "superseded" ? [] : pulls2) {
    const url = await ifPermitted(log, () => publishDeploy(forge, pull3, result, isNews2)).catch(stop2);
    commentUrl = url ?? commentUrl;
  }
  const backupPath = readdirSync5(backupFolder).length > 0 ? backupFolder : void 0;
  return {
    report: report2,
    specs: scope?.specs,
    commentUrl,
    outputs,
    backupPath,
    failure: failure4 ?? failureOf(report2, "error")
  };
}

// src/publish/answer.ts
async function answerCommand(forge, pull3, command2, earlier, refusal2) {
  await forge.react(command2.id, refusal2 === void 0 ? "+1" : "confused");
  if (refusal2 === void 0) return;
  const body = `<!-- plangate-answer ${command2.id} -->
**[This command](${command2.url}) changes nothing for now.** ${refusal2}`;
  const viewer = await forge.viewer();
  const isIt = (comment) => comment.author === viewer && comment.body === body;
  if (!earlier.some(isIt)) await forge.createComment(pull3, body, isIt);
}

// src/render/line.ts
var LONGEST_STATUS = 140;
var EMOJI = new RegExp("[\\u{10000}-\\u{10ffff}]|\\p{Extended_Pictographic}", "gu");
function summaryLine(overview) {
  const { text: text5 } = headlineOf(overview);
  const error = overview.error ?? overview.environments.find(({ status }) => status === "error")?.error;
  const line2 = error ? `${plain(text5)}${text5.includes(":") ? "." : ":"} ${plain(error)}` : plain(text5);
  return shorten(line2.replace(EMOJI, "?"), LONGEST_STATUS);
}

// src/publish/result.ts
var UNPLANNED = "The newest commit has no plan to approve";
function resultOfGate(overviews, isUnplanned) {
  const gaps = isUnplanned || overviews.length === 0 ? [UNPLANNED] : [];
  const environments = overviews.flatMap((overview) => overview.environments).map(({ name, status, counts, approval: approval2 }) => ({ ...withoutPlan(name, status), counts, approval: approval2 }));
  const hasFailed = gaps.length > 0 || overviews.some(({ error }) => error !== void 0);
  const blocks = overviews.map((overview) => redrawComment(void 0, { header: "", overview }));
  return {
    report: assemble(environments, { stage: "plan", findings: [], failure: hasFailed ? "plan-failed" : void 0 }),
    told: { line: [...gaps, ...overviews.map(summaryLine)].join("; "), markdown: [...gaps, ...blocks].join("\n\n") }
  };
}

// src/commands/publish-gate.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";

// src/publish/status.ts
var MOST_ROUNDS = 6;
var STATES2 = { pass: "success", blocked: "failure", error: "error" };
var WORST_FIRST = ["error", "blocked", "pass"];
var changing = ({ environments }) => environments.filter(({ status }) => status !== "no-changes").length;
var worseFirst = (a, b) => WORST_FIRST.indexOf(verdictIn(a)) - WORST_FIRST.indexOf(verdictIn(b)) || totalOf(b.environments).destroy - totalOf(a.environments).destroy || changing(b) - changing(a);
function gateStatus(key, overviews) {
  const worst = overviews.reduce((one, other) => worseFirst(other, one) < 0 ? other : one);
  const state = STATES2[verdictIn(worst)];
  return { context: gateContext(key), state, description: summaryLine(worst), url: worst.runUrl };
}
async function setSharedStatus(forge, commit, own2, { selection, workflow, step: step2 }) {
  const use = selection + workflow + step2;
  let sent;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const earlier = (await forge.statusHistory(commit)).filter(({ context }) => isSameContext(context, own2.context));
    const marks = earlier.flatMap((status) => {
      const [, by, state2] = /#([\w-]+)\.(\w+)$/.exec(status.url ?? "") ?? [];
      return by === void 0 || by === use ? [] : [[by, { ...status, ownState: state2 }]];
    });
    const objector = [...new Map(marks).values()].find(({ ownState }) => ownState !== "success");
    const { state, description } = own2.state === "success" && objector ? objector : own2;
    if (sent?.state === state) return;
    sent = { ...own2, state, description, url: `${own2.url ?? ""}#${use}.${own2.state}` };
    await forge.setStatus(commit, sent);
  }
}

// src/commands/publish-gate.ts
var OVERWRITTEN = "This comment was edited while a newer plan arrived, and no longer shows it. Re-run the plan.";
var GatePublisher = class {
  constructor(run2, forge, number3) {
    this.run = run2;
    this.forge = forge;
    this.number = number3;
  }
  run;
  forge;
  number;
  sent = /* @__PURE__ */ new Map();
  redrawn = /* @__PURE__ */ new Set();
  async read() {
    const thread = await readThread(this.forge, await this.forge.pull(this.number));
    const recounts = [];
    for (const [key, all2] of thread.own) {
      const head = all2.find(({ record: record2 }) => record2?.overview.stage === "apply")?.record?.head ?? thread.pull.head;
      const results = resultsFor(thread, key, head);
      const approvals = results.some(({ record: record2 }) => record2.needs.length) && await approvalsOf(this.forge, thread, key);
      for (const own2 of results)
        recounts.push({ ...own2, key, overview: approvals ? recounted(own2.record, approvals) : own2.record.overview });
    }
    return { thread, recounts };
  }
  /** The comments lack a run's plan if it has set the status and is newer than all of them. */
  async isBehind(head, key, runs2) {
    const statuses = await ifPermitted(this.run.log, () => this.forge.statuses(head));
    const status = statusNamed(statuses ?? [], gateContext(key));
    return status !== void 0 && runs2.every((run2) => run2 < runOf(status));
  }
  async statusesDue({ thread: { pull: pull3 }, recounts }) {
    const planned = recounts.filter(({ overview }) => overview.stage === "plan");
    const due = [];
    for (const [context, group] of groupBy(planned, ({ key }) => gateContext(key).toLowerCase())) {
      const [{ key }] = group;
      const overviews = group.map(({ overview }) => overview);
      const [status, sent] = [gateStatus(key, overviews), this.sent.get(`${pull3.head} ${context}`)];
      if (sent ? isDeepStrictEqual3(sent, status) : !group.some(({ record: record2 }) => record2.needs.length)) continue;
      const runs2 = group.map(({ record: record2 }) => record2.run);
      if (status.state !== "success" || !await this.isBehind(pull3.head, key, runs2)) due.push(status);
    }
    return due;
  }
  async redraw({ pull: pull3 }, { key, comment, record: record2, overview }) {
    const parts = fitRecord(key, { ...record2, overview }, pullRefOf(this.forge, pull3));
    await ifPermitted(this.run.log, () => this.forge.updateComment(comment.id, redrawComment(comment.body, parts)));
    this.redrawn.add(comment.id);
  }
  /** An edit that was under way when a newer plan arrived has replaced that plan, and must not pose as the last one. */
  async disownOverwrites(thread) {
    for (const [key, all2] of thread.own) {
      const runs2 = all2.map(({ record: record2 }) => record2?.run ?? 0);
      for (const { comment, record: record2 } of all2.filter((own2) => this.redrawn.has(own2.comment.id))) {
        if (record2?.overview.stage !== "plan" || !await this.isBehind(thread.pull.head, key, runs2)) continue;
        const overview = { ...record2.overview, environments: [], error: OVERWRITTEN };
        const emptied = { ...record2, reviews: [], needs: [] };
        await this.redraw(thread, { key, comment: { ...comment, body: "" }, record: emptied, overview });
      }
    }
  }
  /** Each write is followed by a reading, until the statuses and comments fit what the pull request holds. */
  async update(first) {
    let reading = first;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const { thread, recounts } = reading;
      const statuses = await this.statusesDue(reading);
      const comments = recounts.filter(({ overview, record: record2 }) => !isDeepStrictEqual3(overview, record2.overview));
      if (statuses.length + comments.length === 0) break;
      reading = await this.read();
      if (!isDeepStrictEqual3(reading, { thread, recounts })) continue;
      for (const status of statuses) {
        await ifPermitted(this.run.log, () => this.forge.setStatus(thread.pull.head, status));
        this.sent.set(`${thread.pull.head} ${status.context.toLowerCase()}`, status);
      }
      if (statuses.length > 0 && comments.length > 0) reading = await this.read();
      if (!isDeepStrictEqual3(reading, { thread, recounts })) continue;
      for (const recount of comments) await this.redraw(thread, recount);
      reading = await this.read();
      if (isDeepStrictEqual3(reading, { thread, recounts })) break;
    }
    await this.disownOverwrites(reading.thread);
    return reading;
  }
};

// src/commands/gate.ts
var line = "The comment is not on a pull request";
var NO_PULL = { report: emptyReport("plan"), told: { line, markdown: `${line}.
` } };
async function gate(run2, forge) {
  const { name, pullNumber } = forge.event;
  const number3 = run2.options.prNumber ?? pullNumber;
  if (number3 === void 0) {
    if (name === "issue_comment") return NO_PULL;
    const when = `on ${code("issue_comment")} or ${code("pull_request_review")}, or with ${code("pr-number")}`;
    throw badInput(`${code("gate")} runs ${when}. This event is ${code(name)}.`);
  }
  const writes = run2.options.comment !== "never";
  const publisher = new GatePublisher(run2, forge, number3);
  const first = await publisher.read();
  const { thread, recounts } = writes ? await publisher.update(first) : first;
  const command2 = await commandIn(forge, thread);
  if (command2?.refusal) run2.log.annotate("warning", command2.refusal);
  const isOvertaken = command2?.refusal !== void 0 && (await commandIn(forge, first.thread))?.refusal === void 0;
  if (command2 && writes && !isOvertaken)
    await answerCommand(forge, number3, command2.comment, thread.comments, command2.refusal);
  const isUnplanned = [...thread.own.keys()].some((key) => !recounts.some((recount) => recount.key === key));
  const overviews = recounts.map(({ overview }) => overview);
  return { ...resultOfGate(overviews, isUnplanned), commentUrl: [...thread.own.values()][0]?.[0]?.comment.url };
}

// src/commands/install.ts
import { dirname as dirname5 } from "node:path";

// src/pipeline/install.ts
import { resolve as resolve11 } from "node:path";
async function folderSubject({ root, options }) {
  const config = await readConfig(root, options);
  const dir = options.within ?? ".";
  const settings4 = mergeSettings([...config ? [config.settings] : [], options.settings]);
  return unlistedSpec({ name: dir, root, dir, path: resolve11(root, dir) }, settings4);
}
async function subjects(run2) {
  const { root, options, log } = run2;
  const selects = options.workingDirectory.length + options.environment.length + options.tfengineConfig.length > 0;
  const inputsName = options.settings.tools.some(({ versions }) => Object.keys(versions).length > 0);
  const byEnvironment = selects || !inputsName && (await readConfig(root, options))?.environments.length;
  return byEnvironment ? (await takeInventory(new FileTree(root), options, log)).selected : [await folderSubject(run2)];
}
async function installRequested(run2) {
  const tools = [];
  for (const subject of await subjects(run2)) {
    const names2 = await requestedTools(subject);
    if (names2.length === 0 || companionOf(subject) === "terragrunt" && !ENGINES.some((engine) => names2.includes(engine))) {
      names2.push((await requestedEngine(subject)).name);
    }
    for (const name of names2) tools.push(await run2.toolbox.tool(name, subject));
  }
  return [...groupBy(tools, ({ name }) => name).values()].map((same2) => {
    const [first] = same2;
    const versions = [...groupBy(same2, ({ version }) => version).keys()];
    if (versions.length === 1) return first;
    throw badInput(
      `The environments ask for ${first.name} ${list(versions)}, and only one can be on PATH. Choose with ${code("environment")}.`
    );
  });
}

// src/commands/install.ts
async function install(run2) {
  const tools = await installRequested(run2);
  const names2 = tools.map(({ name, version }) => `${name} ${version}`);
  return {
    report: emptyReport("plan"),
    paths: unique(tools.map(({ path }) => dirname5(path))),
    told: { line: `Installed ${list(names2)}`, markdown: `### Installed ${list(names2.map(code))}
` }
  };
}

// src/ledger/deploys/queue.ts
async function mergeGroupOf(history, branch, head) {
  const commits = [];
  const reachable = new Set((await history.forge.history(branch)).map(({ sha }) => sha));
  for await (const commit of history.firstParents(head, MOST_COMMITS)) {
    if (reachable.has(commit.sha) && commit.sha !== head) return { history, base: commit.sha, commits };
    commits.push(commit);
  }
  return { history, commits };
}
async function queuedAhead(forge, branch, commits) {
  const branches = commits.length > 1 ? await forge.branches(`gh-readonly-queue/${branch}/`) : [];
  const pulls2 = [];
  for (const commit of commits.slice(1).reverse()) {
    const number3 = queuedPullIn(branches.find(({ sha }) => sha === commit.sha)?.name);
    if (number3) pulls2.push(await forge.pull(number3));
    else pulls2.push(...await namedIn(forge, commit), ...await forge.pullsOf(commit.parents[1] ?? commit.sha));
  }
  return distinct(pulls2).filter((pull3) => pull3.baseBranch === branch);
}
var RECENT_MERGES = 3;
async function notYetApplied(history, base, branch) {
  const applies2 = await lastApplies(history, base);
  const { commits } = await history.since(void 0, base, RECENT_MERGES + 1);
  const isPartial = applies2.every(({ context }) => /\b(environment|working-directory)=/.test(context));
  let oldest = { start: base, distance: 0 };
  for (const start of [...applies2.map(({ commit }) => commit), isPartial ? commits.at(-1)?.sha : void 0]) {
    const range = start === void 0 ? void 0 : await history.since(start, base);
    if (start && range?.complete && range.commits.length > oldest.distance)
      oldest = { start, distance: range.commits.length };
  }
  return mergedSince(history, oldest.start, base, branch);
}
async function queueApprovals({ history, base, commits }, own2, key) {
  const { forge } = history;
  const branch = own2.baseBranch;
  const merged = base ? await notYetApplied(history, base, branch) : [];
  const pulls2 = [...merged, ...await queuedAhead(forge, branch, commits), own2];
  const threads = await Promise.all(pulls2.map((pull3) => readThread(forge, pull3)));
  return Promise.all(
    threads.map(
      async (thread) => unspent({ ...await approvalsOf(forge, thread, key), applied: appliedIn(thread, key) })
    )
  );
}

// src/ledger/run-context.ts
async function locally({ root, options }) {
  const commit = await resolveCommit(root, "HEAD");
  if (options.base === void 0) return { commit };
  const base = await resolveCommit(root, options.base);
  if (base) return { commit, base: { commit: base, diverged: true, narrows: true, gates: true } };
  throw badInput(
    `${code("--base")} names ${code(options.base)}, which is no commit of this repository. Fetch it first.`
  );
}
async function findPull({ options, log }, forge) {
  const { event } = forge;
  const number3 = options.prNumber ?? event.pullNumber;
  if (number3 !== void 0) return number3 === event.pull?.number ? event.pull : forge.pull(number3);
  if (event.workflowRun) return forge.openPullFrom(event.workflowRun);
  if (event.name !== "push" || options.comment === "never") return void 0;
  const pulls2 = await ifPermitted(log, () => forge.pullsOf(event.sha));
  return pulls2?.find(({ open, head }) => open && head === event.sha);
}
async function onPull({ root, options, log }, { event }, commit, pull3) {
  const [merged, second] = topFolder(root) ? await parentsOf(root, commit) : [];
  const isTestMerge = merged !== void 0 && second === pull3.head;
  const vouched = event.name === "pull_request" && pull3 === event.pull && commit === event.sha;
  const isItsCode = isTestMerge || commit === pull3.head || vouched;
  const base = {
    commit: isTestMerge ? merged : pull3.base,
    head: commit,
    diverged: !isTestMerge,
    narrows: isItsCode,
    gates: true
  };
  if (isItsCode) return { commit, head: pull3.head, pull: pull3, base };
  if (options.planFiles.length > 0) return { commit, head: event.workflowRun?.headSha ?? pull3.head, pull: pull3, base };
  const why = `The checkout is not the head of pull request ${pull3.number}, so this plan does not count as its review.`;
  log.annotate("warning", `${why} Check out ${code(`refs/pull/${pull3.number}/merge`)}.`);
  return { commit, head: commit, pull: pull3, base };
}
async function runContextOf(setting, forge) {
  if (!forge) return locally(setting);
  const { sha, mergeGroup, branch, before } = forge.event;
  const commit = await resolveCommit(setting.root, "HEAD") ?? sha;
  const pull3 = await findPull(setting, forge);
  if (mergeGroup && branch) {
    const queued = await mergeGroupOf(new History(forge), branch, mergeGroup.head);
    const against = { commit: queued.base ?? mergeGroup.base, head: commit, narrows: true, gates: true };
    return { commit, head: mergeGroup.head, pull: pull3, queued, base: against };
  }
  if (pull3) return onPull(setting, forge, commit, pull3);
  return before ? { commit, base: { commit: before, head: commit, narrows: true, gates: false } } : { commit };
}

// src/commands/list.ts
var MOST_JOBS = 256;
async function list2(run2, forge) {
  if (forge) assertMayRunCode(forge.event);
  const { base, commit } = await runContextOf(run2, forge);
  const { specs, unplanned } = await scopeAgainst(base && { ...base, gates: false }, run2, forge);
  const errors2 = unplanned.filter(({ status }) => status === "error");
  const listed4 = specs.map(({ name, links, linkDoubts }) => ({
    ...withoutPlan(name, "skipped"),
    internal: { links, linkDoubts }
  }));
  const report2 = assemble([...listed4, ...errors2], {
    stage: "plan",
    commit,
    findings: []
  });
  if (errors2.length > 0) return { report: report2, failure: failureOf(report2, "error") };
  if (forge && specs.length > MOST_JOBS) {
    run2.log.annotate(
      "warning",
      `A matrix holds at most ${MOST_JOBS} jobs. Give each job several environments, as in ${code("environment: prod/*")}.`
    );
  }
  for (const spec of specs) for (const link2 of describeLinks(spec)) run2.log.info(`${code(spec.name)} ${link2}.`);
  const line2 = `${plural(specs.length, "environment")} to plan`;
  return { report: report2, specs, told: { line: line2, markdown: renderEnvironmentList(line2, specs) } };
}

// src/pipeline/through/doubts.ts
function presentOutputs(reader2, upstreams, why, place) {
  const message = `${code(reader2)} was planned with the present outputs of ${list(upstreams.map(code), 3)}, since ${why}. If they change what it needs, its deploy stops for approval.`;
  return notChecked(upstreams[0] ?? reader2, message, place);
}
var placeOfLink = (link2) => link2.kind === "remote-state" ? { file: link2.file, line: link2.line } : {};
function outputDoubts(reader2, scope, done) {
  if (reader2.settings.destroy) return [];
  function changes2(name, outputs) {
    const outcome = done.get(name)?.outcome;
    return outcome?.kind === "planned" && changedAmong(outcome.planned.plan, outputs).length > 0;
  }
  function whyNotGiven({ upstream: name, outputs, cyclic }) {
    const upstream = done.get(name);
    if (scope.changedElsewhere.has(name))
      return "another job plans that one. Plan both in one job to see the whole effect";
    if (!upstream || !changes2(name, outputs)) return void 0;
    if (upstream.spec.settings.destroy) return "that one is torn down. It will find no outputs there afterwards";
    if (cyclic) return "they read each other";
    return plannedOutputsOf(upstream) ? void 0 : "the engine of that one gives no values in its plan";
  }
  const linked = reader2.links.filter(readsOutputs).flatMap((link2) => {
    const why = whyNotGiven(link2);
    return why === void 0 ? [] : presentOutputs(reader2.name, [link2.upstream], why, placeOfLink(link2));
  });
  const unsure = reader2.linkDoubts.flatMap(({ candidates: candidates2, outputs, file, line: line2 }) => {
    const changing2 = candidates2.filter((name) => scope.changedElsewhere.has(name) || changes2(name, outputs));
    const why = "the code does not tell which state it reads here";
    return changing2.length > 0 ? presentOutputs(reader2.name, changing2, why, { file, line: line2 }) : [];
  });
  return [...new Map([...linked, ...unsure].map((finding2) => [finding2.message, finding2])).values()];
}

// src/pipeline/through/given.ts
import { realpathSync } from "node:fs";
import { join as join20, relative } from "node:path";

// src/engine/upstream/dependency.ts
import { writeFileSync as writeFileSync12 } from "node:fs";
import { join as join18 } from "node:path";

// src/plan/upstream/marker.ts
var MARKER = "knownafterapplyxq";
var ANY_CASE = new RegExp(MARKER, "i");
var BASE64 = /^[A-Za-z\d+/]{20,}={0,2}$/;
var markerAfter = (before) => (typeof before === "string" ? before : "") + MARKER;
var holdsMarker = (text5) => ANY_CASE.test(text5) || BASE64.test(text5) && ANY_CASE.test(Buffer.from(text5, "base64").toString("latin1"));
function markedParts(value) {
  if (typeof value === "string") return holdsMarker(value);
  if (Array.isArray(value)) return value.map(markedParts);
  if (!isObject(value)) return false;
  if (Object.keys(value).some(holdsMarker)) return true;
  return Object.fromEntries(Object.entries(value).map(([key, item2]) => [key, markedParts(item2)]));
}
function withoutParts(value, marks) {
  if (marks === true) return void 0;
  if (!isContainer(value)) return value;
  if (Array.isArray(value)) return value.map((item2, index) => withoutParts(item2, child(marks, index)) ?? null);
  const known2 = Object.entries(value).filter(([key]) => child(marks, key) !== true);
  return Object.fromEntries(known2.map(([key, item2]) => [key, withoutParts(item2, child(marks, key))]));
}
function withUnknownValues(change) {
  const marks = markedParts(change.after);
  return { ...change, after: withoutParts(change.after, marks), afterUnknown: mergeMarks(change.afterUnknown, marks) };
}
var withUnknowns2 = (plan2) => ({
  ...plan2,
  resources: plan2.resources.map(withUnknownValues),
  outputs: plan2.outputs.map(withUnknownValues)
});
function withUnknownAfter(change) {
  if (!isObject(change)) return change;
  const marks = markedParts(change.after);
  return { ...change, after: withoutParts(change.after, marks), after_unknown: mergeMarks(change.after_unknown, marks) };
}
function documentWithUnknowns(document) {
  if (!isObject(document)) return document;
  const { resource_changes: resources, output_changes: outputs } = document;
  const changed2 = {
    ...document,
    resource_changes: resources && itemsOf(resources).filter(isObject).map((one) => ({ ...one, change: withUnknownAfter(one.change) })),
    output_changes: outputs && Object.fromEntries(entriesOf(outputs).map(([name, one]) => [name, withUnknownAfter(one)]))
  };
  return withoutParts(changed2, markedParts(changed2));
}
var WORD = /"(?:[^"\\\n]|\\.)*"|[^\s"]+/g;
var textWithUnknowns = (text5) => text5.replace(WORD, (word) => holdsMarker(word.replace(/^"|"$/g, "")) ? "(known after apply)" : word);

// src/engine/upstream/dependency.ts
var ASK_THE_ENGINE = {
  TG_NO_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: "true",
  TG_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: "false",
  TERRAGRUNT_FETCH_DEPENDENCY_OUTPUT_FROM_STATE: "false"
};
function engineStandIn(engine, units) {
  const folder = scratchFolder("outputs");
  const answers2 = new Map(units.map((unit, index) => [unit.name, { ...unit, file: join18(folder, `${index}.json`) }]));
  function shapeLike(name, samples) {
    const answer = answers2.get(name);
    if (answer) writeFileSync12(answer.file, printJson(storedOutputs(answer.plan, markerAfter, samples)));
  }
  for (const { name } of units) shapeLike(name);
  const cases = [...answers2.values()].map(({ folders, caches, file }) => {
    const patterns = [...folders.map(quote), ...caches.map((cache) => `${quote(cache)}/*`)];
    return `    ${patterns.join(" | ")}) : >${quote(`${file}.asked`)}; exec cat ${quote(file)} ;;`;
  });
  const script = [
    "#!/bin/sh",
    'if [ "$1" = output ]; then',
    "  case $(pwd -P) in",
    ...cases,
    "  esac",
    "fi",
    `exec ${quote(engine.path)} "$@"`
  ];
  const program = join18(folder, engine.name);
  writeFileSync12(program, `${script.join("\n")}
`, { mode: 493 });
  const wasAsked = (name) => isFile(`${answers2.get(name)?.file ?? ""}.asked`);
  return { program, env: ASK_THE_ENGINE, wasAsked, shapeLike };
}

// src/engine/upstream/remote-state.ts
import { writeFileSync as writeFileSync13 } from "node:fs";
import { join as join19 } from "node:path";

// src/engine/upstream/additions.ts
var TYPE = "terraform_remote_state";
var INSTANCE = "plangate_instance";
var LOCAL = "plangate_remote_state_";
var asWritten2 = (text5) => text5.replaceAll(`local.${LOCAL}`, `data.${TYPE}.`);
var OWN_NAME = new RegExp(`^(?:var\\.)?${INSTANCE}$|^local\\.plangate_(?:copy|checkout)$`);
var OWN_STATE = /[\\/]plangate-scratch-\w+[\\/]outputs-\w+[\\/]terraform\.tfstate$/;
var REDIRECTED = ["backend", "config", "workspace"];
function withoutEdits(value) {
  if (typeof value === "string") return asWritten2(value);
  if (Array.isArray(value))
    return value.filter((item2) => typeof item2 !== "string" || !OWN_NAME.test(item2)).map(withoutEdits);
  if (!isObject(value)) return value;
  const path = child(value.config, "path");
  const isRedirected = typeof path === "string" && OWN_STATE.test(path);
  const kept = Object.entries(value).filter(
    ([key]) => !OWN_NAME.test(key) && !(isRedirected && REDIRECTED.includes(key))
  );
  return Object.fromEntries(kept.map(([key, item2]) => [key, withoutEdits(item2)]));
}
var isOwnWarning = ({ message }) => message === "Unencrypted method configured";

// src/engine/upstream/remote-state.ts
var UNKNOWN2 = "jsondecode(timestamp())";
function stepsTo({ module, name, key }) {
  const calls = (parseSteps(module) ?? []).filter((_, index) => index % 2 === 1);
  const own2 = typeof key === "string" ? quoted(key) : String(key ?? "");
  return [...calls.map((call2) => ({ ...call2, key: call2.key.slice(1, -1) })), { name, key: own2 }];
}
function stateFile2(upstream) {
  const file = join19(scratchFolder("outputs"), "terraform.tfstate");
  const outputs = storedOutputs(upstream, () => null);
  writeFileSync13(file, printJson({ version: 4, terraform_version: "0.12.0", serial: 1, outputs, resources: [] }));
  return file;
}
var objectOf2 = (entries) => `{ ${entries.map(([key, value]) => `${key} = ${value}`).join(", ")} }`;
function expressionOf2(value, unknown3) {
  if (unknown3 === true) return UNKNOWN2;
  if (!hasMark(unknown3)) return `jsondecode(${quoted(printJson(value ?? null))})`;
  const parts = partsOf(value, unknown3).map(([key, item2, mark]) => [quoted(key), expressionOf2(item2, mark)]);
  return Array.isArray(unknown3) ? `[${parts.map(([, item2]) => item2).join(", ")}]` : objectOf2(parts);
}
var unknownOutputs = ({ plan: plan2 }) => objectOf2(
  plan2.outputs.filter(isUnknownOutput).map(({ name, after, afterUnknown }) => [quoted(name), expressionOf2(after, afterUnknown)])
);
var nameStep = (name, key) => `/${name}[${key && `\${${key}}`}]`;
var instanceName = ({ steps }) => `"${steps.map(({ name, key }) => nameStep(name, key)).join("")}"`;
function ownKey({ attributes }, name, reads) {
  if (!reads.some(({ steps }) => steps.some((step2) => step2.name === name && step2.key))) return "";
  return attributes.has("for_each") ? "each.key" : attributes.has("count") ? "count.index" : "";
}
var ownName = (name, key) => `"\${var.${INSTANCE}}${nameStep(name, key)}"`;
function pick(reads, name, otherwise, valueOf2) {
  const indexes3 = objectOf2(reads.map((read2, index) => [instanceName(read2), String(index + 1)]));
  return `[${[otherwise, ...reads.map(valueOf2)].join(", ")}][lookup(${indexes3}, ${name}, 0)]`;
}
function redirected(data, name, reads) {
  const argument = (attribute4, valueOf2) => {
    const written = `(
${data.attributes.get(attribute4)?.value.text ?? "null"}
)`;
    return `${attribute4} = ${pick(reads, ownName(name, ownKey(data, name, reads)), written, valueOf2)}`;
  };
  return block(`data "${TYPE}" "${name}"`, [
    argument("backend", () => '"local"'),
    argument("workspace", () => "null"),
    argument("config", ({ file }) => `{ path = ${quoted(file)} }`)
  ]);
}
function withUnknownOutputs(data, name, reads) {
  const key = ownKey(data, name, reads) && "key";
  const overlaid = (state) => `merge(${state}, { outputs = merge(${state}.outputs, ${pick(reads, ownName(name, key), "{}", unknownOutputs)}) })`;
  const states = `data.${TYPE}.${name}`;
  if (data.attributes.has("for_each")) return `{ for key, state in ${states} : key => ${overlaid("state")} }`;
  if (data.attributes.has("count")) return `[for key, state in ${states} : ${overlaid("state")}]`;
  return overlaid(states);
}
function unencrypted(reads) {
  const sources2 = reads.flatMap(({ steps }) => {
    const label = steps.map(({ name, key }) => name + (key && `[${key}]`)).join(".");
    return block(`remote_state_data_source ${quoted(label)}`, ["method = method.unencrypted.plangate"]);
  });
  const encryption = ['method "unencrypted" "plangate" {}', ...block("remote_state_data_sources", sources2)];
  return block("terraform", block("encryption", encryption));
}
var isEncrypted = ({ blocks }, { settings: settings4 }) => !!(settings4.env.TF_ENCRYPTION ?? process.env.TF_ENCRYPTION) || blocks.some((one) => one.type === "terraform" && blocksOf(one, "encryption").length > 0);
function withCheckoutPaths(text5, calls) {
  const mapped = (path) => `replace(${path}, local.plangate_copy, local.plangate_checkout)`;
  return calls.reduce((edited2, call2) => edited2.replaceAll(call2, () => mapped(call2)), text5).replace(/(?<![\w.-])path\.cwd(?![\w-])/g, mapped);
}
function writeEdits(copy, checkout, { module, overrides, locals, overlaid }) {
  const reference2 = new RegExp(String.raw`(?<![\w.-])data\.${TYPE}\.([\w-]+)`, "g");
  for (const file of module.files) {
    const calls = expressionsIn(file).flatMap(descendants).filter((expression2) => expression2.kind === "call" && expression2.name === "abspath");
    const text5 = withCheckoutPaths(file.text, unique(calls.map((call2) => call2.text))).replace(
      reference2,
      (written, name) => overlaid.includes(name) ? `local.${LOCAL}${name}` : written
    );
    if (text5 !== file.text) writeInCopy(copy.root, join19(copy.root, file.path), text5);
  }
  const paths = [`plangate_copy = ${quoted(copy.root)}`, `plangate_checkout = ${quoted(checkout)}`];
  const declarations = [...block(`variable "${INSTANCE}"`, ['default = ""']), ...block("locals", [...paths, ...locals])];
  writeInCopy(copy.root, join19(module.path, "plangate-upstream.tf"), `${declarations.join("\n")}
`);
  if (overrides.length > 0) writeOverride(copy.root, module.path, "upstream", overrides);
}
function deliveryIn(plan2, given) {
  const lookups = resourcesInState(plan2.priorState).filter((resource) => child(resource, "type") === TYPE).map((resource) => ({
    address: String(child(resource, "address")),
    file: ["values", "config", "path"].reduce(child, resource)
  }));
  const byFile = new Map(given.map(({ file, read: read2 }) => [file, read2]));
  const received = /* @__PURE__ */ new Map();
  for (const { address, file } of lookups) {
    const read2 = byFile.get(file);
    if (read2) received.set(address, read2);
  }
  const others = new Set(lookups.filter(({ file }) => !byFile.has(file)).map(({ address }) => withoutKeys(address)));
  const blockOf2 = ({ link: link2 }) => withoutKeys([link2.module, `data.${TYPE}.${link2.name}`].filter(Boolean).join("."));
  const served = new Set(received.values());
  return {
    received,
    missed: given.map(({ read: read2 }) => read2).filter((read2) => !served.has(read2) && others.has(blockOf2(read2)))
  };
}
function giveStateOutputs(copy, checkout, configuration, reads) {
  const given = reads.map((read2) => ({ read: read2, plan: read2.plan, steps: stepsTo(read2.link), file: stateFile2(read2.plan) }));
  const edits = /* @__PURE__ */ new Map();
  for (const [key, module] of configuration) {
    if (!module.inRepository || edits.has(module.path)) continue;
    const overrides = [...module.calls].filter(([name]) => configuration.get(childKey(key, name))?.inRepository).flatMap(
      ([name, call2]) => block(`module "${name}"`, [`${INSTANCE} = ${ownName(name, ownKey(call2, name, given))}`])
    );
    edits.set(module.path, { module, overrides, locals: [], overlaid: [] });
  }
  const editsOf = (key) => edits.get(configuration.get(key)?.path ?? "");
  const folderOf = ({ steps }) => editsOf(
    steps.slice(0, -1).map(({ name }) => name).join(".")
  );
  for (const [folder, inFolder] of groupBy(given, folderOf)) {
    for (const [name, same2] of groupBy(inFolder, ({ read: read2 }) => read2.link.name)) {
      const data = folder?.module.resources.get(`data.${TYPE}.${name}`);
      if (!folder || !data) continue;
      folder.overrides.push(...redirected(data, name, same2));
      if (!same2.some(({ plan: plan2 }) => plan2.outputs.some(isUnknownOutput))) continue;
      folder.locals.push(`${LOCAL}${name} = ${withUnknownOutputs(data, name, same2)}`);
      folder.overlaid.push(name);
    }
  }
  const root = editsOf("");
  if (root && isEncrypted(root.module, copy)) root.overrides.push(...unencrypted(given));
  for (const folder of edits.values()) writeEdits(copy, checkout, folder);
  return (plan2) => deliveryIn(plan2, given);
}

// src/pipeline/through/given.ts
var moduleFolder = async (spec) => spec.runner === "terragrunt" ? (await readUnitModule(spec)).folder : spec.path;
async function plannedUnits(reader2, earlier) {
  const units = [];
  for (const done of earlier) {
    const [{ spec, outcome }, plan2] = [done, plannedOutputsOf(done)];
    if (!plan2 || spec.runner !== "terragrunt") continue;
    const besideReader = (path) => join20(reader2.root, relative(spec.root, path));
    const real = (paths) => paths.filter(isFolder).map((path) => realpathSync(path));
    const caches = ((await outcome.session?.unit())?.caches ?? []).filter((cache) => isInside(spec.path, cache));
    const homes = real([spec.path, besideReader(spec.path)]);
    const inHomes = (path) => homes.map((home) => join20(home, relative(spec.path, path)));
    units.push({
      name: spec.name,
      folders: [...homes, ...real(outcome.session ? [outcome.session.folder] : [])],
      caches: [...caches, join20(spec.path, ".terragrunt-cache")].flatMap(inHomes),
      plan: plan2
    });
  }
  return units;
}
var GivenOutputs = class {
  constructor(reader2, reads) {
    this.reader = reader2;
    this.reads = reads;
    this.spec = reader2;
  }
  reader;
  reads;
  /** The spec is that of a copy where the reader's code must be edited. */
  spec;
  #states;
  #engine;
  /** A reader that is planned as it is has no stand-in. */
  get standIn() {
    return this.#states || this.#engine ? { engine: this.#engine?.program, env: this.#engine?.env } : void 0;
  }
  async prepare({ toolbox }, earlier) {
    const { reader: reader2, reads } = this;
    const states = reads.flatMap((read2) => read2.link.kind === "remote-state" ? { ...read2, link: read2.link } : []);
    if (states.length > 0) {
      const copy = this.spec = await sandbox(reader2);
      shareHistory(copy, reader2.root);
      const { engine } = await toolbox.toolchain(reader2);
      const configuration = await readConfiguration(copy.path, copy.root, engine.name, await moduleFolder(copy));
      this.#states = giveStateOutputs(copy, reader2.root, configuration, states);
    }
    if (reader2.runner !== "terragrunt" || reader2.settings.destroy || process.platform === "win32") return;
    const units = await plannedUnits(this.spec, earlier);
    if (units.some(({ plan: plan2 }) => changedOutputs(plan2).length > 0))
      this.#engine = engineStandIn((await toolbox.toolchain(reader2)).engine, units);
  }
  /** A new output has no old value to give its marker a shape, but its mock has one. */
  async takeShapes(session) {
    if (!this.#engine) return;
    for (const { name, mocks } of (await session.unit())?.dependencies ?? []) {
      const read2 = this.reads.find(({ link: link2 }) => link2.kind === "dependency" && link2.label === name);
      if (read2 && mocks !== void 0) this.#engine.shapeLike(read2.link.upstream, mocks);
    }
  }
  /** `received` is by the data source or `dependency.NAME`. `missed` got the present outputs after all. */
  delivery(plan2) {
    const { received, missed } = this.#states?.(plan2) ?? { received: /* @__PURE__ */ new Map(), missed: [] };
    for (const read2 of this.reads) {
      const { link: link2 } = read2;
      if (link2.kind !== "dependency") continue;
      if (this.#engine?.wasAsked(link2.upstream)) received.set(`dependency.${link2.label}`, read2);
      else missed.push(read2);
    }
    return { received, missed };
  }
  dispose() {
    if (this.spec !== this.reader) removeSandbox(this.spec);
  }
};

// src/pipeline/through/traces.ts
var tidy = (text5) => textWithUnknowns(asWritten2(text5));
var tidyFinding = ({ internal, ...finding2 }) => ({
  ...finding2,
  subject: tidy(finding2.subject),
  message: tidy(finding2.message),
  internal: internal?.detail === void 0 ? internal : { ...internal, detail: tidy(internal.detail) }
});
function withoutTraces(outcome) {
  const transcript = outcome.session?.transcript ?? [];
  transcript.splice(0, Infinity, ...transcript.map(tidy));
  if (outcome.kind === "planned") {
    const { plan: plan2, text: text5 } = outcome.planned;
    const warnings = outcome.planned.warnings?.filter((warning) => !isOwnWarning(warning)).map(tidyFinding);
    const planned = { plan: withUnknowns2(plan2), text: text5 && tidy(text5), warnings };
    return { ...outcome, planned: { ...outcome.planned, ...planned } };
  }
  if (outcome.kind !== "failed" || !(outcome.error instanceof EngineFailure)) return outcome;
  const { reason: reason2, findings, output, kind } = outcome.error;
  const [first, ...rest] = findings;
  const error = new EngineFailure(reason2, [tidyFinding(first), ...rest.map(tidyFinding)], tidy(output), kind);
  return { ...outcome, error };
}
function jsonWithoutTraces(json3, copy, checkout) {
  const inJson = (path) => JSON.stringify(path).slice(1, -1);
  const text5 = json3.replaceAll(inJson(copy), () => inJson(checkout));
  const scanned = scanJson(text5, text5.search(/^\{/m));
  if ("fault" in scanned) throw new Failure("plan-failed", `The plan's JSON could not be read, so it is not kept.`);
  return printJson(withoutEdits(documentWithUnknowns(scanned.value)));
}

// src/source/reach.ts
var inBody = (key, body) => body ? expressionsIn(body).map((expression2) => ({ key, expression: expression2 })) : [];
var inAttribute = (key, attribute4) => attribute4 ? [{ key, expression: attribute4.value }] : [];
function sourcesOf2(configuration, inputs, key, names2) {
  const [root = "", name = "", third = ""] = names2;
  const module = configuration.get(key);
  if (root === "local") return inAttribute(key, module?.locals.get(name));
  if (root === "data") return inBody(key, module?.resources.get(`data.${name}.${third}`));
  if (root === "var") {
    if (key === "") return inAttribute(key, inputs.get(name));
    const { caller, name: call2 } = callOf(key);
    const given = configuration.get(caller)?.calls.get(call2)?.attributes;
    return [name, "for_each"].flatMap((argument) => inAttribute(caller, given?.get(argument)));
  }
  if (root !== "module") return inBody(key, module?.resources.get(`${root}.${name}`));
  const outputs = configuration.get(childKey(key, name))?.outputs;
  if (!outputs) return inBody(key, module?.calls.get(name));
  const read2 = outputs.has(third) ? [outputs.get(third)] : [...outputs.values()];
  return read2.flatMap((output) => inBody(childKey(key, name), output));
}
function reaches(configuration, inputs, starts, wanted) {
  const seen = /* @__PURE__ */ new Set();
  const pending = [...starts];
  for (const { key, expression: expression2 } of pending) {
    for (const reference2 of references(expression2)) {
      if (wanted(key, reference2)) return true;
      const names2 = namesOf(reference2).slice(0, 3);
      const id = `${key} ${names2.join(".")}`;
      if (!seen.has(id)) pending.push(...sourcesOf2(configuration, inputs, key, names2));
      seen.add(id);
    }
  }
  return false;
}
function expressionsAt(configuration, file, line2) {
  return [...configuration].flatMap(
    ([key, { blocks }]) => blocks.filter((block3) => block3.file === file && block3.line <= line2 && line2 <= block3.endLine).flatMap((block3) => {
      const all2 = inBody(key, block3);
      const onLine = all2.filter(({ expression: expression2 }) => expression2.line <= line2 && line2 <= expression2.endLine);
      return onLine.length > 0 ? onLine : all2;
    })
  );
}
var providerArguments = (configuration) => [...configuration].flatMap(
  ([key, { blocks }]) => blocks.filter(({ type }) => type === "provider").flatMap((block3) => inBody(key, block3))
);

// src/pipeline/through/waiting.ts
var MUST_BE_KNOWN = /^Invalid (for_each|count|enabled|import id|dynamic for_each|provider configuration)/;
var IS_UNKNOWN = /until apply|after apply|unknown/i;
var MISTAKE = /^(Unsupported|Missing|Reference to|Invalid (reference|index|resource type)|Instance cannot be destroyed|Duplicate|Call to unknown|Cycle|Argument or block|No value for required)/;
var hasUnknowns = ({ changed: changed2 }) => changed2.some(isUnknownOutput);
function lacking2(reads, how, { file, line: line2 } = {}) {
  const named5 = reads.flatMap(
    ({ link: link2, changed: changed2 }) => changed2.filter(isUnknownOutput).map(({ name }) => `${code(name)} of ${code(link2.upstream)}`)
  );
  const are = unique(named5).length > 1 ? "are" : "is";
  const why = `${list(unique(named5), 3)} ${are} unknown until apply, and ${how}`;
  return { on: unique(reads.map(({ link: link2 }) => link2.upstream)), why, file, line: line2 };
}
function forUpstreams(upstreams) {
  const names2 = upstreams.map(({ name }) => name);
  return { on: names2, why: `it reads outputs of ${list(names2.map(code), 3)}, which could not be planned` };
}
function forTypes(reads) {
  const untold = reads.flatMap((read2) => {
    const changed2 = read2.changed.filter(
      ({ name, afterUnknown }) => afterUnknown === true && (priorType(read2.plan, name) ?? "string") !== "string"
    );
    return read2.link.kind === "dependency" && changed2.length > 0 ? { ...read2, changed: changed2 } : [];
  });
  return untold.length > 0 ? lacking2(untold, "Terragrunt can pass on an unknown value only as a string") : void 0;
}
function forKeys({ resources }, reads) {
  const isMadeUp = resources.some(({ address }) => holdsMarker(address));
  return isMadeUp ? lacking2(reads.filter(hasUnknowns), `the keys of a ${code("for_each")} depend on that`) : void 0;
}
function isRead({ link: link2, changed: changed2 }, key, reference2) {
  const start = link2.kind === "dependency" ? ["dependency", link2.label] : ["data", "terraform_remote_state", link2.name];
  const steps = link2.kind === "dependency" ? [] : parseSteps(link2.module) ?? [];
  const module = steps.flatMap(({ name }, index) => index % 2 ? name : []).join(".");
  const names2 = namesOf(reference2);
  if (key !== module || start.some((name, index) => name !== names2[index])) return false;
  const output = names2[start.length + 1];
  return changed2.some((one) => isUnknownOutput(one) && (output === void 0 || one.name === output));
}
function forErrors(error, all2, { configuration, inputs }) {
  const reads = all2.filter(hasUnknowns);
  if (!(error instanceof EngineFailure) || error.reason !== "plan-failed" || reads.length === 0) return void 0;
  const reachedFrom = (starts, among = reads) => among.filter((read2) => reaches(configuration, inputs, starts, (key, reference2) => isRead(read2, key, reference2)));
  const marked = reads.filter(({ link: link2 }) => link2.kind === "dependency");
  function causesOf({ message, file, line: line2, internal: { detail = "" } = {} }) {
    if (MISTAKE.test(message)) return [];
    const there = file && line2 ? expressionsAt(configuration, file, line2) : void 0;
    if (MUST_BE_KNOWN.test(message) && IS_UNKNOWN.test(detail)) return there ? reachedFrom(there) : reads;
    if (holdsMarker(message + detail)) return marked;
    const variables = [...detail.matchAll(/\bvar\.([\w-]+)/g)].flatMap(([, name = ""]) => inputs.get(name) ?? []);
    const given = variables.map(({ value }) => ({ key: "", expression: value }));
    return [...reachedFrom([...there ?? [], ...given], marked), ...reachedFrom(providerArguments(configuration))];
  }
  const causes = error.findings.map(causesOf);
  if (causes.some(({ length }) => length === 0)) return void 0;
  const [first] = error.findings;
  return lacking2(unique(causes.flat()), `the engine cannot plan without that: ${code(first.message)}`, first);
}

// src/pipeline/through/reader.ts
async function sourceOf(reader2, session) {
  if (session.spec === reader2) return session.source;
  return { ...session.source, root: reader2.root, original: await moduleFolder(reader2) };
}
async function whyItWaits(outcome, { reader: reader2, reads }) {
  if (reads.length === 0 || !outcome.session) return void 0;
  if (outcome.kind === "planned") return forKeys(outcome.planned.plan, reads);
  if (outcome.kind !== "failed") return void 0;
  const { folder, root, engine, original } = await sourceOf(reader2, outcome.session);
  const configuration = await readConfiguration(folder, root, engine, original);
  const inputs = reader2.runner === "terragrunt" ? (await readUnitModule(reader2)).inputs : /* @__PURE__ */ new Map();
  return forErrors(outcome.error, reads, { configuration, inputs });
}
async function planOpened({ run: run2, scope, editedLines: editedLines2, check: check2 }, given, opened) {
  const { reader: spec, standIn } = given;
  const { session } = opened;
  if (session && opened.error === void 0) await given.takeShapes(session);
  const asKept = standIn && ((json3) => jsonWithoutTraces(json3, given.spec.root, spec.root));
  const made = await planOutcome(run2, spec, opened, false, asKept);
  const waiting = await whyItWaits(made, given);
  const shown3 = standIn ? withoutTraces(made) : made;
  if (waiting) {
    discardPlan(run2, spec.name);
    return { spec, outcome: { ...shown3, kind: "waiting", waiting: { ...waiting, why: tidy(waiting.why) } } };
  }
  const delivery = made.kind === "planned" ? given.delivery(made.planned.plan) : void 0;
  const upstreams = new Map(
    [...delivery?.received ?? []].flatMap(
      ([address, { upstream }]) => upstream.traceable ? [[address, upstream.traceable]] : []
    )
  );
  const source = session && await sourceOf(spec, session);
  const context = { redactor: run2.redactor, spec, source, editedLines: editedLines2, upstreams };
  const checked = await check2(spec, shown3, context);
  const missed = delivery?.missed ?? (checked.kind === "planned" ? given.reads : []);
  const findings = [
    ...missed.map(
      ({ link: link2 }) => presentOutputs(spec.name, [link2.upstream], "the planned ones could not be handed to it", placeOfLink(link2))
    ),
    ...standIn ? checked.analysis.findings.map(tidyFinding) : checked.analysis.findings
  ];
  const outcome = { ...checked, analysis: { ...checked.analysis, findings } };
  const isRead2 = scope.specs.some(({ links }) => links.some(({ upstream }) => upstream === spec.name));
  return { spec, outcome, traceable: isRead2 ? await traceable(outcome, context) : void 0 };
}
async function traceable(outcome, context) {
  const plan2 = outcome.kind === "planned" ? outcome.planned.plan : void 0;
  if (!plan2 || changedOutputs(plan2).length === 0) return void 0;
  const code2 = await readCode(plan2, context).catch(() => void 0);
  return code2 && { name: outcome.name, plan: plan2, upstreams: context.upstreams, ...code2 };
}
async function planThrough(planner, spec, done) {
  const { run: run2, scope, sessions } = planner;
  const unplanned = { name: spec.name, engine: null, analysis: NO_ANALYSIS };
  discardPlan(run2, spec.name);
  if (isUnaffected(spec, scope, done)) {
    run2.log.info(`No output that ${spec.name} reads changes, so it is not planned.`);
    return { spec, outcome: { ...unplanned, kind: "unaffected" } };
  }
  const [reads, lacking3] = [outputReads(spec, done), unplannedUpstreams(spec, done)];
  const waiting = lacking3.length > 0 ? forUpstreams(lacking3) : forTypes(reads);
  if (waiting) return { spec, outcome: { ...unplanned, kind: "waiting", waiting } };
  const given = new GivenOutputs(spec, reads);
  try {
    await given.prepare(run2, done.values());
    return await sessions.use(given.spec, (opened) => planOpened(planner, given, opened), given.standIn);
  } catch (error) {
    return { spec, outcome: { ...unplanned, kind: "failed", error } };
  } finally {
    given.dispose();
  }
}

// src/upgrade/dependencies.ts
import { join as join24 } from "node:path";

// src/upgrade/findings.ts
var inDoubt = (hit, { errors: errors2 = [] }) => ({
  ...hit,
  works: !errors2.some((error) => error.file !== void 0 && placeText(error) === placeText(hit.place))
});
var MOST_PLACES2 = 10;
var MOST_UNUSED = 50;
function placeIn2(configuration, key, at3) {
  if (configuration.get(key)?.inRepository) return at3 ? { file: at3.file, line: at3.line } : {};
  if (!key) return {};
  const { caller, name } = callOf(key);
  return placeIn2(configuration, caller, configuration.get(caller)?.calls.get(name));
}
function hitIn(configuration, key, at3, edit) {
  const fetched = `This applies in ${key ? code(moduleAddress(key)) : "the root module"}, whose code is fetched or generated: take a release of it that allows for this.`;
  return { place: placeIn2(configuration, key, at3), advice: configuration.get(key)?.inRepository ? edit : fetched };
}
var named3 = ({ kind, subject, to }) => ({ kind, subject, ...to !== void 0 && { to } });
function forAnyUser(difference4) {
  const { severity, clause } = difference4;
  return { ...named3(difference4), severity, message: `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.` };
}
function forCaller(difference4, hits, bump) {
  const sentence3 = `In ${code(bump.to)}, ${difference4.clause}.`;
  if (hits.length === 0)
    return [{ ...named3(difference4), severity: "info", message: sentence3, internal: { counted: true } }];
  const breakingFirst = hits.toSorted((a, b) => Number(a.works ?? false) - Number(b.works ?? false));
  const places2 = [...groupBy(breakingFirst, ({ place }) => placeText(place)).values()].map(([first]) => first);
  return places2.slice(0, MOST_PLACES2).map((hit, index) => {
    const more = index === MOST_PLACES2 - 1 ? places2.length - MOST_PLACES2 : 0;
    const advice = hit.advice + (more ? ` The same holds for ${plural(more, "more place")}.` : "");
    const severity = hit.works ? "warning" : "breaking";
    return { ...named3(difference4), severity, message: `${sentence3} ${advice}`, ...hit.place, internal: { advice } };
  });
}
var RANK = { breaking: 0, warning: 1, info: 2 };
var worstFirst2 = (findings) => findings.toSorted((a, b) => RANK[a.severity] - RANK[b.severity]);
var inBump = (subject, findings) => findings.map((finding2) => ({ ...finding2, internal: { ...finding2.internal, bump: subject } }));
function ofBump(findings, bump, command2) {
  const told4 = worstFirst2(findings.filter(({ internal }) => !internal?.counted));
  const unused = findings.filter(({ internal }) => internal?.counted);
  if (unused.length === 0) return inBump(bump.subject, told4);
  const count = {
    kind: "findings-omitted",
    severity: "info",
    subject: bump.subject,
    message: `The new version has ${plural(unused.length, "change")} with no effect here. ${code(`plangate ${command2}`)} lists all.`,
    internal: { unused: { count: unused.length, command: command2 } }
  };
  return inBump(bump.subject, [...told4, count, ...bump.kind === "module" ? unused.slice(0, MOST_UNUSED) : []]);
}
function causeOf(error) {
  if (!(error instanceof EngineFailure)) return messageOf(error);
  const detail = error.findings[0].internal?.detail ?? "";
  const isBare = error.kind === "no-diagnostic" && !detail.includes("\n");
  return isBare ? `${error.message} ${detail}` : error.message;
}
var diagnosticsOf = ({ findings }) => findings.map(({ message, internal }) => `${message}
${internal?.detail ?? ""}`.trim()).join("\n\n");
function withCause(finding2, error) {
  const message = `${finding2.message} ${causeOf(error).replace(/[\s.:]*$/, ".")}`;
  return { ...finding2, message, ...error instanceof EngineFailure && { internal: { detail: diagnosticsOf(error) } } };
}
var notCheckedBecause = (subject, sentence3, error) => withCause(notChecked(subject, sentence3), error);

// src/upgrade/module/calls.ts
import { isAbsolute as isAbsolute2 } from "node:path";

// src/upgrade/moves.ts
var within2 = (key, address) => key ? `${moduleAddress(key)}.${address}` : address;
function moveIn(key, block3) {
  const [from, to] = ["from", "to"].map((name) => block3.attributes.get(name)?.value.text);
  if (from === void 0) return [];
  if (block3.type === "moved" && to !== void 0) return [{ key, from: within2(key, from), to: within2(key, to) }];
  const forgets = blocksOf(block3, "lifecycle").some((lifecycle) => constantOf(lifecycle, "destroy") === false);
  return block3.type === "removed" && forgets ? [{ key, from: within2(key, from) }] : [];
}
var movesIn = (configuration) => [...configuration].flatMap(([key, { blocks }]) => blocks.flatMap((block3) => moveIn(key, block3)));
function enclosing2(address) {
  const names2 = withoutKeys(address).split(".");
  const found2 = [];
  for (let length = names2.length; length > 0; length -= 2) found2.push(names2.slice(0, length).join("."));
  return found2;
}
function covers(from, instance2) {
  const steps = parseSteps(instance2) ?? [];
  return (parseSteps(from) ?? []).every(
    ({ name, key }, at3) => steps[at3]?.name === name && (!key || steps[at3].key === key)
  );
}

// src/upgrade/constraints.ts
var engineConstraints = ({ requiredVersions }) => requiredVersions.map(({ value }) => constant(value)).filter((text5) => typeof text5 === "string");
var forProvider = (constraint) => constraint.replace(/~>\s*v?\d+(?![\d.])/g, "$&.0");
var clauses = (constraint) => constraint.replace(/\s/g, "").split(",").filter(Boolean).sort();
var sameConstraint = (a, b) => clauses(a).join() === clauses(b).join();
var allows2 = (constraint, version) => !constraint || satisfies(version, constraint);
var ceilings = (constraint) => clauses(constraint).filter((clause) => !/^(>|~>v?\d+$)/.test(clause)).map((clause) => clause.startsWith("~>") ? clause.replace(/\.\d+$/, "") : clause);
var selectsToo = (old, now, version) => allows2(old, version) && ceilings(now).every((clause) => ceilings(old).includes(clause));
var floor = (constraint) => constraint && lowerBound(constraint) || "0.0.0";
var isRaised = (old, now) => compareVersions(floor(now), floor(old)) > 0;
function conflict(a, b) {
  const [low, high] = isRaised(a, b) ? [a, b] : [b, a];
  return allows2(high, floor(high)) && !allows2(low, floor(high));
}

// src/upgrade/module/source.ts
var isRegistrySource = (source) => /^([\w-]+(\.[\w-]+)+(:\d+)?\/)?[\w-]+\/[\w-]+\/[a-z\d]+(\/\/.*)?$/i.test(source) && !/^(github\.com|bitbucket\.org)\//.test(source);
var locationOf = (source) => withoutCredentials(source.replace(/\?.*/s, "")).replace(/^registry\.(terraform\.io|opentofu\.org)\//, "");
function revisionOf({ source, version }) {
  if (isRegistrySource(source)) return version ?? "";
  return /[?&](?:ref|rev|version)=([^&]+)/.exec(source)?.[1] ?? locationOf(source);
}
var sameRevision = (a, b) => sameConstraint(revisionOf(a), revisionOf(b));
function parseSource(text5) {
  const [, source = "", version] = /^tfr:\/\/\/?([^?]+)(?:\?version=([^&]+))?/.exec(text5) ?? /^([^@]+)@([^@]+)$/.exec(text5) ?? [];
  return isRegistrySource(source) ? { source, version } : { source: text5 };
}

// src/upgrade/module/calls.ts
var UNIT_SOURCE = "terraform.source";
function scopeOf2(tree, key) {
  const module = tree.configuration.get(key);
  const scope = { variables: /* @__PURE__ */ new Map(), functions: {} };
  function valueOf2(name, block3) {
    const fallback = () => attributeOf(block3, "default", scope);
    if (key === "") {
      const value = tree.given?.values.get(name)?.() ?? fallback();
      return tree.given?.isComplete && value !== void 0 ? value : unknown2(name, [value ?? null]);
    }
    const { caller, name: label } = callOf(key);
    const call2 = tree.configuration.get(caller)?.calls.get(label);
    return (call2 && (attributeOf(call2, name, scopeOf2(tree, caller)) ?? fallback())) ?? unknown2(name);
  }
  const variables = [...module?.variables ?? []].map(
    ([name, block3]) => [name, deferred(() => valueOf2(name, block3))]
  );
  scope.variables.set("var", () => new Map(variables));
  scope.variables.set(
    "local",
    deferred(() => localsOf(module?.files ?? [], scope))
  );
  return scope;
}
var pinOf2 = (call2, scope) => [
  attributeOf(call2, "source", scope) ?? null,
  attributeOf(call2, "version", scope) ?? null
];
function nameAtBase(name, old, now) {
  if (old.calls.has(name)) return name;
  const removed2 = [...old.calls].filter(([other]) => !now.calls.has(other));
  const moves = movesIn(/* @__PURE__ */ new Map([["", now]])).filter(({ to = "" }) => withoutKeys(to) === `module.${name}`);
  const [moved] = removed2.find(([other]) => moves.some(({ from }) => withoutKeys(from) === `module.${other}`)) ?? [];
  const location = (call2) => locationOf(call2?.attributes.get("source")?.value.text.replaceAll('"', "") ?? "");
  const [only2, another] = removed2.filter(([, call2]) => location(call2) === location(now.calls.get(name)));
  return moved ?? (another ? void 0 : only2?.[0]);
}
function sourceOf2([source, version]) {
  if (typeof source !== "string" || typeof version === "object" && version !== null) return void 0;
  return { source, version: version === null ? void 0 : String(version) };
}
var isOnDisk = (source) => typeof source === "string" && (/^\.\.?\//.test(source) || isAbsolute2(source));
function sharedCalls(base, head, parent, baseParent = parent) {
  const [old, now] = [base.configuration.get(baseParent), head.configuration.get(parent)];
  if (!old || !now) return [];
  const [oldScope, scope] = [scopeOf2(base, baseParent), scopeOf2(head, parent)];
  return [...now.calls].flatMap(([name, call2]) => {
    const oldName = nameAtBase(name, old, now) ?? name;
    const [key, baseKey, before] = [childKey(parent, name), childKey(baseParent, oldName), old.calls.get(oldName)];
    if (!before) return [];
    if (localSource(before) || localSource(call2)) return sharedCalls(base, head, key, baseKey);
    const pins2 = [pinOf2(before, oldScope), pinOf2(call2, scope)];
    if (pins2.some(([source]) => isOnDisk(source))) return [];
    const [from, to] = pins2.map(sourceOf2);
    const edited2 = print(pins2[0]) !== print(pins2[1]);
    const where = { key, baseKey, parent, at: call2, arguments: call2.attributes };
    return [{ ...where, subject: moduleAddress(key), sources: from && to && [from, to], edited: edited2 }];
  });
}
function unitCall({ unit: old }, { unit: now }) {
  if (!old?.source || !now?.source || old.folder || now.folder) return void 0;
  const [from, to] = [old.source.result, now.source.result];
  if (isOnDisk(from) || isOnDisk(to)) return void 0;
  return {
    key: "",
    baseKey: "",
    at: now.source,
    arguments: now.inputs,
    subject: UNIT_SOURCE,
    sources: typeof from === "string" && typeof to === "string" ? [parseSource(from), parseSource(to)] : void 0,
    edited: print(from) !== print(to)
  };
}

// src/upgrade/module-tree.ts
import { join as join21 } from "node:path";

// src/upgrade/variable-values.ts
import { resolve as resolve12 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";
var sourcesOf3 = ({ settings: settings4, dir }, { base, head }) => variableSources(settings4, unique([base, head].flatMap(({ root }) => new FileTree(root).fileNames(dir))));
var isEdited = (given, { dir }, { head, changed: changed2 }) => given.kind === "file" && changed2.includes(relativeTo(head.root, resolve12(head.root, dir, given.path)));
function editsVariables(comparison) {
  const { base, head } = comparison;
  const sources2 = sourcesOf3(head, comparison);
  return !isDeepStrictEqual4(sourcesOf3(base, comparison), sources2) || sources2.some((given) => isEdited(given, head, comparison));
}
async function givenValues(comparison) {
  const { base, head } = comparison;
  const [atBase, checkout] = [await ParsedTree.open(base.root), await ParsedTree.open(head.root)];
  const before = sourcesOf3(base, comparison).flatMap((given) => {
    const isOwn2 = base.dir !== head.dir || isEdited(given, base, comparison);
    return [...valuesOf(isOwn2 ? atBase : checkout, base.dir, [given])];
  });
  return [new Map(before), valuesOf(checkout, head.dir, sourcesOf3(head, comparison))];
}

// src/upgrade/module-tree.ts
async function readTree2(spec, engine, values, installedIn = spec.path) {
  const unit = spec.runner === "terragrunt" ? await readUnitModule(spec) : void 0;
  const folder = unit ? unit.folder : spec.path;
  const installed2 = installedIn === spec.path ? [] : await readConfiguration(installedIn, spec.root, engine);
  const own2 = folder ? await readConfiguration(folder, spec.root, engine) : /* @__PURE__ */ new Map();
  const path = relativeTo(spec.root, join21(spec.path, LOCK_FILE));
  const lock = (await loadParser())({ path, text: readTextIfAny(join21(spec.path, LOCK_FILE)) ?? "" });
  return {
    configuration: new Map([...installed2, ...own2]),
    locked: lockedVersions(lock, engine),
    lockFile: spec.generatedBy ? void 0 : path,
    unreadable: [
      ...[...own2.values()].flatMap(({ inRepository: inRepository2, unreadable }) => inRepository2 ? unreadable : []),
      ...lock.errorLine ? [{ file: path, line: lock.errorLine }] : []
    ],
    unit,
    given: { values, isComplete: !unit && !liesOutside(spec) }
  };
}
async function readTrees(comparison, { baseCode = comparison.base, installedIn = comparison.head.path }) {
  const [before, after] = await givenValues(comparison);
  const { name } = comparison.tools.engine;
  return {
    base: await readTree2(baseCode, name, before),
    head: await readTree2(comparison.head, name, after, installedIn)
  };
}
function subtree(configuration, key) {
  if (!key) return new Map(configuration);
  const inside = [...configuration].filter(([other]) => other === key || other.startsWith(`${key}.`));
  return new Map(inside.map(([other, module]) => [other.slice(key.length + 1), module]));
}
function graft(configuration, key, modules2) {
  const placed = (inner) => inner ? childKey(key, inner) : key;
  for (const inner of subtree(configuration, key).keys()) configuration.delete(placed(inner));
  for (const [inner, module] of modules2) configuration.set(placed(inner), module);
}
var missingCalls = (configuration) => [...configuration].flatMap(
  ([key, { calls }]) => [...calls.keys()].map((name) => childKey(key, name)).filter((child2) => !configuration.has(child2))
);
function gapsIn(configuration, subject) {
  const broken = [...configuration].filter(([, module]) => !module.inRepository && module.unreadable.length > 0);
  const keys = [...configuration.has("") ? [] : [""], ...missingCalls(configuration), ...broken.map(([key]) => key)];
  if (keys.length === 0) return [];
  const names2 = list(
    keys.map((key) => key ? code(moduleAddress(key)) : "the root module"),
    5
  );
  return [
    notChecked(
      subject,
      `The uses of ${code(subject)} are not known in ${names2}, which could not be fetched or parsed.`
    )
  ];
}

// src/upgrade/module/fetch.ts
import { join as join23 } from "node:path";

// src/upgrade/fetching.ts
import { writeFileSync as writeFileSync14 } from "node:fs";
import { join as join22, resolve as resolve13 } from "node:path";
var NEEDS_ROOT = ["lockfile", "backend-config"];
function scratchSpec(folder, like) {
  const env = { ...like?.settings.env };
  const given = env.TF_CLI_ARGS_init ?? process.env.TF_CLI_ARGS_init;
  if (given) env.TF_CLI_ARGS_init = shellLine(withoutFlags(shellWords(given), NEEDS_ROOT));
  const initArgs = valuesOfFlag(like?.settings.initArgs ?? [], "plugin-dir").map(
    (folder2) => `-plugin-dir=${resolve13(like?.path ?? "", folder2)}`
  );
  return unlistedSpec(
    { name: "scratch", root: folder, dir: ".", path: folder },
    { initArgs, env, workspace: "default" }
  );
}
async function inScratch({ engine, redactor, spec }, document, work) {
  const folder = scratchFolder("fetch");
  try {
    writeFileSync14(join22(folder, "main.tf.json"), JSON.stringify(document));
    return await work(new Session(scratchSpec(folder, spec), { engine }, redactor));
  } finally {
    remove(folder);
  }
}
function fetchedOnce() {
  const runs2 = /* @__PURE__ */ new WeakMap();
  return (key, { engine, redactor, spec }, fetch) => {
    const run2 = runs2.get(redactor) ?? /* @__PURE__ */ new Map();
    runs2.set(redactor, run2);
    const own2 = () => cached(run2, JSON.stringify([key, engine.path, spec?.settings.env]), fetch);
    return cached(run2, key, own2).catch(own2);
  };
}
function oncePerPair(diff) {
  const results = /* @__PURE__ */ new WeakMap();
  return (old, now) => {
    const known2 = results.get(old) ?? /* @__PURE__ */ new Map();
    results.set(old, known2);
    return cached(known2, now, () => diff(old, now));
  };
}

// src/upgrade/meaning.ts
function fingerprint(expression2) {
  return JSON.stringify(expression2 ?? null, (key, value) => {
    if (key === "text" || key === "line" || key === "endLine") return void 0;
    if (value?.kind === "template" && value.parts.length === 1) return { ...value.parts[0] };
    if (value?.kind !== "object") return value;
    const entries = value.entries.map(({ name, key: key2, value: value2 }) => ({ name, key: name === void 0 ? key2 : null, value: value2 }));
    return entries.sort((a, b) => byText(a.name ?? "", b.name ?? ""));
  });
}
function partsOf2({ attributes, blocks }) {
  const parts = new Map([...attributes].map(([name, { value }]) => [name, fingerprint(value)]));
  for (const block3 of blocks) {
    const name = block3.type === "dynamic" ? block3.labels.join() : block3.type;
    parts.set(name, (parts.get(name) ?? "") + blockFingerprint(block3));
  }
  return parts;
}
var statementsOf = (parts) => [...parts].map(([name, value]) => `${name}=${value}`).sort(byText);
var bodyFingerprint = (body) => statementsOf(partsOf2(body)).join(";");
var blockFingerprint = (block3) => `${block3.type}${JSON.stringify(block3.labels)}{${bodyFingerprint(block3)}}`;
function withLocals(module, expression2) {
  const found2 = new Set(expression2 ? [expression2] : []);
  for (const each of found2) {
    for (const [root, name = ""] of references(each).map(namesOf)) {
      const local = root === "local" && module.locals.get(name);
      if (local) found2.add(local.value);
    }
  }
  return [...found2];
}
function sourcesOf4(module, expression2) {
  const read2 = withLocals(module, expression2).flatMap(references);
  return new Set(read2.filter(({ root }) => root !== "local").map((reference2) => namesOf(reference2).join(".")));
}
var LONGEST_SHOWN = 80;
function shown2(expression2) {
  if (!expression2) return code("null");
  const value = constant(expression2);
  const text5 = value === void 0 ? expression2.text : JSON.stringify(value);
  return text5.length > LONGEST_SHOWN || /[\n\\]/.test(text5) ? void 0 : code(text5);
}

// src/upgrade/usage.ts
var EACH = "*";
var WRAPPERS = /* @__PURE__ */ new Set(["toset", "tolist", "tomap", "concat", "flatten", "distinct"]);
var isNull = (setting) => "value" in setting && setting.value.kind === "literal" && setting.value.value === null;
function elements(value) {
  if (value.kind === "tuple") return value.items.flatMap(elements);
  if (value.kind === "conditional") return children(value).slice(1).flatMap(elements);
  if (value.kind === "for" && !value.key) return elements(value.value);
  return value.kind === "call" && WRAPPERS.has(value.name) ? value.args.flatMap(elements) : [value];
}
function inBody2(body, name) {
  const attribute4 = body.attributes.get(name);
  if (attribute4) return [attribute4];
  return body.blocks.flatMap((block3) => {
    if (block3.type === name) return [asSetting(block3)];
    if (block3.type !== "dynamic" || block3.labels[0] !== name) return [];
    return block3.blocks.map((content) => ({ ...asSetting(block3), body: content }));
  });
}
function step(setting, name) {
  if ("body" in setting) return name === EACH ? [setting] : inBody2(setting.body, name);
  const { file, value } = setting;
  if (value.kind === "for" && name === EACH) return [{ file, line: value.value.line, value: value.value }];
  if (value.kind !== "object") return void 0;
  const entries = value.entries.filter((entry) => name === EACH || entry.name === name);
  if (entries.length === 0 && value.entries.some((entry) => entry.name === void 0)) return void 0;
  return entries.map(({ line: line2, value: value2 }) => ({ file, line: line2, value: value2 }));
}
var asSetting = (block3) => ({ file: block3.file, line: block3.line, body: block3 });
function lookUp(start, path) {
  const lookup2 = { set: [start], omitted: [], opaque: [] };
  for (const name of path) {
    const holders = lookup2.set.flatMap(
      (setting) => "value" in setting ? elements(setting.value).map((value) => ({ file: setting.file, line: value.line, value })) : [setting]
    );
    lookup2.omitted = [];
    lookup2.set = holders.flatMap((holder2) => {
      const found2 = isNull(holder2) ? void 0 : step(holder2, name);
      if (!found2 && !isNull(holder2)) lookup2.opaque.push(holder2);
      if (found2?.length === 0) lookup2.omitted.push(holder2);
      return found2 ?? [];
    });
  }
  return lookup2;
}
var SAME_ELEMENTS = /* @__PURE__ */ new Set([...WRAPPERS, "values", "one", "element", "try", "coalescelist"]);
var attributeNames = (steps) => steps.flatMap((step2) => step2.kind === "attribute" ? [step2.name] : []);
function namesIn(expression2, scope) {
  if (expression2?.kind === "call" && SAME_ELEMENTS.has(expression2.name)) return namesIn(expression2.args[0], scope);
  if (expression2?.kind === "access") return namesIn(expression2.target, scope)?.concat(attributeNames(expression2.steps));
  if (expression2?.kind !== "reference") return void 0;
  const names2 = namesOf(expression2);
  const length = names2[0] === "each" ? 2 : 1;
  const alias = scope.get(names2.slice(0, length).join("."));
  return alias ? [...alias, ...names2.slice(length)] : names2;
}
function readsInBlock(block3) {
  const reads = [];
  function visit(expression2, file, scope2, unmarked) {
    const names2 = expression2.kind === "call" ? void 0 : namesIn(expression2, scope2);
    if (names2) reads.push({ names: names2, text: expression2.text, file, line: expression2.line, block: block3, unmarked });
    const inner = expression2.kind === "for" ? new Map(scope2).set(expression2.variables.at(-1) ?? "", namesIn(expression2.collection, scope2) ?? []) : scope2;
    const lifted = unmarked || expression2.kind === "call" && expression2.name === "nonsensitive";
    for (const child2 of children(expression2)) visit(child2, file, inner, lifted);
  }
  const scope = /* @__PURE__ */ new Map([["each.value", namesIn(block3.attributes.get("for_each")?.value, /* @__PURE__ */ new Map()) ?? []]]);
  function visitBody(body) {
    for (const { value, file } of body.attributes.values()) visit(value, file, scope, false);
    body.blocks.forEach(visitBody);
  }
  if (block3.type !== "moved" && block3.type !== "removed") visitBody(block3);
  return reads;
}
var indexes = /* @__PURE__ */ new WeakMap();
function readsOf({ blocks }, names2) {
  const keyOf5 = (all2) => all2.slice(0, /^(data|ephemeral)$/.test(all2[0] ?? "") ? 3 : 2).join(".");
  const index = indexes.get(blocks) ?? groupBy(blocks.flatMap(readsInBlock), (read2) => keyOf5(read2.names));
  indexes.set(blocks, index);
  return index.get(keyOf5(names2))?.filter((read2) => names2.every((name, at3) => read2.names[at3] === name)) ?? [];
}

// src/upgrade/words.ts
var stem = (word) => word.replace(/^enabled$/, "enable").replace(/(?<=..)s$/, "");
var wordsOf2 = (text5) => (text5.toLowerCase().match(/[a-z\d]+/g) ?? []).map(stem);
var spelling = (name) => [...new Set(wordsOf2(name))].sort().join();
function overlap(a, b) {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared && shared / (a.size + b.size - shared);
}

// src/upgrade/module/types.ts
var typeNamed = (name, elements2 = []) => ({ name, elements: elements2, fields: /* @__PURE__ */ new Map() });
var ANY = typeNamed("any");
function readField(value) {
  if (value.kind !== "call" || value.name !== "optional") return { type: readType(value), optional: false };
  const [type, fallback] = value.args;
  const isNull2 = fallback?.kind === "literal" && fallback.value === null;
  return { type: readType(type), optional: true, fallback: isNull2 ? void 0 : fallback };
}
function readType(expression2) {
  if (expression2?.kind === "call") {
    const [argument] = expression2.args;
    if (argument?.kind !== "object") {
      return typeNamed(expression2.name, (argument?.kind === "tuple" ? argument.items : [argument]).map(readType));
    }
    const fields2 = new Map(argument.entries.map(({ name: name2 = "", value }) => [name2, readField(value)]));
    return { name: expression2.name, elements: [], fields: fields2 };
  }
  const name = expression2?.text.replaceAll('"', "") ?? "any";
  return typeNamed(name, name === "list" || name === "map" ? [ANY] : []);
}
var printType = ({ name, elements: elements2 }) => elements2.length > 0 ? `${name}(${elements2.map(printType).join(", ")})` : name;
function diffFields(old, now, path) {
  if (!old) return [{ kind: now.optional ? "widened" : "required", path }];
  const inner = diffTypes(old.type, now.type, path);
  if (old.optional !== now.optional) return [{ kind: now.optional ? "widened" : "required", path }, ...inner];
  if (fingerprint(old.fallback) === fingerprint(now.fallback)) return inner;
  return [{ kind: "default", path, from: old.fallback, to: now.fallback }, ...inner];
}
function diffInside(old, now, path) {
  const onlyIn = (type, other) => [...type.fields.keys()].filter((name) => !other.fields.has(name));
  const added3 = new Map(onlyIn(now, old).map((name) => [spelling(name), name]));
  return [
    ...onlyIn(old, now).map((name) => ({
      kind: "removed",
      path: [...path, name],
      to: added3.get(spelling(name))
    })),
    ...[...now.fields].flatMap(([name, field]) => diffFields(old.fields.get(name), field, [...path, name])),
    ...old.elements.flatMap(
      (element3, at3) => diffInside(element3, now.elements[at3] ?? ANY, old.name === "map" ? [...path, EACH] : path)
    )
  ];
}
function diffTypes(from, to, path = []) {
  return printType(from) === printType(to) ? diffInside(from, to, path) : [{ kind: "retyped", path, from, to }];
}
function fitsLiteral({ name }, value) {
  if (name === "number") return typeof value !== "boolean" && /^-?\d/.test(String(value)) && !isNaN(Number(value));
  return name === "string" || name === "bool" && /^(true|false)$/.test(String(value));
}
var all = (results) => results.includes(false) ? false : results.includes(void 0) ? void 0 : true;
function fits2(type, value) {
  const { name, elements: elements2, fields: fields2 } = type;
  const [element3 = ANY] = elements2;
  if (name === "any") return void 0;
  const inner = (of, item2) => of.name === "any" || fits2(of, item2);
  if (value.kind === "literal") return value.value === null || fitsLiteral(type, value.value);
  if (value.kind === "template" && value.parts.length > 1) return name === "string";
  if (value.kind === "tuple") {
    if (name === "list" || name === "set") return all(value.items.map((item2) => inner(element3, item2)));
    if (name !== "tuple" || elements2.length !== value.items.length) return false;
    return all(value.items.map((item2, at3) => inner(elements2[at3] ?? ANY, item2)));
  }
  if (value.kind !== "object") return void 0;
  if (name === "map") return all(value.entries.map((entry) => inner(element3, entry.value)));
  if (name !== "object") return false;
  const given = new Set(value.entries.map((entry) => entry.name));
  if (given.has(void 0)) return void 0;
  if ([...fields2].some(([field, { optional: optional2 }]) => !optional2 && !given.has(field))) return false;
  return all(
    value.entries.map((entry) => {
      const field = fields2.get(entry.name ?? "");
      return field !== void 0 && inner(field.type, entry.value);
    })
  );
}

// src/upgrade/module/renames.ts
var LEAST_SCORE = 0.8;
var STOP_WORDS = new Set(wordsOf2("a an and are as be by for if in is it of on or that the this to which will with"));
function score(a, b) {
  const alike = ["type", "fallback"].filter((key) => a[key] !== void 0 && a[key] === b[key]).length;
  return a.signals.reduce((sum2, words2, at3) => sum2 + overlap(words2, b.signals[at3] ?? /* @__PURE__ */ new Set()), alike * 0.1);
}
function best(one, among) {
  const [first, second] = among.map((other) => ({ other, points: Math.round(score(one, other) * 1e6) / 1e6 })).sort((a, b) => b.points - a.points);
  return first && first.points >= LEAST_SCORE && first.points !== second?.points ? first.other : void 0;
}
function pair(removed2, added3) {
  return new Map(
    removed2.flatMap((old) => {
      const successor = best(old, added3);
      return successor && best(successor, removed2) === old ? [[old.name, successor.name]] : [];
    })
  );
}
function argumentsFed(module) {
  const fed = /* @__PURE__ */ new Map();
  function visit(body, path) {
    for (const { name, value } of body.attributes.values()) {
      for (const [root, variable = ""] of [...sourcesOf4(module, value)].map((source) => source.split("."))) {
        if (root === "var") cached(fed, variable, () => /* @__PURE__ */ new Set()).add(`${path}.${name}`);
      }
    }
    for (const block3 of body.blocks)
      visit(block3, block3.type === "content" ? path : `${path}.${block3.labels[0] ?? block3.type}`);
  }
  for (const block3 of module.resources.values()) visit(block3, block3.labels[0] ?? "");
  return fed;
}
function candidate(name, block3, use = /* @__PURE__ */ new Set()) {
  const description = wordsOf2(stringOf(block3, "description") ?? "").filter((word) => !STOP_WORDS.has(word));
  return { name, signals: [new Set(wordsOf2(name)), new Set(description), use] };
}
var missingFrom = (other, own2) => [...own2].filter(([name]) => !other.has(name));
function variablesOnlyIn(module, other) {
  const fed = argumentsFed(module);
  return missingFrom(other.variables, module.variables).map(([name, block3]) => {
    const [type, fallback] = ["type", "default"].map((key) => fingerprint(block3.attributes.get(key)?.value));
    return { ...candidate(name, block3, fed.get(name)), type, fallback };
  });
}
var fieldsOf = (block3) => [...readType(block3?.attributes.get("type")?.value).fields.keys()];
function renamedVariables(old, now) {
  const paired = pair(variablesOnlyIn(old, now), variablesOnlyIn(now, old));
  const attributes = new Map(
    missingFrom(old.variables, now.variables).flatMap(
      ([variable, block3]) => fieldsOf(block3).map((attribute4) => [spelling(`${variable}_${attribute4}`), { variable, attribute: attribute4 }])
    )
  );
  const found2 = missingFrom(now.variables, old.variables).flatMap(([name, block3]) => {
    const [folded, variable] = [attributes.get(spelling(name)), paired.get(name)];
    if (variable === void 0) return folded ? [{ name, ...folded }] : [];
    const fields2 = fieldsOf(block3).length > 0 ? [] : fieldsOf(now.variables.get(variable));
    const attribute4 = folded?.variable === variable ? folded.attribute : fields2.find((field) => name.endsWith(`_${field}`));
    return [{ name, variable, attribute: attribute4 }];
  });
  const sharing = groupBy(found2, ({ variable }) => variable);
  return new Map(
    found2.map(({ name, variable, attribute: attribute4 }) => {
      const to = attribute4 && sharing.get(variable)?.length !== 1 ? `${variable}.${attribute4}` : variable;
      return [name, { variable, attribute: attribute4, to }];
    })
  );
}
function renamedOutputs(old, now) {
  const onlyIn = (module, other) => missingFrom(other.outputs, module.outputs).map(
    ([name, block3]) => candidate(name, block3, sourcesOf4(module, block3.attributes.get("value")?.value))
  );
  return pair(onlyIn(old, now), onlyIn(now, old));
}

// src/upgrade/module/outputs.ts
var isSensitive4 = (block3) => constantOf(block3, "sensitive") === true;
var valueOf = ({ block: block3 }) => block3.attributes.get("value")?.value;
function originsOf(side2) {
  const all2 = [...sourcesOf4(side2.module, valueOf(side2))];
  const objects2 = all2.filter((name) => !name.startsWith("var.") && !all2.some((other) => other.startsWith(`${name}.`)));
  return objects2.length > 0 ? objects2 : all2;
}
function valueAspect(old, now) {
  const [before, after] = [originsOf(old), originsOf(now)];
  const only2 = (own2, other) => list(own2.filter((name) => !other.includes(name)).map(code), 3);
  const [lost, gained] = [only2(before, after), only2(after, before)];
  const changed2 = (severity, predicate) => [{ kind: "value-changed", severity, predicate }];
  if (lost) return changed2("warning", gained ? `reads ${gained} in place of ${lost}` : `no longer reads ${lost}`);
  if (gained) return changed2("warning", `also reads ${gained}`);
  if (fingerprint(valueOf(old)) === fingerprint(valueOf(now))) return [];
  return before.length > 0 ? changed2("info", "is computed differently from the same sources") : changed2("warning", "has another value");
}
function aspectsOf(old, now) {
  const marked = { kind: "sensitive", severity: "breaking", predicate: "becomes sensitive" };
  return [...isSensitive4(now.block) && !isSensitive4(old.block) ? [marked] : [], ...valueAspect(old, now)];
}
function difference(subject, { kind, severity, predicate }) {
  return {
    area: "output",
    kind: `output-${kind}`,
    severity,
    subject,
    clause: `the output ${code(subject)} ${predicate}`
  };
}
function diffOutputs(old, now) {
  const renames = renamedOutputs(old, now);
  return [...old.outputs].flatMap(([name, block3]) => {
    const to = renames.get(name);
    const successor = now.outputs.get(to ?? name);
    if (!successor) return [difference(name, { kind: "removed", severity: "breaking", predicate: "is removed" })];
    const aspects = aspectsOf({ module: old, block: block3 }, { module: now, block: successor });
    if (to === void 0) return aspects.map((aspect) => difference(name, aspect));
    const predicate = [
      `is removed, and probably renamed to ${code(to)}`,
      ...aspects.map((aspect) => aspect.predicate)
    ].join("; it ");
    return [{ ...difference(name, { kind: "renamed", severity: "breaking", predicate }), to }];
  });
}

// src/upgrade/provider/versions.ts
var sourceOfName = (module, localName) => providerSource(module.requiredProviders.get(localName)?.source ?? localName);
function providerName({ attributes, labels: [type = ""] }) {
  const chosen = attributes.get("provider")?.value.text ?? type.replace(/_.*/, "");
  return /[\w-]+/.exec(chosen)?.[0] ?? chosen;
}
function declaredProviders(module) {
  const declared = new Map(module.requiredProviders);
  for (const block3 of module.blocks.filter(({ type }) => type === "provider")) {
    const [name = "", version] = [block3.labels[0], stringOf(block3, "version")];
    if (version === void 0) continue;
    const known2 = declared.get(name);
    const { file, line: line2 } = known2?.version ? known2 : block3.attributes.get("version") ?? block3;
    declared.set(name, {
      source: known2?.source,
      version: [known2?.version, version].filter(Boolean).join(", "),
      file,
      line: line2
    });
  }
  return declared;
}
function requirementsOf(configuration) {
  const all2 = [...configuration].flatMap(([key, module]) => {
    const declared = declaredProviders(module);
    for (const block3 of module.resources.values()) {
      if (!declared.has(providerName(block3))) declared.set(providerName(block3), { file: block3.file, line: block3.line });
    }
    return [...declared].map(([name, provider]) => ({ ...provider, key, id: sourceOfName(module, name) }));
  });
  return groupBy(all2, ({ id }) => id);
}
var constraintOf = (requirements) => unique(requirements.flatMap(({ version }) => version ? forProvider(version) : [])).join(", ");

// src/upgrade/module/requirements.ts
function raised(kind, subject, what, old, constraint) {
  if (!isRaised(old, constraint)) return [];
  const clause = `the module needs ${what} ${code(constraint)}, up from ${old ? code(old) : "any version"}`;
  return [{ area: "requirement", kind, severity: "breaking", subject, clause, constraint }];
}
function diffRequirements(old, now) {
  const before = declaredProviders(old);
  const providers2 = [...declaredProviders(now)].flatMap(
    ([name, { version: constraint = "" }]) => {
      const [known2, provider] = [before.get(name), sourceOfName(now, name)];
      if (known2 && (!known2.source || sourceOfName(old, name) === provider)) {
        const differences2 = raised("provider-version-raised", name, code(provider), known2.version ?? "", constraint);
        return differences2.map((difference4) => ({ ...difference4, provider }));
      }
      const clause = `the module newly requires the provider ${code(provider)}${constraint && ` at ${code(constraint)}`}`;
      const severity = constraint || known2 ? "breaking" : "info";
      return [{ area: "requirement", kind: "provider-added", severity, subject: name, clause, provider, constraint }];
    }
  );
  const engine = (module) => engineConstraints(module).join(", ");
  return [...raised("core-version-raised", "terraform", "engine version", engine(old), engine(now)), ...providers2];
}

// src/upgrade/module/resources.ts
function ownModules(configuration) {
  const own2 = new Map([...configuration].filter(([key]) => key === ""));
  for (const [key, module] of own2) {
    for (const [name, call2] of module.calls) {
      const child2 = configuration.get(childKey(key, name));
      if (child2 && localSource(call2)) own2.set(childKey(key, name), child2);
    }
  }
  return own2;
}
function declaredIn(configuration) {
  return new Map(
    [...configuration].flatMap(
      ([key, module]) => [...module.calls.values(), ...module.resources.values()].filter(({ type }) => type === "module" || type === "resource").map((block3) => {
        const address = (block3.type === "module" ? ["module", ...block3.labels] : block3.labels).join(".");
        return [within2(key, address), { module, block: block3 }];
      })
    )
  );
}
var isFetched = ({ block: block3 }) => block3.type === "module" && !localSource(block3);
var repetition2 = ({ block: block3 }) => ["count", "for_each"].find((name) => block3.attributes.has(name));
var keysOf2 = ({ module, block: block3 }) => withLocals(module, block3.attributes.get("for_each")?.value).map(fingerprint);
var revision = ({ block: block3 }) => revisionOf({ source: stringOf(block3, "source") ?? "", version: stringOf(block3, "version") });
var Successors = class {
  #declared;
  #moves;
  constructor(configuration) {
    this.#declared = declaredIn(configuration);
    this.#moves = groupBy(movesIn(configuration), ({ from }) => withoutKeys(from));
  }
  movesOf = (address) => enclosing2(address).flatMap((outer) => this.#moves.get(outer) ?? []);
  /** The moves may end inside a fetched module, where there is an address and no known block. */
  find(start) {
    const reached = /* @__PURE__ */ new Set([start]);
    for (const address of reached) {
      const declared = this.#declared.get(address);
      if (declared) return { address, declared };
      const around = enclosing2(address).flatMap((outer) => this.#declared.get(outer) ?? []);
      if (address !== start && around.some(isFetched)) return { address };
      for (const { from, to } of this.movesOf(address)) {
        const next = to && withoutKeys(to) + address.slice(withoutKeys(from).length);
        if (next && !(address !== start && next.startsWith(`${withoutKeys(from)}.`))) reached.add(next);
      }
    }
    return void 0;
  }
};
function repetitionChange(old, now, keyed2) {
  const [was, is] = [repetition2(old), repetition2(now)];
  if (!was && is === "count") {
    const kept = old.block.type === "resource" || keyed2;
    const effect = kept ? "where the count is 0" : "unless the engine moves it to index 0";
    return ["resource-conditional", "breaking", `gains ${code("count")}, and is destroyed ${effect}`];
  }
  if (was === is) {
    const [before, after] = [keysOf2(old), keysOf2(now)];
    if (before.join() === after.join()) return void 0;
    const effect = `${code("for_each")}; an instance whose key changes is destroyed`;
    if (before[0] === after[0]) return ["resource-keys-changed", "info", `reads a changed local in its ${effect}`];
    return ["resource-keys-changed", "warning", `has another ${effect}`];
  }
  const change = was && is ? `goes from ${code(was)} to ${code(is)}` : is ? `gains ${code(is)}` : `loses ${code(was ?? "")}`;
  if (keyed2)
    return ["resource-keys-changed", "info", `${change}; instances that no ${code("moved")} block names are destroyed`];
  if (was === "count" && !is && old.block.type === "resource") {
    return ["resource-keys-changed", "info", `${change}; the engine keeps index 0 and destroys any other`];
  }
  return [
    "resource-keys-changed",
    "breaking",
    `${change} with no ${code("moved")} block, so it is destroyed and created again`
  ];
}
function revisionChange(old, now) {
  if (!isFetched(old) || !isFetched(now) || revision(old) === revision(now)) return void 0;
  const name = (side2) => code(revision(side2) || "any version");
  return ["module-call-changed", "info", `goes from ${name(old)} to ${name(now)}, which is a diff of its own`];
}
function difference2(subject, [kind, severity, predicate], successor = subject) {
  return {
    area: "resource",
    kind,
    severity,
    subject,
    clause: `${code(subject)} ${predicate}`,
    addresses: [subject, successor]
  };
}
function diffResources(oldAll, nowAll) {
  const [old, now] = [ownModules(oldAll), ownModules(nowAll)];
  const [before, successors] = [declaredIn(old), new Successors(now)];
  const isForgotten = (address) => successors.movesOf(address).some(({ to }) => to === void 0);
  const destroyed2 = [...before].filter(
    ([address, declared]) => (declared.block.type === "resource" || isFetched(declared)) && !successors.find(address) && !isForgotten(address)
  );
  const lossIn = new Set(destroyed2.flatMap(([address]) => enclosing2(address)));
  function removal(address, { block: block3 }) {
    if (isForgotten(address))
      return ["resource-removed", "info", "is removed, and its objects are forgotten, not destroyed"];
    if (!lossIn.has(address)) return ["resource-removed", "info", "is removed, and nothing in it is destroyed"];
    const predicate = block3.type === "module" ? `is removed, so all in it that no ${code("moved")} block names is destroyed` : `is removed with no ${code("moved")} block, so it is destroyed`;
    return ["resource-removed", "breaking", predicate];
  }
  const changed2 = [...before].flatMap(([address, declared]) => {
    const found2 = successors.find(address);
    if (!found2) return [difference2(address, removal(address, declared))];
    if (!found2.declared) return [];
    const keyed2 = successors.movesOf(address).some(({ from, to = "" }) => withoutKeys(from) === address && /\]$/m.test(`${from}
${to}`));
    const verdicts = [repetitionChange(declared, found2.declared, keyed2), revisionChange(declared, found2.declared)];
    return verdicts.flatMap((verdict2) => verdict2 ? [difference2(address, verdict2, found2.address)] : []);
  });
  const known2 = new Set(movesIn(old).map(({ from, to }) => `${from} ${to ?? ""}`));
  const moved = movesIn(now).flatMap(
    ({ from, to }) => to && !known2.has(`${from} ${to}`) ? [{ ...difference2(from, ["resource-moved", "info", `is moved to ${code(to)}`]), to }] : []
  );
  return [...changed2, ...moved];
}

// src/upgrade/module/variables.ts
var MOST_LISTED = 8;
var attributeName = (path) => code(path.filter((step2) => step2 !== EACH).join("."));
function fromTo(...values) {
  const [from, to] = values.map(shown2);
  return (from ? ` from ${from}` : "") + (to ? ` to ${to}` : "");
}
function describe2(difference4, secret) {
  const name = attributeName(difference4.path);
  switch (difference4.kind) {
    case "removed":
      return difference4.to ? `${name} is probably renamed to ${code(difference4.to)}` : `${name} is removed`;
    case "required":
      return `${name} is required`;
    case "widened":
      return `${name} is optional`;
    case "default":
      return `the default of ${name} changes${secret ? "" : fromTo(difference4.from, difference4.to)}`;
    case "retyped":
      return `${difference4.path.length > 0 ? `${name} goes ` : ""}from ${code(printType(difference4.from))} to ${code(printType(difference4.to))}`;
  }
}
function typeAspect(old, now, secret) {
  const all2 = diffTypes(readType(old.attributes.get("type")?.value), readType(now.attributes.get("type")?.value));
  const inside = all2.filter(({ kind }) => kind !== "widened");
  if (all2.length === 0) return [];
  const told4 = (inside.length > 0 ? inside : all2).map((difference4) => describe2(difference4, secret));
  const predicate = `changes its type${all2[0]?.path.length ? ":" : ""} ${list(told4, MOST_LISTED)}`;
  return [{ kind: "type-changed", predicate, inside, harmless: inside.length === 0 }];
}
function defaultAspect(old, now, secret) {
  const [from, to] = [old, now].map((block3) => block3.attributes.get("default")?.value);
  if (!from) return [];
  if (!to) return [{ kind: "default-removed", predicate: "loses its default", from: secret ? void 0 : from }];
  if (fingerprint(from) === fingerprint(to)) return [];
  const [before, after] = [constant(from), constant(to)];
  const harmless = from.kind === "literal" && before !== null && after !== null && String(from.value) === to.text.replaceAll('"', "");
  const predicate = `changes its default${secret ? "" : fromTo(from, to)}`;
  return [{ kind: "default-changed", predicate, harmless, from: secret ? void 0 : from }];
}
function nullableAspect(old, now) {
  const [was, is] = [old, now].map((block3) => constantOf(block3, "nullable") !== false);
  if (was === is) return [];
  const effect = is ? "reaches the module" : now.attributes.has("default") ? "selects the default" : "is an error";
  return [
    { kind: "nullable-changed", predicate: `is ${is ? "now" : "no longer"} nullable, so ${code("null")} ${effect}` }
  ];
}
function validationAspect(old, now) {
  const conditions = (block3) => blocksOf(block3, "validation").map(
    ({ attributes }) => fingerprint(attributes.get("condition")?.value).replaceAll(`"name":${JSON.stringify(block3.labels[0])}`, "")
  );
  const [before, after] = [conditions(old), conditions(now)];
  if (after.some((condition) => !before.includes(condition))) {
    return [{ kind: "validation-changed", predicate: "has a new or changed validation" }];
  }
  return after.length < before.length ? [{ kind: "validation-changed", predicate: "loses a validation", harmless: true }] : [];
}
function aspectsOf2(old, now) {
  if (!now) return [];
  const secret = [old, now].some((block3) => constantOf(block3, "sensitive") === true);
  return [
    ...typeAspect(old, now, secret),
    ...defaultAspect(old, now, secret),
    ...nullableAspect(old, now),
    ...validationAspect(old, now)
  ];
}
function difference3(subject, first, rest = []) {
  const aspects = [first, ...rest];
  const clause = `the variable ${code(subject)} ${aspects.map(({ predicate }) => predicate).join("; it ")}`;
  return {
    area: "variable",
    kind: `variable-${first.kind}`,
    severity: first.harmless ? "info" : "breaking",
    subject,
    clause,
    aspects
  };
}
function diffVariables(old, now) {
  const renames = renamedVariables(old, now);
  const changed2 = [...old.variables].flatMap(([name, block3]) => {
    if (now.variables.has(name))
      return aspectsOf2(block3, now.variables.get(name)).map((aspect) => difference3(name, aspect));
    const successor = renames.get(name);
    if (!successor) return [difference3(name, { kind: "removed", predicate: "is removed" })];
    const { variable, attribute: attribute4, to } = successor;
    const predicate = `is removed, and probably ${attribute4 ? `becomes ${attributeName([variable, attribute4])}` : `renamed to ${code(to)}`}`;
    const rest = attribute4 ? [] : aspectsOf2(block3, now.variables.get(variable));
    return [{ ...difference3(name, { kind: "renamed", predicate }, rest), to, successor }];
  });
  const successors = new Set([...renames.values()].flatMap(({ variable, attribute: attribute4 }) => attribute4 ? [] : variable));
  const required2 = [...now.variables].filter(([name, { attributes }]) => !old.variables.has(name) && !successors.has(name) && !attributes.has("default")).map(([name]) => difference3(name, { kind: "required", predicate: "is new and required" }));
  return [...changed2, ...required2];
}

// src/upgrade/module/diff.ts
function diffInterfaces(old, now) {
  const [before, after] = [old.get(""), now.get("")];
  if (!before || !after) return [];
  return [
    ...diffRequirements(before, after),
    ...diffVariables(before, after),
    ...diffOutputs(before, after),
    ...diffResources(old, now)
  ];
}

// src/upgrade/module/fetch.ts
var NAME = "fetched";
var DOWNLOAD = `.terraform/modules/${NAME}/`;
var modules = fetchedOnce();
async function rejectedDownload({ source }, { folder, tools }, failure4) {
  const subfolder = /(?<!:|:\/)\/\/([^?]*)/.exec(source)?.[1] ?? "";
  const modules2 = new Map(await readConfiguration(join23(folder, DOWNLOAD, subfolder), folder, tools.engine.name));
  const root = modules2.get("");
  if (!root?.files.length || failure4.reason === "cancelled" || failure4.kind === "download") throw failure4;
  return modules2.set("", {
    ...root,
    version: new RegExp(`^Downloading \\S+ (\\S+) for ${NAME}\\b`, "m").exec(failure4.output)?.[1]
  });
}
function fetchModule(wanted, fetcher) {
  const { engine, redactor } = fetcher;
  redactor.add(credentialsIn(wanted.source));
  return modules(
    JSON.stringify([engine.name, wanted.source, wanted.version]),
    fetcher,
    () => inScratch(fetcher, { module: { [NAME]: wanted } }, async (session) => {
      try {
        await session.must(["get", "-no-color"]);
      } catch (error) {
        if (error instanceof EngineFailure) return rejectedDownload(wanted, session, error);
        throw error;
      }
      return subtree(await readConfiguration(session.folder, session.folder, engine.name), NAME);
    })
  );
}
function notFetched(subject, sentence3, error) {
  const { message, internal, ...finding2 } = notCheckedBecause(subject, sentence3, error);
  const detail = internal?.detail && maskCredentials(internal.detail);
  return { ...finding2, message: maskCredentials(message), ...detail && { internal: { detail } } };
}
function unreadableIn(configuration, subject, version) {
  return [...configuration.values()].flatMap(
    ({ unreadable }) => unreadable.map(({ file, line: line2 }) => {
      const name = file.replace(DOWNLOAD, "");
      return notChecked(subject, `Nothing was compared: line ${line2} of ${code(name)} in ${version} cannot be parsed.`);
    })
  );
}
var diffOnce = oncePerPair(diffInterfaces);
function compareModules(old, now, subject) {
  const gaps = [...unreadableIn(old, subject, "the old version"), ...unreadableIn(now, subject, "the new version")];
  return { differences: gaps.length > 0 ? [] : diffOnce(old, now), gaps };
}

// src/upgrade/module/reach.ts
var namesRead = (expressions) => expressions.flatMap(references).map((reference2) => {
  const names2 = namesOf(reference2);
  return names2.slice(0, /^(data|ephemeral)$/.test(reference2.root) ? 3 : 2).join(".");
});
function readersIn({ blocks, locals }) {
  const readers = [
    ...[...locals].map(([name, { value }]) => ({ reader: `local.${name}`, expressions: [value] })),
    ...blocks.filter(({ type, labels }) => labels.length > 0 && type !== "variable").map((block3) => ({
      reader: (block3.type === "resource" ? block3.labels : [block3.type, ...block3.labels]).join("."),
      expressions: expressionsIn(block3)
    }))
  ];
  const edges = readers.flatMap(({ reader: reader2, expressions }) => namesRead(expressions).map((name) => ({ name, reader: reader2 })));
  return groupBy(edges, ({ name }) => name);
}
var indexes2 = /* @__PURE__ */ new WeakMap();
function reachOf(module, key, variable) {
  const readers = indexes2.get(module.blocks) ?? readersIn(module);
  indexes2.set(module.blocks, readers);
  const reached = /* @__PURE__ */ new Set([`var.${variable}`]);
  for (const name of reached) for (const { reader: reader2 } of readers.get(name) ?? []) reached.add(reader2);
  const reachesAny = (type) => [...reached].some((name) => name.startsWith(`${type}.`));
  const [reachesAll, leaves] = [reachesAny("provider"), reachesAny("output")];
  const blocks = [...reached].map((name) => `${within2(key, name)}.`);
  return (address) => {
    const block3 = `${withoutKeys(address)}.`;
    if (key && !block3.startsWith(`${moduleAddress(key)}.`)) return leaves;
    return reachesAll || blocks.some((start) => block3.startsWith(start));
  };
}

// src/upgrade/module/fix/propose.ts
function lastObject(value) {
  if (value.kind === "object") return value;
  return value.kind === "call" && value.name === "merge" ? value.args.findLast(({ kind }) => kind === "object") : void 0;
}
function inputsOf({ file }) {
  const inputs = file?.attributes.get("inputs");
  const holder2 = inputs && lastObject(inputs.value);
  return file && (holder2 || !inputs) ? { file: file.path, holder: holder2 } : void 0;
}
function isEditable({ file }, { parent, at: at3 }, { configuration, unit }) {
  if (parent === void 0) return file === at3.file || file === unit?.file?.path;
  return configuration.get(parent)?.inRepository === true;
}
function targetOf3({ key, parent }, { configuration, unit }) {
  if (parent === void 0) return unit && inputsOf(unit);
  const caller = configuration.get(parent);
  const holder2 = caller?.inRepository ? caller.calls.get(callOf(key).name) : void 0;
  return holder2 && { file: holder2.file, holder: holder2 };
}
function renamedAttributes(aspect, given) {
  if (aspect.kind !== "type-changed") return [];
  return aspect.inside.flatMap((difference4) => {
    if (difference4.kind !== "removed" || difference4.to === void 0) return [];
    const [name = "", to] = [difference4.path.at(-1), difference4.to];
    return lookUp(given, difference4.path).set.map(({ file, line: line2 }) => ({
      kind: "rename-argument",
      file,
      line: line2,
      name,
      to
    }));
  });
}
function madeList(aspect, given, isRenamed) {
  const { file, line: line2, name, value } = given;
  const becomesList = (difference4) => difference4.kind === "retyped" && difference4.path.length === 0 && /^(string|number|bool)$/.test(difference4.from.name) && [`list(${difference4.from.name})`, `set(${difference4.from.name})`].includes(printType(difference4.to));
  const isSingle2 = !isNull(given) && (value.kind === "literal" || isRenamed && value.kind !== "tuple");
  return aspect.kind === "type-changed" && aspect.inside.some(becomesList) && isSingle2 ? [{ kind: "make-list", file, line: line2, name, value: value.text }] : [];
}
function argumentEdits(difference4, given, call2) {
  const [{ kind, successor, aspects }, { file, line: line2, name, value }] = [difference4, given];
  if (successor?.attribute) return [];
  if (kind === "variable-removed" || successor && call2.arguments.has(successor.variable))
    return [{ kind: "remove-argument", file, line: line2, name, value: value.text }];
  const inside = aspects.flatMap((aspect) => [
    ...renamedAttributes(aspect, given),
    ...madeList(aspect, given, !!successor)
  ]);
  return successor ? [{ kind: "rename-argument", file, line: line2, name, to: successor.variable }, ...inside] : inside;
}
function outputEdits({ subject: name, to }, { key, parent }, tree) {
  const caller = parent === void 0 ? void 0 : tree.configuration.get(parent);
  if (to === void 0 || !caller?.inRepository) return [];
  return readsOf(caller, ["module", callOf(key).name, name]).map(({ file, line: line2, text: reference2 }) => ({
    kind: "rename-output",
    file,
    line: line2,
    reference: reference2,
    name,
    to
  }));
}
function oldDefault(name, value, call2, tree) {
  const [target, module] = [targetOf3(call2, tree), tree.configuration.get(call2.key)];
  if (!target || !module) return [];
  const where = call2.key ? code(moduleAddress(call2.key)) : code("inputs");
  return [
    {
      edit: { kind: "add-argument", ...target, name, value: value.text },
      title: `Setting ${code(name)} to ${shown2(value) ?? "its old default"} in ${where}`,
      reaches: reachOf(module, call2.key, name)
    }
  ];
}
function proposeFix(differences2, call2, tree) {
  const fix = { bump: call2.subject, needed: [], defaults: [] };
  for (const difference4 of differences2) {
    if (difference4.area === "output") fix.needed.push(...outputEdits(difference4, call2, tree));
    if (difference4.area === "resource" && difference4.kind !== "resource-moved") fix.movesIn = call2.key;
    if (difference4.area !== "variable") continue;
    const name = difference4.successor?.variable ?? difference4.subject;
    const given = call2.arguments.get(difference4.subject);
    if (given && isEditable(given, call2, tree)) fix.needed.push(...argumentEdits(difference4, given, call2));
    if (given ?? call2.arguments.has(name)) continue;
    for (const aspect of difference4.aspects) {
      const kept = "from" in aspect && aspect.from && !aspect.harmless ? oldDefault(name, aspect.from, call2, tree) : [];
      if (aspect.kind === "default-removed") fix.needed.push(...kept.map(({ edit }) => edit));
      else fix.defaults.push(...kept);
    }
  }
  return fix;
}

// src/upgrade/module/arguments.ts
var UNKNOWN3 = "The value is computed, so plangate cannot tell whether it still fits: check it.";
function retypedEdits(setting, name, type) {
  const fit3 = isNull(setting) || ("value" in setting ? fits2(type, setting.value) : void 0);
  if (fit3) return [];
  if (fit3 === false) return [[setting, `Give ${name} a value of type ${code(printType(type))}.`]];
  return [
    [
      setting,
      type.name === "any" ? "The type no longer says what the module expects: check the value." : UNKNOWN3,
      true
    ]
  ];
}
function typeEdits(difference4, given, planned) {
  const { set, omitted, opaque } = lookUp(given, difference4.path);
  const name = attributeName(difference4.path.length > 0 ? difference4.path : [given.name]);
  const each = (places2, advice) => places2.map((at3) => [at3, advice]);
  const unknown3 = opaque.map((at3) => [at3, UNKNOWN3, true]);
  switch (difference4.kind) {
    case "widened":
      return [];
    case "removed": {
      const edit = difference4.to ? `Rename ${name} to ${code(difference4.to)}` : `Delete ${name}`;
      return [...each(set, `${edit} here: the engine drops it without an error.`), ...unknown3];
    }
    case "required":
      return planned ? [] : [...each(omitted, `Set ${name} here.`), ...unknown3];
    case "default":
      return [...each([...omitted, ...set.filter(isNull)], `Set ${name} here to keep the old value.`), ...unknown3];
    case "retyped":
      return [...set.flatMap((setting) => retypedEdits(setting, name, difference4.to)), ...unknown3];
  }
}
function editsFor(aspect, name, given, planned) {
  const when = (holds2, advice) => holds2 ? [[given, advice]] : [];
  if (aspect.harmless) return [];
  switch (aspect.kind) {
    case "removed":
      return when(given, "Delete this argument.");
    case "renamed":
      return [];
    case "required":
    case "default-removed":
      return when(!given && !planned, `Set ${code(name)} in this call.`);
    case "default-changed": {
      const value = (aspect.from && shown2(aspect.from)) ?? "the old default";
      return when(!given, `This call relies on the default: to keep things as they are, set ${code(name)} to ${value}.`);
    }
    case "nullable-changed":
      return when(given && mayBeNull(given), `This argument can be ${code("null")}: give the value that you mean.`);
    case "validation-changed":
      return given && !planned ? [[given, "Check this value against it.", true]] : [];
    case "type-changed":
      return given ? aspect.inside.flatMap((difference4) => typeEdits(difference4, given, planned)) : [];
  }
}
function mayBeNull(given) {
  const { value } = given;
  if (value.kind === "conditional") {
    return [value.whenTrue, value.whenFalse].some((branch) => branch && mayBeNull({ ...given, value: branch }));
  }
  if (value.kind === "call" && /^(try|lookup)$/.test(value.name)) {
    return value.args.slice(-1).some((fallback) => mayBeNull({ ...given, value: fallback }));
  }
  return isNull(given);
}
function variableEdits({ subject, successor, aspects }, given, planned) {
  const old = given.get(subject);
  if (old && successor) {
    const { variable, attribute: attribute4 } = successor;
    if (attribute4) return [[old, `Move this value into ${code(`${variable} = { ${attribute4} = \u2026 }`)}.`]];
    const retyped = aspects.some(({ kind, harmless }) => kind === "type-changed" && !harmless);
    return [
      [old, `Rename this argument to ${code(variable)}${retyped ? ", and check its value against the new type" : ""}.`]
    ];
  }
  const name = successor?.variable ?? subject;
  return aspects.flatMap((aspect) => editsFor(aspect, name, given.get(name), planned));
}

// src/upgrade/module/impact.ts
var callPlace = ({ tree, call: call2 }, at3 = call2.at) => call2.parent === void 0 ? { file: at3.file, line: at3.line } : placeIn2(tree.configuration, call2.parent, at3);
function editAt(caller, at3, edit) {
  const { parent } = caller.call;
  return parent === void 0 ? { place: callPlace(caller, at3), advice: edit } : hitIn(caller.tree.configuration, parent, at3, edit);
}
function requirementHits({ provider, constraint }, caller) {
  const { tree, call: call2, engine, deployed } = caller;
  if (deployed.deleted) return [];
  if (provider === void 0) {
    const advice2 = `This environment runs ${code(printPin(engine))}: upgrade the engine first.`;
    return allows2(constraint, engine.version) ? [] : [{ place: callPlace(caller), advice: advice2 }];
  }
  const needed = forProvider(constraint);
  const pins2 = (requirementsOf(tree.configuration).get(provider) ?? []).filter(({ key, version }) => key !== call2.key && version && conflict(forProvider(version), needed)).map(
    (pin) => hitIn(tree.configuration, pin.key, pin, `This constraint, ${code(pin.version ?? "")}, rules that out: raise it.`)
  );
  const locked = tree.locked.get(provider);
  if (!locked || allows2(needed, locked.version)) return pins2;
  const advice = `The lock file holds ${code(locked.version)}: run ${code("init -upgrade")} and commit it.`;
  return [...pins2, { place: { file: tree.lockFile, line: locked.line }, advice }];
}
function variableHits(difference4, caller) {
  const { tree, call: call2, deployed } = caller;
  const edits = variableEdits(difference4, call2.arguments, deployed.deleted !== void 0);
  if (edits.length === 0) return [];
  const [module, name] = [tree.configuration.get(call2.key), difference4.successor?.variable ?? difference4.subject];
  const reaches2 = module?.variables.has(name) ? reachOf(module, call2.key, name) : () => true;
  const works = deployed.changed && !deployed.changed.some(reaches2);
  return edits.map(([at3 = call2.at, edit, doubtful]) => {
    const hit = editAt(caller, at3, edit);
    return doubtful && !deployed.changed ? inDoubt(hit, deployed) : { ...hit, works };
  });
}
function mayChange(block3, key, { changed: changed2 = [] }) {
  const isLast2 = block3.type === "resource" || block3.type === "module" || block3.type === "output" && key === "";
  if (!isLast2) return changed2.length > 0;
  const address = within2(key, (block3.type === "resource" ? block3.labels : [block3.type, ...block3.labels]).join("."));
  return changed2.some((each) => enclosing2(each).includes(address));
}
function outputHits({ kind, severity, subject, to }, caller) {
  const { key, parent } = caller.call;
  const module = parent === void 0 ? void 0 : caller.tree.configuration.get(parent);
  if (parent === void 0 || !module || severity === "info") return [];
  return readsOf(module, ["module", key.replace(/.*\./, ""), subject]).flatMap((read2) => {
    const { deployed } = caller;
    const isChanged = mayChange(read2.block, parent, deployed);
    const hit = (edit) => [{ ...editAt(caller, read2, edit), works: deployed.changed && !isChanged }];
    const doubt2 = (edit) => deployed.changed ? hit(edit) : [inDoubt(editAt(caller, read2, edit), deployed)];
    if (to !== void 0) return hit(`Read ${code(to)} here instead.`);
    if (kind === "output-removed") return hit("Stop reading it here.");
    if (kind === "output-value-changed") return doubt2("Check that the new value suits this use.");
    if (read2.unmarked || constantOf(read2.block, "sensitive") === true) return [];
    if (read2.block.type === "output" && parent === "") return hit(`Add ${code("sensitive = true")} to this output.`);
    return doubt2(`Mark each root output that this value reaches as sensitive, and keep it out of ${code("for_each")}.`);
  });
}
function byBlock2(addresses) {
  const entries = addresses.map(printAddress).flatMap((instance2) => enclosing2(instance2).map((block3) => ({ block: block3, instance: instance2 })));
  return groupBy(entries, ({ block: block3 }) => block3);
}
function keptByMove(configuration, key) {
  const inside = key ? `${moduleAddress(key)}.` : "";
  const moves = movesIn(configuration).filter((move) => {
    const own2 = `${moduleAddress(move.key)}.`.startsWith(inside);
    return withoutKeys(move.from).startsWith(inside) && (!own2 || move.from.endsWith("]"));
  });
  return (instance2) => moves.some(({ from }) => covers(from, instance2));
}
function resourceHits(caller) {
  const { deployed, call: call2, tree } = caller;
  const atRisk = byBlock2(deployed.deleted ?? deployed.instances);
  const isKept = keptByMove(tree.configuration, call2.key);
  return ({ kind, severity, addresses }) => {
    if (kind === "resource-moved" || kind === "module-call-changed") return [];
    const found2 = unique(
      addresses.flatMap((address) => atRisk.get(within2(call2.key, address)) ?? []).map(({ instance: instance2 }) => instance2)
    );
    const lost = deployed.deleted ? found2 : found2.filter((instance2) => severity === "breaking" && !isKept(instance2));
    if (lost.length === 0) return [];
    const remedy = kind === "resource-conditional" ? "set the variables that turn it on" : `add a ${code("moved")} block, or a ${code("removed")} block with ${code("destroy = false")}`;
    const advice = `${deployed.deleted ? "The plan destroys" : "The state holds"} ${list(lost.map(code), 3)}. To keep that, ${remedy}.`;
    return [{ place: callPlace(caller), advice, works: !deployed.deleted && kind === "resource-conditional" }];
  };
}
function moduleImpact(differences2, bump, caller) {
  const inState = resourceHits(caller);
  function hitsOf(difference4) {
    switch (difference4.area) {
      case "requirement":
        return requirementHits(difference4, caller);
      case "variable":
        return variableHits(difference4, caller);
      case "output":
        return outputHits(difference4, caller);
      case "resource":
        return inState(difference4);
    }
  }
  return differences2.flatMap((difference4) => forCaller(difference4, hitsOf(difference4), bump));
}

// src/upgrade/module/check.ts
function mayDiffer([old, now], installed2) {
  if (sameRevision(old, now)) return false;
  if (!isRegistrySource(now.source) || locationOf(old.source) !== locationOf(now.source)) return true;
  const [from, to] = [onlyVersion(old.version ?? ""), onlyVersion(now.version ?? "") ?? installed2];
  if (from !== void 0 || to === void 0) return from !== to;
  return !selectsToo(old.version ?? "", now.version ?? "", to);
}
var labelOf2 = (source, fetched) => fetched?.get("")?.version || revisionOf(source) || "latest";
var assumeUnchanged = ({ key }, { base, head }) => graft(base.configuration, key, subtree(head.configuration, key));
async function fetchPair(call2, [from, to], sides, cameAlong) {
  const get = async (source, { configuration }) => cameAlong && configuration.has(call2.key) ? subtree(configuration, call2.key) : fetchModule(source, sides.fetcher);
  const bump = (old, now) => {
    return { kind: "module", subject: call2.subject, from: labelOf2(from, old), to: labelOf2(to, now) };
  };
  try {
    const [old, now] = await Promise.all([get(from, sides.base), get(to, sides.head)]);
    graft(sides.base.configuration, call2.key, old);
    graft(sides.head.configuration, call2.key, now);
    const found2 = { call: call2, bump: bump(old, now), old, now };
    return found2.bump.from === found2.bump.to ? [] : [found2];
  } catch (error) {
    if (!cameAlong) assumeUnchanged(call2, sides);
    return [{ call: call2, bump: bump(), error }];
  }
}
async function follow4(call2, sides, cameAlong) {
  if (call2.sources && mayDiffer(call2.sources, sides.head.configuration.get(call2.key)?.version)) {
    const found2 = await fetchPair(call2, call2.sources, sides, cameAlong);
    return found2.some((each) => "old" in each) ? [...found2, ...await followAll(call2.key, sides, true)] : found2;
  }
  if (!cameAlong) assumeUnchanged(call2, sides);
  if (call2.sources || !call2.edited) return [];
  const message = `The version of ${code(call2.subject)} may have changed, but it is computed in a way that plangate cannot follow. Write it out, or build it from variables and locals.`;
  return inBump(call2.subject, [notChecked(call2.subject, message)]);
}
async function followAll(parent, sides, cameAlong) {
  const calls = sharedCalls(sides.base, sides.head, parent);
  return (await Promise.all(calls.map((call2) => follow4(call2, sides, cameAlong)))).flat();
}
function learnSensitiveArguments(call2, versions, { fetcher }) {
  for (const [name, block3] of versions.flatMap((version) => [...version.get("")?.variables ?? []])) {
    if (constantOf(block3, "sensitive") === true) fetcher.redactor.add(constant(call2.arguments.get(name)?.value));
  }
}
async function checkCall(found2, sides) {
  const { call: call2, bump } = found2;
  if ("error" in found2) {
    const sentence3 = `${code(bump.subject)} ${code(bump.from)} and ${code(bump.to)} were not compared.`;
    return { findings: [notFetched(bump.subject, sentence3, found2.error)] };
  }
  learnSensitiveArguments(call2, [found2.old, found2.now], sides);
  const { differences: differences2, gaps } = compareModules(found2.old, found2.now, bump.subject);
  if (differences2.length === 0) return { findings: gaps };
  const caller = { tree: sides.head, call: call2, engine: sides.fetcher.engine, deployed: await sides.deployed() };
  return { findings: moduleImpact(differences2, bump, caller), fixes: [proposeFix(differences2, call2, sides.head)] };
}
async function checkModules(sides) {
  const unit = unitCall(sides.base, sides.head);
  const all2 = await (unit ? follow4(unit, sides, false) : followAll("", sides, false));
  return Promise.all(
    all2.map(async (found2) => {
      if (!("bump" in found2)) return { bumps: [], findings: [found2] };
      const { findings, fixes } = await checkCall(found2, sides);
      return { bumps: [found2.bump], findings: ofBump(findings, found2.bump, "diff-module OLD NEW"), fixes };
    })
  );
}

// src/upgrade/provider/schema.ts
var nested2 = (mode) => mode === "single" || mode === "group" ? "object" : `${mode}(object)`;
function unwrap(type, optional2) {
  if (typeof type === "string") return { shape: type };
  const [kind, of] = type;
  if (kind === "tuple") return { shape: `tuple(${JSON.stringify(of)})` };
  if (kind === "object") {
    const fields2 = Object.entries(of);
    return {
      shape: kind,
      inner: { attributes: Object.fromEntries(fields2.map(([name, type2]) => [name, { type: type2, optional: optional2 }])) }
    };
  }
  const element3 = unwrap(of, optional2);
  return { shape: `${kind}(${element3.shape})`, inner: element3.inner };
}
var own = (record2, name) => record2 && Object.hasOwn(record2, name) ? record2[name] : void 0;
function memberOf({ attributes, block_types: blocks }, name) {
  const attribute4 = own(attributes, name);
  if (attribute4) {
    const { type = "dynamic", nested_type: object2, required: required2 = false, optional: optional2 = false, deprecated: deprecated2 = false } = attribute4;
    const settable = required2 || optional2;
    const { shape, inner } = object2 ? { shape: nested2(object2.nesting_mode), inner: object2 } : unwrap(type, settable);
    return { shape, isBlock: false, required: required2, settable, deprecated: deprecated2, most: Infinity, inner };
  }
  const found2 = own(blocks, name);
  if (!found2) return void 0;
  const { nesting_mode: mode, block: block3, min_items: least = 0, max_items: most = Infinity } = found2;
  const deprecated = block3.deprecated ?? false;
  return { shape: nested2(mode), isBlock: true, required: least > 0, settable: true, deprecated, most, inner: block3 };
}
var memberNames = ({ attributes = {}, block_types: blocks = {} }) => Object.keys(attributes).concat(Object.keys(blocks));

// src/upgrade/provider/diff.ts
var NOUNS2 = { resource: "resource type", data: "data source", ephemeral: "ephemeral resource", provider: "provider" };
var SECTIONS = [
  ["resource", "resource_schemas"],
  ["data", "data_source_schemas"],
  ["ephemeral", "ephemeral_resource_schemas"]
];
var described = ({ shape, isBlock }) => `${isBlock ? "a block" : "an attribute"} of type ${code(shape)}`;
function compareMembers(old, now, parent, name, note) {
  const at3 = () => [...parent, name];
  const readOnly = old.settable && !now.settable && (parent.length > 0 || name !== "id" || old.required);
  if (readOnly) note("attribute-read-only", at3(), "is read-only");
  if (now.required && !old.required) note("attribute-required", at3(), "is required");
  if (now.deprecated && !old.deprecated) note("attribute-deprecated", at3(), "is deprecated", { severity: "info" });
  if (old.shape !== now.shape || old.isBlock !== now.isBlock && old.settable && now.settable) {
    const [from, to] = old.isBlock || now.isBlock ? [described(old), described(now)] : [code(old.shape), code(now.shape)];
    note("attribute-type-changed", at3(), `changes from ${from} to ${to}`);
  } else if (now.most < old.most) {
    note("attribute-type-changed", at3(), `is limited to ${now.most}`, { most: now.most });
  }
  if (!old.inner || !now.inner) return;
  const inside = (kind, ...rest) => {
    const repeated = kind === "attribute-read-only" && readOnly || kind === "attribute-deprecated" && now.deprecated;
    if (!repeated) note(kind, ...rest);
  };
  const steps = old.shape.includes("map(") ? [...at3(), EACH] : at3();
  compareBlocks(old.inner, now.inner, steps, readOnly || now.deprecated ? inside : note);
}
function compareBlocks(old, now, path, note) {
  for (const name of memberNames(old)) {
    const before = memberOf(old, name);
    const after = memberOf(now, name);
    if (before && after) compareMembers(before, after, path, name, note);
    else note("attribute-removed", [...path, name], "is removed");
  }
  for (const name of memberNames(now)) {
    const required2 = now.attributes?.[name]?.required ?? now.block_types?.[name]?.min_items;
    if (required2 && !memberOf(old, name)) note("attribute-required", [...path, name], "is new and required");
  }
}
function compareTypes(mode, type, old, now) {
  const found2 = [];
  const note = (kind, path, predicate, more) => {
    const subject = [type, ...path.filter((step2) => step2 !== EACH)].join(".");
    const owner = mode === "resource" || mode === "provider" ? "" : ` (${NOUNS2[mode]})`;
    const what = path.length > 0 ? code(subject) + owner : `the ${NOUNS2[mode]} ${code(type)}`;
    found2.push({ kind, severity: "breaking", subject, clause: `${what} ${predicate}`, mode, type, path, ...more });
  };
  if (!now) {
    note("resource-type-removed", [], "is removed");
    return found2;
  }
  if (now.block?.deprecated && !old.block?.deprecated)
    note("resource-type-deprecated", [], "is deprecated", { severity: "info" });
  const [from, version] = [old.version ?? 0, now.version ?? 0];
  if (mode === "resource" && from !== version) {
    const predicate = `goes from schema version ${from} to ${version}`;
    if (version > from) note("schema-version-raised", [], predicate, { severity: "info", version });
    else note("schema-version-lowered", [], predicate, { version });
  }
  compareBlocks(old.block ?? {}, now.block ?? {}, [], note);
  return found2;
}
function diffSchemas(old, now) {
  const types = SECTIONS.flatMap(
    ([mode, section]) => Object.entries(old[section] ?? {}).flatMap(
      ([type, schema]) => compareTypes(mode, type, schema, now[section]?.[type])
    )
  );
  return compareTypes("provider", "provider", old.provider ?? {}, now.provider ?? {}).concat(types);
}

// src/upgrade/provider/protocol.ts
var LEAST_TERRAFORM = /* @__PURE__ */ new Map([
  [5, "0.12"],
  [6, "1.0"]
]);
function speaks(engine, protocol) {
  const least = LEAST_TERRAFORM.get(protocol);
  return least !== void 0 && atLeast(engine, `${least}.0`);
}
function diffProtocols(source, old, now, engine) {
  if (old === now) return [];
  const least = LEAST_TERRAFORM.get(now);
  const needs = least ? `needs Terraform ${least} or later, or any OpenTofu` : "no known release of Terraform 1 or OpenTofu has";
  const here = `${code(printPin(engine))} ${speaks(engine, now) ? "has" : "lacks"} it`;
  const clause = `the provider moves from plugin protocol ${old} to ${now}, which ${needs}; ${here}`;
  return [{ kind: "provider-protocol", severity: now > old || !least ? "breaking" : "info", subject: source, clause }];
}

// src/upgrade/provider/fetch.ts
function installed(source, version, fetcher, work) {
  const required2 = { [source.replace(/.*\//, "")]: { source, ...version && { version } } };
  return inScratch(fetcher, { terraform: { required_providers: required2 } }, async (session) => {
    await session.init();
    return work(session);
  });
}
var selections2 = fetchedOnce();
var selectedVersion = (source, constraint, fetcher) => selections2(
  `${providerSource(source)} ${constraint}`,
  fetcher,
  () => installed(source, constraint, fetcher, async (session) => {
    const version = /^\+ provider.* v(\S+)/m.exec((await session.must(["version"])).stdout)?.[1];
    if (!version)
      throw new Failure("install-failed", `The engine did not say which version of ${code(source)} it took.`);
    return version;
  })
);
var Incompatible = class extends Error {
  constructor(protocol) {
    super();
    this.protocol = protocol;
  }
  protocol;
};
async function readRelease(session) {
  const { schemas, protocol } = await askForSchemas(session);
  if (!schemas && protocol !== void 0 && !speaks(session.tools.engine, protocol)) throw new Incompatible(protocol);
  const [schema = {}] = (schemas ?? schemasIn((await session.must(SCHEMA_COMMAND, { limit: MAX_SCHEMA_BYTES })).stdout)).values();
  return { schema, protocol };
}
var releases = fetchedOnce();
function release(source, version, fetcher) {
  const [key, inRun] = [releaseKey(source, version), releasesReadIn(fetcher.redactor)];
  return releases(key, fetcher, async () => {
    const known2 = inRun.has(key) ? await inRun.get(key) : void 0;
    if (known2?.protocol) return known2;
    const reading = installed(source, version, fetcher, readRelease);
    inRun.set(
      key,
      reading.catch(() => void 0)
    );
    return reading;
  }).catch((error) => {
    if (error instanceof Incompatible) return { protocol: error.protocol };
    throw error;
  });
}
var diffOnce2 = oncePerPair(diffSchemas);
async function compareReleases(source, from, to, fetcher, withNew) {
  async function newRelease() {
    if (withNew) await installedSchemas(withNew).catch(() => void 0);
    return release(source, to, fetcher);
  }
  const [old, now] = await Promise.all([release(source, from, fetcher), newRelease()]);
  const [subject, engine] = [providerSource(source), code(printPin(fetcher.engine))];
  const compared = { protocol: [], differences: [], gaps: [], needs: now.protocol };
  if (old.protocol && now.protocol)
    compared.protocol = diffProtocols(subject, old.protocol, now.protocol, fetcher.engine);
  else compared.gaps.push(notChecked(subject, `The plugin protocols were not compared: ${engine} did not log them.`));
  if (old.schema && now.schema) {
    compared.differences = diffOnce2(old.schema, now.schema);
  } else {
    const message = `The schemas were not compared: ${engine} cannot load version ${code(old.schema ? to : from)}.`;
    compared.gaps.push(notChecked(subject, message));
  }
  return compared;
}

// src/upgrade/provider/impact.ts
function usesOf(configuration, source) {
  return [...configuration].flatMap(
    ([key, module]) => [...module.resources.values(), ...module.blocks.filter(({ type }) => type === "provider")].filter(
      (block3) => sourceOfName(module, block3.type === "provider" ? block3.labels.join() : providerName(block3)) === source
    ).map((block3) => ({ key, module, block: block3 }))
  );
}
function readsAt({ module, block: block3 }, path) {
  if (block3.type === "provider") return [];
  const owner = block3.type === "resource" ? block3.labels : [block3.type, ...block3.labels];
  return readsOf(module, [...owner, ...path.filter((step2) => step2 !== EACH)]);
}
function ignoredAt({ block: block3 }, path) {
  const ignored = blocksOf(block3, "lifecycle")[0]?.attributes.get("ignore_changes");
  if (!ignored) return [];
  return children(ignored.value).filter(({ text: text5 }) => `${text5.replace(/\[.*?\]|"/g, "")}.`.startsWith(`${path.join(".")}.`)).map(({ line: line2 }) => ({ file: ignored.file, line: line2 }));
}
function editsFor2({ kind, path, most }, use) {
  const { set, omitted } = lookUp(asSetting(use.block), path);
  const given = set.filter((setting) => !isNull(setting));
  const name = code(path.at(-1) ?? "");
  const each = (places2, edit) => places2.map((at3) => [at3, edit]);
  switch (kind) {
    case "resource-type-removed":
      return each([use.block], "Replace this block with the type that succeeds it.");
    case "resource-type-deprecated":
      return each([use.block], "It still works; move to its successor before a later release removes it.");
    case "attribute-removed":
      return [
        ...each(set, `Delete ${name} here, or set its successor.`),
        ...each(readsAt(use, path), `Stop reading ${name} here.`),
        ...each(ignoredAt(use, path), `Take ${name} out of ${code("ignore_changes")}.`)
      ];
    case "attribute-required":
      return each([...omitted, ...set.filter(isNull)], `Set ${name} here.`);
    case "attribute-read-only":
      return each(given, `Delete ${name} here: the provider computes it.`);
    case "attribute-type-changed":
      if (most !== void 0) return each(overLimit2(use.block, path, most), `Keep at most ${most} of ${name} here.`);
      return [
        ...each(given, `Give ${name} a value of the new type.`),
        ...each(readsAt(use, path), "Check that this expression works with the new type.")
      ];
    case "attribute-deprecated":
      return each(
        [...given, ...readsAt(use, path)],
        `It still works; stop using ${name} before a later release removes it.`
      );
    case "schema-version-raised":
    case "schema-version-lowered":
      return [];
  }
}
function overLimit2(block3, path, most) {
  return lookUp(asSetting(block3), path.slice(0, -1)).set.flatMap(
    (parent) => lookUp(parent, path.slice(-1)).set.slice(most)
  );
}
function stateAdvice({ kind, version = 0 }, instances) {
  const holds2 = (stored, advice) => stored.length > 0 ? `The state holds ${list(stored.map(printAddress).map(code), 3)}${advice}` : void 0;
  if (kind === "schema-version-raised")
    return holds2(instances, ", so after apply there is no going back to the old provider.");
  if (kind === "resource-type-removed") return holds2(instances, ": destroy or forget that with the old provider first.");
  if (kind !== "schema-version-lowered") return void 0;
  const newer = instances.filter(({ schemaVersion }) => schemaVersion > version);
  return holds2(newer, ", which this version cannot read. Keep the newer provider.");
}
function weighed(hit, { kind, most }, deployed) {
  if (deployed.changed || kind.endsWith("-deprecated") || kind === "schema-version-raised")
    return { ...hit, works: true };
  return kind === "attribute-type-changed" && most === void 0 ? inDoubt(hit, deployed) : hit;
}
function providerImpact(differences2, bump, configuration, deployed) {
  const uses = groupBy(
    usesOf(configuration, bump.subject),
    ({ block: block3 }) => block3.type === "provider" ? "provider provider" : `${block3.type} ${block3.labels[0] ?? ""}`
  );
  const inState = groupBy(
    deployed.instances.filter(({ provider = bump.subject }) => provider === bump.subject),
    ({ type }) => `resource ${type}`
  );
  const idOf2 = ({ mode, type }) => `${mode} ${type}`;
  function hitsOf(difference4) {
    const blocks = uses.get(idOf2(difference4)) ?? [];
    const inCode = blocks.flatMap(
      (use) => editsFor2(difference4, use).map(([at3, edit]) => hitIn(configuration, use.key, at3, edit))
    );
    const ofState = stateAdvice(difference4, inState.get(idOf2(difference4)) ?? []);
    if (!ofState) return inCode;
    const [first, ...rest] = inCode;
    if (first) return [{ ...first, advice: `${first.advice} ${ofState}` }, ...rest];
    return [{ place: blocks[0] ? placeIn2(configuration, blocks[0].key, blocks[0].block) : {}, advice: ofState }];
  }
  return differences2.flatMap((difference4) => {
    const hits = hitsOf(difference4).map((hit) => weighed(hit, difference4, deployed));
    return forCaller(difference4, hits, bump);
  });
}

// src/upgrade/provider/check.ts
function wishes({ configuration, locked }) {
  const required2 = requirementsOf(configuration);
  const wish = (source) => {
    const requirements = required2.get(source) ?? [];
    const [constraint, version] = [constraintOf(requirements), locked.get(source)?.version];
    const holds2 = version !== void 0 && allows2(constraint, version);
    return [source, { requirements, constraint, locked: version, version: holds2 ? version : onlyVersion(constraint) }];
  };
  return new Map([...required2.keys(), ...locked.keys()].map(wish));
}
function mayDiffer2(old, now) {
  const from = old.locked ?? old.version;
  if (from !== void 0)
    return from !== now.version && (now.version !== void 0 || !sameConstraint(old.constraint, now.constraint));
  if (sameConstraint(old.constraint, now.constraint)) return false;
  return now.version === void 0 || !selectsToo(old.constraint, now.constraint, now.version);
}
async function findingsFor(bump, source, { requirements }, sides) {
  const { configuration, locked } = sides.head;
  const withNew = locked.size === 1 && locked.get(bump.subject)?.version === bump.to ? sides.planned : void 0;
  const {
    protocol,
    differences: differences2,
    gaps,
    needs = 0
  } = await compareReleases(source, bump.from, bump.to, sides.fetcher, withNew);
  const [pinned] = requirements.filter(({ version }) => version);
  const place = pinned ? placeIn2(configuration, pinned.key, pinned) : {};
  const told4 = (difference4) => speaks(sides.fetcher.engine, needs) ? [{ ...forAnyUser(difference4), severity: "info" }] : forCaller(difference4, [{ place, advice: "Upgrade the engine first." }], bump);
  return [
    ...protocol.flatMap(told4),
    ...providerImpact(differences2, bump, configuration, await sides.deployed()),
    ...gaps,
    ...gapsIn(configuration, bump.subject)
  ];
}
async function checkProvider(subject, old, now, sides) {
  const source = now.requirements.find((requirement2) => requirement2.source)?.source ?? subject;
  const from = old.locked ?? old.version;
  const bump = {
    kind: "provider",
    subject,
    from: from ?? (old.constraint || "any"),
    to: now.version ?? now.constraint
  };
  let findings;
  try {
    bump.from = from ?? await selectedVersion(source, old.constraint, sides.fetcher);
    bump.to = now.version ?? await selectedVersion(source, now.constraint, sides.fetcher);
    if (bump.from === bump.to) return { bumps: [], findings: [] };
    findings = await findingsFor(bump, source, now, sides);
  } catch (error) {
    findings = [
      notCheckedBecause(subject, `${code(subject)} ${code(bump.from)} and ${code(bump.to)} were not compared.`, error)
    ];
  }
  return { bumps: [bump], findings: ofBump(findings, bump, `diff-provider ${subject} ${bump.from} ${bump.to}`) };
}
function checkProviders(sides) {
  const before = wishes(sides.base);
  const checks = [...wishes(sides.head)].flatMap(([subject, now]) => {
    const old = before.get(subject);
    return old && mayDiffer2(old, now) ? [checkProvider(subject, old, now, sides)] : [];
  });
  return Promise.all(checks);
}

// src/upgrade/dependencies.ts
var SUBJECT3 = "providers and modules";
var CONFIGURATION = /\.(tf|tofu|hcl)(\.json)?$/;
var MAY_PIN = /version|source\b(?<!resource)|(\b|_)(ref|tag)\b|"\s*([<>~!=]|v\d|\d+\.\d+(\.\d+)?[-+,"\s])/i;
var answers = /* @__PURE__ */ new WeakMap();
function mayHoldBump({ base, head, changed: changed2 }) {
  if (head.generatedBy) return true;
  const pins2 = (root, path) => (readTextIfAny(join24(root, path)) ?? "").split("\n").filter((line2) => MAY_PIN.test(line2)).join().replace(/\s/g, "");
  const answer = answers.get(changed2) ?? changed2.some((path) => CONFIGURATION.test(path) && pins2(base.root, path) !== pins2(head.root, path));
  answers.set(changed2, answer);
  return answer;
}
async function isBumpedByVariable(comparison) {
  if (!readsVariablesEarly(comparison.tools.engine) || !editsVariables(comparison)) return false;
  const { base, head } = await readTrees(comparison, {});
  return sharedCalls(base, head, "").some(({ edited: edited2 }) => edited2);
}
async function pullState2({ base, head }, session, { toolbox, redactor }) {
  try {
    return session.pulledState ?? await session.pullState();
  } catch {
    return withSandbox(base, head.root, async (copy) => {
      const atBase = new Session(copy, await toolbox.toolchain(base), redactor);
      await atBase.init();
      return atBase.pullState();
    });
  }
}
function unreadableIn2(base, head) {
  const message = (file, where) => `Provider and module versions were not compared: ${code(file)} cannot be parsed${where}.`;
  const [inHead, inBase] = [head.unreadable[0], base.unreadable[0]];
  if (inHead) return [notChecked(SUBJECT3, message(inHead.file, ""), inHead)];
  return inBase ? [notChecked(SUBJECT3, message(inBase.file, ` at the base commit (line ${inBase.line})`))] : [];
}
async function check(comparison, { session, plan: plan2, error }, services) {
  const { engine } = comparison.tools;
  const { base, head } = await readTrees(comparison, { installedIn: session.folder });
  const gaps = unreadableIn2(base, head);
  if (gaps.length > 0) return { findings: inBump(SUBJECT3, gaps), bumps: [] };
  async function readDeployed() {
    const errors2 = error instanceof EngineFailure ? error.findings : [];
    try {
      if (plan2) return deployedInPlan(plan2);
      return { ...deployedInState(await pullState2(comparison, session, services)), errors: errors2 };
    } catch (cause) {
      const sentence3 = "The state could not be read, so no finding tells what the new versions do to it.";
      gaps.push(notCheckedBecause("state", sentence3, cause));
      return { instances: [], errors: errors2 };
    }
  }
  let deployed;
  const fetcher = { engine, redactor: services.redactor, spec: comparison.head };
  const sides = {
    base,
    head,
    fetcher,
    planned: plan2 && session,
    deployed: () => deployed ??= readDeployed()
  };
  const all2 = [...await checkModules(sides), ...await checkProviders(sides)];
  const fixes = all2.flatMap((checked) => checked.fixes ?? []);
  return {
    findings: [...all2.flatMap(({ findings }) => findings), ...gaps],
    bumps: all2.flatMap(({ bumps }) => bumps),
    ...fixes.length > 0 && { fixes }
  };
}
async function checkDependencies(comparison, head, services) {
  try {
    const isDue = mayHoldBump(comparison) || await isBumpedByVariable(comparison);
    return isDue ? await check(comparison, head, services) : { findings: [], bumps: [] };
  } catch (error) {
    return {
      findings: inBump(SUBJECT3, [notCheckedBecause(SUBJECT3, "Provider and module versions were not compared.", error)]),
      bumps: []
    };
  }
}

// src/upgrade/engine/check.ts
import { realpathSync as realpathSync2 } from "node:fs";
import { join as join26 } from "node:path";

// src/upgrade/engine/findings.ts
var ENGINE = "engine";
var MOST_NAMED5 = 10;
var stepFinding = (pin, severity, message) => ({
  kind: "engine-step",
  severity,
  subject: printPin(pin),
  message
});
var noState = (to) => stepFinding(to, "info", "There is no state yet, so there is nothing to upgrade.");
var UNREHEARSED = `To change its engine anyway, back its state up yourself and leave it without a path (${code("upgrade: { path: [] }")}): ${code("apply")} then takes the new engine in one step.`;
var wayAround = (error) => error instanceof CannotCopy ? ` ${UNREHEARSED}` : "";
function notRehearsed(subject, error) {
  const finding2 = notCheckedBecause(subject, "The engine upgrade was not rehearsed.", error);
  return { ...finding2, message: finding2.message + wayAround(error) };
}
function failedStep(pin, heading, error) {
  const place = error instanceof EngineFailure && error.place.file ? error.place : {};
  return withCause({ ...stepFinding(pin, "breaking", heading), ...place }, error);
}
var named4 = (names2) => list(names2.map(code), MOST_NAMED5);
function describeEffects(effects) {
  const groups = [...groupBy(effects, ({ verb }) => verb)];
  return groups.map(([verb, group]) => `${verb} ${named4(group.map(({ address }) => address))}`).join(", and ");
}
var isOwnFailure = (error) => error instanceof Failure && ["plan-failed", "apply-failed", "upgrade-failed"].includes(error.reason);
function resultFindings(result) {
  const { pin } = result;
  if ("error" in result) {
    if (isOwnFailure(result.error)) return [failedStep(pin, "Fails:", result.error)];
    return [stepFinding(pin, "warning", "Not reached: it could not be run."), notRehearsed(printPin(pin), result.error)];
  }
  if (result.effects.length) return [stepFinding(pin, "warning", `Would ${describeEffects(result.effects)}.`)];
  const outputs = named4(result.outputs);
  if (outputs) return [stepFinding(pin, "info", `Changes no resource, only these outputs: ${outputs}.`)];
  return [{ ...stepFinding(pin, "info", "Plans clean."), internal: { unchanged: true } }];
}
function replacementFindings({ pin, replaced }) {
  return replaced.map(({ from, to }) => {
    const subject = fullAddress(from, "terraform");
    const message = `${code(printPin(pin))} replaces the provider ${code(subject)} with ${code(to)} in the state.`;
    return { kind: "provider-replacement", severity: "info", subject, to, message };
  });
}
var unreached = (steps) => steps.map((pin) => stepFinding(pin, "warning", "Not reached, since an earlier step did not finish."));
function leftOutFindings(leftOut, results) {
  const isMissed = results.some((result) => "error" in result);
  return leftOut.map(({ pin, unknown: unknown3 }) => {
    const why = `Left out, since it does not know ${named4(unknown3)} in the backend.`;
    const fix = "If a later step needs it, keep the old backend settings until the state is upgraded.";
    return isMissed ? stepFinding(pin, "warning", `${why} ${fix}`) : stepFinding(pin, "info", why);
  });
}
function rehearsalFindings(steps, results, leftOut) {
  return [
    ...results.flatMap(replacementFindings),
    ...leftOutFindings(leftOut, results),
    ...results.flatMap(resultFindings),
    ...unreached(steps.slice(results.length))
  ];
}
function downgrade(from, to) {
  const message = `This goes back from ${code(printPin(from))} to ${code(printPin(to))}. An older engine may refuse the state, or drop what it does not know without a warning.`;
  return { kind: "engine-downgrade", severity: "warning", subject: printPin(to), message };
}

// src/upgrade/engine/mixed.ts
import { basename as basename4, posix as posix2, resolve as resolve14 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual5 } from "node:util";

// src/upgrade/engine/edits.ts
function settingsOf({ blocks }) {
  return blocks.filter(({ type }) => type !== "required_providers");
}
function statements(module) {
  const blocks = module.blocks.flatMap(
    (block3) => block3.type === "terraform" ? settingsOf(block3) : ["locals", "language"].includes(block3.type) ? [] : [block3]
  );
  const providers2 = [...module.requiredProviders].filter(([, { version }]) => version);
  const unreadable = module.files.filter(({ errorLine }) => errorLine);
  return [
    ...blocks.map((block3) => [blockFingerprint(block3), block3]),
    ...[...module.locals].map(([name, local]) => [`local ${name}=${fingerprint(local.value)}`, local]),
    ...providers2.map(([name, provider]) => [
      `provider ${name}=${provider.version?.replaceAll(" ", "") ?? ""}`,
      provider
    ]),
    ...unreadable.map(({ path, text: text5 }) => [
      text5.replace(/\brequired_version\b.*/g, ""),
      { file: path }
    ])
  ];
}
function statementsIn(configuration) {
  const own2 = [...configuration].filter(([, module]) => module.inRepository);
  return new Map(
    own2.flatMap(([key, module]) => statements(module).map(([text5, edit]) => [`${key} ${text5}`, edit]))
  );
}
function codeEdits(base, head) {
  const [before, after] = [statementsIn(base), statementsIn(head)];
  return [
    ...[...after].filter(([text5]) => !before.has(text5)).map(([, { file, line: line2 }]) => ({ file, line: line2 })),
    ...[...before].filter(([text5]) => !after.has(text5)).map(([, { file }]) => ({ file }))
  ];
}

// src/upgrade/engine/mixed.ts
var TERRAGRUNT_PINS = /^(terraform_binary|terra(form|grunt)_version_constraint)$/;
var configurationOf = (spec, { name }) => readConfiguration(spec.path, liesOutside(spec) ? spec.path : spec.root, name);
async function editedValues({ base, head, changed: changed2 }) {
  const beside = changed2.filter((file) => posix2.dirname(file) === head.dir).map((file) => basename4(file));
  const names2 = [...variableFiles(variableSources(head.settings, beside)), ...UNIT_FILES];
  const given = new Set(names2.map((name) => relativeTo(head.root, resolve14(head.root, head.dir, name))));
  const files = changed2.filter((file) => given.has(file));
  const parse2 = await loadParser();
  function valuesIn({ root }, path) {
    const { attributes, blocks, errorLine, text: text5 } = parse2({ path, text: readTextIfAny(resolve14(root, path)) ?? "" });
    return errorLine ? text5 : bodyFingerprint({
      attributes: new Map([...attributes].filter(([name]) => !TERRAGRUNT_PINS.test(name))),
      blocks
    });
  }
  return files.filter((file) => valuesIn(base, file) !== valuesIn(head, file)).map((file) => ({ file }));
}
function editedData(configuration, { head, changed: changed2 }) {
  const modules2 = new Map([...configuration.values()].map((module) => [module.path, module]));
  return [...modules2.values()].flatMap(({ path, blocks }) => {
    const strings = blocks.flatMap(expressionsIn).flatMap(descendants).map((value) => value.kind === "literal" ? value.value : value.kind === "template" && value.parts.at(-1));
    const names2 = new Set(strings.flatMap((text5) => typeof text5 === "string" ? [posix2.basename(text5)] : []));
    return changed2.filter((file) => names2.has(basename4(file)) && isInside(path, resolve14(head.root, file))).map((file) => ({ file }));
  });
}
var planInputs = ({ settings: settings4 }) => [
  settings4.variables,
  settings4.varFiles,
  settings4.workspace,
  settings4.backendConfig
];
async function mixedFindings(comparison, from, to) {
  const { base, head } = comparison;
  const configuration = await configurationOf(head, to);
  const edits = [
    ...codeEdits(await configurationOf(base, from), configuration),
    ...await editedValues(comparison),
    ...editedData(configuration, comparison)
  ];
  const edited2 = unique(edits.map(({ file }) => code(file)));
  if (!isDeepStrictEqual5(planInputs(base), planInputs(head))) edited2.push("its settings in the config");
  if (edited2.length === 0) return [];
  const message = `Along with the engine, this change edits ${list(edited2, 5)}, so what the engine does cannot be told from what the edits do. Put edits that the new engine does not need into a pull request of their own.`;
  const place = head.generatedBy ? void 0 : edits[0];
  return [{ kind: "upgrade-mixed", severity: "warning", subject: printPin(to), message, ...place }];
}

// src/upgrade/engine/rehearsal.ts
import { mkdirSync as mkdirSync5, writeFileSync as writeFileSync16 } from "node:fs";
import { dirname as dirname6 } from "node:path";

// src/upgrade/engine/effects.ts
import { isDeepStrictEqual as isDeepStrictEqual6 } from "node:util";
var VERBS2 = { delete: "destroy", "no-op": "move", unrecognised: "change" };
function onlySeemsToChange(resource, { copy, original }) {
  if (resource.action !== "update" && resource.action !== "replace" || resource.importing || resource.previousAddress)
    return false;
  const leaves = changedLeaves(resource).filter(
    ({ before, after, unknown: unknown3 }) => unknown3 || !isDeepStrictEqual6(before, after)
  );
  if (leaves.length === 0) return resource.action === "update";
  const relocated = leaves.filter(
    ({ before, after }) => typeof after === "string" && after.replaceAll(copy, original) === before
  );
  const explained = new Set(relocated.map(({ path }) => printPath(path)));
  const forcing = forcingPaths(resource);
  return relocated.length > 0 && leaves.every(({ path, unknown: unknown3 }) => unknown3 || explained.has(printPath(path))) && forcing.every((path) => explained.has(printPath(path))) && (resource.action === "update" || forcing.length > 0);
}
function effectsOf(plan2, relocation) {
  return plan2.resources.filter((resource) => isChange(resource) && resource.mode === "managed" && !onlySeemsToChange(resource, relocation)).map(({ address, action, importing }) => ({
    address,
    verb: importing && action === "no-op" ? "import" : VERBS2[action] ?? action
  }));
}

// src/upgrade/engine/pinned-providers.ts
var PinnedProviders = class {
  /** The keys are sources, which both registries share. */
  #versions = /* @__PURE__ */ new Map();
  /** The repository's own lock entries are kept by address, since they have the hashes. */
  #entries = /* @__PURE__ */ new Map();
  constructor(lock, engine) {
    for (const [source, { version }] of lockedVersions(lock, engine)) this.#versions.set(source, version);
    const lines = lock.text.split("\n");
    for (const entry of blocksOf(lock, "provider")) {
      const text5 = lines.slice(entry.line - 1, entry.endLine).join("\n");
      this.#entries.set(entry.labels.join(), { version: stringOf(entry, "version"), text: text5 });
    }
  }
  /**
   * The registries serve different builds, so hashes stay with their own address. OpenTofu also uses Terraform's where
   * a source names it, and drops the entries that it does not need; an old Terraform would require them all.
   */
  lockFile(engine) {
    const registries = engine === "tofu" ? ENGINES : [engine];
    const entries = [...this.#versions].flatMap(
      ([source, version]) => unique(registries.map((registry) => fullAddress(source, registry))).map((address) => {
        const own2 = this.#entries.get(address);
        return own2?.version === version ? own2.text : `provider ${quoted(address)} {
  version = ${quoted(version)}
}`;
      })
    );
    return `${entries.join("\n\n")}
`;
  }
  /** Before Terraform 0.14 this block does the lock file's work. Terraform 0.12 knows no sources. */
  requirements(configuration, withSources) {
    const rootNames = [...configuration.get("")?.requiredProviders ?? []];
    const names2 = new Map(rootNames.map(([name, { source }]) => [providerSource(source ?? name), name]));
    const taken = new Set(names2.values());
    const lines = [...this.#versions].flatMap(([source, version]) => {
      const name = names2.get(source) ?? source.replace(/.*\//, "");
      if (!names2.has(source) && taken.has(name)) return [];
      taken.add(name);
      const value = withSources ? `{ source = ${quoted(source)}, version = ${quoted(version)} }` : quoted(version);
      return [`${name} = ${value}`];
    });
    return block("required_providers", lines);
  }
  /** `output` is what `version` printed after an init. A provider that no lock names is pinned from now on. */
  confirm(output, configuration) {
    for (const [, address, name = "", version = ""] of output.matchAll(/^\+ provider(?: (\S+)|\.(\S+)) v(\S+)/gm)) {
      const source = providerSource(address ?? addressOfName(name, configuration));
      const pinned = this.#versions.get(source) ?? version;
      if (pinned !== version) {
        const message = `It installed ${code(`${source} ${version}`)}, but the provider must stay at ${code(pinned)}.`;
        throw new Failure("upgrade-failed", message);
      }
      this.#versions.set(source, version);
    }
  }
};

// src/upgrade/engine/stepper.ts
import { writeFileSync as writeFileSync15 } from "node:fs";
import { join as join25 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual7 } from "node:util";
var Stepper = class {
  #target;
  #services;
  /** These override files suit only the present step's engine. */
  #overrides = /* @__PURE__ */ new Set();
  #session;
  constructor(target, services) {
    this.#target = target;
    this.#services = services;
    if (typeof target.backend !== "string")
      this.#override("backend", block('backend "local"', assigned(target.backend)));
  }
  #override(purpose, settings4) {
    const { root, path } = this.#target.copy;
    return writeOverride(root, path, purpose, block("terraform", settings4));
  }
  /** The last step keeps `required_version`, since the code must hold as it is from then on. */
  async begin(pin, isLast2) {
    const { copy, backend, workspace, pinned } = this.#target;
    const engine = await this.#services.toolbox.install(pin.name, pin.version);
    const allowed = restricted(copy.settings, process.env, typeof backend === "string" ? "real" : "local");
    const settings4 = { ...allowed, workspace, replace: isLast2 ? allowed.replace : [] };
    const session = new Session({ ...copy, settings: settings4 }, { engine }, this.#services.redactor);
    session.original = this.#target.original;
    this.#session = session;
    for (const path of [...this.#overrides, join25(copy.path, ".terraform")]) remove(path);
    this.#overrides.clear();
    if (!atLeast(pin, "0.14.0")) {
      const requirements = pinned.requirements(await configurationOf2(session), atLeast(pin, "0.13.0"));
      this.#overrides.add(this.#override("providers", requirements));
    }
    const init = async () => {
      writeFileSync15(join25(copy.path, LOCK_FILE), pinned.lockFile(pin.name));
      const failure4 = await (isLast2 ? tryInit(session) : tryInitLifted(session, this.#overrides));
      if (failure4) remove(join25(copy.path, LOCK_FILE));
      assertBackend(copy.path, backend, failure4);
      return failure4;
    };
    return new EngineStep(session, this.#target, init, await init());
  }
  /** After a failure no plan tells which values its diagnostics must not show. */
  async learnSecrets() {
    if (this.#session) await learnSecrets(this.#session);
  }
};
var configurationOf2 = ({ spec, tools }) => readConfiguration(spec.path, spec.root, tools.engine.name);
var EngineStep = class {
  replaced = [];
  #session;
  #target;
  #init;
  #initFailure;
  constructor(session, target, init, failure4) {
    this.#session = session;
    this.#target = target;
    this.#init = init;
    this.#initFailure = failure4;
  }
  get #writing() {
    return ["-no-color", "-lock=true", `-lock-timeout=${this.#session.spec.settings.lockTimeout}`];
  }
  /** An engine can read an older state as empty, so it must list the objects that the last one left. */
  async takeOver(state) {
    const session = this.#session;
    const { engine } = session.tools;
    const configuration = await configurationOf2(session);
    const due = atLeast(engine, "0.13.0") ? replacementsFor(state.providers, this.#target.replacements, configuration, engine.name) : [];
    const command2 = ["state", "replace-provider", "-auto-approve", ...this.#writing, "--"];
    for (const replacement of due) {
      await session.must([...command2, replacement.from, replacement.to]);
      this.replaced.push(replacement);
    }
    if (due.length) this.#initFailure = await this.#init();
    if (this.#initFailure) throw this.#initFailure;
    this.#target.pinned.confirm((await session.must(["version"])).stdout, configuration);
    const listed4 = listedAddresses((await session.must(["state", "list"])).stdout);
    if (state.addresses && !isDeepStrictEqual7(listed4, state.addresses)) {
      const message = `It reads ${plural(listed4.length, "object")} from a state that holds ${plural(state.addresses.length, "object")}.`;
      throw new Failure("upgrade-failed", message);
    }
  }
  /** The saved plan is deleted at once: it holds the state, and must never be applied. */
  async plan() {
    const planned = await this.#session.plan();
    remove(planned.file);
    return planned;
  }
  /** A refresh writes the state in this engine's format. */
  async refresh() {
    const session = this.#session;
    const command2 = atLeast(session.tools.engine, "0.15.4") ? ["apply", "-refresh-only", "-auto-approve"] : ["refresh"];
    await session.must([...command2, "-input=false", ...this.#writing]);
  }
  /** A state in which nothing is left reads as undefined. */
  state = async () => readState(await this.#session.pullState());
};

// src/upgrade/engine/rehearsal.ts
async function runSteps(stepper, pulled, relocation, report2) {
  const results = [];
  let state = pulled.state;
  let planned;
  for (const [index, pin] of pulled.steps.entries()) {
    const isLast2 = index === pulled.steps.length - 1;
    let step2;
    report2(pin);
    try {
      step2 = await stepper.begin(pin, isLast2);
      await step2.takeOver(state);
      const result = await step2.plan();
      await step2.refresh();
      state = await step2.state() ?? { ...state, providers: [], addresses: [] };
      const outputs = result.plan.outputs.filter(({ action }) => action !== "no-op").map(({ name }) => name);
      results.push({
        pin,
        replaced: step2.replaced,
        effects: effectsOf(result.plan, relocation),
        outputs,
        addresses: state.addresses
      });
      if (isLast2) planned = result;
    } catch (error) {
      await stepper.learnSecrets();
      results.push({ pin, replaced: step2?.replaced ?? [], error });
      break;
    }
  }
  return { results, planned };
}
async function rehearse(upgrade2, lock, services) {
  const { head, from, to } = upgrade2;
  const { path, replacements } = await upgradeSettings(head);
  const asked = stepsBetween(path, from, to);
  const real = await pullState(upgrade2, asked, services);
  if (!real) return void 0;
  return withPrivateCopy({ spec: head, engine: to, head }, services, async ({ spec: copy, unit }) => {
    const leftOut = typeof real.backend === "string" ? await leftOutSteps(copy, asked, to, services) : [];
    const pulled = { ...real, steps: real.steps.filter((step2) => !leftOut.some(({ pin }) => pin === step2)) };
    const locked = (await loadParser())({ path: LOCK_FILE, text: lock || (unit?.lock ?? "") });
    const pinned = new PinnedProviders(locked, to.name);
    const folder = scratchFolder("state");
    try {
      const [{ workspace, stored }, backend] = [pulled, localBackendIn(folder)];
      mkdirSync5(dirname6(stateFile(backend, workspace)), { recursive: true });
      writeFileSync16(stateFile(backend, workspace), stored, { mode: 384 });
      const stepper = new Stepper(
        { copy, original: unit?.original, backend, workspace, pinned, replacements },
        services
      );
      const report2 = (pin) => services.log.info(`${head.name}: rehearsing ${printPin(pin)} on a copy of the state.`);
      const steps = await runSteps(stepper, pulled, { copy: copy.root, original: head.root }, report2);
      return { pulled, leftOut, mocked: unit?.mocked ?? [], pinned, replacements, ...steps };
    } finally {
      remove(folder);
    }
  });
}

// src/upgrade/engine/check.ts
function lockText({ base, head, changed: changed2 }) {
  const file = join26(head.path, LOCK_FILE);
  if (!isFile(file)) return "";
  const isEdited2 = [file, realpathSync2(file)].some((path) => changed2.includes(relativeTo(head.root, path)));
  return (isEdited2 ? void 0 : readTextIfAny(join26(base.path, LOCK_FILE))) ?? readText(file);
}
async function rehearsed(comparison, from, to, services) {
  const rehearsal = await rehearse({ ...comparison, from, to }, lockText(comparison), services);
  if (!rehearsal) return { findings: [noState(to)] };
  const { pulled, results, leftOut, planned } = rehearsal;
  const legacyState = !pulled.state.addresses || results.some(({ replaced }) => replaced.length > 0);
  return { findings: rehearsalFindings(pulled.steps, results, leftOut), planned, legacyState };
}
async function checkEngine(comparison, services, from) {
  const checked = { findings: [], bumps: [] };
  const add = (findings) => checked.findings.push(...inBump(ENGINE, findings));
  try {
    const change = await engineChange(comparison.base, comparison.head, services, from);
    if (!change) return checked;
    checked.bumps.push({ kind: "engine", subject: ENGINE, from: printPin(change.from), to: printPin(change.to) });
    if (comparePins(change.to, change.from) < 0) add([downgrade(change.from, change.to)]);
    add(await mixedFindings(comparison, change.from, change.to));
    const { findings, ...plan2 } = await rehearsed(comparison, change.from, change.to, services);
    add(findings);
    return { ...checked, ...plan2 };
  } catch (error) {
    add([notRehearsed(ENGINE, error)]);
    return checked;
  }
}

// src/upgrade/tfengine/check.ts
import { readdirSync as readdirSync6 } from "node:fs";
import { join as join27 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual8 } from "node:util";

// src/upgrade/tfengine/items.ts
var BACKEND = "terraform.backend";
var plain2 = (address, parts) => ({ address, holdsObjects: false, name: address, parts });
function blockItem(block3, prefix) {
  const [name, parts] = [block3.labels.at(-1) ?? "", partsOf2(block3)];
  const labels = block3.labels.join(".");
  switch (block3.type) {
    case "resource":
      return [{ address: prefix + labels, holdsObjects: true, family: prefix + (block3.labels[0] ?? ""), name, parts }];
    case "module": {
      const family = `${prefix}module ${stringOf(block3, "source")?.replace(/\?.*/, "") ?? ""}`;
      return [{ address: `${prefix}module.${name}`, holdsObjects: !localSource(block3), family, name, parts }];
    }
    case "variable":
      return [plain2(`${prefix}var.${name}`, parts)];
    case "provider":
      return [plain2([`${prefix}provider`, name, stringOf(block3, "alias")].filter(Boolean).join("."), parts)];
    default:
      return labels ? [plain2(`${prefix}${block3.type}.${labels}`, parts)] : [];
  }
}
function moduleItems(module, prefix) {
  const { backend, blocks, locals, requiredProviders } = module;
  return [
    ...blocks.flatMap((block3) => blockItem(block3, prefix)),
    ...[...locals].map(
      ([name, { value }]) => plain2(`${prefix}local.${name}`, /* @__PURE__ */ new Map([["value", fingerprint(value)]]))
    ),
    ...[...requiredProviders].map(
      ([name, { source = "", version = "" }]) => plain2(`${prefix}terraform.required_providers.${name}`, new Map(Object.entries({ source, version })))
    ),
    ...backend && !prefix ? [plain2(BACKEND, partsOf2(backend).set("type", backend.labels.join()))] : []
  ];
}
function readRoot(configuration, variableFiles2) {
  const all2 = [...configuration].flatMap(([key, module]) => moduleItems(module, within2(key, "")));
  const items = new Map(all2.map((item2) => [item2.address, item2]));
  for (const { name, value } of variableFiles2.flatMap(({ attributes }) => [...attributes.values()])) {
    const address = `var.${name}`;
    items.set(address, plain2(address, new Map(items.get(address)?.parts).set("value", fingerprint(value))));
  }
  const moves = movesIn(configuration).flatMap(
    ({ from, to }) => to ? [[withoutKeys(from), withoutKeys(to)]] : []
  );
  return { items, moves: new Map(moves), constraints: [...configuration.values()].flatMap(engineConstraints) };
}

// src/upgrade/tfengine/renames.ts
var MOST_PAIRS = 2500;
var LEAST_SIMILARITY = 1 / 3;
var statements2 = ({ parts }) => statementsOf(parts);
var words = ({ name }) => wordsOf2(name);
var similarity = (a, b) => overlap(new Set(statements2(a)), new Set(statements2(b))) + overlap(new Set(words(a)), new Set(words(b)));
function pairFamily(removed2, added3, renames) {
  const [old, fresh] = [new Set(removed2), new Set(added3)];
  function pair2(from, to) {
    if (!to || !old.has(from) || !fresh.has(to)) return;
    renames.set(from, to);
    old.delete(from);
    fresh.delete(to);
  }
  if (removed2.length === 1 && added3.length === 1) removed2.forEach((from) => pair2(from, added3[0]));
  const twins = groupBy(added3.toReversed(), (item2) => statements2(item2).join());
  for (const from of removed2) pair2(from, twins.get(statements2(from).join())?.pop());
  if (old.size * fresh.size > MOST_PAIRS) return;
  const candidates2 = [...old].flatMap((from) => [...fresh].map((to) => ({ from, to, score: similarity(from, to) })));
  for (const { from, to, score: score2 } of candidates2.sort((a, b) => b.score - a.score))
    if (score2 >= LEAST_SIMILARITY) pair2(from, to);
}
function findRenames2(removed2, added3, moves) {
  const renames = /* @__PURE__ */ new Map();
  const free = new Map(added3.map((item2) => [item2.address, item2]));
  for (const from of removed2) {
    const to = free.get(moves.get(from.address) ?? "");
    if (to && free.delete(to.address)) renames.set(from, to);
  }
  const families = groupBy(free.values(), ({ family }) => family);
  const unpaired = removed2.filter((item2) => !renames.has(item2));
  for (const [family, items] of groupBy(unpaired, ({ family: family2 }) => family2)) {
    if (family !== void 0) pairFamily(items, families.get(family) ?? [], renames);
  }
  return renames;
}

// src/upgrade/tfengine/diff.ts
var finding = (kind, breaks, subject, message) => ({
  kind,
  severity: breaks ? "breaking" : "info",
  subject,
  message
});
function changedParts2(before, after) {
  const names2 = unique([...before.parts.keys(), ...after.parts.keys()]);
  return list(names2.filter((name) => before.parts.get(name) !== after.parts.get(name)).map(code), 8);
}
var isMoved = ({ address }, moves) => enclosing2(address).some((each) => moves.has(each));
function added2({ address, parts }) {
  const lacksValue = address.startsWith("var.") && !parts.has("default") && !parts.has("value");
  const message = lacksValue ? `${code(address)} is new, and needs a value.` : `${code(address)} is new.`;
  return finding("generated-added", lacksValue, address, message);
}
function removed(item2, moves) {
  const destroys3 = item2.holdsObjects && !isMoved(item2, moves);
  const message = `${code(item2.address)} is no longer generated${destroys3 ? ", so what it manages is destroyed" : ""}.`;
  return finding("generated-removed", destroys3, item2.address, message);
}
function renamed2(before, after, moves) {
  const recreates = before.holdsObjects && !isMoved(before, moves);
  const parts = changedParts2(before, after);
  const message = [
    `${code(before.address)} is now ${code(after.address)}${parts && `, with another ${parts}`}.`,
    ...recreates ? [`No ${code("moved")} block covers that, so it is destroyed and created again.`] : []
  ].join(" ");
  return { ...finding("generated-renamed", recreates, before.address, message), to: after.address };
}
function changed(before, after) {
  const parts = changedParts2(before, after);
  if (!parts) return [];
  const isBackend = before.address === BACKEND;
  const effect = isBackend ? " The state may have to be moved first." : "";
  return [
    finding("generated-changed", isBackend, before.address, `${code(before.address)} changes in ${parts}.${effect}`)
  ];
}
function raisedRequirement(before, after, engine) {
  const [old = "", needed] = [before, after].map(({ constraints }) => unique(constraints).join(", "));
  if (!needed || needed === old) return [];
  const fits3 = satisfies(engine.version, needed);
  if (fits3 && !isRaised(old, needed)) return [];
  const message = `The generated code now requires ${code(needed)}${old ? ` in place of ${code(old)}` : ""}, which ${code(printPin(engine))} ${fits3 ? "meets" : "does not meet"}.`;
  return [finding("core-version-raised", !fits3, "terraform", message)];
}
function diffRoots(before, after, engine, ownMoves = /* @__PURE__ */ new Map()) {
  const moves = new Map([...after.moves, ...ownMoves]);
  const gone = [...before.items.values()].filter(({ address }) => !after.items.has(address));
  const fresh = [...after.items.values()].filter(({ address }) => !before.items.has(address));
  const renames = findRenames2(gone, fresh, moves);
  const targets = new Set(renames.values());
  return [
    ...raisedRequirement(before, after, engine),
    ...[...renames].map(([from, to]) => renamed2(from, to, moves)),
    ...gone.filter((item2) => !renames.has(item2)).map((item2) => removed(item2, moves)),
    ...[...before.items.values()].flatMap((item2) => changed(item2, after.items.get(item2.address) ?? item2)),
    ...fresh.filter((item2) => !targets.has(item2)).map(added2)
  ];
}
function removedRoot(name, root) {
  const managed2 = [...root.items.values()].filter(({ holdsObjects }) => holdsObjects).map(({ address }) => address);
  const start = `The new version no longer generates ${code(name)}`;
  if (managed2.length === 0) return [finding("generated-removed", false, name, `${start}.`)];
  return managed2.map(
    (address) => finding("generated-removed", true, address, `${start}, so nothing manages ${code(address)} any more.`)
  );
}
function weighedByPlan(findings, plan2) {
  const changed2 = new Set(changedBy(plan2).flatMap(enclosing2));
  return findings.map((each) => {
    if (!each.kind.startsWith("generated-") || each.subject === BACKEND) return each;
    if (changed2.has(each.subject)) return { ...each, severity: "breaking" };
    if (each.severity !== "breaking") return each;
    return { ...each, severity: "warning", message: `${each.message} The plan changes nothing at that address.` };
  });
}

// src/upgrade/tfengine/refs.ts
var REF = /(?<![^\s"'])([^\s"'?]+)(\?(?:[^\s"'&]+&)*ref=)([^\s"'&]+)/g;
var CONSTRAINT = /^version\s*[=:].*$/m;
function refsIn(texts) {
  return new Map(
    [...texts].flatMap(
      (text5) => [...activeText(text5).matchAll(REF)].map(([, source = "", , ref = ""]) => [source, ref])
    )
  );
}
var repositoryOf = (source) => source.replace(/^(\w+::)?(\w+:\/\/)?/, "").replace(/(\.git)?(\/\/.*)?$/, "");
function movedRefs(base, head) {
  const repositories = groupBy(head, ([source]) => repositoryOf(source));
  const moved = [...base].flatMap(([source, from]) => {
    const [only2, other] = unique(repositories.get(repositoryOf(source))?.map(([, ref]) => ref) ?? []);
    const to = head.get(source) ?? (other ? void 0 : only2);
    return to && to !== from ? [[source, to]] : [];
  });
  return new Map(moved);
}
function withNewVersions(baseText, headText, refs) {
  const moved = expandVariables(baseText).replace(
    REF,
    (_, source, query, ref) => source + query + (refs.get(source) ?? ref)
  );
  return headText === void 0 ? moved : moved.replace(CONSTRAINT, () => CONSTRAINT.exec(headText)?.[0] ?? "");
}

// src/upgrade/tfengine/check.ts
var NOTHING = { items: /* @__PURE__ */ new Map(), moves: /* @__PURE__ */ new Map(), constraints: [] };
var configFiles = ({ root, config }) => readRecipes(new FileTree(root), config).files;
async function binaryBump(base, head, { toolbox }) {
  const [before, after] = [await requestedVersion("tfengine", base), await requestedVersion("tfengine", head)];
  if (before.wanted === after.wanted) return [];
  const [from, to] = [(await toolbox.tool("tfengine", base)).version, (await toolbox.tool("tfengine", head)).version];
  return from === to ? [] : [{ kind: "tfengine", subject: "tfengine", from, to }];
}
function templateBumps(base, head) {
  const before = refsIn(configFiles(base).values());
  const moved = [...movedRefs(before, refsIn(configFiles(head).values()))];
  const bumps = moved.map(([source, to]) => ({
    kind: "tfengine",
    subject: "tfengine templates",
    from: before.get(source) ?? "",
    to
  }));
  return [...new Map(bumps.map((bump) => [`${bump.from} ${bump.to}`, bump])).values()];
}
function generateBumped(base, head, { toolbox }) {
  const [before, after] = [configFiles(base), configFiles(head)];
  const refs = movedRefs(refsIn(before.values()), refsIn(after.values()));
  return withSandbox(base, head.root, async (copy) => {
    for (const [file, text5] of before) {
      writeInCopy(copy.root, join27(copy.root, file), withNewVersions(text5, after.get(file), refs));
    }
    const roots2 = await generate(copy, await toolbox.tool("tfengine", head), (await toolbox.toolchain(head)).engine);
    return roots2.map((root) => ({ ...root, root: base.root }));
  });
}
async function rootOf({ path }, engine) {
  const configuration = await readConfiguration(path, path, engine);
  const parse2 = await loadParser();
  const names2 = automaticFiles(readdirSync6(path));
  const variableFiles2 = names2.map((name) => parse2({ path: name, text: readText(join27(path, name)) }));
  const broken = [...[...configuration.values()].flatMap(({ files }) => files), ...variableFiles2].find(
    ({ errorLine }) => errorLine
  );
  if (broken)
    throw badInput(`The generated file ${code(broken.path)} could not be read at line ${broken.errorLine ?? 1}.`);
  return readRoot(configuration, variableFiles2);
}
var inputsOf2 = (spec) => ({ ...spec?.settings, tools: void 0 });
async function checkRoot(name, { base, bumped, head }, subject, { toolbox }) {
  const { engine } = await toolbox.toolchain(subject);
  const [before, after, final] = await Promise.all(
    [base, bumped, head].map(async (spec) => spec && rootOf(spec, engine.name))
  );
  if (!after) return { findings: before && !final ? removedRoot(name, before) : [] };
  const isSame3 = isDeepStrictEqual8(after, final) && isDeepStrictEqual8(inputsOf2(bumped), inputsOf2(head));
  return {
    findings: final ? diffRoots(before ?? NOTHING, after, engine, final.moves) : [],
    bumped: isSame3 ? head : bumped
  };
}
var byName2 = (roots2) => new Map(roots2.map((root) => [root.name, root]));
var unchecked = (what, error) => notCheckedBecause("tfengine", what, error);
async function checkRoots(base, head, bumps, services) {
  const notes2 = [];
  const bumped = await generateBumped(base.spec, head.spec, services).catch((error) => {
    notes2.push(
      unchecked("The old config does not work with the new version, so these findings include the edits to it.", error)
    );
    return void 0;
  });
  const [baseRoots, bumpedRoots, headRoots] = [byName2(base.roots), byName2(bumped ?? head.roots), byName2(head.roots)];
  const results = /* @__PURE__ */ new Map();
  for (const name of unique([...headRoots.keys(), ...baseRoots.keys()])) {
    const versions = { base: baseRoots.get(name), bumped: bumpedRoots.get(name), head: headRoots.get(name) };
    const checked = await checkRoot(name, versions, versions.head ?? head.spec, services).catch((error) => ({
      findings: [unchecked("The generated code was not compared.", error)],
      bumped: versions.bumped
    }));
    const findings = inBump(bumps[0]?.subject, [...notes2, ...checked.findings]);
    results.set(name, { findings, bumps, bumped: bumped && checked.bumped });
  }
  return results;
}
async function checkTfengine(base, head, services) {
  try {
    const bumps = [...await binaryBump(base.spec, head.spec, services), ...templateBumps(base.spec, head.spec)];
    return bumps.length ? await checkRoots(base, head, bumps, services) : /* @__PURE__ */ new Map();
  } catch (error) {
    const findings = inBump("tfengine", [unchecked("The tfengine versions were not compared.", error)]);
    return new Map(head.roots.map(({ name }) => [name, { findings, bumps: [] }]));
  }
}

// src/engine/trial-plan.ts
async function trialPlan(session, { init = true, changesOnly = false } = {}) {
  try {
    if (init) await session.init();
    const { plan: plan2, file } = await session.plan({ changesOnly });
    remove(file);
    return plan2;
  } catch (error) {
    await learnSecrets(session);
    session.redactor.add(session.transcript.flatMap(credentialsIn));
    throw error;
  }
}

// src/explain/attribution.ts
var MOVED2 = "(moved)";
var json2 = (value) => JSON.stringify(value ?? null);
function tellingLeaves(resource) {
  if (resource.action === "delete" || resource.action === "forget") return [];
  const leaves = changedLeaves(resource);
  if (resource.action === "update") return leaves;
  const forcing = forcingPaths(resource, leaves);
  return leaves.filter(({ unknown: unknown3, path }) => !unknown3 || coveringPath(forcing, path));
}
function effectsOf2({ plan: plan2, folders }) {
  const asInCheckout = (text5) => folders.reduce(
    (result, [copy, checkout]) => result.replaceAll(json2(copy).slice(1, -1), () => json2(checkout).slice(1, -1)),
    text5
  );
  const effects = { byAddress: /* @__PURE__ */ new Map(), displaced: false };
  for (const resource of plan2.resources.filter(isChange)) {
    const all2 = tellingLeaves(resource).map((leaf) => ({ ...leaf, text: asInCheckout(json2(leaf.after)) }));
    const leaves = all2.filter(
      ({ unknown: unknown3, before, after, text: text5 }) => unknown3 || text5 === json2(after) || text5 !== json2(before)
    );
    const onlyUnknown = leaves.length > 0 && leaves.every(({ unknown: unknown3 }) => unknown3);
    if (leaves.length < all2.length) {
      effects.displaced = true;
      if (leaves.length === 0 || onlyUnknown) continue;
    }
    const facts = new Map(leaves.map(({ path, unknown: unknown3, text: text5 }) => [printPath(path), unknown3 ? "unknown" : text5]));
    if (resource.previousAddress) facts.set(MOVED2, resource.previousAddress);
    if (resource.importing) facts.set("(imported)", "");
    effects.byAddress.set(identity(resource), { action: resource.action, facts, onlyUnknown });
  }
  return effects;
}
var WEIGHT = /* @__PURE__ */ new Map([
  ["no-op", 0],
  ["update", 1],
  ["replace", 2]
]);
var coversAction2 = (effect, { action }) => effect !== void 0 && (effect.action === action || (WEIGHT.get(effect.action) ?? -1) > (WEIGHT.get(action) ?? Infinity));
var explains = (earlier, head) => coversAction2(earlier, head) && [...head.facts].every(([path, value]) => earlier?.facts.get(path) === value);
function upgradeShows(base, bumped, head) {
  if (!bumped) return false;
  const added3 = [...head.facts].filter(
    ([path, value]) => bumped.facts.get(path) === value && base?.facts.get(path) !== value
  );
  if (base?.action === head.action && head.action !== "update") return added3.some(([path]) => base.facts.has(path));
  if (bumped.action === head.action && head.action !== "update" && !coversAction2(base, head)) return true;
  if (!base && bumped.action === "update" && bumped.facts.size === 0) return WEIGHT.has(head.action);
  return added3.length > 0;
}
function originOf2(base, bumped, head) {
  if (explains(base, head)) return "pending";
  const byUpgrade = upgradeShows(base, bumped, head);
  if (!explains(bumped, head)) return byUpgrade ? "upgrade-and-edit" : "edit";
  return byUpgrade || base?.action !== head.action ? "upgrade" : "pending";
}
function originsOf2(head, base, bumped) {
  const [before, between] = [effectsOf2(base), bumped && effectsOf2(bumped)];
  const origins = /* @__PURE__ */ new Map();
  for (const [address, effect] of effectsOf2({ plan: head, folders: [] }).byAddress) {
    const at3 = ({ byAddress }) => byAddress.get(address) ?? byAddress.get(effect.facts.get(MOVED2) ?? "");
    const pending = at3(before);
    if (before.displaced && pending?.onlyUnknown) continue;
    const unseparated = explains(pending, effect) ? "pending" : "upgrade-and-edit";
    origins.set(address, between ? originOf2(pending, at3(between), effect) : unseparated);
  }
  return origins;
}

// src/upgrade/head-versions.ts
import { join as join28 } from "node:path";
function requirement({ name, value }, version) {
  if (value.kind !== "object") return assigned({ [name]: version });
  const kept = value.entries.filter((entry) => entry.name !== "version");
  return block(`${name} =`, [
    ...kept.map((entry) => `${entry.name ?? ""} = ${entry.value.text}`),
    ...assigned({ version })
  ]);
}
function providerOverrides(module, versions, liftsEngine) {
  const versionOf = (name = "") => versions.get(sourceOfName(module, name));
  const ofType = (type) => module.blocks.filter((each) => each.type === type);
  const declared = ofType("terraform").flatMap((settings4) => blocksOf(settings4, "required_providers"));
  const required2 = [...new Map(declared.flatMap(({ attributes }) => [...attributes])).values()].flatMap((attribute4) => {
    const version = versionOf(attribute4.name);
    return version ? requirement(attribute4, version) : [];
  });
  const legacy = ofType("provider").flatMap((provider) => {
    const version = constant(provider.attributes.get("version")?.value) ? versionOf(provider.labels[0]) : void 0;
    return version ? block(`provider "${provider.labels.join()}"`, assigned({ alias: stringOf(provider, "alias"), version })) : [];
  });
  const engine = liftsEngine && module.requiredVersions.length > 0 ? ANY_ENGINE : [];
  return [...block("terraform", [...engine, ...block("required_providers", required2)]), ...legacy];
}
function rewritten(content, { attribute: { name, value, line: line2 }, text: text5 }) {
  const lines = content.split(/\r?\n/);
  const rest = lines.splice(line2 - 1).join("\n");
  const end = rest.indexOf(value.text, rest.indexOf(name) + name.length) + value.text.length;
  const start = text5 === void 0 ? rest.indexOf(name) : end - value.text.length;
  return [...lines, rest.slice(0, start) + (text5 ?? "") + rest.slice(end)].join("\n");
}
function callRewrites({ attributes }, wanted) {
  const [source, version] = [attributes.get("source"), attributes.get("version")];
  if (!source) return [];
  const added3 = version ? [] : assigned({ version: wanted.version });
  const rewrites = [{ attribute: source, text: [quoted(wanted.source), ...added3].join("\n") }];
  return version ? [...rewrites, { attribute: version, text: wanted.version && quoted(wanted.version) }] : rewrites;
}
function changesFor(base, head, bumps) {
  const subjects2 = (kind) => new Map(bumps.flatMap((bump) => bump.kind === kind ? [[bump.subject, bump.to]] : []));
  const [providers2, modules2, liftsEngine] = [subjects2("provider"), subjects2("module"), subjects2("engine").size > 0];
  const overrides = new Map(
    [...base.configuration.values()].map((module) => [module.path, providerOverrides(module, providers2, liftsEngine)])
  );
  const rewrites = /* @__PURE__ */ new Map();
  for (const { baseKey, subject, sources: sources2 } of sharedCalls(base, head, "")) {
    const { caller, name } = callOf(baseKey);
    const module = base.configuration.get(caller);
    const call2 = module?.calls.get(name);
    if (!module || !call2 || !sources2 || !modules2.has(subject)) continue;
    if (call2.file.endsWith(".json"))
      overrides.get(module.path)?.push(...block(`module "${name}"`, assigned(sources2[1])));
    else rewrites.set(call2, callRewrites(call2, sources2[1]));
  }
  const [pinned, source] = [base.unit?.source, head.unit?.source?.result];
  if (pinned && typeof source === "string" && modules2.has(UNIT_SOURCE))
    rewrites.set(pinned, [{ attribute: pinned, text: quoted(source) }]);
  return { overrides, rewrites: [...rewrites.values()].flat() };
}
async function takeHeadVersions(copy, comparison, bumps) {
  const { base, head } = await readTrees(comparison, { baseCode: copy });
  const { overrides, rewrites } = changesFor(base, head, bumps);
  for (const [folder, lines] of overrides) if (lines.length > 0) writeOverride(copy.root, folder, "versions", lines);
  const lastFirst = rewrites.toSorted((a, b) => b.attribute.line - a.attribute.line);
  for (const [file, inFile] of groupBy(lastFirst, ({ attribute: attribute4 }) => join28(copy.root, attribute4.file))) {
    writeInCopy(copy.root, file, inFile.reduce(rewritten, readText(file)));
  }
  const lock = readTextIfAny(join28(comparison.head.path, LOCK_FILE));
  if (lock !== void 0) writeInCopy(copy.root, join28(copy.path, LOCK_FILE), lock);
}

// src/upgrade/versions-only.ts
import { join as join29 } from "node:path";
var NO_EDIT = /^\.github\/|(^|\/)(plangate\.yml|(README|CHANGELOG)\.md)$/;
function requirementPin(requirement2) {
  const { name, value } = requirement2;
  const others = value.kind === "object" ? value.entries.filter((entry) => entry.name !== "version") : [];
  return [requirement2, name + others.map((entry) => entry.value.text).join()];
}
function pinsIn(block3) {
  const { type, attributes } = block3;
  const written = stringOf(block3, "source");
  const source = written === void 0 ? [] : [[attributes.get("source"), locationOf(written)]];
  if (type === "module" || type === "provider") return [...source, [attributes.get("version"), ""]];
  if (type !== "terraform") return [];
  const required2 = blocksOf(block3, "required_providers").flatMap((each) => [...each.attributes.values()]);
  return [...source, [attributes.get("required_version"), ""], ...required2.map(requirementPin)];
}
function withoutVersions({ text: text5, blocks }) {
  const lines = text5.split("\n");
  for (const [attribute4, rest] of blocks.flatMap(pinsIn)) {
    if (!attribute4) continue;
    lines.fill(void 0, attribute4.line - 1, attribute4.value.endLine);
    lines[attribute4.line - 1] = rest || void 0;
  }
  return lines.filter((line2) => line2 !== void 0).join("\n");
}
async function changesOnlyVersions({ base, head, changed: changed2 }) {
  const [before, after] = [base, head].map(({ dir, settings: settings4 }) => JSON.stringify([dir, { ...settings4, tools: [] }]));
  const edited2 = changed2.filter((path) => !NO_EDIT.test(path) && !pinsVersions(path));
  if (before !== after || !edited2.every((path) => /\.(tf|tofu|hcl)$/.test(path))) return false;
  const parse2 = await loadParser();
  const rest = (root, path) => withoutVersions(parse2({ path, text: readTextIfAny(join29(root, path)) ?? "" }));
  return edited2.every((path) => rest(base.root, path) === rest(head.root, path));
}

// src/pipeline/plan/attribution.ts
var SUBJECT4 = "attribution";
function planCopy(spec, tools, head, { redactor }, prepare) {
  return withSandbox(spec, head.root, async (copy) => {
    await prepare?.(copy);
    const initArgs = copy.settings.initArgs.filter((argument) => !prepare || !argument.startsWith("-lockfile="));
    const session = new Session({ ...copy, settings: { ...copy.settings, initArgs } }, tools, redactor);
    return {
      plan: await trialPlan(session, { changesOnly: true }),
      folders: [
        [copy.path, head.path],
        [copy.root, head.root]
      ]
    };
  });
}
async function baseTools(base, { from }, { toolbox }) {
  const tools = await toolbox.toolchain(base);
  return from ? { ...tools, engine: await toolbox.install(from.name, from.version) } : tools;
}
async function planBumped(comparison, { plan: plan2, bumps, bumped }, services) {
  const { base, head, tools } = comparison;
  if (bumped === head || await changesOnlyVersions(comparison)) return { plan: plan2, folders: [] };
  return planCopy(bumped ?? base, tools, head, services, (copy) => takeHeadVersions(copy, comparison, bumps));
}
async function attribute3(comparison, input, services) {
  const { base, head } = comparison;
  services.log.info(`Planning the base of ${head.name}, to tell which changes the new versions cause.`);
  try {
    const pending = await planCopy(base, await baseTools(base, input, services), head, services);
    const alone = originsOf2(input.plan, pending, void 0);
    if ([...alone.values()].every((origin) => origin === "pending")) return { origins: alone, findings: [] };
    try {
      return { origins: originsOf2(input.plan, pending, await planBumped(comparison, input, services)), findings: [] };
    } catch (error) {
      const sentence3 = "The bump and the edit cannot be separated, since the base's code does not plan with the new versions. What the bump requires:";
      return { origins: alone, findings: [notCheckedBecause(SUBJECT4, sentence3, error)] };
    }
  } catch (error) {
    const sentence3 = "The changes are not labelled by their origin, since the base could not be planned.";
    return { origins: /* @__PURE__ */ new Map(), findings: [notCheckedBecause(SUBJECT4, sentence3, error)] };
  }
}

// src/pipeline/plan/fix/suggest.ts
import { posix as posix3 } from "node:path";

// src/upgrade/module/fix/files.ts
import { realpathSync as realpathSync3 } from "node:fs";
import { join as join30 } from "node:path";

// src/upgrade/module/fix/edit.ts
var insertion = (at3, text5) => ({ start: at3, end: at3, text: text5 });
var literally = (text5) => text5.replace(/[^\w\s]/g, "\\$&").replaceAll("\n", "\\r?\\n");
var Editor = class {
  constructor(file, text5) {
    this.file = file;
    this.text = text5;
    this.#lineStarts = [0, ...[...text5.matchAll(/\n/g)].map(({ index }) => index + 1)];
  }
  file;
  text;
  #lineStarts;
  #startOf = (line2) => this.#lineStarts[line2 - 1] ?? this.text.length;
  #lineBefore = (at3) => this.text.slice(this.text.lastIndexOf("\n", at3 - 1) + 1, at3);
  #notFound = (line2) => badInput(`Line ${line2} of ${code(this.file)} could not be edited.`);
  /** A match counts if it starts on the line. An edit that finds none does not fit the file. */
  #matches(line2, pattern) {
    const search = new RegExp(pattern, "g");
    search.lastIndex = this.#startOf(line2);
    const [first, ...rest] = [...this.text.matchAll(search)].filter(({ index }) => index < this.#startOf(line2 + 1));
    if (!first) throw this.#notFound(line2);
    return [first, ...rest];
  }
  /** The equals sign keeps its column where there is room. */
  renameArgument({ line: line2, name, to }) {
    const [match] = this.#matches(line2, `(?<![\\w.-])("?)${literally(name)}\\1( *)(?=\\s*[=:](?!=))`);
    const [old, quote2 = "", gap2] = match;
    const renamed3 = quote2 + to + quote2;
    const text5 = gap2 ? `${renamed3} `.padEnd(old.length) : renamed3;
    return [{ start: match.index, end: match.index + old.length, text: text5 }];
  }
  removeArgument({ line: line2, name, value }) {
    const argument = `(?<![\\w.-])"?${literally(name)}"?\\s*[=:][\\s(]*${literally(value)}(?:\\s*\\))*[ \\t]*,?[ \\t]*`;
    const [{ 0: old, index: start }] = this.#matches(line2, argument);
    const [indent, end] = [this.#lineBefore(start), start + old.length];
    const rest = /^(?:(?:#|\/\/).*)?\r?\n/.exec(this.text.slice(end))?.[0];
    if (indent.trim() || rest === void 0) return [{ start, end, text: "" }];
    return [{ start: start - indent.length, end: end + rest.length, text: "" }];
  }
  makeList({ line: line2, name, value }) {
    const [match] = this.#matches(line2, `((?<![\\w.-])"?${literally(name)}"?\\s*[=:][\\s(]*)${literally(value)}`);
    const [whole2, beforeValue = ""] = match;
    return [insertion(match.index + beforeValue.length, "["), insertion(match.index + whole2.length, "]")];
  }
  renameOutput({ line: line2, reference: reference2, name, to }) {
    const step2 = new RegExp(`(?<!^module)\\.${literally(name)}(?![\\w-])`).exec(reference2);
    if (!step2) throw this.#notFound(line2);
    return this.#matches(line2, `(?<![\\w.-])${literally(reference2)}(?![\\w-])`).map(({ index }) => {
      const start = index + step2.index + 1;
      return { start, end: start + name.length, text: to };
    });
  }
  #braces(holder2) {
    if ("kind" in holder2) {
      const [{ 0: object2, index }] = this.#matches(holder2.line, literally(holder2.text));
      return [index, index + object2.length - 1];
    }
    const [{ index: open }] = this.#matches(holder2.line, "\\{");
    const [only2] = holder2.line === holder2.endLine ? holder2.attributes.values() : [];
    const afterValue = only2 && this.text.indexOf(only2.value.text, open) + only2.value.text.length;
    return [open, this.text.indexOf("}", afterValue ?? this.#startOf(holder2.endLine))];
  }
  /** A blank line sets new arguments apart, so that the old ones keep their alignment. */
  addArguments(added3) {
    const width = Math.max(...added3.map(({ name }) => name.length));
    const lines = (indent2) => added3.map(({ name, value }) => `${indent2}  ${name.padEnd(width)} = ${value}
`).join("");
    const [{ holder: holder2 }] = added3;
    if (!holder2) return this.addBlocks([`inputs = {
${lines("")}}`]);
    const [open, close] = this.#braces(holder2);
    const indent = /^[ \t]*/.exec(this.#lineBefore(open))?.[0] ?? "";
    const [beforeClose, inside] = [this.#lineBefore(close), this.text.slice(open + 1, close)];
    if (!inside.trim()) return [{ start: open + 1, end: close, text: `
${lines(indent)}${indent}` }];
    if (!beforeClose.trim()) return [insertion(close - beforeClose.length, `
${lines(indent)}`)];
    const ending = { start: open + 1 + inside.trimEnd().length, end: close, text: `

${lines(indent)}${indent}` };
    return inside.includes("\n") ? [ending] : [insertion(open + 1, `
${indent} `), ending];
  }
  addBlocks(blocks) {
    const gap2 = !this.text ? "" : this.text.endsWith("\n") ? "\n" : "\n\n";
    return blocks.length > 0 ? [insertion(this.text.length, `${gap2}${blocks.join("\n\n")}
`)] : [];
  }
};
function edited(file, text5, edits) {
  const editor = new Editor(file, text5);
  const ofKind = (kind) => edits.filter((edit) => edit.kind === kind);
  const byHolder = groupBy(ofKind("add-argument"), ({ holder: holder2 }) => holder2?.line);
  const splices = [
    ...ofKind("rename-argument").flatMap((edit) => editor.renameArgument(edit)),
    ...ofKind("remove-argument").flatMap((edit) => editor.removeArgument(edit)),
    ...ofKind("make-list").flatMap((edit) => editor.makeList(edit)),
    ...ofKind("rename-output").flatMap((edit) => editor.renameOutput(edit)),
    ...[...byHolder.values()].flatMap((added3) => editor.addArguments(added3)),
    ...editor.addBlocks(ofKind("add-block").map((edit) => edit.text))
  ];
  const newline = text5.includes("\r\n") ? "\r\n" : "\n";
  let [result, done] = ["", 0];
  for (const splice of splices.sort((a, b) => a.start - b.start)) {
    if (splice.start < done && splice.end <= done) continue;
    result += text5.slice(done, splice.start) + splice.text.replace(/\r?\n/g, newline);
    done = splice.end;
  }
  return result + text5.slice(done);
}

// src/upgrade/module/fix/files.ts
var realFile = (root, file) => isFile(join30(root, file)) ? relativeTo(realpathSync3(root), realpathSync3(join30(root, file))) : file;
function editedFiles(root, edits) {
  return [...groupBy(edits, ({ file }) => realFile(root, file))].map(([file, own2]) => {
    const before = isFile(join30(root, file)) ? readBytes(join30(root, file)).toString() : void 0;
    return { file, before, after: edited(file, before ?? "", own2) };
  });
}
function canMake(root, edit) {
  if (edit.file.endsWith(".json") || !isOwn(root, join30(root, realFile(root, edit.file)))) return false;
  try {
    editedFiles(root, [edit]);
    return true;
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}

// src/upgrade/module/fix/patch.ts
var CONTEXTS = [
  { before: 3, after: 3 },
  { before: 1, after: 1 },
  { before: 0, after: 1 },
  { before: 0, after: 0 }
];
function patchWith({ file, before, after }, context) {
  const from = before === void 0 ? "/dev/null" : `a/${file}`;
  const patch = structuredPatch(from, `b/${file}`, before ?? "", after, void 0, void 0, {
    context: context.after
  });
  const hunks = patch.hunks.map(({ lines, oldStart, oldLines, newStart, newLines }) => {
    const cut = Math.max(0, lines.findIndex((line2) => !line2.startsWith(" ")) - context.before);
    return {
      lines: lines.slice(cut),
      oldStart: oldStart + cut,
      oldLines: oldLines - cut,
      newStart: newStart + cut,
      newLines: newLines - cut
    };
  });
  return { ...patch, hunks };
}
var printed3 = (patch) => formatPatch(patch, FILE_HEADERS_ONLY);
var linesOf3 = ({ hunks }) => hunks.flatMap(({ lines }) => lines).join("\n");
function patchOf(edited2, redact) {
  const hidden = { ...edited2, before: edited2.before && redact(edited2.before), after: redact(edited2.after) };
  for (const context of CONTEXTS) {
    const patch = patchWith(edited2, context);
    const text5 = printed3(patch);
    if (redact(text5) !== text5 || linesOf3(patch) !== linesOf3(patchWith(hidden, context))) continue;
    const flags = [text5.includes("\r\n") && "--ignore-whitespace", context.after === 0 && "--unidiff-zero"];
    return { text: text5, flags: flags.filter((flag2) => flag2 !== false) };
  }
  return { text: printed3(patchWith(hidden, CONTEXTS[1])), flags: [] };
}

// src/pipeline/plan/fix/effects.ts
var MOST_NAMED6 = 10;
var VERBS3 = ["destroy", "replace", "update", "create"];
function verbOf({ action, order }) {
  if (action === "delete" || action === "unrecognised") return "destroy";
  if (action === "replace") return order === "forget-old" ? "create" : "replace";
  return action === "update" || action === "create" ? action : void 0;
}
var effectsOf3 = ({ resources, outputs }) => [
  ...resources.flatMap((resource) => {
    const verb = verbOf(resource);
    return verb ? { address: resource.address, verb } : [];
  }),
  ...outputs.flatMap(({ name, action }) => action === "update" ? { address: `output.${name}`, verb: action } : [])
];
var isLoss = ({ verb }) => verb === "destroy" || verb === "replace";
var lossesIn = (plan2) => effectsOf3(plan2).filter(isLoss);
var isMilder = (plan2, other) => (lossesIn(plan2).length - lossesIn(other).length || effectsOf3(plan2).length - effectsOf3(other).length) < 0;
function spared(worse, better) {
  const [changed2, lost] = [effectsOf3(better), lossesIn(better)].map((all2) => new Set(all2.map(({ address }) => address)));
  return effectsOf3(worse).filter((effect) => !(isLoss(effect) ? lost : changed2)?.has(effect.address));
}
function effectsText(effects) {
  const clauses2 = VERBS3.flatMap((verb) => {
    const names2 = effects.filter((effect) => effect.verb === verb).map(({ address }) => code(address));
    return names2.length > 0 ? `${verb} ${list(names2, MOST_NAMED6)}` : [];
  });
  return clauses2.join(", and ");
}

// src/pipeline/plan/fix/search.ts
var MOST_TRIED_ALONE = 5;
var FIX_SUBJECT = "suggested edits";
var FixSearch = class {
  /** `first` is the plan with the needed edits alone. */
  constructor(candidates2, first, plan2) {
    this.candidates = candidates2;
    this.first = first;
    this.plan = plan2;
  }
  candidates;
  first;
  plan;
  #unchecked = /* @__PURE__ */ new Map();
  #without = /* @__PURE__ */ new Map();
  #edits({ defaults, moves }) {
    const { needed, movedFile: file } = this.candidates;
    const blocks = unique(moves.map(({ block: block3 }) => movedBlock(block3)));
    return [
      ...needed,
      ...defaults.map(({ edit }) => edit),
      ...blocks.map((text5) => ({ kind: "add-block", file, text: text5 }))
    ];
  }
  /** A failure is told only where `what` names an edit that it keeps out of the diff. */
  async #try(defaults, moves, what) {
    if (defaults.length + moves.length === 0) return { defaults, moves, plan: this.first };
    try {
      return { defaults, moves, plan: await this.plan(this.#edits({ defaults, moves })) };
    } catch (error) {
      const sentence3 = `${what ?? ""} is not suggested, since the trial plan with it failed.`;
      if (what) this.#unchecked.set(what, notCheckedBecause(FIX_SUBJECT, sentence3, error));
      return void 0;
    }
  }
  /** All are set at once, since one object can depend on several. The new version may refuse an old value. */
  async #withDefaults() {
    const [changed2, lost] = [changedBy(this.first), lossesIn(this.first).map(({ address }) => address)];
    const relevant = this.candidates.defaults.filter(({ reaches: reaches2 }) => changed2.some(reaches2)).sort((a, b) => Number(lost.some(b.reaches)) - Number(lost.some(a.reaches)));
    const all2 = await this.#try(
      relevant,
      [],
      relevant.length > MOST_TRIED_ALONE ? "Setting every old default" : void 0
    );
    if (all2) return all2;
    let choice = { defaults: [], moves: [], plan: this.first };
    for (const one of relevant.slice(0, MOST_TRIED_ALONE))
      choice = await this.#try([...choice.defaults, one], [], one.title) ?? choice;
    return choice;
  }
  /** Renames are looked for once the defaults are set, since a pair is found by its equal values. */
  async #withMoves(choice) {
    const starts = this.candidates.movesIn.map((key) => key && `${moduleAddress(key)}.`);
    const renames = findRenames(choice.plan).filter(
      ({ from }) => starts.some((start) => withoutKeys(from).startsWith(start))
    );
    if (renames.length === 0) return choice;
    const what = `Moving ${list(unique(renames.map(({ block: block3 }) => code(block3.from))), 3)}`;
    const tried = await this.#try(choice.defaults, renames, what);
    const kept = tried ? confirmed(renames, tried.plan) : [];
    return kept.length > 0 && await this.#try(choice.defaults, kept, what) || choice;
  }
  async #withoutIdleDefaults(start) {
    let choice = start;
    for (const one of start.defaults.slice(0, MOST_TRIED_ALONE)) {
      const others = choice.defaults.filter((other) => other !== one);
      const without = await this.#try(others, choice.moves);
      if (!without) continue;
      if (isMilder(choice.plan, without.plan)) this.#without.set(one, spared(without.plan, choice.plan));
      else choice = without;
    }
    return choice;
  }
  async run() {
    const none = { defaults: [], moves: [], plan: this.first };
    const isDeployed = this.first.resources.some(({ mode, action }) => mode === "managed" && action !== "create");
    const best2 = isDeployed ? await this.#withoutIdleDefaults(await this.#withMoves(await this.#withDefaults())) : none;
    const choice = isMilder(best2.plan, this.first) ? best2 : none;
    return { ...choice, edits: this.#edits(choice), without: this.#without, unchecked: [...this.#unchecked.values()] };
  }
};

// src/pipeline/plan/fix/trial.ts
import { join as join31 } from "node:path";
var FixTrial = class {
  /** A reader's session runs in a copy that has its upstreams' planned outputs, and so the trial gets them too. */
  constructor(like) {
    this.like = like;
  }
  like;
  #plans = /* @__PURE__ */ new Map();
  #session;
  #written = [];
  /** Each set of edits is planned once, on the code as it was. Calls must not overlap. */
  plan(edits) {
    const files = editedFiles(this.like.spec.root, edits);
    return cached(this.#plans, JSON.stringify(files), () => this.#plan(files));
  }
  async #plan(files) {
    const { spec, tools, redactor, standIn } = this.like;
    const isFirst = !this.#session;
    const session = this.#session ??= new Session(await sandbox(spec), tools, redactor, standIn);
    const { root } = session.spec;
    for (const { file, before = "" } of this.#written) writeInCopy(root, join31(root, file), before);
    for (const { file, after } of files) writeInCopy(root, join31(root, file), after);
    this.#written = files;
    return trialPlan(session, { init: isFirst });
  }
  dispose() {
    if (this.#session) removeSandbox(this.#session.spec);
  }
};

// src/pipeline/plan/fix/suggest.ts
var keyOf4 = (edit) => JSON.stringify(edit.kind === "add-argument" ? [edit.file, edit.holder?.line, edit.name] : edit);
function candidatesOf(fixes, { root, dir }) {
  const needed = fixes.flatMap((fix) => fix.needed).filter((edit) => canMake(root, edit));
  const defaults = fixes.flatMap((fix) => fix.defaults).filter(({ edit }) => canMake(root, edit));
  return {
    needed: [...groupBy(needed, keyOf4).values()].map(([first]) => first),
    defaults: [...groupBy(defaults, ({ edit }) => keyOf4(edit)).values()].map((same2) => ({
      ...same2[0],
      reaches: (address) => same2.some(({ reaches: reaches2 }) => reaches2(address))
    })),
    movesIn: fixes.flatMap(({ movesIn: movesIn2 }) => movesIn2 ?? []),
    movedFile: posix3.join(dir, "moved.tf")
  };
}
function diffFindings(edits, proved, { spec, session }) {
  return editedFiles(spec.root, edits).map((edited2) => {
    const { text: text5, flags } = patchOf(edited2, (raw) => session.redactor.text(raw));
    return {
      kind: "fix-suggested",
      severity: "info",
      subject: edited2.file,
      message: `These edits to ${code(edited2.file)} ${proved ? "were a part of a trial plan that succeeded" : "are unproved"}.`,
      internal: { detail: text5, fix: { proved, flags } }
    };
  });
}
var told3 = (message, isLoss2 = false) => ({
  kind: "fix-trial",
  severity: isLoss2 ? "warning" : "info",
  subject: FIX_SUBJECT,
  message
});
function defaultFindings({ defaults, without, moves, plan: plan2 }, first) {
  const alone = defaults.flatMap((one) => {
    const effects = without.get(one);
    return effects ? told3(`${one.title} is in the diff. Without it the plan would ${effectsText(effects)}.`) : [];
  });
  const together2 = defaults.filter((one) => !without.has(one)).map(({ edit }) => code(edit.name));
  if (together2.length === 0) return alone;
  const explained = /* @__PURE__ */ new Set([
    ...[...without.values()].flat().map(({ address }) => address),
    ...moves.flatMap(({ from, to }) => [from, to])
  ]);
  const rest = spared(first, plan2).filter(({ address }) => !explained.has(address));
  const effect = rest.length > 0 ? ` Without the old defaults the plan would ${effectsText(rest)}.` : "";
  return [
    ...alone,
    told3(`The diff also keeps the old defaults of ${list(together2, 10)}, which were tried only together.${effect}`)
  ];
}
var moveFindings = ({ moves }) => [...groupBy(moves, ({ block: block3 }) => block3)].map(([{ from, to }, renames]) => {
  const effect = effectsText(renames.map((rename) => ({ address: rename.from, verb: "destroy" })));
  const message = `A ${code("moved")} block to ${code(to)} is in the diff. Without it the plan would ${effect}.`;
  return { ...told3(message), subject: from, to };
});
function trialFindings(fix, first, own2) {
  const { add, change, destroy } = fix.plan.counts;
  const [lostAtFirst, lost] = [lossesIn(first), lossesIn(fix.plan)];
  const isImproved = fix.plan !== first;
  const byNeeded = own2 ? spared(own2, first) : [];
  const counts = `${number(add)} to add, ${number(change)} to change, ${number(destroy)} to destroy`;
  const loss = lost.length > 0 ? ` It would ${isImproved ? "still " : ""}${effectsText(lost)}.` : "";
  return [
    ...!own2 && isImproved && lostAtFirst.length > 0 ? [told3(`With only its errors fixed, the plan would ${effectsText(lostAtFirst)}.`, true)] : [],
    ...byNeeded.length > 0 ? [told3(`The diff gives the arguments their new names. Without that the plan would ${effectsText(byNeeded)}.`)] : [],
    ...defaultFindings(fix, first),
    ...moveFindings(fix),
    { ...told3(`With the whole diff, a trial plan has ${counts}.${loss}`, lost.length > 0), kind: "fix-result" }
  ];
}
function withHarmlessDefaults({ findings, fixes = [] }, { plan: plan2, edits }) {
  const [changed2, made] = [changedBy(plan2), new Set(edits.map(keyOf4))];
  const isHarmless = ({ kind, subject, internal }) => kind === "variable-default-changed" && fixes.flatMap(({ bump, defaults }) => bump === internal?.bump ? defaults : []).some(({ edit, reaches: reaches2 }) => edit.name === subject && !made.has(keyOf4(edit)) && !changed2.some(reaches2));
  return findings.map((finding2) => isHarmless(finding2) ? { ...finding2, severity: "warning" } : finding2);
}
async function tryFix(checked, candidates2, subject, plan2) {
  const { needed, defaults } = candidates2;
  let first;
  try {
    first = subject.plan && needed.length === 0 ? subject.plan : await plan2(needed);
  } catch (error) {
    const sentence3 = "The suggested edits are unproved, and what they would destroy is not known: the trial plan with them failed.";
    const edits = [...needed, ...defaults.map(({ edit }) => edit)];
    return [
      ...checked.findings,
      ...diffFindings(edits, false, subject),
      notCheckedBecause(FIX_SUBJECT, sentence3, error)
    ];
  }
  const fix = await new FixSearch(candidates2, first, plan2).run();
  const results = fix.edits.length > 0 ? trialFindings(fix, first, subject.plan) : [];
  return [
    ...withHarmlessDefaults(checked, fix),
    ...results,
    ...diffFindings(fix.edits, true, subject),
    ...fix.unchecked
  ];
}
async function withSuggestedFix(checked, subject, { log }) {
  const [{ spec, session, plan: plan2 }, { findings, fixes = [] }] = [subject, checked];
  if (fixes.length === 0 || spec.generatedBy || spec.settings.destroy) return findings;
  const trial = new FixTrial(session);
  try {
    const candidates2 = candidatesOf(fixes, spec);
    if (plan2 ? changedBy(plan2).length === 0 : candidates2.needed.length === 0) return findings;
    return await tryFix(checked, candidates2, subject, (edits) => {
      log.info(`Planning a copy of ${spec.name} with edits to ${list(unique(edits.map(({ file }) => file)), 3)}.`);
      return trial.plan(edits);
    });
  } catch (error) {
    return [
      ...findings,
      notCheckedBecause(FIX_SUBJECT, "No edits could be suggested for the new module version.", error)
    ];
  } finally {
    trial.dispose();
  }
}

// src/pipeline/plan/upgrades.ts
function generatorChecks(run2, { generated: { base, head } }) {
  const checks = /* @__PURE__ */ new Map();
  return async (name) => {
    if (!run2.options.upgradeChecks) return void 0;
    for (const [generator, after] of head) {
      const before = base.get(generator);
      if (!before || after.spec.generator !== "tfengine" || !name.startsWith(`${generator}/`)) continue;
      const checked = (await cached(checks, generator, () => checkTfengine(before, after, run2))).get(name);
      if (checked) return checked;
    }
    return void 0;
  };
}
var UpgradeChecks = class {
  constructor(run2, scope, head, generated) {
    this.run = run2;
    this.scope = scope;
    this.head = head;
    this.generated = generated;
  }
  run;
  scope;
  head;
  generated;
  #comparison({ session }) {
    const { run: run2, scope, head } = this;
    const base = scope.predecessors.get(head.name) ?? (run2.options.upgradeFrom && head);
    if (!run2.options.upgradeChecks || !session || !base) return void 0;
    return { base, head, tools: session.tools, changed: scope.base?.changed ?? [] };
  }
  /** `rehearsed` is the plan of a state that the pinned engine cannot read until it is upgraded. */
  async toolchain(outcome) {
    const { run: run2, scope, head, generated } = this;
    const manifest2 = scope.base && await manifestFindings(head, scope.predecessors.get(head.name), scope.base.changed);
    const comparison = this.#comparison(outcome);
    const engine = comparison && await checkEngine(comparison, run2, run2.options.upgradeFrom);
    const ofGenerator = generated && outcome.kind === "planned" ? weighedByPlan(generated.findings, outcome.planned.plan) : generated?.findings;
    return {
      findings: [ofGenerator, manifest2, engine?.findings].flatMap((findings) => findings ?? []),
      bumps: [generated?.bumps, engine?.bumps].flatMap((bumps) => bumps ?? []),
      // A rehearsal destroys nothing, so its plan cannot stand for a teardown.
      rehearsed: engine?.legacyState && !head.settings.destroy ? engine.planned : void 0
    };
  }
  async dependencies(outcome) {
    const [comparison, { session }] = [this.#comparison(outcome), outcome];
    const plan2 = outcome.kind === "planned" ? outcome.planned.plan : void 0;
    const error = outcome.kind === "failed" ? outcome.error : void 0;
    if (!comparison || !session) return {};
    const checked = await checkDependencies(comparison, { session, plan: plan2, error }, this.run);
    const findings = await withSuggestedFix(checked, { spec: this.head, session, plan: plan2 }, this.run);
    return { findings, bumps: checked.bumps };
  }
  async attribution(outcome) {
    const [comparison, { bumps }] = [this.#comparison(outcome), outcome.analysis];
    if (!comparison || outcome.kind !== "planned" || bumps.length === 0) return {};
    const { plan: plan2 } = outcome.planned;
    if (!plan2.resources.some(isChange)) return {};
    const input = { plan: plan2, bumps: [...bumps], bumped: this.generated?.bumped, from: this.run.options.upgradeFrom };
    const { origins, findings } = await attribute3(comparison, input, this.run);
    return { findings, annotations: new Map([...origins].map(([identity2, origin]) => [identity2, { origin }])) };
  }
};

// src/pipeline/plan/plans.ts
var GUESSED = `Nothing names an engine, so tofu is a guess, which ${code("apply")} refuses. Set ${code("engine")} or a version.`;
var NOT_KEPT = notChecked("plan-folder", `This plan is a rehearsal's, so it is missing from ${code("plan-folder")}.`);
function editsSince({ root }, base) {
  const files = /* @__PURE__ */ new Map();
  return base && ((file) => cached(files, file, () => editedLines(root, base.commit, file)));
}
async function planAll(run2, scope) {
  const { redactor, toolbox, options } = run2;
  const guessed = /* @__PURE__ */ new Set();
  const sessions = new Sessions(run2, async (spec) => {
    const tools = await toolbox.toolchain(spec);
    if (tools.guessed) guessed.add(spec.name);
    return tools;
  });
  const checkGenerated = generatorChecks(run2, scope);
  async function check2(spec, made, context) {
    if (made.kind === "excluded") return made;
    const upgrades = new UpgradeChecks(run2, scope, spec, await checkGenerated(spec.name));
    const { rehearsed: rehearsed2, ...toolchain } = await upgrades.toolchain(made);
    const outcome = made.kind === "failed" && rehearsed2 ? { ...made, kind: "planned", planned: rehearsed2 } : made;
    const guess = { findings: guessed.has(spec.name) ? [planWarning("engine", GUESSED)] : [] };
    const unkept = { findings: outcome !== made && options.planFolder !== void 0 ? [NOT_KEPT] : [] };
    const lost = { findings: await lostState(scope, made) };
    return analyse([guess, unkept, lost, toolchain].reduce(withAnalysis, outcome), {
      ...context,
      upgrades,
      session: made.kind === "planned" ? made.session : void 0
    });
  }
  const inRun = new Set(scope.specs.map(({ name }) => name));
  const upstreamsOf = (spec) => orderedLinks(spec).flatMap(({ upstream }) => inRun.has(upstream) ? upstream : []);
  await sessions.openEarly(scope.specs, (spec) => upstreamsOf(spec).length === 0);
  const dependencies = dependenciesAmong(scope.all);
  const planner = { run: run2, scope, sessions, check: check2, editedLines: editsSince(run2, scope.base) };
  const done = await sideBySide(scope.specs, {
    concurrency: options.concurrency,
    // Terragrunt runs the engine in a dependency's folder to read its outputs.
    after: (spec) => spec.runner === "terragrunt" ? dependencies(spec) : upstreamsOf(spec),
    work: (spec, earlier) => planThrough(planner, spec, byName(earlier))
  });
  const all2 = byName(done);
  const outcomes = done.map(({ spec, outcome }) => withAnalysis(outcome, { findings: outputDoubts(spec, scope, all2) }));
  if (outcomes.some(({ kind }) => kind === "failed") || scope.unplanned.some(({ status }) => status === "error")) {
    await learnFromAll(scope.all, redactor);
  }
  for (const outcome of outcomes) logTranscript(run2, outcome);
  const unplanned = scope.unplanned.map(async (environment) => {
    const checked = environment.status === "removed" ? await checkGenerated(environment.name) : void 0;
    return checked ? { ...environment, findings: redactFindings(checked.findings, redactor), internal: { bumps: checked.bumps } } : redactedAgain(environment, redactor);
  });
  return [...outcomes.map((outcome) => describe(outcome, redactor)), ...await Promise.all(unplanned)];
}

// src/commands/review.ts
import { isDeepStrictEqual as isDeepStrictEqual10 } from "node:util";

// src/commands/publish-review.ts
import { isDeepStrictEqual as isDeepStrictEqual9 } from "node:util";

// src/publish/drift-issue.ts
var TITLE2 = "Infrastructure differs from its configuration";
function provesNoDrift({ verdict: verdict2, environments }) {
  const isUnchanged = environments.every(({ status }) => status === "no-changes" || status === "applied");
  return verdict2 !== "error" && environments.length > 0 && isUnchanged;
}
async function keepDriftIssue(forge, { key, use = "", report: report2, body }) {
  const drifted = report2.environments.some(({ status }) => status === "changes");
  if (!drifted && !provesNoDrift(report2)) return;
  const marker = `<!-- plangate drift key=${encodeURIComponent(key)} -->`;
  const useMarker = `<!-- use ${use} -->`;
  const text5 = `${marker}
${useMarker}
${body}`;
  const isOurs = (other) => {
    const [first, second = ""] = other.split(/\r?\n/, 2);
    return first === marker && (second === useMarker || !second.startsWith("<!-- use "));
  };
  const author = await forge.viewer();
  const ours = async () => (await forge.issues.openBy(author)).filter((issue2) => isOurs(issue2.body));
  const [issue, ...duplicates] = await ours();
  if (issue) await forge.issues.update(issue.number, drifted ? { body: text5 } : { body: text5, state: "closed" });
  else if (drifted) {
    const title = key ? `${TITLE2} (${shorten(key, 100)})` : TITLE2;
    await forge.issues.create({ title, body: text5 }, async () => (await ours())[0]);
  }
  for (const { number: number3 } of duplicates) await forge.issues.update(number3, { state: "closed" });
}

// src/publish/labels.ts
var COLORS = {
  "plangate:no-changes": "1a7f37",
  "plangate:changes": "0969da",
  "plangate:destroy": "cf222e",
  "plangate:error": "9a6700"
};
function labelFor({ verdict: verdict2, environments }, others = []) {
  if (verdict2 === "error" || others.some((overview) => verdictIn(overview) === "error")) return "plangate:error";
  const summaries = others.flatMap((overview) => overview.environments);
  if (environments.some(({ changes: changes2 }) => changes2.some(destroys)) || summaries.some(({ counts }) => counts?.destroy))
    return "plangate:destroy";
  const quiet = [...environments, ...summaries].every(({ status }) => status === "no-changes" || status === "skipped");
  return quiet ? "plangate:no-changes" : "plangate:changes";
}
async function keepLabel(forge, pullNumber, wanted) {
  const ours = (await forge.labels.of(pullNumber)).filter(({ name }) => Object.hasOwn(COLORS, name.toLowerCase()));
  const stale = ours.filter(({ name }) => name.toLowerCase() !== wanted);
  for (const label of stale) await forge.labels.remove(pullNumber, label);
  if (stale.length === ours.length) await forge.labels.add(pullNumber, wanted, COLORS[wanted]);
}

// src/commands/publish-review.ts
var ReviewPublisher = class {
  constructor(run2, forge, gated2) {
    this.run = run2;
    this.forge = forge;
    this.gated = gated2;
  }
  run;
  forge;
  gated;
  overviews = /* @__PURE__ */ new Map();
  labelled;
  /** Each request is tried, and one that fails turns the status red: a review that is not stored cannot be applied. */
  attempt(request4) {
    return ifPermitted(this.run.log, request4).catch((error) => this.gated.stop(error));
  }
  get overview() {
    const { report: report2 } = this.gated;
    return cached(this.overviews, report2, () => overviewOf(report2, this.forge.event.run.url));
  }
  async comment(thread, writer) {
    const { forge, overview } = this;
    const { report: report2, needs } = this.gated;
    const { key, comment: when } = this.run.options;
    const own2 = commentOf(thread, key, writer);
    if (!own2 && when === "on-change" && !hasNews(report2)) return {};
    if (await isOutdated(forge, thread, own2?.record, writer.head, when === "on-change")) {
      this.run.log.info("There is a newer run, so this one leaves the comment alone.");
      return { commentUrl: own2?.comment.url, outdated: own2?.record?.head === writer.head ? "run" : "commit" };
    }
    const parts = await reviewRecord(forge, thread, { key, needs, overview, report: report2 }, writer, own2?.record);
    const body = renderComment(report2, { ...parts, links: linksFor(forge.event, report2) });
    const commentUrl = await writeComment(forge, thread.pull.number, body, own2);
    return { commentUrl, markdown: body.slice(parts.header.length).trimStart(), overview: parts.overview };
  }
  /** A comment is written again where an approval came or fell meanwhile, or another job wrote over it. */
  async isDue(thread, writer, { overview, outdated }) {
    const { key } = this.run.options;
    if (outdated) return false;
    if (this.gated.needs.length > 0 && this.gated.judge([await approvalsOf(this.forge, thread, key)])) return true;
    const record2 = commentOf(thread, key, writer)?.record;
    return overview !== void 0 && !(record2?.run === writer.run && isDeepStrictEqual9(record2.use, writer.use));
  }
  /** Other uses can have results for the same commit, under any of the keys that `counts`. */
  resultsBeside(thread, writer, { outdated }, counts) {
    if (!thread) return [];
    const own2 = outdated === "run" ? void 0 : commentOf(thread, this.run.options.key, writer);
    const replaced = [own2?.comment, ...own2?.twins ?? []];
    return [...thread.own.keys()].filter(counts).flatMap((other) => resultsFor(thread, other, writer.head)).filter(({ comment }) => !replaced.includes(comment)).map(({ record: record2 }) => record2.overview);
  }
  status(thread, writer, written) {
    const { key } = this.run.options;
    const sharesStatus = (other) => isSameContext(gateContext(other), gateContext(key));
    const others = this.resultsBeside(thread, writer, written, sharesStatus);
    const isReplaced = written.outdated === "run" && others.length > 0;
    const own2 = this.gated.report.verdict === "error" ? this.overview : written.overview ?? this.overview;
    return gateStatus(key, isReplaced ? others : [own2, ...others]);
  }
  /** The pull request is read again after each write, until nothing is left to correct. */
  async writeTo(pull3, writer) {
    const read2 = () => this.attempt(() => readThread(this.forge, pull3));
    const write2 = async (thread2) => (thread2 && await this.attempt(() => this.comment(thread2, writer))) ?? {};
    let thread = this.gated.thread ?? await read2();
    let written = await write2(thread);
    if (written.outdated === "run") return written;
    let sent;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const now = thread;
      const isDue = round > 0 && now && await this.attempt(() => this.isDue(now, writer, written));
      if (isDue) written = await write2(now);
      const isRelabelled = await this.label(pull3, now, writer, written);
      const status = this.status(now, writer, written);
      if (!isDeepStrictEqual9(status, sent)) await this.attempt(() => this.forge.setStatus(writer.head, status));
      else if (!isDue && !isRelabelled) break;
      sent = status;
      thread &&= await read2();
    }
    return written;
  }
  /** This tells whether the label was written, since another job may have written its own meanwhile. */
  async label({ number: number3 }, thread, writer, written) {
    if (!this.run.options.labels || written.outdated) return false;
    const others = this.resultsBeside(thread, writer, written, () => true);
    const wanted = labelFor(this.gated.report, others);
    if (wanted === this.labelled) return false;
    this.labelled = wanted;
    await this.attempt(() => keepLabel(this.forge, number3, wanted));
    return true;
  }
  async publish({ pull: pull3, head, queued }) {
    const { forge, gated: gated2 } = this;
    const { options } = this.run;
    const { key, comment, driftIssue, labels } = options;
    const use = useOf(forge.event, options, gated2.report);
    if (!pull3 && driftIssue) {
      const body = driftReport(gated2.report, linksFor(forge.event, gated2.report));
      await this.attempt(
        () => keepDriftIssue(forge, { key, use: use.selection + use.step, report: gated2.report, body })
      );
    }
    if (head === void 0 || pull3?.merged) return {};
    const open = queued ? void 0 : pull3;
    const environments = new Set(this.overview.environments.map(({ name }) => name));
    const writer = { head, run: forge.event.run.id, use, environments };
    if (comment === "never") {
      if (open && labels) await this.label(open, await this.attempt(() => readThread(forge, open)), writer, {});
      return {};
    }
    if (!open) {
      await this.attempt(() => setSharedStatus(forge, head, gateStatus(key, [this.overview]), use));
      return {};
    }
    const { markdown, commentUrl } = await this.writeTo(open, writer);
    return { markdown, commentUrl };
  }
};

// src/commands/review.ts
var Review = class {
  constructor(run2, runContext, forge) {
    this.run = run2;
    this.runContext = runContext;
    this.forge = forge;
    this.report = assemble([], { stage: "plan", commit: runContext.commit, head: runContext.head, findings: [] });
  }
  run;
  runContext;
  forge;
  report;
  violations = [];
  needs = [];
  thread;
  stop = (error) => void (this.report = stopped(this.report, error, this.run.redactor));
  async gate({ scope, environments, findings = [] }) {
    const { options, redactor, log } = this.run;
    const internal = { ...this.report.internal, findings: redactFindings([...findings, ...scope.findings], redactor) };
    this.report = assemble(environments, internal);
    this.violations = environments.map((one) => [one, violationsOf(one, scope.policiesOf(one.name), options)]);
    if (this.violations.every(([, { items }]) => items.length === 0)) return;
    this.judge(await ifPermitted(log, () => this.approvalsByPull()) ?? []);
  }
  /** The thread is read only after the plans, which can take an hour. */
  async approvalsByPull() {
    const { forge, run: run2 } = this;
    const { pull: pull3, head, queued } = this.runContext;
    if (!forge || !pull3 || !head) return [];
    if (queued) return queueApprovals(queued, pull3, run2.options.key);
    return [await approvalsOf(forge, this.thread = await readThread(forge, pull3), run2.options.key)];
  }
  judge(approvalsByPull) {
    const pullRef = { repository: this.forge?.event.repository ?? "", pull: this.runContext.pull?.number ?? 0 };
    const judged = this.violations.map(([environment, violations]) => ({
      environment,
      ruling: judge(environment.name, violations, pullRef, approvalsByPull)
    }));
    const environments = judged.map(({ environment, ruling }) => withRuling(environment, ruling));
    const approvalsIn = (all2) => all2.map(({ approval: approval2, internal }) => approval2 ?? internal.deployApproval);
    if (isDeepStrictEqual10(approvalsIn(environments), approvalsIn(this.report.environments))) return false;
    this.needs = judged.flatMap(({ ruling }) => ruling.required ?? []);
    this.report = assemble(environments, this.report.internal);
    return true;
  }
};
async function review(run2, forge, planScope) {
  const runContext = await runContextOf(run2, forge);
  const current = new Review(run2, runContext, forge);
  const planned = await planScope(runContext).catch(current.stop);
  if (planned) await current.gate(planned).catch(current.stop);
  const written = forge && await new ReviewPublisher(run2, forge, current).publish(runContext);
  const { report: report2 } = current;
  return { report: report2, ...written, specs: planned?.scope.specs, failure: failureOf(report2, run2.options.failOn) };
}

// src/commands/plan.ts
function plan(run2, forge) {
  if (forge) assertMayRunCode(forge.event);
  return review(run2, forge, async ({ base }) => {
    const scope = await scopeAgainst(base, run2, forge);
    const environments = (await planAll(run2, scope)).map((environment) => {
      const { orphan } = scope.policiesOf(environment.name);
      return orphan ? { ...environment, internal: { ...environment.internal, orphan } } : environment;
    });
    return { scope, environments };
  });
}

// src/pipeline/report/plan-files.ts
import { dirname as dirname7, resolve as resolve15 } from "node:path";

// src/plan/json/incomplete.ts
var hidesFailure = ({ source, engine }) => source === "json" && /^1\.[45]\./.test(engine?.version ?? "");
var isManaged = (resource) => child(resource, "mode") === "managed";
var isSingle = (block3) => !hasKey(block3, "count_expression") && !hasKey(block3, "for_each_expression");
function inConfiguration2(module, prefix = "") {
  const calls = entriesOf(child(module, "module_calls")).filter(([, call2]) => isSingle(call2));
  return [
    ...itemsOf(child(module, "resources")).filter((resource) => isManaged(resource) && isSingle(resource)).map((resource) => prefix + String(child(resource, "address"))),
    ...calls.flatMap(([name, call2]) => inConfiguration2(child(call2, "module"), `${prefix}module.${name}.`))
  ];
}
function leftOutOf({ resources, outputs, priorState, configuration }) {
  const root = child(configuration, "root_module");
  const isTeardown = resources.length > 0 && resources.every(({ action }) => action === "delete");
  const expected = [
    ...resourcesInState(priorState).filter(isManaged).map((resource2) => child(resource2, "address")),
    ...isTeardown ? [] : inConfiguration2(root)
  ];
  const listed4 = new Set(resources.flatMap(({ address, previousAddress }) => [address, previousAddress]));
  const missing3 = expected.find((address) => !listed4.has(address));
  const resource = typeof missing3 === "string" ? parseAddress(missing3) : void 0;
  if (resource) return `${resource.type}.${resource.name}`;
  const names2 = new Set(outputs.map(({ name }) => name));
  const [output] = entriesOf(child(root, "outputs")).find(([name]) => !isTeardown && !names2.has(name)) ?? [];
  return output && `output.${output}`;
}

// src/plan/read.ts
var JSON_PLAN = /"(?:format_version|resource_changes|actions)"/;
var UNREAD_ACTIONS = /will perform the following actions:\s*$/m;
var UNREAD_END = /Plan: \d+ to (?:add|import)|No changes\. [A-Z]/;
var prefixed = () => refuse(
  `Its lines start with a prefix, such as a timestamp, that plangate does not know. Remove it, or save the engine's own output with ${code("tee")}.`
);
function nextDocument(text5, from) {
  const opening2 = /^[ \t]*\{/gm;
  opening2.lastIndex = from;
  if (text5[from] === "{") return from;
  return opening2.test(text5) ? opening2.lastIndex - 1 : text5.length;
}
function jsonPlans(text5) {
  const plans = [];
  for (let from = 0; from < text5.length; ) {
    const start = nextDocument(text5, from);
    if (JSON_PLAN.test(text5.slice(from, start))) throw invalidJson();
    if (start === text5.length) break;
    const { value, end } = readDocument2(text5, start);
    plans.push({ plan: planOf(value), line: text5.slice(0, start).split("\n").length - 1 });
    from = end;
  }
  return plans;
}
var changesIn = ({ resources }) => resources.filter(isChange).map((resource) => `${resource.action} ${identity(resource)}`).sort().join("\n");
function withoutRepeats2(plans) {
  const kept = [];
  for (const { plan: plan2, text: text5 } of plans.toSorted((a, b) => a.line - b.line)) {
    const last = kept.at(-1);
    const isOtherForm = last && (text5 === void 0 ? last.plan.source === "text" : last.text === void 0);
    if (!isOtherForm || changesIn(last.plan) !== changesIn(plan2)) kept.push({ plan: plan2, text: text5 });
    else if (text5 === void 0) last.plan = plan2;
    else last.text = text5;
  }
  return kept;
}
function checkWhole(plan2) {
  const missing3 = hidesFailure(plan2) && leftOutOf(plan2);
  if (missing3) throw mayHaveFailed(missing3);
}
var tellsFailure = (text5) => /^\s*(?:Plan: \d|No changes\. )/m.test(text5);
async function checkSavedPlan(plan2, text5) {
  if (!hidesFailure(plan2)) return;
  const shown3 = await text5();
  readPlanText(shown3);
  if (!tellsFailure(shown3)) checkWhole(plan2);
}
function plansOfUnit(all2, earlier) {
  const { sections, failed: failed2, others } = readSections(all2.filter(({ level: level2 }) => !level2).map(({ text: text5 }) => text5));
  if (failed2 || all2.some(({ level: level2 }) => level2 === "ERROR")) throw failedPlan();
  const rest = others.join("\n");
  if (UNREAD_ACTIONS.test(rest)) throw prefixed();
  const texts = sections.map((section) => ({
    plan: planOfSection(section),
    text: section.text.join("\n").trimEnd(),
    line: section.line
  }));
  const documents = texts.length === 0 || JSON_PLAN.test(rest) ? jsonPlans(rest) : [];
  const plans = withoutRepeats2([...earlier, ...texts, ...documents]);
  for (const { plan: plan2, text: text5 = "" } of plans) if (!tellsFailure(text5)) checkWhole(plan2);
  return plans;
}
function labelled(plans, unit) {
  if (plans.length < 2 && unit === void 0) return plans;
  const labelOf3 = (at3) => plans.length < 2 ? unit : [unit, at3 + 1].filter(Boolean).join("/");
  return plans.map((plan2, at3) => ({ label: labelOf3(at3), ...plan2 }));
}
function readUnit(unit, lines, earlier) {
  try {
    return labelled(plansOfUnit(lines, earlier), unit);
  } catch (error) {
    if (unit === void 0 || !(error instanceof Failure)) throw error;
    throw refuse(`Unit ${code(unit)}: ${error.message}`);
  }
}
function readPlans(text5) {
  checkSize(text5);
  const start = text5.search(/\S/);
  if (start < 0) throw emptyFile();
  if (text5[1] === "\0") throw refuse("It seems to be UTF-16 without a byte order mark. Save it as UTF-8.");
  if (text5.startsWith("PK")) throw refuse(`It is a binary plan, which only its engine can read. ${MAKE_A_PLAN}`);
  const first = text5[start] === "{" ? readDocument2(text5, start) : void 0;
  const earlier = first ? [{ plan: planOf(first.value), line: -1 }] : [];
  const units = groupBy(readLines(first ? `
${text5.slice(first.end)}` : text5), ({ unit }) => unit);
  const plans = [...units].flatMap(([unit, lines]) => readUnit(unit, lines, unit === void 0 ? earlier : []));
  if (plans.length === 0) throw UNREAD_END.test(text5) ? prefixed() : notAPlan();
  return plans;
}

// src/pipeline/report/plan-files.ts
async function findPlanFiles({ options, root }) {
  const cwd = startFolder(root, options);
  const files = [];
  for (const item2 of options.planFiles) {
    const [, name, pattern = item2] = !isFile(resolve15(cwd, item2)) && /^([^=]+)=(.+)$/s.exec(item2) || [];
    const matches3 = await filesMatching(pattern, cwd);
    if (matches3.length === 0)
      throw badInput(`${code("plan-file")} ${code(pattern)} matches no file. Did the step that plans fail?`);
    const nameOf3 = (given) => name === void 0 ? given.replace(/^\.\//, "") : matches3.length > 1 ? `${name}/${given}` : name;
    files.push(...matches3.map((given) => ({ name: nameOf3(given), given, path: resolve15(cwd, given) })));
  }
  for (const [name, same2] of groupBy(files, ({ name: name2 }) => name2)) {
    if (same2.length > 1)
      throw badInput(
        `${code("plan-file")} gives the name ${code(name)} to ${list(same2.map(({ given }) => code(given)))}. Give each its own.`
      );
  }
  return files;
}
function isBinary(bytes2) {
  const text5 = bytes2.toString("latin1", 0, 64);
  return ["PK", "tfplan", '{"meta":{"key_provider.'].some((magic) => text5.startsWith(magic));
}
function subjectOf({ root, options }, file, known2) {
  if (known2) return known2;
  const candidates2 = [
    dirname7(file.path),
    ...options.workingDirectory.map((dir2) => inRepository(root, dir2, options)),
    file.name,
    options.within ?? "."
  ].map((dir2) => resolve15(root, dir2));
  const path = candidates2.find((folder) => readSources(folder, root).length > 0);
  if (!path)
    throw badInput(
      `It is a binary plan, and no configuration lies beside it. Name its folder in ${code("working-directory")}, or give the output of ${code("show -json")}.`
    );
  const dir = isInside(root, path) ? relativeTo(root, path) : ".";
  return unlistedSpec({ name: file.name, root, dir, path }, options.settings);
}
async function readBinary(run2, file, known2) {
  if (isPipe(file.path)) {
    throw badInput(`It is a binary plan, which no engine reads from a pipe. Give its file, or ${code("show -json")}.`);
  }
  const spec = subjectOf(run2, file, known2);
  const session = new Session(spec, await run2.toolbox.toolchain(spec), run2.redactor);
  const env = { TF_DATA_DIR: process.env.TF_DATA_DIR };
  const plan2 = await session.show(file.path, { env });
  await checkSavedPlan(plan2, async () => (await session.must(["show", "-no-color", file.path], { env })).stdout);
  await learnRemoteStates(session, plan2.priorState);
  const { name, version } = session.tools.engine;
  return {
    name: file.name,
    engine: { name, version },
    session,
    kind: "planned",
    planned: { plan: plan2 },
    analysis: NO_ANALYSIS
  };
}
function textOf5({ path }) {
  const bytes2 = readBytes(path, MAX_PLAN_BYTES);
  return isBinary(bytes2) ? void 0 : decodeText(bytes2, path);
}
async function readFile(run2, file, known2) {
  const content = textOf5(file);
  if (content === void 0) return [await readBinary(run2, file, known2)];
  const folders = { root: run2.root, sources: known2 ? [known2.path] : [] };
  return readPlans(content).map(({ label, plan: plan2, text: text5 }, _, { length }) => {
    const warnings = warningsIn([text5 ?? ""], folders);
    run2.redactor.learnPlan(plan2);
    const { name, version } = plan2.engine ?? {};
    const engine = name && version ? { name, version } : null;
    return {
      name: label && length > 1 ? `${file.name}/${label}` : file.name,
      engine,
      kind: "planned",
      planned: { plan: plan2, text: text5, warnings },
      analysis: NO_ANALYSIS
    };
  });
}
function unusable({ given }, cause) {
  if (!(cause instanceof Failure)) return cause;
  const message = `${code(given)} cannot be used: ${cause.message}`;
  if (!(cause instanceof EngineFailure)) return new Failure(cause.reason, message);
  return new EngineFailure(cause.reason, [{ ...cause.findings[0], message }], cause.output);
}
async function readPlanFiles(run2, files, scope) {
  const { redactor, root } = run2;
  const specs = new Map(scope.all.filter(isEnvironment).map((spec) => [spec.name, spec]));
  const editedLines2 = editsSince(run2, scope.base);
  const outcomes = [];
  for (const file of files) {
    try {
      const known2 = specs.get(file.name);
      const read2 = await readFile(run2, file, known2);
      for (const one of read2) {
        if (known2 && one.kind === "planned") await learnAround(one.planned.plan, known2, scope.all, redactor);
      }
      outcomes.push(...read2);
    } catch (cause) {
      outcomes.push({
        name: file.name,
        engine: null,
        kind: "failed",
        error: unusable(file, cause),
        analysis: NO_ANALYSIS
      });
    }
  }
  const analysed = [];
  for (const outcome of outcomes) {
    const { name, session } = outcome;
    const folder = session?.folder ?? specs.get(name)?.path;
    const engine = outcome.engine?.name === "terraform" ? "terraform" : "tofu";
    const isJson = outcome.kind === "planned" && outcome.planned.plan.source === "json";
    const source = folder && isJson ? { folder, root, engine } : void 0;
    const { volatile: volatile2 } = scope.policiesOf(name).after;
    const findings = await lostState(scope, outcome);
    analysed.push(
      await analyse(withAnalysis({ ...outcome, volatile: volatile2 }, { findings }), { redactor, source, editedLines: editedLines2 })
    );
  }
  return analysed.map((outcome) => describe(outcome, redactor));
}

// src/pipeline/report/scope.ts
import { mkdirSync as mkdirSync6, writeFileSync as writeFileSync17 } from "node:fs";
import { dirname as dirname8, join as join32 } from "node:path";
async function folderWith(paths, commit, fileAt) {
  const folder = scratchFolder("config");
  for (const path of paths.filter((one) => !leavesRepository(one))) {
    const content = await fileAt(path, commit);
    mkdirSync6(dirname8(join32(folder, path)), { recursive: true });
    if (content) writeFileSync17(join32(folder, path), content);
  }
  return folder;
}
async function configsLeft(commit, head, fileAt) {
  const workflow = runningWorkflow(process.env);
  if (workflow === void 0) return [];
  const tree = new FileTree(await folderWith([workflow], commit, fileAt));
  const { steps } = await workflowSteps(tree, [], (uses) => usesPlangate(uses, process.env));
  const named5 = unique(
    steps.flatMap(({ inputs: { config } }) => config && !hasExpression(config) ? tidyPath(config) : [])
  );
  const atHead = new FileTree(await folderWith(named5, head, fileAt));
  return named5.filter((path) => !leavesRepository(path) && !atHead.isFile(path));
}
async function configAtBase({ root, options }, commit, head, fileAt) {
  const path = configPath(root, options);
  const own2 = await readConfig(await folderWith([path], commit, fileAt), options, true);
  if (own2) return own2;
  const usual = ["plangate.yml", ".github/plangate.yml"].filter((one) => one !== path);
  const left = await configsLeft(commit, head, fileAt);
  const folder = await folderWith(unique([...left, ...usual]), commit, fileAt);
  const found2 = await findMovedConfig(new FileTree(folder), path, left, usual);
  return found2 === void 0 ? void 0 : readConfig(folder, { ...options, config: join32(folder, found2) }, true);
}
async function scopeWithoutCheckout(run2, { commit, gates }, head, fileAt) {
  const { root, options } = run2;
  const config = await readConfig(await folderWith([configPath(root, options)], head, fileAt), options);
  if (!gates) return policyScope(run2, config);
  const base = await orBadConfig(
    async () => ({ kind: "read", config: await configAtBase(run2, commit, head, fileAt) })
  );
  const scope = policyScope(run2, config, base);
  if (base.kind === "read" && base.config?.environments.length) {
    const message = `Removed environments and changed backends were not checked. Run ${code("actions/checkout")} first.`;
    scope.findings.push(notChecked("base commit", message));
  }
  return scope;
}
async function scopeOfPlanFiles(run2, ref, head) {
  const { root, options } = run2;
  if (ref?.fileAt && head && await resolveCommit(root, "HEAD") === void 0)
    return scopeWithoutCheckout(run2, ref, head, ref.fileAt);
  const opened = ref?.gates ? await openBase(run2, ref) : void 0;
  if (opened?.kind === "unfetched") throw opened.failure;
  const config = await readConfig(root, options);
  const hasPolicy = !isEmpty({ maxDestroy: options.maxDestroy, protect: options.protect }) || config !== void 0 || opened?.kind === "read" && opened.config !== void 0;
  const isNamed = options.planFiles.some((item2) => item2.includes("="));
  const alone = { ...policyScope(run2, config, opened), base: opened };
  if (!isNamed && !(hasPolicy && opened)) return alone;
  const base = opened && await withInventory(run2, opened);
  try {
    return await findScope(run2, base);
  } catch (error) {
    const hadNone = base?.kind !== "read" || base.inventory.selected.length === 0;
    if (error instanceof Failure && hadNone && !config?.environments.length) return alone;
    throw error;
  }
}

// src/pipeline/report/reports.ts
import { resolve as resolve16 } from "node:path";
function parseReport(file, text5, commit) {
  const refuse2 = (why) => badInput(`${code(file)} ${why}`);
  let json3;
  try {
    json3 = JSON.parse(text5);
  } catch {
    throw refuse2(`is not JSON, or is cut short. Give the file that the ${code("report")} output names.`);
  }
  if (isObject(json3) && typeof json3.schema === "number" && json3.schema > 1)
    throw refuse2("is from a newer release of plangate. Use one release in all jobs.");
  const report2 = reportSchema.safeParse(json3).data;
  if (!report2) throw refuse2(`is not a plangate Report. A plan goes in ${code("plan-file")}.`);
  const { stage, commit: its } = report2.internal;
  if (stage !== "plan") throw refuse2(`is the Report of ${code(stage)}. Only plans can be merged.`);
  if (its !== commit && (its !== void 0 || report2.environments.length > 0)) {
    throw refuse2(
      `is the Report of commit ${code(shortSha(its ?? "none"))}, and this run is on ${code(shortSha(commit ?? "none"))}. Run all jobs again.`
    );
  }
  return report2;
}
function ungated({ internal, ...environment }) {
  return {
    ...environment,
    approval: null,
    internal: { ...internal, objections: void 0, deployApproval: void 0, byReview: void 0 }
  };
}
var isJobsOwn = ({ status, internal }) => status === "skipped" ? internal.excluded ?? internal.unaffected : status !== "removed";
function notAmong(known2, findings) {
  const keyOf5 = ({ kind, subject, message }) => JSON.stringify([kind, subject, message]);
  const distinct2 = new Map(findings.map((finding2) => [keyOf5(finding2), finding2]));
  for (const finding2 of known2) distinct2.delete(keyOf5(finding2));
  return [...distinct2.values()];
}
async function mergeReports(run2, scope, commit) {
  const cwd = startFolder(run2.root, run2.options);
  const files = new Set((await Promise.all(run2.options.reports.map((pattern) => filesMatching(pattern, cwd)))).flat());
  const found2 = /* @__PURE__ */ new Map();
  const all2 = [];
  for (const file of files) {
    const { environments, internal } = parseReport(file, readText(resolve16(cwd, file)), commit);
    all2.push(...internal.findings);
    for (const environment of environments.filter(isJobsOwn)) {
      const other = found2.get(environment.name)?.file;
      if (other)
        throw badInput(
          `${code(other)} and ${code(file)} both hold ${code(environment.name)}. Give each job its own ${code("environment")}.`
        );
      found2.set(environment.name, { file, environment: ungated(environment) });
    }
  }
  const missing3 = (name) => {
    const message = `The job that plans ${code(name)} left no Report. See why it failed or was skipped, and run it again.`;
    return failed(name, "plan-failed", [run2.redactor.finding(planError(name, message))]);
  };
  const findings = notAmong(scope.findings, all2);
  const cause = findings.find(({ kind }) => kind === "plan-error");
  if (cause && scope.specs.every(({ name }) => found2.has(name)))
    throw new Failure("plan-failed", `A job stopped early: ${cause.message}`);
  const expected = scope.specs.map(({ name }) => found2.get(name)?.environment ?? missing3(name));
  const names2 = new Set(expected.map(({ name }) => name));
  const unexpected = [...found2.values()].map(({ environment }) => environment).filter(({ name }) => !names2.has(name));
  return {
    environments: [...expected, ...unexpected, ...scope.unplanned.filter(({ name }) => !found2.has(name))],
    findings
  };
}

// src/commands/report.ts
function report(run2, forge) {
  const { planFiles, reports } = run2.options;
  if (planFiles.length > 0 && reports.length > 0) {
    throw badInput(
      `${code("report")} takes either ${code("plan-file")} (plans of an earlier step) or ${code("reports")} (the Reports of other jobs), not both.`
    );
  }
  return review(run2, forge, async ({ base, commit, head }) => {
    if (reports.length > 0) {
      const scope2 = await scopeAgainst(base, run2, forge);
      return { scope: scope2, ...await mergeReports(run2, scope2, commit) };
    }
    const files = await findPlanFiles(run2);
    const scope = await scopeOfPlanFiles(run2, base && withAccess2(base, run2, forge), head);
    const planned = await readPlanFiles(run2, files, scope);
    const removed2 = scope.unplanned.filter(
      ({ name, status }) => status === "removed" && !planned.some((other) => other.name === name)
    );
    return {
      scope: {
        ...scope,
        specs: scope.all.filter(isEnvironment).filter(({ name }) => files.some((file) => file.name === name))
      },
      environments: [...planned, ...removed2]
    };
  });
}

// src/upgrade/engine/upgrade-state.ts
import { join as join33 } from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual11 } from "node:util";
var UNTOUCHED = "Nothing was written.";
var failure3 = (message) => new Failure("upgrade-failed", message);
function stopped3(pin, what, cause, advice) {
  const { message, file, line: line2 } = failedStep(pin, what, cause);
  const isLocked = cause instanceof Failure && cause.reason === "state-locked";
  return new Failure(isLocked ? "state-locked" : "upgrade-failed", `${message} ${advice}`, { file, line: line2 });
}
function objection({ results, mocked }) {
  if (mocked.length > 0) {
    const units = list(mocked.map(({ unit }) => code(unit)));
    return failure3(
      `Mocks stand in for outputs of ${units}, and a refresh could store them. ${UNTOUCHED} Apply that dependency first.`
    );
  }
  for (const result of results) {
    const pin = code(printPin(result.pin));
    if ("error" in result) return stopped3(result.pin, `The rehearsal of ${pin} failed:`, result.error, UNTOUCHED);
    if (result.effects.length === 0) continue;
    const advice = `Undo the code edits, or apply them with the old engine first, then run ${code("upgrade")} again.`;
    return failure3(
      `${pin} would ${describeEffects(result.effects)}, and an upgrade changes nothing. ${UNTOUCHED} ${advice}`
    );
  }
  return void 0;
}
async function takeStep(step2, before, rehearsed2) {
  if ((await step2.state())?.revision !== before.revision)
    throw failure3("Something else has written the state since it was read.");
  await step2.takeOver(before);
  await step2.refresh();
  const after = await step2.state();
  if (!after || "error" in rehearsed2 || !isDeepStrictEqual11(after.addresses, rehearsed2.addresses)) {
    throw failure3("The state now holds other objects than it did in the rehearsal.");
  }
  return after;
}
async function verify(step2, relocation) {
  const effects = effectsOf((await step2.plan()).plan, relocation);
  if (effects.length) throw failure3(`The state is upgraded, but a plan would now ${describeEffects(effects)}.`);
}
async function upgradeSteps(head, { spec: copy, workspace, unit }, { pulled, results, pinned, replacements }, backup, services) {
  const target = { copy, original: unit?.original, backend: pulled.backend, workspace, pinned, replacements };
  const stepper = new Stepper(target, services);
  const findings = [];
  let { state } = pulled;
  for (const [index, rehearsed2] of results.entries()) {
    const [{ pin }, isLast2] = [rehearsed2, index === results.length - 1];
    services.log.info(`${head.name}: upgrading the state to ${printPin(pin)}.`);
    try {
      const step2 = await stepper.begin(pin, isLast2);
      state = await takeStep(step2, state, rehearsed2);
      if (isLast2) await verify(step2, { copy: copy.root, original: head.root });
      findings.push(stepFinding(pin, "info", "Done."));
    } catch (error) {
      await stepper.learnSecrets();
      const advice = `Run ${code("upgrade")} again to finish. The state from before this run is in the backup ${code(backup)}.`;
      findings.push(failedStep(pin, "Fails on the real state:", error), ...unreached(pulled.steps.slice(index + 1)));
      return { findings, error: stopped3(pin, `The upgrade stopped at ${code(printPin(pin))}:`, error, advice) };
    }
  }
  return { findings };
}
async function rehearseAndUpgrade(upgrade2, backupFolder, services) {
  const { head, to } = upgrade2;
  const rehearsal = await rehearse(upgrade2, readTextIfAny(join33(head.path, LOCK_FILE)) ?? "", services);
  if (!rehearsal) return { findings: [noState(to)] };
  const { pulled, results, leftOut } = rehearsal;
  const rehearsed2 = rehearsalFindings(pulled.steps, results, leftOut);
  const error = objection(rehearsal);
  if (error) return { findings: rehearsed2, error };
  const backup = backUp(backupFolder, head.name, { text: pulled.stored, serial: pulled.state.serial });
  services.log.info(`${head.name}: the state is backed up as ${join33(backupFolder, backup)}.`);
  const upgraded = await withPrivateCopy(
    { spec: head, engine: to, head },
    services,
    (copy) => upgradeSteps(head, copy, rehearsal, backup, services)
  );
  const replaced = rehearsed2.filter(({ kind }) => kind === "provider-replacement");
  return { ...upgraded, findings: [...replaced, ...leftOutFindings(leftOut, results), ...upgraded.findings] };
}
async function upgradeState(input, services) {
  const { from, to, backupFolder } = input;
  const { findings, error } = await rehearseAndUpgrade(input, backupFolder, services).catch((cause) => ({
    findings: [notRehearsed(ENGINE, cause)],
    error: stopped3(to, "The upgrade could not start:", cause, UNTOUCHED + wayAround(cause))
  }));
  cancelSignal.throwIfAborted();
  const warnings = comparePins(to, from) < 0 ? [downgrade(from, to)] : [];
  return { findings: inBump(ENGINE, [...warnings, ...findings]), ...error && { error } };
}

// src/pipeline/deploy/upgrades.ts
async function entryOf({ ledger }, spec) {
  const entry = await ledger?.latest(spec.name);
  const hasPath = !!spec.upgrade.path?.length || spec.upgrade.brokerpak !== void 0;
  return entry?.done || hasPath ? entry : void 0;
}
async function movesOf(run2, specs, past) {
  const { start, scopeAt } = past;
  const { upgradeFrom } = run2.options;
  const entries = /* @__PURE__ */ new Map();
  for (const spec of specs) entries.set(spec.name, await entryOf(past, spec));
  if (!upgradeFrom && !start && ![...entries.values()].some(Boolean)) {
    const fix = `Name it in ${code("upgrade-from")}, as in ${code("terraform@1.5.7")}.`;
    throw badInput(`Nothing tells which engine last wrote the state. ${fix}`);
  }
  const scopes = /* @__PURE__ */ new Map();
  return async (spec) => {
    const entry = entries.get(spec.name);
    const refused2 = entry?.done === false ? entry : void 0;
    const commit = refused2?.base ?? start;
    const base = commit ? (await cached(scopes, commit, () => scopeAt(commit))).predecessors.get(spec.name) : void 0;
    const move = await (upgradeFrom && !refused2 ? engineChange(base, spec, run2, upgradeFrom) : pendingMove(run2, spec, base, entry));
    return move && { ...move, base };
  };
}
async function upgradeAll(run2, past) {
  const { redactor, progress, log } = run2;
  const { specs: selected, all: all2, unplanned } = await findScope(run2);
  const dependencies = dependenciesAmong(all2);
  const names2 = new Set(selected.map(({ name }) => name));
  const specs = all2.filter(isEnvironment).filter((spec) => [spec.name, ...dependencies(spec)].some((name) => names2.has(name))).sort((a, b) => dependencies(a).length - dependencies(b).length);
  const inRun = new Set(specs.map(({ name }) => name));
  const moveOf = await movesOf(run2, specs, past);
  const backupFolder = lastingFolder("backup");
  async function assertDependenciesAreDone(spec) {
    const pending = [];
    const outside = new Set(dependencies(spec).filter((name) => !inRun.has(name)));
    for (const other of all2.filter(({ name }) => outside.has(name))) {
      if ((await entryOf(past, other))?.done === false) pending.push(code(other.name));
    }
    if (pending.length === 0) return;
    throw new Failure(
      "upgrade-pending",
      `${code(spec.name)} depends on ${list(pending)}, which must be upgraded first.`
    );
  }
  async function upgradeOne(head) {
    let environment = withoutPlan(head.name, "skipped");
    try {
      await assertEngineIsNamed(head);
      const move = await moveOf(head);
      if (!move) return environment;
      await assertDependenciesAreDone(head);
      const { from, to } = move;
      const upgraded2 = await progress.of(
        `Upgrading ${head.name}`,
        () => upgradeState({ head, ...move, backupFolder }, run2)
      );
      const bumps = [{ kind: "engine", subject: "engine", from: printPin(from), to: printPin(to) }];
      const findings = redactFindings(upgraded2.findings, redactor);
      environment = { ...environment, status: "applied", engine: to, findings, internal: { bumps } };
      if (upgraded2.error) throw upgraded2.error;
      await past.ledger?.write(head.name, { from, to, done: true });
      return environment;
    } catch (error) {
      return withError(environment, error, redactor);
    }
  }
  await learnFromAll(all2, redactor);
  const upgraded = await sideBySide(specs, {
    concurrency: run2.options.concurrency,
    after: dependencies,
    work: async (spec, earlier) => skippedAfter(spec.name, earlier) ?? upgradeOne(spec)
  });
  log.info(`Backups of the state are in ${backupFolder}. They hold secrets.`);
  const environments = [...upgraded, ...unplanned].map((environment) => redactedAgain(environment, redactor));
  return { environments, specs, backupPath: backupFolder };
}

// src/commands/upgrade.ts
async function sources(run2, forge) {
  if (!forge) {
    const { commit: commit2, base } = await runContextOf(run2);
    return { commit: commit2, start: base?.commit };
  }
  const { commit } = await mergedCommit(forge, run2.root, run2.options);
  const history = new History(forge);
  const start = await startOfUpgrade(history, run2.options, commit);
  return { commit, start, ledger: upgradeLedger(history, run2.options.key, commit, { commit: start }) };
}
async function upgrade(run2, forge) {
  const { commit, ...past } = await sources(run2, forge);
  const everything = { ...run2, options: { ...run2.options, environment: [] } };
  const scopeAt = (sha) => scopeAgainst({ commit: sha, head: forge && commit, narrows: false, gates: true }, everything, forge);
  const { environments, specs, backupPath } = await upgradeAll(run2, { ...past, scopeAt });
  const report2 = assemble(environments, { stage: "upgrade", commit, findings: [] });
  return { report: report2, specs, backupPath, failure: failureOf(report2, "error") };
}

// src/commands/execute.ts
function resultOfError(command2, error, redactor) {
  const failed2 = stopped(emptyReport(command2 === "apply" || command2 === "upgrade" ? command2 : "plan"), error, redactor);
  return { report: failed2, failure: failed2.internal.failure };
}
async function execute(started, forge) {
  const run2 = forge ? { ...started, assertMayRunCode: () => assertMayRunCode(forge.event) } : started;
  const { command: command2 } = run2.options;
  try {
    if (command2 !== "gate" && command2 !== "apply")
      return await { plan, report, list: list2, install, upgrade }[command2](run2, forge);
    if (!forge) throw badInput(`${code(command2)} needs GitHub, so it runs only in a workflow.`);
    return await { gate, apply }[command2](run2, forge);
  } catch (error) {
    return resultOfError(command2, error, run2.redactor);
  }
}

export {
  pullReader,
  commentReader,
  reviewReader,
  statusReader,
  branchReader,
  commitReader,
  permissionReader,
  issueReader,
  labelsReader,
  fileReader,
  loginReader,
  viewerReader,
  misfit,
  readEvent,
  MissingPermission,
  githubFailed,
  refusal,
  wordsOf,
  rateLimitWait,
  latestOfEach,
  trustCheckout,
  Redactor,
  startRun,
  prose,
  html,
  fenced,
  fence,
  paragraphs,
  bytes,
  layOut,
  capital,
  sentence,
  nameList,
  countsText,
  appliedText,
  fateOf,
  reasonOf,
  asides,
  bumpName,
  byResultKind,
  isOrphaned,
  objectionsOf,
  differenceText,
  RISK_LABELS,
  worstFirst,
  risksOf,
  headlineOf,
  runLink,
  collapse,
  times,
  resultOf,
  renderBlock,
  destroysOf,
  chainOf,
  editedText,
  merge2 as merge,
  sortFindings,
  findingText,
  stepText,
  blockOf,
  renamesOf,
  accessChange,
  widens,
  clauseText,
  diffLines,
  sharedEditsOf,
  suggestedDiffs,
  findingPrint,
  renderFindings,
  toldOnce,
  unusedText,
  listingText,
  renderDetails,
  overviewOf,
  linksFor,
  plainComment,
  summaryLine,
  checkManifest,
  folderSubject,
  forAnyUser,
  worstFirst2,
  notCheckedBecause,
  isRegistrySource,
  parseSource,
  fetchModule,
  notFetched,
  compareModules,
  selectedVersion,
  compareReleases,
  resultOfError,
  execute
};
