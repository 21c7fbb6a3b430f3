/** What `ballast setup` says. */
import { displayUrl } from '../../proxy/index.ts'
import { addCommand, PLUGIN_PACKAGE, PLUGIN_ROW } from '../dsh/plugin.ts'
import type { Refusal } from '../dsh/setup/apply.ts'
import type { Plan, PlannedChange } from '../dsh/setup/plan.ts'
import type { SetupRecord } from '../dsh/setup/record.ts'
import type { Change, Edit } from '../dsh/setup/row-edits.ts'
import type { UndoPlan } from '../dsh/setup/undo.ts'
import { configFile } from '../dsh/setup/upstreams.ts'
import { joinWords } from '../process/words.ts'
import { oneLine } from '../text/printable.ts'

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
    `In ${file}`,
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
    installs.length > 0 ? [`Install Ballast's plugin, which starts the server, for: ${installs.join(', ')}`] : [],
    ...byFile(changes, describe),
    added.length > 0 ? [`In ${configFile(ballastHome)}`, ...indented(added)] : [],
    notes.map(oneLine),
  ])
}

export function describeUndo({ reverted, kept, removals, remaining }: UndoPlan, record: SetupRecord): string {
  const added = [...Object.keys(record.upstreams), ...(record.relay ? ['the relay'] : [])]
  const describe = (edit: Edit): string => `${settingOf(edit)}: ${edit.was ? `back to ${shown(edit.was)}` : 'removed'}`
  return paragraphs([
    ...byFile(reverted, describe),
    removals.length > 0 ? [`Remove Ballast's plugin from: ${removals.join(', ')}`] : [],
    !remaining && added.length > 0 ? [`Remove from config.json, unless you changed it: ${added.join(', ')}`] : [],
    kept
      .filter(({ row }) => row !== PLUGIN_ROW)
      .map((edit) => oneLine(`${settingOf(edit)} in ${edit.file} has been changed since, and stays as it is.`)),
  ])
}

const reasonLines = (reason: string): string[] => indented(reason.split(/\r?\n/).filter(Boolean).slice(-5))

export function installByHand({ profile, reason }: Refusal, tarball: string, dsh: string): string {
  return [
    `The plugin could not be added to the profile "${profile}", which is therefore left as it was:`,
    ...reasonLines(reason),
    'Add it by hand, and then run this command again.',
    `  In a desktop app, give its Plugins page this file: ${tarball}`,
    `  Otherwise, with dsh and pnpm on PATH: ${joinWords(addCommand(dsh, profile, tarball))}`,
  ].join('\n')
}

export function removeByHand({ profile, reason }: Refusal): string {
  return [
    `The plugin could not be removed from the profile "${profile}":`,
    ...reasonLines(reason),
    `It starts nothing now. Remove ${PLUGIN_PACKAGE} on the app's Plugins page.`,
  ].join('\n')
}
