"""Where the games of all modes are saved, and how they get into the results."""
