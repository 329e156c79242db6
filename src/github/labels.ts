import * as z from 'zod/mini'
import { code } from '../model/text.ts'
import type { Api, ApiCall } from './api.ts'
import { labelsReader } from './payloads.ts'
import { githubFailed, MissingPermission } from './refusal.ts'
import type { Label } from './types.ts'

const needs = 'pull-requests: write'

/** Attaching a label that the repository lacks creates it, which takes another permission than attaching does. */
const explainRefusal = (name: string) => (error: unknown) => {
  if (!(error instanceof MissingPermission)) throw error
  const advice = `If the repository has no label ${code(name)} yet, create it once, or grant ${code('issues: write')} too.`
  throw new MissingPermission(error.permission, `${error.message} ${advice}`)
}

export class Labels {
  constructor(private readonly api: Api) {}

  of(number: number): Promise<Label[]> {
    const to = `read the labels of pull request ${number}`
    return this.api.list({ to, needs: 'pull-requests: read', path: `issues/${number}/labels` }, labelsReader)
  }

  /** GitHub makes a label that it lacks, in grey. Gitea ignores it, so there it is made in `color`. */
  async add(number: number, name: string, color: string): Promise<void> {
    const write = { to: `add the label ${code(name)}`, needs, method: 'POST' } as const
    const attach = async () => {
      const call = { ...write, path: `issues/${number}/labels`, body: { labels: [name] } }
      return (await this.api.send(call, labelsReader)).find((label) => label.name === name)
    }
    if ((await attach().catch(explainRefusal(name))) || !this.api.gitea) return
    await this.api.create({ ...write, path: 'labels', body: { name, color } }, z.unknown(), attach)
    if (!(await attach())) throw githubFailed(write.to, 'the server ignored it.')
  }

  async remove(number: number, { name, id }: Label): Promise<void> {
    const path = `issues/${number}/labels/${encodeURIComponent(this.api.gitea ? String(id) : name)}`
    const call: ApiCall = { to: `remove the label ${code(name)}`, needs, method: 'DELETE', path }
    await this.api.sendIfThere(call, z.unknown())
  }
}
