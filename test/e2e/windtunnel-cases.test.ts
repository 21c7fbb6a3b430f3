import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { XMLParser } from 'fast-xml-parser'
import { expect, test } from 'vitest'
import { CHECKS } from '../../orchestrator/windtunnel/check.ts'
import { idsWith, leftovers, project, windtunnelJson } from '../orchestrator/windtunnel/support.ts'
import { root } from '../support/paths.ts'

test('the sample cases hold on the real DSH', {
  timeout: 900_000,
}, async () => {
  const cwd = project()
  cpSync(join(root, 'cases'), join(cwd, 'cases'), { recursive: true })
  const { exitCode, stderr, report } = await windtunnelJson(cwd, ['cases', '--md', 'out/r.md', '--junit', 'out/r.xml'])

  expect(report.cases.filter(({ status }) => status !== 'passed')).toEqual([])
  expect(exitCode).toBe(0)
  expect(leftovers(cwd)).toEqual([])
  expect(report.versions.packages['@deepseek-ai/dsh-tools']).toBe('0.1.0-rc.8')

  const negative = report.cases.filter(({ expectFail }) => expectFail)
  const caughtByOthersToo = negative.filter((one) => idsWith(one, 'fail').length > 1)
  expect(caughtByOthersToo.map((one) => [one.name, idsWith(one, 'fail')])).toEqual([
    ['calls in one message share state', ['L3.reentry', 'L3.sessions']],
  ])
  const [unloadable] = negative.find(({ expectFail }) => expectFail === 'L0.import').layers.L0
  expect(unloadable.message).toMatch(/^Importing failed at .\/cases\/faulty\/broken-import.mjs:1 with/)
  const { layers } = negative.find(({ name }) => name === 'apply never settles')
  expect(layers.L0.find(({ id }) => id === 'L0.hang').message).toContain("raise the case's timeoutMs")
  // No case can provoke these two, so other tests do.
  const provocable = Object.keys(CHECKS).filter((id) => id !== 'L0.precheck' && id !== 'L0.reuse')
  expect(new Set(negative.map(({ expectFail }) => expectFail))).toEqual(new Set(provocable))

  const sound = report.cases.filter(({ expectFail }) => !expectFail)
  expect(new Set(sound.flatMap((one) => idsWith(one, 'pass')))).toEqual(new Set(provocable))
  expect(sound.flatMap((one) => idsWith(one, 'warn'))).toEqual([])

  const { total } = report.summary
  expect(stderr).toContain(`${total}/${total} PASS`)
  expect(readFileSync(join(cwd, 'out/r.md'), 'utf8')).toContain('| shout upper-cases its text | passed |')
  const junit = new XMLParser({ ignoreAttributes: false }).parse(readFileSync(join(cwd, 'out/r.xml')))
  expect(junit.testsuites).toMatchObject({ '@_tests': String(total), '@_failures': '0' })
})
