import { expect, test } from 'vitest'
import { readDiagnostics } from '../../../src/plan/text/diagnostics.ts'

const DETAIL = '  on envs/my main.tf line 3, in resource "a" "b":\n   3:   v = var.x\n\nIt is not declared.'
const PLAIN = `Error: Bad reference\n\n${DETAIL}`
const boxed = (text) => `╷\n${text.replace(/^/gm, '│ ')}\n╵\n`
const ERROR = { severity: 'error', summary: 'Bad reference', detail: DETAIL, file: 'envs/my main.tf', line: 3 }
const WARNING = { severity: 'warning', summary: 'Odd', detail: 'Why.' }
const terragrunt = (level, text) => text.replace(/^/gm, `10:00:00.000 ${level} `)

test.for([
  ['a plain error', `\n${PLAIN}\n`, [ERROR]],
  ['a boxed error in colour', boxed(PLAIN).replaceAll('│', '\x1b[31m│\x1b[0m'), [ERROR]],
  ['a repeated error is given once', boxed(PLAIN) + boxed(PLAIN), [ERROR]],
  ['a warning ends at the next error', `Warning: Odd\n\nWhy.\n\n${PLAIN}`, [WARNING, ERROR]],
  ['a warning ends where the plan goes on', 'Warning: Odd\n\nWhy.\na.b: Refreshing state... [id=1]', [WARNING]],
  ['a box may quote an error', boxed('Warning: Odd\n\nError: quoted'), [{ ...WARNING, detail: 'Error: quoted' }]],
  ['a heredoc may too', '      + a = <<-EOT\n            Error: quoted\n        EOT', []],
  ['an engine behind Terragrunt', terragrunt('STDERR [app] tofu:', PLAIN), [ERROR]],
  [
    "Terragrunt's own error is given once",
    `${terragrunt('ERROR ', PLAIN)}\n${terragrunt('ERROR ', 'error occurred:')}\n\n* a.hcl:3,1-2: Bad reference; More.`,
    [ERROR],
  ],
  [
    "Terragrunt's list of causes",
    `${terragrunt('ERROR ', 'error occurred:')}\n\n* a.hcl:2,1-5: Bad.\n`,
    [{ severity: 'error', summary: 'a.hcl:2,1-5: Bad.', detail: '', file: 'a.hcl', line: 2 }],
  ],
  [
    'terraform 0.11',
    'Error: Error parsing /a/main.tf: At 2:12: Unknown token',
    [
      {
        severity: 'error',
        summary: 'Error parsing /a/main.tf: At 2:12: Unknown token',
        detail: '',
        file: '/a/main.tf',
        line: 2,
      },
    ],
  ],
])('%s', ([, output, expected]) => expect(readDiagnostics(output)).toEqual(expected))
