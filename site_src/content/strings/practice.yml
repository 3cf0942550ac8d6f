title:
  en: Hand calculation
  hi-Latn: Haath se calculation
control.kind: Topic
control.seed:
  en: Problem number
  hi-Latn: Problem number
more: {en: More, hi-Latn: Aur}
new:
  en: New problem
  hi-Latn: Naya problem
check:
  en: Check
  hi-Latn: Check karo
hint: Hint
solution:
  en: Worked solution
  hi-Latn: Poora solution

kind.residuals:
  en: F₀ and residuals
  hi-Latn: F₀ aur residuals
kind.stump:
  en: The best stump
  hi-Latn: Best stump
kind.round:
  en: A full round
  hi-Latn: Ek poora round
kind.log-loss: Log-loss residuals
kind.newton: Newton leaf
kind.median: Median leaves
kind.gain:
  en: Gain with λ
  hi-Latn: λ ke saath gain
kind.ensemble:
  en: Read the trees
  hi-Latn: Trees se prediction
kind.adaboost: AdaBoost round
kind.softmax: Softmax round

statement.residuals:
  en: Boosting with squared error is about to start on these targets. The model is still one constant, F<sub>0</sub>.
  hi-Latn: In targets par squared error ke saath boosting shuru hona hai. Model abhi sirf ek constant hai, F<sub>0</sub>.
statement.stump:
  en: Fit a stump to these residuals by least squares. Rows with x ≤ t go to the left leaf.
  hi-Latn: In residuals par least squares se ek stump fit karo. Jin rows ka x ≤ t hai, woh left leaf mein jaati hain.
statement.round:
  en: Boosting with squared error, stumps and ν = {nu} began at F<sub>0</sub> = {F0}. Round 1 gave the predictions F<sub>1</sub> below. Carry out round 2. Rows with x ≤ t go left.
  hi-Latn: Squared error, stumps aur ν = {nu} ke saath boosting F<sub>0</sub> = {F0} se shuru hua. Round 1 ke baad predictions F<sub>1</sub> neeche hain. Ab round 2 chalao. x ≤ t wali rows left jaati hain.
statement.log-loss:
  en: A classifier with log-loss and labels y = ±1 has reached the scores F below. Let p be the predicted probability that y = +1.
  hi-Latn: Log-loss wale classifier ke labels y = ±1 hain, aur abhi ke scores F neeche diye hain. p ka matlab hai y = +1 hone ki probability.
statement.newton:
  en: These three rows share one leaf of the next tree. The loss is log-loss, the labels are 0 or 1, and p is the current probability of a 1. The leaf takes one Newton step, and ν = {nu}.
  hi-Latn: Yeh teeno rows agle tree ki ek hi leaf mein hain. Loss log-loss hai, labels 0 ya 1 hain, aur p abhi label 1 ki probability hai. Leaf ek Newton step leti hai, aur ν = {nu}.
statement.median:
  en: Carry out the first round of boosting with absolute error and ν = {nu}. The stump sends rows with x ≤ {t} left.
  hi-Latn: Absolute error aur ν = {nu} ke saath boosting ka pehla round chalao. Stump x ≤ {t} wali rows ko left bhejta hai.
statement.gain:
  en: Every row is predicted as F = {F}, under the loss ½(y − F)². Find the gain of the split x ≤ {t}, with λ = {penalty} and no cost per leaf. Leave out the factor ½, as the XGBoost library does.
  hi-Latn: Har row ki prediction F = {F} hai, aur loss ½(y − F)². Split x ≤ {t} ka gain nikaalo. XGBoost library ki tarah ½ ka factor mat lagao. λ = {penalty} lo; leaf ki alag se koi cost nahi hai.
statement.ensemble:
  en: A boosted regression model has F<sub>0</sub> = {F0}, ν = {nu} and these three trees, whose leaves are not yet multiplied by ν. Predict for the row x<sub>1</sub> = {x1}, x<sub>2</sub> = {x2}.
  hi-Latn: Ek boosted regression model mein F<sub>0</sub> = {F0}, ν = {nu} aur yeh teen trees hain. Leaves abhi ν se multiply nahi hui hain. Row x<sub>1</sub> = {x1}, x<sub>2</sub> = {x2} ki prediction nikaalo.
statement.adaboost:
  en: AdaBoost has reached the weights w below. This round’s stump votes {left} where x ≤ {t}, and {right} elsewhere. Finish the round, using the formula for α that has the factor ½.
  hi-Latn: AdaBoost mein abhi rows ke weights w neeche diye hain. Is round ka stump x ≤ {t} par {left} vote karta hai, aur baaki par {right}. Round poora karo. α ka ½ wala formula lagao.
