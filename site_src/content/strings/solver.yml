# The solver, at solve/. The names of slips are in practice.yml.
title: Solver
control.example: Table
own_table:
  en: My own table
  hi-Latn: Meri table
control.method: Method
control.table:
  en: Paste a table here, or edit the grid
  hi-Latn: Table yahan paste karo, ya grid edit karo
table_help:
  en: The last column is the target. To get a row’s prediction, write ? as its target.
  hi-Latn: Aakhri column target hai. Kisi row ki prediction chahiye, to uske target mein ? likho.
method.gbm: Gradient boosting
method.xgboost: XGBoost
method.adaboost: AdaBoost
method.tree:
  en: One tree
  hi-Latn: Ek tree

# The grid
grid.add_row: "+ Row"
grid.add_column: "+ Column"
grid.add_new:
  en: "+ To predict"
  hi-Latn: "+ Predict row"
grid.undo: Undo
grid.more:
  en: More edits
  hi-Latn: Aur edits
grid.delete_row:
  en: Delete row {row}
  hi-Latn: Row {row} hatao
grid.delete_column:
  en: Delete “{name}”
  hi-Latn: “{name}” hatao
grid.turn:
  en: Swap rows and columns
  hi-Latn: Rows aur columns palto
grid.clear:
  en: Start empty
  hi-Latn: Khaali table lo
grid.cell: "{name}, row {row}"
grid.name:
  en: Name of column {column}
  hi-Latn: Column {column} ka naam
grid.broken_link:
  en: This link has been cut short or changed, so its table could not be read. Copy the whole of it again.
  hi-Latn: Yeh link kat gaya hai ya badal gaya hai, isliye iski table padhi nahi ja saki. Poora link dobara copy karo.
grid.copied:
  en: Copied.
  hi-Latn: Copy ho gaya.
grid.copy_yourself:
  en: "Copy this code:"
  hi-Latn: "Yeh code copy karo:"

# Settings
settings:
  en: The question’s settings
  hi-Latn: Sawaal ki settings
control.loss: Loss
loss.usual:
  en: Chosen from the target
  hi-Latn: Target ke hisaab se
control.criterion:
  en: Splits are chosen by
  hi-Latn: Split chunne ka criterion
criterion.usual:
  en: The usual one
  hi-Latn: Jo aam hai
criterion.error: Error
criterion.gini: Gini
criterion.entropy: Entropy
criterion.squared_error: Squared error
criterion.deviation: Standard deviation
control.branching:
  en: Split of categories
  hi-Latn: Categories ka split
branching.usual:
  en: The usual way
  hi-Latn: Jo aam hai
branching.binary:
  en: In two (CART)
  hi-Latn: Do mein (CART)
branching.multiway:
  en: One branch each (ID3)
  hi-Latn: Har ek ki branch (ID3)
control.alpha: Vote weight α
alpha.usual:
  en: The usual one
  hi-Latn: Jo aam hai
alpha.half:
  en: With the ½
  hi-Latn: ½ ke saath
alpha.whole:
  en: Without the ½
  hi-Latn: ½ ke bina
control.start:
  en: Start F<sub>0</sub>, or base score
  hi-Latn: Start F<sub>0</sub>, ya base score
control.learning_rate: Learning rate ν
control.rounds: Rounds
control.max_depth: Depth
control.max_leaves:
  en: Max leaves
  hi-Latn: Max leaves
control.reg_lambda: λ
control.min_gain:
  en: γ (minimum gain)
  hi-Latn: γ (minimum gain)
control.min_cover:
  en: Minimum cover
  hi-Latn: Minimum cover
control.delta:
  en: Huber’s δ
  hi-Latn: Huber ka δ
control.quantile: Quantile α
control.step: Leaf values
step.usual:
  en: Best for the loss
  hi-Latn: Loss ke liye best
step.mean:
  en: Mean of r
  hi-Latn: r ka mean
control.convention:
  en: Convention
  hi-Latn: Kiska convention
convention.textbook:
  en: The textbook’s
  hi-Latn: Textbook ka
convention.sklearn:
  en: scikit-learn’s
  hi-Latn: scikit-learn ka
convention.xgboost:
  en: XGBoost’s
  hi-Latn: XGBoost ka
library.sklearn: scikit-learn
library.xgboost: XGBoost
no_limit:
  en: no limit
  hi-Latn: limit nahi
best_start: best constant
columns:
  en: What each column is for
  hi-Latn: Kaunsa column kis kaam ka hai
role.feature:
  en: A feature
  hi-Latn: Feature
role.categories:
  en: A categorical feature
  hi-Latn: Categorical feature
role.target:
  en: The target
  hi-Latn: Target
role.weight:
  en: Starting weights
  hi-Latn: Shuru ke weights
role.start:
  en: Starting scores
  hi-Latn: Shuru ke scores
role.ignored:
  en: Left out
  hi-Latn: Chhod do
control.check:
  en: Check my working
  hi-Latn: Meri working check karo
print: Print

# What was assumed
given:
  en: "Given:"
  hi-Latn: "Diya hai:"
given.binary: binary splits
given.multiway: multiway splits
given.half:
  en: α with the ½
  hi-Latn: ½ wala α
given.whole:
  en: α without the ½
  hi-Latn: bina ½ ka α
given.mean:
  en: leaves are means of r
  hi-Latn: leaf = r ka mean
given.learning_rate: ν = {value}
given.rounds: rounds = {value}
given.max_depth: depth ≤ {value}
given.max_leaves: leaves ≤ {value}
given.reg_lambda: λ = {value}
given.min_gain: γ = {value}
given.min_cover: cover ≥ {value}
given.delta: δ = {value}
given.quantile: α = {value}
note.reflowed:
  en: Your text had no rows, only one cell after another. The cells were arranged in {count} columns, so check the grid.
  hi-Latn: Tumhare text mein rows nahi thi, bas ek ke baad ek cells the. Unhe {count} columns mein rakha hai, isliye grid check kar lo.
note.turned:
  en: Each line of your text was read as a column.
  hi-Latn: Tumhare text ki har line ko ek column maana hai.
note.aside:
  en: Titles and notes were left out, such as “{text}”.
  hi-Latn: Titles aur notes chhod diye hain, jaise “{text}”.
note.joined:
  en: Some words were joined into one cell or name. Check the grid.
  hi-Latn: Kuch words ko jod kar ek cell ya naam banaya hai. Grid check kar lo.
note.no_header:
  en: The table had no header, so its columns were given names.
  hi-Latn: Table mein header nahi tha, isliye columns ko naam de diye hain.
note.few_names:
  en: The header has fewer names than the rows have cells. Check the names in the grid.
  hi-Latn: Header mein naam kam hain aur rows mein cells zyada. Grid mein naam check kar lo.
note.weights:
  en: “{name}” sums to 1, so it is used as the starting weights.
  hi-Latn: “{name}” ka sum 1 hai, isliye use starting weights maana hai.
as_feature:
  en: It is a feature
  hi-Latn: Yeh feature hai
note.names_rows:
  en: “{name}” only names the rows, so it is left out.
  hi-Latn: “{name}” sirf rows ka naam hai, isliye use chhod diya hai.
