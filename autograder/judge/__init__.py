"""One submission in, one result out; many of them in parallel."""
