import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseConfig, policyFor } from '../../src/config/file.ts'
import { dependencyOrder } from '../../src/config/order.ts'
import { Failure, messageOf } from '../../src/model/failure.ts'

const parse = (text) => parseConfig(text, 'plangate.yml')
const entry = (name, ...lines) => [`  - name: ${name}`, ...lines.map((line) => `    ${line}`)].join('\n') + '\n'
const entries = (...texts) => `environments:\n${texts.join('')}`

async function mistake(text) {
  const error = await parse(text).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(Failure)
  expect(error.reason).toBe('bad-input')
  return messageOf(error)
}

describe('read', () => {
  test.for([
    ['an empty file', '', { environments: [], policy: {} }],
    ['only comments', '# Later.\n---\n', { environments: [] }],
    ['empty sections', 'policy:\nenvironments:\nupgrade:\n', { environments: [], policy: {}, upgrade: {} }],
    ['1.10 stays 1.10', 'tofu-version: 1.10', { settings: { tools: [{ versions: { tofu: '1.10' } }] } }],
    ['a number as a workspace', 'workspace: 2024', { settings: { workspace: '2024' } }],
    ['one string for a list', 'var-file: a b.tfvars', { settings: { varFiles: ['a b.tfvars'] } }],
    ['a block of lines for a list', 'target: |\n  a.b\n  c.d\n', { settings: { targets: ['a.b', 'c.d'] } }],
    ['arguments are split', "plan-args: [-var 'a=b c']", { settings: { planArgs: ['-var', 'a=b c'] } }],
    ['a folder has one spelling', 'working-directory: .\\envs\\a\\', { workingDirectory: [{ value: 'envs/a' }] }],
    [
      'env is text as typed',
      entries(entry('a', 'env: { A: 007, B: true }')),
      { environments: [{ env: { A: '007', B: 'true' } }] },
    ],
    [
      'a number that would change stays text',
      'variables: { id: 9007199254740993, zip: 01234, v: 1.10, n: 3, on: true, no: null, deep: [{ a: 2.5 }] }',
      {
        settings: {
          variables: [
            {
              values: { id: '9007199254740993', zip: '01234', v: '1.10', n: 3, on: true, no: null, deep: [{ a: 2.5 }] },
            },
          ],
        },
      },
    ],
    [
      'anchors and merge keys',
      'environments:\n  - &first\n    name: a\n    workspace: w\n    watch: &files [x]\n  - <<: *first\n    name: b\n    watch: [*files, y]\n',
      { environments: [{ name: 'a' }, { name: 'b', settings: { workspace: 'w' }, watch: ['x', 'y'] }] },
    ],
    [
      'a whole policy',
      "policy:\n  max-destroy: 0\n  protect: a.b\n  exempt: []\n  volatile: ['*.tags.commit']\n  approvers: ['@octo-cat']\n  self-approval: false",
      {
        policy: {
          maxDestroy: 0,
          protect: ['a.b'],
          exempt: [],
          volatile: ['*.tags.commit'],
          approvers: ['octo-cat'],
          selfApproval: false,
        },
      },
    ],
    [
      'terraform to tofu is a step up, and 1.10 comes after 1.9',
      'upgrade:\n  path: [terraform@1.9.8, tofu@1.9.1, tofu@1.10.0]\n  provider-replacements: { registry.terraform.io/-/null: hashicorp/null }',
      {
        upgrade: {
          path: [{ name: 'terraform' }, { version: '1.9.1' }, { version: '1.10.0' }],
          providerReplacements: { 'registry.terraform.io/-/null': 'hashicorp/null' },
        },
      },
    ],
  ])('%s', async ([, text, expected]) => expect(await parse(text)).toMatchObject(expected))

  test.for([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['a BOM', (text) => `\ufeff${text}`],
    ['trailing spaces and tabs', (text) => text.replaceAll('\n', ' \t\n')],
    ['a last document marker', (text) => `${text}---\n`],
  ])('%s changes nothing', async ([, save]) => {
    const text = `tofu-version: 1.11.5\n${entries(entry('a', 'working-directory: app'))}`
    expect(await parse(save(text))).toEqual(await parse(text))
  })
})

