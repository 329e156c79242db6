import{createRequire as __cr}from"node:module";const require=__cr(import.meta.url);
import {
  Failure,
  FileTree,
  LOCK_FILE,
  RISK_KINDS,
  badInput,
  brushFor,
  chooseEngine,
  companionOf,
  configPath,
  defaultBranch,
  describeLinks,
  filesMatching,
  filesOfUnit,
  findScope,
  isGenerator,
  localModules,
  messageOf,
  printed,
  readText,
  readTextIfAny,
  readUnit,
  requestedVersion,
  stateOf,
  takeInventory
} from "./chunk-SVXJZ44Y.js";
import "./chunk-6WLWT2YL.js";
import "./chunk-PW33P3CH.js";
import {
  code,
  list,
  plural
} from "./chunk-L7YJ45WV.js";
import {
  groupBy,
  unique
} from "./chunk-PROEATKG.js";
import "./chunk-73SE4VXO.js";
import "./chunk-2SM2WTH6.js";

// src/commands/init.ts
import { lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join as join2 } from "node:path";

// src/model/setup.ts
var CLOUDS = ["aws", "azure", "google"];
var PLACEHOLDER_ACTION = "OWNER/plangate@v1";

// src/source/clouds.ts
import { join } from "node:path";
var NAMES = {
  aws: { providers: "aws|awscc", backend: "s3" },
  azure: { providers: "azurerm|azuread|azapi", backend: "azurerm" },
  google: { providers: "google|google-beta", backend: "gcs" }
};
function usesCloud(text, cloud) {
  const { providers } = NAMES[cloud];
  const block = String.raw`^\s*(provider|resource|data)\s+\\?"(${providers})[\\"_]`;
  return new RegExp(
    String.raw`${block}|^[^#\n]*source\s*=.*/(${providers})["?/]|^provider ".*/(${providers})"`,
    "m"
  ).test(text);
}
async function cloudsOf(spec, tree, backend) {
  const isUnit = spec.runner === "terragrunt";
  const folders = [spec.path, ...isUnit ? readUnit(tree, spec.dir).sources.map(tree.absolute) : []];
  const modules = await Promise.all(folders.map((folder) => localModules(folder, spec.root)));
  const files = [...modules.flat(2), ...isUnit ? filesOfUnit(tree, spec.dir).merged : []];
  const texts = [...files.map(({ text }) => text), readTextIfAny(join(spec.path, LOCK_FILE)) ?? ""];
  return CLOUDS.filter((cloud) => NAMES[cloud].backend === backend || texts.some((text) => usesCloud(text, cloud)));
}

// src/pipeline/setup.ts
async function pinOf({ toolbox }, spec, name) {
  const { selector, file } = await requestedVersion(name, spec);
  if ("exact" in selector) return { name, version: selector.exact, inFile: file !== void 0 };
  try {
    return { name, version: (await toolbox.tool(name, spec)).version, inFile: false };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw badInput(`No version of ${name} could be chosen, so pass ${code(`--${name}-version`)}. ${error.message}`);
  }
}
async function entryOf(run, spec) {
  const { name: engine, guessed } = await chooseEngine(spec);
  if (guessed) {
    const flags = `${code("--tofu-version VERSION")} or ${code("--terraform-version VERSION")}`;
    throw badInput(
      `Nothing tells which engine runs ${code(spec.name)}. Pass ${flags}, with the one that you use today.`
    );
  }
  const companion = companionOf(spec);
  const pins = [];
  for (const name of companion ? [engine, companion] : [engine]) pins.push(await pinOf(run, spec, name));
  const tfengineConfig = isGenerator(spec) && spec.generator === "tfengine" ? spec.config : void 0;
  return { name: spec.name, dir: spec.dir, tfengineConfig, engine, pins };
}
async function findSetup(run) {
  const { root, options, log } = run;
  const tree = new FileTree(root);
  const entries = [];
  for (const spec of (await takeInventory(tree, options, { ...log, info: () => void 0 })).selected)
    entries.push(await entryOf(run, spec));
  const { specs, unplanned } = await findScope(run);
  const failure = unplanned.flatMap(({ findings }) => findings).find(({ kind }) => kind === "plan-error");
  if (failure) throw badInput(failure.message, failure);
  const generated = await new FileTree(root).parsed();
  const found = await Promise.all(
    specs.map(async (spec) => {
      const { backend } = await stateOf(spec, generated);
      return {
        ...spec,
        hasLocalState: backend === "local" && spec.discovered,
        clouds: await cloudsOf(spec, generated, backend)
      };
    })
  );
  return {
    entries,
    given: options,
    environments: found,
    clouds: CLOUDS.filter((cloud) => found.some(({ clouds }) => clouds.includes(cloud))),
    branch: await defaultBranch(root),
    action: options.action ?? PLACEHOLDER_ACTION
  };
}