note.counts_rows:
  en: “{name}” is used as a feature. Is it only the row’s number?
  hi-Latn: “{name}” ko feature maana hai. Kya yeh sirf row ka number hai?
note.numbers:
  en: “{name}” is read as a numeric target, so this is regression.
  hi-Latn: “{name}” ko numeric target maana hai, isliye yeh regression hai.
note.bits:
  en: “{yes}” counts as y = 1, and “{no}” as y = 0.
  hi-Latn: “{yes}” ko y = 1 maana hai, aur “{no}” ko y = 0.
note.signs:
  en: “{yes}” counts as y = +1, and “{no}” as y = −1.
  hi-Latn: “{yes}” ko y = +1 maana hai, aur “{no}” ko y = −1.
note.no_such_way:
  en: "{way} has no such method, so this is the textbook’s way."
  hi-Latn: "{way} mein yeh method nahi hai, isliye yeh textbook ka tareeka hai."
use_column:
  en: Use it
  hi-Latn: Use karo
drop_column:
  en: Leave it out
  hi-Latn: Chhod do
as_classes:
  en: They are classes
  hi-Latn: Yeh classes hain
as_categories:
  en: Read “{name}” as categories
  hi-Latn: “{name}” ko categories maano
swap_classes:
  en: Swap
  hi-Latn: Palto
way.sklearn.gbm:
  en: By default, scikit-learn takes sign(0) as +1. Its median of an even count is the lower of the two middle values. It shifts the K starting scores to sum to 0, and splits one category from the rest. If no δ is given, it computes Huber’s δ again in each round.
  hi-Latn: Default mein scikit-learn sign(0) ko +1 leta hai. Values ki ginti even ho, to beech ki do mein se chhoti uska median hai. K starting scores ko woh aise shift karta hai ki sum 0 ho, aur split mein ek category ko baaki sab se alag karta hai. δ na diya ho, to Huber ka δ har round mein dobara nikaalta hai.
way.sklearn.adaboost:
  en: By default, scikit-learn picks stumps by Gini, not by weighted error, so its stumps can differ from the textbook’s. It leaves the ½ out of α, and splits one category from the rest.
  hi-Latn: Default mein scikit-learn stump Gini se chunta hai, weighted error se nahi. Isliye uske stumps textbook se alag aa sakte hain. Woh α mein ½ nahi lagata, aur split mein ek category ko baaki sab se alag karta hai.
way.sklearn.tree:
  en: By default, scikit-learn uses Gini for classes. Every split has two branches, with one category on one side and the rest on the other.
  hi-Latn: "Default mein scikit-learn classes ke liye Gini leta hai. Har split ki do branches hoti hain: ek taraf ek category, doosri taraf baaki sab."
way.xgboost.xgboost:
  en: By default, the XGBoost library starts from the mean, has λ = 1, and needs a cover of at least 1 in each leaf. Its splits test x < t. If two thresholds tie, it takes the higher one.
  hi-Latn: Default mein XGBoost library mean se shuru karti hai, λ = 1 leti hai, aur har leaf mein kam se kam 1 cover maangti hai. Uske splits x < t check karte hain. Do thresholds tie hon, to woh bada wala leti hai.
way.changes:
  en: "<b>The first line that this changes</b> is {name}: {now}, where the textbook has {then}."
  hi-Latn: "<b>Isse sabse pehle badalne wali line</b> hai {name}: {now}, jabki textbook mein {then} hai."
way.same:
  en: On this table, that changes no result.
  hi-Latn: Is table par isse koi result nahi badalta.

# The answer
summary.predictions:
  en: <b>After round {m}, the predictions are</b> {values}.
  hi-Latn: <b>Round {m} ke baad predictions hain</b> {values}.
summary.probabilities:
  en: <b>After round {m}, the probabilities of “{label}” are</b> {values}.
  hi-Latn: <b>Round {m} ke baad “{label}” ki probabilities hain</b> {values}.
summary.classes:
  en: <b>After round {m}, the predicted classes are</b> {values}.
  hi-Latn: <b>Round {m} ke baad predicted classes hain</b> {values}.
summary.votes:
  en: <b>The vote weights are α =</b> {alphas}. The vote gets {wrong} of the {n} rows wrong.
  hi-Latn: <b>Vote weights hain α =</b> {alphas}. Vote {n} mein se {wrong} rows par galat hai.
summary.perfect:
  en: <b>The vote weights are α =</b> {alphas}. Round {m}’s classifier decides alone.
  hi-Latn: <b>Vote weights hain α =</b> {alphas}. Round {m} ka classifier akela faisla karta hai.
summary.tree:
  en: <b>The root splits on</b> {split}, with a gain of {gain}. The tree has {leaves} leaves.
  hi-Latn: <b>Root ka split hai</b> {split}, gain {gain} ke saath. Tree mein {leaves} leaves hain.
summary.one_leaf:
  en: The tree is a single leaf, which predicts <b>{value}</b>.
  hi-Latn: Tree mein ek hi leaf hai, jo <b>{value}</b> predict karta hai.
summary.new:
  en: "{row} gets <b>{value}</b>."
  hi-Latn: "{row} ki prediction <b>{value}</b> hai."
summary.check:
  en: Fill in as many boxes as you like, and press <b>Check</b>. If a box is wrong, the solver names the mistake, and checks later boxes from your number. Keep two decimals, and four for small numbers such as weights.
  hi-Latn: Jitne chaho utne boxes bharo, phir <b>Check</b> dabao. Koi box galat ho, to solver galti batayega, aur aage ke boxes tumhare hi number se check karega. Do decimals rakho, aur weights jaise chhote numbers mein chaar.
checked.right:
  en: "Right: {count}."
  hi-Latn: "Sahi: {count}."
with_probability: "{label} (p = {p})"
undecided:
  en: no class, since the classes tie
  hi-Latn: koi class nahi, kyunki tie hai

# Steps
step.start:
  en: The start
  hi-Latn: Shuruaat
step.residuals: "Round {m}: pseudo-residuals"
step.splits: "{tree}: splits"
step.prune: "{tree}: pruning"
step.leaves: "{tree}: leaf values"
step.update: "Round {m}: update"
step.link: "Round {m}: probabilities"
step.counts: "Round {m}: expected counts"
step.stump:
  en: "Round {m}: the stump"
  hi-Latn: "Round {m}: stump"
step.say:
  en: "Round {m}: error and vote weight"
  hi-Latn: "Round {m}: error aur vote weight"
step.reweight: "Round {m}: reweight"
step.normalise: "Round {m}: normalise"
step.vote:
  en: The vote
  hi-Latn: Final vote
step.bound:
  en: Training error and its bound
  hi-Latn: Training error aur uska bound
step.grow:
  en: The splits
  hi-Latn: Splits
step.tree:
  en: The tree
  hi-Latn: Poora tree
step.later:
  en: Rounds {m} to {last}
  hi-Latn: Round {m} se {last}
step.new:
  en: The prediction
  hi-Latn: Prediction
