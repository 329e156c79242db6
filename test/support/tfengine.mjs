// A stand-in for tfengine, whose real binary is in no package registry. It follows the command line, not the templates.
//
// From a config with `env = "dev"` it writes the roots audit/ and dev/data/, and the module dev/modules/labels/.
// dev/data holds terraform_data.topic and requires ">= 1.4". From 0.7.0 on it holds terraform_data.events instead,
// and requires ">= 1.5". A `?ref=templates-vX.Y.Z` in the config decides that in place of the program's own version.
// `state = "/some/folder"` or `"http://…"` is where the roots keep their state; `version = "…"` constrains the program.
import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { folder } from './files.mjs'

const SEMVER = createRequire(import.meta.url).resolve('semver')

/** Runs as a program of its own, so it uses nothing from the rest of this file. */
function main(version, semver, fs, path, { spawnSync }) {
  function fail(message, code = 1) {
    fs.writeSync(2, `${message}\n`)
    process.exit(code)
  }

  const flags = { format: 'true' }
  for (const args = process.argv.slice(2); args.length > 0;) {
    const [, name, value] = /^--?(\w+)(?:=(.*))?$/.exec(args.shift()) ?? []
    if (['config_path', 'output_path', 'templates'].includes(name)) flags[name] = value ?? args.shift()
    else if (['format', 'add_licenses', 'version'].includes(name)) flags[name] = value ?? 'true'
    else fail(`flag provided but not defined: -${name}`, 2)
  }
  if (flags.version) return void fs.writeSync(1, `v${version} (built on 2021-03-01)\n`)
  if (!flags.config_path || !flags.output_path) fail('--config_path and --output_path must be set')
  if (!fs.existsSync(flags.config_path)) fail(`open ${flags.config_path}: no such file or directory`)

  const config = fs.readFileSync(flags.config_path, 'utf8')
  const setting = (name) => new RegExp(`\\b${name}\\s*=\\s*"([^"]*)"`).exec(config)?.[1]
  const [env, state, constraint, recipe] = ['env', 'state', 'version', 'recipe_path'].map(setting)
  if (constraint && !semver.satisfies(version, constraint.replaceAll(',', ' '))) {
    fail(
      `Binary version v${version} incompatible with template version constraint ${constraint} in ${flags.config_path}`,
    )
  }
  if (recipe?.startsWith('git://')) fail(`error downloading '${recipe}': git exited with 128`)
  if (!env) return

  function write(dir, text) {
    fs.mkdirSync(path.join(flags.output_path, dir), { recursive: true })
    fs.appendFileSync(path.join(flags.output_path, dir, 'main.tf'), text)
  }
  function settings(name, required) {
    const backend = state?.startsWith('http')
      ? `backend "http" {\naddress = "${state}/${name}"\n}`
      : `backend "local" {\npath = "${state ?? '.'}/${name}.tfstate"\n}`
    return `terraform {\nrequired_version = "${required}"\n${backend}\n}\n\n`
  }
  const resource = (name) => `resource "terraform_data" "${name}" {\ntriggers_replace = "${env}-${name}"\n}\n`

  const isNew = semver.gte(/ref=templates-v([\d.]+)/.exec(config)?.[1] ?? version, '0.7.0')
  write('audit', settings(`${env}-audit`, '>= 1.4') + resource('logs'))
  write(`${env}/data`, settings(`${env}-data`, isNew ? '>= 1.5' : '>= 1.4') + resource(isNew ? 'events' : 'topic'))
  write(`${env}/data`, '\nmodule "labels" {\nsource = "../modules/labels"\n}\n')
  write(`${env}/modules/labels`, `output "env" {\nvalue = "${env}"\n}\n`)

  if (flags.format === 'false') return
  const { status, error, stderr } = spawnSync('terraform', ['fmt', '-recursive'], { cwd: flags.output_path })
  if (status !== 0) fail(`failed to format terraform files: ${error?.message ?? stderr}`)
}

/** The path of an executable, alone in its folder, that acts as this version of tfengine. */
export function tfengineStandIn(version) {
  const modules = [SEMVER, 'node:fs', 'node:path', 'node:child_process'].map((id) => `require(${JSON.stringify(id)})`)
  const file = join(folder(), 'tfengine')
  writeFileSync(file, `#!${process.execPath}\n;(${main})('${version}', ${modules.join(', ')})\n`, { mode: 0o755 })
  return file
}
