import { loadBase } from '../../../src/pipeline/scope/base.ts'
import { findScope } from '../../../src/pipeline/scope/scope.ts'
import { optionsOf, recordingLog } from '../../environments/repository.ts'
import { checkout, Origin } from '../../support/repository-origin.mjs'

/** The scope of a commit with `edits`, against one with `files`. `prepare` does what an earlier step of the job would. */
export async function scopeOf(files, edits, { inputs = {}, prepare = (root) => root, since = undefined } = {}) {
  const origin = new Origin()
  const fork = origin.commit('main', files, 'Base')
  const head = origin.commit(fork, edits, 'Head')
  const commit = since ? origin.commit(fork, since, 'Meanwhile') : fork
  origin.point('refs/heads/main', commit)
  origin.point('refs/heads/change', head)
  const root = checkout(origin.url, head)
  prepare(root)
  // No engine runs for `report`.
  const run = { root, options: { ...optionsOf(inputs), command: 'report' }, log: recordingLog() }
  return findScope(run, await loadBase(run, { commit, head, diverged: !!since, narrows: true, gates: true }))
}

/** The planned environments, marked where they leave their state, and then the removed ones. */
export const outcome = ({ specs, unplanned, policiesOf }) => [
  ...specs.map(({ name }) => (policiesOf(name).orphan ? `${name} moved` : name)),
  ...unplanned.filter(({ status }) => status === 'removed').map(({ name }) => `${name} removed`),
]
