import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { folder } from '../../test/support/files.mjs'
import { sideBySide } from '../measure.mjs'
import { step, times } from '../rivals.mjs'

export default async function largeSecret(repository) {
  repository.push({ 'README.md': '' })
  const pull = repository.open({ 'README.md': 'Edited' })
  const content = randomBytes(9 * 2 ** 20).toString('base64')
  const report = (marked) => {
    const change = { actions: ['create'], before: null, after: { content }, after_sensitive: { content: marked } }
    const plan = JSON.stringify({ format_version: '1.2', resource_changes: [{ address: 'local_file.it', change }] })
    return step(repository, pull.event, { command: 'report', 'plan-file': join(folder({ plan }), 'plan') })
  }
  const [plain, secret] = await sideBySide([report(false), report(true)])
  const cost = `${times(secret.cpu / plain.cpu)} the CPU and ${times(secret.megabytes / plain.megabytes)} the memory of the same unmarked`
  return [['`report` on a sensitive value of 12 MiB', cost, '5×, 2.5×']]
}
