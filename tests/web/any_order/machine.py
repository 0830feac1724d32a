"""Random files arrive and the arbiter acts at random, while the model follows."""

from contextlib import contextmanager
from functools import partial
from itertools import count

from django.db import connection
from hypothesis import assume
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
)

from sirag.web.hosting.backup_schedule import back_up
from sirag.web.hosting.erasures import finish_erasures
from sirag.web.inbox.turns import read_all
from tests.web.any_order.arbiter import Arbiter, games_listed_in
from tests.web.any_order.arrivals import (
    SAMPLES,
    SLIP_AT,
    Account,
    Arrival,
    Chat,
    Links,
    Sheet,
    Typed,
    mended_move,
)
from tests.web.any_order.model import BLUE, RED, Contest, Game
from tests.web.any_order.traces import start_afresh, traces_of

# No part of a name is a word that the desk or its libraries use.
FIRST = ("Ilinca Zamfirache", "Tudorel Voiculescu", "Smaranda Hurmuzache", "Octavian Brebenel")
LATECOMERS = ("Ruxandra Cotofana", "Serafim Ghiulea")
STRANGERS = ("Pompiliu Vartic", "Zenovia Dobrotescu")

# A place in whatever list there is to choose from.
places = st.sampled_from(range(12))
colours = st.sampled_from((RED, BLUE))
# Most files are honest, as most games that end up on her desk are.
accounts = st.just(Account.WHOLE) | st.sampled_from(Account)
arrivals = st.builds(Arrival, accounts, st.sampled_from([*Chat, *Typed, *Links, *Sheet]))
meanwhile = st.one_of(st.none(), st.none(), arrivals)

STEPS = 20


def pick(items, at):
    return items[at % len(items)]


