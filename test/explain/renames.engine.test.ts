import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { beforeAll, describe, expect, test, vi } from 'vitest'
import { confirmed, movedBlock } from '../../src/explain/moved.ts'
import { findRenames } from '../../src/explain/renames.ts'
import { proveRenames } from '../../src/pipeline/plan/moved-trial.ts'
import { write } from '../support/files.mjs'
import { TERRAFORM, TOFU } from '../support/programs.mjs'
import { RENAMES } from './cases.ts'
import { planned, story, together } from './planned.ts'
import { sides } from './shapes.mjs'

const suggested = ({ findings }) => findings.filter(({ kind }) => kind === 'moved-suggested')

const USER = `resource "terraform_data" "«key¦token»" {
  input = "r9"
}
resource "terraform_data" "user" {
  triggers_replace = terraform_data.«key¦token».id
}
`

describe.for([TOFU, TERRAFORM])('%s', (engine) => {
  let run, explanation, plans
  const snapshot = () => [
    run.session.transcript.length,
    readdirSync(run.root),
    readFileSync(join(run.root, 'terraform.tfstate'), 'utf8'),
  ]
  let untouched
  beforeAll(async () => {
    run = await planned(
      engine,
      sides(
        together(
          RENAMES.map(([, code]) => code),
          { 'main.tf': USER },
        ),
      ),
    )
    untouched = snapshot()
    const spy = vi.spyOn(run.session, 'plan')
    explanation = await run.explain({ session: run.session })
    plans = spy.mock.calls.length
  })

  test.for(RENAMES.map(([rule, , pairs], i) => [rule, `module.c${i}.`, pairs]))('%s', ([, prefix, pairs]) => {
    const own = suggested(explanation).filter(({ subject }) => subject.startsWith(prefix))
    expect(own.map(({ subject, to }) => `${subject} ${to}`.replaceAll(prefix, '')).sort()).toEqual(pairs)
  })

  test('one trial plan proves them all, and leaves the log, the folder and the state as they were', () => {
    expect(plans).toBe(1)
    expect(snapshot()).toEqual(untouched)
  })

  test('the rename is the root cause of its delete, and of what uses the new resource', () => {
    const { root } = story(explanation, 'terraform_data.key')
    expect(root).toMatchObject({
      title: '`terraform_data.key` looks renamed to `terraform_data.token`',
      avoidable: true,
    })
    expect(story(explanation, 'terraform_data.user').root).toBe(root)
  })

  test('with no session, a unique match is offered as unproved', async () => {
    const messages = suggested(await run.explain()).map(({ message }) => message)
    expect(messages).toHaveLength(suggested(explanation).length + 1)
    for (const message of messages) expect(message).toContain('unproved')
  })

  test('a block that the engine refuses does not lose the others', async () => {
    const rename = (from, to) => ({ from, to, block: { from, to } })
    const candidates = [
      rename('terraform_data.user', 'terraform_data.other'),
      rename('terraform_data.key', 'terraform_data.token'),
    ]
    const { renames, findings } = await proveRenames(candidates, run.session)
    expect(renames.map(({ from }) => from)).toEqual(['terraform_data.key'])
    expect(findings).toMatchObject([{ kind: 'not-checked', message: expect.stringContaining('terraform_data.user') }])
    expect(snapshot()).toEqual(untouched)
  })

  test('the blocks, pasted in the root module, leave only the destroys that are no rename', async () => {
    write(run.root, {
      'moved.tf': suggested(explanation)
        .map(({ internal }) => `${internal.detail}\n`)
        .join(''),
    })
    const { plan } = await run.session.plan()
    expect(plan.counts.destroy).toBe(4)
  })

  test('an engine without moved blocks gets no suggestion', async () => {
    run.plan.engine = { version: '1.0.11' }
    expect(suggested(await run.explain())).toEqual([])
  })
})

test.for([
  [
    'a value that is still unknown is kept with an update',
    { size: 1 },
    { after: { size: 1 }, afterUnknown: { tag: true } },
    1,
  ],
  ['a value that turns out different refutes the pair', { size: 1 }, { after: { size: 1, tag: 'b' } }, 0],
  [
    'an update does not prove an object of which nothing is known',
    {},
    { after: { size: 1 }, afterUnknown: { tag: true } },
    0,
  ],
])('%s', ([, known, outcome, kept]) => {
  const before = { size: 1, tag: 'a' }
  const afterUnknown = { tag: true, size: !known.size }
  const resources = [
    { address: 'disk.old', mode: 'managed', action: 'delete', before },
    { address: 'disk.new', mode: 'managed', action: 'create', after: known, afterUnknown },
  ]
  const candidates = findRenames({ source: 'json', resources })
  const trial = {
    resources: [{ address: 'disk.new', previousAddress: 'disk.old', action: 'update', before, ...outcome }],
  }
  expect([candidates.length, confirmed(candidates, trial).length]).toEqual([1, kept])
})

test('a key that an older engine prints raw is escaped', () => {
  expect(movedBlock({ from: 'a.b["${x}"]', to: 'a.b["$${x} %{y}"]' })).toBe(
    'moved {\n  from = a.b["$${x}"]\n  to   = a.b["$${x} %%{y}"]\n}',
  )
})

test('a delete and a create are paired exactly when each is the only one with their values', () => {
  const values = fc.array(fc.integer({ min: 1, max: 8 }), { maxLength: 8 })
  const side = (action, name) => (size, i) => ({
    address: `disk.${name}${i}`,
    mode: 'managed',
    action,
    ...(action === 'delete' ? { before: { id: `${i}`, size } } : { after: { size }, afterUnknown: { id: true } }),
  })
  fc.assert(
    fc.property(values, values, (olds, news) => {
      const resources = [...olds.map(side('delete', 'old')), ...news.map(side('create', 'new'))]
      const isAlone = (all, size) => all.filter((other) => other === size).length === 1
      const expected = olds.flatMap((size, i) =>
        isAlone(olds, size) && isAlone(news, size) ? [`disk.old${i} disk.new${news.indexOf(size)}`] : [],
      )
      const found = findRenames({ source: 'json', resources }).map(({ from, to }) => `${from} ${to}`)
      expect(found.sort()).toEqual(expected.sort())
    }),
  )
})
