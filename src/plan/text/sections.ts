// Blocks and heredocs are read whole as a text is split into plans, so that no value can imitate a plan's own lines.
import type { OutputValues, ResourceChange } from '../plan.ts'
import { Cursor } from './cursor.ts'
import { readFlatResource } from './flat.ts'
import { readHeader } from './headers.ts'
import { opensChange, readBlock, readResource } from './resources.ts'
import { readEntry } from './values.ts'

/** A section is one plan, which may be cut short. */
export type TextSection = {
  /** `ended` is reached by a `Plan:` line, or by what the engine prints in its place. */
  stage: 'refreshing' | 'drift' | 'legend' | 'actions' | 'ended'
  summary?: string
  /** The line at which a section starts orders it among the file's JSON plans. */
  line: number
  resources: ResourceChange[]
  drift: ResourceChange[]
  outputs: OutputValues[]
  /** The changes at these addresses are left to a later plan. */
  deferred: string[]
  /** A change without a header has no address, so it is only counted. */
  nameless: number
  /** Progress and logs are left out of the text, since it is shown. */
  text: string[]
}

const STAGES: [RegExp, TextSection['stage']][] = [
  [/^[\w-]+\.\S.*: Refreshing state\.\.\./, 'refreshing'],
  [/^Note: Objects have changed outside of/, 'drift'],
  [/^(?:(?:Terraform|OpenTofu) used the selected providers|An execution plan has been generated)/, 'legend'],
  [/^(?:Terraform|OpenTofu) will perform the following actions:/, 'actions'],
  [/^(?:No changes\.(?: [A-Z]|$)|This is a refresh-only plan|This plan does nothing)/, 'ended'],
]
const SUMMARY = /^Plan: \d+ to \w+/
const OUTPUT = /^\s*!?[-+~!] +\S+\s+= /
const OUTPUT_ACTIONS: Record<string, OutputValues['action']> = { '+': 'create', '-': 'delete' }
const LOG = /^(?:time=\S+ level=|\[terragrunt\] |\d{4}[-/]\d\d[-/]\d\d[ T]\d\d:\d\d:\d\d)/
const FAILURES = [
  /^Error(?::| [a-z]+ing )/,
  /^\s*(?:Planning failed\.|(?:Terraform|OpenTofu) planned the following actions, but)/,
  /^(?:Operation (?:cancelled|failed)|Interrupt received)/,
  /^##\[error\]\w+ (?:exited with|completed with exit) code 1\b/,
  // The setup-terraform wrapper and Terragrunt's summary of a run each have their own words for a failure.
  /^(?:::error::\w+ exited with code 1| +(?:Failed|Early Exits) +[1-9])/,
]
const BOX = /^\s*│ ?/

/** Inside a diagnostic's box only the first line can tell of a failure, since the body may quote anything. */
function isFailure(line: string, previous = ''): boolean {
  const content = BOX.test(previous) ? line : line.replace(BOX, '')
  return FAILURES.some((pattern) => pattern.test(content))
}

class Splitter {
  readonly sections: TextSection[] = []
  /** A plan's own lines are blank here, so that JSON among the others can be found at its true line. */
  readonly others: string[] = []
  failed = false
  /** JSON after the text is `show -json`, which holds every secret in clear. */
  #keepsText = true

  constructor(readonly cursor: Cursor) {
    while (cursor.advance()) {
      const from = cursor.at - 1
      const { line } = cursor
      const isKnown = this.#read(line.trim())
      this.#keep(cursor.lines.slice(from, cursor.at))
      while (this.others.length < cursor.at) this.others.push(isKnown || cursor.at > from + 1 ? '' : line)
    }
  }

  #keep(lines: readonly string[]): void {
    const section = this.sections.at(-1)
    const [first = ''] = lines
    if (first.trimStart().startsWith('{')) this.#keepsText = false
    if (!section || section.stage === 'refreshing' || !this.#keepsText || LOG.test(first)) return
    for (const line of lines) section.text.push(line)
  }

  #start(stage: TextSection['stage']): TextSection {
    const section: TextSection = {
      stage,
      line: this.cursor.at - 1,
      resources: [],
      drift: [],
      outputs: [],
      deferred: [],
      nameless: 0,
      text: [],
    }
    this.sections.push(section)
    this.#keepsText = true
    return section
  }

  #open(stage: TextSection['stage']): TextSection {
    const last = this.sections.at(-1)
    const section = last && last.stage !== 'ended' ? last : this.#start(stage)
    if (section.stage === 'refreshing') section.stage = stage
    return section
  }

  #reach(stage: TextSection['stage']): void {
    const listsActions = this.sections.at(-1)?.stage === 'actions'
    const section = this.#open(stage)
    if (stage === 'refreshing') return
    // A plan with actions ends only by its `Plan:` line. Here another one starts, and that one is cut short.
    if (listsActions || section.resources.length > 0) this.#start(stage)
    else section.stage = stage
  }

  /** The result tells whether the line is one of those that structure a plan. */
  #read(line: string): boolean {
    const { cursor } = this
    const stage = STAGES.find(([pattern]) => pattern.test(line))?.[1]
    if (stage) this.#reach(stage)
    else if (isFailure(cursor.line, cursor.lines[cursor.at - 2])) this.failed = true
    else if (SUMMARY.test(line)) this.#summary(line)
    else if (line === 'Changes to Outputs:') this.#outputs()
    else {
      this.#change()
      return false
    }
    return true
  }

  #summary(line: string): void {
    // Other tools repeat the line under the plan.
    if (this.sections.at(-1)?.summary === line) return
    Object.assign(this.#open('ended'), { stage: 'ended', summary: line })
  }

  #outputs(): void {
    const { cursor } = this
    const last = this.sections.at(-1)
    const section = last?.stage === 'ended' && last.outputs.length === 0 ? last : this.#open('ended')
    if (section.stage !== 'actions') section.stage = 'ended'
    while (
      (OUTPUT.test(cursor.peek() ?? '') || /^\s*# (?:Warning|after|display)/.test(cursor.peek() ?? '')) &&
      cursor.advance()
    ) {
      if (!OUTPUT.test(cursor.line)) continue
      const { symbol = '', key = '', value } = readEntry(cursor, 0)
      section.outputs.push({ ...value, name: key, action: OUTPUT_ACTIONS[symbol] ?? 'update' })
    }
  }

  #change(): void {
    const { cursor } = this
    const header = readHeader(cursor.line)
    if (header) {
      const resource = readResource(cursor, header)
      if (header.deferred) (this.sections.at(-1) ?? this.#open('legend')).deferred.push(header.address)
      if (!resource) return
      const section = this.#open(header.drifted ? 'drift' : 'actions')
      const drifted = header.drifted || (section.stage === 'drift' && resource.action === 'no-op')
      section[drifted ? 'drift' : 'resources'].push(resource)
      return
    }
    const isChange = opensChange(cursor.line)
    if (readBlock(cursor) && isChange) this.#open('actions').nameless++
    const section = this.sections.at(-1)
    const flat = section?.stage === 'actions' && !isChange && readFlatResource(cursor)
    if (flat) section.resources.push(flat)
  }
}

export function readSections(lines: readonly string[]): { sections: TextSection[]; others: string[]; failed: boolean } {
  return new Splitter(new Cursor(lines))
}
