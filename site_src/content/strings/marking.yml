title: {en: Mark homework, hi-Latn: Homework check karo}
link: {en: The link that you gave your students, hi-Latn: Jo link students ko diya tha}
roll_list:
  en: Add your roll list, to see who is missing
  hi-Latn: Roll list jodo, taaki dikhe kiski file nahi aayi
drop:
  en: Drop the students’ files here, or a folder or a zip of them.
  hi-Latn: Students ki files yahan drop karo, ya unka folder ya zip.
choose:
  en: Choose files
  hi-Latn: Files chuno
not_kept:
  en: This browser could not keep the files, so you will need to add them again after a reload.
  hi-Latn: Yeh browser files save nahi kar paaya, isliye reload ke baad inhe phir se jodna hoga.
lost:
  en: The files that you added earlier are no longer in this browser. Add them again.
  hi-Latn: Pehle jodi hui files ab is browser mein nahi hain. Unhe phir se jodo.
error.update_first:
  en: "{questions}: your saved copy differs from the one that was set, so the marks could be wrong. Connect to the internet, reload the page, and accept the update if one is offered."
  hi-Latn: "{questions}: tumhari saved copy paper wale sawaal se alag hai, isliye marks galat aa sakte hain. Internet on karke page reload karo, aur update dikhe to le lo."
clear: {en: "Remove all files ({n})", hi-Latn: "Saari files hatao ({n})"}
error.many_files:
  en: That makes more than {most} files. Mark them in batches.
  hi-Latn: Yeh {most} se zyada files ho gayin. Batches mein check karo.
no_link:
  en: Paste the paper’s link above. The files are marked against it.
  hi-Latn: Upar paper ka link paste karo. Files usi se check hongi.
offer:
  en: "Most of these files say that they answer the paper {paper}. Questions in it: {questions}."
  hi-Latn: "Zyadatar files ke hisaab se paper {paper} hai. Usme sawaal: {questions}."
use_paper: {en: That is my paper, hi-Latn: Yahi mera paper hai}
progress: {en: "Marked {done} of {all}", hi-Latn: "{all} mein se {done} check hue"}

summary:
  en: "Students marked: {marked}. Files set aside: {aside}."
  hi-Latn: "Check hue students: {marked}. Alag rakhi files: {aside}."
mean: {en: "Mean: {mean} of {worth}.", hi-Latn: "Average: {worth} mein se {mean}."}
gone:
  en: "{questions}: no longer in the course, and so left out for everyone."
  hi-Latn: "{questions}: ab course mein nahi hai, isliye kisi ke marks mein nahi gina."
edited.counted:
  en: "{questions}: edited since you set the paper. It still counts for everyone."
  hi-Latn: "{questions}: paper banne ke baad edit hua hai. Yeh ab bhi sabke marks mein gina gaya hai."
edited.left_out:
  en: "{questions}: edited since you set the paper, and left out for everyone, as you chose."
  hi-Latn: "{questions}: paper banne ke baad edit hua hai, aur tumhare kehne par kisi ke marks mein nahi gina."
rewritten.counted:
  en: "{questions}: edited so much that earlier answers may not fit, but it is marked as it stands today. Students who saw another version: {count}."
  hi-Latn: "{questions}: itna badal gaya hai ki purane jawab shayad fit na hon, phir bhi ise aaj ke version se check kiya hai. Doosra version dekhne wale students: {count}."
rewritten.left_out:
  en: "{questions}: edited so much that earlier answers may not fit, so it is left out for everyone. Students who saw another version: {count}."
  hi-Latn: "{questions}: itna badal gaya hai ki purane jawab shayad fit na hon, isliye kisi ke marks mein nahi gina. Doosra version dekhne wale students: {count}."
count:
  en: Count it
  hi-Latn: Ise gino
leave-out:
  en: Leave it out
  hi-Latn: Ise mat gino

heading.aside: {en: "Files set aside ({count})", hi-Latn: "Alag rakhi files ({count})"}
aside.other_paper:
  en: It answers another paper, {paper}.
  hi-Latn: Yeh kisi aur paper ki hai, {paper}.
aside.copy:
  en: It repeats the answers of {roll} in {file}, which counts.
  hi-Latn: Isme {roll} ke wahi jawab hain jo {file} mein hain. Woh file gini gayi hai.
aside.differs:
  en: "{roll} has another file with different answers, {file}, which counts. Unless you choose, that is the one saved last."
  hi-Latn: "{roll} ki ek aur file hai jisme jawab alag hain, {file}, aur wahi gini gayi hai. Tum na chuno to aakhri saved file gini jaati hai."
prefer: {en: "Count this one (marks: {marks})", hi-Latn: "Ise gino (marks: {marks})"}
heading.missing:
  en: Missing students ({count})
  hi-Latn: Inki file nahi aayi ({count})
heading.matched:
  en: Roll numbers matched to a student ({count})
  hi-Latn: Yeh roll numbers ek student se milaaye gaye ({count})
part:
  en: Not the same student
  hi-Latn: Yeh alag student hai
give:
  en: Give it to a listed student…
  hi-Latn: List ke kisi student ko do…
heading.not_listed:
  en: Marked, but not on the roll list ({count})
  hi-Latn: Check hue, par roll list mein nahi hain ({count})
heading.mistakes: {en: The commonest mistakes, hi-Latn: Sabse aam galtiyan}
made_by: {en: "{count} of {all} students. {questions}.", hi-Latn: "{all} mein se {count} students. {questions}."}
heading.questions: {en: Marks by question, hi-Latn: Har sawaal ke marks}
heading.students: {en: Marks by student, hi-Latn: Har student ke marks}
column.question: {en: Question, hi-Latn: Sawaal}
column.mean: {en: Mean, hi-Latn: Average}
column.student: Student
column.marks: Marks
column.paper: Paper
open: {en: Open, hi-Latn: Kholo}
open_all: {en: Open all marked papers, hi-Latn: Saare checked papers kholo}
gradebook:
  en: Download the gradebook (CSV)
  hi-Latn: Gradebook download karo (CSV)
own_list:
  en: Download my list with marks
  hi-Latn: Meri list marks ke saath download karo
marked_papers: {en: Marked papers, hi-Latn: Checked papers}
print: {en: Print or save as PDF, hi-Latn: Print karo ya PDF banao}
close: {en: Back to the class, hi-Latn: Class par wapas}
