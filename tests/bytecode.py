"""A pytest plugin that keeps the tests quick where PYTHONDONTWRITEBYTECODE is set, as in many containers.

There, each of the servers and examples that the tests start would compile Flask and NumPy anew, which doubles its time
to start. So they share bytecode in pytest's cache, and still write none beside the source.
"""

import os


def pytest_configure(config):
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(config.rootpath / ".pytest_cache/bytecode"))
