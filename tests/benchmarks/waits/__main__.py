"""Lists the waits, the weightiest first. Name some of `PARTS` to time only those.

It needs a display.
"""

import sys
from importlib import import_module

PARTS = "pages", "commands", "calls"


def main():
    found = []
    for part in sys.argv[1:] or PARTS:
        for wait in import_module(f"tests.benchmarks.waits.{part}").waits():
            print(f"{wait.name}…", file=sys.stderr)
            found.append(wait)
    print(f"{'':<60}{'A week':>8}{'First, s':>10}{'Warm, s':>10}")
    for name, often, first, warm, note in sorted(found, key=lambda each: -each.weight):
        print(f"{name:<60}{often:>8g}{first:>10.3f}{warm:>10.3f}  {note}".rstrip())


if __name__ == "__main__":
    main()
