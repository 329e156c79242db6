// Only a setting that gets worse is a risk, since what was already unsafe is not this plan's doing.
import { cached, groupBy, isObject, unique } from '../../model/collections.ts'
import { code, list } from '../../model/text.ts'
import { child, isContainer } from '../../plan/marks.ts'
import type { ResourceChange } from '../../plan/plan.ts'
import { UNKNOWN } from '../../plan/access/fields.ts'
import { SWITCHES } from '../clouds/common.ts'
import { rowsOf, watch, type Watched } from '../clouds/index.ts'
import { isWritten, type Inspection, type Risk, type Rule } from '../inspection.ts'
import type { RiskySetting } from '../tables.ts'
import { applies, isKnown, newSide, oldSide, valueAt, valuesAt, type Side } from '../values.ts'

const countOf = (values: readonly string[], pattern: RegExp) =>
  values.filter((value) => value !== UNKNOWN && pattern.test(value)).length

/** Blocks have no stable order, so the safe and the unsafe values are counted, and never paired. */
function getsWorse({ setting, path }: Watched, before: Side, after: Side): boolean {
  const { from, to, onCreate } = setting
  const wasLimited = onCreate && !applies(setting, before)
  const [old, next] = [wasLimited ? [] : valuesAt(before, path), valuesAt(after, path)]
  return countOf(next, to) > countOf(old, to) && (!from || countOf(next, from) < countOf(old, from))
}

const switchesByName = new Map<string, RiskySetting | undefined>()
const switchNamed = (name: string) => cached(switchesByName, name, () => SWITCHES.find(([of]) => of.test(name))?.[1])

/** Only blocks are searched, since the keys of a map, such as tags, are the user's own words. */
function findSwitches(block: unknown, prefix: string, found: Map<string, RiskySetting>): void {
  for (const key in isObject(block) ? block : {}) {
    const value = child(block, key)
    if (Array.isArray(value)) for (const item of value) findSwitches(item, `${prefix}${key}.`, found)
    const setting = (typeof value === 'boolean' || value === 'true' || value === 'false') && switchNamed(key)
    if (setting) found.set(prefix + key, setting)
  }
}

/** A row knows more of its path than the name tells, so these are only the switches that no row lists. */
function unlistedSwitches({ type }: ResourceChange, before: unknown): Watched[] {
  const found = new Map<string, RiskySetting>()
  findSwitches(before, '', found)
  const { settings } = rowsOf(type)
  return [...found]
    .map(([path, setting]) => watch(setting, path))
    .filter(({ attribute, path }) => !settings.get(attribute)?.some((listed) => listed.path === path))
}

/** Only edited attributes are judged, so a scalar that stays the same costs one comparison. */
function editedSettings({ type, after }: ResourceChange, before: unknown): Watched[] {
  const { settings } = rowsOf(type)
  const edited: Watched[] = []
  for (const key in isContainer(after) ? after : {}) {
    const watched = settings.get(key)
    if (watched && child(before, key) !== child(after, key)) edited.push(...watched)
  }
  for (const key in isContainer(before) ? before : {}) {
    const watched = settings.get(key)
    if (watched && child(after, key) === undefined) edited.push(...watched)
  }
  return edited
}

/** S3 has most settings both inside `aws_s3_bucket` and as a resource of their own, which starts from the bucket's. */
function bucketsOf(inspection: Inspection): (resource: ResourceChange) => ResourceChange | undefined {
  const existing = inspection
    .resources((_, type) => type === 'aws_s3_bucket')
    .filter(({ action }) => action !== 'create')
  const byName = new Map(existing.map((bucket) => [valueAt(oldSide(bucket), 'bucket'), bucket]))
  return (resource) => {
    const name = /^aws_s3_bucket_(acl|versioning)$/.test(resource.type) ? valueAt(newSide(resource), 'bucket') : ''
    return isKnown(name) ? byName.get(name) : undefined
  }
}

function isWorseWhenNew({ setting, path }: Watched, after: Side, bucket: ResourceChange | undefined): boolean {
  if (countOf(valuesAt(after, path), setting.to) === 0) return false
  if (!bucket) return setting.onCreate === true
  const alike = [...rowsOf(bucket.type).settings.values()].flat().filter((other) => other.setting.says === setting.says)
  const had = (pattern: (other: RiskySetting) => RegExp | undefined) =>
    alike.some((other) => valuesAt(oldSide(bucket), other.path).some((value) => pattern(other.setting)?.test(value)))
  return setting.onCreate ? !had(({ to }) => to) : had(({ from }) => from)
}

function riskOf(resource: ResourceChange, worse: readonly [Watched, ...Watched[]], inspection: Inspection): Risk {
  const [{ setting, path }] = worse
  const paths = unique(worse.map((each) => each.path))
  // Where several values are unsafe, such as `public-read` and `public-read-write`, an approval covers only its own.
  const detailOf = (each: Watched) => {
    const values = valuesAt(newSide(resource), each.path).filter((value) => value !== '' && each.setting.to.test(value))
    const isTold = setting.kind === 'exposure' && inspection.mayQuote(resource, each.path)
    return isTold && values.length > 0 ? `${each.path} = ${unique(values).sort().join(', ')}` : each.path
  }
  const [noun, event] = {
    'protection-removed': ['safeguard', 'removed'] as const,
    exposure: [rowsOf(resource.type).stores[0]?.noun ?? 'resource', 'made public'] as const,
    'access-widened': ['resource', 'given more access'] as const,
  }[setting.kind]
  const details = unique(worse.map(detailOf))
  const named = details.length === 1 ? details : paths
  const message = `It ${setting.says} (${list(named.map(code))}).`
  return { kind: setting.kind, resource, path, message, details, count: 1, noun, event }
}

export const worseSettings: Rule = (inspection) => {
  const bucketOf = bucketsOf(inspection)
  return inspection
    .resources(() => true)
    .filter(isWritten)
    .flatMap((resource) => {
      const before = inspection.before(resource)
      const edited = [...editedSettings(resource, before?.values), ...unlistedSwitches(resource, before?.values)]
      if (edited.length === 0) return []
      const after = newSide(resource)
      const worse = edited
        // A plan's text shows a stand-in for a sensitive value.
        .filter(
          ({ attribute }) => inspection.plan.source === 'json' || child(resource.afterSensitive, attribute) !== true,
        )
        .filter((watched) =>
          before ? getsWorse(watched, before, after) : isWorseWhenNew(watched, after, bucketOf(resource)),
        )
        .filter(({ setting }) => applies(setting, after))
      return [...groupBy(worse, ({ setting }) => setting.says).values()].map((same) =>
        riskOf(resource, same, inspection),
      )
    })
}
