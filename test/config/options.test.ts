import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { splitArguments } from '../../src/model/arguments.ts'
import { FLAGS, helpText } from '../../src/config/help.ts'
import { INPUTS, readOptions } from '../../src/config/options.ts'
import { OUTPUTS } from '../../src/config/outputs.ts'
import { Failure } from '../../src/model/failure.ts'

const read = (inputs, surface = 'action') =>
  readOptions(new Map(Object.entries(inputs).map(([name, value]) => [name, [value].flat()])), surface)

function refusal(inputs, surface?) {
  try {
    read(inputs, surface)
  } catch (error) {
    expect(error).toBeInstanceOf(Failure)
    expect(error.reason).toBe('bad-input')
    return error.message
  }
  throw new Error('It was accepted.')
}

const SHA = 'ab'.repeat(32)

describe('accepted', () => {
  test('an empty input is the default', () => {
    expect(read(Object.fromEntries(INPUTS.map((name) => [name, ' \n'])))).toEqual(read({}))
    expect(read({})).toMatchObject({ command: 'plan', failOn: 'blocked', changedOnly: true, concurrency: 8, key: '' })
  })

  test.for([
    ['a list is one item per line', { environment: ' a \r\n\n# old\nb c\n' }, { environment: ['a', 'b c'] }],
    ['a limit of zero is a limit', { 'max-destroy': '0' }, { maxDestroy: 0 }],
    ['case does not matter in a choice', { labels: 'True', comment: 'Never' }, { labels: true, comment: 'never' }],
    ['a repeated flag joins a list', { protect: ['a.b', 'c.*'] }, { protect: ['a.b', 'c.*'] }],
    ['the last of a repeated scalar wins', { concurrency: ['2', '3'] }, { concurrency: 3 }],
    ['an instance key may hold anything', { protect: 'a.b["x, y]"]' }, { protect: ['a.b["x, y]"]'] }],
    ['a key may be a folder', { key: 'envs/prod' }, { key: 'envs/prod' }],
    ['a pin', { 'upgrade-from': 'terraform@v1.5.7' }, { upgradeFrom: { name: 'terraform', version: '1.5.7' } }],
    ['a mask is a regular expression', { mask: 'key-[0-9]+' }, { mask: [/key-[0-9]+/] }],
    [
      'checksums as sha256sum prints them',
      { checksums: `${SHA.toUpperCase()} *a.zip` },
      { checksums: { 'a.zip': SHA } },
    ],
    [
      'a mirror is keyed by its origin',
      { mirrors: 'https://GitHub.com/ = https://mirror.example/gh/' },
      { mirrors: { 'https://github.com': 'https://mirror.example/gh' } },
    ],
    [
      'variables keep their lines, and end in a line break',
      { variables: 'a = <<EOT\n# text\nEOT' },
      { settings: { variables: [{ text: 'a = <<EOT\n# text\nEOT\n' }] } },
    ],
  ])('%s', ([, inputs, expected]) => expect(read(inputs)).toMatchObject(expected))

  test.for(['1.11.5', 'v1.9.1', '1.10', 'latest', '~> 1.9', '>= 1.5, != 1.9.8, < 2', '1.6.0-rc1'])(
    'version %s',
    (text) =>
      expect(read({ 'tofu-version': text }).settings.tools).toEqual([
        { origin: 'the inputs', versions: { tofu: text } },
      ]),
  )

  test("an absent lock-timeout leaves the config's in force", () => {
    expect(read({}).settings.lockTimeout).toBeUndefined()
    expect(parse(readFileSync('action.yml', 'utf8')).inputs['lock-timeout'].default).toBeUndefined()
  })
})

