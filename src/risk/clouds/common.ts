// These names mean the same in every provider, so they are also judged in types that no table lists.
import { at, FALSE, KEPT_FOR_DAYS, safeguard, TRUE, WILL_FAIL, type Aftermath, type RiskySetting } from '../tables.ts'

const DELETION_PROTECTION = [
  ...['deletion_protection', 'deletion_protection_enabled', 'enable_deletion_protection', 'delete_protection'],
  ...['termination_protection', 'termination_protection_enabled'],
]
const PROTECTED = /^(true|ACTIVE|ENABLED|PROTECTED)$/

export const COMMON_AFTERMATHS: readonly Aftermath[] = DELETION_PROTECTION.map((path) => ({
  when: { [path]: PROTECTED },
  says: WILL_FAIL,
}))

export const COMMON_SETTINGS: readonly RiskySetting[] = [
  safeguard('deletion protection', DELETION_PROTECTION, {
    from: PROTECTED,
    to: /^(false|INACTIVE|DISABLED|UNPROTECTED|)$/,
  }),
  safeguard('encryption at rest', ['storage_encrypted', 'encrypted', 'at_rest_encryption_enabled']),
  safeguard('encryption in transit', ['transit_encryption_enabled', 'encryption_in_transit_enabled']),
  safeguard('versioning', ['versioning.enabled']),
  safeguard('automatic backups', ['backup_retention_period', 'backup_retention_days'], KEPT_FOR_DAYS),
  safeguard('the last backup that a destroy takes', ['skip_final_snapshot', 'skip_final_backup'], at(TRUE)),
]

const TURNED_OFF = { to: FALSE }
const TURNED_ON = { from: FALSE, to: TRUE }

/** A switch with such a name is a safeguard in any block. Its block may go, since what it protected goes too. */
export const SWITCHES: readonly (readonly [name: RegExp, RiskySetting])[] = [
  [/(^|_)deletion_protection(_enabled)?$/, safeguard('deletion protection', [], TURNED_OFF)],
  [/(^|_)(encryption_enabled|encrypted)$/, safeguard('encryption', [], TURNED_OFF)],
  [/(^|_)encryption_disabled$/, safeguard('encryption', [], TURNED_ON)],
  [/^versioning_enabled$/, safeguard('versioning', [], TURNED_OFF)],
  [/^point_in_time_recovery_enabled$/, safeguard('point-in-time recovery', [], TURNED_OFF)],
  [/^skip_final_/, safeguard('the last backup that a destroy takes', [], TURNED_ON)],
]