class Machine(RuleBasedStateMachine):
    """`late` is a file that comes after she has opened a page, and is not read before she acts."""

    def __init__(self):
        super().__init__()
        self.arbiter, self.model = None, Contest()
        self.addresses, self.strings = {}, {}
        # Only digits, because after an erasure the desk strikes unknown words from files' names.
        self.labels = map(str, count(701))
        self.steps, self.final_places = 0, None

    @initialize(first=st.tuples(*[st.lists(arrivals, max_size=2)] * 4))
    def begin(self, first):
        # Whatever the seed, Hypothesis first tries the one contest in which nothing arrives.
        assume(any(first))
        start_afresh()
        self.arbiter = Arbiter()
        self._enter(FIRST)
        self.next_round()
        self.next_round()
        for game, files in zip(self.model.games, first, strict=True):
            for arrival in files:
                self._drop(game, arrival)
        self._read()

    # What comes in

    @precondition(lambda self: not self.model.is_archived)
    @rule(at=places, arrival=arrivals, name_at=places)
    def arrive(self, at, arrival, name_at):
        self._drop(pick(self.model.games, at), arrival, name_at)
        self._read()

    @precondition(lambda self: self._games_with_files_kept())
    @rule(at=places, file_at=places)
    def take_out(self, at, file_at):
        """With it go the files that say the same, of which the desk may have kept only one."""
        game = pick(self._games_with_files_kept(), at)
        unwanted = pick(list(game.files.values()), file_at)
        for label in [label for label, copy in game.files.items() if copy == unwanted]:
            self.arbiter.take_out(self.addresses[game], label)
            del game.files[label]
        self._read()

    # Results

    @precondition(lambda self: self._ready_games())
    @rule(at=places, late=meanwhile)
    def accept_at_one_press(self, at, late):
        inbox = self.arbiter.open("inbox/")
        offered = self.arbiter.offered_at_one_press(inbox)
        with self._unread(pick(self._ready_games(), at), late):
            self.arbiter.accept_all(inbox)
        for game in self.model.games:
            if self.addresses[game] in offered:
                game.accept_at_one_press(files_wait=bool(late))

    @precondition(lambda self: self._open_games(with_files=True))
    @rule(at=places, first=colours, version=places)
    def look_at_a_game(self, at, first, version):
        """`first` and `version` are her answers, if she is asked who began or which copy holds."""
        game = pick(self._open_games(with_files=True), at)
        if self.arbiter.say_who_began(self.addresses[game], first):
            game.settle_the_colours(first)
            self._read()
        pages = self.arbiter.versions(self.addresses[game])
        page = pick(pages, version if game.is_contested else 0)
        if game.has_slip:
            page = self.arbiter.mend(page, SLIP_AT, mended_move(self.strings[game]))
        if game.furthest.result or game.is_contested:
            self.arbiter.accept(page)
            game.accept_after_a_look()
        else:
            self.arbiter.save_the_moves(page)
            game.save_the_moves()
        self._read()

    @precondition(lambda self: self._open_games())
    @rule(at=places, late=meanwhile)
    def close(self, at, late):
        game = pick(self._open_games(), at)
        self._rule(game, late, "close")
        game.close()

    @precondition(lambda self: self._open_games())
    @rule(at=places, winner=colours, late=meanwhile)
    def award(self, at, winner, late):
        game = pick(self._open_games(), at)
        self._rule(game, late, "award", player="AB"[winner])
        game.award(winner)

    # Children and rounds

    @precondition(lambda self: len(self._playing()) > 2 and not self.model.is_archived)
    @rule(at=places, late=meanwhile)
    def withdraw(self, at, late):
        name = pick(self._playing(), at)
        self._agree_about(name, "withdraw", late)
        self.model.withdraw(name)

    @precondition(lambda self: self._withdrawn() and not self.model.is_archived)
    @rule(at=places)
    def bring_back(self, at):
        name = pick(self._withdrawn(), at)
        self._agree_about(name, "return")
        self.model.withdrawn.remove(name)

    @precondition(lambda self: len(self.model.erased) < 2)
    @rule(at=places, late=meanwhile, after_a_backup=st.booleans())
    def erase(self, at, late, after_a_backup):
        name = pick(self._known(), at)
        if after_a_backup:
            back_up()
        if connection.vendor == "sqlite":
            # The search must find the name while it is there, or it could never fail.
            traces = traces_of(name)
            assert any(".sqlite3" in one for one in traces)
            assert any(".zip/" in one for one in traces) or not after_a_backup
        self._agree_about(name, "erase", late)
        self.model.erase(name)
        finish_erasures()

    @precondition(lambda self: self._yet_to_enter() and not self.model.is_archived)
    @rule()
    def enter_a_latecomer(self):
        self._enter(self._yet_to_enter()[:1])

    @precondition(lambda self: len(self._unused_strings()) > 2 and not self.model.is_archived)
    @rule()
    def next_round(self):
        games, byes = self.arbiter.start_round(self._unused_strings()[: len(self._playing()) // 2])
        self.model.byes += byes
        for address, players, string in games:
            assert set(players) <= set(self._playing())
            self.model.games.append(game := Game(players))
            self.addresses[game], self.strings[game] = address, string

    @precondition(lambda self: self.steps > STEPS - 5 and not self.model.is_archived)
    @rule(at=places, late=meanwhile)
    def archive(self, at, late):
        """Only near the end, since little can be done after it."""
        game = pick(self._open_games() or self.model.games, at)
        assert self._insist(partial(self.arbiter.open, "archive/"), self.arbiter.agree, game, late)
        self.model.archive()
        self.final_places = _without_names(self.arbiter.standings(self._known()))
        finish_erasures()

    @precondition(lambda self: self.model.is_archived)
    @rule(at=places, winner=colours)
    def rule_on_an_archived_game(self, at, winner):
        self._rule(pick(self.model.games, at), None, "award", player="AB"[winner])

    # What must always hold

    @invariant()
    def all_is_right(self):
        """The standings come first, because the model learns from them which games still wait."""
        self.steps += 1
        self._check_the_standings()
        inbox = self.arbiter.open("inbox/")
        self._check_that_each_game_is_in_one_place(inbox)
        self._check_what_one_press_would_accept(inbox)
        self._check_that_erased_names_are_gone()

    def _check_the_standings(self):
        standings = self.arbiter.standings(self._known())
        self.model.settle([row for _place, row in standings])
        if self.model.is_archived:
            assert _without_names(standings) == self.final_places

    def _check_that_each_game_is_in_one_place(self, inbox):
        today, waiting = games_listed_in(self.arbiter.open().main), games_listed_in(inbox.main)
        assert sorted(today) == sorted(self.addresses.values())
        assert len(waiting) == len(set(waiting))

    def _check_what_one_press_would_accept(self, inbox):
        ready = {self.addresses[game] for game in self._ready_games()}
        plain = {self.addresses[one] for one in self._ready_games() if not one.were_colours_asked}
        assert plain <= self.arbiter.offered_at_one_press(inbox) <= ready

    def _check_that_erased_names_are_gone(self):
        if connection.vendor == "sqlite":
            assert [place for name in self.model.erased for place in traces_of(name)] == []

    # The steps' common parts

    def _enter(self, names):
        self.arbiter.enter(names)
        self.model.children += names

    def _drop(self, game, arrival, name_at=0):
        """Nobody sends the game of a child who was erased. A file's name may be any child's."""
        if self.model.is_archived or self.model.erased & set(game.players):
            return
        others = [name for name in (*self._known(), *STRANGERS) if name not in game.players]
        file, label = arrival.file(self.strings[game], game.players, others[:2]), next(self.labels)
        self.arbiter.drop(f"{pick(self._known(), name_at)} {label}.{file.suffix}", file.data)
        game.files[label] = file.copy

    def _read(self):
        """A file whose names don't fit may be filed under no game."""
        read_all()
        for game in self.model.games:
            suspects = [label for label, copy in game.files.items() if copy.is_suspect]
            for label in filter(self.arbiter.is_unfiled, suspects):
                del game.files[label]

    @contextmanager
    def _unread(self, game, late):
        if late:
            self._drop(game, late)
        yield
        self._read()

    def _insist(self, open_page, act, game, late):
        """When refused, she lets the files be read, deletes those with no game, and tries again."""
        page = open_page()
        with self._unread(game, late):
            is_done = act(page)
        if not is_done:
            self.arbiter.delete_the_unfiled()
        return is_done or act(open_page())

    def _rule(self, game, late, kind, **typed):
        open_page = partial(self.arbiter.rulings_page, self.addresses[game])
        if self._insist(open_page, partial(self.arbiter.rule, kind=kind, **typed), game, late):
            self.arbiter.accept_the_ruling(self.addresses[game])

    def _agree_about(self, name, action, late=None):
        own = [game for game in self._open_games() if name in game.players]
        open_page = partial(self.arbiter.question_about, name, action)
        assert self._insist(open_page, self.arbiter.agree, (own or self.model.games)[0], late)

    def _open_games(self, with_files=False):
        games = [] if self.model.is_archived else self.model.games
        return [game for game in games if not game.result and (game.files or not with_files)]

    def _games_with_files_kept(self):
        games = self._open_games(with_files=True)
        return [game for game in games if self.model.erased.isdisjoint(game.players)]

    def _ready_games(self):
        return [game for game in self._open_games() if game.is_ready]

    def _known(self):
        return [name for name in self.model.children if name not in self.model.erased]

    def _playing(self):
        return [name for name in self._known() if name not in self.model.withdrawn]

    def _withdrawn(self):
        return [name for name in self._known() if name in self.model.withdrawn]

    def _yet_to_enter(self):
        return [name for name in LATECOMERS if name not in self.model.children]

    def _unused_strings(self):
        return [string for string in SAMPLES if string not in self.strings.values()]


def _without_names(standings):
    return sorted((place, *row[1:]) for place, row in standings)