// src/render/setup/yaml.ts
var PLAIN = /^(?!(true|false|null|yes|no|on|off|y|n)$)([a-z_][\w./@-]*|\d+\.\d+\.\d+[\w.-]*)$/i;
var scalar = (text) => PLAIN.test(text) ? text : JSON.stringify(text);
var indented = (lines, depth) => lines.map((line) => " ".repeat(depth) + line);

// src/render/setup/config.ts
var POLICY = [
  "# These need an approval before a merge. A change to this policy counts once it is merged.",
  "policy:",
  "  max-destroy: 0",
  `  approve-risks: [${RISK_KINDS.join(", ")}]`,
  "  # self-approval: true # lets authors approve their own changes",
  "  # approve-by-review: true # an approving review counts, in place of a comment"
];
var versionLine = ({ name, version }) => `${name}-version: ${scalar(version)}`;
function toolLines({ engine, pins }) {
  const own = pins.filter(({ inFile }) => !inFile);
  return [...own.some(({ name }) => name === engine) ? [] : [`engine: ${engine}`], ...own.map(versionLine)];
}
function sharedTools(entries) {
  const [first] = entries;
  if (!first || entries.some(({ engine }) => engine !== first.engine)) return void 0;
  const shared = [];
  for (const same of groupBy(
    entries.flatMap(({ pins }) => pins),
    ({ name }) => name
  ).values()) {
    const needed = same.find(({ inFile }) => !inFile);
    if (needed && same.some(({ inFile, version }) => inFile || version !== needed.version)) return void 0;
    shared.push(needed ?? same[0]);
  }
  return toolLines({ engine: first.engine, pins: shared });
}
function entryLines(entry) {
  const { name, dir, tfengineConfig } = entry;
  const place = tfengineConfig ? `tfengine-config: ${scalar(tfengineConfig)}` : `working-directory: ${scalar(dir)}`;
  return [`- name: ${scalar(name)}`, ...indented([place, ...toolLines(entry)], 2)];
}
var listLine = (key, values) => values.length > 0 ? [`${key}: [${values.map(scalar).join(", ")}]`] : [];
function renderConfig({ entries, given }) {
  const tools = sharedTools(entries);
  const lines = tools ? [
    ...tools,
    ...listLine("working-directory", given.workingDirectory),
    ...listLine("tfengine-config", given.tfengineConfig)
  ] : [
    "# These run different tools, so each is listed. Add a new one here.",
    "environments:",
    ...indented(entries.flatMap(entryLines), 2)
  ];
  return `${[...lines, "", ...POLICY].join("\n")}
`;
}

// src/render/setup/sign-in.ts
var SIGN_IN = {
  aws: {
    label: "AWS",
    uses: "aws-actions/configure-aws-credentials@v5",
    inputs: (access) => ({ "role-to-assume": `AWS_${access}_ROLE`, "aws-region": "AWS_REGION" })
  },
  azure: {
    label: "Azure",
    uses: "azure/login@v2",
    inputs: (access) => ({
      "client-id": `AZURE_${access}_CLIENT_ID`,
      "tenant-id": "AZURE_TENANT_ID",
      "subscription-id": "AZURE_SUBSCRIPTION_ID"
    }),
    // The provider asks GitHub for a token itself, since older ones refuse a service principal's session of the CLI.
    env: (access) => ({
      ARM_USE_OIDC: "'true'",
      ARM_CLIENT_ID: { variable: `AZURE_${access}_CLIENT_ID` },
      ARM_TENANT_ID: { variable: "AZURE_TENANT_ID" },
      ARM_SUBSCRIPTION_ID: { variable: "AZURE_SUBSCRIPTION_ID" }
    })
  },
  google: {
    label: "Google Cloud",
    uses: "google-github-actions/auth@v3",
    inputs: (access) => ({
      workload_identity_provider: "GOOGLE_IDENTITY_PROVIDER",
      service_account: `GOOGLE_${access}_ACCOUNT`
    })
  }
};

