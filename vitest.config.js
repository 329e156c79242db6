import { readFileSync } from 'node:fs'
import { defineConfig } from 'vitest/config'

/** Imports a .wasm file as its bytes, as the bundler does. */
const wasmAsBytes = {
  name: 'wasm-as-bytes',
  enforce: 'pre',
  load: (id) => (id.endsWith('.wasm') ? `export default Buffer.from('${readFileSync(id, 'base64')}', 'base64')` : null),
}

export default defineConfig({
  plugins: [wasmAsBytes],
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/release/**'],
    globalSetup: 'test/support/setup.mjs',
    setupFiles: 'test/support/seed.ts',
    server: { deps: { inline: [/\.wasm$/] } },
    maxWorkers: '100%',
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
})
