// People build paths and state keys from these functions. A result of `undefined` is unknown.
import { posix } from 'node:path'
import { concatenate, eitherOf, FAILED, fieldOf, MOST_ITEMS, Unknown, type StaticValue } from './value.ts'

export type Functions = Record<string, (args: StaticValue[]) => StaticValue | undefined>

const onStrings = (apply: (...texts: string[]) => StaticValue | undefined) => (args: StaticValue[]) =>
  args.every((arg) => typeof arg === 'string') ? apply(...args) : undefined

const same = ([value]: StaticValue[]) => value

/** The first argument that works wins, so an unknown one leaves the choice open. */
const firstOf = (name: string) => (args: StaticValue[]) => {
  const first = args.find((arg) => arg !== FAILED)
  return first && !(first instanceof Unknown) ? first : eitherOf(name, args, args)
}

function format([template, ...values]: StaticValue[]): StaticValue | undefined {
  if (typeof template !== 'string' || /%(?![sdv])/.test(template)) return undefined
  return concatenate(template.split(/%[sdv]/).flatMap((text, at) => [text, values[at] ?? '']))
}

function join([separator, items]: StaticValue[]): StaticValue | undefined {
  if (typeof separator !== 'string' || !Array.isArray(items)) return undefined
  return concatenate(items.flatMap((item, at) => (at === 0 ? [item] : [separator, item])))
}

function lookup([object, key = null, fallback]: StaticValue[]): StaticValue | undefined {
  return object instanceof Map && typeof key === 'string' ? (fieldOf(object, key) ?? fallback) : undefined
}

function replace(text: string, old = '', by = ''): string | undefined {
  const kept = text.split(old)
  return /^\/.+\/$/.test(old) || kept.length * by.length + text.length > MOST_ITEMS ? undefined : kept.join(by)
}

export const FUNCTIONS: Functions = {
  abspath: same,
  pathexpand: same,
  tostring: same,
  tolist: same,
  tomap: same,
  toset: same,
  try: firstOf('try'),
  coalesce: (args) => firstOf('coalesce')(args.filter((arg) => arg !== '' && arg !== null)),
  format,
  join,
  lookup,
  keys: ([object]) => (object instanceof Map ? [...object.keys()].sort() : undefined),
  merge: (args) => (args.every((arg) => arg instanceof Map) ? new Map(args.flatMap((arg) => [...arg])) : undefined),
  concat: (args) => (args.every((arg) => Array.isArray(arg)) ? args.flat() : undefined),
  // The root's own folder is a relative `.` here, whose name and parent are not those of the real one.
  basename: onStrings((path) => (path === '.' ? undefined : posix.basename(path))),
  dirname: onStrings((path) => (path === '.' ? undefined : posix.dirname(path))),
  lower: onStrings((text) => text.toLowerCase()),
  split: onStrings((separator, text = '') => text.split(separator)),
  replace: onStrings(replace),
  trimprefix: onStrings((text, prefix = '') => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
  trimsuffix: onStrings((text, end = '') => (text.endsWith(end) ? text.slice(0, text.length - end.length) : text)),
}
