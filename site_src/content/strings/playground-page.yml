# The table lab's buttons and progress. What Python writes is in playground.yml.
open:
  en: Open a file
  hi-Latn: File kholo
limits:
  en: "Your own CSV or .xlsx file never leaves this browser. Limits: {megabytes} MB, {rows} rows, {columns} columns."
  hi-Latn: "Tumhari CSV ya .xlsx file is browser se bahar nahi jaati. Limit: {megabytes} MB, {rows} rows, {columns} columns."
paste:
  en: Paste cells instead
  hi-Latn: Ya cells paste karo
paste_here:
  en: Copy cells, with their header
  hi-Latn: Cells header ke saath copy karo
use_cells:
  en: Use these cells
  hi-Latn: Yeh cells lo
pasted:
  en: Pasted cells
  hi-Latn: Paste kiye cells
columns:
  en: Features, and how the table was read
  hi-Latn: Features, aur table kaise padhi gayi
own:
  en: Your table
  hi-Latn: Tumhari table
back_to:
  en: Back to {name}
  hi-Latn: "{name} par wapas"
reading:
  en: Reading the table…
  hi-Latn: Table padh rahe hain…
fitting: Round {round} / {rounds}
comparing:
  en: "The other split: round {round} / {rounds}"
  hi-Latn: "Doosra split: round {round} / {rounds}"
cancel:
  en: Cancel
  hi-Latn: Roko
cancelled:
  en: The fit was cancelled. Fewer rounds or shallower trees are quicker.
  hi-Latn: Fit rok diya. Kam rounds ya kam depth se jaldi hoga.
fit_again:
  en: Fit again
  hi-Latn: Phir fit karo
unreadable:
  en: The file could not be opened. Choose it again.
  hi-Latn: File khul nahi paayi. Use phir se chuno.
not_kept:
  en: The table that you opened is no longer here, because it is never stored. Open it again, and your choices will come back.
  hi-Latn: Tumhari kholi hui table ab yahan nahi hai, kyunki woh kabhi store nahi hoti. Use phir se kholo, tumhari settings wapas aa jaayengi.
not_fetched:
  en: That table could not be downloaded. Check your connection, then choose it again or press Reset.
  hi-Latn: Yeh table download nahi hui. Connection check karo, phir use dobara chuno ya Reset dabao.
take:
  en: Downloads and code
  hi-Latn: Downloads aur code
predictions:
  en: Download predictions.csv
  hi-Latn: predictions.csv download karo
new_rows:
  en: Predict for another file
  hi-Latn: Doosri file ki predictions lo
new_rows_help:
  en: The other file, such as a competition’s test set, must have the same feature names. It does not need a target.
  hi-Latn: Doosri file, jaise competition ka test set, mein features ke naam yahi hone chahiye. Usme target zaroori nahi.
new_sheet:
  en: Predict the rows in
  hi-Latn: Kis sheet ki predictions
wheel:
  en: The code’s first line is the command that installs what it needs. For gbm_pure, first download {link}, and run the command in that folder.
  hi-Latn: Code ki pehli line mein install ki command hai. gbm_pure ke liye pehle {link} download karo, aur command usi folder mein chalao.
code:
  en: Python for your own computer
  hi-Latn: Apne computer ke liye Python
code_help:
  en: This code reads table.csv, which is your table as it was read here, with its held-out rows marked. gbm_pure gives the same score as above. The other libraries grow trees in their own ways, so their scores differ.
  hi-Latn: Yeh code table.csv padhta hai, yaani tumhari table jaisi yahan padhi gayi, held-out rows ke nishaan ke saath. gbm_pure mein upar wala hi score aata hai; baaki libraries trees apne tareeke se banati hain, to unka score alag aata hai.
copy:
  en: Copy code
  hi-Latn: Code copy karo
table:
  en: Download table.csv
  hi-Latn: table.csv lo
copied:
  en: Copied.
  hi-Latn: Copy ho gaya.
selected:
  en: The code is selected. Copy it yourself.
  hi-Latn: Code select ho gaya hai. Khud copy kar lo.
preparing:
  en: Preparing the file…
  hi-Latn: File ban rahi hai…
not_prepared:
  en: The file could not be made. Try again.
  hi-Latn: File ban nahi paayi. Phir try karo.
