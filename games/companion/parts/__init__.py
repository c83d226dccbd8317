"""What the screens of all modes are put together from."""
