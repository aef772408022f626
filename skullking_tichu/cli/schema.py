"""`skt schema`: the JSON Schema for scenario files."""

import json

import click

from skullking_tichu.cli.options import output_options


@click.command("schema")
@output_options
def command() -> None:
    """Print the JSON Schema for scenario files, for editors."""
    from skullking_tichu.scenarios.schema import scenario_schema

    click.echo(json.dumps(scenario_schema(), indent=1))
