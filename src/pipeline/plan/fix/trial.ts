// Edits are tried in a private copy, with plans that take no lock and are never applied.
import { join } from 'node:path'
import { writeInCopy } from '../../../engine/overrides.ts'
import { removeSandbox, sandbox } from '../../../engine/sandbox.ts'
import { Session } from '../../../engine/session.ts'
import { trialPlan } from '../../../engine/trial-plan.ts'
import { cached } from '../../../model/collections.ts'
import type { Plan } from '../../../plan/plan.ts'
import type { SourceEdit } from '../../../upgrade/module/fix/edit.ts'
import { editedFiles } from '../../../upgrade/module/fix/files.ts'
import type { EditedFile } from '../../../upgrade/module/fix/patch.ts'

export class FixTrial {
  readonly #plans = new Map<string, Promise<Plan>>()
  #session?: Session
  #written: EditedFile[] = []

  /** A reader's session runs in a copy that has its upstreams' planned outputs, and so the trial gets them too. */
  constructor(private readonly like: Session) {}

  /** Each set of edits is planned once, on the code as it was. Calls must not overlap. */
  plan(edits: readonly SourceEdit[]): Promise<Plan> {
    const files = editedFiles(this.like.spec.root, edits)
    return cached(this.#plans, JSON.stringify(files), () => this.#plan(files))
  }

  async #plan(files: EditedFile[]): Promise<Plan> {
    const { spec, tools, redactor, standIn } = this.like
    const isFirst = !this.#session
    const session = (this.#session ??= new Session(await sandbox(spec), tools, redactor, standIn))
    const { root } = session.spec
    for (const { file, before = '' } of this.#written) writeInCopy(root, join(root, file), before)
    for (const { file, after } of files) writeInCopy(root, join(root, file), after)
    this.#written = files
    return trialPlan(session, { init: isFirst })
  }

  dispose() {
    if (this.#session) removeSandbox(this.#session.spec)
  }
}
