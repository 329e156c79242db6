import { privateTmp } from '../support/files.mjs'
import { CLI_CONFIG, program, TOFU, writeCliConfig } from '../support/programs.mjs'

export const ACT = 'act@0.2.87'
export const ACTIONLINT = 'actionlint@1.7.12'
export const CONFTEST = 'conftest@0.68.0'
export const GITEA = 'gitea@1.25.5'

/** The Node that runs the tests serves for its own major version. */
export const node = (major) => (process.version.startsWith(`v${major}.`) ? process.execPath : program(`node@${major}`))

export default function setup() {
  for (const spec of [TOFU, ACT, ACTIONLINT, CONFTEST, GITEA]) program(spec)
  for (const major of [20, 24]) node(major)
  writeCliConfig()
  process.env.TF_CLI_CONFIG_FILE = CLI_CONFIG
  return privateTmp()
}
