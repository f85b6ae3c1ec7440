"""Who sits where: new tables, rematches, hand-overs and a player's own choices."""

import time
from collections.abc import Iterable, Sequence

import houserule
from houserule import Match
from houserule.engine import N_, Game, SetupError
from houserule.engine._errors import nearest, shown
from houserule.engine._record_text import write_record
from houserule.server._errors import ConflictError, RefusalError
from houserule.server._tables import links
from houserule.server._tables.draft import Draft
from houserule.server._tables.logs import log_lengths
from houserule.server._tables.model import EDITION, PERSONAL, Former, Seat, Subscription, Table, Way
from houserule.server._tables.names import give_name, read_name, tell_apart
from houserule.server._tables.rebuilding import fingerprints
from houserule.server._tables.viewers import Viewer, identify, seat_number
from houserule.server._tokens import key_of, new_id

_MOST_FORMER = 100
_MOST_DEVICES = 5


def new_seat(kind: str, name: str, token: str) -> Seat:
    """`token` is a person's own, or the invitation to an open seat."""
    if kind == "human":
        return Seat(kind="human", name=read_name(name), key=key_of(token))
    if kind == "open":
        return Seat(kind="open", invitations=(key_of(token),))
    known = ["human", "open", *houserule.bots.available()]
    if kind not in known:
        raise SetupError(
            "A seat is one of {choices}; the nearest to {value} is {nearest}.",
            choices=", ".join(known), value=shown(kind), nearest=nearest(kind, known),
        )  # fmt: skip
    return Seat(kind="bot", name=read_name(name), bot=kind)


def require_bots_for(game: Game, kinds: Iterable[str]) -> None:
    for kind in kinds:
        if (bot := houserule.bots.available().get(kind)) and bot.games and game.id not in bot.games:
            raise SetupError("The bot {name} does not play {game}.", name=kind, game=game.title)


def new_table(match: Match, seats: Sequence[Seat], host: str) -> Table:
    if len(seats) != match.players:
        raise SetupError(
            "A game for {players} players needs as many seats, not {seats}.", players=match.players, seats=len(seats)
        )
    table = Table(
        id=new_id(),
        edition=EDITION,
        game=match.setup.game.id,
        header=write_record(match.setup, []),
        fingerprints=fingerprints(match.setup),
        titles={manifest.id: manifest.title for manifest in match.setup.manifests if manifest.text},
        secrets=match.has_secrets,
        seats=list(seats),
        host=host,
        updated=time.time(),
    )
    tell_apart(table)
    return table


def rematch_of(table: Table, match: Match, *, rotate: bool) -> Table:
    """The same rules and people. Its id follows from the old table's, so that two who ask get one table."""
    seats = [Seat(**seat.model_dump(include=PERSONAL)) for seat in table.seats]
    places = _places_to_move_up(match) if rotate else 0
    same = table.model_dump(include={"referee", "deputies", "clock", "live", "hints", "chance"})
    rematch = new_table(match, seats[places:] + seats[:places], table.host)
    return rematch.model_copy(update={"id": key_of(table.id + table.host)[:16], **same})


def _places_to_move_up(match: Match) -> int:
    """The fewest that keep partners together."""
    players, teams = match.players, set(map(frozenset, match.teams))
    fitting = (
        places
        for places in range(1, players)
        if {frozenset((seat + places) % players for seat in team) for team in teams} == teams
    )
    return next(fitting, 1)


def open_table(draft: Draft, opening: str) -> None:
    table = draft.table
    if table.referee and not table.referee_seats:
        draft.announce(
            N_("This table has a referee, who sees everything, private messages too, and may move for any seat.")
        )
    for number in table.referee_seats:
        draft.announce(N_("The referee also plays, as {name}, and sees only that seat's secrets."), number)
    if table.uploaded:
        draft.announce(N_("This game goes on from a record. Whoever supplied it may know its secrets."))
    draft.begin(opening)


