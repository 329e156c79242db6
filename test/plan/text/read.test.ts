import { expect, test } from 'vitest'
import { readPlans } from '../../../src/plan/read.ts'
import { readPlanText } from '../../../src/plan/text/read.ts'
import { block, described, entry, planJson, planText } from '../plans.ts'

const ADD = '1 to add, 0 to change, 0 to destroy'
const CHANGE = '0 to add, 1 to change, 0 to destroy'
const DESTROY = '0 to add, 0 to change, 1 to destroy'
const REPLACE = '1 to add, 0 to change, 1 to destroy'
const NONE = '0 to add, 0 to change, 0 to destroy'
const changeIn = (text) => described(readPlanText(text)).changes[0]

test.for([
  [
    'is tainted, so it must be replaced',
    '+/-',
    REPLACE,
    { internal: { order: 'create-first', reason: 'replace_because_tainted' } },
  ],
  ['will be replaced, as requested', '-/+', REPLACE, { internal: { reason: 'replace_by_request' } }],
  [
    'will be replaced due to changes in replace_triggered_by',
    '-/+',
    REPLACE,
    { internal: { reason: 'replace_by_triggers' } },
  ],
  ['must be replaced - older instance will not be destroyed', './+', ADD, { internal: { order: 'forget-old' } }],
  ['(deposed object 1a2b) will be destroyed', '-', DESTROY, { action: 'delete', internal: { deposed: '1a2b' } }],
  [
    'will be destroyed\n  # (because index [1] is out of range for count)',
    '-',
    DESTROY,
    { internal: { reason: 'delete_because_count_index' } },
  ],
  ['has moved to demo_thing.new["a b"]', '', NONE, { action: 'move', address: 'demo_thing.new["a b"]' }],
  ['will be updated in-place\n  # (moved from a.old)', '~', CHANGE, { previousAddress: 'a.old' }],
  ['will be imported\n  # (config will be generated)', '', `1 to import, ${NONE}`, { action: 'import' }],
  ['will no longer be managed by Terraform, but will not be destroyed', '.', NONE, { action: 'forget' }],
  [
    'will be removed from the OpenTofu state but will not be destroyed',
    '.',
    `${NONE}, 1 to forget`,
    { action: 'forget' },
  ],
  ['will be purged', 'x', NONE, { action: 'unrecognised', internal: { verbs: ['will be purged'] } }],
])('the header "%s" is read', ([phrase, symbol, summary, expected]) => {
  expect(changeIn(planText(block(phrase, symbol), summary))).toMatchObject(expected)
})

test.for([
  [
    'escapes',
    '      ~ a = "x -> \\"y\\"" -> "\\u00e9 # forces replacement"',
    [{ path: 'a', before: '"x -> \\"y\\""', after: '"é # forces replacement"' }],
  ],
  [
    'a long number',
    '      ~ a = 9007199254740992 -> 9007199254740993',
    [{ path: 'a', before: '9007199254740992', after: '9007199254740993' }],
  ],
  ['a sensitive value', '      ~ a = (sensitive value)', [{ path: 'a', before: '(sensitive)', after: '(sensitive)' }]],
  [
    'a sensitive block',
    '      + b {\n          # At least one attribute in this block is (or was) sensitive,\n        }',
    [{ path: 'b[0]', after: '(sensitive)' }],
  ],
  [
    'a list',
    '      ~ a = [\n            # (2 unchanged elements hidden)\n          + "x",\n        ]',
    [{ path: 'a[2]', after: '"x"' }],
  ],
  ['a labelled block', '      ~ b "k" {\n          - c = 1 -> null\n        }', [{ path: 'b.k.c', before: '1' }]],
  ['an unknown block', '      + b (known after apply)', [{ path: 'b[0]', unknown: true }]],
  ['a new type', '      ~ a = [\n          - 1,\n        ] -> "x"', [{ path: 'a', before: '[1]', after: '"x"' }]],
  [
    'jsonencode',
    '      ~ a = jsonencode(\n          ~ {\n              ~ b = 1 -> 2\n            }\n        )',
    [{ path: 'a.b', before: '1', after: '2' }],
  ],
  [
    'a heredoc that imitates the plan',
    '      ~ a = <<-EOT\n            EOT\n            Error: no\n            - item\n          + Plan: 9 to add\n        EOT',
    [
      {
        path: 'a',
        lines: [
          ...['EOT', 'Error: no', '- item'].map((text) => ({ mark: ' ', text })),
          { mark: '+', text: 'Plan: 9 to add' },
        ],
      },
    ],
  ],
])('values: %s', ([, lines, values]) => {
  expect(changeIn(planText(block('will be updated in-place', '~', lines), CHANGE)).internal.values).toEqual(values)
})

const FORCED = planText(
  block(
    'must be replaced',
    '-/+',
    '      ~ m = { # forces replacement\n          ~ "k" = 1 -> 2\n        }\n      ~ n = 1 -> 2 # forces replacement\n      ~ o = 1 -> 2',
  ),
  REPLACE,
)
const prefixed = (prefix, text = FORCED) => text.replace(/^(?=.)/gm, prefix)
const unit = (name, text = FORCED) => prefixed(`10:00:00.000 STDOUT [${name}] tofu: `, text)

