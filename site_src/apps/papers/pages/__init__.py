"""What each page asks of Python. A function takes the page's fields, and replies with HTML."""
