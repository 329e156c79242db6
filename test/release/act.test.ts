import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'
import { folder } from '../support/files.mjs'
import { program, PROJECT, TOFU } from '../support/programs.mjs'
import { Repository } from '../support/repository.mjs'
import { database, released } from './example.mjs'
import { ACT, node } from './setup.mjs'

const WORKFLOW = '.github/workflows/plangate.yml'
/** It stands in for actions/upload-artifact, which act would download. */
const UPLOAD =
  'inputs: { name: {}, path: {} }\nruns:\n  using: composite\n  steps: [{ shell: bash, run: \'test -s "${{ inputs.path }}"\' }]\n'

test("init's workflow takes a destroy from plan to apply under act, with the permissions that it asks for", async () => {
  const repository = await Repository.create()
  onTestFinished(() => repository.close())
  const { forge, runner, backend } = repository
  runner.putOnPath('node', node(24))
  runner.putOnPath('tofu', program(TOFU))
  repository.push({ 'app/backend.tf': backend.block('app'), 'app/main.tf': database('small') })
  await repository.deploy('app')

  const clone = repository.checkout()
  await runner.must(process.execPath, [join(PROJECT, 'dist/cli.js'), 'init'], { cwd: clone })
  const written = Object.fromEntries(
    [WORKFLOW, 'plangate.yml'].map((path) => [path, readFileSync(join(clone, path), 'utf8')]),
  )
  repository.push(written)
  const [{ jobs }, action, upload] = [parse(written[WORKFLOW]), released(), folder({ 'action.yml': UPLOAD })]

  /** Runs the whole workflow for an event, and expects this one job to run. */
  async function act({ name, sha, ref, payload, id }, job) {
    const event = join(folder({ 'event.json': JSON.stringify(payload) }), 'event.json')
    const env = {
      GITHUB_API_URL: forge.apiUrl,
      GITHUB_REPOSITORY: forge.repository,
      GITHUB_REF: ref,
      GITHUB_RUN_ID: id,
    }
    const args = [
      [name, '--eventpath', event],
      ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--no-cache-server'],
      [
        '--local-repository',
        `OWNER/plangate@v1=${action}`,
        '--local-repository',
        `actions/upload-artifact@v4=${upload}`,
      ],
      ['--secret', `GITHUB_TOKEN=${forge.token({ permissions: jobs[job].permissions })}`],
      ['--secret', 'STATE_BACKUP_PASSPHRASE=a long random text'],
      Object.entries(env).flatMap(([key, value]) => ['--env', `${key}=${value}`]),
    ]
    const options = { cwd: repository.checkout(sha), env: { ACT_DISABLE_VERSION_CHECK: '1' } }
    const { code, log } = await runner.exec(program(ACT), args.flat(), options)
    const succeeded = [...log.matchAll(/\[plangate\/(\w+)\s*\].*Job succeeded/g)].map(([, one]) => one)
    expect([code, succeeded], log).toEqual([0, [job]])
  }

  const pull = repository.open({ 'app/main.tf': database('large') })
  await act(pull.event, 'review')
  expect([pull.status().state, pull.text]).toEqual(['failure', expect.stringContaining('terraform_data.database')])
  await act(pull.say('reviewer', /\/plangate approve \w+/.exec(pull.text)[0]), 'approval')
  expect(pull.status().state).toBe('success')
  await act(pull.merge(), 'deploy')
  expect([pull.text, backend.states.get('app')]).toEqual([
    expect.stringContaining('Applied to'),
    expect.stringContaining('large'),
  ])
  await act(repository.trigger('schedule'), 'drift')
})
