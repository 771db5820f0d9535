"""adaptive-nav run"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from adaptive_nav.model import defaults

if TYPE_CHECKING:
    from adaptive_nav.recording.summary import Summary


def _assignments(context: object, option: object, written: tuple[str, ...]) -> dict[str, str]:
    values = {}
    for assignment in written:
        name, equals, value = assignment.partition("=")
        if not equals:
            raise click.BadParameter(f"write NAME=VALUE, not {assignment!r}")
        values[name.removesuffix(":")] = value.strip()  # ROS users type NAME:=VALUE
    return values


@click.command(context_settings={"show_default": True})
@click.option("--world", default=defaults.WORLD, metavar="NAME|FILE", help="A text grid.")
@click.option("--robot", default=defaults.ROBOT, metavar="NAME|FILE", help="A robot's YAML.")
@click.option("--controller", default=defaults.CONTROLLER, metavar="NAME")
@click.option(
    "--param",
    "parameters",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_assignments,
    help="Change a constant of the controller. Repeatable.",
)
@click.option(
    "--fault",
    "faults",
    multiple=True,
    metavar="NAME[:ARGS][@START[-END]]",
    help="Break something, such as swap_motors@30. Repeatable.",
)
@click.option(
    "--warmup", default=defaults.WARMUP, metavar="S", help="An unmeasured healthy trial first."
)
@click.option("--duration", default=defaults.DURATION, metavar="S", help="The measured trial.")
@click.option("--runs", default=1, metavar="N", help="Independent runs to average.")
@click.option(
    "--seed", default=defaults.SEED, metavar="N", help="The same seed gives the same result."
)
@click.option("--threads", type=int, metavar="N", show_default="one per core")
@click.option("--state", default="fresh", metavar="fresh|FILE", help="A saved controller.")
@click.option("--save", type=Path, metavar="FILE", help="Save the first run's controller.")
@click.option("--out", type=Path, metavar="DIR", help="Write summary.json and report.html here.")
@click.option("--json", "as_json", is_flag=True, help="Print the summary as one JSON object.")
def run(
    runs: int,
    threads: int | None,
    state: str,
    save: Path | None,
    out: Path | None,
    as_json: bool,
    **setting: Any,
) -> None:
    """Simulate without ROS, as fast as the machine allows."""
    from adaptive_nav.engine.batch import simulate
    from adaptive_nav.engine.scenario import Scenario
    from adaptive_nav.model.kernel import announcing_compilation
    from adaptive_nav.recording import run_folder, saved_controller
    from adaptive_nav.recording.summary import summarise

    with announcing_compilation(lambda: _say("Compiling the simulator; later starts are quick.")):
        saved = None if state.lower() == "fresh" else saved_controller.load_controller(state)
        scenario = Scenario(state=saved, **setting)
        if save:
            saved_controller.check_destination(save)
        if out:
            run_folder.prepare_folder(out)
        quiet = runs <= 1 or not sys.stderr.isatty()
        with click.progressbar(length=runs, file=sys.stderr, hidden=quiet) as bar:
            results = simulate(
                scenario,
                runs,
                trace=out is not None,
                threads=threads,
                progress=lambda finished: bar.update(finished - bar.pos),
            )

    summary = summarise(scenario, results.measures)
    click.echo(summary.to_json() if as_json else _as_text(summary))
    if save:
        saved_controller.save_controller(results.controller, save)
        _say(f"Controller: {save}")
    if out and results.trace:
        from adaptive_nav.display.report import render_report

        run_folder.write_new(out / run_folder.SUMMARY, summary.to_json())
        report = out / run_folder.REPORT
        run_folder.write_new(report, render_report(scenario, summary, results.trace))
        _say(f"Report: {report.resolve()}")


def _say(message: str) -> None:
    click.echo(message, err=True)


def _as_text(summary: "Summary") -> str:
    from adaptive_nav.recording.summary import LABELS

    runs = f"mean of {summary.runs} runs" if summary.runs > 1 else "1 run"
    faults = " + ".join(summary.faults) or "healthy"
    lines = [
        f"{summary.controller} in {summary.world}, {faults}, {runs} of {summary.duration_s:g} s"
    ]
    for measure, label in LABELS.items():
        line = f"  {label:<9}{getattr(summary, measure):6.2f}%"
        if deviation := summary.standard_deviation:
            line += f"   median {summary.median[measure]:5.2f}   sd {deviation[measure]:5.2f}"
        lines.append(line)
    return "\n".join(lines)
