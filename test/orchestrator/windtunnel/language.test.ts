import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { fail } from '../../../orchestrator/windtunnel/check.ts'
import { loading } from '../../../orchestrator/windtunnel/checks/loading-messages.ts'
import { scrub } from '../../../orchestrator/windtunnel/support/scrub.ts'
import { cite } from '../../../orchestrator/windtunnel/support/text.ts'
import { root } from '../../support/paths.ts'

const sources = globSync('orchestrator/{windtunnel/**/*,{cli,server}/windtunnel*}.ts', { cwd: root })
const matching = (pattern) => sources.filter((file) => pattern.test(readFileSync(`${root}/${file}`, 'utf8')))

test('no refusal is in English alone', () => {
  expect(matching(/new UserError\(/).length).toBeGreaterThan(10)
  expect(matching(/new UserError\(\s*['"`]/)).toEqual([])
})

test('advice names a flag only together with its field on the page', () => {
  const catalogues = matching(/= messages\([\s\S]*--(plugin|config|profile|disable-row|dsh|timeout|update)\b/)
  expect(catalogues.map((file) => file.replaceAll('\\', '/'))).toEqual(['orchestrator/windtunnel/messages.ts'])
})

test('a finding is one line, and is scrubbed, in both languages and in its particulars', () => {
  const message = loading.importFailedAt({
    place: '/tmp/run/a.mjs:1',
    error: cite(`/tmp/run/b.mjs\n${'x'.repeat(500)}`),
    advice: loading.fixModule(),
  })
  const finding = scrub(fail(message), { '<scratch>': '/tmp/run' })
  expect(JSON.stringify(finding)).not.toContain('/tmp/run')
  expect(finding.localized.message.zh).toMatch(
    /^导入在 <scratch>\/a.mjs:1 处失败：“<scratch>\/b.mjs x+…”（共 515 个字符）。请/,
  )
})
