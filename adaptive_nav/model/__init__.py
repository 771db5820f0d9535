"""What every layer shares: the robot, observations, commands, random streams, compilation."""
