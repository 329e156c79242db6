import { expect, test } from 'vitest'
import { planText } from '../../src/engine/plan-text.ts'

const plan = 'OpenTofu will perform the following actions:\n\n  + a\n\nPlan: 2 to add, 0 to change, 0 to destroy.'
const refresh = 'terraform_data.a: Refreshing state... [id=1]\n\n'

test.for([
  ['refresh lines', ''],
  ['an init', '\nInitializing the backend...\n\nOpenTofu has been successfully initialized!\n'],
  ['a failed attempt', `${refresh}Planning failed. OpenTofu encountered an error while generating this plan.\n\n`],
  [
    'a partial one',
    'OpenTofu planned the following actions, but then encountered a problem:\n\n  + a\n\nPlan: 1 to add.\n',
  ],
])('the text of a plan leaves out %s', ([, before]) => expect(planText(`${before}${refresh}${plan}\n`)).toBe(plan))
