// Connects VS Code to tigerc-lsp.  Highlighting comes from package.json, and needs none of this.
"use strict";

const vscode = require("vscode");

let client;
let latest = Promise.resolve();

async function start() {
  const command = vscode.workspace.getConfiguration("tiger").get("server.path");
  if (!command) return;
  try {
    // Loaded here, so that a copy without "npm install" can say what it lacks.
    const { LanguageClient } = require("vscode-languageclient/node");
    // With no transport named, the client uses standard input and output and adds no argument.
    const starting = new LanguageClient("tiger", "Tiger", { command }, {
      documentSelector: [{ language: "tiger" }],
    });
    await starting.start();
    client = starting;
  } catch (error) {
    const reason = error.code === "MODULE_NOT_FOUND"
      ? "run 'npm install' in the extension's folder" : error.message || error;
    vscode.window.showWarningMessage(`Tiger has only highlighting, without ${command}: ${reason}`);
  }
}

async function stop() {
  const stopping = client;
  client = undefined;
  // A server that has died cannot be stopped, and need not be.
  if (stopping) await stopping.dispose().catch(() => {});
}

// Starts and stops take turns, so that there is never a second server.
function inTurn(action) {
  latest = latest.then(action);
  return latest;
}

exports.activate = (context) => {
  context.subscriptions.push(vscode.workspace.onDidChangeConfiguration((change) => {
    if (change.affectsConfiguration("tiger.server.path")) inTurn(() => stop().then(start));
  }));
  return inTurn(start);
};

exports.deactivate = () => inTurn(stop);
