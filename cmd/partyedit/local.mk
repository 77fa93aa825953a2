bin_PROGRAMS += bin/partyedit
bin_partyedit_CPPFLAGS = $(AM_CPPFLAGS) -I$(top_srcdir)/cmd $(NCURSES_CFLAGS) $(UTF8PROC_CFLAGS)
bin_partyedit_LDADD = $(LDADD) $(NCURSES_LIBS) $(UTF8PROC_LIBS)
bin_partyedit_SOURCES = \
	cmd/partyedit/app.c \
	cmd/partyedit/app.h \
	cmd/partyedit/bindings.c \
	cmd/partyedit/bindings.h \
	cmd/partyedit/editing.c \
	cmd/partyedit/frame.c \
	cmd/partyedit/help.c \
	cmd/partyedit/local_time.c \
	cmd/partyedit/local_time.h \
	cmd/partyedit/main.c \
	cmd/partyedit/outcome.c \
	cmd/partyedit/recovery.c \
	cmd/partyedit/recovery.h \
	cmd/partyedit/rescue.c \
	cmd/partyedit/saving.c \
	cmd/partyedit/view.h \
	cmd/partyedit/views.c \
	cmd/partyedit/views/bag.c \
	cmd/partyedit/views/battle.c \
	cmd/partyedit/views/battle_damage.c \
	cmd/partyedit/views/battle_damage.h \
	cmd/partyedit/views/battle_runs.c \
	cmd/partyedit/views/battle_runs.h \
	cmd/partyedit/views/changes.c \
	cmd/partyedit/views/equipment.c \
	cmd/partyedit/views/flag_uses.c \
	cmd/partyedit/views/flag_uses.h \
	cmd/partyedit/views/flags.c \
	cmd/partyedit/views/map.c \
	cmd/partyedit/views/map_reader.c \
	cmd/partyedit/views/map_reader.h \
	cmd/partyedit/views/member.c \
	cmd/partyedit/views/member_tabs.c \
	cmd/partyedit/views/member_tabs.h \
	cmd/partyedit/views/party.c \
	cmd/partyedit/views/party_formation.c \
	cmd/partyedit/views/party_formation.h \
	cmd/partyedit/views/party_member.c \
	cmd/partyedit/views/party_member.h \
	cmd/partyedit/views/problems.c \
	cmd/partyedit/views/raw.c \
	cmd/partyedit/views/raw_tree.c \
	cmd/partyedit/views/raw_tree.h \
	cmd/partyedit/views/slots.c \
	cmd/partyedit/waiting.c \
	cmd/partyedit/waiting.h \
	cmd/partyedit/widgets/canvas.c \
	cmd/partyedit/widgets/canvas.h \
	cmd/partyedit/widgets/detail.c \
	cmd/partyedit/widgets/dialog.c \
	cmd/partyedit/widgets/hotspots.c \
	cmd/partyedit/widgets/input.h \
	cmd/partyedit/widgets/keys.c \
	cmd/partyedit/widgets/keys.h \
	cmd/partyedit/widgets/list.c \
	cmd/partyedit/widgets/list.h \
	cmd/partyedit/widgets/picker.c \
	cmd/partyedit/widgets/picker.h \
	cmd/partyedit/widgets/prompt.c \
	cmd/partyedit/widgets/prompt.h \
	cmd/partyedit/widgets/screen.h \
	cmd/partyedit/widgets/terminal.c \
	cmd/partyedit/widgets/terminal.h
if WINDOWS
bin_partyedit_SOURCES += \
	cmd/partyedit/widgets/console_windows.h \
	cmd/partyedit/widgets/input_windows.c \
	cmd/partyedit/widgets/screen_windows.c
else
bin_partyedit_SOURCES += \
	cmd/partyedit/widgets/input_posix.c \
	cmd/partyedit/widgets/screen_posix.c
endif
