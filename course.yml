# Your course's settings. Fill in what you need after a colon, and leave the rest empty.
# A line that starts with # is ignored. To use an example, delete the # before each of its lines.
# Updates never change this file. docs/guide/teaching.md explains every setting.

# The names that students see, such as "Machine Learning, Unit 4".
name:
teacher:
college:

# English, Hinglish, or both with a comma between. The site opens in the first. Empty means both.
languages:

# Pages that your students should not see. Open one on your site and paste its address here.
# A folder, such as applied, stands for every page in it.
leave_out:
#  - applied
#  - connections/random-forests

# The lessons that your exam covers, named in the same way.
# They are the first choice for a student's plan, daily cards and mock exam.
syllabus:
#  - why
#  - derivation
#  - examples

# Flashcards of your own. Put a formula between dollar signs.
# Give each card a short id and never change it, because students' progress is saved under it.
cards:
#  - id: small-steps
#    front: Why do we keep the learning rate $\nu$ small?
#    back: No single tree can then copy the noise.

# Questions of your own, each with an id too. Without "wrong", students type the answer.
questions:
#  - id: next-tree
#    ask: With squared error, what is the next tree fitted to?
#    right: The residuals
#    wrong:
#      - The targets
#      - The last tree's predictions
#    why: The residuals are what the model still gets wrong.
#  - id: first-guess
#    ask: The targets are 4, 10 and 13. With squared error, what is $F_0$?
#    right: 9

# Tables that the solver works through. Type the rows, or paste them from a spreadsheet.
# The last column is the one to predict. The method is gbm, xgboost, adaboost or tree.
tables:
#  - title: Last year's paper, question 3
#    method: gbm
#    rounds: 2
#    table: |
#      area,price
#      5,30
#      8,42
#      12,66

# The format of this file. Leave it as it is.
version: 1
