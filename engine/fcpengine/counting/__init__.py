"""The compiled core: how many of the dealer's possible hands are worth at most so much?

`queries` is the way in. Importing any module here loads numba.
"""
