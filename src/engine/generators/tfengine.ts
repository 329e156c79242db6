// tfengine generates Terraform roots from a config and templates.
import { copyFileSync, writeFileSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'
import { quote } from 'shlex'
import { discover } from '../../source/roots.ts'
import { ParsedTree } from '../../source/file-tree.ts'
import { badInput, Failure } from '../../model/failure.ts'
import { generatedSpec, type EnvironmentSpec, type GeneratorSpec } from '../../model/spec.ts'
import type { Tool } from '../../model/tools.ts'
import { byText, code } from '../../model/text.ts'
import { isFile } from '../../system/files.ts'
import { remove, scratchFolder } from '../../system/scratch.ts'
import { runGenerator } from './program.ts'

/**
 * tfengine runs `terraform fmt` by that name. A link would not do, since a version manager's shim reads its own name.
 */
function folderWithTerraform(engine: Tool): string {
  const folder = scratchFolder('tfengine-path')
  const script = `#!/bin/sh\nexec ${quote(engine.path)} "$@"\n`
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

async function writeRoots(spec: GeneratorSpec, tfengine: Tool, engine: Tool): Promise<string> {
  const file = spec.config
  const config = resolve(spec.root, file)
  if (!isFile(config)) throw badInput(`${code('tfengine-config')} names ${code(file)}, which is not a file.`)
  const [folder, bin] = [scratchFolder('tfengine'), folderWithTerraform(engine)]
  const PATH = [bin, spec.settings.env.PATH ?? process.env.PATH].filter(Boolean).join(delimiter)
  const env = { CHECKPOINT_DISABLE: '1', ...spec.settings.env, PATH }
  const args = [`--config_path=${config}`, `--output_path=${folder}`]
  await runGenerator(spec, tfengine, args, env, adviceFor).finally(() => remove(bin))
  return folder
}

/** Each root becomes an environment NAME/ROOT. The folder is a new one, so that two configs never collide. */
export async function generate(spec: GeneratorSpec, tfengine: Tool, engine: Tool): Promise<EnvironmentSpec[]> {
  const output = await writeRoots(spec, tfengine, engine)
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
