title: Flashcards
core: Core cards
lessons: {en: Lesson cards, hi-Latn: Lessons ke cards}
deck: Deck
all: {en: All cards, hi-Latn: Saare cards}
all.today: {en: Today's cards, hi-Latn: Aaj ke cards}
all.plan: {en: My exam's cards, hi-Latn: Mere exam ke cards}
mine: {en: My own cards, hi-Latn: Mere apne cards}
mode: Mode
mode.review: Review
mode.cram: {en: Cram, hi-Latn: Ratta}
counts.review: {en: "{done} of {all}", hi-Latn: "{all} mein se {done}"}
counts.cram:
  en: "{done} of {all}. Your schedule stays as it is."
  hi-Latn: "{all} mein se {done}. Schedule nahi badlega."
review: {en: "Review {n} cards", hi-Latn: "{n} cards review karo"}
review.one: {en: Review 1 card, hi-Latn: 1 card review karo}
missed: {en: missed in a self-test, hi-Latn: self-test mein galat hua}
reveal: {en: Show answer, hi-Latn: Jawab dikhao}
again: {en: Again, hi-Latn: Phir se}
hard: {en: Hard, hi-Latn: Mushkil}
good: {en: Good, hi-Latn: Theek}
easy: {en: Easy, hi-Latn: Aasaan}
undo: Undo
annotate: {en: Note or hide, hi-Latn: Note/hide}
edit: Edit
shuffle: Shuffle
next: {en: Skip, hi-Latn: Baad mein}
keys:
  en: Space shows the answer · 1 to 4 grade it · → skips · U undoes
  hi-Latn: Space se jawab · 1 se 4 se grade · → se agla card · U se undo
stored: {en: "Reviews saved:", hi-Latn: "Save hue reviews:"}
list: {en: Read this deck as a list, hi-Latn: Poora deck list mein padho}
done.review: {en: Done for today., hi-Latn: Aaj ka ho gaya.}
done.nothing: {en: Nothing is due now., hi-Latn: Abhi kuch due nahi hai.}
done.empty: {en: This deck has no cards., hi-Latn: Is deck mein koi card nahi hai.}
done.today:
  en: You did {n} cards ({fresh} new), and knew {atOnce} at the first try.
  hi-Latn: Tumne {n} cards kiye ({fresh} naye), aur {atOnce} pehli baar mein aa gaye.
done.today.one: {en: You did 1 card., hi-Latn: Tumne 1 card kiya.}
done.next: {en: "The next is due in {wait}.", hi-Latn: "Agla card {wait} baad aayega."}
done.deck: {en: This deck is done for today., hi-Latn: Aaj ke liye yeh deck ho gaya.}
done.ready: {en: No more are due before your exam., hi-Latn: Exam se pehle aur koi card due nahi hai.}
done.spare:
  en: Another {n} are waiting. They come a portion at a time, from tomorrow.
  hi-Latn: "{n} cards aur baaki hain. Woh kal se thode-thode karke aayenge."
done.spare.one: {en: One more comes tomorrow., hi-Latn: Ek aur card kal aayega.}
done.last:
  en: Another {n} are waiting, if you have time before your exam.
  hi-Latn: Exam se pehle time ho, to {n} cards aur baaki hain.
done.last.one:
  en: One more is waiting, if you have time before your exam.
  hi-Latn: Exam se pehle time ho, to ek card aur baaki hai.
done.locked:
  en: Finishing a lesson brings its cards.
  hi-Latn: Lesson poora karoge to uske cards aayenge.
done.days:
  en: You have studied on {n} days, {thisWeek} of them in the last week.
  hi-Latn: Ab tak {n} din padhai ki hai, jinmein se {thisWeek} pichhle 7 dinon mein.
done.days.one: {en: You have studied on 1 day so far., hi-Latn: Ab tak 1 din padhai ki hai.}
week: {en: Cards so far for the coming week, hi-Latn: Agle 7 dinon mein filhaal itne cards hain}
slipping: {en: These keep slipping, hi-Latn: Yeh baar-baar bhool jaate ho}
reread: {en: Reread, hi-Latn: Phir padho}
next_step: {en: What next?, hi-Latn: Ab kya karein?}
backup_offer:
  en: Much of your work is saved only in this browser.
  hi-Latn: Tumhara kaafi kaam sirf is browser mein saved hai.
habit: {en: "Install the app, or set a reminder", hi-Latn: "App install karo, ya reminder lagao"}
install: {en: Install the app, hi-Latn: App install karo}
install.button:
  en: The app opens with the day's cards one tap away.
  hi-Latn: App kholte hi aaj ke cards bas ek tap door honge.
install.safari:
  en: Safari clears a site's progress after a week away, but not an installed app's. Download a backup below, press Share, and choose Add to Home Screen. The app starts empty, so restore the backup in it.
  hi-Latn: Hafte bhar na aao to Safari site ki progress mita deta hai, par installed app ki nahi. Neeche se backup download karo, Share dabao, aur Add to Home Screen chuno. App khaali khulega, isliye usmein backup restore kar lena.
install.menu:
  en: To install the app, choose Install or Add to Home screen in your browser's menu, if it has one.
  hi-Latn: App install karne ke liye browser ke menu mein Install ya Add to Home screen dhoondo.
reminder.time: {en: Remind me daily at, hi-Latn: Roz ka reminder}
reminder.add: {en: Add to calendar, hi-Latn: Calendar mein daalo}
reminder.title: {en: Ten minutes of flashcards, hi-Latn: Das minute flashcards}
reminder.saved:
  en: Open flashcards.ics from your downloads. It reminds you until your exam, or for 30 days if you have set no date.
  hi-Latn: Downloads se flashcards.ics kholo. Yeh exam tak yaad dilayega; date nahi di hai to 30 din tak.
reminder.too_late:
  en: Your exam is too near for a daily reminder.
  hi-Latn: Exam itna paas hai ki daily reminder ki zaroorat nahi.
own.add: {en: Add a card of your own, hi-Latn: Apna card banao}
own.list: {en: "My cards, notes and hidden cards ({n})", hi-Latn: "Mere cards, notes aur hidden cards ({n})"}
own.mine: {en: My card, hi-Latn: Mera card}
own.unfinished: {en: Not reviewed until it has both sides, hi-Latn: Dono sides likhoge tab review mein aayega}
own.noted: {en: Has a note, hi-Latn: Note laga hai}
own.hidden: Hidden
own.export: {en: Export these for Anki, hi-Latn: Inhein Anki ke liye export karo}
own.editor: {en: Edit a card, hi-Latn: Card edit karo}
own.front: {en: Question, hi-Latn: Sawaal}
own.back: {en: Answer, hi-Latn: Jawab}
own.note: {en: "Note, shown with the answer", hi-Latn: "Note, jawab ke saath dikhega"}
own.help:
  en: Saved as you type. Put maths between dollar signs, as in $y - F$.
  hi-Latn: Likhte hi save hota hai. Maths do dollar signs ke beech likho, jaise $y - F$.
own.hide: {en: Hide this card from my reviews, hi-Latn: Yeh card mere reviews mein mat dikhao}
own.done: {en: Done, hi-Latn: Ho gaya}
own.another: {en: Add another, hi-Latn: Ek aur banao}
own.delete: Delete
own.confirm: {en: Delete this card for good?, hi-Latn: Yeh card hamesha ke liye delete karein?}
done.cram:
  en: You have been through the whole deck.
  hi-Latn: Poora deck ho gaya.
more: {en: "{n} more", hi-Latn: "{n} aur"}
cram_now: {en: Cram the deck, hi-Latn: Ratta lagao}
soon: {en: soon, hi-Latn: abhi phir}
minutes: "{n} min"
hours: {en: "{n} hours", hi-Latn: "{n} ghante"}
hours.one: {en: 1 hour, hi-Latn: 1 ghante}
days.one: {en: 1 day, hi-Latn: 1 din}
days: {en: "{n} days", hi-Latn: "{n} din"}
months: {en: "{n} months", hi-Latn: "{n} mahine"}
years: {en: "{n} years", hi-Latn: "{n} saal"}
lesson_exercises: {en: Now do it yourself, hi-Latn: Ab khud karke dekho}
exercise.problem: {en: Calculate, hi-Latn: Solve karo}
exercise.derivation: {en: Derive, hi-Latn: Derive karo}
exercise.written: {en: Write, hi-Latn: Likho}
lesson_cards:
  en: This lesson's cards
  hi-Latn: Is lesson ke cards
finished: {en: I have finished this lesson, hi-Latn: Yeh lesson maine padh liya}
review_these: {en: Review these cards, hi-Latn: In cards ko review karo}
export.anki: Anki deck
export.obsidian: Obsidian note
export.sheet: {en: Sheet to print, hi-Latn: Print karne ki sheet}
export.fold:
  en: Print this page, and fold it along the dashed line to hide the answers.
  hi-Latn: Is page ko print karo, aur jawab chhupane ke liye dashed line par mod lo.
