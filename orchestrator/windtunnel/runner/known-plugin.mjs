// A sound plugin. The self-check tests DSH with it, and its tool shows whether a plugin under test breaks other tools.
import { defineTool } from '@deepseek-ai/dsh-tools'

export const inject = ['tools']

export function apply(ctx, { fails, listens } = {}) {
  if (fails) throw new Error('planted')
  if (listens) ctx.on('session/event', () => {})
  ctx.tools.register(
    defineTool({
      name: 'windtunnel_echo',
      description: 'Repeats a text.',
      parameters: { text: { type: 'string', required: true } },
      output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
      execute: ({ text }) => text,
    }),
  )
}
