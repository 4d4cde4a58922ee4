"""The database's format. Migration n takes version n - 1 to n, and also builds new files.

Once a migration is released it never changes: add another.
"""

APPLICATION_ID = 0x46435054  # "FCPT"

# Python functions of one argument that migrations may call. SQLite's own text for a float may
# lose its last digits.
FUNCTIONS = {"python_repr": repr}


def _exact_text(column: str) -> str:
    """SQL for a float as Python writes it. A damaged cell stays damaged, and fails nothing."""
    return f"CASE typeof({column}) WHEN 'real' THEN python_repr({column}) ELSE quote({column}) END"


MIGRATIONS: list[tuple[str, ...]] = [
    (
        """CREATE TABLE trainees (
            id INTEGER PRIMARY KEY,
            uid TEXT NOT NULL UNIQUE,  -- the same on every computer
            name TEXT NOT NULL
        )""",
        """CREATE TABLE hands (
            id INTEGER PRIMARY KEY,
            trainee INTEGER NOT NULL REFERENCES trainees ON DELETE CASCADE,
            played_at TEXT NOT NULL,  -- ISO 8601, UTC
            player TEXT NOT NULL,
            dealer TEXT NOT NULL,  -- all six cards, up-card first
            seen TEXT NOT NULL,  -- what was shown of them
            dead TEXT NOT NULL,  -- other seats' cards that were shown
            known INTEGER NOT NULL,
            viewing TEXT NOT NULL,
            bonus TEXT NOT NULL,
            action TEXT NOT NULL,
            best TEXT NOT NULL,
            wins INTEGER NOT NULL,
            total INTEGER NOT NULL,
            ev_fold REAL NOT NULL,
            ev_raise_1 REAL NOT NULL,
            ev_raise_3 REAL NOT NULL,
            correct INTEGER NOT NULL,
            cost REAL NOT NULL,  -- antes given up against perfect play
            net INTEGER NOT NULL,  -- antes won
            seconds REAL NOT NULL,
            timed_out INTEGER NOT NULL,
            drill TEXT NOT NULL,  -- 'natural', or why the hand was chosen
            standard TEXT NOT NULL,  -- what `correct` was judged by
            obvious INTEGER NOT NULL,
            kind TEXT NOT NULL
        )""",
        "CREATE INDEX hands_by_trainee ON hands (trainee)",
        """CREATE TABLE reviews (  -- kinds of hand that were misplayed, and when each is due again
            trainee INTEGER NOT NULL REFERENCES trainees ON DELETE CASCADE,
            kind TEXT NOT NULL,
            due TEXT NOT NULL,  -- a local date
            reviewed TEXT,  -- the last one on which it was reviewed
            stability REAL,  -- this and the next are FSRS's; NULL before the first review
            difficulty REAL,
            PRIMARY KEY (trainee, kind)
        )""",
        """CREATE TABLE cases (
            id INTEGER PRIMARY KEY,
            uid TEXT NOT NULL UNIQUE,
            title TEXT NOT NULL,
            dealt_order INTEGER NOT NULL,
            gaps_unrelated INTEGER NOT NULL,
            one_in INTEGER NOT NULL,
            hands_per_hour REAL NOT NULL
        )""",
        """CREATE TABLE case_rows (  -- as typed, whether or not they can be read
            case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
            number INTEGER NOT NULL,
            player TEXT NOT NULL,
            hand TEXT NOT NULL,
            player_cards TEXT NOT NULL,
            up_card TEXT NOT NULL,
            hole_cards TEXT NOT NULL,
            action TEXT NOT NULL,
            ante TEXT NOT NULL,
            dealer TEXT NOT NULL,
            time TEXT NOT NULL,
            note TEXT NOT NULL,
            skipped INTEGER NOT NULL,
            PRIMARY KEY (case_id, number)
        )""",
        """CREATE TABLE results (  -- a lesson passed, or one call in a drill
            uid TEXT PRIMARY KEY,
            trainee INTEGER NOT NULL REFERENCES trainees ON DELETE CASCADE,
            at TEXT NOT NULL,
            kind TEXT NOT NULL,  -- 'lesson', 'watch' or 'dealer'
            subject TEXT NOT NULL,  -- which lesson, player or error
            present INTEGER NOT NULL,  -- there was something to catch
            called INTEGER NOT NULL,  -- the trainee said so
            hands INTEGER NOT NULL  -- watched before the call
        )""",
        """CREATE TABLE attempts (
            uid TEXT PRIMARY KEY,
            trainee INTEGER NOT NULL REFERENCES trainees ON DELETE CASCADE,
            at TEXT NOT NULL,
            exam TEXT NOT NULL,  -- the whole exam file
            answers TEXT NOT NULL,  -- a JSON list
            seconds REAL NOT NULL,  -- used so far
            interruptions INTEGER NOT NULL,
            scores TEXT NOT NULL  -- JSON, for each section [right, asked]; empty until marked
        )""",
    ),
    # SQLite changes a constraint only by rebuilding the table.
    (
        """CREATE TABLE new_hands (
            id INTEGER PRIMARY KEY,
            trainee INTEGER NOT NULL REFERENCES trainees ON DELETE CASCADE,
            played_at TEXT NOT NULL,  -- ISO 8601, UTC
            player TEXT NOT NULL,
            dealer TEXT NOT NULL,  -- all six cards, up-card first
            seen TEXT NOT NULL,  -- what was shown of them
            dead TEXT NOT NULL,  -- other seats' cards that were shown
            known INTEGER NOT NULL,
            viewing TEXT NOT NULL,
            bonus TEXT NOT NULL,
            action TEXT NOT NULL,
            best TEXT NOT NULL,
            wins INTEGER NOT NULL,
            total INTEGER NOT NULL,
            ev_fold REAL NOT NULL,
            ev_raise_1 REAL NOT NULL,
            ev_raise_3 REAL,  -- NULL in a game that has no such raise
            correct INTEGER NOT NULL,
            cost REAL NOT NULL,  -- antes given up against perfect play
            net INTEGER NOT NULL,  -- antes won
            seconds REAL NOT NULL,
            timed_out INTEGER NOT NULL,
            drill TEXT NOT NULL,  -- 'natural', or why the hand was chosen
            standard TEXT NOT NULL,  -- what `correct` was judged by
            obvious INTEGER NOT NULL,
            kind TEXT NOT NULL,
            game TEXT NOT NULL DEFAULT 'four-card',  -- or 'three-card'
            asks TEXT NOT NULL DEFAULT '',  -- the side of a topic that it was dealt to test
            helped INTEGER NOT NULL DEFAULT 0,  -- the strategy card was open
            recalled TEXT NOT NULL DEFAULT '',  -- what a flash was taken for, if that was asked
            misread INTEGER NOT NULL DEFAULT 0  -- and the answer suited that, or he did not see
        )""",
        "INSERT INTO new_hands SELECT *, 'four-card', '', 0, '', 0 FROM hands",
        "DROP TABLE hands",
        "ALTER TABLE new_hands RENAME TO hands",
        "CREATE INDEX hands_by_trainee ON hands (trainee)",
        """CREATE TABLE new_reviews (
            trainee INTEGER NOT NULL REFERENCES trainees ON DELETE CASCADE,
            kind TEXT NOT NULL,
            due TEXT NOT NULL,
            reviewed TEXT,
            stability REAL,
            difficulty REAL,
            game TEXT NOT NULL DEFAULT 'four-card',
            passed INTEGER NOT NULL DEFAULT 0,  -- since it fell due: 1 for below, plus 2 for above
            PRIMARY KEY (trainee, game, kind)
        )""",
        """INSERT INTO new_reviews (rowid, trainee, kind, due, reviewed, stability, difficulty)
            SELECT rowid, * FROM reviews""",
        "DROP TABLE reviews",
        "ALTER TABLE new_reviews RENAME TO reviews",
        """CREATE TABLE milestones (  -- what the coach keeps beside the hands
            id INTEGER PRIMARY KEY,
            trainee INTEGER NOT NULL REFERENCES trainees ON DELETE CASCADE,
            game TEXT NOT NULL,
            at TEXT NOT NULL,  -- ISO 8601, UTC
            kind TEXT NOT NULL,  -- 'path', 'reading' or 'readiness'
            subject TEXT NOT NULL,  -- which step, or under which conditions
            detail TEXT NOT NULL  -- JSON
        )""",
        "ALTER TABLE cases ADD COLUMN game TEXT NOT NULL DEFAULT 'four-card'",
        "ALTER TABLE cases ADD COLUMN called_after INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE cases ADD COLUMN table_name TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE cases ADD COLUMN date TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE cases ADD COLUMN operator TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE cases ADD COLUMN number TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE cases ADD COLUMN narrative TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE case_rows ADD COLUMN result TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE case_rows ADD COLUMN net TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE case_rows ADD COLUMN side_bet TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE case_rows ADD COLUMN second_side_bet TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE results ADD COLUMN game TEXT NOT NULL DEFAULT 'four-card'",
        "ALTER TABLE results ADD COLUMN fault TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE results ADD COLUMN accuracy REAL NOT NULL DEFAULT 0",
        "ALTER TABLE results ADD COLUMN seconds REAL NOT NULL DEFAULT 0",
        "ALTER TABLE attempts ADD COLUMN claimed TEXT NOT NULL DEFAULT ''",
        """CREATE TABLE totals (  -- of blocks of hands; any row may be deleted, and is made again
            trainee INTEGER NOT NULL,
            block INTEGER NOT NULL,  -- the hands whose id >> 11 is this
            game TEXT NOT NULL,
            checksum INTEGER NOT NULL,
            content BLOB NOT NULL,  -- see totals.py
            PRIMARY KEY (block, trainee, game)
        )""",
        # Whichever program changes a hand, its totals go in the same transaction.
        # A new id takes everyone's, since a REPLACE deletes without a trigger.
        """CREATE TRIGGER hand_added AFTER INSERT ON hands BEGIN
            DELETE FROM totals WHERE block = new.id >> 11;
        END""",
        """CREATE TRIGGER hand_deleted AFTER DELETE ON hands BEGIN
            DELETE FROM totals WHERE trainee = old.trainee AND block = old.id >> 11;
        END""",
        """CREATE TRIGGER hand_changed AFTER UPDATE ON hands BEGIN
            DELETE FROM totals WHERE trainee = old.trainee AND block = old.id >> 11;
            DELETE FROM totals WHERE block = new.id >> 11;
        END""",
    ),
    (
        # An answer, like `dealt_order` and `gaps_unrelated`: 0 if it has not been asked, 1 for
        # yes, 2 for no and 3 for not known. A box that was left unticked was never an answer.
        "ALTER TABLE cases ADD COLUMN prompted INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE cases ADD COLUMN sources TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE cases ADD COLUMN reader_notes TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE cases ADD COLUMN draft TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE cases ADD COLUMN casino TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE cases ADD COLUMN currency TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE cases ADD COLUMN video TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE cases ADD COLUMN signoff TEXT NOT NULL DEFAULT ''",
        """CREATE TABLE case_log (  -- see case_log.py
            id INTEGER PRIMARY KEY,
            case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
            uid TEXT NOT NULL,
            at TEXT NOT NULL,  -- ISO 8601
            who TEXT NOT NULL,
            act TEXT NOT NULL,
            subject TEXT NOT NULL,
            note TEXT NOT NULL,
            row_changes TEXT NOT NULL,  -- a line of JSON for each: number, before, after
            setting_changes TEXT NOT NULL,  -- a JSON list of: name, before, after
            UNIQUE (case_id, uid)
        )""",
        "ALTER TABLE case_rows ADD COLUMN third_side_bet TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE case_rows ADD COLUMN other_bet TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE case_rows ADD COLUMN table_name TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE case_rows ADD COLUMN sitting TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE case_rows ADD COLUMN player_id TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE case_rows ADD COLUMN dealer_id TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE case_rows ADD COLUMN board TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE attempts ADD COLUMN voided TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE trainees ADD COLUMN number TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE results ADD COLUMN timed INTEGER NOT NULL DEFAULT 0",
        """CREATE TABLE dealer_audits (
            uid TEXT PRIMARY KEY,
            dealer TEXT NOT NULL,
            employee_id TEXT NOT NULL,
            date TEXT NOT NULL,  -- a local date
            table_name TEXT NOT NULL,
            auditor TEXT NOT NULL,
            leak_ids TEXT NOT NULL,  -- with spaces between
            note TEXT NOT NULL
        )""",
        """CREATE TABLE new_hands (  -- what was dealt, and what it won
            id INTEGER PRIMARY KEY,
            trainee INTEGER NOT NULL REFERENCES trainees ON DELETE CASCADE,
            game TEXT NOT NULL,
            played_at TEXT NOT NULL,  -- ISO 8601, UTC
            viewing TEXT NOT NULL,
            drill TEXT NOT NULL,  -- 'natural', or why the hand was chosen
            bonus TEXT NOT NULL,
            net NUMERIC NOT NULL,  -- antes won; if it ends on a check, by best play from there
            player TEXT NOT NULL,
            dealer TEXT NOT NULL,  -- all his cards, any up-card first
            board TEXT NOT NULL,  -- the shared cards in order; empty in a game that has none
            dead TEXT NOT NULL,  -- other seats' cards that were shown
            flashed TEXT NOT NULL  -- which card of the board showed early, if any: 'flop' or 'turn'
        )""",
        """INSERT INTO new_hands SELECT
            id, trainee, game, played_at, viewing, drill, bonus, net, player, dealer, '', dead, ''
            FROM hands""",
        """CREATE TABLE decisions (  -- one for each street that was decided
            hand INTEGER NOT NULL REFERENCES hands ON DELETE CASCADE,
            street INTEGER NOT NULL,  -- from 0
            known INTEGER NOT NULL,  -- how many of the dealer's cards were shown
            correct INTEGER NOT NULL,
            timed_out INTEGER NOT NULL,
            obvious INTEGER NOT NULL,
            helped INTEGER NOT NULL,  -- the strategy card was open
            misread INTEGER NOT NULL,  -- the answer suited `recalled`, or he did not see
            best_ev REAL NOT NULL,  -- the highest in `ev`, so that sums need not parse that
            cost REAL NOT NULL,  -- antes given up against perfect play
            seconds REAL NOT NULL,
            seen TEXT NOT NULL,  -- what was shown of the dealer's cards
            board_seen TEXT NOT NULL,  -- and of the board's, with ?? for one not seen
            action TEXT NOT NULL,
            best TEXT NOT NULL,  -- one action, or several that tie
            ev TEXT NOT NULL,  -- a JSON object: in antes, for each action that was allowed
            wins INTEGER,  -- of `total` dealer's hands; NULL in a game that does not count them
            total INTEGER,
            standard TEXT NOT NULL,  -- what `correct` was judged by
            kind TEXT NOT NULL,
            asks TEXT NOT NULL,  -- the side of a topic that it was dealt to test
            recalled TEXT NOT NULL,  -- what a flash was taken for, if that was asked
            PRIMARY KEY (hand, street)
        ) WITHOUT ROWID""",
        f"""INSERT INTO decisions SELECT
            id, 0, known, correct, timed_out, obvious, helped, misread,
            max(ev_fold, ev_raise_1, ifnull(ev_raise_3, ev_fold)), cost, seconds,
            seen, '', action, best,
            '{{"fold":' || {_exact_text("ev_fold")} || ',"raise_1":' || {_exact_text("ev_raise_1")}
                || CASE WHEN ev_raise_3 IS NULL THEN ''
                    ELSE ',"raise_3":' || {_exact_text("ev_raise_3")} END || '}}',
            wins, total, standard, kind, asks, recalled
            FROM hands""",
        "DROP TABLE hands",  # and with it, its triggers
        "DROP TABLE totals",
        "ALTER TABLE new_hands RENAME TO hands",
        "CREATE INDEX hands_by_trainee ON hands (trainee)",
        "CREATE INDEX decisions_recalled ON decisions (hand) WHERE recalled != ''",
        """CREATE TABLE new_reviews (  -- topics that were misplayed, and when each is due again
            trainee INTEGER NOT NULL REFERENCES trainees ON DELETE CASCADE,
            kind TEXT NOT NULL,  -- the topic
            due TEXT NOT NULL,  -- a local date
            reviewed TEXT,  -- the last one on which it was reviewed
            stability REAL,  -- this and the next are FSRS's; NULL before the first review
            difficulty REAL,
            game TEXT NOT NULL,
            passed INTEGER NOT NULL,  -- since it fell due: 1 for below, plus 2 for above
            PRIMARY KEY (trainee, game, kind)
        )""",
        """INSERT INTO new_reviews
            (rowid, trainee, kind, due, reviewed, stability, difficulty, game, passed)
            SELECT rowid, * FROM reviews""",
        "DROP TABLE reviews",
        "ALTER TABLE new_reviews RENAME TO reviews",
    ),
]
