dist_man_MANS += man/dbcheck.1 man/rpgkit-rules.5
dist_man_MANS += man/savecheck.1
dist_man_MANS += man/partyedit.1
dist_man_MANS += man/saveconv.1 man/saveedit.1 man/saveinfo.1
dist_man_MANS += man/rpgkit-edits.5 man/rpgkit-json.5 man/rpgkit.7
dist_man_MANS += man/savediff.1 man/dbdiff.1
dist_man_MANS += man/dbinfo.1
dist_man_MANS += man/dbedit.1
