def visit(user):
    user.open("Training", "Chart a table")
    yield "chart-a-table"
