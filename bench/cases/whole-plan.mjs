import { join } from 'node:path'
import { program, TOFU } from '../../test/support/programs.mjs'
import { sideBySide } from '../measure.mjs'
import { command, resource, step, times, tofu } from '../rivals.mjs'

export default async function wholePlan(repository) {
  repository.push({ 'app/backend.tf': repository.backend.block('app') })
  const { event } = repository.open({ 'app/main.tf': resource('many', '  count = 2000\n  input = count.index\n') })
  const script = '"$0" init && "$0" plan -out=plan >/dev/null && "$0" show -json plan >/dev/null'
  const engine = command(repository, ['sh', '-c', script, program(TOFU)], () => ({
    cwd: join(repository.checkout(event.sha), 'app'),
  }))
  const [ours, bare] = await sideBySide([step(repository, event, tofu), engine])
  return [
    [
      'A whole `plan` of 2,000 resources',
      `${times(ours.cpu / bare.cpu)} the CPU of the engine's init, plan and show`,
      '1.6×',
    ],
  ]
}
