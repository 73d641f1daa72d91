"""An autograded introduction to artificial intelligence."""
