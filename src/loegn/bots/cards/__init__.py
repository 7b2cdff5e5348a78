"""Bots for Løgneren."""
