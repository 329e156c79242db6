import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { TOFU } from '../support/programs.mjs'
import { emptyRepository, ends, named, statuses, thing } from './kit.ts'

const item = (type, path, source, more = '') =>
  `${type} "${path}" {\n  source = "\${get_repo_root()}/${source}"\n  path = "${path}"\n${more}\n}\n`
const NET = item('unit', 'net', 'units/net', 'no_dot_terragrunt_stack = true')
const REST =
  item('unit', 'app', 'units/app', 'values = { net = "../../net" }') +
  item('stack', 'more', 'stacks/more', 'values = { size = 1 }')
const unit = (module, more = '') =>
  `include {\n  path = find_in_parent_folders("root.hcl")\n}\nterraform {\n  source = "\${get_repo_root()}/modules/${module}"\n}\n${more}`

test("a stack's units are generated, ordered and chosen one by one, and a removed one is noticed", async () => {
  const repository = await emptyRepository({ programs: [TOFU, 'terragrunt@1.0.6'] })
  const backend = repository.backend.block('${basename(path_relative_to_include())}')
  repository.push({
    'plangate.yml': 'tofu-version: 1.11.5\nterragrunt-version: 1.0.6\npolicy: { max-destroy: 0 }\n',
    'root.hcl': `generate "backend" {\n  path = "backend.tf"\n  if_exists = "overwrite"\n  contents = <<EOT\n${backend}\nEOT\n}\n`,
    'modules/net/main.tf': thing('net'),
    'modules/app/main.tf': thing('app'),
    'units/net/terragrunt.hcl': unit('net'),
    'units/app/terragrunt.hcl': unit('app', 'dependencies {\n  paths = [values.net]\n}\n'),
    'units/log/terragrunt.hcl': unit('app'),
    'stacks/more/terragrunt.stack.hcl': item('unit', 'log', 'units/log', 'values = { size = values.size }'),
    'live/terragrunt.stack.hcl': REST + NET,
  })

  const edit = repository.open({ 'modules/net/main.tf': thing('net', '"b"') })
  const workspace = repository.checkout(edit.event.sha)
  const listed = await ends(repository.run(edit.event, { command: 'list' }, { workspace }))
  expect(JSON.parse(listed.outputs.matrix).map((job) => [job.name, job['working-directory']])).toEqual([
    ['live/net', 'live'],
    ['live/app', 'live'],
  ])
  expect(named(listed, 'live/app').internal.links).toEqual([{ kind: 'depends-on', upstream: 'live/net' }])

  // The units of the first run are still in the workspace, one of them with a local state.
  const state = join(workspace, 'live/.terragrunt-stack/more/.terragrunt-stack/log/terraform.tfstate')
  writeFileSync(state, '{}')
  writeFileSync(join(workspace, 'live/terragrunt.stack.hcl'), NET)
  const again = await ends(repository.run(edit.event, { command: 'list', 'changed-only': false }, { workspace }))
  expect([again.outputs.environments, existsSync(state)]).toEqual(['["live/net"]', true])

  const fork = {
    ...repository.open({ 'live/terragrunt.stack.hcl': NET }, { fork: true }).event,
    name: 'pull_request_target',
  }
  const merged = await ends(repository.run(fork, { command: 'report', reports: 'none/*.json' }), 'bad-input')
  expect([merged.log, existsSync(join(merged.workspace, 'live/net'))]).toEqual([
    expect.stringContaining("A fork's code"),
    false,
  ])

  const removal = await ends(repository.run(repository.open({ 'live/terragrunt.stack.hcl': NET }).event), 'blocked')
  expect(statuses(removal)).toEqual({ 'live/net': 'changes', 'live/app': 'removed', 'live/more/log': 'removed' })
})
