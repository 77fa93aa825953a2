bin_PROGRAMS += bin/partyedit
bin_partyedit_CPPFLAGS = $(AM_CPPFLAGS) -I$(top_srcdir)/cmd $(NCURSES_CFLAGS)
bin_partyedit_LDADD = $(LDADD) $(NCURSES_LIBS)
bin_partyedit_SOURCES = \
	cmd/partyedit/app.c \
	cmd/partyedit/app.h \
	cmd/partyedit/bag.c \
	cmd/partyedit/bag_targets.c \
	cmd/partyedit/bag_targets.h \
	cmd/partyedit/battle.c \
	cmd/partyedit/canvas.c \
	cmd/partyedit/canvas.h \
	cmd/partyedit/changes.c \
	cmd/partyedit/detail.c \
	cmd/partyedit/detail.h \
	cmd/partyedit/dialog.c \
	cmd/partyedit/editing.c \
	cmd/partyedit/equipment.c \
	cmd/partyedit/equipment_preview.c \
	cmd/partyedit/equipment_preview.h \
	cmd/partyedit/flags.c \
	cmd/partyedit/frame.c \
	cmd/partyedit/help.c \
	cmd/partyedit/hotspots.c \
	cmd/partyedit/hotspots.h \
	cmd/partyedit/keys.c \
	cmd/partyedit/keys.h \
	cmd/partyedit/list.c \
	cmd/partyedit/list.h \
	cmd/partyedit/main.c \
	cmd/partyedit/map.c \
	cmd/partyedit/map.h \
	cmd/partyedit/map_draw.c \
	cmd/partyedit/member.c \
	cmd/partyedit/member.h \
	cmd/partyedit/member_draw.c \
	cmd/partyedit/member_tabs.c \
	cmd/partyedit/member_tabs.h \
	cmd/partyedit/party.c \
	cmd/partyedit/party_formation.c \
	cmd/partyedit/party_formation.h \
	cmd/partyedit/problems.c \
	cmd/partyedit/prompt.c \
	cmd/partyedit/prompt.h \
	cmd/partyedit/raw.c \
	cmd/partyedit/raw_edit.c \
	cmd/partyedit/raw_edit.h \
	cmd/partyedit/raw_tree.c \
	cmd/partyedit/raw_tree.h \
	cmd/partyedit/saving.c \
	cmd/partyedit/slots.c \
	cmd/partyedit/terminal.c \
	cmd/partyedit/terminal.h \
	cmd/partyedit/text.c \
	cmd/partyedit/text.h \
	cmd/partyedit/view.h \
	cmd/partyedit/views.c
