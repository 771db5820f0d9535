"""From what the hardware reports to what a controller observes."""
