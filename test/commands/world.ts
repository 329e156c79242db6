// The real `review`, `gate` and `apply` against the stand-in for GitHub, with git and the engine as models in memory.
// A commit's tree and a state are both `{ 'environment/resource': version }`. Another version replaces the resource.
import { createHash } from 'node:crypto'
import { onTestFinished, vi } from 'vitest'
import { apply } from '../../src/commands/apply.ts'
import { resultOfError } from '../../src/commands/execute.ts'
import { gate } from '../../src/commands/gate.ts'
import { review } from '../../src/commands/review.ts'
import { readOptions } from '../../src/config/options.ts'
import { judgeDeploy } from '../../src/gate/deploy.ts'
import { withRuling } from '../../src/gate/judge.ts'
import { reviewOf } from '../../src/gate/review.ts'
import { violationsOf } from '../../src/gate/violations.ts'
import { Forge } from '../../src/github/forge.ts'
import { pullReader } from '../../src/github/payloads.ts'
import { withoutPlan } from '../../src/model/report.ts'
import { describePlan } from '../../src/plan/describe.ts'
import { Redactor } from '../../src/plan/secrets/redactor.ts'
import { plan } from '../gate/builders.ts'
import { BOT, FakeForge } from '../support/forge.mjs'

vi.mock('../../src/system/git.ts', async (original) => ({
  ...(await original()),
  resolveCommit: async (root) => root,
  topFolder: () => undefined,
}))
vi.mock('../../src/commands/base.ts', () => ({
  withAccess: (base) => base,
  scopeAgainst: async (base, run) => run.world.scope(run, base?.narrows ? base.commit : undefined),
}))
vi.mock('../../src/pipeline/scope/reverts.ts', () => ({
  undoesAnAttempt: async ({ world }, { commit, head }, attempts) =>
    attempts.some((attempt) => world.diff(attempt, head).some((key) => !world.diff(commit, head).includes(key))),
}))
vi.mock('../../src/pipeline/deploy/applies.ts', () => ({
  applyAll: (run, ...rest) => run.world.applyAll(run, ...rest),
}))

const environmentOf = (key) => key.split('/')[0]
const addressOf = (key) => `a.${key.split('/')[1]}`
const edited = (tree, edits) =>
  Object.fromEntries(Object.entries({ ...tree, ...edits }).filter(([, version]) => version))

export class World {
  commits = new Map()
  /** Each real object is `{ version, serial }`. */
  state = {}
  /** Each object that an apply destroyed, as `{ key, action, serial }`. */
  destroyed = []
  /** The findings that every plan has. */
  findings = []
  /** Gives how many of an environment's changes are applied before the engine fails. */
  stopsAfter = () => Infinity
  /** The environments whose backend refuses every state. */
  refusing = new Set()
  #serial = 0

