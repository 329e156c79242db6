import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { folder } from '../../test/support/files.mjs'
import { sideBySide } from '../measure.mjs'
import { replacements } from '../plans.mjs'
import { step, times } from '../rivals.mjs'

export default async function againstPeer(repository) {
  const rows = (startUp, beyond = startUp) => [
    ['Start-up: `report` on one replacement', startUp, '2×'],
    ['Beyond start-up: 2,000 replacements', beyond, '8× less'],
  ]
  if (!process.env.PEER) return rows('not measured: PEER is not set')
  repository.push({ 'README.md': '' })
  const rivalsOn = (count) => {
    const [ours, theirs] = ['ours', 'theirs'].map((side) => repository.open({ [`${side}-${count}.md`]: '' }))
    const plan = replacements(count)
    // The peer asks an engine for the plan. This one answers at once, so only the peer's own work counts.
    const engine = join(folder(), 'engine')
    const script = `#!/bin/sh\n[ "$2" = -json ] && exec cat ${plan.json}\nexec cat ${plan.text}\n`
    writeFileSync(engine, script, { mode: 0o755 })
    const inputs = { token: repository.forge.token(), planfile: 'plan', 'terraform-cmd': engine }
    const us = step(repository, ours.event, { command: 'report', 'plan-file': plan.json })
    return { ours, theirs, steps: [us, step(repository, theirs.event, inputs, { action: process.env.PEER })] }
  }
  const [small, large] = [rivalsOn(1), rivalsOn(2000)]
  const [ourStart, theirStart, ourWhole, theirWhole] = await sideBySide([...small.steps, ...large.steps])
  const saving = (theirWhole.cpu - theirStart.cpu) / (ourWhole.cpu - ourStart.cpu)
  const comments = `${large.ours.comments.length} comment to its ${large.theirs.comments.length}`
  return rows(
    `${times(ourStart.cpu / theirStart.cpu)} the CPU of the peer`,
    `${times(saving)} less CPU than the peer; ${comments}`,
  )
}
