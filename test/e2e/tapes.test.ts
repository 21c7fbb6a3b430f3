import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ballast } from '../support/ballast.ts'
import { dshEnv } from '../support/dsh.ts'
import { dshBin, scratchFolder } from '../support/paths.ts'
import { scriptedProvider } from '../support/proxy.ts'

const KEY = 'sk-the-real-key-0123456789abcdef'
const TASK = 'Make the tests pass.'

function project(name) {
  const home = scratchFolder()
  const cwd = join(home, name)
  mkdirSync(cwd)
  writeFileSync(join(cwd, 'sum.mjs'), 'export const sum = (a, b) => a - b\n')
  const check = "import { sum } from './sum.mjs'\nconsole.log(sum(2, 3) === 5 ? 'PASS' : 'FAIL', import.meta.filename"
  writeFileSync(join(cwd, 'check.mjs'), `${check}, \`\${performance.now()} ms\`, new Date())\n`)
  const run = (flags, env) =>
    ballast(['run', '--port', '0', ...flags, '--', dshBin, '--profile', 'headless', TASK], {
      cwd,
      env: { ...dshEnv(home), BALLAST_HOME: join(home, 'ballast'), ...env },
    })
  return { cwd, run, read: (file) => readFileSync(join(cwd, file), 'utf8') }
}

/** Twelve steps, one of which starts two subagents at once. */
function model(cwd) {
  const bash = (command) => [{ name: 'bash', args: { command, description: 'Run it' } }]
  const file = (name, path, args = {}) => [{ name, args: { file_path: join(cwd, path), ...args } }]
  const delegate = (part) => ({
    name: 'subagent',
    args: { description: part, prompt: `Write a note about ${part}.`, run_in_background: false },
  })
  const steps = [
    [{ name: 'glob', args: { pattern: 'sum.*' } }],
    bash('node check.mjs'),
    file('read', 'sum.mjs'),
    file('edit', 'sum.mjs', { old_string: 'a - b', new_string: 'a * b' }),
    bash(`cd ${cwd} && node check.mjs`),
    file('edit', 'sum.mjs', { old_string: 'a * b', new_string: 'a + b' }),
    bash('node check.mjs | tee result.txt'),
    [delegate('left'), delegate('right')],
    file('write', 'NOTES.md', { content: `Fixed in ${cwd}\n` }),
    bash('cat left.txt right.txt'),
    file('read', 'NOTES.md'),
  ]
  return ({ body, index }) => {
    if (!body.tools) return { say: 'Fix the sum' }
    const done = body.messages.filter(({ role }) => role === 'assistant').length
    const part = /note about (\w+)/.exec(body.messages[1].content)?.[1]
    if (part) return done === 0 ? { calls: file('write', `${part}.txt`, { content: part }) } : { say: `Wrote ${part}.` }
    return {
      reasoning: `Step ${done}.`,
      say: 'All is well.',
      calls: steps[done],
      fault: index === 4 ? 'cut' : undefined,
    }
  }
}

test('a task of 12 steps, recorded in one folder, replays in another with no provider and no key', async () => {
  const [first, second, tape] = [project('first'), project('第二'), scratchFolder()]
  const provider = await scriptedProvider(model(first.cwd))
  const recorded = await first.run(['--record', tape, '--upstream', provider.url], { DEEPSEEK_API_KEY: KEY })
  expect(recorded).toMatchObject({ exitCode: 0, stderr: expect.stringContaining('Recorded 17 replies') })
  await provider.close()
  const text = readFileSync(join(tape, 'tape.yaml'), 'utf8')
  for (const absent of [KEY, first.cwd]) expect(text).not.toContain(absent)
  expect(text.length).toBeLessThan(provider.requests.at(-1).bytes.length * 3)

  const replayed = await second.run(['--replay', tape, '--strict'], { DEEPSEEK_API_KEY: undefined })
  expect(replayed.stderr).toMatch(/^ballast: page: .*\nballast: Replayed 16 of 16 replies, and the title\.$/)
  expect(replayed).toMatchObject({ exitCode: 0, stdout: recorded.stdout })
  expect(second.read('result.txt')).toContain(`PASS ${second.cwd}`)
  expect([second.read('NOTES.md'), second.read('right.txt')]).toEqual([`Fixed in ${second.cwd}\n`, 'right'])

  // The bug is fixed by now, so the first run of the tests no longer fails.
  const drifted = await second.run(['--replay', tape, '--strict'], {})
  expect(drifted.exitCode).toBe(1)
  expect(drifted.stderr).toMatch(
    /has drifted in message 6, a tool result:\n {2}- FAIL .*\n {2}\+ PASS .*Left unplayed/s,
  )
})
