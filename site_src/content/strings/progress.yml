saved:
  en: Your progress is saved in this browser.
  hi-Latn: Tumhari progress is browser mein saved hai.
empty:
  en: No progress is saved in this browser. If you have a backup, restore it to carry on from there.
  hi-Latn: Is browser mein koi progress saved nahi hai. Backup hai to use restore karo, aur wahin se aage badho.
backup: {en: Download a backup, hi-Latn: Backup download karo}
restore: {en: Restore a backup, hi-Latn: Backup restore karo}
from_text: {en: Restore from copied text, hi-Latn: Copy kiye hue text se restore karo}
paste: {en: Paste the backup's text, hi-Latn: Backup ka text paste karo}
restore_text: {en: Restore this text, hi-Latn: Yeh text restore karo}
erase: {en: Reset progress, hi-Latn: Progress reset karo}
confirm:
  en: Erase your plan, ticks, reviews, own cards, notes, answers, homework and code drafts for this course from this browser? Only a backup can bring them back.
  hi-Latn: Is course ka plan, saare ticks, reviews, apne cards, notes, jawab, homework aur code drafts is browser se mita dein? Phir sirf backup se hi wapas aayenge.
merge_anyway: {en: It is the same course. Merge it, hi-Latn: Course wahi hai. Merge karo}
outcome.restored:
  en: "The backup is merged with what was here. Added: {added}."
  hi-Latn: "Backup yahan ki progress ke saath merge ho gaya. Naya juda: {added}."
added.reviews: reviews ({n})
added.undone: {en: "undone reviews ({n})", hi-Latn: "undo kiye hue reviews ({n})"}
added.attempts: {en: "work on questions and papers ({n})", hi-Latn: "sawaalon aur papers par kiya kaam ({n})"}
added.answers: {en: "answers ({n})", hi-Latn: "jawab ({n})"}
added.steps: {en: "completed steps ({n})", hi-Latn: "poore hue steps ({n})"}
added.drafts: {en: "code drafts ({n})", hi-Latn: "code ke drafts ({n})"}
added.lessons: {en: "ticks on lessons ({n})", hi-Latn: "lessons ke ticks ({n})"}
added.cards: {en: "your own cards ({n})", hi-Latn: "tumhare apne cards ({n})"}
added.notes: notes ({n})
added.hidden: {en: "cards hidden or shown again ({n})", hi-Latn: "hide ya unhide kiye cards ({n})"}
added.plans: exam plans ({n})
added.nothing: {en: "nothing, since it was all here already", hi-Latn: "kuch nahi, sab pehle se yahin tha"}
outcome.not_stored:
  en: The backup is open for this visit, but the browser could not store it. Keep the file.
  hi-Latn: Backup abhi ke liye khul gaya hai, par browser use store nahi kar paaya. File sambhaal kar rakhna.
outcome.other_course:
  en: This backup is from a course at another address, {course}. Nothing was changed.
  hi-Latn: Yeh backup kisi aur address ({course}) ke course ka hai. Kuch nahi badla.
outcome.foreign:
  en: This is not a backup from this course. Nothing was changed.
  hi-Latn: Yeh is course ka backup nahi hai. Kuch nahi badla.
outcome.no_text:
  en: Paste the backup's text into the box first.
  hi-Latn: Pehle backup ka text box mein paste karo.
outcome.damaged:
  en: This backup is damaged or incomplete. Nothing was changed.
  hi-Latn: Yeh backup kharab ya adhoora hai. Kuch nahi badla.
outcome.newer:
  en: This backup is from a newer version of the course. Nothing was changed. Reload to update, then try again.
  hi-Latn: Yeh backup course ke naye version ka hai. Kuch nahi badla. Reload karke update karo, phir try karo.
outcome.erased:
  en: Your progress in this course is erased.
  hi-Latn: Is course ki progress mita di gayi.
outcome.not_erased:
  en: The browser did not allow it. Nothing was changed.
  hi-Latn: Browser ne mitane nahi diya. Kuch nahi badla.
