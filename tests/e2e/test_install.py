"""The service runs outside the checkout, however it was installed."""

import re
import shutil
import sys
from pathlib import Path

import pytest
import yaml

from tests.e2e.installed import OUTSIDE, assert_serves_everything, run
from tests.servers import ROOT, free_port, program, sickbay

SOURCES = ["pyproject.toml", "uv.lock", "README.md", "service"]


@pytest.fixture
def bare_path(tmp_path_factory):
    """A search path with no compiler on it."""
    folder = tmp_path_factory.mktemp("bin")
    for name in ("uv", "git", "basename", "sed", "uname"):  # Git's scripts call the last three.
        (folder / name).symlink_to(program(name))
    return str(folder)


def wheel(folder):
    run(program("uv"), "build", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    for step in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-m", "Copy"],
    ):
        run(program("git"), *step, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.packaging
@pytest.mark.parametrize("package", [wheel, git_url])
def test_it_runs_when_installed(package, tmp_path_factory, bare_path):
    home = tmp_path_factory.mktemp("home")
    run(program("uv"), "venv", "--python", sys.executable, cwd=home)
    wheels_only = ["--only-binary", ":all:", *(["--no-binary", "traveller-sickbay"] if package is git_url else [])]
    source = package(tmp_path_factory.mktemp("package"))
    run("uv", "pip", "install", *wheels_only, source, cwd=home, env=OUTSIDE | {"PATH": bare_path})
    with sickbay("--workers", 1, launcher=[home / ".venv/bin/sickbay"], cwd=home, env=OUTSIDE) as server:
        assert_serves_everything(server)


@pytest.mark.packaging
def test_the_readmes_command_starts_a_fresh_clone_without_a_compiler(tmp_path, bare_path):
    git_url(tmp_path)
    variables = OUTSIDE | {"PATH": bare_path, "UV_PYTHON": sys.executable}
    # Wheels first, or uv could use something that it once compiled and still has in its cache.
    run("uv", "sync", "--locked", "--no-build", "--no-install-project", cwd=tmp_path, env=variables)
    with sickbay(launcher=["uv", "run", "sickbay"], cwd=tmp_path, env=variables) as server:
        assert_serves_everything(server)


@pytest.mark.packaging
@pytest.mark.parametrize("system", ["manylinux_2_28", "apple-darwin"])
@pytest.mark.parametrize("processor", ["x86_64", "aarch64"])
def test_everything_in_the_lock_has_a_wheel(system, processor, tmp_path):
    lock = tmp_path / "pylock.toml"
    run(program("uv"), "export", "--locked", "--no-emit-project", "--output-file", lock, cwd=ROOT)
    dry_run = ["pip", "install", "--dry-run", "--only-binary", ":all:", "--target", tmp_path, "-r", lock]
    for python in ("3.11", "3.12", "3.13", "3.14", "3.15"):
        run(program("uv"), *dry_run, "--python-platform", f"{processor}-{system}", "--python-version", python)


def test_the_health_check_ignores_a_proxy(replica):
    health_check = re.search(r"^HEALTHCHECK .*? CMD (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)[1]
    variables = {"PATH": str(Path(sys.executable).parent), "PORT": str(replica.port)}
    run(health_check, shell=True, env=variables | {"http_proxy": f"http://127.0.0.1:{free_port()}"})


def test_the_lock_file_names_only_the_public_index():
    hosts = set(re.findall(r"\w+://([^/\"]*)", (ROOT / "uv.lock").read_text()))
    assert hosts == {"pypi.org", "files.pythonhosted.org"}


def test_kubernetes_keeps_an_idle_connection_for_longer_than_a_load_balancer_does():
    pod = yaml.safe_load((ROOT / "deploy/kubernetes/deployment.yaml").read_text())["spec"]["template"]["spec"]
    variables = {each["name"]: each["value"] for each in pod["containers"][0]["env"]}
    assert int(variables["SICKBAY_KEEP_ALIVE"]) > 600