statement.softmax:
  en: There are K = 3 classes, and ν = {nu}. Each class’s score starts at the log of its share of the rows. Work out round 1 for <b>class 1</b>. Its stump sends x ≤ {t} left, and has Newton leaves with the factor for K classes. After the round, row 1 scores {F2} for class 2 and {F3} for class 3.
  hi-Latn: Teen classes hain aur ν = {nu}. Har score apni class ke share ke log se shuru hota hai. Round 1 mein <b>class 1</b> ka hisaab karo. Uska stump x ≤ {t} ko left bhejta hai, aur leaves K classes ke factor wali Newton leaves hain. Round ke baad row 1 ka score class 2 ke liye {F2} hai aur class 3 ke liye {F3}.
tree_number: Tree {m}

symbol.x: x
symbol.y: y
symbol.F: F
symbol.F0: F<sub>0</sub>
symbol.F1: F<sub>1</sub>
symbol.F2: F<sub>2</sub>(x<sub>{i}</sub>)
symbol.residual: r
symbol.probability: p
symbol.r: r<sub>{i}</sub>
symbol.p: p<sub>{i}</sub>
symbol.sse: SSE
symbol.split: SSE(x ≤ {i})
symbol.t: t
symbol.leaf: γ<sub>{i}</sub>
symbol.side: F<sub>1</sub>({i})
symbol.curvature: Σ p(1 − p)
symbol.gamma: γ
symbol.F_old: {en: Old F, hi-Latn: Purana F}
symbol.F_new: {en: New F, hi-Latn: Naya F}
symbol.p_new: {en: New p, hi-Latn: Naya p}
symbol.G: G<sub>{i}</sub>
symbol.H: H<sub>{i}</sub>
symbol.gain: Gain
symbol.h: h<sub>{i}</sub>
symbol.prediction: F<sub>3</sub>
symbol.weight: w
symbol.error: ε
symbol.alpha: α
symbol.Z: Z
symbol.w: w<sub>{i}</sub>
symbol.p_start: p
symbol.F_start: F<sub>0</sub>
worked: "{label} = {working} = <b>{value}</b>"
equals: "{label} = <b>{value}</b>"
or: {en: "Or:", hi-Latn: "Ya:"}
ask_last:
  en: Work through these steps, and enter <b>{label}</b> to two decimals.
  hi-Latn: Yeh steps solve karo, aur <b>{label}</b> do decimals tak likho.
rough_work:
  en: "The SSE of each split, from left to right: {errors}. The lowest wins."
  hi-Latn: "Left se right, har split ka SSE: {errors}. Sabse kam wala jeetta hai."

step.mean:
  en: The best constant
  hi-Latn: Best constant
hint.mean:
  en: The constant with the least squared error is the mean of y.
  hi-Latn: Sabse kam squared error dene wala constant y ka mean hota hai.
step.residuals:
  en: The residuals
  hi-Latn: Residuals
hint.residuals:
  en: r = y − F<sub>0</sub>, target first. To check your work, add the residuals. Their sum must be 0.
  hi-Latn: r = y − F<sub>0</sub>, pehle target. Mean se nikle residuals ka sum 0 aata hai; isse apna kaam check kar lo.
step.sse:
  en: The sum of squared errors
  hi-Latn: Squared errors ka sum
hint.sse:
  en: Square each residual, then add them up.
  hi-Latn: Har residual ka square karo, phir sab jod do.
step.scores:
  en: Each split’s sum of squared errors
  hi-Latn: Har split ke squared errors ka sum
hint.scores:
  en: Each side predicts its own mean. Add (r − that mean)² over the rows of both sides. A side with one row adds 0.
  hi-Latn: Har side apna mean predict karti hai. Dono sides ki rows ka (r − us side ka mean)² jodo. Ek row wali side 0 deti hai.
step.choose:
  en: The best threshold
  hi-Latn: Best threshold
hint.choose:
  en: Take the split with the lowest SSE. Any t that separates the same rows is accepted.
  hi-Latn: Woh split lo jisme sabse kam error bache. Jo bhi t unhi rows ko alag kare, woh chalega.
step.leaves:
  en: The left and right leaf values
  hi-Latn: Left aur right leaf ki values
hint.leaves:
  en: With squared error, a leaf’s value is the mean of the residuals in it.
  hi-Latn: Squared error mein leaf ki value uske andar ke residuals ka mean hoti hai.
