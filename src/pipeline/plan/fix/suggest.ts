// A module bump that has a mechanical fix gets that fix as a diff, and the plan that would follow from it.
import { posix } from 'node:path'
import type { Session } from '../../../engine/session.ts'
import { groupBy, unique } from '../../../model/collections.ts'
import type { Finding } from '../../../model/finding.ts'
import type { EnvironmentSpec } from '../../../model/spec.ts'
import { code, list, number } from '../../../model/text.ts'
import type { Plan } from '../../../plan/plan.ts'
import type { Checked, Services } from '../../../upgrade/context.ts'
import { changedBy } from '../../../upgrade/deployed.ts'
import { notCheckedBecause } from '../../../upgrade/findings.ts'
import type { SourceEdit } from '../../../upgrade/module/fix/edit.ts'
import { canMake, editedFiles } from '../../../upgrade/module/fix/files.ts'
import { patchOf } from '../../../upgrade/module/fix/patch.ts'
import type { ProposedFix } from '../../../upgrade/module/fix/propose.ts'
import { effectsText, lossesIn, spared } from './effects.ts'
import { FIX_SUBJECT, FixSearch, type FixCandidates, type ProvedFix } from './search.ts'
import { FixTrial } from './trial.ts'

/** `plan` is the environment's own, and is absent where that failed. */
type Subject = { spec: EnvironmentSpec; session: Session; plan?: Plan }

const keyOf = (edit: SourceEdit) =>
  JSON.stringify(edit.kind === 'add-argument' ? [edit.file, edit.holder?.line, edit.name] : edit)

/** A local module that is called twice proposes each argument twice, and may be given it only once. */
function candidatesOf(fixes: readonly ProposedFix[], { root, dir }: EnvironmentSpec): FixCandidates {
  const needed = fixes.flatMap((fix) => fix.needed).filter((edit) => canMake(root, edit))
  const defaults = fixes.flatMap((fix) => fix.defaults).filter(({ edit }) => canMake(root, edit))
  return {
    needed: [...groupBy(needed, keyOf).values()].map(([first]) => first),
    defaults: [...groupBy(defaults, ({ edit }) => keyOf(edit)).values()].map((same) => ({
      ...same[0],
      reaches: (address) => same.some(({ reaches }) => reaches(address)),
    })),
    movesIn: fixes.flatMap(({ movesIn }) => movesIn ?? []),
    movedFile: posix.join(dir, 'moved.tf'),
  }
}

function diffFindings(edits: readonly SourceEdit[], proved: boolean, { spec, session }: Subject): Finding[] {
  return editedFiles(spec.root, edits).map((edited) => {
    const { text, flags } = patchOf(edited, (raw) => session.redactor.text(raw))
    return {
      kind: 'fix-suggested',
      severity: 'info',
      subject: edited.file,
      message: `These edits to ${code(edited.file)} ${proved ? 'were a part of a trial plan that succeeded' : 'are unproved'}.`,
      internal: { detail: text, fix: { proved, flags } },
    }
  })
}

const told = (message: string, isLoss = false): Finding => ({
  kind: 'fix-trial',
  severity: isLoss ? 'warning' : 'info',
  subject: FIX_SUBJECT,
  message,
})

function defaultFindings({ defaults, without, moves, plan }: ProvedFix, first: Plan): Finding[] {
  const alone = defaults.flatMap((one) => {
    const effects = without.get(one)
    return effects ? told(`${one.title} is in the diff. Without it the plan would ${effectsText(effects)}.`) : []
  })
  const together = defaults.filter((one) => !without.has(one)).map(({ edit }) => code(edit.name))
  if (together.length === 0) return alone
  const explained = new Set([
    ...[...without.values()].flat().map(({ address }) => address),
    ...moves.flatMap(({ from, to }) => [from, to]),
  ])
  const rest = spared(first, plan).filter(({ address }) => !explained.has(address))
  const effect = rest.length > 0 ? ` Without the old defaults the plan would ${effectsText(rest)}.` : ''
  return [
    ...alone,
    told(`The diff also keeps the old defaults of ${list(together, 10)}, which were tried only together.${effect}`),
  ]
}

const moveFindings = ({ moves }: ProvedFix): Finding[] =>
  [...groupBy(moves, ({ block }) => block)].map(([{ from, to }, renames]) => {
    const effect = effectsText(renames.map((rename) => ({ address: rename.from, verb: 'destroy' })))
    const message = `A ${code('moved')} block to ${code(to)} is in the diff. Without it the plan would ${effect}.`
    return { ...told(message), subject: from, to }
  })

