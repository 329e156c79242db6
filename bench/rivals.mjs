// What the cases in cases/ share: rivals for `sideBySide`, and the wording of their results.
import assert from 'node:assert/strict'
import { TOFU } from '../test/support/programs.mjs'

export const tofu = { 'tofu-version': TOFU.split('@')[1] }
export const times = (ratio) => `${ratio.toFixed(ratio < 2 ? 2 : 1)}×`
export const growth = (small, large) =>
  `${times(large.seconds / small.seconds)} the time, ${times(large.megabytes / small.megabytes)} the memory`
export const each = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, index) => make(index)).flat())
export const resource = (name, body = '') => `resource "terraform_data" "${name}" {\n${body}}\n`

/** A step that must pass, as a rival for `sideBySide`. */
export const step = (repository, event, inputs, options) => async (wrapper) => {
  const run = await repository.run(event, inputs, { wrapper, ...options })
  assert.equal(run.code, 0, run.log.slice(-2000))
}

/** A bare command, as a rival for `sideBySide`. */
export const command =
  (repository, args, options) =>
  ([time, ...flags]) =>
    repository.runner.must(time, [...flags, ...args], options?.())
