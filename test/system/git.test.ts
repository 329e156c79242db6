import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { trustCheckout } from '../../src/system/git-trust.ts'
import {
  changedPaths,
  editedLines,
  exportOf,
  fetchCommit,
  GitFailure,
  parentsOf,
  resolveCommit,
  submodulePaths,
  untrackedPaths,
} from '../../src/system/git.ts'
import { run } from '../../src/system/process.ts'
import { folder, write } from '../support/files.mjs'
import { checkout, git, Origin } from '../support/repository-origin.mjs'

afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

function history(before, after) {
  const origin = new Origin()
  const base = origin.commit('main', before, 'Base')
  const head = origin.commit(base, after, 'Head')
  origin.point('refs/heads/main', head)
  return { origin, base, head }
}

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

  expect(await parentsOf(root, head)).toEqual([base])
  await fetchCommit(root, base)
  await expect(fetchCommit(root, 'f'.repeat(40))).rejects.toThrow(/^git cannot fetch commit `fffffff`: .*not our ref/)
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

test('nothing there is an answer, and a git that fails is not', async () => {
  const { origin, head } = history({}, {})
  const root = checkout(origin.url, head)
  expect(await resolveCommit(folder(), 'HEAD')).toBeUndefined()
  expect(await resolveCommit(root, 'no-such-branch')).toBeUndefined()
  expect([await submodulePaths(root), await untrackedPaths(root)]).toEqual([[], []])

  write(root, { '.git/config': '[broken' })
  const questions = [
    () => resolveCommit(root, 'HEAD'),
    () => parentsOf(root, head),
    () => changedPaths(root, head),
    () => untrackedPaths(root),
    () => exportOf(root, head),
    () => editedLines(root, head, 'main.tf'),
  ]
  for (const question of questions) await expect(question()).rejects.toThrow(/^git cannot .*bad config line/)

  vi.stubEnv('PATH', folder())
  await expect(resolveCommit(root, 'HEAD')).rejects.toThrow(GitFailure)
  expect(await resolveCommit(folder(), 'HEAD')).toBeUndefined()
})

test("another user's checkout works for every program, with the job's own settings", async () => {
  const { origin, head } = history({}, { 'main.tf': '' })
  const [root, home] = [checkout(origin.url, head), folder()]
  write(home, { '.gitconfig': '[user]\nname = global' })
  const variables = { HOME: home, GIT_CONFIG_GLOBAL: undefined, GIT_CONFIG_NOSYSTEM: '1' }
  const own = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'user.email', GIT_CONFIG_VALUE_0: 'counted' }
  for (const [name, value] of Object.entries({ ...variables, ...own })) vi.stubEnv(name, value)
  // Only root can give a folder away, so git and plangate are each told that it has another owner.
  vi.stubEnv('GIT_TEST_ASSUME_DIFFERENT_OWNER', '1')
  trustCheckout(root)
  await expect(resolveCommit(root, 'HEAD')).rejects.toThrow('dubious ownership')
  vi.spyOn(process, 'geteuid').mockReturnValue(process.geteuid() + 1)
  trustCheckout(root)

  expect(await resolveCommit(root, 'HEAD')).toBe(head)
  const script = `git config user.name; git config user.email; git clone -q file://${root} module && ls module`
  expect((await run('sh', ['-c', script], { cwd: home })).stdout).toBe('global\ncounted\nmain.tf\n')
})

test("the token is offered second, beside the job's own settings", async () => {
  const headers = []
  const server = createServer((request, response) => {
    headers.push([request.headers['user-agent'], request.headers.authorization])
    response.writeHead(403).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { origin, base, head } = history({}, {})
  const [root, url] = [checkout(origin.url, head), `http://127.0.0.1:${server.address().port}`]
  git(root, 'remote', 'set-url', 'origin', `${url}/repository`)
  const own = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'http.userAgent', GIT_CONFIG_VALUE_0: 'own' }
  for (const [name, value] of Object.entries(own)) vi.stubEnv(name, value)

  await expect(fetchCommit(root, base, { server: url, token: 'token' })).rejects.toThrow('403')
  server.close()
  expect(headers).toEqual([
    ['own', undefined],
    ['own', `Basic ${btoa('x-access-token:token')}`],
  ])
})

test('a partial clone fetches the base and then the files that each write lacks at once', async () => {
  const pages = (text) => Object.fromEntries([1, 2, 3, 4].map((page) => [`site/${page}.md`, `${text} ${page}`]))
  const { origin, base, head } = history(pages('old'), pages('new'))
  origin.git('config', 'uploadpack.allowFilter', 'true')
  const [root, tally] = [folder(), join(folder(), 'fetches')]
  git(root, 'clone', '--quiet', '--depth=1', '--filter=blob:none', '--branch=main', origin.url, '.')
  git(root, 'config', 'remote.origin.uploadpack', `echo >>${tally}; git upload-pack`)

  await fetchCommit(root, base)
  const commit = await exportOf(root, base)
  await commit.write(['site/1.md', 'site/2.md'])
  expect(git(root, 'rev-list', '--objects', '--missing=print', base).match(/^\?/gm)).toHaveLength(2)
  await commit.write()
  await commit.write()
  expect(await changedPaths(root, base, head)).toHaveLength(4)
  expect(readFileSync(join(commit.folder, 'site/4.md'), 'utf8')).toBe('old 4')
  expect([readFileSync(tally).length, git(root, 'rev-list', '--count', base)]).toEqual([3, '1'])
})
