import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { folder } from '../support/files.mjs'

afterEach(() => void vi.restoreAllMocks())

/** A cancellation lasts, so each test loads the module anew. `cancel` is what a signal to this process would do. */
async function fresh() {
  vi.resetModules()
  const { forwardSignals, run } = await import('../../src/system/process.ts')
  const on = vi.spyOn(process, 'on').mockReturnThis()
  forwardSignals()
  const handlers = new Map(on.mock.calls)
  on.mockRestore()
  return { run, cancel: (signal) => handlers.get(signal)() }
}

const ENGINE = `
  const { appendFileSync } = require('node:fs')
  const idle = setTimeout(() => {}, 60_000)
  process.on('SIGINT', () => {
    appendFileSync('log', 'interrupted ')
    setTimeout(() => (appendFileSync('log', 'saved'), clearTimeout(idle)), 200)
  })
  appendFileSync('log', '')`

test('an engine behind a wrapper that passes nothing on is interrupted once, and waited for', async () => {
  const { run, cancel } = await fresh()
  const cwd = folder({
    'engine.cjs': ENGINE,
    'wrapper.cjs': `require('node:child_process').spawn(process.execPath, ['engine.cjs'], { stdio: 'inherit' })`,
  })
  const running = run(process.execPath, ['wrapper.cjs'], { cwd })
  await vi.waitUntil(() => existsSync(join(cwd, 'log')), 60_000)
  cancel('SIGINT')
  await vi.waitUntil(() => readFileSync(join(cwd, 'log'), 'utf8'), 60_000)
  cancel('SIGTERM')
  await running
  expect(readFileSync(join(cwd, 'log'), 'utf8')).toBe('interrupted saved')
  await expect(run('true', [])).rejects.toMatchObject({ reason: 'cancelled' })
})

test('on Windows, where every signal forces, a cancelled program is left to end', async () => {
  const { run, cancel } = await fresh()
  const running = run('sh', ['-c', 'sleep 0.2; echo saved'])
  const real = Object.getOwnPropertyDescriptor(process, 'platform')
  Object.defineProperty(process, 'platform', { value: 'win32' })
  onTestFinished(() => void Object.defineProperty(process, 'platform', real))
  cancel('SIGINT')
  expect(await running).toMatchObject({ code: 0, stdout: 'saved\n' })
})
