// Terragrunt drops the marks of a dependency's outputs. It asks the engine for them, so a script in the engine's place
// keeps a copy of each answer. That costs no further call, and works wherever the dependency's state lies.
import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { quote } from 'shlex'
import { unique } from '../../model/collections.ts'
import type { EngineName } from '../../model/tools.ts'
import { decodeJson } from '../../plan/scan.ts'
import type { Redactor } from '../../plan/secrets/redactor.ts'
import { readText } from '../../system/files.ts'
import { remove, scratchFolder } from '../../system/scratch.ts'
import type { Rendered } from '../terragrunt/rendered.ts'
import { dependenciesIn } from '../terragrunt/unit.ts'

export class OutputRecorder {
  /** Terragrunt is to run this as the engine. */
  readonly program: string
  readonly #folder = scratchFolder('recorder')
  #answers = 0

  /** `program` is what would run otherwise. Windows runs no such script, so nothing is recorded there. */
  constructor(
    engine: EngineName,
    program: string,
    readonly redactor: Redactor,
  ) {
    const script = [
      '#!/bin/sh',
      `[ "$1" = output ] || exec ${quote(program)} "$@"`,
      `answer=${quote(this.#folder)}/$$.json`,
      `${quote(program)} "$@" >"$answer"`,
      'code=$?',
      'cat "$answer"',
      'exit $code',
    ]
    writeFileSync(join(this.#folder, engine), `${script.join('\n')}\n`, { mode: 0o755 })
    this.program = process.platform === 'win32' ? program : join(this.#folder, engine)
  }

  /** The answers are removed once they are learned, since they hold secrets. */
  readonly learn = (): void => {
    for (const name of readdirSync(this.#folder).filter((file) => file.endsWith('.json'))) {
      const text = readText(join(this.#folder, name))
      // An engine may print a warning before the outputs.
      const outputs = decodeJson(text.slice(text.search(/^\{/m)))
      if (outputs === undefined) continue
      this.#answers++
      this.redactor.learnUpstream({ outputs })
    }
    remove(this.#folder)
  }

  /** Terragrunt can also read a state without the engine. Any of the unit's inputs may then be a sensitive output. */
  doubtUnanswered(rendered: Rendered, folder: string): void {
    const read = dependenciesIn(rendered, folder).filter(({ readsOutputs }) => readsOutputs)
    if (this.#answers < unique(read.map((dependency) => dependency.folder)).length) this.redactor.doubt(rendered.inputs)
  }
}
