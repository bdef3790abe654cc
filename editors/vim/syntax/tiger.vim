" Highlighting for Tiger and tigerc's dialects of it.
if exists('b:current_syntax')
  finish
endif
let s:cpoptions = &cpoptions
set cpoptions&vim

syntax case match
syntax iskeyword a-z,A-Z,48-57,_
" Only the text before a line can tell how deep in comments it is.
syntax sync fromstart

let s:keywords = 'array break do else end for function if in let nil of then to type var while'
let s:library = 'chr concat exit flush getchar itoa not ord print print_err print_int printi'
      \ . ' println size strcmp streq substring'

function! s:AnyOf(words) abort
  return '\<\%(' . join(split(a:words), '\|') . '\)\>'
endfunction

function! s:Match(group, pattern, ...) abort
  execute 'syntax match' a:group '/\%#=1' . a:pattern . '/' join(a:000)
endfunction

let s:name = '\%(' . s:AnyOf(s:keywords) . '\)\@!\<\h\w*'
let s:names_function = 'nextgroup=tigerFunction skipwhite'

execute 'syntax keyword tigerKeyword' substitute(s:keywords, s:AnyOf('function nil'), '', 'g')
execute 'syntax keyword tigerKeyword function' s:names_function
syntax keyword tigerConstant nil
call s:Match('tigerNumber', '\<\d\+\>')
call s:Match('tigerType', s:AnyOf('int string'))
call s:Match('tigerLibrary', s:AnyOf(s:library) . '\ze\s*(')
call s:Match('tigerFunction', s:name, 'contained')
" This has no colour: it keeps a field or a method from being taken for the library's.
call s:Match('tigerMember', '\.\s*' . s:name)

" A dialect's keyword is a name in plain Tiger, so it counts only where no name could stand.
call s:Match('tigerKeyword', s:AnyOf('class extends new') . '\ze\s\+' . s:name)
call s:Match('tigerKeyword', s:AnyOf('method primitive') . '\ze\s\+' . s:name, s:names_function)
call s:Match('tigerKeyword', s:AnyOf('import') . '\ze\s*"')
call s:Match('tigerKeyword', '\<class\%(\<type\s\+\w\+\s*=\s*class\)\@80<=\ze\s*{')

syntax region tigerString start=/"/ end=/"/ contains=tigerBadEscape,tigerEscape,tigerGap
syntax match tigerBadEscape /\\/ contained
" Three digits are decimal, or octal under --std=epita.
syntax match tigerEscape /\v\\%([abfnrtv"\\]|x\x\x|\^[@-_a-z?])/ contained
syntax match tigerEscape /\v\\%([01]\d\d|2[0-4]\d|25[0-5]|[23]\o\o)/ contained
syntax region tigerGap start=/\\\%([[:space:]]\|$\)/ end=/\\\|\ze[^[:space:]]/ contained

" Without a group of their own, the signs would overlap in '*/*'.
syntax region tigerComment matchgroup=tigerCommentSign start=+/\*+ end=+\*/+
      \ contains=tigerComment,tigerTodo,@Spell
syntax keyword tigerTodo FIXME TODO XXX contained

highlight default link tigerBadEscape Error
highlight default link tigerComment Comment
highlight default link tigerCommentSign Comment
highlight default link tigerConstant Constant
highlight default link tigerEscape SpecialChar
highlight default link tigerFunction Function
highlight default link tigerGap SpecialChar
highlight default link tigerKeyword Keyword
highlight default link tigerLibrary Identifier
highlight default link tigerNumber Number
highlight default link tigerString String
highlight default link tigerTodo Todo
highlight default link tigerType Type

let b:current_syntax = 'tiger'
let &cpoptions = s:cpoptions