// src/render/setup/workflow.ts
var DEPLOY_ENVIRONMENT = "production";
var BACKUP_SECRET = "STATE_BACKUP_PASSPHRASE";
var expression = (text) => `\${{ ${text} }}`;
var variable = (name) => expression(`vars.${name}`);
function signInSteps({ clouds }, access) {
  const rights = access === "PLAN" ? "that can only read" : "that can write";
  if (clouds.length === 0)
    return [`# If your providers or your backend need it, sign in here with credentials ${rights}.`];
  return clouds.flatMap((cloud) => {
    const { uses, inputs } = SIGN_IN[cloud];
    const lines = Object.entries(inputs(access)).map(([input, name]) => `${input}: ${variable(name)}`);
    return [`- uses: ${uses}`, "  with:", ...indented(lines, 4)];
  });
}
function signInEnv({ clouds }, access) {
  const entries = clouds.flatMap((cloud) => Object.entries(SIGN_IN[cloud].env?.(access) ?? {}));
  const lines = entries.map(
    ([name, value]) => `${name}: ${typeof value === "string" ? value : variable(value.variable)}`
  );
  return lines.length > 0 ? ["env:", ...indented(lines, 2)] : [];
}
function job(setup, name, { about, when, permissions, access, more, steps }) {
  const signsIn = access && setup.clouds.length > 0;
  const body = [
    ...when,
    "runs-on: ubuntu-latest",
    `permissions: { ${[...permissions, ...signsIn ? ["id-token: write"] : []].join(", ")} }`,
    ...more,
    ...access ? signInEnv(setup, access) : [],
    "steps:",
    ...indented([...access ? ["- uses: actions/checkout@v5", ...signInSteps(setup, access)] : [], ...steps], 2)
  ];
  return ["", ...indented([`# ${about}`, `${name}:`, ...indented(body, 2)], 2)];
}
var onEvents = (...names) => [`if: ${names.map((name) => `github.event_name == '${name}'`).join(" || ")}`];
var step = ({ action }, inputs) => [
  `- uses: ${scalar(action)}`,
  "  with:",
  ...indented(inputs, 4)
];
var review = (setup) => ({
  about: 'Plans a pull request, comments, and sets the status "plangate".',
  when: onEvents("pull_request", "merge_group"),
  permissions: ["contents: read", "pull-requests: write", "statuses: write"],
  access: "PLAN",
  more: [`concurrency: plangate-review-${expression("github.event.pull_request.number || github.sha")}`],
  steps: step(setup, [
    "# The status holds the merge. A job that failed would stay red after an approval.",
    "fail-on: error"
  ])
});
var approval = (setup) => ({
  about: "Turns the status green when someone approves. It checks nothing out.",
  when: [
    "if: >-",
    "  github.event_name == 'pull_request_review' || (github.event.issue.pull_request &&",
    "  (contains(github.event.comment.body, '/plangate') || contains(github.event.changes.body.from, '/plangate')))"
  ],
  permissions: ["pull-requests: write", "statuses: write"],
  more: [
    `concurrency: plangate-approval-${expression("github.event.issue.number || github.event.pull_request.number")}`
  ],
  steps: step(setup, ["command: gate"])
});
var KEEP_BACKUPS = [
  "# State backups would die with the runner. They hold secrets, so they are encrypted before they are kept.",
  "- id: encrypt",
  "  name: Encrypt the state backups",
  "  if: always() && steps.apply.outputs.backup-path != ''",
  "  shell: bash",
  "  env:",
  `    BACKUPS: ${expression("steps.apply.outputs.backup-path")}`,
  `    PASSPHRASE: ${expression(`secrets.${BACKUP_SECRET}`)}`,
  "  run: |",
  `    : "\${PASSPHRASE:?Set the secret ${BACKUP_SECRET} to a long random text.}"`,
  '    tar -czC "$BACKUPS" . | gpg --batch --symmetric --passphrase-fd 3 --output "$RUNNER_TEMP/states.tgz.gpg" 3<<<"$PASSPHRASE"',
  "- uses: actions/upload-artifact@v4",
  "  if: always() && steps.encrypt.outcome == 'success'",
  "  with:",
  `    name: state-backups-${expression("github.run_attempt")}`,
  `    path: ${expression("runner.temp")}/states.tgz.gpg`
];
var deploy = (setup) => ({
  about: "Applies what was reviewed, one run at a time. If GitHub drops a waiting run, the next one takes over its changes.",
  when: onEvents("push"),
  permissions: ["contents: read", "pull-requests: write", "statuses: write"],
  access: "APPLY",
  more: ["concurrency: plangate-deploy", `environment: ${DEPLOY_ENVIRONMENT}`],
  steps: [...step(setup, ["command: apply"]), "  id: apply", ...KEEP_BACKUPS]
});
var drift = (setup) => ({
  about: "Keeps an issue open while the infrastructure differs from the code.",
  when: onEvents("schedule", "workflow_dispatch"),
  permissions: ["contents: read", "issues: write"],
  access: "PLAN",
  more: ["concurrency: plangate-drift"],
  steps: step(setup, ["drift-issue: true", "fail-on: error"])
});
function renderWorkflow(setup) {
  const events = [
    "pull_request:",
    "merge_group:",
    "issue_comment:",
    "  types: [created, edited, deleted]",
    "pull_request_review:",
    "  types: [submitted, dismissed]",
    "push:",
    `  branches: [${scalar(setup.branch)}]`,
    "schedule:",
    "  - cron: '17 5 * * 1-5'",
    "workflow_dispatch:"
  ];
  const jobs = Object.entries({ review, approval, deploy, drift }).flatMap(
    ([name, make]) => job(setup, name, make(setup))
  );
  const lines = [
    "name: plangate",
    "",
    "on:",
    ...indented(events, 2),
    "",
    "permissions: {}",
    "",
    "jobs:",
    ...jobs.slice(1)
  ];
  return `${lines.join("\n")}
`;
}

