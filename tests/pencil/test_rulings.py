"""Tables and grids on a page that is flat already."""

import numpy as np

from sirag.pencil.flat import Flat
from sirag.pencil.forms import read_table
from sirag.pencil.rulings import Ruled, ways_of

TABLE = [425, 455, 520, 550, 620, 650, 720, 750, 820]


def page(*blocks):
    darkness = np.zeros((640, 860), np.float32)
    for xs, ys in blocks:
        for x in xs:
            darkness[ys[0] : ys[-1] + 2, x : x + 2] = 0.6
        for y in ys:
            darkness[y : y + 2, xs[0] : xs[-1] + 2] = 0.6
    everywhere = np.ones(darkness.shape, bool)
    return Flat.of(darkness, everywhere, everywhere)


def ruled(*blocks):
    return ways_of(page(*blocks))[0][1]


def columns(blocks):
    (table,) = [block for block in blocks if block.is_a_table]
    return [5 * round(x / 5) for x in table.xs]


def test_a_grid_whose_rows_go_on_into_the_tables_is_told_from_it():
    blocks = ruled((range(35, 411, 25), range(200, 576, 25)), (TABLE, range(75, 576, 25)))
    assert columns(blocks) == [410, *TABLE]
    assert [len(board.xs) for block in blocks for board in block.boards()] == [16]


def test_a_fold_parts_no_column_but_the_line_between_the_halves_does():
    long_lines = [([x], [0, 638]) for x in (485, 620)]
    assert columns(ruled((TABLE, range(150, 451, 25)), *long_lines)) == TABLE


def test_a_table_may_touch_the_top_and_the_foot_of_the_picture():
    table = Ruled(TABLE, range(5, 636, 90))
    assert read_table(page(table), table).moves == 0


def test_a_table_is_told_from_a_grid_one_row_above_it():
    grid = range(440, 741, 20), range(20, 321, 20)
    blocks = ruled(grid, (TABLE, range(340, 621, 20)))
    assert columns(blocks) == TABLE
    assert [len(board.ys) for block in blocks for board in block.boards()] == [16]


def test_a_lined_page_between_its_edges_and_margins_is_no_table():
    blocks = ruled(([40, 70, 770, 820], range(50, 601, 25)))
    assert [block.is_a_table for block in blocks] == [False]
