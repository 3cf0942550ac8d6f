- id: forest-lost-tree
  cards:
  - forest-tree-target
  ask:
    en: The first of 100 trees is lost from a forest, and from a boosted model. Which suffers more?
    hi-Latn: Ek forest aur ek boosted model, dono ka 100 mein se pehla tree kho gaya. Zyada nuksaan kiska?
  options:
  - id: 9cd567
    text:
      en: The boosted model
      hi-Latn: Boosted model ka
    why:
      en: Its first tree made the largest correction, and the later ones were fitted on top of it.
      hi-Latn: Uske pehle tree ne sabse bada correction kiya tha, aur baaki usi ke upar fit hue the.
  - id: d31648
    text:
      en: The random forest
      hi-Latn: Random forest ka
    why:
      en: Its other 99 trees are complete answers too, so their mean hardly moves.
      hi-Latn: Uske baaki 99 trees bhi poore jawab hain, to mean mushkil se hilta hai.
  - id: c60653
    text:
      en: Both about equally
      hi-Latn: Dono ka barabar
    why:
      en: Only a forest's trees are interchangeable.
      hi-Latn: Sirf forest ke trees ek doosre ki jagah le sakte hain.
- id: forest-variance-floor
  cards:
  - forest-variance-of-mean
  - forest-random-features
  ask:
    en: Each tree has variance 8, and any two have correlation 0.25. What variance does the forest approach as trees are added without limit?
    hi-Latn: Har tree ka variance 8 hai aur kinhi do ka correlation 0.25. Trees badhate jao to forest ka variance kahan pahunchega?
  tolerance: 0.01
  numbers:
  - value: 0.25 * 8
    why:
      en: Only the shared part, $\rho \sigma^2$, survives averaging.
      hi-Latn: Average ke baad sirf common hissa, $\rho \sigma^2$, bachta hai.
  - value: '0'
    why:
      en: That would need uncorrelated trees.
      hi-Latn: Iske liye trees ka uncorrelated hona zaroori hai.
  - value: 0.75 * 8
    why:
      en: $(1 - \rho) \sigma^2$ is the part that averaging removes.
      hi-Latn: $(1 - \rho) \sigma^2$ to woh hissa hai jo average hata deta hai.
