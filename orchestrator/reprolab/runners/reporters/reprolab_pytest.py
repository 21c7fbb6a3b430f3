"""A pytest plugin, loaded through PYTEST_PLUGINS."""

import os

import pytest
from reprolab_events import log_end, open_log, prefer_tree

log = open_log("pytest", pytest.__version__)


class Recorder:
    def __init__(self, config):
        self.root = str(config.rootdir)
        self.raised = {}
        self.outcomes = {}

    def locate(self, nodeid):
        file, *titles = nodeid.split("::")
        return os.path.join(self.root, file), titles

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item, call):
        # The raw exception, which a conftest hook that rewrites the outcome cannot hide.
        if call.when == "call" and call.excinfo:
            self.raised[item.nodeid] = call.excinfo.exconly()

    def judge(self, report):
        raised = self.raised.pop(report.nodeid, None)
        if report.skipped or hasattr(report, "wasxfail"):
            return "skipped", ""
        if report.passed and not raised:
            return "passed", ""
        crash = getattr(report.longrepr, "reprcrash", None)
        message = raised or (crash.message if crash else report.longreprtext)
        if report.when != "call" or message.startswith("[XPASS(strict)]"):
            return "errored", message
        return "timed-out" if message.startswith("Failed: Timeout") else "failed", message

    def pytest_runtest_logstart(self, nodeid):
        file, titles = self.locate(nodeid)
        log("begin", file=file, titles=titles)

    def pytest_runtest_logreport(self, report):
        earlier = self.outcomes.get(report.nodeid)
        if (report.when == "call" or not report.passed) and (earlier is None or earlier[0] == "passed"):
            self.outcomes[report.nodeid] = self.judge(report)

    def pytest_runtest_logfinish(self, nodeid):
        file, titles = self.locate(nodeid)
        status, message = self.outcomes.pop(nodeid, ("skipped", ""))
        log("test", file=file, titles=titles, status=status, message=message)

    def pytest_collectreport(self, report):
        if report.failed:
            log("error", file=self.locate(report.nodeid)[0], message=report.longreprtext[-2000:])

    def pytest_keyboard_interrupt(self, excinfo):
        log("error", file="", message=excinfo.exconly())

    def pytest_sessionfinish(self):
        log_end(log)


def pytest_configure(config):
    if log and not hasattr(config, "workerinput"):
        # Otherwise one broken file hides the whole suite.
        config.option.continue_on_collection_errors = True
        config.pluginmanager.register(Recorder(config))
        log("start")


if log:
    prefer_tree()
