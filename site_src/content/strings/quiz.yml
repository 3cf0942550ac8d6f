check: {en: Check, hi-Latn: Check karo}
show_model: {en: Show a model answer, hi-Latn: Model answer dikhao}
had_it: {en: I had it, hi-Latn: Aata tha}
missed_it: {en: I missed it, hi-Latn: Nahi aaya}
marked_right: {en: Marked as right., hi-Latn: Sahi mark kiya.}
marked_missed: {en: Marked as missed., hi-Latn: Galat mark kiya.}
try_again: {en: Try it again, hi-Latn: Phir se try karo}
cards_due:
  en: The cards on this point are now due for review.
  hi-Latn: Is point ke cards ab review ke liye due hain.
not_saved:
  en: This answer could not be saved; see the warning above.
  hi-Latn: Yeh jawab save nahi ho paaya; upar warning dekho.
unchosen: {en: Choose an option first., hi-Latn: Pehle ek option chuno.}
empty: {en: Type a number first., hi-Latn: Pehle ek number likho.}
