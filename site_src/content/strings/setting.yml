title: {en: Set homework, hi-Latn: Homework banao}
paper_title: {en: Title (optional), hi-Latn: Title (chaho to)}
seed: Seed
questions: {en: "Questions, by topic", hi-Latn: Har topic ke sawaal}
whole_topic: {en: Tick or clear the whole topic, hi-Latn: Poora topic chuno ya hatao}
ticked: {en: "({n} ticked)", hi-Latn: "({n} chune)"}
make: {en: Make the link, hi-Latn: Link banao}
summary:
  en: "Paper {code}. Questions: {questions}. Marks: {marks}. Keep the link, because you need it for marking."
  hi-Latn: "Paper {code}. Sawaal: {questions}. Marks: {marks}. Link sambhaal kar rakho, checking mein lagega."
link: {en: The link for your students, hi-Latn: Students ke liye link}
copy: {en: Copy the link, hi-Latn: Link copy karo}
copied: {en: The link is copied., hi-Latn: Link copy ho gaya.}
copy_by_hand:
  en: The browser would not copy the link, so copy it from here.
  hi-Latn: Browser ne link copy nahi kiya, to yahan se khud copy kar lo.
try: {en: Try it as a student, hi-Latn: Student ban kar dekho}
print: {en: Print it, hi-Latn: Print karo}
no_page:
  en: Students cannot open a link, because this course leaves out the homework page. Bring it back in course.yml, or under nav in mkdocs.yml.
  hi-Latn: Is course mein homework page nahi hai, isliye students link nahi khol paayenge. Use course.yml mein, ya mkdocs.yml ke nav mein, wapas lao.
