title:
  en: A real table
  hi-Latn: Asli table
control.dataset: Table
control.target:
  en: Target to predict
  hi-Latn: Target column
control.task: Task
control.loss:
  en: Loss, for regression
  hi-Latn: Regression ka loss
control.subsample: Subsample
control.early_stopping: Early stopping
control.balanced:
  en: Weigh classes equally
  hi-Latn: Classes ko barabar weight
control.pool_latest:
  en: Pool the latest training rows
  hi-Latn: Aakhri training rows ek saath lo
control.split_copies:
  en: Let duplicate rows be split up
  hi-Latn: Duplicate rows alag hone do
control.split:
  en: Rows to hold out
  hi-Latn: Kaunsi rows held-out hon
control.feature:
  en: Look at one feature
  hi-Latn: Ek feature dekho
control.row:
  en: Explain one row
  hi-Latn: Ek row ki prediction samjho
control.library: Library
task.regression: Regression
task.classification: Classification
split.random:
  en: At random
  hi-Latn: Random
split.last:
  en: The last in the file
  hi-Latn: File ki aakhri
split.time:
  en: The latest by {name}
  hi-Latn: "{name} se sabse nayi"
split.group:
  en: Whole groups of {name}
  hi-Latn: "{name} ke poore groups"
loss.auto: Automatic
library.gbm_pure: gbm_pure
library.sklearn: scikit-learn
library.xgboost: XGBoost

# How the table was read
kind.number:
  en: Numbers from {low} to {high}.
  hi-Latn: Numbers, {low} se {high} tak.
kind.date:
  en: Dates, as years from {low} to {high}.
  hi-Latn: Dates, saal {low} se {high} tak.
kind.text: "Text, {count} values: {examples}."
kind.empty:
  en: No values.
  hi-Latn: Koi value nahi.
gaps: "{count} missing."
is_target:
  en: This is the target.
  hi-Latn: Yahi target hai.
aside.constant:
  en: Set aside, as every row has the same value.
  hi-Latn: Alag rakha, kyunki har row mein ek hi value hai.
aside.empty:
  en: Set aside, as it is empty.
  hi-Latn: Alag rakha, kyunki khaali hai.
aside.nearly_empty:
  en: Set aside, as under 1% of its cells are filled.
  hi-Latn: Alag rakha, kyunki 1% se kam cells bhare hain.
aside.running:
  en: Set aside, as it only counts the rows.
  hi-Latn: Alag rakha, kyunki yeh sirf rows ginta hai.
aside.group:
  en: Set aside, as the held-out groups are all new to the model.
  hi-Latn: Alag rakha, kyunki held-out groups model ke liye naye hain.
aside.id:
  en: Set aside, as it looks like an id.
  hi-Latn: Alag rakha, kyunki yeh id lagta hai.
aside.free_text:
  en: Set aside, as {count} different values look like ids or free text.
  hi-Latn: Alag rakha, kyunki {count} alag values ids ya free text lagti hain.
dropped:
  en: "Rows dropped because <b>{name}</b> is missing: {count}. They still get predictions."
  hi-Latn: "<b>{name}</b> missing hone se hataayi gayi rows: {count}. Unki predictions phir bhi milengi."
pooled:
  en: No tree splits the latest fifth of the training rows by {names}. Otherwise the last few would decide the class of every later row.
  hi-Latn: Training rows ke aakhri 20% ko koi tree {names} se nahi baantta. Warna aakhri do-chaar rows hi aage ki har row ki class tay kar deti.
passed_over:
  en: "The target is <b>{target}</b>, and not <b>{name}</b>. {why}"
  hi-Latn: "Target <b>{target}</b> hai, <b>{name}</b> nahi. {why}"
passed_over.classes:
  en: That column has {count} different values, and this table can support at most {most} classes.
  hi-Latn: Us column mein {count} alag values hain, par is table par zyada se zyada {most} classes chalengi.
passed_over.dates:
  en: That column holds dates or years.
  hi-Latn: Us column mein dates ya saal hain.
passed_over.empty:
  en: That column is mostly empty.
  hi-Latn: Woh column zyadatar khaali hai.
