import * as z from 'zod/mini'
import type { Api, ApiCall } from './api.ts'
import { issueReader } from './payloads.ts'
import type { Issue } from './types.ts'

/** Reading needs less, but an issue is only ever read in order to be written. */
const needs = 'issues: write'

export class Issues {
  constructor(private readonly api: Api) {}

  /** The oldest issue comes first, so that every run picks the same one. */
  async openBy(author: string): Promise<Issue[]> {
    // Gitea's filter by author does not find the account of its own workflows.
    const query = { state: 'open', ...(this.api.gitea ? { type: 'issues' } : { creator: author }) }
    const issues = await this.api.list({ to: 'list the issues', needs, path: 'issues', query }, z.array(issueReader))
    return issues.filter((issue) => !issue.pull && issue.author === author).sort((a, b) => a.number - b.number)
  }

  /** `find` looks for the new issue, where GitHub may have stored it without saying so. */
  create(issue: { title: string; body: string }, find: () => Promise<Issue | undefined>): Promise<Issue> {
    const call: ApiCall = { to: 'open an issue', needs, method: 'POST', path: 'issues', body: issue }
    return this.api.create<Issue>(call, issueReader, find)
  }

  async update(number: number, change: { body?: string; state?: 'closed' }): Promise<void> {
    const call: ApiCall = {
      to: `update issue ${number}`,
      needs,
      method: 'PATCH',
      path: `issues/${number}`,
      body: change,
    }
    await this.api.send(call, z.unknown())
  }
}
