" Indentation for Tiger.  tiger-mode.el has the same rules.
"
" The text before a line is read into a stack of the constructs that are open.  Each has a 'kind',
" which is its latest keyword or its bracket, and these columns:
"   close  for the word or bracket that goes on with it, or ends it
"   inner  for a new expression or declaration in it
"   item   where its current expression starts, or -1 before that
"   base   what a bracket that ends a line of that expression is indented from
if exists('b:did_indent')
  finish
endif
let b:did_indent = 1
let s:cpoptions = &cpoptions
set cpoptions&vim

setlocal autoindent nolisp nosmartindent indentexpr=TigerIndent(v:lnum)
" Many names start with 'in' or 'do', so those wait for a space or for Return.
setlocal indentkeys=!^F,o,O,*<Return>,0),0],0},0=end,0=else,0=then,0=in\ ,0=do\ ,0\\
let b:undo_indent = 'setlocal autoindent< lisp< smartindent< indentexpr< indentkeys<'

if exists('*TigerIndent')
  let &cpoptions = s:cpoptions
  finish
endif

" What each closing token goes on with, or ends.
let s:partners = {')': '(', ']': '[', '}': '{', 'in': 'let', 'end': 'in',
      \ 'then': 'if', 'else': 'then', 'do': 'loop'}
" The constructs that last until their own closing token.
let s:blocks = {'<file>': 1, '(': 1, '[': 1, '{': 1, 'let': 1, 'in': 1}

let s:keyword = '%(array|break|do|else|end|for|function|if|in|let|nil|of|then|to|type|var|while)>'
let s:declaration = '<%(%(function|type|var)>|import\ze\s*"'
      \ . '|%(class|method|primitive)\ze\s+%(' . s:keyword . '|extends>)@!\h)'
" Plain text in brackets is one token, for speed.
let s:group = '\([^()"/]*\)|\[[^]["/]*\]'
let s:any_token = '\%#=1\v/\*|:\=|\w+|' . s:group . '|\S'
" Within an expression, names and operators matter only at the end of a line.
let s:main_token = '\%#=1\v/\*|:\=|<%(do|else|end|for|function|if|in|let|of|then|to|type|var|while'
      \ . '|class|import|method|primitive)>|' . s:group . '|[][(){};,="]|\S\ze\s*%(/\*|$)'
let s:starts_declaration = '\%#=1\v^' . s:declaration
let s:declaring = {'function': 1, 'type': 1, 'var': 1,
      \ 'class': 1, 'import': 1, 'method': 1, 'primitive': 1}
let s:string_text = '\%#=1\v^%([^"\\]+|\\%(\^[@-_]|\s+\\|\S|\s+\ze\S))*'

" A state is kept for every so many lines.
let s:stride = 50

function! s:Construct(kind, close) abort
  return {'kind': a:kind, 'close': a:close, 'inner': a:close + shiftwidth(), 'item': -1,
        \ 'base': a:close}
endfunction

" The index in STACK of what TOKEN closes, or 0.
function! s:Partner(stack, token) abort
  let kind = s:partners[a:token]
  let stays_in_block = !has_key(s:blocks, kind)
  let i = len(a:stack) - 1
  while i > 0 && a:stack[i].kind !=# kind && !(kind ==# 'in' && a:stack[i].kind ==# 'let')
    if stays_in_block && has_key(s:blocks, a:stack[i].kind)
      return 0
    endif
    let i -= 1
  endwhile
  return i
endfunction

function! s:Block(stack) abort
  let i = len(a:stack) - 1
  while !has_key(s:blocks, a:stack[i].kind)
    let i -= 1
  endwhile
  return i
endfunction

" A declaration also ends the round and square brackets that were left open.
function! s:Scope(stack) abort
  let i = len(a:stack) - 1
  while !has_key(s:blocks, a:stack[i].kind) || stridx('([', a:stack[i].kind) >= 0
    let i -= 1
  endwhile
  return i
endfunction

" Ends the item of the construct at INDEX, and all that is open in it.
function! s:EndItem(state, index) abort
  let a:state.stack = a:state.stack[: a:index]
  let a:state.stack[-1].item = -1
endfunction

