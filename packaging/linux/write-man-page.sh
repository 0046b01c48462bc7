#!/usr/bin/env bash
# Usage: write-man-page.sh GPUREADY FILE
# The commands and flags come from the program's own help.
set -euo pipefail
help_of() { "$1" "${@:2}" --help --lang en; }
# A flag's value is in capitals, or a list of choices.
as_list() { sed -nE 's/^  (--[a-z-]+( ([A-Z|-]+|[a-z]+(\|[a-z]+)+))?) *([A-Z].*)/.TP\n.B \1\n\5/p'; }
commands=$(help_of "$1" | awk '/^  [a-z]/ { print $1 }')

{
  cat <<END
.TH GPUREADY 1 "" "$("$1" --version)"
.SH NAME
gpuready, gpuready-wizard \- set up CUDA, cuDNN and OpenCL, and prove that they work
.SH SYNOPSIS
.B gpuready
.I COMMAND
.RI [ FLAGS ]
.br
.B gpuready-wizard
.RI [ REPORT ]
.SH DESCRIPTION
A command that changes the PC shows its steps and asks first. The change is recorded, and can be undone.
.SH COMMANDS
END
  for command in $commands; do
    help_of "$1" "$command" | awk 'NR == 1 { print ".TP\n.B " $0 } NR == 2 { print substr($0, 3) "\n.br" }
      $1 ~ /^--/ && $1 !~ /^--(catalog|json|lang|verbose|help|version)$/ { print "\\%" $1 }'
  done
  echo .SH FLAGS
  for command in $commands; do help_of "$1" "$command"; done | grep '^  --' | sort -u | as_list
  cat <<END
.SH EXIT STATUS
0, fine; 1, a problem was found; 2, refused, and nothing changed; 3, failed and rolled back; 4, failed, and not all could be put back.
.SH SEE ALSO
The manual, in
.IR share/doc/gpuready .
END
} | sed -e 's/\\\?-/\\-/g' -e "s/’/\\\\(cq/g" | gzip -9n >"$2"
