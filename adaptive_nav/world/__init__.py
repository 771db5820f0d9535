"""The simulated world: arenas, the body's motion and its sensors."""
