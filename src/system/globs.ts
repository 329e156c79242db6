import { isAbsolute, resolve } from 'node:path'
import { byText } from '../model/text.ts'
import { isFile, isPipe } from './files.ts'

/** Each file is named as the pattern was written: relative to `cwd`, or absolute. */
export async function filesMatching(pattern: string, cwd: string): Promise<string[]> {
  if (isFile(resolve(cwd, pattern)) || isPipe(resolve(cwd, pattern))) return [pattern]
  const { glob } = await import('tinyglobby')
  return (
    await glob(pattern, { cwd, absolute: isAbsolute(pattern), dot: true, ignore: ['**/.git/**', '**/.terraform/**'] })
  ).sort(byText)
}
