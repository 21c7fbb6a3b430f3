import { expect, test } from 'vitest'
import { openRepository } from '../../../orchestrator/reprolab/git/repository.ts'
import { resolveRange } from '../../../orchestrator/reprolab/git/revisions.ts'
import { writeFiles } from '../../support/paths.ts'
import { needPytest, projects } from './projects.ts'
import { NOTHING_GIVEN, scratchRepo } from './scratch-repo.ts'

test.for(projects)(
  '$runner: a branch is proven, and the line that its test never runs is found',
  async (project, context) => {
    const { runner, failing, withUnrunLine } = project
    if (runner === 'pytest') needPytest(context)
    if (project.isInstalled?.() === false) context.skip()
    const repo = scratchRepo(project)
    repo.git('checkout', '--quiet', '-b', 'fix')
    writeFiles(repo.folder, { ...project.test, ...withUnrunLine })
    const head = repo.commit()

    const measured = runner === 'bun' ? [] : Object.keys(withUnrunLine)
    expect(await repo.prove({}, NOTHING_GIVEN)).toMatchObject({
      verdict: 'proven',
      evidence: 'per-test',
      redStrength: 'strong',
      baseline: repo.baseline,
      head,
      plan: { inferred: ['target', 'suite'] },
      suspicions: measured.map((file) => ({ kind: 'uncovered', file, line: 3 })),
      patches: { test: { files: Object.keys(project.test) } },
      versions: { runners: [expect.stringMatching(`^${runner}`)] },
      gates: [
        { tests: [{ name: failing, message: expect.stringMatching(/3.*1|1.*3/s) }] },
        { tests: [{ name: failing }] },
        { attempts: [{ counts: { passed: 1 } }, { counts: { passed: 2 } }] },
      ],
    })
    expect(repo.git('status', '--porcelain')).toBe('')
  },
)

test('the base is where the branch left the default one, however that has moved or is called', async () => {
  const repo = scratchRepo()
  const commit = (name) => {
    writeFiles(repo.folder, { [name]: '' })
    return repo.commit()
  }
  const repository = await openRepository(repo.folder, repo.env)
  const range = (request, env = {}) => resolveRange(repository, request, { env, progress() {} })
  const fork = commit('fork')
  repo.git('checkout', '--quiet', '-b', 'fix')
  const head = commit('fix')
  repo.git('checkout', '--quiet', 'main')
  commit('later')
  repo.git('update-ref', 'refs/remotes/origin/main', repo.baseline)

  // On the default branch, the change is what has not been pushed.
  expect((await range({})).baseline).toBe(repo.baseline)
  expect(await range({ base: 'main...fix' })).toEqual({ baseline: fork, head, headName: 'fix' })
  repo.git('checkout', '--quiet', 'fix')
  for (const request of [{}, { base: 'main' }])
    expect(await range(request)).toEqual({ baseline: fork, head, headName: undefined })

  repo.git('update-ref', 'refs/remotes/origin/stable', repo.baseline)
  expect((await range({}, { GITHUB_BASE_REF: 'stable' })).baseline).toBe(repo.baseline)
  repo.git('branch', '--move', 'main', 'unusual')
  repo.git('update-ref', '-d', 'refs/remotes/origin/main')
  await expect(range({})).rejects.toThrow('--base')
  repo.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/stable')
  expect((await range({})).baseline).toBe(repo.baseline)
})
