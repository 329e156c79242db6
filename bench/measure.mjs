// What a process costs, with all its children, as GNU time tells it.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { folder } from '../test/support/files.mjs'

const TIME = '/usr/bin/time'
const RUNS = Number(process.env.RUNS ?? 5)
if (!existsSync(TIME)) throw new Error(`The benchmark needs GNU time at ${TIME}. On Debian: apt-get install time`)

/** `start(wrapper)` runs a command under the wrapper. Gives { cpu, seconds, megabytes }. */
async function once(start) {
  const file = join(folder(), 'cost')
  await start([TIME, '-o', file, '-f', '%U %S %e %M'])
  const [user, system, seconds, kilobytes] = readFileSync(file, 'utf8').trim().split('\n').at(-1).split(' ').map(Number)
  return { cpu: user + system, seconds, megabytes: kilobytes / 1024 }
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)]

/** Runs the rivals in turn, so that the machine's load hits them alike, and gives each one's median cost. */
export async function sideBySide(rivals, runs = RUNS) {
  const samples = rivals.map(() => [])
  for (let run = 0; run < runs; run++) {
    for (const [index, start] of rivals.entries()) samples[index].push(await once(start))
  }
  const medianOf = (costs, key) => [key, median(costs.map((cost) => cost[key]))]
  return samples.map((costs) => Object.fromEntries(['cpu', 'seconds', 'megabytes'].map((key) => medianOf(costs, key))))
}
