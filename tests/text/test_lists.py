from dataclasses import replace

import numpy as np

from fcpengine.steps import finish
from fcpengine.surveillance import Persona, Terms, audit
from fcptrainer.reports.audit import audit_document
from fcptrainer.text.lists import first_few, part_title
from fcptrainer.text.surveillance import telling_title
from tests.support import pdf_pages


def audited(persona, hands):
    return finish(audit(persona.record(np.random.default_rng(1), hands, "P"), Terms()))


def test_only_a_cut_list_says_so():
    assert [first_few("ABC", most) for most in (3, 2)] == ["A, B and C", "A, B and 1 more"]
    assert [part_title("Hands", 5, total) for total in (5, 6)] == ["Hands", "Hands: 5 of 6"]


def test_a_report_counts_the_players_that_it_leaves_out(qapp, tmp_path):
    one = audited(Persona(), 2)
    findings = [replace(one.findings[0], name=f"P{number}") for number in range(32)]
    audit_document("Pit 4", replace(one, findings=findings), []).save(tmp_path / "report.pdf")
    text = "".join(pdf_pages(tmp_path / "report.pdf"))
    assert "clearanyone:P0,P1,P2,P3,P4,P5and26more." in text
    assert "mostevidence:30of32" in text


def test_the_telling_hands_are_counted():
    (finding,) = audited(Persona(positions=(0, 1)), 200).findings
    in_all = finding.explanation.telling_in_all
    assert 12 < in_all < 100
    assert telling_title(finding) == f"The hands that weigh most: 12 of {in_all}"
