import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { styleText } from 'node:util'
import { Agent, request } from 'undici'
import type { FaultName } from '../provider/faults.ts'
import { startProvider } from '../provider/provider.ts'
import { startServer } from '../server/server.ts'
import { logActivity } from './activity-log.ts'
import { parseCommandLine } from './command.ts'

export const help = `Usage: ballast demo

Sends one request to a faulty built-in provider, directly and then through Ballast, and replays it from the cache.
Needs no key and no network, and leaves your cache and parameters alone.`

const ANSWER = 'Back up the database first, and only then drop the old tables.'
const FAULTS: FaultName[] = ['cut', 'unavailable', 'error-then-done']
const QUESTION = JSON.stringify({
  model: 'demo',
  stream: true,
  messages: [{ role: 'user', content: 'How do I migrate?' }],
})

/** Asks as a plain client does, prints what arrived, and says whether it was the whole answer. */
async function ask(baseUrl: string, dispatcher: Agent): Promise<boolean> {
  let received = ''
  let problem: string | undefined
  try {
    const { body } = await request(`${baseUrl}/chat/completions`, { method: 'POST', body: QUESTION, dispatcher })
    for await (const chunk of body) received += String(chunk)
  } catch (error) {
    problem = (error as Error).message
  }
  const events = [...received.matchAll(/^data: (\{.*\})$/gm)].map(([, data = '']) => JSON.parse(data))
  const text = events.map((event) => event.choices?.[0]?.delta.content ?? '').join('')
  const isWhole = text === ANSWER && problem === undefined
  const verdict = isWhole ? styleText('green', 'whole') : styleText('red', `died: ${problem ?? 'half an answer'}`)
  console.log(`   "${text}" [${verdict}]`)
  return isWhole
}

export async function main(argv: string[]): Promise<number> {
  parseCommandLine(argv, {})
  const home = mkdtempSync(join(tmpdir(), 'ballast-demo-'))
  const dispatcher = new Agent()
  let faults = [...FAULTS]
  const provider = await startProvider(() => ({ say: ANSWER, paceMs: 15, fault: faults.shift() }))
  const overrides = { backoffBaseMs: 200, delivery: 'buffered' } as const
  const options = {
    host: '127.0.0.1',
    port: 0,
    upstream: provider.url,
    overrides,
    cwd: home,
    env: { BALLAST_HOME: home },
  }
  const server = await startServer({ ...options, warn: console.error })
  logActivity(server.weaknet, (line) => console.log(styleText('dim', `   ${line.trim()}`)))
  try {
    console.log('1. Straight to a provider on a bad network')
    const direct = await ask(provider.url, dispatcher)

    console.log('\n2. The same request and the same faults, through Ballast (buffered, as on a weak link)')
    faults = [...FAULTS]
    const proxied = await ask(server.baseUrl, dispatcher)

    console.log('\n3. Once more, with the provider switched off')
    await provider.close()
    const replayed = await ask(server.baseUrl, dispatcher)

    const { retriesTotal, tokensSaved } = server.weaknet.status()
    console.log(
      `\n${retriesTotal} retries, ${tokensSaved} tokens saved by the cache. For the real thing: ballast run -- dsh web`,
    )
    return !direct && proxied && replayed ? 0 : 1
  } finally {
    await Promise.all([server.close(), provider.close(), dispatcher.destroy()])
    rmSync(home, { recursive: true, force: true })
  }
}
