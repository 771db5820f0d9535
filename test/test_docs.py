"""The manual's examples run as written."""

import re
from pathlib import Path

from adaptive_nav.cli.run import run
from adaptive_nav.engine.batch import simulate
from adaptive_nav.engine.scenario import Scenario
from adaptive_nav.faults.catalogue import FAULT_KINDS

DOCS = Path(__file__).parents[1] / "docs"


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)[1]


def test_the_python_example(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(example("simulate.md", "python"), {})
    assert "Measures(hit_time_pct=" in capsys.readouterr().out


def test_the_example_robot_moves(tmp_path):
    (tmp_path / "robot.yaml").write_text(example("files.md", "yaml"))
    assert simulate(Scenario(robot=tmp_path / "robot.yaml")).mean.speed_pct > 0


def test_every_option_and_fault_is_in_the_manual():
    page = (DOCS / "simulate.md").read_text()
    names = [*(option.opts[0] for option in run.params), *FAULT_KINDS]
    assert [name for name in names if f"| `{name}" not in page] == []
