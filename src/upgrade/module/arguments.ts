// A change of a variable asks for an edit only where a call gives or omits that argument.
import type { Attribute } from '../../hcl/syntax.ts'
import { code } from '../../model/text.ts'
import { isNull, lookUp, type At, type Setting } from '../usage.ts'
import { shown } from '../meaning.ts'
import { fits, printType, type Type, type TypeDifference } from './types.ts'
import { attributeName, type Aspect, type VariableDifference } from './variables.ts'

export type Arguments = ReadonlyMap<string, Attribute>

/** An edit without a place belongs in the call as a whole. One that is `doubtful` may not be needed. */
type Edit = [at: At | undefined, advice: string, doubtful?: boolean]

const UNKNOWN = 'The value is computed, so plangate cannot tell whether it still fits: check it.'

function retypedEdits(setting: Setting, name: string, type: Type): Edit[] {
  const fit = isNull(setting) || ('value' in setting ? fits(type, setting.value) : undefined)
  if (fit) return []
  if (fit === false) return [[setting, `Give ${name} a value of type ${code(printType(type))}.`]]
  return [
    [
      setting,
      type.name === 'any' ? 'The type no longer says what the module expects: check the value.' : UNKNOWN,
      true,
    ],
  ]
}

function typeEdits(difference: TypeDifference, given: Attribute, planned: boolean): Edit[] {
  const { set, omitted, opaque } = lookUp(given, difference.path)
  const name = attributeName(difference.path.length > 0 ? difference.path : [given.name])
  const each = (places: readonly At[], advice: string) => places.map((at): Edit => [at, advice])
  const unknown = opaque.map((at): Edit => [at, UNKNOWN, true])
  switch (difference.kind) {
    case 'widened':
      return []
    case 'removed': {
      const edit = difference.to ? `Rename ${name} to ${code(difference.to)}` : `Delete ${name}`
      return [...each(set, `${edit} here: the engine drops it without an error.`), ...unknown]
    }
    case 'required':
      return planned ? [] : [...each(omitted, `Set ${name} here.`), ...unknown]
    case 'default':
      return [...each([...omitted, ...set.filter(isNull)], `Set ${name} here to keep the old value.`), ...unknown]
    case 'retyped':
      return [...set.flatMap((setting) => retypedEdits(setting, name, difference.to)), ...unknown]
  }
}

function editsFor(aspect: Aspect, name: string, given: Attribute | undefined, planned: boolean): Edit[] {
  const when = (holds: unknown, advice: string): Edit[] => (holds ? [[given, advice]] : [])
  if (aspect.harmless) return []
  switch (aspect.kind) {
    case 'removed':
      return when(given, 'Delete this argument.')
    case 'renamed':
      return []
    case 'required':
    case 'default-removed':
      return when(!given && !planned, `Set ${code(name)} in this call.`)
    case 'default-changed': {
      const value = (aspect.from && shown(aspect.from)) ?? 'the old default'
      return when(!given, `This call relies on the default: to keep things as they are, set ${code(name)} to ${value}.`)
    }
    case 'nullable-changed':
      return when(given && mayBeNull(given), `This argument can be ${code('null')}: give the value that you mean.`)
    case 'validation-changed':
      return given && !planned ? [[given, 'Check this value against it.', true]] : []
    case 'type-changed':
      return given ? aspect.inside.flatMap((difference) => typeEdits(difference, given, planned)) : []
  }
}

function mayBeNull(given: Attribute): boolean {
  const { value } = given
  if (value.kind === 'conditional') {
    return [value.whenTrue, value.whenFalse].some((branch) => branch && mayBeNull({ ...given, value: branch }))
  }
  if (value.kind === 'call' && /^(try|lookup)$/.test(value.name)) {
    return value.args.slice(-1).some((fallback) => mayBeNull({ ...given, value: fallback }))
  }
  return isNull(given)
}

/** A plan that succeeded shows that nothing required is missing and that every validation holds. */
export function variableEdits(
  { subject, successor, aspects }: VariableDifference,
  given: Arguments,
  planned: boolean,
): Edit[] {
  const old = given.get(subject)
  if (old && successor) {
    const { variable, attribute } = successor
    if (attribute) return [[old, `Move this value into ${code(`${variable} = { ${attribute} = … }`)}.`]]
    const retyped = aspects.some(({ kind, harmless }) => kind === 'type-changed' && !harmless)
    return [
      [old, `Rename this argument to ${code(variable)}${retyped ? ', and check its value against the new type' : ''}.`],
    ]
  }
  const name = successor?.variable ?? subject
  return aspects.flatMap((aspect) => editsFor(aspect, name, given.get(name), planned))
}
