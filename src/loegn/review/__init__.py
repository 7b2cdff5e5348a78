"""Why you lost: a finished game played again with the professor looking over one shoulder.

Decisions are judged on the seat's own views, and so on what it knew and never on how things fell.
"""
