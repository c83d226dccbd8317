"""The screens that belong to no one mode."""
