// Files that version 1 wrote must stay readable. Add samples for a new version, and leave these as they are.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { loadConfig } from '../../../orchestrator/reprolab/config.ts'
import { readDocument } from '../../../orchestrator/reprolab/files.ts'
import { replay } from '../../../orchestrator/reprolab/replay.ts'
import { RunRef } from '../../../orchestrator/reprolab/runs/directory.ts'
import { Holder } from '../../../orchestrator/reprolab/runs/lock.ts'
import { stageOf, verdictOf } from '../../../orchestrator/reprolab/runs/run.ts'
import { RunStore } from '../../../orchestrator/reprolab/runs/store.ts'
import { root } from '../../support/paths.ts'
import { scratchRepo } from './scratch-repo.ts'

const samples = join(root, 'test/samples/reprolab-v1')

test('report.json replays', async () => {
  const repo = scratchRepo({ baseline: { 'sum.js': 'exports.add = (a, b) => Math.abs(a) + b\n' }, installs: [] })
  const text = readFileSync(join(samples, 'report.json'), 'utf8')
  const request = { repo: repo.folder, text, source: 'the sample', config: { repeats: 1 } }
  expect(await replay(repo.caller, request, async () => {})).toMatchObject({ verdict: 'proven', differences: [] })
})

test('run.json', async () => {
  const run = await new RunStore(samples).load()
  expect([stageOf(run), verdictOf(run)]).toEqual(['reported', 'proven'])
})

test('the pointer to a run, the lock and the settings', async () => {
  expect(await readDocument(RunRef, join(samples, 'current.json'))).toMatchObject({ repo: '/projects/sum' })
  expect(await readDocument(Holder, join(samples, 'lock.json'))).toMatchObject({ step: 'verify-red' })
  expect(await loadConfig(samples)).toMatchObject({ repeats: 5, allowEnv: ['TEST_API_KEY'] })
})
