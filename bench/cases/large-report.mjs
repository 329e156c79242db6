import { rerun } from '../../test/support/repository.mjs'
import { sideBySide } from '../measure.mjs'
import { replacements } from '../plans.mjs'
import { command, growth, step, times } from '../rivals.mjs'

export default async function largeReport(repository) {
  repository.push({ 'README.md': '' })
  const pull = repository.open({ 'README.md': 'Edited' })
  const [small, large] = [replacements(2000), replacements(20_000)]
  // Two steps of one run would each keep a comment, so every measurement is a re-run.
  let { event } = pull
  const report = (plan) => (wrapper) => {
    event = rerun(event)
    return step(repository, event, { command: 'report', 'plan-file': plan.json })(wrapper)
  }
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
