from houserule.games.kingmaker import Card, Noble, Piece
from houserule.rules import Ask, Counter, HouseRule, Marks, Player, Vote, VoteResult, after, changes, instead, step

HOUSES = {"commons": "Commons", "lords": "Lords"}
_SENIOR_HEIR, _THRONE = 10, 20


class VotingParliament(HouseRule, game="kingmaker"):
    supported_king = Counter(holds=Piece)
    _elected = Counter(holds=Piece)
    _summoner = Counter(holds=Player)
    just_awarded, rejected, passed_over = Marks(Card), Marks(Card), Marks(Card, Noble)

    support = Vote("Two Kings reign. Whom do you back?", houses=HOUSES, candidates=Piece)
    proposal = Ask("Propose a noble for a card, or pass the cards on.")
    consent = Ask("{proposer} proposes {card} for {noble}. Does he accept?", proposer=Player, card=Card, noble=Noble)
    motion = Vote("Shall {noble} receive {card}?", houses=HOUSES, card=Card, noble=Noble)

    @support.votes
    @motion.votes
    def house_votes(self, player: Player, house: str) -> int:
        """L-1, L-2, L-8."""
        table = self.table
        nobles = [noble for noble in table.nobles_of(player) if house == "commons" or table.attends(noble)]
        cards = [card for noble in nobles for card in (noble, *table.cards_of(noble)) if card not in self.just_awarded]
        seniors = [heir for heir in table.senior_heirs if table.owner(heir) == player]
        if house == "lords":
            return sum(map(table.lords_votes, cards)) + _SENIOR_HEIR * any(map(table.attends, seniors))
        ruler = table.sole_king or ("chancellor" not in self.just_awarded and table.bearer("chancellor"))
        throne = bool(ruler) and table.owner(ruler) == player
        return (
            sum(map(table.commons_votes, cards))
            + self.place_votes(player)
            + _SENIOR_HEIR * bool(seniors)
            + _THRONE * throne
        )

    def place_votes(self, player: Player) -> int:
        table = self.table
        new = [place for card in self.all(Card) if card in self.just_awarded for place in table.places_on(card)]
        return sum(
            table.place_votes(place)
            for place in table.places_of(player)
            if place not in new or table.is_conquered(place)
        )

    def town_votes(self, player: Player) -> int:
        warden = self.table.bearer("warden-ports")
        return self.place_votes(player) + (
            self.table.commons_votes("warden-ports") if warden and self.table.owner(warden) == player else 0
        )

    @instead("award")
    def sit(self, player: Player) -> None:
        """L-3, L-7, L-10."""
        self._summoner, self._elected = player, None
        by_votes = sorted(
            player.clockwise, key=lambda each: -self.house_votes(each, "commons") - self.house_votes(each, "lords")
        )
        if len(self.table.kings) == 2:
            self.then(self.support, player)
        self.then(self.business, player)
        for proposer in (player, *by_votes[:2], max(player.clockwise, key=self.town_votes)):
            self.then(self.hand_on, proposer)
        self.then(self.rise)

    @support.standing
    def kings(self) -> list[Piece]:
        return list(self.table.kings)

    @support.decides
    def elect(self, result: VoteResult) -> None:
        """L-3, L-4."""
        self._elected = result.winner
        if result.winner:
            self.say("Parliament supports {king}.", king=result.winner, pause=True)
        else:
            self.say("Neither King leads in both Houses, so Parliament supports neither.")

    @step
    def business(self, player: Player) -> None:
        """Other rules may put business before the first proposal."""

    @step
    def hand_on(self, player: Player) -> None:
        """L-7."""
        if self.table.drawn_count:
            self.rejected.clear()
            self.passed_over.clear()
            self.table.pass_drawn_cards(player)
            self.say("{player} may propose holders for {count} card(s).", player=player, count=self.table.drawn_count)
            self.then(self.proposal, player)

    def cards(self, player: Player) -> list[Card]:
        """L-5, N-2."""
        drawn = [card for card in self.table.drawn_cards if card not in self.rejected]
        return [card for card in drawn if player == self._summoner or not self.is_bishopric(card)]

    def is_bishopric(self, card: Card) -> bool:
        return bool(self.table.kind_of(card) == "bishop")

    def nominees(self, card: Card) -> list[Noble]:
        return [
            noble
            for noble in self.all(Noble)
            if self.table.may_hold(noble, card) and (card, noble) not in self.passed_over
        ]

    @proposal.when
    def has_cards(self) -> bool:
        return bool(self.table.drawn_count)

    @proposal.move("Propose", card=cards, noble=nominees)
    def propose(self, player: Player, card: Card, noble: Noble) -> None:
        """L-5, L-10."""
        self.table.show_card(card)
        self.passed_over.add((card, noble))
        self.say("{player} proposes {card} for {noble}.", player=player, card=card, noble=noble)
        if self.table.owner(noble) == player:
            self.then(self.motion, player, card=card, noble=noble)
        else:
            self.then(self.consent, self.table.owner(noble), proposer=player, card=card, noble=noble)
        self.again()

    @proposal.move("Done", declines=True)
    def done(self, player: Player) -> None:
        self.say("{player} proposes nothing more.", player=player)

    @consent.move("Accept")
    def accept(self, proposer: Player, card: Card, noble: Noble) -> None:
        self.say("{noble} is willing.", noble=noble)
        self.then(self.motion, proposer, card=card, noble=noble)

    @consent.move("Decline", declines=True)
    def decline(self, card: Card, noble: Noble) -> None:
        """L-6."""
        self.say("{noble} refuses {card}.", card=card, noble=noble)

    @motion.decides
    def award(self, card: Card, noble: Noble, result: VoteResult) -> None:
        """L-5, L-8, N-2."""
        if result.carried_in("lords") if self.is_bishopric(card) else result.carried:
            self.table.award_drawn_card(noble, card)
            if self.table.kind_of(card) != "title":
                self.just_awarded.add(card)
        else:
            self.say("Parliament does not give {card} to {noble}.", card=card, noble=noble)
            if not self.is_bishopric(card):
                self.rejected.add(card)

    @step
    def rise(self) -> None:
        """L-3."""
        self.supported_king = self._elected
        self.just_awarded.clear()

    @changes
    def acting_king(self, king: Piece) -> Piece:
        """L-3."""
        return self.supported_king if self.supported_king in self.table.kings else king

    @after("crown")
    def forget_support(self) -> None:
        """L-4: a second King is crowned only after one of the former two has died."""
        self.supported_king = None
