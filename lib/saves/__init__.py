"""What outlives the power switch."""
