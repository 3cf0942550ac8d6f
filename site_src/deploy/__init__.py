"""What the Deploy workflow tells an instructor."""
