// Writes action.yml, plangate.schema.json and docs/reference.md from the tables in src/config.
// With --check it writes nothing, and fails if one of them is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { stringify } from 'yaml'

const root = fileURLToPath(new URL('..', import.meta.url))
const NOTICE = 'Generated from src/config by `node .ci/generate.mjs`.'

async function loadTables() {
  const files = ['table', 'keys', 'help', 'outputs', 'values']
  const contents = files.map((name) => `export * from './src/config/${name}.ts'`).join('\n')
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: root },
    bundle: true,
    format: 'esm',
    write: false,
  })
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`)
}

const tables = await loadTables()
const { CLI_ONLY, CLI_COMMANDS, COMMANDS, ENTRY_KEYS, OUTPUTS, POLICY_KEYS, TOP_KEYS, UPGRADE_KEYS } = tables
const { optionsWhere, trueOrFalse } = tables

const code = (text) => `\`${text}\``
const mapValues = (entries, make) => Object.fromEntries(entries.map(([name, value]) => [name, make(value, name)]))
const sentences = (...parts) => parts.filter(Boolean).join(' ')
const choicesOf = ({ read }) => read.choices && `One of ${read.choices.map(code).join(', ')}.`
const inputs = optionsWhere(({ only }) => only !== 'cli')

function actionYml() {
  const input = (option, name) => ({
    description: sentences(
      option.description,
      choicesOf(option),
      option.list && 'One per line.',
      option.otherwise && `Default: ${option.otherwise}.`,
    ),
    required: false,
    default: { token: '${{ github.token }}', 'job-matrix': '${{ toJSON(matrix) }}' }[name] ?? option.default,
  })
  const action = {
    name: 'plangate',
    description: JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).description,
    branding: { icon: 'shield', color: 'purple' },
    inputs: mapValues(inputs, input),
    outputs: mapValues(Object.entries(OUTPUTS), (description) => ({ description })),
    runs: { using: 'node24', main: 'dist/action.js' },
  }
  return `# ${NOTICE}\n${stringify(action, { lineWidth: 0, singleQuote: true })}`
}

function schemaJson() {
  // plangate reads `1.10` and `2024` as the text that was typed, but an editor sees numbers.
  const text = { type: ['string', 'number'] }
  const shapes = {
    text,
    list: { anyOf: [text, { type: 'array', items: text }] },
    count: { type: 'integer', minimum: 0 },
    boolean: { type: 'boolean' },
    map: { type: 'object', additionalProperties: { type: ['string', 'number', 'boolean'] } },
  }
  const reference = (name) => ({ allOf: [{ $ref: `#/definitions/${name}` }] })
  const section = (name) =>
    name === 'environments' ? { type: 'array', items: reference('environment') } : reference(name)
  const own = (keys) =>
    mapValues(Object.entries(keys), ({ shape, description }, name) => ({
      description,
      ...(shapes[shape] ?? section(name)),
    }))
  function sharedShape({ read, list }, name) {
    if (name === 'variables') return { type: 'object' }
    if (read === trueOrFalse) return shapes.boolean
    if (read.choices) return { enum: read.choices }
    return list ? shapes.list : text
  }
  const shared = mapValues(
    optionsWhere(({ key }) => key),
    (option, name) => ({ description: option.description, ...sharedShape(option, name) }),
  )
  const object = (properties) => ({ type: 'object', additionalProperties: false, properties })
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    $comment: NOTICE,
    title: 'plangate.yml',
    ...object({ ...own(TOP_KEYS), ...shared }),
    definitions: {
      environment: { ...object({ ...own(ENTRY_KEYS), ...shared }), required: ['name'] },
      policy: object(own(POLICY_KEYS)),
      upgrade: object(own(UPGRADE_KEYS)),
    },
  }
  return `${JSON.stringify(schema, null, 2)}\n`
}

