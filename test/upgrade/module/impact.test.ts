import { expect, test } from 'vitest'
import { parseAddress } from '../../../src/model/address.ts'
import { diffInterfaces } from '../../../src/upgrade/module/diff.ts'
import { moduleImpact } from '../../../src/upgrade/module/impact.ts'
import { graft } from '../../../src/upgrade/module-tree.ts'
import {
  block,
  configurationOf,
  forgotten,
  moved,
  needing,
  output,
  resource,
  typed,
  using,
  validated,
  variable,
} from './modules.ts'

/** Gives the lines of the caller that are hit. The call is line 1 and its arguments start at line 3. */
async function linesHit(old, now, { given = [], beside = '', state = [], deleted } = {}) {
  const [before, after] = [await configurationOf(old || '#\n'), await configurationOf(now || '#\n')]
  const configuration = new Map(
    await configurationOf(block('module "m"', 'source = "acme/m/cloud"', ...given) + beside),
  )
  graft(configuration, 'm', new Map([['', { ...after.get(''), inRepository: false }]]))
  const at = configuration.get('').calls.get('m')
  const findings = moduleImpact(
    diffInterfaces(before, after),
    { to: '2.0.0' },
    {
      tree: { configuration, locked: new Map() },
      call: { key: 'm', parent: '', at, arguments: at.attributes },
      engine: { name: 'tofu', version: '1.9.1' },
      deployed: { instances: state.map(parseAddress), deleted: deleted?.map(parseAddress) },
    },
  )
  expect(findings).not.toEqual([])
  return findings.filter(({ severity }) => severity !== 'info').map(({ line }) => line)
}

const one = variable('v', 'default = 1')
const sets = (value) => ({ given: [`v = ${value}`] })
const planned = { deleted: [] }
const [plain, marked] = [output('o', 'box.a.id'), output('o', 'box.a.id', 'sensitive = true')]
const reads = (value, ...lines) => ({ beside: output('x', value, ...lines) })
const [withA, withoutA] = [typed('map(object({ a = optional(bool) }))'), typed('map(object({}))')]
const holds = { state: ['module.m["eu"].box.a[0]'] }

test.for([
  ['a removed variable that is set', one, '', sets('1'), [3]],
  ['a removed variable that is not set', one, '', {}, []],
  ['a renamed variable under its old name', variable('a_b'), variable('b_a'), { given: ['a_b = 1'] }, [3]],
  ['a renamed variable under its new name', variable('a_b'), variable('b_a'), { given: ['b_a = 1'] }, []],
  ['a renamed variable whose default changes', variable('a_b', 'default = 1'), variable('b_a', 'default = 2'), {}, [1]],
  ['a required variable that is omitted', '', variable('v'), {}, [1]],
  ['a required variable that is set', '', variable('v'), sets('1'), []],
  ['a changed default that is relied on', one, variable('v', 'default = 2'), {}, [1]],
  ['a changed default that is not', one, variable('v', 'default = 2'), sets('1'), []],
  ['nullable, with null', one, variable('v', 'default = 1', 'nullable = false'), sets('var.on ? 1 : null'), [3]],
  ['nullable, with a value', one, variable('v', 'default = 1', 'nullable = false'), sets('2'), []],
  ['a validation, where the plan failed', one, validated('var.v > 1'), sets('1'), [3]],
  ['a validation, where the plan passed it', one, validated('var.v > 1'), { ...sets('2'), ...planned }, []],
  ['a new type that the literal does not fit', typed('string'), typed('list(string)'), sets('"a"'), [3]],
  ['a new type that the literal fits', typed('string'), typed('list(string)'), sets('["a"]'), []],
  ['a new type with a computed value', typed('string'), typed('list(string)'), sets('var.x'), [3]],
  ['any to an object that drops a key', typed('any'), typed('object({ a = bool })'), sets('{ a = true, b = 1 }'), [3]],
  ['a type that becomes any', typed('list(any)'), typed('any'), sets('[]'), [3]],
  ['a removed attribute that is set', withA, withoutA, { ...sets('{\nk = {\na = true\n}\n}'), ...planned }, [5]],
  ['a removed attribute that is not set', withA, withoutA, sets('{ k = {} }'), []],
  [
    'a required attribute that is omitted',
    withA,
    typed('map(object({ a = bool }))'),
    sets('{\nk = { a = true }\nl = {}\n}'),
    [5],
  ],
  ['a removed output that is read', plain, '', reads('module.m[0].o'), [5]],
  ['a removed output that is read in a loop', plain, '', reads('[for each_one in module.m : each_one.o]'), [5]],
  [
    'a removed output that is read through each',
    plain,
    '',
    { beside: resource('r', 'for_each = module.m', 'a = each.value.o') },
    [6],
  ],
  ["another module's output", plain, '', reads('module.other.o'), []],
  ['a sensitive output that is passed on', plain, marked, reads('module.m.o'), [5]],
  ['a sensitive output that is passed on marked', plain, marked, reads('module.m.o', 'sensitive = true'), []],
  ['a sensitive output that is unmarked', plain, marked, reads('nonsensitive(module.m.o)'), []],
  ['a removed resource in the state', resource('a'), '', holds, [1]],
  ["a removed resource in another module's state", resource('a'), '', { state: ['module.mm.box.a'] }, []],
  [
    'a removed resource that the caller moves',
    resource('a'),
    '',
    { ...holds, beside: moved('module.m["eu"].box.a', 'box.a') },
    [],
  ],
  [
    'a removed resource that the caller forgets',
    resource('a'),
    '',
    { ...holds, beside: forgotten('module.m.box.a') },
    [],
  ],
  ['a moved resource', resource('a'), resource('b') + moved('box.a', 'box.b'), holds, []],
  ['a new count, where the plan failed', resource('a'), resource('a', 'count = var.n'), holds, [1]],
  ['a new count that the plan keeps', resource('a'), resource('a', 'count = var.n'), { ...holds, ...planned }, []],
  [
    'other keys that the plan destroys',
    resource('a', 'for_each = var.a'),
    resource('a', 'for_each = var.b'),
    { deleted: holds.state },
    [1],
  ],
  ['an engine that is too old', '', needing('>= 1.10'), {}, [1]],
  ['an engine that is new enough', '', needing('>= 1.9'), {}, []],
  ['a constraint that rules the provider out', using('>= 2'), using('>= 3'), { beside: using('~> 2.1') }, [6]],
  ['one part after ~>, which rules the next major out', using('>= 2'), using('>= 3'), { beside: using('~> 2') }, [6]],
  ['a constraint that allows the provider', using('>= 2'), using('>= 3'), { beside: using('>= 2.1') }, []],
])('%s', async ([, old, now, caller, lines]) => expect(await linesHit(old, now, caller)).toEqual(lines))
