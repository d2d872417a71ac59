"""The service runs outside the checkout, however it was installed."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from string import Template

import pytest
import requests
import yaml

from tests.servers import ROOT, Process, free_port, program, sickbay

SOURCES = ["pyproject.toml", "uv.lock", "README.md", "service"]
OUTSIDE = {name: value for name, value in os.environ.items() if name not in ("VIRTUAL_ENV", "PYTHONPATH")}


def run(*command, **options):
    done = subprocess.run(command, **{"env": OUTSIDE, **options}, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def copy(name, folder):
    (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)


@pytest.fixture
def bare_path(tmp_path_factory):
    """A search path with no compiler on it."""
    folder = tmp_path_factory.mktemp("bin")
    for name in ("uv", "git", "basename", "sed", "uname"):  # Git's scripts call the last three.
        (folder / name).symlink_to(program(name))
    return str(folder)


def assert_serves_everything(server):
    files = ("/", "/static/main.js", "/docs", "/docs/swagger-ui.css", "/foundry/module.json", "/foundry/sickbay.zip")
    for path in (*files, "/openapi.json", "/metrics"):
        assert requests.get(server.url + path, headers={"Accept": "text/html, */*"}).status_code == 200
    odds = requests.get(f"{server.url}/v1/low-passage/odds?endurance=6").json()
    assert odds["ship"]["anyone_dies"] == 0.05


def wheel(folder):
    run(program("uv"), "build", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    for name in SOURCES:
        copy(name, folder)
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


def instructions():
    return re.findall(r"^([A-Z]+) (.*)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)


@pytest.fixture
def image():
    """A folder that stands for the image's root, which any user may read."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)


@pytest.mark.packaging
@pytest.mark.skipif(sys.platform != "linux", reason="the image is Linux")
def test_the_dockerfiles_steps_install_and_start_it_without_root(image):
    """Replay the Dockerfile. A new virtual environment, alone on the path, stands in for the base image."""
    is_root = os.geteuid() == 0
    # Root's own Python may be in a folder that the image's user cannot read.
    python = program("/usr/bin/python3") if is_root else sys.executable
    if subprocess.call([python, "-c", "import sys; sys.exit(sys.version_info < (3, 11))"]):
        pytest.skip(f"{python} is older than 3.11")
    run(program("uv"), "venv", "--seed", "--python", python, "base", cwd=image)
    user, steps = {}, {}
    for keyword, text in instructions():
        steps[keyword] = rest = re.sub(r"/(opt/sickbay|src)\b", rf"{image}\g<0>", text)
        if keyword == "FROM" and " AS " in rest:
            variables = OUTSIDE | {"PATH": f"{image}/base/bin", "UV_PYTHON": f"{image}/base/bin/python"}
        elif keyword == "FROM":  # Nothing of the build stage is left but what is copied from it.
            variables = {"PATH": "/nonexistent", "HOME": "/nonexistent"}
            shutil.rmtree(image / "src")
            shutil.rmtree(image / "base")
        elif keyword == "ENV":
            variables |= dict(pair.split("=") for pair in Template(rest).substitute(variables).split())
        elif keyword == "WORKDIR":
            Path(rest).mkdir()
        elif keyword == "COPY" and not rest.startswith("--from"):
            for name in rest.split()[:-1]:
                assert f"!{name}\n" in (ROOT / ".dockerignore").read_text()
                copy(name, Path(steps["WORKDIR"]))
        elif keyword == "RUN":
            run(rest, shell=True, cwd=steps.get("WORKDIR", image), env=variables)
        elif keyword == "USER" and is_root:
            user = dict(zip(("user", "group"), map(int, rest.split(":")), strict=True), extra_groups=[])

    assert int(steps["USER"].split(":")[0]) > 0
    run("chmod", "-R", "a-w", image)
    variables |= {"SICKBAY_HOST": "127.0.0.1", "PORT": str(port := free_port())}
    health_check = steps["HEALTHCHECK"].partition("CMD ")[2]
    with Process(json.loads(steps["CMD"]), port, env=variables, cwd=image, **user) as server:
        assert_serves_everything(server)
        run(health_check, shell=True, env=variables, **user)
        assert server.stop() == 0
    with pytest.raises(AssertionError, match="refused"):
        run(health_check, shell=True, env=variables, **user)


def test_the_health_check_ignores_a_proxy(replica):
    health_check = dict(instructions())["HEALTHCHECK"].partition("CMD ")[2]
    variables = {"PATH": str(Path(sys.executable).parent), "PORT": str(replica.port)}
    run(health_check, shell=True, env=variables | {"http_proxy": f"http://127.0.0.1:{free_port()}"})


def test_the_lock_file_names_only_the_public_index():
    hosts = set(re.findall(r"\w+://([^/\"]*)", (ROOT / "uv.lock").read_text()))
    assert hosts == {"pypi.org", "files.pythonhosted.org"}


@pytest.mark.packaging
def test_the_kubernetes_files_are_strictly_valid():
    folder = ROOT / "deploy/kubernetes"
    resources = yaml.safe_load((folder / "kustomization.yaml").read_text())["resources"]
    assert {*resources, "kustomization.yaml"} == {path.name for path in folder.iterdir()}
    run(Path(sys.executable).with_name("kubernetes-validate"), "--strict", *resources, cwd=folder)


def test_kubernetes_keeps_an_idle_connection_for_longer_than_a_load_balancer_does():
    pod = yaml.safe_load((ROOT / "deploy/kubernetes/deployment.yaml").read_text())["spec"]["template"]["spec"]
    variables = {each["name"]: each["value"] for each in pod["containers"][0]["env"]}
    assert int(variables["SICKBAY_KEEP_ALIVE"]) > 600


def test_compose_has_the_replicas_that_nginx_expects():
    services = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())["services"]
    upstreams = re.findall(r"server ([\w-]+):8000", (ROOT / "deploy/nginx.conf").read_text())
    assert (
        upstreams == list(services["nginx"]["depends_on"]) == [name for name in services if "build" in services[name]]
    )
