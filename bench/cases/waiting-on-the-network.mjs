import { listen } from '../../test/support/forge-http.mjs'
import { sideBySide } from '../measure.mjs'
import { each, step, times, tofu } from '../rivals.mjs'

export default async function waitingOnTheNetwork(repository) {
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
