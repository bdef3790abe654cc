# Bash completion for tigerc.
# shellcheck shell=bash

# Offers those of the words after $1 that start with $1.
_tigerc_offer() {
  local start=$1
  shift
  mapfile -t COMPREPLY < <(compgen -W "$*" -- "$start")
}

_tigerc_passes() {
  "$1" --list-passes 2>/dev/null | cut -d ' ' -f 1
}

_tigerc() {
  local command=$1 previous=$3
  # Bash splits words at "=", so the whole word is taken from the line.
  local line=${COMP_LINE:0:COMP_POINT}
  local word=${line##*[[:space:]]}
  local value=${word#*=}

  COMPREPLY=()
  case $word in
  --dump=*)
    local last=${value##*,}
    mapfile -t COMPREPLY < <(compgen -P "${value%"$last"}" -W "tokens ast types escapes tree canon
      blocks ssa traces munch liveness regalloc asm $(_tigerc_passes "$command")" -- "$last")
    ;;
  --graph=*) _tigerc_offer "$value" ast tree cfg interference calls ;;
  --interpret=*) _tigerc_offer "$value" tree canon blocks traces ;;
  --html=*) mapfile -t COMPREPLY < <(compgen -f -- "$value") ;;
  --std=*) _tigerc_offer "$value" appel tigerc ;;
  --registers=*) _tigerc_offer "$value" {4..14} ;;
  -fdiagnostics-color=*) _tigerc_offer "$value" auto always never ;;
  -fdiagnostics-format=*) _tigerc_offer "$value" text json ;;
  --function=*) ;;
  -fno-*) _tigerc_offer "$word" "$(_tigerc_passes "$command" | sed 's/^/-fno-/')" ;;
  -*)
    _tigerc_offer "$word" -o -S -c -fsyntax-only --run -O0 -Og -O2 -fno- -g -fexit-value \
      --registers= --std= -Wall -Werror -w -fdiagnostics-color= -fdiagnostics-format= --dump= \
      --graph= --html= --interpret= --function= --list-passes --verify -ftime-report -save-temps \
      --iterations --listing -B -v --help --version
    if [[ ${COMPREPLY[*]} == *[=-] ]]; then
      compopt -o nospace 2>/dev/null
    fi
    ;;
  *)
    compopt -o filenames 2>/dev/null
    case $previous in
    -o) mapfile -t COMPREPLY < <(compgen -f -- "$2") ;;
    -B) mapfile -t COMPREPLY < <(compgen -d -- "$2") ;;
    *) mapfile -t COMPREPLY < <(compgen -d -- "$2"; compgen -f -- "$2" | grep -E '\.(tig|s|o)$') ;;
    esac
    ;;
  esac
  return 0
}

# The file is installed under the name of the program.
complete -F _tigerc tigerc "${BASH_SOURCE[0]##*/}"
