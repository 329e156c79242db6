// Terragrunt is asked about a unit, since its source cannot tell all. No question needs an `init`.
import { join } from 'node:path'
import type { Tool } from '../../model/tools.ts'
import type { Redactor } from '../../plan/secrets/redactor.ts'
import { readTextIfAny, relativeTo } from '../../system/files.ts'
import type { Output } from '../../system/process.ts'
import { remove, scratchFolder } from '../../system/scratch.ts'
import type { Launcher } from '../launcher.ts'
import { OutputRecorder } from '../secrets/dependency-outputs.ts'
import { renderArgs } from './commands.ts'
import { excludingDependant } from './dependants.ts'
import { mockedOutputs, type MockedOutputs } from './mocks.ts'
import { readRendered, type Rendered } from './rendered.ts'
import { resolvedUnit, type ResolvedUnit } from './unit.ts'

export class UnitQuestions {
  #own?: Promise<Rendered>

  /** `failureOf` gives what to throw for a command that failed. */
  constructor(
    private readonly terragrunt: Tool,
    private readonly launcher: Launcher,
    private readonly redactor: Redactor,
    private readonly failureOf: (command: string, output: Output) => Error,
  ) {}

  /** What Terragrunt prints can hold a unit's inputs, so a failure keeps only its complaint. */
  async #ask(args: readonly string[], alone = false, engine?: string): Promise<string> {
    const output = await this.launcher.terragrunt(this.terragrunt, args, alone, engine)
    if (output.code === 0) return output.stdout
    throw this.failureOf(`terragrunt ${args[0] ?? ''}`, { ...output, stdout: '' })
  }

  readonly #render = async (config?: string): Promise<Rendered> => {
    const { spec, tools, program } = this.launcher
    const out = join(scratchFolder('render'), 'unit.json')
    // The first look at a dependency's outputs can initialise it.
    const alone = config === undefined && spec.dependsOn.length > 0
    const recorder = new OutputRecorder(tools.engine.name, program, this.redactor)
    await this.#ask(renderArgs(this.terragrunt, out, config), alone, recorder.program).finally(recorder.learn)
    const text = readTextIfAny(out) ?? ''
    remove(out)
    const rendered = readRendered(text)
    if (config === undefined) recorder.doubtUnanswered(rendered, spec.path)
    return rendered
  }

  #rendered = () => (this.#own ??= this.#render())

  async resolved(): Promise<ResolvedUnit> {
    return resolvedUnit(await this.#rendered(), this.launcher.spec)
  }

  /** The inputs are raw, so they may hold secrets. */
  async inputs(): Promise<unknown> {
    return (await this.#rendered()).inputs
  }

  /** A dependant's `exclude` block can switch this unit off too, so the result is the folder of the unit that does. */
  async excludedBy(): Promise<string | undefined> {
    const { spec } = this.launcher
    if ((await this.resolved()).excluded) return relativeTo(spec.root, spec.path)
    return excludingDependant(spec, (args) => this.#ask(args))
  }

  /** The mocks are looked up each time, since a dependency may have been applied meanwhile. */
  async mocked(): Promise<MockedOutputs[]> {
    return mockedOutputs(this.launcher.spec, await this.#rendered(), this.#render)
  }
}
