"""Two requests at once, made to meet at a chosen point."""

from concurrent.futures import ThreadPoolExecutor, wait

from django.db import connection

POINTS = ("before its first write", "after its first write")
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
            if writes:
                let_the_other_in()
            return done

        with connection.execute_wrapper(watch):
            answer = first()
        return answer, other[0].result()
