import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { changedPaths, editedLines, exportOf, fetchCommit, parentsOf } from '../../src/system/git.ts'
import { checkout, Origin } from '../support/repository-origin.mjs'

test('a shallow checkout finds its base, and exports it without being changed', async () => {
  const origin = new Origin()
  const base = origin.commit(
    'main',
    { 'old name.tf': 'same\n', 'größe.tf': 'a\nb\nc\n', '.gitattributes': '* export-ignore\n' },
    'Base',
  )
  const head = origin.commit(base, { 'old name.tf': null, 'new.tf': 'same\n', 'größe.tf': 'a\nB\nc\nd\n' }, 'Head')
  origin.point('refs/heads/main', head)
  const root = checkout(origin.url, head)

  expect([await parentsOf(root, head), await fetchCommit(root, base), await fetchCommit(root, 'f'.repeat(40))]).toEqual(
    [[base], true, false],
  )
  expect(await changedPaths(root, base, head)).toEqual(['größe.tf', 'new.tf', 'old name.tf'])
  expect(await editedLines(root, base, 'größe.tf')).toEqual(new Set([2, 4]))
  const { folder, files, write } = await exportOf(root, base)
  await write(['größe.tf'])
  expect(readdirSync(folder)).toEqual(['größe.tf'])
  await write()
  expect(readdirSync(folder).sort()).toEqual(files.toSorted())
  expect(readFileSync(join(folder, 'größe.tf'), 'utf8')).toBe('a\nb\nc\n')
  expect(execFileSync('git', ['status', '--porcelain'], { cwd: root, encoding: 'utf8' })).toBe('')
})
