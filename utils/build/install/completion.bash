# Completes flags and passes from --help, and anything else as a file.
# shellcheck shell=bash

_tfopt_c() {
  COMPREPLY=()
  [[ $2 == -* ]] || return 0
  mapfile -t COMPREPLY < <(compgen -W "$("$1" --help | sed -n 's/^  \(-[a-z-]*\).*/\1/p')" -- "$2")
}

complete -o default -F _tfopt_c tfopt-c
