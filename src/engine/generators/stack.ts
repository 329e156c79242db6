// Terragrunt generates the units of a stack. It does so in the tree, since their includes and state keys go by their place.
import { rmSync } from 'node:fs'
import { isAbsolute, posix } from 'node:path'
import { Failure } from '../../model/failure.ts'
import { generatedSpec, type EnvironmentSpec, type GeneratorSpec } from '../../model/spec.ts'
import type { Tool } from '../../model/tools.ts'
import { byText, code } from '../../model/text.ts'
import { FileTree, ParsedTree, STACK_FILE, UNIT_FILES } from '../../source/file-tree.ts'
import { rooted } from '../../source/static/value.ts'
import { surroundingsOf, type Surroundings } from '../../source/surroundings.ts'
import { VALUES_FILE } from '../../source/terragrunt/files.ts'
import { stackItems } from '../../source/terragrunt/stack.ts'
import { STACK_FOLDER } from '../../system/files.ts'
import { runGenerator } from './program.ts'

/**
 * Generating again keeps the units that the stack has lost. `stack clean` would delete local state along with them, so
 * only the files go that make a folder a unit.
 */
function forgetUnits(tree: FileTree, dir: string) {
  const top = posix.join(dir, STACK_FOLDER)
  if (!tree.isFolder(top) || tree.real(top) !== top) return
  for (const folder of tree.folders(top)) {
    for (const name of [...UNIT_FILES, STACK_FILE, VALUES_FILE])
      rmSync(tree.absolute(`${folder}/${name}`), { force: true })
    forgetUnits(tree, folder)
  }
}

/** The hidden folder is searched, since a `path` may be computed. Only the stack file tells the units beside it. */
function unitsOf(tree: ParsedTree, dir: string, surroundings: Surroundings): string[] {
  function unitsAt(folder: string): string[] {
    if (tree.stackFile(folder)) return unitsOf(tree, folder, surroundings)
    const inner = tree.foldersNear(folder, 1).filter((one) => one !== folder && tree.real(one) === one)
    return [...(tree.unitFile(folder) ? [folder] : []), ...inner.flatMap(unitsAt)]
  }
  const beside = stackItems(tree, dir, surroundings).flatMap(({ block, target, isBeside }) => {
    const { type, labels, file, line } = block
    const what = `The ${type} ${code(labels.join())}`
    if (target !== undefined && !tree.unitFile(target) && !tree.stackFile(target)) {
      const message = `${what} was not generated. Check that its source holds a Terragrunt file, and that no filter leaves it out.`
      throw new Failure('plan-failed', message, { file, line })
    }
    if (!isBeside) return []
    if (target !== undefined && target !== dir) return target
    const message = `${what} has ${code('no_dot_terragrunt_stack')}, so its ${code('path')} must be plain for it to be found.`
    throw new Failure('plan-failed', message, { file, line })
  })
  return [...new Set([posix.join(dir, STACK_FOLDER), ...beside].flatMap(unitsAt))]
}

/** The files that the settings name start in the stack's folder, as its user wrote them. */
function unitSpec(stack: GeneratorSpec, tree: FileTree, dir: string): EnvironmentSpec {
  const inStack = posix.relative(rooted(stack.dir), rooted(dir)).split('/')
  const name = posix.join(stack.name, ...inStack.filter((part) => part !== STACK_FOLDER))
  const moved = (file: string) => (isAbsolute(file) ? file : posix.join(...inStack.map(() => '..'), file))
  const { varFiles, backendConfig } = stack.settings
  const settings = {
    ...stack.settings,
    varFiles: varFiles.map(moved),
    backendConfig: backendConfig.map((item) => (item.includes('=') ? item : moved(item))),
  }
  const { sharesFolder } = stack
  return {
    ...generatedSpec(stack, { name, path: tree.absolute(dir), runner: 'terragrunt' }),
    dir,
    settings,
    sharesFolder,
  }
}

/** Each unit becomes an environment NAME/PATH. */
export async function generateStack(spec: GeneratorSpec, terragrunt: Tool): Promise<EnvironmentSpec[]> {
  forgetUnits(new FileTree(spec.root), spec.dir)
  const env = { TG_NON_INTERACTIVE: 'true', TG_NO_COLOR: 'true', ...spec.settings.env }
  await runGenerator(spec, terragrunt, ['stack', 'generate'], env)
  const tree = await ParsedTree.open(spec.root)
  const units = unitsOf(tree, spec.dir, await surroundingsOf({ ...process.env, ...spec.settings.env }))
  return units.map((dir) => unitSpec(spec, tree, dir)).sort((a, b) => byText(a.name, b.name))
}
