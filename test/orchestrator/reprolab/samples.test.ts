// Files that version 1 wrote must stay readable. Add samples for a new version, and leave these as they are.
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadConfig } from '../../../orchestrator/reprolab/config.ts'
import { readDocument } from '../../../orchestrator/reprolab/files.ts'
import { nextFor } from '../../../orchestrator/reprolab/next/next.ts'
import { RunRef } from '../../../orchestrator/reprolab/runs/directory.ts'
import { Holder } from '../../../orchestrator/reprolab/runs/lock.ts'
import { stageOf, verdictOf } from '../../../orchestrator/reprolab/runs/run.ts'
import { stopOf } from '../../../orchestrator/reprolab/runs/stopping.ts'
import { RunStore } from '../../../orchestrator/reprolab/runs/store.ts'
import { root } from '../../support/paths.ts'

const samples = join(root, 'test/samples/reprolab-v1')

test('run.json', async () => {
  const run = await new RunStore(samples).load()
  expect([stageOf(run), verdictOf(run)]).toEqual(['reported', 'proven'])
})

test('the pointer to a run, the lock and the settings', async () => {
  expect(await readDocument(RunRef, join(samples, 'current.json'))).toMatchObject({ repo: '/projects/sum' })
  expect(await readDocument(Holder, join(samples, 'lock.json'))).toMatchObject({ step: 'verify-red' })
  expect(await loadConfig(samples)).toMatchObject({ repeats: 5, allowEnv: ['TEST_API_KEY'] })
})

test('a prove that never reported is not left as if it were on its way', async () => {
  const run = { ...(await new RunStore(samples).load()), mode: 'prove', trees: 'none' }
  const unfinished = { ...run, report: undefined, gates: [] }
  expect([stopOf(run), stopOf(unfinished)]).toMatchObject([null, { how: 'lost' }])
  const { nextCommand } = nextFor({ repo: '/projects/sum', folder: samples }, unfinished)
  expect(nextCommand).toContain(`prove --repo /projects/sum --base ${run.baseline.slice(0, 12)} `)
})
