import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { write } from '../support/files.mjs'
import { program, TOFU } from '../support/programs.mjs'
import { Repository } from '../support/repository.mjs'
import { proposeReplacement, released } from './example.mjs'
import { ACT, node } from './setup.mjs'

const WORKFLOW = `
on: pull_request
jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - id: plan
        uses: ./plangate
        with:
          working-directory: app
          max-destroy: 0
          fail-on: error
      - run: echo "outputs \${{ steps.plan.outputs.verdict }} \${{ steps.plan.outputs.to-replace }}"
`

test('a workflow under act gets the comment, the status and the outputs', async () => {
  const repository = await Repository.create()
  onTestFinished(() => repository.close())
  const { forge, runner } = repository
  const pull = await proposeReplacement(repository)
  const cwd = write(repository.checkout(pull.event.sha), {
    '.github/workflows/review.yml': WORKFLOW,
    'event.json': JSON.stringify(pull.event.payload),
  })
  released(join(cwd, 'plangate'))
  runner.putOnPath('node', node(24))
  runner.putOnPath('tofu', program(TOFU))

  const args = [
    ['pull_request', '--eventpath', 'event.json'],
    ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--no-cache-server'],
    ['--secret', `GITHUB_TOKEN=${forge.token()}`],
    ['--env', `GITHUB_API_URL=${forge.apiUrl}`, '--env', `GITHUB_REPOSITORY=${forge.repository}`],
  ]
  const { code, log } = await runner.exec(program(ACT), args.flat(), { cwd, env: { ACT_DISABLE_VERSION_CHECK: '1' } })

  expect(code, log).toBe(0)
  expect(log).toContain('outputs blocked 1')
  expect(pull.text).toContain('terraform_data.database')
  expect(pull.status().state).toBe('failure')
})
