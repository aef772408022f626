import os

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from skullking_tichu.cli.main import skt as skt_command

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))


@pytest.fixture(autouse=True)
def english_by_default(monkeypatch):
    monkeypatch.delenv("SKT_LANG", raising=False)


@pytest.fixture
def skt():
    """Run a command in this process. An exception that would be a traceback fails the test."""
    return lambda *words, **options: CliRunner().invoke(
        skt_command, [str(word) for word in words], catch_exceptions=False, prog_name="skt", **options
    )
