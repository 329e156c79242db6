import { describe, expect, test, vi } from 'vitest'
import { explain } from '../../../src/pipeline/plan/explain.ts'
import { readPlanJson } from '../../../src/plan/json/read.ts'
import { Redactor } from '../../../src/plan/secrets/redactor.ts'
import { readPlanText } from '../../../src/plan/text/read.ts'
import { planned, story } from '../../explain/planned.ts'
import { after, before, sides } from '../../explain/shapes.mjs'
import { folder } from '../../support/files.mjs'
import { TERRAFORM, TOFU } from '../../support/programs.mjs'

const SCANNER_ROUTE = 'module.dev.module.scanner.null_resource.scanner_route'
const APP_ROUTE = 'module.dev.module.antivirus.module.route.null_resource.app_route'

describe.for([TOFU, TERRAFORM])('%s', (engine) => {
  test('two chained module depends_on are one cause, and timestamp() is another', async () => {
    const run = await planned(engine, { before, after }, { dir: 'envs/dev' })
    const explanation = await run.explain()
    const [ordering] = explanation.causes
    expect(run.plan.counts).toMatchObject({ add: 3, change: 5, destroy: 3 })
    expect(explanation.causes).toMatchObject([
      {
        title: 'a module-level `depends_on` delays lookups until apply',
        remedy: expect.stringContaining('there and at `modules/env/antivirus.tf:4`'),
        file: 'modules/env/scanner.tf',
        line: 5,
        source: 'depends_on = [module.logshipper]',
        edited: true,
        avoidable: true,
      },
      { title: '`timestamp()` replaces a resource on every run', file: 'modules/cors/main.tf', line: 3, edited: false },
    ])
    for (const route of [SCANNER_ROUTE, APP_ROUTE]) {
      const { root, steps } = story(explanation, route)
      expect([root, run.lineOf(steps.at(-1))]).toEqual([ordering, 'release = "2024.2"'])
    }

    const others = run.plan.resources.filter(({ action }) => action === 'update' || action === 'read')
    const told = others.map(({ address }) => {
      const { root, follows = [] } = story(explanation, address)
      return [
        address.split('.').at(-1),
        root === ordering ? 'cause 1' : follows.map((it) => it.split('.').at(-1)).join(),
      ]
    })
    expect(Object.fromEntries(told)).toEqual({
      logshipper_app: '',
      logshipper_route: 'logshipper_app',
      logs_policy: 'logshipper_app',
      ...Object.fromEntries(
        ['scanner_app', 'antivirus_app', 'domain', 'org', 'space'].map((name) => [name, 'cause 1']),
      ),
    })

    const fromPlan = await run.explain({ source: undefined })
    expect(story(fromPlan, APP_ROUTE).root).toEqual({ ...story(fromPlan, SCANNER_ROUTE).root, title: ordering.title })
    const lookups = story(fromPlan, APP_ROUTE)
      .subjects.map((subject) => subject.split('.route.')[1])
      .filter(Boolean)
    expect(lookups.join(' ')).toMatch(/^(null_resource\S+ )+data.local_file.space.*data.local_file.domain$/)
    const fromText = await explain(readPlanText(run.text), { redactor: new Redactor() })
    expect(story(fromText, APP_ROUTE).root.title).toBe('`triggers` of `null_resource` is unknown until apply')
  })
})

test("a Terragrunt unit is traced through the repository's files to its inputs, and its rename is proved", async () => {
  const files = sides({
    'live/terragrunt.hcl': 'terraform {\n  source = "../module"\n}\ninputs = {\n  sizes = { db = «1¦2» }\n}\n',
    'module/main.tf': `variable "sizes" {\ntype = map(number)\n}\n${block('db', 'var.sizes.db')}${block('«old¦new»', '"r"')}`,
  })
  const run = await planned(TOFU, files, { dir: 'live', terragrunt: 'terragrunt@1.0.6', original: 'module' })
  const explanation = await run.explain({ session: run.session })
  expect(story(explanation, 'terraform_data.db').steps).toMatchObject([
    { file: 'module/main.tf', line: 5 },
    { file: 'live/terragrunt.hcl', line: 5 },
  ])
  expect(explanation.findings).toMatchObject([
    { to: 'terraform_data.new', message: expect.stringContaining('A trial plan with') },
  ])
})

test('a plan with no destroy reads no code and makes no plan, and still says what an update follows', async () => {
  const main = `resource "terraform_data" "app" {
  input = "«1¦2»"
}
resource "terraform_data" "route" {
  input = terraform_data.app.output
}
`
  const run = await planned(TOFU, sides({ 'main.tf': main }))
  const [plans, reads] = [vi.spyOn(run.session, 'plan'), vi.fn()]
  const explanation = await run.explain({ session: run.session, source: new Proxy({}, { get: reads }) })
  expect([...explanation.annotations]).toEqual([['terraform_data.route', { follows: ['terraform_data.app'] }]])
  expect([plans.mock.calls, reads.mock.calls, explanation.findings]).toEqual([[], [], []])
})

