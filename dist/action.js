import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);
import {
  MissingPermission,
  RISK_LABELS,
  Redactor,
  branchReader,
  bytes,
  capital,
  commentReader,
  commitReader,
  destroysOf,
  execute,
  fence,
  fenced,
  fileReader,
  findingText,
  githubFailed,
  html,
  issueReader,
  labelsReader,
  latestOfEach,
  layOut,
  linksFor,
  loginReader,
  merge,
  misfit,
  nameList,
  overviewOf,
  paragraphs,
  permissionReader,
  plainComment,
  prose,
  pullReader,
  rateLimitWait,
  readEvent,
  refusal,
  renderBlock,
  renderDetails,
  resultOfError,
  reviewReader,
  runLink,
  sentence,
  sortFindings,
  startRun,
  statusReader,
  summaryLine,
  trustCheckout,
  viewerReader,
  wordsOf,
  worstFirst
} from "./chunks/chunk-HNUYJS6H.js";
import {
  INPUTS,
  array,
  badInput,
  connectionProblem,
  folderDisk,
  forwardSignals,
  isInside,
  isRisk,
  lastingFolder,
  named,
  placeText,
  plain,
  readOptions,
  readTextIfAny,
  relativeTo,
  resolveCommit,
  topFolder,
  unknown,
  visibleLines
} from "./chunks/chunk-SVXJZ44Y.js";
import "./chunks/chunk-6WLWT2YL.js";
import "./chunks/chunk-PW33P3CH.js";
import {
  HIDDEN,
  code,
  disarmed,
  list,
  plural,
  shortSha,
  shorten
} from "./chunks/chunk-L7YJ45WV.js";
import {
  cached,
  groupBy,
  unique
} from "./chunks/chunk-PROEATKG.js";
import {
  addPath,
  endGroup,
  error,
  getInput,
  info,
  notice,
  setOutput,
  startGroup,
  warning
} from "./chunks/chunk-JKY7N3EH.js";
import "./chunks/chunk-SVQW7HED.js";
import "./chunks/chunk-73SE4VXO.js";
import "./chunks/chunk-2SM2WTH6.js";

// src/action.ts
import { realpathSync } from "node:fs";

