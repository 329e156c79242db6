// No refusal quotes the text, since nothing is known yet about its secrets.
import { Failure } from '../model/failure.ts'
import { code } from '../model/text.ts'
import { MAX_DEPTH } from './scan.ts'

export const refuse = (message: string) => new Failure('plan-failed', message)

export const MAKE_A_PLAN = `Save the plan with ${code('plan -out=FILE')}, and give the output of ${code('show -json FILE')}.`

export const emptyFile = () => refuse(`It is empty, so the step that should write it may have failed. ${MAKE_A_PLAN}`)

export const failedPlan = () =>
  refuse('It is a failed plan, so its changes are incomplete. Fix the error that the engine reported, and plan again.')

export const mayHaveFailed = (missing: string) =>
  refuse(
    `It leaves out ${code(missing)}, so the plan failed, or was made with ${code('-target')} or ${code('-refresh-only')}: terraform 1.4 and 1.5 do not say which. Fix the error and plan again. If there was none, give the binary plan or its text.`,
  )

export const invalidJson = () => refuse(`It is not valid JSON. ${MAKE_A_PLAN} Keep stderr out of the file.`)

export const tooDeep = () =>
  refuse(
    `It is nested more than ${MAX_DEPTH} levels deep, which is the limit. Check that it is as the engine wrote it.`,
  )
