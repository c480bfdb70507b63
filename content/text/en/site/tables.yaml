contracts: "The contracts of {rules}"
round: Round
contract: Contract
dealt: Dealt
points: "Penalty points for each card in {rules}"
numbers: "{low} to {high}"
