"""Reading a run-down. If a file is misread, the fault is in one of three steps:

    sheets/     the file becomes grids of text: encodings, workbooks and their limits
    layout/     a grid becomes an `Entry` for each hand: headers, columns, titles and remarks
    checking/   the entries become rounds: cards, actions, money, bad rows and warnings

`reading` takes the first two steps, and whatever they cannot be sure of becomes one of `questions`.
The file is read again after each answer. A case stores the entries, and is checked after every
edit, which redoes only the pieces that it changes. The last two steps share the words in
`vocabulary` and `hand_names`.
"""
