import type { Answer } from './answer.ts'

const LEAKED_CALL = [
  '<｜DSML｜tool_calls>',
  '<｜DSML｜invoke name="read">',
  '<｜DSML｜parameter name="file_path" string="true">a.txt</｜DSML｜parameter>',
  '</｜DSML｜invoke>',
  '</｜DSML｜tool_calls>',
].join('\n')

/** Answers that end politely and are of no use to an agent. */
export const flawedAnswers = {
  no_answer: { reasoning: 'I should look at the file first.' },
  broken_call: { calls: [{ name: 'read', args: '{"file_path":"a' }] },
  missing_call: { say: 'I will read it.', promisesCall: true },
  leaked_call: { say: `I will read it.\n\n${LEAKED_CALL}` },
  loop: { reasoning: 'Let me check that once more. '.repeat(700), say: 'Done.' },
} satisfies Record<string, Answer>
