"""The labs of the lessons for the exam."""
