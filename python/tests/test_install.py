import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def sources(folder):
    return {path.relative_to(folder) for pattern in ("*.py", "py.typed") for path in folder.rglob(pattern)}


def test_it_installs_from_git_and_from_a_wheel_and_runs_the_guide(tmp_path):
    repository = tmp_path / "repository"
    shutil.copytree(ROOT / "python", repository / "python")
    shutil.copy(ROOT / "pyproject.toml", repository)
    for arguments in ("init -q", "add -A", "-c user.name=test -c user.email=test@example.test commit -qm test"):
        run("git", *arguments.split(), cwd=repository)

    pip, offline = [sys.executable, "-m", "pip", "-q"], ["--no-deps", "--no-build-isolation", "--no-index"]
    url = f"git+{repository.as_uri()}"
    run(*pip, "wheel", *offline, f"--wheel-dir={tmp_path}", f"{url}#subdirectory=python")
    for name, source in {"wheel": next(tmp_path.glob("*.whl")), "git": url}.items():
        run(*pip, "install", *offline, f"--target={tmp_path / name}", source)
        assert sources(tmp_path / name) == sources(ROOT / "python/src")

    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/guides/python.md").read_text(), re.DOTALL)
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "git")}
    lines = run(sys.executable, "-c", "".join(examples), cwd=tmp_path, env=environment).splitlines()
    assert {"0.0", "1.0"} & set(lines)
    assert re.fullmatch(r"([01]\.\d+ ){3}1\.0", lines[-1])
