"""Each method runs gbm_pure, and writes out the working that lead to its numbers."""
