import { join } from 'node:path'
import { expect, test } from 'vitest'
import { MAX_WAITING } from '../../orchestrator/windtunnel/service/queue.ts'
import { caseFile, leftovers, project, shout, stuckDsh, windtunnelJson } from '../orchestrator/windtunnel/support.ts'
import { serveBallast, TOKEN } from '../support/ballast.ts'
import { dshBin as dsh } from '../support/paths.ts'

const RUNS = '/api/windtunnel/runs'
const shouting = (text) => ({
  name: 'shouts',
  plugin: shout,
  script: [{ call: 'shout', args: { text: 'hi' } }],
  expect: { results: [{ text }] },
})
const serve = (cwd) => serveBallast({ cwd, env: { TMPDIR: join(cwd, 'tmp') }, checksAnswers: true })

async function follow(url, id, headers = {}) {
  const response = await fetch(`${url}${RUNS}/${id}/events`, {
    headers: { authorization: `Bearer ${TOKEN}`, ...headers },
  })
  expect(response.headers.get('content-type')).toBe('text/event-stream')
  return async () => [...(await response.text()).matchAll(/^data: (.*)$/gm)].map(([, data]) => JSON.parse(data))
}

/** A project whose run goes on until it is ended, and a way to wait for it to be under way. */
function endless() {
  const cwd = project({ 'a.case.mjs': caseFile(shouting('HI')) })
  const { dsh: stuck, started } = stuckDsh(cwd)
  return { cwd, started, options: { dsh: stuck } }
}

const withoutTimes = (report) =>
  JSON.parse(JSON.stringify(report, (key, value) => (key === 'durationMs' || key === 'startedAt' ? undefined : value)))

test('waiting gates on the result, and the history outlasts the server', async () => {
  const cwd = project({ 'good.case.mjs': caseFile(shouting('HI')), 'bad.case.mjs': caseFile(shouting('hi')) })
  const first = await serve(cwd)
  const good = await first.api('POST', `${RUNS}?wait=true`, { dsh, paths: ['good.case.mjs'] })
  expect(good).toMatchObject({ status: 200, body: { status: 'passed', report: { cases: [{ name: 'shouts' }] } } })
  const fromCommandLine = await windtunnelJson(cwd, ['good.case.mjs'])
  expect(withoutTimes(good.body.report)).toEqual(withoutTimes(fromCommandLine.report))
  const bad = await first.api('POST', `${RUNS}?wait=true&format=junit`, { dsh, paths: ['bad.case.mjs'] })
  expect(bad).toMatchObject({ status: 422, body: expect.stringContaining('type="L2.text"') })
  const none = await first.api('POST', `${RUNS}?wait=true`, { dsh, filter: 'whispers' })
  expect(none).toMatchObject({
    status: 422,
    body: { status: 'error', error: { message: expect.stringContaining('whispers') } },
  })
  await first.stop()

  const { api, url } = await serve(cwd)
  const { runs } = (await api('GET', RUNS)).body
  expect(runs.map(({ status }) => status)).toEqual(['error', 'failed', 'passed'])
  expect(runs[2]).toMatchObject({ id: good.body.id, summary: { passed: 1 }, progress: { done: 1, total: 1 } })
  expect((await api('GET', `${RUNS}/${good.body.id}`)).body).toEqual(good.body)
  expect((await api('GET', `${RUNS}/${runs[1].id}/report?format=md`)).body).toContain('# Windtunnel: failed')
  expect((await api('GET', `${RUNS}/${runs[0].id}/report`)).status).toBe(409)
  expect((await (await follow(url, good.body.id))()).map(({ type }) => type)).toEqual(['case-finished', 'finished'])
})

