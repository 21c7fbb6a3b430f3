import { execaSync } from 'execa'

/** Whether the tests that need a program can run. In CI they must, so a missing program fails them instead. */
export function hasProgram(name, versionFlag = '--version') {
  if (process.env.CI || !execaSync(name, [versionFlag], { reject: false }).failed) return true
  process.stderr.write(`\nSKIPPED: the tests that need ${name}, which is not installed.\n`)
  return false
}
