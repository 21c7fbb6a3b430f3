import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { withDshEnvFile } from '../../../orchestrator/dsh/env-file.ts'
import { evidenceFor } from '../../../orchestrator/dsh/releases.ts'
import { NO_UPSTREAM } from '../../support/ballast.ts'
import { dshBin, root, scratchFolder, writeFiles } from '../../support/paths.ts'
import { homeWith, profile } from '../dsh/home.ts'

async function findingsIn({ run }, env = {}, flags = ['--port', '2']) {
  const { stdout } = await run(['doctor', '--json', '--upstream', NO_UPSTREAM, ...flags], env)
  return JSON.parse(stdout)
    .findings.map(({ status, check, message }) => `${status} ${check}: ${message}`)
    .join('\n')
}

const PROXIED = { '.env': 'HTTPS_PROXY=http://127.0.0.1:1\n' }
const VARIABLES = { DEEPSEEK_BASE_URL: NO_UPSTREAM, HTTP_PROXY: 'http://127.0.0.1:1' }

test('the real DSH has been run, refuses a proxy in its .env, and has no account to break', async () => {
  const findings = await findingsIn(await homeWith(PROXIED), { ...VARIABLES, dsh: dshBin })
  expect(findings).toMatch(/^ok dsh: DSH 0\.1\.0-rc\.8\. Ballast has been run on it\.\nfail env-file: .*HTTPS_PROXY/)
  expect(findings).toContain('warn system-proxy')
  expect(findings).not.toContain('account')
})

test.each([
  ['0.1.7-rc.2', /^ok dsh: DSH 0\.1\.7-rc\.2\. Ballast has only been read against it/],
  ['0.0.1-fork', /^warn dsh: .*neither run on it nor read/],
])('a later DSH is known by what it does, though it calls itself %s', async (LATER_VERSION, verdict) => {
  const findings = await findingsIn(await homeWith(PROXIED), { ...VARIABLES, LATER_VERSION })
  expect(findings).toMatch(verdict)
  expect(findings).toMatch(
    /ok env-file.*\nwarn account: DEEPSEEK_BASE_URL is set, which breaks sign-in[^]*ok system-proxy/,
  )
})

test('without a dsh to ask, as with a desktop app, the files decide', async () => {
  const patch = '- { id: agent-default-model, config: { provider: deepseek-account } }'
  const home = await homeWith({ ...PROXIED, ...profile('desktop'), 'profiles/desktop/cordis.patch.yml': patch })
  const ask = (env) => findingsIn(home, { dsh: 'no-such-dsh', ...env }, ['--port', '2', '--profile', 'desktop'])
  expect(await ask(VARIABLES)).toMatch(/warn env-file: .*only later releases.*\nfail account.*\nwarn route: .*account/)
  expect(await ask({})).not.toContain('account:')
})

test('once DSH is set up, no running server is no fault, but a missing Ballast or plugin is', async () => {
  const home = await homeWith({})
  await home.setup(['--profile', 'web'])
  const ask = () => findingsIn(home, { dsh: 'no-such-dsh', BALLAST_URL: 'http://127.0.0.1:2' }, [])
  expect(await ask()).toMatch(
    new RegExp(`ok route: .*points at Ballast[^]*ok server: .*DSH will start it at ${home.url}`),
  )
  const patch = 'profiles/web/cordis.patch.yml'
  writeFiles(home.home, { [patch]: home.read(patch).replace('main.ts', 'gone.ts') })
  expect(await ask()).toMatch(/fail server: DSH starts Ballast from .*gone\.ts, which is gone/)
  writeFiles(home.home, profile('web'))
  expect(await ask()).toContain('fail server: The plugin is gone')
})

test('the table of releases in the manual says what doctor says', () => {
  const rows = [...readFileSync(join(root, 'docs/dsh.md'), 'utf8').matchAll(/^\| (0\.\d\S*) +\| \**(Run|Read)\b/gm)]
  expect(rows.length).toBeGreaterThan(3)
  for (const [, version, word] of rows) expect(evidenceFor(version.replace('x', '0')), version).toBe(word.toLowerCase())
})

test.each([
  ['export https_proxy="http://a"\r\nNO_PROXY=b\nBALLAST_TOKEN=c', {}, { https_proxy: 'http://a', NO_PROXY: 'b' }],
  ['https_proxy=http://a\nALL_PROXY=http://b', { HTTPS_PROXY: 'http://real', ALL_PROXY: '' }, {}],
  [Buffer.from('\ufeffHTTPS_PROXY=http://a', 'utf16le'), {}, {}],
])("DSH's .env gives the proxy variables that the environment lacks, and no others: %#", (text, real, added) => {
  const DSH_HOME = scratchFolder()
  writeFiles(DSH_HOME, { '.env': text })
  expect(withDshEnvFile({ DSH_HOME, ...real })).toEqual({ DSH_HOME, ...real, ...added })
})
