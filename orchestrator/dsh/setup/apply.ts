import { isDeepStrictEqual } from 'node:util'
import { UserError } from '../../../common/errors.ts'
import { writeAtomically } from '../../../common/files.ts'
import { type Message, verbatim } from '../../../common/message.ts'
import { openHome } from '../../installation.ts'
import { runProcess } from '../../process/run.ts'
import { profilePatch, servesEveryProfile } from '../home.ts'
import { addCommand, hasCurrentPlugin, hasPlugin, packPlugin } from '../plugin.ts'
import type { Dsh } from '../releases.ts'
import { editMessages } from './messages.ts'
import { changesConfig, type Plan, type PlannedChange } from './plan.ts'
import type { SetupRecord } from './record.ts'
import { applyChange, type Edit, isStillSetups, readForEditing } from './row-edits.ts'
import { configFile, withConfig } from './upstreams.ts'
import { writeRecord } from './write-record.ts'
import { NotEditable } from './yaml-text.ts'

const TIMEOUT_MS = 300_000

/** A profile in which `dsh plugin` failed. */
export interface Refusal {
  profile: string
  reason: Message
}

export async function runPluginCommand(argv: string[], profile: string, { env }: Dsh): Promise<Refusal[]> {
  const { code, stdout, stderr, startError } = await runProcess(argv, { env, timeoutMs: TIMEOUT_MS })
  if (code === 0) return []
  const [program = ''] = argv
  if (startError) return [{ profile, reason: editMessages.programMissing({ program }) }]
  const output = String(Buffer.concat([stdout, stderr])).trim()
  return [{ profile, reason: output ? verbatim(output) : editMessages.programFailed({ program }) }]
}

/** A second edit of one setting keeps what the first had found, unless the user has changed it in between. */
function withEdit(edits: readonly Edit[], edit: Edit, old: unknown): Edit[] {
  const earlier = edits.find(({ file, row, keys }) =>
    isDeepStrictEqual([file, row, keys], [edit.file, edit.row, edit.keys]),
  )
  if (!earlier) return [...edits, edit]
  const isNewPatch = earlier.isNewPatch || edit.isNewPatch
  const merged = isStillSetups(earlier, old) ? { ...earlier, value: edit.value } : { ...edit, isNewPatch }
  return edits.map((one) => (one === earlier ? merged : one))
}

function editFiles(
  changes: PlannedChange[],
  earlier: readonly Edit[],
): { texts: Map<string, string>; edits: readonly Edit[] } {
  const texts = new Map<string, string>()
  let edits = earlier
  for (const { old, inherited, ...change } of changes) {
    try {
      const { text, edit } = applyChange(texts.get(change.file) ?? readForEditing(change.file), change, inherited)
      texts.set(change.file, text)
      edits = withEdit(edits, edit, old)
    } catch (cause) {
      if (!(cause instanceof NotEditable)) throw cause
      throw new UserError(editMessages.rowNotEditable({ row: change.row, file: change.file }), { cause })
    }
  }
  return { texts, edits }
}

/**
 * A profile is pointed at Ballast only once it has the plugin, or nothing would start the server for it.
 * So a file that serves every profile waits for the last of them.
 */
export async function applyPlan(
  home: string,
  plan: Plan,
  earlier: SetupRecord,
  dsh: Dsh,
): Promise<{ ready: string[]; refusals: Refusal[]; tarball: string }> {
  const tarball = await packPlugin(home)
  const newcomers = plan.installs.filter((profile) => !hasPlugin(home, profile))
  const install = (profile: string): Promise<Refusal[]> =>
    runPluginCommand(addCommand(dsh.bin, profile, tarball), profile, dsh)
  const failures = (await Promise.all(plan.installs.map(install))).flat()
  const refusals = failures.filter(({ profile }) => !hasCurrentPlugin(home, profile))

  const installed = plan.profiles.filter((profile) => refusals.every((refusal) => refusal.profile !== profile))
  const isWaiting = refusals.length > 0 && plan.changes.some(({ file }) => servesEveryProfile(home, file))
  const ready = isWaiting ? [] : installed
  const isDue = ({ file }: PlannedChange): boolean =>
    refusals.length === 0 || ready.some((profile) => file === profilePatch(home, profile))
  const plugins = [...new Set([...earlier.plugins, ...newcomers.filter((profile) => installed.includes(profile))])]
  if (plugins.length > earlier.plugins.length) await writeRecord(home, { ...earlier, plugins })
  if (ready.length === 0) return { ready, refusals, tarball }

  const { texts, edits } = editFiles(plan.changes.filter(isDue), earlier.edits)
  const record = { ...earlier, plugins, edits }
  const config = changesConfig(plan) ? withConfig(record, plan.upstreams, plan.relay) : undefined
  // In this order, an interruption leaves a DSH that works and a record that can undo it.
  await writeRecord(home, config?.record ?? record)
  if (config) await writeAtomically(configFile(openHome({ BALLAST_HOME: record.ballastHome })), config.text)
  const files = [...texts].sort(([a], [b]) => Number(servesEveryProfile(home, a)) - Number(servesEveryProfile(home, b)))
  for (const [file, text] of files) await writeAtomically(file, text)
  return { ready, refusals, tarball }
}
