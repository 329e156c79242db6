import { Failure } from '../model/failure.ts'
import type { Tool } from '../model/settings.ts'
import { code } from '../model/text.ts'
import { run } from '../system/process.ts'
import { satisfies } from './constraint.ts'

/** Without this, `install` would pass on Alpine, and a later step would be told that tfengine is "not found". */
export async function refuseWithoutGlibc({ version, path }: Tool): Promise<void> {
  if (!satisfies(version, '< 0.7.0')) return
  await run(path, ['--version']).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') return
    throw new Failure(
      'install-failed',
      `tfengine ${version} cannot start here: it is linked dynamically against glibc, and Alpine has musl instead. ` +
        `Set ${code('tfengine-version')} to 0.7.0 or later, or run on a glibc image such as Debian or Ubuntu.`,
    )
  })
}
