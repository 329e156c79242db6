import { accessSync, closeSync, constants, openSync, readSync, realpathSync } from 'node:fs'
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path'
import { cached } from '../model/collections.ts'
import { Failure } from '../model/failure.ts'
import type { Tool, ToolName } from '../model/tools.ts'
import { exec } from '../system/exec.ts'
import { isFile } from '../system/files.ts'
import { scratchFolder } from '../system/scratch.ts'
import { executable } from './platform.ts'

function canRun(path: string): boolean {
  try {
    accessSync(path, constants.R_OK | constants.X_OK)
    return isFile(path)
  } catch {
    return false
  }
}

/**
 * The wrapper of setup-terraform or setup-opentofu adds lines to stdout, and the real program lies beside it as
 * NAME-bin. A relative entry of PATH would mean another program in each folder.
 */
export function findOnPath(name: ToolName): string | undefined {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .flatMap((folder) => [join(folder, executable(`${name}-bin`)), join(folder, executable(name))])
    .find(canRun)
}

function isScript(path: string): boolean {
  const [descriptor, start] = [openSync(path, 'r'), Buffer.alloc(2)]
  readSync(descriptor, start)
  closeSync(descriptor)
  return start.toString() === '#!'
}

/** tfenv and asdf leave scripts, mise and aqua links to themselves, and tenv small programs beside its own. */
function mayBeShim(name: ToolName, path: string): boolean {
  const real = realpathSync(path)
  const besideTenv = ['tenv', 'tenv.exe'].some((tenv) => isFile(join(dirname(real), tenv)))
  return isScript(real) || !basename(real).startsWith(name) || basename(dirname(path)) === 'shims' || besideTenv
}

const ANSWERS: Record<ToolName, RegExp> = {
  tofu: /^OpenTofu v(\d+\.\d+\.\d+(?:-[\w.]+)?)/m,
  terraform: /^Terraform v(\d+\.\d+\.\d+(?:-[\w.]+)?)/m,
  terragrunt: /^terragrunt version v?(\d+\.\d+\.\d+(?:-[\w.]+)?)/m,
  // Releases 0.3.1 and 0.4.0 print the version alone.
  tfengine: /^v(\d+\.\d+\.\d+)(?: \(built on|$)/m,
}

/** A build from source, such as conda-forge's, calls itself "latest". It counts as current, and equals no release. */
const UNVERSIONED_TERRAGRUNT = '1.0.0-unversioned'

async function askVersion(name: ToolName, path: string, cwd: string): Promise<string | undefined> {
  const argument = name === 'tofu' || name === 'terraform' ? 'version' : '--version'
  const env = { CHECKPOINT_DISABLE: '1', TF_CLI_ARGS: undefined, TF_CLI_ARGS_version: undefined }
  try {
    const { stdout, stderr } = await exec(path, [argument], { cwd, env })
    if (name === 'terragrunt' && /^terragrunt version latest/m.test(stdout)) return UNVERSIONED_TERRAGRUNT
    return ANSWERS[name].exec(`${stdout}\n${stderr}`)?.[1]
  } catch (error) {
    if (error instanceof Failure) throw error
    return undefined
  }
}

/** Each program is asked for its version once. A version manager's shim answers by folder, so it is asked in each. */
export class PathProbe {
  readonly #versions = new Map<string, Promise<string | undefined>>()

  /** Without the `folder` in which it will run, a shim is of no use. */
  async find<Name extends ToolName>(name: Name, folder?: string): Promise<Tool<Name> | undefined> {
    const path = findOnPath(name)
    if (!path) return undefined
    const shim = mayBeShim(name, path)
    if (shim && !folder) return undefined
    const cwd = shim ? folder : undefined
    const version = await cached(this.#versions, [path, cwd].join('\0'), () =>
      askVersion(name, path, cwd ?? scratchFolder('probe')),
    )
    return version ? { name, version, path } : undefined
  }
}
