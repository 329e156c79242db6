// Names that mean the same in every provider, so they are also judged in types that no table lists.
import { at, KEPT_FOR_DAYS, safeguard, TRUE, WILL_FAIL, type Aftermath, type Setting } from '../tables.ts'

const DELETION_PROTECTION = [
  ...['deletion_protection', 'deletion_protection_enabled', 'enable_deletion_protection', 'delete_protection'],
  ...['termination_protection', 'termination_protection_enabled'],
]
const PROTECTED = /^(true|ACTIVE|ENABLED|PROTECTED)$/

export const COMMON_AFTERMATHS: readonly Aftermath[] = DELETION_PROTECTION.map((path) => ({
  when: { [path]: PROTECTED },
  says: WILL_FAIL,
}))

export const COMMON_SETTINGS: readonly Setting[] = [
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
