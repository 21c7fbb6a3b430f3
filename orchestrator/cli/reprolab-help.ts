import { type Config, DEFAULT_CONFIG } from '../reprolab/config.ts'

const MEANINGS: Record<keyof Config, string> = {
  repeats: 'Runs of RED and of GREEN. A suspected regression is rerun one time fewer, at least once',
  timeoutMs: 'For each command',
  mutateMs: 'For all the changes of --mutate',
  graceMs: 'From SIGTERM to SIGKILL, for the whole process tree',
  allowEnv: 'Private variables that tests may have, separated by commas',
  runDir: 'Holds a folder for each run',
  maxOutputBytes: "How much of the end of a command's output is kept, in output/*.log",
  spillMaxBytes: 'How much before that, in *.spill.log. Also the most that is read for results',
  lockStaleMs: 'When a silent step loses the repository. A dead one on this host loses it at once',
}

const settings = Object.entries(MEANINGS).map(
  ([key, meaning]) => `  ${`${key}=${String(DEFAULT_CONFIG[key as keyof Config])}`.padEnd(25)}${meaning}`,
)

export const help = `Usage: ballast reprolab STEP [options]

Proves that a fix fixes a bug: a test fails without it, passes with it, and no other test gets worse.

All at once
  prove [--base REV] [--head REV] [TEST OPTIONS] [CHECKS] [--accept NAME]... [--out DIR] [-- TARGET...]
                                         With no arguments, proves this branch against the default one
  replay REPORT.json [--yes] [--head REV] [CHECKS] [--out DIR]
                                         Run a report's gates again: on its patches, or on --head

Step by step
  start [--base REV]                     Freeze the baseline, create the control and candidate worktrees
  set-test [--patch FILE] [TEST OPTIONS] [-- TARGET...]
                                         Freeze the test, from the control tree unless a patch is given
  verify-red [--accept-exit-code]        The test must fail on the baseline
  set-fix [--patch FILE]                 Freeze the fix, from the candidate tree unless a patch is given
  verify-green [--ablate] [--mutate]     The same test must pass with the fix
  verify-regression [--suite "ARGV"] [--accept NAME]... [--accept-exit-code] [--strict]
                                         No test of the suite may get worse
  report [--strict] [--accept NAME]...   Write report.json and report.md
  status | abort | clean                 Show the run, end it, remove its worktrees.
                                         clean saves edits that were never frozen as *.unfrozen.patch

Test options, inferred unless given
  -- TARGET...         The command that runs the test for the bug
  --suite "ARGV"       The command that runs every test
  --setup "ARGV"       Prepares each clean tree, such as a build or an install. "" for none
  --cwd DIR            Where the commands run, from the top of the repository (given ones: where you are)
  --junit GLOB         JUnit XML that the commands write, for a runner that reprolab does not know
  --test-path GLOB     These files are tests, whatever their names suggest
  --source-path GLOB   These files are production code, whatever their names suggest
  --accept-exit-code   Accept an exit code as evidence where a command gives no test results

Checks
  --strict             A suspicion that has not been accepted makes the verdict inconclusive
  --mutate             Make small changes to the fix, and list those that the test does not notice
  --ablate             Revert each hunk of the fix in turn, and list those that the test does not need

Other options
  --base REV           What the change is based on: its merge base with the head counts. Also A...B
  --accept NAME        An old test that the test patch may remove, rename, skip or rewrite,
                       or a suspicion, as KIND, KIND:FILE or KIND:FILE:LINE
  --patch FILE         A patch in place of the worktree, or - for standard input. A fix goes on top of the test
  --out DIR            Write report.json, report.md and summary.md there
  --repo DIR           The checkout or one of its worktrees. Default: where you are
  --run ID             The run to act on. Default: the repository's latest
  --json               Print one JSON document

Settings, from reprolab.json in BALLAST_HOME, then from --set KEY=VALUE, never from the repository. A run keeps its own.
${settings.join('\n')}

Exit: 0 proven or passed, 1 refuted, 2 wrong usage or set-up, 3 inconclusive.`
