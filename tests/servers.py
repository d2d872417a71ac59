"""Real servers on loopback, for tests and benchmarks."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

ROOT = Path(__file__).parent.parent
SICKBAY = Path(sys.executable).with_name("sickbay")

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads or limits a process as only Linux can")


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
        time.sleep(0.02)


class Process:
    """A server in a process group of its own, with its output kept."""

    def __init__(self, command, port, **options):
        self.port, self.url = port, f"http://127.0.0.1:{port}"
        self._output = tempfile.NamedTemporaryFile("a")  # noqa: SIM115 (closed on exit)
        options = {"stdout": self._output, "stderr": self._output, "process_group": 0} | options
        # It is killed at the end, which is quick but leaves its files. So they go in a folder that we remove.
        self._folder, variables = tempfile.TemporaryDirectory(), options.get("env", os.environ)
        if variables.get("TMPDIR") == os.environ.get("TMPDIR"):
            options["env"] = variables | {"TMPDIR": self._folder.name}
        self._process = subprocess.Popen([str(word) for word in command], **options)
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
        listed = subprocess.run([program("pgrep"), "-P", str(self._process.pid)], capture_output=True, check=False)
        return [int(child) for child in listed.stdout.split()]

    def peak_mib(self):
        """The most memory that the first worker has used."""
        status = Path(f"/proc/{self.workers()[0]}/status").read_text()
        return int(re.search(r"VmHWM:\s+(\d+) kB", status)[1]) / 1024

    def wait_until_idle(self):
        """Wait until the first worker has stopped using the processor."""

        def is_idle():
            before = stat.read_text().split()[13:15]  # Its user and system time.
            time.sleep(0.3)
            return stat.read_text().split()[13:15] == before

        stat = Path(f"/proc/{self.workers()[0]}/stat")
        wait_until(is_idle, 120)

    def bytes_unread(self):
        """How much clients have sent that is still in the system's buffers."""
        total, port = 0, f":{self.port:04X}"
        for line in Path("/proc/net/tcp").read_text().splitlines()[1:]:
            _, local, remote, _, queues, *_ = line.split()
            unsent, unread = (int(size, 16) for size in queues.split(":"))
            total += unread if local.endswith(port) else unsent if remote.endswith(port) else 0
        return total

    @contextmanager
    def paused(self):
        """Freeze the only worker, so that it finds whatever is sent meanwhile all waiting at once."""
        [worker] = self.workers()
        os.kill(worker, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(worker, signal.SIGCONT)

    def counted(self, metric, **labels):
        families = text_string_to_metric_families(requests.get(f"{self.url}/metrics").text)
        samples = (sample for family in families for sample in family.samples if sample.name == metric)
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())

    def replace_workers(self):
        """Kill the workers, and wait for gunicorn to start others."""
        old = self.workers()
        for worker in old:
            os.kill(worker, signal.SIGKILL)
        wait_until(lambda: len(set(self.workers()) - set(old)) == len(old))
        wait_until(self._answers)

    def ask_to_stop(self):
        self._process.terminate()

    def stop(self):
        self.ask_to_stop()
        return self._process.wait(30)

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        wait_until(lambda: not self.is_listening())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._process.poll() is None:
            self.kill()
        self._output.close()
        self._folder.cleanup()


def sickbay(*arguments, port=None, launcher=(SICKBAY,), **options):
    port = port or free_port()
    return Process([*launcher, "serve", "--port", port, *arguments], port, **options)


def own_gunicorn(*arguments, **options):
    """Run the service as an operator would under their own gunicorn."""
    port = free_port()
    command = [SICKBAY.with_name("gunicorn"), "--no-control-socket", "--bind", f"127.0.0.1:{port}", *arguments]
    return Process([*command, "sickbay.wsgi:app"], port, **options)


def nginx(folder, *ports, edits=None):
    """Run deploy/nginx.conf. Besides any edits, only its addresses and paths change."""
    port, config = free_port(), (ROOT / "deploy/nginx.conf").read_text()
    changes = {f"replica-{n}:8000": f"127.0.0.1:{each}" for n, each in enumerate(ports, 1)}
    changes |= {"listen 8080": f"listen 127.0.0.1:{port}", "/tmp/": f"{folder}/"}
    for old, new in (changes | (edits or {})).items():
        assert old in config
        config = config.replace(old, new)
    (folder / "nginx.conf").write_text(config)
    # Run by root, its workers would become nobody and be shut out of the folder.
    options = "daemon off;" + (" user root;" if folder.owner() == "root" else "")
    return Process([program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf", "-g", options], port)
