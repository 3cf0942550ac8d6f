# Round what an instructor has added in course.yml.
syllabus:
  en: Your teacher's syllabus
  hi-Latn: Tumhare teacher ka syllabus
core:
  en: Core ideas, and your teacher's
  hi-Latn: Core ideas, aur teacher ke diye hue
tables:
  en: "Tables from your teacher:"
  hi-Latn: "Tumhare teacher ki di hui tables:"
