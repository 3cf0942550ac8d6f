# How a table was read (apps/tables/). Any app can show these, as "tables.<key>".
preview:
  en: The rows as they were read
  hi-Latn: Rows, jaisi padhi gayi
sheet: Sheet
encoding: Encoding
encoding.utf_8: UTF-8
encoding.utf_16: UTF-16
encoding.cp1252: Windows-1252 (Western)
encoding.cp1250: Windows-1250 (Central European)
encoding.cp1251: Windows-1251 (Cyrillic)
encoding.cp1254: Windows-1254 (Turkish)
encoding.cp1256: Windows-1256 (Arabic, Urdu)
encoding.mac_roman: Mac Roman
encoding.gb18030: GB 18030 (Chinese)
encoding.cp932: Shift JIS (Japanese)
separator:
  en: Between cells
  hi-Latn: Cells ke beech
separator.tab: Tabs
separator.semicolon: Semicolons
separator.comma: Commas
separator.bar: Bars (|)
separator.space:
  en: Any spaces
  hi-Latn: Koi bhi space
separator.aligned:
  en: Two or more spaces
  hi-Latn: Do ya zyada spaces
separator.none:
  en: Nothing
  hi-Latn: Kuch nahi
header: Header line
no_header:
  en: No header
  hi-Latn: Header nahi hai
joined:
  en: "{line} to {last}, joined"
  hi-Latn: "{line} se {last}, jodkar"
line: Line
use_line:
  en: Use line {line}
  hi-Latn: Line {line} use karo
type_of:
  en: Type of {name}
  hi-Latn: "{name} ka type"
type.number: Number
type.comma:
  en: Number, as 1,5
  hi-Latn: Number, jaise 1,5
type.text: Text
type.labels:
  en: Text, even NA
  hi-Latn: Text, NA bhi
type.exact:
  en: Text, where A is not a
  hi-Latn: Text, A aur a alag
type.merged:
  en: Text, filled down
  hi-Latn: Text, neeche tak bharo
type.ymd: Date, Y-M-D
type.dmy: Date, D/M/Y
type.mdy: Date, M/D/Y
type.ydm: Date, Y-D-M
type.span:
  en: Year, as 2001-02
  hi-Latn: Saal, jaise 2001-02
type.time:
  en: Time, as 18:30
  hi-Latn: Time, jaise 18:30
type.minutes:
  en: Minutes, as 59:30
  hi-Latn: Minutes, jaise 59:30
missing: missing
reason.title: title
reason.names: header
reason.header:
  en: header again
  hi-Latn: phir se header
reason.sum: summary
reason.footnote:
  en: title or note
  hi-Latn: title ya note
reason.asked:
  en: left out
  hi-Latn: chhodi

# Buttons that overrule a guess
use_header:
  en: It is a header
  hi-Latn: Yeh header hai
bring_back:
  en: Bring back
  hi-Latn: Wapas lao
undo: Undo
use_utf_8:
  en: Read as UTF-8
  hi-Latn: UTF-8 maano
retype.number:
  en: Use a decimal point
  hi-Latn: Decimal point maano
retype.comma:
  en: Use a decimal comma
  hi-Latn: Decimal comma maano
retype.text:
  en: Read as plain text
  hi-Latn: Saada text maano
retype.exact:
  en: Keep them apart
  hi-Latn: Alag rakho
retype.time:
  en: Hours and minutes
  hi-Latn: Ghante aur minute maano
retype.minutes:
  en: Minutes and seconds
  hi-Latn: Minute aur second maano
leave_blank:
  en: Leave them blank
  hi-Latn: Khaali rehne do
na_is_missing:
  en: Treat NA as missing
  hi-Latn: NA ko missing maano
do_not_swap:
  en: Do not swap them
  hi-Latn: Mat badlo
retype.ymd:
  en: Year, then month
  hi-Latn: Pehle saal, phir mahina
retype.ydm:
  en: Swap day and month
  hi-Latn: Din aur mahina badlo
retype.span:
  en: Read as financial years
  hi-Latn: Financial year maano
