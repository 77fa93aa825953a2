command_tests = \
	tests/cmd/backups.sh \
	tests/cmd/browser.sh \
	tests/cmd/bugfables_check.sh \
	tests/cmd/damage.sh \
	tests/cmd/dbcheck.sh \
	tests/cmd/dbcheck_plugins.sh \
	tests/cmd/dbcheck_run.sh \
	tests/cmd/dbdiff.sh \
	tests/cmd/dbedit.sh \
	tests/cmd/dbedit_maps.sh \
	tests/cmd/dbedit_sheets.sh \
	tests/cmd/dbedit_text.sh \
	tests/cmd/dbinfo.sh \
	tests/cmd/dbmerge.sh \
	tests/cmd/dbmerge_games.sh \
	tests/cmd/event.sh \
	tests/cmd/facts.sh \
	tests/cmd/graph.sh \
	tests/cmd/interrupted.sh \
	tests/cmd/live_edits.sh \
	tests/cmd/map.sh \
	tests/cmd/new-game.sh \
	tests/cmd/pipelines.sh \
	tests/cmd/plugin_compare.sh \
	tests/cmd/plugin_uses.sh \
	tests/cmd/queries.sh \
	tests/cmd/reach.sh \
	tests/cmd/regexp.sh \
	tests/cmd/renumber.sh \
	tests/cmd/rules.sh \
	tests/cmd/rules_agree.sh \
	tests/cmd/savecheck.sh \
	tests/cmd/savediff.sh \
	tests/cmd/saves.sh \
	tests/cmd/scripts_confined.sh \
	tests/cmd/scripts_failing.sh \
	tests/cmd/scripts_orphaned.sh \
	tests/cmd/search.sh \
	tests/cmd/shipped.sh \
	tests/cmd/slots.sh \
	tests/cmd/stand_ins.sh \
	tests/cmd/translated_tags.sh \
	tests/cmd/troop.sh \
	tests/cmd/turns.sh \
	tests/cmd/views.sh
TESTS += $(command_tests)
EXTRA_DIST += $(command_tests) tests/cmd/browser.js tests/cmd/common.bash tests/cmd/regexp.js
