import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Redactor } from '../../../src/plan/secrets/redactor.ts'
import { suggestedDiffs } from '../../../src/render/view/fixes.ts'
import { readUnitModule } from '../../../src/source/terragrunt/module.ts'
import { graft } from '../../../src/upgrade/module-tree.ts'
import { diffInterfaces } from '../../../src/upgrade/module/diff.ts'
import { canMake, editedFiles } from '../../../src/upgrade/module/fix/files.ts'
import { patchOf } from '../../../src/upgrade/module/fix/patch.ts'
import { proposeFix } from '../../../src/upgrade/module/fix/propose.ts'
import { folder } from '../../support/files.mjs'
import { configurationOf, output, variable } from './modules.ts'

const OLD =
  variable('use_cache', 'default = false') +
  variable('spare', 'type = any', 'default = []') +
  variable('zone_id', 'type = string', 'default = null') +
  variable('admin', 'default = "root"') +
  output('host_name', 'box.a.id')
const NEW =
  variable('cache_use', 'default = false') +
  variable('zone_ids', 'type = list(string)', 'default = null') +
  variable('admin', 'default = "me"') +
  output('name_host', 'box.a.id')

async function fixed(files, name) {
  const [root, old, now] = [folder(files), await configurationOf(OLD), await configurationOf(NEW)]
  const unit = name.endsWith('.hcl') ? await readUnitModule({ root, dir: 'app', settings: { env: {} } }) : undefined
  const configuration = new Map(unit ? [] : await configurationOf(files))
  const at = unit?.source ?? configuration.get('').calls.get('m')
  const call = unit ? { key: '', at, arguments: unit.inputs } : { key: 'm', parent: '', at, arguments: at.attributes }
  graft(configuration, call.key, now)
  const { needed, defaults } = proposeFix(diffInterfaces(old, now), call, { configuration, unit })
  const edits = [...needed, ...defaults.map(({ edit }) => edit)].filter((edit) => canMake(root, edit))
  const all = editedFiles(root, edits)
  expect(all.map(({ file }) => file)).toEqual([name])
  return all[0].after
}

const calling = (lines) => `module "m" {\n  source = "a/b/c"\n${lines}}\n`
const PIN = '\n  admin = "root"\n'

test.for([
  [
    'a rename keeps its comment',
    calling('  use_cache   = true # why\n'),
    calling(`  cache_use   = true # why\n${PIN}`),
  ],
  [
    'a removal of several lines',
    calling('  spare = (\n    [1,\n2]\n  ) # old\n  admin = 1\n'),
    calling('  admin = 1\n'),
  ],
  ['an old name beside the new one', calling('  use_cache = 1\n  cache_use = 1\n'), calling(`  cache_use = 1\n${PIN}`)],
  ['a rename to a list', calling('  zone_id  = var.zone\n'), calling(`  zone_ids = [var.zone]\n${PIN}`)],
  ['a call on one line', 'module "m" { source = "a/b/c" }\n', calling(PIN)],
  [
    'each read of an output, and no other name',
    calling('') + output('o', '"${module.m[0].host_name}-${module.m[0].host_name}-${module.m[0].host_names}"'),
    calling(PIN) + output('o', '"${module.m[0].name_host}-${module.m[0].name_host}-${module.m[0].host_names}"'),
  ],
])('in a call: %s', async ([, before, after]) => {
  expect(await fixed({ 'main.tf': before }, 'main.tf')).toBe(after)
  expect(await fixed({ 'main.tf': before.replaceAll('\n', '\r\n') }, 'main.tf')).toBe(after.replaceAll('\n', '\r\n'))
})

const UNIT = 'include {\n  path = "../all.hcl"\n}\nterraform {\n  source = "tfr:///a/b/c?version=2"\n}\n'

test.for([
  ['none of its own', '', '\ninputs = {\n  admin = "root"\n}\n'],
  ['an empty object', 'inputs = {}\n', 'inputs = {\n  admin = "root"\n}\n'],
  ['one line', 'inputs = { spare = 1, "use_cache" : true }\n', `inputs = {\n  "cache_use" : true\n${PIN}}\n`],
  ['a merge', 'inputs = merge({}, {\n  use_cache = true\n})\n', `inputs = merge({}, {\n  cache_use = true\n${PIN}})\n`],
])("in a unit's inputs, and never in a file that other units share: %s", async ([, before, after]) => {
  const files = { 'app/terragrunt.hcl': UNIT + before, 'all.hcl': 'inputs = {\n  use_cache = true\n}\n' }
  expect(await fixed(files, 'app/terragrunt.hcl')).toBe(UNIT + after)
  files['app/terragrunt.hcl'] = (UNIT + before).replaceAll('\n', '\r\n')
  expect(await fixed(files, 'app/terragrunt.hcl')).toBe((UNIT + after).replaceAll('\n', '\r\n'))
})

const SECRET = 'Zq81-not-for-print'
const hiding = (text) => new Redactor({ values: [SECRET] }).text(text)

test.for([
  ['plain lines', 'a\nold\nb\n', []],
  ['no last newline, and a byte order mark', '\ufeffa\nold', []],
  ['CRLF', 'a\r\nold\r\nb\r\n', ['--ignore-whitespace']],
  ['a secret nearby', `${SECRET}\na\nold\nb\n`, []],
  ['a secret just above', `a\n${SECRET}\nold\nb\nc\n`, []],
  ['a secret just below', `a\nold\n${SECRET}\nb\n`, ['--unidiff-zero']],
])('git applies the diff of a file with %s, beside a new file', ([, before, flags]) => {
  const [root, after] = [folder({ 'my app/main.tf': before }), before.replace('old', 'new')]
  const patches = [
    { file: 'my app/main.tf', before, after },
    { file: 'moved.tf', after: 'x\n' },
  ].map((each) => patchOf(each, hiding))
  const input = patches.map(({ text }) => text).join('')
  execFileSync('git', ['apply', ...flags], { cwd: root, input, stdio: 'pipe' })
  const read = (file) => readFileSync(join(root, file), 'utf8')
  expect([patches[0].flags, read('my app/main.tf'), read('moved.tf')]).toEqual([flags, after, 'x\n'])
  expect(input).not.toContain(SECRET)
})

const notice = (name, subject, detail, proved = true) => ({
  item: { subject, internal: { detail, fix: { proved, flags: [] } } },
  environments: [name],
})

test('a secret on an edited line is hidden, and the diff is not offered to git', () => {
  const { text } = patchOf({ file: 'f', before: `a = "${SECRET}"\n`, after: `b = "${SECRET}"\n` }, hiding)
  const [{ caption }] = suggestedDiffs([notice('app', 'f', text)])
  expect([text.includes(SECRET), caption.includes('git apply'), text]).toEqual([
    false,
    false,
    expect.stringContaining('+b ='),
  ])
})

test('environments share one diff unless they edit a file differently, and it says where it is unproved', () => {
  const shared = suggestedDiffs([notice('a', 'f', '1\n'), notice('b', 'f', '1\n', false), notice('a', 'g', '2\n')])
  expect(shared).toEqual([{ text: '1\n2\n', caption: expect.stringContaining('unproved in `b`') }])
  expect(suggestedDiffs([notice('a', 'f', '1\n'), notice('b', 'f', '2\n')]).map(({ text }) => text)).toEqual([
    '1\n',
    '2\n',
  ])
})
