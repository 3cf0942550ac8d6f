- id: loss-delivery-promise
  cards:
  - loss-picks-summary
  - loss-prediction-band
  ask:
    en: You want a delivery time that 95% of orders will beat. Which loss do you train with?
    hi-Latn: Aisa delivery time chahiye jisse pehle 95% orders pahunch jaayein. Kaunsa loss loge?
  options:
  - id: dd76cf
    text: Quantile, $\alpha = 0.95$
    why:
      en: Its pushes balance when 95% of the times are below the prediction.
      hi-Latn: Iske pushes tab barabar hote hain jab 95% times prediction se neeche hon.
  - id: 60c417
    text: Quantile, $\alpha = 0.05$
    why:
      en: Only 5% of orders would beat that time.
      hi-Latn: Us time se pehle sirf 5% orders pahunchenge.
  - id: 7af2f4
    text: Huber, $\delta = 0.95$
    why:
      en: δ is the size at which a miss is clipped. Huber still aims at the middle.
      hi-Latn: δ woh size hai jahan galti clip hoti hai. Huber phir bhi beech ki value hi seekhta hai.
- id: loss-rare-claims
  cards:
  - loss-robust-cost
  ask:
    en: Most insurance claims are small, and a few are huge and real. You train with Huber and add up the predictions. What do you expect?
    hi-Latn: Zyadatar insurance claims chhote hain, kuch bahut bade aur asli. Tum Huber se train karke predictions jodte ho. Kya hoga?
  options:
  - id: d5aff7
    text:
      en: A total that is too low
      hi-Latn: Total kam aayega
    why:
      en: The huge claims are clipped, so the model sits below the mean.
      hi-Latn: Bade claims clip ho jaate hain, to model mean se neeche rehta hai.
  - id: 3c86d4
    text:
      en: A total that is too high
      hi-Latn: Total zyada aayega
    why:
      en: Clipping weakens the upward pull of the huge claims.
      hi-Latn: Clipping bade claims ka upar wala push kam karti hai.
  - id: 7f4a2f
    text:
      en: A total that is about right
      hi-Latn: Total lagbhag sahi aayega
    why:
      en: Totals need the mean, and on skewed data Huber does not learn it.
      hi-Latn: Total ke liye mean chahiye, aur skewed data par Huber mean nahi seekhta.
