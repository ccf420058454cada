"""No widget disturbs a station, and no station another."""

import pytest

from jeux_calcul import (
    AssignmentQuiz,
    AwaleBoard,
    Home,
    InvalidInput,
    Sumo,
    SumoBoard,
    TablesQuiz,
)
from jeux_calcul.assignments.setting import Choices, set_assignment
from jeux_calcul.assignments.stored import code_of
from jeux_calcul.reports.gathering import class_report
from jeux_calcul.station import station as stations
from jeux_calcul.station.policy import Policy, hosts_policy
from jeux_calcul.station.station import Station
from jeux_calcul.storage.classroom import Classroom
from jeux_calcul.storage.pupils import Pupil
from tests.widgets.page import Page
from tests.widgets.pupil import answer, signed_in, started

WORK = code_of(set_assignment(Choices("Devoir", questions=2), seed=1))


def test_two_stations_in_one_process_do_not_disturb_each_other(station, tmp_path):
    other = Station(Classroom(tmp_path), Policy())
    here, there = started(TablesQuiz()), started(TablesQuiz(station=other), "Tom")
    home = Page(Home(station=other))
    home.do("open", what="practice")
    assert home.widget._column.below[0].view["station"]["pupil"]["name"] == "Tom"
    answer(there)
    there.do("sign-out")
    answer(here)
    for one, name in ((station, "Léa"), (other, "Tom")):
        (figures,) = class_report(one.classroom).pupils
        assert (figures.pupil.name, figures.answers) == (name, 1)


def test_building_an_assignment_leaves_an_open_quiz_its_pupil_and_its_folder(
    station, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    quiz = started(TablesQuiz())
    work = Page(AssignmentQuiz(WORK))
    work.do("begin")
    for page in (quiz, quiz, work):
        answer(page)
    for folder, answers in ((station.classroom.records, 2), (tmp_path / "reponses", 1)):
        (record,) = folder.glob("*.jsonl")
        assert record.read_text(encoding="utf-8").count('"answer"') == answers


def test_a_record_that_cannot_be_written_is_said_by_the_widget_that_needs_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "reponses").write_text("")
    work = Page(AssignmentQuiz(WORK))
    answer(started(TablesQuiz()))
    assert (work.view["station"]["pupil"], work.view["stage"]["known"]) == (None, False)
    assert "Léa" in work.view["station"]["notice"]


def test_a_policy_reaches_a_kernel_whole(monkeypatch):
    policy = Policy(Pupil("0" * 12, "Léa"), served=True, keeps_files=False, collected="élèves")
    for name, value in policy.variables().items():
        monkeypatch.setenv(name, value)
    assert hosts_policy() == policy
    assert hosts_policy().account.name == "Léa"


def test_a_pupil_takes_the_seat_that_spells_their_name():
    page = signed_in(SumoBoard(Sumo(["Lea", "Léa"])))
    assert [seat["name"] for seat in page.view["seats"]] == ["Lea", "Léa"]


def test_two_stations_keep_their_saved_games_and_assignments_apart(tmp_path):
    pages = []
    for folder in (tmp_path / "a", tmp_path / "b"):
        folder.mkdir()
        one = Station(Classroom(folder), Policy(), folder)
        pages.append((signed_in(AwaleBoard(station=one)), Page(AssignmentQuiz(WORK, station=one))))
    board, work = pages[0]
    board.do("save-game")
    work.do("begin")
    answer(work)
    assert [len(board.do("open-games")["games"]) for board, _ in pages] == [1, 0]
    pages[1][1].do("begin")
    assert [work.view["progress"]["done"] for _, work in pages] == [1, 0]


def test_a_pupil_has_one_record_whichever_widget_hands_it_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    home, work = Page(Home()), started(AssignmentQuiz(WORK))
    answer(work)
    assert home.do("hand-in") == work.do("hand-in")
    assert home.do("hand-in")["text"].count('"answer"') == 1
    assert home.view["board"]["goal"]["share"] > 0


def test_building_an_assignment_does_not_end_a_pause(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    started(TablesQuiz())
    later = stations.time() + stations.PAUSE_SECONDS
    monkeypatch.setattr(stations, "time", lambda: later)
    work = Page(AssignmentQuiz(WORK))
    assert work.ask("begin")["stale"]
    assert work.view["station"]["pupil"] is None


def test_a_refused_change_seats_nobody():
    board = AwaleBoard()

    def change():
        with board.hold_trait_notifications():
            board.pupils, board.opponent = ["Tom", None], [None] * 3

    with pytest.raises(InvalidInput):
        change()
    board.game.play("A")
    assert (board.pupils, board.view["seats"][0]["name"]) == ([], "Joueur 1")
