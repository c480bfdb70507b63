contracts: The contract of each round
round: Round
contract: Contract
dealt: Cards each
points: "Penalty points for each card in {rules}"
own_points: Penalty points for each card at your table
allowed: Is it allowed?
here: Loba on this site
numbers: "{low} to {high}"
