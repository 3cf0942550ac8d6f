"""What only the labs of this part of the course are made of."""
