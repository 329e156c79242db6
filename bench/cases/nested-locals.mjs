import { sideBySide } from '../measure.mjs'
import { growth, resource, step } from '../rivals.mjs'

export default async function nestedLocals(repository) {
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
