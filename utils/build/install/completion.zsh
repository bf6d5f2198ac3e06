#compdef tfopt-c
# Completes flags and passes from --help, and anything else as a file.

if [[ $PREFIX == -*=* ]]; then
  compset -P '*='
  _files
elif [[ $PREFIX == -* ]]; then
  local -a flags
  flags=(${(f)"$($words[1] --help | sed -n 's/^  \(-[a-z-]*\)[^ ]* *\(.*\)/\1:\2/p')"})
  _describe flag flags
else
  _files
fi