// src/github/api.ts
import { setTimeout as sleep } from "node:timers/promises";
var TRIES = 4;
var TIMEOUT = 15e3;
var FIRST_PAUSE = 500;
var LONGEST_WAIT = 300;
var MOST_PAGES = 1e3;
var Api = class {
  constructor(event, token, log, timing) {
    this.event = event;
    this.token = token;
    this.log = log;
    this.timing = timing;
    this.gitea = event.apiUrl.endsWith("/api/v1");
  }
  event;
  token;
  log;
  timing;
  /** Gitea and Forgejo serve `/api/v1`, GitHub Enterprise Server `/api/v3`. */
  gitea;
  client;
  /** This may repeat the call, so the call must do no harm twice. */
  async send(call, reader) {
    return this.read(call, await this.answer(call), reader);
  }
  async sendIfThere(call, reader) {
    const answer = await this.answer(call);
    return answer.status === 404 ? void 0 : this.read(call, answer, reader);
  }
  /** A call that makes something may have been stored though it failed, so it is repeated only if `find` finds nothing. */
  async create(call, reader, find) {
    const outcome = await this.persist(call, find);
    return "found" in outcome ? outcome.found : this.read(call, outcome, reader);
  }
  /** This reads every page. Gitea ignores paging in places, so only the `Link` header tells whether there is more. */
  async list(call, reader) {
    const pages = [];
    const first = { ...call.query, ...this.fullPage };
    for (let query = first; query; ) {
      if (pages.length === MOST_PAGES) throw githubFailed(call.to, `the list goes on past ${MOST_PAGES} pages.`);
      const answer = await this.answer({ ...call, query });
      pages.push(this.read(call, answer, reader));
      query = nextQuery(answer);
    }
    return pages.flat();
  }
  /** Gitea ignores `per_page`. */
  get fullPage() {
    return this.gitea ? { limit: "100" } : { per_page: "100" };
  }
  /** Server errors and rate limits are retried, so the answer is neither. */
  answer(call) {
    return this.persist(call);
  }
  read(call, answer, reader) {
    if (answer.status >= 300) throw refusal(call, answer.status, this.quote(wordsOf(answer)));
    const result = reader.safeParse(answer.data);
    if (result.success) return result.data;
    throw githubFailed(call.to, `the answer is not as GitHub gives it, at ${misfit(result.error)}.`);
  }
  async persist(call, find) {
    let waited = 0;
    for (let tries = 1; ; tries++) {
      const outcome = await this.attempt(call, tries);
      if ("status" in outcome) return outcome;
      const { why, limitedFor } = outcome;
      waited += limitedFor ?? 0;
      if (waited > LONGEST_WAIT) {
        const lifts = plural(Math.ceil((limitedFor ?? 0) / 60), "minute");
        throw githubFailed(call.to, `${why}. Re-run the job in ${lifts}, when that lifts.`);
      }
      if (tries < TRIES) {
        const pause = limitedFor === void 0 ? FIRST_PAUSE * 3 ** (tries - 1) : limitedFor * 1e3;
        this.log.info(`Could not ${call.to}: ${why}. Trying again in ${pause / 1e3} s.`);
        await (this.timing.sleep ?? sleep)(pause);
      }
      const found = limitedFor === void 0 ? await find?.() : void 0;
      if (found !== void 0) return { found };
      if (tries === TRIES) throw githubFailed(call.to, `${why}, on the last of ${TRIES} tries. Re-run the job.`);
    }
  }
  async attempt(call, tries) {
    let answer;
    try {
      answer = await this.exchange(call);
    } catch (error2) {
      return { why: `the connection to GitHub failed (${this.quote(connectionProblem(error2))})` };
    }
    const limitedFor = rateLimitWait(answer, tries);
    if (limitedFor !== void 0) return { why: "the token has reached GitHub's rate limit", limitedFor };
    return answer.status >= 500 || answer.status === 408 ? { why: `GitHub answered ${answer.status}` } : answer;
  }
  async exchange({ method, path, query, body }) {
    const { apiUrl, repository } = this.event;
    const url = new URL(path instanceof URL ? path : `${apiUrl}/repos/${repository}/${path}`);
    url.search = new URLSearchParams(query).toString();
    const client = await (this.client ??= import("./chunks/octokit-CHXCHPTB.js").then(({ clientFor }) => clientFor(this.token)));
    const timeout = this.timing.timeout ?? TIMEOUT;
    const signal = AbortSignal.timeout(timeout);
    return client({ method: method ?? "GET", url, body }, signal).catch((error2) => {
      throw signal.aborted ? new Error(`no answer within ${timeout / 1e3} s`) : error2;
    });
  }
  quote(text) {
    return shorten(this.token ? text.replaceAll(this.token, HIDDEN) : text, 300);
  }
};
function nextQuery({ headers }) {
  const query = /<[^<>?]*\?([^<>]*)>;\s*rel="next"/.exec(String(headers.link))?.[1];
  return query === void 0 ? void 0 : Object.fromEntries(new URLSearchParams(query));
}

// src/github/issues.ts
var needs = "issues: write";
var Issues = class {
  constructor(api) {
    this.api = api;
  }
  api;
  /** The oldest issue comes first, so that every run picks the same one. */
  async openBy(author) {
    const query = { state: "open", ...this.api.gitea ? { type: "issues" } : { creator: author } };
    const issues = await this.api.list({ to: "list the issues", needs, path: "issues", query }, array(issueReader));
    return issues.filter((issue) => !issue.pull && issue.author === author).sort((a, b) => a.number - b.number);
  }
  /** `find` looks for the new issue, where GitHub may have stored it without saying so. */
  create(issue, find) {
    const call = { to: "open an issue", needs, method: "POST", path: "issues", body: issue };
    return this.api.create(call, issueReader, find);
  }
  async update(number, change) {
    const call = {
      to: `update issue ${number}`,
      needs,
      method: "PATCH",
      path: `issues/${number}`,
      body: change
    };
    await this.api.send(call, unknown());
  }
};

