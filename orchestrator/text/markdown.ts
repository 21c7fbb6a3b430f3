/** Markdown in which other people's text stays text. */
import { oneLine, printable } from './printable.ts'

function fenceFor(text: string, shortest: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), shortest))
}

/** One line that renders as it reads: no markup or link. A zero-width space keeps an at sign from notifying anyone. */
export function prose(text: string): string {
  return printable(text)
    .replace(/\s*\n\s*/g, ' ')
    .replace(/[\\`*_[\]<>|&~#$!]|:(?=\/\/)|(?<=www)\./g, '\\$&')
    .replace(/@(?=\w)/g, '@&#8203;')
}

export function code(text: string): string {
  const fence = fenceFor(text, 1)
  const padding = text.includes('`') ? ' ' : ''
  return `${fence}${padding}${oneLine(text)}${padding}${fence}`
}

export function block(text: string, language = 'text'): string {
  const fence = fenceFor(text, 3)
  return `${fence}${language}\n${printable(text).replace(/\n$/, '')}\n${fence}`
}

/** The cells are Markdown already. */
export function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}