  static async create(tree, policy = { maxDestroy: 0 }, seed = 0) {
    const world = Object.assign(new World(), { policy, seed })
    const resolve = (ref) => (ref === 'main' ? world.main : ref)
    const log = (sha) => {
      const commits = [world.commits.get(sha)]
      while (commits.length < 100 && commits.at(-1).parents[0])
        commits.push(world.commits.get(commits.at(-1).parents[0]))
      return commits
    }
    world.github = await FakeForge.start({ resolve, log })
    onTestFinished(world.github.close)
    world.token = world.github.token()
    world.main = world.commit(undefined, tree)
    for (const [key, version] of Object.entries(tree)) world.state[key] = { version, serial: ++world.#serial }
    return world
  }

  commit(parent, edits) {
    const sha = createHash('sha1').update(`${this.seed} ${++this.#serial}`).digest('hex')
    this.commits.set(sha, { sha, parents: parent ? [parent] : [], message: '', tree: edited(this.tree(parent), edits) })
    return sha
  }

  tree = (sha) => this.commits.get(sha)?.tree ?? {}

  diff(from, to) {
    const [before, after] = [this.tree(from), this.tree(to)]
    return Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key])
  }

  get versions() {
    return Object.fromEntries(Object.entries(this.state).map(([key, { version }]) => [key, version]))
  }

  event(name, sha, more = {}) {
    const { repository, serverUrl, apiUrl } = this.github
    const id = ++this.#serial
    const run = { id, attempt: 1, url: `${serverUrl}/${repository}/actions/runs/${id}` }
    const job = { workflow: name, name: '', step: '' }
    return {
      name,
      sha,
      branch: 'main',
      repository,
      serverUrl,
      apiUrl,
      graphqlUrl: `${apiUrl}/graphql`,
      run,
      job,
      ...more,
    }
  }

  /** Pushes to main, and gives the event. */
  push(edits) {
    const before = this.main
    return this.event('push', (this.main = this.commit(before, edits)), { before })
  }

  open(edits) {
    const number = this.github.nextNumber()
    const side = () => ({ sha: this.main, ref: 'main' })
    const pull = { number, state: 'open', user: this.github.user('author'), head: side(), base: side(), edits: {} }
    this.github.pulls.push(pull)
    return this.amend(pull, edits)
  }

  amend(pull, edits) {
    Object.assign(pull.edits, edits)
    pull.head.sha = this.commit(pull.head.sha, edits)
    return pull
  }

  /** The event of a pull request's workflow, on a test merge with main as it is now. */
  pullEvent(pull) {
    pull.base.sha = this.main
    const sha = this.commit(this.main, pull.edits)
    return this.event('pull_request', sha, { pull: pullReader.parse(pull), pullNumber: pull.number })
  }

  merge(pull) {
    const push = this.push(pull.edits)
    Object.assign(pull, { state: 'closed', merged: true, merged_at: 'now', merge_commit_sha: push.sha })
    this.github.mergedBy.set(push.sha, pull)
    return push
  }

  /** The merge group of one pull request. */
  queueEvent(pull) {
    const head = this.commit(this.main, pull.edits)
    return this.event('merge_group', head, { mergeGroup: { base: this.main, head }, pullNumber: pull.number })
  }

  comments = (pull) => this.github.comments.filter(({ number, user }) => number === pull.number && user.login === BOT)
  text = (pull) =>
    this.comments(pull)
      .map(({ body }) => body.replace(/^<!--.*-->\n*/gm, ''))
      .join('\n')
  command = (pull) => /\/plangate approve [0-9a-f ]+/.exec(this.text(pull))?.[0]
  status = (pull, context) => this.github.status(pull.head.sha, context)?.state
  say = (pull, login, body = this.command(pull)) => this.github.addComment(pull.number, login, body)

  async step(event, inputs, command) {
    const options = readOptions(
      new Map(Object.entries(inputs).map(([name, value]) => [name, [String(value)]])),
      'action',
    )
    const log = { info() {}, annotate() {}, block() {} }
    const run = { world: this, root: event.sha, options, log, redactor: new Redactor() }
    const forge = new Forge(event, this.token, log, { sleep: async () => {} })
    const result = await command(run, forge).catch((error) => resultOfError(options.command, error, run.redactor))
    if (result.failure === 'internal-error') throw new Error(result.report.internal.findings[0].message)
    return result
  }

  plan(pull, inputs = {}, event = this.pullEvent(pull)) {
    return this.step(event, inputs, (run, forge) =>
      review(run, forge, async ({ base }) => {
        const scope = this.scope(run, base?.commit)
        return { scope, environments: scope.specs.map(({ name }) => this.planned(run, name).environment) }
      }),
    )
  }

  gate = (pull, more = {}) =>
    this.step(this.event('issue_comment', this.main, { pullNumber: pull.number, ...more }), {}, gate)

  apply = (event, inputs = {}) => this.step(event, { command: 'apply', ...inputs }, apply)

  scope({ root, options }, base) {
    const keys = base ? this.diff(base, root) : Object.keys({ ...this.state, ...this.tree(root) })
    const isSelected = (name) => options.environment.length === 0 || options.environment.includes(name)
    const specs = [...new Set(keys.map(environmentOf))].filter(isSelected).map((name) => ({ name }))
    return { specs, findings: [], policiesOf: () => ({ before: this.policy, after: this.policy }) }
  }

  /** The id of a resource named `table` is its name, so it does not tell one object from the next. */
  planned({ root, redactor = new Redactor() }, name) {
    const tree = this.tree(root)
    const keys = Object.keys({ ...this.state, ...tree }).filter((key) => key.startsWith(`${name}/`))
    const steps = keys
      .filter((key) => this.state[key]?.version !== tree[key])
      .map((key) => {
        const [old, version] = [this.state[key], tree[key]]
        const action = !old ? 'create' : version ? 'replace' : 'delete'
        const before = old && { id: key.endsWith('/table') ? key : `id-${old.serial}`, version: old.version }
        const paths = action === 'replace' ? [['version']] : []
        const entry = { address: addressOf(key), action, before, after: version && { version }, replace_paths: paths }
        return { key, action, version, serial: old?.serial, entry }
      })
    const raw = plan(steps.map(({ entry }) => entry))
    const { status, counts, changes } = describePlan(raw, redactor)
    const described = { ...withoutPlan(name, status), counts, changes, findings: this.findings }
    return { raw, steps, environment: { ...described, internal: { review: reviewOf(raw, redactor) } } }
  }

  write(steps) {
    for (const { key, action, version, serial } of steps) {
      if (action !== 'create') this.destroyed.push({ key, action, serial })
      if (version) this.state[key] = { version, serial: ++this.#serial }
      else delete this.state[key]
    }
  }

  async applyAll(run, scope, { evidence, assertNewest, refusedStates }) {
    const result = { environments: [], needs: [] }
    for (const { name } of scope.specs) {
      const { raw, steps, environment } = this.planned(run, name)
      const unpushed = refusedStates.of(name)
      const fresh = { plan: raw, redactor: run.redactor, volatile: [], autoApprove: run.options.autoApprove, unpushed }
      const ruling = judgeDeploy(
        environment,
        violationsOf(environment, scope.policiesOf(name), run.options),
        evidence,
        fresh,
      )
      const ruled = withRuling(environment, ruling)
      if (ruling.required) result.needs.push(ruling.required)
      if (!ruling.refusal && steps.length > 0) {
        await assertNewest()
        if (this.refusing.has(name)) await refusedStates.write(name, -1)
        const done = this.refusing.has(name) ? [] : steps.slice(0, this.stopsAfter(name))
        this.write(done)
        ruled.status = done.length === steps.length ? 'applied' : 'error'
        if (ruled.status === 'error') ruled.internal.failure = 'apply-failed'
      }
      result.environments.push(ruled)
    }
    return result
  }
}

/** The same run again, as "Re-run jobs" starts it. */
export const again = (event) => ({ ...event, run: { ...event.run, attempt: ++event.run.attempt } })
