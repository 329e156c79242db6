// The product's own client, connected to the stand-in or to a real forge.
import { onTestFinished } from 'vitest'
import { readEvent } from '../../src/github/event.ts'
import { Forge } from '../../src/github/forge.ts'
import { FakeForge } from './forge.mjs'
import { eventVariables } from './runner.mjs'

export const SHA = 'a'.repeat(40)
const EVENT = { name: 'schedule', sha: SHA, ref: 'refs/heads/main', payload: {}, id: 1, attempt: 1 }

/** The client never sleeps: `pauses` has the milliseconds that it asked for, and `logged` what it said. */
export function connect(host, token: string, timing = {}) {
  const pauses: number[] = []
  const logged: string[] = []
  const log = { info: (line) => logged.push(line), annotate: (_, line) => logged.push(line), block: () => {} }
  const sleep = async (duration) => pauses.push(duration)
  const forge = new Forge(readEvent(eventVariables(host, EVENT)), token, log, { sleep, ...timing })
  return { forge, pauses, logged }
}

/** A stand-in with no git behind it, for the length of one test, and a client for it. A concurrent test passes its own `atEnd`. */
export async function connected({
  login,
  permissions,
  atEnd = onTestFinished,
  ...timing
}: Record<string, unknown> = {}) {
  const github = await FakeForge.start()
  atEnd(github.close)
  const token = github.token({ login, permissions })
  return { github, token, ...connect(github, token, timing) }
}
