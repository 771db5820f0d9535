"""The controllers. They see only what a real robot has."""