describe('mistakes', () => {
  test.for([
    ['a mistyped key', entries(entry('a', 'depends_on: []')), 3, /`depends_on`.*Did you mean `depends-on`/],
    ['a mistyped policy key', 'policy: { max_destroy: 0 }', 1, /Did you mean `max-destroy`/],
    ['a key at the wrong level', '\nmax-destroy: 0', 2, /belongs in a policy/],
    ['a key like none', 'policy:\n  zzzzzzzzz: 1', 2, /The keys are `max-destroy`/],
    ['a limit without a value', 'policy:\n  max-destroy:\n', 2, /has no value/],
    ['a list for one value', 'workspace: [a]', 1, /one value, not a list/],
    ['a map for a list', 'backend-config:\n  key: a', 2, /KEY=VALUE/],
    ['a map of environments', 'environments:\n  prod: {}', 2, /must be a list/],
    ['a list for the file', '- name: a', 1, /top level must be a map/],
    ['an entry without a name', 'environments:\n  - working-directory: a', 2, /needs a `name`/],
    ['a wrong version', '\ntofu-version: ^1.5', 2, /~> 1.5/],
    ['a refused argument', 'plan-args:\n  - -lock=false\n  - -out=x', 3, /-out/],
    ['a tab', 'policy:\n\tmax-destroy: 0', 2, /tab/],
    ['a no-break space', 'workspace:\u00a0a\npolicy: {}', 1, /no-break space/],
    ['a repeated key', 'policy: {}\npolicy: {}', 2, /already on line 1/],
    ['a second document', 'policy: {}\n---\nworkspace: a', 2, /one YAML document/],
    ['an unquoted star', 'policy:\n  volatile:\n    - *.tags.commit', 3, /needs quotes/],
    ['a lone star', 'policy:\n  protect: [*]', 2, /needs quotes/],
    ['a merge conflict', '<<<<<<< HEAD\nworkspace: a\n=======\nworkspace: b\n>>>>>>> b\n', 1, /merge conflict/],
    ['a name in env with a sign', entries(entry('a', 'env: { A=B: c }')), 3, /variable's name/],
    ['an unquoted exclusion', 'working-directory:\n  - envs/*\n  - !envs/old', 3, /`!` needs quotes/],
    ['an unquoted constraint', 'tofu-version: >= 1.9', 1, /constraint needs quotes/],
    ['curly quotes', 'policy:\n  protect: [‘a.*’]', 2, /one address/],
    ['a team as an approver', 'policy:\n  approvers: [acme/ops]', 2, /Teams/],
    ['a folder above the repository', entries(entry('a', 'working-directory: a/../..')), 3, /inside the repository/],
    ['an absolute folder', 'working-directory: /srv/app', 1, /inside the repository/],
    ['a folder and a generator', entries(entry('a', 'working-directory: a', 'tfengine-config: a.hcl')), 2, /either/],
    ['a duplicate name', entries(entry('a'), entry('a')), 3, /`a` is a duplicate of line 2/],
    ['an unknown dependency', entries(entry('meta'), entry('b', 'depends-on: [mtea]')), 4, /Did you mean `meta`/],
    ['a cycle', entries(entry('a', 'depends-on: [b]'), entry('b', 'depends-on: a')), 3, /cycle: `a` → `b` → `a`/],
    ['depending on itself', entries(entry('a', 'depends-on: a')), 3, /cycle/],
    ['a path that descends', 'upgrade:\n  path:\n    - tofu@1.10.0\n    - tofu@1.9.1', 4, /descends.*ascending/],
    ['a path that repeats', 'upgrade:\n  path:\n    - tofu@1.9.1\n    - tofu@v1.9.1', 4, /repeats/],
    ['a path back to terraform', 'upgrade:\n  path:\n    - tofu@1.6.0\n    - terraform@1.9.8', 4, /back to/],
    ['a step that is not exact', 'upgrade:\n  path: [terraform@1.5]', 2, /exact version/],
    ['a manifest and a path', 'upgrade:\n  brokerpak: m.yml\n  path: []', 3, /already gives/],
    ['a replacement that is no address', 'upgrade:\n  provider-replacements: { aws: hashicorp/aws }', 2, /`aws`/],
  ])('%s', async ([, text, line, message]) => {
    expect(await mistake(text)).toMatch(new RegExp(`^plangate\\.yml:${line}: `))
    expect(await mistake(text)).toMatch(message)
  })

  test('all are told at once, in the order of their lines', async () => {
    expect(await mistake('engine: x\npolicy: { protec: a }\nworkspce: b')).toMatch(/yml:1: .*\n.*yml:2: .*\n.*yml:3: /)
  })

  test.for([
    'variables: { key=CANARY }',
    'env: x\nvariables: CANARY',
    'variables:\n  a: "CANARY\\q"',
    'backend-config: { a: CANARY }',
  ])('no value of %j is shown', async (text) => expect(await mistake(text)).not.toContain('CANARY'))

  test('aliases cannot blow up', async () => {
    const levels = Array.from({ length: 40 }, (_, at) => `  v${at + 1}: &v${at + 1} [*v${at}, *v${at}]`)
    expect(await mistake(`variables:\n  v0: &v0 x\n${levels.join('\n')}`)).toMatch(/too many values/)
  })

  test('any text gives a config or a mistake with its line', async () => {
    const pieces = [
      'environments',
      'policy',
      'name',
      'variables',
      'env',
      'watch',
      '<<',
      ': ',
      '- ',
      '\n',
      '  ',
      ...'[]{},*&!?|>"a1#',
    ]
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 25 }).map((parts) => parts.join(''))
    const check = async (text) => {
      const result = await parse(text).catch((error) => error)
      expect(result instanceof Failure ? result.place.line > 0 : result.file === 'plangate.yml').toBe(true)
    }
    await fc.assert(fc.asyncProperty(texts, check), { numRuns: 1000 })
  })
})

