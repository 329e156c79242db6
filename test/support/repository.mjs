// A hosted repository with remote state, in which the built action runs as it would in a workflow:
//
//   const repository = await Repository.create()
//   repository.push({ 'app/main.tf': repository.backend.block('app') + before })
//   await repository.deploy('app')
//   const pull = repository.open({ 'app/more.tf': after })
//   const run = await repository.run(pull.event, { 'tofu-version': '1.11.5' })
//   // run.code, run.outputs, run.report, pull.text, pull.status()
//   await repository.run(pull.merge('squash'), { command: 'apply', 'tofu-version': '1.11.5' })
import { join } from 'node:path'
import { Backend } from './forge-backend.mjs'
import { FakeForge, READ_ONLY } from './forge.mjs'
import { program, TOFU } from './programs.mjs'
import { checkout, Origin } from './repository-origin.mjs'
import { PullRequest } from './repository-pull.mjs'
import { Runner } from './runner.mjs'

/** The same run again, as "Re-run jobs" starts it. */
export const rerun = (event) => ({ ...event, attempt: event.attempt + 1 })

export class Repository {
  #runs = 0

  /** `programs` fill the runner's tool cache. The first is the engine of `deploy`. */
  static async create({ programs = [TOFU] } = {}) {
    const origin = new Origin()
    const [forge, backend] = await Promise.all([FakeForge.start(origin), Backend.start()])
    const runner = new Runner(forge, programs)
    return Object.assign(new Repository(), { origin, forge, backend, runner, defaultEngine: programs[0] })
  }

  close() {
    this.forge.close()
    this.backend.close()
  }

  get main() {
    return this.origin.resolve('main')
  }

  /** An event is a snapshot with a run of its own, so an earlier event is an older run whenever it is run. */
  event(name, sha, ref, payload = {}) {
    return { name, sha, ref, payload: structuredClone(payload), id: 1000 + ++this.#runs, attempt: 1 }
  }

  /** An event on the tip of main, such as `schedule` or `workflow_dispatch`. */
  trigger(name, payload) {
    return this.event(name, this.main, 'refs/heads/main', payload)
  }

  /** Commits `{ path: content }` straight to a branch, and gives the push. A null content deletes. */
  push(files, { branch = 'main', message = 'Change' } = {}) {
    return this.advance(branch, this.origin.commit(this.origin.resolve(branch) ?? this.main, files, message))
  }

  /** Moves a branch to a commit, and gives the push. */
  advance(branch, after) {
    const ref = `refs/heads/${branch}`
    const before = this.origin.resolve(ref) ?? '0'.repeat(40)
    this.origin.point(ref, after)
    return this.event('push', after, ref, { ref, before, after })
  }

  /** Options: `author`, `base`, `fork` (whose runs get a read-only token). */
  open(files, options) {
    return new PullRequest(this, files, options)
  }

  /** Queues pull requests in order. Gives each one's `merge_group` event, and `merge()`, which lands all in one push. */
  queue(pulls, method = 'merge') {
    const branch = pulls[0].data.base.ref
    let tip = this.origin.resolve(branch)
    const groups = pulls.map((pull) => {
      const base_sha = tip
      const head_ref = `refs/heads/gh-readonly-queue/${branch}/pr-${pull.number}-${base_sha}`
      tip = pull.landOn(base_sha, method)
      this.origin.point(head_ref, tip)
      return { base_sha, base_ref: `refs/heads/${branch}`, head_sha: tip, head_ref }
    })
    const events = groups.map((merge_group) =>
      this.event('merge_group', merge_group.head_sha, merge_group.head_ref, {
        action: 'checks_requested',
        merge_group,
      }),
    )
    const merge = () => {
      groups.forEach(({ base_sha, head_sha }, index) => pulls[index].markMerged(base_sha, head_sha))
      return this.advance(branch, tip)
    }
    return { events, merge }
  }

  checkout(sha = this.main) {
    return checkout(this.origin.url, sha)
  }

  /** Runs `init` and then one command of an engine, by itself, and gives what it printed. */
  async engine(dir, args, { engine = this.defaultEngine, workspace = this.checkout(), env } = {}) {
    const options = { cwd: join(workspace, dir), env }
    await this.runner.must(program(engine), ['init', '-input=false'], options)
    return this.runner.must(program(engine), args, options)
  }

  /** Applies folders of main outside the action, and forgets those writes. Options as for `engine`. */
  async deploy(dirs, options) {
    const workspace = this.checkout()
    for (const dir of [dirs].flat()) {
      await this.engine(dir, ['apply', '-auto-approve', '-input=false'], { workspace, ...options })
    }
    this.backend.writes.length = 0
  }

  /**
   * Runs the action for an event, on a fresh checkout unless `workspace` is given. `permissions` and `login` shape its
   * token. Runner.step has the other options, and the result.
   */
  run(event, inputs = {}, { permissions, login, workspace = this.checkout(event.sha), ...options } = {}) {
    const token = this.forge.token({ login, permissions: event.readOnly ? READ_ONLY : permissions })
    return this.runner.step(event, inputs, { token, workspace, ...options })
  }
}