step.fresh_residuals:
  en: The residuals for round 2
  hi-Latn: Round 2 ke residuals
hint.fresh_residuals:
  en: "Use the newest predictions: r = y − F<sub>1</sub>."
  hi-Latn: "Sabse nayi predictions lo: r = y − F<sub>1</sub>."
step.split:
  en: The best stump’s threshold
  hi-Latn: Best stump ka threshold
hint.split:
  en: Try all three thresholds between neighbouring values of x. For each, add (r − the mean of its side)² over the rows, and keep the lowest total.
  hi-Latn: x ki values ke beech ke teeno thresholds try karo. Har ek ke liye rows ka (r − apni side ka mean)² jodo, aur sabse kam total wala rakho.
step.update:
  en: The new predictions
  hi-Latn: Nayi predictions
hint.update:
  en: New F = old F + ν × the value of that row’s leaf.
  hi-Latn: Naya F = purana F + ν × us row ki leaf ki value.
step.median:
  en: The best constant
  hi-Latn: Best constant
hint.median:
  en: Absolute error is least at the median. Sort y, and go halfway between the two middle values.
  hi-Latn: Absolute error median par sabse kam hota hai. y ko sort karo aur beech ki do values ka average lo.
step.signs:
  en: The pseudo-residuals
  hi-Latn: Pseudo-residuals
hint.signs:
  en: The slope of |y − F| has size 1, whether the error is large or small, so r = sign(y − F<sub>0</sub>).
  hi-Latn: Galti kitni bhi badi ho, |y − F| ke slope ka size 1 hi rehta hai. Isliye r = sign(y − F<sub>0</sub>).
step.median_leaves:
  en: The left and right leaf values
  hi-Latn: Left aur right leaf ki values
hint.median_leaves:
  en: The signs only choose the split. The line search then gives each leaf the median of its rows’ y − F<sub>0</sub>.
  hi-Latn: Signs sirf split chunte hain. Phir line search har leaf ko uski rows ke y − F<sub>0</sub> ka median deti hai.
step.probabilities:
  en: The probabilities
  hi-Latn: Probabilities
hint.probabilities:
  en: F is log-odds, so p = 1 / (1 + e<sup>−F</sup>). A positive F gives a p above ½.
  hi-Latn: F log-odds hai, isliye p = 1 / (1 + e<sup>−F</sup>). Positive F par p ½ se upar aata hai.
step.pseudo_residuals:
  en: The pseudo-residuals
  hi-Latn: Pseudo-residuals
hint.pseudo_residuals:
  en: r = y / (1 + e<sup>yF</sup>). That is 1 − p when y = +1, and 0 − p when y = −1.
  hi-Latn: r = y / (1 + e<sup>yF</sup>). y = +1 par yeh 1 − p hai, aur y = −1 par 0 − p.
step.label_residuals:
  en: The pseudo-residuals
  hi-Latn: Pseudo-residuals
hint.label_residuals:
  en: With labels 0 and 1, r = y − p.
  hi-Latn: Labels 0 aur 1 hon to r = y − p.
step.newton:
  en: The leaf’s sum of Hessians, and its value
  hi-Latn: Leaf ke Hessians ka sum, aur uski value
hint.newton:
  en: "A Newton step divides the sum of the residuals by the sum of the Hessians: γ = Σ r / Σ p(1 − p)."
  hi-Latn: "Newton step mein residuals ke sum ko Hessians ke sum se divide karte hain: γ = Σ r / Σ p(1 − p)."
step.score:
  en: Row 1’s score, before and after
  hi-Latn: Row 1 ka score, pehle aur baad mein
hint.score:
  en: Trees add to the log-odds, F = ln(p / (1 − p)). Find that first, then add ν × γ.
  hi-Latn: Trees log-odds mein judte hain, F = ln(p / (1 − p)). Pehle yeh nikaalo, phir ν × γ jodo.
step.probability:
  en: Row 1’s new probability
  hi-Latn: Row 1 ki nayi probability
hint.probability:
  en: Turn the new score into a probability with p = 1 / (1 + e<sup>−F</sup>).
  hi-Latn: Naye score ko p = 1 / (1 + e<sup>−F</sup>) se wapas probability banao.
step.sums:
  en: Each side’s sum of residuals G and sum of Hessians H
  hi-Latn: Har side ke residuals ka sum G aur Hessians ka sum H
hint.sums:
  en: Each row has the residual r = y − F and the Hessian 1, so H is the number of rows.
  hi-Latn: Har row ka residual r = y − F hai aur Hessian 1, to H bas rows ki ginti hai.
