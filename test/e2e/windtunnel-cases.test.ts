import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { XMLParser } from 'fast-xml-parser'
import { expect, test } from 'vitest'
import { CHECKS } from '../../orchestrator/windtunnel/check-messages.ts'
import { checksOf, idsWith, leftovers, project, windtunnelJson } from '../orchestrator/windtunnel/support.ts'
import { englishInText, hasBrowser } from '../support/browser.ts'
import { root } from '../support/paths.ts'

test.runIf(hasBrowser())(
  'the sample cases hold on the real DSH',
  {
    timeout: 900_000,
  },
  async () => {
    const cwd = project()
    cpSync(join(root, 'cases'), join(cwd, 'cases'), { recursive: true })
    const { exitCode, stderr, report } = await windtunnelJson(cwd, [
      'cases',
      '--md',
      'out/r.md',
      '--junit',
      'out/r.xml',
    ])

    expect(report.cases.filter(({ status }) => status !== 'passed')).toEqual([])
    expect(exitCode).toBe(0)
    expect(leftovers(cwd)).toEqual([])
    expect(report.versions.packages['@deepseek-ai/dsh-tools']).toBe('0.1.0-rc.8')

    const negative = report.cases.filter(({ expectFail }) => expectFail)
    const caughtByOthersToo = negative.filter((one) => idsWith(one, 'fail').length > 1)
    expect(caughtByOthersToo.map((one) => [one.name, idsWith(one, 'fail')])).toEqual([
      ['calls in one message share state', ['L3.reentry', 'L3.sessions']],
      ['a file is left out of the package', ['L0.package', 'L0.apply']],
    ])
    const [unloadable] = negative.find(({ expectFail }) => expectFail === 'L0.import').layers.L0
    expect(unloadable.message).toMatch(/^Importing failed at .\/cases\/faulty\/broken-import.mjs:1 with/)
    const { layers } = negative.find(({ name }) => name === 'apply never settles')
    expect(layers.L0.find(({ id }) => id === 'L0.hang').message).toContain("raise the case's timeoutMs")
    // These only warn, or need a scanner, so other tests provoke them.
    const provocable = Object.keys(CHECKS).filter((id) => !/^L0\.(precheck|reuse|peers|patch|coverage)$/.test(id))
    expect(new Set(negative.map(({ expectFail }) => expectFail))).toEqual(new Set(provocable))

    const findings = report.cases.flatMap(checksOf).filter(({ status }) => status !== 'pass')
    const said = [
      ...findings.map(({ localized }) => localized.message),
      ...negative.map(({ localized }) => localized.reason),
    ]
    // A value in straight quotes is the plugin's own.
    const isEnglish = ({ zh }) => !/\p{Script=Han}/u.test(zh) || englishInText(zh.replace(/".*?"/g, '')).length > 0
    expect(said.filter(isEnglish)).toEqual([])

    const sound = report.cases.filter(({ expectFail }) => !expectFail)
    expect(new Set(sound.flatMap((one) => idsWith(one, 'pass')))).toEqual(
      new Set([...provocable, 'L0.peers', 'L0.patch', 'L0.coverage']),
    )
    expect(sound.flatMap((one) => idsWith(one, 'warn'))).toEqual([])

    const { total } = report.summary
    expect(stderr).toContain(`${total}/${total} PASS`)
    expect(readFileSync(join(cwd, 'out/r.md'), 'utf8')).toContain('| shout upper-cases its text | passed |')
    expect(readFileSync(join(cwd, 'out/r.md'), 'utf8')).toMatch(
      /Ran: command \/remember; route .*; settings memory; prompt memory; browser .*; slot settings.section/,
    )
    const junit = new XMLParser({ ignoreAttributes: false }).parse(readFileSync(join(cwd, 'out/r.xml')))
    expect(junit.testsuites).toMatchObject({ '@_tests': String(total), '@_failures': '0' })
  },
)
