;;; tiger-mode-autoloads.el --- What Emacs reads at its start  -*- lexical-binding: t -*-

(add-to-list 'load-path (directory-file-name (file-name-directory load-file-name)))
(autoload 'tiger-mode "tiger-mode" "Major mode for Appel's Tiger." t)
(add-to-list 'auto-mode-alist '("\\.ti[gh]\\'" . tiger-mode))

;;; tiger-mode-autoloads.el ends here
