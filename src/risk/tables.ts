// Each cloud is a set of tables. A path such as `settings.backup_configuration.enabled` runs through every block of
// each name. Its values are matched as text, and the empty text stands for a value that is not set.
import type { RiskKind } from '../model/risk.ts'
import type { FirewallRule } from '../plan/access/rules.ts'

export const TRUE = /^true$/
export const FALSE = /^false$/
export const OFF = /^(false)?$/
export const ZERO = /^0$/
export const SET = /./
export const UNSET = /^$/
export const ANY_ADDRESS = /^(0\.0\.0\.0|::|::0)\/0$/

/** A condition holds where each path has a value that matches. */
export type When = Readonly<Record<string, RegExp>>

/** A store holds data. `unless` tells of one that holds none of its own, or whose data a destroy leaves alone. */
export type Store = { noun: string; types: readonly string[]; when?: When; unless?: readonly When[] }

/** The state tells what a destroy does to a store. `{path}` in `says` stands for that value. */
export type Aftermath = { when: When; says: string; types?: readonly string[] }

/** A setting is worse once it matches `to`. Without `types` it holds for every type that has the path. */
export type RiskySetting = {
  kind: Exclude<RiskKind, 'data-loss'>
  paths: readonly string[]
  /** With this, only a value that matched it before can get worse. */
  from?: RegExp
  to: RegExp
  /** The text completes "It …". */
  says: string
  types?: readonly string[]
  /** A new resource with this value is a risk too, since the cloud's default is the safe one. */
  onCreate?: boolean
  /** `when` and `unless` are read from the new values. */
  when?: When
  unless?: readonly When[]
}

/** A guard's only job is to protect what its `target` names. Without a target it protects the account. */
export type Guard = {
  types: readonly string[]
  /** The text completes "It removes …". */
  what: string
  target?: string
  when?: When
  kind?: 'exposure'
}

/** A grant gives the roles at `roles` to those at `members`, on the first of `scopes` that is set. */
export type Grant = {
  types: readonly string[] | RegExp
  roles: readonly string[]
  /** A type without `roles` always gives this one. */
  role?: string
  members: readonly string[]
  /** This reader finds the members where a name alone does not tell them apart. */
  readMembers?: (values: unknown) => string[]
  scopes?: readonly string[]
}

/** `name` stands in where the value is an id. A named role `includes` the admin roles that add nothing to it. */
export type AdminRole = { match: RegExp; name?: string; includes?: RegExp }

/**
 * Resources with the same values at `group` make up one firewall. `rules` reads a type
 * that opens ports without being a firewall.
 */
export type Firewall = {
  types: readonly string[]
  group: readonly string[]
  rules?: (values: unknown) => FirewallRule[]
}

/** The policies of these types add up where they name the same holder, each by the attribute given here. */
export type PolicyHolder = Readonly<Record<string, string>>

export type Cloud = {
  /** Each of the cloud's types starts with this. */
  prefix: string
  stores: readonly Store[]
  aftermaths: readonly Aftermath[]
  settings: readonly RiskySetting[]
  guards: readonly Guard[]
  grants: readonly Grant[]
  adminRoles: readonly AdminRole[]
  /** These members stand for anyone. */
  anyone?: RegExp
  /** This member includes all others, so giving its role to them adds nothing. */
  everyone?: string
  firewalls: readonly Firewall[]
  /** These attributes can hold a policy in any of the cloud's types. */
  policies: readonly string[]
  policyHolders?: readonly PolicyHolder[]
}

/** A safeguard is on while one of its paths is true. */
export const safeguard = (what: string, paths: readonly string[], more?: Partial<RiskySetting>): RiskySetting => ({
  kind: 'protection-removed',
  paths,
  from: TRUE,
  to: OFF,
  says: `turns off ${what}`,
  ...more,
})

/** An opening lets anyone in once one of its paths is true. */
export const opening = (says: string, paths: readonly string[], more?: Partial<RiskySetting>): RiskySetting => ({
  kind: 'exposure',
  paths,
  from: FALSE,
  to: TRUE,
  says,
  ...more,
})

/** Such a setting is worse at this value, whatever it was before. */
export const at = (to: RegExp): Partial<RiskySetting> => ({ from: undefined, to })

/** Such a setting lets a destroy go through although the resource is not empty. */
export const forcedDestroy = (paths: readonly string[], more?: Partial<RiskySetting>): RiskySetting => ({
  kind: 'protection-removed',
  paths,
  to: TRUE,
  says: 'can now be destroyed while it holds data',
  ...more,
})

/** Such an opening is a risk in a new resource too. */
export const NEW: Partial<RiskySetting> = { from: undefined, onCreate: true }

export const KEPT_FOR_DAYS = { from: /^[1-9]/, to: ZERO }

export const WILL_FAIL = 'Deletion protection is on, so the apply will fail here until an earlier apply turns it off.'
export const FAILS_UNLESS_EMPTY = 'The apply will fail here unless it is empty.'
export const CONTENTS_GO = 'All that it holds is deleted with it.'