round_number: Round {m}
write_out:
  en: Write out round {m}
  hi-Latn: Round {m} poora likho
the_tree:
  en: The tree
  hi-Latn: Tree
split_at:
  en: the split in {tree}, {node}
  hi-Latn: "{tree}, {node} ka split"
no_split:
  en: no split
  hi-Latn: koi split nahi
all_rows:
  en: All rows
  hi-Latn: Saari rows
rows: rows {rows}
one_row: row {rows}
class: class {name}
named: "{label}, {where}"
equals: "{label} = {value}"
both: "{one}, {other}"
sentences: "{one} {other}"
aside: "{name} ({detail})"
start_given: F<sub>0</sub> = <b>{values}</b>
own_delta:
  en: δ = <b>{delta}</b>, the 0.9-quantile of abs(y − F).
  hi-Latn: δ = <b>{delta}</b>, yaani abs(y − F) ka 0.9-quantile.
no_counts:
  en: Every count here is 0, so the best step is −∞. The solver uses a finite step, past which the loss hardly falls.
  hi-Latn: Yahan har count 0 hai, isliye best step −∞ hai. Solver ek finite step leta hai, jiske aage loss lagbhag nahi ghatta.
new_row:
  en: The new row ({cells})
  hi-Latn: Nayi row ({cells})
passes: "{tree}: {way} → {leaf}"
reaches: "{way} → <b>{value}</b>"
predicted_class: "Predicted class: <b>{label}</b>"
unseen.follows:
  en: No row at this split has “{value}” in “{name}”, so it takes the second branch.
  hi-Latn: Is split par kisi row ke “{name}” mein “{value}” nahi hai, isliye yeh doosri branch mein jaati hai.
unseen.stops:
  en: “{name}” has no branch for “{value}”, so the row stops at that node.
  hi-Latn: “{name}” mein “{value}” ki koi branch nahi hai, isliye row usi node par ruk jaati hai.
no_new_start:
  en: Each row has its own starting score, and a new row has none. So it cannot be predicted.
  hi-Latn: Har row ka apna starting score hai, aur nayi row ka koi nahi. Isliye uski prediction nahi ho sakti.
no_new_vote:
  en: For one classifier you gave only its votes on the table, and no rule. So its vote on a new row is unknown.
  hi-Latn: Ek classifier ke tumne sirf table wale votes diye hain, rule nahi. Isliye nayi row par uska vote pata nahi chal sakta.
tied_leaf:
  en: "{leaf} has no majority class. It takes “{label}”, which comes first in sorted order. Any of the tied classes is a right answer."
  hi-Latn: "{leaf} mein koi majority class nahi hai. “{label}” liya hai, kyunki sorted order mein woh pehle aata hai. Tie wali koi bhi class sahi answer hai."
given_votes:
  en: The given classifier
  hi-Latn: Diya hua classifier
wrong_on:
  en: wrong on {rows}
  hi-Latn: "{rows} par galat"
wrong_on_none:
  en: wrong on no row
  hi-Latn: kisi row par galat nahi
perfect:
  en: With ε = 0, α = {alpha}. This classifier’s vote is larger than all the others together, so AdaBoost stops here.
  hi-Latn: ε = 0 par α = {alpha}. Is classifier ka vote baaki sab ke total se bada hai, isliye AdaBoost yahin rukta hai.
perfectly_wrong:
  en: With ε = 1, α = {alpha}. The opposite of this classifier is perfect, so AdaBoost stops here.
  hi-Latn: ε = 1 par α = {alpha}. Is classifier ka ulta perfect hai, isliye AdaBoost yahin rukta hai.
worse_than_coin:
  en: ε is above ½, so α is negative and the vote counts in reverse. Some books drop such a classifier instead.
  hi-Latn: ε, ½ se zyada hai, isliye α negative hai aur vote ulta gina jaata hai. Kuch books aise classifier ko hata deti hain.
coin:
  en: ε = ½ is no better than random guessing. So α = 0, and no weight changes.
  hi-Latn: ε = ½ random guess se behtar nahi hai. Isliye α = 0, aur koi weight nahi badalta.
coin_stops:
  en: Even the best stump has ε = ½. So α = 0 and no weight changes. Another round would be the same, so AdaBoost stops.
  hi-Latn: Best stump ka bhi ε = ½ hai. Isliye α = 0 aur koi weight nahi badalta. Agla round bhi yahi hoga, isliye AdaBoost rukta hai.
prune.stays:
  en: That is not below 0, so the split stays.
  hi-Latn: Yeh 0 se kam nahi hai, isliye split rehta hai.
prune.held:
  en: That is below 0. But a split under this one was kept, so this split stays too.
  hi-Latn: Yeh 0 se kam hai, par iske neeche ka split bacha hai, isliye yeh bhi rehta hai.
prune.goes:
  en: That is below 0, so the split is removed.
  hi-Latn: Yeh 0 se kam hai, isliye split hat jaata hai.
prune.root:
  en: The tree is pruned to its root. That one leaf still has an output, which changes every row’s F by the same amount.
  hi-Latn: Tree prune ho kar sirf root bacha hai. Us ek leaf ka bhi output hota hai, jo har row ka F barabar badalta hai.

# Choosing a split
candidates: Candidate
others:
  en: Other candidates ({count})
  hi-Latn: Baaki candidates ({count})
best_of_each:
  en: These are the best of each column.
  hi-Latn: Yeh har column ke best candidates hain.
list_all:
  en: List them all
  hi-Latn: Saare dikhao
show_sums:
  en: Show its working
  hi-Latn: Iska hisaab dikhao
take:
  en: Take this one
  hi-Latn: Yeh wala lo
take_named:
  en: Take {split}
  hi-Latn: Yeh lo – {split}
barred:
  en: Too little cover. Take it anyway
  hi-Latn: Cover kam hai. Phir bhi lo
tie:
  en: <b>A tie:</b> {count} candidates are equally good, and any of them is right.
  hi-Latn: <b>Tie:</b> {count} candidates barabar achhe hain, aur koi bhi sahi hai.
own_split:
  en: Use the question’s own choice
  hi-Latn: Sawaal mein diya hua lo
prompt.split:
  en: Type a split such as <code>{example}</code>, a column’s name for its best split, or <code>leaf</code>.
  hi-Latn: Split likho, jaise <code>{example}</code>. Ya column ka naam likho (uska best split), ya <code>leaf</code>.
prompt.votes:
  en: "Type a stump such as <code>{example} then +</code>, a vote for each row such as <code>+ + −</code>, or the rows that it gets wrong: <code>wrong 2, 5</code>."
  hi-Latn: "Stump likho, jaise <code>{example} then +</code>. Ya har row ka vote, jaise <code>+ + −</code>. Ya galat hui rows: <code>wrong 2, 5</code>."
impose:
  en: Use
  hi-Latn: Lagao
unimpose:
  en: Remove
  hi-Latn: Hatao
imposed.used:
  en: You chose “{text}”. No other candidate is better.
  hi-Latn: Tumne “{text}” chuna hai. Koi aur candidate isse behtar nahi hai.
