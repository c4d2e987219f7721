"""Each way of installing gives a package that plays, outside the checkout, exactly as the source does.

TEST_WHEEL names a wheel that is already compiled from the sdist, and TEST_PYTHON a newer interpreter.
"""

import json
import os
import re
import shutil
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from support.paths import ROOT
from support.programs import needs, run

pytestmark = pytest.mark.once

HERE = Path(__file__).parent
NO_COMPILER = {"CC": "no-such-compiler", "LDSHARED": "no-such-compiler"}
QUICK_COMPILER = {"MYPYC_OPT_LEVEL": "0", "CFLAGS": "-O0"}


def needs_compiler():
    needs(os.name == "nt" or shutil.which("cc"), "a C compiler")


class Environment:
    """An empty virtual environment, filled by the pip that the tests have, or by a newer Python's own."""

    def __init__(self, folder, python=sys.executable):
        self.folder, self.base = folder, python
        self.scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
        self.python = self.scripts / ("python.exe" if os.name == "nt" else "python")
        run(python, "-m", "venv", "--without-pip", folder / "env")

    def install(self, *what, **variables):
        run(self.base, "-m", "pip", "--python", self.python, "install", *what, cwd=self.folder, **variables)
        return self

    def fingerprint(self):
        return json.loads(run(self.python, "-W", "error", HERE / "fingerprint.py", cwd=self.folder))

    def check(self, expected, compiled):
        found = self.fingerprint()
        assert Path(found["file"]).is_relative_to(self.folder / "env")
        assert found == {**expected, "file": found["file"], "compiled": compiled}
        run(self.scripts / "dominokit", "simulate", "42", "--seed", "1", "--save", "match.json", cwd=self.folder)
        assert "the match" in run(self.python, "-m", "dominokit", "replay", "match.json", cwd=self.folder)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A copy of the working tree, so that no build writes into the real one."""
    copy = tmp_path_factory.mktemp("project") / "dominokit"
    left_over = shutil.ignore_patterns(
        ".*", "__pycache__", "*.egg-info", "build", "dist", "site", "venv", "node_modules"
    )
    return Path(shutil.copytree(ROOT, copy, ignore=left_over))


@pytest.fixture(scope="module")
def expected(project):
    """What the source gives."""
    found = json.loads(run(sys.executable, HERE / "fingerprint.py", PYTHONPATH=str(project / "src")))
    assert (found["compiled"], found["typed"]) == (False, True)
    assert found["data"] == ["record.schema.json", "wire.d.ts", "wire.schema.json"]
    return found


@pytest.fixture(scope="module")
def sdist(project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sdist")
    run(sys.executable, "-m", "build", "--sdist", "--no-isolation", "--skip-dependency-check", "-o", folder, project)
    return next(folder.glob("*.tar.gz"))


def build_wheel(source, folder, **variables):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-cache-dir", "-w", folder, source, **variables)
    return next(folder.glob("dominokit-*.whl"))


@pytest.fixture(scope="module")
def pure_wheel(sdist, tmp_path_factory):
    return build_wheel(sdist, tmp_path_factory.mktemp("pure"), DOMINOKIT_PURE="1")


@pytest.fixture(scope="module")
def compiled_wheel(sdist, tmp_path_factory):
    needs_compiler()
    given = os.environ.get("TEST_WHEEL")
    return Path(given) if given else build_wheel(sdist, tmp_path_factory.mktemp("compiled"), **QUICK_COMPILER)


@pytest.fixture(scope="module")
def git_url(project, tmp_path_factory):
    git = (needs(shutil.which("git"), "git"), "-c", "user.name=test", "-c", "user.email=test@localhost")
    repository = Path(shutil.copytree(project, tmp_path_factory.mktemp("git") / "dominokit"))
    shutil.copy(ROOT / ".gitignore", repository)
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Add everything"]):
        run(*git, *command, cwd=repository)
    return f"git+{repository.as_uri()}"


@pytest.fixture(scope="module")
def newest():
    """TEST_PYTHON, or else the newest Python that is on the path or under pyenv."""
    if given := os.environ.get("TEST_PYTHON"):
        return given
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    folders = [*(Path(folder) for folder in os.get_exec_path() if "shims" not in folder), *pyenv.glob("versions/*/bin")]
    found = {
        int(minor[1]): path
        for folder in folders
        for path in folder.glob("python3.*")
        if (minor := re.fullmatch(r"python3\.(\d+)", path.name)) and int(minor[1]) > 11
    }
    return found[max(needs(found, "a Python newer than 3.11; set TEST_PYTHON"))]


def test_the_sdist_installs_without_a_compiler_on_the_newest_python(sdist, newest, expected, tmp_path):
    Environment(tmp_path, newest).install("--no-cache-dir", sdist, **NO_COMPILER).check(expected, compiled=False)


def test_the_sdist_can_run_the_tests_and_build_the_manual(sdist):
    with tarfile.open(sdist) as archive:
        names = {name.partition("/")[2] for name in archive.getnames()}
    assert names >= {"LICENSE", "mkdocs.yml", "docs/index.md", "tests/run.py", "tests/promises/format1/draw.json"}


def test_the_sdist_compiles_to_a_wheel_that_needs_no_compiler(compiled_wheel, expected, tmp_path):
    Environment(tmp_path).install(compiled_wheel, **NO_COMPILER).check(expected, compiled=True)


def test_the_pure_wheel_is_for_any_platform_and_holds_only_the_package(pure_wheel, expected, tmp_path):
    assert pure_wheel.name.endswith("-py3-none-any.whl")
    with zipfile.ZipFile(pure_wheel) as archive:
        assert {name.split("/")[0].split("-")[0] for name in archive.namelist()} == {"dominokit"}
    Environment(tmp_path).install(pure_wheel, **NO_COMPILER).check(expected, compiled=False)


def test_a_git_url_installs_without_a_compiler_and_then_needs_no_mypy(git_url, expected, tmp_path):
    (tmp_path / "never.txt").write_text("mypy<0\n")
    never = dict.fromkeys(("PIP_CONSTRAINT", "PIP_BUILD_CONSTRAINT"), str(tmp_path / "never.txt"))
    Environment(tmp_path).install(git_url, **NO_COMPILER, **never).check(expected, compiled=False)


def test_a_git_url_compiles_on_the_newest_python(git_url, newest, expected, tmp_path):
    needs_compiler()
    Environment(tmp_path, newest).install(git_url, **QUICK_COMPILER).check(expected, compiled=True)


def test_a_development_install_runs_the_source_as_it_is_now(project, compiled_wheel, tmp_path):
    checkout = Path(shutil.copytree(project, tmp_path / "checkout"))
    environment = Environment(tmp_path).install(compiled_wheel).install("--editable", checkout)
    with (checkout / "src/dominokit/core/_shuffle.py").open("a") as hot_module:
        hot_module.write("EDITED = True\n")
    program = "import dominokit.core._shuffle as hot, dominokit; print(dominokit.COMPILED, hot.EDITED)"
    assert run(environment.python, "-c", program, cwd=tmp_path).split() == ["False", "True"]
    assert [path for path in tmp_path.rglob("*") if path.suffix in (".so", ".pyd")] == []


FAILURES = {
    "no mypy": "raise ModuleNotFoundError(\"No module named 'mypyc'\")",
    "mypyc stops": "raise SystemExit(1)",
    "the C does not compile": None,
}


@pytest.mark.parametrize("failure", FAILURES)
def test_whatever_fails_in_compiling_the_wheel_is_pure_and_the_build_says_so(failure, project, tmp_path):
    needs_compiler()
    (tmp_path / "site").mkdir()
    if FAILURES[failure]:
        (tmp_path / "site" / "mypyc.py").write_text(FAILURES[failure])
    for name in ("setup.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(project / name, tmp_path)
    package = tmp_path / "src" / "dominokit"
    package.mkdir(parents=True)
    (package / "__init__.py").write_text('__version__ = "1"\n')
    (package / "hot.py").write_text("# dominokit: compiled\nPIPS = 6\n")
    # This macro spoils a name in mypyc's C, and none in the probe for a compiler.
    command = (sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-build-isolation", "-w", "dist", ".")
    run(*command, "--log", "log", cwd=tmp_path, CFLAGS="-DCPyTagged=+", PYTHONPATH=str(tmp_path / "site"))
    assert "so it is installed uncompiled" in (tmp_path / "log").read_text(encoding="utf-8")
    assert [path.name for path in (tmp_path / "dist").iterdir()] == ["dominokit-1-py3-none-any.whl"]


def test_a_users_program_has_exact_types_under_mypy_and_pyright(compiled_wheel, tmp_path):
    python = Environment(tmp_path).install(compiled_wheel).python
    shutil.copy(HERE / "user_program.py", tmp_path)
    run(sys.executable, "-m", "mypy", "--strict", "--python-executable", python, "user_program.py", cwd=tmp_path)
    settings = {
        "include": ["user_program.py"],
        "typeCheckingMode": "strict",
        "reportUnnecessaryTypeIgnoreComment": True,
    }
    (tmp_path / "pyrightconfig.json").write_text(json.dumps(settings))
    report = json.loads(run(sys.executable, "-m", "pyright", "--outputjson", "--pythonpath", python, cwd=tmp_path))
    assert (report["summary"]["filesAnalyzed"], report["generalDiagnostics"]) == (1, [])
