import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { execaSync } from 'execa'
import { expect } from 'vitest'
import { writeFiles } from '../../support/paths.ts'
import { NEW_TEST, nodeTest } from './projects.ts'

/** A test that hangs on a grandchild that ignores SIGTERM, until `release` lets later runs of it through. */
export function hangingTest(repo) {
  const [pidFile, released] = ['pid', 'released'].map((name) => join(repo.outside, name))
  const grandchild = `process.on('SIGTERM', () => {})
    fs.writeFileSync(${JSON.stringify(pidFile)}, process.pid + '\\n')
    setTimeout(() => {}, 100_000)`
  const hang = `if (!require('node:fs').existsSync(${JSON.stringify(released)})) {
    require('node:child_process').spawnSync('node', ['-e', ${JSON.stringify(grandchild)}])
  }\n`
  return {
    files: { 'test/new.test.js': nodeTest.spec(hang + NEW_TEST) },
    release: () => writeFiles(repo.outside, { released: '' }),
    /** Resolves to the grandchild's pid. */
    async started() {
      await expect.poll(() => readFileSync(pidFile, 'utf8')).toMatch(/\n$/)
      return Number(readFileSync(pidFile, 'utf8'))
    },
  }
}

/** A zombie does not count: in a container nothing may ever reap it. */
export function isAlive(pid) {
  return /^[^Z]/.test(execaSync('ps', ['-o', 'stat=', '-p', String(pid)], { reject: false }).stdout.trim())
}