passed_over.id:
  en: That column looks like ids or free text.
  hi-Latn: Woh column ids ya free text lagta hai.
passed_over.flag:
  en: A column of 0 and 1 is more often the one to predict.
  hi-Latn: Aksar 0 aur 1 wala column hi predict karna hota hai.
more_notes:
  en: "{count} more"
  hi-Latn: "{count} aur"
about: "<b>{name}</b>: {note}"

# Findings, by the ids in apps/playground/findings.py
finding.leak:
  en: <b>{name}</b> alone almost decides {target}, so it is likely a leak. Would you know its value before you know the target?
  hi-Latn: Akela <b>{name}</b> hi {target} lagbhag tay kar deta hai, to shayad leak hai. Kya iski value target se pehle pata hogi?
finding.leak.formula:
  en: "{target} can be worked out from <b>{names}</b>, so they are likely a leak. Would you know their values before you know the target?"
  hi-Latn: "{target} seedha <b>{names}</b> se nikal aata hai, to shayad leak hai. Kya inki values target se pehle pata hongi?"
finding.leak.class:
  en: <b>{name}</b> has the same value in nearly every row outside the class “{label}”, so it is likely a leak. Would you know its value before you know the target?
  hi-Latn: “{label}” class ko chhodkar lagbhag har row mein <b>{name}</b> ki ek hi value hai, to shayad leak hai. Kya iski value target se pehle pata hogi?
finding.time_order.heeded:
  en: The rows have a time order, given by <b>{name}</b>, so the latest rows are held out. A random split would let the model train on the future. {scores}
  hi-Latn: Rows mein <b>{name}</b> ke hisaab se time order hai, isliye sabse nayi rows held-out hain. Random split mein model future ki rows par train ho jaata. {scores}
finding.time_order.open:
  en: The rows have a time order, given by <b>{name}</b>. {scores} Will you predict for later times? Then hold out the latest rows.
  hi-Latn: Rows mein <b>{name}</b> ke hisaab se time order hai. {scores} Kya aage ke time ke liye predict karna hai? To nayi rows held-out rakho.
finding.time_order.rows_heeded:
  en: <b>{name}</b> changes slowly from row to row, so the last rows are held out. A random split would let the model train on the future. {scores}
  hi-Latn: <b>{name}</b> ek row se agli row tak dheere badalta hai, isliye aakhri rows held-out hain. Random split mein model future ki rows par train ho jaata. {scores}
finding.time_order.rows_open:
  en: <b>{name}</b> changes slowly from row to row. {scores} Are the rows in time order? Then hold out the last rows.
  hi-Latn: <b>{name}</b> ek row se agli row tak dheere badalta hai. {scores} Kya rows time ke order mein hain? To aakhri rows held-out rakho.
finding.groups.heeded:
  en: Rows with the same <b>{name}</b> are alike, so whole groups are held out. {scores}
  hi-Latn: Ek hi <b>{name}</b> wali rows milti-julti hain, isliye poore groups held-out hain. {scores}
finding.groups.open:
  en: Rows with the same <b>{name}</b> are alike. {scores} Will you predict for groups that this table lacks? Then hold out whole groups.
  hi-Latn: Ek hi <b>{name}</b> wali rows milti-julti hain. {scores} Kya aise groups ke liye predict karna hai jo is table mein nahi? To poore groups held-out rakho.
both_scores.time:
  en: The score is {random} on random rows, and {strict} on the latest.
  hi-Latn: Score random rows par {random} hai, aur sabse nayi rows par {strict}.
both_scores.groups:
  en: The score is {random} on random rows, and {strict} on new groups.
  hi-Latn: Score random rows par {random} hai, aur naye groups par {strict}.
finding.repeats.heeded:
  en: "{count} rows repeat an earlier row’s features. The copies stay on one side of the split, so the model cannot raise its score by memorising them."
  hi-Latn: "{count} rows ke features kisi pichhli row ki copy hain. Saari copies split ke ek hi taraf hain, taaki model unhe rat kar score na badha sake."
finding.repeats.open:
  en: "{count} rows repeat an earlier row’s features, and the copies are on both sides of the split. So the model can raise its score by memorising them."
  hi-Latn: "{count} rows ke features kisi pichhli row ki copy hain, aur copies split ke dono taraf hain. Isliye model unhe rat kar score badha sakta hai."
