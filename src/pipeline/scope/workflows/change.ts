// A workflow can pin a version, set a variable or name a state. So an edit to one is part of the change, and the base
// must be read with the inputs that it had then.
import { isDeepStrictEqual } from 'node:util'
import { readOptions } from '../../../config/options.ts'
import { optionsWhere } from '../../../config/table.ts'
import { Failure } from '../../../model/failure.ts'
import type { Options } from '../../../model/options.ts'
import { ancestry, type FileTree } from '../../../source/file-tree.ts'
import type { ProcessVariables } from '../../../source/surroundings.ts'
import { filledIn, hasExpression, expressionValues, type Texts } from './expressions.ts'
import { isAction, isWorkflow, workflowSteps, type WorkflowStep } from './steps.ts'

/** `env` is the job's environment. */
export type StepSettings = { options: Options; env: ProcessVariables }

export type WorkflowChange = {
  /** An edit to this file can affect every environment. */
  edited?: string
  /** The base is read with what this step had there. */
  before: StepSettings
  /** `before` is known only where the workflows show this step. Else it is assumed. */
  shown: boolean
  /** The workflows show that the base had no such step. */
  isNew: boolean
  /** A step that the change adds or edits may take over a state from this one. */
  added: StepSettings[]
  /** A step that is gone cannot report what it leaves behind, so one of those that remain does. */
  retired: StepSettings[]
}

/** These inputs say which states are planned, and how. */
const DECIDING = ['config', 'environment', ...optionsWhere(({ key }) => key === true).map(([name]) => name)]
/** An unknown value of one of these must not pass for the present one, since it may have named another state. */
const LOCATING = ['backend-config', 'workspace', 'init-args', 'var-file', 'variables']

const commandOf = ({ inputs }: WorkflowStep) => inputs.command || 'plan'
const isSame = (one: WorkflowStep, other?: WorkflowStep) =>
  isDeepStrictEqual([one.inputs, one.env], [other?.inputs, other?.env])
const count = (tests: readonly boolean[]) => tests.filter(Boolean).length

const best = <Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined =>
  items.map((item) => ({ item, score: score(item) })).sort((a, b) => b.score - a.score)[0]?.item

function similarity(one: WorkflowStep, other: WorkflowStep): number {
  const agreeing = (side: 'inputs' | 'env') =>
    count(Object.keys(one[side]).map((name) => one[side][name] === other[side][name]))
  return count([one.files[0] === other.files[0], one.job === other.job]) + agreeing('inputs') + agreeing('env')
}

/** Steps have no ids, so each step of the head continues an equal one of the base, or else the most similar. */
function pair(before: readonly WorkflowStep[], after: readonly WorkflowStep[]) {
  const earlier = new Map<WorkflowStep, WorkflowStep>()
  const left = new Set(before)
  const pairs = after
    .flatMap((step) => before.map((old) => ({ step, old })))
    // A command that an expression gives can be any.
    .filter(({ step, old }) => commandOf(step) === commandOf(old) || hasExpression(commandOf(step) + commandOf(old)))
    .map(({ step, old }) => ({ step, old, same: Number(isSame(step, old)), score: similarity(step, old) }))
    .sort((a, b) => b.same - a.same || b.score - a.score)
  for (const { step, old } of pairs) if (!earlier.has(step) && left.delete(old)) earlier.set(step, old)
  return { earlier, retired: [...left] }
}

/** Not every runner names the path of the workflow that runs. */
export const runningWorkflow = (env: ProcessVariables) =>
  /^[^/]+\/[^/]+\/(.+?)@/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1]

/** A fork of the action can have any name, and the runner tells that. */
export function usesPlangate(uses: string, env: ProcessVariables): boolean {
  const own = env.GITHUB_ACTION_REPOSITORY
  return /plangate/i.test(uses) || (!!own && uses.toLowerCase().startsWith(`${own.toLowerCase()}@`))
}

/** The runner does not tell which step of a workflow is running, so this class works that out from its inputs. */
class Present {
  readonly workflow?: string

  constructor(
    readonly options: Options,
    readonly env: ProcessVariables,
  ) {
    this.workflow = runningWorkflow(env)
  }

  input = (name: string) => this.options.inputs?.[name] ?? ''

