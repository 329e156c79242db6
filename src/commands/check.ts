import { resolve } from 'node:path'
import { badInput } from '../model/failure.ts'
import type { Finding } from '../model/finding.ts'
import { code } from '../model/text.ts'
import { redactFindings } from '../pipeline/describe.ts'
import { folderSubject } from '../pipeline/install.ts'
import type { Run } from '../pipeline/run.ts'
import { isFile, readText } from '../system/files.ts'
import { checkManifest } from '../upgrade/brokerpak/manifest.ts'
import { diffModules } from '../upgrade/module/command.ts'
import { diffProviders } from '../upgrade/provider/command.ts'

async function findingsOf(
  run: Run,
  name: string,
  [first = '', second = '', third = '']: readonly string[],
): Promise<Finding[]> {
  const engine = async () => (await run.toolbox.toolchain(await folderSubject(run))).engine
  if (name === 'diff-module') return diffModules(first, second, engine)
  if (name === 'diff-provider') return diffProviders(first, second, third, await engine())
  if (!isFile(first))
    throw badInput(`${code(first)} is no file. Give the path of a brokerpak's ${code('manifest.yml')}.`)
  return checkManifest(readText(resolve(first)), first)
}

export const check = async (run: Run, name: string, operands: readonly string[]) =>
  redactFindings(await findingsOf(run, name, operands), run.redactor)
