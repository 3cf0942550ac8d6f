"""The toy's points, its fit and its figures."""