  /** Where several steps fit equally well, this run is taken to be one that has changed. */
  among(steps: readonly WorkflowStep[], changed: ReadonlySet<WorkflowStep>): WorkflowStep | undefined {
    const fits = (step: WorkflowStep, name: string) => !!expressionValues(step.inputs[name] ?? '', this.input(name))
    const possible = steps.filter((step) => DECIDING.every((name) => !step.inputs[name] || fits(step, name)))
    return best(possible, (step) => {
      const ranks = [
        step.files[0] === this.workflow,
        commandOf(step) === this.options.command,
        DECIDING.every((name) => fits(step, name)),
        Object.entries(step.env).every(([name, text]) => expressionValues(text, this.env[name] ?? '')),
        fits(step, 'key'),
        step.job === this.env.GITHUB_JOB,
        changed.has(step),
      ]
      return parseInt(ranks.map(Number).join(''), 2)
    })
  }

  /** A value that this release refuses keeps the present one, so that a pull request can repair it. */
  #withInputs(edits: Texts): Options {
    let options = this.options
    for (const [name, text] of Object.entries(edits)) {
      const given = Object.entries({ ...options.inputs, [name]: text })
      try {
        const read = readOptions(new Map(given.map(([input, value]) => [input, [value]])), 'action')
        options = { ...read, checkout: options.checkout }
      } catch (error) {
        if (!(error instanceof Failure)) throw error
      }
    }
    return options
  }

  /** `own` runs with the present inputs and variables, which tells what the expressions in `other` stand for. */
  settingsOf(other: WorkflowStep, own: WorkflowStep): StepSettings {
    const known = new Map([
      ...Object.entries(own.env).flatMap(([name, text]) => [...(expressionValues(text, this.env[name] ?? '') ?? [])]),
      ...DECIDING.flatMap((name) => [...(expressionValues(own.inputs[name] ?? '', this.input(name)) ?? [])]),
    ])
    const inputs = DECIDING.filter((name) => other.inputs[name] !== own.inputs[name])
      .map((name) => [name, filledIn(other.inputs[name] ?? '', known)] as const)
      .filter(([name, text]) => !hasExpression(text) || LOCATING.includes(name))
    const env = Object.keys({ ...own.env, ...other.env })
      .filter((name) => other.env[name] !== own.env[name])
      .map((name) => [name, other.env[name] && filledIn(other.env[name], known)] as const)
    return { options: this.#withInputs(Object.fromEntries(inputs)), env: { ...this.env, ...Object.fromEntries(env) } }
  }
}

export async function workflowChange(
  present: StepSettings,
  trees: { base: FileTree; head: FileTree },
  changed: readonly string[],
): Promise<WorkflowChange> {
  const run = new Present(present.options, present.env)
  const unchanged = { before: present, shown: false, isNew: false, added: [], retired: [] }
  const actions = changed.filter(isAction)
  const mayMatter = (path: string) =>
    /\.ya?ml$/.test(path) || ancestry(path).some((dir) => dir !== '.' && trees.head.fileNames(dir).some(isAction))
  if (!changed.some(mayMatter)) return unchanged

  const read = (tree: FileTree) => workflowSteps(tree, actions, (uses) => usesPlangate(uses, present.env))
  const [base, head] = [await read(trees.base), await read(trees.head)]
  const isSource = (path: string) => path === run.workflow || base.sources.has(path) || head.sources.has(path)
  // Where no step shows, plangate runs through something that cannot be read, which any workflow may call.
  const mayCall = (path: string) =>
    isWorkflow(path) && !run.workflow && head.steps.length === 0 && /\.ya?ml@/.test(trees.head.text(path) ?? '')
  const edited = changed.find((path) => ancestry(path).some(isSource) || mayCall(path))

  const { earlier, retired } = pair(base.steps, head.steps)
  const edits = new Set(head.steps.filter((step) => !isSame(step, earlier.get(step))))
  const own = present.options.inputs && run.among(head.steps, edits)
  if (!own) return { ...unchanged, edited }

  const isPeer = (step: WorkflowStep) => commandOf(step) === commandOf(own)
  const isFirst = head.steps.find((step) => isPeer(step) && step.files[0] === own.files[0]) === own
  const settingsOf = (step: WorkflowStep) => run.settingsOf(step, own)
  return {
    edited,
    before: settingsOf(earlier.get(own) ?? own),
    shown: true,
    isNew: !earlier.has(own),
    added: [...edits].filter((step) => step !== own && isPeer(step)).map(settingsOf),
    retired: retired.filter((step) => isFirst && isPeer(step) && step.files[0] === own.files[0]).map(settingsOf),
  }
}
