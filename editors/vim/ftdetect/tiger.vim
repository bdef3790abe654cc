autocmd BufNewFile,BufRead *.tig,*.tih setfiletype tiger