const entry = (address, change, more = {}) => ({ address, mode: 'managed', type: 'terraform_data', change, ...more })

const replaced = (address, { unknown = false, before = 'a', after = 'b' } = {}) =>
  entry(address, {
    actions: ['delete', 'create'],
    before: { id: 'old', triggers_replace: before },
    after: unknown ? {} : { triggers_replace: after },
    after_unknown: { id: true, triggers_replace: unknown },
    replace_paths: [['triggers_replace']],
  })

const planOf = (changes, more = {}) =>
  readPlanJson(JSON.stringify({ format_version: '1.2', planned_values: {}, resource_changes: changes, ...more }))

function explainIn(files, plan, { dir = '.', ...context } = {}) {
  const root = folder(files)
  return explain(plan, {
    redactor: new Redactor(),
    source: { folder: `${root}/${dir}`, root, engine: 'tofu' },
    ...context,
  })
}

const block = (name, value, more = '') =>
  `resource "terraform_data" "${name}" {\n${more}triggers_replace = ${value}\n}\n`
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i))

test('2,000 replacements with one root share one trace', async () => {
  const main = `locals {\nid = terraform_data.up.id\n}\n${block('up', '"b"')}${block('n', 'local.id', 'count = 2000\n')}`
  const many = times(2000, (i) => replaced(`terraform_data.n[${i}]`, { unknown: true }))
  const editedLines = vi.fn(async () => new Set([5]))
  const { annotations: changes, causes } = await explainIn(
    { 'main.tf': main },
    planOf([...many, replaced('terraform_data.up')]),
    {
      editedLines,
    },
  )
  const tails = [...changes.values()].flatMap((change) => change.causes.slice(1))
  expect([tails.length, new Set(tails).size]).toEqual([4000, 2])
  expect(causes).toMatchObject([{ line: 5, edited: true }])
  expect(editedLines).toHaveBeenCalledOnce()
})

test('20,000 replacements without their code share one chain', async () => {
  const plan = planOf(times(20_000, (i) => replaced(`terraform_data.r${i}`)))
  const { annotations: changes, causes } = await explain(plan, { redactor: new Redactor() })
  expect([changes.size, new Set(changes.values()).size, causes.length]).toEqual([20_000, 1, 1])
})

test('roots that call one edited module give one id', async () => {
  const call = (name) => `module "${name}" {\nsource = "../m"\n}\n`
  const files = { 'a/main.tf': call('one'), 'b/main.tf': call('two'), 'm/main.tf': block('db', '"b"') }
  const a = await explainIn(files, planOf([replaced('module.one.terraform_data.db')]), { dir: 'a' })
  const b = await explainIn(files, planOf([replaced('module.two.terraform_data.db')]), { dir: 'b' })
  expect(a.causes).toMatchObject([{ file: 'm/main.tf', line: 2 }])
  expect(b.causes).toEqual(a.causes)
})

const locals = (lines) => `locals {\n${lines.join('\n')}\n}\n${block('it', 'local.l0')}`
const IT = [replaced('terraform_data.it', { unknown: true })]

test.for([
  ['a long chain of locals', locals([...times(3000, (i) => `l${i} = local.l${i + 1}`), 'l3000 = uuid()']), IT],
  ['a cycle of locals', locals(['l0 = local.l1', 'l1 = local.l0']), IT],
  [
    'a long chain of resources',
    times(3000, (i) => block(`r${i}`, `terraform_data.r${i + 1}.id`)).join('') + block('r3000', 'uuid()'),
    times(3001, (i) => replaced(`terraform_data.r${i}`, { unknown: true })),
  ],
  ['a resource that refers to itself', block('it', 'terraform_data.it.id'), IT],
])('%s is cut, and that is said', async ([, main, entries]) => {
  const { annotations: changes, findings } = await explainIn({ 'main.tf': main }, planOf(entries))
  expect(findings).toMatchObject([{ kind: 'not-checked', message: expect.stringContaining('too long') }])
  expect(changes.get(entries[0].address).causes.at(-1).message).toContain('stops here')
  expect(Math.max(...[...changes.values()].map(({ causes }) => causes.length))).toBeLessThan(70)
})

