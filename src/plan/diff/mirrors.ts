// Some attributes mirror what other resources manage: a group's `ingress` lists the rules that are resources of their
// own. The state learns of those only at the next refresh, and the engine then reports them as drift.
import { cached, groupBy, isObject } from '../../model/collections.ts'
import { child, childAt, entriesOf, itemsOf } from '../marks.ts'
import type { Plan, ResourceChange } from '../plan.ts'
import { isSame } from '../same.ts'
import { alignItems } from './align.ts'

/** With `isList`, each item has a resource of its own. Else one resource manages the whole attribute. */
type Mirror = { types: string[]; isList?: boolean }

const items = (...types: string[]): Mirror => ({ types, isList: true })
const whole = (...types: string[]): Mirror => ({ types })
const ofBucket = (suffix: string) => whole(`aws_s3_bucket_${suffix}`)

const MIRRORS: Record<string, Record<string, Mirror>> = {
  aws_autoscaling_group: {
    load_balancers: items('aws_autoscaling_attachment'),
    target_group_arns: items('aws_autoscaling_attachment'),
  },
  aws_iam_policy: {
    attachment_count: whole(...['', 'role_', 'user_', 'group_'].map((kind) => `aws_iam_${kind}policy_attachment`)),
  },
  aws_iam_role: {
    inline_policy: items('aws_iam_role_policy'),
    managed_policy_arns: items('aws_iam_role_policy_attachment', 'aws_iam_policy_attachment'),
  },
  aws_kms_key: { policy: whole('aws_kms_key_policy') },
  aws_network_acl: {
    ingress: items('aws_network_acl_rule'),
    egress: items('aws_network_acl_rule'),
    subnet_ids: items('aws_network_acl_association'),
  },
  aws_route_table: { route: items('aws_route') },
  aws_s3_bucket: {
    acceleration_status: ofBucket('accelerate_configuration'),
    cors_rule: ofBucket('cors_configuration'),
    grant: ofBucket('acl'),
    lifecycle_rule: ofBucket('lifecycle_configuration'),
    logging: ofBucket('logging'),
    object_lock_configuration: ofBucket('object_lock_configuration'),
    policy: ofBucket('policy'),
    replication_configuration: ofBucket('replication_configuration'),
    request_payer: ofBucket('request_payment_configuration'),
    server_side_encryption_configuration: ofBucket('server_side_encryption_configuration'),
    versioning: ofBucket('versioning'),
    website: ofBucket('website_configuration'),
    website_domain: ofBucket('website_configuration'),
    website_endpoint: ofBucket('website_configuration'),
  },
  aws_secretsmanager_secret: { policy: whole('aws_secretsmanager_secret_policy') },
  aws_security_group: {
    ingress: items('aws_security_group_rule', 'aws_vpc_security_group_ingress_rule'),
    egress: items('aws_security_group_rule', 'aws_vpc_security_group_egress_rule'),
  },
  aws_sns_topic: { policy: whole('aws_sns_topic_policy') },
  aws_sqs_queue: {
    policy: whole('aws_sqs_queue_policy'),
    redrive_policy: whole('aws_sqs_queue_redrive_policy'),
    redrive_allow_policy: whole('aws_sqs_queue_redrive_allow_policy'),
  },
  azurerm_network_security_group: { security_rule: items('azurerm_network_security_rule') },
  azurerm_route_table: { route: items('azurerm_route'), subnets: items('azurerm_subnet_route_table_association') },
  azurerm_virtual_network: { subnet: items('azurerm_subnet') },
}

/** Switches and zeros are left out, since the two resources spell them differently. */
const wordsIn = (values: readonly unknown[]) =>
  values.flatMap((value) => (value && (typeof value === 'string' || typeof value === 'number') ? String(value) : []))

const fieldsOf = (value: unknown) => entriesOf(value).map(([, field]) => field)

type Manager = { values: unknown; words: Set<string> }

/** One resource type holds the rules of both directions. */
function isOtherWay({ values }: Manager, attribute: string): boolean {
  const isEgress = child(values, 'type') === 'egress' || child(values, 'egress') === true
  const hasWay = isEgress || child(values, 'type') === 'ingress' || child(values, 'egress') === false
  return hasWay && isEgress !== (attribute === 'egress')
}

/** AWS joins the rules for one port into one item, so each of an item's peers may come from another resource. */
function isManaged(item: unknown, managers: readonly Manager[]): boolean {
  const name = child(item, 'name')
  if (name) return managers.some(({ values }) => child(values, 'name') === name)
  const fields = isObject(item) ? fieldsOf(item) : [item]
  const fitting = managers.filter(({ words }) => wordsIn(fields).every((word) => words.has(word)))
  const peers = wordsIn(fields.flatMap(itemsOf))
  return fitting.length > 0 && peers.every((peer) => fitting.some(({ words }) => words.has(peer)))
}

/**
 * The drift in one attribute can be the work of other resources of this state. Drift in those is
 * listed under their own addresses. An item that none of them manages was added by hand, and stays drift.
 */
export function mirrorTest({ resources }: Plan): (drifted: ResourceChange, attribute: string) => boolean {
  let byType: Map<string, ResourceChange[]> | undefined
  const indexes = new Map<string, Map<string, { manager: Manager }[]>>()
  const ofType = (type: string) => (byType ??= groupBy(resources, (resource) => resource.type)).get(type) ?? []
  const naming = (type: string, word: string) => {
    const index = cached(indexes, type, () => {
      const managers = ofType(type).map(({ before }) => ({
        values: before,
        words: new Set(wordsIn(fieldsOf(before).flat())),
      }))
      const mentions = managers.flatMap((manager) => [...manager.words].map((word) => ({ word, manager })))
      return groupBy(mentions, (mention) => mention.word)
    })
    return (index.get(word) ?? []).map(({ manager }) => manager)
  }
  const updates = new Map<string, Map<string, ResourceChange>>()

  return ({ type, address, before, after }, attribute) => {
    const mirror = childAt(MIRRORS, type, attribute) as Mirror | undefined
    if (!mirror) return false
    const planned = cached(updates, type, () => new Map(ofType(type).map((each) => [each.address, each]))).get(address)
    // The resource's own code sets the attribute if the plan undoes the drift.
    if (
      planned?.action === 'update' &&
      !isSame(child(planned.before, attribute), child(planned.after, attribute), child(planned.afterUnknown, attribute))
    )
      return false
    const names = wordsIn(['id', 'name', 'arn'].map((key) => child(after, key)))
    const managers = mirror.types
      .flatMap((managing) => names.flatMap((name) => naming(managing, name)))
      .filter((manager) => !isOtherWay(manager, attribute))
    if (!mirror.isList) return managers.length > 0
    const [olds, news] = [itemsOf(child(before, attribute)), itemsOf(child(after, attribute))]
    const { added, edited } = alignItems(olds, news, false)
    const fresh = [...added, ...edited.map(([, to]) => to)]
    return managers.length > 0 && fresh.every((to) => isManaged(news[to], managers))
  }
}
