import gte from 'semver/functions/gte.js'

/** A prerelease counts as its release: it has that release's flags and formats. */
export const atLeast = ({ version }: { version: string }, least: string) => gte(version.replace(/[-+].*/, ''), least)
