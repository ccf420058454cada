"""Answers to an assignment, as a record holds them."""

from jeux_calcul.station.learner import answer_entry
from jeux_calcul.storage.pupils import Pupil, id_for
from jeux_calcul.storage.record import Record
from tests.widgets.pupil import right_answer, wrong_answer


def pupil(name):
    return Pupil(id_for(name), name)


def answers(assignment, name, wrong=(), upto=None, at=None):
    who = id_for(name)
    entries = []
    for place, question in enumerate(assignment.questions_for(who)[:upto]):
        typed = (wrong_answer if place in wrong else right_answer)(question)
        entry = answer_entry(question, typed, 2000, "test", [], f"{assignment.key}/{who}#0", place)
        entries.append(entry | ({"at": at} if at else {}))
    return entries


def handed(name, entries):
    """The file that a pupil downloads."""
    record = Record(pupil(name))
    record.append(entries)
    return record.text().encode()