test.for([
  ['as printed', FORCED],
  ['with no-break spaces', FORCED.replaceAll(' ', '\u00a0')],
  ['with CRLF', FORCED.replaceAll('\n', '\r\n')],
  ['with colours', FORCED.replace(/Plan:|~|must be/g, '\x1b[1m$&\x1b[0m')],
  ['without indentation', FORCED.replace(/^ +/gm, '').replaceAll('~', '!~')],
  ['with symbols in the first column', FORCED.replace(/^( +)~/gm, '!~$1')],
  ['inside a wrapper', `[command]/bin/tofu plan\n${FORCED}::debug::stdout: ${FORCED.replaceAll('\n', '%0A')}\n`],
  ['from a job log', prefixed('2026-01-01T10:00:00.1234567Z ')],
  ['from Terragrunt', `10:00:00.000 INFO   Downloading\n${prefixed('10:00:00.000 STDOUT terraform: ')}`],
  ['with its Plan: line repeated', `${FORCED}Plan: ${REPLACE}.\n`],
  ['before a warning that quotes an error', `${FORCED}╷\n│ Warning: Odd\n│ \n│ Error: quoted\n╵\n`],
])('a plan is read %s', ([, text]) => {
  const [{ plan, text: cleaned }, ...others] = readPlans(text)
  expect([described(plan).changes[0].forcedBy, others]).toEqual([['m.k', 'n'], []])
  expect(cleaned).toMatch(/^OpenTofu will perform/)
})

const JSON_PLAN = planJson([entry(['create'])])
const interleaved = unit('a')
  .split('\n')
  .flatMap((line, at) => [line, unit('b').split('\n')[at]])
  .join('\n')

test.for([
  ['interleaved units have their names', interleaved, ['a', 'b']],
  ['a unit that only initialises gives no plan', unit('a') + unit('b', 'Initializing the backend...\n'), ['a']],
  [
    'texts without names are numbered',
    `${FORCED}No changes. Infrastructure is up-to-date.\n${FORCED}`,
    ['1', '2', '3'],
  ],
  ['JSON documents are numbered', `${JSON_PLAN}\n${JSON_PLAN}`, ['1', '2']],
  [
    'JSON that a wrapper repeats is one plan',
    `[command]tofu show\n${JSON_PLAN}\n::debug::stdout: ${JSON_PLAN}`,
    [undefined],
  ],
])('%s', ([, text, labels]) => expect(readPlans(text).map(({ label }) => label)).toEqual(labels))

test('JSON after the text is no part of the text', () => {
  expect(readPlans(`${FORCED}{\n  "value": "CANARY"\n}`)[0].text).not.toContain('CANARY')
})

test.for([
  ['an empty file', '', /empty/],
  ['a binary plan', 'PK\x03\x04', /binary/],
  ['other text', 'Initializing the backend...', /holds no plan/],
  [
    'a body that is cut short',
    FORCED.replace(REPLACE, '2 to add, 0 to change, 1 to destroy'),
    /says 2 to add, but it lists 1 to add/,
  ],
  ['a Plan: line alone', `Plan: ${DESTROY}.`, /cut short/],
  ['a count that we do not know', `Plan: ${NONE}, 1 to purge.`, /1 to purge/],
  ['a missing Plan: line', FORCED.replace(/^Plan.*/m, ''), /no `Plan:` line/],
  ['a cut plan before a whole one', FORCED.replace(/^Plan.*/m, 'No changes.'), /no `Plan:` line/],
  ['a last plan that only refreshed', `${FORCED}a.b: Refreshing state... [id=1]`, /no `Plan:` line/],
  ['a change without a header', FORCED.replace(/ {2}# demo.*/, ''), /names its address/],
  [
    'a partial plan',
    FORCED.replace(/will perform.*/, 'planned the following actions, but then encountered a problem:'),
    /failed plan/,
  ],
  ['an error after the plan', `${FORCED}╷\n│ Error: No\n╵`, /failed plan/],
  ['an indented error', `${FORCED}  ╷\n  │ Error: No\n  ╵`, /failed plan/],
  ['a failed unit', unit('a') + unit('b', 'Error: No\n'), /Unit `b`.*failed plan/],
  ['an error of Terragrunt', `${unit('a')}10:00:00.000 ERROR  Run failed`, /failed plan/],
  ['a failure in the run summary', `${unit('a')}   Failed       1`, /failed plan/],
  ['an error between documents', `${JSON_PLAN}\nError: No\n${JSON_PLAN}`, /failed plan/],
  ['a cut second document', `${JSON_PLAN}\n${JSON_PLAN.slice(0, -3)}`, /cut short/],
  ['a document without its start', `${JSON_PLAN}\n${JSON_PLAN.slice(3)}`, /not valid JSON/],
  ['deep nesting', planText(block('will be created', '+', '+ a = {\n'.repeat(9000)), ADD), /500 levels/],
])('%s is refused', ([, text, message]) => expect(() => readPlans(text)).toThrow(message))

test('terraform 0.11: keys with dots, hidden values, and an id that forces nothing', () => {
  const body = `-/+ module.a.demo_thing.it[0] (new resource required)
      id:         "1" => <computed> (forces new resource)
      password:   <sensitive> => <sensitive> (attribute changed)
      tags.%:     "1" => "1"
      tags.a.b:c: "x" => "y" (forces new resource)`
  expect(changeIn(planText(body, REPLACE)).internal.values).toEqual([
    { path: 'tags["a.b:c"]', before: '"x"', after: '"y"', forces: true },
    { path: 'password', before: '(sensitive)', after: '(sensitive)' },
    { path: 'id', before: '"1"', unknown: true },
  ])
})

test('drift is listed and not counted, and outputs alone are changes', () => {
  const drift = block('has changed', '~', '      ~ a = 1 -> 2')
  const text = `Note: Objects have changed outside of OpenTofu\n\n${drift}\n\nChanges to Outputs:\n  - gone = 1 -> null\n`
  expect(described(readPlanText(text))).toMatchObject({
    status: 'changes',
    changes: [],
    drift: [{ action: 'update' }],
    outputs: [{ name: 'gone', action: 'delete', values: [{ path: 'gone', before: '1' }] }],
  })
})
