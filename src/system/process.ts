import { spawn, type ChildProcess } from 'node:child_process'
import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { Failure } from '../model/failure.ts'
import { remove, scratchFolder } from './scratch.ts'

export type Output = {
  /** Null if a signal ended the program. */
  code: number | null
  signal: string | null
  stdout: string
  stderr: string
  /** It printed more than its limit, so the middle of its output is missing. */
  cut: boolean
}

export type RunOptions = {
  cwd?: string
  /** Laid over our own environment. `undefined` unsets a variable. */
  env?: Record<string, string | undefined>
  /** The most bytes of each stream to read. */
  limit?: number
}

const DEFAULT_LIMIT = 64 * 2 ** 20
/** A program that has printed this much is interrupted before it fills the disk. */
const RUNAWAY = 2 ** 30

/** The inputs hold the token, and the runner obeys what is written to its command files. */
const WITHHELD = /^(INPUT_.*|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY))$/i

const running = new Set<ChildProcess>()
let cancelled = false

export const isCancelled = () => cancelled

/** SIGKILL would leave the state locked, and a second SIGINT makes an engine exit without saving it. */
function interrupt(child: ChildProcess) {
  if (running.delete(child)) child.kill('SIGINT')
}

/** From now on a signal to this process interrupts the running programs once, and lets no new one start. */
export function forwardSignals() {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      cancelled = true
      running.forEach(interrupt)
      cancellation.abort(new Failure('cancelled', 'The run was cancelled.'))
    })
  }
}

const cancellation = new AbortController()
/** Aborts when the run is cancelled. */
export const cancelSignal = cancellation.signal

function readBounded(file: string, limit: number): { text: string; cut: boolean } {
  const { size } = statSync(file)
  if (size <= limit) return { text: readFileSync(file, 'utf8'), cut: false }
  const descriptor = openSync(file, 'r')
  const part = Buffer.alloc(Math.min(limit / 2, 2 ** 20))
  const read = (position: number) => part.toString('utf8', 0, readSync(descriptor, part, { position }))
  // Whole lines only: half of a secret would escape redaction.
  const [start, end] = [read(0), read(size - part.length)]
  closeSync(descriptor)
  const tail = end.includes('\n') ? end.slice(end.indexOf('\n')) : ''
  return { text: `${start.slice(0, start.lastIndexOf('\n') + 1)}[output left out]${tail}`, cut: true }
}

/**
 * Runs a program to its end, with no input. It is detached and writes to files, so that it can still save its state
 * and free its lock if this process dies. Rejects only if the program cannot start.
 */
export async function run(program: string, args: readonly string[], options: RunOptions = {}): Promise<Output> {
  if (cancelled) throw new Failure('cancelled', `The run was cancelled before ${basename(program)} could start.`)
  const folder = scratchFolder('output')
  const files = [join(folder, 'stdout'), join(folder, 'stderr')] as const
  const descriptors = files.map((file) => openSync(file, 'w'))
  const inherited = Object.entries(process.env).filter(([name]) => !WITHHELD.test(name))
  let watch: NodeJS.Timeout | undefined
  try {
    const child = spawn(program, args, {
      cwd: options.cwd,
      env: { ...Object.fromEntries(inherited), ...options.env },
      stdio: ['ignore', ...descriptors],
      detached: process.platform !== 'win32',
      windowsHide: true,
    })
    running.add(child)
    watch = setInterval(() => {
      if (files.some((file) => statSync(file).size > RUNAWAY)) interrupt(child)
    }, 500)
    const [code, signal] = await new Promise<[number | null, string | null]>((resolve, reject) => {
      child.once('error', reject).once('exit', (...ending) => resolve(ending))
    }).finally(() => running.delete(child))
    const stdout = readBounded(files[0], options.limit ?? DEFAULT_LIMIT)
    const stderr = readBounded(files[1], DEFAULT_LIMIT)
    return { code, signal, stdout: stdout.text, stderr: stderr.text, cut: stdout.cut || stderr.cut }
  } finally {
    clearInterval(watch)
    descriptors.forEach((descriptor) => closeSync(descriptor))
    remove(folder)
  }
}
