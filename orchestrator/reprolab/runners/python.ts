import { existsSync } from 'node:fs'
import { symlink } from 'node:fs/promises'
import { delimiter, join } from 'node:path'
import { parse as parseToml } from 'smol-toml'
import { projectFolders, type Runner, type TreeLayout } from './runner.ts'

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

function sourceFolder(project: string): string {
  const src = join(project, 'src')
  return existsSync(src) && !existsSync(join(src, '__init__.py')) ? src : project
}

export const python: Runner = {
  files: {
    configuration: ['{conftest.py,?(.)pytest.{ini,toml},tox.ini,noxfile.py,.coveragerc}'],
    standIns: [
      '{pytest,_pytest,pluggy,reprolab_pytest,sitecustomize,usercustomize}{.py,/**}',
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
    nothingFound: [/ERROR: file or directory not found/],
    missingPackage: [/ModuleNotFoundError/],
    missingImport: [/cannot import name/],
    missingSymbol: [
      /(?:has no attribute|cannot import name|unexpected keyword argument) '(\w+)'/,
      /No module named '[^']*?(\w+)'/,
      /hasattr\(.*, '(\w+)'\)/,
    ],
  },
  withheld: /^(PYTEST_CURRENT_TEST|PYTHONPYCACHEPREFIX)$/,
  declarations: (title) => [`def ${title.replace(/\[.*/s, '')}(`],

  async prepare(layout, { hasSetup }) {
    const projects = projectFolders(layout.paths, ['pyproject.toml', 'setup.py', 'setup.cfg'])
    // A set-up command may install packages, which must not land in the user's own environment.
    if (!hasSetup) await linkVirtualEnvironments(layout, projects)
    return {
      searchPaths: { PYTHONPATH: projects.map((project) => sourceFolder(join(layout.tree, project))) },
      reporting: (env) => ({
        PYTEST_PLUGINS: ['reprolab_pytest', env.PYTEST_PLUGINS].filter(Boolean).join(','),
        PYTHONPATH: [env.PYTHONPATH, layout.reporters].filter(Boolean).join(delimiter),
        REPROLAB_CHECKOUT: layout.checkout,
        REPROLAB_TREE: layout.tree,
      }),
    }
  },
}