imposed.worse:
  en: You chose “{text}”, and the working goes on from it. <b>{best}</b> would be better.
  hi-Latn: Tumne “{text}” chuna hai, aur working usi se aage badhti hai. <b>{best}</b> isse behtar hota.
imposed.unused:
  en: “{text}” is not used. {reason}
  hi-Latn: “{text}” nahi laga. {reason}
imposed.one_way:
  en: It would send all of these rows the same way.
  hi-Latn: Isse yeh saari rows ek hi taraf jaati hain.
imposed.no_node:
  en: Its round or its node is no longer in the solution.
  hi-Latn: Iska round ya node ab solution mein nahi hai.
imposed.light:
  en: One branch has less than the minimum cover, so XGBoost would not make this split.
  hi-Latn: Ek branch ka cover minimum se kam hai, isliye XGBoost yeh split nahi karta.
leaf_because:
  en: "{node}: a leaf, {reason}"
  hi-Latn: "{node}: leaf, {reason}"
stopped.single:
  en: since it has one row.
  hi-Latn: kyunki ek hi row hai.
stopped.pure:
  en: since it is pure.
  hi-Latn: kyunki yeh pure hai.
stopped.alike:
  en: since its rows have the same features.
  hi-Latn: kyunki iski rows ke features ek jaise hain.
stopped.depth:
  en: at the depth limit.
  hi-Latn: kyunki depth ki limit aa gayi.
stopped.leaves:
  en: since the tree has reached its limit on leaves.
  hi-Latn: kyunki leaves ki limit aa gayi.
stopped.tied_leaves:
  en: since the tree has reached its limit on leaves. This node’s best split ties with a split that was made.
  hi-Latn: kyunki leaves ki limit aa gayi. Is node ka best split utna hi achha tha jitna ek liya gaya split.
stopped.cover:
  en: since every split leaves too little cover.
  hi-Latn: kyunki har split mein cover kam padta hai.
stopped.no_gain:
  en: since no split gains anything.
  hi-Latn: kyunki kisi split se gain nahi milta.
stopped.imposed:
  en: as you chose.
  hi-Latn: jaisa tumne chuna.

# Symbols
symbol.y: y
symbol.class: Class
symbol.F: F<sub>{m}</sub>
symbol.r: r<sub>{m}</sub>
symbol.p: p<sub>{m}</sub>
symbol.mu: μ<sub>{m}</sub>
symbol.w: w<sub>{m}</sub>
symbol.h: h<sub>{m}</sub>
symbol.Z: Z<sub>{m}</sub>
symbol.alpha: α<sub>{m}</sub>
symbol.error_m: ε<sub>{m}</sub>
symbol.epsilon: ε
symbol.scaled: w′
symbol.weights: Σ w
symbol.leaf: γ<sub>{j}</sub>
symbol.leaves: γ
symbol.output: Output<sub>{j}</sub>
symbol.outputs: Output
symbol.total: Σ e<sup>F</sup>
symbol.shift:
  en: Mean of the logs
  hi-Latn: Logs ka mean
symbol.mean: Mean
symbol.sse: SSE
symbol.sse_after:
  en: SSE after
  hi-Latn: Baad ka SSE
symbol.deviation: SD
symbol.error: Error
symbol.gini: Gini
symbol.entropy: Entropy
symbol.weighted: Weighted mean
symbol.gain: Gain
symbol.margin: Gain − γ
symbol.G: Σ r
symbol.H: Σ p(1 − p)
symbol.H_exponential: Σ abs(r)
symbol.cover: Cover
symbol.similarity: Similarity
symbol.training_error: Training error
symbol.bound: Bound

# Each step's rule, and its reason
why:
  en: Why?
  hi-Latn: Kyun?
lesson: Lesson
why.start.squared_error:
  en: The mean is the constant with the least squared error.
  hi-Latn: Sabse kam squared error wala constant mean hai.
why.start.absolute_error:
  en: The median is the constant with the least absolute error.
  hi-Latn: Sabse kam absolute error wala constant median hai.
why.start.huber:
  en: The best constant is where the clipped residuals add up to 0. scikit-learn simply takes the median.
  hi-Latn: Best constant woh hai jahan clipped residuals ka sum 0 ho. scikit-learn seedha median leta hai.
why.start.quantile:
  en: The α-quantile of y is the constant with the least quantile loss.
  hi-Latn: Sabse kam quantile loss wala constant y ka α-quantile hai.
why.start.poisson:
  en: F is the log of the expected count, and the best constant count is the mean.
  hi-Latn: F expected count ka log hai, aur best constant count mean hai.
why.start.log_loss:
  en: F is the log-odds. The best constant makes each class’s probability equal to its share of the rows.
  hi-Latn: F log-odds hai. Best constant woh hai jisse har class ki probability, rows mein uske share ke barabar aaye.
why.start.exponential:
  en: Under the exponential loss, F is half the log-odds.
  hi-Latn: Exponential loss mein F, log-odds ka aadha hota hai.
why.start.softmax:
  en: Each score is the log of its class’s share of the rows. Softmax then gives those shares as the probabilities.
  hi-Latn: Har score, rows mein us class ke share ka log hai. Softmax lagane par wahi shares probabilities ban jaate hain.
why.start.given:
  en: The start need not be the best constant, because the trees go on to correct it.
  hi-Latn: Start ka best constant hona zaroori nahi, kyunki aage trees use sudhaarte hain.
why.start.base_score:
  en: The base score is a probability, but the trees’ outputs are added to log-odds. So we first turn it into log-odds.
  hi-Latn: Base score ek probability hai, par trees ke outputs log-odds mein judte hain. Isliye pehle use log-odds mein badalte hain.
why.start.tree:
  en: A tree starts with all the rows in one node. Each split then divides a node’s rows by one feature.
  hi-Latn: Shuru mein saari rows ek hi node mein hoti hain. Phir har split, node ki rows ko ek feature se baantta hai.
why.start.equal:
  en: We do not know yet which rows are hard, so every row gets the same weight.
  hi-Latn: Abhi nahi pata kaunsi row mushkil hai, isliye sabka weight barabar hai.
why.start.weights:
  en: The weights must sum to 1, so that the weighted error ε lies between 0 and 1.
  hi-Latn: Weights ka sum 1 hona chahiye, taaki weighted error ε, 0 aur 1 ke beech rahe.
rule.r.squared_error: r = y − F
why.r.squared_error:
  en: This is the negative gradient of ½(y − F)². It points from the prediction to the target.
  hi-Latn: Yeh ½(y − F)² ka negative gradient hai. Yeh prediction se target ki taraf point karta hai.
rule.r.absolute_error: r = sign(y − F)
why.r.absolute_error:
  en: The gradient of absolute error has size 1, however large y − F is. So only the sign is left.
  hi-Latn: y − F kitna bhi bada ho, absolute error ke gradient ka size 1 hi rehta hai. Isliye sirf sign bachta hai.
rule.r.huber:
  en: r = y − F, clipped to ±δ
  hi-Latn: r = y − F, ±δ par clip kiya hua
why.r.huber:
  en: Once the error is larger than δ, the loss is a straight line. So its gradient stops growing.
  hi-Latn: Error δ se bada ho, to loss seedhi line ban jaata hai. Isliye uska gradient aur nahi badhta.
