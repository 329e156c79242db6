import { chmodSync, symlinkSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { afterEach, beforeEach, onTestFinished, vi } from 'vitest'
import { Toolbox } from '../../src/tools/toolbox.ts'
import { isFile } from '../../src/system/files.ts'
import { folder } from '../support/files.mjs'
import { startVendors } from '../support/vendors.mjs'

const unzip = process.env.PATH.split(delimiter)
  .map((dir) => join(dir, 'unzip'))
  .find(isFile)

/** Makes PATH one folder, with `unzip` and these scripts. */
export function onPath(scripts = {}) {
  const bin = folder(scripts)
  for (const name of Object.keys(scripts)) chmodSync(join(bin, name), 0o755)
  symlinkSync(unzip, join(bin, 'unzip'))
  vi.stubEnv('PATH', bin)
  return bin
}

/** Gives each test an empty tool cache, and none of the machine's own tools or variables. */
export function isolate() {
  beforeEach(() => {
    onPath()
    // The toolkit prints workflow commands, which a runner would obey.
    vi.spyOn(process.stdout, 'write').mockReturnValue(true)
    vi.stubEnv('RUNNER_TOOL_CACHE', folder())
    vi.stubEnv('TFENV_TERRAFORM_VERSION', undefined)
    vi.stubEnv('TOFUENV_TOFU_VERSION', undefined)
  })
  afterEach(() => {
    vi.unstubAllEnvs()
    vi.restoreAllMocks()
  })
}

/** The environment in envs/app. A level is `{ engine, tofu: '1.9.1' }`, and the strongest comes first. */
export function subject(files = {}, levels = [], { env = {}, ...rest } = {}) {
  const root = folder({ 'envs/app/main.tf': '', ...files })
  const tools = levels.map(({ engine, ...versions }, index) => ({
    origin: index === 0 ? 'the inputs' : 'plangate.yml',
    engine,
    versions,
  }))
  const place = { root, dir: 'envs/app', path: join(root, 'envs/app') }
  return { name: 'app', runner: 'engine', ...place, settings: { tools, env }, ...rest }
}

export const requiring = (constraint, file = 'versions.tf') => ({
  [`envs/app/${file}`]: `terraform {\n  required_version = "${constraint}"\n}\n`,
})

/** Vendors for one test, and toolboxes that download from them and log to `said`. */
export async function shop() {
  const [vendors, said] = [await startVendors(), []]
  onTestFinished(vendors.close)
  const log = { info: (text) => said.push(text), annotate: (level, text) => said.push(`${level}: ${text}`) }
  return { ...vendors, said, toolbox: (options = {}) => new Toolbox({ ...vendors.options, ...options }, log) }
}