function table(heads, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`
  return [line(heads), `|${'---|'.repeat(heads.length)}`, ...rows.map(line)].join('\n')
}

function usersOf({ commands }) {
  if (!commands) return 'all'
  if (commands.length === 0) return 'init'
  const others = Object.keys(COMMANDS).filter((name) => !commands.includes(name))
  return others.length === 1 ? `all but ${others[0]}` : commands.join(', ')
}

function referenceMd() {
  const commands = [
    ...Object.entries(COMMANDS).map(([name, text]) => [
      code(name),
      CLI_COMMANDS.includes(name) ? 'both' : 'action',
      text,
    ]),
    ...Object.entries(CLI_ONLY).map(([name, check]) => [
      code(`${name} ${check.operands}`.trim()),
      'CLI',
      check.description,
    ]),
  ]
  const options = optionsWhere(() => true).map(([name, option]) => [
    code(name) + (option.list ? ' (list)' : '') + (option.key ? ' ◆' : ''),
    sentences(
      option.description,
      choicesOf(option),
      option.default && `Default: ${code(option.default)}.`,
      option.otherwise && `Default: ${option.otherwise}.`,
      option.only && (option.only === 'cli' ? 'CLI only.' : 'Action only.'),
    ),
    usersOf(option),
  ])
  const switches = optionsWhere((one) => one.read === trueOrFalse && one.only !== 'action' && one.default === 'true')
  const keys = (of) =>
    table(
      ['Key', 'Meaning'],
      Object.entries(of).map(([name, { shape, description }]) => [
        code(name) + (['list', 'map'].includes(shape) ? ` (${shape})` : ''),
        description,
      ]),
    )
  return `<!-- ${NOTICE} -->
# Reference

Nothing here is ever renamed or removed, but lists of values, such as \`failure-reason\`, may grow. Treat a value that you do not know as a failure. [Detailed rules and limits](details.md) has the fine print.

## Commands

${table(['Command', 'In', 'Does'], commands)}

The CLI prints its result to stdout and its progress to stderr. It exits with 0 for a pass, 1 for an error, and 2 for a blocked plan or a breaking finding from one of its three checks.

## Inputs and flags

The input \`x-y\` is the flag \`--x-y\` and, where it is marked ◆, a key of \`plangate.yml\`. An empty input is the default. A list is one item per line in an input, a repeated flag, or a YAML list or one string in the config; a line that starts with \`# \` is a comment. ${switches.map(([name]) => code(`--no-${name}`)).join(' and ')} turn those flags off.

${table(['Name', 'Meaning', 'Used by'], options)}

A line of \`init-args\` or \`plan-args\` is one argument, such as \`-var=team=data science\`, or several with shell quoting. Nothing is expanded, and quotes inside brackets stay. These are refused: ${[...tables.REFUSED_ARGUMENTS.keys()].map((name) => code(`-${name}`)).join(', ')}.

## Outputs

They are set when the step fails, too.

${table(
  ['Output', 'Meaning'],
  Object.entries(OUTPUTS).map(([name, text]) => [code(name), text]),
)}

## plangate.yml

[Environments](environments.md) has examples, and says how the levels merge. An unknown key is an error. For completion in an editor, point it at [plangate.schema.json](../plangate.schema.json).

### Top level

Every ◆ key, as a default for all environments, and:

${keys(TOP_KEYS)}

### An environment

Every ◆ key, and:

${keys(ENTRY_KEYS)}

### policy

[The gate](gate.md) explains the policy and its patterns.

${keys(POLICY_KEYS)}

### upgrade

${keys(UPGRADE_KEYS)}
`
}

const files = { 'action.yml': actionYml(), 'plangate.schema.json': schemaJson(), 'docs/reference.md': referenceMd() }
for (const [name, text] of Object.entries(files)) {
  const path = join(root, name)
  if (!process.argv.includes('--check')) writeFileSync(path, text)
  else if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    console.error(`${name} is stale. Run: node .ci/generate.mjs`)
    process.exitCode = 1
  }
}
