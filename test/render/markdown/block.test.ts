import { expect, test } from 'vitest'
import { overviewSchema } from '../../../src/model/overview.ts'
import { withoutPlan } from '../../../src/model/report.ts'
import { summaryLine } from '../../../src/render/line.ts'
import { overviewOf } from '../../../src/render/view/overview.ts'
import { samples } from '../samples.ts'
import {
  blocked,
  broken,
  change,
  commentOf,
  DIGEST,
  finding,
  LIMIT,
  pageOf,
  planned,
  read,
  replace,
  report,
  times,
  update,
} from '../support.ts'

const create = change('create', 'queue.new')
const drop = change('delete', 'cache.old')
const dev = (...changes) => planned('dev', changes)
const objecting = (rule) => [{ rule, message: 'objects' }]
const refused = (failure, approvedBy = null) =>
  blocked(planned('dev', [create], { failure }), [LIMIT], DIGEST, approvedBy)
const applied = (name) => planned(name, [create], {}, { status: 'applied' })
const stopped = (failure) => ({
  failure,
  findings: [finding('plan-error', 'breaking', 'input', '`max-destroy` is no number.')],
})
const APPLY = { stage: 'apply' }

test.for([
  ['a failure', [broken('prod'), blocked(dev(drop))], {}, '❌ Plan failed in prod'],
  ['many failures', [...times(3, (i) => broken(`e${i}`)), dev()], {}, '❌ Plan failed in 3 of 4 environments'],
  ['a run that stopped', [], stopped('bad-input'), '❌ Plan failed: the run stopped early'],
  ['destroys', [blocked(dev(drop, replace('db.a')))], {}, '⛔ Blocked: 2 resources would be destroyed in dev'],
  [
    'replacements',
    [blocked(dev(replace('db.a')))],
    {},
    '⛔ Blocked: 1 resource would be destroyed and recreated in dev',
  ],
  [
    'an orphan',
    [blocked(withoutPlan('old', 'removed'), objecting('orphan'))],
    {},
    '⛔ Blocked: the resources of old would be orphaned',
  ],
  ['a looser policy', [blocked(dev(), objecting('policy'))], {}, '⛔ Blocked: the policy of dev would be loosened'],
  [
    'an unreadable base',
    [blocked(dev(), objecting('base-config'))],
    {},
    '⛔ Blocked: the policy of the base commit cannot be read',
  ],
  [
    'a protected move',
    [blocked(dev(change('move', 'db.a')), objecting('protect'))],
    {},
    '⛔ Blocked: protected resources would be moved or forgotten in dev',
  ],
  ['a block without its rule', [blocked(dev(), [])], {}, '⛔ Blocked: the plan of dev needs an approval'],
  [
    'an approval',
    [blocked(dev(drop), [LIMIT], DIGEST, 'lead, owner')],
    {},
    '✅ Approved by lead and owner: 1 resource will be destroyed in dev',
  ],
  ['a pass', [dev(create, update('db.a'))], {}, '✅ 1 to add, 1 to change, nothing destroyed in dev'],
  ['a pass with a replacement', [dev(replace('db.a'))], {}, '⚠️ 1 to add, 1 to destroy (1 replacement) in dev'],
  ['only a move', [dev(change('move', 'db.a'))], {}, '✅ 1 to move, nothing destroyed in dev'],
  [
    'only an output',
    [planned('dev', [], { outputs: [{ name: 'url', action: 'create', values: [] }] })],
    {},
    '✅ 1 output change, nothing destroyed in dev',
  ],
  ['an orphan that no policy blocks', [withoutPlan('old', 'removed')], {}, '⚠️ The resources of old will be orphaned'],
  ['no changes', times(20, (i) => planned(`e${i}`)), {}, '✅ No changes in 20 environments'],
  ['no changes beside untouched ones', [dev(), withoutPlan('a', 'skipped')], {}, '✅ No changes in dev; 1 untouched'],
  [
    'a check that could not run',
    [dev()],
    { findings: [finding('not-checked', 'warning', 'a', 'No.')] },
    '⚠️ No changes in dev; 1 check could not run',
  ],
  [
    'a breaking finding',
    [dev()],
    { findings: [finding('variable-removed', 'breaking', 'a', 'No.')] },
    '⚠️ No changes in dev; 1 breaking finding',
  ],
  [
    'nothing planned',
    times(2, (i) => withoutPlan(`e${i}`, 'skipped')),
    {},
    '✅ Nothing needed planning: 2 environments untouched',
  ],
  ['an apply', [applied('dev')], APPLY, '✅ Applied to dev: 1 added, 0 changed, 0 destroyed'],
  ['a plan that changed', [refused('plan-changed')], APPLY, '⛔ Not applied: dev differs from the reviewed plan'],
  [
    'a partial deploy',
    [applied('net'), refused('blocked')],
    APPLY,
    '⛔ Not applied: dev needs an approval; applied to net',
  ],
  [
    'an approved refusal',
    [refused('not-reviewed', 'lead')],
    APPLY,
    '⏳ Approved by lead, not applied yet: re-run the deploy of dev',
  ],
  [
    'a pending upgrade',
    [broken('dev', 'Upgrade.', 'upgrade-pending')],
    APPLY,
    '❌ Not applied: dev awaits an engine upgrade',
  ],
  ['a failed apply', [broken('dev', 'No.', 'apply-failed')], APPLY, '❌ Apply failed in dev'],
  ['a cancelled apply, which may have written', [broken('dev', 'No.', 'cancelled')], APPLY, '❌ Apply failed in dev'],
  [
    'a superseded apply',
    [],
    { ...APPLY, ...stopped('superseded') },
    '❌ Not applied: a newer commit has its own deploy',
  ],
  ['an upgrade', [applied('dev')], { stage: 'upgrade' }, '✅ Upgraded the state of dev; no infrastructure changed'],
])('the heading tells %s', ([, environments, internal, heading]) => {
  expect(read(commentOf(report(environments, internal))).heading).toBe(heading)
})

