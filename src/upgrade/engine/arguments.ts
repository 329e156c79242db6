// A user's extra arguments are meant for a plain init, plan and apply. An upgrade keeps only those that it knows
// to be harmless: none may migrate a state, upgrade a provider, name another state or make a refresh do more.
import { VARIABLE_FLAGS } from '../../engine/variables.ts'
import { onlyFlags, shellLine, shellWords } from '../../model/arguments.ts'
import type { RunSettings } from '../../model/settings.ts'

/** `inherited` is the process's environment. Only the `real` backend takes the user's backend configuration. */
export function restricted(
  settings: RunSettings,
  inherited: Readonly<Record<string, string | undefined>>,
  backend: 'real' | 'local',
): RunSettings {
  const given = { ...inherited, ...settings.env }
  const forInit = ['plugin-dir', ...VARIABLE_FLAGS, ...(backend === 'real' ? ['backend-config'] : [])]
  const emptied = Object.keys(given).filter(
    (name) => /^TF_(CLI_ARGS|DATA_DIR)/.test(name) && name !== 'TF_CLI_ARGS_plan',
  )
  return {
    ...settings,
    destroy: false,
    backendConfig: backend === 'real' ? settings.backendConfig : [],
    initArgs: onlyFlags(settings.initArgs, forInit),
    env: {
      ...settings.env,
      ...Object.fromEntries(emptied.map((name) => [name, ''])),
      TF_CLI_ARGS_init: shellLine(onlyFlags(shellWords(given.TF_CLI_ARGS_init), forInit)),
      TF_CLI_ARGS: shellLine(onlyFlags(shellWords(given.TF_CLI_ARGS), VARIABLE_FLAGS)),
    },
  }
}
