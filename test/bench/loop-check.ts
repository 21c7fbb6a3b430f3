// How often the loop check takes ordinary text for a loop. The text is that of the installed packages, and system logs.
import { globSync, readFileSync, statSync } from 'node:fs'
import { RepetitionDetector } from '../../proxy/dialects/repetition.ts'
import { printTable, root } from './harness.ts'

const MOST_BYTES = 8e6
/** A shorter file could not raise an alarm. */
const SHORTEST_BYTES = 9000
const DSH = `${root}/test/toolchain/dsh/node_modules/.pnpm/*/node_modules`
const KINDS = {
  Code: [`${root}/node_modules/{undici,hono,yaml,openai}/**/*.{js,ts}`],
  'Tables and data': [
    `${root}/{.,test/*/*}/*lock.{json,yaml}`,
    `${root}/node_modules/**/*.json`,
    `${DSH}/**/data/*.json`,
  ],
  Logs: ['/var/log/**/*.log', `${root}/node_modules/**/{CHANGELOG,History}.md`],
  'English prose': [`${root}/node_modules/**/README.md`],
  'Chinese prose': [`${DSH}/@deepseek-ai/*/README.zh.md`],
}

function measure([kind, patterns]) {
  const texts = new Set()
  let bytes = 0
  for (const path of globSync(patterns).sort()) {
    const stats = statSync(path)
    if (bytes > MOST_BYTES || !stats.isFile() || stats.size < SHORTEST_BYTES) continue
    const before = texts.size
    if (texts.add(readFileSync(path, 'utf8')).size > before) bytes += stats.size
  }
  const startedAt = performance.now()
  const alarms = [...texts].filter((text) => {
    const detector = new RepetitionDetector()
    // As a model streams it.
    for (let at = 0; at < text.length; at += 3) detector.add(text.slice(at, at + 3))
    return detector.loopedTokens > 0
  })
  return [kind, texts.size, bytes / 1e6, alarms.length, ((performance.now() - startedAt) / bytes) * 1e6]
}

export function run() {
  printTable('The loop check', ['Text', 'Files', 'MB', 'Alarms', 'ms per MB'], Object.entries(KINDS).map(measure))
}
