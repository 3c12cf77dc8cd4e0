# Bash completion for Atomarium. It asks the program for its commands and options.
# shellcheck shell=bash

# Adds those of the arguments' words that start as the word under the cursor does.
_atomarium_offer() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$*" -- "$cur")
}

# Prints a field of the table's lines for a command, and for one option if that is given.
_atomarium_field() {
    awk -F '\t' -v field="$1" -v command="$2" -v option="${3-}" \
        '$1 == command && (option == "" ? $2 ~ /^--/ : $2 == option) { print $field }' <<<"$table"
}

_atomarium() {
    local cur prev words cword split
    _init_completion -s -n : || return
    local program=$1 table commands command='' value=''
    __expand_tilde_by_ref program
    table=$("$program" --option-table 2>/dev/null) || return
    commands=$(cut -f 1 <<<"$table" | uniq)
    if ((cword > 1)) && grep -qxF -- "${words[1]}" <<<"$commands"; then
        command=${words[1]}
    fi
    [[ $prev != --* ]] || value=$(_atomarium_field 3 "$command" "$prev")

    if [[ $value == FILE* ]]; then
        _filedir
    elif [[ $value == FOLDER ]]; then
        _filedir -d
    elif [[ $value == A,B && $cur == *,* ]]; then
        mapfile -t COMPREPLY < <(compgen -P "${cur%,*}," \
            -W "$(_atomarium_field 4 "$command" "$prev")" -- "${cur##*,}")
    elif [[ -n $value || $split == true ]]; then
        _atomarium_offer "$(_atomarium_field 4 "$command" "$prev")"
    elif [[ $cur == -* ]]; then
        _atomarium_offer "$(_atomarium_field 2 "$command")"
    elif [[ $cur == example:* ]]; then
        _atomarium_offer "$("$program" examples | awk '{ print "example:" $1 }')"
        __ltrim_colon_completions "$cur"
    else
        _filedir
        if ((cword == 1)); then
            _atomarium_offer "$commands"
        elif [[ -n $(_atomarium_field 2 "$command" SCENE) ]]; then
            _atomarium_offer example:
            [[ ${COMPREPLY[*]} != example: ]] || compopt -o nospace
        fi
    fi
}

complete -F _atomarium atomarium
