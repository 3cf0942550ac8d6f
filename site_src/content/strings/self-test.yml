topic: {en: Questions, hi-Latn: Sawaal}
read: {en: A mix of what I have read, hi-Latn: Jo padha hai uska mixed test}
mix: {en: A mix of the whole course, hi-Latn: Poore course ka mixed test}
all: {en: Every question, hi-Latn: Saare sawaal}
position: {en: "Question {n} of {all}", hi-Latn: "Sawaal {n} / {all}"}
next: {en: Continue, hi-Latn: Aage badho}
score: {en: "You got {right} of {all} right.", hi-Latn: "{all} mein se {right} sahi hue."}
restart: {en: Start another test, hi-Latn: Naya test shuru karo}
no_results:
  en: Answer a question, here or at the end of a lesson, and your result appears here.
  hi-Latn: Yahan ya kisi lesson ke end mein koi sawaal karo, result yahin dikhega.
topic_column: Topic
right_column: {en: Right, hi-Latn: Sahi}
next_column: {en: Next, hi-Latn: Aage}
reread: {en: Reread, hi-Latn: Phir padho}
review_cards: {en: Review the cards that you missed, hi-Latn: Galat sawaalon ke cards review karo}
