import { expect, test } from 'vitest'
import { samples } from '../samples.ts'
import {
  broken,
  change,
  commentOf,
  finding,
  pageOf,
  planned,
  read,
  replace,
  report,
  times,
  update,
} from '../support.ts'

const cause = (id, fields = {}) => ({ id, title: `reason ${id}`, file: 'main.tf', line: 3, ...fields })
const withFindings = (...findings) => pageOf(planned('dev', [], {}, { findings }))
const occurrences = (text, part) => text.split(part).length - 1

test.for([
  ['its forcing attribute and order', replace('db.a'), 'db.a is destroyed, then recreated, because zone changes.'],
  ['that the new one comes first', replace('db.a', { order: 'create-first' }), 'recreated, then the old one destroyed'],
  ['no order where the plan has none', replace('db.a', { order: undefined }), 'db.a is replaced, because'],
  ['an unknown value', replace('db.a', { values: [{ path: 'zone', before: '1', unknown: true }] }), 'zone is unknown'],
  ['a taint', change('replace', 'db.a', { reason: 'replace_because_tainted' }), 'it is tainted'],
  ['a request', change('replace', 'db.a', { reason: 'replace_by_request' }), '-replace'],
  ['a trigger', change('replace', 'db.a', { reason: 'replace_by_triggers' }), 'replace_triggered_by'],
  ['a key that left', change('delete', 'db.a["x"]', { reason: 'delete_because_each_key' }), 'its key left for_each'],
  [
    'a reason from a newer engine',
    change('delete', 'db.a', { reason: 'delete_because_new' }),
    'the engine says delete_because_new',
  ],
  ['a deposed object', change('delete', 'db.a', { deposed: 'd1' }), 'the deposed object d1'],
  [
    'an unknown action',
    change('unrecognised', 'db.a', { verbs: ['purge'] }),
    'possibly destroyed, because plangate does not know the action purge',
  ],
  ['its origin', replace('db.a', {}, { origin: 'upgrade-and-edit' }), 'changes (upgrade and edit, not separable).'],
  ['its origin alone', change('delete', 'db.a', {}, { origin: 'pending' }), 'db.a is destroyed (already pending).'],
])('a destroy without a cause tells %s in the open', ([, destroy, text]) => {
  expect(pageOf(planned('dev', [destroy])).open).toContain(text)
})

test('causes go largest first, with their line, resources and remedy', () => {
  const { open } = read(commentOf(samples.causes))
  expect(open).toMatch(
    /Cause 1: a module-level depends_on.* · shop\/web.tf:21, changed in this[^]*route.public[^]*Fix: Remove[^]*Cause 2: timestamp\(\).*not changed/,
  )
})

test('a chain folds, from root to effect, and tells a shared step once', () => {
  const page = read(commentOf(samples.causes))
  expect(page.all('li').map((step) => step.split(' ')[0])).toEqual([
    'app.shipper',
    'module.web',
    'route.public',
    'route.private',
  ])
  expect(page.open).not.toContain('source_hash')
})

test.for([
  ['at the line of its cause', { file: 'main.tf', line: 3 }, false],
  ['at no line', {}, false],
  ['at another line', { file: 'main.tf', line: 9 }, true],
  ['where the trace stops', { internal: { stops: true } }, true],
])('a chain of one step %s', ([, fields, isTold]) => {
  const causes = [{ subject: 'db.a', message: 'The one step.', ...fields }]
  const page = pageOf(planned('dev', [replace('db.a', { cause: 'a' }, { causes })], { causes: [cause('a')] }))
  expect([page.text.includes('The one step'), page.text.includes('How cause')]).toEqual([isTold, isTold])
})

test('a common module is stated once, and the full address stays in a fold', () => {
  const page = pageOf(
    planned('dev', [change('delete', 'module.m["a.b"].db.a'), change('delete', 'module.m["a.b"].module.n.db.b')]),
  )
  expect(page.rows).toEqual(['Destroyed (in module.m["a.b"])', 'db.a', 'module.n.db.b'])
  expect(page.text).toContain('module.m["a.b"].module.n.db.b')
})

