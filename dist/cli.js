#!/usr/bin/env node
import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);
import {
  RISK_LABELS,
  Redactor,
  accessChange,
  appliedText,
  asides,
  blockOf,
  bumpName,
  byResultKind,
  chainOf,
  checkManifest,
  clauseText,
  collapse,
  compareModules,
  compareReleases,
  countsText,
  destroysOf,
  diffLines,
  differenceText,
  editedText,
  execute,
  fateOf,
  fetchModule,
  findingPrint,
  folderSubject,
  forAnyUser,
  headlineOf,
  isOrphaned,
  isRegistrySource,
  listingText,
  notCheckedBecause,
  notFetched,
  objectionsOf,
  overviewOf,
  parseSource,
  plainComment,
  reasonOf,
  renamesOf,
  renderFindings,
  resultOf,
  risksOf,
  selectedVersion,
  sharedEditsOf,
  sortFindings,
  startRun,
  stepText,
  suggestedDiffs,
  times,
  toldOnce,
  trustCheckout,
  unusedText,
  widens,
  worstFirst2 as worstFirst
} from "./chunks/chunk-HNUYJS6H.js";
import {
  CLI_ONLY,
  EngineFailure,
  FLAGS,
  badInput,
  brushFor,
  destroys,
  forwardSignals,
  helpText,
  isExclusion,
  isFile,
  isFolder,
  maskCredentials,
  messageOf,
  named,
  onlyVersion,
  placeText,
  plain,
  printed,
  readConfiguration,
  readOptions,
  readText,
  redactFindings,
  relativeTo,
  suggestion,
  topFolder,
  visible,
  visibleLines
} from "./chunks/chunk-SVXJZ44Y.js";
import "./chunks/chunk-6WLWT2YL.js";
import "./chunks/chunk-PW33P3CH.js";
import {
  code,
  disarmed,
  number,
  plural
} from "./chunks/chunk-L7YJ45WV.js";
import {
  unique
} from "./chunks/chunk-PROEATKG.js";
import "./chunks/chunk-SVQW7HED.js";
import "./chunks/chunk-73SE4VXO.js";
import "./chunks/chunk-2SM2WTH6.js";

// src/cli.ts
import { realpathSync } from "node:fs";

// src/render/terminal/changes.ts
var MARKS = {
  create: ["+", "green"],
  update: ["~", "yellow"],
  replace: ["-/+", "red"],
  delete: ["-", "red"],
  forget: [".", "yellow"],
  read: ["<=", "dim"],
  import: ["<-", "cyan"],
  move: ["->", "cyan"],
  unrecognised: ["?", "red"]
};
var INDENT = " ".repeat(8);
var valueLines = (values, more) => diffLines(values, more, Infinity, false).map(
  ({ mark, text }) => `${INDENT}${mark === "#" ? "" : `${mark.replace("!", "~")} `}${text}`.trimEnd()
);
function accessLines({ internal: { access = [], moreAccess } }, { paint }) {
  const lines = access.map((row) => {
    const [what, ...scope] = [row.what, ...row.scope].map((clause) => clauseText(clause, visible, visible));
    return `${INDENT}${paint(widens(row) ? "yellow" : "dim", `${accessChange(row)}:`)} ${what ?? ""} ${scope.join("; ")}`.trimEnd();
  });
  return moreAccess ? [...lines, `${INDENT}\u2026 and ${plural(moreAccess, "more row")}`] : lines;
}
function sharedLines({ values, changes }, { paint }) {
  const addresses = changes.map(({ address }) => `  ${paint("yellow", "  ~")} ${visible(address)}`);
  return [...addresses, paint("dim", `${INDENT}in all ${number(changes.length)} above:`), ...valueLines(values)];
}
function changeLines(change, brush, own) {
  const { paint, say } = brush;
  const { action, address, internal } = change;
  const { values = [], moreValues, order } = internal;
  const [mark, style] = MARKS[action];
  const reason = destroys(change) ? reasonOf(change) : "";
  const fate = action === "create" || action === "update" ? "" : `${fateOf(change)}${reason && `, because ${reason}`}`;
  const note = [fate, ...asides(change)].filter(Boolean).join("; ");
  const line = `  ${paint(style, (order === "create-first" ? "+/-" : mark).padStart(3))} ${visible(address)}${note && `  ${say(`(${note})`)}`}`;
  if (action !== "update" && action !== "replace") return [line, ...accessLines(change, brush)];
  const telling = (own ?? values).filter(({ unknown, forces }) => action === "update" || forces || !unknown);
  return [line, ...valueLines(telling, moreValues), ...accessLines(change, brush)];
}
function environmentLines({ name, changes, internal }, brush) {
  const { outputs = [], drift = [], differences = [] } = internal;
  const { edits, own } = sharedEditsOf(changes);
  const isTold = (change) => own.get(change)?.length === 0 && changeLines(change, brush, []).length === 1 && asides(change).length === 0;
  const { paint, say } = brush;
  const lines = [
    ...drift.map(({ address }) => paint("dim", `      ${visible(address)}  (changed outside the engine)`)),
    ...edits.flatMap((edit) => sharedLines(edit, brush)),
    ...changes.filter((change) => !destroys(change) && !isTold(change)).flatMap((change) => changeLines(change, brush, own.get(change))),
    ...outputs.flatMap(({ name: name2, action, values, moreValues }) => [
      `  ${paint(MARKS[action][1], MARKS[action][0].padStart(3))} output ${visible(name2)}`,
      ...valueLines(values, moreValues)
    ]),
    ...changes.filter(destroys).flatMap((change) => changeLines(change, brush)),
    ...differences.map((difference) => `  ${paint("red", "Not as reviewed:")} ${say(differenceText(difference))}`)
  ];
  return lines.length > 0 ? [paint("bold", visible(name)), ...lines] : [];
}

