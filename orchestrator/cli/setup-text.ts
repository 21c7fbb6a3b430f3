/** How `ballast setup` lays out what it will change. */
import type { Message } from '../../common/message.ts'
import { displayUrl } from '../../proxy/index.ts'
import { addCommand, PLUGIN_PACKAGE, PLUGIN_ROW } from '../dsh/plugin.ts'
import type { Refusal } from '../dsh/setup/apply.ts'
import type { Plan, PlannedChange } from '../dsh/setup/plan.ts'
import type { SetupRecord } from '../dsh/setup/record.ts'
import type { Change, Edit } from '../dsh/setup/row-edits.ts'
import type { UndoPlan } from '../dsh/setup/undo.ts'
import { configFile } from '../dsh/setup/upstreams.ts'
import { joinWords } from '../process/words.ts'
import { say } from '../text/language.ts'
import { oneLine } from '../text/printable.ts'
import { setupMessages, undoMessages } from './setup-messages.ts'

const indented = (lines: string[]): string[] => lines.map((line) => `  ${oneLine(line)}`)
const settingOf = ({ row, keys }: Change): string => [row, ...keys].join('.')

/** A gateway's URL may hold a key. */
function shown(value: unknown): string {
  if (Array.isArray(value)) return joinWords(value.map(String))
  const text = String(value).replace(/^["']|["']$/g, '')
  return /^https?:/.test(text) && URL.canParse(text) ? displayUrl(new URL(text)) : text
}

function byFile<Item extends Change>(items: Item[], describe: (item: Item) => string): string[][] {
  return [...Map.groupBy(items, ({ file }) => file)].map(([file, own]) => [
    say(setupMessages.inFile({ file })),
    ...indented(own.map(describe)),
  ])
}

function paragraphs(parts: string[][]): string {
  return parts
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')
}

export function describePlan({ installs, changes, upstreams, relay, notes }: Plan, ballastHome: string): string {
  const describe = (change: PlannedChange): string =>
    `${settingOf(change)}: ${change.old === undefined ? '' : `${shown(change.old)} -> `}${shown(change.value)}`
  const added = [...upstreams].map(([name, url]) => `upstreams.${name}.url: ${shown(url)}`)
  if (relay) added.push(`relay: ${relay}`)
  return paragraphs([
    installs.length > 0 ? [say(setupMessages.install({ profiles: installs }))] : [],
    ...byFile(changes, describe),
    added.length > 0 ? [say(setupMessages.inFile({ file: configFile(ballastHome) })), ...indented(added)] : [],
    notes.map(say).map(oneLine),
  ])
}

function describeRevert(edit: Edit): string {
  const setting = settingOf(edit)
  return say(edit.was ? undoMessages.restored({ setting, value: shown(edit.was) }) : undoMessages.removed({ setting }))
}

export function describeUndo({ reverted, kept, removals, remaining }: UndoPlan, record: SetupRecord): string {
  const entries = [...Object.keys(record.upstreams), ...(record.relay ? [undoMessages.relay()] : [])]
  return paragraphs([
    ...byFile(reverted, describeRevert),
    removals.length > 0 ? [say(undoMessages.removePlugin({ profiles: removals }))] : [],
    !remaining && entries.length > 0 ? [say(undoMessages.removeFromConfig({ entries }))] : [],
    kept
      .filter(({ row }) => row !== PLUGIN_ROW)
      .map((edit) => oneLine(say(undoMessages.kept({ setting: settingOf(edit), file: edit.file })))),
  ])
}

const reasonLines = (reason: Message): string[] => indented(say(reason).split(/\r?\n/).filter(Boolean).slice(-5))

export function installByHand({ profile, reason }: Refusal, tarball: string, dsh: string): string {
  const command = joinWords(addCommand(dsh, profile, tarball))
  return [
    say(setupMessages.notAdded({ profile })),
    ...reasonLines(reason),
    say(setupMessages.addByHand()),
    ...indented([setupMessages.addInApp({ file: tarball }), setupMessages.addInShell({ command })].map(say)),
  ].join('\n')
}

export function removeByHand({ profile, reason }: Refusal): string {
  return [
    say(undoMessages.notRemoved({ profile })),
    ...reasonLines(reason),
    say(undoMessages.removeByHand({ name: PLUGIN_PACKAGE })),
  ].join('\n')
}
