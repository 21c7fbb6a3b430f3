import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { paramDefs } from '../proxy/index.ts'
import { root } from './support/paths.ts'

const INTRODUCTION = `# Parameters

<!-- Generated from proxy/params/definitions.ts. To regenerate: npm test -- test/docs --update -->

Change them on the page, or with \`PATCH /api/weaknet/params\`. A change takes effect at once and is saved to
\`.dsh/weaknet-params.json\` under the server's working folder. A bad change is refused whole. \`--set key=value\` wins
over the file at the start, survives a reset, and is never saved; write lists as \`--set retryStatuses=429,503\`.

The file is one JSON object of the keys below, read at the start, with an optional \`"version": 1\`. Comments, trailing
commas, a BOM, CRLF and UTF-16 are fine, and the file of \`dsh-plugin-weaknet-adaptor\` loads as it is. A bad key is
named in a warning, ignored and kept. A file that cannot be read is named in a warning and never overwritten.

A cloned repository may bring this file, so it can never name an upstream, a relay or a command. Where git tracks it,
its \`probeUrl\` and economy keys are ignored.
`

function parametersPage() {
  const shown = (value) => (Array.isArray(value) ? value.join(', ') : JSON.stringify(value))
  const row = (def) =>
    `| \`${def.key}\` | ${shown(def.default)} | ${def.range} | ${def.description.en} ${def.effect.en} |`
  const sections = [...Map.groupBy(paramDefs, ({ group }) => group)].map(([group, defs]) =>
    [`## ${group}`, '', '| Key | Default | Range | Meaning |', '|---|---|---|---|', ...defs.map(row), ''].join('\n'),
  )
  return [INTRODUCTION, ...sections].join('\n')
}

test('the parameters page matches the definitions', async () => {
  await expect(parametersPage()).toMatchFileSnapshot('../docs/parameters.md')
})

test('every link between the pages leads to a file, and to a heading in it', () => {
  const anchorsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const links = globSync(['README*.md', 'docs/*.md'], { cwd: root }).flatMap((page) =>
    [...readFileSync(join(root, page), 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(
      ([, path, anchor]) => ({
        page,
        file: path ? join(root, dirname(page), path) : join(root, page),
        anchor,
      }),
    ),
  )
  expect(links.length).toBeGreaterThan(10)
  expect(
    links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))),
  ).toEqual([])
})
