# Strings that scripts use on any page.
python.idle:
  en: Saved result. Python is not running yet.
  hi-Latn: Saved result. Python abhi band hai.
python.save_data:
  en: Data saver is on. Python is a download of about {megabytes} MB.
  hi-Latn: Data saver on hai. Python ka download lagbhag {megabytes} MB hai.
python.loading:
  en: Loading Python…
  hi-Latn: Python load ho raha hai…
python.ready:
  en: "Live: numpy runs in your browser."
  hi-Latn: "Live: numpy browser mein chal raha hai."
python.failed:
  en: Python did not load, so nothing new can be computed yet. Check your connection.
  hi-Latn: Python load nahi hua, isliye abhi kuch naya compute nahi hoga. Connection check karo.
python.start:
  en: Start Python
  hi-Latn: Python chalao
python.retry:
  en: Retry
  hi-Latn: Phir try karo
result.labelled:
  en: Old result, from before your last change.
  hi-Latn: Purana result, tumhare aakhri change se pehle ka.
result.hidden:
  en: No result yet for these inputs.
  hi-Latn: In inputs ka result abhi nahi aaya.
lab.undo_reset: {en: Undo the reset, hi-Latn: Reset undo karo}
lab.crashed:
  en: The lab could not compute this. Change a value, or press Reset.
  hi-Latn: Lab yeh compute nahi kar paaya. Koi value badlo, ya Reset dabao.
lab.copied:
  en: Link copied. It opens this lab as you see it now.
  hi-Latn: Link copy ho gaya. Usse yeh lab bilkul aisa hi khulega.
lab.copy_yourself:
  en: Copy this link. It opens this lab as you see it now.
  hi-Latn: Yeh link copy kar lo. Isse yeh lab bilkul aisa hi khulega.
figure.save:
  en: "{title}: save as {format}"
  hi-Latn: "{title}: {format} mein save karo"
figure.untitled: {en: This figure, hi-Latn: Yeh figure}
present.start: {en: Present, hi-Latn: Present karo}
present.previous: {en: Back (Page Up), hi-Latn: Peeche (Page Up)}
present.next: {en: Forward (Page Down), hi-Latn: Aage (Page Down)}
present.full-screen: {en: Full screen (F), hi-Latn: Full screen karo (F)}
present.leave: {en: Stop presenting (Esc), hi-Latn: Presentation band karo (Esc)}
cell.title:
  en: Python cell
  hi-Latn: Python cell
cell.editor:
  en: Python code. Ctrl+Enter runs it. Escape, then Tab, leaves the editor.
  hi-Latn: Python code. Ctrl+Enter se chalta hai. Bahar jaane ke liye Escape, phir Tab.
cell.run:
  en: Run
  hi-Latn: Chalao
cell.stop:
  en: Stop
  hi-Latn: Roko
cell.reset: Reset
cell.confirm_reset:
  en: Replace your code with the code that was here at first?
  hi-Latn: Apna code hata kar shuru wala code wapas laayein?
cell.loading:
  en: Loading Python… {percent}%
  hi-Latn: Python load ho raha hai… {percent}%
cell.running:
  en: Running…
  hi-Latn: Chal raha hai…
cell.done:
  en: Done.
  hi-Latn: Ho gaya.
cell.failed:
  en: Error on line {line}.
  hi-Latn: Line {line} par error hai.
cell.stopped:
  en: Stopped.
  hi-Latn: Rok diya.
cell.unavailable:
  en: Python did not load, or ran out of memory. Press Run to try again.
  hi-Latn: Python load nahi hua, ya memory khatam ho gayi. Phir se Chalao dabao.
cell.cut:
  en: "[Output cut here: there was too much to show.]"
  hi-Latn: "[Output yahan kaat diya: dikhane ke liye bahut zyada tha.]"
storage.full:
  en: This browser's storage is full, so your latest work is not saved. Free some space, or download a backup before you close this tab.
  hi-Latn: Is browser ki storage full hai, isliye tumhara naya kaam save nahi hua. Thodi jagah khaali karo, ya tab band karne se pehle backup download kar lo.
storage.blocked:
  en: This browser is blocking storage, so your work is not saved. You can carry on, but download a backup before you close this tab.
  hi-Latn: Yeh browser storage block kar raha hai, isliye tumhara kaam save nahi ho raha. Padhte raho, bas tab band karne se pehle backup download kar lena.
storage.damaged:
  en: Some saved progress is damaged and cannot be read. Nothing has been overwritten. Restore a backup on the flashcards page to get it back.
  hi-Latn: Kuch saved progress kharab ho gayi hai aur padhi nahi ja rahi. Kuch bhi overwrite nahi hua. Flashcards page par backup restore karke use wapas lao.
storage.newer:
  en: Your progress was saved by a newer version of this course and is untouched. Download a backup of anything you did just now, then reload.
  hi-Latn: Tumhari progress course ke naye version ne save ki thi, aur woh safe hai. Abhi jo kiya uska backup download karo, phir page reload karo.
storage.cleared:
  en: The browser has cleared your saved progress. Restore a backup on the flashcards page to get it back.
  hi-Latn: Browser ne tumhari saved progress mita di hai. Flashcards page par backup restore karke use wapas lao.
storage.backup:
  en: Download a backup
  hi-Latn: Backup download karo
take.other_ways:
  en: If {name} is not in your downloads, take it another way.
  hi-Latn: Agar {name} downloads mein na dikhe, to doosre tareeke se le lo.
take.share-file: {en: Share, hi-Latn: Share karo}
take.copy-text: {en: Copy the text, hi-Latn: Text copy karo}
take.not_shared:
  en: This browser could not share it. Copy the text instead.
  hi-Latn: Yeh browser share nahi kar paaya. Text copy kar lo.
take.copied:
  en: Copied. Paste all of it into a message or a note.
  hi-Latn: Copy ho gaya. Ise poora kisi message ya note mein paste kar do.
take.copy_yourself:
  en: Copy all of this text, and paste it into a message or a note.
  hi-Latn: Yeh poora text copy karo, aur kisi message ya note mein paste kar do.
draft.other:
  en: Another version of this work was saved on {when}.
  hi-Latn: Is kaam ka ek aur version {when} ko save hua tha.
draft.open:
  en: Switch to it
  hi-Latn: Woh kholo
draft.discard:
  en: Delete it
  hi-Latn: Use delete karo
draft.confirm:
  en: Delete the other version for good?
  hi-Latn: Doosra version hamesha ke liye delete karein?
path.finished: {en: finished, hi-Latn: padh liya}
path.start: {en: Start, hi-Latn: Shuru karo}
path.continue: {en: Continue, hi-Latn: Aage padho}
path.revise: {en: Revise, hi-Latn: Revise karo}
update.offer:
  en: A new version of the course is ready. Your progress stays.
  hi-Latn: Course ka naya version aa gaya hai. Tumhari progress bani rahegi.
update.accept:
  en: Update
  hi-Latn: Update karo
update.stalled:
  en: A new version of the course stalled while downloading. This one still works.
  hi-Latn: Course ke naye version ka download atak gaya. Yeh wala abhi bhi chalega.
update.retry:
  en: Retry
  hi-Latn: Phir try karo
update.later:
  en: Later
  hi-Latn: Baad mein
topic_left_out:
  en: Your link names a topic that is not part of this course. Choose from the ones here.
  hi-Latn: Tumhare link mein ek aisa topic hai jo is course mein nahi hai. Yahan diye topics mein se chuno.
