import { expect, test } from 'vitest'
import { approval, config, ends, gate, kinds, named, statuses, thing } from '../e2e/kit.ts'
import { AWS_PROVIDER, s3RemoteState } from '../support/aws.mjs'
import { onAws, rootsOnS3 } from './kit.ts'

const table = (key) => `${AWS_PROVIDER}
resource "aws_dynamodb_table" "orders" {
  name         = "orders"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "${key}"
  attribute {
    name = "${key}"
    type = "S"
  }
}
`

/** The key's secret exists only after the apply, and an unmarked output holds a copy. */
const accessKey = `
resource "aws_iam_user" "robot" { name = "robot" }
resource "aws_iam_access_key" "robot" { user = aws_iam_user.robot.name }
output "user" { value = aws_iam_user.robot.arn }
output "login" { value = "robot/\${nonsensitive(aws_iam_access_key.robot.secret)}" }
`

test('a replaced table is blocked, approved and applied, and a key that the apply makes stays hidden', async () => {
  const { repository, account } = await onAws()
  repository.push({ ...rootsOnS3({ data: table('id') }), ...config({ 'max-destroy': 0 }, ['data']) })
  await repository.deploy('data')

  const pull = repository.open({ 'data/main.tf': table('order_id') + accessKey })
  const review = await ends(repository.run(pull.event), 'blocked')
  expect(named(review, 'data').changes[0]).toMatchObject({ action: 'replace', forcedBy: ['hash_key'] })
  expect(kinds(named(review, 'data'))).toContain('data-loss aws_dynamodb_table.orders')
  await gate(repository, pull.say('reviewer', approval(review)))

  const deploy = await ends(repository.run(pull.merge(), { command: 'apply' }))
  expect(await account.attributes('data', 'aws_dynamodb_table.orders')).toMatchObject({ hash_key: 'order_id' })
  expect(await account.isLocked('data')).toBe(false)
  const { secret } = await account.attributes('data', 'aws_iam_access_key.robot')
  expect(deploy.log).toContain('login = "robot/(sensitive)"')
  expect(deploy.log + deploy.summary + pull.text + JSON.stringify(deploy.outputs)).not.toContain(secret)
  expect(JSON.parse(deploy.outputs.outputs)).toEqual({ data: { user: expect.stringMatching(/:user\/robot$/) } })
})

test('a reader of an S3 state follows its upstream, and a held lock file stops the deploy', async () => {
  const { repository, account } = await onAws()
  const network = (subnet) => `output "subnet" { value = "${subnet}" }\n`
  const app = s3RemoteState('network') + thing('db', 'data.terraform_remote_state.network.outputs.subnet')
  repository.push({ ...rootsOnS3({ network: network('one'), app }), ...config({}, ['app', 'network']) })
  await repository.deploy(['network', 'app'])

  const pull = repository.open({ 'network/main.tf': network('two') })
  await account.lock('network', 'lock-4711')
  expect(named(await ends(repository.run(pull.event)), 'app').counts.change).toBe(1)

  const push = pull.merge()
  await ends(repository.run(push, { command: 'apply', 'lock-timeout': '0s' }), 'state-locked')
  expect(pull.text).toContain('lock-4711')
  await account.unlock('network')
  expect(statuses(await ends(repository.run(push, { command: 'apply' })))).toEqual({
    network: 'applied',
    app: 'applied',
  })
  expect((await account.attributes('app', 'terraform_data.db')).input.value).toBe('two')
})