finding.unseen_class:
  en: Every row of <b>{label}</b> is held out, so the model can never predict that class.
  hi-Latn: "<b>{label}</b> ki saari rows held-out hain, to model yeh class kabhi predict nahi kar sakta."
finding.rare_class.found:
  en: "Only {share} of the rows are <b>{label}</b>, so few of them test the model. It finds {found} of the {held} held out."
  hi-Latn: "Sirf {share} rows <b>{label}</b> hain, to model ka test inmein se kam par hi hota hai. {held} held-out mein se usne {found} pakdi."
finding.rare_class.missed:
  en: "Only {share} of the rows are <b>{label}</b>, so accuracy hides the mistakes on that class: the model finds {found} of the {held} held out."
  hi-Latn: "Sirf {share} rows <b>{label}</b> hain, to accuracy iski galtiyan chhupa leti hai: {held} held-out mein se model ne {found} pakdi."
finding.rare_class.untested:
  en: Only {share} of the rows are <b>{label}</b> and none is held out, so the score says nothing about that class.
  hi-Latn: Sirf {share} rows <b>{label}</b> hain aur ek bhi held-out nahi, to score is class ke baare mein kuch nahi batata.
finding.missing_code:
  en: "<b>{name}</b> is {code} in {count} rows, far from its other values, which looks like a code for “missing”."
  hi-Latn: "<b>{name}</b> {count} rows mein {code} hai, baaki values se bahut door; yeh “missing” ka code lagta hai."
finding.id.heeded:
  en: <b>{name}</b> looks like an id or a serial number, so it was set aside. If the file is sorted by the target, such a column leaks the target.
  hi-Latn: <b>{name}</b> id ya serial number lagta hai, isliye alag rakha. File target se sorted ho, to aisa column target leak kar deta hai.
finding.id.open:
  en: <b>{name}</b> looks like an id or a serial number, but is used as a feature. So the score may come only from the order of the file.
  hi-Latn: <b>{name}</b> id ya serial number lagta hai, par feature ki tarah use ho raha hai. Isliye score sirf file ke order se bhi aa sakta hai.
to_lesson:
  en: See the lesson.
  hi-Latn: Lesson dekho.
remedy.leave_out:
  en: Leave it out
  hi-Latn: Ise hatao
remedy.leave_all_out:
  en: Leave them out
  hi-Latn: Inhe hatao
remedy.predict:
  en: Predict {name}
  hi-Latn: "{name} predict karo"
remedy.use:
  en: Use it anyway
  hi-Latn: Phir bhi lo
remedy.split_random:
  en: Split at random
  hi-Latn: Random split karo
remedy.split_time:
  en: Hold out the latest
  hi-Latn: Nayi rows held-out rakho
remedy.split_last:
  en: Hold out the last rows
  hi-Latn: Aakhri rows held-out rakho
remedy.split_group:
  en: Hold out whole groups
  hi-Latn: Poore groups held-out rakho
remedy.keep_together:
  en: Keep them together
  hi-Latn: Saath rakho
remedy.split_copies:
  en: Split them anyway
  hi-Latn: Phir bhi alag karo
remedy.weigh:
  en: Weigh classes equally
  hi-Latn: Barabar weight do
remedy.unweigh:
  en: Drop the weights
  hi-Latn: Weights hatao
remedy.make_missing:
  en: Treat as missing
  hi-Latn: Missing maano

# Results
score.without:
  en: "<b>Without {names}:</b>"
  hi-Latn: "<b>{names} ke bina:</b>"
score.classes:
  en: Held-out accuracy is {score}; on other such rows it could be {low} to {high}. Always predicting “{commonest}” gets {baseline}.
  hi-Latn: Held-out accuracy {score} hai; aisi hi doosri rows par {low} se {high} tak ho sakti hai. Hamesha “{commonest}” predict karne par {baseline} milti.
