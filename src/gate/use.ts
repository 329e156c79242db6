// Where no `key` tells one use of the action from another, its inputs and its place in a workflow do.
import { onlyFlags, valuesOfFlag } from '../model/arguments.ts'
import type { Options } from '../model/options.ts'
import { backendSecrets } from '../plan/secrets/credentials.ts'
import { Redactor } from '../plan/secrets/redactor.ts'
import { valueHash } from './hashes.ts'

/** A ledger's status holds these names, so they must not change. */
export function selectingInputs({ config, workingDirectory, environment, tfengineConfig, settings }: Options) {
  return {
    config: config ? [config] : [],
    'working-directory': workingDirectory,
    environment,
    'tfengine-config': tfengineConfig,
    workspace: settings.workspace ? [settings.workspace] : [],
  }
}

/** These inputs can lead an environment to another state or plan. Credentials are left out, since they rotate. */
export function stateInputs({ settings: { backendConfig, initArgs, planArgs, varFiles, targets, destroy } }: Options) {
  const backend = [...backendConfig, ...valuesOfFlag(initArgs, 'backend-config')]
  const redactor = new Redactor({ values: backendSecrets(backend) })
  const flags = onlyFlags([...initArgs, ...planArgs], ['var-file', 'target', 'destroy'])
  return [
    ...backend.map((text) => redactor.text(text)),
    ...varFiles,
    ...targets,
    ...flags,
    ...(destroy ? ['destroy'] : []),
  ]
}

/** This hash is equal for uses that lead an environment of one name to the same state. */
export const statesOf = (options: Options) =>
  valueHash(JSON.stringify([options.config, options.settings.workspace, stateInputs(options)]))

/** This hash is equal for a review and a deploy that are given the same environments and states. */
export const selectionOf = (options: Options) =>
  valueHash(JSON.stringify([selectingInputs(options), stateInputs(options), options.planFiles.map(nameOfPlan)]))

/** A plan's path may hold the run's id, and its name does not. */
const nameOfPlan = (item: string) => item.replace(/=.*/s, '')

/** This hash is equal for the same step of the same matrix job in every run of a workflow. */
export const stepOf = ({ name, step }: { name: string; step: string }, { jobMatrix }: Options) =>
  valueHash(JSON.stringify([name, step, jobMatrix]))
