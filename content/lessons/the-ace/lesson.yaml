order: 50
part: basics
emblem: KS AS 2S
rules: [ace]
examples:
  round-the-corner:
    kind: meld
    cards: KS AS 2S 3S
    answer: wraps
exercises:
  low-ace:
    kind: meld
    cards: 2C 3C 4C AC
    why: false
    answer: legal
  high-ace:
    kind: complete
    cards: JD QD KD
    choices: AH 2D AD 9D
    answer: AD
  past-the-ace:
    kind: meld
    cards: QH KH AH 2H
    answer: wraps
    mistake: legal
  which-way:
    kind: complete
    cards: QC KC AC
    choices: 2C JC AC 10C
    answer: JC
    mistake: 2C
  build-one:
    kind: build
    goal: escalera
    hand: KS AS 2S QS 3S JH 4S
    answer: AS 2S 3S 4S
    mistake: QS KS AS 2S
