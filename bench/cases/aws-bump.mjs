// A bump reads two schemas, and plans the base too where it has changes to attribute.
import assert from 'node:assert/strict'
import { Account, AWS_PROVIDER, AWS_VERSION, s3Backend, startAws } from '../../test/support/aws.mjs'
import { program, provider, TOFU } from '../../test/support/programs.mjs'
import { sideBySide } from '../measure.mjs'
import { command, times, tofu } from '../rivals.mjs'

const OLD_VERSION = '5.100.0'
const ROOTS = ['east', 'west']
const inRoots = (file, text) => Object.fromEntries(ROOTS.map((root) => [`${root}/${file}`, text(root)]))
const pinned = (version) => inRoots('provider.tf', () => AWS_PROVIDER.replace(AWS_VERSION, version))

const tagged = (tag) =>
  inRoots(
    'main.tf',
    (root) => `data "aws_region" "here" {}
locals { here = data.aws_region.here }
resource "aws_iam_user" "it" {
  name = "${root}"
  tags = { region = ${tag} }
}
`,
  )

/** Only the new version has the attribute `region`, so the second tag changes with the bump alone. */
const BUMPS = [
  { effect: 'changes nothing', tag: '"unknown"', origins: [] },
  { effect: 'changes each', tag: 'try(local.here.region, "unknown")', origins: ['upgrade', 'upgrade'] },
]

async function measure(repository, { effect, tag, origins }) {
  repository.push(tagged(tag))
  const { event } = repository.open(pinned(AWS_VERSION))
  async function review(wrapper) {
    const { code, log, report } = await repository.run(event, tofu, { wrapper })
    assert.equal(code, 0, log.slice(-2000))
    const changes = report.environments.flatMap((environment) => environment.changes)
    assert.deepEqual(
      changes.map(({ origin }) => origin),
      origins,
    )
  }
  const steps = '"$0" init && "$0" plan -out=plan && "$0" show -json plan'
  const script = `for root in ${ROOTS.join(' ')}; do (cd $root && ${steps}) >/dev/null; done`
  const byHand = command(repository, ['sh', '-ec', script, program(TOFU)], () => ({
    cwd: repository.checkout(event.sha),
  }))
  const [reviewed, planned] = await sideBySide([review, byHand])
  const measured = `${times(reviewed.cpu / planned.cpu)} the CPU of init, plan and show`
  return [`A provider bump on two AWS roots that ${effect}`, measured, '1.8×']
}

export default async function awsBump(repository) {
  provider(`hashicorp/aws@${OLD_VERSION}`)
  const { url, stop } = await startAws()
  try {
    ;(await Account.create(url)).connect(repository)
    repository.push({
      ...inRoots('backend.tf', (root) => s3Backend(root)),
      ...pinned(OLD_VERSION),
      ...tagged('"unknown"'),
    })
    await repository.deploy(ROOTS)
    const rows = []
    for (const bump of BUMPS) rows.push(await measure(repository, bump))
    return rows
  } finally {
    stop()
  }
}
