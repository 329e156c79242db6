// A chain that leaves its environment: through an output that is read, on into the plan that changes it.
import type { AttributePath } from '../../model/address.ts'
import { code } from '../../model/text.ts'
import { rangeOf } from '../source-range.ts'
import { rangeOfValue, select } from '../values/value.ts'
import type { Question } from './candidates.ts'
import { changedParts, conclude, PROVEN, valueRoot, type Candidate, type StepWriter } from './chain.ts'
import type { TracedUpstream } from './context.ts'
import { leavesAt } from './leaves.ts'

/** `name` is how the reader refers to the value. `path` starts with the output's name, unless all are read. */
export function outputCandidates(
  { name: environment, plan, tracer }: TracedUpstream,
  name: string,
  [wanted, ...path]: AttributePath,
  question: Exclude<Question, 'pending'>,
): Candidate[] {
  const { root } = tracer.tree
  const unknown = question === 'unknown'
  const read = plan.outputs.filter((output) => wanted === undefined || output.name === wanted)
  return read.flatMap((output) => {
    const leaf = leavesAt(output, path).find((one) => one.unknown === unknown)
    if (!leaf) return []
    const block = root.definition?.outputs.get(output.name)
    const written = block?.attributes.get('value')
    const value = written && leaf.path.map(String).reduce(select, tracer.names.argument(root, written))
    const title = `output ${code(output.name)} of ${code(environment)}`
    const state = unknown ? 'is unknown until apply' : 'has a new value'
    const writer: StepWriter = {
      subject: `output.${output.name}`,
      range: (value && rangeOfValue(value)) ?? rangeOf(root, block),
      secret: leaf.sensitive,
      tell: (source) => `The ${title} ${source ? `comes from ${code(source)}` : state}.`,
      end: (end) => valueRoot(`the ${title}`, unknown, end),
    }
    const found = value ? changedParts(tracer.candidates.of(value, question), leaf) : []
    return { rank: PROVEN, name, link: conclude(writer, found) }
  })
}
