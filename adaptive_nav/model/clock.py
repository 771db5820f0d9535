"""Time is whole nanoseconds, as in ROS stamps, so that every process agrees on it exactly."""

NANOSECONDS = 1_000_000_000
MAX_RATE = 1000.0  # Hz
MAX_SECONDS = 10_000_000.0


def nanoseconds(seconds: float) -> int:
    return round(seconds * NANOSECONDS)
