import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { folder } from '../support/files.mjs'
import { program, PROJECT, TOFU } from '../support/programs.mjs'
import { git } from '../support/repository-origin.mjs'
import { database } from './example.mjs'

const npm = (cwd, ...args) => execFileSync('npm', [...args, '--offline', '--silent'], { cwd, encoding: 'utf8' }).trim()

function packedFile() {
  const target = folder()
  return join(target, npm(PROJECT, 'pack', '--pack-destination', target))
}

/** A repository of the files as they are now, so that a fresh bundle is tested before it is committed. */
function gitUrl() {
  const target = folder()
  git(target, 'init', '--quiet')
  git(target, '--work-tree', PROJECT, 'add', '--all')
  git(target, 'commit', '--quiet', '--message=Release')
  return `git+${pathToFileURL(target)}`
}

test.for([
  ['a packed file', packedFile],
  ['a git URL', gitUrl],
])('installed from %s, the CLI needs no other package and plans', ([, source]) => {
  const prefix = folder()
  npm(prefix, 'install', '--prefix', prefix, source())
  const modules = join(prefix, 'node_modules')
  expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['plangate'])

  const output = execFileSync(join(modules, '.bin/plangate'), ['plan', '--format', 'json'], {
    cwd: folder({ 'main.tf': database('small') }),
    env: { ...process.env, PATH: [dirname(program(TOFU)), process.env.PATH].join(delimiter) },
    encoding: 'utf8',
    stdio: 'pipe',
  })
  expect(JSON.parse(output)).toMatchObject({ verdict: 'pass', totals: { add: 1 } })
})
