"""The command line, check50 and pytest: three thin ways into the same judge."""
