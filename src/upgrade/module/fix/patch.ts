// A diff has to apply as it is, so a secret near an edit costs it lines of context and is not replaced by a placeholder.
import { FILE_HEADERS_ONLY, formatPatch, structuredPatch, type StructuredPatch } from 'diff'

/** `before` is absent for a new file. */
export type EditedFile = { file: string; before?: string; after: string }

/** `flags` are those that `git apply` needs. */
type FilePatch = { text: string; flags: string[] }

/** `git apply` takes a hunk with no lines before its change, but wants one after it unless it is told otherwise. */
const CONTEXTS = [
  { before: 3, after: 3 },
  { before: 1, after: 1 },
  { before: 0, after: 1 },
  { before: 0, after: 0 },
] as const

function patchWith({ file, before, after }: EditedFile, context: (typeof CONTEXTS)[number]): StructuredPatch {
  const from = before === undefined ? '/dev/null' : `a/${file}`
  const patch = structuredPatch(from, `b/${file}`, before ?? '', after, undefined, undefined, {
    context: context.after,
  })
  const hunks = patch.hunks.map(({ lines, oldStart, oldLines, newStart, newLines }) => {
    const cut = Math.max(0, lines.findIndex((line) => !line.startsWith(' ')) - context.before)
    return {
      lines: lines.slice(cut),
      oldStart: oldStart + cut,
      oldLines: oldLines - cut,
      newStart: newStart + cut,
      newLines: newLines - cut,
    }
  })
  return { ...patch, hunks }
}

const printed = (patch: StructuredPatch) => formatPatch(patch, FILE_HEADERS_ONLY)
const linesOf = ({ hunks }: StructuredPatch) => hunks.flatMap(({ lines }) => lines).join('\n')

/** Where an edited line itself holds a secret, the diff hides it and can only be read. */
export function patchOf(edited: EditedFile, redact: (text: string) => string): FilePatch {
  // A secret of several lines is recognised in the whole file, and may not be in a part of it.
  const hidden = { ...edited, before: edited.before && redact(edited.before), after: redact(edited.after) }
  for (const context of CONTEXTS) {
    const patch = patchWith(edited, context)
    const text = printed(patch)
    if (redact(text) !== text || linesOf(patch) !== linesOf(patchWith(hidden, context))) continue
    // A terminal and a browser both drop a carriage return.
    const flags = [text.includes('\r\n') && '--ignore-whitespace', context.after === 0 && '--unidiff-zero']
    return { text, flags: flags.filter((flag) => flag !== false) }
  }
  return { text: printed(patchWith(hidden, CONTEXTS[1])), flags: [] }
}
