"""The manifest and the zip."""

import hashlib
import io
import json
import re
import zipfile

import pytest

from sickbay.api.app import create_app
from sickbay.web.foundry import MODULE

# Foundry offers an update only when the version rises. Once a version is out, raise it with any change to the zip,
# which has the page's shared scripts too.
VERSION, FINGERPRINT = "4.0.0", "19a6e099d965"


def unpack(response):
    archive = zipfile.ZipFile(io.BytesIO(response.data))
    return {name: archive.read(name) for name in archive.namelist()}


def test_the_manifest_is_for_foundry_13_and_14_and_both_systems(client):
    manifest = client.get("/foundry/module.json").json
    assert manifest["id"] == "sickbay"
    assert manifest["compatibility"] == {"minimum": "13", "verified": "14"}
    assert [system["id"] for system in manifest["relationships"]["systems"]] == ["twodsix", "mgt2e"]


@pytest.mark.parametrize(
    ("public_url", "requested", "address"),
    [
        (None, "http://127.0.0.1:8123", "http://127.0.0.1:8123"),
        (None, "https://ship.example/sickbay", "https://ship.example/sickbay"),
        ("https://ship.example/tools/sickbay/", "http://127.0.0.1:8123", "https://ship.example/tools/sickbay"),
    ],
)
def test_links_come_from_the_public_url_or_else_the_request(public_url, requested, address):
    client = create_app(public_url=public_url).test_client()
    manifest = client.get("/foundry/module.json", base_url=requested).json
    assert manifest["manifest"] == f"{address}/foundry/module.json"
    assert manifest["download"] == f"{address}/foundry/sickbay.zip"
    assert json.loads(unpack(client.get("/foundry/sickbay.zip", base_url=requested))["module.json"]) == manifest


def test_the_zip_has_the_whole_module_at_its_root_and_all_that_it_imports(client):
    files = unpack(client.get("/foundry/sickbay.zip"))
    imported = {name for code in files.values() for name in re.findall(r'from "\./(.+?)"', code.decode())}
    assert files.keys() >= {path.name for path in MODULE.iterdir()} | imported
    assert "shared/http.js" in imported


@pytest.mark.parametrize("path", ["/foundry/module.json", "/foundry/sickbay.zip"])
def test_a_cache_must_ask_before_reusing_either(client, path):
    first = client.get(path)
    assert first.headers["Cache-Control"] == "no-cache"
    unchanged = {"If-None-Match": first.headers["ETag"]}
    assert client.get(path, headers=unchanged).status_code == 304
    assert client.get(path, headers=unchanged, base_url="http://127.0.0.1:8123").status_code == 200


def test_a_changed_module_has_a_new_version(client):
    code = b"".join(unpack(client.get("/foundry/sickbay.zip")).values()).replace(b"\r\n", b"\n")
    found = client.get("/foundry/module.json").json["version"], hashlib.sha256(code).hexdigest()[:12]
    assert found == (VERSION, FINGERPRINT), "Raise the version in module.json, then write both values above."
