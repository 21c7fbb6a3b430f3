import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs'
import Schema from '@deepseek-ai/schemastery'

const FILE = 'memory.txt'

export const inject = ['commands', 'settings', 'systemPrompt']

export function apply(ctx) {
  const settings = ctx.settings.register('memory', Schema.object({ limit: Schema.natural().min(1).default(10) }))
  const facts = () =>
    (existsSync(FILE) ? readFileSync(FILE, 'utf8').trim().split('\n') : []).slice(-settings.get().limit)

  ctx.commands.register({
    name: 'remember',
    description: 'Keeps a fact for later sessions.',
    input: { hint: 'the fact' },
    handler({ rawInput }) {
      if (!rawInput.trim()) return { kind: 'error', text: 'Say what to remember.' }
      appendFileSync(FILE, `${rawInput.trim()}\n`)
      return { kind: 'success', text: 'Remembered.' }
    },
  })
  ctx.systemPrompt.section({ name: 'memory', order: 500, text: () => facts().join('\n') })

  // Only the web profile has these.
  ctx.inject(['webServer', 'connection'], (web) => {
    const download = (_request, response) => void response.end(facts().join('\n'))
    web.effect(() => web.webServer.register({ kind: 'exact', path: '/memory.txt', handler: download }))
    const answer = async (method) => {
      if (method === 'forget') rmSync(FILE, { force: true })
      return { ok: true, value: facts() }
    }
    web.connection.rpc.handle('/memory', answer, { authority: 'loopback' })
  })
}
