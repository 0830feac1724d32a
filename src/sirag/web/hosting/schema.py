"""Which migrations the database has, and its models as they were then."""

from collections.abc import Iterable, Sequence

from django.db import connection, models
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

Migration = tuple[str, str]


def applied_migrations() -> list[Migration]:
    return sorted(MigrationRecorder(connection).applied_migrations())


def missing_migrations() -> list[Migration]:
    return sorted(set(MigrationLoader(None).graph.nodes) - set(applied_migrations()))


def unknown_among(migrations: Iterable[Sequence[str]]) -> bool:
    """Whether a newer version has been at work."""
    graph = MigrationLoader(None).graph
    return any((app, name) not in graph.nodes for app, name in migrations)


def models_at(migrations: Iterable[Sequence[str]]) -> list[type[models.Model]]:
    nodes = [(app, name) for app, name in migrations]
    state = MigrationLoader(None).project_state(nodes)
    return list(state.apps.get_models(include_auto_created=True))
