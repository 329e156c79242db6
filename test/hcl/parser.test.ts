import fc from 'fast-check'
import { expect, test } from 'vitest'
import { constant, namesOf, references } from '../../src/hcl/expressions.ts'
import { parseModule } from '../../src/hcl/module.ts'
import { loadParser } from '../../src/hcl/parser.ts'

const parse = await loadParser()
const expression = (text) => parse({ path: 'a.tf', text: `x = ${text}\n` }).attributes.get('x').value
const names = (value) => references(value).map((reference) => namesOf(reference).join('.'))

test.for([
  ['a.b + c.d * e.f[0].g', ['a.b', 'c.d', 'e.f.g']],
  ['!var.on && (local.x).y == -var.n', ['var.on', 'local.x.y', 'var.n']],
  ['var.a ? b.c[*].id : d.e.*.f', ['var.a', 'b.c.id', 'd.e.f']],
  ['module.m[each.key].out.0', ['module.m.out', 'each.key']],
  ['{ key = var.a, (var.k) = 1, "q" : local.b }', ['var.a', 'var.k', 'local.b']],
  ['{ for k, v in var.m : k => v.x + local.y if v.on }', ['var.m', 'local.y']],
  [
    '"a-${var.b}%{ for x in var.c }${x}${var.d}%{ endfor }%{ if var.e }y%{ else }${var.f}%{ endif }"',
    ['var.b', 'var.c', 'var.d', 'var.e', 'var.f'],
  ],
  ['<<-EOT\n  a ${var.b}\n  EOT', ['var.b']],
  ['f(var.a, /* c */ g(var.b)...).c[var.d]', ['var.a', 'var.b', 'var.d']],
  ['provider::aws::arn_parse(var.a)', ['var.a']],
])('references in %s', ([text, expected]) => expect(names(expression(text))).toEqual(expected))

test.for([
  ['" a\\n\\"\\u00e9 $${b} "', ' a\n"é ${b} '],
  ['1e+09', 1e9],
  ['-2.5', -2.5],
  ['[true, null, "", { a = 1, "b c" = [] }]', [true, null, '', { a: 1, 'b c': [] }]],
  ['<<-EOT\n    a\n      b\\n\n  EOT', 'a\n  b\\n\n'],
  ['[var.a]', undefined],
])('the constant %s', ([text, expected]) => expect(constant(expression(text))).toEqual(expected))

test('a template keeps the text around its interpolations', () => {
  expect(expression('"${path.module}/ a ${var.b} "').parts.map((part) => part.text ?? part)).toEqual([
    'path.module',
    '/ a ',
    'var.b',
    ' ',
  ])
})

test('blocks, attributes and map keys have their lines, with CRLF and wide characters too', () => {
  const [block] = parse({
    path: 'a.tf',
    text: '# 🙂\r\nresource "a" b {\r\n  m = {\r\n    k = "é"\r\n  }\r\n}\r\n',
  }).blocks
  expect(block).toMatchObject({ type: 'resource', labels: ['a', 'b'], line: 2, endLine: 6 })
  expect(block.attributes.get('m').value.entries).toMatchObject([{ name: 'k', line: 4, value: { value: 'é' } }])
})

test.for([
  ['a.tf', 'a = 1\nb "c" {\n'],
  ['a.tf', `a = ${'['.repeat(5000)}${']'.repeat(5000)}\n`],
  ['a.tf.json', '{"a":'],
])('a broken %s gives no partial body', ([path, text]) => {
  const file = parse({ path, text })
  expect([file.errorLine > 0, file.attributes.size, file.blocks]).toEqual([true, 0, []])
})

test('JSON syntax gives the same model', async () => {
  const module = await parseModule([
    {
      path: 'a.tf.json',
      text: JSON.stringify({
        '//': 'A comment',
        terraform: { backend: { s3: { key: 'k' } } },
        variable: { v: { type: 'list(string)', default: ['${x}'] } },
        resource: { a: { b: { one: '${var.v}', two: 'x-${local.l}', depends_on: ['c.d'] } } },
      }),
    },
  ])
  const { attributes } = module.resources.get('a.b')
  expect([...attributes.values()].map(({ value }) => [value.kind, ...names(value)])).toEqual([
    ['reference', 'var.v'],
    ['template', 'local.l'],
    ['tuple', 'c.d'],
  ])
  expect(constant(module.variables.get('v').attributes.get('default').value)).toEqual(['${x}'])
  expect([module.variables.get('v').attributes.get('type').value.name, module.backend.labels]).toEqual(['list', ['s3']])
})

test('overrides replace single arguments, and only OpenTofu reads .tofu files', async () => {
  const sources = Object.entries({
    'a_override.tf': 'variable "v" {\n  default = 2\n}\nterraform {\n  backend "local" {}\n}\n',
    'main.tf': 'variable "v" {\n  default = 1\n  nullable = false\n}\nterraform {\n  backend "s3" {}\n}\n',
    'x.tf': 'output "tf" {}\n',
    'x.tofu': 'output "tofu" {}\n',
  }).map(([path, text]) => ({ path, text }))
  const [tofu, terraform] = [await parseModule(sources, 'tofu'), await parseModule(sources, 'terraform')]
  expect([...tofu.variables.get('v').attributes.values()].map(({ value }) => value.value)).toEqual([2, false])
  expect([tofu.backend.labels, [...tofu.outputs.keys()], [...terraform.outputs.keys()]]).toEqual([
    ['local'],
    ['tofu'],
    ['tf'],
  ])
})

test('any text is parsed or rejected, and never crashes', () => {
  const token = fc.constantFrom(
    ...'a b.c 1 = " ${ %{ } { [ ] ( ) , ? : . * - + for in if endif <<E \nE\n \n # \\ é'.split(' '),
    ' ',
  )
  fc.assert(
    fc.property(fc.array(token, { maxLength: 14 }), (tokens) => {
      const file = parse({ path: 'a.tf', text: `x = ${tokens.join('')}\n` })
      return file.errorLine !== undefined || Array.isArray(references(file.attributes.get('x').value))
    }),
    { numRuns: 3000 },
  )
})
