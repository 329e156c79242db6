const PLAIN = /^(?!(true|false|null|yes|no|on|off|y|n)$)([a-z_][\w./@-]*|\d+\.\d+\.\d+[\w.-]*)$/i

/** JSON's strings are YAML's too, so JSON quotes what is not plain. */
export const scalar = (text: string) => (PLAIN.test(text) ? text : JSON.stringify(text))

export const indented = (lines: readonly string[], depth: number) => lines.map((line) => ' '.repeat(depth) + line)
