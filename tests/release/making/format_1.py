"""A summer's data, made by the first release."""

import summer  # isort: skip (it sets Django up)

from sirag.contest.rosters import Entrant
from sirag.rules import TileString
from sirag.web.accounts.models import Account, Invitation
from sirag.web.desk.actions import pairing, players, rounds
from sirag.web.desk.models import Contest
from sirag.web.games.models import Seat

account = Account(email=summer.ARBITER["email"], name="Dl Pop", is_owner=True)
account.set_password(summer.ARBITER["password"])
account.save()
summer.desk.force_login(account)


def new_contest(name, children):
    contest = Contest.objects.create(name=name, **summer.CONTEST)
    contest.arbiters.add(account)
    entrants = [Entrant(one, "Pop", 2016, None, f"{one}@example.org") for one in children]
    players.enter(contest, entrants)
    strings = pairing.Strings([TileString(summer.GAME["string"])], one_a_round=True)
    pairing.prepare(contest, pairing.Method.ROUND_ROBIN, strings)
    rounds.start_prepared(contest)
    return contest, [one.game for one in contest.pairings.exclude(game=None)]


def mail_keys():
    return [seat.mail_key for seat in Seat.objects.order_by("pk") if seat.mail_key and seat.email]


friends = summer.games_between_friends(mail_keys)
games = friends | summer.contests_on_the_server(new_contest)
Invitation.objects.create(contest=Contest.objects.first())
summer.finish(games, files=summer.files_of(friends), links=summer.links_given_out(mail_keys))
