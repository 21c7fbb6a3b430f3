import * as Schema from 'effect/Schema'
import type { Context } from 'hono'
import { streamSSE } from 'hono/streaming'
import { UserError } from '../../common/errors.ts'
import { messageIn } from '../../common/message.ts'
import { MessageSchema } from '../../common/message-schema.ts'
import { CHECKS } from '../windtunnel/check-messages.ts'
import { RunOptions } from '../windtunnel/options.ts'
import { toJunit } from '../windtunnel/reports/junit.ts'
import { toMarkdown } from '../windtunnel/reports/markdown.ts'
import { type Report, ReportShape } from '../windtunnel/reports/report.ts'
import { History, RunShape, RunWithReportShape } from '../windtunnel/service/history.ts'
import { runs } from '../windtunnel/service/messages.ts'
import { RunQueue } from '../windtunnel/service/queue.ts'
import { type Api, type ApiContext, route } from './route.ts'

const RUNS = '/api/windtunnel/runs'
const KEEP_ALIVE_MS = 15_000

const FORMATS = {
  json: { type: 'application/json', render: (report: Report) => JSON.stringify(report) },
  md: { type: 'text/markdown; charset=utf-8', render: toMarkdown },
  junit: { type: 'application/xml; charset=utf-8', render: toJunit },
}

const TEXT_TYPES = ['text/markdown', 'application/xml']
const ENDED = [Schema.Union([RunWithReportShape, ReportShape]), ...TEXT_TYPES]

const About = Schema.Struct({ folder: Schema.String, checks: Schema.Record(Schema.String, MessageSchema) })

export type WindtunnelAbout = typeof About.Type
type Format = keyof typeof FORMATS

function choice<Value extends string>(c: Context, name: string, values: Value[]): Value | undefined {
  const given = c.req.query(name)
  const value = values.find((candidate) => candidate === given)
  if (value === given) return value
  throw new UserError(runs.badQuery({ name, values }))
}

const formatOf = (c: Context): Format | undefined => choice(c, 'format', Object.keys(FORMATS) as Format[])
const idOf = (c: Context): string => c.req.param('id') ?? ''

function sendReport(c: Context, report: Report, format: Format, status: 200 | 422): Response {
  const { type, render } = FORMATS[format]
  return c.body(render(report), status, { 'content-type': type })
}

function sendEvents(c: Context, queue: RunQueue): Response {
  let seen = Number(/^\d{1,9}$/.exec(c.req.header('last-event-id') ?? '')?.[0] ?? 0)
  const events = queue.follow(idOf(c), seen)
  return streamSSE(c, async (stream) => {
    const keepAlive = setInterval(() => void stream.write(': waiting\n\n'), KEEP_ALIVE_MS)
    for await (const event of events) {
      if (stream.aborted) break
      await stream.writeSSE({ id: String(++seen), event: event.type, data: JSON.stringify(event) })
    }
    clearInterval(keepAlive)
  })
}

export function createApi({ home, cwd, env }: ApiContext): Api {
  const queue = new RunQueue(new History(home), { cwd, env })
  const checks = Object.fromEntries(Object.entries(CHECKS).map(([id, title]) => [id, title()]))
  const routes = [
    route({
      method: 'GET',
      path: '/api/windtunnel/about',
      summary: 'Get the folder that paths start from, and the title of each check',
      answers: { 200: About },
      handle: (c) => c.json({ folder: cwd, checks } satisfies WindtunnelAbout),
    }),
    route({
      method: 'POST',
      path: RUNS,
      summary: 'Start a run, or queue it behind others',
      query: {
        wait: 'true answers when the run is over: 200 if it passed, and 422 otherwise',
        format: 'With wait, answers with the report alone, as json, md or junit',
      },
      body: RunOptions,
      answers: { 200: ENDED, 202: RunShape, 422: ENDED },
      async handle(c, options) {
        const [wait, format] = [choice(c, 'wait', ['true', 'false']), formatOf(c)]
        const { run, finished } = await queue.start(options)
        c.header('location', `${RUNS}/${run.id}`)
        if (wait !== 'true') return c.json(run, 202)
        const ended = await finished
        const status = ended.status === 'passed' ? 200 : 422
        return format && ended.report ? sendReport(c, ended.report, format, status) : c.json(ended, status)
      },
    }),
    route({
      method: 'GET',
      path: RUNS,
      summary: 'List the runs, newest first, without their reports',
      answers: { 200: Schema.Struct({ runs: Schema.Array(RunShape) }) },
      handle: (c) => c.json({ runs: queue.list() }),
    }),
    route({
      method: 'GET',
      path: `${RUNS}/:id`,
      summary: 'Get a run, with its report once it is over',
      answers: { 200: RunWithReportShape },
      handle: (c) => c.json(queue.get(idOf(c))),
    }),
    route({
      method: 'GET',
      path: `${RUNS}/:id/report`,
      summary: 'Get the report of a run',
      query: { format: 'json (the default), md or junit' },
      answers: { 200: [ReportShape, ...TEXT_TYPES] },
      handle(c) {
        const { id, status, report, error } = queue.get(idOf(c))
        if (report) return sendReport(c, report, formatOf(c) ?? 'json', 200)
        const message = error
          ? runs.failedEarly({ id, why: messageIn(error, 'message') })
          : runs.noReport({ id, status })
        throw new UserError(message, { code: 'no_report', status: 409 })
      },
    }),
    route({
      method: 'GET',
      path: `${RUNS}/:id/events`,
      summary: 'Follow a run as server-sent events',
      answers: { 200: 'text/event-stream' },
      handle: (c) => sendEvents(c, queue),
    }),
    route({
      method: 'POST',
      path: `${RUNS}/:id/cancel`,
      summary: 'Cancel a run, and answer once its processes are gone',
      answers: { 200: RunWithReportShape },
      handle: async (c) => c.json(await queue.cancel(idOf(c))),
    }),
  ]
  return { routes, close: () => queue.close() }
}