step.shrunk_leaves:
  en: The left and right leaf values
  hi-Latn: Left aur right leaf ki values
hint.shrunk_leaves:
  en: γ = G / (H + λ). With λ = 0 this is the mean residual. A larger λ shrinks it towards 0.
  hi-Latn: γ = G / (H + λ). λ = 0 par yeh mean residual hai. λ badhao to yeh 0 ke paas aata hai.
step.gain:
  en: The split’s gain
  hi-Latn: Split ka gain
hint.gain:
  en: A node scores G² / (H + λ). The gain is left + right − parent, where the parent holds all the rows.
  hi-Latn: Node ka score G² / (H + λ) hai. Gain = left + right − parent, jahan parent mein saari rows hain.
step.walk:
  en: The leaf that the row reaches in each tree
  hi-Latn: Har tree mein row kis leaf par pahunchti hai
hint.walk:
  en: Start at the top of each tree, and check which feature each question asks about. If the value equals the threshold, the answer is yes.
  hi-Latn: Har tree mein upar se shuru karo, aur dekho ki sawaal kis feature par hai. Value threshold ke barabar ho to jawab haan hai.
step.add_up: {en: The prediction, hi-Latn: Prediction}
hint.add_up: F<sub>3</sub> = F<sub>0</sub> + ν × (h<sub>1</sub> + h<sub>2</sub> + h<sub>3</sub>).
step.weighted_error:
  en: The stump’s weighted error
  hi-Latn: Stump ka weighted error
hint.weighted_error:
  en: Write the stump’s vote under each row. Add the weights of the rows where it differs from y.
  hi-Latn: Har row ke neeche stump ka vote likho. Jahan vote y se alag hai, un rows ke weights jodo.
step.say:
  en: The stump’s vote weight
  hi-Latn: Stump ka vote weight
hint.say:
  en: α = ½ ln((1 − ε) / ε). It is positive when ε is below ½.
  hi-Latn: α = ½ ln((1 − ε) / ε). ε agar ½ se kam hai, to α positive aata hai.
step.normaliser:
  en: The sum of the updated weights, before normalising
  hi-Latn: Normalise karne se pehle updated weights ka sum
hint.normaliser:
  en: Right rows are multiplied by e<sup>−α</sup> and wrong rows by e<sup>α</sup>, so Z = (1 − ε) e<sup>−α</sup> + ε e<sup>α</sup>.
  hi-Latn: Sahi rows e<sup>−α</sup> se multiply hoti hain aur galat rows e<sup>α</sup> se. Isliye Z = (1 − ε) e<sup>−α</sup> + ε e<sup>α</sup>.
step.reweight:
  en: The new weights, which sum to 1
  hi-Latn: Naye weights, jinka sum 1 ho
hint.reweight:
  en: Divide each updated weight by Z. As a check, the new weights of the wrong rows must add up to ½.
  hi-Latn: Har updated weight ko Z se divide karo. Check ke liye, galat rows ke weights ka total ab ½ aana chahiye.
step.class_start:
  en: Class 1’s starting probability and score
  hi-Latn: Class 1 ki starting probability aur score
hint.class_start:
  en: Every row starts with p = the share of the rows that are in class 1, and F<sub>0</sub> = ln p.
  hi-Latn: Shuru mein har row ka p = class 1 ki rows ka share, aur F<sub>0</sub> = ln p.
step.class_residuals:
  en: The pseudo-residuals for class 1
  hi-Latn: Class 1 ke pseudo-residuals
hint.class_residuals:
  en: r = 1 − p for a row in class 1, and 0 − p for any other row.
  hi-Latn: Class 1 ki row ke liye r = 1 − p, aur baaki har row ke liye 0 − p.
step.class_leaves:
  en: The left and right leaf values
  hi-Latn: Left aur right leaf ki values
hint.class_leaves:
  en: γ = (K − 1)/K × Σ r / Σ p(1 − p), over the leaf’s rows. Here K = 3.
  hi-Latn: Leaf ki rows par γ = (K − 1)/K × Σ r / Σ p(1 − p). Yahan K = 3 hai.
step.softmax:
  en: Row 1’s new score and probability for class 1
  hi-Latn: Class 1 ke liye row 1 ka naya score aur probability
hint.softmax:
  en: Add ν × γ to F<sub>0</sub>. Then p is e<sup>F</sup> for class 1, divided by the sum of e<sup>F</sup> over all three classes.
  hi-Latn: F<sub>0</sub> mein ν × γ jodo. Phir class 1 ke e<sup>F</sup> ko teeno classes ke e<sup>F</sup> ke sum se divide karo.

