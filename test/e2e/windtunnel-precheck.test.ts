import { existsSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { expect, test } from 'vitest'
import { caseFile, checksOf, idsWith, project, windtunnel, windtunnelJson } from '../orchestrator/windtunnel/support.ts'

const SCANNER = `'${process.execPath}' scan.mjs {} --strict`
const MARKING = "import fs from 'node:fs'\nfs.writeFileSync('loaded', '')\n"
const scan = `
  import fs from 'node:fs'
  const path = process.argv[2]
  fs.appendFileSync('scanned', path + '\\n')
  const files = fs.statSync(path).isDirectory() ? fs.readdirSync(path).map((name) => path + '/' + name) : [path]
  if (files.some((file) => fs.readFileSync(file, 'utf8').includes('node:fs'))) {
    console.log('uses the file system')
    process.exit(3)
  }`

test('what the precheck refuses is never loaded: as a plugin, as an import of a case file, or as its package', async () => {
  const cwd = project({
    'scan.mjs': scan,
    'bad.mjs': MARKING,
    'good.mjs': 'export function apply() {}',
    'a.case.ts': `
      import { defineCase } from 'dsh-ballast'
      import './good.mjs'
      export default defineCase([
        { name: 'refused', plugin: './bad.mjs', expectFail: true },
        { name: 'accepted', plugin: './good.mjs' },
      ])`,
    'b.case.mjs': `await import('./bad.mjs').catch(() => {})\n${caseFile({ name: 'b', plugin: './good.mjs' })}`,
    'theirs/package.json': { peerDependencies: { '@deepseek-ai/dsh-tools': '*' } },
    'theirs/c.case.mjs': MARKING + caseFile({ name: 'c', plugin: '.' }),
  })
  const { exitCode, report } = await windtunnelJson(cwd, ['--precheck', SCANNER, '--jobs', '1'])
  expect(report.cases.map(({ file, name, status }) => `${file}: ${name}: ${status}`)).toEqual([
    'a.case.ts: refused: failed',
    'a.case.ts: accepted: passed',
    'b.case.mjs: the cases can be read: failed',
    'theirs/c.case.mjs: the cases can be read: failed',
  ])
  const [refused, accepted, ...unread] = report.cases
  for (const one of [refused, ...unread]) {
    expect(checksOf(one)).toMatchObject([{ id: 'L0.precheck', status: 'fail', evidence: 'uses the file system' }])
  }
  expect(idsWith(accepted, 'pass')).toEqual(expect.arrayContaining(['L0.precheck', 'L0.apply']))
  const scanned = readFileSync(join(cwd, 'scanned'), 'utf8').trim().split('\n')
  expect(scanned.map((path) => relative(cwd, path))).toEqual(['good.mjs', 'bad.mjs', 'theirs'])
  expect(existsSync(join(cwd, 'loaded'))).toBe(false)
  expect(exitCode).toBe(1)
})

test('a scanner that cannot be started lets nothing be loaded', async () => {
  const cwd = project({ 'bad.mjs': MARKING, 'a.case.mjs': "import './bad.mjs'" })
  const { exitCode, stderr } = await windtunnel(cwd, ['--precheck', './no-such-scanner'])
  expect(stderr).toMatch(/precheck could not be started/)
  expect(existsSync(join(cwd, 'loaded'))).toBe(false)
  expect(exitCode).toBe(2)
})
