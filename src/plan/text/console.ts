// Terminals, runners and Terragrunt put their own text around an engine's lines.

// eslint-disable-next-line no-control-regex -- The escape character is what starts a colour code.
const COLOUR = /\x1b\[[\d;?]*[A-Za-z]|\^\[\[[\d;]*m/g
/** A job's log starts each line with its time. `gh run view --log` puts the job and the step before it, and GitLab a stream after it. */
const RUNNER_TIME =
  /^(?:[^\t]*\t[^\t]*\t)?\ufeff?\[?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?\]?(?: \d\d[OE]\+?)?(?: |$)/
/** The setup-terraform wrapper names the command, and then repeats its whole output on one line. */
const WRAPPER = /^(?:\[command\]|::debug::|::set-output |##\[(?:debug|command|group|endgroup)\])/
const TERRAGRUNT =
  /^\d\d:\d\d:\d\d\.\d{3} (STDOUT|STDERR|(?:ERROR|DEBUG|TRACE) ?|(?:WARN|INFO) {0,2})(?: \[(.+?)\])?(?: |$)/
const ENGINE = /^(?:tofu|terraform)(?:[-_.]?v?\d[\d.]*|-bin)?(?:\.exe)?:(?: |$)/
/** Older Terragrunt prints this prefix with `--terragrunt-include-module-prefix`. */
const MODULE_PREFIX = /^\[([^\]\s"]*[^\]\s"\d][^\]\s"]*)\](?: (?:terraform|tofu):)?(?: |$)/

export type Line = {
  text: string
  /** Terragrunt names the unit of each line, since it interleaves several. */
  unit?: string
  /** Only Terragrunt's own messages have a level. */
  level?: string
}

function readLine(raw: string): Line {
  const line = raw.replace(RUNNER_TIME, '')
  const [prefix, level = '', unit] = TERRAGRUNT.exec(line) ?? []
  if (prefix) {
    const message = line.slice(prefix.length)
    const text = message.replace(ENGINE, '')
    return level.startsWith('STD') || text !== message ? { text, unit } : { text, unit, level: level.trim() }
  }
  const [modulePrefix, module] = MODULE_PREFIX.exec(line) ?? []
  return modulePrefix ? { text: line.slice(modulePrefix.length), unit: module } : { text: line }
}

export function readLines(output: string): Line[] {
  // A plan that was copied from a web page has no-break spaces outside its strings too.
  const spaced = /^[^"\n\u00a0]*\u00a0/m.test(output) ? output.replaceAll('\u00a0', ' ') : output
  const lines = spaced.replace(COLOUR, '').split(output.includes('\n') ? /\r{0,2}\n/ : '\r')
  return lines.map(readLine).filter(({ text }) => !WRAPPER.test(text))
}
