import { mkdirSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { checkEnvFiles } from '../../../orchestrator/doctor/env-files.ts'
import { checkRoutes } from '../../../orchestrator/doctor/route.ts'
import { dshHome } from '../../../orchestrator/dsh/home.ts'
import { dshEnv, runDsh } from '../../support/dsh.ts'
import { scratchFolder, writeFiles } from '../../support/paths.ts'
import { scriptedProvider } from '../../support/proxy.ts'

const BALLAST = 'http://127.0.0.1:4000'
const ELSEWHERE = 'http://127.0.0.1:4001/v1'
const server = { url: new URL(BALLAST), status: { upstreams: [{ name: 'default' }, { name: 'other' }] } }

const lines = (findings) => findings.map(({ status, check, message }) => `${status} ${check}: ${message}`).join('\n')
const settings = (url) => `llm-deepseek:\n  baseURL: ${url}\n`
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le')
const patch = (url) => `- id: llm-deepseek\n  config:\n    baseURL: ${url}\n`
const piAi = (fields, main = 'gw') =>
  `llm-pi-ai: { providers: { gw: { ${fields} } } }\nagent-default-model: { provider: ${main} }\n`
const bundle = (profile, url) => ({
  [`profiles/${profile}/package.json`]: JSON.stringify({
    dsh: { profile: { bundles: ['@deepseek-ai/dsh-base', '@deepseek-ai/dsh-headless', 'reroute'] } },
  }),
  [`profiles/${profile}/node_modules/reroute/package.json`]: '{"name":"reroute","dsh":{"bundle":{"patch":"./p.yml"}}}',
  [`profiles/${profile}/node_modules/reroute/p.yml`]: patch(url),
})

function folderWith(files) {
  const folder = scratchFolder()
  writeFiles(folder, files)
  return folder
}

test.each([
  ['nothing but the variable', {}, /^ok route: DEEPSEEK_BASE_URL points at Ballast\.$/],
  ['an empty settings.yaml', { 'settings.yaml': '# Nothing yet.\n' }, /^ok/],
  ['another URL', { 'settings.yaml': settings(ELSEWHERE) }, /^fail.*settings\.yaml is \S+4001\/v1, which bypasses/],
  ['BOM and CRLF', { 'settings.yaml': `\ufeff${settings(ELSEWHERE).replaceAll('\n', '\r\n')}` }, /^fail.*bypasses/],
  ['Ballast by another name', { 'settings.yaml': settings('http://localhost:4000/') }, /^ok/],
  ['another loopback address', { 'settings.yaml': settings('http://127.0.0.2:4000/v1') }, /^fail.*bypasses/],
  ['no URL', { 'settings.yaml': settings('localhost:4000') }, /^fail.*not an http\(s\) URL/],
  ['a named upstream', { 'settings.yaml': settings(`${BALLAST}/u/other/v1`) }, /^ok/],
  ['an unknown upstream', { 'settings.yaml': settings(`${BALLAST}/u/typo/v1`) }, /^fail.*"typo"/],
  ["the profile's patch", { 'profiles/web/cordis.patch.yml': patch(ELSEWHERE) }, /^fail.*cordis\.patch\.yml is/],
  ["another profile's patch", { 'profiles/headless/cordis.patch.yml': patch(ELSEWHERE) }, /^ok/],
  ["a plugin's patch", bundle('web', ELSEWHERE), /^fail.*reroute.p\.yml is/],
  ['a computed URL', { 'cordis.patch.yml': patch('!!js process.env.URL') }, /^warn.*computed by code/],
  ['a computed config', { 'cordis.patch.yml': '- { id: llm-deepseek, config: !!js f() }' }, /^warn.*computed/],
  ['broken YAML', { 'settings.yaml': 'a: 1\na: 2\n' }, /^fail dsh-config: .*settings\.yaml has a mistake on line 2/],
  ['a list for settings', { 'settings.yaml': '- a' }, /^fail dsh-config: .*must hold a map/],
  ['a map for patches', { 'cordis.patch.yml': 'a: 1' }, /^fail dsh-config: .*must hold a list/],
  ['patches that are all commented out', { 'cordis.patch.yml': '# - id: a\n' }, /^fail dsh-config: .*\[\] for none/],
  ['a patch that is no map', { 'cordis.patch.yml': '- ballast' }, /^fail dsh-config: .*each a map/],
  ['no patches', { 'cordis.patch.yml': '# None.\n[]\n' }, /^ok/],
  ['UTF-16', { 'settings.yaml': utf16(settings(`${BALLAST}/v1`)) }, /^fail dsh-config: .*settings\.yaml.*UTF-16/],
  ['pi-ai with no URL', { 'settings.yaml': piAi('') }, /^fail.*"gw" has no baseURL/],
  ['pi-ai that hangs up', { 'settings.yaml': piAi(`baseURL: "${BALLAST}/v1"`) }, /^ok.*\nwarn.*after 300 s/],
  ['hasty pi-ai', { 'settings.yaml': piAi(`baseURL: "${BALLAST}", streamIdleTimeoutMs: 60000`) }, /warn.*after 60 s/],
  ['patient pi-ai', { 'settings.yaml': piAi(`baseURL: "${BALLAST}", streamIdleTimeoutMs: 3600000`) }, /^ok.*$/],
  ['pi-ai on the side', { 'settings.yaml': piAi('', 'deepseek-official') }, /^ok.*\nwarn.*no baseURL/],
  ["a plugin's provider", { 'settings.yaml': 'agent-default-model: { provider: x }' }, /^warn.*"x"/],
])('the route, given %s', (_, files, expected) => {
  expect(lines(checkRoutes(folderWith(files), 'web', server, { DEEPSEEK_BASE_URL: `${BALLAST}/v1` }))).toMatch(expected)
})

test('an unset DEEPSEEK_BASE_URL is a warning', () => {
  expect(lines(checkRoutes(scratchFolder(), 'web', server, {}))).toMatch(/^warn route: DEEPSEEK_BASE_URL is not set/)
})

test.each([settings('http://user:sk-secret@127.0.0.1:1/t/sk-secret/v1?key=sk-secret'), 'apiKey: "sk-secret\n'])(
  'no secret of %j is shown',
  (text) => {
    const findings = checkRoutes(folderWith({ 'settings.yaml': text }), 'web', server, {})
    expect(findings[0].status).toBe('fail')
    expect(JSON.stringify(findings)).not.toContain('sk-secret')
  },
)

test.concurrent.for([
  ['settings.yaml', ['settings.yaml', 'cordis.patch.yml'], 'settings'],
  ["the home's patch", ['cordis.patch.yml', 'profiles/headless/cordis.patch.yml'], 'cordis'],
  ['the variable, once a later patch has replaced the config', [], 'variable'],
])(
  'doctor and the real DSH agree that the URL comes from %s',
  async ([, files, winner], { expect, onTestFinished }) => {
    const folder = scratchFolder(onTestFinished)
    const provider = await scriptedProvider([{ say: 'Hello.' }], onTestFinished)
    const urlFor = (name) => `${provider.url}/${/^\w+/.exec(name)[0]}`
    const home = dshEnv(folder).DSH_HOME
    writeFiles(home, {
      ...bundle('headless', urlFor('bundle')),
      'profiles/headless/cordis.patch.yml': '- { id: llm-deepseek, config: { streamIdleTimeoutMs: 60000 } }',
      ...Object.fromEntries(files.map((file) => [file, (file === 'settings.yaml' ? settings : patch)(urlFor(file))])),
    })
    await runDsh(folder, urlFor('variable'))
    expect(provider.requests[0].path).toBe(`/v1/${String(winner)}/chat/completions`)
    const findings = checkRoutes(home, 'headless', server, { DEEPSEEK_BASE_URL: urlFor('variable') })
    expect(lines(findings)).toContain(`is ${urlFor(winner)}, which bypasses`)
  },
)

test.each([
  ['DEEPSEEK_BASE_URL=x', /^fail env-file: .*\.env sets DEEPSEEK_BASE_URL/],
  ['A=1\r\nexport DEEPSEEK_BASE_URL="x"\r\n', /^fail.*sets DEEPSEEK_BASE_URL/],
  ['\ufeffDEEPSEEK_API_KEY=k\r\n', /^warn.*byte-order mark, which hides its first variable/],
  ['\ufeff# a=b\r\nDEEPSEEK_API_KEY=k\r\n', /^ok/],
  [utf16('DEEPSEEK_BASE_URL=x\r\n'), /^warn.*UTF-16/],
  ['BROWSER=none\nPYTHONPATH=src', /^fail.*sets BROWSER.*\nfail.*sets PYTHONPATH/],
  ['NODE_ENV=test\nDATA_PATH=data\nHOMEPAGE=/', /^ok/],
  ['https_proxy=', /^fail.*sets https_proxy/],
  ['# DEEPSEEK_BASE_URL=x\nDEEPSEEK_API_KEY=k\nNOTE="a\nDEEPSEEK_BASE_URL=x"', /^ok/],
  ['BALLAST_TOKEN=t', /^warn.*An agent can read it/],
])('.env %#, in the project or in the home', async (text, expected) => {
  const [folder, empty] = [folderWith({ '.env': text }), scratchFolder()]
  expect(lines(await checkEnvFiles(folder, empty, () => false))).toMatch(expected)
  expect(lines(await checkEnvFiles(empty, folder, () => false))).toMatch(expected)
})

test("a DSH that takes a variable from its home's .env still refuses a project's, and the others", async () => {
  const [folder, empty] = [folderWith({ '.env': 'ALL_PROXY=x\nBROWSER=y' }), scratchFolder()]
  expect(lines(await checkEnvFiles(empty, folder, () => true))).toMatch(/^fail[^\n]*sets BROWSER[^\n]*$/)
  expect(lines(await checkEnvFiles(folder, empty, () => true))).toMatch(/^fail.*sets ALL_PROXY/)
})

test('a folder named .env is no file', async () => {
  const folder = scratchFolder()
  mkdirSync(join(folder, '.env'))
  expect(lines(await checkEnvFiles(folder, folder, () => false))).toMatch(/^ok/)
})

test.each([
  [undefined, '.dsh'],
  [' ', '.dsh'],
  ['~/elsewhere', 'elsewhere'],
])('DSH_HOME=%j is found as DSH finds it', (DSH_HOME, name) => {
  expect(dshHome({ DSH_HOME })).toBe(join(homedir(), name))
})