describe('policyFor', () => {
  const text = `policy: { max-destroy: 0, protect: [a.b] }\n${entries(entry('prod', 'policy: { max-destroy: 2 }'), entry('prod/db', 'policy: { protect: [] }'))}`
  test.for([
    ['an entry overrides key by key', 'prod', { maxDestroy: 2, protect: ['a.b'] }],
    ['NAME/anything belongs to NAME', 'prod/envs/a', { maxDestroy: 2, protect: ['a.b'] }],
    ['the longest name wins', 'prod/db/x', { maxDestroy: 0, protect: [] }],
    ['any other name has the top level', 'production', { maxDestroy: 0, protect: ['a.b'] }],
  ])('%s', async ([, name, expected]) => expect(policyFor(await parse(text), name)).toEqual(expected))

  test('no config is no policy', () => expect(policyFor(undefined, 'prod')).toEqual({}))
})

describe('dependencyOrder', () => {
  test('each item follows what it needs, or a true cycle is told', () => {
    const graphs = fc.array(fc.array(fc.nat(7), { maxLength: 2 }), { minLength: 8, maxLength: 8 })
    fc.assert(
      fc.property(graphs, fc.boolean(), (edges, acyclic) => {
        const needs = (item) => edges[item].filter((other) => !acyclic || other > item)
        const { order, cycle } = dependencyOrder([...edges.keys()], needs)
        expect(order.toSorted()).toEqual([...edges.keys()])
        if (cycle)
          expect(cycle.slice(1).every((item, at) => needs(cycle[at]).includes(item)) && cycle[0] === cycle.at(-1)).toBe(
            true,
          )
        else expect(order.every((item, at) => needs(item).every((other) => order.indexOf(other) < at))).toBe(true)
      }),
    )
  })

  test('a long chain does not overflow the stack', () => {
    expect(dependencyOrder([0], (item) => (item < 50_000 ? [item + 1] : [])).order[0]).toBe(50_000)
  })
})
