title: Glossary
intro: The words of the game, with the Spanish that you would hear at a table in Latin America.
groups: {cards: The cards, melds: Melds, play: The play, score: The score}
jump: Parts of the glossary
also: "Also: {names}"
spanish: Spanish
rule: "Rule: {title}"
