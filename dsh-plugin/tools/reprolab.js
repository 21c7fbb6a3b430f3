/** @import { Parameter, Tool } from '../types/tool.d.ts' */
import { ASKS } from './approval.js'
import { defineTool } from './register.js'
import { findRun, record, start, verify } from './reprolab-steps.js'
import { describeRun } from './reprolab-text.js'

/** @satisfies {Parameter} */
const run = { type: 'string', description: "The run's id. Default: this workspace's latest run." }

/** @satisfies {Parameter} */
const suite = { type: 'array', description: 'The command for the whole suite, as words: ["npm", "test"].' }

/** @satisfies {Parameter} */
const acceptExitCode = {
  type: 'boolean',
  description: 'Accept an exit code where the command gives no test results. This weakens the proof.',
}

/** @type {Tool[]} */
export const reprolabTools = [
  defineTool({
    name: 'reprolab_start',
    description:
      'Begin a proof that a fix mends a bug: a new test fails without it (RED), passes with it (GREEN), and the ' +
      'suite is no worse (REGRESSION). Call it before you write the test or the fix. It creates two worktrees of a ' +
      'commit, without uncommitted changes. Write the test in the control tree, then call reprolab_set_test. ' +
      'It uses git outside the sandbox, so the user is asked first.',
    parameters: {
      repo: { type: 'string', description: 'A git checkout in the workspace. Default: the workspace.' },
      base: { type: 'string', description: 'The commit that has the bug. Default: HEAD.' },
    },
    run: (args, caller) => start(caller, args).then(describeRun),
  }),
  defineTool({
    name: 'reprolab_set_test',
    description:
      'Freeze the test that you wrote in the control tree, and its commands. Only test files may have changed. ' +
      'Commands that you leave out are inferred, and no shell runs them. Then call reprolab_verify_red.',
    parameters: {
      run,
      target: {
        type: 'array',
        description: 'The command for the new test, as words: ["node", "--test", "test/bug.test.js"].',
      },
      suite,
      setup: { type: 'array', description: 'A command that prepares each clean tree, such as a build.' },
      cwd: { type: 'string', description: 'Where the commands run, from the top of the repository.' },
      junit: {
        type: 'string',
        description: 'A glob for JUnit XML that the commands write, if their output is not read.',
      },
      testPaths: { type: 'array', description: 'Globs for test files with unusual names.' },
      sourcePaths: { type: 'array', description: 'Globs for production files that are named like tests.' },
    },
    run: (args, caller) => record(caller, 'set-test', args).then(describeRun),
  }),
  defineTool({
    name: 'reprolab_verify_red',
    description:
      'Show that the frozen test fails without a fix. When this gate passes, write the fix in the candidate tree ' +
      `and call reprolab_set_fix. ${ASKS}`,
    parameters: { run, acceptExitCode },
    run: (args, caller) => verify(caller, 'red', args).then(describeRun),
  }),
  defineTool({
    name: 'reprolab_set_fix',
    description:
      'Freeze the fix that you wrote in the candidate tree. It may not touch tests. Then call reprolab_verify_green.',
    parameters: { run },
    run: (args, caller) => record(caller, 'set-fix', args).then(describeRun),
  }),
  defineTool({
    name: 'reprolab_verify_green',
    description: `Show that the frozen test passes with the frozen fix. Then call reprolab_verify_regression. ${ASKS}`,
    parameters: {
      run,
      ablate: { type: 'boolean', description: 'Also find the hunks of the fix that are not needed.' },
      mutate: { type: 'boolean', description: 'Also find small changes to the fix that the test does not notice.' },
    },
    run: (args, caller) => verify(caller, 'green', args).then(describeRun),
  }),
  defineTool({
    name: 'reprolab_verify_regression',
    description: `Show that the whole suite is no worse with the fix than without. Then call reprolab_report. ${ASKS}`,
    parameters: {
      run,
      suite,
      accept: {
        type: 'array',
        description: 'Old tests that the test patch may remove, rename or skip, by name, and suspicions, as kind:file.',
      },
      acceptExitCode,
    },
    run: (args, caller) => verify(caller, 'regression', args).then(describeRun),
  }),
  defineTool({
    name: 'reprolab_report',
    description:
      'Write the report, whose verdict is proven, refuted or inconclusive. Tell the user the verdict as it is, each ' +
      "suspicion, and where the report lies. The test and the fix are not applied to the user's checkout.",
    parameters: { run },
    run: (args, caller) => record(caller, 'report', args).then(describeRun),
  }),
  defineTool({
    name: 'reprolab_status',
    description: "Show a run's stage, its gates and what to do next. Call it when you are unsure, or resume work.",
    parameters: { run },
    run: (args, caller) => findRun(caller, args.run).then(describeRun),
  }),
  defineTool({
    name: 'reprolab_abort',
    description: 'End a run without a proof, so that reprolab_start can begin another. Its worktrees are kept.',
    parameters: { run },
    run: (args, caller) => record(caller, 'abort', args).then(describeRun),
  }),
]
