import type { RootCause } from '../model/change.ts'
import { code } from '../model/text.ts'
import type { Annotation } from '../plan/describe.ts'
import { identity, type Plan } from '../plan/plan.ts'

const TEARDOWN: RootCause = {
  id: 'teardown',
  title: `the environment is torn down: ${code('destroy')} or ${code('-destroy')} is set`,
}

/** A destroy plan has one cause, whatever the code says. */
export function explainTeardown(plan: Plan) {
  const deleted = plan.resources.filter(({ action, mode }) => action === 'delete' && mode === 'managed')
  const annotations = deleted.map((resource): [string, Annotation] => {
    const message = `It is destroyed, since ${TEARDOWN.title}.`
    return [identity(resource), { cause: TEARDOWN.id, causes: [{ subject: resource.address, message }] }]
  })
  return { annotations: new Map(annotations), causes: deleted.length > 0 ? [TEARDOWN] : [] }
}