// src/render/terminal/report.ts
var TONES = { failed: "red", blocked: "red", waiting: "yellow", warning: "yellow", passed: "green" };
var CHAINS_A_CAUSE = 10;
function causeLines({ number: number2, cause, losses, count }, { paint, say }) {
  const at = (place, more = "") => place.file ? ` ${paint("dim", `(${visible(placeText(place))}${more && `, ${more}`})`)}` : "";
  const samples = collapse(losses[0]?.changes ?? [], CHAINS_A_CAUSE).slice(0, CHAINS_A_CAUSE);
  return [
    `${paint("bold", `Cause ${number2}, of ${plural(count, "destroy")}:`)} ${say(cause.title)}${at(cause, editedText(cause))}`,
    ...chainOf(
      cause,
      samples.map(({ change }) => change)
    ).map((step, index) => `  ${index + 1}. ${say(step.message)}${at(step)}`),
    ...cause.remedy ? [`  ${paint("bold", "Fix:")} ${say(cause.remedy)}`] : []
  ];
}
function noticeBlocks(notices, brush) {
  const { paint, say, quote } = brush;
  const where = (names) => names.length > 0 ? `${paint("dim", `[${visible(names.join(", "))}]`)} ` : "";
  const tell = (shelf, word) => shelf.flatMap(({ item, environments }) => [
    where(environments) + findingPrint(item, brush, word),
    ...quote(item.internal?.detail ?? "", "  ")
  ]);
  const steps = notices.steps.flatMap(({ item, environments }) => {
    const line = `${where(environments)}Engine step ${visible(item.subject)}: ${say(stepText(item))}`;
    return [line, ...quote(item.internal?.detail ?? "", "  ")];
  });
  const bumps = notices.bumps.map((bump) => {
    const [{ item, environments }, unused] = [bump, unusedText(bump, notices.unused)];
    const versions = `${bumpName(item)}: ${named(item.from)} -> ${named(item.to)}`;
    return where(environments) + say(unused ? `${versions} (changes: ${unused})` : versions);
  });
  const listing = [say(listingText(notices.unused))].filter(Boolean);
  const upgrades = toldOnce([...notices.quiet, ...notices.loud]).flatMap((notice) => {
    const pieces = notice.advice.map(({ text, places }) => {
      const sources = visible(unique(places.map(placeText)).join(", "));
      return [say(text), sources && paint("dim", `(${sources})`)].filter(Boolean).join(" ");
    });
    const [line = "", ...detail] = tell([notice]);
    if (pieces.length === 1) return [`${line} ${pieces.join("")}`.trimEnd(), ...detail];
    return [line, ...pieces.map((piece) => `  ${piece}`), ...detail];
  });
  return [
    ...renamesOf(notices.moved).map(({ item: findings, environments }) => [
      ...findings.map(({ message }) => where(environments) + say(message)),
      ...findings.map((finding) => `
${visibleLines(blockOf(finding))}`)
    ]),
    tell(notices.warnings),
    [...bumps, ...listing, ...steps, ...upgrades],
    tell([...notices.waiting, ...notices.unchecked]),
    tell(notices.partial, "Partial plan"),
    tell([...notices.firstErrors, ...notices.errors], "Error"),
    notices.trials.map(({ item, environments }) => where(environments) + findingPrint(item, brush, "Suggested edits")),
    ...suggestedDiffs(notices.fixes).map(({ caption, text }) => [
      say(caption),
      "",
      visibleLines(text).replace(/\n$/, "")
    ])
  ];
}
function riskLines(group, { paint, say }) {
  const where = paint("dim", `[${visible(group.environments.join(", "))}]`);
  const names = group.subjects.map(({ address, count }) => visible(address) + times(count)).join(", ");
  const place = group.file ? ` ${paint("dim", `(${visible(placeText(group))})`)}` : "";
  return [`${where} ${paint("red", `${RISK_LABELS[group.kind]}:`)} ${names}${place}`, `  ${say(group.message)}`];
}
function summaryLines({ environments, stage, untouched }, { say }) {
  const width = environments.reduce((most, { name }) => Math.min(40, Math.max(most, name.length)), 0);
  const lines = environments.map((summary) => {
    const { name, status, counts, outputs = 0 } = summary;
    const phrases = [
      resultOf(summary, stage)[1],
      status === "changes" && counts && countsText(counts, outputs),
      status === "applied" && stage === "apply" && counts && appliedText(counts, outputs),
      isOrphaned(summary) && "its resources are orphaned, not destroyed"
    ];
    return `${visible(name).padEnd(width)}  ${say(phrases.filter(Boolean).join(": "))}`;
  });
  return untouched > 0 ? [...lines, `Not planned: ${plural(untouched, "untouched environment")}`] : lines;
}
function renderTerminal(report, { colour }) {
  const brush = brushFor(colour);
  const overview = overviewOf(report);
  const { tone, text, hasCounts } = headlineOf(overview);
  const hasSummaries = overview.environments.length > 1 || tone !== "failed" && !hasCounts;
  const blocks = [
    ...report.environments.map((environment) => environmentLines(environment, brush)),
    ...destroysOf(report.environments).groups.map((group) => causeLines(group, brush)),
    ...noticeBlocks(sortFindings(report), brush),
    risksOf(report.environments).flatMap((group) => riskLines(group, brush)),
    hasSummaries ? summaryLines(overview, brush) : [],
    [
      ...objectionsOf(byResultKind(overview).blocked).map(brush.say),
      brush.paint("bold", brush.paint(TONES[tone], plain(text)))
    ]
  ];
  return printed(
    blocks.filter((lines) => lines.length > 0).flatMap((lines, index) => index > 0 ? ["", ...lines] : lines)
  );
}

