// Finds the real programs that the tests, the demo and the benchmark run:
// in the cache, on PATH, through micromamba, or through plangate's own installer.
import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, linkSync, mkdirSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url))
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'plangate-dev')
/** A filesystem mirror of the providers below, and an engine CLI configuration that reads nothing else. */
export const MIRROR = join(CACHE, 'mirror')
export const CLI_CONFIG = join(CACHE, 'offline.tfrc')
export const TOFU = 'tofu@1.11.5'
export const TERRAFORM = 'terraform@1.9.8'
export const PLATFORM = `${process.platform}_${process.arch === 'x64' ? 'amd64' : process.arch}`

const CONDA_NAMES = { tofu: 'opentofu', node: 'nodejs' }
const INSTALLABLE = ['tofu', 'terraform', 'terragrunt']

const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((dir) => join(dir, name))
    .find(existsSync)

function versionOf(file) {
  const { stdout } = spawnSync(file, ['--version'], {
    encoding: 'utf8',
    env: { ...process.env, CHECKPOINT_DISABLE: '1' },
  })
  return /\d+\.\d+\.\d+/.exec(stdout?.split('\n')[0])?.[0]
}

function fromConda(name, version, ...flags) {
  if (!onPath('micromamba')) return undefined
  const prefix = join(CACHE, 'conda', `${name}-${version}`)
  console.error(`Installing ${name} ${version} from conda-forge`)
  const args = ['create', '-q', '-y', '-p', prefix, '-c', 'conda-forge', ...flags, `${name}=${version}`]
  return spawnSync('micromamba', args, { stdio: ['ignore', 'ignore', 'inherit'] }).status === 0 ? prefix : undefined
}

function fromInstaller(name, version) {
  if (!INSTALLABLE.includes(name)) throw new Error(`Put ${name} ${version} or micromamba on PATH.`)
  const args = [join(PROJECT, 'dist/cli.js'), 'install', `--${name}-version`, version]
  const folder = execFileSync(process.execPath, args, {
    cwd: CACHE,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  return join(folder.trim(), name)
}

/** A warm cache would otherwise hide that a unit test needs an engine. */
function refuseInUnitTest(spec) {
  if (process.env.UNIT_TEST) throw new Error(`This test needs ${spec}, so name its file *.engine.test.ts.`)
}

/** 'tofu@1.11.5' -> the path of that program, alone in its folder. */
export function program(spec) {
  refuseInUnitTest(spec)
  const [name, version] = spec.split('@')
  const link = join(CACHE, 'programs', spec, name)
  if (existsSync(link)) return link
  mkdirSync(dirname(link), { recursive: true })
  let file = onPath(name)
  if (!file || !`${versionOf(file)}.`.startsWith(`${version}.`)) {
    const prefix = fromConda(CONDA_NAMES[name] ?? name, version)
    file = prefix ? join(prefix, 'bin', name) : fromInstaller(name, version)
  }
  rmSync(link, { force: true })
  symlinkSync(file, link)
  return link
}

/** The path of a program that only conda-forge has, in the package 'moto@5.1.22' with these `companions`. */
export function condaProgram(file, spec, companions) {
  const [name, version] = spec.split('@')
  const path = join(CACHE, 'conda', `${name}-${version}`, 'bin', file)
  if (existsSync(path) || fromConda(name, version, ...companions)) return path
  throw new Error(`${name} ${version} could not be installed from conda-forge. Put micromamba on PATH.`)
}

/** For the demo, which runs on any engine that has `terraform_data`: one that is at hand, else the tests' tofu. */
export function anyEngine() {
  if (existsSync(join(CACHE, 'programs', TOFU, 'tofu'))) return TOFU
  for (const name of ['tofu', 'terraform']) {
    const version = onPath(name) && versionOf(onPath(name))
    if (Number(/^1\.(\d+)\./.exec(version)?.[1]) >= 4) return `${name}@${version}`
  }
  return TOFU
}

function fromRegistry(source, version) {
  const cwd = join(CACHE, 'registry', source, version)
  mkdirSync(cwd, { recursive: true })
  const required = { terraform: { required_providers: { it: { source, version } } } }
  writeFileSync(join(cwd, 'main.tf.json'), JSON.stringify(required))
  execFileSync(program(TERRAFORM), ['init', '-input=false'], { cwd, stdio: ['ignore', 'ignore', 'inherit'] })
  return cwd
}

/** 'hashicorp/null@3.2.4' -> the path of that provider in the mirror, which serves it for both registries. */
export function provider(spec) {
  refuseInUnitTest(spec)
  const [source, version] = spec.split('@')
  const name = `terraform-provider-${source.split('/')[1]}`
  const [first, second] = ['registry.terraform.io', 'registry.opentofu.org'].map((host) =>
    join(MIRROR, host, source, version, PLATFORM, `${name}_v${version}`),
  )
  if (existsSync(second)) return first
  const folder = fromConda(name, version, '--no-deps') ?? fromRegistry(source, version)
  const binary = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.startsWith(name))
    .map((entry) => join(entry.parentPath, entry.name))
    .find((file) => statSync(file).size > 1e6)
  for (const target of [first, second]) {
    mkdirSync(dirname(target), { recursive: true })
    rmSync(target, { force: true })
    linkSync(binary, target)
  }
  return first
}

export function writeCliConfig() {
  mkdirSync(MIRROR, { recursive: true })
  const mirror = `filesystem_mirror { path = ${JSON.stringify(MIRROR)} }`
  writeFileSync(CLI_CONFIG, `disable_checkpoint = true\nprovider_installation {\n  ${mirror}\n}\n`)
}
