// Edits are tried in a private copy, with plans that take no lock and are never applied.
import { join } from 'node:path'
import { writeInCopy } from '../../../engine/overrides.ts'
import { sandbox } from '../../../engine/sandbox.ts'
import { learnSecrets } from '../../../engine/secrets/learn.ts'
import { Session } from '../../../engine/session.ts'
import type { Plan } from '../../../plan/plan.ts'
import { remove } from '../../../system/scratch.ts'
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
    const key = JSON.stringify(files)
    const plan = this.#plans.get(key) ?? this.#plan(files)
    this.#plans.set(key, plan)
    return plan
  }

  async #plan(files: EditedFile[]): Promise<Plan> {
    const { spec, tools, redactor, standIn } = this.like
    const isFirst = !this.#session
    const session = (this.#session ??= new Session(await sandbox(spec), tools, redactor, standIn))
    const { root } = session.spec
    for (const { file, before = '' } of this.#written) writeInCopy(root, join(root, file), before)
    for (const { file, after } of files) writeInCopy(root, join(root, file), after)
    this.#written = files
    try {
      if (isFirst) await session.init()
      const { plan, file } = await session.plan()
      remove(file)
      return plan
    } catch (error) {
      // Its diagnostic may quote a value that the environment's own plan never got to.
      await learnSecrets(session)
      throw error
    }
  }

  dispose() {
    if (this.#session) remove(this.#session.spec.root)
  }
}