score.numbers:
  en: Held-out R² is {score}; on other such rows it could be {low} to {high}. The mean absolute error (MAE) is {miss}. Always predicting the mean gets R² {baseline} and MAE {baseline_miss}.
  hi-Latn: Held-out R² {score} hai; aisi hi doosri rows par {low} se {high} tak ho sakta hai. Mean absolute error (MAE) {miss} hai. Hamesha mean predict karne par R² {baseline} aur MAE {baseline_miss} aata.
score.no_better:
  en: <b>This score is not clearly better than a constant prediction.</b>
  hi-Latn: <b>Yeh score constant prediction se saaf behtar nahi hai.</b>
score.rarer:
  en: For “{label}”, recall is {recall}, precision {precision} and AUC {auc}.
  hi-Latn: “{label}” ka recall {recall}, precision {precision} aur AUC {auc} hai.
score.averaged:
  en: Averaged over the classes, recall is {recall}, precision {precision} and AUC {auc}.
  hi-Latn: Classes ka average recall {recall}, precision {precision} aur AUC {auc} hai.
held_out.random_as_unrelated:
  en: "{held} of the {rows} rows are held out at random, as they show no time order or groups."
  hi-Latn: "{rows} mein se {held} rows random held-out hain, kyunki inmein time order ya groups nahi dikhe."
held_out.random:
  en: "{held} of the {rows} rows are held out at random."
  hi-Latn: "{rows} mein se {held} rows random held-out hain."
held_out.last:
  en: The last {held} of the {rows} rows are held out, to test a forecast.
  hi-Latn: "{rows} mein se aakhri {held} rows held-out hain, taaki forecast ka test ho."
held_out.time:
  en: The latest {held} of the {rows} rows by <b>{name}</b> are held out, to test a forecast.
  hi-Latn: "{rows} mein se <b>{name}</b> ke hisaab se sabse nayi {held} rows held-out hain, taaki forecast ka test ho."
held_out.group:
  en: "{held} of the {rows} rows are held out in whole groups of <b>{name}</b>, to test on new groups."
  hi-Latn: "{rows} mein se {held} rows <b>{name}</b> ke poore groups mein held-out hain, taaki naye groups par test ho."
held_out.copies:
  en: Copies of a row stay together.
  hi-Latn: Ek row ki copies saath rehti hain.
change_split:
  en: Change
  hi-Latn: Badlo
counts:
  en: "Features: {features} ({numeric} from columns of numbers). Training loss after round {rounds}: {loss}."
  hi-Latn: "Features: {features} ({numeric} number wale columns se). Round {rounds} ke baad training loss: {loss}."
losses.rows: Held-out
losses.title: &losses_title
  en: Loss by round
  hi-Latn: Har round ka loss
losses.alt:
  en: The loss on the training rows and on held-out rows, against the round.
  hi-Latn: Har round par training rows aur held-out rows ka loss.
losses.caption:
  en: If the held-out loss starts to rise, the model is overfitting. Try early stopping or shallower trees.
  hi-Latn: Held-out loss badhne lage, to model overfit kar raha hai. Early stopping ya kam depth try karo.
stopping.title: *losses_title
stopping.rows:
  en: Watched for stopping
  hi-Latn: Stopping wali rows
stopping.alt:
  en: The loss on the training rows and on the tenth of them that early stopping watches, against the round.
  hi-Latn: Har round par training rows ka loss, aur unke us dasvein hisse ka jise early stopping dekhta hai.
stopping.caption:
  en: Early stopping uses a tenth of the training rows as validation rows. So the score above, which uses other rows, stays a fair test.
  hi-Latn: Early stopping training rows ke dasvein hisse ko validation rows banata hai. Upar ka score doosri rows par hai, isliye woh fair test rehta hai.
confusion.title:
  en: Confusion matrix of the held-out rows
  hi-Latn: Held-out rows ka confusion matrix
all_classes:
  en: All the classes
  hi-Latn: Saari classes
classes.title:
  en: The classes with the lowest recall
  hi-Latn: Sabse kam recall wali classes
classes.actual: Class
classes.found:
  en: Found
  hi-Latn: Pakdi
classes.taken_for:
  en: Mistaken for
  hi-Latn: Galti se samjha
found_of: "{found} / {held}"
actual_down:
  en: Actual ↓ Predicted →
  hi-Latn: Asli ↓ Predicted →
