"""The rules that hold across phases."""
