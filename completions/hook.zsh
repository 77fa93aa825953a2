local -a candidates
candidates=(${(f)"$(_rpgkit_words "$words[1]" "$PREFIX" "${(@)words[2,CURRENT-1]}")"})
compadd -a candidates || _files
