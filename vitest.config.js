import { readFileSync } from 'node:fs'
import { defineConfig } from 'vitest/config'

/** Imports a .wasm file as its bytes, as the bundler does. */
const wasmAsBytes = {
  name: 'wasm-as-bytes',
  enforce: 'pre',
  load: (id) => (id.endsWith('.wasm') ? `export default Buffer.from('${readFileSync(id, 'base64')}', 'base64')` : null),
}

/** The tests that need a real engine or provider. Every other test is a unit test. */
const needEngine = ['test/**/*.engine.test.ts', 'test/e2e/**/*.test.ts']

export default defineConfig({
  plugins: [wasmAsBytes],
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: [...needEngine, 'test/release/**'],
          setupFiles: ['test/support/unit.mjs'],
        },
      },
      { extends: true, test: { name: 'engine', include: needEngine, globalSetup: 'test/support/setup.mjs' } },
    ],
    setupFiles: ['test/support/seed.ts'],
    server: { deps: { inline: [/\.wasm$/] } },
    maxWorkers: '100%',
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
})
