import { homedir } from 'node:os'
import * as Schema from 'effect/Schema'
import { rule } from './cases/rule.ts'
import { Milliseconds, Profile } from './cases/schema.ts'
import { judging } from './messages.ts'

export const DEFAULT_TIMEOUT_MS = 30_000
export const MAX_JOBS = 32

const option = <Type extends Schema.Top>(schema: Type, description: string) =>
  Schema.optionalKey(schema.annotate({ description }))

const Words = Schema.Array(Schema.NonEmptyString)

const Shard = Schema.String.check(
  rule((text: string) => {
    const [index = 0, total = 0] = /^\d+\/\d+$/.test(text) ? text.split('/').map(Number) : []
    return (index >= 1 && index <= total) || judging.badShard()
  }),
)

/** What to run and how: the flags of the command, and the body of the route. */
export const RunOptions = Schema.Struct({
  paths: option(Words, 'Case files, and folders to search for them'),
  plugin: option(Schema.NonEmptyString, 'A file, package folder or tarball to check without a case'),
  config: option(Schema.Json, 'The config of that plugin'),
  profile: option(Profile, 'The DSH profile for that plugin'),
  disableRows: option(Words, 'DSH rows to switch off for that plugin'),
  snapshot: option(Schema.NonEmptyString, 'The file that records the schemas of that plugin'),
  dsh: option(Schema.Union([Schema.NonEmptyString, Words]), 'The dsh program, or several; by default the one on PATH'),
  timeoutMs: option(Milliseconds, 'The limit for each case'),
  filter: option(Schema.NonEmptyString, 'Runs only the cases whose file or name contains this'),
  shard: option(Shard, 'i/n runs the i-th of n parts'),
  jobs: option(Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: MAX_JOBS })), 'DSH processes at once'),
  isolate: option(Schema.Boolean, 'Gives every case a fresh process'),
  update: option(Schema.Boolean, 'Accepts drift from the snapshots'),
  precheck: option(Schema.NonEmptyString, 'A scanner that must accept each plugin before it is loaded'),
  allowNetwork: option(Schema.Boolean, 'Does without the network namespace'),
}).check(
  rule(({ plugin, config, profile, disableRows, snapshot }) => {
    const stray = plugin === undefined && (config ?? profile ?? disableRows ?? snapshot) !== undefined
    return !stray || judging.needPlugin()
  }),
)

export type RunOptions = typeof RunOptions.Type

/** Where a run is started from. */
export interface Surroundings {
  cwd: string
  env: NodeJS.ProcessEnv
}

/** No shell has seen the paths that come from the page, a route or `runCases`. */
export function expandHome(options: RunOptions, { env }: Surroundings): RunOptions {
  const expand = (path: string): string => path.replace(/^~(?=$|[\\/])/, () => env.HOME ?? homedir())
  const { paths, plugin, snapshot, dsh } = options
  return {
    ...options,
    paths: paths?.map(expand),
    plugin: plugin && expand(plugin),
    snapshot: snapshot && expand(snapshot),
    dsh: [dsh ?? []].flat().map(expand),
  }
}
