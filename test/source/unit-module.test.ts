import { relative } from 'node:path'
import { expect, test } from 'vitest'
import { readUnitModule } from '../../src/source/terragrunt/module.ts'
import { runs, inventoryOf } from '../environments/repository.ts'

test.for([
  ['its own folder, with no source', '', 'app'],
  ['a local source', runs('../a'), 'a'],
  ['no folder, where its own files lie over a fetched source', runs('git::https://h.test/m'), undefined],
  ['no folder, where it is one of two', 'terraform {\n  source = run_cmd("x") ? "../a" : "../b"\n}\n', undefined],
])("a unit's module is in %s", async ([, unit, expected]) => {
  const files = { 'app/terragrunt.hcl': unit, 'app/more.tf': '', 'a/main.tf': '', 'b/main.tf': '' }
  const [spec] = (await inventoryOf(files)).selected
  const { folder } = await readUnitModule(spec)
  expect(folder && relative(spec.root, folder)).toBe(expected)
})
