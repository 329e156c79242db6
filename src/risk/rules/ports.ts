// Only ports that the internet can newly reach count. A firewall is judged over all resources that hold its rules,
// so a rule that only moves raises nothing, and a denial that goes shows what it was covering.
import { cached, groupBy, unique } from '../../model/collections.ts'
import { code, list } from '../../model/text.ts'
import { UNKNOWN, withUnknowns } from '../../plan/access/fields.ts'
import { FIREWALLS, readRules } from '../../plan/access/firewalls.ts'
import { addPorts, mergePorts, printPorts, subtractPorts, type PortRange } from '../../plan/access/ports.ts'
import { hasPorts, printTraffic, subtractRules, type FirewallRule } from '../../plan/access/rules.ts'
import { child } from '../../plan/marks.ts'
import type { ResourceChange } from '../../plan/plan.ts'
import { isSame } from '../../plan/same.ts'
import { rowsOf } from '../clouds/index.ts'
import { isWritten, type Doubt, type Inspection, type Risk, type Rule } from '../inspection.ts'
import { lastPart, newSide, valueAt, type Side } from '../values.ts'

const WEB_PORTS: readonly PortRange[] = [
  [80, 80],
  [443, 443],
]
const EVERY_TARGET = '*'
const MOST_NAMED = 6

type Placed = FirewallRule & { resource: ResourceChange; block?: string }
/** One version of IP reaches these ports from anywhere. `peers` holds the rule's targets, which are subtracted alike. */
type Open = Placed & { ports: readonly PortRange[]; version: string }

const WHOLE_INTERNET = /^(\*|internet|any|\/0)$/i

/** Two halves of the address space are a known way to write all of it. */
function versionsOf(peer: string): string[] {
  if (WHOLE_INTERNET.test(peer)) return ['IPv4', 'IPv6']
  if (!/\/[01]$/.test(peer)) return []
  return [peer.includes(':') ? 'IPv6' : 'IPv4']
}

const isFromAnyone = ({ peers }: FirewallRule) => peers.some((peer) => versionsOf(peer).length > 0)

function rulesOf(resource: ResourceChange, { values, unknown }: Side): Placed[] {
  const filled = withUnknowns(values, unknown)
  const own = rowsOf(resource.type).firewall?.rules
  if (own) return own(filled).map((rule) => ({ ...rule, resource, block: 'spec' }))
  return (FIREWALLS.get(resource.type) ?? [])
    .flatMap((source) => readRules(source, filled).map((rule) => ({ ...rule, resource, block: source.block })))
    .filter(({ direction }) => direction !== 'outbound')
}

/** A denial takes ports only from the rules that come after it. */
function openIn(rules: readonly Placed[]): Open[] {
  const denied = new Map<string, PortRange[]>()
  const inOrder = rules
    .filter((rule) => rule.direction === 'inbound' && rule.protocol !== UNKNOWN && !rule.protocol.startsWith('icmp'))
    .sort(
      (a, b) =>
        (a.priority ?? 1000) - (b.priority ?? 1000) || Number(b.effect === 'deny') - Number(a.effect === 'deny'),
    )
  return inOrder.flatMap((rule) => {
    const { effect, protocol, ports, targets } = rule
    if (ports === 'unknown' || effect === 'unknown') return []
    return unique(rule.peers.flatMap(versionsOf)).flatMap((version) => {
      const deniedFor = (name: string, target: string) => cached(denied, `${version} ${name} ${target}`, () => [])
      if (effect === 'deny') {
        for (const range of ports) addPorts(deniedFor(protocol, targets.join()), range)
        return []
      }
      const denials = [protocol, 'all'].flatMap((name) => [deniedFor(name, ''), deniedFor(name, targets.join())])
      const left = [...denials, hasPorts(protocol) ? WEB_PORTS : []].reduce(subtractPorts, mergePorts(ports))
      const peers = targets.length > 0 ? targets : [EVERY_TARGET]
      return left.length > 0 ? { ...rule, ports: left, version, peers, targets: [version], priority: undefined } : []
    })
  })
}

/** What was open for every protocol was open for each, and what was open on every target was open on each. */
function newlyOpen(after: readonly Open[], before: readonly Open[]): Open[] {
  if (after.length === 0) return []
  const protocols = unique(after.map(({ protocol }) => protocol))
  const old = before.flatMap((open) =>
    open.protocol === 'all' ? protocols.map((protocol) => ({ ...open, protocol })) : open,
  )
  const left = subtractRules(after, old).map((open) => ({ ...open, peers: [EVERY_TARGET] }))
  return subtractRules(left, old)
}

function firewallOf(resource: ResourceChange, side: Side): string {
  const { cloud, firewall } = rowsOf(resource.type)
  const names = firewall?.group.map((path) => valueAt(side, path)) ?? []
  if (names.includes(UNKNOWN)) return UNKNOWN
  // A plan's text may leave the name out. Such a resource is then a firewall of its own.
  return names.some(Boolean) ? `${cloud?.prefix ?? ''}${names.map(lastPart).join(' ')}` : resource.address
}

