"""An answer sheet: its formulas, its steps, and how they are shown."""
