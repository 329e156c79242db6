// The runner's tool cache: NAME/VERSION/ARCH/NAME, valid once ARCH.complete lies beside it.
import { randomUUID } from 'node:crypto'
import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { Failure, messageOf } from '../model/failure.ts'
import type { ToolName } from '../model/settings.ts'
import { code } from '../model/text.ts'
import { isFile } from '../system/files.ts'
import { executable } from './platform.ts'

function userCache(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env
  if (XDG_CACHE_HOME) return XDG_CACHE_HOME
  if (process.platform === 'win32' && LOCALAPPDATA) return LOCALAPPDATA
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache')
}

const cacheRoot = () => resolve(process.env.RUNNER_TOOL_CACHE || join(userCache(), 'plangate', 'tools'))
const folderOf = (name: ToolName, version: string) => join(cacheRoot(), name, version, process.arch)

export function findCached(name: ToolName, version: string): string | undefined {
  const folder = folderOf(name, version)
  const path = join(folder, executable(name))
  return isFile(`${folder}.complete`) && isFile(path) ? path : undefined
}

/** By renaming, so that another job that shares the cache never runs half a program. */
export function addToCache(name: ToolName, version: string, program: Buffer): string {
  const folder = folderOf(name, version)
  const [partial, path] = [join(folder, `.${randomUUID()}`), join(folder, executable(name))]
  try {
    mkdirSync(folder, { recursive: true })
    writeFileSync(partial, program, { mode: 0o755 })
    renameSync(partial, path)
    writeFileSync(`${folder}.complete`, '')
    return path
  } catch (error) {
    throw new Failure(
      'install-failed',
      `${name} ${version} could not be written to the tool cache ${code(cacheRoot())}: ${messageOf(error)}. ` +
        `Set ${code('RUNNER_TOOL_CACHE')} to a writable folder with free space.`,
    )
  }
}
