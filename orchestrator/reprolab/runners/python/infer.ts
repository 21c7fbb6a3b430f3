import { posix } from 'node:path'
import type { Inference, Project } from '../runner.ts'

const PROJECT_FILES = ['pyproject.toml', 'setup.py', 'setup.cfg', 'tox.ini', 'pytest.ini']
const TEST_FILE = /(^|\/)(test[^/]*|[^/]*_tests?)\.py$/

async function prefersPytest({ paths, text }: Project): Promise<boolean> {
  if (paths.some((path) => /(^|\/)conftest\.py$|^pytest\.ini$/.test(path))) return true
  for (const path of paths.filter((it) => PROJECT_FILES.includes(it) || /^[\w-]*requirements[\w/-]*\.txt$/.test(it))) {
    if (/\bpytest\b/.test(await text(path))) return true
  }
  return false
}

function withUnittest(python: string, { paths }: Project, tests: string[]): Inference {
  const run = [python, '-m', 'unittest']
  const [first = paths.find((path) => TEST_FILE.test(path)) ?? ''] = tests
  const folder = posix.dirname(first)
  // Discovery enters only packages, so a plain folder of tests has to be named.
  const parents = folder === '.' ? [] : folder.split('/').map((_, at, names) => names.slice(0, at + 1).join('/'))
  const plain = parents.findLast((parent) => !paths.includes(`${parent}/__init__.py`))
  const suite = [...run, 'discover', ...(plain ? ['-s', plain] : [])]
  if (!plain) return { suite, target: tests.length > 0 ? [...run, ...tests] : undefined }
  return { suite, target: tests.length === 1 ? [...suite, '-p', posix.basename(first)] : undefined }
}

/** Looks for programs and never starts one, since a step that only freezes a test runs none of the project's code. */
export async function infer(project: Project): Promise<Inference | undefined> {
  const { folder, paths, changedTests } = project
  const isProject = PROJECT_FILES.some((name) => paths.includes(name))
  if (!isProject && (folder !== '.' || changedTests.length === 0)) return undefined
  const tests = changedTests.filter((path) => TEST_FILE.test(path))
  const environment = ['.venv', 'venv'].find((name) => project.isInCheckout(`${name}/bin/python`))
  const python = environment ? `${environment}/bin/python` : 'python3'
  const hasPytest = environment ? project.isInCheckout(`${environment}/bin/pytest`) : project.isOnPath('pytest')

  const texts = await Promise.all(tests.map((path) => project.text(path)))
  const onlyUnittest = texts.length > 0 && texts.every((text) => /TestCase\b/.test(text) && !/\bpytest\b/.test(text))
  if (onlyUnittest && !(hasPytest && (await prefersPytest(project)))) return withUnittest(python, project, tests)
  const suite = hasPytest && !environment ? ['pytest'] : [python, '-m', 'pytest']
  return { suite, target: tests.length > 0 ? [...suite, ...tests] : undefined }
}
