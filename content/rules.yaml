# The positions on rules/ and jokers/. Their sentences are in text/<language>/site/rules.yaml and jokers.yaml.
# A position is written as in a lesson's example, less `rules`: the engine judges it under each rule set.

# Pictured under a rule. The answer must hold in every game that has the rule.
# `caption` is optional, and names a message under `caption` in rules.yaml.
examples:
  trio:
    - {kind: meld, cards: 8C 8D 8S, answer: legal, caption: three-eights}
    - {kind: meld, cards: 8C 8D 8C, answer: legal, caption: suit-twice}
    - {kind: meld, cards: 8C 8D 9D, answer: mixed_ranks, caption: two-ranks}
  escalera:
    - {kind: meld, cards: 5H 6H 7H 8H, answer: legal, caption: four-hearts}
    - {kind: meld, cards: 5H 6H 7S 8H, answer: mixed_suits, caption: two-suits}
    - {kind: meld, cards: 5H 6H 7H, answer: too_few_cards, caption: too-short}
  ace:
    - {kind: meld, cards: AC 2C 3C 4C, answer: legal, caption: ace-low}
    - {kind: meld, cards: JC QC KC AC, answer: legal, caption: ace-high}
    - {kind: meld, cards: KC AC 2C 3C, answer: wraps, caption: ace-both}
  laying-off:
    - {kind: fits, meld: 8C 8D 8S, card: 8H, answer: legal, caption: same-rank}
    - {kind: fits, meld: 5H 6H 7H 8H, card: 9H, answer: legal, caption: next-card}
  joker-limit:
    - {kind: meld, cards: 4D JK 6D 7D, answer: legal, caption: one-joker}
    - {kind: meld, cards: 4D JK JK 7D, answer: too_many_jokers, caption: two-jokers}
  end-joker:
    - {kind: fits, meld: JK 6C 7C 8C, card: 5C, answer: legal, caption: tuck}
    - {kind: fits, meld: JK 6C 7C 8C, card: 4C, answer: legal, caption: beyond}
  middle-joker:
    - {kind: fits, meld: 6H 7H JK 9H, card: 8H, answer: joker_fixed, caption: fixed}
  joker-side:
    - {kind: fits, meld: 5S 6S 7S JK, card: 3S, answer: joker_cannot_change_ends, caption: no-crossing}
  joker-swap:
    - {kind: fits, meld: 6H 7H JK 9H, card: 8H, answer: legal, caption: swap-middle}
    - {kind: fits, meld: JK 6C 7C 8C, card: 5C, answer: legal, caption: swap-end}

# The disputes about jokers, by group. An id is an anchor (#ask-ID) and names the question's sentence.
# `refused_by` names the rule behind a "no", where the engine can tell only that the result is wrong.
# `allowed_by` names the one behind a "yes", where the engine's first is beside the point.
# `only_with` names a rule without which the question does not arise.
jokers:
  taking:
    replace:
      {kind: fits, meld: 6H 7H JK 9H, card: 8H, answer: {loba: joker_fixed, carioca: legal, chile: joker_fixed}}
    take-from-escalera:
      kind: move
      down: earlier
      hand: 5C KD
      table: [JK 6C 7C 8C]
      do: lay_off
      card: 5C
      meld: 0
      result: 5C 6C 7C 8C
      refused_by: trio-joker
      answer: {loba: wrong_result, carioca: wrong_result, chile: wrong_result}
    take-from-trio:
      kind: move
      down: earlier
      hand: QD 4C
      table: [QS QH JK]
      do: lay_off
      card: QD
      meld: 0
      result: QS QH QD
      refused_by: trio-joker
      answer: {loba: wrong_result, carioca: wrong_result, chile: wrong_result}
  ends:
    tuck:
      {kind: fits, meld: JK 6C 7C 8C, card: 5C, answer: {loba: legal, carioca: legal, chile: legal}}
    beyond:
      {kind: fits, meld: JK 6C 7C 8C, card: 4C, answer: {loba: legal, carioca: legal, chile: legal}}
    other-end:
      kind: move
      down: earlier
      hand: 5C KD
      table: [JK 6C 7C 8C]
      do: lay_off
      card: 5C
      meld: 0
      result: 5C 6C 7C 8C JK
      refused_by: joker-side
      answer: {loba: wrong_result, carioca: legal, chile: wrong_result}
    slide:
      kind: fits
      meld: 5S 6S 7S JK
      card: 3S
      answer: {loba: joker_cannot_change_ends, carioca: joker_cannot_change_ends, chile: joker_cannot_change_ends}
    ace:
      {kind: fits, meld: JD QD KD JK, card: AD, answer: {loba: joker_has_no_room, carioca: legal, chile: joker_has_no_room}}
    inner:
      {kind: fits, meld: JK JK 7H 8H 9H, card: 6H, answer: {loba: joker_fixed, carioca: legal, chile: joker_fixed}}
  contract:
    two-in-a-meld:
      {kind: meld, cards: 4D JK JK 7D, answer: {loba: too_many_jokers, carioca: too_many_jokers, chile: too_many_jokers}}
    one-in-each:
      kind: contract
      round: 1
      melds: [5S 5D JK, KH KC JK]
      allowed_by: joker-limit
      answer: {loba: legal, carioca: legal, chile: legal}
    round-the-corner:
      {kind: meld, cards: KS JK 2S 3S, allowed_by: wrap, answer: {loba: wraps, carioca: wraps, chile: wraps}}
    in-the-real:
      kind: meld
      cards: AH 2H 3H 4H 5H 6H JK 8H 9H 10H JH QH KH
      only_with: escalera-real
      answer: {chile: too_many_jokers}
  in-hand:
    second:
      {kind: fits, meld: 9C 9D JK, card: JK, answer: {loba: legal, carioca: legal, chile: legal}}
    discard:
      {kind: move, hand: JK 4C, do: discard, card: JK, answer: {loba: legal, carioca: legal, chile: legal}}
    pick-up:
      kind: move
      drawn: false
      hand: 4C 9D
      upcard: JK
      do: draw
      from: discard
      answer: {loba: legal, carioca: legal, chile: legal}
