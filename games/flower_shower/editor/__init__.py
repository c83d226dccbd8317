"""Typing in gardens of your own."""
