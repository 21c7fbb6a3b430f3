import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { ballast } from '../../support/ballast.ts'
import { dshBin, root, scratchFolder, writeFiles } from '../../support/paths.ts'

export const shout = join(root, 'cases/shout.mjs')

/** A scratch folder that holds these files, and an empty `tmp`. */
export function project(files = {}) {
  const folder = scratchFolder()
  mkdirSync(join(folder, 'tmp'))
  writeFiles(folder, files)
  return folder
}

/** A shell script in place of DSH, for tests of what surrounds it. It saves a boot. */
export function fakeDsh(cwd, script, name = 'fake-dsh') {
  writeFileSync(join(cwd, name), `#!/bin/sh\n${script}`, { mode: 0o755 })
  return join(cwd, name)
}

/** A DSH that never boots and ignores SIGTERM, and a way to wait until it has been started. */
export function stuckDsh(cwd) {
  const dsh = fakeDsh(cwd, `trap '' TERM; touch '${join(cwd, 'started')}'; sleep 600`)
  return { dsh, started: () => expect.poll(() => existsSync(join(cwd, 'started')), { timeout: 90_000 }).toBe(true) }
}

export const caseFile = (cases) => `export default ${JSON.stringify(cases)}`

/** A plugin with the one tool `probe`, which takes an optional `text` and returns what `body` does. */
export function pluginSource(body, preamble = '') {
  return `
    import { defineTool } from '@deepseek-ai/dsh-tools'
    ${preamble}
    export const inject = ['tools']
    export function apply(ctx) {
      ctx.tools.register(defineTool({
        name: 'probe',
        description: 'Probes.',
        parameters: { text: { type: 'string' } },
        output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
        async execute({ text }) { ${body} },
      }))
    }`
}

/** Starts the command in a project. Its temporary files go to the project's `tmp`, which also marks its processes. */
export function windtunnel(cwd, args, env = {}) {
  return ballast(['windtunnel', ...(args.includes('--dsh') ? [] : ['--dsh', dshBin]), ...args], {
    cwd,
    env: { TMPDIR: join(cwd, 'tmp'), ...env },
  })
}

export async function windtunnelJson(cwd, args, env = {}) {
  const { exitCode, stdout, stderr } = await windtunnel(cwd, ['--json', '--timeout', '90000', ...args], env)
  return { exitCode, stderr, report: JSON.parse(stdout) }
}

export const checksOf = (one) => Object.values(one.layers).flat() as { id; status; message; evidence; localized }[]
export const idsWith = (one, wanted) => [
  ...new Set(checksOf(one).flatMap(({ id, status }) => (status === wanted ? [id] : []))),
]

/** What a run in this project has left: temporary files and, on Linux, processes. */
export function leftovers(cwd) {
  const pids = process.platform === 'linux' ? readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : []
  const processes = pids.filter((pid) => {
    try {
      const environment = readFileSync(`/proc/${pid}/environ`, 'utf8')
      return environment.includes('PROCESS_TREE_') && environment.includes(`TMPDIR=${join(cwd, 'tmp')}`)
    } catch {
      return false
    }
  })
  return [...processes, ...readdirSync(join(cwd, 'tmp'))]
}