rule.r.quantile:
  en: r = α if y > F, and α − 1 if y < F
  hi-Latn: y > F ho to r = α, aur y < F ho to r = α − 1
why.r.quantile:
  en: This loss is two straight lines that meet at the target. So its negative gradient has one value on each side.
  hi-Latn: Yeh loss do seedhi lines hai, jo target par milti hain. Isliye dono taraf negative gradient ki ek-ek fixed value hai.
rule.r.poisson: r = y − μ
why.r.poisson:
  en: The negative gradient is the observed count y minus the expected count μ.
  hi-Latn: Negative gradient hai asli count y minus expected count μ.
rule.r.log_loss: r = y − p
why.r.log_loss:
  en: This is the negative gradient of log-loss with respect to the log-odds F.
  hi-Latn: Yeh log-odds F ke respect mein log-loss ka negative gradient hai.
rule.r.exponential: r = y e<sup>−yF</sup>
why.r.exponential:
  en: This is the negative gradient of e<sup>−yF</sup>. It is largest on the rows that are most wrong.
  hi-Latn: Yeh e<sup>−yF</sup> ka negative gradient hai. Sabse galat rows par yeh sabse bada hota hai.
rule.r.softmax:
  en: r = y − p, for each class
  hi-Latn: r = y − p, har class ke liye
why.r.softmax:
  en: Each class has its own score, and so its own negative gradient.
  hi-Latn: Har class ka apna score hai, isliye apna negative gradient bhi.
rule.fit: SSE = Σ (r − mean)²
why.fit:
  en: The tree is fitted to r by least squares, so the split that lowers the SSE most wins.
  hi-Latn: Tree r par least squares se fit hota hai, isliye SSE sabse zyada ghatane wala split jeetta hai.
rule.similarity: Similarity = (Σ r)² / (cover + λ)
why.similarity:
  en: Similarity measures how much a leaf can lower the loss. Cover is the sum of the rows’ Hessians. A row’s Hessian is 1 in regression, and p(1 − p) in classification.
  hi-Latn: Similarity batati hai ki leaf loss kitna ghata sakta hai. Cover rows ke Hessians ka sum hai. Ek row ka Hessian regression mein 1 hota hai, aur classification mein p(1 − p).
why.prune:
  en: Here γ is the minimum gain that a split needs. Pruning starts at the leaves and goes up, so a weak split is kept if a strong split lies under it.
  hi-Latn: Yahan γ woh minimum gain hai jo split ko chahiye. Pruning leaves se shuru ho kar upar jaati hai, isliye weak split ke neeche strong split ho to dono bach jaate hain.
rule.leaf.squared_error:
  en: γ = mean of r
  hi-Latn: γ = r ka mean
why.leaf.squared_error:
  en: Of all the values that a leaf could add, the mean residual gives the lowest squared error.
  hi-Latn: Mean residual jodne par leaf mein sabse kam squared error bachta hai.
rule.leaf.mean:
  en: γ = mean of r
  hi-Latn: γ = r ka mean
why.leaf.mean:
  en: You chose the tree’s own output, with no line search.
  hi-Latn: Tumne tree ka apna output chuna hai, bina line search ke.
rule.leaf.absolute_error:
  en: γ = median of y − F
  hi-Latn: γ = y − F ka median
why.leaf.absolute_error:
  en: The signs only choose the split. The leaf value comes from the errors y − F, and their median gives the lowest absolute error.
  hi-Latn: Signs se sirf split chunte hain. Leaf value errors y − F se aati hai, aur unke median par absolute error sabse kam hota hai.
rule.leaf.quantile:
  en: γ = α-quantile of y − F
  hi-Latn: γ = y − F ka α-quantile
why.leaf.quantile:
  en: r only chooses the split. The leaf value comes from the errors y − F, and their α-quantile gives the lowest loss.
  hi-Latn: r se sirf split chunte hain. Leaf value errors y − F se aati hai, aur unke α-quantile par loss sabse kam hota hai.
rule.leaf.huber:
  en: γ = (Σ (y − F) of the near rows, ± δ for each far row) / number of near rows
  hi-Latn: γ = (paas wali rows ka Σ (y − F), har door wali row ka ± δ) / paas wali rows ki ginti
why.leaf.huber:
  en: A row is near if its y − F is within δ of γ. After this step, the leaf’s clipped residuals add up to 0.
  hi-Latn: Jis row ka y − F, γ se δ ke andar ho, woh paas wali hai. Is step ke baad leaf ke clipped residuals ka sum 0 ho jaata hai.
rule.leaf.huber_step:
  en: γ = median + mean of (y − F − median), clipped to ±δ
  hi-Latn: γ = median + (y − F − median) ka mean, ±δ par clip karke
why.leaf.huber_step:
  en: One step from the median comes close to the best value.
  hi-Latn: Median se ek step lene par best value ke paas pahunch jaate hain.
rule.leaf.poisson: γ = ln(Σ y / Σ μ)
why.leaf.poisson:
  en: After this step, the leaf’s expected counts add up to its observed counts.
  hi-Latn: Is step se leaf ka expected count uske asli count ke barabar ho jaata hai.
rule.leaf.log_loss: γ = Σ r / Σ p(1 − p)
why.leaf.log_loss:
  en: r is a difference of probabilities, but F is in log-odds. Dividing by the Hessian p(1 − p) gives a step in log-odds. This is one Newton step.
  hi-Latn: r probabilities ka fark hai, par F log-odds mein hai. Hessian p(1 − p) se divide karne par step log-odds mein aa jaata hai. Yahi ek Newton step hai.
rule.leaf.exponential: γ = Σ r / Σ abs(r)
why.leaf.exponential:
  en: This is one Newton step, and the Hessian of this loss is the size of r.
  hi-Latn: Yeh ek Newton step hai, aur is loss ka Hessian r ka size hai.
rule.leaf.softmax: γ = (K − 1)/K × Σ r / Σ p(1 − p)
why.leaf.softmax:
  en: This is one Newton step, shortened because all K scores move at once. It is scikit-learn’s formula; XGBoost’s is different.
  hi-Latn: Yeh ek Newton step hai, jo thoda chhota kiya hai kyunki K scores ek saath badalte hain. Yeh scikit-learn ka formula hai; XGBoost ka alag hai.
rule.leaf.xgboost: Output = Σ r / (cover + λ)
why.leaf.xgboost:
  en: This is the Newton step. The regularisation λ shrinks it towards 0.
  hi-Latn: Yeh Newton step hai. Regularisation λ ise 0 ki taraf shrink karta hai.
rule.update:
  en: New F = F + ν × γ
  hi-Latn: Naya F = F + ν × γ
why.update:
  en: The model takes only a fraction ν of each step. So no single tree can add much noise to it.
  hi-Latn: Model har step ka sirf ν hissa leta hai. Isliye koi ek tree model mein zyada noise nahi daal paata.
rule.update.xgboost:
  en: New F = F + ν × output
  hi-Latn: Naya F = F + ν × output
