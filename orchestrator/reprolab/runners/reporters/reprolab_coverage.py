"""Records which lines of a few files run, with no package installed. ../python/coverage.ts reads the result."""

import atexit
import dis
import json
import os
import sys
import threading


def lines_of(code):
    lines = {line for _, line in dis.findlinestarts(code) if line}
    return lines.union(*(lines_of(inner) for inner in code.co_consts if hasattr(inner, "co_code")))


def start(folder, files):
    ran = {file: set() for file in files}

    def trace_line(frame, _event, _argument):
        ran[frame.f_code.co_filename].add(frame.f_lineno)
        return trace_line

    def trace_call(frame, event, argument):
        return trace_line(frame, event, argument) if frame.f_code.co_filename in ran else None

    def write():
        # Another tracer, such as that of pytest-cov, has taken over.
        report = {"lost": sys.gettrace() is not trace_call, "files": []}
        for file in filter(ran.get, files):
            with open(file, "rb") as source:
                every = lines_of(compile(source.read(), file, "exec"))
            report["files"].append({"file": file, "missed": sorted(every - ran[file])})
        with open(os.path.join(folder, f"{os.getpid()}.json"), "w", encoding="utf-8") as output:
            json.dump(report, output)

    atexit.register(write)
    threading.settrace(trace_call)
    sys.settrace(trace_call)
