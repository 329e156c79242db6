import type { ToolName } from '../model/tools.ts'

/** A platform is in Go's words, since the vendors name their files so. */
export type Platform = { os: string; arch: string }

const GO_NAMES: Record<string, string> = { win32: 'windows', x64: 'amd64', ia32: '386' }

export const thisPlatform = (): Platform => ({
  os: GO_NAMES[process.platform] ?? process.platform,
  arch: GO_NAMES[process.arch] ?? process.arch,
})

/** The native build comes first. macOS and Windows also emulate amd64, and Linux does not. */
export function runnableOn({ os, arch }: Platform): Platform[] {
  const emulates = arch === 'arm64' && (os === 'darwin' || os === 'windows')
  return (emulates ? [arch, 'amd64'] : [arch]).map((build) => ({ os, arch: build }))
}

export const executable = (name: ToolName | `${ToolName}-bin`) => (process.platform === 'win32' ? `${name}.exe` : name)
