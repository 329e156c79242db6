import { sideBySide } from '../measure.mjs'
import { each, growth, resource, step, times, tofu } from '../rivals.mjs'

export default async function manyRoots(repository) {
  const modules = each(50, (i) => [
    [`modules/m${i}/main.tf`, `variable "name" {}\n${resource('it', '  input = var.name\n')}`],
  ])
  const call = (i) => `module "m${i}" {\n  source = "../../modules/m${i % 50}"\n  name   = "x"\n}\n`
  const reader = (i) =>
    `data "terraform_remote_state" "up" {\n  backend = "http"\n  config = { address = "${repository.backend.url}/e${i >> 1}" }\n}\n`
  const pullWith = (count, linked = false) => {
    const backend = (i) => repository.backend.block(`e${i}`)
    repository.push({ envs: null })
    repository.push({
      ...modules,
      ...each(count, (i) => [
        [`envs/e${i}/main.tf`, call(i) + call(i + 7) + (linked ? reader(i) : '')],
        [`envs/e${i}/backend.tf`, backend(i)],
      ]),
    })
    return repository.open({ 'modules/m0/more.tf': resource('more') }).event
  }
  const [two, fifty, fiveHundred] = [50, 50, 500].map((count) => pullWith(count))
  const linked = pullWith(500, true)
  const list = (event) => step(repository, event, { command: 'list' })
  const [planning, small, large, withLinks] = await sideBySide([
    step(repository, two, tofu),
    list(fifty),
    list(fiveHundred),
    list(linked),
  ])
  return [
    ['Ten times the roots (50 to 500)', growth(small, large), '10×'],
    [
      'Choosing among 500 roots',
      `${times(large.seconds / planning.seconds)} the time of planning two small ones`,
      'under 1×',
    ],
    ['The same where each root reads the state of another', growth(large, withLinks), '2×'],
  ]
}
