// A plan repeats a few types many times, so the rows of each are looked up once.
import { cached, unique } from '../../model/collections.ts'
import type { Aftermath, Cloud, Firewall, Grant, Guard, RiskySetting, Store } from '../tables.ts'
import { AWS } from './aws.ts'
import { AZURE } from './azure.ts'
import { CLOUD_FOUNDRY } from './cloud-foundry.ts'
import { COMMON_AFTERMATHS, COMMON_SETTINGS } from './common.ts'
import { GOOGLE } from './google.ts'
import { KUBERNETES } from './kubernetes.ts'

export const CLOUDS: readonly Cloud[] = [AWS, AZURE, GOOGLE, KUBERNETES, CLOUD_FOUNDRY]

export type Watched = { setting: RiskySetting; path: string; attribute: string }

const attributeOf = (path: string) => path.replace(/\..*/, '')

export const watch = (setting: RiskySetting, path: string): Watched => ({ setting, path, attribute: attributeOf(path) })

export type TypeRows = {
  cloud?: Cloud
  stores: readonly Store[]
  aftermaths: readonly Aftermath[]
  /** The settings are keyed by each attribute whose edit can make them worse, since most resources have none. */
  settings: ReadonlyMap<string, readonly Watched[]>
  guard?: Guard
  grant?: Grant
  firewall?: Firewall
}

function findRows(type: string): TypeRows {
  const cloud = CLOUDS.find(({ prefix }) => type.startsWith(prefix))
  const fits = ({ types }: { types?: readonly string[] | RegExp }) =>
    types === undefined || (types instanceof RegExp ? types.test(type) : types.includes(type))
  const settings = new Map<string, Watched[]>()
  for (const setting of [...COMMON_SETTINGS, ...(cloud?.settings ?? [])].filter(fits)) {
    for (const path of setting.paths) {
      const watched = watch(setting, path)
      // An opening that stays gets worse when what limited it goes.
      const limits = setting.onCreate ? [setting.when ?? {}, ...(setting.unless ?? [])].flatMap(Object.keys) : []
      for (const attribute of unique([path, ...limits].map(attributeOf))) {
        cached(settings, attribute, () => []).push(watched)
      }
    }
  }
  return {
    cloud,
    stores: cloud?.stores.filter(fits) ?? [],
    aftermaths: [...COMMON_AFTERMATHS, ...(cloud?.aftermaths ?? [])].filter(fits),
    settings,
    guard: cloud?.guards.find(fits),
    grant: cloud?.grants.find(fits),
    firewall: cloud?.firewalls.find(fits),
  }
}

const known = new Map<string, TypeRows>()

export const rowsOf = (type: string) => cached(known, type, () => findRows(type))
