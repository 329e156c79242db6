// Old defaults and `moved` blocks join the diff only where trial plans show that they spare an object.
import { confirmed, movedBlock } from '../../../explain/moved.ts'
import { findRenames, type Rename } from '../../../explain/renames.ts'
import { moduleAddress, withoutKeys } from '../../../model/address.ts'
import { unique } from '../../../model/collections.ts'
import type { Finding } from '../../../model/finding.ts'
import { code, list } from '../../../model/text.ts'
import type { Plan } from '../../../plan/plan.ts'
import { changedBy } from '../../../upgrade/deployed.ts'
import { notCheckedBecause } from '../../../upgrade/findings.ts'
import type { SourceEdit } from '../../../upgrade/module/fix/edit.ts'
import type { OldDefault } from '../../../upgrade/module/fix/propose.ts'
import { isMilder, lossesIn, spared, type PlannedEffect } from './effects.ts'

/** Each default that is tried by itself costs a plan. Any further ones are proved only together. */
const MOST_TRIED_ALONE = 5

export const FIX_SUBJECT = 'suggested edits'

export type FixCandidates = {
  needed: readonly SourceEdit[]
  defaults: readonly OldDefault[]
  /** A `moved` block is looked for in the modules with these keys, and goes into `movedFile`. */
  movesIn: readonly string[]
  movedFile: string
}

/** `plan` is the plan with exactly these edits beside the needed ones. */
type Choice = { defaults: readonly OldDefault[]; moves: readonly Rename[]; plan: Plan }

export type ProvedFix = Choice & {
  edits: SourceEdit[]
  /** Without each of these defaults, and with all else, the plan would have these effects too. */
  without: Map<OldDefault, PlannedEffect[]>
  unchecked: Finding[]
}

export class FixSearch {
  readonly #unchecked = new Map<string, Finding>()
  readonly #without = new Map<OldDefault, PlannedEffect[]>()

  /** `first` is the plan with the needed edits alone. */
  constructor(
    private readonly candidates: FixCandidates,
    private readonly first: Plan,
    private readonly plan: (edits: readonly SourceEdit[]) => Promise<Plan>,
  ) {}

  #edits({ defaults, moves }: Omit<Choice, 'plan'>): SourceEdit[] {
    const { needed, movedFile: file } = this.candidates
    const blocks = unique(moves.map(({ block }) => movedBlock(block)))
    return [
      ...needed,
      ...defaults.map(({ edit }) => edit),
      ...blocks.map((text): SourceEdit => ({ kind: 'add-block', file, text })),
    ]
  }

  /** A failure is told only where `what` names an edit that it keeps out of the diff. */
  async #try(defaults: Choice['defaults'], moves: Choice['moves'], what?: string): Promise<Choice | undefined> {
    if (defaults.length + moves.length === 0) return { defaults, moves, plan: this.first }
    try {
      return { defaults, moves, plan: await this.plan(this.#edits({ defaults, moves })) }
    } catch (error) {
      const sentence = `${what ?? ''} is not suggested, since the trial plan with it failed.`
      if (what) this.#unchecked.set(what, notCheckedBecause(FIX_SUBJECT, sentence, error))
      return undefined
    }
  }

  /** All are set at once, since one object can depend on several. The new version may refuse an old value. */
  async #withDefaults(): Promise<Choice> {
    const [changed, lost] = [changedBy(this.first), lossesIn(this.first).map(({ address }) => address)]
    const relevant = this.candidates.defaults
      .filter(({ reaches }) => changed.some(reaches))
      .sort((a, b) => Number(lost.some(b.reaches)) - Number(lost.some(a.reaches)))
    const all = await this.#try(
      relevant,
      [],
      relevant.length > MOST_TRIED_ALONE ? 'Setting every old default' : undefined,
    )
    if (all) return all
    let choice: Choice = { defaults: [], moves: [], plan: this.first }
    for (const one of relevant.slice(0, MOST_TRIED_ALONE))
      choice = (await this.#try([...choice.defaults, one], [], one.title)) ?? choice
    return choice
  }

  /** Renames are looked for once the defaults are set, since a pair is found by its equal values. */
  async #withMoves(choice: Choice): Promise<Choice> {
    const starts = this.candidates.movesIn.map((key) => key && `${moduleAddress(key)}.`)
    const renames = findRenames(choice.plan).filter(({ from }) =>
      starts.some((start) => withoutKeys(from).startsWith(start)),
    )
    if (renames.length === 0) return choice
    const what = `Moving ${list(unique(renames.map(({ block }) => code(block.from))), 3)}`
    const tried = await this.#try(choice.defaults, renames, what)
    const kept = tried ? confirmed(renames, tried.plan) : []
    return (kept.length > 0 && (await this.#try(choice.defaults, kept, what))) || choice
  }

  async #withoutIdleDefaults(start: Choice): Promise<Choice> {
    let choice = start
    for (const one of start.defaults.slice(0, MOST_TRIED_ALONE)) {
      const others = choice.defaults.filter((other) => other !== one)
      const without = await this.#try(others, choice.moves)
      if (!without) continue
      if (isMilder(choice.plan, without.plan)) this.#without.set(one, spared(without.plan, choice.plan))
      else choice = without
    }
    return choice
  }

  async run(): Promise<ProvedFix> {
    const none: Choice = { defaults: [], moves: [], plan: this.first }
    const isDeployed = this.first.resources.some(({ mode, action }) => mode === 'managed' && action !== 'create')
    const best = isDeployed ? await this.#withoutIdleDefaults(await this.#withMoves(await this.#withDefaults())) : none
    const choice = isMilder(best.plan, this.first) ? best : none
    return { ...choice, edits: this.#edits(choice), without: this.#without, unchecked: [...this.#unchecked.values()] }
  }
}
