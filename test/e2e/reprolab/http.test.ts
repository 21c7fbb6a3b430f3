import { join } from 'node:path'
import { expect, test } from 'vitest'
import { serveBallast, TOKEN } from '../../support/ballast.ts'
import { writeFiles } from '../../support/paths.ts'
import { hangingTest, isAlive } from './hanging-test.ts'
import { FIXED, nodeTest } from './projects.ts'
import { scratchRepo } from './scratch-repo.ts'

const RUNS = '/api/reprolab/runs'
const config = { repeats: 1, graceMs: 50 }

async function served() {
  const repo = scratchRepo()
  return { repo, ...(await serveBallast({ cwd: repo.outside, env: repo.env, checksAnswers: true })) }
}

async function started() {
  const server = await served()
  const { status, body } = await server.api('POST', RUNS, { repo: 'repo', config })
  expect(status).toBe(201)
  const path = `${RUNS}/${body.id}`
  return {
    ...server,
    id: body.id,
    trees: body.trees,
    path,
    post: (step, request = {}) => server.api('POST', `${path}/${step}`, request),
    get: async (rest = '') => (await server.api('GET', path + rest)).body,
  }
}

test('the routes prove an honest fix', async () => {
  const { trees, post, get } = await started()
  const stageAfter = async (step, request?) => (await post(step, request)).body.stage
  writeFiles(trees.control, nodeTest.test)
  expect(await stageAfter('set-test', { target: nodeTest.target, suite: nodeTest.suite })).toBe('test-set')
  expect(await stageAfter('verify-red')).toBe('red-verified')
  writeFiles(trees.candidate, nodeTest.fix)
  expect(await stageAfter('set-fix')).toBe('fix-set')
  expect(await stageAfter('verify-green')).toBe('green-verified')
  expect(await stageAfter('verify-regression')).toBe('regression-verified')
  expect(await stageAfter('report')).toBe('reported')
  expect(await stageAfter('clean')).toBe('cleaned')

  const report = await get('/report.json')
  expect([report.verdict, report.gates[0].tests[0].name]).toEqual(['proven', nodeTest.failing])
  expect(await get('/report.md')).toContain(nodeTest.failing)
  expect(await get('/fix.patch')).toBe(report.patches.fix.content)
  expect(await get(`/output/${report.gates[0].attempts[0].output}`)).toMatch(/adds.negatives/)
})

test('a caller sees what a run will do, and can hold the run to what it approved', async () => {
  const { api, repo, id, trees, post, get } = await started()
  writeFiles(trees.control, nodeTest.test)
  await post('set-test', { target: nodeTest.target })
  const { commands } = await get()
  expect((await api('GET', `${RUNS}?repo=repo/test`)).body.runs).toMatchObject([
    { id, repo: repo.folder, stage: 'test-set', commands: { target: nodeTest.target }, gates: { red: null } },
  ])
  expect((await api('GET', `${RUNS}?repo=${scratchRepo().folder}`)).body.runs).toEqual([])

  // The command line works on the same run.
  await repo.cli(['set-test', '--', 'node', '--test'])
  const refused = await post('verify-red', { commandsHash: commands.hash })
  expect(refused).toMatchObject({ status: 409, body: { error: { code: 'commands_changed' } } })
  expect((await post('verify-red', { commandsHash: (await get('/status')).commands.hash })).body.next).toContain(
    trees.candidate,
  )
})

test('mistakes get a status, a code and a cause', async () => {
  const { api, url, path, post } = await started()
  const failure = ({ status, body }) => `${status} ${body.error.code}`
  expect((await post('verify-green')).body.error).toMatchObject({
    code: 'out_of_order',
    allowed: ['set-test', 'abort'],
  })
  expect(failure(await post('set-test', { target: 'npm test' }))).toBe('400 invalid_request')
  expect(failure(await post('set-test', { target: ['a'], cwd: '../..' }))).toBe('400 invalid_request')
  expect(failure(await post('abort', { force: true }))).toBe('400 invalid_request')
  expect(failure(await api('POST', RUNS, { repo: 'repo' }))).toBe('409 run_active')
  expect(failure(await api('POST', RUNS))).toBe('400 not_a_repository')
  expect(failure(await api('GET', `${RUNS}/20260101-000000-abcdef`))).toBe('404 no_run')
  expect(failure(await api('GET', `${path}/report.json`))).toBe('404 not_found')
  expect(failure(await api('GET', `${path}/output/..%2Frun.json`))).toBe('404 not_found')
  expect((await fetch(url + RUNS)).status).toBe(401)
  const { paths } = (await api('GET', '/openapi.json')).body
  expect(paths[`${RUNS}/{id}/set-test`].post.requestBody.content['application/json'].schema.properties).toHaveProperty(
    'target',
  )
})

test.for(['the request', 'the server'])('closing %s ends the processes of a step', async (what) => {
  const { repo, url, path, trees, post, stop } = await started()
  const hanging = hangingTest(repo)
  writeFiles(trees.control, hanging.files)
  await post('set-test', { target: nodeTest.target })
  const request = new AbortController()
  const options = { method: 'POST', headers: { authorization: `Bearer ${TOKEN}` }, signal: request.signal }
  const step = fetch(`${url}${path}/verify-red`, options).catch(() => {})
  const pid = await hanging.started()

  if (what === 'the request') request.abort()
  else await stop()
  await step
  await expect
    .poll(async () => JSON.parse((await repo.cli(['status', '--json'])).stdout))
    .toMatchObject({ running: null, stage: 'test-set' })
  expect(isAlive(pid)).toBe(false)
})

test('prove and replay have routes too, and replay shows its terms first', async () => {
  const { api, repo } = await served()
  writeFiles(repo.folder, { ...nodeTest.test, 'sum.js': FIXED })
  const { target, suite } = nodeTest
  const { body: report } = await api('POST', '/api/reprolab/prove', {
    repo: 'repo',
    base: 'HEAD',
    target,
    suite,
    config,
  })
  repo.git('clone', '--quiet', '--no-local', '.', join(repo.outside, 'clone'))
  const replay = async (yes) => (await api('POST', '/api/reprolab/replay', { repo: 'clone', report, yes, config })).body
  const { terms, localized } = (await replay(false)).error
  expect(terms).toContain('Runs as the suite: node --test')
  expect(localized.terms.map(({ zh }) => zh)).toContain('测试套件命令：node --test')
  expect(await replay(true)).toMatchObject({ verdict: 'proven', claimedVerdict: 'proven', differences: [] })
})
