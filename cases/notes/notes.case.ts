import { defineCase } from 'dsh-ballast'

const notes = { plugin: '.', files: { 'notes/milk.md': 'Two litres', 'notes/eggs.md': 'A dozen' } }
const read = (id: string) => ({ call: 'note_read', args: { id } })
const addPlan = { call: 'note_add', args: { title: 'The Plan', text: 'Ship it' } }

export default defineCase([
  {
    ...notes,
    name: 'the tools load, keep their contract and match the snapshot',
    tools: ['note_add', 'note_read', 'note_await', 'note_delete'],
    snapshot: 'notes.tools.json',
  },
  {
    ...notes,
    name: 'a note is read back by the id that saving it gave',
    script: [addPlan, { call: 'note_read', args: ([saved]) => ({ id: Object(saved.value).id }) }, { say: 'Noted.' }],
    expect: {
      results: [{ text: 'Saved the-plan.', value: { id: /plan$/, characters: 7 } }, { value: 'Ship it' }],
      files: { 'notes/the-plan.md': 'Ship it' },
      sent: { toolResults: ['Saved the-plan.', 'Ship it'], absent: ['Two litres'] },
    },
  },
  {
    ...notes,
    name: 'reads in one message run side by side',
    script: [{ calls: [read('milk'), read('eggs')] }],
    expect: {
      results: [{ text: 'Two litres' }, { text: 'A dozen' }],
      events: { among: ['tool/'], exact: ['tool/call', 'tool/call', 'tool/result', 'tool/result'] },
    },
    inject: { concurrency: true },
  },
  {
    ...notes,
    name: 'an unknown note is an error with a code',
    script: [read('bread')],
    expect: { results: [{ isError: true, code: 'NOTE_NOT_FOUND', text: /no note bread/ }] },
  },
  {
    ...notes,
    name: 'the folder can be configured',
    config: { folder: 'docs' },
    prompt: 'Write down the plan.',
    script: [addPlan],
    expect: {
      files: { 'docs/the-plan.md': /Ship/, 'notes/the-plan.md': null },
      events: { absent: ['approval/asked'] },
      sent: { contains: ['Write down the plan.'] },
    },
  },
  {
    ...notes,
    name: 'deleting takes the consent of the user',
    script: [
      { call: 'note_delete', args: { id: 'milk' }, approve: false },
      { call: 'note_delete', args: { id: 'eggs' }, approve: true },
    ],
    expect: {
      results: [{ isError: true, text: /rejected/ }, { text: 'Deleted eggs.' }],
      events: ['tool/call', 'approval/asked', 'approval/decided', 'tool/result'],
      files: { 'notes/milk.md': 'Two litres', 'notes/eggs.md': null },
    },
  },
  {
    ...notes,
    name: 'bad arguments and exceptions do no harm',
    tools: ['note_add', 'note_read'],
    script: [addPlan],
    inject: { arguments: true, exception: true },
  },
  {
    ...notes,
    name: 'waiting ends at its time-out, or when the user presses Stop',
    config: { folder: 'notes', waitMs: 200 },
    script: [{ call: 'note_await', args: { id: 'reply' } }],
    expect: { results: [{ isError: true, code: 'TOOL_TIMEOUT' }] },
    inject: { cancel: true, timeout: true, stopWithinMs: 5000 },
  },
  {
    ...notes,
    name: 'a call in a reply that was cut off runs only once',
    script: [{ ...addPlan, fault: 'cut' }, { fault: 'unavailable' }, addPlan],
    expect: { results: [{ isError: false }], events: { among: ['tool/'], exact: ['tool/call', 'tool/result'] } },
  },
  {
    ...notes,
    name: 'a refused key ends the turn before any call',
    script: [{ ...addPlan, fault: 'bad-key' }],
    expect: { turn: 'error', events: { absent: ['tool/call'] } },
  },
])
