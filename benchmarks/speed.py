"""Times the features, the interfaces and the growth with size, and writes the tables.

python benchmarks/speed.py DATA/text [--only SECTION ...]
"""

import argparse
from contextlib import nullcontext
from pathlib import Path

from harness.growth import growth, whole_book
from harness.interfaces import interfaces
from harness.jobs import jobs
from harness.page import PAGE, machine, rewrite
from harness.processes import one_core, progress
from harness.streams import streams
from harness.texts import Texts

SECTIONS = {"interfaces": interfaces, "book": whole_book, "stream": streams, "growth": growth, "jobs": jobs}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, metavar="DATA/text")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=SECTIONS, help="(default: all)")
    parser.add_argument("--scale", type=float, default=1, help="multiplies every size (default: 1)")
    parser.add_argument("--page", type=Path, default=PAGE, help="the page to rewrite")
    options = parser.parse_args()
    for path in (options.folder, options.page):
        if not path.exists():
            parser.error(f"{path} is missing")
    for name, section in SECTIONS.items():
        if name in options.only:
            progress(f"measuring {name}")
            with nullcontext() if section is jobs else one_core():
                content = f"{section(Texts(options.folder, options.scale))}\n\n{machine()}"
            print(content, end="\n\n", flush=True)
            rewrite(options.page, name, content)


if __name__ == "__main__":
    main()
