import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import * as Schema from 'effect/Schema'
import type { Context } from 'hono'
import { UserError } from '../../common/errors.ts'
import { type Message } from '../../common/message.ts'
import * as api from '../reprolab/api.ts'
import { ifPresent } from '../reprolab/files.ts'
import { openRepository } from '../reprolab/git/repository.ts'
import { replaySays } from '../reprolab/messages.ts'
import { prove } from '../reprolab/prove.ts'
import { replay } from '../reprolab/replay.ts'
import { Report } from '../reprolab/report/format.ts'
import { findRun, type RunRef } from '../reprolab/runs/directory.ts'
import { runSays } from '../reprolab/runs/messages.ts'
import type { Step } from '../reprolab/runs/run.ts'
import type { Caller } from '../reprolab/runs/session.ts'
import { RunStore } from '../reprolab/runs/store.ts'
import { listRuns, readStatus } from '../reprolab/status.ts'
import * as steps from '../reprolab/steps.ts'
import { type Answer, type Api, type ApiContext, type Route, route } from './route.ts'

const BASE = '/api/reprolab'
const RUN = `${BASE}/runs/:id`
const PLAIN_TEXT = 'text/plain'

export function createApi({ home, cwd, env }: ApiContext): Api {
  const closing = new AbortController()
  const underWay = new Set<Promise<unknown>>()
  const runOf = (c: Context): Promise<RunRef> => findRun(home, c.req.param('id') ?? '')
  const inRepo = <Body extends { repo?: string }>(body: Body): Body & { repo: string } => ({
    ...body,
    repo: resolve(cwd, body.repo ?? '.'),
  })

  /** Work lasts as long as its request: closing the request, or the server, cancels it. */
  function perform<T>(c: Context, work: (caller: Caller) => Promise<T>): Promise<T> {
    const working = work({ home, env, signal: AbortSignal.any([c.req.raw.signal, closing.signal]), progress() {} })
    underWay.add(working)
    return working.finally(() => underWay.delete(working))
  }

  function stepRoute<Body>(
    step: Step,
    summary: string,
    body: Schema.Decoder<Body>,
    take: (caller: Caller, ref: RunRef, request: Body) => Promise<api.Status>,
  ): Route {
    return route({
      method: 'POST',
      path: `${RUN}/${step}`,
      summary,
      body,
      answers: { 200: api.Status },
      handle: async (c, request) => c.json(await perform(c, async (caller) => take(caller, await runOf(c), request))),
    })
  }

  function fileRoute(
    path: string,
    summary: string,
    answer: Answer,
    read: (store: RunStore, c: Context) => Promise<Buffer | undefined>,
  ): Route {
    async function handle(c: Context): Promise<Response> {
      const bytes = await ifPresent(read(new RunStore((await runOf(c)).folder), c))
      if (!bytes) throw new UserError(runSays.noFile(), { code: 'not_found', status: 404 })
      const type = typeof answer === 'string' ? `${answer}; charset=utf-8` : 'application/json'
      return c.body(new Uint8Array(bytes), 200, { 'content-type': type, 'x-content-type-options': 'nosniff' })
    }
    return route({ method: 'GET', path: `${RUN}/${path}`, summary, answers: { 200: answer }, handle })
  }

  function patchRoute(name: 'test' | 'fix'): Route {
    return fileRoute(`${name}.patch`, `The frozen ${name} patch`, PLAIN_TEXT, async (store) => {
      const patch = (await store.load())[name]
      return patch && store.readPatch(patch)
    })
  }

  const statusRoutes = [RUN, `${RUN}/status`].map((path) =>
    route({
      method: 'GET',
      path,
      summary: 'The stage, inputs, commands, gates and allowed steps of a run',
      answers: { 200: api.Status },
      handle: async (c) => c.json(await readStatus(await runOf(c), env)),
    }),
  )

  const routes: Route[] = [
    route({
      method: 'GET',
      path: `${BASE}/runs`,
      summary: 'The latest runs, newest first',
      query: { repo: 'Only the runs of the checkout that holds this folder' },
      answers: { 200: Schema.Struct({ runs: Schema.Array(api.Summary) }) },
      async handle(c) {
        const folder = c.req.query('repo')
        const repository = folder === undefined ? undefined : await openRepository(resolve(cwd, folder), env)
        return c.json({ runs: await listRuns(home, repository?.root) })
      },
    }),
    route({
      method: 'POST',
      path: `${BASE}/runs`,
      summary: 'Start a run: freeze the baseline and create the worktrees',
      body: api.StartRequest,
      answers: { 201: api.Status },
      handle: async (c, body) => c.json(await perform(c, (caller) => steps.start(caller, inRepo(body))), 201),
    }),
    ...statusRoutes,
    stepRoute('set-test', 'Freeze the test patch and the commands', api.SetTestRequest, steps.setTest),
    stepRoute('verify-red', 'Show that the test fails on the baseline', api.VerifyRedRequest, steps.verifyRed),
    stepRoute('set-fix', 'Freeze the fix', api.SetFixRequest, steps.setFix),
    stepRoute('verify-green', 'Show that the test passes with the fix', api.VerifyGreenRequest, steps.verifyGreen),
    stepRoute(
      'verify-regression',
      'Compare the suite with the baseline',
      api.VerifyRegressionRequest,
      steps.verifyRegression,
    ),
    stepRoute('report', 'Write report.json and report.md', api.ReportRequest, steps.report),
    stepRoute('abort', 'Stop the step under way, end the run and free the repository', api.EmptyRequest, steps.abort),
    stepRoute('clean', 'Remove the worktrees of a finished run', api.EmptyRequest, steps.clean),
    fileRoute('report.json', 'The report, for replay', Report, (store) => readFile(store.reportJson)),
    fileRoute('report.md', 'The report, for a pull request', 'text/markdown', (store) =>
      readFile(store.reportMarkdown),
    ),
    patchRoute('test'),
    patchRoute('fix'),
    fileRoute('output/:name', 'The scrubbed output of an attempt', PLAIN_TEXT, async (store, c) => {
      const name = c.req.param('name') ?? ''
      return /^[\w-]+(\.spill)?\.log$/.test(name) ? readFile(join(store.outputFolder, name)) : undefined
    }),
    route({
      method: 'POST',
      path: `${BASE}/prove`,
      summary: 'Sort the changes since a commit into test and fix, and run every gate',
      body: api.ProveRequest,
      answers: { 200: api.Proof },
      handle: async (c, body) => c.json(await perform(c, (caller) => prove(caller, inRepo(body)))),
    }),
    route({
      method: 'POST',
      path: `${BASE}/replay`,
      summary: "Check a report's hashes and run its gates again",
      body: api.ReplayRequest,
      answers: { 200: api.Replay },
      async handle(c, body) {
        async function confirm(terms: Message[]): Promise<void> {
          if (body.yes) return
          const message = replaySays.confirmByRoute()
          const details = { terms: terms.map(({ en }) => en), localized: { message, terms } }
          throw new UserError(message, { code: 'confirmation_required', status: 409, details })
        }
        const request = { ...inRepo(body), text: JSON.stringify(body.report), source: 'report.json' }
        return c.json(await perform(c, (caller) => replay(caller, request, confirm)))
      },
    }),
  ]

  return {
    routes,
    async close() {
      closing.abort()
      await Promise.allSettled(underWay)
    },
  }
}
