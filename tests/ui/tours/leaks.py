def visit(user):
    user.open("Training", "See the leak")
    yield "leak"
