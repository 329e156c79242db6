import { getExecOutput, type ExecOutput } from '@actions/exec'
import { childEnvironment, refuseIfCancelled, type RunOptions } from './process.ts'

/**
 * The toolkit cannot interrupt a program, so this is for one that ends soon and holds no lock, such as a version
 * probe. Any other goes through `run`. It rejects only if the program cannot start.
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