function riskOf(resource: ResourceChange, opened: readonly [Open, ...Open[]], inspection: Inspection): Risk {
  const [{ block }] = opened
  const mayQuote = opened.every((open) => inspection.mayQuote(open.resource, open.block))
  const traffic = [...groupBy(opened, ({ protocol }) => protocol)].flatMap(([protocol, same]) => {
    const ports = mergePorts(same.flatMap((open) => open.ports))
    // The web ports are no risk, but "all ports" reads better than the three ranges around them.
    const whole = mergePorts([...ports, ...WEB_PORTS])
    const shown = ports.length === 3 && whole.length === 1 ? whole : ports
    return shown.map((range) => ({ protocol, range, text: printTraffic({ protocol, ports: [range] }) }))
  })
  const over = opened.every(({ version }) => version === 'IPv6') ? ' over IPv6' : ''
  const what = mayQuote
    ? list(
        traffic.map(({ text }) => code(text)),
        MOST_NAMED,
      )
    : 'more than the web ports'
  const opening = opened.some((open) => open.resource === resource)
    ? 'It opens'
    : 'Without its denial, another rule opens'
  return {
    kind: 'exposure',
    resource,
    path:
      block ??
      ['cidr_blocks', 'cidr_ipv4', 'cidr_ipv6', 'source_ranges', 'source_address_prefix'].find((name) =>
        child(resource.after, name),
      ),
    message: `${opening} ${what} to the internet${over}.`,
    details: mayQuote
      ? traffic.map(({ protocol, range }) => `${protocol} ${printPorts(range)}`)
      : [`${traffic.length} hidden`],
    count: traffic.length,
    noun: traffic.every(({ range: [from, to] }) => from === to) ? 'port' : 'port range',
    event: 'opened to the internet',
  }
}

/** A rule from anyone may lack its ports or its direction, and a rule of a plan's text its peers. */
function isDoubtful(rule: Placed, isText: boolean): boolean {
  if (rule.effect === 'deny') return false
  if (!isFromAnyone(rule)) return isText && rule.peers.length === 0 && rule.ports !== 'unknown'
  return (
    rule.direction === 'unknown' || rule.effect === 'unknown' || rule.protocol === UNKNOWN || rule.ports === 'unknown'
  )
}

/** People write `Internet` and `0.0.0.0/0` for the same thing, so a change from one to the other opens nothing. */
function asWrittenForIpv4(rule: Placed): Placed {
  if (rule.effect === 'deny') return rule
  return { ...rule, peers: rule.peers.map((peer) => (WHOLE_INTERNET.test(peer) ? '0.0.0.0/0' : peer)) }
}

type Sides = { before: Placed[][]; after: Placed[][]; changing: ResourceChange[] }

function judgeFirewall({ before, after, changing }: Sides, inherited: readonly Open[], inspection: Inspection): Risk[] {
  const isDenial = ({ effect }: Placed) => effect === 'deny'
  const isChanging = new Set(changing)
  const [old, next] = [before.flat(), after.flat()]
  // A group also lists the rules that other resources hold, and does not show that they go.
  const going = old.filter((rule) => isDenial(rule) && isChanging.has(rule.resource))
  const isListed = (rule: Placed) => isDenial(rule) && !isChanging.has(rule.resource)
  const current = [...next.filter((rule) => !isListed(rule)), ...subtractRules(next.filter(isListed), going)]
  const opened = newlyOpen(openIn(current.map(asWrittenForIpv4)), [...openIn(old), ...inherited])
  const blame = ({ resource }: Open) => (isChanging.has(resource) ? resource : (going[0]?.resource ?? resource))
  return [...groupBy(opened, blame)].map(([resource, own]) => riskOf(resource, own, inspection))
}

const changes = (resource: ResourceChange) => isWritten(resource) || resource.action === 'delete'

/** A resource is either the group of its rules, or one rule that names its group. */
const isGroup = ({ type }: ResourceChange) => FIREWALLS.get(type)?.some(({ block }) => block) ?? true

/** New rules whose group is unknown share `UNKNOWN`. */
function laterFirewall(resource: ResourceChange, earlier: string | undefined): string {
  const named = firewallOf(resource, newSide(resource))
  const isNameless = named === UNKNOWN || named === resource.address
  if (earlier !== undefined && (isNameless || isGroup(resource))) return earlier
  return named === UNKNOWN && isGroup(resource) ? resource.address : named
}

export const openedPorts: Rule = (inspection) => {
  const all = inspection.resources(({ firewall }) => firewall)
  if (!all.some(changes)) return []
  const firewalls = new Map<string, Sides>()
  const sidesOf = (name: string) => cached(firewalls, name, () => ({ before: [], after: [], changing: [] }))
  const doubts: Doubt[] = []
  const remade = new Set<string>()

  for (const resource of all) {
    const before = inspection.before(resource)
    const earlier = before && firewallOf(resource, before)
    const later = laterFirewall(resource, earlier)
    const old = before ? rulesOf(resource, before) : []
    const next = isWritten(resource) ? rulesOf(resource, newSide(resource)) : resource.action === 'delete' ? [] : old
    if (earlier !== undefined) sidesOf(earlier).before.push(old)
    // Rules of unknown groups may not be in the same one, so none of them denies for another.
    sidesOf(later).after.push(later === UNKNOWN ? next.filter(({ effect }) => effect !== 'deny') : next)
    if (!changes(resource)) continue
    for (const name of unique([later, earlier ?? later])) sidesOf(name).changing.push(resource)
    if (before && isGroup(resource) && (resource.action === 'create' || resource.action === 'replace'))
      remade.add(later)
    const isEdited = () => !before || !isSame(before.values, resource.after, resource.afterUnknown)
    if (next.some((rule) => isDoubtful(rule, inspection.plan.source === 'text')) && isEdited()) {
      doubts.push({ resource, what: 'the whole firewall rule' })
    }
  }

  // A new rule whose group is unknown is taken to follow a group that this plan makes anew.
  const inherited = () => openIn([...remade].flatMap((name) => sidesOf(name).before.flat()))
  const risks = [...firewalls]
    .filter(([, { changing }]) => changing.length > 0)
    .flatMap(([name, sides]) => judgeFirewall(sides, name === UNKNOWN ? inherited() : [], inspection))
  return [...risks, ...doubts]
}
