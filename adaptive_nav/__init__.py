"""Map-free roaming for differential-drive robots that recover from damage by themselves."""

__version__ = "0.1.0"
