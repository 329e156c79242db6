import { expect, test } from 'vitest'
import { isolate, onPath, requiring, shop, subject } from './subjects.ts'

isolate()

test('without a list of releases, the newest cached one that fits is used, with one warning', async () => {
  const { toolbox, publish, files, said } = await shop()
  for (const version of ['1.9.0', '1.9.1', '1.12.0']) {
    await publish('tofu', version)
    await toolbox().install('tofu', version)
  }
  files.clear()
  const box = toolbox()
  const chosen = async (constraint) => (await box.toolchain(subject(requiring(constraint)))).engine.version
  expect([await chosen('~> 1.9.0'), await chosen('< 1.10')]).toEqual(['1.9.1', '1.9.1'])
  expect(said.filter((line) => line.startsWith('warning'))).toEqual([expect.stringMatching(/1\.9\.1.*HTTP 404/)])
  // Only the list could tell that no 1.10 exists, which is when 1.12 may stand in.
  await expect(chosen('~> 1.10.0')).rejects.toThrow('could not be listed')
})

test.for([
  [422, 2, '1.0.6'],
  [422, 1, /HTTP 422/],
  [403, 2, /HTTP 403/],
])("GitHub's list of releases answers %i on page %i", async ([status, page, expected]) => {
  const { toolbox, publish, files } = await shop()
  await publish('terragrunt', '1.0.6')
  files.set('https://api.github.com/repos/gruntwork-io/terragrunt/releases', ({ url }, response) => {
    if (url.endsWith(`&page=${page}`)) response.writeHead(status).end()
    else response.writeHead(200, { link: '<next>; rel="next"' }).end('[{"tag_name":"v1.0.6"}]')
  })
  const outcome = await toolbox()
    .tool('terragrunt', subject())
    .catch((error) => error)
  expect(outcome.version ?? outcome.message).toMatch(expected)
})

test('a tfengine on PATH that prints a bare version needs no download', async () => {
  const { toolbox, requests } = await shop()
  onPath({ tfengine: '#!/bin/sh\necho v0.4.0\n' })
  const { version } = await toolbox().tool('tfengine', subject({}, [{ tfengine: '0.4.0' }]))
  expect([version, requests]).toEqual(['0.4.0', []])
})