why.update.xgboost:
  en: The model takes only a fraction ν (eta) of each step. So no single tree can add much noise to it.
  hi-Latn: Model har step ka sirf ν (eta) hissa leta hai. Isliye koi ek tree model mein zyada noise nahi daal paata.
rule.link.log_loss: p = 1 / (1 + e<sup>−F</sup>)
why.link.log_loss:
  en: F is the log-odds, and the sigmoid turns it into a probability.
  hi-Latn: F log-odds hai, aur sigmoid use probability mein badalta hai.
rule.link.exponential: p = 1 / (1 + e<sup>−2F</sup>)
why.link.exponential:
  en: F is half the log-odds, so it is doubled before the sigmoid.
  hi-Latn: F log-odds ka aadha hai, isliye sigmoid se pehle use double karte hain.
rule.link.softmax: p = e<sup>F</sup> / Σ e<sup>F</sup>
why.link.softmax:
  en: Softmax makes a row’s scores positive, and scales them to sum to 1.
  hi-Latn: Softmax row ke scores ko positive banata hai, aur unka sum 1 kar deta hai.
rule.link.poisson: μ = e<sup>F</sup>
why.link.poisson:
  en: F is the log of the expected count.
  hi-Latn: F expected count ka log hai.
why.later:
  en: Each round repeats the same steps, from where the last one ended.
  hi-Latn: Har round wahi steps dohrata hai, wahin se jahan pichhla khatam hua.
rule.new:
  en: F = F<sub>0</sub> + ν × (the leaves that the row reaches)
  hi-Latn: F = F<sub>0</sub> + ν × (jin leaves tak row pahunchti hai)
why.new:
  en: The prediction is the start F<sub>0</sub>, plus ν times one leaf value from each tree.
  hi-Latn: Prediction mein start F<sub>0</sub> lo, aur har tree se ek leaf value ν se multiply karke jodo.
why.walk:
  en: The row follows one branch at each split, and takes the value of the leaf that it reaches.
  hi-Latn: Row har split par ek branch mein jaati hai, aur jis leaf par pahunchti hai uski value leti hai.
rule.entropy: Entropy = −Σ p log₂ p
why.entropy:
  en: Entropy is 0 in a pure node. The split that lowers it most has the highest information gain.
  hi-Latn: Pure node ki entropy 0 hoti hai. Jo split ise sabse zyada ghataye, uska information gain sabse bada hai.
rule.gini: Gini = 1 − Σ p²
why.gini:
  en: Gini is 0 in a pure node, so the split that lowers it most wins.
  hi-Latn: Pure node ka Gini 0 hota hai, isliye ise sabse zyada ghatane wala split jeetta hai.
rule.error:
  en: Error = 1 − the largest share
  hi-Latn: Error = 1 − sabse bada share
why.error:
  en: A leaf predicts its commonest class, and is wrong on all its other rows.
  hi-Latn: Leaf apni sabse common class predict karta hai, aur baaki rows par galat hota hai.
rule.squared_error: SSE = Σ (y − mean)²
why.squared_error:
  en: A leaf predicts its mean, so the split that lowers the SSE most wins.
  hi-Latn: Leaf apna mean predict karta hai, isliye SSE sabse zyada ghatane wala split jeetta hai.
rule.deviation: SD = sqrt(Σ (y − mean)² / n)
why.deviation:
  en: A low standard deviation means that a node’s targets are close together. So the split that lowers it most wins.
  hi-Latn: Standard deviation kam ho, to node ke targets paas-paas hain. Isliye ise sabse zyada ghatane wala split jeetta hai.
why.majority:
  en: The commonest class in a leaf is wrong on the fewest of its rows.
  hi-Latn: Leaf ki sabse common class uski sabse kam rows par galat hoti hai.
why.mean_of_y:
  en: Of all the values that a leaf could predict, the mean gives the lowest squared error.
  hi-Latn: Mean se leaf mein sabse kam squared error bachta hai.
rule.stump:
  en: ε = the sum of the wrong rows’ weights
  hi-Latn: ε = galat rows ke weights ka sum
why.stump:
  en: The stump with the lowest weighted error wins. A mistake on a row with a large weight counts for more.
  hi-Latn: Sabse kam weighted error wala stump jeetta hai. Bade weight wali row par galti zyada gini jaati hai.
why.stump.impurity:
  en: The stump with the lowest weighted impurity wins. Each side votes for the class that has more weight on that side.
  hi-Latn: Sabse kam weighted impurity wala stump jeetta hai. Har side us class ko vote deti hai jiska wahan total weight zyada ho.
rule.alpha: α = ½ ln((1 − ε) / ε)
why.alpha:
  en: This α lowers the exponential loss most. The lower the error ε, the larger the vote weight α.
  hi-Latn: Yeh α exponential loss sabse zyada ghatata hai. Error ε jitna kam, vote weight α utna bada.
rule.alpha.whole: α = ln((1 − ε) / ε)
why.alpha.whole:
  en: Doubling every α does not change the sign of the final vote, so some books leave out the ½.
  hi-Latn: Har α double karne se final vote ka sign nahi badalta, isliye kuch books ½ nahi lagatin.
rule.reweight:
  en: w′ = w e<sup>α</sup> if wrong, and w e<sup>−α</sup> if right
  hi-Latn: Galat row par w′ = w e<sup>α</sup>, sahi par w e<sup>−α</sup>
why.reweight:
  en: The misclassified rows get larger weights, so the next stump tries harder to get them right.
  hi-Latn: Galat classify hui rows ka weight badh jaata hai, taaki agla stump unhe sahi karne par zyada dhyan de.
rule.reweight.whole:
  en: w′ = w e<sup>α</sup> if wrong, and w if right
  hi-Latn: Galat row par w′ = w e<sup>α</sup>, sahi par w
why.reweight.whole:
  en: Without the ½, only wrong rows change. After normalising, the weights are the same.
  hi-Latn: ½ ke bina sirf galat rows badalti hain. Normalise karne ke baad weights wahi aate hain.
rule.normalise: w = w′ / Z
why.normalise:
  en: The weights must sum to 1. As a check, the wrong rows now weigh ½ together.
  hi-Latn: "Weights ka sum 1 hona chahiye. Check: ab galat rows ka total weight ½ hai."
rule.vote:
  en: F = Σ α h, and the class is the sign of F
  hi-Latn: F = Σ α h, aur class F ka sign hai
rule.bound:
  en: Bound = the product of each round’s 2 sqrt(ε(1 − ε))
  hi-Latn: Bound = har round ke 2 sqrt(ε(1 − ε)) ka product
why.bound:
  en: That product equals the mean exponential loss, and each wrong row has a loss of at least 1. A row whose vote is tied counts as wrong. The product bounds the training error only, not the error on new rows.
  hi-Latn: Yeh product mean exponential loss ke barabar hai, aur har galat row ka loss kam se kam 1 hota hai. Jis row ka vote tie ho, woh galat gini jaati hai. Yeh bound sirf training error ka hai, nayi rows ke error ka nahi.
