// Installs every program that the tests use before the first one starts. After this they need no network.
import { privateTmp } from './files.mjs'
import { CLI_CONFIG, program, provider, writeCliConfig } from './programs.mjs'

const each = (name, ...versions) => versions.map((version) => `${name}@${version}`)

export const PROGRAMS = [
  ...each('tofu', '1.9.1', '1.11.5'),
  ...each('terraform', '0.11.14', '0.12.31', '0.13.7', '1.5.7', '1.9.8'),
  'terragrunt@1.0.6',
]
const PROVIDERS = [
  ...each('hashicorp/null', '2.1.2', '3.2.4'),
  ...each('hashicorp/random', '2.3.0', '3.1.0', '3.9.0'),
  ...each('hashicorp/tls', '3.1.0', '4.3.0'),
  ...each('gitlabhq/gitlab', '3.20.0', '16.4.1'),
  'hashicorp/local@2.9.0',
]

/** An engine makes a key pair for each start of a provider, and collects garbage that its exit would free anyway. */
const THRIFT = { TF_DISABLE_PLUGIN_TLS: '1', GOGC: '400' }

export default function setup() {
  PROGRAMS.forEach(program)
  PROVIDERS.forEach(provider)
  writeCliConfig()
  Object.assign(process.env, { TF_CLI_CONFIG_FILE: CLI_CONFIG, CHECKPOINT_DISABLE: '1', ...THRIFT })
  delete process.env.TF_PLUGIN_CACHE_DIR
  return privateTmp()
}
