// The slow tests of the built product against other people's programs: act, Gitea, actionlint, npm and two Nodes.
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/release/*.test.ts'],
    globalSetup: 'test/release/setup.mjs',
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
})
