import { getExecOutput, type ExecOutput } from '@actions/exec'
import { childEnvironment, refuseIfCancelled, type RunOptions } from './process.ts'

/**
 * Runs a program that ends soon and holds no lock, such as a version probe. It cannot be interrupted, so anything
 * else goes through `run`. Rejects only if the program cannot start.
 */
export async function exec(
  program: string,
  args: readonly string[],
  { cwd, env }: Pick<RunOptions, 'cwd' | 'env'> = {},
): Promise<ExecOutput> {
  refuseIfCancelled(program)
  // The toolkit reads its first argument as a command line, and would split a path at its spaces.
  const quoted = `"${program.replaceAll('"', '\\"')}"`
  return getExecOutput(quoted, [...args], { cwd, env: childEnvironment(env), silent: true, ignoreReturnCode: true })
}
