"""Reports what unittest's text runner sees, whether `python -m unittest` or `unittest.main()` starts it."""

import sys
import traceback

from reprolab_events import log_end, open_log, prefer_tree

HOOKS = {"setUp", "tearDown", "asyncSetUp", "asyncTearDown", "doCleanups"}


def locate(test):
    module = sys.modules.get(type(test).__module__)
    if not hasattr(test, "_testMethodName") or type(test).__module__ in ("doctest", "unittest.case"):
        return {"file": "", "titles": [test.id()]}
    return {"file": getattr(module, "__file__", ""), "titles": [type(test).__qualname__, test._testMethodName]}


def is_test(test):
    """unittest stands in a false test for a module that does not load and for a class whose hook fails."""
    return type(test).__module__ not in ("unittest.loader", "unittest.suite")


class Recorder:
    """Has a method for each method of a TestResult that it listens to."""

    def __init__(self, log):
        self.log = log
        self.outcome = ("passed", "")

    def startTest(self, test):
        self.outcome = ("passed", "")
        if is_test(test):
            self.log("begin", **locate(test))

    def stopTest(self, test):
        if is_test(test):
            self.log("test", status=self.outcome[0], message=self.outcome[1], **locate(test))

    def addError(self, test, error):
        message = "".join(traceback.format_exception_only(error[0], error[1]))
        if not is_test(test):
            self.log("error", file=test.id().replace("unittest.loader._FailedTest.", ""), message=message)
        elif not self.outcome[1]:
            in_hook = any(frame.f_code.co_name in HOOKS for frame, _ in traceback.walk_tb(error[2]))
            self.outcome = ("errored" if in_hook else "failed", message)

    addFailure = addError

    def addSubTest(self, test, _subtest, error):
        if error:
            self.addError(test, error)

    def addSkip(self, test, _reason):
        # A subtest that is skipped leaves the others to decide.
        if not hasattr(test, "test_case"):
            self.outcome = ("skipped", "")

    addExpectedFailure = addSkip

    def addUnexpectedSuccess(self, _test):
        self.outcome = ("errored", "It was expected to fail.")

    def stopTestRun(self):
        log_end(self.log)


def listen(result, name, listener):
    own = getattr(result, name)

    def both(*args):
        listener(*args)
        return own(*args)

    setattr(result, name, both)


def observe(runner_class):
    make_result = runner_class._makeResult

    def make_recorded_result(runner):
        result = make_result(runner)
        log = open_log("unittest")
        if log:
            log("start")
            recorder = Recorder(log)
            for name in vars(Recorder):
                if not name.startswith("_") and hasattr(result, name):
                    listen(result, name, getattr(recorder, name))
        return result

    runner_class._makeResult = make_recorded_result
    prefer_tree()
