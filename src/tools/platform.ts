import type { ToolName } from '../model/settings.ts'

/** In Go's words, as the vendors name their files. */
export type Platform = { os: string; arch: string }

const GO_NAMES: Record<string, string> = { win32: 'windows', x64: 'amd64', ia32: '386' }

export const thisPlatform = (): Platform => ({
  os: GO_NAMES[process.platform] ?? process.platform,
  arch: GO_NAMES[process.arch] ?? process.arch,
})

/** The platforms whose builds run on this one, best first. macOS and Windows emulate amd64; Linux does not. */
export function runnableOn({ os, arch }: Platform): Platform[] {
  const emulates = arch === 'arm64' && (os === 'darwin' || os === 'windows')
  return (emulates ? [arch, 'amd64'] : [arch]).map((build) => ({ os, arch: build }))
}

export const executable = (name: ToolName | `${ToolName}-bin`) => (process.platform === 'win32' ? `${name}.exe` : name)
