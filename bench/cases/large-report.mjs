import { sideBySide } from '../measure.mjs'
import { replacements } from '../plans.mjs'
import { command, growth, step, times } from '../rivals.mjs'

export default async function largeReport(repository) {
  repository.push({ 'README.md': '' })
  const [small, large] = [replacements(2000), replacements(20_000)]
  // Two plan files on one commit would each keep a comment, so each has a pull request.
  const [other, pull] = ['small', 'large'].map((name) => repository.open({ 'README.md': name }))
  const report = ({ event }, plan) => step(repository, event, { command: 'report', 'plan-file': plan.json })
  const parse = command(repository, [
    process.execPath,
    '-e',
    'JSON.parse(fs.readFileSync(process.argv[1], "utf8"))',
    large.json,
  ])
  const [ofSmall, ofLarge, floor] = await sideBySide([report(other, small), report(pull, large), parse])
  const cost = `${times(ofLarge.cpu / floor.cpu)} the CPU of \`JSON.parse\`, ${ofLarge.megabytes.toFixed(0)} MB, ${pull.comments.length} comment`
  return [
    ['`report` on 20,000 replacements', cost, '5×, 500 MB, 1'],
    ['Ten times the resources (2,000 to 20,000)', growth(ofSmall, ofLarge), '10×'],
  ]
}
