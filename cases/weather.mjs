// A sound sample plugin, whose tool calls an HTTP API.
import { once } from 'node:events'
import { get } from 'node:https'
import { json } from 'node:stream/consumers'
import { defineTool } from '@deepseek-ai/dsh-tools'

export const inject = ['tools']

export function apply(ctx) {
  ctx.tools.register(
    defineTool({
      name: 'weather',
      description: 'Gives the temperature in a city.',
      parameters: { city: { type: 'string', required: true } },
      output: { schema: { type: 'number' }, render: (_args, degrees) => [{ type: 'text', text: `${degrees} °C` }] },
      async execute({ city }, { signal }) {
        const url = `https://weather.example/now?${new URLSearchParams({ city })}`
        const [response] = await once(get(url, { signal }), 'response')
        const { degrees, error } = await json(response)
        if (error) throw new Error(error)
        return degrees
      },
    }),
  )
}
