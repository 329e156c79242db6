// With a large provider, what counts is how often it is started and hashed.
import { Account, AWS_PROVIDER, s3Backend, startAws } from '../../test/support/aws.mjs'
import { program, TOFU } from '../../test/support/programs.mjs'
import { sideBySide } from '../measure.mjs'
import { command, step, times, tofu } from '../rivals.mjs'

const ROOTS = ['east', 'west']
const PLAN = '"$0" init && "$0" plan -out=plan && "$0" show -json plan'
const inRoots = (file, text) => Object.fromEntries(ROOTS.map((root) => [`${root}/${file}`, text(root)]))

let edits = 0
/** Each edit updates one resource in every root. */
function edit() {
  const tags = `tags = { edit = "${++edits}" }`
  return inRoots('main.tf', (root) => `${AWS_PROVIDER}resource "aws_iam_user" "it" {\nname = "${root}"\n${tags}\n}\n`)
}

async function measure(repository) {
  const byHand = (steps, sha) => {
    const script = `for root in ${ROOTS.join(' ')}; do (cd $root && ${steps}) >/dev/null; done`
    return command(repository, ['sh', '-ec', script, program(TOFU)], () => ({ cwd: repository.checkout(sha()) }))
  }
  const inputs = { ...tofu, command: 'apply', 'auto-approve': true }
  const deploy = (wrapper) => step(repository, repository.push(edit()), inputs)(wrapper)
  repository.push(inRoots('backend.tf', (root) => s3Backend(root)))
  await deploy()

  const { event } = repository.open(edit())
  const [review, planned] = await sideBySide([step(repository, event, tofu), byHand(PLAN, () => event.sha)])
  const [deployed, applied] = await sideBySide([
    deploy,
    byHand(`${PLAN} && "$0" apply plan`, () => repository.push(edit()).sha),
  ])
  return [
    ['A review of two AWS roots', `${times(review.cpu / planned.cpu)} the CPU of init, plan and show`, '1×'],
    ['A deploy of two AWS roots', `${times(deployed.cpu / applied.cpu)} the CPU of init, plan, show and apply`, '1×'],
  ]
}

export default async function aws(repository) {
  const { url, stop } = await startAws()
  const account = await Account.create(url)
  return measure(account.connect(repository)).finally(stop)
}
