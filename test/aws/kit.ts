import { emptyRepository } from '../e2e/kit.ts'
import { Account, s3Backend } from '../support/aws.mjs'

/** An empty repository, and the empty account that its engines see. `options` are those of `Repository.create`. */
export async function onAws(options) {
  const account = await Account.create(process.env.MOTO_URL)
  return { account, repository: account.connect(await emptyRepository(options)) }
}

/** The files of roots, { folder: main.tf }, each with a state in S3 of its folder's name. */
export const rootsOnS3 = (roots, settings = undefined) =>
  Object.fromEntries(
    Object.entries(roots).flatMap(([dir, main]) => [
      [`${dir}/main.tf`, main],
      [`${dir}/backend.tf`, s3Backend(dir, settings)],
    ]),
  )
