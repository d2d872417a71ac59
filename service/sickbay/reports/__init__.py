"""Answers for people to read: an answer becomes one report model, and that becomes text or chat messages."""
