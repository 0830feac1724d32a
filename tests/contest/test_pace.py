from datetime import UTC, date, datetime

from sirag.contest.pace import Pace, Period, day_of, morning_of

JULY_1 = date(2027, 7, 1)


def test_days_are_those_of_bucharest_also_when_the_clocks_change():
    assert day_of(datetime(2027, 10, 30, 21, 30, tzinfo=UTC)) == date(2027, 10, 31)
    assert day_of(datetime(2027, 10, 31, 21, 30, tzinfo=UTC)) == date(2027, 10, 31)
    hours = [morning_of(date(2027, 10, day)).astimezone(UTC).hour for day in (30, 31)]
    assert hours == [6, 7]


def test_a_move_a_day_ends_in_time_and_one_in_three_days_does_not():
    def pace(moves):
        return Pace(JULY_1, date(2027, 7, 30), JULY_1, JULY_1, tiles_placed=moves * 7 // 2)

    assert not pace(12).is_too_slow(date(2027, 7, 13))
    assert pace(4).is_too_slow(date(2027, 7, 13))


def test_absences_that_overlap_count_once():
    camps = [Period(date(2027, 7, 2), date(2027, 7, 6)), Period(date(2027, 7, 4), date(2027, 7, 8))]
    assert Pace(JULY_1, JULY_1, JULY_1, JULY_1, camps).days_waiting(date(2027, 7, 10)) == 2