// src/github/labels.ts
var needs2 = "pull-requests: write";
var explainRefusal = (name) => (error2) => {
  if (!(error2 instanceof MissingPermission)) throw error2;
  const advice = `If the repository has no label ${code(name)} yet, create it once, or grant ${code("issues: write")} too.`;
  throw new MissingPermission(error2.permission, `${error2.message} ${advice}`);
};
var Labels = class {
  constructor(api) {
    this.api = api;
  }
  api;
  of(number) {
    const to = `read the labels of pull request ${number}`;
    return this.api.list({ to, needs: "pull-requests: read", path: `issues/${number}/labels` }, labelsReader);
  }
  /** GitHub makes a label that it lacks, in grey. Gitea ignores it, so there it is made in `color`. */
  async add(number, name, color) {
    const write = { to: `add the label ${code(name)}`, needs: needs2, method: "POST" };
    const attach = async () => {
      const call = { ...write, path: `issues/${number}/labels`, body: { labels: [name] } };
      return (await this.api.send(call, labelsReader)).find((label) => label.name === name);
    };
    if (await attach().catch(explainRefusal(name)) || !this.api.gitea) return;
    await this.api.create({ ...write, path: "labels", body: { name, color } }, unknown(), attach);
    if (!await attach()) throw githubFailed(write.to, "the server ignored it.");
  }
  async remove(number, { name, id }) {
    const path = `issues/${number}/labels/${encodeURIComponent(this.api.gitea ? String(id) : name)}`;
    const call = { to: `remove the label ${code(name)}`, needs: needs2, method: "DELETE", path };
    await this.api.sendIfThere(call, unknown());
  }
};

