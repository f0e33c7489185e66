"""What text games and commands are made of. They run in a terminal or in the Shell alike."""
