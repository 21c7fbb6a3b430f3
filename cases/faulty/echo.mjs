// The sound tool that each faulty plugin here spoils in one way.
import { defineTool } from '@deepseek-ai/dsh-tools'

export const output = { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] }

const basics = { name: 'echo', description: 'Repeats a text.', output, execute: async ({ text }) => text }

export function echo(changes = {}) {
  return defineTool({ ...basics, parameters: { text: { type: 'string', required: true } }, ...changes })
}

/** Without defineTool, DSH validates neither the schema nor the arguments. */
export function rawEcho(changes = {}) {
  const parameters = { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] }
  return { ...basics, parameters, ...changes }
}

/** A plugin whose config picks one of these faults. A fault returns the tool to register, or leaves it sound. */
export function pluginWith(faults) {
  return {
    inject: ['tools'],
    async apply(ctx, fault) {
      ctx.tools.register((await faults[fault](ctx)) ?? echo())
    },
  }
}