test('with no changes the comment is the heading and the footer', () => {
  expect(read(commentOf(samples.unchanged)).text.trim().split(/\n+/)).toEqual([
    '✅ No changes in 20 environments',
    'plangate · commit 8b4c827 · full plans',
  ])
})

test('the alert has the rule, what may be avoidable, and the command in a block of its own', () => {
  const page = read(commentOf(samples.causes))
  expect(page.all('blockquote')).toEqual([
    expect.stringContaining(
      'dev allows 0 destroys without approval. 2 of the 3 may be avoidable (cause 1). To accept all 3',
    ),
  ])
  expect(page.all('pre')[0]).toBe(`/plangate approve ${DIGEST}\n`)
})

test('one command holds every digest, and a rule is told once', () => {
  const digests = times(12, (i) => i.toString(16).repeat(32))
  const page = pageOf(...digests.map((digest, i) => blocked(planned(`e${i}`, [drop]), [LIMIT], digest)))
  expect(page.all('pre')[0]).toBe(`/plangate approve ${digests.join(' ')}\n`)
  expect(page.open.split(LIMIT.message)).toHaveLength(2)
})

test('a blocked single environment has no table, and still its counts', () => {
  expect(pageOf(blocked(dev(create, drop))).open).toContain('Plan: 1 to add, 1 to destroy.')
})

test('rows go worst first, and equal, unchanged and untouched environments share one', () => {
  expect(read(commentOf(samples.twenty)).rows).toEqual([
    'Environment|Result|Add|Change|Destroy|Of which replaced',
    'legacy|⛔ Needs approvalits resources are orphaned, not destroyed',
    'prod-eu|⛔ Needs approvalas staging-0, and replaces database.main|2|1|1|1',
    'dns|✅ Changes1 to move, 1 output change|0|0|0|0',
    'staging-0, staging-1 and 3 more|✅ Changessame resources and attributes|1 each|1 each|0|0',
    '9 unchanged|✅ No changes',
    '3 untouched|➖ Not planned',
    'Total||7|6|1|1',
  ])
})

test('equal addresses with other attributes do not share a row', () => {
  expect(pageOf(planned('a', [update('db.a', 'size')]), planned('b', [update('db.a', 'zone')])).rows).toHaveLength(3)
})

test('equal plans do not share a row where only one is blocked', () => {
  expect(pageOf(planned('a', [drop]), blocked(planned('b', [drop]))).rows.slice(1)).toEqual([
    'b|⛔ Needs approval|0|0|1|0',
    'a|⚠️ Destroys, allowed|0|0|1|0',
  ])
})

test('a failed plan never shows counts', () => {
  expect(pageOf({ ...dev(drop), status: 'error' }, planned('b', [create])).rows[1]).toBe('dev|❌ Failed')
})

test('ten rows are open and the rest fold', () => {
  const page = pageOf(...times(30, (i) => planned(`e${i + 10}`, [update(`db.a${i}`)])))
  expect(page.rows).toHaveLength(11)
  expect(page.all('summary')).toContain('21 more environments')
  expect(page.all('td')).toContain('e39')
})

test('a refused apply names what differs and the way on, in the open', () => {
  const { open } = read(commentOf(samples.refused))
  for (const text of [
    'database.main (update) differs in size',
    'cache.new (create) was not in the review',
    're-run the deploy',
    DIGEST,
    'Waiting on dev',
  ]) {
    expect(open).toContain(text)
  }
})

test('a review that was too large to keep per resource is said', () => {
  expect(pageOf(planned('dev', [create], { review: { hash: 'h', source: 'json' } })).open).toContain(
    'only an identical plan is applied',
  )
})

test.for(Object.entries(samples))('the overview of %s survives being stored', ([, given]) => {
  const overview = overviewOf(given, 'https://github.test/run')
  expect(overviewSchema.parse(JSON.parse(JSON.stringify(overview)))).toEqual(overview)
})

test('an environment takes a bounded part of the overview', () => {
  const long = 'x'.repeat(100_000)
  const differences = times(5000, () => ({ address: long, action: 'update', attributes: times(20, () => long) }))
  const overview = overviewOf(
    report([
      blocked(
        planned('dev', [create], { differences }),
        times(50, () => ({ rule: 'protect', message: long })),
      ),
    ]),
  )
  expect(JSON.stringify(overview).length).toBeLessThan(16_000)
  expect(overview.environments[0].moreDifferences).toBe(4990)
})

test.for([
  ['is the heading without markup', samples.causes, 'Blocked: 3 resources would be destroyed and recreated in dev'],
  [
    'gives the first error',
    samples.failure,
    'Plan failed in prod: Reference to undeclared input variable (prod/main.tf:2)',
  ],
  ['has no emoji', report([planned('🔥⚡')]), 'No changes in ??'],
])('the summary line %s', ([, given, line]) => {
  expect(summaryLine(overviewOf(given))).toBe(line)
})
