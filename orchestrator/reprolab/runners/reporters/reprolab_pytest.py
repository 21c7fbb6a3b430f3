"""A pytest plugin, loaded through PYTEST_PLUGINS, that writes the events described in events.cjs."""

import json
import os
import platform
import sys
import uuid

import pytest

# Taken out of the environment, so that a pytest that a test starts is not mistaken for the suite.
EVENTS = os.environ.pop("REPROLAB_EVENTS", None)
CHECKOUT = os.environ.pop("REPROLAB_CHECKOUT", None)
TREE = os.environ.pop("REPROLAB_TREE", None)
LOG = EVENTS and os.path.join(EVENTS, uuid.uuid4().hex + ".jsonl")


def log(event, **fields):
    with open(LOG, "a", encoding="utf-8") as file:
        file.write(json.dumps({"event": event, **fields}) + "\n")


def twin_in_tree(path):
    """The clean tree's copy of a path of the user's checkout, or None. Installed packages do not count."""
    real = os.path.realpath(path)
    if not (real + os.sep).startswith(CHECKOUT + os.sep) or "site-packages" in real.split(os.sep):
        return None
    twin = TREE + real[len(CHECKOUT) :]
    return twin if os.path.exists(twin) and os.path.realpath(twin) != real else None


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
        in_test = report.when == "call" and not message.startswith(("Failed: Timeout", "[XPASS(strict)]"))
        return "failed" if in_test else "errored", message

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
        for module in list(sys.modules.values()):
            path = getattr(module, "__dict__", {}).get("__file__")
            if isinstance(path, str) and twin_in_tree(path):
                log("leak", file=twin_in_tree(path))
        log("end")


def pytest_configure(config):
    if LOG and not hasattr(config, "workerinput"):
        # Otherwise one broken file hides the whole suite.
        config.option.continue_on_collection_errors = True
        config.pluginmanager.register(Recorder(config))
        log("start")


if LOG:
    log("launch", runner="pytest", version=f"{pytest.__version__} (Python {platform.python_version()})")
    # An editable install puts folders of the checkout on the path, where they would supply the wrong code.
    sys.path[:] = [twin_in_tree(entry) or entry for entry in sys.path]
