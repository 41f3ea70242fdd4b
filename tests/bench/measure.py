"""Times one job for a Python peer, and prints the outcome as JSON."""

import json
import resource
import sys
import time

task = json.loads(sys.argv[1])
now = time.process_time if task["cpu"] else time.perf_counter
scope = {"path": task["path"]}
exec(task.get("setup", ""), scope)

outcome = {"seconds": float("inf")}
for _ in range(task["runs"]):
    start = now()
    exec(task["run"], scope)
    outcome["seconds"] = min(outcome["seconds"], now() - start)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    outcome.setdefault("peakMiB", peak / 2 ** (20 if sys.platform == "darwin" else 10))
outcome["answer"] = eval(task.get("answer", "None"), scope)
print(json.dumps(outcome, default=lambda value: value.tolist()))
