"""What users read is in American English."""

import ast
import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
BRITISH = re.compile(
    r"(?:col|fav|behavi|neighb|hon)our|licence|practis|analys(?:e\b|ed|ing)|centre|metre|\bgrey"
    r"|(?:recogn|organ|summar|minim|maxim|random|memor|custom)is|(?:lab|mod|canc|trav)ell(?:ed|ing)"
    r"|back-up|pay-out|per cent|judgement|whilst|learnt|rubbish",
    re.IGNORECASE,
)


def phrases_in(path):
    """A text of one word is a stored name or a key, which stays as it is. So is `code`."""
    text = path.read_text("utf-8")
    if path.suffix != ".py":
        return [re.sub(r"`[^`]*`", "", text)]
    constants = (node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Constant))
    return [each.value for each in constants if " " in str(each.value)]


def test_the_program_its_help_and_its_docs():
    patterns = (
        "fcptrainer/**/*.py",
        "engine/**/*.py",
        "resources/*/help/**/*.*",
        "docs/*.md",
        "*.md",
    )
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    found = {
        (path.name, word)
        for path in paths
        for phrase in phrases_in(path)
        for word in BRITISH.findall(str(phrase))
    }
    assert (len(paths) > 500, found) == (True, set())
