// A tool lies at NAME/VERSION/ARCH/NAME in the runner's cache, and counts once ARCH.complete lies beside it.
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Failure, messageOf } from '../model/failure.ts'
import type { ToolName } from '../model/tools.ts'
import { code } from '../model/text.ts'
import { isFile } from '../system/files.ts'
import { cancelSignal, forgetInputs } from '../system/process.ts'
import { remove, scratchFolder } from '../system/scratch.ts'
import { executable } from './platform.ts'
import { isZip } from './vendors.ts'

function userCache(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env
  if (XDG_CACHE_HOME) return XDG_CACHE_HOME
  if (process.platform === 'win32' && LOCALAPPDATA) return LOCALAPPDATA
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache')
}

const cacheRoot = () => resolve(process.env.RUNNER_TOOL_CACHE || join(userCache(), 'plangate', 'tools'))

/** The toolkit insists on a runner's variable, which a terminal lacks. */
function toolkit() {
  process.env.RUNNER_TOOL_CACHE = cacheRoot()
  return import('@actions/tool-cache')
}

export async function findCached(name: ToolName, version: string): Promise<string | undefined> {
  const folder = (await toolkit()).find(name, version, process.arch)
  const path = join(folder, executable(name))
  return folder && isFile(path) ? path : undefined
}

export const cachedVersions = async (name: ToolName) => (await toolkit()).findAllVersions(name, process.arch)

async function unpack(archive: string, program: string): Promise<string> {
  const folder = join(dirname(archive), 'unpacked')
  const failure = (why: string) =>
    new Failure('install-failed', `${code(program)} could not be unpacked from ${code(basename(archive))}: ${why}`)
  forgetInputs()
  try {
    await (await toolkit()).extractZip(archive, folder)
  } catch (error) {
    cancelSignal.throwIfAborted()
    const advice = process.platform === 'win32' ? '' : ` ${code('unzip')} is needed, and free disk space.`
    throw failure(`${messageOf(error).split('. ')[0] ?? ''}.${advice}`)
  }
  if (!isFile(join(folder, program))) throw failure('the archive holds no such file.')
  return join(folder, program)
}

/** A lock that stands for this many milliseconds was left by a job that died. */
const LONGEST_TURN = 30_000

/** The toolkit empties an entry before it fills it, so jobs that share a cache take turns. */
async function inTurn<Result>(lock: string, work: () => Promise<Result>): Promise<Result> {
  mkdirSync(dirname(lock), { recursive: true })
  // With `recursive`, mkdir gives a path only to the process that made the folder.
  for (let waited = 0; !mkdirSync(lock, { recursive: true }) && waited < LONGEST_TURN; waited += 100) {
    await sleep(100)
    cancelSignal.throwIfAborted()
  }
  return work().finally(() => remove(lock))
}

async function store(name: ToolName, version: string, program: string): Promise<string> {
  // Another job may have cached it meanwhile, and be running it.
  const cached = await findCached(name, version)
  if (cached && readFileSync(cached).equals(readFileSync(program))) return cached
  const folder = await (await toolkit()).cacheFile(program, executable(name), name, version, process.arch)
  return join(folder, executable(name))
}

/** `content` is the release's file called `file`, a zip or the bare program, and must be verified already. */
export async function addToCache(name: ToolName, version: string, file: string, content: Buffer): Promise<string> {
  const scratch = scratchFolder('download')
  try {
    const saved = join(scratch, file)
    writeFileSync(saved, content)
    const program = isZip(file) ? await unpack(saved, executable(name)) : saved
    chmodSync(program, 0o755)
    return await inTurn(join(cacheRoot(), name, version, `${process.arch}.lock`), () => store(name, version, program))
  } catch (error) {
    if (error instanceof Failure) throw error
    throw new Failure(
      'install-failed',
      `${name} ${version} could not be written to the tool cache ${code(cacheRoot())}: ${messageOf(error)}. ` +
        `Set ${code('RUNNER_TOOL_CACHE')} to a writable folder with free space.`,
    )
  } finally {
    remove(scratch)
  }
}
