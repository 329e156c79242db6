import { FAILURE_REASONS } from '../model/failure.ts'
import { code, list } from '../model/text.ts'

export const OUTPUTS = {
  verdict: '`pass`, `blocked` or `error`.',
  changes: '`true` if any plan has changes, else `false`.',
  'to-add': "Resources to add, as on the engine's `Plan:` line: a replacement counts.",
  'to-change': 'Resources to update in place.',
  'to-destroy': "Resources to destroy, as on the engine's `Plan:` line: a replacement counts.",
  'to-replace': 'Resources to replace.',
  'to-import': 'Resources to import.',
  'to-move': 'Resources that move to another address.',
  'to-forget': 'Resources that leave the state without being destroyed.',
  summary: 'The result in one line.',
  report: 'The path of the Report, as JSON.',
  markdown: 'The path of the result, as Markdown.',
  'comment-url': 'The address of the comment.',
  environments: 'The names of the environments as a JSON array, in dependency order.',
  matrix: 'The same as a JSON array of `{name, working-directory, env}`.',
  'backup-path':
    'A folder with states from before an engine change, and any that the backend refused. They hold secrets. Empty if `apply` has none.',
  outputs:
    'After `apply`, JSON of `{ENVIRONMENT: {NAME: value}}` for each environment that was applied or had no changes. Outputs that are sensitive or hold a secret are left out.',
  'failure-reason': `Why the step failed. The reasons are ${list(FAILURE_REASONS.map(code))}.`,
} as const