slip.flipped:
  en: <b>Flipped sign.</b> That is the gradient. The residual is its negative, and points from the prediction to the target.
  hi-Latn: <b>Sign ulta hai.</b> Yeh gradient hai. Residual uska negative hota hai, jo prediction se target ki taraf jaata hai.
slip.sign:
  en: <b>Flipped sign.</b> The size is right.
  hi-Latn: <b>Sign ulta hai.</b> Size sahi hai.
slip.median_for_mean:
  en: <b>That is the median.</b> Squared error is least at the mean.
  hi-Latn: <b>Yeh median hai.</b> Squared error mean par sabse kam hota hai.
slip.mean_for_median:
  en: <b>That is the mean.</b> Absolute error is least at the median.
  hi-Latn: <b>Yeh mean hai.</b> Absolute error median par sabse kam hota hai.
slip.unsquared:
  en: <b>No squares.</b> You added the sizes of the errors. Square each one first.
  hi-Latn: <b>Square reh gaya.</b> Tumne errors ke size jod diye. Pehle har ek ka square karo.
slip.averaged:
  en: <b>That is the mean squared error.</b> The sum is not divided by the number of rows.
  hi-Latn: <b>Yeh mean squared error hai.</b> Sum ko rows ki ginti se divide nahi karna.
slip.halved:
  en: <b>That is half the sum.</b> The ½ belongs to the loss; the SSE has none.
  hi-Latn: <b>Yeh sum ka aadha hai.</b> ½ loss mein hota hai, SSE mein nahi.
slip.highest:
  en: <b>That is the worst split.</b> The SSE is the error left over, so the lowest wins.
  hi-Latn: <b>Yeh sabse kharab split hai.</b> SSE bacha hua error hai, isliye sabse kam wala jeetta hai.
slip.stale:
  en: <b>Stale residual.</b> That is y − F<sub>0</sub>, from round 1. Each round finds new residuals from the newest predictions.
  hi-Latn: <b>Purana residual.</b> Yeh y − F<sub>0</sub> hai, round 1 wala. Har round mein residuals sabse nayi predictions se dobara nikaalte hain.
slip.no_rate:
  en: <b>Forgotten ν.</b> You added the whole leaf. Multiply it by the learning rate first.
  hi-Latn: <b>ν bhool gaye.</b> Tumne poori leaf jod di. Pehle use learning rate se multiply karo.
slip.uphill:
  en: <b>Step subtracted.</b> The leaf’s value already has the sign that lowers the loss, so add it.
  hi-Latn: <b>Step ghata diya.</b> Leaf pehle se loss kam karne ki direction mein hai, use jodna hai.
slip.not_sign:
  en: <b>That is squared error’s residual.</b> Absolute error keeps only the sign of y − F.
  hi-Latn: <b>Yeh squared error ka residual hai.</b> Absolute error mein y − F ka sirf sign bachta hai.
slip.leaf_of_signs:
  en: <b>That comes from the signs.</b> They give only a direction. The leaf’s value is the median of y − F over its rows.
  hi-Latn: <b>Yeh signs se nikla hai.</b> Signs sirf direction dete hain. Leaf ki value uski rows ke y − F ka median hai.
slip.exponent:
  en: <b>The exponent’s sign.</b> You used e<sup>F</sup> in place of e<sup>−F</sup>, which gives the other class’s probability.
  hi-Latn: <b>Exponent ka sign.</b> e<sup>−F</sup> ki jagah e<sup>F</sup> liya, jisse doosri class ki probability aa gayi.
slip.residual_exponent:
  en: <b>The exponent’s sign.</b> The loss has e<sup>−yF</sup>, but r has e<sup>+yF</sup>. For a misclassified row, the size of r must be more than ½.
  hi-Latn: <b>Exponent ka sign.</b> Loss mein e<sup>−yF</sup> hai, par r mein e<sup>+yF</sup>. Galat classify hui row ke r ka size ½ se bada aana chahiye.
slip.score_as_probability:
  en: <b>Log-odds used as a probability.</b> F has to go through the sigmoid first.
  hi-Latn: <b>Log-odds ko probability maan liya.</b> Pehle F par sigmoid lagao.
slip.probability_as_score:
  en: <b>A probability used as log-odds.</b> Trees add to F = ln(p / (1 − p)), never to p itself.
  hi-Latn: <b>Probability ko log-odds maan liya.</b> Trees F = ln(p / (1 − p)) mein judte hain, seedhe p mein kabhi nahi.
