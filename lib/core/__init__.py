"""The main loop, and the services that it runs: keys, power, lights, sound and dice."""
