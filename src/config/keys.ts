// Only plangate.yml has these keys. The shared ones are in the table of options.
import { optionsWhere } from './table.ts'

type ConfigKey = { shape: 'text' | 'list' | 'count' | 'boolean' | 'map' | 'section'; description: string }

export const POLICY_KEYS = {
  'max-destroy': {
    shape: 'count',
    description: 'Destroys per environment that need no approval. A replacement counts.',
  },
  protect: { shape: 'list', description: 'Address patterns. Destroying, moving or forgetting a match needs approval.' },
  exempt: { shape: 'list', description: 'Address patterns that do not count toward `max-destroy`.' },
  volatile: { shape: 'list', description: 'Patterns of `address.attribute` that may differ between review and apply.' },
  'approve-risks': {
    shape: 'list',
    description:
      'Kinds of risk that need approval: `data-loss`, `exposure`, `access-widened`, `protection-removed`, `upgrade`.',
  },
  'approve-by-review': { shape: 'boolean', description: 'Whether an approving review approves what was planned.' },
  approvers: { shape: 'list', description: 'Logins. Narrows who may approve, among those with write permission.' },
  'self-approval': { shape: 'boolean', description: "Whether a pull request's author may approve it." },
} satisfies Record<string, ConfigKey>

export const UPGRADE_KEYS = {
  path: { shape: 'list', description: 'Steps such as `terraform@1.5.7`, ascending. tofu comes after terraform.' },
  'provider-replacements': { shape: 'map', description: 'Old provider addresses, each with its new one.' },
  brokerpak: { shape: 'text', description: 'A brokerpak manifest that gives both, relative to the repository.' },
} satisfies Record<string, ConfigKey>

export const TOP_KEYS = {
  environments: { shape: 'section', description: 'The environments. Without them, every root found is one.' },
  policy: { shape: 'section', description: 'What needs approval. It is read from the base commit.' },
  upgrade: { shape: 'section', description: 'The way from an old engine to a new one.' },
} satisfies Record<string, ConfigKey>

export const ENTRY_KEYS = {
  name: { shape: 'text', description: 'Its name. With a glob or several folders, each is named `NAME/FOLDER`.' },
  'depends-on': { shape: 'list', description: 'Environments that go first, and whose changes affect this one.' },
  watch: { shape: 'list', description: 'More files, folders or globs that affect it, relative to the repository.' },
  env: { shape: 'map', description: 'Environment variables for its tools. No secrets: they appear in `matrix`.' },
  policy: { shape: 'section', description: "Overrides the top level's, key by key." },
  upgrade: { shape: 'section', description: "Overrides the top level's, key by key." },
} satisfies Record<string, ConfigKey>

const SHARED = optionsWhere(({ key }) => key === true).map(([name]) => name)

/** Each kind of map is listed under the words that a message uses for it. */
export const KEYS_OF = {
  'the top level': [...Object.keys(TOP_KEYS), ...SHARED],
  'an environment': [...Object.keys(ENTRY_KEYS), ...SHARED],
  'a policy': Object.keys(POLICY_KEYS),
  'an upgrade': Object.keys(UPGRADE_KEYS),
}
export type SectionKind = keyof typeof KEYS_OF
