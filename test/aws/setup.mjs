import { startAws } from '../support/aws.mjs'
import { privateTmp } from '../support/files.mjs'
import { CLI_CONFIG, program, TERRAFORM, TOFU, writeCliConfig } from '../support/programs.mjs'

export default async function setup() {
  for (const spec of [TOFU, TERRAFORM]) program(spec)
  writeCliConfig()
  const removeTmp = privateTmp()
  const { url, stop } = await startAws()
  Object.assign(process.env, { TF_CLI_CONFIG_FILE: CLI_CONFIG, CHECKPOINT_DISABLE: '1', MOTO_URL: url })
  return () => {
    stop()
    removeTmp()
  }
}
