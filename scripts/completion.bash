# shellcheck shell=bash
# Bash completion for Hairpin. Each program knows its own flags, styles and traps, and is asked.
_hairpin() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 word i
    COMPREPLY=()

    # After a redirection comes a file. After -- comes a command, and then its files.
    for ((i = 1; i < COMP_CWORD; i++)); do
        [[ ${COMP_WORDS[i]} == -- ]] && break
    done
    if [[ $previous == *[\<\>] ]] || ((i < COMP_CWORD)); then
        compopt -o default 2>/dev/null
        if [[ $previous == -- && ($program == *grade || $program == *shrink) && $current != */* ]]; then
            while read -r word; do COMPREPLY+=("$word"); done < <(compgen -c -- "$current")
        fi
        return 0
    fi

    # Bash splits --style=ro into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    while read -r word; do
        if [[ $word == FILE ]]; then
            compopt -o default 2>/dev/null
        elif [[ $word == "$current"* && ($word != -* || $current == -*) ]]; then
            COMPREPLY+=("$word")
        fi
    done < <("$program" --complete-after="$previous" 2>/dev/null)
}

complete -F _hairpin gen solve render pick verify pack grade shrink relabel trace
