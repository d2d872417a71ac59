"""The Dockerfile, built and run by buildah, and the files in deploy/, read by Compose and kubectl.

No container registry or engine is needed. The base image is made here, from the Debian release and the Python version
that the official one has. buildah runs it in a chroot, so a read-only root and limits are not tested.
"""

import json
import os
import re
import shutil
import signal
import ssl
import sys
from pathlib import Path

import pytest
import requests
import yaml

from tests.e2e.installed import assert_serves_everything, run
from tests.servers import ROOT, Process, free_port, program

pytestmark = [
    pytest.mark.packaging,
    pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="debootstrap needs root on Linux"),
]

[BASE] = set(re.findall(r"^FROM (\S+)", (ROOT / "Dockerfile").read_text(), re.MULTILINE))
CERTIFICATES = "/etc/ssl/certs/ca-certificates.crt"
MIB = 2**20


@pytest.fixture(scope="module")
def buildah(tmp_path_factory):
    """The command, with a store of its own that holds only the base image."""
    folder = tmp_path_factory.mktemp("buildah")
    store = ["--storage-driver", "vfs", "--root", folder / "images", "--runroot", folder / "state"]
    command = [program("buildah"), *store]
    try:
        add_base_image(command)
        yield command
    finally:
        shutil.rmtree(folder)  # pytest would keep it, and it takes gigabytes.


def add_base_image(buildah):
    container = run(*buildah, "from", "scratch")
    root = Path(run(*buildah, "mount", container))
    python = "python3,python3-pip,python-is-python3,ca-certificates"
    run(program("debootstrap"), "--variant=minbase", f"--include={python}", "trixie", root)
    # The official image lets pip install for the whole system.
    version = re.fullmatch(r"python:([\d.]+)-slim", BASE)[1]
    (root / f"usr/lib/python{version}/EXTERNALLY-MANAGED").unlink()
    # The build must trust what this machine does, in case it reaches PyPI through a proxy.
    shutil.copy(ssl.get_default_verify_paths().cafile or CERTIFICATES, f"{root}{CERTIFICATES}")
    variables = ["PATH=/usr/local/bin:/usr/sbin:/usr/bin", f"SSL_CERT_FILE={CERTIFICATES}", f"PIP_CERT={CERTIFICATES}"]
    run(*buildah, "config", *(f"--env={each}" for each in variables), container)
    run(*buildah, "commit", "--rm", "--format", "docker", container, f"docker.io/library/{BASE}")


def inside(buildah, container, *options, **variables):
    """Give the start of a command that runs in a container."""
    settings = [f"--env={name}={value}" for name, value in variables.items()]
    return [*buildah, "run", "--isolation", "chroot", *settings, *options, container, "--"]


@pytest.fixture(scope="module")
def image(buildah):
    """The name of a container made from the built image, and the image's settings."""
    run(*buildah, "build", "--pull-never", "--isolation", "chroot", "--format", "docker", "--tag", "sickbay", ROOT)
    settings = json.loads(run(*buildah, "inspect", "--type", "image", "sickbay"))["Docker"]["config"]
    return run(*buildah, "from", "--pull-never", "sickbay"), settings


class Container(Process):
    """A command in a container. Given SIGTERM, buildah would kill it, so we signal it directly, as Docker does."""

    def __init__(self, prefix, command, port):
        super().__init__([*prefix, "sh", "-c", 'echo "Process $$" && exec "$@"', "sh", *command], port)

    def ask_to_stop(self):
        os.kill(int(re.search(r"Process (\d+)", self.log())[1]), signal.SIGTERM)


def test_the_image_plays_a_voyage_without_root_is_healthy_and_stops_on_sigterm(buildah, image, client):
    container, settings = image
    assert "SICKBAY_HOST=0.0.0.0" in settings["Env"]
    port = free_port()
    prefix = inside(buildah, container, SICKBAY_HOST="127.0.0.1", PORT=port)
    health_check = [*prefix, "sh", "-c", settings["Healthcheck"]["Test"][1]]
    crew = [{"name": "Ana", "upp": "787A96", "medical_skill": 2}, {"endurance": 5, "low_berth": True}]
    voyage = {"seed": "marava", "exit_after_day": 9, "thaw_after_days": 1, "characters": crew}

    with Container(prefix, settings["Cmd"], port) as server:
        assert_serves_everything(server)
        answer = requests.post(f"{server.url}/v1/voyage", json=voyage)
        assert (answer.status_code, answer.json()) == (200, client.post("/v1/voyage", json=voyage).json)
        assert user_listening_on(port) == 10001
        run(*health_check)
        assert server.stop() == 0
    with pytest.raises(AssertionError, match="refused"):
        run(*health_check)


def user_listening_on(port):
    sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()]
    [user] = [fields[7] for fields in sockets if fields[1].endswith(f":{port:04X}") and fields[3] == "0A"]  # Listening.
    return int(user)


@pytest.fixture(scope="module")
def tool(buildah):
    """Run Compose or kubectl on the checkout. They come from the base's Debian, since Debian 12's are too old."""
    container = run(*buildah, "from", "--pull-never", BASE)
    install = "apt-get update && apt-get install --yes --no-install-recommends docker-compose kubectl"
    run(*inside(buildah, container), "sh", "-c", install)
    checkout = [f"--volume={ROOT}:/checkout:ro", "--workingdir=/checkout"]
    return lambda command, **variables: run(*inside(buildah, container, *checkout, **variables), *command.split())


def compose_services(tool, **variables):
    return yaml.safe_load(tool("docker-compose -f deploy/compose.yaml config", **variables))["services"]


def test_compose_builds_the_replicas_that_nginx_expects_and_hardens_everything(tool):
    services = compose_services(tool)
    replicas = re.findall(r"server ([\w-]+):8000", (ROOT / "deploy/nginx.conf").read_text())
    assert set(services) == {"nginx", *replicas}
    assert list(services["nginx"]["depends_on"]) == replicas
    assert {services[name]["build"]["context"] for name in replicas} == {"/checkout"}
    assert [(port["host_ip"], port["published"]) for port in services["nginx"]["ports"]] == [("127.0.0.1", "8080")]
    assert all(service["read_only"] and service["cap_drop"] == ["ALL"] for service in services.values())


@pytest.mark.parametrize(("variables", "workers"), [({}, 1), ({"SICKBAY_WORKERS": 3}, 3)])
def test_composes_memory_limit_grows_with_the_workers(tool, variables, workers):
    replica = compose_services(tool, **variables)["replica-1"]
    assert replica["environment"]["SICKBAY_WORKERS"] == str(workers)
    assert int(replica["mem_limit"]) == workers * 1024 * MIB


def test_kubectl_puts_every_kubernetes_file_together_and_the_result_is_strictly_valid(tool, tmp_path):
    (tmp_path / "all.yaml").write_text(whole := tool("kubectl kustomize deploy/kubernetes"))
    run(Path(sys.executable).with_name("kubernetes-validate"), "--strict", tmp_path / "all.yaml")

    resources = {each["kind"]: each for each in yaml.safe_load_all(whole)}
    files = [yaml.safe_load(file.read_text()) for file in (ROOT / "deploy/kubernetes").iterdir()]
    assert {*resources, "Kustomization"} == {each["kind"] for each in files}
    [container] = resources["Deployment"]["spec"]["template"]["spec"]["containers"]
    assert container["image"].startswith("registry.example.org/sickbay:")
    assert {"name": "SICKBAY_WORKERS", "value": "1"} in container["env"]
    assert container["resources"]["limits"]["memory"] == "512Mi"
