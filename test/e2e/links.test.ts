// Real TCP between network namespaces, which only root may make. Where a dead connection is not found out, a task hangs for minutes.
import { describe, test } from 'vitest'
import { runTask, SLOW_TOOL, stepsOf } from '../support/links/task.ts'
import { WAYS } from '../support/links/ways.ts'
import { hasProgram } from '../support/programs.ts'

const canBuildLinks = hasProgram('nft') && process.getuid() === 0

const blackout = async ({ when, pause, network }) => {
  await when('began', 0)
  await pause(300)
  await network.goDark()
  // Long enough for probes to fail, and for the retransmissions to be seconds apart.
  await pause(14_000)
  await network.comeBack()
}

describe.runIf(canBuildLinks).concurrent('the real DSH through Ballast', () => {
  test.for([
    ['a blackout amid a reply', stepsOf([150]), blackout],
    ['a blackout while the model thinks in silence', [{ words: 5, thinksMs: 22_000 }], blackout],
    ...['changeAddress', 'forgetConnections'].map((spoiling) => [
      `${spoiling} between two steps`,
      stepsOf([5, 5], { 0: SLOW_TOOL }),
      async ({ when, pause, network }) => {
        await when('ended', 0)
        await pause(300)
        await network[spoiling]()
      },
    ]),
  ])('pays for nothing twice after %s', async ([, steps, spoil], { expect, onTestFinished: onFinished }) => {
    expect(await runTask({ steps, spoil }, WAYS.Ballast, { onFinished, limitMs: 100_000 })).toMatchObject({
      finished: true,
      requests: steps.length,
    })
  })

  test.for(['changeAddress', 'forgetConnections'])(
    'asks once more after %s amid a reply',
    async (spoiling, { expect, onTestFinished: onFinished }) => {
      const spoil = ({ when, network }) => when('began', 0).then(() => network[spoiling]())
      const result = await runTask({ steps: stepsOf([150]), spoil }, WAYS.Ballast, { onFinished, limitMs: 60_000 })
      expect(result).toMatchObject({ finished: true, requests: 2 })
    },
  )
})
