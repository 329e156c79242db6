// Only a statement that allows anyone, or every action of a service, is a risk, since most pull requests add an Allow.
import { textAt, UNKNOWN } from '../../plan/access/fields.ts'
import { only } from '../../plan/access/policies.ts'
import type { PolicyCondition, Statement } from '../../plan/access/statements.ts'
import type { ResourceChange } from '../../plan/plan.ts'

const WILDCARD = /^(\*|(\*|[\w-]+):\*|Microsoft\.\w+\/\*)$/i

/** A condition on one of these keys ties `*` to an account, an organisation, a resource or a network. */
const PINNING =
  /^(aws:(source(account|owner|arn|org\w+|vpce?|ip)|vpcsourceip|principal(account|arn|org\w+|servicename)|userid)|kms:calleraccount|s3:dataaccesspoint\w+|elasticfilesystem:accessedviamounttarget)$/i

/** These values leave a pinning key open to all. A bucket's ARN names no account, and still names one bucket. */
const MATCHES_ALL = /^(\*|false|.*\/0|arn:(?![\w-]+:s3:::[^*])\D*\*)$/

function pins({ test, key, values }: PolicyCondition): boolean {
  const mayBeAbsent = /Not|Null|IfExists|ForAllValues/i.test(test)
  return !mayBeAbsent && PINNING.test(key) && !values.some((value) => MATCHES_ALL.test(value))
}

/** Every repository on GitHub can get a token from its provider, so only a condition on the token narrows it. */
const trustsAllOfGitHub = ({ principals, conditions }: Statement) =>
  principals.names.some((name) => name.endsWith('oidc-provider/token.actions.githubusercontent.com')) &&
  conditions.every(({ key }) => key.endsWith(':aud'))

const namesAnyone = ({ principals }: Statement) => principals.except || principals.names.includes('*')

export const isForAnyone = (statement: Statement) =>
  (namesAnyone(statement) && !statement.conditions.some(pins)) || trustsAllOfGitHub(statement)

const accountOf = (principal: string) => /(?:^|:)(\d{12})(?::|$)/.exec(principal)?.[1] ?? principal

/** A key's policy must give `kms:*` to its own account, or nobody could manage the key. */
function isKeyAdministration({ principals, actions }: Statement, account: string | undefined): boolean {
  const isOwn = (name: string) => name === UNKNOWN || accountOf(name) === account
  return (
    principals.names.length > 0 && principals.names.every(isOwn) && actions.names.every((name) => /^kms:/i.test(name))
  )
}

export function broadParts(
  statements: readonly Statement[],
  resource: ResourceChange,
  before: readonly Statement[] = [],
): Statement[] {
  const firstPrincipal = [...before, ...statements].find(({ actions }) => actions.names.includes('kms:*'))?.principals
    .names[0]
  const owner = textAt(resource.before, 'arn') || firstPrincipal
  const account = owner && accountOf(owner)
  return statements.flatMap((statement) => {
    if (statement.effect === 'deny') return []
    if (isForAnyone(statement)) return statement
    if (namesAnyone(statement) || isKeyAdministration(statement, account)) return []
    const wildcards = statement.actions.names.filter((name) => WILDCARD.test(name))
    if (statement.actions.except) return statement
    return wildcards.length > 0 ? { ...statement, actions: only(wildcards) } : []
  })
}
