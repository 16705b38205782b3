"""Universes Battle: ask the others for cards until you hold a whole universe."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from voicegame.games.base import (
    LEFT,
    RIGHT,
    Cards,
    DeckNames,
    Event,
    GameOptions,
    Level,
    Piles,
    RefusalError,
    Seat,
    SetupError,
    Step,
    chance_at,
    check_players,
    flag,
    frozen,
    leaders,
    number,
    seats_after,
    shuffled,
)

PLAYERS = range(2, 4)
FULL_UNIVERSES, FULL_HAND = 3, 6
QUICK_UNIVERSES, QUICK_HAND, QUICK_CARDS = 5, 4, 4
ASKS_REMEMBERED = 40


@dataclass(frozen=True)
class Options(GameOptions):
    universes: int | None = number("how many are in play")
    cards: int | None = number("cards in each universe")
    hand: int | None = number("cards dealt to each player")
    pass_right: bool = flag("the turn passes to the right")
    grows: bool = False
    """Set by the menu: the game follows the children, and its largest universe settles a tie."""
    magnet_after: int | None = None
    """Set by the menu: after so many asks, a card that is given brings its universe's others."""


@dataclass(frozen=True)
class Universe:
    """A universe in play, and who has built it, if anyone has."""

    id: str
    cards: Cards
    builder: Seat | None = None


@dataclass(frozen=True)
class Ask:
    """The only move: ask one player for one card."""

    target: Seat
    card: str


@dataclass(frozen=True)
class PastAsk:
    """An ask that everyone heard, and whether the card was given or drawn."""

    asker: Seat
    target: Seat
    card: str
    obtained: bool


@dataclass(frozen=True)
class State:
    """A whole game."""

    universes: tuple[Universe, ...]
    hands: Piles
    pile: Cards
    turn: Seat | None
    direction: int
    seed: int
    past: tuple[PastAsk, ...] = ()
    largest_wins: bool = False
    """Among players who have built as many universes, the builder of the largest wins."""
    magnet_in: int | None = None
    """How many more asks until the magnet, if this game has one."""


@dataclass(frozen=True)
class View:
    """One player's hand, and what the whole table knows."""

    seat: Seat
    hand: Cards
    universes: tuple[Universe, ...]
    hand_sizes: tuple[int, ...]
    pile_size: int
    past: tuple[PastAsk, ...]

    def held(self, universe: Universe) -> Cards:
        """This player's cards of a universe, in deck order."""
        return tuple(card for card in universe.cards if card in self.hand)

    def missing(self, universe: Universe) -> Cards:
        """The cards of a universe that this player lacks, in deck order."""
        return tuple(card for card in universe.cards if card not in self.hand)

    def started(self) -> list[Universe]:
        """The universes that this player may ask in, the nearest to whole first."""
        started = [universe for universe in self.universes if self.held(universe)]
        return sorted(started, key=lambda universe: len(self.missing(universe)))

    def targets(self) -> list[Seat]:
        """The players who may be asked."""
        return [seat for seat, size in enumerate(self.hand_sizes) if size and seat != self.seat]


@dataclass(frozen=True)
class Dealt(Event):
    """The cards are dealt."""

    dealer: Seat
    hand_size: int


@dataclass(frozen=True)
class Asked(Event):
    """A card was asked for, and handed over or not."""

    asker: Seat
    target: Seat
    card: str
    given: bool


@dataclass(frozen=True)
class MagnetCame(Event):
    """From now on, a card that is given brings the giver's other cards of its universe."""


@dataclass(frozen=True)
class Pulled(Event):
    """The cards that came with the one that was asked for."""

    asker: Seat
    target: Seat
    cards: Cards


@dataclass(frozen=True)
class Drew(Event):
    """A player drew, after a miss or to refill an empty hand. Lucky: the very card asked for."""

    seat: Seat
    lucky: bool = False
    refill: bool = False


@dataclass(frozen=True)
class Saw(Event):
    """Which card was just drawn. Only for its drawer, unless it was lucky."""

    seat: Seat
    card: str


@dataclass(frozen=True)
class Built(Event):
    """A whole universe was laid on the board."""

    seat: Seat
    universe: str


