from pathlib import Path
from xml.etree import ElementTree

from setuptools import find_packages, setup

PACKAGE = "adaptive_nav"


def shared(pattern: str) -> list[tuple[str, list[str]]]:
    """Install the matching files under share/, where ROS tools look for them."""
    return [(f"share/{PACKAGE}/{path.parent}", [str(path)]) for path in Path().glob(pattern)]


setup(
    name=PACKAGE,
    version=ElementTree.parse("package.xml").findtext("version"),
    license="Apache-2.0",
    entry_points={"console_scripts": ["adaptive-nav = adaptive_nav.cli.main:main"]},
    packages=find_packages(include=[f"{PACKAGE}*"]),
    # adaptive_nav/config links to config/, so the presets travel inside a wheel too.
    package_data={PACKAGE: ["py.typed", "config/*/*"], f"{PACKAGE}.display": ["*.jinja"]},
    include_package_data=False,
    data_files=[
        ("share/ament_index/resource_index/packages", [f"resource/{PACKAGE}"]),
        (f"share/{PACKAGE}", ["package.xml"]),
        *shared("config/*/*"),
    ],
)
