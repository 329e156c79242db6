import { groupBy } from '../../model/collections.ts'
import type { Link, LinkDoubt } from '../../model/links.ts'
import type { EnvironmentSpec } from '../../model/spec.ts'
import type { FileTree } from '../../source/file-tree.ts'
import { surroundingsOf } from '../../source/surroundings.ts'
import { dependenciesHere, inputsOf, readUnit } from '../../source/terragrunt/unit.ts'

/** `indirect` ones are in a file that the unit reads and does not include. Terragrunt does not order by those. */
export type UnitLinks = { declared: Link[]; indirect: Link[]; doubts: LinkDoubt[] }

/** The result is keyed by the name of the unit that depends on others. */
export async function unitLinks(specs: readonly EnvironmentSpec[], tree: FileTree): Promise<Map<string, UnitLinks>> {
  const units = specs.filter(({ runner }) => runner === 'terragrunt')
  const byFolder = groupBy(units, ({ dir }) => dir)
  if (byFolder.size < 2) return new Map()
  const parsed = await tree.parsed()
  const namesIn = (dir: string) => byFolder.get(dir)?.map(({ name }) => name) ?? []

  /** A unit that is no environment here still passes the order on. */
  function nearestListed(dir: string): string[] {
    const reached = new Set([dir])
    for (const folder of reached) {
      if (!byFolder.has(folder)) readUnit(parsed, folder).dependencies.forEach((next) => reached.add(next.dir))
    }
    return [...reached].flatMap(namesIn)
  }

  const before = (dir: string) => nearestListed(dir).map((upstream): Link => ({ kind: 'depends-on', upstream }))

  async function linksOf(spec: EnvironmentSpec): Promise<UnitLinks> {
    const surroundings = await surroundingsOf({ ...process.env, ...spec.settings.env })
    const { dependencies, untold } = dependenciesHere(parsed, spec.dir, surroundings)
    const declared = dependencies.flatMap(({ dir, label, outputs }) =>
      label !== undefined && byFolder.has(dir)
        ? namesIn(dir).map((upstream): Link => ({ kind: 'dependency', upstream, label, outputs }))
        : before(dir),
    )
    const indirect = inputsOf(parsed, spec.dir).upstream.flatMap(before)
    const doubts = untold.flatMap(({ block: { labels, file, line }, prefixes }): LinkDoubt[] => {
      const fitting = units.filter(
        ({ dir }) => dir !== spec.dir && prefixes.some((start) => `${dir}/`.startsWith(start)),
      )
      const candidates = fitting.map(({ name }) => name)
      return candidates.length > 0 ? [{ module: '', name: labels.join(), file, line, outputs: 'all', candidates }] : []
    })
    // Environments that share a folder do not depend on each other through it.
    const isOther = ({ upstream }: Link) => !namesIn(spec.dir).includes(upstream)
    return { declared: declared.filter(isOther), indirect: indirect.filter(isOther), doubts }
  }

  return new Map(await Promise.all(units.map(async (spec) => [spec.name, await linksOf(spec)] as const)))
}
