import { messageOf, UserError } from '../../common/errors.ts'
import { validate } from '../../common/validate.ts'
import { MAX_MILLISECONDS } from '../windtunnel/cases/schema.ts'
import { badFlags } from '../windtunnel/messages.ts'
import { DEFAULT_TIMEOUT_MS, MAX_JOBS, RunOptions } from '../windtunnel/options.ts'
import { integerFlag, parseCommandLine } from './command.ts'

export const help = `Usage: ballast windtunnel [PATH...] [options]
       ballast windtunnel --plugin PATH [options]

Tests DSH plugins on the real DSH, with a scripted model: no key and no network.
PATH is a *.case.mjs or *.case.ts file, or a folder to search (default: this one).
A plugin runs with your file permissions, so check it first.

Without a case file
  --plugin PATH       Check a file, package folder or tarball. No tool body or command runs
  --config JSON       Its config
  --profile NAME      headless or web (default: headless, unless the plugin uses web)
  --disable-row ID    Switch off a DSH row for it; may be repeated
  --snapshot FILE     Fail if its schemas differ from this record
  --init              Also write a starter case, into PATH if one is given

Running
  --dsh BIN           The dsh program (default: the one on PATH); repeat it to compare releases
  --timeout MS        The limit for each case (default: ${DEFAULT_TIMEOUT_MS})
  --filter TEXT       Only the cases whose file or name contains this
  --shard I/N         Only the I-th of N parts
  --jobs N            DSH processes at once (default: one for each core, up to 4)
  --isolate           A fresh process for every case
  --update            Accept drift from the snapshots
  --precheck "ARGV"   Scan each plugin first; its path is appended, or replaces {}
  --allow-network     Do without the network namespace
  --watch             Run again whenever a case or plugin changes

Reports
  --md FILE           Markdown
  --junit FILE        JUnit XML
  --json              JSON on stdout

Exit code 0: all passed. 1: some failed. 2: something could not be judged.`

const text = { type: 'string' } as const
const toggle = { type: 'boolean' } as const

const FLAGS = {
  plugin: text,
  config: text,
  profile: text,
  'disable-row': { type: 'string', multiple: true },
  snapshot: text,
  init: toggle,
  dsh: { type: 'string', multiple: true },
  timeout: text,
  filter: text,
  shard: text,
  jobs: text,
  isolate: toggle,
  update: toggle,
  precheck: text,
  'allow-network': toggle,
  watch: toggle,
  md: text,
  junit: text,
  json: toggle,
} as const

export interface Invocation {
  mode: 'once' | 'init' | 'watch'
  options: RunOptions
  json: boolean | undefined
  md: string | undefined
  junit: string | undefined
}

function parseConfig(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch (error) {
    throw new UserError(badFlags.notJson({ why: messageOf(error) }))
  }
}

export function parseInvocation(argv: string[]): Invocation {
  const { flags, positionals } = parseCommandLine(argv, FLAGS, { positionals: true })
  const { init, watch, json, md, junit, timeout, jobs, config, ...others } = flags
  const { 'disable-row': disableRows, 'allow-network': allowNetwork, ...sameName } = others
  if (init && !flags.plugin) throw new UserError(badFlags.initAlone())
  if (watch && (init || json)) throw new UserError(badFlags.notWithWatch({ flag: init ? '--init' : '--json' }))

  const all = {
    ...sameName,
    paths: positionals,
    disableRows,
    allowNetwork,
    config: config === undefined ? undefined : parseConfig(config),
    timeoutMs: timeout === undefined ? undefined : integerFlag('timeout', timeout, 1, MAX_MILLISECONDS),
    jobs: jobs === undefined ? undefined : integerFlag('jobs', jobs, 1, MAX_JOBS),
  }
  const given = Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined))
  const options = validate(RunOptions, given, badFlags.invalid())
  return { mode: init ? 'init' : watch ? 'watch' : 'once', options, json, md, junit }
}
