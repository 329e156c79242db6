import { posix } from 'node:path'
import { mustBe } from './values.ts'

/** `./app/`, `app` and `.\app` get one spelling, so that they compare equal. */
export const tidyPath = (path: string) => posix.normalize(path.replaceAll('\\', '/')).replace(/(?<=.)\/$/, '')

export const leavesRepository = (tidy: string) => /^(\.\.(\/|$)|\/|~\/|[a-z]:\/)/i.test(tidy)

export function repositoryPath(text: string): string {
  const path = tidyPath(text)
  if (leavesRepository(path)) throw mustBe('a path inside the repository, relative to its top', text)
  return path
}

export const isExclusion = (pattern: string) => pattern.startsWith('!')

/** A leading `!` turns a path or glob into an exclusion. */
export const repositoryPattern = (text: string) =>
  isExclusion(text) ? `!${repositoryPath(text.slice(1).trim())}` : repositoryPath(text)
