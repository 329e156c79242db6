import { spawn, type ChildProcess } from 'node:child_process'
import { basename, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Failure } from '../model/failure.ts'
import { Capture } from './capture.ts'
import { remove, scratchFolder } from './scratch.ts'

export type Output = {
  /** The code is null if a signal ended the program. */
  code: number | null
  signal: string | null
  stdout: string
  stderr: string
  /** A stdout over the limit is cut, so the middle of it is missing. */
  cut: boolean
  /** A runaway was interrupted for printing without end. */
  runaway?: boolean
}

export type RunOptions = {
  cwd?: string
  /** These are laid over our own environment, and `undefined` unsets a variable. */
  env?: Record<string, string | undefined>
  /** At most this many bytes of stdout are kept. */
  limit?: number
  /** Without an input, stdin is empty, so that no prompt can hang the run. */
  input?: string
}

const DEFAULT_LIMIT = 64 * 2 ** 20
/** A program that has printed this much will not stop by itself. */
const RUNAWAY = 4 * 2 ** 30

/** The inputs hold the token, and the runner obeys what is written to its command files. */
const WITHHELD = /^(INPUT_.*|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY))$/i

const running = new Set<ChildProcess>()
const cancellation = new AbortController()
export const cancelSignal = cancellation.signal

export const isCancelled = () => cancelSignal.aborted

export function refuseIfCancelled(program: string) {
  if (isCancelled()) throw new Failure('cancelled', `The run was cancelled before ${basename(program)} could start.`)
}

/** The toolkit gives a program our whole environment. The inputs were read at the start, so they can go for good. */
export function forgetInputs() {
  for (const name of Object.keys(process.env)) if (/^INPUT_/i.test(name)) Reflect.deleteProperty(process.env, name)
}

export function childEnvironment(overrides: RunOptions['env']): Record<string, string> {
  const inherited = Object.entries(process.env).filter(([name]) => !WITHHELD.test(name))
  const variables = Object.entries({ ...Object.fromEntries(inherited), ...overrides })
  return Object.fromEntries(variables.filter((entry): entry is [string, string] => entry[1] !== undefined))
}

/**
 * The answer is whether the program, or any that it started, is left to signal. Windows has no signal but one that
 * forces, and needs none: the programs share our console, so they get the same Ctrl-C.
 */
function signalGroup({ pid }: ChildProcess, signal: 'SIGINT' | 0): boolean {
  if (pid === undefined || process.platform === 'win32') return false
  try {
    return process.kill(-pid, signal)
  } catch {
    return false
  }
}

/**
 * SIGKILL would leave the state locked, and a second SIGINT makes an engine exit without saving it. The whole group
 * gets the one signal, since Terragrunt passes it on only after 15 seconds and a runner allows 10.
 */
function interrupt(child: ChildProcess) {
  if (running.delete(child)) signalGroup(child, 'SIGINT')
}

/** A wrapper script dies of the interrupt at once, while its engine is still saving. A daemon may never end. */
async function waitForGroup(child: ChildProcess) {
  for (let waited = 0; waited < 5000 && signalGroup(child, 0); waited += 50) await sleep(50)
}

/** From now on a signal to this process interrupts the running programs once, and lets no new one start. */
export function forwardSignals() {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      running.forEach(interrupt)
      cancellation.abort(new Failure('cancelled', 'The run was cancelled.'))
    })
  }
}

/**
 * The program is detached and writes to files, so that it can still save its state
 * and free its lock if this process dies. This rejects only if the program cannot start.
 */
export async function run(program: string, args: readonly string[], options: RunOptions = {}): Promise<Output> {
  refuseIfCancelled(program)
  const folder = scratchFolder('output')
  const stdout = new Capture(join(folder, 'stdout'), options.limit ?? DEFAULT_LIMIT)
  const stderr = new Capture(join(folder, 'stderr'), DEFAULT_LIMIT)
  let watch: NodeJS.Timeout | undefined
  try {
    const child = spawn(program, args, {
      cwd: options.cwd,
      env: childEnvironment(options.env),
      stdio: [options.input === undefined ? 'ignore' : 'pipe', stdout.descriptor, stderr.descriptor],
      detached: process.platform !== 'win32',
      windowsHide: true,
    })
    running.add(child)
    // A program that ends without reading its input tells why by its exit code.
    child.stdin?.on('error', () => undefined).end(options.input)
    watch = setInterval(() => {
      if (stdout.trim() + stderr.trim() > RUNAWAY) interrupt(child)
    }, 250)
    const [code, signal] = await new Promise<[number | null, string | null]>((resolve, reject) => {
      child.once('error', reject).once('exit', (...ending) => resolve(ending))
    }).finally(() => running.delete(child))
    if (isCancelled()) await waitForGroup(child)
    const dropped = stdout.trim() + stderr.trim()
    return {
      code,
      signal,
      stdout: stdout.text(),
      stderr: stderr.text(),
      cut: stdout.dropped > 0,
      runaway: dropped > RUNAWAY,
    }
  } finally {
    clearInterval(watch)
    for (const capture of [stdout, stderr]) capture.close()
    remove(folder)
  }
}