slip.mixed_labels:
  en: <b>Mixed labels.</b> y − p needs labels 0 and 1, so the label −1 counts as 0 there.
  hi-Latn: <b>Labels mix ho gaye.</b> y − p mein labels 0 aur 1 chahiye, to wahan −1 ko 0 maano.
slip.mean_for_newton:
  en: <b>A mean in place of a Newton leaf.</b> Divide Σ r by the sum of the Hessians, Σ p(1 − p), not by the number of rows.
  hi-Latn: <b>Newton leaf ki jagah mean.</b> Σ r ko Hessians ke sum Σ p(1 − p) se divide karo, rows ki ginti se nahi.
slip.base_ten:
  en: <b>Base 10.</b> Log-odds use the natural logarithm, the ln key on a calculator.
  hi-Latn: <b>Base 10 le liya.</b> Log-odds mein natural log lagta hai, calculator ka ln button.
slip.gradient:
  en: <b>Flipped sign.</b> You added gradients, F − y, as the XGBoost paper does. Here G adds residuals, y − F.
  hi-Latn: <b>Sign ulta hai.</b> Tumne XGBoost paper ki tarah gradients F − y jode. Yahan G mein residuals y − F judte hain.
slip.no_penalty:
  en: <b>Forgotten λ.</b> Every denominator is H + λ.
  hi-Latn: <b>λ bhool gaye.</b> Har denominator H + λ hota hai.
slip.minus:
  en: <b>An extra minus.</b> −G / (H + λ) is for a G made of gradients. Here G is a sum of residuals, which already have the opposite sign.
  hi-Latn: <b>Ek minus zyada hai.</b> −G / (H + λ) tab lagta hai jab G gradients ka sum ho. Yahan G residuals ka sum hai, jinka sign pehle se ulta hai.
slip.no_parent:
  en: <b>Forgotten parent.</b> Gain is an improvement, so subtract the score of the unsplit node.
  hi-Latn: <b>Parent bhool gaye.</b> Gain batata hai ki split se kitna fayda hua, isliye bina split wale node ka score ghatao.
slip.half_gain:
  en: <b>Half the gain.</b> The XGBoost paper has that ½, but the library and this course leave it out.
  hi-Latn: <b>Yeh aadha gain hai.</b> XGBoost paper mein ½ hai, par library aur yeh course use nahi lagate.
slip.sum_for_mean:
  en: <b>That is the leaf’s sum.</b> A leaf holds the mean of its residuals, so divide by its number of rows.
  hi-Latn: <b>Yeh leaf ka sum hai.</b> Leaf ki value residuals ka mean hoti hai, to uski rows ki ginti se divide karo.
slip.median_of_y:
  en: <b>That is the median of y.</b> A leaf is a correction to F, so take the median of y − F.
  hi-Latn: <b>Yeh y ka median hai.</b> Leaf F mein judne wala correction hai, isliye y − F ka median lo.
slip.mirrored:
  en: <b>Yes and no swapped.</b> When the row’s value is at most the threshold, the answer is yes, and it goes left.
  hi-Latn: <b>Haan aur nahi ulte ho gaye.</b> Row ki value threshold se kam ya barabar ho to jawab haan hai, aur row left jaati hai.
slip.on_threshold:
  en: <b>Exactly on the threshold.</b> The test is ≤, so an equal value goes left.
  hi-Latn: <b>Value theek threshold par hai.</b> Test ≤ hai, isliye barabar value left jaati hai.
slip.no_start:
  en: <b>Forgotten F<sub>0</sub>.</b> The trees are only corrections to the starting constant.
  hi-Latn: <b>F<sub>0</sub> bhool gaye.</b> Trees sirf corrections hain, jo starting constant mein judte hain.
slip.shrunk_start:
  en: <b>F<sub>0</sub> multiplied by ν.</b> Only the trees are shrunk.
  hi-Latn: <b>F<sub>0</sub> par bhi ν laga diya.</b> ν sirf trees par lagta hai.
slip.forest:
  en: <b>Trees averaged.</b> A random forest does that. Boosting adds them up, each times ν.
  hi-Latn: <b>Trees ka average le liya.</b> Woh random forest mein hota hai. Boosting mein har tree ν se multiply hokar judta hai.
slip.forest_no_rate:
  en: <b>Trees averaged, with no ν.</b> A random forest does that. Boosting adds them up, each times ν.
  hi-Latn: <b>Trees ka average liya, aur ν chhoot gaya.</b> Aisa random forest karta hai. Boosting har tree ko ν se multiply karke jodta hai.
