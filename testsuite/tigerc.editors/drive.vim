" What editors.exp asks of Vim and Neovim.  Each function works on the current buffer.
let s:classes = {'Comment': 'c', 'CommentSign': 'c', 'String': 's', 'Escape': 'e', 'Gap': 'e',
      \ 'BadEscape': 'x', 'Keyword': 'k', 'Number': 'n', 'Constant': 'n', 'Type': 't',
      \ 'Library': 'l', 'Function': 'f'}

function! s:Class(lnum, column) abort
  let group = synIDattr(synID(a:lnum, a:column, 1), 'name')
  return getline(a:lnum)[a:column - 1] ==# ' ' ? ' ' : get(s:classes, group[len('tiger') :], '.')
endfunction

function! Colours() abort
  let masks = []
  for lnum in range(1, line('$'))
    call add(masks, join(map(range(1, len(getline(lnum))), 's:Class(lnum, v:val)'), ''))
  endfor
  call setline(1, masks)
endfunction

function! Indent() abort
  silent normal! gg=G
endfunction

" Types the text afresh, a key at a time.
function! Type() abort
  let text = join(getline(1, '$'), "\r")
  silent %delete _
  call feedkeys('i' . text . "\<Esc>", 'ntx')
endfunction

" The last lines alone, before and after a change far above them.
function! Edit() abort
  silent normal! G2k=G
  call append(line('$'), getline(line('$') - 2, '$'))
  call setline(1, '(let')
  silent normal! G5k3==
endfunction

function! Messages() abort
  compiler tigerc
  silent make! -Wall
  let messages = map(getqflist(), {_, m -> join([bufname(m.bufnr), m.lnum, m.col, m.vcol, m.type])})
  enew
  call setline(1, messages)
endfunction
