// A tfengine config is a Go template before it is HCL, JSON or YAML, so its versions are read from its text.
import { activeText, expandVariables } from '../../source/tfengine.ts'
import { groupBy, unique } from '../../model/collections.ts'

/** The keys are fetched recipes and components without their query, and the values are their refs. */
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

/** Each of the base's sources that gets another ref maps to the head's. One that is gone follows its repository. */
export function movedRefs(base: Refs, head: Refs): Refs {
  const repositories = groupBy(head, ([source]) => repositoryOf(source))
  const moved = [...base].flatMap(([source, from]) => {
    const [only, other] = unique(repositories.get(repositoryOf(source))?.map(([, ref]) => ref) ?? [])
    const to = head.get(source) ?? (other ? undefined : only)
    return to && to !== from ? [[source, to] as const] : []
  })
  return new Map(moved)
}

/** The head's constraint on the binary is a part of the pin, so the base's file gets that too. */
export function withNewVersions(baseText: string, headText: string | undefined, refs: Refs): string {
  const moved = expandVariables(baseText).replace(
    REF,
    (_, source: string, query: string, ref: string) => source + query + (refs.get(source) ?? ref),
  )
  return headText === undefined ? moved : moved.replace(CONSTRAINT, () => CONSTRAINT.exec(headText)?.[0] ?? '')
}
