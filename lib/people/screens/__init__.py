"""Picking and making people, their pages, and their stickers."""
