"""What is soldered around the microcontroller."""