/** `first` is the plan with the needed edits alone, and `own` the plan with none. */
function trialFindings(fix: ProvedFix, first: Plan, own: Plan | undefined): Finding[] {
  const { add, change, destroy } = fix.plan.counts
  const [lostAtFirst, lost] = [lossesIn(first), lossesIn(fix.plan)]
  const isImproved = fix.plan !== first
  const byNeeded = own ? spared(own, first) : []
  const counts = `${number(add)} to add, ${number(change)} to change, ${number(destroy)} to destroy`
  const loss = lost.length > 0 ? ` It would ${isImproved ? 'still ' : ''}${effectsText(lost)}.` : ''
  return [
    ...(!own && isImproved && lostAtFirst.length > 0
      ? [told(`With only its errors fixed, the plan would ${effectsText(lostAtFirst)}.`, true)]
      : []),
    ...(byNeeded.length > 0
      ? [told(`The diff gives the arguments their new names. Without that the plan would ${effectsText(byNeeded)}.`)]
      : []),
    ...defaultFindings(fix, first),
    ...moveFindings(fix),
    { ...told(`With the whole diff, a trial plan has ${counts}.${loss}`, lost.length > 0), kind: 'fix-result' },
  ]
}

/** A new default is no longer breaking once a trial plan has taken it, and has changed nothing that it reaches. */
function withHarmlessDefaults({ findings, fixes = [] }: Checked, { plan, edits }: ProvedFix): Finding[] {
  const [changed, made] = [changedBy(plan), new Set(edits.map(keyOf))]
  const isHarmless = ({ kind, subject, internal }: Finding) =>
    kind === 'variable-default-changed' &&
    fixes
      .flatMap(({ bump, defaults }) => (bump === internal?.bump ? defaults : []))
      .some(({ edit, reaches }) => edit.name === subject && !made.has(keyOf(edit)) && !changed.some(reaches))
  return findings.map((finding) => (isHarmless(finding) ? { ...finding, severity: 'warning' } : finding))
}

type Planning = (edits: readonly SourceEdit[]) => Promise<Plan>

async function tryFix(checked: Checked, candidates: FixCandidates, subject: Subject, plan: Planning) {
  const { needed, defaults } = candidates
  let first: Plan
  try {
    first = subject.plan && needed.length === 0 ? subject.plan : await plan(needed)
  } catch (error) {
    const sentence =
      'The suggested edits are unproved, and what they would destroy is not known: the trial plan with them failed.'
    const edits = [...needed, ...defaults.map(({ edit }) => edit)]
    return [
      ...checked.findings,
      ...diffFindings(edits, false, subject),
      notCheckedBecause(FIX_SUBJECT, sentence, error),
    ]
  }
  const fix = await new FixSearch(candidates, first, plan).run()
  const results = fix.edits.length > 0 ? trialFindings(fix, first, subject.plan) : []
  return [
    ...withHarmlessDefaults(checked, fix),
    ...results,
    ...diffFindings(fix.edits, true, subject),
    ...fix.unchecked,
  ]
}

/** The result holds all findings of the bumps. Nothing is thrown, and a plan is made only where an edit can mend the plan or spare it a change. */
export async function withSuggestedFix(checked: Checked, subject: Subject, { log }: Services): Promise<Finding[]> {
  const [{ spec, session, plan }, { findings, fixes = [] }] = [subject, checked]
  // A generated root has no file that a person could edit, and a teardown keeps nothing.
  if (fixes.length === 0 || spec.generatedBy || spec.settings.destroy) return findings
  const trial = new FixTrial(session)
  try {
    const candidates = candidatesOf(fixes, spec)
    if (plan ? changedBy(plan).length === 0 : candidates.needed.length === 0) return findings
    return await tryFix(checked, candidates, subject, (edits) => {
      log.info(`Planning a copy of ${spec.name} with edits to ${list(unique(edits.map(({ file }) => file)), 3)}.`)
      return trial.plan(edits)
    })
  } catch (error) {
    return [
      ...findings,
      notCheckedBecause(FIX_SUBJECT, 'No edits could be suggested for the new module version.', error),
    ]
  } finally {
    trial.dispose()
  }
}
