// Each case gives rows of [work, measured, target].
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { folder } from '../test/support/files.mjs'
import { listen } from '../test/support/forge-http.mjs'
import { program, TOFU } from '../test/support/programs.mjs'
import { sideBySide } from './measure.mjs'
import { replacements } from './plans.mjs'

const tofu = { 'tofu-version': TOFU.split('@')[1] }
const times = (ratio) => `${ratio.toFixed(ratio < 2 ? 2 : 1)}×`
const growth = (small, large) =>
  `${times(large.seconds / small.seconds)} the time, ${times(large.megabytes / small.megabytes)} the memory`
const each = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, index) => make(index)).flat())
const resource = (name, body = '') => `resource "terraform_data" "${name}" {\n${body}}\n`

/** A step that must pass, as a rival for `sideBySide`. */
const step = (repository, event, inputs, options) => async (wrapper) => {
  const run = await repository.run(event, inputs, { wrapper, ...options })
  assert.equal(run.code, 0, run.log.slice(-2000))
}

const command =
  (repository, args, options) =>
  ([time, ...flags]) =>
    repository.runner.must(time, [...flags, ...args], options?.())

export async function largeReport(repository) {
  repository.push({ 'README.md': '' })
  const pull = repository.open({ 'README.md': 'Edited' })
  const [small, large] = [replacements(2000), replacements(20_000)]
  const report = (plan) => step(repository, pull.event, { command: 'report', 'plan-file': plan.json })
  const parse = command(repository, [
    process.execPath,
    '-e',
    'JSON.parse(fs.readFileSync(process.argv[1], "utf8"))',
    large.json,
  ])
  const [ofSmall, ofLarge, floor] = await sideBySide([report(small), report(large), parse])
  const cost = `${times(ofLarge.cpu / floor.cpu)} the CPU of \`JSON.parse\`, ${ofLarge.megabytes.toFixed(0)} MB, ${pull.comments.length} comment`
  return [
    ['`report` on 20,000 replacements', cost, '5×, 500 MB, 1'],
    ['Ten times the resources (2,000 to 20,000)', growth(ofSmall, ofLarge), '10×'],
  ]
}

export async function againstPeer(repository) {
  const row = (measured) => [['`report` on 2,000 replacements', measured, '5× less']]
  if (!process.env.PEER) return row('not measured: PEER is not set')
  repository.push({ 'README.md': '' })
  const [ours, theirs] = [repository.open({ 'a.md': '' }), repository.open({ 'b.md': '' })]
  const plan = replacements(2000)
  // The peer asks an engine for the plan. This one answers at once, so only the peer's own work counts.
  const engine = join(folder(), 'engine')
  writeFileSync(engine, `#!/bin/sh\n[ "$2" = -json ] && exec cat ${plan.json}\nexec cat ${plan.text}\n`, {
    mode: 0o755,
  })
  const inputs = { token: repository.forge.token(), planfile: 'plan', 'terraform-cmd': engine }
  const [us, peer] = await sideBySide([
    step(repository, ours.event, { command: 'report', 'plan-file': plan.json }),
    step(repository, theirs.event, inputs, { action: process.env.PEER }),
  ])
  return row(
    `${times(peer.cpu / us.cpu)} less CPU than the peer; ${ours.comments.length} comment to its ${theirs.comments.length}`,
  )
}

export async function manyRoots(repository) {
  const modules = each(50, (i) => [
    [`modules/m${i}/main.tf`, `variable "name" {}\n${resource('it', '  input = var.name\n')}`],
  ])
  const call = (i) => `module "m${i}" {\n  source = "../../modules/m${i % 50}"\n  name   = "x"\n}\n`
  const pullWith = (count) => {
    const backend = (i) => repository.backend.block(`e${i}`)
    repository.push({ envs: null })
    repository.push({
      ...modules,
      ...each(count, (i) => [
        [`envs/e${i}/main.tf`, call(i) + call(i + 7)],
        [`envs/e${i}/backend.tf`, backend(i)],
      ]),
    })
    return repository.open({ 'modules/m0/more.tf': resource('more') }).event
  }
  const [two, fifty, fiveHundred] = [50, 50, 500].map(pullWith)
  const list = (event) => step(repository, event, { command: 'list' })
  const [planning, small, large] = await sideBySide([step(repository, two, tofu), list(fifty), list(fiveHundred)])
  return [
    ['Ten times the roots (50 to 500)', growth(small, large), '10×'],
    [
      'Choosing among 500 roots',
      `${times(large.seconds / planning.seconds)} the time of planning two small ones`,
      'under 1×',
    ],
  ]
}

