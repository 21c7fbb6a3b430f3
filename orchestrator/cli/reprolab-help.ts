export const help = `Usage: ballast reprolab STEP [options]

Proves that a fix fixes a bug: a test fails without it, passes with it, and no other test gets worse.

All at once
  prove --base REV [--head REV] --suite "ARGV" [TEST OPTIONS] [--accept NAME]... [--ablate] [--out DIR] -- TARGET...
  replay REPORT.json [--yes] [--ablate] [--out DIR]

Step by step
  start [--base REV]                     Freeze the baseline, create the control and candidate worktrees
  set-test [--patch FILE] [--suite "ARGV"] [TEST OPTIONS] -- TARGET...
                                         Freeze the test, from the control tree unless a patch is given
  verify-red [--accept-exit-code]        The test must fail on the baseline
  set-fix [--patch FILE]                 Freeze the fix, from the candidate tree unless a patch is given
  verify-green [--ablate]                The same test must pass with the fix
  verify-regression [--suite "ARGV"] [--accept NAME]... [--accept-exit-code]
                                         No test of the suite may get worse
  report                                 Write report.json and report.md
  status | abort | clean                 Show the run, end it, remove its worktrees

Test options
  --setup "ARGV"       Prepares each clean tree, such as a build or an install
  --cwd DIR            Where the commands run, from the top of the repository (default: where you are)
  --junit GLOB         JUnit XML that the commands write, for a runner that reprolab does not know
  --test-path GLOB     These files are tests, whatever their names suggest
  --source-path GLOB   These files are production code, whatever their names suggest
  --accept-exit-code   Accept an exit code as evidence where a command gives no test results

Other options
  --accept NAME        An old test that the test patch may remove, rename or skip
  --ablate             Revert each hunk of the fix in turn, and list those that the test does not need
  --out DIR            Copy report.json and report.md there
  --set KEY=VALUE      repeats, timeoutMs, allowEnv, runDir, graceMs, maxOutputBytes, spillMaxBytes, lockStaleMs
  --repo DIR  --run ID  --json

Exit: 0 proven or passed, 1 refuted, 2 wrong usage or set-up, 3 inconclusive.`
