import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'vitest'
import { ballast } from '../support/ballast.ts'
import { dshEnv, headlessArgv, runDsh, stepsThenAnswer } from '../support/dsh.ts'
import { deepseekPatch, piAiPatch } from '../support/dsh-adapters.ts'
import { scratchFolder } from '../support/paths.ts'
import { scriptedProvider, startBallast } from '../support/proxy.ts'

const ANSWER = 'This is the one right answer, from its first word to its last.'

describe.concurrent('the real DSH', () => {
  test('outlasts, through Ballast, an outage that kills it alone', async ({ expect, onTestFinished: onFinished }) => {
    const provider = await scriptedProvider([{ say: ANSWER }], onFinished)
    const server = await startBallast(provider.url, { onFinished, set: { firstContactWaitMs: 600_000 } })
    await provider.close()
    const withBallast = runDsh(server.cwd, undefined, { patch: deepseekPatch(server.baseUrl) })
    await expect.poll(() => server.status().waitingRequests).toBe(1)
    expect(await runDsh(scratchFolder(onFinished), undefined, { patch: deepseekPatch(provider.url) })).toMatchObject({
      exitCode: 1,
    })
    await provider.reopen()
    expect(await withBallast).toMatchObject({ exitCode: 0, stdout: ANSWER })
    expect([provider.requests.length, server.status().requestsTotal]).toEqual([1, 1])
  })

  test('pays nothing for finished steps when a task is run again after a restart', async ({
    expect,
    onTestFinished: onFinished,
  }) => {
    const script = stepsThenAnswer(3, ANSWER)
    let hasCredit = false
    const provider = await scriptedProvider(
      (request) => (hasCredit || request.index < 2 ? script(request) : { fault: 'spent-quota' }),
      onFinished,
    )
    const first = await startBallast(provider.url, { onFinished })
    expect((await runDsh(first.cwd, first.baseUrl)).exitCode).toBe(1)
    await first.close()

    hasCredit = true
    const second = await startBallast(provider.url, { cwd: first.cwd, onFinished })
    expect(await runDsh(first.cwd, second.baseUrl)).toMatchObject({ exitCode: 0, stdout: ANSWER })
    const stepOf = ({ body }) => body.messages.filter(({ role }) => role === 'tool').length
    expect(provider.requests.map(stepOf)).toEqual([0, 1, 2, 2, 3])
    expect(second.status().cacheHits).toBe(2)
  })

  test('runs a tool once, though the reply that called it was cut, under `ballast run`', async ({
    expect,
    onTestFinished: onFinished,
  }) => {
    const calls = [{ name: 'write', args: { file_path: 'note.txt', content: 'written once' } }]
    const provider = await scriptedProvider(
      [{ say: 'Writing it', calls, fault: 'done-without-finish', paceMs: 10 }, { calls }, { say: ANSWER }],
      onFinished,
    )
    const cwd = scratchFolder(onFinished)
    const result = await ballast(['run', '--port', '0', '--', ...headlessArgv(cwd, 'Write a note.')], {
      cwd,
      env: dshEnv(cwd, provider.url),
    })
    expect(result).toMatchObject({
      exitCode: 0,
      stdout: ANSWER,
      stderr: expect.stringMatching(/^ballast: page: .*\nballast: rescued 1 request after 1 failed attempt\.$/),
    })
    expect(provider.requests.at(-1).body.messages.filter(({ role }) => role === 'tool')).toHaveLength(1)
    expect(readFileSync(join(cwd, 'note.txt'), 'utf8')).toBe('written once')
  })

  test('costs no second generation when llm-pi-ai hangs up at its idle limit and asks again', async ({
    expect,
    onTestFinished: onFinished,
  }) => {
    const ready = Promise.withResolvers()
    const provider = await scriptedProvider(() => ready.promise, onFinished)
    const set = { clientIdleLimitMs: 500, holdHeadersMs: 0, keepAliveMs: 100 }
    const server = await startBallast(provider.url, { set, onFinished })
    const result = runDsh(server.cwd, undefined, {
      patch: piAiPatch('openai-completions', server.baseUrl, { streamIdleTimeoutMs: 3000 }),
    })
    await expect.poll(() => server.status().joinedTotal).toBeGreaterThan(0)
    ready.resolve({ say: ANSWER })
    expect(await result).toMatchObject({ exitCode: 0, stdout: ANSWER })
    expect(provider.requests).toHaveLength(1)
  })
})
