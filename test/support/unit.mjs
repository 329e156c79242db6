// Runs before each file of unit tests. The files share a process, so each leaves it as it found it.
import { afterAll, vi } from 'vitest'

process.env.UNIT_TEST = '1'
const before = { ...process.env }

afterAll(() => {
  vi.unstubAllEnvs().unstubAllGlobals().useRealTimers().restoreAllMocks()
  for (const name of Object.keys(process.env)) if (!(name in before)) delete process.env[name]
  Object.assign(process.env, before)
})