right: <b>{n}</b>
recall: Recall
actual:
  en: Actual
  hi-Latn: Asli value
predicted: Prediction
perfect:
  en: Exactly right
  hi-Latn: Bilkul sahi
held_out_row: Held-out row
scatter.title:
  en: Predicted against actual
  hi-Latn: Prediction aur asli value
scatter.alt:
  en: Held-out rows, placed by their actual and predicted values, round the diagonal.
  hi-Latn: Held-out rows, apni asli aur predicted value ke hisaab se, diagonal ke aas-paas.
scatter.caption:
  en: A dot on the diagonal is an exact prediction. Look for a range of values where the dots are far from it.
  hi-Latn: Diagonal par dot ka matlab hai bilkul sahi prediction. Dekho kin values par dots usse door hain.
importances.title:
  en: "What the model needs: permutation importance"
  hi-Latn: "Model ko kya chahiye: permutation importance"
importances.regression:
  en: Each bar is how far R² falls when that feature is shuffled among the held-out rows. An important feature need not cause the target. Untick the top feature, and see which one the model uses instead.
  hi-Latn: Har bar batata hai ki held-out rows mein woh feature shuffle karne par R² kitna girta hai. Zaroori nahi ki important feature target ki wajah bhi ho. Sabse upar wala feature untick karo, aur dekho model uski jagah kya use karta hai.
importances.classification:
  en: Each bar is how far the log-loss rises when that feature is shuffled among the held-out rows. An important feature need not cause the target. Untick the top feature, and see which one the model uses instead.
  hi-Latn: Har bar batata hai ki held-out rows mein woh feature shuffle karne par log-loss kitna badhta hai. Zaroori nahi ki important feature target ki wajah bhi ho. Sabse upar wala feature untick karo, aur dekho model uski jagah kya use karta hai.
mean_prediction: Mean prediction
mean_probability: Mean probability
effect.title: Partial dependence
effect.alt:
  en: The model's average output at each value of the chosen feature.
  hi-Latn: Chune hue feature ki har value par model ka average output.
effect.caption:
  en: We give a sample of rows the same value of this feature, and keep their other features. The figure shows their average prediction at each value.
  hi-Latn: Kuch rows mein is feature ki value ek hi kar do, aur baaki features waise hi rakho. Figure har value par unki average prediction dikhata hai.
part.training: training
part.held_out: held-out
part.no_target:
  en: no target
  hi-Latn: bina target
unknown:
  en: unknown
  hi-Latn: pata nahi
story.numbers:
  en: "Row {row} (line {line}, {part}) starts at {start}, and the trees take it to <b>{end}</b>. Actual: {actual}."
  hi-Latn: "Row {row} (line {line}, {part}) {start} se shuru hoti hai, aur trees use <b>{end}</b> tak le jaate hain. Asli value: {actual}."
story.classes:
  en: "Row {row} (line {line}, {part}) is predicted as <b>{label}</b>, whose probability goes from {start} to {end}. Actual: {actual}."
  hi-Latn: "Row {row} (line {line}, {part}) ki prediction <b>{label}</b> hai; uski probability {start} se {end} ho jaati hai. Asli class: {actual}."
shapley.title:
  en: "Why this prediction: Shapley values"
  hi-Latn: "Yeh prediction kyun: Shapley values"
feature_value: "{name} = {value}"
shapley.caption:
  en: Added together, these values take {scale} from {base} (the average over rows) to {total}. Type another row number to compare.
  hi-Latn: Yeh saari values jodne par {scale} ko {base} (rows ka average) se {total} tak le jaati hain. Compare karne ke liye doosra row number likho.
shapley.plain:
  en: the prediction
  hi-Latn: prediction
shapley.log:
  en: the logarithm of the prediction
  hi-Latn: prediction ke log
shapley.odds:
  en: the raw score of “{label}”
  hi-Latn: “{label}” ke raw score
by_tree:
  en: Tree by tree
  hi-Latn: Har tree ke baad
probability_of: p({label})
so_far:
  en: Prediction so far
  hi-Latn: Ab tak ki prediction
