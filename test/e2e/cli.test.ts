import { execFileSync } from 'node:child_process'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { folder, write } from '../support/files.mjs'
import { program, TOFU } from '../support/programs.mjs'
import { cli, config, things } from './kit.ts'

function committed(files) {
  const root = folder(files)
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.test', ...args], { cwd: root })
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    ['commit', '-qm', 'Start'],
  ])
    git(...args)
  return root
}

test('plan prints the result on stdout and progress on stderr, and exits 2 when blocked', () => {
  const cwd = folder({ 'main.tf': things('db') })
  const planned = cli(['plan'], cwd)
  expect([planned.code, planned.stdout, planned.stderr]).toEqual([
    0,
    expect.stringContaining('terraform_data.db'),
    expect.stringContaining('Planning'),
  ])
  execFileSync(program(TOFU), ['apply', '-auto-approve'], { cwd })
  const blocked = cli(['plan', '--max-destroy', '0', '--replace', 'terraform_data.db', '--format', 'json'], cwd)
  expect([blocked.code, JSON.parse(blocked.stdout).verdict]).toEqual([2, 'blocked'])
})

test('list keeps to the folder that it runs in, and with --base to what was edited, committed or not', () => {
  const root = committed({ 'envs/a/main.tf': '', 'envs/b/main.tf': '', 'other/main.tf': '' })
  expect(cli(['list'], join(root, 'envs')).stdout).toBe('envs/a\nenvs/b\n')
  expect(cli(['list', '--working-directory', '../other'], join(root, 'envs')).stdout).toBe('other\n')
  write(root, { 'envs/b/new.tf': '' })
  expect(cli(['list', '--base', 'HEAD'], root).stdout).toBe('envs/b\n')
  expect(cli(['list', '--base', 'HEAD', '--no-changed-only'], root).stdout).toBe('envs/a\nenvs/b\nother\n')
})

test('with --base, the policy is that of the base', () => {
  const root = committed({ 'app/main.tf': '', ...config({ 'max-destroy': 0 }) })
  write(root, config({}))
  expect([cli(['plan'], root).code, cli(['plan', '--base', 'HEAD'], root).code]).toEqual([0, 2])
})

test('report reads a binary plan, and names a file that is no plan', () => {
  const cwd = folder({ 'app/main.tf': things('db'), 'state.json': '{"version":4,"resources":[]}' })
  for (const args of [['init'], ['plan', '-out=tfplan']]) execFileSync(program(TOFU), args, { cwd: join(cwd, 'app') })
  expect(cli(['report', '--plan-file', 'app/tfplan', '--format', 'markdown'], cwd).stdout).toContain('1 to add')
  expect(cli(['report', '--plan-file', 'state.json'], cwd)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('state.json'),
  })
})

test("report keeps a text plan's warning, and none of the JSON that follows it", () => {
  const text = 'No changes. Your infrastructure matches the configuration.\n\nWarning: Deprecated\n\nUse another.\n'
  const cwd = folder({
    'plan.txt': `${text}{"format_version":"1.2","planned_values":{},"variables":{"pw":{"value":"CANARY"}}}\n`,
  })
  const { stdout } = cli(['report', '--plan-file', 'plan.txt', '--format', 'json'], cwd)
  expect([stdout.includes('Use another.'), stdout.includes('CANARY')]).toEqual([true, false])
})

test('install prints the folder to put on PATH', () => {
  expect(cli(['install', '--tofu-version', '1.11.5'], folder()).stdout).toBe(`${dirname(program(TOFU))}\n`)
})

test('a check exits 2 for a breaking finding, and 1 if it is incomplete', () => {
  const cwd = folder({ 'old/main.tf': 'variable "a" {}\n', 'new/main.tf': '', 'broken/main.tf': 'variable "a" {\n' })
  const codes = ['old', 'new', 'broken'].map((to) => cli(['diff-module', 'old', to], cwd).code)
  expect(codes).toEqual([0, 2, 1])
})

test.for([
  [['plam'], 'plan'],
  [['apply'], 'apply'],
  [['plan', '--max-destory', '0'], 'max-destroy'],
  [['plan', '--max-destroy'], 'needs a value'],
  [['plan', 'envs/dev'], '--working-directory'],
  [['plan', '--base', 'nowhere'], 'nowhere'],
  [['diff-module', 'old'], 'OLD NEW'],
  [['check-manifest', 'none.yml'], 'none.yml'],
  [['upgrade', '--engine', 'tofu'], 'upgrade-from'],
])('%j is refused with advice', ([args, advice]) => {
  expect(cli(args, folder({ 'main.tf': '' }))).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(advice),
  })
})

test('no format prints a workflow command, and JSON keeps the value', () => {
  const cwd = folder({ 'main.tf': 'resource "terraform_data" "a" {\n  for_each = toset(["##[error]x"])\n}\n' })
  const printed = ['json', 'markdown', 'text'].map((format) => cli(['plan', '--format', format], cwd).stdout)
  expect(printed.join()).not.toContain('##[')
  expect(JSON.parse(printed[0]).environments[0].changes[0].address).toBe('terraform_data.a["##[error]x"]')
})
