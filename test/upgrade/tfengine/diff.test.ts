import { expect, test } from 'vitest'
import { readConfiguration } from '../../../src/source/configuration.ts'
import { loadParser } from '../../../src/hcl/parser.ts'
import { diffRoots } from '../../../src/upgrade/tfengine/diff.ts'
import { readRoot } from '../../../src/upgrade/tfengine/items.ts'
import { movedRefs, refsIn, withNewVersions } from '../../../src/upgrade/tfengine/refs.ts'
import { folder } from '../../support/files.mjs'

async function root(given) {
  const { values = '', ...files } = typeof given === 'string' ? { 'main.tf': given } : given
  const path = folder(files)
  return readRoot(await readConfiguration(path, path, 'tofu'), [
    (await loadParser())({ path: 'terraform.tfvars', text: values }),
  ])
}

const block = (heading, ...lines) => `${heading} {\n${lines.join('\n')}\n}\n`
const topic = (name, ...lines) => block(`resource "topic" "${name}"`, ...lines)
const call = (name, version = '1.0') =>
  block(`module "${name}"`, 'source = "acme/pubsub/google"', `version = "${version}"`)
const moved = (from, to) => block('moved', `from = ${from}`, `to = ${to}`)
const requires = (constraint) => block('terraform', `required_version = "${constraint}"`)
const backend = (prefix) => block('terraform', block('backend "gcs"', `prefix = "${prefix}"`))
const local = (name, text, more = '') => ({
  'main.tf': block(`module "${name}"`, 'source = "./child"') + more,
  'child/main.tf': text,
})

test.for([
  [
    'comments, layout, order and files are nothing',
    topic('a', 'x = [1, 2]', 'y = "${var.y}"'),
    { 'other.tf': `# Licence\n${topic('a', 'y   = var.y', 'x = [\n1, # one\n2,\n]')}` },
    [],
  ],
  ['a new resource is harmless', '', topic('a'), ['added topic.a info']],
  ['a removed resource is destroyed', topic('a'), '', ['removed topic.a breaking']],
  [
    'a removed data source or output is harmless',
    block('data "topic" "a"') + block('output "b"', 'value = 1'),
    '',
    ['removed data.topic.a info', 'removed output.b info'],
  ],
  ['an argument changes', topic('a', 'x = 1'), topic('a', 'x = 2'), ['changed topic.a info']],
  [
    'a nested block changes',
    topic('a', block('rule', 'x = 1')),
    topic('a', block('rule', 'x = 2')),
    ['changed topic.a info'],
  ],
  [
    'the only one of its type is renamed',
    topic('a', 'x = 1'),
    topic('b', 'x = 2'),
    ['renamed topic.a topic.b breaking'],
  ],
  [
    'another type is no rename',
    topic('a'),
    block('resource "queue" "a"'),
    ['removed topic.a breaking', 'added queue.a info'],
  ],
  [
    'several are paired by their arguments',
    topic('a', 'x = 1') + topic('b', 'x = 2'),
    topic('c', 'x = 2') + topic('d', 'x = 1'),
    ['renamed topic.a topic.d breaking', 'renamed topic.b topic.c breaking'],
  ],
  [
    'or else by their names',
    topic('audit', 'x = 1'),
    topic('other', 'x = 2') + topic('audit_logs', 'x = 3'),
    ['renamed topic.audit topic.audit_logs breaking', 'added topic.other info'],
  ],
  [
    'a moved block makes a rename harmless',
    topic('a'),
    topic('b') + moved('topic.a', 'topic.b'),
    ['renamed topic.a topic.b info'],
  ],
  ['a fetched module is renamed', call('a'), call('b', '2.0'), ['renamed module.a module.b breaking']],
  [
    'a generated module is compared inside',
    local('m', topic('a')),
    local('m', ''),
    ['removed module.m.topic.a breaking'],
  ],
  [
    'a moved module takes its contents along',
    local('m', topic('a')),
    local('n', topic('a'), moved('module.m', 'module.n')),
    ['renamed module.m module.n info', 'removed module.m.topic.a info', 'added module.n.topic.a info'],
  ],
  ['another backend stops the configuration', backend('a'), backend('b'), ['changed terraform.backend breaking']],
  ['a new variable without a value stops it', '', block('variable "a"'), ['added var.a breaking']],
  [
    'one with a generated value does not',
    '',
    { 'main.tf': block('variable "a"'), values: 'a = 1' },
    ['added var.a info'],
  ],
  [
    'a raised requirement that the engine meets is harmless',
    requires('>= 0.12'),
    requires('>= 0.14'),
    ['core-version-raised terraform info'],
  ],
  [
    'one that it does not meet stops it',
    requires('>= 0.12'),
    requires('>= 1.10'),
    ['core-version-raised terraform breaking'],
  ],
  ['a lowered requirement is nothing', requires('>= 1.5'), requires('>= 1.0'), []],
])('%s', async ([, before, after, expected]) => {
  const findings = diffRoots(await root(before), await root(after), { name: 'tofu', version: '1.9.1' })
  expect(
    findings.map(({ kind, subject, to, severity }) =>
      [kind.replace('generated-', ''), subject, to, severity].filter(Boolean).join(' '),
    ),
  ).toEqual(expected)
})

const recipe = (path, ref) => `recipe_path = "example.com/acme/suite//${path}?ref=${ref}"\n`
const templated = (ref) =>
  `{{$recipes := "example.com/acme/suite//recipes"}}\n{{$ref := "ref=${ref}"}}\nrecipe_path = "{{$recipes}}/a.hcl?{{$ref}}"\n`

test.for([
  ['a ref in a path', recipe('a.hcl', 'v1'), recipe('a.hcl', 'v2'), ['v2']],
  ['a ref in a template variable', templated('v1'), templated('v2'), ['v2']],
  [
    'a ref in YAML, after another parameter',
    'recipe_path: example.com/a?depth=1&ref=v1',
    'recipe_path: example.com/a?depth=1&ref=v2',
    ['v2'],
  ],
  [
    'only the recipe that moves',
    recipe('a.hcl', 'v1') + recipe('b.hcl', 'v1'),
    recipe('a.hcl', 'v1') + recipe('b.hcl', 'v2'),
    ['v1', 'v2'],
  ],
  ['a recipe that is gone follows its repository', recipe('a.hcl', 'v1'), recipe('b.hcl', 'v2'), ['v2']],
  ['a comment is no ref', recipe('a.hcl', 'v1'), `${recipe('a.hcl', 'v1')}# ${recipe('a.hcl', 'v2')}`, ['v1']],
])('refs: %s', ([, base, head, refs]) => {
  const bumped = withNewVersions(base, head, movedRefs(refsIn([base]), refsIn([head])))
  expect([...refsIn([bumped]).values()]).toEqual(refs)
})
