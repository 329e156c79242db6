import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { program, TOFU } from '../support/programs.mjs'
import { library } from '../upgrade/dependencies/world.ts'
import { config, deployed, emptyRepository, ends, named, statuses, thing } from './kit.ts'

const release = ({ logs, admin, label, key, extra = '' }) => `variable "${logs}" {
  description = "Ship the logs."
  default     = false
}
variable "admin" { default = "${admin}" }
variable "label" { default = "${label}" }
${thing('cluster', `var.${logs}`, '[var.admin, var.label != ""]')}${thing(key, '"key"', 'var.admin')}
output "${logs}" { value = terraform_data.cluster.input }
${extra}`

const V1 = release({ logs: 'enable_logs', admin: 'root', label: 'a', key: 'key' })
const SECOND = { logs: 'logs_enabled', admin: 'operator', label: 'b', key: 'secret' }
const at = () => library({ v1: V1, v2: release(SECOND), v3: release({ ...SECOND, extra: 'variable "zone" {}\n' }) })

const calling = (source, lines = '') => `module "k8s" {\n  source      = "${source}"\n${lines}}\n`
const LOGS = '  enable_logs = true\n'
const trialOf = (run, name) =>
  named(run, name)
    .findings.filter(({ subject, kind }) => kind === 'fix-trial' || subject === 'suggested edits')
    .map(({ message }) => message)

function applyDiff(pull, workspace) {
  const [, input] = /```diff\n(--- [^]*?)```/.exec(pull.text)
  expect(execFileSync('git', ['status', '--porcelain', '-uno'], { cwd: workspace, encoding: 'utf8' })).toBe('')
  execFileSync('git', ['apply'], { cwd: workspace, input, stdio: 'pipe' })
}

test('one diff mends a failed plan and spares a passing one its destroys, and an unproved one says so', async () => {
  const source = at()
  const wrapper = (tag) => ({
    'modules/w/main.tf': `${calling(source(tag), LOGS)}output "o" { value = module.k8s.enable_logs }\n`.replaceAll(
      '\n',
      '\r\n',
    ),
  })
  const roots = {
    fails: 'module "w" {\n  source = "../modules/w"\n}\n',
    passes: calling(source('v1')),
    stuck: calling(source('v1'), LOGS),
  }
  const repository = await deployed(roots, { ...config({}, Object.keys(roots)), ...wrapper('v1') })
  const pull = repository.open({
    ...wrapper('v2'),
    'passes/main.tf': calling(source('v2')),
    'stuck/main.tf': calling(source('v3'), LOGS),
  })
  const workspace = repository.checkout(pull.event.sha)
  const run = await ends(repository.run(pull.event, {}, { workspace }), 'plan-failed')
  expect([statuses(run), repository.backend.writes]).toEqual([
    { fails: 'error', passes: 'changes', stuck: 'error' },
    [],
  ])
  const inner = 'module.w.module.k8s'
  expect(trialOf(run, 'fails')).toEqual([
    `With only its errors fixed, the plan would destroy \`${inner}.terraform_data.key\`, and replace \`${inner}.terraform_data.cluster\`.`,
    expect.stringMatching(/^Setting `admin` to `"root"` in .* would replace .*cluster/),
    expect.stringMatching(/^A `moved` block to .*secret` .* would destroy .*key/),
    'With the whole diff, a trial plan has 0 to add, 0 to change, 0 to destroy.',
  ])
  const defaults = named(run, 'fails').findings.filter(({ kind }) => kind === 'variable-default-changed')
  expect(defaults.map(({ subject, severity }) => `${subject} ${severity}`)).toEqual(['admin breaking', 'label warning'])
  expect(trialOf(run, 'passes').at(-1)).toContain('0 to destroy')
  expect(trialOf(run, 'stuck')).toEqual([expect.stringContaining('unproved')])
  expect(pull.text).toContain('unproved in `stuck`')

  applyDiff(pull, workspace)
  expect(await repository.engine('fails', ['plan', '-no-color'], { workspace })).toContain(
    '0 to add, 0 to change, 0 to destroy',
  )
})

test("a unit's renamed input is ignored without an error, and the diff keeps its value", async () => {
  const source = at()
  const repository = await emptyRepository({ programs: [TOFU, 'terragrunt@1.0.6'] })
  const unit = (tag) => ({
    'app/terragrunt.hcl': `terraform {\n  source = "${source(tag)}"\n}\ninputs = {\n${LOGS}}\n`,
  })
  const settings = config({}, ['app'], { 'terragrunt-version': '1.0.6' })
  repository.push({ ...unit('v1'), 'app/backend.tf': repository.backend.block('app'), ...settings })
  const env = { TG_TF_PATH: program(TOFU) }
  await repository.runner.must(program('terragrunt@1.0.6'), ['apply', '-auto-approve'], {
    cwd: `${repository.checkout()}/app`,
    env,
  })
  const pull = repository.open(unit('v2'))
  const workspace = repository.checkout(pull.event.sha)
  const run = await ends(repository.run(pull.event, {}, { workspace }))
  expect(trialOf(run, 'app').at(-1)).toBe('With the whole diff, a trial plan has 0 to add, 0 to change, 0 to destroy.')
  applyDiff(pull, workspace)
  expect(pull.text).toContain('+  logs_enabled = true\n+\n+  admin = "root"\n }')
})
