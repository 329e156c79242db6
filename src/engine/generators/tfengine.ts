// tfengine generates Terraform roots from a config and templates.
import { copyFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join, resolve, sep } from 'node:path'
import { discover } from '../../source/roots.ts'
import { ParsedTree } from '../../source/file-tree.ts'
import { badInput, Failure, messageOf } from '../../model/failure.ts'
import { generatedSpec, type EnvironmentSpec, type GeneratorSpec, type Tool } from '../../model/settings.ts'
import { byText, code } from '../../model/text.ts'
import { isFile } from '../../system/files.ts'
import { cancelSignal, run, type Output } from '../../system/process.ts'
import { remove, scratchFolder } from '../../system/scratch.ts'

const SHOWN_LINES = 30

/** tfengine runs `terraform fmt` by that name. A script, not a link: a version manager's shim reads its own name. */
function folderWithTerraform(engine: Tool): string {
  const folder = scratchFolder('tfengine-path')
  const script = `#!/bin/sh\nexec '${engine.path.replaceAll("'", `'\\''`)}' "$@"\n`
  if (process.platform === 'win32') copyFileSync(engine.path, join(folder, 'terraform.exe'))
  else writeFileSync(join(folder, 'terraform'), script, { mode: 0o755 })
  return folder
}

function adviceFor(output: string): string {
  const constraint = /binary version \S+ incompatible with template version constraint (.+?) in /i.exec(output)?.[1]
  if (constraint) {
    return ` Its config or a recipe needs tfengine ${code(constraint)}: change ${code('tfengine-version')} to fit.`
  }
  if (!output.includes('git://github.com')) return ''
  return (
    ` GitHub no longer serves ${code('git://')}: drop that prefix from the recipe's path, or first run ` +
    `${code('git config --global url.https://github.com/.insteadOf git://github.com/')}.`
  )
}

function runFailure(output: Output, tfengine: Tool, root: string, file: string): Failure {
  const printed = (output.stderr.trim() || output.stdout.trim()).replaceAll(root + sep, '')
  const ending = output.signal ? `was ended by ${output.signal}` : `failed with exit code ${String(output.code)}`
  const last = printed.split('\n').slice(-SHOWN_LINES).join('\n')
  const message = `tfengine ${tfengine.version} ${ending}.${adviceFor(printed)}${last && ` It printed: ${last}`}`
  return new Failure('plan-failed', message, { file })
}

async function runGenerator(spec: GeneratorSpec, tfengine: Tool, engine: Tool): Promise<string> {
  const file = spec.config
  const config = resolve(spec.root, file)
  if (!isFile(config)) throw badInput(`${code('tfengine-config')} names ${code(file)}, which is not a file.`)
  const [folder, bin] = [scratchFolder('tfengine'), folderWithTerraform(engine)]
  const PATH = [bin, spec.settings.env.PATH ?? process.env.PATH].filter(Boolean).join(delimiter)
  const env = { CHECKPOINT_DISABLE: '1', GIT_TERMINAL_PROMPT: '0', ...spec.settings.env, PATH }
  const args = [`--config_path=${config}`, `--output_path=${folder}`]
  const output = await run(tfengine.path, args, { cwd: dirname(config), env })
    .catch((error: unknown) => {
      if (error instanceof Failure) throw error
      throw new Failure('install-failed', `tfengine ${tfengine.version} could not start: ${messageOf(error)}.`)
    })
    .finally(() => remove(bin))
  cancelSignal.throwIfAborted()
  if (output.code !== 0) throw runFailure(output, tfengine, spec.root, file)
  return folder
}

/** Generates into a new private folder, and gives an environment NAME/ROOT for each root in it. */
export async function generate(spec: GeneratorSpec, tfengine: Tool, engine: Tool): Promise<EnvironmentSpec[]> {
  const output = await runGenerator(spec, tfengine, engine)
  const { roots } = discover(await ParsedTree.open(output))
  if (roots.length === 0) {
    const advice = `Check that the config has a ${code('template')} block that writes ${code('.tf')} files.`
    throw new Failure('plan-failed', `tfengine ${tfengine.version} generated no root module. ${advice}`, {
      file: spec.config,
    })
  }
  return roots
    .map((root): EnvironmentSpec => {
      const name = root === '.' ? spec.name : `${spec.name}/${root}`
      return generatedSpec(spec, { name, path: join(output, root), runner: 'engine' })
    })
    .sort((a, b) => byText(a.name, b.name))
}
