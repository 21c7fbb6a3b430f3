import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { execa } from 'execa'
import { Agent } from 'undici'
import { noise } from '../support/seeded.ts'

export const root = resolve(import.meta.dirname, '../..')
const agent = new Agent({ headersTimeout: 60_000, bodyTimeout: 60_000 })
const cleanUps = []
/** As long as DeepSeek's. */
export const API_KEY = `sk-${'0'.repeat(32)}`

export const onFinished = (cleanUp) => cleanUps.push(cleanUp)

export async function cleanUp() {
  for (const step of cleanUps.splice(0).reverse()) await step()
}

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'ballast-bench-'))
  onFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function background(file, args, options = {}) {
  const child = execa(file, args, { reject: false, buffer: false, stdin: 'ignore', stderr: 'inherit', ...options })
  const stop = async () => {
    child.kill()
    await child
  }
  onFinished(stop)
  return { child, pid: child.pid, stop }
}

async function firstUrl({ child }) {
  const started = await Promise.race([once(child.stdout, 'data'), child])
  if (!Array.isArray(started)) throw new Error(`${started.command} ended before it was listening.`)
  child.stdout.resume()
  return /http:\/\/\S+/.exec(started[0])[0]
}

export function startFastProvider() {
  return firstUrl(background(process.execPath, [join(import.meta.dirname, 'fast-provider.ts')]))
}

/** The built package, as users run it. */
export async function startBallast(args, { nodeFlags = [], command = 'serve', ipc = false } = {}) {
  const cwd = scratch()
  const argv = [...nodeFlags, join(root, 'dist/orchestrator/main.js'), command, '--port', '0', ...args]
  const env = { BALLAST_HOME: cwd, BALLAST_RELAY_TOKEN: 'bench' }
  const server = background(process.execPath, argv, { cwd, env, extendEnv: false, ipc })
  const origin = await firstUrl(server)
  const status = async () => (await fetch(`${origin}/api/weaknet/status`)).json()
  return { ...server, origin, url: `${origin}/v1`, status }
}

let serial = 0
const templates = new Map()

/** A conversation of about `size` bytes, in messages of 2 KB, that no request before it was equal to. */
export function newRequest(size, model = '200') {
  if (!templates.has(size)) {
    const line = (index) => noise(index, 1700).replace(/.{11}/g, (word, at) => `${word}${at % 5 === 0 ? '\n' : ' '}`)
    const messages = Array.from({ length: Math.ceil(size / 1950) }, (_, index) => ({
      role: 'user',
      content: line(index),
    }))
    templates.set(size, Buffer.from(`"messages":${JSON.stringify(messages)}}`))
  }
  return Buffer.concat([Buffer.from(`{"model":"${model}","stream":true,"user":"${serial++}",`), templates.get(size)])
}

/** Times one request, and throws unless the whole reply came. */
export function timed({ url, headers = {} }, body, onData = () => {}) {
  const { origin, pathname } = new URL(`${url}/chat/completions`)
  const request = {
    origin,
    path: pathname,
    method: 'POST',
    body,
    headers: { 'content-type': 'application/json', authorization: `Bearer ${API_KEY}`, ...headers },
  }
  const startedAt = performance.now()
  const result = { firstMs: undefined, totalMs: 0, bytes: 0, headers: {} }
  let last = []
  return new Promise((resolve, reject) => {
    agent.dispatch(request, {
      onRequestStart: () => {},
      onResponseStart: (_controller, _status, received) => void (result.headers = received),
      onResponseData: (_controller, chunk) => {
        result.firstMs ??= performance.now() - startedAt
        result.bytes += chunk.length
        last = [last.at(-1) ?? chunk, chunk]
        onData()
      },
      onResponseEnd: () => {
        result.totalMs = performance.now() - startedAt
        const tail = Buffer.concat(last).toString().slice(-300)
        if (tail.includes('[DONE]')) resolve(result)
        else reject(new Error(`${url} did not send a whole reply: ${tail}`))
      },
      onResponseError: (_controller, error) => reject(error),
    })
  })
}

export async function inParallel(count, width, work) {
  let next = 0
  await Promise.all(
    Array.from({ length: width }, async () => {
      while (next < count) await work(next++)
    }),
  )
}

/** Of all threads. Linux only. */
export function cpuMs(pid) {
  const nanoseconds = (task) => Number(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8').split(' ')[0])
  return readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + nanoseconds(task), 0) / 1e6
}

export function memoryMb(pid, field = 'VmRSS') {
  return Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

export function printTable(title, head, rows) {
  const text = (cell) =>
    typeof cell === 'number' && !Number.isInteger(cell) ? cell.toFixed(Math.abs(cell) < 10 ? 2 : 1) : String(cell)
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.map(text).join(' | ')} |`)
  console.log(`\n${title}\n\n${lines.join('\n')}`)
}

export const verdict = (isMet) => (isMet ? 'met' : 'missed')
