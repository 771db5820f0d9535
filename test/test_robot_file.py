import math
import re

import pytest

from adaptive_nav.model.errors import InputError
from adaptive_nav.model.files import presets
from adaptive_nav.model.robot import load_robot

PAPER = presets("robot")["paper"].read_text()


def load(tmp_path, content):
    path = tmp_path / "mine.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_robot(path)


def test_the_papers_sensors_run_clockwise_from_the_front(paper):
    assert paper.sensor_count == 8
    for number, sensor in enumerate(paper.proximity.sensors):
        bearing = math.radians(-45 * number)
        expected = (0.018 * math.cos(bearing), 0.018 * math.sin(bearing))
        assert (sensor.x, sensor.y) == pytest.approx(expected, abs=1e-9)
        assert (sensor.yaw_deg + 45 * number) % 360 == 0


@pytest.mark.parametrize(
    "text",
    [
        PAPER.replace("\n", "\r\n"),
        "\ufeff" + PAPER,
        PAPER.upper(),
        PAPER.replace(" ", "\N{NO-BREAK SPACE}"),
        PAPER.replace("\n", "  \n\n"),
        PAPER.replace("rate: 50", "rate: 50.0").replace("format: 1", "format: 1.0"),
        PAPER.replace("0.062", "62e-3").replace("0.031\n", ".031\n"),
        PAPER.replace("yaw_deg: 45", "yaw_deg: 045").replace("yaw_deg: 90", "yaw_deg: +90"),
        PAPER.replace("{x: 0.018,", "&front {x: 0.018,").replace(
            "-0.018, y: 0,", "-0.018, <<: *front,"
        ),
    ],
    ids=["crlf", "bom", "upper", "pasted", "blanks", "floats", "short", "padded", "merge"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, paper, text):
    assert load(tmp_path, text) == paper


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (PAPER.replace("diameter", "diamter"), "diamter: no such field"),
        (PAPER.replace("top_speed: 0.1", ""), "top_speed: missing"),
        (PAPER.replace("0.062", "62"), "diameter: should be less than or equal to 5"),
        (PAPER.replace("0.062", "0,062"), "diameter: should be a valid number"),
        (PAPER.replace("0.062", "nan"), "diameter: should be a finite number"),
        (PAPER.replace("x: 0.018", "x: 18"), "sensor 0 is 18 m from the centre"),
        (PAPER.replace("yaw_deg: -90", "yaw_deg: left"), "proximity.sensors.2.yaw_deg"),
        (PAPER.replace("format: 1", "format: 2"), "format: should be"),
        (PAPER + "Diameter: 0.1\n", "'diameter' is given twice"),
        (PAPER.replace("  rate", "\trate"), "line 9"),
        (PAPER.encode("utf-16"), "not UTF-8"),
        ("", "expected `name: value` fields"),
        ("[" * 5000, "not a YAML file"),
        ("#" * 300_000, "larger than the limit"),
    ],
    ids=lambda value: value if len(value) < 50 else "file",
)
def test_a_wrong_file_is_named_with_its_cause(tmp_path, content, cause):
    with pytest.raises(InputError, match=rf"^\S*mine\.yaml.*{re.escape(cause)}[^\n]*$"):
        load(tmp_path, content)
