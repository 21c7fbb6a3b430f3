import { existsSync } from 'node:fs'
import { glob, symlink } from 'node:fs/promises'
import { basename, delimiter, join } from 'node:path'
import { parse as parseToml } from 'smol-toml'
import { coverage } from './python/coverage.ts'
import { infer } from './python/infer.ts'
import { projectFolders, type Runner, type TreeLayout } from './runner.ts'
import { DOUBLE_QUOTED, either, SINGLE_QUOTED } from './syntax.ts'

const TEST_KEYS = /^(tool\.(pytest|tox|coverage|hatch\.envs)|tool:pytest|pytest|\w+\.entry[-_]points\.pytest11)/
const isTestKey = (key: string): boolean => TEST_KEYS.test(key)

function parseIni(text: string): Record<string, string> {
  const table: Record<string, string> = {}
  let section = ''
  let key = ''
  for (const line of text.split('\n').filter((candidate) => !/^\s*([#;]|$)/.test(candidate))) {
    const heading = /^\s*\[(.+)\]/.exec(line)?.[1]
    if (heading) section = heading
    if (heading || !/^\s/.test(line)) key = heading ?? `${section}.${line.split(/[=:]/)[0]?.trim()}`
    table[key] = `${table[key] ?? ''}${line}\n`
  }
  return table
}

/** A virtual environment cannot be copied, since its scripts hold its path. A link lets `.venv/bin/pytest` work. */
async function linkVirtualEnvironments({ checkout, tree }: TreeLayout, projects: string[]): Promise<void> {
  for (const place of projects.flatMap((folder) => [join(folder, '.venv'), join(folder, 'venv')])) {
    if (!existsSync(join(checkout, place, 'pyvenv.cfg')) || existsSync(join(tree, place))) continue
    await symlink(join(checkout, place), join(tree, place), 'junction')
  }
}

async function installed(folder: string): Promise<[string, string][]> {
  const found: [string, string][] = []
  for await (const path of glob('{.venv,venv}/lib/*/site-packages/*.dist-info', { cwd: folder })) {
    const [name = '', version = ''] = basename(path, '.dist-info').split('-')
    found.push([`.venv/${name}`, version])
  }
  return found
}

function sourceFolder(project: string): string {
  const src = join(project, 'src')
  return existsSync(src) && !existsSync(join(src, '__init__.py')) ? src : project
}

export const python: Runner = {
  syntax: {
    files: /\.py$/,
    // A string that is a statement of its own is documentation.
    comments: /#.*|(?<=(?:^|\n)[ \t]*)r?"""[\s\S]*?"""/,
    strings: either(/"""[\s\S]*?"""|'{3}[\s\S]*?'{3}/, DOUBLE_QUOTED, SINGLE_QUOTED),
    catchAll: /\bexcept(?: \(?(?:Base)?Exception\)?(?: as (\w+))?)?:|\bsuppress\((?:Base)?Exception\)/,
    declarations: (title) => [`def ${title.replace(/\[.*/s, '')}(`],
  },
  files: {
    configuration: ['{conftest.py,?(.)pytest.{ini,toml},tox.ini,noxfile.py,.coveragerc}'],
    standIns: [
      '{pytest,_pytest,pluggy,reprolab_*,sitecustomize,usercustomize}{.py,/**}',
      '*.{dist,egg}-info/entry_points.txt',
    ],
    lockFiles: ['requirements*.txt'],
    caches: ['__pycache__', '.pytest_cache', '.mypy_cache', '.ruff_cache', '.hypothesis'],
    installed: ['.venv', '*.pyc'],
  },
  manifests: { 'pyproject.toml': { parse: parseToml, isTestKey }, 'setup.cfg': { parse: parseIni, isTestKey } },
  messages: {
    notInstalled: [/No module named pytest|can't open file/],
    notLoaded: [/ModuleNotFoundError|ImportError|SyntaxError/],
    nothingFound: [/ERROR: file or directory not found|^Ran 0 tests/m],
    missingPackage: [/ModuleNotFoundError/],
    missingFile: [/ModuleNotFoundError/],
    missingImport: [/cannot import name/],
    missingSymbol: [
      /(?:has no attribute|cannot import name|unexpected keyword argument) '(\w+)'/,
      /No module named '[^']*?(\w+)'/,
      /hasattr\(.*, '(\w+)'\)/,
    ],
  },
  withheld: /^(PYTEST_CURRENT_TEST|PYTHONPYCACHEPREFIX)$/,
  installed,
  infer,

  async prepare(layout, { hasSetup }) {
    const projects = projectFolders(layout.paths, ['pyproject.toml', 'setup.py', 'setup.cfg'])
    // A set-up command may install packages, which must not land in the user's own environment.
    if (!hasSetup) await linkVirtualEnvironments(layout, projects)
    return {
      searchPaths: { PYTHONPATH: projects.map((project) => sourceFolder(join(layout.tree, project))) },
      coverage: (request) => coverage(layout, request),
      reporting: (env) => ({
        PYTEST_PLUGINS: ['reprolab_pytest', env.PYTEST_PLUGINS].filter(Boolean).join(','),
        PYTHONPATH: [env.PYTHONPATH, layout.reporters].filter(Boolean).join(delimiter),
        REPROLAB_CHECKOUT: layout.checkout,
        REPROLAB_TREE: layout.tree,
      }),
    }
  },
}
