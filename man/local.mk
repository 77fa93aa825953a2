dist_man_MANS += man/dbcheck.1 man/rpgkit-rules.5
dist_man_MANS += man/partyedit.1