test('values appear only inside folds', () => {
  const page = read(commentOf(samples.replacement))
  expect([page.text.includes('"east"'), page.open.includes('east')]).toEqual([true, false])
})

test.for([
  ['of a resource', (i) => `route.private[${i}]`, 'route.private[*] ×12'],
  ['of a module', (i) => `module.zone["${i}"].route.private`, 'module.zone[*].route.private ×12'],
])('many instances %s collapse, and each is still in a fold', ([, addressOf, entry]) => {
  const page = pageOf(
    planned(
      'dev',
      times(12, (i) => change('delete', addressOf(i), { cause: 'a' })),
      { causes: [cause('a')] },
    ),
  )
  expect(page.open).toContain(entry)
  expect(page.text).toContain(addressOf(11))
})

test('instances with different fates do not collapse together', () => {
  const { rows } = pageOf(planned('dev', [...times(30, (i) => replace(`db.a[${i}]`)), change('delete', 'db.a[30]')]))
  expect(rows.slice(1).map((row) => row.split('|')[0])).toEqual(['db.a[30]', 'db.a[*] ×30'])
})

test('a cause in twelve environments is told once', () => {
  const { open } = pageOf(
    ...times(12, (i) => planned(`e${i}`, [replace('db.a', { cause: 'a' })], { causes: [cause('a')] })),
  )
  expect([occurrences(open, 'Cause'), occurrences(open, 'zone')]).toEqual([1, 1])
  expect(open).toContain('In each of e0, e1 and 10 more')
})

test('three causes are open, and the destroys of the others are still named', () => {
  const ids = ['a', 'b', 'c', 'd', 'e']
  const page = pageOf(
    planned(
      'dev',
      ids.map((id) => replace(`db.${id}`, { cause: id })),
      { causes: ids.map((id) => cause(id)) },
    ),
  )
  expect(page.rows.slice(1)).toEqual(['db.d|zone changes|4', 'db.e|zone changes|5'])
  expect([page.open.includes('reason e'), page.text.includes('Cause 5: reason e')]).toEqual([false, true])
})

test('a delete stays in view among many replacements', () => {
  expect(pageOf(planned('dev', [...times(500, (i) => replace(`db.a${i}`)), change('delete', 'db.z')])).open).toContain(
    'db.z',
  )
})

test('updates that only become unknown are apart, with what they follow', () => {
  const page = read(commentOf(samples.causes))
  expect(page.all('summary')).toContain('3 updates in dev: 1 with new values, 2 that only become unknown until apply')
  expect(page.all('td')).toEqual(expect.arrayContaining(['follows module.logs.app.shipper', 'cause 1']))
})

test.for([
  ['a create', change('create', 'db.a'), '1 new resource', 'db.a'],
  ['a read', change('read', 'data.zone.a'), '1 data source read during apply', 'data.zone.a'],
  [
    'an import that rides on an update',
    change('update', 'db.a', { importing: true }),
    '1 import',
    'then updated in place',
  ],
  ['a move', change('move', 'db.new', {}, { previousAddress: 'db.old' }), '1 move', 'from db.old'],
  [
    'a move that rides on a replacement',
    replace('db.new', {}, { previousAddress: 'db.old' }),
    '1 move',
    'then destroyed',
  ],
  ['a forget', change('forget', 'db.a'), '1 removal from state: not destroyed, but no longer managed', 'db.a'],
])('%s has a fold that counts it', ([, given, summary, text]) => {
  const page = pageOf(planned('dev', [given]))
  expect(page.all('summary')).toContain(summary)
  expect(page.text).toContain(text)
})

