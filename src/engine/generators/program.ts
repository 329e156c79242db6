import { dirname, resolve, sep } from 'node:path'
import { Failure, messageOf } from '../../model/failure.ts'
import type { GeneratorSpec } from '../../model/spec.ts'
import type { Tool } from '../../model/tools.ts'
import { cancelSignal, run, type RunOptions } from '../../system/process.ts'

const SHOWN_LINES = 30

/** `adviceFor` gives a sentence about what a failed program has printed, or nothing. */
export async function runGenerator(
  { root, config }: GeneratorSpec,
  { name, version, path }: Tool,
  args: readonly string[],
  env: RunOptions['env'],
  adviceFor: (printed: string) => string = () => '',
): Promise<void> {
  const options = { cwd: dirname(resolve(root, config)), env: { GIT_TERMINAL_PROMPT: '0', ...env } }
  const output = await run(path, args, options).catch((error: unknown) => {
    if (error instanceof Failure) throw error
    throw new Failure('install-failed', `${name} ${version} could not start: ${messageOf(error)}.`)
  })
  cancelSignal.throwIfAborted()
  if (output.code === 0) return
  const printed = (output.stderr.trim() || output.stdout.trim()).replaceAll(root + sep, '')
  const ending = output.signal ? `was ended by ${output.signal}` : `failed with exit code ${String(output.code)}`
  const last = printed.split('\n').slice(-SHOWN_LINES).join('\n')
  const message = `${name} ${version} ${ending}.${adviceFor(printed)}${last && ` It printed: ${last}`}`
  throw new Failure('plan-failed', message, { file: config })
}
