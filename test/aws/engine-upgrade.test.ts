import { expect, test } from 'vitest'
import { config, ends, named, statuses, things } from '../e2e/kit.ts'
import { s3Backend } from '../support/aws.mjs'
import { TOFU } from '../support/programs.mjs'
import { onAws } from './kit.ts'

test('a move from Terraform 1.5 that also adopts use_lockfile leaves out the step that could not lock', async () => {
  const { repository, account } = await onAws({ programs: ['terraform@1.5.7', 'tofu@1.9.1', TOFU] })
  // Terraform 1.5 does not read AWS_ENDPOINT_URL.
  const onMoto = { endpoint: account.url, force_path_style: true, skip_credentials_validation: true }
  Object.assign(repository.runner.env, { AWS_STS_ENDPOINT: account.url, AWS_IAM_ENDPOINT: account.url })
  const push = repository.push({
    'app/main.tf': things('db'),
    'app/backend.tf': s3Backend('app', onMoto),
    ...config({}, ['app'], { 'tofu-version': undefined, 'terraform-version': '1.5.7' }),
  })
  await ends(repository.run(push, { command: 'apply', 'auto-approve': true }))
  const before = await account.state('app')

  const pull = repository.open({
    'app/backend.tf': s3Backend('app', { ...onMoto, use_lockfile: true }),
    ...config({}, ['app'], { upgrade: { path: ['tofu@1.9.1', TOFU] } }),
  })
  const { findings } = named(await ends(repository.run(pull.event)), 'app')
  expect(findings.filter(({ kind }) => kind === 'engine-step')).toMatchObject([
    { subject: 'tofu@1.9.1', severity: 'info', message: expect.stringMatching(/^Left out.*use_lockfile/) },
    { subject: TOFU, message: 'Plans clean.' },
  ])
  await ends(repository.run(pull.merge(), { command: 'apply' }), 'upgrade-pending')

  const upgrade = () =>
    repository.run(repository.trigger('workflow_dispatch'), { command: 'upgrade', 'lock-timeout': '0s' })
  await account.lock('app', 'lock-4711')
  await ends(upgrade(), 'state-locked')
  expect(await account.state('app')).toEqual(before)
  await account.unlock('app')
  await ends(upgrade())

  const next = repository.push({ 'app/main.tf': things('db', 'web') })
  const deploy = await ends(repository.run(next, { command: 'apply', 'auto-approve': true }))
  expect([statuses(deploy), await account.isLocked('app')]).toEqual([{ app: 'applied' }, false])
  expect(await account.attributes('app', 'terraform_data.db')).toEqual(before.resources[0].instances[0].attributes)
})
