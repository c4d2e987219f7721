"""Run every check: lint, types, and the tests against the source and a built wheel.

It needs only Python and pip, and works in temporary environments. Arguments are passed on to pytest.

| Run | Packages | Tests |
|---|---|---|
| The source, on this Python | the oldest that pyproject.toml allows | those that depend on the build or the packages |
| The source, on TEST_PYTHON if that is set | the newest | those that depend on the version of Python |
| The compiled wheel, on this Python | the newest | all |
"""

import os
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
QUIET = ("-qq", "--disable-pip-version-check")

# What a version of Python can change: annotations, classes, text and files, with every game and preset as released.
BY_PYTHON = (
    "tests/variants",
    "tests/promises/test_pins.py",
    "tests/rules/test_options.py",
    "tests/notation",
    "tests/match/test_annotations.py",
    "tests/match/test_descriptions.py",
    "tests/match/test_files.py",
    "tests/match/test_records.py",
    "tests/logs/test_reading.py",
    "tests/docs/test_docstrings.py",
)
# What the packages' versions and compiling can change besides.
BY_PACKAGE = (
    "tests/rules",
    "tests/languages",
    "tests/tracking",
    "tests/analysis",
    "tests/adapters",
    "tests/bots",
    "tests/solving/test_values.py",
    "tests/match/test_match.py",
    "tests/match/test_wire.py",
    "tests/render/test_png.py",
)


def run(title, *command, **variables):
    print(f"== {title}", flush=True)
    if subprocess.run([str(part) for part in command], cwd=ROOT, env={**os.environ, **variables}).returncode:
        sys.exit(f"failed: {title}")


def requirements(group):
    """List a dependency group's packages, with those of any group that it includes."""
    for entry in PROJECT["dependency-groups"][group]:
        yield from [entry] if isinstance(entry, str) else requirements(entry["include-group"])


def needed(*extras):
    """List what dominokit needs with some of its extras."""
    project = PROJECT["project"]
    return [*project["dependencies"], *(each for extra in extras for each in project["optional-dependencies"][extra])]


def environment(folder, base, packages):
    """Make a virtual environment from a Python, and return its own Python."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    subprocess.run([base, "-m", "venv", "--without-pip", folder], check=True)
    run(f"install {folder.name}", base, "-m", "pip", "--python", python, "install", *QUIET, "--no-compile", *packages)
    return python


def pytest(title, python, *arguments, **variables):
    workers = ("-n", "auto", "--maxprocesses", "4", "--dist", "worksteal")
    path = f"{python.parent}{os.pathsep}{os.environ.get('PATH', '')}"
    run(title, python, "-m", "pytest", "-q", *workers, *arguments, *sys.argv[1:], PATH=path, **variables)


def check_source(python, scratch):
    run("ruff", python, "-m", "ruff", "check", ".")
    run("formatting", python, "-m", "ruff", "format", "--check", ".")
    run("mypy --strict", python, "-m", "mypy", "--strict", "src")
    run("import layers", python, "tests/layers.py")

    source = {"PYTHONPATH": str(ROOT / "src"), "TEST_COMPILED": "False"}
    floors = [each.replace(">=", "==") for each in needed(*PROJECT["project"]["optional-dependencies"])]
    oldest = environment(scratch / "oldest", sys.executable, [*floors, *requirements("test"), "pygame-ce"])
    pytest("tests on the source, with the oldest packages", oldest, "-m", "not once", *BY_PYTHON, *BY_PACKAGE, **source)
    if base := os.environ.get("TEST_PYTHON"):
        newest = environment(scratch / "newest", base, [*needed("testing", "numpy", "png"), *requirements("test")])
        pytest("tests on the source, with the newest Python", newest, "-m", "not once", *BY_PYTHON, **source)


def main(scratch):
    os.environ.pop("PYTHONPATH", None)
    # The tests start Python hundreds of times, so bytecode is always cached, outside the checkout.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(scratch / "bytecode")
    tools = [*needed(*PROJECT["project"]["optional-dependencies"]), *requirements("dev")]
    python = environment(scratch / "tools", sys.executable, tools)

    make_sdist = [python, "-m", "build", "--sdist", "--no-isolation", "--skip-dependency-check", "-o", scratch, ROOT]
    subprocess.run(make_sdist, check=True, stdout=subprocess.DEVNULL)

    # Compiling takes minutes and one core, so the checks on the source run beside it.
    build = [python, "-m", "pip", "wheel", *QUIET, "--no-deps", "-w", scratch / "wheel", *scratch.glob("*.tar.gz")]
    with subprocess.Popen(build) as building:
        check_source(python, scratch)
    if building.returncode:
        sys.exit("failed: build the wheel")

    wheel = next((scratch / "wheel").glob("*.whl"))
    run("install the wheel", python, "-m", "pip", "install", *QUIET, wheel)
    compiled = not wheel.name.endswith("-any.whl")
    if not compiled and os.environ.get("CI"):
        sys.exit("failed: the wheel was built uncompiled, and CI must test the compiled one")
    pytest(f"tests on {wheel.name}", python, TEST_COMPILED=str(compiled), TEST_WHEEL=str(wheel))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
