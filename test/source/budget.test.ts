import { expect, test } from 'vitest'
import { ParsedTree } from '../../src/source/file-tree.ts'
import { moduleScope, readsOf } from '../../src/source/module-calls.ts'
import { fieldOf, print, Unknown } from '../../src/source/static/value.ts'
import { tree, uses } from '../environments/repository.ts'

const chain = (first, count, next) =>
  [`n0 = ${first}`, ...Array.from({ length: count }, (_, at) => `n${at + 1} = ${next(`local.n${at}`, at)}`)]
    .concat(`last = local.n${count}`)
    .join('\n')
const open = (locals) =>
  ParsedTree.open(tree({ 'app/main.tf': `locals {\n${locals}\n}\n${uses('["${local.last}-x", path.module]')}` }))
const lastOf = (parsed) => fieldOf(moduleScope(parsed, 'app').variables.get('local')(), 'last')
const readsAnything = (parsed) => {
  const { reads, doubts } = readsOf(parsed, 'app')
  return doubts.length > 0 || reads.some(({ path, open }) => open && path === '')
}

// Each of these would take years, or overflow the stack, if it were worked out in full.
test.for([
  ['deep objects', `last = jsonencode(${'{ a = '.repeat(60)}"x"${' }'.repeat(60)})`, false],
  ['chained conditionals', chain('var.name', 60, (n, at) => `var.f${at} ? "\${${n}}-${at}" : ${n}`), false],
  [
    'lists that share their items',
    `${chain('[1]', 60, (n) => `[${n}, ${n}]`).replace(/last = (.*)/, 'last = f($1)')}`,
    false,
  ],
  ['an object that holds itself', 'a = { b = local.a }\nlast = jsonencode(local.a)', false],
  ['3,000 chained locals', chain('"x"', 3000, (n) => n), true],
  ['a text that doubles', chain('"x"', 60, (n) => `"\${${n}}\${${n}}"`), true],
  ['a list that doubles', chain('["x"]', 60, (n) => `concat(${n}, ${n})`), true],
  ['nested loops', `l = [1, 2, 3, 4]\nlast = f(${'[for x in local.l : '.repeat(30)}x${']'.repeat(30)})`, true],
])('%s are unknown, and in doubt only past the budget', async ([, locals, doubted]) => {
  const parsed = await open(locals)
  expect(lastOf(parsed)).toBeInstanceOf(Unknown)
  expect(readsAnything(parsed)).toBe(doubted)
})

test('an expression too deep to parse is a doubt', async () => {
  expect(readsAnything(await open(`last = ${'['.repeat(5000)}${']'.repeat(5000)}`))).toBe(true)
})

test.for([
  ['"a" == "a" ? "yes" : "no"', 'yes'],
  ['!true ? "yes" : "no"', 'no'],
  ['[for k, v in { b = 2, a = 1 } : "${k}${v}" if v != 2]', '["a1"]'],
  ['{ for name in ["a"] : name => "${name}.tfstate" }', '[["a","a.tfstate"]]'],
  ['{ for name in ["a"] : name => name... }', 'unknown'],
  ['true || false && false', 'unknown'],
  ['"1" == 1', 'unknown'],
])('%s is %s', async ([expression, expected]) => {
  expect(print(lastOf(await open(`last = ${expression}`))).replace(/^unknown_.*/, 'unknown')).toBe(expected)
})
