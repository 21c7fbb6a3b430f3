import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { paramDefs } from '../proxy/index.ts'
import { root } from './support/paths.ts'

const INTRODUCTION = `# Parameters

<!-- Generated from proxy/params/definitions.ts: npm test -- test/docs --update -->

The defaults suit most links. To change one, use Settings on the page, which also gives each one's range and trade-off, or:

\`\`\`sh
ballast run --set maxWaitMs=7200000 --set retryStatuses=429,503 -- dsh web
\`\`\`

A change on the page, or by \`PATCH /api/weaknet/params\`, applies at once and is saved to \`.dsh/weaknet-params.json\` in
the server's working folder. \`--set\` wins over that file, survives a reset, and is never saved.

The file is one JSON object, read at the start. Comments are fine, and the file of \`dsh-plugin-weaknet-adaptor\` loads as
it is. A bad key or an unreadable file draws a warning and is left alone. A cloned repository may bring this file, so
where git tracks it, \`probeUrl\` and the economy keys are ignored.
`

function parametersPage() {
  const shown = (value) => (Array.isArray(value) ? value.join(',') : JSON.stringify(value))
  const item = (def) => `- \`${def.key}=${shown(def.default)}\`: ${def.description.en}`
  const sections = [...Map.groupBy(paramDefs, ({ group }) => group)].map(([group, defs]) =>
    [`## ${group}`, '', ...defs.map(item), ''].join('\n'),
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