" Takes in TOKEN, which stands at COLUMN, and is the first of its line if LEADS.
function! s:Step(state, token, column, leads) abort
  let [state, token] = [a:state, a:token]
  let follows_opener = state.opened && !a:leads
  let [state.opened, state.complete] = [0, 0]
  if has_key(s:partners, token)
    let i = s:Partner(state.stack, token)
    let state.complete = token =~# '\W\|end'
    if i > 0
      let close = remove(state.stack, i, -1)[0].close
      if !state.complete
        call add(state.stack, s:Construct(token, close))
        let state.opened = 1
      endif
    endif
    return
  elseif token ==# ';' || token ==# ','
    return s:EndItem(state, s:Block(state.stack))
  elseif token ==# '<declaration>'
    call s:EndItem(state, s:Scope(state.stack))
  endif

  let top = state.stack[-1]
  if top.item < 0
    let top.item = a:column
    if a:leads || has_key(s:blocks, top.kind)
      let top.base = a:column
    endif
    if a:leads || follows_opener
      let top.inner = a:column
    endif
    if follows_opener && has_key(top, 'column')
      let top.close = top.column
    endif
  endif

  if token ==# 'if' || token ==# 'while' || token ==# 'for'
    let chained = follows_opener && top.kind ==# 'else'
    if chained
      call remove(state.stack, -1)
    endif
    let kind = token ==# 'if' ? 'if' : 'loop'
    call add(state.stack, s:Construct(kind, chained ? top.close : a:column))
  elseif has_key(s:blocks, token)
    " Its own column counts only if something follows it on the line.
    call add(state.stack, s:Construct(token, a:leads ? a:column : top.base))
    let state.stack[-1].column = a:column
  elseif token ==# '<declaration>'
    call add(state.stack, s:Construct('head', a:column))
  elseif token ==# ':=' && top.kind !=# 'loop'
        \ || token ==# '=' && (top.kind ==# 'head' || top.kind ==# '{')
    call add(state.stack, s:Construct('value', top.base))
  else
    let state.complete = token =~# '[[:alnum:]_")\]]$' && token !=# 'of' && token !=# 'to'
    return
  endif
  let state.opened = 1
endfunction

" These two give where the string or the comment that is open at AT ends, or -1.
function! s:SkipString(state, line, at) abort
  let at = a:at
  if a:state.in_gap
    if a:line !~# '\S'
      return -1
    endif
    let at = matchend(a:line, '^\s*\\\=')
  endif
  let at = matchend(a:line, s:string_text, at)
  let a:state.in_gap = a:line[at] ==# '\'
  let a:state.in_string = a:line[at] !=# '"'
  return a:state.in_string ? -1 : at + 1
endfunction

