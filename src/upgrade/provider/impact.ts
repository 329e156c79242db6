// Few of the differences between two versions of a provider hit any one configuration.
import { children } from '../../hcl/expressions.ts'
import type { CalledModule, Configuration } from '../../hcl/module.ts'
import { blocksOf, type Block } from '../../hcl/syntax.ts'
import { printAddress } from '../../model/address.ts'
import { groupBy } from '../../model/collections.ts'
import type { Bump, Finding } from '../../model/finding.ts'
import { code, list } from '../../model/text.ts'
import type { Deployed, DeployedInstance } from '../deployed.ts'
import { forCaller, hitIn, inDoubt, placeIn, type Hit } from '../findings.ts'
import { asSetting, EACH, isNull, lookUp, readsOf, type At } from '../usage.ts'
import type { SchemaDifference } from './diff.ts'
import { providerName, sourceOfName } from './versions.ts'

/** A use is a block that belongs to the provider. */
type Use = { key: string; module: CalledModule; block: Block }

function usesOf(configuration: Configuration, source: string): Use[] {
  return [...configuration].flatMap(([key, module]) =>
    [...module.resources.values(), ...module.blocks.filter(({ type }) => type === 'provider')]
      .filter(
        (block) =>
          sourceOfName(module, block.type === 'provider' ? block.labels.join() : providerName(block)) === source,
      )
      .map((block) => ({ key, module, block })),
  )
}

function readsAt({ module, block }: Use, path: readonly string[]): At[] {
  if (block.type === 'provider') return []
  const owner = block.type === 'resource' ? block.labels : [block.type, ...block.labels]
  return readsOf(module, [...owner, ...path.filter((step) => step !== EACH)])
}

function ignoredAt({ block }: Use, path: readonly string[]): At[] {
  const ignored = blocksOf(block, 'lifecycle')[0]?.attributes.get('ignore_changes')
  if (!ignored) return []
  return children(ignored.value)
    .filter(({ text }) => `${text.replace(/\[.*?\]|"/g, '')}.`.startsWith(`${path.join('.')}.`))
    .map(({ line }) => ({ file: ignored.file, line }))
}

/** A block's attributes are read anywhere in its module, so the places are not only in the block. */
function editsFor({ kind, path, most }: SchemaDifference, use: Use): [At, string][] {
  const { set, omitted } = lookUp(asSetting(use.block), path)
  const given = set.filter((setting) => !isNull(setting))
  const name = code(path.at(-1) ?? '')
  const each = (places: readonly At[], edit: string) => places.map((at): [At, string] => [at, edit])
  switch (kind) {
    case 'resource-type-removed':
      return each([use.block], 'Replace this block with the type that succeeds it.')
    case 'resource-type-deprecated':
      return each([use.block], 'It still works; move to its successor before a later release removes it.')
    case 'attribute-removed':
      return [
        ...each(set, `Delete ${name} here, or set its successor.`),
        ...each(readsAt(use, path), `Stop reading ${name} here.`),
        ...each(ignoredAt(use, path), `Take ${name} out of ${code('ignore_changes')}.`),
      ]
    case 'attribute-required':
      return each([...omitted, ...set.filter(isNull)], `Set ${name} here.`)
    case 'attribute-read-only':
      return each(given, `Delete ${name} here: the provider computes it.`)
    case 'attribute-type-changed':
      if (most !== undefined) return each(overLimit(use.block, path, most), `Keep at most ${most} of ${name} here.`)
      return [
        ...each(given, `Give ${name} a value of the new type.`),
        ...each(readsAt(use, path), 'Check that this expression works with the new type.'),
      ]
    case 'attribute-deprecated':
      return each(
        [...given, ...readsAt(use, path)],
        `It still works; stop using ${name} before a later release removes it.`,
      )
    case 'schema-version-raised':
    case 'schema-version-lowered':
      return []
  }
}

function overLimit(block: Block, path: readonly string[], most: number): At[] {
  return lookUp(asSetting(block), path.slice(0, -1)).set.flatMap((parent) =>
    lookUp(parent, path.slice(-1)).set.slice(most),
  )
}

function stateAdvice(
  { kind, version = 0 }: SchemaDifference,
  instances: readonly DeployedInstance[],
): string | undefined {
  const holds = (stored: readonly DeployedInstance[], advice: string) =>
    stored.length > 0 ? `The state holds ${list(stored.map(printAddress).map(code), 3)}${advice}` : undefined
  if (kind === 'schema-version-raised')
    return holds(instances, ', so after apply there is no going back to the old provider.')
  if (kind === 'resource-type-removed') return holds(instances, ': destroy or forget that with the old provider first.')
  if (kind !== 'schema-version-lowered') return undefined
  const newer = instances.filter(({ schemaVersion }) => schemaVersion > version)
  return holds(newer, ', which this version cannot read. Keep the newer provider.')
}

/** A plan that succeeded shows that nothing stops it, and what it changes is told by each change's origin. */
function weighed(hit: Hit, { kind, most }: SchemaDifference, deployed: Deployed): Hit {
  if (deployed.changed || kind.endsWith('-deprecated') || kind === 'schema-version-raised')
    return { ...hit, works: true }
  // The engine converts many a value to the new type by itself.
  return kind === 'attribute-type-changed' && most === undefined ? inDoubt(hit, deployed) : hit
}

export function providerImpact(
  differences: readonly SchemaDifference[],
  bump: Bump,
  configuration: Configuration,
  deployed: Deployed,
): Finding[] {
  const uses = groupBy(usesOf(configuration, bump.subject), ({ block }) =>
    block.type === 'provider' ? 'provider provider' : `${block.type} ${block.labels[0] ?? ''}`,
  )
  const inState = groupBy(
    deployed.instances.filter(({ provider = bump.subject }) => provider === bump.subject),
    ({ type }) => `resource ${type}`,
  )
  const idOf = ({ mode, type }: SchemaDifference) => `${mode} ${type}`

  function hitsOf(difference: SchemaDifference): Hit[] {
    const blocks = uses.get(idOf(difference)) ?? []
    const inCode = blocks.flatMap((use) =>
      editsFor(difference, use).map(([at, edit]) => hitIn(configuration, use.key, at, edit)),
    )
    const ofState = stateAdvice(difference, inState.get(idOf(difference)) ?? [])
    if (!ofState) return inCode
    const [first, ...rest] = inCode
    if (first) return [{ ...first, advice: `${first.advice} ${ofState}` }, ...rest]
    return [{ place: blocks[0] ? placeIn(configuration, blocks[0].key, blocks[0].block) : {}, advice: ofState }]
  }

  return differences.flatMap((difference) => {
    const hits = hitsOf(difference).map((hit) => weighed(hit, difference, deployed))
    return forCaller(difference, hits, bump)
  })
}
