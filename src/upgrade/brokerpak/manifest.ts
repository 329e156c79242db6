import { printPath } from '../../model/address.ts'
import { badInput } from '../../model/failure.ts'
import type { Finding } from '../../model/finding.ts'
import type { Pin } from '../../model/tools.ts'
import { code } from '../../model/text.ts'
import { readManifest, type Manifest, type Problem } from './read.ts'
import { brokenRules, pathProblems } from './rules.ts'
import { parseVersion, releaseName } from './version.ts'

/** Every rule of the broker that a manifest breaks is told at once, in the order of its lines. */
export async function checkManifest(text: string, file: string): Promise<Finding[]> {
  const { manifest, problems, lineOf } = await readManifest(text)
  // A part of the wrong shape was read as empty, which is not a second mistake.
  const misshapen = new Set(problems.map(({ path }) => printPath(path)))
  const isNew = ({ path }: Problem) =>
    !['', ...path.map((_, at) => printPath(path.slice(0, at + 1)))].some((way) => misshapen.has(way))
  return [...problems, ...(manifest ? brokenRules(manifest).filter(isNew) : [])]
    .map(({ path, message, line = lineOf(path) }) => ({
      kind: 'upgrade-path-invalid',
      severity: 'breaking' as const,
      subject: printPath(path) || file,
      message,
      file,
      line,
    }))
    .sort((a, b) => a.line - b.line)
}

/** A pak without a path has one step: its default engine. Paks for brokers before 1.0 name Terraform. */
function stepsOf(manifest: Manifest): Pin[] {
  const engines = manifest.terraform_binaries.filter(({ name }) => name === 'tofu' || name === 'terraform')
  const defaults = engines.filter((engine) => engine.default || engines.length === 1)
  const steps = manifest.terraform_upgrade_path.length ? manifest.terraform_upgrade_path : defaults
  const named = (name: string) =>
    new Set(engines.filter((engine) => engine.name === name).map(({ version }) => version))
  const [tofu, terraform] = [named('tofu'), named('terraform')]
  return steps.flatMap(({ version: text }) => {
    const version = parseVersion(text)
    const name = terraform.has(text) && !tofu.has(text) ? 'terraform' : 'tofu'
    return version ? [{ name, version: releaseName(version) }] : []
  })
}

/** An upgrade needs only the path and the replacements, so the broker's other rules are left to `checkManifest`. */
export async function manifestSettings(text: string, file: string) {
  const { manifest, problems, lineOf } = await readManifest(text)
  const isNeeded = ({ path: [key] }: Problem) =>
    key === undefined || /^terraform_(upgrade_path|state_provider_replacements)$/.test(String(key))
  const [problem] = [...problems.filter(isNeeded), ...(manifest ? pathProblems(manifest) : [])]
  if (problem) throw badInput(problem.message, { file, line: problem.line ?? lineOf(problem.path) })
  const path = manifest ? stepsOf(manifest) : []
  if (!manifest || path.length === 0) {
    throw badInput(`The manifest gives no upgrade path. Add ${code('terraform_upgrade_path')}.`, { file, line: 1 })
  }
  return { path, replacements: manifest.terraform_state_provider_replacements }
}
