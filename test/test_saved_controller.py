import json
from pathlib import Path

import pytest

from adaptive_nav.engine.batch import simulate
from adaptive_nav.engine.scenario import Scenario
from adaptive_nav.engine.trial import begin_run
from adaptive_nav.model.errors import InputError
from adaptive_nav.recording.saved_controller import load_controller, save_controller

FORMAT_1 = Path(__file__).parent / "data" / "controller_format_1.json"


def test_a_loaded_controller_carries_on_exactly_as_the_saved_one(tmp_path):
    warmed_up = Scenario(warmup=60)
    save_controller(begin_run(warmed_up).controller, tmp_path / "saved.json")
    resumed = Scenario(state=load_controller(tmp_path / "saved.json"))
    assert simulate(resumed).mean == simulate(warmed_up).mean != simulate(Scenario()).mean


def test_format_1_opens_whole():
    controller = begin_run(Scenario(state=load_controller(FORMAT_1))).controller
    assert controller.learned() == json.loads(FORMAT_1.read_text())["learned"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda text: text[:200], "not a saved controller"),
        (lambda text: "[]", "not a saved controller"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "needs a newer adaptive_nav"),
        (lambda text: text.replace('"format": 1,', ""), "format: missing"),
        (lambda text: text.replace("ultrastable", "other"), "saved by 'other'"),
        (lambda text: text.replace('"age": ', '"age": -', 1), "obstacle.0.left.age"),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, change, cause):
    (tmp_path / "bad.json").write_text(change(FORMAT_1.read_text()))
    with pytest.raises(InputError, match=f"bad.json: .*{cause}"):
        Scenario(state=load_controller(tmp_path / "bad.json"))


def test_another_robots_controller_is_refused(robot_file):
    robot = robot_file({"sensors": [{"x": 0, "y": 0, "yaw_deg": 0}]})
    with pytest.raises(InputError, match="saved with 8 sensors, but this robot has 1"):
        Scenario(robot=robot, state=load_controller(FORMAT_1))


def test_saving_replaces_only_a_saved_controller(tmp_path):
    controller = begin_run(Scenario()).controller
    old, notes = tmp_path / "old.json", tmp_path / "notes.txt"
    old.write_text(FORMAT_1.read_text())
    notes.write_text("mine")
    save_controller(controller, old)
    with pytest.raises(InputError, match="save under another name"):
        save_controller(controller, notes)
    assert load_controller(old).learned == controller.learned()
    assert notes.read_text() == "mine"
    assert set(tmp_path.iterdir()) == {old, notes}
