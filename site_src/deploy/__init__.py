"""What the Deploy workflow tells an instructor. It runs before anything is installed, so it may
use only the standard library."""
