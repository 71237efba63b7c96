"""Goes into the browser's standard library, where Python runs it before anything else, to start sooner."""

import functools
import gc
import zipimport

# Starting up makes many objects and almost no garbage. The worker turns collection on again.
gc.disable()

# zipimport reads and unmarshals each module twice, the first time only to learn its file name.
_internals = vars(zipimport)
_internals["_get_module_code"] = functools.lru_cache(maxsize=1)(_internals["_get_module_code"])
