import pLimit from 'p-limit'
import { cached, groupBy, unique } from '../model/collections.ts'
import { isGenerator, type EnvironmentSpec, type Spec } from '../model/spec.ts'

/** A dependency through others counts too, since the one between may be no part of the run. */
export function dependenciesAmong(all: readonly Spec[]): (spec: Spec) => string[] {
  const named = groupBy(all, ({ name }) => name)
  const generatedBy = groupBy(all, (spec) => (isGenerator(spec) ? undefined : spec.generatedBy?.name))
  const found = new Map<string, string[]>()
  const of = (spec: Spec): string[] =>
    cached(found, spec.name, () => {
      const direct = spec.dependsOn.flatMap((name) => named.get(name) ?? generatedBy.get(name) ?? [])
      return unique(direct.flatMap((other) => [other.name, ...of(other)]))
    })
  return of
}

type Schedule<Result> = {
  concurrency: number
  /** The environments with these names must be done first, so they come earlier in the list. */
  after: (spec: EnvironmentSpec) => readonly string[]
  /** `earlier` has the results of those that `after` names. */
  work: (spec: EnvironmentSpec, earlier: Result[]) => Promise<Result>
}

/** Environments in one folder take turns, since they share `.terraform`. */
export function sideBySide<Result>(
  specs: readonly EnvironmentSpec[],
  { concurrency, after, work }: Schedule<Result>,
): Promise<Result[]> {
  const limit = pLimit(concurrency)
  const byName = new Map<string, Promise<Result>>()
  const byFolder = new Map<string, Promise<Result>>()
  const start = async (spec: EnvironmentSpec, turn?: Promise<Result>) => {
    const earlier = Promise.all(after(spec).flatMap((name) => byName.get(name) ?? []))
    await turn
    return limit(work, spec, await earlier)
  }
  return Promise.all(
    specs.map((spec) => {
      const result = start(spec, byFolder.get(spec.path))
      byName.set(spec.name, result)
      byFolder.set(spec.path, result)
      return result
    }),
  )
}
