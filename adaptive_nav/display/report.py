"""The report: one HTML page that needs no other file."""

import base64
import io

import jinja2
import matplotlib
from matplotlib.figure import Figure

from adaptive_nav.display import plots
from adaptive_nav.engine.scenario import Scenario
from adaptive_nav.metrics.periods import periods_of
from adaptive_nav.metrics.trace import Trace
from adaptive_nav.recording.summary import LABELS, Summary


def render_report(scenario: Scenario, summary: Summary, trace: Trace) -> str:
    diameter = scenario.robot.diameter
    periods = periods_of(trace, scenario.faults, scenario.period, scenario.longest_step)
    with matplotlib.rc_context(plots.STYLE):  # type: ignore[arg-type]
        overview = _as_url(plots.overview(scenario.arena, diameter, trace, periods))
        neurons = _as_url(plots.neurons(trace, periods))
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("adaptive_nav.display", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    return templates.get_template("report.html.jinja").render(
        summary=summary, labels=LABELS, periods=periods, overview=overview, neurons=neurons
    )


def _as_url(figure: Figure) -> str:
    svg = io.BytesIO()
    figure.savefig(svg, format="svg", dpi=200, metadata={"Date": None})
    return "data:image/svg+xml;base64," + base64.b64encode(svg.getvalue()).decode()
