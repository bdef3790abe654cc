# Bash completion for tigerc-check.  The program itself knows its options and topics.
# shellcheck shell=bash

_tigerc_check() {
  local command=${1/#\~\//"$HOME"/} word=${2#=} option=$3 start='' choices
  [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
  COMPREPLY=()
  case $option in
  --stage) choices='parse types run' ;;
  --std) choices=epita ;;
  --only | --skip)
    start=${word%"${word##*,}"}
    choices=$("$command" --list --strict --std=epita -fobjects -fclosures 2>/dev/null |
      sed -n 's/^\([a-z-]*\):.*/\1/p')
    ;;
  --compile | --run | --keep | --tests | --junit)
    compopt -o default 2>/dev/null
    return 0
    ;;
  --random | --seed | --jobs | --timeout) return 0 ;;
  *) choices=$("$command" --help 2>/dev/null | sed -n 's/^  \(-[a-z-]*\).*/\1/p') ;;
  esac
  mapfile -t COMPREPLY < <(compgen -P "$start" -W "$choices" -- "${word#"$start"}")
}

# The file is installed under the name of the program.
complete -F _tigerc_check tigerc-check "${BASH_SOURCE[0]##*/}"
