import { HarnessError } from '@deepseek-ai/dsh-llm'
import { defineTool } from '@deepseek-ai/dsh-tools'
import { idOf, notebook } from './notebook.ts'

export const name = 'notes'
export const inject = ['tools']

const say = (text: string) => [{ type: 'text', text }]
const byId = { id: { type: 'string', required: true, description: 'As note_add returned it.' } }
const asText = { schema: { type: 'string' }, render: (_args: unknown, text: string) => say(text) }

export function apply(ctx, { folder, waitMs = 60_000 }: { folder: string; waitMs?: number }) {
  const notes = notebook(folder)

  ctx.tools.register(
    defineTool({
      name: 'note_add',
      description: 'Saves a note, and returns its id.',
      parameters: { title: { type: 'string', required: true }, text: { type: 'string', required: true } },
      output: {
        schema: {
          type: 'object',
          additionalProperties: false,
          properties: { id: { type: 'string', required: true }, characters: { type: 'integer', required: true } },
        },
        render: (_args, { id }) => say(`Saved ${id}.`),
        presentationMeta: (_args, { characters }) => ({ characters }),
      },
      presentCall: ({ title }) => ({ card: 'generic', kind: 'edit', title: `Save ${title}` }),
      presentResult: (_args, { isError }) => (isError ? undefined : { card: 'generic', title: 'Saved' }),
      async execute({ title, text }) {
        await notes.write(title, text)
        return { id: idOf(title), characters: text.length }
      },
    }),
  )

  ctx.tools.register(
    defineTool({
      name: 'note_read',
      description: 'Returns the text of a note.',
      parameters: byId,
      output: asText,
      isConcurrencySafe: () => true,
      async execute({ id }) {
        const text = await notes.read(id)
        if (text === undefined) throw new HarnessError(`there is no note ${id}`, 'NOTE_NOT_FOUND')
        return text
      },
    }),
  )

  ctx.tools.register(
    defineTool({
      name: 'note_await',
      description: 'Waits until someone has written a note, and returns its text.',
      parameters: byId,
      output: asText,
      timeoutMs: waitMs,
      execute: ({ id }, { signal }) => notes.waitFor(id, signal),
    }),
  )

  ctx.tools.register(
    defineTool({
      name: 'note_delete',
      description: 'Deletes a note, if the user agrees.',
      parameters: byId,
      output: asText,
      execute: ({ id }) => notes.remove(id).then(() => `Deleted ${id}.`),
    }),
  )

  ctx.on('tools/pre-execute', (call, next) =>
    call.name === 'note_delete' ? { kind: 'ask', reason: 'A deleted note cannot be restored.' } : next(),
  )
}
