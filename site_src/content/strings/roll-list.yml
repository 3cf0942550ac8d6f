label: Roll numbers
open: {en: Open a list (CSV or .xlsx), hi-Latn: List kholo (CSV ya .xlsx)}
unreadable:
  en: The file could not be opened. Choose it again.
  hi-Latn: File khul nahi paayi. Use phir se chuno.
sheet:
  en: The workbook has {count} sheets, and “{name}” was read. For another, copy its cells and paste them above.
  hi-Latn: Workbook mein {count} sheets hain, aur “{name}” padhi gayi. Doosri chahiye to uske cells copy karke upar paste karo.
role.unused: {en: Not used, hi-Latn: Use nahi hoga}
role.roll: Roll number
role.name: {en: Name, hi-Latn: Naam}
role_of:
  en: What column {column} holds
  hi-Latn: Column {column} mein kya hai
reason.title: title
reason.header: header
reason.no_roll: {en: no roll number, hi-Latn: roll number nahi}
reason.test: test student
reason.asked: {en: left out, hi-Latn: hata di}

summary.rolls: "Students: {count} ({texts})."
summary.ranges:
  en: "Read as a range: {texts}. If you meant one student, write their name after the roll number."
  hi-Latn: "Ise range maana hai: {texts}. Agar yeh ek hi student hai, to roll number ke baad naam likh do."
summary.repeated:
  en: "Listed more than once, and counted once: {texts}."
  hi-Latn: "Ek se zyada baar aaye, par ek hi baar gine gaye: {texts}."
summary.skipped:
  en: "Lines skipped: {count} ({texts})."
  hi-Latn: "Chhodi gayi lines: {count} ({texts})."
summary.which_name:
  en: Which column holds the students’ own names? Choose “Name” above it. Until then, the list has no names.
  hi-Latn: Students ke apne naam kis column mein hain? Uske upar “Naam” chuno. Tab tak list mein naam nahi honge.

error.no_rolls:
  en: Paste at least one roll number. Each needs a digit in it.
  hi-Latn: Kam se kam ek roll number paste karo. Har ek mein koi digit hona chahiye.
error.several:
  en: “{text}” has several numbers, and it is not clear which is the roll number. Paste one roll number, or one range such as 101-160, on each line. If the lines have columns, choose their separator below.
  hi-Latn: “{text}” mein kai numbers hain, aur saaf nahi ki roll number kaunsa hai. Har line par ek roll number ya 101-160 jaisi ek range paste karo. Lines mein columns hon to neeche unka separator chuno.
error.which_column:
  en: It is not clear which part of “{text}” is the roll number. Choose “Roll number” above its column.
  hi-Latn: Saaf nahi ki “{text}” mein roll number kaunsa hai. Uske column ke upar “Roll number” chuno.
error.two_names:
  en: The roll number “{text}” is listed with two different names.
  hi-Latn: Roll number “{text}” do alag naamon ke saath likha hai.
error.damaged:
  en: A spreadsheet has rounded a roll number to “{text}”, and its last digits are lost. Format that column as a number with no decimals, and copy it again. If it then ends in zeros, start from the original file.
  hi-Latn: Spreadsheet ne ek roll number ko round karke “{text}” bana diya hai, aur uske aakhri digits kho gaye. Us column ko bina decimal wale number ki tarah format karke phir copy karo. Tab bhi aakhir mein zeros dikhein to original file se shuru karo.
error.long_roll:
  en: “{text}” is too long for a roll number. The limit is {most} characters.
  hi-Latn: “{text}” roll number ke liye bahut lamba hai. Limit {most} characters hai.
error.too_many:
  en: There are {count} students, and the limit is {most}. Take the class in batches, with the same seed.
  hi-Latn: "{count} students hain, aur limit {most} hai. Same seed rakh kar class ko batches mein lo."
error.long_range:
  en: With “{text}” read as a range there are {count} students, and the limit is {most}. Take the class in batches, with the same seed. If you meant one student, write their name after the roll number.
  hi-Latn: “{text}” ko range maanein to {count} students bante hain, aur limit {most} hai. Same seed rakh kar class ko batches mein lo. Agar yeh ek hi student hai, to roll number ke baad naam likh do.
error.too_long:
  en: The list is longer than {most} characters. Delete the columns that you do not need.
  hi-Latn: List {most} characters se lambi hai. Jo columns nahi chahiye, unhe hata do.
