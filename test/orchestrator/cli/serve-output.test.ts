import { once } from 'node:events'
import { PassThrough } from 'node:stream'
import { execa } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import { lineWriter } from '../../../orchestrator/cli/line-writer.ts'
import { joinWords } from '../../../orchestrator/process/words.ts'
import { TOKEN, testEnv } from '../../support/ballast.ts'
import { freePort } from '../../support/free-port.ts'
import { ballastArgv, compileCache, scratchFolder } from '../../support/paths.ts'
import { hasProgram } from '../../support/programs.ts'
import { open, scriptedProvider } from '../../support/proxy.ts'

const [CTRL_C, CTRL_Q, CTRL_S] = ['\x03', '\x11', '\x13']

test.runIf(process.platform === 'linux' && hasProgram('script'))(
  'serve works on while Ctrl-S holds its terminal, and never prints BALLAST_TOKEN',
  async () => {
    const [provider, port, cwd] = [await scriptedProvider([{ say: 'hi' }]), await freePort(), scratchFolder()]
    const serve = [...ballastArgv, 'serve', '--port', `${port}`, '--upstream', provider.url, '--require-token']
    const env = testEnv(cwd, { BALLAST_TOKEN: TOKEN, NODE_COMPILE_CACHE: `${compileCache}-by-servers` })
    // The line that `read` waits for follows the Ctrl-S, so the terminal is held before the server starts.
    const terminal = execa('script', ['-qefc', `read line; exec ${joinWords(serve)}`, '/dev/null'], {
      cwd,
      env,
      extendEnv: false,
      reject: false,
    })
    let screen = ''
    terminal.stdout.on('data', (chunk) => (screen += chunk))
    onTestFinished(async () => {
      terminal.stdin.write(CTRL_Q + CTRL_C)
      await terminal
    })
    terminal.stdin.write(`${CTRL_S}\n`)

    const ask = async () => (await open(`http://127.0.0.1:${port}/t/${TOKEN}/v1`).done).said
    await expect.poll(ask, { interval: 100 }).toBe('hi')
    expect([await ask(), screen.trim()]).toEqual(['hi', ''])
    terminal.stdin.write(CTRL_Q)
    await expect.poll(() => screen).toContain('#2 POST')
    expect(screen).toContain(`DEEPSEEK_BASE_URL="http://127.0.0.1:${port}/t/$BALLAST_TOKEN/v1" dsh web`)
    expect(screen).not.toContain(TOKEN)
  },
)

test('lines that nothing reads are bounded, and counted', async () => {
  const pipe = Object.assign(new PassThrough(), { fd: 1 })
  const print = lineWriter(pipe)
  for (let count = 0; count < 3000; count++) print('x'.repeat(1023))
  expect(pipe.writableLength).toBeLessThan(1.1 * 2 ** 20)
  let text = ''
  pipe.on('data', (chunk) => (text += chunk))
  await once(pipe, 'drain')
  await expect.poll(() => text.slice(-60)).toMatch(/\(\d+ lines were left out/)
  expect(text.match(/^x/gm).length + Number(/\((\d+)/.exec(text)[1])).toBe(3000)
})
