"""The adaptive-nav command."""
