" After ':compiler tigerc', ':make [OPTION...]' checks the current file.
if exists('current_compiler')
  finish
endif
let current_compiler = 'tigerc'

if exists(':CompilerSet') != 2
  command -nargs=* CompilerSet setlocal <args>
endif

CompilerSet makeprg=tigerc\ -fsyntax-only\ $*\ %:S

" The quoted source goes first, as it may look like a message.  Columns are those of the screen.
CompilerSet errorformat=%-G%\\s%#%\\d%#\ \|%.%#
CompilerSet errorformat+=%f:%l:%v:\ %trror:\ %m
CompilerSet errorformat+=%f:%l:%v:\ %tarning:\ %m
CompilerSet errorformat+=%f:%l:%v:\ %tote:\ %m
CompilerSet errorformat+=%f:%l:%v:\ runtime\ %trror:\ %m
