" Settings for a buffer of Tiger.
if exists('b:did_ftplugin')
  finish
endif
let b:did_ftplugin = 1
let s:cpoptions = &cpoptions
set cpoptions&vim

setlocal comments=s:/*,m:\ ,e:*/ commentstring=/*\ %s\ */
setlocal formatoptions-=t formatoptions+=q
setlocal suffixesadd=.tih,.tig
let b:undo_ftplugin = 'setlocal comments< commentstring< formatoptions< suffixesadd<'
      \ . ' | unlet! b:match_words b:match_ignorecase'

" 'if' is left out, as nothing closes it.
let b:match_words = '\<let\>:\<in\>:\<end\>'
let b:match_ignorecase = 0

if get(g:, 'tiger_recommended_style', 1)
  setlocal expandtab shiftwidth=2 softtabstop=2
  let b:undo_ftplugin .= ' | setlocal expandtab< shiftwidth< softtabstop<'
endif

let &cpoptions = s:cpoptions
