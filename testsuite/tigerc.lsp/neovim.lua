-- Neovim's own client edits main.tig in the current folder, and prints what it is told.
local function say(...) io.stdout:write(table.concat({ ... }, " "), "\n") end

local function session()
  vim.cmd("edit main.tig")
  local id = vim.lsp.start_client({ cmd = vim.split(vim.env.TIGERC_LSP, " "), root_dir = vim.fn.getcwd() })
  local buffer = vim.api.nvim_get_current_buf()
  vim.lsp.buf_attach_client(buffer, id)
  local client = vim.lsp.get_client_by_id(id)
  assert(vim.wait(60000, function() return client.initialized end), "no answer to initialize")

  local function ask(method, line, byte, more)
    vim.api.nvim_win_set_cursor(0, { line, byte })
    local params = vim.tbl_extend("force", vim.lsp.util.make_position_params(0, "utf-16"), more or {})
    local answer = assert(client.request_sync("textDocument/" .. method, params, 60000, buffer))
    assert(not answer.err, vim.inspect(answer.err))
    return answer.result
  end
  local function say_diagnostics()
    ask("hover", 1, 0)
    local found = vim.diagnostic.get(0)
    say("diagnostics", #found)
    for _, each in ipairs(found) do say(each.lnum + 1, each.col, each.message) end
  end

  say_diagnostics()
  local place = vim.lsp.util.make_position_params(0, "utf-16").position
  local range = { start = place, ["end"] = { line = 4, character = 0 } }
  local actions = ask("codeAction", 1, 0, { range = range, context = { diagnostics = {} } })
  vim.lsp.util.apply_workspace_edit(actions[1].edit, "utf-16")
  say_diagnostics()

  say(vim.lsp.util.convert_input_to_markdown_lines(ask("hover", 3, 29).contents)[2])
  vim.lsp.util.apply_workspace_edit(ask("rename", 3, 29, { newName = "corner" }), "utf-16")
  say(vim.api.nvim_buf_get_lines(0, 2, 3, true)[1])
  vim.lsp.util.jump_to_location(ask("definition", 3, 29), "utf-16")
  say("cursor", unpack(vim.api.nvim_win_get_cursor(0)))

  vim.api.nvim_buf_set_lines(0, 3, 3, true, { '  ; substring("é", corner. ' })
  for _, item in ipairs(ask("completion", 4, 27).items) do say("item", item.label) end
  local help = ask("signatureHelp", 4, 27)
  say(help.signatures[1].label, help.activeParameter)

  client.stop()
  assert(vim.wait(60000, function() return vim.lsp.get_client_by_id(id) == nil end), "no exit")
end

local ok, problem = pcall(session)
if not ok then io.stderr:write(problem, "\n") end
vim.cmd(ok and "qall!" or "cquit")
