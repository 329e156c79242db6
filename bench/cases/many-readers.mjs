import { sideBySide } from '../measure.mjs'
import { each, resource, step, times, tofu } from '../rivals.mjs'

export default async function manyReaders(repository) {
  const { backend } = repository
  const output = 'output "id" {\n  value = terraform_data.subnet.id\n}\n'
  repository.push({ 'network/main.tf': backend.block('network') + resource('subnet') + output })
  await repository.deploy('network')
  const edit = () => repository.open({ 'network/log.tf': resource('log') }).event
  const alone = edit()

  const lookup = `data "terraform_remote_state" "network" {\n  backend = "http"\n  config  = { address = "${backend.url}/network" }\n}\n`
  const db = resource('db', '  input = data.terraform_remote_state.network.outputs.id\n')
  repository.push(each(20, (i) => [[`app${i}/main.tf`, backend.block(`app${i}`) + lookup + db]]))
  const [without, withReaders] = await sideBySide([step(repository, alone, tofu), step(repository, edit(), tofu)])
  return [
    [
      'An upstream with 20 readers, where no output changes',
      `${times(withReaders.cpu / without.cpu)} the CPU of that upstream alone`,
      '1.3×',
    ],
  ]
}
