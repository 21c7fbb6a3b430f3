import { test } from 'vitest'
import { NO_IMAGES, SPEND_CAP } from '../proxy/error-samples.ts'
import { runDsh } from '../support/dsh.ts'
import { deepseekPatch, piAiPatch } from '../support/dsh-adapters.ts'
import { scratchFolder } from '../support/paths.ts'
import { reply, startProxy } from '../support/proxy.ts'

test.concurrent.for([
  ['llm-deepseek', 500, NO_IMAGES, deepseekPatch],
  ['llm-pi-ai', 429, SPEND_CAP, (url) => piAiPatch('anthropic-messages', url)],
])('the real DSH with %s does not repeat a final %i', async ([, status, body, patch], context) => {
  const { expect, onTestFinished: onFinished } = context
  const { baseUrl, provider } = await startProxy([reply(status, body)], {}, { onFinished })
  const { exitCode, stderr } = await runDsh(scratchFolder(onFinished), baseUrl, { patch: patch(baseUrl) })
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining(body.error.message)])
  expect(provider.requests).toHaveLength(1)
})