def deal(
    universes: Mapping[str, Sequence[str]], players: int, seed: int, options: Options
) -> Step[State]:
    """Start a game from a whole deck: each universe's card ids, in deck order."""
    check_players(players, PLAYERS)
    chance = chance_at(seed, "deal")
    in_play = _pick_universes(universes, options, chance)
    cards = shuffled((card for universe in in_play for card in universe.cards), chance)
    if len(cards) <= players:
        raise SetupError("too-few-cards", least=players + 1, given=len(cards))
    wanted = (QUICK_HAND if options.quick else FULL_HAND) if options.hand is None else options.hand
    if wanted < 1:
        raise SetupError("hand", least=1, given=wanted)
    # This leaves a pile, so the deal alone can never finish a game.
    hand_size = min(wanted, len(cards) // (players + 1))
    dealer = chance.randrange(players)
    order, dealt = seats_after(dealer, players, RIGHT), hand_size * players
    hands = frozen(cards[order.index(seat) : dealt : players] for seat in range(players))
    direction = RIGHT if options.pass_right else LEFT

    state = State(in_play, hands, tuple(cards[dealt:]), None, direction, seed)
    table = _Table(replace(state, largest_wins=options.grows, magnet_in=options.magnet_after))
    table.events.append(Dealt(dealer, hand_size))
    from_the_left = seats_after(dealer, players)
    for seat in from_the_left:
        table.build(seat)
        table.refill(seat)
    return table.finish(from_the_left)


def _pick_universes(
    deck: Mapping[str, Sequence[str]], options: Options, chance: random.Random
) -> tuple[Universe, ...]:
    cards = [card for universe in deck.values() for card in universe]
    if len(set(cards)) < len(cards):
        raise SetupError("duplicate-cards")
    if any(len(universe) < 2 for universe in deck.values()):
        raise SetupError("small-universe", least=2)
    count = options.universes
    if count is None:
        count = min(len(deck), QUICK_UNIVERSES if options.quick else FULL_UNIVERSES)
    elif not 1 <= count <= len(deck):
        raise SetupError("universes", least=1, most=len(deck), given=count)
    picked = chance.sample(list(deck), count)
    size, most = options.cards, max(map(len, deck.values()), default=0)
    if size is None:
        size = QUICK_CARDS if options.quick else most
    elif not 2 <= size <= most:
        raise SetupError("cards", least=2, most=most, given=size)
    return tuple(Universe(name, tuple(deck[name][:size])) for name in deck if name in picked)


class _Table:
    """A state while a move is being played out."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.universes = list(state.universes)
        self.hands = [list(hand) for hand in state.hands]
        self.pile = list(state.pile)
        self.events: list[Event] = []
        self.past = list(state.past)

    def give(self, asker: Seat, ask: Ask) -> None:
        """What the magnet pulls along is remembered as if it had been asked for."""
        [universe] = (each for each in self.universes if ask.card in each.cards)
        others = (c for c in universe.cards if c in self.hands[ask.target] and c != ask.card)
        pulled = tuple(others) if self.state.magnet_in == 0 else ()
        for card in (ask.card, *pulled):
            self.hands[ask.target].remove(card)
            self.hands[asker].append(card)
        self.past += (PastAsk(asker, ask.target, card, True) for card in pulled)
        self.events += [Pulled(asker, ask.target, pulled)] if pulled else []

    def remember(self, ask: PastAsk) -> None:
        """Each ask brings the magnet nearer."""
        self.past.append(ask)
        if left := self.state.magnet_in:
            self.state = replace(self.state, magnet_in=left - 1)
            self.events += [MagnetCame()] if left == 1 and any(self.hands) else []

    def draw(self, seat: Seat, hoped_for: str | None = None) -> bool:
        """Draw a card, if there is one, and tell whether it is the one hoped for."""
        if not self.pile:
            return False
        card = self.pile.pop(0)
        self.hands[seat].append(card)
        lucky = card == hoped_for
        self.events.append(Drew(seat, lucky=lucky, refill=hoped_for is None))
        self.events.append(Saw(seat, card, only_for=None if lucky else seat))
        return lucky

    def refill(self, seat: Seat) -> None:
        if not self.hands[seat]:
            self.draw(seat)

    def build(self, seat: Seat) -> bool:
        """Lay down this player's whole universes, and tell whether there were any."""
        held = len(self.hands[seat])
        for index, universe in enumerate(self.universes):
            if set(universe.cards) <= set(self.hands[seat]):
                self.hands[seat] = [c for c in self.hands[seat] if c not in universe.cards]
                self.universes[index] = replace(universe, builder=seat)
                self.events.append(Built(seat, universe.id))
        return len(self.hands[seat]) < held

    def finish(self, candidates: Sequence[Seat]) -> Step[State]:
        """Give the turn to the first candidate who has cards."""
        state = replace(
            self.state,
            universes=tuple(self.universes),
            hands=frozen(self.hands),
            pile=tuple(self.pile),
            turn=next((seat for seat in candidates if self.hands[seat]), None),
            past=tuple(self.past[-ASKS_REMEMBERED:]),
        )
        return Step(state, tuple(self.events))


def open_asks(view: View) -> list[Ask]:
    """Every ask that the rules allow this player."""
    cards = [card for universe in view.started() for card in view.missing(universe)]
    return [Ask(target, card) for card in cards for target in view.targets()]


def refusal(view: View, ask: Ask) -> str | None:
    """Why this player may not make this ask, or None if they may."""
    universe = next((each for each in view.universes if ask.card in each.cards), None)
    if universe is None:
        return "not-in-play"
    if universe.builder is not None:
        return "already-built"
    if ask.card in view.hand:
        return "already-held"
    if not view.held(universe):
        return "universe-not-held"
    if ask.target == view.seat:
        return "asked-self"
    if ask.target not in range(len(view.hand_sizes)):
        return "no-such-player"
    return None if view.hand_sizes[ask.target] else "target-has-no-cards"


def scores(universes: Sequence[Universe], players: int) -> list[int]:
    """How many universes each seat has built."""
    return [sum(each.builder == seat for each in universes) for seat in range(players)]


def deciding_universe(state: State) -> Universe | None:
    """The one that is larger than all the rest, in a game where it settles a tie."""
    first, *rest = sorted(state.universes, key=lambda universe: -len(universe.cards))
    stands_out = rest and len(first.cards) > len(rest[0].cards)
    return first if state.largest_wins and stands_out else None


def _odds(view: View, ask: Ask, universe: Universe) -> int:
    """How likely an ask is to succeed, going by past asks: from -2 (never) to 2 (surely)."""
    about_card = [past for past in view.past if past.card == ask.card]
    if holders := [past.asker for past in about_card if past.obtained]:
        return 2 if holders[-1] == ask.target else -2
    if any(ask.target in (past.asker, past.target) for past in about_card):
        return -1
    return int(any(past.asker == ask.target and past.card in universe.cards for past in view.past))


def likeliest_holders(view: View, card: str) -> list[Seat]:
    """Whom it is best to ask for a card in play, going by what the whole table has heard."""
    universe = next(each for each in view.universes if card in each.cards)
    odds = [_odds(view, Ask(target, card), universe) for target in view.targets()]
    return [view.targets()[place] for place in leaders(odds)]


class Universes:
    """The rules of Universes Battle."""

    state_type = State

    def is_reachable(self, state: State, seats: range, deck: DeckNames) -> bool:
        cards = {card for universe in state.universes for card in universe.cards}
        unbuilt = (universe.cards for universe in state.universes if universe.builder is None)
        return (
            sorted(chain(*state.hands, state.pile)) == sorted(set(chain(*unbuilt)))
            and len(cards) == sum(len(universe.cards) for universe in state.universes)
            and all(
                each.cards
                and set(each.cards) <= set(deck[each.id])
                and each.builder in (None, *seats)
                for each in state.universes
            )
            and all(
                ask.card in cards and {ask.asker, ask.target} <= set(seats) for ask in state.past
            )
            and len(state.hands) == len(seats)
            and state.direction in (LEFT, RIGHT)
            and (state.magnet_in or 0) >= 0
        )

    def turn(self, state: State) -> Seat | None:
        return state.turn

    def legal_moves(self, state: State) -> list[Ask]:
        return [] if state.turn is None else open_asks(self.view(state, state.turn))

    def apply(self, state: State, move: Ask) -> Step[State]:
        asker = state.turn
        if asker is None:
            raise RefusalError("game-over")
        if reason := refusal(self.view(state, asker), move):
            raise RefusalError(reason)

        table = _Table(state)
        given = move.card in state.hands[move.target]
        table.events.append(Asked(asker, move.target, move.card, given))
        if given:
            table.give(asker, move)
        obtained = given or table.draw(asker, move.card)
        built = table.build(asker)
        table.refill(move.target)
        table.refill(asker)
        table.remember(PastAsk(asker, move.target, move.card, obtained))
        others = seats_after(asker, len(state.hands), state.direction)
        return table.finish([asker] if obtained and not built else others)

    def view(self, state: State, seat: Seat) -> View:
        sizes = tuple(len(hand) for hand in state.hands)
        return View(seat, state.hands[seat], state.universes, sizes, len(state.pile), state.past)

    def winners(self, state: State) -> tuple[Seat, ...]:
        most = leaders(scores(state.universes, len(state.hands)))
        large = deciding_universe(state)
        return tuple(seat for seat in most if large and large.builder == seat) or most

    def choose(self, view: View, level: Level, chance: random.Random) -> Ask:
        """Ask in the universe nearest to whole. A clever friend first weighs what was asked."""
        universe_of = {card: universe for universe in view.started() for card in universe.cards}
        in_vain = Counter(
            (past.target, past.card)
            for past in view.past
            if past.asker == view.seat and not past.obtained
        )
        lacking = {universe.id: len(view.missing(universe)) for universe in view.started()}

        def merit(ask: Ask) -> tuple[int, int, int, float]:
            universe = universe_of[ask.card]
            odds = _odds(view, ask, universe) if level is Level.CLEVER else 0
            # A friend who keeps asking for the same card sounds broken.
            freshness = -in_vain[ask.target, ask.card]
            # Ties are broken at random, or three players could go round for ever.
            return odds, freshness, -lacking[universe.id], chance.random()

        return max(open_asks(view), key=merit)
