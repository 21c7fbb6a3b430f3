import { isUtf8 } from 'node:buffer'
import { devNull } from 'node:os'
import { UserError } from '../../../common/errors.ts'
import { cleanEnvironment } from '../../process/environment.ts'
import { type RunResult, runProcess } from '../../process/run.ts'
import { gitSays } from './messages.ts'

const MAX_OUTPUT_MIB = 256

/** Variables that aim git at one repository, as a hook inherits them, or that change what a path or a diff means. */
const AIMING =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_\w+|PREFIX|DIFF_OPTS|\w+_PATHSPECS)$/

const SETTINGS = [`core.hooksPath=${devNull}`, 'core.fsmonitor=false', 'core.quotePath=false', 'core.splitIndex=false']

export function withoutGitContext(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !AIMING.test(name)))
}

/** git in one folder, with no hooks and no network. */
export class Git {
  readonly folder: string
  readonly #env: NodeJS.ProcessEnv

  private constructor(folder: string, env: NodeJS.ProcessEnv) {
    this.folder = folder
    this.#env = env
  }

  static in(folder: string, env: NodeJS.ProcessEnv): Git {
    // Our own git follows the user's settings, such as safe.directory, also where the environment holds them.
    const settingNames = Object.keys(env).filter((name) => name.startsWith('GIT_CONFIG_'))
    const offline = { GIT_LFS_SKIP_SMUDGE: '1', GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none' }
    return new Git(folder, { ...withoutGitContext(cleanEnvironment(env, settingNames)), ...offline, LC_ALL: 'C' })
  }

  at(folder: string): Git {
    return new Git(folder, this.#env)
  }

  withIndex(path: string): Git {
    return new Git(this.folder, { ...this.#env, GIT_INDEX_FILE: path })
  }

  /**
   * Filters are commands, which whoever can write the repository's settings chooses. An agent could leave its sandbox
   * through one, in a step that needs no approval. Files are then read and written as git stores them.
   */
  async withoutFilters(): Promise<Git> {
    const { stdout } = await this.attempt(['config', '-z', '--name-only', '--get-regexp', '^filter\\.'])
    const env = { ...this.#env }
    let count = Number(env.GIT_CONFIG_COUNT ?? 0)
    if (!isUtf8(stdout)) throw new UserError(gitSays.filterName({ folder: this.folder }))
    // In the environment, since `-c` cannot name a filter that has "=" in its name.
    for (const key of stdout.toString().split('\0').filter(Boolean)) {
      env[`GIT_CONFIG_KEY_${count}`] = key
      env[`GIT_CONFIG_VALUE_${count++}`] = ''
    }
    return new Git(this.folder, { ...env, GIT_CONFIG_COUNT: String(count) })
  }

  /** For commands whose failure is an answer. */
  async attempt(args: readonly string[], input: string | Buffer = ''): Promise<RunResult> {
    const argv = ['git', '-C', this.folder, ...SETTINGS.flatMap((setting) => ['-c', setting]), ...args]
    const result = await runProcess(argv, {
      env: this.#env,
      input,
      maxOutputBytes: MAX_OUTPUT_MIB * 2 ** 20,
      staysInGroup: true,
    })
    if (result.startError) throw new UserError(gitSays.missing({ cause: result.startError }))
    if (result.truncated) throw new UserError(gitSays.tooMuchOutput({ command: args.slice(0, 1), mib: MAX_OUTPUT_MIB }))
    return result
  }

  async bytes(args: readonly string[], input?: string | Buffer): Promise<Buffer> {
    const { code, stdout, stderr } = await this.attempt(args, input)
    if (code === 0) return stdout
    const failure = { command: args.slice(0, 1), folder: this.folder, cause: stderr.toString().trim() }
    throw new UserError(gitSays.failed(failure), { code: 'git_failed' })
  }

  async text(args: readonly string[], input?: string | Buffer): Promise<string> {
    return (await this.bytes(args, input)).toString().replace(/\n$/, '')
  }

  /** For commands that are given `-z`. */
  async list(args: readonly string[]): Promise<string[]> {
    return (await this.bytes(args)).toString().split('\0').filter(Boolean)
  }
}

export function nulSeparated(lines: readonly string[]): string {
  return lines.map((line) => `${line}\0`).join('')
}