// src/github/forge.ts
var READ_PULLS = "pull-requests: read";
var WRITE_PULLS = "pull-requests: write";
var MOST_PULL_PAGES = 6;
var SMALLEST_PAGE = 50;
var pullCall = (number) => ({ to: `read pull request ${number}`, needs: READ_PULLS, path: `pulls/${number}` });
var Forge = class {
  constructor(event, token, log, timing = {}) {
    this.event = event;
    this.api = new Api(event, token, log, timing);
    this.issues = new Issues(this.api);
    this.labels = new Labels(this.api);
  }
  event;
  issues;
  labels;
  api;
  login;
  permissions = /* @__PURE__ */ new Map();
  viewer() {
    return this.login ??= this.askViewer();
  }
  /** Only GraphQL tells an App's token who it is, and Gitea has no GraphQL. */
  async askViewer() {
    const purpose = { to: "learn whose token this is", needs: "metadata: read" };
    if (!this.api.gitea) {
      const body = { query: "{ viewer { login } }" };
      const call = { ...purpose, method: "POST", path: new URL(this.event.graphqlUrl), body };
      const answer = await this.api.answer(call);
      const login = answer.status === 200 && this.api.read(call, answer, viewerReader);
      if (login) return login;
    }
    return this.api.send({ ...purpose, path: new URL(`${this.event.apiUrl}/user`) }, loginReader);
  }
  pull(number) {
    return this.api.send(pullCall(number), pullReader);
  }
  /** The number may be an issue's, and then there is no pull request. */
  pullIfAny(number) {
    return this.api.sendIfThere(pullCall(number), pullReader);
  }
  /** GitHub gives every pull request that holds a commit, and Gitea only the one that was merged as it. */
  async pullsOf(sha) {
    const purpose = { to: `find the pull requests of commit ${short(sha)}`, needs: READ_PULLS };
    if (!this.api.gitea) return this.api.list({ ...purpose, path: `commits/${sha}/pulls` }, array(pullReader));
    const pull = await this.api.sendIfThere({ ...purpose, path: `commits/${sha}/pull` }, pullReader);
    return pull ? [pull] : [];
  }
  /** No list is ordered by the time of the merge, so enough are read to hold the last `count`. */
  async lastMerged(branch, count) {
    const order = this.api.gitea ? { sort: "recentupdate" } : { base: branch, sort: "updated", direction: "desc" };
    const call = { to: "list the merged pull requests", needs: READ_PULLS, path: "pulls" };
    const closed = [];
    for (let page = 1; page <= MOST_PULL_PAGES && closed.length < 2 * count + 50; page++) {
      const query = { state: "closed", ...order, ...this.api.fullPage, page: String(page) };
      const pulls = await this.api.send({ ...call, query }, array(pullReader));
      closed.push(...pulls);
      if (pulls.length < SMALLEST_PAGE) break;
    }
    return closed.filter((pull) => pull.merged && pull.baseBranch === branch);
  }
  /** The event names no pull request for a fork, so it is found by its head. */
  async openPullFrom({ headSha, headBranch, headOwner }) {
    const query = { state: "open", ...headOwner && { head: `${headOwner}:${headBranch}` } };
    const call = { to: `find the pull request of commit ${short(headSha)}`, needs: READ_PULLS, path: "pulls", query };
    const pulls = (await this.api.list(call, array(pullReader))).filter(({ head }) => head === headSha);
    return pulls.length === 1 ? pulls[0] : void 0;
  }
  /** The oldest comment comes first. */
  comments(number) {
    const to = `read the comments of pull request ${number}`;
    return this.api.list({ to, needs: READ_PULLS, path: `issues/${number}/comments` }, array(commentReader));
  }
  reviews(number) {
    const to = `read the reviews of pull request ${number}`;
    return this.api.list({ to, needs: READ_PULLS, path: `pulls/${number}/reviews` }, array(reviewReader));
  }
  /** `isIt` recognises the new comment, where GitHub may have stored it without saying so. */
  async createComment(number, body, isIt) {
    const path = `issues/${number}/comments`;
    const call = { to: `comment on pull request ${number}`, needs: WRITE_PULLS, method: "POST", path };
    let doubts = 0;
    const candidates = async () => (await this.comments(number)).filter(isIt);
    const comment = await this.api.create({ ...call, body: { body } }, commentReader, async () => {
      doubts++;
      return (await candidates()).at(-1);
    });
    for (const other of doubts > 0 ? await candidates() : []) {
      if (other.id !== comment.id && other.body === comment.body) await this.deleteComment(other.id);
    }
    return comment;
  }
  /** A comment that was deleted gives undefined. */
  updateComment(id, body) {
    const call = {
      to: "update the comment",
      needs: WRITE_PULLS,
      method: "PATCH",
      path: `issues/comments/${id}`
    };
    return this.api.sendIfThere({ ...call, body: { body } }, commentReader);
  }
  async deleteComment(id) {
    const call = {
      to: "delete a comment",
      needs: WRITE_PULLS,
      method: "DELETE",
      path: `issues/comments/${id}`
    };
    await this.api.sendIfThere(call, unknown());
  }
  async react(commentId, content) {
    const path = `issues/comments/${commentId}/reactions`;
    const call = { to: "react to a comment", needs: WRITE_PULLS, method: "POST", path, body: { content } };
    await this.api.sendIfThere(call, unknown());
  }
  permission(login) {
    return cached(this.permissions, login.toLowerCase(), async () => {
      const needs3 = this.api.gitea ? "admin access to the repository" : "metadata: read";
      const path = `collaborators/${encodeURIComponent(login)}/permission`;
      const call = { to: `read the permission of ${code(login)}`, needs: needs3, path };
      return await this.api.sendIfThere(call, permissionReader) ?? "none";
    });
  }
  /** The oldest status comes first. The combined status is shorter, but Gitea cuts it off with no next page. */
  async statusHistory(sha) {
    const query = this.api.gitea ? { sort: "leastindex" } : void 0;
    const to = `read the statuses of commit ${short(sha)}`;
    const call = { to, needs: "statuses: read", path: `commits/${sha}/statuses`, query };
    const all = await this.api.list(call, array(statusReader));
    return all.sort((a, b) => a.id - b.id).map(({ status }) => status);
  }
  async statuses(sha) {
    return latestOfEach(await this.statusHistory(sha));
  }
  async setStatus(sha, { context, state, description, url }) {
    const body = { context, state, description: fitDescription(description), target_url: url };
    const to = `set the status ${code(context)}`;
    await this.api.send({ to, needs: "statuses: write", method: "POST", path: `statuses/${sha}`, body }, unknown());
  }
  /** One page is read, newest first: up to 100 commits, and on Gitea 50. */
  history(ref) {
    const plain2 = this.api.gitea && { stat: "false", files: "false", verification: "false" };
    const query = { sha: ref, ...this.api.fullPage, ...plain2 };
    const call = { to: `read the history of ${code(ref)}`, needs: "contents: read", path: "commits", query };
    return this.api.send(call, array(commitReader));
  }
  branches(prefix) {
    const path = `git/matching-refs/heads/${inPath(prefix)}`;
    return this.api.list(
      { to: "list the branches of the merge queue", needs: "contents: read", path },
      array(branchReader)
    );
  }
  /** Only a path that the commit lacks gives undefined, since a config that cannot be read is not an absent one. */
  async fileAt(file, sha) {
    const path = `contents/${inPath(file)}`;
    const call = {
      to: `read ${code(file)} at commit ${short(sha)}`,
      needs: "contents: read",
      path,
      query: { ref: sha }
    };
    const answer = await this.api.answer(call);
    if (answer.status === 404 && !NO_SUCH_COMMIT.test(wordsOf(answer))) return void 0;
    const content = this.api.read(call, answer, fileReader);
    if (!content) throw githubFailed(call.to, "it is not a plain file of at most 1 MB.");
    return content;
  }
};
var NO_SUCH_COMMIT = /No commit found|rel_path: \]/;
var inPath = (name) => name.split("/").map(encodeURIComponent).join("/");
var short = (sha) => code(shortSha(sha));
var fitDescription = (text) => shorten(
  text.replace(/[\ud800-\udfff]/g, "").replace(/\s+/g, " ").trim(),
  140
);