export async function nestedLocals(repository) {
  const chained = (count, next) =>
    Array.from({ length: count }, (_, i) => `n${i + 1} = ${next(`local.n${i}`, i)}`).join('\n')
  const list = (count, next) => {
    const use = resource('it', `  input = ["\${local.n${count}}-x", path.module]\n`)
    repository.push({ 'app/main.tf': `locals {\nn0 = var.name\n${chained(count, next)}\n}\n${use}`, 'net/main.tf': '' })
    return step(repository, repository.open({ 'net/main.tf': resource('more') }).event, { command: 'list' })
  }
  const conditional = (last, i) => `var.flag${i} ? "\${${last}}-${i}" : ${last}`
  const [few, many, long] = await sideBySide([list(8, conditional), list(24, conditional), list(3000, (last) => last)])
  return [
    ['Choosing with 24 chained conditionals against 8', growth(few, many), '3×'],
    ['Choosing with 3,000 chained locals against 8', growth(few, long), '3×'],
  ]
}

export async function manyComments(repository) {
  repository.push({ 'README.md': '' })
  const { json } = replacements(10)
  const report = (count) => {
    const pull = repository.open({ 'README.md': 'Edited' })
    for (let i = 0; i < count; i++) pull.say('reviewer', `Remark ${i}`)
    return step(repository, pull.event, { command: 'report', 'plan-file': json })
  }
  const [few, many] = await sideBySide([report(200), report(2000)])
  return [['Ten times the comments (200 to 2,000)', growth(few, many), '10×']]
}

export async function wholePlan(repository) {
  repository.push({ 'app/backend.tf': repository.backend.block('app') })
  const { event } = repository.open({ 'app/main.tf': resource('many', '  count = 2000\n  input = count.index\n') })
  const script = '"$0" init && "$0" plan -out=plan >/dev/null && "$0" show -json plan >/dev/null'
  const engine = command(repository, ['sh', '-c', script, program(TOFU)], () => ({
    cwd: join(repository.checkout(event.sha), 'app'),
  }))
  const [ours, bare] = await sideBySide([step(repository, event, tofu), engine])
  return [
    [
      'A whole `plan` of 2,000 resources',
      `${times(ours.cpu / bare.cpu)} the CPU of the engine's init, plan and show`,
      '1.4×',
    ],
  ]
}

export async function waitingOnTheNetwork(repository) {
  const state = JSON.stringify({
    version: 4,
    terraform_version: '1.5.7',
    serial: 1,
    lineage: 'slow',
    outputs: {},
    resources: [],
  })
  const slow = await listen((request, body, response) => setTimeout(() => response.end(state), 5000))
  const lookup = `data "terraform_remote_state" "slow" {\n  backend = "http"\n  config  = { address = "${slow.url}" }\n}\n`
  const push = repository.push(each(8, (i) => [[`envs/e${i}/main.tf`, lookup]]))
  const [together, inTurn] = await sideBySide(
    [step(repository, push, tofu), step(repository, push, { ...tofu, concurrency: 1 })],
    1,
  )
  slow.close()
  return [
    [
      'Eight environments that each wait 5 s',
      `${times(inTurn.seconds / together.seconds)} sooner than in turn`,
      '4× sooner',
    ],
  ]
}

export async function updatingTheComment(repository) {
  repository.push({ 'app/backend.tf': repository.backend.block('app') })
  const pull = repository.open({ 'app/main.tf': resource('first') })
  await step(repository, pull.event, tofu)()
  const event = pull.push({ 'app/main.tf': resource('second') })
  repository.forge.requests.length = 0
  await step(repository, event, tofu)()
  const requests = repository.forge.requests.length
  const [loud, quiet] = await sideBySide([
    step(repository, event, tofu),
    step(repository, event, { ...tofu, comment: 'never' }),
  ])
  return [
    [
      'Updating the comment',
      `${requests} requests, ${times(loud.seconds / quiet.seconds)} the time of a run without`,
      '10 requests',
    ],
  ]
}
