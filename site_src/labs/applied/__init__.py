"""The labs of the lessons on real data, and the playground's toy."""
