import { join } from 'node:path'
import { expect, test } from 'vitest'
import { ballast, endServersAfterTest, NO_UPSTREAM } from '../../support/ballast.ts'
import { englishInText } from '../../support/browser.ts'
import { scratchFolder, writeFiles } from '../../support/paths.ts'
import { startUncached } from '../../support/proxy.ts'
import { homeWith, laterDsh } from '../dsh/home.ts'

/** All that a real command prints under a Chinese locale, which must hold no English sentence. */
async function inChinese(args, { env = {}, ...options } = {}) {
  const { stdout, stderr } = await ballast(args, { ...options, env: { ...env, LC_ALL: 'zh_CN.UTF-8' } })
  expect(englishInText(`${stdout}\n${stderr}`)).toEqual([])
  return stdout + stderr
}

test('doctor gives each finding and its remedy, those of SSH included', async () => {
  const cwd = scratchFolder()
  writeFiles(cwd, {
    '.env': 'DEEPSEEK_BASE_URL=x\nBALLAST_TOKEN=y\n',
    '.dsh/settings.yaml':
      'llm-pi-ai: { providers: { google: {}, gw: {} } }\nllm-deepseek: { baseURL: "http://127.0.0.1:3" }',
  })
  const BALLAST_SSH_COMMAND = "echo 'Permission denied (publickey).' >&2; exit 255; :"
  const env = { BALLAST_SSH_COMMAND, HTTP_PROXY: NO_UPSTREAM }
  const text = await inChinese(['doctor', '--port', '2', '--relay', 'ssh://me@127.0.0.1:1'], { cwd, env })
  expect(text).toMatch(/^失败 {2}ssh {11}到 me@127.0.0.1 的 SSH 连接失败：Permission denied.*\n {20}.*ssh-copy-id/m)
  expect(text).toMatch(/无法访问 http:\S+。.*ECONNREFUSED/)
  expect(text).toContain('未通过的检查：env-file、route、server、ssh')
})

test('setup says what it changes and leaves, and so do its undoing and the guide for doing that by hand', async () => {
  const settings = `llm-deepseek: { baseURL: "${NO_UPSTREAM}" }\nllm-pi-ai: { providers: { google: {} } }\n`
  const { env, port, read } = await homeWith({ 'settings.yaml': settings })
  const setup = (flags, input = '') => inChinese(['setup', '--dsh', laterDsh, ...flags], { env, input })
  expect(await setup(['--port', String(port)], 'y\n')).toMatch(/“google”保持直连.*是否继续.*配置完成/s)
  expect(read('ballast/undo.txt')).toMatch(/set baseURL of "llm-deepseek" to.*“llm-deepseek”的 baseURL 改回/s)
  expect(await setup(['--undo', '--yes'])).toMatch(/llm-deepseek\.baseURL：恢复为.*已撤销/s)
})

test('status leads with the last error and its remedy, and says why a link is down', async () => {
  const proxy = await startUncached([{ fault: 'bad-key' }])
  await proxy.ask()
  await proxy.provider.close()
  proxy.weaknet.retryNow()
  await expect.poll(() => proxy.status().mode).toBe('degraded')
  expect(await inChinese(['status', '--url', proxy.url])).toMatch(
    /^服务 {10}.*\n最近错误 {6}.*401.*更正密钥.*\n链路 default {2}.*异常.*ECONN/,
  )
})

test('start, open and stop, with an error from the process in the background', async () => {
  const cwd = scratchFolder()
  endServersAfterTest(join(cwd, 'ballast'))
  expect(await inChinese(['start', '--port', 'x'], { cwd })).toContain('--port 必须是 0 到 65535 之间的整数')
  expect(await inChinese(['start', '--port', '0', '--allow-host', '*'], { cwd })).toContain('需要一个主机名')
  expect(await inChinese(['start', '--port', '0'], { cwd })).toContain('正在')
  expect(await inChinese(['open'], { cwd })).toMatch(/打开此地址：http:\S+#code=/)
  expect(await inChinese(['stop'], { cwd })).toContain('已停止')
})
