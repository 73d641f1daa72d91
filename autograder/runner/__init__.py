"""The only code that touches student code: wire format, worker, limits, sandbox."""