test('runs queue, can be followed, and leave nothing when cancelled', async () => {
  const { cwd, started, options } = endless()
  const { api, url } = await serve(cwd)
  const start = async (body) => (await api('POST', RUNS, body)).body.id
  const running = await start(options)
  const next = await start({ dsh, plugin: shout })
  const [everything, resumed] = [await follow(url, next), await follow(url, next, { 'last-event-id': '1' })]
  const crowd = []
  while (crowd.length < MAX_WAITING - 1) crowd.push(await start(options))
  expect(await api('POST', RUNS, options)).toMatchObject({ status: 429, body: { error: { code: 'queue_full' } } })
  for (const id of crowd) expect((await api('POST', `${RUNS}/${id}/cancel`)).body.status).toBe('cancelled')

  await started()
  expect((await api('GET', `${RUNS}/${next}`)).body).toMatchObject({
    status: 'queued',
    waitingFor: { id: running, runs: 1 },
  })
  const cancelled = await api('POST', `${RUNS}/${running}/cancel`)
  expect(cancelled.body).toMatchObject({
    status: 'cancelled',
    report: { cases: [{ status: 'skipped', stopped: true }] },
  })

  const events = await everything()
  expect(events).toMatchObject([
    { type: 'status', run: { status: 'queued' } },
    { type: 'status', run: { status: 'running' } },
    { type: 'planned', total: 1 },
    { type: 'case-started', index: 0 },
    { type: 'case-finished', index: 0, case: { status: 'passed', footprint: [] } },
    { type: 'finished', run: { status: 'passed' } },
  ])
  expect(await resumed()).toEqual(events.slice(1))
  expect(leftovers(cwd)).toEqual([])
})

test.each([
  ['SIGTERM', 'serverStopped'],
  ['SIGKILL', 'serverKilled'],
])('after %s to its server, runs are interrupted and have no process', async (signal, cause) => {
  const { cwd, started, options } = endless()
  const server = await serve(cwd)
  const { id } = (await server.api('POST', RUNS, options)).body
  const queued = (await server.api('POST', RUNS, options)).body.id
  await started()
  await server.stop(signal)
  await expect.poll(() => leftovers(cwd).filter((name) => /^\d+$/.test(name))).toEqual([])
  const { api } = await serve(cwd)
  const interrupted = { status: 'interrupted', localized: { reason: { code: `windtunnel.run.${cause}` } } }
  expect((await api('GET', RUNS)).body.runs).toMatchObject([{ ...interrupted, id: queued }, interrupted])
  const { report } = (await api('GET', `${RUNS}/${id}`)).body
  expect(report).toMatchObject({ status: 'interrupted', cases: [{ stopped: true }] })
})

test('a bad request is refused at once, with its cause', async () => {
  const { api, url } = await serve(project())
  const refusal = async (method, path, body?) => {
    const answer = await api(method, RUNS + path, body)
    return `${answer.status} ${answer.body.error.message}`
  }
  expect(await refusal('POST', '', { path: 'cases' })).toMatch(/^400 .*path/s)
  expect(await refusal('POST', '', { paths: ['cases'] })).toMatch(/^400 There is no file or folder cases/)
  expect(await refusal('POST', '', { plugin: 'absent', dsh })).toMatch(/^400 There is no plugin at/)
  expect(await refusal('POST', '', { plugin: shout, dsh: './nope' })).toMatch(/^400 .*Install DSH/)
  expect(await refusal('POST', '?wait=yes', { plugin: shout, dsh })).toBe('400 wait must be one of true, false.')
  expect(await refusal('GET', '/..%2F..%2Fconfig')).toMatch(/^404 There is no run/)
  expect((await api('GET', RUNS)).body).toEqual({ runs: [] })
  expect((await fetch(url + RUNS, { method: 'POST' })).status).toBe(401)

  expect((await api('GET', '/api/windtunnel/about')).body.checks['L0.import'].en).toBe('The module imports')
  const described = JSON.stringify((await api('GET', '/openapi.json')).body.paths[RUNS])
  expect(described).toContain('"timeoutMs"')
})