// src/pipeline/checkout.ts
import { join, resolve } from "node:path";
var MOST_DEPTH = 4;
function checkoutsUnder(folder, depth) {
  if (topFolder(folder) === folder) return [folder];
  const inner = depth === 0 ? [] : folderDisk(folder).list(".").folders;
  return inner.flatMap((name) => checkoutsUnder(join(folder, name), depth - 1));
}
async function ownAmong(folders, { repository, sha, pull }) {
  const found = { own: [], current: [] };
  for (const folder of folders) {
    trustCheckout(folder);
    const commit = await resolveCommit(folder, "HEAD");
    const isCurrent = commit !== void 0 && [sha, pull?.head].includes(commit);
    const urls = readTextIfAny(join(folder, ".git/config"))?.toLowerCase().match(/(?<=url = ).*?(?=(\.git)?\/?$)/gm);
    if (isCurrent) found.current.push(folder);
    if (isCurrent || urls?.some((url) => url.split(/[/:]/).slice(-2).join("/") === repository.toLowerCase()))
      found.own.push(folder);
  }
  return found;
}
async function findCheckout(workspace2, options, event) {
  const inWorkspace = { root: workspace2, options };
  if (options.command === "gate" || topFolder(workspace2) === workspace2) return inWorkspace;
  const { own, current } = await ownAmong(checkoutsUnder(workspace2, MOST_DEPTH), event);
  const paths2 = [options.config ?? [], options.workingDirectory, options.tfengineConfig].flat();
  const named2 = own.filter((folder) => paths2.some((path) => isInside(folder, resolve(workspace2, path))));
  const candidates = [named2, current, own].find(({ length }) => length > 0) ?? [];
  const [root, other] = candidates;
  if (root === void 0) return inWorkspace;
  if (other !== void 0) {
    const names = list(candidates.map((folder) => code(relativeTo(workspace2, folder))));
    throw badInput(
      `The repository is checked out in ${names}. Name one in ${code("config")} or ${code("working-directory")}.`
    );
  }
  return { root, options: { ...options, checkout: relativeTo(workspace2, root) } };
}

// src/publish/step.ts
import { appendFileSync, writeFileSync } from "node:fs";
import { join as join2 } from "node:path";

