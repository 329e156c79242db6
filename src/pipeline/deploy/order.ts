// An environment is deployed after what it depends on, but torn down after all that stand on it.
import { dependencyOrder } from '../../config/order.ts'
import { linkEnvironments } from '../../environments/links/links.ts'
import { Failure } from '../../model/failure.ts'
import type { EnvironmentSpec, Spec } from '../../model/spec.ts'
import { FileTree } from '../../source/file-tree.ts'
import { dependenciesAmong } from '../schedule.ts'
import type { Scope } from '../scope/scope.ts'

type DeployScope = Pick<Scope, 'specs' | 'all' | 'predecessors'>

/** A reader that the change sets free stands on its upstream until it is applied. The names are the base's. */
async function formerDependencies({ predecessors }: DeployScope): Promise<(spec: Spec) => string[]> {
  const copies = new Map([...predecessors].map(([name, spec]) => [name, { ...spec }]))
  const [first] = copies.values()
  if (!first) return () => []
  try {
    const dependencies = dependenciesAmong(await linkEnvironments([...copies.values()], new FileTree(first.root)))
    return ({ name }) => (copies.has(name) ? dependencies(copies.get(name) ?? first) : [])
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    // A base whose dependencies form a cycle tells no order, so what stays is taken to stand on everything.
    return ({ settings }) => (settings.destroy ? [] : [...copies.values()].map(({ name }) => name))
  }
}

/** `after` gives the names of those that must be done first. The ones that this run applies come earlier in `specs`. */
export async function deployOrder(scope: DeployScope) {
  const { specs, all, predecessors } = scope
  const dependencies = dependenciesAmong(all)
  if (!specs.some(({ settings }) => settings.destroy)) return { specs, after: dependencies }

  const formerly = await formerDependencies(scope)
  const standsOn = (reader: Spec, { name }: Spec) =>
    dependencies(reader).includes(name) || formerly(reader).includes(predecessors.get(name)?.name ?? '')
  const readers = new Map(all.map((spec) => [spec, all.filter((other) => other !== spec && standsOn(other, spec))]))
  const readersOf = (spec: Spec) => readers.get(spec) ?? []
  const goes = ({ settings }: Spec) => settings.destroy === true
  const torn = new Set(all.filter(goes).map(({ name }) => name))

  function after(spec: Spec): string[] {
    if (goes(spec)) return readersOf(spec).map(({ name }) => name)
    // An update can take away what a reader stands on, so its teardown goes first, unless that must wait itself.
    const leaving = readersOf(spec).filter((reader) => goes(reader) && readersOf(reader).every(goes))
    return [...dependencies(spec).filter((name) => !torn.has(name)), ...leaving.map(({ name }) => name)]
  }
  const byName = new Map(specs.map((spec) => [spec.name, spec]))
  const { order } = dependencyOrder<EnvironmentSpec>(specs, (spec) =>
    after(spec).flatMap((name) => byName.get(name) ?? []),
  )
  return { specs: order, after }
}