slip.counted:
  en: <b>You counted the wrong rows.</b> Add up their weights instead.
  hi-Latn: <b>Rows gin li.</b> Galat rows ke weights jodne the.
slip.accuracy:
  en: <b>That is the weight of the right rows.</b> ε is the weight of the wrong ones.
  hi-Latn: <b>Yeh sahi rows ka weight hai.</b> ε galat rows ka weight hota hai.
slip.no_half:
  en: <b>The ½ is missing.</b> Some books leave it out, but they then reweight only the wrong rows.
  hi-Latn: <b>½ reh gaya.</b> Kuch books ½ nahi lagati, par phir woh sirf galat rows ka weight badalti hain.
slip.common_log:
  en: <b>Base 10.</b> Use the natural logarithm, the ln key on a calculator.
  hi-Latn: <b>Base 10 le liya.</b> Natural log lagao, calculator ka ln button.
slip.upside_down:
  en: <b>The ratio is upside down.</b> 1 − ε goes on top, so that a good stump has a positive α.
  hi-Latn: <b>Ratio ulta hai.</b> 1 − ε upar aata hai, tabhi achhe stump ka α positive hoga.
slip.swapped:
  en: <b>The exponents are swapped.</b> Multiply a wrong row’s weight by e<sup>α</sup>, and a right row’s by e<sup>−α</sup>.
  hi-Latn: <b>Exponents ulte lag gaye.</b> Galat row ka weight e<sup>α</sup> se multiply karo, aur sahi row ka e<sup>−α</sup> se.
slip.unnormalised:
  en: <b>Not normalised.</b> Divide by Z, so that the weights sum to 1.
  hi-Latn: <b>Normalise nahi kiya.</b> Z se divide karo, taaki weights ka sum 1 ho.
slip.even:
  en: <b>That is 1/K.</b> This model starts from the class’s share of the rows.
  hi-Latn: <b>Yeh 1/K hai.</b> Yeh model rows mein class ke share se shuru hota hai.
slip.log_odds:
  en: <b>That is the log-odds.</b> Log-odds go with the sigmoid. With softmax, the starting score is ln p.
  hi-Latn: <b>Yeh log-odds hai.</b> Woh sigmoid ke saath chalta hai. Softmax mein p wapas paane ke liye score ln p chahiye.
slip.class_as_number:
  en: <b>The class’s number used as a target.</b> For class 1’s tree, the target is 1 in that class and 0 in every other.
  hi-Latn: <b>Class ke number ko target maan liya.</b> Class 1 ke tree mein us class ka target 1 hai, aur baaki sabka 0.
slip.no_class_factor:
  en: <b>Forgotten (K − 1)/K.</b> Multiply the Newton step by it. With three classes it is 2/3.
  hi-Latn: <b>(K − 1)/K bhool gaye.</b> Newton step ko isse multiply karo. Teen classes hon to yeh 2/3 hai.
slip.sigmoid:
  en: <b>A sigmoid in place of softmax.</b> With more than two classes, p depends on all their scores.
  hi-Latn: <b>Softmax ki jagah sigmoid.</b> Do se zyada classes mein p sabke scores par depend karta hai.
slip.no_softmax_sum:
  en: <b>That is only e<sup>F</sup>.</b> Divide it by the sum over all the classes.
  hi-Latn: <b>Yeh sirf e<sup>F</sup> hai.</b> Ise saari classes ke sum se divide karo.
slip.no_exp:
  en: <b>No exponentials.</b> Softmax divides e<sup>F</sup> by the sum of e<sup>F</sup>, not F by the sum of F.
  hi-Latn: <b>Exponential reh gaya.</b> Softmax mein e<sup>F</sup> ko saare e<sup>F</sup> ke sum se divide karte hain, seedhe F ko nahi.
slip.no_log:
  en: <b>That is the count.</b> F is its logarithm.
  hi-Latn: <b>Yeh count hai.</b> F uska logarithm hota hai.
slip.unclipped:
  en: <b>Not clipped.</b> Under Huber loss, r never goes past ±δ.
  hi-Latn: <b>Clip nahi kiya.</b> Huber loss mein r kabhi ±δ se aage nahi jaata.
slip.mean_leaf:
  en: <b>That is the mean of r.</b> It only chooses the split. The leaf takes the step that is best for the loss.
  hi-Latn: <b>Yeh r ka mean hai.</b> Usse sirf split chunte hain. Leaf woh step leta hai jo loss ke liye best ho.
slip.shrunk_leaf:
  en: <b>Already multiplied by ν.</b> The XGBoost library prints its leaves that way. Here ν comes in the update.
  hi-Latn: <b>ν pehle hi laga diya.</b> XGBoost library leaves aise hi print karti hai. Yahan ν update mein lagta hai.
