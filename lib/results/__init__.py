"""What is kept of finished games."""