// src/render/setup/summary.ts
function signInStep({ clouds }) {
  if (clouds.length === 0)
    return "If your providers or your backend need credentials, add them where the workflow says.";
  const names = clouds.flatMap(
    (cloud) => ["PLAN", "APPLY"].flatMap((access) => Object.values(SIGN_IN[cloud].inputs(access)))
  );
  const roles = `one that can only read for plans, and one that only the environment ${code(DEPLOY_ENVIRONMENT)} may use to apply`;
  return `In ${list(clouds.map((cloud) => SIGN_IN[cloud].label))}, create two roles that trust this repository through OpenID Connect: ${roles}. Set the repository variables ${list(unique(names).map(code))}.`;
}
function stepsLeft(setup, { config, workflow }) {
  const local = setup.environments.filter(({ hasLocalState }) => hasLocalState).map(({ name }) => code(name));
  const written = [config, workflow].filter(({ isNew }) => isNew);
  const branch = code(setup.branch);
  const steps = [
    local.length > 0 && `Give ${list(local, 5)} a backend. A local state would be lost with the runner, so the deploy refuses it.`,
    !config.isNew && workflow.isNew && `See that ${code(config.path)} or a version file names the engine. The deploy refuses a guess.`,
    ...workflow.isNew ? [
      setup.action === PLACEHOLDER_ACTION && `In the workflow, replace ${code("OWNER")} by the account that hosts plangate.`,
      signInStep(setup),
      `In the repository's settings, create the environment ${code(DEPLOY_ENVIRONMENT)}, limit it to ${branch}, and give it the secret ${code(BACKUP_SECRET)}: a long random text, of which you keep a copy.`
    ] : [],
    written.length > 0 && `Open a pull request with ${written.length > 1 ? "both files" : "that file"}, read its plans, and merge it.`,
    workflow.isNew && `Require the status ${code("plangate")} on ${branch}, so that a blocked plan holds the merge.`
  ];
  return steps.filter((step2) => step2 !== false);
}
function renderSetup(setup, files, colour) {
  const { paint, say } = brushFor(colour);
  const { environments, entries } = setup;
  const tools = unique(entries.flatMap(({ pins }) => pins.map(({ name, version }) => `${name} ${version}`)));
  const found = environments.flatMap((one) => [
    `  ${say(code(one.name))}`,
    ...describeLinks(one).map((link) => `    ${say(link)}`)
  ]);
  const steps = stepsLeft(setup, files).map((step2, index) => `  ${index + 1}. ${say(step2)}`);
  return printed([
    paint("bold", `Found ${plural(environments.length, "environment")}, on ${list(tools)}`),
    ...found,
    "",
    ...[files.config, files.workflow].map(
      ({ path, isNew }) => say(isNew ? `Wrote ${code(path)}` : `Kept ${code(path)} as it is`)
    ),
    ...steps.length > 0 ? ["", paint("bold", "What is left"), ...steps] : []
  ]);
}

// src/commands/init.ts
var WORKFLOW = ".github/workflows/plangate.yml";
function writeIfNew(root, path, text) {
  const file = join2(root, path);
  try {
    if (lstatSync(file, { throwIfNoEntry: false })) return { path, isNew: false };
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: "wx" });
    return { path, isNew: true };
  } catch (error) {
    throw badInput(`${code(path)} could not be written: ${messageOf(error)}`);
  }
}
async function workflowPath(root) {
  const workflows = await filesMatching(".github/workflows/*.{yml,yaml}", root);
  return workflows.find((path) => /^[\s-]*uses:.*plangate/im.test(readText(join2(root, path)))) ?? WORKFLOW;
}
async function init(run, colour) {
  const { root, options } = run;
  const [setup, workflow] = [await findSetup(run), await workflowPath(root)];
  const files = {
    config: writeIfNew(root, configPath(root, options), renderConfig(setup)),
    workflow: writeIfNew(root, workflow, renderWorkflow(setup))
  };
  return renderSetup(setup, files, colour);
}
export {
  init
};
