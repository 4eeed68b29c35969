# Completes commands and options from the output of --help, and file names otherwise.
_rowgate() {
    local word=${COMP_WORDS[COMP_CWORD]} command=() choices
    ((COMP_CWORD == 1)) || command=("${COMP_WORDS[1]}")
    if [[ $word == -* ]]; then
        choices=$(rowgate "${command[@]}" --help 2>/dev/null | sed -nE 's/^  (-.,)?(--[a-z-]+).*/\2/p')
    elif ((COMP_CWORD == 1)); then
        choices=$(rowgate --help | sed -nE 's/^  ([a-z]+) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _rowgate rowgate
