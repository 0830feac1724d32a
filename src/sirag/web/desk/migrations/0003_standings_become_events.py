"""A pairing's columns for its sheet and its acceptance become events of its game.

Every game's derived columns are left empty by `games.0003`, and start-up derives them.
"""

from typing import Any

from django.db import migrations


def give_panels(apps: Any, _editor: Any) -> None:
    games = apps.get_model("games", "StoredGame").objects
    games.filter(viewable=False).update(shares_string=True)
    for contest in apps.get_model("desk", "Contest").objects.all():
        contest.panel = apps.get_model("accounts", "Panel").objects.create()
        # In their order, which tells who made the contest.
        for seat in contest.arbiters.through.objects.filter(contest=contest).order_by("pk"):
            contest.panel.arbiters.add(seat.account_id)
        contest.save()
        games.filter(pairing__round__contest=contest).update(panel=contest.panel)
        contest.invitation_set.update(panel=contest.panel)


def write_events(apps: Any, editor: Any) -> None:
    for pairing in apps.get_model("desk", "Pairing").objects.exclude(game=None):
        _write_events(pairing, apps.get_model("notices", "Notice").objects)
    # PostgreSQL alters no table while checks of its rows are pending, and a restore goes on to do so.
    editor.connection.check_constraints()


def _write_events(pairing: Any, notices: Any) -> None:
    game = pairing.game
    events = list(game.events.order_by("number"))

    def append(kind: str, role: str = "arbiter", at: Any = None, **facts: Any) -> int:
        at = at or (events[-1].at if events else game.created_at)
        events.append(
            game.events.create(number=len(events) + 1, kind=kind, role=role, facts=facts, at=at)
        )
        return len(events)

    own_moves = (event.at for event in events if event.kind == "moved" and not event.reported)
    photos = pairing.photos.filter(at__gte=max(own_moves, default=game.created_at)).defer("jpeg")
    sheets = [(one.sender, one.at, one.scores, one.pk) for one in photos.order_by("pk")]
    # Erasing and archiving delete the photos, and leave the scores.
    sheets = (sheets or [("arbiter", None, pairing.handed_scores, None)]) * bool(
        pairing.handed_scores
    )
    is_accepted = pairing.accepted_version == game.summary_json["version"]

    told = list(notices.filter(seat__game=game, kind="sheet").order_by("pk"))
    for notice in told:
        # It named a photo. Out of the way first, as no two notices may name the same number.
        notices.filter(pk=notice.pk).update(about=2**30 + notice.pk)
    for notice in told:
        notice.about = append("set_aside", at=notice.at, sheets=[], told=[notice.seat.role])
        notice.save()
    if is_accepted and pairing.is_disputed:
        append("accepted")
    for sender, at, scores, photo in sheets:
        # With no photo, only the last scores are left, and only the column tells of the others.
        dispute = {"contradicted": True} if pairing.is_disputed and not photo else {}
        append("handed_in", sender, at, scores=scores, photo=photo, **dispute)
    if is_accepted and not pairing.is_disputed:
        append("accepted")
    if pairing.round.contest.is_archived:
        append("archived")


class Migration(migrations.Migration):
    dependencies = [("desk", "0002_panels_and_recipients"), ("notices", "0002_sheet_set_aside")]

    operations = [migrations.RunPython(give_panels), migrations.RunPython(write_events)]
