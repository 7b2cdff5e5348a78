"""Where tables are kept.

A table is stored whole, as it is after each change, dice and all; its finished games go into an
append-only book beside it. Opening a table therefore replays nothing, and does not depend on the
rules behaving as they did when it was stored.
"""
