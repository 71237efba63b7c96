"""What every game's Path promises. Each game's own tests prove that a level needs its ideas."""

import gzip
import json
import re
from collections import defaultdict
from datetime import date
from hashlib import sha256
from itertools import groupby

import pytest

from gridshift.games import GAMES
from gridshift.games.line import Line
from gridshift.games.path import FOLDER, path_of
from gridshift.games.search import finish
from tests.games.sampling import is_speakable
from tests.known_answers import ROOT
from tools.levels.likeness import LIKENESS

RELEASED = {
    "node-shift": (72, "5f524a06e4f90151"),
    "shape-shift": (66, "ffa593f4e16f1d16"),
    "light-grid": (66, "6ebdb632e007b3af"),
    "colour-sort": (72, "412db219ec56ece8"),
}
"""How many levels commit d3425c3 released, and a digest of their numbers, boards and goals."""


@pytest.fixture
def path(game):
    return path_of(game.id)


def test_released_levels_keep_their_numbers_boards_and_goals(game, path):
    count, digest = RELEASED[game.id]
    text = "\n".join(f"{level.number} {level.board} {level.goal}" for level in path.levels[:count])
    assert sha256(text.encode()).hexdigest()[:16] == digest


def test_sixty_levels_run_in_order_through_eight_chapters(game, path):
    assert len(path.levels) >= 60
    assert len({chapter.id for chapter in path.chapters}) == len(path.chapters) >= 8
    assert [level.number for level in path.levels] == list(range(1, len(path.levels) + 1))
    runs = [chapter for chapter, _ in groupby(level.chapter for level in path.levels)]
    assert runs == [chapter.id for chapter in path.chapters]
    assert path.levels[0].optimal <= 2
    assert path.levels[0].guidance


def test_each_level_has_its_optimum_and_its_chapters_ideas(game, path):
    for level in path.levels:
        start = Line.parse(game, level.board)
        best = finish(game.search(start.board, level.goal))
        assert (start.start_text, start.won) == (level.board, None), level
        assert (len(best), start.play(*best).won) == (level.optimal, level.goal), level
        # A course for the daily teaches a method, which its game's own tests follow.
        if level not in path.daily_course_levels:
            grade = finish(game.coach.grade(start.board, level.goal, best))
            assert set(path.chapter(level.chapter).ideas) <= set(grade.ideas), level


def test_a_dated_level_is_the_daily_of_a_day_before_the_first_release():
    dated = [(game, level) for game in GAMES.values() for level in path_of(game.id).levels if level.date]
    assert dated
    for game, level in dated:
        assert level.date < "2026-12-25"
        assert game.rules.format_board(finish(game.daily(date.fromisoformat(level.date)))) == level.board


def test_guided_moves_begin_a_shortest_solution(game, path):
    for level in (level for level in path.levels if level.guidance or level.guided_moves):
        line = Line.parse(game, level.board, " ".join(level.guided_moves))
        assert line.moves == level.guided_moves, level
        assert len(line.moves) + len(finish(game.search(line.board, level.goal))) == level.optimal, level
        assert len(level.guidance) - len(level.guided_moves) in (0, 1), level
        assert all(map(is_speakable, level.guidance)), level


def test_each_chapter_teaches_known_ideas_with_an_example_of_its_own(game, path):
    boards = {level.board for level in path.levels}
    for chapter in path.chapters:
        assert chapter.title, chapter
        assert set() < set(chapter.ideas) <= {idea.id for idea in game.coach.ideas}, chapter
        board, code, caption = chapter.example
        line = Line.parse(game, board, code)
        assert (line.start_text, line.code) == (board, code), chapter
        assert line.moves, chapter
        assert board not in boards, chapter
        assert is_speakable(chapter.text), chapter
        assert is_speakable(caption), chapter


def test_a_chapters_text_its_caption_and_the_guide_share_no_sentence(game, path):
    sections = json.loads((ROOT / "web/src/games" / game.id / "guide.json").read_bytes())["sections"]
    guide = [part for section in sections for part in section["text"] if isinstance(part, str)]
    for chapter in path.chapters:
        texts = (chapter.text, chapter.example.caption, " ".join(guide))
        text, caption, advice = (set(re.split(r"(?<=[.?!]) ", each)) for each in texts)
        assert text & caption == text & advice == caption & advice == set(), chapter.id


def test_no_level_is_a_mirror_image_rotation_or_recolouring_of_another(game, path):
    alike = defaultdict(list)
    for level in path.levels:
        alike[LIKENESS[game.id](level.board, level.goal)].append(level.number)
    assert [numbers for numbers in alike.values() if len(numbers) > 1] == []


@pytest.mark.parametrize(
    ("game_id", "board", "alike", "unlike"),
    [
        ("node-shift", "RrBu/WuWu", "WuRl/BuBu", "BuRr/WuWu"),
        ("shape-shift", "120/000/000", "111/311/211", "210/000/000"),
        ("light-grid", "110/000/000", "000/001/001", "101/000/000"),
        ("colour-sort", "acca/abcb/cabb/-", "-/dfee/fddf/fede", "acca/abcb/cbab/-"),
    ],
)
def test_likeness_sees_through_a_disguise_and_no_further(game_id, board, alike, unlike):
    forms = [LIKENESS[game_id](text, GAMES[game_id].rules.goals[0]) for text in (alike, board, unlike)]
    assert forms[0] == forms[1] != forms[2]


def test_all_the_levels_add_at_most_40_kb():
    sizes = [len(gzip.compress(file.read_bytes())) for file in FOLDER.glob("*.json")]
    assert 0 < sum(sizes) <= 40_000
