from fcptrainer.storage import results
from fcptrainer.storage.trainees import Trainee, save_trainee


def test_everyones_results_are_read_in_one_pass(db):
    people = [save_trainee(db, name) for name in ("Ann", "Bo", "Cy")]
    calls = [results.new_result("dealer", str(number)) for number in range(4)]
    for number, call in enumerate(calls):
        results.save(db, people[2 * (number % 2)], [call])
    statements = []
    with db.connected() as connection:
        connection.set_trace_callback(statements.append)
    records = results.all_records(db)[-3:]
    assert [each.results for each in records] == [calls[::2], [], calls[1::2]]
    assert sum("FROM results" in each for each in statements) == 1
    assert records == [results.record_of(db, each) for each in people]
    assert results.record_of(db, Trainee("gone", "Di")).results == []
