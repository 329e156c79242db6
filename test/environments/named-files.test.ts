// Files that an environment reads without naming them in a call of its own, and roots that are easily missed.
import { expect, test, vi } from 'vitest'
import { GENERATORS } from '../../src/engine/generators/generators.ts'
import { touchedBy } from '../../src/environments/affected/touched.ts'
import { hiddenEdits } from '../../src/pipeline/scope/selection.ts'
import { backend, baseAndHead, calls, config, inventoryOf, runs, uses } from './repository.ts'

async function isTouched(files, path) {
  const { base, head } = await baseAndHead(files, { [path]: 'edited' })
  return (await touchedBy(head, base, [path], GENERATORS)).has('app')
}

const root = (code, more = {}) => ({ 'app/main.tf': backend() + code, ...more })
const entry = (settings) => ({ 'plangate.yml': config([{ name: 'app', 'working-directory': 'app', ...settings }]) })
const READER = '${file("../shared/init.sh")}'
const local = (value) => ({ 'app/locals.tf': `locals {\n  it = ${value}\n}\n` })

test.for([
  ['a template reads', root(uses('templatefile("a.tftpl", {})'), { 'app/a.tftpl': `#!/bin/sh\n${READER}\n` })],
  [
    "a module's template reads through another",
    root(calls('../m'), {
      'm/main.tf': uses('templatefile("${path.module}/a.tftpl", {})'),
      'm/a.tftpl': '${templatefile("../m/b.tftpl", {})}',
      'm/b.tftpl': READER,
    }),
  ],
  ['one of several templates reads', root(uses('templatefile("t/${var.os}.tftpl", {})'), { 'app/t/a.tftpl': READER })],
  ['terraform.tfvars names', root('', { 'app/terraform.tfvars': 'paths = { a = "../shared/init.sh" }\n' })],
  [
    'a var file names',
    root('', { 'v/a.tfvars.json': '{"a":"../shared/init.sh"}', ...entry({ 'var-file': '../v/a.tfvars.json' }) }),
  ],
  ['the config gives to a variable', root('', entry({ variables: { a: '../shared/init.sh' } }))],
  ['an argument gives', root('', entry({ 'plan-args': '-var=a=../shared/init.sh' }))],
  ['a YAML file names', root(uses('yamldecode(file("c.yml"))'), { 'app/c.yml': 'script: ../shared/init.sh\n' })],
  ['a local names', root('', local('upper("../shared/init.sh")'))],
  ['lies in a folder that a local names', root(uses('local.it'), local('{ chart = "../shared" }'))],
  ['a command line names', root(uses('["sh", "-c", "cat ../shared/init.sh"]'))],
  ['a glob of a unit marks', { 'app/terragrunt.hcl': 'locals {\n  a = mark_glob_as_read("../shared/*.sh")\n}\n' }],
  [
    "a unit's var file names",
    {
      'app/terragrunt.hcl': 'terraform {\n  extra_arguments "a" {\n    required_var_files = ["../a.tfvars"]\n  }\n}\n',
      'a.tfvars': 'path = "../shared/init.sh"\n',
    },
  ],
])('a file counts that %s', async ([, files]) => {
  expect([await isTouched(files, 'shared/init.sh'), await isTouched(files, 'other/x')]).toEqual([true, false])
})

test('a template that computes a path can read anything, and one that reads nothing cannot', async () => {
  const rendering = (text) => root(uses('templatefile("a.tftpl", {})'), { 'app/a.tftpl': text })
  expect(await isTouched(rendering('${file(path)}'), 'other/x')).toBe(true)
  expect(await isTouched(rendering('${name}: open(file(x))'), 'other/x')).toBe(false)
})

test("the job's own arguments and variables name files too", async ({ onTestFinished }) => {
  onTestFinished(() => void vi.unstubAllEnvs())
  vi.stubEnv('TF_CLI_ARGS', '-var-file ../v/a.tfvars')
  vi.stubEnv('TF_CLI_ARGS_init', '-backend-config=../v/b.hcl')
  vi.stubEnv('TF_VAR_script', '../v/c.sh')
  const paths = ['v/a.tfvars', 'v/b.hcl', 'v/c.sh', 'v/d']
  expect(await Promise.all(paths.map((path) => isTouched(root(''), path)))).toEqual([true, true, true, false])
})

const EMPTY = 'terraform {\n  backend "s3" {}\n}\n'
test.for([
  ['with a backend of its own', { 'm/main.tf': backend('m') }, ['app', 'm']],
  ['with an empty backend and a file for it', { 'm/main.tf': EMPTY, 'm/prod.tfbackend': '' }, ['app', 'm']],
  ['not with an empty backend alone', { 'm/main.tf': EMPTY }, ['app']],
  ['nor where a unit runs it', { 'm/main.tf': backend('m'), 'u/terragrunt.hcl': runs('../m') }, ['app', 'u']],
])('a called folder is a root %s', async ([, files, names]) => {
  expect((await inventoryOf(root(calls('../m'), files))).all.map(({ name }) => name)).toEqual(names)
})

test('a root in a hidden folder is named when it changes, unless it is excluded', async () => {
  const files = root('', { '.infra/db/main.tf': backend('db'), '.cache/m/main.tf': '' })
  const changed = ['.infra/db/main.tf', '.cache/m/main.tf']
  expect(hiddenEdits(await inventoryOf(files), changed)).toMatchObject([{ kind: 'not-checked', subject: '.infra/db' }])
  expect(hiddenEdits(await inventoryOf(files), ['app/main.tf'])).toEqual([])
  expect(hiddenEdits(await inventoryOf({ ...files, 'plangate.yml': "working-directory: '!.infra'" }), changed)).toEqual(
    [],
  )
})
