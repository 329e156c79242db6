import { constantOf } from '../../hcl/expressions.ts'
import type { Module } from '../../hcl/module.ts'
import type { Block } from '../../hcl/syntax.ts'
import { code, list } from '../../model/text.ts'
import type { VersionDifference } from '../findings.ts'
import { fingerprint, sourcesOf } from '../meaning.ts'
import { renamedOutputs } from './renames.ts'

export type OutputDifference = VersionDifference & { area: 'output' }

type Aspect = Pick<VersionDifference, 'kind' | 'severity'> & { predicate: string }
type Side = { module: Module; block: Block }

const isSensitive = (block: Block) => constantOf(block, 'sensitive') === true
const valueOf = ({ block }: Side) => block.attributes.get('value')?.value

/** Variables count as origins only where no resource or module does, since most are conditions. */
function originsOf(side: Side): string[] {
  const all = [...sourcesOf(side.module, valueOf(side))]
  // `length(a.b) > 0 ? a.b[0].c : null` reads `a.b` only as a guard.
  const objects = all.filter((name) => !name.startsWith('var.') && !all.some((other) => other.startsWith(`${name}.`)))
  return objects.length > 0 ? objects : all
}

function valueAspect(old: Side, now: Side): Aspect[] {
  const [before, after] = [originsOf(old), originsOf(now)]
  const only = (own: string[], other: string[]) => list(own.filter((name) => !other.includes(name)).map(code), 3)
  const [lost, gained] = [only(before, after), only(after, before)]
  const changed = (severity: Aspect['severity'], predicate: string) => [{ kind: 'value-changed', severity, predicate }]
  if (lost) return changed('warning', gained ? `reads ${gained} in place of ${lost}` : `no longer reads ${lost}`)
  if (gained) return changed('warning', `also reads ${gained}`)
  if (fingerprint(valueOf(old)) === fingerprint(valueOf(now))) return []
  return before.length > 0
    ? changed('info', 'is computed differently from the same sources')
    : changed('warning', 'has another value')
}

function aspectsOf(old: Side, now: Side): Aspect[] {
  const marked: Aspect = { kind: 'sensitive', severity: 'breaking', predicate: 'becomes sensitive' }
  return [...(isSensitive(now.block) && !isSensitive(old.block) ? [marked] : []), ...valueAspect(old, now)]
}

function difference(subject: string, { kind, severity, predicate }: Aspect): OutputDifference {
  return {
    area: 'output',
    kind: `output-${kind}`,
    severity,
    subject,
    clause: `the output ${code(subject)} ${predicate}`,
  }
}

export function diffOutputs(old: Module, now: Module): OutputDifference[] {
  const renames = renamedOutputs(old, now)
  return [...old.outputs].flatMap(([name, block]) => {
    const to = renames.get(name)
    const successor = now.outputs.get(to ?? name)
    if (!successor) return [difference(name, { kind: 'removed', severity: 'breaking', predicate: 'is removed' })]
    const aspects = aspectsOf({ module: old, block }, { module: now, block: successor })
    if (to === undefined) return aspects.map((aspect) => difference(name, aspect))
    const predicate = [
      `is removed, and probably renamed to ${code(to)}`,
      ...aspects.map((aspect) => aspect.predicate),
    ].join('; it ')
    return [{ ...difference(name, { kind: 'renamed', severity: 'breaking', predicate }), to }]
  })
}
