import { once } from 'node:events'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { execa, execaSync } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import { ballast, NO_UPSTREAM, serveBallast } from '../support/ballast.ts'
import { makeCertificate } from '../support/certificate.ts'
import { flakyLink } from '../support/flaky-link.ts'
import { ballastArgv, root, scratchFolder } from '../support/paths.ts'
import { hasProgram } from '../support/programs.ts'
import { open, QUESTION, scriptedProvider } from '../support/proxy.ts'
import { RELAY_ENV } from '../support/relay.ts'
import { noise } from '../support/seeded.ts'

/** The first release with version 1 of the protocol. */
const RELEASE = '57a0954'

function hasHistory() {
  if (process.env.CI || !execaSync('git', ['cat-file', '-e', RELEASE], { cwd: root, reject: false }).failed) return true
  process.stderr.write(`\nSKIPPED: the tests against release ${RELEASE}, which this copy's git history lacks.\n`)
  return false
}

async function releasedArgv() {
  const folder = scratchFolder()
  const archive = ['archive', RELEASE, 'package.json', 'proxy', 'orchestrator']
  await execa('git', archive, { cwd: root }).pipe('tar', ['-x', '-C', folder])
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'))
  return [process.execPath, join(folder, 'orchestrator/main.ts')]
}

test.runIf(hasHistory() && hasProgram('openssl', 'version')).each(['relay', 'local server'])(
  `the %s of release ${RELEASE} works with today's other end, over HTTPS`,
  async (old) => {
    const answer = Array.from({ length: 150 }, (_, word) => noise(word, 60)).join(' ')
    const [released, provider, { certFile, keyFile }] = await Promise.all([
      releasedArgv(),
      scriptedProvider([{ say: answer, paceMs: 1 }, { say: 'short' }, { fault: 'bad-key' }]),
      makeCertificate(),
    ])
    const [relayArgv, localArgv] = old === 'relay' ? [released, ballastArgv] : [ballastArgv, released]
    const flags = ['--port', '0', '--upstream', provider.url, '--cert', certFile, '--key', keyFile]
    const relay = ballast(['relay', ...flags], { argv: relayArgv, env: RELAY_ENV })
    onTestFinished(() => void relay.kill())
    const link = await flakyLink(0, () => ({ down: 6000 }))
    const [banner, local] = await Promise.all([
      once(relay.stdout, 'data'),
      serveBallast({
        argv: localArgv,
        upstream: NO_UPSTREAM,
        set: { probeMode: 'off' },
        flags: ['--relay', `https://127.0.0.1:${link.port}`],
        env: { ...RELAY_ENV, NODE_EXTRA_CA_CERTS: certFile },
      }),
    ])
    link.targetPort = Number(/https:\S+:(\d+)/.exec(banner)[1])

    const steps = [1, 2, 3].map((count) => ({ ...QUESTION, messages: [noise('start', 100_000), count] }))
    expect(await open(local.baseUrl, steps[0]).done).toMatchObject({ broken: false, said: answer })
    expect((await open(local.baseUrl, steps[1]).done).said).toBe('short')
    expect((await open(local.baseUrl, steps[2]).done).status).toBe(401)
    expect(provider.requests.map(({ body }) => body)).toEqual(steps)
    const { relay: counts } = (await local.api('GET', '/api/weaknet/status')).body
    expect(counts.resumptions).toBeGreaterThan(0)
    expect(counts.bytesSent).toBeLessThan(100_000)
  },
)
