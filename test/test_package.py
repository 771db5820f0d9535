import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import adaptive_nav

ROOT = Path(__file__).parents[1]


def test_the_manifest_has_the_packages_version():
    assert ElementTree.parse(ROOT / "package.xml").findtext("version") == adaptive_nav.__version__


def test_the_cache_is_used_until_a_callee_in_another_file_changes(tmp_path):
    package = tmp_path / "adaptive_nav"
    shutil.copytree(ROOT / "adaptive_nav", package, ignore=shutil.ignore_patterns("__pycache__"))
    (package / "world/caller.py").write_text(
        "from adaptive_nav.model.callee import answer, kernel\ncall = kernel(lambda: answer())\n"
    )

    def call_with(answer):
        (package / "model/callee.py").write_text(
            f"from adaptive_nav.model.kernel import kernel\nanswer = kernel(lambda: {answer})\n"
        )
        program = (
            "from adaptive_nav.world.caller import call; print(call(), len(call.stats.cache_hits))"
        )
        return subprocess.check_output(
            [sys.executable, "-B", "-c", program], cwd=tmp_path, text=True
        ).split()

    assert [call_with(1), call_with(1), call_with(2)] == [["1", "0"], ["1", "1"], ["2", "0"]]
