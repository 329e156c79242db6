// Builders of plans, and their risks as lines.
import { NO_ANALYSIS } from '../../src/pipeline/outcome.ts'
import { assessRisks } from '../../src/pipeline/plan/risks.ts'
import { Redactor } from '../../src/plan/secrets/redactor.ts'
import { entry, planOf } from '../plan/plans.ts'

export const ANYONE = '0.0.0.0/0'
/** A top-level value that a builder turns into a mark of `after_unknown`. */
export const LATER = Symbol('known after apply')

function change(address, actions, before, values, marks) {
  const names = Object.keys(values ?? {}).filter((name) => values[name] === LATER)
  const after_unknown = Object.fromEntries(names.map((name) => [name, true]))
  const [, data, type] = /(data\.)?(\w+)\.\w+(\[.+\])?$/.exec(address)
  const fields = { address, type, mode: data ? 'data' : 'managed' }
  return entry(actions, { before, after: values, after_unknown, after_sensitive: {}, ...marks }, fields)
}

export const create = (address, after, marks) => change(address, ['create'], null, after, marks)
export const read = (address, after, marks) => change(address, ['read'], null, after, marks)
export const update = (address, before, edit, marks) =>
  change(address, ['update'], before, { ...before, ...edit }, marks)
export const replace = (address, before, edit) => change(address, ['delete', 'create'], before, { ...before, ...edit })
export const destroy = (address, before, marks) => change(address, ['delete'], before, null, marks)
export const keep = (address, values) => change(address, ['no-op'], values, values)

export const allow = (Action, more) => ({ Effect: 'Allow', Action, Resource: '*', ...more })
export const deny = (Action, more) => allow(Action, { Effect: 'Deny', ...more })
export const document = (...Statement) => JSON.stringify({ Version: '2012-10-17', Statement })
export const policy = (...statements) => ({ policy: document(...statements) })
export const rule = (port, from = ANYONE, more) => ({
  protocol: 'tcp',
  from_port: port,
  to_port: port,
  cidr_blocks: [from],
  ...more,
})

export async function findingsOf(plan, context = {}) {
  const { redactor = new Redactor() } = context
  redactor.learnPlan(plan)
  return (await assessRisks(plan, { ...context, redactor }, NO_ANALYSIS)).findings
}

export const linesOf = (findings) => findings.map(({ kind, subject, message }) => `${kind} ${subject}: ${message}`)

export const risksOf = async (changes, rest) => linesOf(await findingsOf(planOf([changes].flat(), rest)))
