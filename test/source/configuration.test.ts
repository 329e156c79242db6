import { join } from 'node:path'
import { expect, test } from 'vitest'
import { localModules } from '../../src/source/configuration.ts'
import { calls, tree } from '../environments/repository.ts'

test('local modules are followed through JSON and round a cycle', async () => {
  const root = tree({
    'app/main.tf.json': JSON.stringify({ module: { a: { source: '../a' }, far: { source: 'x/y/z' } } }),
    'a/main.tf': calls('../b'),
    'b/main.tf': calls('../a'),
  })
  const files = (await localModules(join(root, 'app'), root)).flat()
  expect(files.map(({ path }) => path)).toEqual(['app/main.tf.json', 'a/main.tf', 'b/main.tf'])
})
