// The programs that plangate installs and runs.

export const ENGINES = ['tofu', 'terraform'] as const
export type EngineName = (typeof ENGINES)[number]
export const TOOLS = [...ENGINES, 'terragrunt', 'tfengine'] as const
export type ToolName = (typeof TOOLS)[number]

export type Pin = { name: EngineName; version: string }
export const printPin = ({ name, version }: Pin) => `${name}@${version}`

export function parsePin(text: string): Pin | undefined {
  const [, name, version] = /^(tofu|terraform)@v?(\d+\.\d+\.\d+(?:-[\w.]+)?)$/.exec(text.trim()) ?? []
  return name && version ? { name: name as EngineName, version } : undefined
}

export function engineOfBinary(binary: string): EngineName | undefined {
  const name = binary.split(/[\\/]/).at(-1) ?? ''
  return ENGINES.find((engine) => name.toLowerCase().includes(engine))
}

export type Tool<Name extends ToolName = ToolName> = { name: Name; version: string; path: string }
export type Toolchain = { engine: Tool<EngineName>; terragrunt?: Tool }
