"""One model of a question, for quizzes, derivations, practice, the exam, homework and worksheets.

Start with question.py, then marker.py, renderer.py and paper.py.
"""
