import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Failure } from '../model/failure.ts'
import { code } from '../model/text.ts'
import { isFile } from '../system/files.ts'
import { cancelSignal, run } from '../system/process.ts'
import { remove, scratchFolder } from '../system/scratch.ts'

/** Windows' own tar reads zips. The one from Git, which may come first on PATH, does not. */
function command(archive: string, member: string): [string, string[]] {
  if (process.platform !== 'win32') return ['unzip', ['-q', archive, member]]
  return [join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'tar.exe'), ['-xf', archive, member]]
}

/** One file from the top of the zip called `name`. */
export async function unzip(name: string, zip: Buffer, member: string): Promise<Buffer> {
  const cwd = scratchFolder('unzip')
  const [program, args] = command(name, member)
  try {
    writeFileSync(join(cwd, name), zip)
    const output = await run(program, args, { cwd }).catch((error: unknown) => {
      if (error instanceof Failure) throw error
      throw new Failure('install-failed', `${code(program)} is needed to unpack ${code(name)}. Install it first.`)
    })
    cancelSignal.throwIfAborted()
    if (output.code === 0 && isFile(join(cwd, member))) return readFileSync(join(cwd, member))
    throw new Failure(
      'install-failed',
      `${code(member)} could not be unpacked from ${code(name)}: ${output.stderr.trim()}`,
    )
  } finally {
    remove(cwd)
  }
}
