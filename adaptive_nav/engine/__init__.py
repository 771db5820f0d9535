"""The closed loop without ROS: one run, or many."""
