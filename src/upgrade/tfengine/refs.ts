// The versions in a tfengine config. It is a Go template before it is HCL, JSON or YAML, so it is read as text.
import { activeText, expandVariables } from '../../source/tfengine.ts'
import { groupBy, unique } from '../../model/collections.ts'

/** Each fetched recipe or component, without its query, to its `ref`. */
type Refs = ReadonlyMap<string, string>

const REF = /(?<![^\s"'])([^\s"'?]+)(\?(?:[^\s"'&]+&)*ref=)([^\s"'&]+)/g
const CONSTRAINT = /^version\s*[=:].*$/m

export function refsIn(texts: Iterable<string>): Refs {
  return new Map(
    [...texts].flatMap((text) =>
      [...activeText(text).matchAll(REF)].map(([, source = '', , ref = '']) => [source, ref] as const),
    ),
  )
}

/** `https://host/owner/repo.git//recipes/a.hcl` and `host/owner/repo//b.hcl` are one repository. */
const repositoryOf = (source: string) => source.replace(/^(\w+::)?(\w+:\/\/)?/, '').replace(/(\.git)?(\/\/.*)?$/, '')

/** The head's ref for each of the base's sources that gets another. One that is gone follows its repository. */
export function movedRefs(base: Refs, head: Refs): Refs {
  const repositories = groupBy(head, ([source]) => repositoryOf(source))
  const moved = [...base].flatMap(([source, from]) => {
    const [only, other] = unique(repositories.get(repositoryOf(source))?.map(([, ref]) => ref) ?? [])
    const to = head.get(source) ?? (other ? undefined : only)
    return to && to !== from ? [[source, to] as const] : []
  })
  return new Map(moved)
}

/** A file of the base with the new refs, and with the head's constraint on the binary, which is a part of the pin. */
export function withNewVersions(baseText: string, headText: string | undefined, refs: Refs): string {
  const moved = expandVariables(baseText).replace(
    REF,
    (_, source: string, query: string, ref: string) => source + query + (refs.get(source) ?? ref),
  )
  return headText === undefined ? moved : moved.replace(CONSTRAINT, () => CONSTRAINT.exec(headText)?.[0] ?? '')
}
