// Errors and warnings are read from human output, since Terragrunt and old engines have no other.
import { groupBy } from '../../model/collections.ts'
import { bothEnds } from '../../model/text.ts'
import { readLines, type Line } from './console.ts'

/** `file` is as printed. `detail` is the whole body, source snippet included. */
export type Diagnostic = {
  severity: 'error' | 'warning'
  summary: string
  detail: string
  file?: string
  line?: number
}

/** `level` is that of Terragrunt's log. A `loose` one is a plain message, with no `Error:` before it. */
type RawDiagnostic = Pick<Diagnostic, 'severity' | 'summary'> & {
  body: string[]
  boxed: boolean
  level?: string
  loose?: boolean
}

const HEAD = /^(Error|Warning): (.*)$/s
/** Terraform 0.11 and the provider installer of 0.12 print errors with no `Error:` before them. */
const OLD_HEAD =
  /^(?:Error (?:loading|parsing|downloading|configuring|initializing|refreshing|locking) |Failed to load )/
/** Every kind of head holds one of these. */
const SIGN = /Error|ERROR|Warning: |Failed to load /
/** This much output is far more than any place shows, and little enough to hold line by line. */
const MOST_READ = 2 * 2 ** 20
const COUNT = /^(?:\d+ )?errors? occurred:/
const BOX = /^│ ?/
/** A diagnostic without a box ends only where one of the engine's own lines follows. */
const RESUMES = new RegExp(
  [
    /^(?:─{20,}|-{60,}|╷)$/,
    /^\S.*: (?:Refreshing state|Reading|Preparing import|Opening|Creating|Modifying|Destroying)\.\.\./,
    /^(?:Terraform|OpenTofu) (?:used the selected|will perform|planned the following|has been successfully)/,
    /^(?:Plan: \d|No changes\. |Changes to Outputs:|Note: Objects have|An execution plan has|Planning failed\.)/,
    /^(?:Initializing .*\.\.\.$|(?:Acquiring|Releasing) state lock|Refreshing Terraform state|Saved the plan to:)/,
    /^(?:Apply complete!|Outputs:$|time=\S+ level=|\d{4}[-/]\d\d[-/]\d\d[ T]\d\d:\d\d:\d\d)/,
  ]
    .map(({ source }) => source)
    .join('|'),
)
const SNIPPET_PLACE = /^ {1,4}on (.+?) line (\d+)(?:, in .*)?:$/m
/** Terragrunt names a place as `FILE:3,5-9: …`, and terraform 0.11 as `FILE: At 3:5: …`. */
const INLINE_PLACE = /(?:^|\s)([^\s:]+\.(?:hcl|tf|tfvars))(?::(\d+),\d+|: At (\d+):\d+)/

/** Terragrunt heads its causes with a count, and lists each behind a `*`. */
function withCause(entry: RawDiagnostic): RawDiagnostic {
  const at = COUNT.test(entry.summary) ? entry.body.findIndex((line) => /^\s*\* /.test(line)) : -1
  const cause = entry.body[at]
  return cause ? { ...entry, summary: cause.trim().slice(2), body: entry.body.slice(at + 1) } : entry
}

function finish({ severity, summary, body }: RawDiagnostic): Diagnostic {
  const first = body.findIndex((line) => line.trim() !== '')
  const detail = first < 0 ? '' : body.slice(first).join('\n').trimEnd()
  const [, file, line, oldLine] = SNIPPET_PLACE.exec(detail) ?? INLINE_PLACE.exec(summary) ?? []
  const diagnostic = { severity, summary: summary.trim(), detail }
  return file ? { ...diagnostic, file, line: Number(line ?? oldLine) } : diagnostic
}

/** Inside a box, only the first line can be a head: the body may quote anything. */
function headOf({ text, level }: Line, open: RawDiagnostic | undefined): RawDiagnostic | undefined {
  const boxed = BOX.test(text)
  if (boxed && open?.boxed) return undefined
  const content = text.replace(BOX, '')
  const [, word, summary = ''] = HEAD.exec(content) ?? []
  if (word) return { severity: word === 'Error' ? 'error' : 'warning', summary, body: [], boxed, level }
  // Terragrunt logs each line of a diagnostic as a message of its own.
  const isError = level === 'ERROR' ? !open?.level || COUNT.test(content) : !open && OLD_HEAD.test(content)
  return isError && content.trim()
    ? { severity: 'error', summary: content, body: [], boxed, level, loose: true }
    : undefined
}

function continues({ text, level }: Line, open: RawDiagnostic): boolean {
  if (open.boxed) return BOX.test(text)
  return (!level || level === open.level) && !RESUMES.test(text)
}

function rawDiagnostics(lines: readonly Line[]): RawDiagnostic[] {
  const entries: RawDiagnostic[] = []
  let open: RawDiagnostic | undefined
  for (const line of lines) {
    const head = headOf(line, open)
    if (head) entries.push((open = head))
    else if (open && continues(line, open)) open.body.push(open.boxed ? line.text.replace(BOX, '') : line.text)
    else open = undefined
  }
  return entries
}

/** Terragrunt ends with a message that repeats the error before it. */
function isRepeat({ loose, summary, body }: RawDiagnostic, previous: RawDiagnostic | undefined): boolean {
  return !!loose && previous?.severity === 'error' && [summary, ...body].some((line) => line.includes(previous.summary))
}

/** The diagnostics keep their order, and one that is printed twice is given once. */
export function readDiagnostics(output: string): Diagnostic[] {
  const first = output.search(SIGN)
  if (first < 0) return []
  const lines = readLines(bothEnds(output.slice(output.lastIndexOf('\n', first) + 1), MOST_READ))
  const entries = [...groupBy(lines, ({ unit }) => unit).values()].flatMap(rawDiagnostics)
  const all = entries.filter((entry, at) => !isRepeat(entry, entries[at - 1])).map((entry) => finish(withCause(entry)))
  return [...new Map(all.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic])).values()]
}
