bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
bashcompletion_DATA = completions/rpgkit
zshcompletion_DATA = completions/_rpgkit
CLEANFILES += $(bashcompletion_DATA) $(zshcompletion_DATA)
EXTRA_DIST += completions/hook.bash completions/hook.zsh completions/words.sh

commands = $$(echo $(bin_PROGRAMS) | sed 's|bin/||g')

completions/rpgkit: completions/words.sh completions/hook.bash Makefile
	$(AM_V_GEN)$(MKDIR_P) completions && \
	cat '$(srcdir)/completions/words.sh' '$(srcdir)/completions/hook.bash' >$@ && \
	echo complete -o default -F _rpgkit $(commands) >>$@

completions/_rpgkit: completions/words.sh completions/hook.zsh Makefile
	$(AM_V_GEN)$(MKDIR_P) completions && \
	echo '#compdef' $(commands) >$@ && \
	cat '$(srcdir)/completions/words.sh' '$(srcdir)/completions/hook.zsh' >>$@

# bash-completion looks for a file of the command's name.
install-data-hook:
	cd '$(DESTDIR)$(bashcompletiondir)' && \
	for command in $(commands); do rm -f $$command && $(LN_S) rpgkit $$command || exit; done

uninstall-hook:
	for command in $(commands); do rm -f '$(DESTDIR)$(bashcompletiondir)'/$$command; done
