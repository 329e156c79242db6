import { expect, test } from 'vitest'
import { FileTree } from '../../src/source/file-tree.ts'
import { readRecipes } from '../../src/source/tfengine.ts'
import { tree } from '../environments/repository.ts'

const read = (config) => readRecipes(new FileTree(tree({ 'c.hcl': config, 'own/a.hcl': '', 'own/b.hcl': '' })), 'c.hcl')

test('a local recipe is found through a variable, and not in a comment', () => {
  const { files, reads } = read(
    '{{$own := "./own"}}\n\n# recipe_path = "./own/b.hcl"\nrecipe_path = "{{- $own}}/a.hcl"\n',
  )
  expect([[...files.keys()], reads.map(({ line }) => line)]).toEqual([['c.hcl', 'own/a.hcl'], [4]])
})

test('a variable that is set twice can lead anywhere', () => {
  const { reads } = read('{{$dir := "./own"}}{{if .x}}{{$dir = "./other"}}{{end}}\nrecipe_path = "{{$dir}}/a.hcl"\n')
  expect(reads).toMatchObject([{ path: '', open: true }])
})
