import { expect, test, vi } from 'vitest'
import { run } from '../../src/system/process.ts'

const shell = (script, options) => run('sh', ['-c', script], options)

test('a program inherits neither the inputs nor the command files, and gets no input', async () => {
  for (const name of ['INPUT_TOKEN', 'GITHUB_ENV', 'AWS_REGION']) vi.stubEnv(name, name)
  const { stdout } = await shell('cat; echo "$INPUT_TOKEN,$GITHUB_ENV,$AWS_REGION,$OWN"', { env: { OWN: 'own' } })
  vi.unstubAllEnvs()
  expect(stdout).toBe(',,AWS_REGION,own\n')
})

test('the streams stay apart, with the exit code or the signal', async () => {
  expect(await shell('echo größe; echo err >&2; exit 3')).toMatchObject({
    code: 3,
    stdout: 'größe\n',
    stderr: 'err\n',
    cut: false,
  })
  expect(await shell('kill -9 $$')).toMatchObject({ code: null, signal: 'SIGKILL' })
  await expect(run('no-such-program', [])).rejects.toThrow('ENOENT')
})

test.for(['', 'sleep 0.6;'])('of too much output both ends are kept, in whole lines', async (pause) => {
  const { stdout, cut, code } = await shell(
    `echo first; yes 0123456789 | head -n 900000; ${pause} printf '\\nlast\\n'`,
    { limit: 3e6 },
  )
  expect([code, cut, stdout.length < 3e6]).toEqual([0, true, true])
  expect([...new Set(stdout.split('\n').filter(Boolean))]).toEqual(['first', '0123456789', '[output left out]', 'last'])
})
