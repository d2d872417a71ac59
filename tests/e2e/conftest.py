import os
import resource

import pytest

from tests.servers import nginx, sickbay


@pytest.fixture(scope="session")
def replica():
    """One worker, with the default settings."""
    with sickbay("--workers", 1) as running:
        yield running


@pytest.fixture(scope="session")
def impatient():
    """One worker with the shortest timeouts, for tests that must wait for one."""
    variables = {"SICKBAY_WORKERS": "1", "SICKBAY_REQUEST_TIMEOUT": "1", "SICKBAY_KEEP_ALIVE": "1"}
    with sickbay(env=os.environ | variables) as running:
        yield running


@pytest.fixture
def fresh():
    """One worker that has served nobody yet."""
    _, max_files = resource.getrlimit(resource.RLIMIT_NOFILE)  # Some tests open a thousand connections.
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(max_files, 4096), max_files))
    with sickbay("--workers", 1) as running:
        yield running


@pytest.fixture
def front(replica, tmp_path):
    with nginx(tmp_path, replica.port, replica.port) as running:
        yield running


@pytest.fixture(params=["replica", "front"])
def either(request):
    """The worker itself, and then the worker behind nginx."""
    return request.getfixturevalue(request.param)
