// The diagnostics of an engine and of Terragrunt quote source lines, with any literal that is on them.
import { basename } from 'node:path'
import { valuesAssignedTo, valuesOnLine } from '../../plan/secrets/loose-source.ts'
import { isReference, looksGenerated } from '../../plan/secrets/plain.ts'
import { readDiagnostics } from '../../plan/text/diagnostics.ts'
import type { TracedSource } from './source.ts'

/** `block` is the type of the block that the line lies in, where the diagnostic names it. */
export type QuotedLine = { text: string; file: string; block?: string }

const PROVIDERS_BLOCKS = new Set<string | undefined>(['resource', 'data', 'ephemeral', 'provider'])

export const isInProvidersBlock = ({ block }: QuotedLine) => PROVIDERS_BLOCKS.has(block)

/** Where a module comes from is no secret, and an error about it must stay readable. */
const PLACE = /^\s*(?:source|version|path|config_path)\s*=/

export const assignsString = (line: string) => /=\s*"/.test(line) && !PLACE.test(line)

export function quotedLines(transcript: readonly string[]): QuotedLine[] {
  return readDiagnostics(transcript.join('\n')).flatMap(({ file = '', detail }) => {
    const block = /^ +on .+ line \d+, in (\w+)/m.exec(detail)?.[1]
    return [...detail.matchAll(/^ *\d+: (.*)$/gm)].map(([, text = '']) => ({ text, file: basename(file), block }))
  })
}

/** A template's text is also split at its interpolations, since only the parts reach a value. */
const literalParts = (value: string) => value.split(/\$\{[^}]*\}?/)

/** A line hides what it gives to a sensitive variable, or all its values where nothing tells what they are for. */
export function secretsQuoted(lines: readonly QuotedLine[], { trace, files }: TracedSource): string[] {
  // A module that a broken file calls was never read, and may have sensitive variables.
  const hasSecrets = files.some(
    ({ text, errorLine }) => /sensitive|ephemeral/.test(text) || (errorLine && /\bmodule\b/.test(text)),
  )
  const broken = new Set(files.filter(({ errorLine }) => errorLine && hasSecrets).map(({ path }) => basename(path)))
  const wholes = trace.wholeInputs()
  // A unit can fail before its module is fetched, and nothing then tells which of its inputs are sensitive.
  const isUnread = trace.configuration.get('')?.files.length === 0
  const isUnsure = ({ text, file }: QuotedLine) => broken.has(file) || (isUnread && assignsString(text))
  return lines
    .flatMap((line) => (isUnsure(line) ? valuesOnLine(line.text) : valuesAssignedTo(wholes, line.text)))
    .flatMap((value) => [value, ...literalParts(value)])
}

/** A failed plan has no marks to tell what a literal is for, so one that no person would have typed is hidden. */
export function generatedLiterals(lines: readonly QuotedLine[]): string[] {
  return lines
    .filter(({ text }) => !PLACE.test(text))
    .flatMap(({ text }) => [...text.matchAll(/"((?:[^"\\]|\\.)*)/g)])
    .flatMap(([, literal = '']) => literalParts(literal))
    .flatMap((literal) => literal.split(/\s+/))
    .filter((word) => looksGenerated(word) && !isReference(word))
}
