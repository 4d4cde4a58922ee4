from fcptrainer.cli.main import COMMANDS, build_parser


def commands_of(parser):
    return list(parser._subparsers._group_actions[0].choices)


def test_each_command_is_listed_under_the_module_that_has_it():
    assert commands_of(build_parser()) == [x for own in COMMANDS.values() for x in own]
    for own in COMMANDS.values():
        assert commands_of(build_parser(own[0])) == list(own)