// src/publish/terminal.ts
var json = (value) => `${JSON.stringify(value).replaceAll("##[", "#\\u0023[")}
`;
function textOf({ report, told, paths, specs = [] }, format, colour) {
  if (format === "json") return json(report);
  if (format === "markdown") return disarmed(told?.markdown ?? plainComment(report, {}));
  if (report.internal.failure) return "";
  if (!told) return renderTerminal(report, { colour });
  return (paths ?? specs.map(({ name }) => name)).map((line) => `${line}
`).join("");
}
function printResult(result, format, colour, log) {
  const { report, failure } = result;
  if (format !== "text" || report.internal.failure) {
    for (const { findings } of [report.internal, ...report.environments]) {
      const error = findings.find(({ kind }) => kind === "plan-error");
      if (error) log.annotate("error", error.message, { file: error.file, line: error.line });
    }
  }
  const stdout = textOf(result, format, colour);
  if (failure === void 0) return { stdout, exitCode: 0 };
  return { stdout, exitCode: report.verdict === "error" ? 1 : 2 };
}
function printFindings(findings, format, colour) {
  const stdout = format === "json" ? json({ schema: 1, findings }) : renderFindings(findings, format, { colour });
  if (findings.some(({ kind }) => kind === "not-checked")) return { stdout, exitCode: 1 };
  return { stdout, exitCode: findings.some(({ severity }) => severity === "breaking") ? 2 : 0 };
}

