import { sideBySide } from '../measure.mjs'
import { replacements } from '../plans.mjs'
import { growth, step } from '../rivals.mjs'

export default async function manyComments(repository) {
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
