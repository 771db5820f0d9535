import base64
import json
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from adaptive_nav.cli.main import main
from adaptive_nav.engine.batch import simulate
from adaptive_nav.engine.scenario import Scenario
from adaptive_nav.model.files import presets


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(line, *more):
        status = main([*line.split(), *more])
        return status, *capsys.readouterr()

    return call


def test_json_is_one_object_with_the_engines_means(tmp_path):
    line = "run --warmup 10 --duration 20 --fault swap_motors@5 --runs 3 --seed 4 --json"
    line += " --param Obstacle.Stimulation:=2"
    command = [sys.executable, "-m", "adaptive_nav", *line.split()]
    printed = json.loads(subprocess.check_output(command))
    scenario = Scenario(
        warmup=10,
        duration=20,
        faults="swap_motors@5",
        seed=4,
        parameters={"obstacle.stimulation": 2},
    )
    expected = simulate(scenario, 3).mean._asdict() | {"steps": 1000, "total_steps": 4500}
    assert {name: printed[name] for name in expected} == expected
    assert printed["parameters"]["obstacle.stimulation"] == 2


def test_the_report_shows_the_fault_and_needs_no_other_file(cli, tmp_path):
    world = tmp_path / "<b>&.txt"
    world.write_text(presets("world")["easy"].read_text())
    status, out, err = cli("run --fault swap_motors@30 --out result --json --world", str(world))
    page = (tmp_path / "result/report.html").read_text()
    assert status == 0
    assert str(tmp_path / "result/report.html") in err
    assert json.loads(out) == json.loads((tmp_path / "result/summary.json").read_text())
    assert re.search(r"30 to 160</td>\s*<td>swap_motors@30", page)
    assert f"{json.loads(out)['coverage_pct']:.2f}%" in page
    assert "&lt;b&gt;&amp;.txt" in page
    assert "<b>" not in page

    links = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert all(link.startswith("data:image/svg+xml;base64,") for link in links)
    pictures = [ElementTree.fromstring(base64.b64decode(link.split(",")[1])) for link in links]
    words = {text for picture in pictures for text in picture.itertext()}
    assert {"Path (m)", "Hits per second", "Speed (m/s)", "Coverage (%)"} <= words
    assert {"activation", "irritation", "left weight", "obstacle7", "flow"} <= words


def test_an_earlier_run_is_never_overwritten(cli, tmp_path):
    assert cli("run --duration 0.001 --runs 2 --out result")[0] == 0
    before = (tmp_path / "result/summary.json").read_text()
    status, _, err = cli("run --out result")
    assert (status, err) == (
        2,
        "adaptive-nav: result: holds an earlier run; choose another folder\n",
    )
    assert (tmp_path / "result/summary.json").read_text() == before


def test_a_controller_is_saved_and_taken_up_again(cli, tmp_path):
    fresh = cli("run --save new/robot.json")[1]
    saved = (tmp_path / "new/robot.json").read_text()
    status, resumed, _ = cli("run --state new/robot.json --save new/robot.json")
    assert status == 0
    assert resumed != fresh
    assert (tmp_path / "new/robot.json").read_text() != saved


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("walk", "No such command 'walk'"),
        ("run --wrold maze", "--world"),
        ("run --world mase", "unknown world 'mase'"),
        ("run --world .", "Is a directory"),
        ("run --robot missing.yaml", "unknown robot"),
        ("run --controller magic", "choose from ultrastable"),
        ("run --fault swap", "fault 'swap'"),
        ("run --param rate", "NAME=VALUE"),
        ("run --duration soon", "--duration"),
        ("run --duration 0", "duration: should be greater than 0"),
        ("run --duration nan", "duration: should be a finite number"),
        ("run --warmup -1", "warmup"),
        ("run --seed -1", "seed"),
        ("run --runs 0", "runs"),
        ("run --runs 1000001", "runs"),
        ("run --threads 0", "threads"),
        ("run --state missing.json", "missing.json: No such file"),
        ("run --warmup 1e7 --duration 1e7 --out result", "limited to"),
        ("run --duration 1e7 --save .", "save under another name"),
        ("run --out /dev/null/result", "Not a directory"),
    ],
)
def test_wrong_input_gives_one_clear_line(cli, line, cause):
    status, out, err = cli(line)
    assert (status, out) == (2, "")
    assert len(err.splitlines()) == 1
    assert cause in err


def test_list_shows_what_can_be_chosen(cli):
    out = cli("list")[1]
    assert all(
        word in out for word in ("diagonal_maze", "motor_gain:0.5,1", "flow.stimulation=0.7")
    )
