import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { TERRAFORM, TOFU } from '../support/programs.mjs'
import { rerun } from '../support/repository.mjs'
import { config, deployed, ends, kinds, named, reviewedMerge, statuses, things } from './kit.ts'

const unreviewed = { command: 'apply', 'auto-approve': true }

function backups({ outputs }) {
  const folder = outputs['backup-path']
  const names = folder ? readdirSync(folder) : []
  return Object.fromEntries(names.map((name) => [name, JSON.parse(readFileSync(join(folder, name), 'utf8'))]))
}

test('a state that the backend refuses is pushed again, or handed over with advice that works', async () => {
  const repository = await deployed({ app: things('db') })
  const { backend } = repository
  backend.refusals = 1
  const retried = await ends(repository.run(repository.push({ 'app/main.tf': things('db', 'web') }), unreviewed))
  expect([statuses(retried), kinds(named(retried, 'app'))]).toEqual([
    { app: 'applied' },
    ['plan-warning errored.tfstate'],
  ])
  expect(backend.addresses('app')).toContain('terraform_data.web')
  // The ledger is new, so it cannot tell which engine wrote the state.
  expect(Object.keys(backups(retried))).toEqual(['app.serial-1.tfstate'])

  const { pull, push } = await reviewedMerge(repository, { 'app/main.tf': things('db', 'web', 'queue') })
  backend.refusals = Infinity
  const refused = await ends(repository.run(push, { command: 'apply' }), 'apply-failed')
  expect(Object.keys(backups(refused))).toEqual(['app.errored.tfstate'])
  expect(pull.text).toMatch(/create things twice.*app\.errored\.tfstate.*tofu state push/)
  backend.refusals = 0
  const later = await reviewedMerge(repository, { 'notes.txt': 'Nothing that is deployed.' })
  await ends(repository.run(later.push, { command: 'apply' }), 'blocked')
  expect(later.pull.text).toContain('create things twice')
  expect(backend.addresses('app')).not.toContain('terraform_data.queue')
  await repository.engine('app', ['state', 'push', join(refused.outputs['backup-path'], 'app.errored.tfstate')])
  expect(backend.addresses('app')).toContain('terraform_data.queue')
  expect(statuses(await ends(repository.run(rerun(later.push), { command: 'apply' })))).toEqual({ app: 'no-changes' })
})

test('a change of engine backs each state up as the old engine wrote it, also where nothing changes', async () => {
  const pinned = (pin) => config({}, ['app', 'idle'], { 'tofu-version': undefined, ...pin })
  const roots = { app: things('db'), idle: 'output "url" { value = "https://idle.test" }\n' }
  const repository = await deployed(roots, pinned({ 'terraform-version': '1.9.8' }), { programs: [TERRAFORM, TOFU] })
  const output = 'output "id" { value = terraform_data.web.id }\noutput "key" {\n  value = "k"\n  sensitive = true\n}\n'
  const push = repository.push({ ...pinned({ 'tofu-version': '1.11.5' }), 'app/main.tf': things('db', 'web') + output })
  const run = await ends(repository.run(push, unreviewed))
  expect(Object.values(backups(run)).map((state) => state.terraform_version)).toEqual(['1.9.8', '1.9.8'])
  const { outputs, terraform_version } = repository.backend.state('app')
  expect(terraform_version).toBe('1.11.5')
  expect(JSON.parse(run.outputs.outputs)).toEqual({ app: { id: outputs.id.value }, idle: { url: 'https://idle.test' } })
})
