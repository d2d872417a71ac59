"""Real servers on loopback, for tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pytest
import requests

ROOT = Path(__file__).parent.parent
SICKBAY = Path(sys.executable).with_name("sickbay")


def program(*names):
    """Find a program, or skip the test and say why. In CI nothing may be skipped."""
    search = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    found = next(filter(None, (shutil.which(name, path=search) for name in names)), None)
    if not found:
        pytest.skip(f"{names[0]} is not installed")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(is_done, seconds=30):
    deadline = time.monotonic() + seconds
    while not is_done():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)


class Process:
    """A server in a process group of its own, with its output kept."""

    def __init__(self, command, port, **options):
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        self._output = tempfile.NamedTemporaryFile("a")  # noqa: SIM115 (closed on exit)
        self._process = subprocess.Popen(
            [str(word) for word in command], stdout=self._output, stderr=self._output, process_group=0, **options
        )
        try:
            wait_until(self._answers)
        except BaseException:
            self.kill()
            raise

    def _answers(self):
        assert self._process.poll() is None, self.log()
        with suppress(requests.ConnectionError):
            return requests.get(f"{self.url}/healthz", timeout=30) is not None

    def is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def log(self):
        return Path(self._output.name).read_text()

    def workers(self):
        listed = subprocess.check_output([program("pgrep"), "-P", str(self._process.pid)])
        return [int(child) for child in listed.split()]

    def ask_to_stop(self):
        self._process.terminate()

    def stop(self):
        self.ask_to_stop()
        return self._process.wait(30)

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._process.poll() is None:
            self._process.send_signal(signal.SIGINT)  # The quick stop, which still tidies up.
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(10)
            self.kill()
        self._output.close()


def sickbay(*arguments, port=None, launcher=(SICKBAY,), **options):
    port = port or free_port()
    return Process([*launcher, "serve", "--port", port, *arguments], port, **options)
