import { sideBySide } from '../measure.mjs'
import { each, growth, resource, step, times, tofu } from '../rivals.mjs'

export default async function manyRoots(repository) {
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
