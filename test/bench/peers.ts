import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { execa } from 'execa'
import { freePort } from '../support/free-port.ts'
import { API_KEY, background, scratch } from './harness.ts'

async function answering(port) {
  for (let tries = 0; tries < 200; tries++) {
    if (
      await fetch(`http://127.0.0.1:${port}/`).then(
        () => true,
        () => false,
      )
    )
      return `http://127.0.0.1:${port}/v1`
    await sleep(100)
  }
  throw new Error(`Nothing came up on port ${port}.`)
}

export async function startPortkey(upstream) {
  const cwd = join(import.meta.dirname, 'portkey')
  const entry = join(cwd, 'node_modules/@portkey-ai/gateway/build/start-server.js')
  if (!existsSync(entry)) await execa('pnpm', ['install', '--frozen-lockfile'], { cwd, stdout: 2, stderr: 2 })
  const port = await freePort()
  const argv = ['--import', join(import.meta.dirname, 'loopback-only.mjs'), entry, `--port=${port}`, '--headless']
  const { pid } = background(process.execPath, argv, {
    cwd,
    env: { NODE_ENV: 'production' },
    extendEnv: false,
    stdout: 'ignore',
  })
  const config = { provider: 'openai', api_key: API_KEY, custom_host: upstream, retry: { attempts: 5 } }
  return { pid, url: await answering(port), headers: { 'x-portkey-config': JSON.stringify(config) } }
}

/** The floor for one hop. Undefined where nginx is not installed. */
export async function startNginx(upstream) {
  if ((await execa('nginx', ['-v'], { reject: false })).failed) return undefined
  const [folder, port] = [scratch(), await freePort()]
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${folder};`)
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid ${folder}/pid; events {}
    http {
      access_log off; client_max_body_size 0; ${temporary.join(' ')}
      upstream provider { server ${new URL(upstream).host}; keepalive 8; }
      server {
        listen 127.0.0.1:${port};
        location / {
          proxy_pass http://provider; proxy_http_version 1.1; proxy_set_header Connection "";
          proxy_buffering off; proxy_request_buffering off;
        }
      }
    }`,
  )
  const { pid } = background('nginx', ['-e', 'stderr', '-c', join(folder, 'nginx.conf')])
  return { pid, url: await answering(port) }
}
