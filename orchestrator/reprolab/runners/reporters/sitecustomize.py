"""Python imports this at start-up, through PYTHONPATH. It waits for unittest, which has no plugins."""

import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec


class UnittestWatcher:
    """An import hook that loads unittest's runner as usual, and then listens to it."""

    def find_spec(self, name, path=None, target=None):
        spec = PathFinder.find_spec(name, path) if name == "unittest.runner" else None
        if spec and "REPROLAB_EVENTS" in os.environ:
            load = spec.loader.exec_module

            def load_and_observe(module):
                import reprolab_unittest

                load(module)
                reprolab_unittest.observe(module.TextTestRunner)

            spec.loader.exec_module = load_and_observe
        return spec


def run_hidden_module():
    """This file hides the installation's own sitecustomize."""
    later = sys.path[sys.path.index(os.path.dirname(__file__)) + 1 :]
    spec = PathFinder.find_spec("sitecustomize", later)
    if spec:
        spec.loader.exec_module(module_from_spec(spec))


sys.meta_path.insert(0, UnittestWatcher())
run_hidden_module()
if "REPROLAB_COVERAGE" in os.environ:
    import reprolab_coverage

    folder, *files = os.environ["REPROLAB_COVERAGE"].split("\n")
    reprolab_coverage.start(folder, files)