describe('refused', () => {
  test.for([
    ['a mistyped command', { command: 'plam' }, /`plam`\. Did you mean `plan`/],
    ['a word for a number', { 'max-destroy': 'few' }, /`max-destroy` must be a whole number of 0 or more, not `few`/],
    ['a negative limit', { 'max-destroy': '-1' }, /max-destroy/],
    ['no plans at once', { concurrency: '0' }, /1 or more/],
    ['yes for true', { labels: 'yes' }, /`true` or `false`/],
    ['the long name of an engine', { engine: 'opentofu' }, /Did you mean `tofu`/],
    ['a word for a version', { 'tofu-version': 'banana' }, /`tofu-version`.*`banana`/],
    ["npm's caret", { 'terraform-version': '^1.5' }, /Did you mean `~> 1.5`/],
    ["npm's wildcard", { 'terraform-version': '1.5.x' }, /Did you mean `~> 1.5.0`/],
    ['a constraint without its comma', { 'tofu-version': '>= 1.0 < 2.0' }, /comma/],
    ['a duration without a unit', { 'lock-timeout': '300' }, /`30s`/],
    ['a pin without its engine', { 'upgrade-from': '1.5.7' }, /terraform@1.5.7/],
    ['two patterns on a line', { protect: 'a.b, c.d' }, /one address per item/],
    ['a mirror for a path', { mirrors: 'https://github.com/opentofu=https://mirror.example' }, /no path/],
    ['a short checksum', { checksums: 'abc  a.zip' }, /64 hex digits/],
    ['a report of nothing', { command: 'report' }, /`plan-file` or `reports`/],
    ['a plan file that would be ignored', { 'plan-file': 'plan.json' }, /is for the command `report`/],
    ['every wrong input at once', { engine: 'x', concurrency: 'y' }, /`engine`.*\n.*`concurrency`/],
  ])('%s', ([, inputs, message]) => expect(refusal(inputs)).toMatch(message))

  test.for([
    '-out=x',
    '--out x',
    '-json',
    '-detailed-exitcode',
    '-chdir=..',
    '-migrate-state',
    '-force-copy',
    '-from-module=x',
  ])('the argument %s', (argument) => {
    const name = /[a-z][\w-]*/.exec(argument)[0]
    expect(refusal({ 'plan-args': `-refresh=false ${argument}` })).toContain(`cannot hold \`-${name}\``)
    expect(refusal({ 'init-args': argument })).toContain('init-args')
  })

  test.for([
    ['mask', 'CANARY('],
    ['mask-env', 'p@ss CANARY'],
    ['mirrors', 'https://user:CANARY@mirror.example'],
    ['signing-key', 'CANARY'],
    ['token', 'CANARY\nCANARY'],
    ['plan-args', '-var=password=CANARY -out=CANARY'],
  ])('a wrong %s is named and not shown', ([name, value]) => {
    expect(refusal({ [name]: value })).toContain(name)
    expect(refusal({ [name]: value })).not.toContain('CANARY')
  })

  test('the CLI speaks of flags, and has its own commands', () => {
    expect(refusal({ format: 'jsn' }, 'cli')).toMatch(/The flag `--format`.*Did you mean `json`/)
    expect(refusal({ command: 'apply' }, 'cli')).toMatch(/The command must be .*`diff-module`/)
  })
})

describe('engine arguments', () => {
  test.for([
    ['several on a line', '-refresh=false  -parallelism=2', ['-refresh=false', '-parallelism=2']],
    ['a quoted value', `-var 'a=b c' -var="d=e -f"`, ['-var', 'a=b c', '-var=d=e -f']],
    ['one argument with spaces', '-var=team=data  science', ['-var=team=data  science']],
    ['quotes inside brackets stay', '-target=a.b["x y"]', ['-target=a.b["x y"]']],
    ['an object stays whole', '-var=t={"a": "b\\"c", "d": [1, -2]}', ['-var=t={"a": "b\\"c", "d": [1, -2]}']],
    ['escaped quotes', '-target=a.b[\\"x\\"]', ['-target=a.b["x"]']],
    ['a lone apostrophe', "-var=note=it's fine", ["-var=note=it's fine"]],
    ['a Windows path', '-var-file=..\\vars\\a.tfvars', ['-var-file=..\\vars\\a.tfvars']],
    ['a line continuation', '-refresh=false \\', ['-refresh=false']],
  ])('%s', ([, line, expected]) => expect(splitArguments(line)).toEqual(expected))

  test('whatever a shell would take in single quotes arrives unchanged', () => {
    const value = fc.string().map((text) => `-var=x=${text.replaceAll("'", '')}`)
    fc.assert(
      fc.property(fc.array(value, { minLength: 1 }), (values) => {
        expect(splitArguments(values.map((one) => `'${one}'`).join(' '))).toEqual(values)
      }),
    )
  })
})

describe('one table', () => {
  test('the generated files are current', () => {
    expect(execFileSync(process.execPath, ['.ci/generate.mjs', '--check'], { encoding: 'utf8' })).toBe('')
  })

  test('action.yml has every input and output, and its defaults change nothing', () => {
    const { inputs, outputs } = parse(readFileSync('action.yml', 'utf8'))
    expect([Object.keys(inputs), Object.keys(outputs)]).toEqual([INPUTS, Object.keys(OUTPUTS)])
    const defaults = INPUTS.filter((name) => !['token', 'job-matrix'].includes(name)).map((name) => [
      name,
      inputs[name].default ?? '',
    ])
    expect(read(Object.fromEntries(defaults))).toEqual(read({}))
  })

  test('the CLI has no flag that needs GitHub, and its help has all that it has', () => {
    expect(FLAGS).toMatchObject({ base: 'string', 'changed-only': 'boolean' })
    for (const name of ['token', 'comment', 'key', 'labels', 'pr-number']) expect(FLAGS).not.toHaveProperty(name)
    for (const name of Object.keys(FLAGS)) expect(helpText()).toMatch(new RegExp(`--(\\[no-\\])?${name} `))
  })

  test("a command's help has its own flags", () => {
    expect(helpText('report')).toContain('--plan-file')
    expect(helpText('plan')).not.toContain('--plan-file')
    expect(helpText('diff-provider')).toContain('plangate diff-provider SOURCE OLD NEW')
  })
})