// src/commands/check.ts
import { resolve as resolve2 } from "node:path";

// src/upgrade/module/command.ts
import { resolve } from "node:path";
var REMOTE = /^([a-z\d+]+::|[a-z\d+]+:\/\/|[\w.-]+@|[\w-]+(\.[\w-]+)+\/)/i;
async function load(given, engine, redactor) {
  const [wanted, name] = [parseSource(given), code(maskCredentials(given))];
  if (!isFolder(given) && !isRegistrySource(wanted.source) && !REMOTE.test(given)) {
    throw badInput(`${name} is neither a folder nor a module source.`);
  }
  const configuration = isFolder(given) ? await readConfiguration(resolve(given), resolve(given), "tofu") : await fetchModule(wanted, { engine: await engine(), redactor });
  if (configuration.get("")?.files.length) return configuration;
  throw badInput(`${name} holds no ${code(".tf")} files. Name the folder of the module itself.`);
}
async function diffModules(oldSource, newSource, engine) {
  const [redactor, subject] = [new Redactor(), maskCredentials(newSource)];
  let findings;
  try {
    const [old, now] = [await load(oldSource, engine, redactor), await load(newSource, engine, redactor)];
    const { differences, gaps } = compareModules(old, now, subject);
    findings = worstFirst([...gaps, ...differences.map(forAnyUser)]);
  } catch (error) {
    if (!(error instanceof EngineFailure)) throw error;
    findings = [notFetched(subject, "Nothing was compared, since a version could not be fetched.", error)];
  }
  return findings.map((finding) => redactor.finding(finding));
}

// src/upgrade/provider/command.ts
async function diffProviders(source, from, to, engine) {
  if (!/^([\w.:-]+\/)?([\w-]+\/)?[\w-]+$/.test(source)) {
    throw badInput(`The first argument must be a provider's source, such as ${code("hashicorp/tls")}.`);
  }
  const fetcher = { engine, redactor: new Redactor() };
  const version = async (given) => onlyVersion(given) ?? await selectedVersion(source, given, fetcher);
  try {
    const [old, now] = [await version(from), await version(to)];
    const { protocol, differences, gaps } = await compareReleases(source, old, now, fetcher);
    return worstFirst([...gaps, ...[...protocol, ...differences].map(forAnyUser)]);
  } catch (error) {
    if (!(error instanceof EngineFailure)) throw error;
    return [notCheckedBecause(source, "Nothing was compared, since a version could not be fetched.", error)];
  }
}

// src/commands/check.ts
async function findingsOf(run, name, [first = "", second = "", third = ""]) {
  const engine = async () => (await run.toolbox.toolchain(await folderSubject(run))).engine;
  if (name === "diff-module") return diffModules(first, second, engine);
  if (name === "diff-provider") return diffProviders(first, second, third, await engine());
  if (!isFile(first))
    throw badInput(`${code(first)} is no file. Give the path of a brokerpak's ${code("manifest.yml")}.`);
  return checkManifest(readText(resolve2(first)), first);
}
var check = async (run, name, operands) => redactFindings(await findingsOf(run, name, operands), run.redactor);

// src/commands/terminal.ts
async function runCommand(options, { root, log, colour }) {
  const run = startRun(options, root, log);
  return printResult(await execute(run), options.format, colour, run.log);
}
async function runInit(options, { root, log, colour }) {
  const { init } = await import("./chunks/init-NA33CKVP.js");
  return { stdout: await init(startRun(options, root, log), colour), exitCode: 0 };
}
async function runCheck(name, operands, options, { root, log, colour }) {
  const run = startRun(options, root, log);
  try {
    return printFindings(await check(run, name, operands), options.format, colour);
  } catch (error) {
    run.log.annotate("error", messageOf(error));
    return { stdout: "", exitCode: 1 };
  }
}