test('outputs and drift have folds', () => {
  const outputs = [{ name: 'url', action: 'delete', values: [{ path: 'url', before: '"a"' }] }]
  const page = pageOf(planned('dev', [], { outputs, drift: [change('delete', 'db.a')] }))
  expect(page.all('pre')).toEqual(['# output url is removed\n- url = "a"\n'])
  expect(page.all('td')).toEqual(['db.a', 'it no longer exists'])
})

test('environments share a diff only where their values are equal', () => {
  const page = pageOf(
    ...[
      ['a', '1'],
      ['b', '1'],
      ['c', '2'],
    ].map(([name, size]) => planned(name, [update('db.a', 'size', size)])),
  )
  expect(page.all('pre').map((diff) => diff.trim().at(-1))).toEqual(['1', '2'])
})

test('the first error is open with its place and body, and the others fold', () => {
  const environment = broken('dev', 'First', 'plan-failed', {
    file: 'main.tf',
    line: 2,
    internal: { detail: 'The body.' },
  })
  const page = pageOf({
    ...environment,
    findings: [...environment.findings, finding('plan-error', 'breaking', 'Second', 'Second')],
  })
  expect(page.open).toMatch(/First \(main.tf:2\)\s+The body\./)
  expect([page.open.includes('Second'), page.text.includes('Second')]).toEqual([false, true])
})

test('an error that environments share is told once', () => {
  expect(occurrences(pageOf(broken('a'), broken('b')).text, 'Unsupported argument')).toBe(1)
})

test('a run that stopped early says why', () => {
  const findings = [finding('plan-error', 'breaking', 'input', '`max-destroy` is no number.')]
  expect(read(commentOf(report([], { failure: 'bad-input', findings }))).open).toContain('max-destroy is no number.')
})

test('moved blocks are open, in one fence for the environments that need the same', () => {
  const block = (name) => `moved {\n  from = db.${name}\n  to   = db.new_${name}\n}`
  const findings = ['a', 'b'].map((name) =>
    finding('moved-suggested', 'warning', `db.${name}`, 'Renamed.', { internal: { detail: block(name) } }),
  )
  const page = pageOf(planned('dev', [], {}, { findings }), planned('prod', [], {}, { findings }))
  expect(page.all('pre')).toEqual([`${block('a')}\n\n${block('b')}\n`])
  expect(page.open).toContain(block('b'))
  expect(page.open).toContain('Renamed.')
})

test('bumps, steps and what breaks are open, and the rest is a count and a fold', () => {
  const page = read(commentOf(samples.upgrade))
  expect(page.rows).toEqual(
    expect.arrayContaining([
      'Provider hashicorp/tls|3.4.0|4.3.0|1 breaking and 3 notes',
      'tofu@1.9.1|✅ Clean',
      'tofu@1.11.5|⚠️ It would update certificate.api.',
    ]),
  )
  expect(page.open).toContain('certificate.algorithm is now read-only. Remove it. (app/main.tf:6)')
  expect(page.open).toContain('2 from the upgrade; 1 already pending')
  expect([page.open.includes('request.a0'), page.text.includes('request.a0')]).toEqual([false, true])
})

test.for(['upgrade-mixed', 'engine-downgrade', 'upgrade-path-invalid', 'not-checked'])(
  '%s is open at any severity',
  (kind) => {
    expect(withFindings(finding(kind, 'info', 'subject', 'Look here.')).open).toContain('Look here.')
  },
)

test("a failed step keeps the engine's words in a fold", () => {
  const page = withFindings(
    finding('engine-step', 'breaking', 'tofu@1.9.1', 'Fails.', { internal: { detail: 'No such provider.' } }),
  )
  expect([page.open.includes('No such provider'), page.text.includes('No such provider')]).toEqual([false, true])
})

test('warnings fold, also where nothing changes', () => {
  const page = withFindings(...['One', 'Two'].map((name) => finding('plan-warning', 'warning', name, name)))
  expect([page.all('summary'), page.open.includes('Two'), page.text.includes('Two')]).toEqual([
    ['2 warnings'],
    false,
    true,
  ])
})
