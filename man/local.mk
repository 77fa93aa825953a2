dist_man_MANS += \
	man/dbcheck.1 \
	man/dbdiff.1 \
	man/dbedit.1 \
	man/dbinfo-json.5 \
	man/dbinfo.1 \
	man/dbmerge.1 \
	man/librpgkit.3 \
	man/partyedit.1 \
	man/rpgkit-edits.5 \
	man/rpgkit-json.5 \
	man/rpgkit-recipes.7 \
	man/rpgkit-rules.5 \
	man/rpgkit.7 \
	man/savecheck.1 \
	man/saveconv.1 \
	man/savediff.1 \
	man/saveedit.1 \
	man/saveinfo.1
