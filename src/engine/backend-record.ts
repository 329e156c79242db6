// `init` records the backend that it resolved, also one from a fetched module or a generated file.
import { join } from 'node:path'
import * as z from 'zod/mini'
import { readTextIfAny } from '../system/files.ts'

export const backendRecord = (folder: string, dataFolder = '.terraform') =>
  join(folder, dataFolder, 'terraform.tfstate')

const text = z.catch(z.optional(z.string()), undefined)
const recordSchema = z.object({
  backend: z.optional(z.object({ type: z.string(), config: z.object({ path: text, workspace_dir: text }) })),
})

/** The result is undefined before `init`, and for a root that has no backend at all. */
export const configuredBackend = (folder: string, dataFolder?: string) =>
  recordSchema.parse(JSON.parse(readTextIfAny(backendRecord(folder, dataFolder)) ?? '{}')).backend
