import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isTeardown } from '../../../src/config/level.ts'
import { unlistedSpec } from '../../../src/model/spec.ts'
import { deployOrder } from '../../../src/pipeline/deploy/order.ts'
import { tree } from '../../environments/repository.ts'

/** A name in capitals is torn down. `needs` lists each environment with what it depends on, dependencies first. */
const specsOf = (needs, root = '/none') =>
  Object.entries(needs).map(([name, dependsOn]) => ({
    ...unlistedSpec({ name, root, dir: name, path: `${root}/${name}` }, { destroy: name === name.toUpperCase() }),
    dependsOn,
  }))
const namesIn = ({ specs }) => specs.map(({ name }) => name)

test.for([
  ['without a teardown, dependencies go first', { net: [], app: ['net'] }, 'net app'],
  ['a teardown goes backwards', { NET: [], DB: ['NET'], APP: ['DB'] }, 'APP DB NET'],
  ['a dependant that stays goes before the teardown', { NET: [], app: ['NET'] }, 'app NET'],
  ['a teardown goes before an update of what it stands on', { net: [], APP: ['net'] }, 'APP net'],
  ['unless it has to wait for one that follows that update', { net: [], DB: ['net'], app: ['DB'] }, 'net app DB'],
])('%s', async ([, needs, expected]) => {
  const specs = specsOf(needs)
  expect(namesIn(await deployOrder({ specs, all: specs, predecessors: new Map() })).join(' ')).toBe(expected)
})

test('a reader that the change sets free goes first', async () => {
  const specs = specsOf({ NET: [], app: [] })
  const predecessors = new Map(specsOf({ NET: [], app: ['NET'] }, tree({})).map((spec) => [spec.name, spec]))
  expect(namesIn(await deployOrder({ specs, all: specs, predecessors }))).toEqual(['app', 'NET'])
})

test('whatever is torn down, nothing waits for a later one, and a teardown waits for its dependants', async () => {
  const graphs = fc.array(fc.tuple(fc.boolean(), fc.array(fc.nat(), { maxLength: 3 })), { maxLength: 7 })
  await fc.assert(
    fc.asyncProperty(graphs, async (graph) => {
      const names = graph.map(([goes], at) => `${goes ? 'E' : 'e'}${at}`)
      const needs = graph.map(([, picks], at) => [names[at], at ? picks.map((pick) => names[pick % at]) : []])
      const specs = specsOf(Object.fromEntries(needs))
      const ordered = await deployOrder({ specs, all: specs, predecessors: new Map() })
      const order = namesIn(ordered)
      for (const spec of specs) {
        for (const name of ordered.after(spec)) expect(order.indexOf(name)).toBeLessThan(order.indexOf(spec.name))
        for (const other of specs.filter(({ name, settings }) => settings.destroy && spec.dependsOn.includes(name)))
          expect(ordered.after(other)).toContain(spec.name)
      }
    }),
  )
})

test.for([
  [{ destroy: true }, {}, true],
  [{ planArgs: ['-destroy'] }, {}, true],
  [{ planArgs: ['--destroy=true'], destroy: false }, {}, true],
  [{}, { TF_CLI_ARGS_plan: '-refresh=false -destroy' }, true],
  [{}, { TF_CLI_ARGS: '-destroy' }, true],
  [{ planArgs: ['-destroy=false'] }, { TF_CLI_ARGS_plan: '-destroy' }, false],
  [{ planArgs: ['-var', 'mode=-destroy'] }, {}, false],
])('%j with %j is a teardown: %s', ([settings, env, expected]) => {
  expect(isTeardown({ planArgs: [], ...settings }, env)).toBe(expected)
})
