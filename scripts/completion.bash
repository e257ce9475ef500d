# shellcheck shell=bash
# Bash completion for Hairpin. Each program knows its own flags, styles and traps, and is asked.
_hairpin() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 word words

    # Bash splits --style=ro into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    COMPREPLY=()
    mapfile -t words < <("$program" --complete-after="$previous" 2>/dev/null)
    for word in "${words[@]}"; do
        if [[ $word == FILE ]]; then
            compopt -o default 2>/dev/null
        elif [[ $word == "$current"* && ($word != -* || $current == -*) ]]; then
            COMPREPLY+=("$word")
        fi
    done
}

complete -F _hairpin gen solve render pick verify pack grade trace