retype.dmy:
  en: Day first
  hi-Latn: Pehle din
retype.mdy:
  en: Month first
  hi-Latn: Pehle mahina

# What was assumed
note.sheet:
  en: The workbook has {count} sheets, and “{name}” was read.
  hi-Latn: Workbook mein {count} sheets hain; “{name}” padhi gayi.
note.encoding:
  en: The file was read as {encoding}, which gives “{cells}”. If that is garbled, change the Encoding menu above the preview of the rows.
  hi-Latn: File ko {encoding} maankar padha, jisse “{cells}” mila. Akshar bigde dikhein to rows ke preview ke upar wala Encoding menu badlo.
note.unreadable:
  en: The file was read as {encoding}. Some letters could not be read, as in “{cell}”.
  hi-Latn: File ko {encoding} maankar padha. Kuch akshar padhe nahi gaye, jaise “{cell}” mein.
note.titles:
  en: The table starts on line {line}. The text above it was skipped.
  hi-Latn: Table line {line} se shuru hoti hai. Usse upar ka text chhod diya.
note.joined:
  en: The header runs from line {line} to line {last}, so the names in each column were joined.
  hi-Latn: Header line {line} se line {last} tak hai, isliye har column ke naam jod diye.
note.no_header:
  en: The first row looks like the others, so it was read as data and the columns were numbered.
  hi-Latn: Pehli row baaki rows jaisi hai, isliye use data maana aur columns ko number de diye.
note.row_names:
  en: The header is one cell short, so the first column was taken for the rows’ names.
  hi-Latn: Header mein ek cell kam hai, isliye pehle column ko rows ke naam maana.
note.skipped_sum:
  en: "Rows that are averages, extremes or totals of other rows were left out: {count}, the first on line {line}."
  hi-Latn: "Jo rows doosri rows ka average, max, min ya total hain woh chhod di: {count}, pehli line {line} par."
note.skipped_footnote:
  en: "Rows that hold only a title or a note were left out: {count}, the first on line {line}."
  hi-Latn: "Sirf title ya note wali rows chhod di: {count}, pehli line {line} par."
note.skipped_header:
  en: "Rows that repeat the header were left out: {count}, the first on line {line}."
  hi-Latn: "Header dohraane wali rows chhod di: {count}, pehli line {line} par."
note.skipped_asked:
  en: "Rows that you left out: {count}, the first on line {line}."
  hi-Latn: "Tumhari chhodi hui rows: {count}, pehli line {line} par."
note.short_rows:
  en: "Rows with too few cells: {count}, the first on line {line}. Their last cells count as missing."
  hi-Latn: "Kam cells wali rows: {count}, pehli line {line} par. Unke aakhri cells missing maane gaye."
note.read_as:
  en: “{cell}” was read as {value}.
  hi-Latn: “{cell}” ko {value} padha.
note.strays:
  en: "Cells that could not be read count as missing: {count}, such as “{cell}” on line {line}."
  hi-Latn: "Jo cells padhe nahi gaye woh missing maane: {count}, jaise line {line} par “{cell}”."
note.ambiguous:
  en: “{cell}” was read as {value}, but could be read in two ways.
  hi-Latn: “{cell}” ko {value} padha, par iske do matlab ho sakte hain.
note.mixed_percent:
  en: Only some cells have a % sign. “{cell}” was read as {value}, and “{other}” as {other_value}.
  hi-Latn: Kuch hi cells mein % hai. “{cell}” ko {value} padha, aur “{other}” ko {other_value}.
note.date:
  en: “{cell}” was read as {value}.
  hi-Latn: “{cell}” ko {value} padha.
note.swapped:
  en: A spreadsheet seems to have swapped day and month in the dates up to the 12th. So “{cell}” was read as {value}.
  hi-Latn: Lagta hai spreadsheet ne 12 tareekh tak ki dates mein din aur mahina badal diye. Isliye “{cell}” ko {value} padha.
