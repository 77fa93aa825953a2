tui_tests = \
	tests/tui/bag.sh \
	tests/tui/battle.sh \
	tests/tui/bugfables.sh \
	tests/tui/equipment.sh \
	tests/tui/member.sh \
	tests/tui/mouse.sh \
	tests/tui/outcome.sh \
	tests/tui/party.sh \
	tests/tui/problems.sh \
	tests/tui/prompt.sh \
	tests/tui/raw.sh \
	tests/tui/ruby.sh \
	tests/tui/screens.sh \
	tests/tui/scripts.sh \
	tests/tui/shell.sh \
	tests/tui/slots.sh \
	tests/tui/terminal.sh \
	tests/tui/views.sh \
	tests/tui/world.sh
TESTS += $(tui_tests)
EXTRA_DIST += $(tui_tests) tests/tui/terminal.bash