// src/render/annotations.ts
var MOST = 10;
var LONGEST = 3e3;
var say = (message) => plain(shorten(message, LONGEST), code);
var placeOf = ({ file, line }) => file ? { file, ...line && { line } } : {};
var distinct = (notices) => merge(notices, (item) => `${placeText(item)} ${item.message}`).slice(0, 2 * MOST);
function ofNotice({ item, environments }) {
  const where = environments.length > 0 ? ` (in ${say(nameList(environments))})` : "";
  const detail = visibleLines(shorten(item.internal?.detail ?? "", LONGEST)).trimEnd();
  return {
    message: shorten(`${say(findingText(item))}${where}${detail && `

${detail}`}`, LONGEST),
    ...placeOf(item)
  };
}
function ofCause({ cause, losses, count }) {
  const where = nameList(losses.map(({ environment }) => environment));
  const first = nameList(losses[0]?.changes.map(({ address }) => address) ?? []);
  const effect = `This destroys or replaces ${plural(count, "resource")} in ${where}: ${first}.`;
  const fix = cause.remedy ? ` Fix: ${say(cause.remedy)}` : "";
  return { message: shorten(`${say(sentence(capital(cause.title)))} ${say(effect)}${fix}`, LONGEST), ...placeOf(cause) };
}
function ofRisks({ environments }) {
  const all = environments.flatMap(({ name, findings }) => findings.filter(isRisk).map((risk) => ({ name, risk })));
  const places = [...groupBy(all, ({ risk }) => `${placeText(risk)} ${risk.message}`).values()];
  return places.sort(([a], [b]) => worstFirst(a.risk, b.risk)).slice(0, 2 * MOST).map((same) => {
    const [{ risk }] = same;
    const subjects = nameList(unique(same.map((each) => each.risk.subject)));
    const where = nameList(unique(same.map(({ name }) => name)));
    return { message: say(`${RISK_LABELS[risk.kind]}: ${subjects} in ${where}. ${risk.message}`), ...placeOf(risk) };
  });
}
function annotationsOf(report) {
  const { firstErrors, errors, loud, steps, warnings, unchecked } = sortFindings(report);
  const findings = [...loud, ...steps, ...unchecked, ...warnings];
  const causes = destroysOf(report.environments).groups.filter(({ cause }) => cause.file);
  const risks = ofRisks(report);
  const others = [
    ...risks.slice(0, MOST),
    ...causes.slice(0, MOST).map(ofCause),
    ...distinct(findings.filter(({ item }) => item.severity === "breaking")).map(ofNotice),
    ...risks.slice(MOST),
    ...causes.slice(MOST, 2 * MOST).map(ofCause),
    ...distinct(findings.filter(({ item }) => item.severity === "warning" && item.file)).map(ofNotice)
  ];
  const at = (level, all) => all.slice(0, MOST).map((one) => ({ level, ...one }));
  return [
    ...at("error", distinct([...firstErrors, ...errors]).map(ofNotice)),
    ...at("warning", others),
    ...at("notice", others.slice(MOST))
  ];
}