note.zone:
  en: The time zone “{name}” is not known here, so its times were read as UTC. Write its offset instead, such as +05:30.
  hi-Latn: Time zone “{name}” pehchaan mein nahi aaya, isliye uske times UTC maane. Uski jagah offset likho, jaise +05:30.
note.time:
  en: “{cell}” was read as hours and minutes.
  hi-Latn: “{cell}” ko ghante aur minute maana.
note.minutes:
  en: “{cell}” was read as minutes and seconds.
  hi-Latn: “{cell}” ko minute aur second maana.
note.capitals:
  en: “{one}” and “{other}” count as one category.
  hi-Latn: “{one}” aur “{other}” ko ek hi category maana.
note.merged:
  en: These look like merged cells, so a label such as “{cell}” fills the blanks under it.
  hi-Latn: Yeh merged cells lagte hain, isliye “{cell}” jaisa har label neeche ke khaali cells mein bhar diya.
note.na_is_a_code:
  en: “NA” looks like the other codes, so it is a category and not a missing value.
  hi-Latn: “NA” baaki codes jaisa hai, isliye use category maana, missing value nahi.
note.code:
  en: "{value} counts as a missing value."
  hi-Latn: "{value} ko missing value maana."

# Refusals
error.size:
  en: This is larger than the limit of {most} MB. Keep fewer rows or columns, and open it again.
  hi-Latn: Yeh {most} MB ki limit se bada hai. Rows ya columns kam karke phir kholo.
error.rows:
  en: This table has more than the limit of {most} rows. Keep a sample of them, and open it again.
  hi-Latn: Is table mein {most} rows ki limit se zyada hain. Unka sample lekar phir kholo.
error.columns:
  en: Line {line} has {count} columns, and the limit is {most}. Keep fewer columns.
  hi-Latn: Line {line} mein {count} columns hain, aur limit {most} hai. Columns kam karo.
error.workbook:
  en: This is not an .xlsx workbook that can be opened. Save the sheet as CSV, or as .xlsx without a password, or paste its cells here.
  hi-Latn: Yeh khulne laayak .xlsx workbook nahi hai. Sheet ko CSV mein, ya bina password ke .xlsx mein save karo, ya cells yahan paste karo.
error.unpacked:
  en: This workbook unpacks to more than the limit of {most} MB. Save the one sheet that you need as CSV.
  hi-Latn: Yeh workbook khulne par {most} MB ki limit se badi hai. Sirf kaam ki sheet CSV mein save karo.
error.corner:
  en: A sheet of this workbook reaches the cell {cell}, past the limit of {most} cells. Clear any stray cells there, or save the sheet that you need as CSV.
  hi-Latn: Is workbook ki ek sheet cell {cell} tak jaati hai, jo {most} cells ki limit se aage hai. Wahan ke faltu cells hatao, ya kaam ki sheet CSV mein save karo.
error.binary:
  en: This is not a text file. Save the table as CSV (UTF-8), or copy its cells and paste them here.
  hi-Latn: Yeh text file nahi hai. Table ko CSV (UTF-8) mein save karo, ya cells copy karke yahan paste karo.
error.empty_file:
  en: This is empty. Give a table with a header row and rows of data.
  hi-Latn: Yeh khaali hai. Header row aur data rows wali table do.
error.no_rows:
  en: There are no rows of data under the header.
  hi-Latn: Header ke neeche data ki koi row nahi hai.
error.same_name:
  en: Two columns are named “{name}”. Rename one of them.
  hi-Latn: Do columns ka naam “{name}” hai. Ek ka naam badlo.
error.long_row:
  en: Line {line} has {count} cells, but the header names {width}. If a value holds the separator, as 1,200 can, put it in double quotes.
  hi-Latn: Line {line} mein {count} cells hain, par header mein {width} naam. Kisi value ke andar separator ho, jaise 1,200 mein, to use double quotes mein rakho.
error.quote:
  en: A cell on line {line} does not end where it should. Look there for a stray double quote (") or a very long text.
  hi-Latn: Line {line} ka ek cell sahi jagah khatam nahi hota. Wahan faltu double quote (") ya bahut lamba text dhoondo.