test('a chain that is too long to show still ends at its root', async () => {
  const main = locals([...times(80, (i) => `l${i} = local.l${i + 1}`), 'l80 = uuid()'])
  const { annotations: changes, findings } = await explainIn({ 'main.tf': main }, planOf(IT))
  expect(changes.get('terraform_data.it').causes.slice(-2)).toMatchObject([{ subject: '…' }, { subject: 'uuid()' }])
  expect(findings).toMatchObject([{ kind: 'not-checked' }])
})

test('no line is quoted while a file is unread, since it may hold the sensitive variable', async () => {
  const files = { 'main.tf': block('it', '"b"'), 'variables.tf': 'variable "x" {{' }
  const { causes } = await explainIn(files, planOf([replaced('terraform_data.it')]))
  expect(causes.map(({ line, source }) => [line, source])).toEqual([[2, undefined]])
})

test('renames of one name in different folders are different causes', async () => {
  const old = entry('terraform_data.old', { actions: ['delete'], before: { triggers_replace: 'b' } })
  const now = entry('terraform_data.new', { actions: ['create'], after: { triggers_replace: 'b' } })
  const files = { 'a/main.tf': block('new', '"b"'), 'b/main.tf': block('new', '"b"') }
  const [a, b] = await Promise.all(['a', 'b'].map((dir) => explainIn(files, planOf([old, now]), { dir })))
  expect(a.causes[0].title).toBe(b.causes[0].title)
  expect(a.causes[0].id).not.toBe(b.causes[0].id)
})

test('locals that each use the one before twice are traced once each', async () => {
  const main = locals([...times(50, (i) => `l${i} = "\${local.l${i + 1}}\${local.l${i + 1}}"`), 'l50 = "b"'])
  const { causes, findings } = await explainIn({ 'main.tf': main }, planOf([replaced('terraform_data.it')]))
  expect([causes.map(({ line }) => line), findings]).toEqual([[52], []])
})

test('a file that the parser rejects is not checked, and its resources are not called removed', async () => {
  const configuration = {
    root_module: { resources: [{ address: 'terraform_data.n', count_expression: { constant_value: 0 } }] },
  }
  const gone = entry(
    'terraform_data.n[0]',
    { actions: ['delete'], before: {} },
    { action_reason: 'delete_because_count_index' },
  )
  const { findings, causes } = await explainIn({ 'main.tf': 'resource "x" {{' }, planOf([gone], { configuration }))
  expect(findings).toMatchObject([{ kind: 'not-checked', file: 'main.tf' }])
  expect(causes).toMatchObject([{ title: 'the `count` of `terraform_data.n` is lower' }])
})

test('any other trouble is not checked, and the plan still tells what it can', async () => {
  const editedLines = () => Promise.reject(new Error('git failed'))
  const { findings, causes } = await explainIn(
    { 'main.tf': block('it', '"b"') },
    planOf([replaced('terraform_data.it')]),
    { editedLines },
  )
  expect(findings).toMatchObject([{ kind: 'not-checked', message: expect.stringContaining('git failed') }])
  expect(causes).toMatchObject([{ title: '`triggers_replace` of `terraform_data` has a new value' }])
})

test('a value that was changed outside the code is not blamed on the code', async () => {
  const drift = entry('terraform_data.it', {
    actions: ['update'],
    before: { triggers_replace: 'b' },
    after: { triggers_replace: 'a' },
  })
  const plan = planOf([replaced('terraform_data.it')], { resource_drift: [drift] })
  const { causes } = await explainIn({ 'main.tf': block('it', '"b"') }, plan)
  expect(causes).toMatchObject([{ title: '`triggers_replace` of `terraform_data.it` was changed outside this code' }])
})

test('a deposed object has a cause of its own, beside the current one', async () => {
  const deposed = entry('terraform_data.it', { actions: ['delete'], before: {} }, { deposed: 'abc' })
  const explanation = await explainIn(
    { 'main.tf': block('it', '"b"') },
    planOf([replaced('terraform_data.it'), deposed]),
  )
  expect(story(explanation, 'terraform_data.it (deposed abc)').root.title).toMatch(/earlier replacement/)
  expect(story(explanation, 'terraform_data.it').root.line).toBe(2)
})

test("an element of a set is found by its values, since the plan's order is not the code's", async () => {
  const rule = (name, port) => `rule {\nname = "${name}"\nport = ${port}\n}\n`
  const main = `resource "terraform_data" "it" {\n${rule('web', 443)}${rule('db', 5432)}}\n`
  const rules = (port) => ({
    rule: [
      { name: 'db', port },
      { name: 'web', port: 443 },
    ],
  })
  const change = { actions: ['delete', 'create'], before: rules(3306), after: rules(5432), replace_paths: [['rule']] }
  const { causes } = await explainIn({ 'main.tf': main }, planOf([entry('terraform_data.it', change)]))
  expect(causes).toMatchObject([{ source: 'port = 5432' }])
})