// src/render/markdown/engine-text.ts
var OPENS_HEREDOC = / <<[-~]?EOT(?: # forces replacement)?$/;
var LONGEST_LINE = 1e4;
var RUN = 1500;
function markerAt(line, column) {
  const char = line[column];
  if (line[column + 1] !== " ") return void 0;
  return char === "~" ? "!" : char === "+" || char === "-" ? char : void 0;
}
function markerMover() {
  let heredocColumn;
  return (line) => {
    let column = 0;
    while (line[column] === " ") column++;
    let marker = markerAt(line, column);
    if (heredocColumn !== void 0) {
      if (column !== heredocColumn + 2) marker = void 0;
      if (column <= heredocColumn && line.startsWith("EOT", column)) heredocColumn = void 0;
    } else if (line.includes("EOT") && OPENS_HEREDOC.test(line)) {
      heredocColumn = marker ? column + 2 : column;
    } else if (line.startsWith("-/+ ", column) || line.startsWith("+/- ", column)) {
      return `! ${line.slice(column)}`;
    }
    if (marker) return marker + line.slice(0, column) + line.slice(column + 1);
    return column === 0 && /^[-+!<>@]/.test(line) ? ` ${line}` : line;
  };
}
function lineCount(text) {
  let count = 1;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
function* diffRows(text) {
  const move = markerMover();
  for (let start = 0; start <= text.length; ) {
    const found = text.indexOf("\n", start + RUN);
    const end = found < 0 ? text.length : found;
    const lines = text.slice(start, end).replace(/\r$/, "").split(/\r?\n/);
    yield { text: fenced(lines.map((line) => shorten(move(line), LONGEST_LINE)).join("\n")), count: lines.length };
    start = end + 1;
  }
}

// src/render/markdown/job-summary.ts
var BUDGET = 1e6;
var BLOCK_ROOM = 25e4;
var DETAILS_ROOM = 25e4;
var MOST_TEXTS = 300;
function textSection({ name, engine, internal }) {
  const text = (internal.text ?? "").replace(/^[\r\n]+/, "").trimEnd();
  const rows = { [Symbol.iterator]: () => diffRows(text) };
  const label = named(name, 60);
  return {
    rank: "essential",
    total: lineCount(text),
    noun: [`line of the plan of ${prose(label)}`, `lines of the plan of ${prose(label)}`],
    summary: `<b>Full plan</b> of ${html(`${label}${engine ? `, by ${named(`${engine.name} ${engine.version}`, 60)}` : ""}`)}`,
    parts: [{ rows, frame: (texts) => fence("diff", texts.join("\n")) }]
  };
}
function renderSummary(report, links) {
  const planned = report.environments.filter(({ internal }) => internal.text?.trim());
  const changedFirst = planned.toSorted((a, b) => Number(a.status === "no-changes") - Number(b.status === "no-changes"));
  const log = `the ${runLink("log", links.run)}`;
  const elsewhere = "the file that the `report` output names";
  const block = renderBlock(overviewOf(report), { room: BLOCK_ROOM, standsAlone: false, elsewhere });
  const top = paragraphs(
    block,
    renderDetails(report, { room: DETAILS_ROOM, links: { blob: links.blob }, elsewhere, detailLines: 200 })
  );
  const texts = layOut(changedFirst.slice(0, MOST_TEXTS).map(textSection), BUDGET - bytes(top), log);
  const more = planned.length - MOST_TEXTS;
  return `${paragraphs(top, texts, more > 0 && `_Left out for size: ${plural(more, "more full plan")}. See ${log}._`)}
`;
}

// src/publish/step.ts
function keepFile(name, content) {
  const path = join2(lastingFolder("result"), name);
  writeFileSync(path, content);
  return path;
}
var hasChanges = ({ status, counts }) => status === "changes" || status === "waiting" || status === "applied" && counts !== null;
function finishStep(result, links, log) {
  const { report, told, failure, specs = [], paths: paths2 = [] } = result;
  const summaryFile = process.env.GITHUB_STEP_SUMMARY;
  if (summaryFile) appendFileSync(summaryFile, told?.markdown ?? renderSummary(report, links));
  for (const { level, message, ...place } of told ? [] : annotationsOf(report)) log.annotate(level, message, place);
  const summary2 = told?.line ?? summaryLine(overviewOf(report));
  const matrix = specs.map(({ name, dir, generatedBy, settings }) => ({
    name,
    "working-directory": generatedBy?.dir ?? dir,
    env: settings.env
  }));
  const outputs2 = {
    verdict: report.verdict,
    changes: report.environments.some(hasChanges),
    ...Object.fromEntries(Object.entries(report.totals).map(([name, count]) => [`to-${name}`, count])),
    summary: summary2,
    report: keepFile("report.json", JSON.stringify(report)),
    markdown: keepFile("comment.md", told?.markdown ?? result.markdown ?? plainComment(report, links)),
    "comment-url": result.commentUrl ?? "",
    environments: JSON.stringify(specs.map(({ name }) => name)),
    matrix: JSON.stringify(matrix),
    "backup-path": result.backupPath ?? "",
    outputs: result.outputs ?? "{}",
    "failure-reason": failure ?? ""
  };
  return { outputs: outputs2, paths: paths2, failed: failure !== void 0, summary: summary2 };
}

// src/commands/step.ts
async function runStep(inputs2, workspace2, log) {
  let run;
  let forge;
  try {
    const [given, event] = [readOptions(inputs2, "action"), readEvent(process.env)];
    const { root, options } = await findCheckout(workspace2, given, event);
    run = startRun(options, root, log);
    forge = new Forge(event, run.options.token ?? "", run.log);
  } catch (error2) {
    const redactor = new Redactor({ values: inputs2.get("token") });
    return finishStep(resultOfError(inputs2.get("command")?.[0], error2, redactor), {}, log);
  }
  const result = await execute(run, forge);
  return finishStep(result, linksFor(forge.event, result.report), log);
}

// src/system/runner-log.ts
import { randomUUID } from "node:crypto";
var ANNOTATIONS = { notice, warning, error };
var runnerLog = {
  info: (message) => info(disarmed(message)),
  annotate: (level, message, { file, line } = {}) => ANNOTATIONS[level](disarmed(message), { file, startLine: line }),
  block(title, text) {
    const token = randomUUID();
    startGroup(disarmed(title));
    info(`::stop-commands::${token}
${text}
::${token}::`);
    endGroup();
  }
};

// src/action.ts
forwardSignals();
var inputs = new Map(INPUTS.map((name) => [name, [getInput(name, { trimWhitespace: false })]]));
var workspace = realpathSync(process.env.GITHUB_WORKSPACE ?? ".");
trustCheckout(workspace);
var { outputs, paths, failed, summary } = await runStep(inputs, workspace, runnerLog);
for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
for (const path of paths) addPath(path);
if (failed) {
  runnerLog.annotate("error", summary);
  process.exitCode = 1;
} else runnerLog.info(summary);
