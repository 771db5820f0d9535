"""What a run uses unless told otherwise. Free of imports, so that --help stays quick."""

WORLD = "maze"
ROBOT = "paper"
CONTROLLER = "ultrastable"
WARMUP = 0.0  # s
DURATION = 160.0  # s
SEED = 1
