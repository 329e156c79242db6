import { sideBySide } from '../measure.mjs'
import { resource, step, times, tofu } from '../rivals.mjs'

export default async function updatingTheComment(repository) {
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
