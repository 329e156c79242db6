// The built product on the real AWS provider and the S3 backend. The provider is too large for `npm test`.
import { defineConfig } from 'vitest/config'
import { inlineWasm, wasmAsBytes } from './vitest.config.js'

export default defineConfig({
  plugins: [wasmAsBytes],
  test: {
    include: ['test/aws/*.test.ts'],
    globalSetup: 'test/aws/setup.mjs',
    server: inlineWasm,
    // The tests share one account.
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
})
