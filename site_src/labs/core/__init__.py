"""The labs of the home page and the core lessons."""
