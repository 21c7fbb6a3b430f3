import { existsSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { UserError } from '../../../common/errors.ts'
import { writeAtomically } from '../../../common/files.ts'
import { existingProfiles } from '../bundles.ts'
import { DshConfig } from '../config.ts'
import { profilePatch, servesEveryProfile, settingsFile } from '../home.ts'
import { hasPlugin, removeCommand } from '../plugin.ts'
import type { Dsh } from '../releases.ts'
import { type Refusal, runPluginCommand } from './apply.ts'
import { editMessages } from './messages.ts'
import type { SetupRecord } from './record.ts'
import { type Edit, readForEditing, revertEdit } from './row-edits.ts'
import { restoreConfig } from './upstreams.ts'
import { deleteRecord, stepByHand, writeRecord } from './write-record.ts'
import { NotEditable } from './yaml-text.ts'

export interface UndoPlan {
  /** The new text of each file. */
  texts: Map<string, string>
  reverted: Edit[]
  /** Settings that the user has changed since, which stay. */
  kept: Edit[]
  /** The profiles that lose the plugin. */
  removals: string[]
  /** The record for the other profiles, if any stays set up. */
  remaining: SetupRecord | undefined
}

/** Where an edit may be by now: DSH 0.1.7 moves settings.yaml into the patch of a profile. */
function placesOf(home: string, { file }: Edit): string[] {
  if (existsSync(file)) return [file]
  const heirs = file === settingsFile(home) ? existingProfiles(home) : []
  return heirs.map((profile) => profilePatch(home, profile)).filter(existsSync)
}

function revertIn(home: string, text: string, edit: Edit): string | undefined {
  const { file, row, isNewPatch } = edit
  try {
    return revertEdit(text, edit, isNewPatch ? new DshConfig(home, basename(dirname(file))).inherited(row) : {})
  } catch (cause) {
    if (!(cause instanceof NotEditable)) throw cause
    throw new UserError(editMessages.cannotUndo({ file, step: stepByHand(edit) }), { cause })
  }
}

/** While a file that serves every profile points at Ballast, each needs the plugin, so none is undone alone. */
export function planUndo(home: string, record: SetupRecord, profile: string | undefined): UndoPlan {
  const isWhole = profile === undefined || record.edits.some(({ file }) => servesEveryProfile(home, file))
  const edits = record.edits.filter(({ file }) => isWhole || file === profilePatch(home, profile))
  const texts = new Map<string, string>()
  const [reverted, kept]: [Edit[], Edit[]] = [[], []]
  for (const edit of edits.toReversed()) {
    const count = reverted.length
    for (const file of placesOf(home, edit)) {
      const text = revertIn(home, texts.get(file) ?? readForEditing(file), { ...edit, file })
      if (text === undefined) continue
      texts.set(file, text)
      reverted.unshift({ ...edit, file })
    }
    if (reverted.length === count && existsSync(edit.file)) kept.unshift(edit)
  }
  const plugins = record.plugins.filter((name) => isWhole || name === profile)
  const rest = {
    ...record,
    edits: record.edits.filter((edit) => !edits.includes(edit)),
    plugins: record.plugins.filter((name) => !plugins.includes(name)),
  }
  const remaining = rest.edits.length + rest.plugins.length > 0 ? rest : undefined
  return { texts, reverted, kept, removals: plugins.filter((name) => hasPlugin(home, name)), remaining }
}

/** DSH's files come first, so that an interruption leaves a DSH that works. */
export async function applyUndo(home: string, record: SetupRecord, plan: UndoPlan, dsh: Dsh): Promise<Refusal[]> {
  for (const [file, text] of plan.texts) await writeAtomically(file, text)
  // A broken config.json is a reason to undo, and a spare upstream in it does no harm.
  if (!plan.remaining) await restoreConfig(record).catch(() => {})
  const refusals = await Promise.all(
    plan.removals.map((name) => runPluginCommand(removeCommand(dsh.bin, name), name, dsh)),
  )
  await (plan.remaining ? writeRecord(home, plan.remaining) : deleteRecord(home))
  return refusals.flat()
}