def claim(draft: Draft, invitation: str | None, wanted: int | None, name: str, token: str) -> int:
    table = draft.table
    invited = links.invited_to(table, invitation)
    choices = invited if wanted is None else [seat_number(table, wanted)]
    free = [number for number in choices if number in invited and table.seats[number].kind == "open"]
    if not free and wanted is None:
        raise ConflictError("Every seat is taken.")
    if not free:
        raise ConflictError("That seat is taken.")
    seat = table.seats[free[0]]
    seat.kind, seat.key, seat.read_at = "human", key_of(token), time.time()
    give_name(table, free[0], read_name(name))
    draft.announce(N_("{name} joined the table."), free[0])
    _reset_clocks(draft)
    return free[0]


def hand_over(draft: Draft, key: str, number: int, to: str, invitation: str, spare: str) -> bool:
    """Whether a host gave away the seat whose link they came by, and is host by the `spare` token from now on."""
    table, viewer = draft.table, identify(draft.table, key)
    viewer.require(viewer.hosts)
    if table.over:
        raise ConflictError("The game is over.")
    if to == "human":
        raise RefusalError("Hand the seat to a bot, or make it open and send its invitation.")
    seat, leaver = new_seat(to, "", invitation), table.seats[seat_number(table, number)]
    if setup := draft.position.setup:
        require_bots_for(setup.game, [to])
    if seat.bot:
        draft.announce(N_("The seat of {name} was handed to a bot."), number)
    else:
        draft.announce(N_("The seat of {name} was opened for a new player."), number)
    _note_departure(draft, number)
    seat.first_message, seat.invitations = table.messages, ()
    table.seats[number] = seat
    if not seat.bot:
        links.invite_to_all(table, invitation)
    draft.renew(number)
    _reset_clocks(draft)
    if draft.is_playable:
        draft.square_resignations()
    if locked_out := key == leaver.key or key in leaver.links:
        table.deputies = {**table.deputies, key_of(spare): "referee" if viewer.referees else "host"}
    return locked_out


def _note_departure(draft: Draft, number: int) -> None:
    table, leaver = draft.table, draft.table.seats[number]
    if draft.is_playable:
        draft.drop_half_made_move(number)
    if leaver.kind != "open" and draft.position.match:
        former = Former(seat=number, name=leaver.name, bot=leaver.bot, log_lengths=log_lengths(draft.match))
        table.former = (*table.former, former)[-_MOST_FORMER:]
    table.settled = table.length


def rename(draft: Draft, number: int, text: str) -> None:
    name, seat = read_name(text), draft.table.seats[number]
    if name and name != (before := seat.name):
        give_name(draft.table, number, name)
        after, seat.name = seat.name, before
        if after != before:
            draft.announce(N_("{name} is now called {new}."), number, new=after)
        seat.name = after


def set_address(draft: Draft, number: int, way: Way, address: str) -> None:
    """A new address gets the notice of the turn that is open, which also shows that it works."""
    seat = draft.table.seats[number]
    if address != getattr(seat, way):
        setattr(seat, way, address)
        seat.undelivered = tuple(each for each in seat.undelivered if each != way)
        seat.webhook_after = 0 if way == "webhook" else seat.webhook_after
        draft.plan_notice(number, tuple(each for each in seat.notified if each != way))


def subscribe(draft: Draft, number: int, device: Subscription) -> None:
    seat = draft.table.seats[number]
    if device not in seat.push:
        others = (each for each in seat.push if each.endpoint != device.endpoint)
        seat.push = (*others, device)[-_MOST_DEVICES:]
        draft.plan_notice(number, tuple(each for each in seat.notified if each != "push"))


def give_standing_orders(draft: Draft, viewer: Viewer, windows: Sequence[str]) -> None:
    seat = draft.table.seats[viewer.own_seat()]
    if set(windows) == set(seat.standing):
        return
    draft.require_running()
    known = draft.match.windows()
    for window in windows:
        if window not in known:
            raise RefusalError("This game asks no question of the kind {value}.", value=shown(window))
    seat.standing = tuple(sorted(set(windows)))
    seat.covered = {window: verbs for window, verbs in seat.covered.items() if window in windows}
    if not draft.table.over:
        draft.go_on()


def _reset_clocks(draft: Draft) -> None:
    """Clocks run only while every seat is filled."""
    for number, seat in draft.table.asked:
        if draft.table.open_seats:
            seat.deadline = None
        elif seat.deadline is None and not seat.automaton:
            draft.start_clock(number)
