- id: tree-gain-by-hand
  cards:
  - tree-gain-formula
  ask:
    en: A cut sends the residuals $-3, -1$ left and $1, 3$ right. By how much does it lower the sum of squared errors?
    hi-Latn: Ek cut residuals $-3, -1$ ko left aur $1, 3$ ko right bhejta hai. Squared errors ka sum kitna girega?
  tolerance: 0.01
  numbers:
  - value: (9 + 1 + 1 + 9) - (1 + 1 + 1 + 1)
    why:
      en: The SSE round the mean 0 is $9 + 1 + 1 + 9$. After the cut, every row is 1 from its side's mean.
      hi-Latn: Mean 0 se SSE $9 + 1 + 1 + 9$ hai. Cut ke baad har row apni side ke mean se 1 door hai.
  - value: 1 + 1 + 1 + 1
    why:
      en: That is the error left after the cut. Subtract it from the error before.
      hi-Latn: Yeh cut ke baad bacha error hai. Ise pehle wale error se ghatao.
  - value: 9 + 1 + 1 + 9
    why:
      en: That is the error before the cut, and some of it remains afterwards.
      hi-Latn: Yeh cut se pehle ka error hai, aur iska kuch hissa baad mein bhi bachta hai.
- id: tree-chessboard-fix
  cards:
  - tree-depth-interactions
  ask:
    en: Boosted stumps cannot fit a chessboard pattern in two features. What will fix that?
    hi-Latn: Boosted stumps do features ka chessboard pattern fit nahi kar pa rahe. Kya kaam aayega?
  options:
  - id: 0f534d
    text:
      en: Deeper trees
      hi-Latn: Zyada deep trees
    why:
      en: A path of two splits can ask about both features.
      hi-Latn: Do splits ka path dono features pooch sakta hai.
  - id: d62dfa
    text:
      en: Many more rounds
      hi-Latn: Bahut zyada rounds
    why:
      en: Any sum of stumps is still $f(x_1) + g(x_2)$.
      hi-Latn: Stumps ka koi bhi sum $f(x_1) + g(x_2)$ hi rahega.
  - id: 40d60b
    text:
      en: Standardised features
      hi-Latn: Standardised features
    why:
      en: Scaling keeps the order of the values, so the trees split the same rows.
      hi-Latn: Scaling se order nahi badalta, to trees wahi rows alag karenge.
