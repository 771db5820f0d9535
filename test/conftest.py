import pytest
import yaml
from hypothesis import HealthCheck, settings

from adaptive_nav.model.files import presets
from adaptive_nav.model.robot import load_robot

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,  # a first call may compile
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def paper():
    return load_robot("paper")


@pytest.fixture
def robot_file(tmp_path):
    """Writes the paper's robot with some fields changed."""

    def write(proximity=(), **fields):
        content = yaml.safe_load(presets("robot")["paper"].read_text()) | fields
        content["proximity"].update(proximity)
        path = tmp_path / "robot.yaml"
        path.write_text(yaml.safe_dump(content))
        return path

    return write
