"""Says random hands aloud as players do. It imports nothing of the engine, and has its own words."""

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
NATURALS = [rank + suit for rank in RANKS for suit in "SHDC"]


def deal(chance, may_hold_a_run):
    """One to eight cards from the pack and, in half the hands, a run beside them, perhaps with a joker."""
    run, pack = [], NATURALS * 2 + ["JK"] * 4
    if may_hold_a_run and chance.random() < 0.5:
        size, suit = chance.randint(3, 5), chance.choice("SHDC")
        low = chance.randrange(15 - size)
        run = [rank + suit for rank in [*RANKS, "A"][low : low + size]]
        if chance.random() < 0.3:
            run[chance.randrange(size - 1)] = "JK"
    for card in run:
        pack.remove(card)
    return run, chance.sample(pack, chance.randint(0 if run else 1, 8))


class Speaker:
    """Keeps to one manner for a whole hand: digits or words, and articles or none."""

    def __init__(self, chance):
        self.chance = chance
        self.digits, self.articles = chance.random() < 0.5, chance.random() < 0.5

    def rank(self, rank):
        return self.figure(rank) if self.digits and rank.isdigit() else self.ranks.split()[RANKS.index(rank)]

    def figure(self, digits):
        return digits

    def count(self, count):
        return self.figure(str(count)) if self.digits else self.counts.split()[count - 1]

    def suit(self, suit):
        return self.suits.split()["SHDC".index(suit)]

    def one(self, noun):
        return f"{self.article(noun)} {noun}" if self.articles else noun

    def card(self, card):
        return f"{self.rank(card[:-1])}{self.of}{self.suit(card[-1])}"

    def listed(self, items):
        if len(items) == 1:
            return items[0]
        last = self.chance.choice([self.comma, self.also])
        return self.comma.join(items[:-1]) + last + items[-1]

    def run(self, cards):
        suit = self.of + self.suit(cards[-1][-1])
        names = [self.joker if card == "JK" else self.rank(card[:-1]) for card in cards]
        way = self.chance.choice(["row", "list"] + ["range"] * ("JK" not in cards))
        if way == "range":
            return self.chance.choice(self.spans).format(names[0], names[-1]) + suit
        return (self.listed(names) if way == "list" else " ".join(names)) + suit

    def jokers(self, count):
        way = self.chance.choice(["plain", "counted", "noted"])
        if count > 1 or way == "counted":
            return self.several(count, "JK")
        note = f" {self.chance.choice(self.notes)} {self.card(self.chance.choice(NATURALS))}"
        return self.one(self.joker) + (note if way == "noted" else "")

    def several(self, count, rank):
        if count == 1:
            return f"{self.counts.split()[0] if rank.isdigit() else self.count(1)} {self.noun(rank)}"
        return f"{self.count(count)}{self.plural(rank)}"

    def noun(self, rank):
        return self.joker if rank == "JK" else self.rank(rank)

    def plural(self, rank):
        return " " + self.plurals.split()[[*RANKS, "JK"].index(rank)]

    def of_a_rank(self, cards, suited):
        """Together, or one by one."""
        rank, together = cards[0][:-1], self.chance.random() < 0.5
        if cards[0] == "JK":
            return [self.jokers(len(cards))]
        if not suited:
            counted = together and len(cards) <= 4
            return [self.several(len(cards), rank)] if counted else [self.one(self.rank(rank)) for _ in cards]
        if together and len(cards) == 2 and cards[0] == cards[1]:
            return [self.several(2, rank) + self.of + self.suit(cards[0][-1])]
        if together and len(set(cards)) == len(cards):
            return [self.rank(rank) + self.of + self.listed([self.suit(card[-1]) for card in cards])]
        return [self.one(self.card(card)) for card in cards]

    def hand(self, suited):
        """The words, and the cards in the order in which they were said."""
        run, rest = deal(self.chance, suited)
        by_rank = {}
        for card in rest:
            by_rank.setdefault(card if card == "JK" else card[:-1], []).append(card)
        groups = [(self.of_a_rank(cards, suited), cards) for cards in by_rank.values()]
        groups += [([self.run(run)], run)] if run else []
        self.chance.shuffle(groups)
        said = [item for items, _ in groups for item in items]
        # A quick typist leaves the commas out.
        text = " ".join(said) if self.chance.random() < 0.2 else self.listed(said)
        text = self.chance.choice(["{}", "{}", *self.frames]).format(text)
        # With no suit, "A 5" is the plain notation for two cards.
        if self.chance.random() < 0.3 and (suited or not self.digits):
            text = text[0].upper() + text[1:]
        return text, [card for _, cards in groups for card in cards]


class English(Speaker):
    ranks = "ace two three four five six seven eight nine ten jack queen king"
    plurals = "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings jokers"
    counts, suits = "one two three four", "spades hearts diamonds clubs"
    joker, of, comma, also = "joker", " of ", ", ", " and "
    spans = ("{} to {}", "{} through {}", "from {} to {}")
    notes, frames = ("as", "as the", "for the", "standing for the"), ("I have {}", "{}.")

    def article(self, noun):
        return "an" if noun.startswith(("a", "e", "8")) else "a"


class Spanish(Speaker):
    ranks = "as dos tres cuatro cinco seis siete ocho nueve diez jota reina rey"
    plurals = (
        "ases doses treses cuatros cincos seises sietes ochos nueves dieces jotas reinas reyes comodines"
    )
    counts, suits = "un dos tres cuatro", "picas corazones diamantes tréboles"
    joker, of, comma, also = "comodín", " de ", ", ", " y "
    spans = ("del {} al {}", "de {} a {}")
    notes, frames = ("como", "en vez de"), ("tengo {}", "¿{}?")

    def article(self, noun):
        return "una" if noun.startswith(("jota", "reina")) else "un"


class Persian(Speaker):
    ranks = "آس دو سه چهار پنج شش هفت هشت نه ده سرباز بی‌بی شاه"
    counts, suits = "یک دو سه چهار", "پیک دل خشت گشنیز"
    joker, of, comma, also = "جوکر", " ", "، ", " و "
    spans = ("از {} تا {}", "{} تا {}")
    notes, frames = ("به‌جای", "جای", "به جای"), ("من {} دارم", "{} دارم")

    def article(self, _):
        return self.chance.choice(["یه", "یک"])

    def figure(self, digits):
        return digits.translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"))

    def plural(self, rank):
        return f" تا {self.noun(rank)}"