function! s:SkipComment(state, line, at) abort
  let at = a:at
  while a:state.comments > 0 && at >= 0
    let [sign, _, at] = matchstrpos(a:line, '/\*\|\*/', at)
    let a:state.comments += (sign ==# '/*') - (sign ==# '*/')
  endwhile
  return at
endfunction

function! s:Read(state, line) abort
  let [state, line] = [a:state, a:line]
  let at = state.in_string ? s:SkipString(state, line, 0) : s:SkipComment(state, line, 0)
  let first = at == 0 ? match(line, '\S') : -1
  while at >= 0
    let pattern = state.stack[-1].item < 0 ? s:any_token : s:main_token
    " With a count, '<' sees the text before AT.
    let [token, start, at] = matchstrpos(line, pattern, at, 1)
    if at < 0
      break
    endif
    let column = strdisplaywidth(strpart(line, 0, start))
    if token ==# '/*'
      let [state.comments, state.opening, state.bare] = [1, column, line[at :] !~# '[^ \t*]']
      let at = s:SkipComment(state, line, at)
      continue
    elseif has_key(s:declaring, token) && line[start :] =~# s:starts_declaration
      let token = '<declaration>'
    endif
    call s:Step(state, token, column, start == first)
    if token ==# '"'
      let state.opening = column
      let at = s:SkipString(state, line, at)
    endif
  endwhile
  let state.opened = 0
endfunction

" Whether LINES close all the strings, comments, lets and braces that they open, and no others.
" Deep comments give 0.
function! s:IsBalanced(lines) abort
  let plain = '%([^*/]+|\*/@!|/\*@!)'
  let comment = '/\*%(%(' . plain . '|/\*' . plain . '*\*/)*)@>\*/'
  let string = '"%(%([^"\\]+|\\%(\^[@-_]|[[:space:]]+\\|.))*)@>"'
  let text = substitute(join(a:lines), '\%#=1\v' . comment . '|' . string, ' ', 'g')
  if text =~# '"\|/\*'
    return 0
  endif
  let text = substitute(substitute(text, '\%#=1\C\<let\>', '{', 'g'), '\%#=1\C\<end\>', '}', 'g')
  let text = substitute(text, '\%#=1[^{}]\+', '', 'g')
  while text =~# '{}'
    let text = substitute(text, '{}', '', 'g')
  endwhile
  return text ==# ''
endfunction

" How many lines from FIRST, short of LAST, are whole declarations that another follows.  Reading
" them would change nothing, and would take seconds at the end of a long file.
function! s:Skippable(first, last) abort
  let start = '^' . matchstr(getline(a:first), '^\s*') . '\C\%(function\|type\|var\)\>'
  let lines = getline(a:first, min([a:last, a:first + 10 * s:stride]))
  let length = len(lines) - 1 - match(reverse(copy(lines)), start)
  return length > 0 && length < len(lines) && s:IsBalanced(lines[: length - 1]) ? length : 0
endfunction

" Takes CACHE back to the last kept state that depends only on unchanged lines before LNUM.
function! s:Rewind(cache, lnum) abort
  let [kept, i] = [a:cache.kept, 1]
  while i < len(kept) && kept[i].read < a:lnum
        \ && kept[i].lines ==# getline(kept[i - 1].read + 1, kept[i].read)
    let i += 1
  endwhile
  let a:cache.kept = kept[: i - 1]
  let a:cache.state = deepcopy(kept[i - 1].state)
  let a:cache.read = kept[i - 1].read
endfunction

function! s:StateBefore(lnum) abort
  let widths = [shiftwidth(), &tabstop]
  if !exists('b:tiger_indent') || b:tiger_indent.widths != widths
    let state = {'stack': [extend(s:Construct('<file>', 0), {'inner': 0})], 'opened': 0,
          \ 'complete': 0, 'comments': 0, 'bare': 0, 'in_string': 0, 'in_gap': 0, 'opening': 0}
    let b:tiger_indent = {'widths': widths, 'tick': -1, 'kept': [{'read': 0, 'state': state}]}
  endif
  let cache = b:tiger_indent
  " The tick stands still while '=' works down the lines, so each is read once.
  if cache.tick != b:changedtick || cache.read >= a:lnum
    call s:Rewind(cache, a:lnum)
    let cache.tick = b:changedtick
  endif
  let [state, next_try] = [cache.state, 0]
  while cache.read < a:lnum - 1
    let line = getline(cache.read + 1)
    if a:lnum - cache.read > s:stride && cache.read >= next_try && !state.comments
          \ && !state.in_string && line =~# '^\s*\%(function\|type\|var\)\>'
      let skipped = s:Skippable(cache.read + 1, a:lnum - 1)
      let cache.read += skipped
      let next_try = cache.read + (skipped ? 0 : s:stride / 5)
      let line = getline(cache.read + 1)
    endif
    call s:Read(state, line)
    let cache.read += 1
    if cache.read - cache.kept[-1].read >= s:stride
      call add(cache.kept, {'read': cache.read, 'state': deepcopy(state),
            \ 'lines': getline(cache.kept[-1].read + 1, cache.read)})
    endif
  endwhile
  return state
endfunction

" Text that the writer has laid out within a comment stays as it is.
function! s:InComment(state, lnum, text) abort
  if a:text =~# '^\*'
    return a:text =~# '^\*/' && indent(a:lnum) == a:state.opening ? -1 : a:state.opening + 1
  elseif a:text !=# '' && (a:state.bare || indent(a:lnum) > a:state.opening)
    return -1
  endif
  return a:state.opening + 3
endfunction

function! TigerIndent(lnum) abort
  let state = s:StateBefore(a:lnum)
  let [stack, top] = [state.stack, state.stack[-1]]
  let text = matchstr(getline(a:lnum), '\S.*')
  if state.in_string
    " Outside a gap, white space is part of the string.
    return state.in_gap ? state.opening : -1
  elseif state.comments > 0
    return s:InComment(state, a:lnum, text)
  endif

  let token = matchstr(text, '^\%(\w\+\|/\*\|.\)')
  if token ==# '/*' && state.complete
        \ && join(getline(a:lnum, a:lnum + 20)) =~# '\v^\s*/\*%(%(\*/)@!.)*\*/\s*else>'
    let token = 'else'
  endif
  let partner = has_key(s:partners, token) ? s:Partner(stack, token) : 0
  if partner > 0
    return stack[partner].close
  elseif text =~# s:starts_declaration
    return stack[s:Scope(stack)].inner
  elseif top.item < 0
    return top.inner
  elseif state.complete && token !~# '^\%([-+*/=<>&|:.{[]\|of\|to\|extends\)$'
    return stack[s:Block(stack)].inner
  elseif top.kind ==# 'head'
    return token ==# '{' ? top.close : top.close + shiftwidth()
  endif
  return top.item
endfunction

let &cpoptions = s:cpoptions
