import { statSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { RepositoryLock } from '../../../orchestrator/reprolab/runs/lock.ts'
import { scratchFolder, writeFiles } from '../../support/paths.ts'

const never = new AbortController().signal
const claim = { runId: 'a', step: 'verify-red' }
const limits = { lockStaleMs: 60_000, graceMs: 50 }

test('of many steps that race for the lock, one gets it', async () => {
  const lock = new RepositoryLock(scratchFolder(), limits)
  const othersRefused = Promise.withResolvers()
  let refused = 0
  const contend = () =>
    lock
      .hold(claim, never, () => othersRefused.promise)
      .catch(({ code }) => {
        if (++refused === 7) othersRefused.resolve('held')
        return code
      })
  const results = await Promise.all(Array.from({ length: 8 }, contend))
  expect(results.filter((result) => result !== 'busy')).toEqual(['held'])
})

test('a live holder keeps its lock fresh', async () => {
  const folder = scratchFolder()
  await new RepositoryLock(folder, limits).hold(claim, never, async ({ token }) => {
    const file = join(folder, 'reprolab/lock', token)
    for (const _round of [1, 2]) {
      utimesSync(file, 1, 1)
      await expect.poll(() => statSync(file).mtimeMs).toBeGreaterThan(1000)
    }
  })
})

test('the lock of a holder on another machine is respected until it is stale', async () => {
  const folder = scratchFolder()
  const token = '0123456789ab'
  writeFiles(folder, {
    [`reprolab/lock/${token}`]: JSON.stringify({ version: 1, token, pid: 2 ** 22, pidSpace: 'other', ...claim }),
  })
  const take = () => new RepositoryLock(folder, limits).hold(claim, never, async () => 'held')
  await expect(take()).rejects.toMatchObject({ code: 'busy' })
  utimesSync(join(folder, 'reprolab/lock', token), 1, 1)
  expect(await take()).toBe('held')
})
