"""Two requests at once, made to meet at a chosen point."""

from concurrent.futures import ThreadPoolExecutor, wait
from unittest.mock import patch

from django.db import connection, connections

POINTS = ("before its first write", "after its first write")
BEFORE_COMMIT = "before its first commit"
_LONG_ENOUGH = 0.4


def _closing(call):
    try:
        return call()
    finally:
        connection.close()


def meeting(first, second, point=POINTS[1], after=("INSERT", "UPDATE", "DELETE")):
    """`first` stops at the point until `second` has ended, or is seen to wait for it.

    `after` is how the statements begin that count as writes.
    """
    with ThreadPoolExecutor(1) as pool:
        other = []

        def let_the_other_in():
            if not other:
                other.append(pool.submit(_closing, second))
                wait(other, _LONG_ENOUGH)

        def watch(execute, sql, *rest):
            writes = sql.startswith(after)
            locks = sql.startswith("BEGIN") or "pg_advisory_lock" in sql or "FOR UPDATE" in sql
            if (writes or locks) and point == POINTS[0]:
                let_the_other_in()
            done = execute(sql, *rest)
            if writes and point == POINTS[1]:
                let_the_other_in()
            return done

        def commit(commit=connection.commit):
            if point == BEFORE_COMMIT:
                let_the_other_in()
            commit()

        with (
            connection.execute_wrapper(watch),
            patch.object(connections["default"], "commit", commit),
        ):
            answer = first()
        return answer, other[0].result()
