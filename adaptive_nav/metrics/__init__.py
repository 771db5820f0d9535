"""How well a robot did."""
