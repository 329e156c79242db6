import { Failure, messageOf } from '../model/failure.ts'
import type { Tool } from '../model/tools.ts'
import { code } from '../model/text.ts'
import { exec } from '../system/exec.ts'

/** A missing loader is reported as if the program were missing. With part of glibc, the loader starts and gives up. */
const lacksGlibc = (path: string) =>
  exec(path, ['--version']).then(
    ({ stderr }) => /Error relocating|Error loading shared library/.test(stderr),
    (error: unknown) => /\bENOENT\b/.test(messageOf(error)),
  )

/** Without this, `install` would pass on Alpine, and a later step would be told that tfengine is "not found". */
export async function refuseWithoutGlibc({ version, path }: Tool): Promise<void> {
  if (!(await lacksGlibc(path))) return
  throw new Failure(
    'install-failed',
    `tfengine ${version} is installed but cannot start. Releases before 0.7.0 are linked dynamically and need glibc, ` +
      'which Alpine and other musl systems lack; a shell reports that as "not found". ' +
      `Set ${code('tfengine-version')} to 0.7.0 or later, or run on a glibc image such as Debian or Ubuntu.`,
  )
}
