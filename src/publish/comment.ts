import type { Event } from '../github/event.ts'
import type { Forge } from '../github/forge.ts'
import type { Comment } from '../github/types.ts'
import type { Environment, Report } from '../model/report.ts'
import { renderComment } from '../render/markdown/comment.ts'
import type { Links } from '../render/markdown/links.ts'
import { overviewOf } from '../render/view/overview.ts'

export function linksFor({ run, serverUrl, repository }: Event, { internal: { commit } }: Report): Links {
  return { run: run.url, blob: commit && `${serverUrl}/${repository}/blob/${commit}` }
}

export const plainComment = (report: Report, links: Links) =>
  renderComment(report, { header: '', overview: overviewOf(report, links.run), links }).trimStart()

/** A drift issue's heading must say that the changes are drift, since no pull request asks for them. */
export const driftReport = (report: Report, links: Links) =>
  renderComment(report, { header: '', overview: { ...overviewOf(report, links.run), drift: true }, links }).trimStart()

const isNews = ({ status, approval, internal }: Environment) =>
  (status !== 'no-changes' && status !== 'skipped') || approval !== null || !!internal.bumps?.length

export const hasNews = ({ verdict, environments }: Report) => verdict !== 'pass' || environments.some(isNews)

/** Someone can delete the comment meanwhile, so an edit that finds none posts a new one. */
export async function writeComment(
  forge: Forge,
  pull: number,
  body: string,
  existing?: { comment: Comment; twins?: Comment[] },
): Promise<string> {
  const updated = existing && (await forge.updateComment(existing.comment.id, body))
  for (const { id } of existing?.twins ?? []) await forge.deleteComment(id)
  if (updated) return updated.url
  const viewer = await forge.viewer()
  // Another use can share the marker on the first line, but not the record on the second.
  const headerOf = (text: string) => text.split(/\r?\n/, 2).join()
  const isIt = (comment: Comment) => comment.author === viewer && headerOf(comment.body) === headerOf(body)
  return (await forge.createComment(pull, body, isIt)).url
}
