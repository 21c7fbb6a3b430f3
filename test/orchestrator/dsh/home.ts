import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DshConfig } from '../../../orchestrator/dsh/config.ts'
import { ballastHere } from '../../support/ballast.ts'
import { freePort } from '../../support/free-port.ts'
import { scratchFolder, writeFiles } from '../../support/paths.ts'

export const laterDsh = join(import.meta.dirname, 'later-dsh.mjs')

export const profile = (name, ...plugins) => ({
  [`profiles/${name}/package.json`]: { dsh: { profile: { bundles: ['@deepseek-ai/dsh-base', ...plugins] } } },
})

/** A DSH home with these files, and Ballast's home inside it as `state`. */
export async function homeWith(files) {
  const home = scratchFolder()
  writeFiles(home, files)
  const port = await freePort()
  const env = { DSH_HOME: home, BALLAST_HOME: join(home, 'state'), DEEPSEEK_BASE_URL: undefined }
  const run = (args, more = {}) => ballastHere([...args, '--dsh', more.dsh ?? laterDsh], { ...env, ...more })
  const read = (name) => (existsSync(join(home, name)) ? readFileSync(join(home, name), 'utf8') : undefined)
  return {
    home,
    port,
    env,
    url: `http://127.0.0.1:${port}`,
    run,
    read,
    setup: (flags = [], more?) => run(['setup', '--yes', '--port', String(port), ...flags], more),
    undo: (flags = []) => run(['setup', '--undo', '--yes', ...flags]),
    inForce: (name, ...keys) => new DshConfig(home, name).lookUp(...keys)[0]?.value,
    upstreams: () => JSON.parse(read('state/config.json') ?? '{}').upstreams,
  }
}
