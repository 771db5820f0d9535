"""adaptive-nav list"""

import click


@click.command("list")
def list_choices() -> None:
    """Show the worlds, robots, faults, controllers and parameters."""
    from adaptive_nav.control.catalogue import CONTROLLERS
    from adaptive_nav.faults.catalogue import FAULT_KINDS
    from adaptive_nav.model.files import presets

    page = click.HelpFormatter(max_width=100)
    with page.section("Built in"):
        page.write_dl(
            [
                ("worlds", ", ".join(presets("world"))),
                ("robots", ", ".join(presets("robot"))),
                ("controllers", ", ".join(CONTROLLERS)),
            ]
        )
    with page.section("Faults"):
        page.write_dl([(name + kind.example, kind.meaning) for name, kind in FAULT_KINDS.items()])
    for name, controller in CONTROLLERS.items():
        with page.section(f"Parameters of {name}"):
            constants = controller.parameters_type().constants()
            page.write_dl([(f"{each.name}={each.value}", each.meaning) for each in constants], 40)
    click.echo(page.getvalue(), nl=False)
