// A Terragrunt `dependency` needs the planned outputs of its unit. Terragrunt asks the engine for them, so a script
// takes the engine's place: it answers `output -json` in the folders of those units, and passes all else on.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { quote } from 'shlex'
import type { Tool } from '../../model/tools.ts'
import { printJson } from '../../plan/numbers.ts'
import type { Plan } from '../../plan/plan.ts'
import { markerAfter } from '../../plan/upstream/marker.ts'
import { storedOutputs } from '../../plan/upstream/outputs.ts'
import { isFile } from '../../system/files.ts'
import { scratchFolder } from '../../system/scratch.ts'

/** Terragrunt asks for its outputs in one of `folders`, or anywhere under one of `caches`. All are real paths. */
export type PlannedUnit = { name: string; folders: readonly string[]; caches: readonly string[]; plan: Plan }

export type EngineStandIn = {
  program: string
  env: Record<string, string>
  /** A unit that Terragrunt never asked about has given its present outputs, which the review must say. */
  wasAsked: (name: string) => boolean
  /** A new output has no old value, so its marker takes its shape from these samples. */
  shapeLike: (name: string, samples: unknown) => void
}

/** With this experiment on, Terragrunt reads outputs from S3 itself and asks no engine. */
const ASK_THE_ENGINE = {
  TG_NO_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: 'true',
  TG_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: 'false',
  TERRAGRUNT_FETCH_DEPENDENCY_OUTPUT_FROM_STATE: 'false',
}

export function engineStandIn(engine: Tool, units: readonly PlannedUnit[]): EngineStandIn {
  const folder = scratchFolder('outputs')
  const answers = new Map(units.map((unit, index) => [unit.name, { ...unit, file: join(folder, `${index}.json`) }]))
  function shapeLike(name: string, samples?: unknown) {
    const answer = answers.get(name)
    if (answer) writeFileSync(answer.file, printJson(storedOutputs(answer.plan, markerAfter, samples)))
  }
  for (const { name } of units) shapeLike(name)

  const cases = [...answers.values()].map(({ folders, caches, file }) => {
    const patterns = [...folders.map(quote), ...caches.map((cache) => `${quote(cache)}/*`)]
    return `    ${patterns.join(' | ')}) : >${quote(`${file}.asked`)}; exec cat ${quote(file)} ;;`
  })
  const script = [
    '#!/bin/sh',
    'if [ "$1" = output ]; then',
    '  case $(pwd -P) in',
    ...cases,
    '  esac',
    'fi',
    `exec ${quote(engine.path)} "$@"`,
  ]
  const program = join(folder, engine.name)
  writeFileSync(program, `${script.join('\n')}\n`, { mode: 0o755 })
  const wasAsked = (name: string) => isFile(`${answers.get(name)?.file ?? ''}.asked`)
  return { program, env: ASK_THE_ENGINE, wasAsked, shapeLike }
}
