import { accessSync, constants, statSync } from 'node:fs'
import { delimiter, dirname, resolve } from 'node:path'
import { UserError } from '../../../common/errors.ts'
import type { Message } from '../../../common/message.ts'
import { cleanEnvironment } from '../../process/environment.ts'
import { runProcess } from '../../process/run.ts'
import { option } from '../messages.ts'
import type { RunOptions, Surroundings } from '../options.ts'
import { isolation } from './messages.ts'

const TRIAL_LIMIT_MS = 20_000

/** Besides the usual names of secrets: ways to the network, and settings that lead to the user's real folders. */
const WITHHELD = /AUTH|CREDENTIAL|PASSPHRASE|_PROXY$|^XDG_|^NODE_(OPTIONS|PATH)$|^FORCE_COLOR$/i
const URL_WITH_PASSWORD = /\/\/[^/\s:]*:[^/\s@]+@/

/** A new namespace starts with loopback down. `ip` is often off an ordinary user's PATH. */
const RAISE_LOOPBACK = ['sh', '-c', '(PATH="$PATH:/usr/sbin:/sbin"; ip link set lo up) && exec "$@"', 'sh']

export interface Confinement {
  /** Put before a command to confine it. Empty if it cannot be confined, for the reason in `note`. */
  prefix: string[]
  note?: Message
}

function pathOf(env: NodeJS.ProcessEnv): [name: string, folders: string[]] {
  const name = Object.keys(env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH'
  return [name, env[name]?.split(delimiter).filter(Boolean) ?? []]
}

/** The environment of runners, and so of case files and plugins. */
export function runnerEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const harmless = Object.entries(cleanEnvironment(env)).filter(
    ([name, value = '']) => !WITHHELD.test(name) && !URL_WITH_PASSWORD.test(value),
  )
  const [name, folders] = pathOf(env)
  // DSH's launcher takes `node` from PATH, and the probe needs one as recent as ours.
  const path = [dirname(process.execPath), ...folders].join(delimiter)
  return { ...Object.fromEntries(harmless), [name]: path, NODE_NO_WARNINGS: '1' }
}

export async function confineNetwork(env: NodeJS.ProcessEnv, isAllowed = false): Promise<Confinement> {
  if (isAllowed) return { prefix: [], note: isolation.allowed() }
  if (process.platform !== 'linux') return { prefix: [], note: isolation.notLinux() }
  let refusal = ''
  // Root needs no user namespace, and inside one it would lose its way into other users' folders.
  for (const flags of process.getuid?.() === 0 ? ['-n', '-rn'] : ['-rn']) {
    const prefix = ['unshare', flags, ...RAISE_LOOPBACK]
    const trial = await runProcess([...prefix, 'true'], { env, timeoutMs: TRIAL_LIMIT_MS })
    if (trial.code === 0) return { prefix }
    refusal = trial.startError ?? trial.stderr.toString().trim()
  }
  return { prefix: [], note: isolation.refused({ why: refusal }) }
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

function findDsh(given: string | undefined, { cwd, env }: Surroundings): string {
  const name = given ?? 'dsh'
  const folders = /[\\/]/.test(name) ? ['.'] : [...pathOf(env)[1], ...(given ? ['.'] : [])]
  const extensions = process.platform === 'win32' ? ['.cmd', '.exe', ''] : ['']
  const found = folders.flatMap((folder) => extensions.map((end) => resolve(cwd, folder, name + end))).find(isProgram)
  if (found) return found
  const remedy = { option: option.dsh() }
  const problem = given ? isolation.notProgram({ ...remedy, program: given }) : isolation.noDsh(remedy)
  throw new UserError(problem, { code: 'dsh_not_found' })
}

/** Each program by the name that was given for it. */
export function findEachDsh({ dsh = [] }: RunOptions, surroundings: Surroundings): Map<string, string> {
  const given = [dsh].flat()
  return new Map((given.length > 0 ? given : [undefined]).map((name) => [name ?? 'dsh', findDsh(name, surroundings)]))
}
