// A new version can ask for a newer engine or provider than its caller has.
import type { Module } from '../../hcl/module.ts'
import { code } from '../../model/text.ts'
import { engineConstraints, isRaised } from '../constraints.ts'
import type { VersionDifference } from '../findings.ts'
import { declaredProviders, sourceOfName } from '../provider/versions.ts'

/** `provider` is a source, and is absent for the engine. */
export type RequirementDifference = VersionDifference & { area: 'requirement'; provider?: string; constraint: string }

function raised(kind: string, subject: string, what: string, old: string, constraint: string): RequirementDifference[] {
  if (!isRaised(old, constraint)) return []
  const clause = `the module needs ${what} ${code(constraint)}, up from ${old ? code(old) : 'any version'}`
  return [{ area: 'requirement', kind, severity: 'breaking', subject, clause, constraint }]
}

export function diffRequirements(old: Module, now: Module): RequirementDifference[] {
  const before = declaredProviders(old)
  const providers = [...declaredProviders(now)].flatMap(
    ([name, { version: constraint = '' }]): RequirementDifference[] => {
      const [known, provider] = [before.get(name), sourceOfName(now, name)]
      // Code for Terraform 0.12 names no source.
      if (known && (!known.source || sourceOfName(old, name) === provider)) {
        const differences = raised('provider-version-raised', name, code(provider), known.version ?? '', constraint)
        return differences.map((difference) => ({ ...difference, provider }))
      }
      const clause = `the module newly requires the provider ${code(provider)}${constraint && ` at ${code(constraint)}`}`
      const severity = constraint || known ? 'breaking' : 'info'
      return [{ area: 'requirement', kind: 'provider-added', severity, subject: name, clause, provider, constraint }]
    },
  )
  const engine = (module: Module) => engineConstraints(module).join(', ')
  return [...raised('core-version-raised', 'terraform', 'engine version', engine(old), engine(now)), ...providers]
}
