"""Flower Shower beside paper sheets."""
