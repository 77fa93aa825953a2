host_sources = \
	cmd/host/channel.c \
	cmd/host/channel.h \
	cmd/host/confine.c \
	cmd/host/confine.h \
	cmd/host/heap.c \
	cmd/host/heap.h \
	cmd/host/main.c \
	cmd/host/modules.h \
	cmd/host/natives.c \
	cmd/host/natives.h \
	cmd/host/prefilter.c \
	cmd/host/prefilter.h \
	cmd/host/regexp.c \
	cmd/host/regexp.h \
	cmd/host/system.h
host_scripts = \
	cmd/host/js/absorber.js \
	cmd/host/js/actions.js \
	cmd/host/js/bag.js \
	cmd/host/js/battle.js \
	cmd/host/js/carry.js \
	cmd/host/js/clock.js \
	cmd/host/js/damage.js \
	cmd/host/js/dice.js \
	cmd/host/js/disk.js \
	cmd/host/js/dom.js \
	cmd/host/js/engine.js \
	cmd/host/js/errors.js \
	cmd/host/js/events.js \
	cmd/host/js/facts.js \
	cmd/host/js/formation.js \
	cmd/host/js/formula.js \
	cmd/host/js/fs.js \
	cmd/host/js/game.js \
	cmd/host/js/gear.js \
	cmd/host/js/goods.js \
	cmd/host/js/growth.js \
	cmd/host/js/libraries.js \
	cmd/host/js/main.js \
	cmd/host/js/media.js \
	cmd/host/js/network.js \
	cmd/host/js/nwjs.js \
	cmd/host/js/page.js \
	cmd/host/js/patch.js \
	cmd/host/js/path.js \
	cmd/host/js/pixi.js \
	cmd/host/js/refusal.js \
	cmd/host/js/regexp.js \
	cmd/host/js/scratch.js \
	cmd/host/js/snapshot.js \
	cmd/host/js/splicer.js \
	cmd/host/js/storage.js \
	cmd/host/js/trial.js \
	cmd/host/js/url.js \
	cmd/host/js/use.js \
	cmd/host/js/v8.js \
	cmd/host/js/window.js
EXTRA_DIST += $(host_sources) $(host_scripts) cmd/host/embed.sh
EXTRA_DIST += cmd/host/system_linux.c cmd/host/system_windows.c

# The library looks beside the file that holds its code: for rpgkit/rpgkit-host, or rpgkit-host.exe.
if WINDOWS
host_system = cmd/host/system_windows.c
hostexecdir = $(bindir)
else
host_system = cmd/host/system_linux.c
hostexecdir = $(pkglibdir)
host_links = bin/rpgkit lib/.libs/rpgkit tests/rpgkit
endif
host_program = cmd/host/rpgkit-host$(EXEEXT)
hostexec_SCRIPTS = $(host_program)
CLEANFILES += $(host_program) cmd/host/embedded.c $(host_links)

cmd/host/embedded.c: cmd/host/embed.sh $(host_scripts) Makefile
	$(AM_V_GEN)$(MKDIR_P) cmd/host && \
	(cd $(srcdir) && $(SHELL) cmd/host/embed.sh $(host_scripts)) >$@.new && mv $@.new $@

# Sanitizers cannot run confined. Automake's own rule would put CFLAGS last.
$(host_program): cmd/host/embedded.c $(host_sources) $(host_system) lib/frames.h config.h
	$(AM_V_CCLD)$(CC) -I. $(AM_CPPFLAGS) $(QUICKJS_CFLAGS) $(SECCOMP_CFLAGS) $(CPPFLAGS) \
		$(AM_CFLAGS) $(CFLAGS) $(AM_LDFLAGS) $(LDFLAGS) -fno-sanitize=all -o $@ cmd/host/embedded.c \
		$$(printf '$(srcdir)/%s\n' $(host_sources) $(host_system) | grep '\.c$$') \
		$(QUICKJS_LIBS) $(SECCOMP_LIBS)
	$(AM_V_at)links='$(host_links)'; for link in $$links; do \
		$(MKDIR_P) $${link%/*} && rm -f $$link && \
		$(LN_S) '$(abs_top_builddir)/cmd/host' $$link || exit; \
	done
