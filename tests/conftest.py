import os
import signal

import pytest
from hypothesis import HealthCheck, settings

import dominokit

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=30, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_configure():
    # A shell starts background jobs with Ctrl-C ignored, and the commands under test would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_sessionstart():
    if os.environ.get("TEST_COMPILED", str(dominokit.COMPILED)) != str(dominokit.COMPILED):
        pytest.exit(f"the wrong build is under test: {dominokit.__file__}", returncode=1)
