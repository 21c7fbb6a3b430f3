"""What the pytest and unittest reporters share. They write the events described in ../formats/events.ts."""

import json
import os
import platform
import sys
import uuid

CHECKOUT = os.environ.get("REPROLAB_CHECKOUT")
TREE = os.environ.get("REPROLAB_TREE")


def open_log(runner, version=""):
    """Returns None in a runner that a test has started, which must not be mistaken for the suite."""
    folder = os.environ.pop("REPROLAB_EVENTS", None)
    if not folder:
        return None
    # Opened once and bound early, since tests patch open, os and json.
    file = os.open(os.path.join(folder, uuid.uuid4().hex + ".jsonl"), os.O_WRONLY | os.O_CREAT | os.O_APPEND)

    def log(event, write=os.write, dumps=json.dumps, **fields):
        write(file, (dumps({"event": event, **fields}) + "\n").encode())

    log("launch", runner=runner, version=f"{version} (Python {platform.python_version()})".strip())
    return log


def twin_in_tree(path):
    """The clean tree's copy of a path of the user's checkout, or None. Installed packages do not count."""
    real = os.path.realpath(path)
    if not (real + os.sep).startswith(CHECKOUT + os.sep) or "site-packages" in real.split(os.sep):
        return None
    twin = TREE + real[len(CHECKOUT) :]
    return twin if os.path.exists(twin) and os.path.realpath(twin) != real else None


def prefer_tree():
    """An editable install puts folders of the checkout on the path, where they would supply the wrong code."""
    sys.path[:] = [twin_in_tree(entry) or entry for entry in sys.path]


def log_end(log):
    for module in list(sys.modules.values()):
        path = getattr(module, "__dict__", {}).get("__file__")
        if isinstance(path, str) and twin_in_tree(path):
            log("leak", file=twin_in_tree(path))
    log("end")
