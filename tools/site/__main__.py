import argparse
import sys
from pathlib import Path

from tools.site.assemble import assemble
from tools.site.cache import forget_unused
from tools.site.output import check_replaceable, write_site
from tools.workspace import CACHE, ROOT, SITE, ToolError, locked, say

parser = argparse.ArgumentParser(prog="./dev build")
parser.add_argument("--out", type=Path, default=SITE, metavar="DIR", help="where the site goes")
parser.add_argument("--source", type=Path, default=ROOT, metavar="DIR", help="another copy of the sources")
parser.add_argument("--quick", action="store_true", help="compress less well, in a fraction of the time")
options = parser.parse_args()

try:
    check_replaceable(options.out)
    with locked(CACHE / "build.lock"):
        write_site(assemble(options.source.resolve()), options.out.resolve(), quick=options.quick)
        forget_unused()
except ToolError as error:
    sys.exit(str(error))
say(f"Built {options.out}")
