# Bash completion for tigerc.  "tigerc --completion" knows the options; this knows the shell.
# shellcheck shell=bash

# Sets "words" to the words of the line $1 without their quotes, and "kept" to the part of the last
# that comes before $2, which is all that bash replaces.  COMP_WORDS is also split at = and :.
_tigerc_split() {
  local line=$1 word='' quote='' started='' character i
  words=() kept=''
  for ((i = 0; i < ${#line}; i++)); do
    character=${line:i:1}
    if [[ $character == "$quote" ]]; then
      quote=''
    elif [[ -z $quote && $character == [\'\"] ]]; then
      quote=$character started=1
    elif [[ $character == \\ && (-z $quote || ($quote == \" && ${line:i+1:1} == [\"\\\$\`])) ]]; then
      i=$((i + 1))
      word+=${line:i:1}
    elif [[ -z $quote && $character == [[:space:]] ]]; then
      [[ -n $word$started ]] && words+=("$word")
      word='' started=''
    else
      word+=$character
    fi
    ((i < ${#line} - ${#2})) && kept=$word
  done
  words+=("$word")
}

# Prints the folders that start with $1, and such files that match one of the patterns after it,
# each with a NUL at its end.
_tigerc_paths() (
  local start=$1 real=${1/#\~\//"$HOME"/} path pattern
  shift
  set +f
  shopt -s nullglob
  shopt -u failglob nocaseglob
  for path in "$real"*; do
    for pattern in "$@" ''; do
      # shellcheck disable=SC2053 # It is a pattern.
      if [[ -d $path || $path == $pattern ]]; then
        printf '%s\0' "$start${path#"$real"}"
        break
      fi
    done
  done
)

_tigerc() {
  local command=${1/#\~\//"$HOME"/} words kept word answer patterns head paths
  COMPREPLY=()
  _tigerc_split "${COMP_LINE:0:COMP_POINT}" "$2"
  word=${words[-1]}
  if [[ $3 == *[\<\>] || $2 == \$* || ($2 == \~* && $2 != \~/*) ]]; then
    compopt -o default -o bashdefault 2>/dev/null
    return 0
  fi

  mapfile -t answer < <("$command" --completion="$word" -- "${words[@]:1:${#words[@]}-2}" 2>/dev/null)
  if [[ ${answer[0]-} == :* ]]; then
    IFS=' ' read -ra patterns <<<"${answer[0]#:}"
    head=${word:0:patterns[0]}
    mapfile -t -d '' paths < <(_tigerc_paths "${word#"$head"}" "${patterns[@]:1}")
    answer=("${paths[@]/#/"$head"}")
    compopt -o filenames 2>/dev/null
    # Bash marks a folder only if it replaces the whole path and nothing else.
    if [[ ${#paths[@]} == 1 && $head != "$kept" && -d ${paths[0]} ]]; then
      answer[0]+=/
      compopt -o nospace 2>/dev/null
    fi
  elif [[ ${answer[*]} == *[=-] ]]; then
    compopt -o nospace 2>/dev/null
  fi
  COMPREPLY=("${answer[@]#"$kept"}")
}

# The file is installed under the name of the program.
complete -F _tigerc tigerc "${BASH_SOURCE[0]##*/}"
