"""The entry point. Commands import what they need when called, so that --help is quick."""

import atexit
import gc
import sys

import click

from adaptive_nav import __version__
from adaptive_nav.cli.listing import list_choices
from adaptive_nav.cli.run import run
from adaptive_nav.model.errors import InputError

_BAD_INPUT, _INTERRUPTED = 2, 130


@click.group(
    commands=[run, list_choices],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__)
def cli() -> None:
    """Map-free roaming for differential-drive robots that recover from damage by themselves."""


def main(arguments: list[str] | None = None) -> int:
    atexit.register(gc.freeze)  # collecting Numba's objects on the way out takes about 0.3 s
    try:
        cli.main(arguments, prog_name="adaptive-nav", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except click.ClickException as error:
        return _fail(error.format_message(), _BAD_INPUT)
    except InputError as error:
        return _fail(str(error), _BAD_INPUT)
    except click.Abort:
        return _fail("interrupted", _INTERRUPTED)
    return 0


def _fail(message: str, status: int) -> int:
    print("adaptive-nav:", *message.splitlines(), file=sys.stderr)
    return status
