"""Clients generated from the spec with default settings, beyond what the manual's recipes do with them."""

import shutil

import pytest

from tests.docs.examples import run
from tests.servers import ROOT

pytestmark = pytest.mark.packaging

TYPESCRIPT = """
import createClient from "openapi-fetch";
import type { components, paths } from "./sickbay.js";

type Schemas = components["schemas"];
const sickbay = createClient<paths>({ baseUrl: process.env.SICKBAY });
declare const process: { env: { SICKBAY: string } };

const actor = { name: "Ana", type: "traveller", system: { characteristics: { endurance: { value: 5 } } } };
const imported = await sickbay.POST("/v1/foundry/characters", { body: [actor] });
const listed = await sickbay.POST("/v1/characters", { body: "Bo 777777", bodySerializer: (text) => text });
if (!imported.data || !listed.data) throw new Error("No roster");

const first = await sickbay.POST("/v1/misjump-sickness", {
  params: { query: { format: "foundry", audience: "referee", detail: "full" } },
  body: { seed: "1", characters: [...imported.data.characters, ...listed.data.characters] },
});
if (!first.data || "awaiting" in first.data || !first.data.next) throw new Error("No misjump");
const { next, onward, messages = [] } = first.data;
const [message] = messages;
// @ts-expect-error A misspelt field must not compile.
const misspelt: Schemas["JumpRequest"] = { ...onward, inacuracy: 1 };
const sides: number | undefined = message.rolls?.[0].terms[0].faces;
const index = await sickbay.GET("/v1", { params: { query: { format: "json" } } });
console.log(sides, typeof index.data === "object" && index.data.calls[0].path);

for (const { response } of [
  await sickbay.POST("/v1/misjump-sickness", { body: { ...next, exit_after_day: 3 } }),
  await sickbay.POST("/v1/misjump-sickness/odds", { body: next }),
  await sickbay.POST("/v1/jump-sickness", { body: onward }),
  await sickbay.POST("/v1/jump-sickness/task", { body: { ...onward, level: 0, dice: { "task1.headache:Bo": [3] } } }),
  await sickbay.POST("/v1/low-passage/odds", { body: { characters: [{ endurance: 7 }], rulings: onward.rulings } }),
  await sickbay.POST("/v1/voyage", { body: onward }),
  await sickbay.GET("/v1/low-passage", { params: { query: { upp: "777777" } } }),
]) console.log(response.status);
"""

PYTHON = """
import importlib, io, os
from sickbay_client import Client, models
from sickbay_client.types import File
from sickbay.api.operations import OPERATIONS
from sickbay.api.views import ProcedureView

client = Client(os.environ["SICKBAY"], raise_on_unexpected_status=True)
for operation in OPERATIONS:
    tag = operation.tag.lower().replace(" ", "_")
    call = importlib.import_module(f"sickbay_client.api.{tag}.{operation.name}").sync
    if operation.name == "import_characters":
        print(type(call(client=client, body=File(io.BytesIO(b"Bo 777777")))).__name__)
    if operation.name == "list_calls":
        print(type(call(client=client, format_=models.ListCallsFormat.JSON)).__name__)
    if isinstance(operation.view, ProcedureView):
        request = getattr(models, type(operation.view.form).__name__)
        sent = client.get_httpx_client().post(operation.path, json=operation.example).json()
        answer = call(client=client, body=request.from_dict(operation.example))
        assert answer.to_dict() == sent, operation.name
        if sent.get("next"):
            assert type(call(client=client, body=request.from_dict(answer.next_.to_dict()))) is type(answer)
        print(type(answer).__name__)

told = client.get_httpx_client().get("/v1/jump-sickness?upp=777777&format=foundry&detail=full").json()["messages"]
assert any(message["rolls"] for message in told)
assert [models.Message.from_dict(message).to_dict() for message in told] == told
"""


@pytest.fixture
def output_of(server, tmp_path):
    shutil.copy(ROOT / "openapi.yaml", tmp_path)

    def run_here(language, code):
        done = run(language, code, tmp_path, SICKBAY=server.url)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.split()

    return run_here


def test_typescript_posts_rosters_next_and_onward_back_with_no_cast(output_of):
    assert output_of("ts", TYPESCRIPT) == ["6", "/v1/jump-sickness", *["200"] * 7]


def test_a_python_client_has_every_call_and_reads_every_answer_whole(output_of):
    output_of("sh", "openapi-python-client generate --path openapi.yaml --meta none --output-path sickbay_client")
    assert sorted(output_of("python", PYTHON)) == [
        "Index",
        "JumpAnswer",
        "JumpOdds",
        "ListedRoster",
        "MisjumpAnswer",
        "MisjumpOdds",
        "RecoveryAnswer",
        "RevivalAnswer",
        "RevivalOdds",
        "StatusAnswer",
        "TaskAnswer",
        "VoyageAnswer",
        "VoyageOdds",
    ]