path.title:
  en: One prediction, tree by tree
  hi-Latn: Har tree ke baad ek row ki prediction
path.alt:
  en: The chosen row's prediction after each round.
  hi-Latn: Har round ke baad chuni hui row ki prediction.
path.caption:
  en: Every row starts from the same constant, and each tree moves it a little.
  hi-Latn: Har row ek hi constant se shuru hoti hai, aur har tree use thoda khiskata hai.
steps.title:
  en: What each round adds
  hi-Latn: Har round kya jodta hai
change:
  en: Change
  hi-Latn: Badlaav
the_rest:
  en: The rest
  hi-Latn: Baaki sab
new_rows.done:
  en: "Rows predicted: {count}."
  hi-Latn: "Predict ki gayi rows: {count}."
new_rows.unseen:
  en: "Cells with a category that the first file lacks: {count}, such as “{cell}” on line {line}. At each split they follow the side with more training rows."
  hi-Latn: "Jinki category pehli file mein nahi, aise cells: {count}, jaise line {line} par “{cell}”. Har split par yeh zyada training rows wali taraf jaate hain."
new_rows.rescaled:
  en: Only one of the files writes %, so “{cell}” was read as {value} to match the first.
  hi-Latn: Sirf ek file mein % likha hai, isliye pehli file se milaane ke liye “{cell}” ko {value} padha.
new_rows.beyond:
  en: Every value lies outside {low} to {high}, the range in the first file. Check the unit.
  hi-Latn: Har value pehli file ki range, {low} se {high}, ke bahar hai. Unit check karo.

# Refusals
error.one_column:
  en: Only one column was found. Give at least two, separated by commas, semicolons or tabs, as in a CSV file.
  hi-Latn: Sirf ek column mila. Kam se kam do chahiye, CSV ki tarah comma, semicolon ya tab se alag kiye hue.
error.few_rows:
  en: "Rows with a value for “{name}”: {count}. At least {fewest} are needed, so that some can be held out."
  hi-Latn: "“{name}” ki value wali rows: {count}. Kam se kam {fewest} chahiye, taaki kuch held-out rakhi ja sakein."
error.constant:
  en: “{name}” has only one value, so there is nothing to predict. Choose another target.
  hi-Latn: “{name}” mein ek hi value hai, to predict karne ko kuch nahi. Doosra target chuno.
error.huge:
  en: “{name}” is beyond ±{most} on line {line}, which is too large to learn. Correct that cell, or use a larger unit.
  hi-Latn: Line {line} par “{name}” ±{most} se bahar hai, jo seekhne ke liye bahut bada hai. Woh cell theek karo, ya badi unit lo.
error.tiny:
  en: Every value of “{name}” is too close to 0 to learn. Use a smaller unit.
  hi-Latn: “{name}” ki har value 0 ke itni paas hai ki seekh nahi sakte. Chhoti unit lo.
error.split:
  en: This split leaves no rows to test on, or only one class to learn. Choose another.
  hi-Latn: Is split mein test ke liye rows nahi bachti, ya seekhne ko ek hi class bachti hai. Doosra chuno.
error.absent:
  en: "The model needs columns that this file lacks: {names}. Columns are matched by name."
  hi-Latn: "Model ko yeh columns chahiye, jo is file mein nahi hain: {names}. Columns naam se milaye jaate hain."
error.text_target:
  en: “{name}” holds text, and regression needs numbers. Choose classification.
  hi-Latn: “{name}” mein text hai, aur regression ko numbers chahiye. Classification chuno.
error.classes:
  en: “{name}” has {count} different values, and this table can support at most {most} classes. Choose another target or task.
  hi-Latn: “{name}” mein {count} alag values hain, par is table par zyada se zyada {most} classes chalengi. Doosra target ya task chuno.
error.no_features:
  en: There is no feature to learn from. Tick at least one column.
  hi-Latn: Seekhne ke liye koi feature nahi hai. Kam se kam ek column tick karo.
error.not_counts:
  en: The Poisson loss needs counts, but “{name}” has negative values or only zeros.
  hi-Latn: Poisson loss ko ginti chahiye, par “{name}” mein negative values hain ya sirf zero.
