import { defineCase } from 'dsh-ballast'

// Two plugins together, with the scripted model speaking Messages.
const both = { plugin: ['./reviewer.mjs', './shout.mjs'], wire: 'messages' }
const shout = (text) => ({ call: 'shout', args: { text } })

export default defineCase([
  {
    ...both,
    name: 'a call that the review turns down does not run',
    script: [
      shout('go away'),
      { for: 'side', say: 'no', sent: { contains: ['Is this polite? go away'] } },
      shout('welcome'),
      { for: 'side', say: 'yes' },
    ],
    expect: {
      results: [{ isError: true, text: /not polite/ }, { text: 'WELCOME' }],
      sent: { toolResults: [/not polite/, 'WELCOME'], headers: { 'anthropic-version': /^20/ } },
      files: { 'reviews.log': 'no\nyes\n' },
    },
    inject: { arguments: true },
  },
  {
    ...both,
    name: "a subagent's calls are reviewed too",
    allowFiles: ['*.log'],
    script: [
      { call: 'subagent', args: { description: 'Greet', prompt: 'Greet them.', run_in_background: false } },
      { for: 'subagent', ...shout('go away'), sent: { contains: ['Greet them.'] } },
      { for: 'side', say: 'no' },
      { for: 'subagent', say: 'I may not.' },
    ],
    expect: { results: [{ text: /I may not/ }, { isError: true }] },
  },
])
