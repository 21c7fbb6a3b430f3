import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { describeGate } from '../../../orchestrator/cli/reprolab-print.ts'
import { renderMarkdown } from '../../../orchestrator/reprolab/report/markdown.ts'
import { renderSummary } from '../../../orchestrator/reprolab/report/summary.ts'
import { Scrubber } from '../../../orchestrator/reprolab/secrets.ts'
import { root } from '../../support/paths.ts'

const sample = () => JSON.parse(readFileSync(join(root, 'test/samples/reprolab-v1/report.json'), 'utf8'))
const render = (report) => renderMarkdown(report, new Scrubber())

test('report.md has the verdict, both results, the patches, the versions, each attempt and the limits', () => {
  const report = sample()
  const markdown = render(report)
  const { test, fix } = report.patches
  const parts = ['## reprolab: proven', report.gates[0].tests[0].message, 'The same 1 test ran and passed']
  for (const part of [...parts, test.content, fix.content, test.sha256, fix.sha256, report.baseline, 'special-cases']) {
    expect(markdown).toContain(part)
  }
  expect(markdown).toContain(report.versions.runners[0])
  expect(markdown.match(/\| (target|suite) \|/g)).toHaveLength(8)
})

test("other people's text stays text, in Markdown and in a terminal", () => {
  const report = sample()
  const [red] = report.gates
  red.tests = [{ name: '`a`\n# b\u001b[2J', file: '', message: '```\n</details>\u202e' }]
  report.caveats = ['See <img src=x>, [a](b) and @team.']
  const markdown = render(report)
  expect(markdown).toContain('`` `a`\\n# b\\u{1b}[2J ``\n\n````text\n```\n</details>\\u{202e}\n````')
  expect(markdown).toContain('See \\<img src=x\\>, \\[a\\](b) and @&#8203;team.')
  expect(describeGate(red)).toContain('  `a`\\n# b\\u{1b}[2J\n')
})

test('a large run still fits in a pull request', () => {
  const report = sample()
  const many = Array.from({ length: 5000 }, (_, n) => ({ name: `test ${n}`, file: '', message: 'x'.repeat(2000) }))
  report.gates[0].tests = many
  report.gates[2].tolerated.oldFailures = many.map(({ name }) => name)
  report.patches.fix.content = '+x\n'.repeat(100_000)
  const markdown = render(report)
  expect(markdown.length).toBeLessThan(65_536)
  expect(markdown).toContain('and 4980 more')
})

test('suspicions come first, and the summary stays short however many there are', () => {
  const suspicion = (line) => ({ kind: 'catch-all', file: 'a.js', line, message: 'It <b>drops</b> it.' })
  const report = {
    ...sample(),
    suspicions: Array.from({ length: 50 }, (_, at) => suspicion(at + 1)),
    caveats: ['a', 'b', 'c'],
  }
  expect(render(report)).toMatch(/^## reprolab: proven\n\n.*\n\n### Suspicions\n\n- `catch-all:a.js:1` It \\<b\\>/)
  const job = { GITHUB_SERVER_URL: 'https://git.example', GITHUB_REPOSITORY: 'a/b', GITHUB_RUN_ID: '7' }
  const lines = renderSummary(report, [], job).split('\n').filter(Boolean)
  expect(lines).toHaveLength(15)
  expect(lines.at(-1)).toContain('(https://git.example/a/b/actions/runs/7#artifacts)')
})
