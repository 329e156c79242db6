import compare from 'semver/functions/compare.js'
import valid from 'semver/functions/valid.js'
import { RISK_KINDS } from '../model/risk.ts'
import type { Policy, UpgradeSettings } from '../model/settings.ts'
import { printPin, type Pin } from '../model/tools.ts'
import { code } from '../model/text.ts'
import { addressPattern, attributePattern } from './address-pattern.ts'
import { repositoryPath } from './paths.ts'
import { given, valuesIn, type Located, type ConfigSection } from './section.ts'
import { count, mustBe, oneOf, pin, trueOrFalse } from './values.ts'

function login(text: string): string {
  const [, name] = /^@?([\w-]+)$/.exec(text) ?? []
  if (!name) throw mustBe("one person's GitHub login per item", text, text.includes('/') ? ' Teams do not work.' : '')
  return name
}

export function readPolicy(section: ConfigSection): Policy {
  return given({
    maxDestroy: section.one('max-destroy', count),
    protect: valuesIn(section.many('protect', addressPattern)),
    exempt: valuesIn(section.many('exempt', addressPattern)),
    volatile: valuesIn(section.many('volatile', attributePattern)),
    approveRisks: valuesIn(section.many('approve-risks', oneOf(...RISK_KINDS, 'upgrade'))),
    approveByReview: section.one('approve-by-review', trueOrFalse),
    approvers: valuesIn(section.many('approvers', login)),
    selfApproval: section.one('self-approval', trueOrFalse),
  })
}

function step(text: string): Pin {
  const read = pin(text)
  if (!valid(read.version)) throw mustBe(`a released version, such as ${code('terraform@1.5.7')}`, text)
  return read
}

function wrongStep(before: Pin, after: Pin): string | undefined {
  const [from, to] = [code(printPin(before)), code(printPin(after))]
  if (before.name !== after.name) {
    return after.name === 'tofu' ? undefined : `goes from ${from} back to ${to}. Terraform's steps come first`
  }
  const order = compare(before.version, after.version)
  if (order === 0) return `repeats ${to}. It must be ascending`
  return order > 0 ? `descends from ${from} to ${to}. It must be ascending` : undefined
}

function checkPath(section: ConfigSection, path: readonly Located<Pin>[]) {
  path.forEach(({ value, line }, at) => {
    const before = path[at - 1]
    const wrong = before && wrongStep(before.value, value)
    if (wrong) section.note(line, `The upgrade path ${wrong}.`)
  })
}

const PROVIDER = /^([\w.:-]+\/)?[\w-]+\/[\w-]+$/

function readReplacements(section: ConfigSection): Record<string, string> | undefined {
  const key = 'provider-replacements'
  if (!section.node(key)) return undefined
  for (const [old, { line, value }] of section.entries(key)) {
    const wrong = [old, value.kind === 'scalar' ? value.text : ''].find((text) => text && !PROVIDER.test(text))
    if (wrong) section.note(line, `${code(wrong)} must be a provider's address, such as ${code('hashicorp/null')}.`)
  }
  return section.texts(key)
}

export function readUpgrade(section: ConfigSection): UpgradeSettings {
  const path = section.many('path', step)
  checkPath(section, path ?? [])
  const own = given({ path: valuesIn(path), providerReplacements: readReplacements(section) })
  const brokerpak = section.one('brokerpak', repositoryPath)
  const [clash] = ['path', 'provider-replacements'].filter((key) => section.node(key))
  if (brokerpak && clash) {
    section.note(section.lineOf(clash) ?? 1, `${code('brokerpak')} already gives ${code(clash)}. Keep one of them.`)
  }
  return given({ ...own, brokerpak })
}

/** Upgrade settings merge key by key, except that a manifest and a path of one's own replace each other. */
export function mergeUpgrade(top: UpgradeSettings, own: UpgradeSettings): UpgradeSettings {
  return own.brokerpak || (top.brokerpak && own.path) ? own : { ...top, ...own }
}
