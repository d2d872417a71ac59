"""The `sickbay` command."""

import os
import re
from collections.abc import Callable
from typing import Any

import click

_ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?")


def _read_origins(_context: click.Context, _parameter: click.Parameter, text: str) -> tuple[str, ...]:
    origins = tuple(origin.rstrip("/").lower() for origin in text.replace(",", " ").split())
    if origins != ("*",) and not (origins and all(map(_ORIGIN.fullmatch, origins))):
        raise click.BadParameter("give * alone, or origins such as https://vtt.example.org with commas between.")
    # Browsers leave out the usual port.
    return tuple(origin.removesuffix(":443" if origin.startswith("https") else ":80") for origin in origins)


def _setting(name: str, **options: Any) -> Callable[[Callable[..., None]], Callable[..., None]]:
    variable = f"SICKBAY_{name.upper().replace('-', '_')}"
    return click.option(f"--{name}", envvar=variable, show_envvar=True, show_default=True, **options)


@click.group()
@click.version_option(package_name="traveller-sickbay")
def main() -> None:
    """Referee jump sickness, misjump sickness and low passage for Traveller."""


@main.command()
@_setting("host", default="127.0.0.1", help="The address to listen on.")
@_setting("port", default=8000, type=click.IntRange(1, 65535), help="The port to listen on.")
@_setting("workers", default=2, type=click.IntRange(1, 256), help="Worker processes: one for each core.")
@_setting("cors-origins", default="*", callback=_read_origins, help="The sites whose pages may call the API.")
@_setting("request-timeout", default=30, type=click.IntRange(1, 3600), help="Seconds for a body and its answer.")
def serve(**settings: Any) -> None:
    """Start the service under gunicorn."""
    if os.name == "nt":
        raise click.ClickException("gunicorn does not run on Windows. Use WSL, or the Dockerfile.")
    from sickbay.server.gunicorn import Server, Settings  # noqa: PLC0415 (it cannot be imported on Windows)

    Server(Settings(**settings)).serve()


@main.command()
def openapi() -> None:
    """Print the OpenAPI description as YAML."""
    from sickbay.api.openapi import specification_yaml  # noqa: PLC0415 (only workers should load the API)

    click.echo(specification_yaml(), nl=False)
