// These rows serve the Foundation's provider and the community's older one. Their security groups only limit
// what apps may call, so they open nothing.
import { CONTENTS_GO, opening, type Cloud } from '../tables.ts'

export const CLOUD_FOUNDRY: Cloud = {
  prefix: 'cloudfoundry_',
  stores: [
    { noun: 'service instance', types: ['cloudfoundry_service_instance'], unless: [{ type: /^user-provided$/ }] },
    { noun: 'space', types: ['cloudfoundry_space'] },
    { noun: 'organisation', types: ['cloudfoundry_org'] },
  ],
  aftermaths: [
    { types: ['cloudfoundry_service_instance'], when: {}, says: 'Whether a backup survives is up to its broker.' },
    { types: ['cloudfoundry_space', 'cloudfoundry_org'], when: {}, says: CONTENTS_GO },
  ],
  settings: [
    opening('is offered to every organisation', ['type'], {
      types: ['cloudfoundry_service_plan_visibility'],
      from: /^(admin|organization|space)$/,
      to: /^public$/,
    }),
    {
      kind: 'access-widened',
      paths: ['allow_ssh', 'enable_ssh'],
      from: /^false$/,
      to: /^true$/,
      says: 'lets developers open a shell in its containers',
    },
  ],
  guards: [],
  grants: [
    { types: ['cloudfoundry_org_role'], roles: ['type'], members: ['username', 'user'], scopes: ['org'] },
    {
      types: ['cloudfoundry_org_users'],
      roles: [],
      role: 'organization_manager',
      members: ['managers'],
      scopes: ['org'],
    },
  ],
  adminRoles: [{ match: /^organization_manager$/ }],
  firewalls: [],
  policies: [],
}
