import { readFileSync } from 'node:fs'
import { defineConfig } from 'vitest/config'

/** Imports a .wasm file as its bytes, as the bundler does. */
export const wasmAsBytes = {
  name: 'wasm-as-bytes',
  enforce: 'pre',
  load: (id) => (id.endsWith('.wasm') ? `export default Buffer.from('${readFileSync(id, 'base64')}', 'base64')` : null),
}

export const inlineWasm = { deps: { inline: [/\.wasm$/] } }

/** The tests that need a real engine or provider. Every other test is a unit test. */
const needEngine = ['test/**/*.engine.test.ts', 'test/e2e/**/*.test.ts']

/** Unit tests share a process, but for those that replace a module or depend on how one is loaded. */
const needProcess = ['test/**/*.isolated.test.ts']

const unit = (name, options) => ({
  extends: true,
  test: { name, globalSetup: 'test/support/unit-setup.mjs', setupFiles: ['test/support/unit.mjs'], ...options },
})

export default defineConfig({
  plugins: [wasmAsBytes],
  test: {
    projects: [
      // Loading the source anew for each file would take longer than most files' tests.
      unit('unit', {
        include: ['test/**/*.test.ts'],
        exclude: [...needEngine, ...needProcess, 'test/release/**', 'test/aws/**'],
        isolate: false,
      }),
      unit('unit-isolated', { include: needProcess }),
      { extends: true, test: { name: 'engine', include: needEngine, globalSetup: 'test/support/setup.mjs' } },
    ],
    setupFiles: ['test/support/seed.ts'],
    server: inlineWasm,
    maxWorkers: '100%',
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
})
