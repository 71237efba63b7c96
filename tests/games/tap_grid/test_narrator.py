from gridshift.games.tap_grid import LIGHT_GRID, LIGHTS, SHAPE_SHIFT, SHAPES

TILES = SHAPES.parse_board("0001/0000/1003/0003")
LAMPS = LIGHTS.parse_board("010/111/010")


def test_a_tap_on_a_tile_gives_every_change_by_shape():
    narrator = SHAPE_SHIFT.narrator
    assert narrator.report(TILES, "C3", full=False) == (
        "C3 now triangle.",
        "B3, C2 and D3 triangle, C4 circle.",
    )
    assert narrator.outcome(TILES, "D4", full=False) == "D4 now circle. C4 circle, D3 triangle."
    assert narrator.outcome(TILES, "D4", full=True) == (
        "D4 now circle. C4 circle, D3 triangle. 13 circles, 3 triangles."
    )


def test_totals():
    assert SHAPE_SHIFT.narrator.totals(SHAPES.grid(TILES)) == "12 circles, 2 triangles, 2 diamonds."
    assert LIGHT_GRID.narrator.totals(LIGHTS.grid(LAMPS)) == "5 lights on."
    assert LIGHT_GRID.narrator.totals(LIGHT_GRID.palette.blank(3)) == "No lights on."


def test_a_tap_on_a_light_says_how_many_are_left():
    outcome = LIGHT_GRID.narrator.outcome
    assert outcome(LAMPS, "A1", full=False) == "A1 now on. 4 lights on."
    assert outcome(LAMPS, "A1", full=True) == "A1 now on. 4 lights on. A2 and B1 off."
    assert outcome(LAMPS, "B2", full=False) == "B2 now off."


def test_where_a_kind_is():
    assert SHAPE_SHIFT.narrator.locate(SHAPES.grid(TILES), "diamond") == "2 diamonds: C4, D4."
    assert SHAPE_SHIFT.narrator.locate(SHAPES.grid(TILES), "square") == "No squares."
    assert LIGHT_GRID.narrator.locate(LIGHTS.grid(LAMPS), "off") == "4 lights off: A1, A3, C1, C3."
    assert LIGHT_GRID.narrator.locate(LIGHT_GRID.palette.blank(3), "on") == "No lights on."


def for_circles(question, cell=0, notes=()):
    return SHAPE_SHIFT.narrator.answer_for_aim(
        question, SHAPES.parse_board("0033/0322/3333/2230"), "0", cell, dict(notes)
    )


def test_the_needs_are_sixteen_numbers_by_row():
    assert for_circles("needs") == "A: 0, 0, 1, 1. B: 0, 1, 2, 2. C: 1, 1, 1, 1. D: 2, 2, 1, 0."
    assert for_circles("finished") == "Finished: A1, A2, B1, D4."
    assert SHAPE_SHIFT.narrator.answer_for_aim("finished", TILES, "2", 0, {}) == "No tile is finished."


def test_a_tiles_places_leave_out_what_is_crossed_out_by_the_aim_or_by_a_note():
    assert for_circles("places", 6) == "B3 needs 2 steps. Places left: B3, B4 and C3."
    assert for_circles("places", 6, {7: "none", 10: "one"}) == "B3 needs 2 steps. Places left: B3 and C3."
    assert for_circles("places", 8, {9: "none", 12: "none"}) == "C1 needs 1 step. No place is left."
    assert for_circles("places", 0) == "A1 is finished."


def test_a_tap_tells_the_new_needs():
    assert SHAPE_SHIFT.narrator.new_needs(TILES, "D4", "0") == "C4 needs 0, D3 needs 3, D4 needs 0."
