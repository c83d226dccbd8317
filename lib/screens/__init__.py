"""The screens that belong to no game. Each is loaded only while it is open."""
