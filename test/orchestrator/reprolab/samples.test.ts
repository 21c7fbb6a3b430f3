// Files that version 1 wrote must stay readable. Add samples for a new version, and leave these as they are.
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadConfig } from '../../../orchestrator/reprolab/config.ts'
import { readDocument } from '../../../orchestrator/reprolab/files.ts'
import { RunRef } from '../../../orchestrator/reprolab/runs/directory.ts'
import { Holder } from '../../../orchestrator/reprolab/runs/lock.ts'
import { stageOf, verdictOf } from '../../../orchestrator/reprolab/runs/run.ts'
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
