"""Python that runs both at build time and in the browser; one lab per file, at any depth."""
