import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { folder } from '../support/files.mjs'
import { PROJECT } from '../support/programs.mjs'
import { git } from '../support/repository-origin.mjs'

const WORKFLOW = '.github/workflows/plangate.yml'
const backend = (type, settings) => `terraform {\n  backend "${type}" {\n    ${settings}\n  }\n}\n`
const onS3 = (key) => backend('s3', `bucket = "states"\n    key = "${key}"`)

/** No engine is on its PATH. */
function plangate(cwd, ...args) {
  const bin = folder()
  spawnSync('sh', ['-c', 'ln -s "$(command -v git)" git'], { cwd: bin })
  const env = { PATH: bin, HOME: folder() }
  const run = spawnSync(process.execPath, [join(PROJECT, 'dist/cli.js'), ...args], { cwd, env, encoding: 'utf8' })
  return { ...run, read: (path) => readFileSync(join(cwd, path), 'utf8') }
}

function repository(files, branch = 'main') {
  const root = folder(files)
  git(root, 'init', '--quiet', '--initial-branch', branch)
  return root
}

test('the main example is what init writes, and a second init changes nothing', async () => {
  const reader =
    'data "terraform_remote_state" "network" {\n  backend = "s3"\n  config = { bucket = "states", key = "network" }\n}\n'
  const root = repository({
    'network/main.tf': `${onS3('network')}resource "aws_vpc" "main" {}\n`,
    'app/main.tf': `${onS3('app')}${reader}output "vpc" { value = data.terraform_remote_state.network.outputs.vpc_id }\n`,
  })
  const run = plangate(join(root, 'app'), 'init', '--tofu-version', '1.11.5')
  const again = plangate(root, 'init', '--terraform-version', '1.9.8')
  await expect(run.stdout).toMatchFileSnapshot('../../examples/main/init.txt')
  await expect(again.read('plangate.yml')).toMatchFileSnapshot('../../examples/main/plangate.yml')
  await expect(again.read(WORKFLOW)).toMatchFileSnapshot('../../examples/main/workflows/plangate.yml')
  expect([again.status, again.stdout.match(/Kept/g).length]).toEqual([0, 2])
})

test.for([
  ['no root', { 'README.md': '' }, /No root module.*working-directory/],
  ['no engine', { 'app/main.tf': onS3('app') }, /which engine runs `app`.*--tofu-version.*--terraform-version/],
])('with %s it says what to pass, and writes nothing', ([, files, message]) => {
  const root = repository(files)
  const before = readdirSync(root)
  const { status, stderr } = plangate(root, 'init')
  expect([status, stderr, readdirSync(root)]).toEqual([1, expect.stringMatching(message), before])
})

test.for([
  ['a version file is not overridden', { '.terraform-version': '1.9.8' }, [], { engine: 'terraform' }],
  [
    'given folders are kept',
    {},
    ['--tofu-version', '1.9.1', '--working-directory', 'a*'],
    { 'tofu-version': '1.9.1', 'working-directory': ['a*'] },
  ],
  [
    'environments with different engines are listed',
    { 'a/.terraform-version': '1.5.7', 'no/.opentofu-version': '1.9.1' },
    [],
    {
      environments: [
        { name: 'a', 'working-directory': 'a', engine: 'terraform' },
        { name: 'no', 'working-directory': 'no', engine: 'tofu' },
      ],
    },
  ],
])('%s', ([, files, flags, tools]) => {
  const root = repository({ 'a/main.tf': onS3('a'), 'no/main.tf': onS3('no'), ...files })
  const { read } = plangate(root, 'init', ...flags)
  expect(parse(read('plangate.yml'))).toEqual({ ...tools, policy: expect.objectContaining({ 'max-destroy': 0 }) })
  expect(plangate(root, 'list').status).toBe(0)
})

test('the workflow signs in to the clouds that the code uses, and deploys the default branch', () => {
  const root = repository(
    {
      '.opentofu-version': '1.11.5',
      '.terragrunt-version': '1.0.6',
      'modules/db/main.tf': 'resource "azurerm_resource_group" "it" {}\n# resource "aws_vpc" "old" {}\n',
      'live/db/terragrunt.hcl':
        'terraform {\n  source = "../../modules/db"\n}\nremote_state {\n  backend = "gcs"\n  config = { bucket = "b" }\n}\n',
    },
    'trunk',
  )
  const { on, jobs } = parse(plangate(root, 'init', '--action', 'tools/gate@v2').read(WORKFLOW))
  const uses = ({ steps }) => steps.flatMap((step) => step.uses?.replace(/@.*/, '') ?? [])
  expect([on.push.branches, uses(jobs.review), uses(jobs.approval)]).toEqual([
    ['trunk'],
    ['actions/checkout', 'azure/login', 'google-github-actions/auth', 'tools/gate'],
    ['tools/gate'],
  ])
  expect([jobs.deploy.env.ARM_CLIENT_ID, jobs.approval.permissions]).toEqual([
    '${{ vars.AZURE_APPLY_CLIENT_ID }}',
    { 'pull-requests': 'write', statuses: 'write' },
  ])
})

test('a workflow that runs plangate already gets no second one beside it', () => {
  const own = 'jobs:\n  plan:\n    steps:\n      - uses: tools/plangate@v1\n'
  const root = repository({ 'app/main.tf': 'locals {}\n', '.github/workflows/infra.yml': own })
  const { stdout } = plangate(root, 'init', '--tofu-version', '1.11.5')
  expect(readdirSync(join(root, '.github/workflows'))).toEqual(['infra.yml'])
  expect(stdout).toMatch(/Kept `.github\/workflows\/infra.yml`[^]*Give `app` a backend/)
})