// src/config/command-line.ts
import { isAbsolute, posix } from "node:path";
import { parseArgs } from "node:util";
var FROM_ROOT = ["config", "working-directory", "tfengine-config"];
function fromRoot(within, path) {
  if (isExclusion(path)) return `!${fromRoot(within, path.slice(1))}`;
  return isAbsolute(path) ? path : posix.join(within, path);
}
function joinSwitches(args) {
  const takesWord = (flag = "", word = "") => flag.startsWith("--") && FLAGS[flag.slice(2)] === "boolean" && /^(true|false)$/.test(word);
  return args.flatMap((argument, at) => {
    if (takesWord(args[at - 1], argument)) return [];
    return takesWord(argument, args[at + 1]) ? `${argument}=${args[at + 1] ?? ""}` : argument;
  });
}
function readFlags(args) {
  const options = Object.fromEntries(Object.entries(FLAGS).map(([name, type]) => [name, { type }]));
  const { tokens, positionals } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const given = /* @__PURE__ */ new Map();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const negated = FLAGS[token.name.replace(/^no-/, "")] === "boolean" && token.name.startsWith("no-");
    const name = negated ? token.name.slice("no-".length) : token.name;
    const type = ["help", "h", "version"].includes(name) ? "boolean" : Object.hasOwn(FLAGS, name) && FLAGS[name];
    if (!type)
      throw badInput(
        `There is no flag ${code(token.rawName)}.${suggestion(name, Object.keys(FLAGS))} See ${code("plangate --help")}.`
      );
    const value = token.value ?? (type === "boolean" ? String(!negated) : void 0);
    if (value === void 0) throw badInput(`The flag ${code(token.rawName)} needs a value.`);
    given.set(name, [...given.get(name) ?? [], value]);
  }
  return { given, positionals };
}
function readCommandLine(args, within, version) {
  const { given, positionals } = readFlags(joinSwitches(args));
  const [name, ...operands] = positionals;
  if (given.has("version")) return { kind: "print", text: `plangate ${version}
` };
  if (given.has("help") || given.has("h") || name === "help" || args.length === 0) {
    return { kind: "print", text: helpText(name === "help" ? operands[0] : name) };
  }
  for (const flag of within === "." ? [] : FROM_ROOT) {
    given.set(flag, given.get(flag)?.map((path) => fromRoot(within, path)) ?? []);
  }
  const check2 = name !== void 0 && Object.hasOwn(CLI_ONLY, name) ? CLI_ONLY[name] : void 0;
  const options = readOptions(given.set("command", [check2 ? "plan" : name ?? "plan"]), "cli");
  if (within !== ".") options.within = within;
  if (operands.length !== (check2?.operands ? check2.operands.split(" ").length : 0)) {
    const usage = code(`plangate ${name ?? ""} ${check2?.operands || "[flags]"}`);
    throw badInput(
      `The usage is ${usage}.${check2?.operands ? "" : ` A folder goes in ${code("--working-directory")}.`}`
    );
  }
  if (name === "init") return { kind: "init", options: { ...options, within: void 0 } };
  return check2 && name ? { kind: "check", options, name, operands } : { kind: "command", options };
}

// src/system/terminal-log.ts
function write(text) {
  process.stderr.write(`${disarmed(text.replace(/[^\P{Cc}\n\t]/gu, ""))}
`);
}
var terminalLog = {
  info: write,
  annotate: (level, message, place = {}) => write([level, placeText(place), message].filter(Boolean).join(": ")),
  block: () => void 0
};

// src/cli.ts
async function main() {
  const here = realpathSync(".");
  trustCheckout(here);
  const root = topFolder(here) ?? here;
  const line = readCommandLine(process.argv.slice(2), relativeTo(root, here), "1.0.0");
  if (line.kind === "print") return { stdout: line.text, exitCode: 0 };
  const terminal = { root, log: terminalLog, colour: process.stdout.isTTY && process.stdout.hasColors() };
  if (line.kind === "init") return runInit(line.options, terminal);
  return line.kind === "check" ? runCheck(line.name, line.operands, line.options, terminal) : runCommand(line.options, terminal);
}
forwardSignals();
var print = process.stdout.write.bind(process.stdout);
process.stdout.write = () => true;
process.stdout.on("error", () => void 0);
try {
  const { stdout, exitCode } = await main();
  print(stdout);
  process.exitCode = exitCode;
} catch (error) {
  terminalLog.annotate("error", messageOf(error));
  process.exitCode = 1;
}