slip.squares_first:
  en: <b>Squared before adding.</b> Add the residuals first, so that opposite signs cancel, and then square.
  hi-Latn: <b>Jodne se pehle square kar diya.</b> Pehle residuals jodo, taaki ulte signs cancel hon, phir square karo.
slip.no_square:
  en: <b>No square.</b> That is the output value. The similarity score has (Σ r)² on top.
  hi-Latn: <b>Square nahi kiya.</b> Yeh output value hai. Similarity score mein upar (Σ r)² aata hai.
slip.rows_for_cover:
  en: <b>That is the number of rows.</b> With classes, add up each row’s Hessian instead.
  hi-Latn: <b>Yeh rows ki ginti hai.</b> Classes mein har row ka Hessian jodte hain.
slip.with_half:
  en: <b>An extra ½.</b> This question’s α has none.
  hi-Latn: <b>½ extra laga diya.</b> Is sawaal ke α mein ½ nahi hai.
slip.nats:
  en: <b>The natural logarithm.</b> Entropy in bits uses log₂, so divide by ln 2.
  hi-Latn: <b>Natural logarithm.</b> Bits wali entropy mein log₂ lagta hai, isliye ln 2 se divide karo.
slip.bans:
  en: <b>Base 10.</b> Entropy in bits uses log₂, so divide by log 2.
  hi-Latn: <b>Base 10.</b> Bits wali entropy mein log₂ lagta hai, isliye log 2 se divide karo.
slip.purity:
  en: <b>Not subtracted from 1.</b> A pure node must come to 0.
  hi-Latn: <b>1 mein se ghataya nahi.</b> Pure node ka answer 0 aana chahiye.
slip.unweighted:
  en: <b>A plain mean.</b> Weight each branch by its share of the rows.
  hi-Latn: <b>Seedha mean le liya.</b> Har branch ko uski rows ke share se weight do.
slip.added_up:
  en: <b>The branches were only added.</b> Weight each by its share of the rows.
  hi-Latn: <b>Branches ko bas jod diya.</b> Har ek ko uski rows ke share se weight do.
slip.what_is_left:
  en: <b>That is the score after the split.</b> Subtract it from the node’s own score to get the gain.
  hi-Latn: <b>Yeh split ke baad bacha hua score hai.</b> Gain ke liye ise node ke apne score mein se ghatao.
slip.per_row:
  en: <b>Divided by the number of rows.</b> That is the fall in variance, which picks the same split.
  hi-Latn: <b>Rows ki ginti se divide kiya.</b> Yeh variance ki kami hai, jisse split wahi nikalta hai.
slip.sample:
  en: <b>Divided by n − 1.</b> A tree divides by n.
  hi-Latn: <b>n − 1 se divide kiya.</b> Tree mein n se divide karte hain.
slip.variance:
  en: <b>That is the variance.</b> Take its square root.
  hi-Latn: <b>Yeh variance hai.</b> Iska square root lo.
slip.coarse:
  en: <b>Rounded too far.</b> Keep two decimals, and more for a small number.
  hi-Latn: <b>Zyada round kar diya.</b> Do decimals rakho, aur chhote number mein usse zyada.
slip.unknown:
  en: <b>Not right.</b> Check the arithmetic.
  hi-Latn: <b>Sahi nahi hai.</b> Calculation dobara dekho.

summary.perfect:
  en: <b>Full marks.</b> Try a new problem, or another topic.
  hi-Latn: <b>Poore marks.</b> Ab naya problem lo, ya topic badlo.
summary.nothing:
  en: Fill in at least one box, then check.
  hi-Latn: Kam se kam ek box bharo, phir check karo.
summary.score:
  en: <b>{earned} of {total} marks.</b>
  hi-Latn: <b>{total} mein se {earned} marks.</b>
summary.wrong:
  en: "Wrong: {count}."
  hi-Latn: "Galat: {count}."
summary.carried:
  en: "Right method after an earlier mistake, so you get the mark: {count}."
  hi-Latn: "Pichhli galti par sahi method, isliye mark mila: {count}."
summary.unreadable:
  en: "Not read as a number: {count}."
  hi-Latn: "Number samajh nahi aaya: {count}."
summary.blank:
  en: "Still empty: {count}."
  hi-Latn: "Abhi khaali: {count}."

no_exercises:
  en: The lessons in this course have no exercises of this kind.
  hi-Latn: Is course ke lessons mein is tarah ki koi exercise nahi hai.
