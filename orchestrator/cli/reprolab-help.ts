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
  status | abort | clean                 Show the run, end it, remove its worktrees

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
  --accept NAME        An old test that the test patch may remove, rename or skip, or a suspicion, as KIND:FILE
  --out DIR            Write report.json, report.md and summary.md there
  --set KEY=VALUE      repeats, timeoutMs, mutateMs, allowEnv, runDir, graceMs, maxOutputBytes, spillMaxBytes,
                       lockStaleMs
  --repo DIR  --run ID  --json

Exit: 0 proven or passed, 1 refuted, 2 wrong usage or set-up, 3 inconclusive.`
