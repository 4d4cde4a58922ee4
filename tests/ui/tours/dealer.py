def visit(user):
    user.open("Training", "Check the dealer")
    yield "dealer"
    user.press("f")
    yield "dealer-called"