why.vote:
  en: Each stump votes ±1 with its weight α, and the sign of the sum decides.
  hi-Latn: Har stump apne weight α ke saath ±1 vote deta hai, aur sum ka sign faisla karta hai.
code:
  en: The same in Python
  hi-Latn: Yahi Python mein
copy_code:
  en: Copy the code
  hi-Latn: Code copy karo
link:
  en: Open this example in the solver
  hi-Latn: Yeh example solver mein kholo
link_more:
  en: There you can put in the table from your own question.
  hi-Latn: Wahan tum apne sawaal ki table daal sakte ho.

# A book's answer
claim:
  en: Does your book give another answer?
  hi-Latn: Tumhari book ka answer alag hai?
control.claim:
  en: The book’s number
  hi-Latn: Book ka number
control.about:
  en: That number is
  hi-Latn: Woh number hai
about.final:
  en: The final answer
  hi-Latn: Final answer
about.leaf:
  en: A leaf value
  hi-Latn: Leaf value
about.gain:
  en: A gain
  hi-Latn: Gain
about.score:
  en: An impurity, SSE or similarity
  hi-Latn: Impurity, SSE ya similarity
about.weight:
  en: ε, α, Z or a weight
  hi-Latn: ε, α, Z ya weight
claim.found: "{name}: {value}. {cause}"
claim.same:
  en: <b>It agrees with this solution.</b>
  hi-Latn: <b>Yeh isi solution se milta hai.</b>
claim.none:
  en: <b>No known convention or slip gives that number.</b> Check the table, the settings, and what the number stands for. The book may also have chosen a different split.
  hi-Latn: <b>Kisi jaane-maane convention ya galti se yeh number nahi aata.</b> Table, settings, aur number kis cheez ka hai, yeh check karo. Ho sakta hai book ne koi aur split liya ho.
claim.few_digits:
  en: The number has very few digits, so this explanation may match only by chance.
  hi-Latn: Number mein digits bahut kam hain, isliye yeh wajah ittefaq se bhi match ho sakti hai.
claim.adopt:
  en: Solve it that way
  hi-Latn: Waise solve karo
claim.rounded:
  en: <b>Each line rounded to the nearest {step} before it is used.</b>
  hi-Latn: <b>Har line use karne se pehle nearest {step} tak round ki hai.</b>
claim.cut:
  en: <b>Each line cut off at {step} before it is used.</b>
  hi-Latn: <b>Har line use karne se pehle {step} par kaat di hai.</b>
claim.tie:
  en: <b>A different choice in a tie.</b> {choice}.
  hi-Latn: <b>Tie mein doosra option chuna hai.</b> {choice}.
claim.convention.textbook:
  en: <b>The textbook’s way.</b>
  hi-Latn: <b>Textbook ka tareeka.</b>
claim.convention.sklearn:
  en: <b>scikit-learn’s way.</b>
  hi-Latn: <b>scikit-learn ka tareeka.</b>
claim.convention.xgboost:
  en: <b>The XGBoost library’s way.</b>
  hi-Latn: <b>XGBoost library ka tareeka.</b>
claim.learning_rate.1:
  en: <b>No shrinkage:</b> ν = 1.
  hi-Latn: <b>Shrinkage nahi:</b> ν = 1.
claim.learning_rate.0.1:
  en: <b>The usual rate,</b> ν = 0.1.
  hi-Latn: <b>Aam rate,</b> ν = 0.1.
claim.learning_rate.0.3:
  en: <b>XGBoost’s usual rate,</b> ν = 0.3.
  hi-Latn: <b>XGBoost ka aam rate,</b> ν = 0.3.
claim.start.0:
  en: <b>A start of 0.</b>
  hi-Latn: <b>0 se shuruaat.</b>
claim.start.0.5:
  en: <b>A base score of 0.5.</b>
  hi-Latn: <b>Base score 0.5.</b>
claim.start.mean:
  en: <b>A start at the mean of y.</b>
  hi-Latn: <b>y ke mean se shuruaat.</b>
claim.step.mean:
  en: <b>Leaves that are plain means of r.</b>
  hi-Latn: <b>Leaves mein seedha r ka mean.</b>
claim.step.usual:
  en: <b>Leaves that are best for the loss.</b>
  hi-Latn: <b>Leaves mein loss ke liye best value.</b>
claim.reg_lambda.0:
  en: <b>No regularisation:</b> λ = 0.
  hi-Latn: <b>Regularisation nahi:</b> λ = 0.
claim.reg_lambda.1:
  en: <b>The library’s λ = 1.</b>
  hi-Latn: <b>Library wala λ = 1.</b>
claim.min_cover.0:
  en: <b>No minimum cover.</b>
  hi-Latn: <b>Koi minimum cover nahi.</b>
claim.min_cover.1:
  en: <b>The library’s minimum cover of 1.</b>
  hi-Latn: <b>Library wala minimum cover 1.</b>
claim.alpha.half:
  en: <b>α with the ½.</b>
  hi-Latn: <b>½ wala α.</b>
claim.alpha.whole:
  en: <b>α without the ½.</b>
  hi-Latn: <b>Bina ½ ka α.</b>
claim.criterion.error:
  en: <b>Splits chosen by error.</b>
  hi-Latn: <b>Split error se chune hain.</b>
claim.criterion.gini:
  en: <b>Splits chosen by Gini.</b>
  hi-Latn: <b>Split Gini se chune hain.</b>
claim.criterion.entropy:
  en: <b>Splits chosen by entropy.</b>
  hi-Latn: <b>Split entropy se chune hain.</b>
claim.criterion.squared_error:
  en: <b>Splits chosen by squared error.</b>
  hi-Latn: <b>Split squared error se chune hain.</b>
claim.criterion.deviation:
  en: <b>Splits chosen by standard deviation.</b>
  hi-Latn: <b>Split standard deviation se chune hain.</b>
claim.branching.binary: <b>Binary splits.</b>
claim.branching.multiway:
  en: <b>A branch for each category.</b>
  hi-Latn: <b>Har category ki apni branch.</b>
claim.fewer_rounds:
  en: <b>One round fewer.</b> Some books count F<sub>0</sub> as the first.
  hi-Latn: <b>Ek round kam.</b> Kuch books F<sub>0</sub> ko pehla round ginti hain.
claim.other_class:
  en: <b>The other class taken as positive.</b>
  hi-Latn: <b>Doosri class ko positive maana hai.</b>

# Refusals
fault.empty:
  en: Row {row} needs a value for “{name}”.
  hi-Latn: Row {row} mein “{name}” ki value chahiye.
fault.no_target:
  en: Row {row} has no “{name}”. Fill it in, or write ? to have it predicted.
  hi-Latn: Row {row} mein “{name}” nahi hai. Use bharo, ya prediction chahiye to ? likho.
fault.number:
  en: “{text}” in row {row} is not a number, but the other values of “{name}” are numbers.
  hi-Latn: Row {row} mein “{text}” number nahi hai, jabki “{name}” ki baaki values numbers hain.
fault.long:
  en: “{name}” in row {row} is longer than 40 characters.
  hi-Latn: Row {row} mein “{name}” 40 characters se lamba hai.
