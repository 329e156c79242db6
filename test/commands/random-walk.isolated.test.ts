// Random pull requests, approvals, merges, dropped deploys and failures. WALKS=N takes more walks.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { again, World } from './world.ts'

const KEYS = ['net/vpc', 'net/table', 'app/db', 'app/table']
const REQUESTS = [
  /^POST statuses/,
  /^PATCH/,
  /^POST issues/,
  /^GET .*comments/,
  /^GET .*statuses/,
  /^GET commits$/,
  /pulls$/,
  /permission/,
]

const edits = fc.dictionary(fc.constantFrom(...KEYS), fc.nat(2), { minKeys: 1, maxKeys: 2, noNullPrototype: true })
const which = fc.nat(2)
const fault = fc.oneof(
  fc.record({ request: fc.constantFrom(...REQUESTS), stored: fc.boolean() }),
  // A runner that dies sends nothing more.
  fc.record({ after: fc.nat(20) }),
)
const sometimes = (arbitrary) => fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, arbitrary)
const move = (weight, kind, fields) => ({ weight, arbitrary: fc.record({ kind: fc.constant(kind), ...fields }) })
const running = { fault: sometimes(fault) }
const deploying = { ...running, stopsAfter: sometimes(fc.nat(1)) }
const step = fc.oneof(
  move(4, 'open', { edits, ...running }),
  move(1, 'amend', { which, edits, ...running }),
  move(1, 'plan', { which, ...running }),
  move(5, 'approve', {
    which,
    login: fc.constantFrom('reviewer', 'reviewer', 'reviewer', 'author', 'visitor'),
    ...running,
  }),
  move(4, 'merge', { which, isDropped: fc.boolean(), ...deploying }),
  move(3, 'deploy', { which: fc.constantFrom(0, 0, 0, 1, 2), ...deploying }),
  move(1, 'pushNotes', { count: fc.constantFrom(1, 40, 150) }),
)

class Walk {
  pushes = []
  /** For each pull request, the losses that each digest was shown for, and every object that it was shown to destroy. */
  shown = new Map()
  /** Each loss that a reviewer has approved, until it is used. */
  approved = []
  used = 0

  constructor(world, jobs) {
    Object.assign(this, { world, jobs })
  }

  recent = (pulls, back) => pulls.at(-1 - back) ?? pulls.at(-1)
  openPull = (back) =>
    this.recent(
      this.world.github.pulls.filter(({ merged }) => !merged),
      back,
    )

  note(pull, sha, { report }) {
    const shown = this.shown.get(pull) ?? { digests: new Map(), objects: new Set() }
    for (const { name, approval } of report.environments.filter((one) => one.approval && one.status === 'changes')) {
      const losses = this.world.planned({ root: sha }, name).steps.filter(({ serial }) => serial)
      shown.digests.set(approval.digest, losses)
      for (const { serial } of losses) shown.objects.add(serial)
    }
    this.shown.set(pull, shown)
  }

  async plan({ which, pull = this.openPull(which) }) {
    if (!pull) return
    const event = this.world.pullEvent(pull)
    this.note(pull, event.sha, await this.world.plan(pull, {}, event))
  }

  open = ({ edits }) => this.plan({ pull: this.world.open(edits) })

  async amend({ which, edits }) {
    if (this.openPull(which)) await this.plan({ pull: this.world.amend(this.openPull(which), edits) })
  }

  async approve({ which, login, pull = this.recent(this.world.github.pulls, which) }) {
    const command = pull && this.world.command(pull)
    if (!command) return
    this.world.say(pull, login, command)
    const losses = command.split(' ').flatMap((digest) => this.shown.get(pull).digests.get(digest) ?? [])
    if (login === 'reviewer') this.approved.push(...losses.map(({ key, action }) => ({ pull, key, action })))
    await this.world.gate(pull)
  }

  /** Any pull request may be merged, past a red status too. */
  async merge({ which, isDropped, pull = this.openPull(which) }) {
    if (!pull) return
    this.pushes.push(this.world.merge(pull))
    this.newest = pull
    if (!isDropped) await this.deploy({ which: 0 })
  }

  pushNotes({ count }) {
    for (let left = count; left > 1; left--) this.world.push({})
    this.pushes.push(this.world.push({}))
  }

  /**
   * Each destroy uses up an approval that was given for it, on a merged pull request that showed that very object.
   * Nothing in a plan tells a table from its successor, so there only the using up is checked.
   */
  checkDestroys() {
    for (const { key, action, serial } of this.world.destroyed.splice(0)) {
      const isIt = (one) =>
        one.key === key &&
        one.action === action &&
        one.pull.merged &&
        (key.endsWith('/table') || this.shown.get(one.pull).objects.has(serial))
      const index = this.approved.findIndex(isIt)
      expect(index, `nobody approved: ${action} ${key}`).toBeGreaterThanOrEqual(0)
      this.approved.splice(index, 1)
      this.used++
    }
  }

  async deploy({ which }) {
    const push = this.recent(this.pushes, which)
    let failure
    for (const inputs of push ? this.jobs : []) {
      const result = await this.world.apply(again(push), inputs)
      this.checkDestroys()
      if (this.newest) this.note(this.newest, push.sha, result)
      const ledger = inputs.environment ? `plangate/apply/environment=${inputs.environment}` : 'plangate/apply'
      const isOwn = (key) => key.startsWith(inputs.environment ?? '')
      const pending = KEYS.filter((key) => isOwn(key) && this.world.versions[key] !== this.world.tree(push.sha)[key])
      const isGreen = this.world.github.status(push.sha, ledger)?.state === 'success'
      if (!result.failure || (isGreen && push === this.pushes.at(-1))) expect(pending, 'forgotten').toEqual([])
      failure ??= result.failure
    }
    return failure
  }

  async take({ kind, fault, stopsAfter = Infinity, ...given }) {
    const { github } = this.world
    const first = github.requests.length
    let isOver = false
    const strikes = (line) => !isOver && (fault.request?.test(line) ?? github.requests.length - first > fault.after)
    if (fault) github.fail({ test: strikes }, { status: 502, stored: fault.stored, times: Infinity })
    this.world.stopsAfter = () => stopsAfter
    await this[kind](given)
    isOver = true
    this.world.stopsAfter = () => Infinity
  }

  /** Once all that is asked for is approved, all that was merged is applied. A gate that never opens fails here. */
  async finish() {
    await this.open({ edits: {} })
    await this.merge({ which: 0, isDropped: true })
    if (await this.deploy({ which: 0 })) {
      await this.approve({ login: 'reviewer', pull: this.newest })
      expect(await this.deploy({ which: 0 })).toBeUndefined()
    }
    expect(this.world.versions).toEqual(this.world.tree(this.world.main))
  }
}

const WALKS = Number(process.env.WALKS ?? 4)
const jobs = fc.constantFrom([{}], [{ environment: 'net' }, { environment: 'app' }])

test('no unapproved destroy is applied, and nothing merged is forgotten', { timeout: WALKS * 60_000 }, async () => {
  let used = 0
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 0, maxLength: 40, size: 'max' }),
    jobs,
    fc.nat(),
    async (steps, jobs, seed) => {
      const world = await World.create(Object.fromEntries(KEYS.map((key) => [key, 1])), undefined, seed)
      const walk = new Walk(world, jobs)
      for (const one of steps) await walk.take(one)
      await walk.finish()
      used += walk.used
      world.github.close()
    },
  )
  await fc.assert(property, { numRuns: WALKS, unbiased: true })
  expect(used).toBeGreaterThan(WALKS / 2)
})
