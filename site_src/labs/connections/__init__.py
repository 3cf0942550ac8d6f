"""The labs that connect boosting to other methods."""