fault.size:
  en: “{text}” in row {row} is too large or too small. Keep numbers between 10⁻⁹ and 10¹² in size.
  hi-Latn: Row {row} mein “{text}” bahut bada ya bahut chhota hai. Numbers ka size 10⁻⁹ aur 10¹² ke beech rakho.
fault.weight:
  en: The weight in row {row} must be above 0.
  hi-Latn: Row {row} ka weight 0 se bada hona chahiye.
fault.total:
  en: Row {row}, “{text}”, is worked out from the rows above it. Delete that row, or change “{text}” if it is data.
  hi-Latn: Row {row}, “{text}”, upar ki rows se nikli hai. Use delete karo, ya woh data hi hai to “{text}” badal do.
fault.third_class:
  en: “{text}” in row {row} makes a third class, and this method takes two.
  hi-Latn: Row {row} ka “{text}” teesri class ban raha hai, aur yeh method do classes leta hai.
fault.class:
  en: “{text}” in row {row} makes a sixth class, and the limit is five.
  hi-Latn: Row {row} ka “{text}” chhathi class ban raha hai, aur limit paanch hai.
error.not_number:
  en: “{text}” is not a number. Type one such as 0.25, −3 or 1/4.
  hi-Latn: “{text}” number nahi hai. Aisa likho – 0.25, −3 ya 1/4.
error.cell: "{first}"
error.cells:
  en: "{first} Cells that are marked: {count}."
  hi-Latn: "{first} Mark kiye hue cells: {count}."
error.long:
  en: This text is too long. The solver takes up to 30 rows and 8 features; the playground takes large tables.
  hi-Latn: Yeh text bahut lamba hai. Solver 30 rows aur 8 features tak leta hai; badi tables playground mein chalti hain.
error.one_line:
  en: This is all on one line. Put each row on a line of its own, with the target last.
  hi-Latn: Yeh sab ek hi line mein hai. Har row alag line mein likho, aur target sabse aakhir mein.
error.size:
  en: This has {rows} rows and {columns} columns. The solver takes up to 30 rows and 8 features; the playground takes large tables.
  hi-Latn: Isme {rows} rows aur {columns} columns hain. Solver 30 rows aur 8 features tak leta hai; badi tables playground mein chalti hain.
error.rows:
  en: Give from 2 to {most} rows with a target. This table has {count}.
  hi-Latn: Target wali 2 se {most} rows do. Is table mein {count} hain.
error.new_rows:
  en: "{count} rows have ? as their target, and the limit is {most}."
  hi-Latn: "{count} rows ka target ? hai, aur limit {most} hai."
error.columns:
  en: The table needs a target and at least one feature, with commas, tabs or spaces between them.
  hi-Latn: Table mein ek target aur kam se kam ek feature chahiye, beech mein comma, tab ya space ke saath.
error.features:
  en: This table has {count} features, and the limit is {most}. Delete a column, or leave one out in the settings.
  hi-Latn: Is table mein {count} features hain, aur limit {most} hai. Koi column hatao, ya settings mein use chhod do.
error.same_role:
  en: Only one column can be “{role}”. Change that in the settings.
  hi-Latn: Sirf ek column “{role}” ho sakta hai. Ise settings mein badlo.
error.idle_weight:
  en: Only AdaBoost takes starting weights. Give “{name}” another use in the settings.
  hi-Latn: Starting weights sirf AdaBoost leta hai. Settings mein “{name}” ka kaam badlo.
error.idle_start:
  en: Starting scores work only when boosting a numeric target or two classes. Give “{name}” another use in the settings.
  hi-Latn: Starting scores sirf numeric target ya do classes ki boosting mein chalte hain. Settings mein “{name}” ka kaam badlo.
error.two_classes:
  en: This method needs two classes, but the number of different values in “{name}” is {count}. Choose another method or another target.
  hi-Latn: Is method ko do classes chahiye, par “{name}” mein {count} alag values hain. Doosra method ya doosra target chuno.
error.classes:
  en: Give from 2 to {most} classes. The number of different values in “{name}” is {count}.
  hi-Latn: 2 se {most} classes do. “{name}” mein {count} alag values hain.
error.needs_numbers:
  en: This is for predicting numbers, but “{name}” holds labels.
  hi-Latn: Yeh numbers predict karne ke liye hai, par “{name}” mein labels hain.
error.counts:
  en: "The Poisson loss needs counts: none below 0, and not all 0."
  hi-Latn: "Poisson loss ko counts chahiye: koi 0 se kam na ho, aur sab 0 na hon."
error.xgboost_loss:
  en: For XGBoost, the solver takes only squared error and log-loss.
  hi-Latn: XGBoost ke liye solver sirf squared error aur log-loss leta hai.
error.adaboost_criterion:
  en: AdaBoost picks its stumps by error, Gini or entropy.
  hi-Latn: AdaBoost apne stumps error, Gini ya entropy se chunta hai.
error.to_part:
  en: With more than two classes, binary splits take up to {most} categories in a column, and “{name}” has more. Give each its own branch.
  hi-Latn: Do se zyada classes hon to binary split ek column mein {most} categories tak leta hai, aur “{name}” mein zyada hain. Har category ko alag branch do.
error.trees:
  en: Each round grows a tree for each class, so this table takes up to {most} rounds.
  hi-Latn: Har round mein har class ka ek tree banta hai, isliye is table par {most} rounds tak ho sakte hain.
error.starts:
  en: "Give one score, or {count}: one for each class."
  hi-Latn: "Ek score do, ya {count}: har class ka ek."
error.probability:
  en: For two classes this start is a probability, so it lies between 0 and 1.
  hi-Latn: Do classes mein yeh start probability hai, isliye 0 aur 1 ke beech hona chahiye.
error.split_line:
  en: "The imposed split “{text}” must begin with its node, a colon and a space, as in “1: x < 3”."
  hi-Latn: "Split “{text}” se pehle uska node, colon aur space likho, jaise “1: x < 3”."
error.imposed:
  en: Begin with the name of a feature, such as “{name}”.
  hi-Latn: Kisi feature ke naam se shuru karo, jaise “{name}”.
error.imposed_votes:
  en: Begin with the name of a feature, such as “{name}”, or give {count} votes.
  hi-Latn: Kisi feature ke naam se shuru karo, jaise “{name}”, ya {count} votes do.
error.imposed_sign:
  en: “{name}” holds numbers, so follow it with < or <= and a number.
  hi-Latn: “{name}” mein numbers hain, isliye uske baad < ya <= aur ek number likho.
error.imposed_category:
  en: “{name}” has no value “{text}”.
  hi-Latn: “{name}” mein “{text}” koi value nahi hai.
error.imposed_vote:
  en: “{text}” is not one of the two classes.
  hi-Latn: “{text}” dono classes mein se koi nahi hai.
error.imposed_rows:
  en: List rows from 1 to {count}, or write “wrong none”.
  hi-Latn: 1 se {count} tak ki rows likho, ya “wrong none” likho.
error.imposed_count:
  en: It has {given} votes, but the table has {count} rows.
  hi-Latn: Isme {given} votes hain, par table mein {count} rows hain.
